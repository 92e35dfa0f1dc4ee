//! Starting an engine, and judging where it stopped.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Error, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{Outcome, Store};
use crate::weight::{Cost, is_float, is_integer};
use core::hash::Hash;

/// Runs `engine` from the starts to the nearest goal. The store must be empty.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn run_to_goal<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Entry<X::Cost>>> {
    seed_starts(engine, problem, store, recorder)?;
    let stop = engine.run(problem, store, recorder, is_goal, |_, _| false)?;
    // A single number that overflows exceeds any goal's cost, but a pair need not.
    if const { !is_integer::<X::Cost>() && !is_float::<X::Cost>() } {
        check_overflow(store, stop)?;
    }
    match stop {
        Stop::Goal(goal) => Ok(Some(goal)),
        Stop::Paused(_) | Stop::Exhausted => {
            check_exhausted(store, problem.max_cost)?;
            Ok(None)
        }
    }
}

/// One run of a search that can pause: where it begins, and what ends it.
pub(crate) struct Leg<G, Q> {
    /// Whether it begins at the starts, with an empty store. If not, it goes on from the last pause.
    pub(crate) is_first: bool,
    pub(crate) is_goal: G,
    /// Is asked before each expansion.
    pub(crate) should_pause: Q,
}

/// The leg that goes from the starts to the last state.
pub(crate) fn whole_search<S>() -> Leg<impl FnMut(&S) -> bool, impl FnMut() -> bool> {
    Leg {
        is_first: true,
        is_goal: |_: &S| false,
        should_pause: || false,
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn run_leg<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    leg: Leg<impl FnMut(&X::State) -> bool, impl FnMut() -> bool>,
) -> Result<Stop<X::Cost>> {
    let Leg {
        is_first,
        is_goal,
        mut should_pause,
    } = leg;
    if is_first {
        seed_starts(engine, problem, store, recorder)?;
    }
    let stop = engine.run(problem, store, recorder, is_goal, |_, _| should_pause())?;
    check_overflow(store, stop)?;
    Ok(stop)
}

/// Gets `engine` ready to be seeded, and the batch too if the states are hashed.
#[inline]
fn clear_engine<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
) -> Result<()> {
    engine.clear(problem.number_bound)?;
    if problem.number_bound.is_none() {
        problem.batch.reserve()?;
    }
    Ok(())
}

/// Clears `engine`, and gives it the starts. The store must be empty.
#[inline]
pub(crate) fn seed_starts<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
) -> Result<()> {
    clear_engine(engine, problem)?;
    for (index, start) in problem.starts.states.iter().enumerate() {
        let Some(cost) = problem.starts.cost_within(index, problem.max_cost) else {
            continue;
        };
        let Some(node) = add_start(&problem.moves, store, start, cost)? else {
            continue;
        };
        if problem.starts.have_initial_costs() {
            recorder.start(node, cost)?;
        }
        engine.seed(Entry { node, cost }, start)?;
    }
    Ok(())
}

/// Puts `start` in the store, and returns its node if it is new or has got cheaper.
#[inline]
pub(super) fn add_start<X: Expand>(
    moves: &X,
    store: &mut impl Store<X::State, X::Cost>,
    start: &X::State,
    cost: X::Cost,
) -> Result<Option<Node>> {
    let outcome = if moves.drops(start) {
        store.add_dropped_start(start.clone(), cost)
    } else {
        store.add_start(start.clone(), cost)
    };
    store.states_mut().check()?;
    match outcome {
        Outcome::Improved(node) => Ok(Some(node)),
        Outcome::Tied(_) | Outcome::Beaten(_) | Outcome::Seen(_) | Outcome::Rejected => Ok(None),
    }
}

/// The bound of a route that overflowed, if that route may be cheaper than the state at which an
/// engine stopped, or lead to a state that it has not found.
#[inline]
pub(super) fn overflow_before<S: Clone + Eq + Hash, C: Cost>(
    store: &mut impl Store<S, C>,
    stop: Stop<C>,
) -> Option<C> {
    let bound = store.least_overflow()?;
    match stop {
        Stop::Goal(entry) | Stop::Paused(entry) if entry.cost <= bound => None,
        _ => Some(bound),
    }
}

/// Fails if there is an [`overflow_before`] `stop`.
#[inline]
pub(crate) fn check_overflow<S: Clone + Eq + Hash, C: Cost>(
    store: &mut impl Store<S, C>,
    stop: Stop<C>,
) -> Result<()> {
    match overflow_before(store, stop) {
        Some(_) => Err(Error::CostOverflow),
        None => Ok(()),
    }
}

/// Checks that there really is no path, once no state is left. A route that overflowed may have led
/// to a goal, unless `max_cost` rules such routes out.
#[inline]
pub(super) fn check_exhausted<S: Clone + Eq + Hash, C: Cost>(
    store: &impl Store<S, C>,
    max_cost: Option<C>,
) -> Result<()> {
    if store.tables().overflows.any && max_cost.is_none() {
        return Err(Error::CostOverflow);
    }
    Ok(())
}
