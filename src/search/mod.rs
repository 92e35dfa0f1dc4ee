//! [`Search`], its queries, and the types of their answers.
//!
//! Programs rarely need to name the types here. Those that mark a [`Query`]'s goal, strategy
//! and cancellation are what makes an unsupported combination a compile error.

mod answers;
mod cancel;
mod closest;
mod dag;
mod dispatch;
mod exhaustive;
mod explore;
mod functions;
mod goal;
mod misuse;
mod paths_by_cost;
mod query;
mod shortest_paths;
mod signed_tree;
mod source;
mod stepper;
mod strategy;
mod tree;

pub use cancel::{Cancel, Progress, Uncancelled};
pub use dag::ShortestPathDag;
pub use exhaustive::Exhaustive;
pub use explore::{Explore, Reached};
pub use functions::{bfs, count_shortest_paths, dijkstra, zero_one_bfs};
pub use goal::{Goal, GoalState, GoalWhere, NoGoal};
pub use paths_by_cost::PathsByCost;
pub use query::Query;
pub use shortest_paths::ShortestPaths;
pub use signed_tree::SignedTree;
pub use stepper::Stepper;
pub use strategy::{Blind, Deepening, Guided, Strategy, TwoWay};
pub use tree::{OwnedTree, Tree};

use crate::debug::debug_by_name;
use crate::engine::record::Parents;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{Labels, Node};
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use crate::space::SpaceFacts;
use crate::weight::CostArithmetic;
use alloc::vec::Vec;
use dispatch::Engines;

type PathOf<M> = Path<<M as Searchable>::State, <M as Searchable>::Weight>;

/// A move set, and the memory to answer questions about it again and again.
///
/// Begin each question with [`start`](Self::start), [`starts`](Self::starts) or
/// [`starts_at`](Self::starts_at), and see [`Query`] for the rest. The weight type picks the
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
/// # Ok::<(), pathseek::Error>(())
/// ```
#[must_use]
pub struct Search<M: Searchable> {
    moves: M,
    starts: Vec<M::State>,
    /// What each start has paid, in a query that is `PAID`.
    paid: Vec<CostOf<M>>,
    labels: Labels<M::State, CostOf<M>>,
    memory: Memory<M>,
}
debug_by_name!([M: Searchable] Search<M>);

/// All that a search keeps besides its starts and its labels.
struct Memory<M: Searchable> {
    engines: Engines<M::State, M::Weight>,
    parents: Parents<M::Weight>,
    backward_labels: Labels<M::State, CostOf<M>>,
    backward_parents: Parents<M::Weight>,
}

impl<M: Searchable> Search<M> {
    /// A search over `moves`, which may be a reference. It allocates nothing yet.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(moves: M) -> Self {
        Self {
            moves,
            starts: Vec::new(),
            paid: Vec::new(),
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

    /// Begins a query from states that have each paid a cost already. A repeat keeps the least,
    /// and `+inf` is no start.
    ///
    /// Every cost, [`max_cost`](Query::max_cost) too, includes what was paid. A start that another
    /// reaches more cheaply is no longer one, so a path may pass it. `bellman_ford`, and the answers
    /// that count or rank paths, do not compile after this. Unit and 0-1 weights run on Dijkstra.
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// // The traveller is on the road from 0 to 1, nearer to 0.
    /// let roads = Graph::undirected(3, [(0, 1, 50), (0, 2, 90), (1, 2, 20)])?;
    /// let path = Search::new(roads).starts_at([(0, 10), (1, 40)]).goal(2).path()?.unwrap();
    /// assert_eq!((path.cost(), path.states()), (60, &[1, 2][..]));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn starts_at(
        &mut self,
        starts: impl IntoIterator<Item = (M::State, CostOf<M>)>,
    ) -> Query<'_, M, NoGoal, Blind, Uncancelled, true> {
        self.starts.clear();
        self.paid.clear();
        let stored = starts.into_iter().try_for_each(|(start, paid)| {
            paid.is_valid()
                .then_some(())
                .ok_or(Fault::InvalidPaidCost)?;
            self.starts
                .try_push(start)
                .and_then(|()| self.paid.try_push(paid))
        });
        Query::new(self, stored)
    }

    /// The node of `state` in the last tree. The state may be any value of its type.
    fn node_of(&self, state: &M::State) -> Option<Node> {
        let space = self.moves.declared_space();
        space
            .holds(state)
            .then(|| self.labels.find(&space, state))?
    }

    fn cost_to(&self, state: &M::State) -> Option<CostOf<M>> {
        self.node_of(state).map(|node| self.labels.costs.of(node))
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
        let space = self.moves.declared_space();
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
impl<M: Searchable + Clone> Clone for Search<M> {
    fn clone(&self) -> Self {
        Self::new(self.moves.clone())
    }
}
