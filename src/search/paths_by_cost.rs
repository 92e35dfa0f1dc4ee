//! Paths one at a time, cheapest first.

use super::dispatch;
use super::goal::Goal;
use super::query::Query;
use super::setup::Prepared;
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
    pub fn paths_by_cost(mut self) -> PathsByCost<'s, M, G, K>
    where
        G: Goal<M::State>,
    {
        let yen = self
            .setup
            .begin(self.goal.only_state())
            .and_then(|()| Yen::new());
        PathsByCost {
            query: self,
            yen: Some(yen),
        }
    }
}

/// The iterator that [`Query::paths_by_cost`] returns.
#[must_use = "iterators are lazy"]
pub struct PathsByCost<'s, M: Searchable, G, K = Uncancelled> {
    query: Query<'s, M, G, Blind, K>,
    /// `None` once the iterator has ended.
    yen: Option<Result<Yen<M::State, M::Weight>>>,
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
        let mut yen = match self.yen.take()? {
            Ok(yen) => yen,
            Err(error) => return Some(Err(error)),
        };
        let Prepared {
            mut problem,
            space,
            memory,
        } = self.query.setup.prepare();
        let is_goal = |state: &M::State| self.query.goal.is_met_by(state);
        let path =
            dispatch::next_path(&mut problem, &space, &mut memory.forward, &mut yen, is_goal);
        if let Ok(Some(_)) = path {
            self.yen = Some(Ok(yen));
        }
        path.transpose()
    }
}

impl<M: Searchable, G, K> FusedIterator for PathsByCost<'_, M, G, K> where Self: Iterator {}
