//! Relaxing a state's moves: the step that all five engines share.

use super::cancel::Cancel;
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{Outcome, Store};
use crate::weight::{Cost, Weight, checked_cost, overflow_within};
use core::hash::Hash;

/// A move that has improved the route to a state.
#[derive(Clone, Copy)]
pub(super) struct Arrival<C> {
    pub(super) from: Node,
    /// The state's node and its new cost.
    pub(super) to: Entry<C>,
    /// What the move itself cost.
    pub(super) step: C,
}

/// Where an engine puts the states that it reaches.
pub(super) trait Frontier<S, C: Cost> {
    /// `state` is new, or has got cheaper.
    fn push(&mut self, arrival: Arrival<C>, state: &S) -> Result<(), Fault>;

    /// A move from `from` is as cheap a way to `to` as the best so far.
    #[inline]
    fn tie(&mut self, _from: Node, _to: Node) {}

    /// Whether a route should replace one of the `known` cost.
    #[inline]
    fn is_improvement(&self, arrival: Arrival<C>, known: C) -> bool {
        arrival.to.cost < known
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
pub(super) fn relax<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>>(
    store: &mut impl Store<S, C>,
    recorder: &mut impl Recorder<W>,
    frontier: &mut impl Frontier<S, C>,
    from: Entry<C>,
    to: S,
    weight: W,
    max_cost: Option<C>,
) -> Result<(), Fault> {
    let step = checked_cost(&weight)?;
    let Some(cost) = C::add_within(from.cost, step, max_cost) else {
        if let Some(bound) = overflow_within(from.cost, step, max_cost) {
            store.note_overflow(to, bound);
        }
        return Ok(());
    };
    let arrival = |node| Arrival {
        from: from.node,
        to: Entry { node, cost },
        step,
    };
    match store.improve(to, cost, |node, known| {
        frontier.is_improvement(arrival(node), known)
    }) {
        Outcome::Improved(node) => {
            recorder.improved(from.node, node, weight)?;
            frontier.push(arrival(node), store.states().get(node))
        }
        Outcome::Tied(node) => {
            frontier.tie(from.node, node);
            recorder.tied(from.node, node, weight)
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
