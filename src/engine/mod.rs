//! The algorithms.
//!
//! A [`Sweep`] settles states cheapest first, one a call. Its two halves, `bfs` and `best_first`,
//! hold the only loops over a state's moves that store what they find. Every other engine but
//! IDA* is a short driver around a sweep.

pub(crate) mod all_paths;
mod best_first;
mod bfs;
pub(crate) mod bidirectional;
pub(crate) mod counting;
pub(crate) mod deepening;
pub(crate) mod guide;
pub(crate) mod limits;
pub(crate) mod ranked;
pub(crate) mod record;
mod sweep;
pub(crate) mod to_goal;

pub(crate) use sweep::{Costs, Sweep};

use crate::error::{Error, Result};
use crate::moves::Moves;
use crate::path::Path;
use crate::space::Space;
use crate::weight::{Cost, checked_cost};
use limits::Limits;

pub(crate) type CostOf<M> = <<M as Moves>::Weight as crate::weight::Weight>::Cost;
pub(crate) type PathOf<M> = Path<<M as Moves>::State, <M as Moves>::Weight>;
pub(crate) type SweepOf<M> = Sweep<<M as Moves>::State, <M as Moves>::Weight>;

/// What every engine is asked. The space is fetched once, and not at every move.
pub(crate) struct Problem<'a, M: Moves, P> {
    pub(crate) moves: &'a M,
    pub(crate) space: P,
    pub(crate) starts: &'a [M::State],
    pub(crate) limits: Limits<CostOf<M>>,
}

#[inline]
pub(crate) fn problem<'a, M: Moves>(
    moves: &'a M,
    starts: &'a [M::State],
    limits: Limits<CostOf<M>>,
) -> Problem<'a, M, impl Space<M::State>> {
    let space = moves.space();
    Problem { moves, space, starts, limits }
}

/// Fills `slot` if it is empty. Out of line, so that a rare event takes no registers from the
/// loop that reports it.
#[cold]
#[inline(never)]
fn keep_first<T>(slot: &mut Option<T>, value: T) {
    slot.get_or_insert(value);
}

/// The first error met while following a state's moves. `emit` cannot fail, so the error waits
/// here until `moves` returns.
#[derive(Default)]
struct Deferred(Option<Error>);

impl Deferred {
    #[inline(always)]
    fn note(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            keep_first(&mut self.0, error);
        }
    }

    #[inline(always)]
    fn check(&self) -> Result<()> {
        // Moving the whole `Option` out at every state would stall on its last small write.
        match &self.0 {
            None => Ok(()),
            Some(error) => Err(error.clone()),
        }
    }
}

/// Extends `path` to `to` by the first of the cheapest moves that lead there and are not
/// `banned`, and returns that move's place in the order of emission.
fn extend_by_cheapest_move<M: Moves>(
    moves: &M,
    path: &mut PathOf<M>,
    to: M::State,
    banned: &[usize],
) -> Result<usize> {
    let mut cheapest: Option<(CostOf<M>, usize, M::Weight)> = None;
    let mut invalid = false;
    let mut places = 0..;
    moves.moves(path.end(), |target, weight| {
        let Some(place) = places.next().filter(|p| target == to && !banned.contains(p)) else {
            return;
        };
        match checked_cost(&weight) {
            Err(_) => invalid = true,
            Ok(cost) if cost.is_impassable() => {}
            Ok(cost) if cheapest.as_ref().is_some_and(|best| best.0 <= cost) => {}
            Ok(cost) => cheapest = Some((cost, place, weight)),
        }
    });
    if invalid {
        return Err(Error::InvalidWeight);
    }
    let (_, place, weight) = cheapest.ok_or(Error::InconsistentMoves)?;
    path.push(to, weight)?;
    Ok(place)
}
