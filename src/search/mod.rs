//! [`Search`], its queries, and the types of their answers.
//!
//! Programs rarely need to name the types here. Those that mark a [`Query`]'s goal, strategy
//! and cancellation are what makes an unsupported combination a compile error.

mod answers;
mod cancel;
mod dispatch;
mod explore;
mod functions;
mod goal;
mod paths_by_cost;
mod query;
mod shortest_paths;
mod source;
mod strategy;
mod tree;

pub use cancel::{Cancel, Progress, Uncancelled};
pub use explore::{Explore, Reached};
pub use functions::{bfs, count_shortest_paths, dijkstra, zero_one_bfs};
pub use goal::{Goal, GoalState, GoalWhere, NoGoal};
pub use paths_by_cost::PathsByCost;
pub use query::Query;
pub use shortest_paths::ShortestPaths;
pub use strategy::{Blind, Deepening, Guided, Strategy, TwoWay};
pub use tree::{OwnedTree, Tree};

use crate::debug::debug_by_name;
use crate::engine::record::Parents;
use crate::fallible::TryPush;
use crate::labels::{Labels, Node};
use crate::moves::Moves;
use crate::path::Path;
use crate::space::SpaceFacts;
use crate::weight::Weight;
use alloc::vec::Vec;
use dispatch::Engines;

type CostOf<M> = <<M as Moves>::Weight as Weight>::Cost;
type PathOf<M> = Path<<M as Moves>::State, <M as Moves>::Weight>;

/// A move set, and the memory to answer questions about it again and again.
///
/// Begin each question with [`start`](Self::start) or [`starts`](Self::starts), and see [`Query`]
/// for the rest. The weight type picks the engine.
///
/// A query does work in proportion to what it touches, not to the size of the space, and once
/// the search is warm it allocates only its answer. A search is usable again after an error or a
/// panic in a callback. It is `Send` when its parts are, so each thread can have its own over one
/// shared `&graph`.
///
/// ```
/// use pathseek::{Search, from_fn};
///
/// let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]));
/// assert_eq!(search.start(1).goal(8).cost()?, Some(13));
/// assert_eq!(search.start(1).goal(8).max_cost(12).cost()?, None);
///
/// let path = search.starts([1, 5]).goal_where(|x| x % 11 == 0).path()?.unwrap();
/// assert_eq!(path.states(), [5, 10, 11]);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[must_use]
pub struct Search<M: Moves> {
    moves: M,
    starts: Vec<M::State>,
    labels: Labels<M::State, CostOf<M>>,
    memory: Memory<M>,
}
debug_by_name!([M: Moves] Search<M>);

/// All that a search keeps besides its starts and its labels.
struct Memory<M: Moves> {
    engines: Engines<M::State, M::Weight>,
    parents: Parents<M::Weight>,
    backward_labels: Labels<M::State, CostOf<M>>,
    backward_parents: Parents<M::Weight>,
}

impl<M: Moves> Search<M> {
    /// A search over `moves`, which may be a reference. It allocates nothing yet.
    #[inline(always)]
    pub fn new(moves: M) -> Self {
        Self {
            moves,
            starts: Vec::new(),
            labels: Labels::new(),
            memory: Memory {
                engines: Engines::new(),
                parents: Parents::new(),
                backward_labels: Labels::new(),
                backward_parents: Parents::new(),
            },
        }
    }

    /// Begins a query from one state.
    pub fn start(&mut self, start: M::State) -> Query<'_, M> {
        self.starts([start])
    }

    /// Begins a query from a set of states, all at cost zero. Repeats count once.
    pub fn starts(&mut self, starts: impl IntoIterator<Item = M::State>) -> Query<'_, M> {
        self.starts.clear();
        let stored = self.starts.try_extend(starts);
        Query::new(self, stored)
    }

    /// The node of `state` in the last tree. The state may be any value of its type.
    fn node_of(&self, state: &M::State) -> Option<Node> {
        let space = self.moves.space();
        space.holds(state).then(|| self.labels.find(&space, state))?
    }

    fn path_to(&self, node: Node) -> PathOf<M> {
        self.memory.parents.path_to(node, self.labels.states())
    }

    /// The move set.
    pub fn moves(&self) -> &M {
        &self.moves
    }

    /// The move set, to change between queries. The memory is kept. It takes time in proportion
    /// to the last query's states, which the next query then saves.
    pub fn moves_mut(&mut self) -> &mut M {
        // Labels are found by their states' numbers, which may be about to change.
        let space = self.moves.space();
        self.labels.clear(&space);
        self.memory.backward_labels.clear(&space);
        drop(space);
        &mut self.moves
    }

    /// Frees the memory, and gives back the move set.
    pub fn into_moves(self) -> M {
        self.moves
    }
}

/// The clone has the same move set and memory of its own, which starts cold.
impl<M: Moves + Clone> Clone for Search<M> {
    fn clone(&self) -> Self {
        Self::new(self.moves.clone())
    }
}
