//! Relaxing a state's moves: the step that all five engines share.

use super::cancel::Cancel;
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node, is_small};
use crate::store::{Outcome, Store};
use crate::weight::{Cost, Weight, checked_cost, overflow_within};
use core::hash::Hash;

/// Where an engine puts the states that it reaches.
pub(super) trait Frontier<S, C: Cost> {
    /// It is false if costs start at zero and grow by one at most, since there are fewer moves on a
    /// path than states. The loop over moves is then shorter, and more often unrolled.
    const CAN_OVERFLOW: bool = true;

    /// The moves that follow are those out of `node`.
    #[inline]
    fn leave(&mut self, _node: Node) {}

    /// A move that cost `step` has reached `state`, which is new or has got cheaper.
    fn push(&mut self, entry: Entry<C>, state: &S, step: C) -> Result<(), Fault>;

    /// A move has reached `node`, and is not known to be better or worse than the best route there.
    /// Says whether it is as cheap.
    #[inline]
    fn tie(&mut self, _node: Node) -> bool {
        true
    }

    /// Whether `entry`, whose last move cost `step`, should replace a route of the `known` cost.
    #[inline]
    fn is_improvement(&self, entry: Entry<C>, _step: C, known: C) -> bool {
        entry.cost < known
    }
}

/// Relaxes every move out of the state of `from`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn relax_moves<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    frontier: &mut impl Frontier<X::State, X::Cost>,
    from: Entry<X::Cost>,
) -> Result<()> {
    // The list of states may move as it grows, so the moves are asked of a copy.
    let state = copy_of(store.states().get(from.node), &mut problem.spare_state);
    let max_cost = problem.max_cost;
    frontier.leave(from.node);
    problem.for_each_move(
        &state,
        from.cost,
        store.states().stored(),
        #[cfg_attr(not(debug_assertions), inline(always))]
        |to, weight| {
            if let Err(fault) = relax(store, recorder, frontier, from, to, weight, max_cost) {
                store.states_mut().fail(fault);
            }
        },
    )?;
    if core::mem::needs_drop::<X::State>() {
        problem.spare_state = Some(state);
    }
    store.states_mut().check()
}

/// Takes the move from `from` to `to`, if that is within `max_cost` and improves on the best route
/// that is known.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn relax<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>, F: Frontier<S, C>>(
    store: &mut impl Store<S, C>,
    recorder: &mut impl Recorder<W>,
    frontier: &mut F,
    from: Entry<C>,
    to: S,
    weight: W,
    max_cost: Option<C>,
) -> Result<(), Fault> {
    let step = checked_cost(&weight)?;
    let Some(cost) = C::add_within(from.cost, step, max_cost) else {
        if F::CAN_OVERFLOW
            && let Some(bound) = overflow_within(from.cost, step, max_cost)
        {
            store.note_overflow(to, bound);
        }
        return Ok(());
    };
    // Reading a small state back from the store would make the loop over moves too long to unroll.
    let copy = is_small::<S>().then(|| to.clone());
    let is_improvement = |node, known| frontier.is_improvement(Entry { node, cost }, step, known);
    match store.improve(to, cost, is_improvement) {
        Outcome::Improved(node) => {
            recorder.improved(from.node, node, weight)?;
            let state = copy.as_ref().unwrap_or_else(|| store.states().get(node));
            frontier.push(Entry { node, cost }, state, step)
        }
        Outcome::Tied(node) => {
            if frontier.tie(node) {
                recorder.tied(from.node, node, weight)?;
            }
            Ok(())
        }
        Outcome::Rejected => Ok(()),
    }
}

/// A clone of `state`, in the memory of `spare` if that has any.
#[inline]
fn copy_of<S: Clone>(state: &S, spare: &mut Option<S>) -> S {
    if core::mem::needs_drop::<S>()
        && let Some(mut copy) = spare.take()
    {
        copy.clone_from(state);
        return copy;
    }
    state.clone()
}
