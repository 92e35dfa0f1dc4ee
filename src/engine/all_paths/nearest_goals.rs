//! Runs an engine past its first goal, to the others that are as near.

use crate::engine::cancel::Cancel;
use crate::engine::interface::{Engine, Stop};
use crate::engine::parents::Recorder;
use crate::engine::problem::Problem;
use crate::engine::run::{check_exhausted, check_overflow, seed_starts};
use crate::error::Result;
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{StateList, Store};
use alloc::vec::Vec;

/// Fills `goals` with every goal at the least cost, and returns that cost. No goal is expanded, and
/// `recorder` has seen every best move into them. The store must be empty.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn nearest_goals<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    store: &mut impl Store<X::State, X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    mut is_goal: impl FnMut(&X::State) -> bool,
    goals: &mut Vec<Node>,
) -> Result<Option<X::Cost>> {
    seed_starts(engine, problem, store, recorder)?;
    goals.clear();
    let mut least_cost = None;
    loop {
        let is_past_goals = |next: Entry<X::Cost>, _: &StateList<_>| {
            least_cost.is_some_and(|least| next.cost > least)
        };
        let stop = engine.run(problem, store, recorder, &mut is_goal, is_past_goals)?;
        if least_cost.is_none() {
            check_overflow(store, stop)?;
        }
        match stop {
            Stop::Goal(goal) if least_cost.is_none_or(|least| goal.cost == least) => {
                goals.try_push(goal.node)?;
                least_cost = Some(goal.cost);
                // Only zero-weight moves can still lead to a tie.
                problem.max_cost = least_cost;
                engine.keep_to_ties(goal.cost);
            }
            _ if least_cost.is_some() => return Ok(least_cost),
            _ => {
                check_exhausted(store, problem.max_cost)?;
                return Ok(None);
            }
        }
    }
}
