//! The algorithms, one to a file.
//!
//! | file | finds | with labels of |
//! |---|---|---|
//! | `bfs` | the fewest moves | a byte, or a node |
//! | `zero_one` | the least cost, when each move costs 0 or 1 | a byte |
//! | `dijkstra` | the least cost; with the frontier of `astar`, guided by estimates | a cost |
//! | `count` | how many paths have the fewest moves | a node |
//!
//! Each of those is an [`Engine`]. `two_way`, `yen` and `all_paths` are callers of one, and `ida`
//! stores nothing but its route. `job` and `record` hold what they all work on.

pub(crate) mod all_paths;
pub(crate) mod astar;
pub(crate) mod bfs;
pub(crate) mod count;
pub(crate) mod dijkstra;
pub(crate) mod ida;
pub(crate) mod job;
pub(crate) mod record;
pub(crate) mod two_way;
pub(crate) mod yen;
pub(crate) mod zero_one;

use crate::error::{Error, Result};
use crate::labels::{LabelSize, Node};
use crate::space::Space;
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
    const LABEL_SIZE: LabelSize;

    /// Forgets the states that wait, for a search over states numbered below `bound`.
    fn clear(&mut self, bound: Option<usize>) -> Result<()>;

    /// Labels a state before the first run, and returns its node if it is new or got cheaper.
    /// Unless it is then made a seed, a state labelled at cost zero is closed to every route.
    fn label(
        labels: &mut LabelsOf<M>,
        space: &impl Space<M::State>,
        state: M::State,
        cost: M::Cost,
    ) -> Option<Node>;

    /// Searches from a state that has just been labelled. The engines that go level by level take
    /// seeds of one cost only.
    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()>;

    /// Expands states, cheapest first, until one passes `is_goal` or there are none left. Before
    /// each, it asks `pauses`.
    fn run(
        &mut self,
        moves_and_max_cost: (&mut M, Option<M::Cost>),
        space: &M::Space,
        labels: &mut LabelsOf<M>,
        record: &mut impl Record<M::Weight>,
        is_goal: impl FnMut(&M::State) -> bool,
        pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>>;
}

impl<M: MoveSource, R: Record<M::Weight>> Job<'_, M, R> {
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        engine: &mut impl Engine<M>,
        is_goal: impl FnMut(&M::State) -> bool,
        pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let Self { moves, max_cost, space, labels, record, .. } = self;
        engine.run((moves, *max_cost), space, labels, *record, is_goal, pauses)
    }

    /// The nearest goal to the starts.
    #[inline(always)]
    pub(crate) fn solve(
        mut self,
        engine: &mut impl Engine<M>,
        is_goal: impl FnMut(&M::State) -> bool,
    ) -> Result<Option<Ticket<M::Cost>>> {
        self.start(engine)?;
        match self.run(engine, is_goal, |_, _| false)? {
            Halt::Goal(goal) => Ok(Some(goal)),
            Halt::Overflow(_) => Err(Error::CostOverflow),
            Halt::Paused(_) | Halt::Exhausted => self.no_path(),
        }
    }
}
