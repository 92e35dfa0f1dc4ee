//! States one at a time, cheapest first.

use super::{Blind, Cancel, Memory, NoGoal, Query, Uncancelled};
use crate::debug::debug_by_name;
use crate::engine::CostOf;
use crate::engine::guide::Survey;
use crate::error::Result;
use crate::frontier::Ticket;
use crate::moves::Moves;
use crate::path::Path;
use crate::weight::Weight;
use core::iter::FusedIterator;

impl<'s, M: Moves, K: Cancel<<M::Weight as Weight>::Cost>> Query<'s, M, NoGoal, Blind, K> {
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
    pub fn explore(self) -> Explore<'s, M, K> {
        Explore { query: self, last: None, ended: false }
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
pub struct Explore<'s, M: Moves, K = Uncancelled> {
    query: Query<'s, M, NoGoal, Blind, K>,
    /// The last state given.
    last: Option<Ticket<CostOf<M>>>,
    ended: bool,
}
debug_by_name!([M: Moves, K] Explore<'_, M, K>);

impl<M: Moves, K: Cancel<<M::Weight as Weight>::Cost>> Explore<'_, M, K> {
    /// A shortest path to a state that has been yielded. For any other state it is a shortest
    /// path or `None`, never a tentative one. O(length of the path).
    #[must_use]
    pub fn path_to(&self, state: &M::State) -> Option<Path<M::State, M::Weight>> {
        let (search, radius) = (self.query.base.search(), self.last?.cost);
        let node = search.node_of(state)?;
        let is_final =
            search.memory.parents.covers(node) && search.memory.sweep.cost_of(node) <= radius;
        is_final.then(|| search.path_to(node))
    }

    fn advance(&mut self) -> Result<Option<Reached<M::State, CostOf<M>>>> {
        if self.last.is_none() {
            self.query.base.check(None)?;
        }
        let (problem, Memory { sweep, parents, .. }) = self.query.base.split();
        if let Some(last) = self.last {
            self.query.meter.tick(sweep.store.len(), last.cost)?;
            sweep.expand(&problem, last, parents, &mut Survey, |_, _| {})?;
        } else {
            sweep.start(&problem, parents, &mut Survey)?;
            sweep.keep_costs();
        }
        let Some(settled) = sweep.settle::<Survey>()? else {
            return sweep.check_complete(&problem).map(|()| None);
        };
        self.last = Some(settled);
        let state = sweep.store.state(settled.node).clone();
        Ok(Some(Reached { state, cost: settled.cost }))
    }
}

impl<M: Moves, K: Cancel<<M::Weight as Weight>::Cost>> Iterator for Explore<'_, M, K> {
    type Item = Result<Reached<M::State, <M::Weight as Weight>::Cost>>;

    fn next(&mut self) -> Option<Self::Item> {
        if core::mem::replace(&mut self.ended, true) {
            return None;
        }
        let item = self.advance().transpose();
        self.ended = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<M: Moves, K: Cancel<<M::Weight as Weight>::Cost>> FusedIterator for Explore<'_, M, K> {}
