//! A debug build's check that `moves` and `moves_into` agree on what a bidirectional search used.

use super::explored::Explored;
use crate::error::{Error, Result};
use crate::moves::{EitherWay, Expand, Reversible, Travel};
use crate::node::Node;
use crate::weight::{Cost, Weight, is_about_at_most};

/// The two directions may work a float weight out in different ways, and differ by this share.
const WEIGHT_ROUNDING: f64 = 1e-5;

/// Checks that the last move into each state of `side`, which travelled so, is also reported from
/// its other end. It does not count towards `cancel_if`, which sees the same search in every build.
pub(crate) fn check_last_moves<M: Reversible>(
    moves: &mut EitherWay<M>,
    side: &Explored<M::State, M::Weight>,
    travel: Travel,
) -> Result<()> {
    moves.travel = travel.opposite();
    // A start's moves come one after another, so this spares asking about it for each.
    let mut last_excused: Option<Node> = None;
    for node in 0..side.tables.states.end() {
        let Some((parent, weight)) = side.parents.move_into(node) else {
            continue;
        };
        let mut is_reported = false;
        moves.expand(side.state(node), Cost::ZERO, |to, twin| {
            is_reported |= to == *side.state(parent) && weigh_the_same(weight, &twin);
        })?;
        if is_reported || last_excused == Some(parent) {
            continue;
        }
        // The moves of a start that a filter drops are not reported backwards. A wrapper may hide
        // the filter, so the sign of such a start is that no move enters it.
        let is_start = travel == Travel::Forwards && side.parents.parent(parent).is_none();
        let mut is_entered = false;
        moves.expand(side.state(parent), Cost::ZERO, |_, _| is_entered = true)?;
        if !is_start || is_entered {
            return Err(Error::InconsistentMoves);
        }
        last_excused = Some(parent);
    }
    Ok(())
}

fn weigh_the_same<W: Weight>(a: &W, b: &W) -> bool {
    let (Some(a), Some(b)) = (a.to_cost(), b.to_cost()) else {
        return false;
    };
    is_about_at_most(a, b, WEIGHT_ROUNDING) && is_about_at_most(b, a, WEIGHT_ROUNDING)
}
