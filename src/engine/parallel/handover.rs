//! The beginning of a parallel search, which is serial until a level is wide. So a small space, or a
//! long thin one, costs no more than it would without threads.

use crate::engine::bfs::Bfs;
use crate::engine::cancel::Cancel;
use crate::engine::interface::{Engine, Stop};
use crate::engine::parents::Recorder;
use crate::engine::problem::Problem;
use crate::engine::run::seed_starts;
use crate::error::Result;
use crate::moves::Expand;
use crate::node::Entry;
use crate::store::{StateList, Store};

/// A level of fewer states is expanded on the calling thread, since waking others would take longer.
pub(crate) const WIDE_LEVEL: usize = 2048;

/// The first wide level, which a serial search has discovered and has not expanded.
pub(crate) struct Handover<'a, S> {
    pub(crate) level: &'a [S],
    pub(crate) cost: u64,
    /// The number of states in the levels before it, and so the node of its first.
    pub(crate) earlier_states: usize,
}

impl<'a, S> Handover<'a, S> {
    /// That of a BFS which has listed `states`, and has paused at `first`.
    pub(crate) fn at(first: Entry<u64>, states: &'a [S]) -> Self {
        Self {
            level: &states[first.node as usize..],
            cost: first.cost,
            earlier_states: first.node as usize,
        }
    }
}

/// Runs a BFS from the starts, and pauses it at the first state of a wide level.
#[inline]
pub(crate) fn run_while_narrow<X: Expand<Cost = u64>>(
    bfs: &mut Bfs<u64>,
    problem: &mut Problem<X, impl Cancel<u64>>,
    store: &mut impl Store<X::State, u64>,
    recorder: &mut impl Recorder<X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Stop<u64>> {
    seed_starts(bfs, problem, store, recorder)?;
    let mut level_end = 0;
    let begins_wide_level = move |entry: Entry<u64>, states: &StateList<X::State>| {
        if entry.node < level_end {
            return false;
        }
        level_end = states.end();
        (level_end - entry.node) as usize >= WIDE_LEVEL
    };
    bfs.run(problem, store, recorder, is_goal, begins_wide_level)
}
