//! The k cheapest walks to each state.

use super::dispatch;
use super::explore::Reached;
use super::goal::NoGoal;
use super::lazy::Lazy;
use super::query::Query;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::Blind;
use crate::engine::cancel::Cancel;
use crate::engine::walks::Walks;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use core::iter::FusedIterator;

impl<M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Query<'_, M, NoGoal, Blind, K, INITIAL_COSTS>
{
    /// As [`explore`](Self::explore), but each state comes up to `k` times: once for each of its `k`
    /// cheapest walks, at that walk's cost.
    ///
    /// A walk may repeat states, and the empty walk is a start's first. Walks of equal cost each
    /// count. For paths that repeat no state, use [`paths_by_cost`](Self::paths_by_cost).
    ///
    /// It is lazy, and takes O(k) times the work of `explore`. [`max_states`](Self::max_states) counts
    /// the walks that have been given and those that wait, and is 50 million by default.
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// let mut search = Search::new(Graph::directed(2, [(0, 1, 5), (1, 0, 2), (0, 1, 6)])?);
    /// let mut costs_to_1 = Vec::new();
    /// for walk in search.start(0).explore_walks(3) {
    ///     let walk = walk?;
    ///     if walk.state == 1 {
    ///         costs_to_1.push(walk.cost);
    ///     }
    /// }
    /// assert_eq!(costs_to_1, [5, 6, 12]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The iterator yields any error of [every query](Query#errors), and then ends. It is
    /// [`CostOverflow`](crate::Error::CostOverflow) only if the next walk may not fit.
    pub fn explore_walks(
        self,
        k: usize,
    ) -> impl FusedIterator<Item = Result<Reached<M::State, CostOf<M>>>> {
        const { refuse_timed_moves::<M>() };
        let mut setup = self.setup;
        let mut walks = Lazy::new(setup.begin_with_labels(None).map(|()| Walks::new(k)));
        let next_walk = move || {
            walks.next(|walks| {
                let Prepared {
                    mut problem,
                    space,
                    memory,
                } = setup.prepare();
                let explored = &mut memory.forward.explored;
                let walk = dispatch::next_walk(&mut problem, &space, explored, walks)?;
                Ok(walk.map(|walk| Reached {
                    state: explored.state(walk.node).clone(),
                    cost: walk.cost,
                }))
            })
        };
        core::iter::from_fn(next_walk).fuse()
    }
}
