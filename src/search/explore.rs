//! States one at a time, cheapest first.

use super::query::ask;
use super::{Blind, Cancel, Memory, NoGoal, Query, Uncancelled};
use crate::debug::debug_by_name;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use core::iter::FusedIterator;
use core::mem::replace;

impl<'s, M: Searchable, K: Cancel<CostOf<M>>, const PAID: bool>
    Query<'s, M, NoGoal, Blind, K, PAID>
{
    /// The reachable states, cheapest first. It is lazy, so the space may be endless: a state's
    /// moves are followed only when the next state is asked for.
    ///
    /// ```
    /// use pathseek::{Search, from_fn};
    ///
    /// let mut search = Search::new(from_fn(|&x: &u64| [(x + 1, 3), (x * 2, 5)]));
    /// let mut nearest = search.start(1).explore();
    /// let fourth = nearest.nth(3).unwrap()?;
    /// assert_eq!((fourth.state, fourth.cost), (4, 8));
    /// assert_eq!(nearest.path_to(&4).unwrap().states(), [1, 2, 4]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The iterator yields any error of [`tree`](Self::tree), and then ends.
    pub fn explore(self) -> Explore<'s, M, K, PAID> {
        Explore {
            query: self,
            radius: None,
            stored: 0,
            ended: false,
        }
    }
}

/// A state, and the least cost of getting there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reached<S, C = u64> {
    /// The state.
    pub state: S,
    /// The cost of a shortest path to it.
    pub cost: C,
}

/// The iterator that [`Query::explore`] returns.
#[must_use = "iterators are lazy"]
pub struct Explore<'s, M: Searchable, K = Uncancelled, const PAID: bool = false> {
    query: Query<'s, M, NoGoal, Blind, K, PAID>,
    /// The cost of the last state given.
    radius: Option<CostOf<M>>,
    /// How many states were stored then. An error may have left later ones with no parent.
    stored: usize,
    ended: bool,
}
debug_by_name!([M: Searchable, K, const PAID: bool] Explore<'_, M, K, PAID>);

impl<M: Searchable, K: Cancel<CostOf<M>>, const PAID: bool> Explore<'_, M, K, PAID> {
    /// A shortest path to a state that has been yielded. For any other state it is a shortest
    /// path or `None`, never a tentative one. O(length of the path).
    #[must_use]
    pub fn path_to(&self, state: &M::State) -> Option<Path<M::State, M::Weight>> {
        let (search, radius) = (&*self.query.base.search, self.radius?);
        let node = search
            .node_of(state)
            .filter(|&node| (node as usize) < self.stored)?;
        (search.labels.costs.of(node) <= radius).then(|| search.path_to(node))
    }

    fn advance(&mut self) -> Result<Option<Reached<M::State, CostOf<M>>>> {
        let is_first = self.radius.is_none();
        if is_first {
            self.query.base.check(None)?;
        }
        // The engine begins with the state that was given last, and pauses at the one after.
        let mut is_news = is_first;
        let next = {
            ask!(self.query => job, Memory { engines, parents, .. });
            engines.settle::<PAID>(job.recording(parents), is_first, || {
                replace(&mut is_news, true)
            })?
        };
        let (Some(next), labels) = (next, &self.query.base.search.labels) else {
            return Ok(None);
        };
        (self.radius, self.stored) = (Some(next.cost), labels.stored());
        let state = labels.state(next.node).clone();
        Ok(Some(Reached {
            state,
            cost: next.cost,
        }))
    }
}

impl<M: Searchable, K: Cancel<CostOf<M>>, const PAID: bool> Iterator for Explore<'_, M, K, PAID> {
    type Item = Result<Reached<M::State, CostOf<M>>>;

    fn next(&mut self) -> Option<Self::Item> {
        if replace(&mut self.ended, true) {
            return None;
        }
        let item = self.advance().transpose();
        self.ended = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<M: Searchable, K: Cancel<CostOf<M>>, const PAID: bool> FusedIterator
    for Explore<'_, M, K, PAID>
{
}
