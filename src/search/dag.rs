//! Every shortest path to every reachable state.

use super::dispatch;
use super::goal::NoGoal;
use super::query::Query;
use super::reusable::Search;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::Cancel;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::weight::ExactWeight;

impl<'s, M: Searchable, K: Cancel<CostOf<M>>> Query<'s, M, NoGoal, Blind, K> {
    /// Every best move into every state that can be reached within
    /// [`max_cost`](Self::max_cost), and the number of shortest paths to each. It takes one
    /// search, and time and memory linear in the moves that tie for cheapest.
    ///
    /// ```
    /// use pathseek::{Search, from_neighbors};
    ///
    /// let mut lattice = Search::new(from_neighbors(|&(x, y): &(u8, u8)| [(x + 1, y), (x, y + 1)]));
    /// let dag = lattice.start((0, 0)).max_cost(4).shortest_path_dag()?;
    /// assert_eq!((dag.cost_to(&(2, 2)), dag.count_to(&(2, 2))?), (Some(4), 6));
    /// assert_eq!(dag.parents(&(2, 2)).count(), 2);
    /// assert_eq!(dag.iter().len(), 15);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`tree`](Self::tree), and [`ZeroCostCycle`](crate::Error::ZeroCostCycle) if best
    /// moves form a cycle. A loop, or a move into a start, is on no path and so is not a best move.
    pub fn shortest_path_dag(mut self) -> Result<ShortestPathDag<'s, M>>
    where
        M::Weight: ExactWeight,
    {
        const { refuse_timed_moves::<M>() };
        self.setup.begin(None)?;
        {
            let Prepared {
                mut problem,
                space,
                memory,
            } = self.setup.prepare();
            dispatch::best_moves_to_every_state(&mut problem, &space, memory)?;
        }
        Ok(ShortestPathDag {
            search: self.setup.search,
        })
    }
}

/// Every shortest path from the starts to each reachable state, held in a [`Search`]'s memory.
/// A lookup takes O(1) time.
#[must_use]
pub struct ShortestPathDag<'s, M: Searchable> {
    search: &'s Search<M>,
}
debug_by_name!([M: Searchable] ShortestPathDag<'_, M>);

impl<M: Searchable> ShortestPathDag<'_, M> {
    /// The least cost to `state`, or `None` if it was not reached.
    #[must_use]
    pub fn cost_to(&self, state: &M::State) -> Option<CostOf<M>> {
        self.search.cost_to(state)
    }

    /// The source of each best move into `state`, so parallel moves repeat theirs. A start has
    /// none, and nor has a state that was not reached.
    pub fn parents<'a>(
        &'a self,
        state: &M::State,
    ) -> impl Iterator<Item = &'a M::State> + Clone + use<'a, M> {
        let search = self.search;
        let node = search.node_of(state).into_iter();
        let sources = node.flat_map(|node| search.memory.all_paths.best_moves.sources(node));
        sources.map(|source| search.explored().state(source))
    }

    /// The number of shortest paths to `state`: 1 for a start, and 0 if it was not reached.
    ///
    /// # Errors
    ///
    /// [`CountOverflow`](crate::Error::CountOverflow) if this count does not fit a `u64`.
    pub fn count_to(&self, state: &M::State) -> Result<u64> {
        match self.search.node_of(state) {
            Some(node) => self.search.memory.all_paths.counts_by_node.get(node),
            None => Ok(0),
        }
    }

    /// Each state reached and its cost. A state comes after all of its parents.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&M::State, CostOf<M>)> + ExactSizeIterator + Clone {
        let explored = self.search.explored();
        let nodes = self.search.memory.all_paths.counts_by_node.order().iter();
        nodes.map(|&node| (explored.state(node), explored.costs.of(node)))
    }
}
