//! The answers that need a goal and come all at once.

use super::exhaustive::Exhaustive;
use super::goal::Goal;
use super::query::Query;
use super::setup::refuse_timed_moves;
use super::shortest_paths::ShortestPaths;
use super::solve::Strategy;
use crate::engine::cancel::Cancel;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::{Count, Path};
use crate::weight::ExactWeight;

impl<M: Searchable, G, E, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Query<'_, M, G, E, K, INITIAL_COSTS>
{
    /// The cost of a shortest path, or `None` if there is none. It records no parents, so it is
    /// cheaper than [`path`](Self::path).
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and of [`bidirectional`](Self::bidirectional).
    pub fn cost(mut self) -> Result<Option<CostOf<M>>>
    where
        G: Goal<M::State>,
        E: Strategy<M, G>,
    {
        self.setup.begin(self.goal.only_state())?;
        let goal = self
            .strategy
            .solve::<false, INITIAL_COSTS>(&mut self.setup, self.goal)?;
        Ok(goal.map(|goal| goal.cost))
    }

    /// A shortest path, or `None` if there is none. Within one version of the crate, ties break
    /// the same way in every process.
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and of [`bidirectional`](Self::bidirectional).
    pub fn path(mut self) -> Result<Option<Path<M::State, M::Weight>>>
    where
        G: Goal<M::State>,
        E: Strategy<M, G>,
    {
        self.setup.begin(self.goal.only_state())?;
        let goal = self
            .strategy
            .solve::<true, INITIAL_COSTS>(&mut self.setup, self.goal)?;
        let end = goal.and_then(|goal| goal.end);
        Ok(end.map(|end| self.setup.search.explored().path_to(end)))
    }
}

impl<M: Searchable, G, E, K: Cancel<CostOf<M>>> Query<'_, M, G, E, K> {
    /// The least cost and the number of paths that have it, or `None` if there is no path.
    ///
    /// It takes one search, and time and memory linear in the moves that tie for cheapest.
    /// Parallel moves are different paths, and zero-weight moves are counted exactly. With a
    /// [`heuristic`](Self::heuristic), it expands only the states whose cost plus estimate is at
    /// most the answer.
    ///
    /// # Errors
    ///
    /// Those of [`shortest_paths`](Self::shortest_paths), and
    /// [`CountOverflow`](crate::Error::CountOverflow) if the count does not fit a `u64`.
    pub fn count_paths(mut self) -> Result<Option<Count<CostOf<M>>>>
    where
        G: Goal<M::State>,
        M::Weight: ExactWeight,
        E: Exhaustive<M>,
    {
        const { refuse_timed_moves::<M>() };
        self.setup.begin(self.goal.only_state())?;
        self.strategy
            .count_paths(self.setup.prepare(), &mut self.goal)
    }

    /// Every shortest path, held as a graph of linear size, or `None` if there is none. A
    /// [`heuristic`](Self::heuristic) serves as it does for [`count_paths`](Self::count_paths).
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and [`ZeroCostCycle`](crate::Error::ZeroCostCycle).
    /// Counting the routes through cycles of zero-weight moves is #P-hard, so that work is limited to
    /// 2<sup>23</sup> steps, plus 8 for each best move. That resolves an undirected chain of any
    /// length, end to end, or ten states that are all joined to each other. Cycles that no
    /// shortest path touches cost nothing.
    pub fn shortest_paths(mut self) -> Result<Option<ShortestPaths<M::State, M::Weight>>>
    where
        G: Goal<M::State>,
        M::Weight: ExactWeight,
        E: Exhaustive<M>,
    {
        const { refuse_timed_moves::<M>() };
        self.setup.begin(self.goal.only_state())?;
        let is_goal = |state: &M::State| self.goal.is_met_by(state);
        let Some(cost) = self.strategy.all_paths(self.setup.prepare(), is_goal)? else {
            return Ok(None);
        };
        let search = &*self.setup.search;
        let states = search.explored().tables.states.as_slice();
        let found = &search.memory.all_paths;
        ShortestPaths::new(cost, &found.unfolder.dag, states, &found.best_moves).map(Some)
    }
}
