//! States one at a time, cheapest first.

use super::dispatch;
use super::goal::NoGoal;
use super::query::Query;
use super::setup::{Prepared, Setup};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::{Cancel, Uncancelled};
use crate::engine::interface::Stop;
use crate::engine::run::Leg;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use core::iter::FusedIterator;

impl<'s, M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Query<'s, M, NoGoal, Blind, K, INITIAL_COSTS>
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
    pub fn explore(self) -> Explore<'s, M, K, INITIAL_COSTS> {
        Explore {
            setup: self.setup,
            radius: None,
            stored: 0,
            has_ended: false,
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
pub struct Explore<'s, M: Searchable, K = Uncancelled, const INITIAL_COSTS: bool = false> {
    setup: Setup<'s, M, K>,
    /// The cost of the last state given.
    radius: Option<CostOf<M>>,
    /// How many states were stored then. An error may have left later ones with no parent.
    stored: usize,
    has_ended: bool,
}
debug_by_name!([M: Searchable, K, const INITIAL_COSTS: bool] Explore<'_, M, K, INITIAL_COSTS>);

impl<M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Explore<'_, M, K, INITIAL_COSTS>
{
    /// A shortest path to a state that has been yielded. For any other state it is a shortest
    /// path or `None`, never a tentative one. O(length of the path).
    #[must_use]
    pub fn path_to(&self, state: &M::State) -> Option<Path<M::State, M::Weight>> {
        let radius = self.radius?;
        let node = self.setup.search.node_of(state)?;
        let explored = self.setup.search.explored();
        let is_settled = (node as usize) < self.stored && explored.costs.of(node) <= radius;
        is_settled.then(|| explored.path_to(node))
    }

    fn advance(&mut self) -> Result<Option<Reached<M::State, CostOf<M>>>> {
        let is_first = self.radius.is_none();
        if is_first {
            self.setup.begin(None)?;
        }
        // A later leg begins with the state that was given last, and pauses at the one after.
        let mut is_past_last_given = is_first;
        let should_pause = || {
            let is_next_to_give = is_past_last_given;
            is_past_last_given = true;
            is_next_to_give
        };
        let leg = Leg {
            is_first,
            is_goal: |_: &M::State| false,
            should_pause,
        };

        let Prepared {
            mut problem,
            space,
            memory,
        } = self.setup.prepare();
        let stop =
            dispatch::settle::<INITIAL_COSTS, _>(&mut problem, &space, &mut memory.forward, leg)?;
        let Stop::Paused(next) = stop else {
            return Ok(None);
        };
        let states = &memory.forward.explored.tables.states;
        self.radius = Some(next.cost);
        self.stored = states.distinct();
        Ok(Some(Reached {
            state: states.get(next.node).clone(),
            cost: next.cost,
        }))
    }
}

impl<M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool> Iterator
    for Explore<'_, M, K, INITIAL_COSTS>
{
    type Item = Result<Reached<M::State, CostOf<M>>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        // It stays set if a callback panics.
        self.has_ended = true;
        let item = self.advance().transpose();
        self.has_ended = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool> FusedIterator
    for Explore<'_, M, K, INITIAL_COSTS>
{
}
