//! What an engine works on, and where it gets its moves.

use super::record::Record;
use super::{Engine, Ticket};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Labels;
use crate::path::Path;
use crate::space::{Hashed, Space, SpaceFacts};
use crate::weight::{Cost, Weight, checked_cost};
use core::hash::Hash;

pub(crate) type LabelsOf<M> = Labels<<M as MoveSource>::State, <M as MoveSource>::Cost>;

/// The engines' one way to moves. Unlike `Moves`, it can change and can fail.
pub(crate) trait MoveSource {
    type State: Clone + Eq + Hash;
    type Weight: Weight<Cost = Self::Cost>;
    type Cost: Cost;
    type Space: Space<Self::State>;

    /// Emits the moves out of `from`. The search has got as far as `cost`, with `stored` states.
    fn try_moves(
        &mut self,
        from: &Self::State,
        cost_and_stored: (Self::Cost, usize),
        emit: impl FnMut(Self::State, Self::Weight),
    ) -> Result<()>;

    /// Extends `path` to `to` by the first of the cheapest moves that lead there, and returns
    /// that move's place in the order of emission. The sorted places in `banned` are left out.
    fn extend(
        &mut self,
        path: &mut Path<Self::State, Self::Weight>,
        to: Self::State,
        banned: &[usize],
    ) -> Result<usize> {
        let (mut cheapest, mut place) = (Ok(None::<(Self::Cost, usize, Self::Weight)>), 0);
        self.try_moves(path.end(), (path.cost(), path.states().len()), |target, weight| {
            if target == to
                && banned.binary_search(&place).is_err()
                && let Ok(best) = &mut cheapest
            {
                match checked_cost(&weight) {
                    Ok(step)
                        if step.is_impassable()
                            || best.as_ref().is_some_and(|best| best.0 <= step) => {}
                    step => cheapest = step.map(|step| Some((step, place, weight))),
                }
            }
            place += 1;
        })?;
        let (_, place, weight) = cheapest?.ok_or(Error::InconsistentMoves)?;
        path.push(to, weight).map(|()| place)
    }
}

/// A question, and the memory in which to answer it.
pub(crate) struct Job<'a, M: MoveSource, R> {
    pub(crate) moves: M,
    pub(crate) space: &'a M::Space,
    pub(crate) starts: &'a [M::State],
    pub(crate) max_cost: Option<M::Cost>,
    pub(crate) max_states: usize,
    pub(crate) labels: &'a mut LabelsOf<M>,
    pub(crate) record: &'a mut R,
}

impl<M: MoveSource, R: Record<M::Weight>> Job<'_, M, R> {
    /// Forgets the last search, and seeds `engine` with the starts.
    #[inline(always)]
    pub(crate) fn start<E: Engine<M>>(&mut self, engine: &mut E) -> Result<()> {
        self.reset::<E>()?;
        engine.clear(self.space.bound())?;
        self.starts.iter().try_for_each(|start| self.add_start(start, Some(&mut *engine)))
    }

    #[inline(always)]
    pub(super) fn reset<E: Engine<M>>(&mut self) -> Result<()> {
        self.labels.reset(self.space, E::LABEL_SIZE, self.max_states)?;
        self.record.reset(0, self.labels.expected());
        Ok(())
    }

    /// Labels a start at cost zero. With no `engine` to seed, that only closes it to every route.
    #[inline(always)]
    pub(super) fn add_start<E: Engine<M>>(
        &mut self,
        start: &M::State,
        engine: Option<&mut E>,
    ) -> Result<()> {
        let node = if self.space.bound().is_some() && self.space.drops(start) {
            let node = E::label(self.labels, &Hashed, start.clone(), Cost::ZERO);
            self.labels.unnumbered.try_extend(node).map(|()| node)?
        } else {
            E::label(self.labels, self.space, start.clone(), Cost::ZERO)
        };
        self.labels.failure()?;
        self.record.pad_to(self.labels.end())?;
        let Some((engine, node)) = engine.zip(node) else { return Ok(()) };
        engine.seed(self.labels, Ticket { node, cost: Cost::ZERO })
    }

    /// The answer when no state is left. Under `max_cost`, an overflow was over the limit anyway.
    #[inline(always)]
    pub(super) fn no_path<T>(&self) -> Result<Option<T>> {
        let is_unsure = self.labels.has_overflowed() && self.max_cost.is_none();
        if is_unsure { Err(Error::CostOverflow) } else { Ok(None) }
    }
}

/// Calls `follow` for each move out of `from`, and then returns the first error. `emit` cannot
/// stop a move set, so `follow` is still called for the moves after one that failed.
///
/// The log may move as it grows, so the moves are those of a `copy` of the state. One that owns
/// memory reuses that of the copy before it.
#[inline(always)]
pub(super) fn expand<M: MoveSource>(
    moves: &mut M,
    labels: &mut LabelsOf<M>,
    (from, copy): (Ticket<M::Cost>, &mut Option<M::State>),
    mut follow: impl FnMut(&mut LabelsOf<M>, M::State, M::Weight) -> Result<()>,
) -> Result<()> {
    let mut last = copy.take().filter(|_| core::mem::needs_drop::<M::State>());
    last.iter_mut().for_each(|last| last.clone_from(labels.state(from.node)));
    moves.try_moves(
        copy.insert(last.unwrap_or_else(|| labels.state(from.node).clone())),
        (from.cost, labels.stored_in_all()),
        #[inline(always)]
        |to, weight| {
            let outcome = follow(labels, to, weight);
            labels.note(outcome);
        },
    )?;
    labels.failure()
}
