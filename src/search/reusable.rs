//! [`Search`]: a move set and its memory. The methods that begin a query are in `query`.

use super::memory::Memory;
use crate::debug::debug_by_name;
use crate::engine::explored::Explored;
use crate::moves::{CostOf, Searchable};
use crate::node::Node;
use crate::space::SpaceFacts;
use crate::store::Batch;
use alloc::vec::Vec;

/// A move set, and the memory to answer questions about it again and again.
///
/// Begin each question with [`start`](Self::start), [`starts`](Self::starts) or
/// [`starts_at`](Self::starts_at), and see [`Query`](super::Query) for the rest. The weight type picks the
/// engine.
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
///
/// let moves = search.into_moves();
/// assert_eq!(pathseek::dijkstra(moves, 1, |&x| x == 2)?.unwrap().cost(), 3);
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # What is reused
///
/// Each query clears what the one before it stored, in time proportional to that. If the numbering
/// has changed other than through [`moves_mut`](Self::moves_mut), it takes time proportional to the
/// bound. A state that owns memory, such as a `String`, is cloned to be expanded.
///
/// `into_owned` takes a tree's memory with it. `paths_by_cost`, `pareto_paths`, `path_within`,
/// `explore_walks`, `depths`, `parallel` and a numbered `level_sizes` allocate anew for each query.
#[must_use]
pub struct Search<M: Searchable> {
    pub(super) moves: M,
    pub(super) starts: Vec<M::State>,
    /// One for each start after `starts_at`, and otherwise none.
    pub(super) initial_costs: Vec<CostOf<M>>,
    pub(super) batch: Batch<M::State, M::Weight>,
    pub(super) memory: Memory<M::State, M::Weight>,
}
debug_by_name!([M: Searchable] Search<M>);

impl<M: Searchable> Search<M> {
    /// A search over `moves`, which may be a reference. It allocates nothing yet.
    #[inline]
    pub fn new(moves: M) -> Self {
        Self {
            moves,
            starts: Vec::new(),
            initial_costs: Vec::new(),
            batch: Batch::new(),
            memory: Memory::new(),
        }
    }

    /// The move set.
    pub fn moves(&self) -> &M {
        &self.moves
    }

    /// The move set, to change between queries. The memory is kept. It takes time in proportion
    /// to the last query's states, which the next query then saves.
    pub fn moves_mut(&mut self) -> &mut M {
        // Labels are found by their states' numbers, which may be about to change.
        let space = self.moves.declared_space();
        self.memory.forward.explored.tables.clear(&space);
        self.memory.backward.explored.tables.clear(&space);
        drop(space);
        &mut self.moves
    }

    /// Frees the memory, and gives back the move set.
    pub fn into_moves(self) -> M {
        self.moves
    }

    /// What the last query found.
    #[inline]
    pub(super) fn explored(&self) -> &Explored<M::State, M::Weight> {
        &self.memory.forward.explored
    }

    /// The node of `state` in the last tree. The state may be any value of its type.
    pub(super) fn node_of(&self, state: &M::State) -> Option<Node> {
        let space = self.moves.declared_space();
        if !space.holds(state) {
            return None;
        }
        self.explored().tables.node_of(&space, state)
    }

    pub(super) fn cost_to(&self, state: &M::State) -> Option<CostOf<M>> {
        self.node_of(state)
            .map(|node| self.explored().costs.of(node))
    }
}

/// The clone has the same move set and memory of its own, which starts cold.
impl<M: Searchable + Clone> Clone for Search<M> {
    fn clone(&self) -> Self {
        Self::new(self.moves.clone())
    }
}
