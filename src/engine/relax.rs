//! Relaxing a state's moves: the step that all five engines share.

use super::cancel::Cancel;
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node, is_small};
use crate::store::{Batch, Outcome, Store, Successor};
use crate::weight::{Cost, Weight, checked_cost, overflow_within};
use core::hash::Hash;

/// Where an engine puts the states that it reaches.
pub(super) trait Frontier<S, C: Cost> {
    /// It is false if costs start at zero and grow by one at most, since there are fewer moves on a
    /// path than states. The loop over moves is then shorter, and more often unrolled.
    const CAN_OVERFLOW: bool = true;

    /// The next move is out of `node`. Says whether it is still wanted.
    #[inline]
    fn leave(&mut self, _node: Node) -> bool {
        true
    }

    /// Whether a move that costs `step` may wait while other states of the same cost are expanded.
    #[inline]
    fn can_wait(&self, _step: Option<C>) -> bool {
        true
    }

    /// A move that cost `step` has reached `state`, which is new or has got cheaper.
    fn push(&mut self, entry: Entry<C>, state: &S, step: C) -> Result<(), Fault>;

    /// A move has reached `node` again, in a store that keeps no cost for it. Says whether that move
    /// is known to tie with the best route there.
    #[inline]
    fn revisit(&mut self, _node: Node) -> bool {
        false
    }

    /// Whether `entry`, whose last move cost `step`, should replace a route of the `known` cost. Only
    /// for floats may that be anything but whether it is cheaper.
    #[inline]
    fn is_improvement(&self, entry: Entry<C>, _step: C, known: C) -> bool {
        entry.cost < known
    }
}

/// Relaxes every move out of the state of `from`.
///
/// If the store wants batches, the moves may wait for those of other states. The engine must then
/// call [`relax_waiting`] before it goes on to another cost, and before it stops.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn relax_moves<X: Expand, T: Store<X::State, X::Cost>>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut T,
    recorder: &mut impl Recorder<X::Weight>,
    frontier: &mut impl Frontier<X::State, X::Cost>,
    from: Entry<X::Cost>,
) -> Result<()> {
    // The list of states may move as it grows, so the moves are asked of a copy.
    let state = copy_of(store.states().get(from.node), &mut problem.spare_state);
    if T::WANTS_BATCHES {
        batch_moves(problem, store, recorder, frontier, from, &state)?;
    } else {
        let limits = CostRange {
            so_far: from.cost,
            max: problem.max_cost,
        };
        frontier.leave(from.node);
        problem.for_each_move(
            &state,
            from.cost,
            store.states().stored(),
            #[cfg_attr(not(debug_assertions), inline(always))]
            |state, weight| {
                let successor = Successor {
                    from: from.node,
                    state,
                    weight,
                    hash: None,
                };
                relax(store, recorder, frontier, successor, limits);
            },
        )?;
        store.states_mut().check()?;
    }
    if core::mem::needs_drop::<X::State>() {
        problem.spare_state = Some(state);
    }
    Ok(())
}

/// Adds the moves out of `state` to the batch, and relaxes that if it is ready or cannot wait.
#[cfg_attr(not(debug_assertions), inline(always))]
fn batch_moves<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    frontier: &mut impl Frontier<X::State, X::Cost>,
    from: Entry<X::Cost>,
    state: &X::State,
) -> Result<()> {
    let Problem {
        moves,
        cancel,
        batch,
        max_cost,
        ..
    } = problem;
    let limits = CostRange {
        so_far: from.cost,
        max: *max_cost,
    };
    let mut can_wait = X::MAY_RUN_AHEAD;
    cancel.count_expansion(from.cost, store.states().stored())?;
    moves.expand(
        state,
        from.cost,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |state, weight| {
            cancel.count_move();
            can_wait &= frontier.can_wait(weight.to_cost());
            if !batch.has_room() {
                relax_batch(batch, store, recorder, frontier, limits);
            }
            batch.successors.push(Successor {
                from: from.node,
                state,
                weight,
                hash: None,
            });
        },
    )?;
    batch.sources += 1;
    if can_wait && !batch.is_ready(store.states().distinct()) {
        return Ok(());
    }
    relax_waiting(problem, store, recorder, frontier, from.cost)
}

/// Relaxes the moves that wait in a batch, all of which leave states of this `cost`.
#[inline]
pub(super) fn relax_waiting<X: Expand, T: Store<X::State, X::Cost>>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut T,
    recorder: &mut impl Recorder<X::Weight>,
    frontier: &mut impl Frontier<X::State, X::Cost>,
    cost: X::Cost,
) -> Result<()> {
    if !T::WANTS_BATCHES {
        return Ok(());
    }
    problem.batch.sources = 0;
    if !problem.batch.successors.is_empty() {
        let limits = CostRange {
            so_far: cost,
            max: problem.max_cost,
        };
        relax_batch(problem.batch, store, recorder, frontier, limits);
    }
    store.states_mut().check()
}

#[inline(never)]
fn relax_batch<S: Clone + Eq + Hash, W: Weight>(
    batch: &mut Batch<S, W>,
    store: &mut impl Store<S, W::Cost>,
    recorder: &mut impl Recorder<W>,
    frontier: &mut impl Frontier<S, W::Cost>,
    limits: CostRange<W::Cost>,
) {
    store.prefetch(&mut batch.successors);
    for successor in batch.successors.drain(..) {
        if !frontier.leave(successor.from) {
            break;
        }
        relax(store, recorder, frontier, successor, limits);
    }
}

/// The cost at which a move begins, and the most at which it may end.
#[derive(Clone, Copy)]
struct CostRange<C> {
    so_far: C,
    max: Option<C>,
}

/// Takes a move, if that is within the limit and improves on the best route that is known. A failure
/// is left in the store.
#[cfg_attr(not(debug_assertions), inline(always))]
fn relax<S: Clone + Eq + Hash, W: Weight>(
    store: &mut impl Store<S, W::Cost>,
    recorder: &mut impl Recorder<W>,
    frontier: &mut impl Frontier<S, W::Cost>,
    successor: Successor<S, W>,
    limits: CostRange<W::Cost>,
) {
    if let Err(fault) = try_relax(store, recorder, frontier, successor, limits) {
        store.states_mut().fail(fault);
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn try_relax<
    S: Clone + Eq + Hash,
    C: Cost,
    W: Weight<Cost = C>,
    R: Recorder<W>,
    F: Frontier<S, C>,
>(
    store: &mut impl Store<S, C>,
    recorder: &mut R,
    frontier: &mut F,
    Successor {
        from,
        state: to,
        weight,
        hash,
    }: Successor<S, W>,
    limits: CostRange<C>,
) -> Result<(), Fault> {
    let step = checked_cost(&weight)?;
    let Some(cost) = C::add_within(limits.so_far, step, limits.max) else {
        if F::CAN_OVERFLOW
            && let Some(bound) = overflow_within(limits.so_far, step, limits.max)
        {
            if R::WANTS_EVERY_MOVE
                && let Some(node) = node_within(store, &to, bound)
            {
                store.note_overflow(to, bound);
                return recorder.beaten(from, node, weight);
            }
            store.note_overflow(to, bound);
            recorder.overflowed(bound);
        }
        return Ok(());
    };
    // Reading a small state back from the store would make the loop over moves too long to unroll.
    let copy = is_small::<S>().then(|| to.clone());
    let is_improvement = |node, known| frontier.is_improvement(Entry { node, cost }, step, known);
    match store.improve_hashed(to, hash, cost, is_improvement) {
        Outcome::Improved(node) => {
            let state = copy.as_ref().unwrap_or_else(|| store.states().get(node));
            frontier.push(Entry { node, cost }, state, step)?;
            recorder.improved(from, node, weight)
        }
        Outcome::Tied(node) => recorder.tied(from, node, weight),
        Outcome::Beaten(node) => recorder.beaten(from, node, weight),
        Outcome::Seen(node) => {
            let is_tie = frontier.revisit(node);
            if is_tie {
                recorder.tied(from, node, weight)?;
            }
            Ok(())
        }
        Outcome::Rejected => Ok(()),
    }
}

/// The node of `state`, if a route there is known that costs no more than `bound`.
#[cold]
fn node_within<S: Clone + Eq + Hash, C: Cost>(
    store: &mut impl Store<S, C>,
    state: &S,
    bound: C,
) -> Option<Node> {
    if !store.has_route_within(state, bound) {
        return None;
    }
    // Not every store can look a node up, but each names it when it turns a route down.
    match store.improve(state.clone(), bound, |_, _| false) {
        Outcome::Tied(node) | Outcome::Beaten(node) => Some(node),
        Outcome::Improved(_) | Outcome::Seen(_) | Outcome::Rejected => None,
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
