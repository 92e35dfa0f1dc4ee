//! What the five engines have in common, and where they differ:
//!
//! | engine | asks `should_pause` | the cost at a pause is | can go on after a goal |
//! |---|---|---|---|
//! | BFS, 0-1 BFS | before each expansion | the least | no |
//! | Dijkstra | before each expansion | the least | yes |
//! | A* | before each expansion | the least, if the heuristic is consistent | yes |
//! | counting | before each level | the least | yes |

use super::cancel::Cancel;
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::Entry;
use crate::store::{StateList, Store};

/// Why an engine stopped.
#[derive(Clone, Copy)]
pub(crate) enum Stop<C> {
    Goal(Entry<C>),
    /// The next run begins by expanding this state.
    Paused(Entry<C>),
    /// No state is left.
    Exhausted,
}

/// A search that is seeded with states and their costs, and can stop and go on. It owns the states
/// that wait. What is known about them is in the store.
pub(crate) trait Engine<X: Expand> {
    /// Forgets the states that wait. The next search's are numbered below `bound`, if they are.
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault>;

    /// Searches from `state`, which the store has just taken. BFS and counting need all their seeds
    /// to have one cost, and 0-1 BFS needs that cost to be zero.
    fn seed(&mut self, seed: Entry<X::Cost>, state: &X::State) -> Result<(), Fault>;

    /// Says that a goal has been found at `cost`, and that only others at that cost are wanted.
    fn keep_to_ties(&mut self, _cost: X::Cost) {}

    /// Expands states until one passes `is_goal`, none is left, or `should_pause` says so. The moves
    /// that it takes go to `recorder`. A query for one goal never pauses.
    ///
    /// Its loop is never inlined, so that it has the registers to itself. That is a tenth faster.
    fn run(
        &mut self,
        problem: &mut Problem<X, impl Cancel<X::Cost>>,
        store: &mut impl Store<X::State, X::Cost>,
        recorder: &mut impl Recorder<X::Weight>,
        is_goal: impl FnMut(&X::State) -> bool,
        should_pause: impl FnMut(Entry<X::Cost>, &StateList<X::State>) -> bool,
    ) -> Result<Stop<X::Cost>>;
}
