//! The algorithms, one to a file.
//!
//! `bfs`, `zero_one`, `dijkstra` and `count` are the four [`Engine`]s, and `astar` and `approach`
//! are other orders for Dijkstra's loop. `two_way`, `yen` and `all_paths` are callers of an engine,
//! and `ida` stores nothing but its route. `bellman_ford` takes negative weights, and keeps its
//! routes in a `forest`. `job` and `record` hold what they all work on.

pub(crate) mod all_paths;
pub(crate) mod approach;
pub(crate) mod astar;
pub(crate) mod bellman_ford;
pub(crate) mod bfs;
pub(crate) mod count;
pub(crate) mod dijkstra;
mod forest;
pub(crate) mod ida;
pub(crate) mod job;
pub(crate) mod record;
pub(crate) mod two_way;
pub(crate) mod yen;
pub(crate) mod zero_one;

use crate::error::{Fault, Result};
use crate::labels::{LabelKind, Node};
use job::{Job, LabelsOf, MoveSource};
use record::Record;

/// A node, and the cost at which it was reached.
#[derive(Clone, Copy)]
pub(crate) struct Ticket<C> {
    pub(crate) node: Node,
    pub(crate) cost: C,
}

/// Why [`Engine::run`] returned.
pub(crate) enum Halt<C> {
    Goal(Ticket<C>),
    /// This state is settled, and the next run begins by expanding it.
    Paused(Ticket<C>),
    /// The next state may lie along a route that overflowed, and that costs more than this.
    Overflow(C),
    Exhausted,
}

/// A search that is seeded with states and their costs, and can stop and go on. It owns the
/// states that wait; what is known about them is in the job's labels.
pub(crate) trait Engine<M: MoveSource> {
    const LABELS: LabelKind;

    /// Forgets the states that wait, for a search over states numbered below `bound`.
    fn clear(&mut self, bound: Option<usize>) -> Result<()>;

    /// Searches from a state that has just been labelled. The engines that go level by level take
    /// seeds of one cost only.
    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<(), Fault>;

    /// Says that the goal that was just found costs `cost`, and that only its ties are wanted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow(&mut self, _cost: M::Cost) {}

    /// Expands states, cheapest first, until one passes `is_goal` or there are none left. Before
    /// each, it asks `pauses`.
    fn run(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        is_goal: impl FnMut(&M::State) -> bool,
        pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>>;
}
