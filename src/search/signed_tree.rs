//! The shortest paths to every reachable state, where weights may be negative.

use super::dispatch;
use super::goal::NoGoal;
use super::query::Query;
use super::reusable::Search;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::bellman_ford::BellmanFord;
use crate::engine::cancel::Cancel;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::moves::{CostOf, Searchable};
use crate::node::Node;
use crate::weight::{SignedWeight, Sum, Summand, Weight, WorstWeight, cost_limit};
use alloc::vec::Vec;

impl<'s, M: Searchable, K: Cancel<CostOf<M>>> Query<'s, M, NoGoal, Blind, K> {
    /// A shortest path to every state that can be reached, where weights may be negative. The move
    /// set must be finite. It takes O(VE) time at worst and most often far less, and O(V) memory.
    ///
    /// A negative cycle is no error here. The states that it leads to have no shortest path, and
    /// all others keep theirs.
    ///
    /// ```
    /// use pathseek::{Error, Search, graph::Graph};
    ///
    /// let graph = Graph::directed(5, [(0, 1, 4), (1, 2, -6), (0, 3, 1), (3, 4, -3), (4, 3, 1)])?;
    /// let mut search = Search::new(graph);
    /// let tree = search.start(0).bellman_ford()?;
    /// assert_eq!((tree.cost_to(&2)?, tree.path_to(&2)?), (Some(-2), Some(vec![0, 1, 2])));
    /// assert_eq!(tree.parent(&2)?, Some(&1));
    /// assert_eq!(tree.negative_cycle(), Some(&[3, 4][..]));
    /// assert!(matches!(tree.cost_to(&4), Err(Error::NegativeCycle)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Exactness
    ///
    /// Integers are summed exactly, however large the sums on the way. If any least cost does not fit,
    /// the whole call is `CostOverflow`, even if there is a negative cycle too. So it is if floats
    /// overflow on the way round a cycle.
    ///
    /// A cycle of floats counts as negative only if it is below zero by more than rounding. That is
    /// 10<sup>−14</sup> of the sum of the sizes of its states' costs, and for `f32` also
    /// [`f32::EPSILON`] of the sum of the sizes of its weights. So `0.3 - 0.1 - 0.2` is no negative
    /// cycle, and a route through `1e15` and `-1e15` can hide a cycle of `-4` between the same states.
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), but for these three:
    ///
    /// | error | when |
    /// |---|---|
    /// | [`InvalidWeight`](Error::InvalidWeight) | a weight is NaN or `-inf` |
    /// | [`CostOverflow`](Error::CostOverflow) | some state's least cost does not fit an `i64` or an `f64` |
    /// | [`InvalidArgument`](Error::InvalidArgument) | [`max_cost`](Self::max_cost) was set: an expensive route may yet get cheap |
    pub fn bellman_ford(self) -> Result<SignedTree<'s, M>>
    where
        M::Weight: SignedWeight,
    {
        self.bellman_ford_with_rounding(M::Weight::ROUNDING)
    }

    /// For weights that were widened from a type whose [`Weight::ROUNDING`] is `weight_rounding`.
    pub(crate) fn bellman_ford_with_rounding(
        mut self,
        weight_rounding: f64,
    ) -> Result<SignedTree<'s, M>>
    where
        M::Weight: SignedWeight,
    {
        const { refuse_timed_moves::<M>() };
        let limit = self.setup.max_cost.and_then(cost_limit::<M::Weight>);
        if limit.is_some() {
            let reason = "`bellman_ford` takes no `max_cost`, since an expensive route may yet get \
                          cheap: leave it out, and bound the work with `max_states`";
            return Err(Error::InvalidArgument { reason });
        }
        self.setup.begin_allowing(WorstWeight::Negative, None)?;
        {
            let Prepared {
                mut problem,
                space,
                memory,
            } = self.setup.prepare();
            dispatch::bellman_ford(&mut problem, &space, memory, weight_rounding)?;
        }
        SignedTree::of(self.setup.search)
    }
}

/// The answer of [`bellman_ford`](Query::bellman_ford), held in a [`Search`]'s memory.
#[must_use]
pub struct SignedTree<'s, M: Searchable> {
    search: &'s Search<M>,
    engine: &'s BellmanFord,
    cycle: Vec<M::State>,
}
debug_by_name!([M: Searchable] SignedTree<'_, M>);

type SignedCostOf<M> = <<M as Searchable>::Weight as SignedWeight>::SignedCost;

impl<'s, M: Searchable<Weight: SignedWeight>> SignedTree<'s, M> {
    fn of(search: &'s Search<M>) -> Result<Self> {
        let engine = &search.memory.bellman_ford;
        let explored = search.explored();
        let fits = |sum| M::Weight::signed_cost(sum).is_some() || sum.is_unbounded();
        if !(0..explored.tables.states.end()).all(|node| fits(engine.cost(node))) {
            return Err(Error::CostOverflow);
        }
        let mut cycle = Vec::new();
        cycle.try_extend(engine.cycle().map(|node| explored.state(node).clone()))?;
        Ok(Self {
            search,
            engine,
            cycle,
        })
    }

    fn cost_of(&self, node: Node) -> Result<SignedCostOf<M>> {
        M::Weight::signed_cost(self.engine.cost(node)).ok_or(Error::NegativeCycle)
    }

    /// The least cost to `state`, or `None` if it was not reached. A start's is below zero if
    /// another start has a negative path to it. O(1).
    ///
    /// # Errors
    ///
    /// [`NegativeCycle`](Error::NegativeCycle) if one leads to `state`.
    pub fn cost_to(&self, state: &M::State) -> Result<Option<SignedCostOf<M>>> {
        self.search
            .node_of(state)
            .map(|node| self.cost_of(node))
            .transpose()
    }

    /// The states of a shortest path to `state`, both ends included, or `None` if it was not
    /// reached. Of parallel moves it takes the cheapest. O(length of the path).
    ///
    /// # Errors
    ///
    /// Those of [`cost_to`](Self::cost_to), or [`OutOfMemory`](Error::OutOfMemory).
    pub fn path_to(&self, state: &M::State) -> Result<Option<Vec<M::State>>> {
        let Some(node) = self.search.node_of(state) else {
            return Ok(None);
        };
        self.cost_of(node)?;
        let explored = self.search.explored();
        let mut path = Vec::new();
        path.try_extend(
            self.engine
                .back_from(node)
                .map(|node| explored.state(node).clone()),
        )?;
        path.reverse();
        Ok(Some(path))
    }

    /// The state before `state` on its path. It is `None` where that path begins, and for a state that
    /// was not reached. O(1).
    ///
    /// # Errors
    ///
    /// Those of [`cost_to`](Self::cost_to).
    pub fn parent(&self, state: &M::State) -> Result<Option<&M::State>> {
        let Some(node) = self.search.node_of(state) else {
            return Ok(None);
        };
        self.cost_of(node)?;
        let parent = self.engine.back_from(node).nth(1);
        Ok(parent.map(|parent| self.search.explored().state(parent)))
    }

    /// A negative cycle that a start reaches, if there is one: each of its states once, in order.
    /// The last has a move to the first. There may be others. O(1).
    #[must_use]
    pub fn negative_cycle(&self) -> Option<&[M::State]> {
        (!self.cycle.is_empty()).then_some(&self.cycle)
    }

    /// Each state that has a shortest path, and its cost, in order of discovery.
    pub fn iter(&self) -> impl Iterator<Item = (&M::State, SignedCostOf<M>)> {
        let states = self
            .search
            .explored()
            .tables
            .states
            .as_slice()
            .iter()
            .zip(0..);
        states.filter_map(|(state, node)| Some((state, self.cost_of(node).ok()?)))
    }
}
