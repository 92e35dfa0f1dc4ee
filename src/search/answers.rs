//! The answers that need a goal and come all at once.

use super::query::ask;
use super::strategy::test_of;
use super::{Cancel, Exhaustive, Goal, Memory, Query, Search, ShortestPaths, Strategy};
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::{Count, Path};
use crate::weight::ExactWeight;

impl<M: Searchable, G, E, K: Cancel<CostOf<M>>, const PAID: bool> Query<'_, M, G, E, K, PAID> {
    /// The cost of a shortest path, or `None` if there is none. It records no parents, so it is
    /// cheaper than [`path`](Self::path).
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and of [`bidirectional`](Self::bidirectional).
    pub fn cost(self) -> Result<Option<CostOf<M>>>
    where
        G: Goal<M::State>,
        E: Strategy<M, G>,
    {
        self.base.check(self.goal.only_state())?;
        E::cost(self)
    }

    /// A shortest path, or `None` if there is none. Within one version of the crate, ties break
    /// the same way in every process.
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and of [`bidirectional`](Self::bidirectional).
    pub fn path(self) -> Result<Option<Path<M::State, M::Weight>>>
    where
        G: Goal<M::State>,
        E: Strategy<M, G>,
    {
        self.base.check(self.goal.only_state())?;
        E::path(self)
    }
}

impl<M: Searchable, G, E, K: Cancel<CostOf<M>>> Query<'_, M, G, E, K> {
    /// The least cost and the number of paths that have it, or `None` if there is no path.
    ///
    /// It takes one search, and time and memory linear in the moves that tie for cheapest.
    /// Parallel moves are different paths, and free moves are counted exactly. With a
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
        self.base.check(self.goal.only_state())?;
        ask!(self => job, Memory { engines, .. });
        engines.count_paths(job, &mut self.goal, self.strategy)
    }

    /// Every shortest path, held as a graph of linear size, or `None` if there is none. A
    /// [`heuristic`](Self::heuristic) serves as it does for [`count_paths`](Self::count_paths).
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and [`ZeroCostCycle`](crate::Error::ZeroCostCycle).
    /// Counting the routes through cycles of free moves is #P-hard, so that work is limited to
    /// 2<sup>23</sup> steps, plus 8 for each best move. That resolves a two-way chain of any
    /// length, end to end, or ten states that are all joined to each other. Cycles that no
    /// shortest path touches cost nothing.
    pub fn shortest_paths(mut self) -> Result<Option<ShortestPaths<M::State, M::Weight>>>
    where
        G: Goal<M::State>,
        M::Weight: ExactWeight,
        E: Exhaustive<M>,
    {
        self.base.check(self.goal.only_state())?;
        let cost = {
            ask!(self => job, Memory { engines, .. });
            self.strategy
                .all_paths(engines, job, test_of(&mut self.goal))?
        };
        let Search {
            labels,
            memory: Memory { engines, .. },
            ..
        } = self.base.search;
        let (dag, states) = (&engines.unfolder.get()?.dag, labels.states());
        cost.map(|cost| ShortestPaths::new(cost, dag, states, &engines.best_moves))
            .transpose()
    }
}
