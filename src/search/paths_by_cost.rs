//! Paths one at a time, cheapest first.

use super::dispatch;
use super::goal::Goal;
use super::lazy::Lazy;
use super::query::Query;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::{Cancel, Uncancelled};
use crate::engine::yen::Yen;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use core::iter::FusedIterator;

impl<'s, M: Searchable, G, K> Query<'s, M, G, Blind, K> {
    /// Every loopless path, cheapest first, each once. Parallel moves make different paths.
    /// With floats, paths whose costs differ only by rounding may come in either order.
    ///
    /// It is lazy, so the space may be endless. It makes one search, as far as the cost of the last path
    /// asked for, and keeps every move that it sees. Each further path then takes time in proportion to
    /// its length in most cases, and at worst a pass over those moves for each of its states.
    ///
    /// From the second path on, that search may run ahead, to at most twice as many expansions. A limit
    /// or a bad move that it meets there is an error only once every cheaper path has been given.
    ///
    /// [`max_states`](Self::max_states) limits that one search. Memory also grows with its moves, and with
    /// the paths that have been given.
    ///
    /// A move that is kept takes 8 bytes and its weight. On an endless space the iterator cannot prove
    /// that no path is left, so it ends in [`StateLimit`](crate::Error::StateLimit).
    ///
    /// ```
    /// use pathseek::{Search, from_fn};
    ///
    /// let mut search = Search::new(from_fn(|&x: &u64| [(x + 1, 3), (x * 2, 5)]));
    /// let paths = search.start(1).goal(4).paths_by_cost().take(3);
    /// let costs: Result<Vec<_>, _> = paths.map(|path| path.map(|path| path.cost())).collect();
    /// assert_eq!(costs?, [8, 9, 10]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The iterator yields any error of [every query](Query#errors), and then ends.
    pub fn paths_by_cost(mut self) -> PathsByCost<'s, M, G, K>
    where
        G: Goal<M::State>,
    {
        const { refuse_timed_moves::<M>() };
        let begun = self.setup.begin(self.goal.only_state());
        PathsByCost {
            query: self,
            yen: Lazy::new(begun.map(|()| Yen::new())),
        }
    }
}

/// The iterator that [`Query::paths_by_cost`] returns.
#[must_use = "iterators are lazy"]
pub struct PathsByCost<'s, M: Searchable, G, K = Uncancelled> {
    query: Query<'s, M, G, Blind, K>,
    yen: Lazy<Yen<M::Weight>>,
}
debug_by_name!([M: Searchable, G, K] PathsByCost<'_, M, G, K>);

impl<M, G, K> Iterator for PathsByCost<'_, M, G, K>
where
    M: Searchable,
    G: Goal<M::State>,
    K: Cancel<CostOf<M>>,
{
    type Item = Result<Path<M::State, M::Weight>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.yen.next(|yen| {
            let Prepared {
                mut problem,
                space,
                memory,
            } = self.query.setup.prepare();
            let is_goal = |state: &M::State| self.query.goal.is_met_by(state);
            dispatch::next_path(&mut problem, &space, &mut memory.forward, yen, is_goal)
        })
    }
}

impl<M: Searchable, G, K> FusedIterator for PathsByCost<'_, M, G, K> where Self: Iterator {}
