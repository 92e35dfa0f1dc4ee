//! Paths one at a time, cheapest first.

use super::query::ask;
use super::strategy::test_of;
use super::{Blind, Cancel, Goal, Memory, PathOf, Query, Uncancelled};
use crate::debug::debug_by_name;
use crate::engine::yen::Ranking;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use core::iter::FusedIterator;

impl<'s, M: Searchable, G, K> Query<'s, M, G, Blind, K> {
    /// Every loopless path, cheapest first, each once. Parallel moves make different paths.
    /// With floats, paths whose costs differ only by rounding may come in either order.
    ///
    /// It is lazy. Each path costs at most one search for each state of the path before it, and
    /// often far fewer; [`max_states`](Self::max_states) limits each of those searches. Memory
    /// grows with the paths given and the candidates found beside them.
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
    /// The iterator yields any error of [every query](Query#errors), and then ends. It yields
    /// [`InconsistentMoves`](crate::Error::InconsistentMoves) if `moves` changes between calls.
    pub fn paths_by_cost(self) -> PathsByCost<'s, M, G, K>
    where
        G: Goal<M::State>,
    {
        let ranking = Some(
            self.base
                .check(self.goal.only_state())
                .map(|()| Ranking::new()),
        );
        PathsByCost {
            query: self,
            ranking,
        }
    }
}

/// The iterator that [`Query::paths_by_cost`] returns.
#[must_use = "iterators are lazy"]
pub struct PathsByCost<'s, M: Searchable, G, K = Uncancelled> {
    query: Query<'s, M, G, Blind, K>,
    /// `None` once the iterator has ended.
    ranking: Option<Result<Ranking<M::State, M::Weight>>>,
}
debug_by_name!([M: Searchable, G, K] PathsByCost<'_, M, G, K>);

impl<M: Searchable, G: Goal<M::State>, K: Cancel<CostOf<M>>> PathsByCost<'_, M, G, K> {
    fn advance(&mut self, ranking: &mut Ranking<M::State, M::Weight>) -> Result<Option<PathOf<M>>> {
        ask!(self.query => job, Memory { engines, parents, .. });
        engines.next_path(
            job.recording(parents),
            ranking,
            test_of(&mut self.query.goal),
        )
    }
}

impl<M, G, K> Iterator for PathsByCost<'_, M, G, K>
where
    M: Searchable,
    G: Goal<M::State>,
    K: Cancel<CostOf<M>>,
{
    type Item = Result<Path<M::State, M::Weight>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut ranking = match self.ranking.take()? {
            Ok(ranking) => ranking,
            Err(error) => return Some(Err(error)),
        };
        let path = self.advance(&mut ranking);
        if let Ok(Some(_)) = path {
            self.ranking = Some(Ok(ranking));
        }
        path.transpose()
    }
}

impl<M: Searchable, G, K> FusedIterator for PathsByCost<'_, M, G, K> where Self: Iterator {}
