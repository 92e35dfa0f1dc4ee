//! The trade-offs between two costs, and the best path within a budget.

use super::dispatch;
use super::goal::Goal;
use super::lazy::Lazy;
use super::query::Query;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::LowerBounds;
use crate::engine::cancel::Cancel;
use crate::engine::pareto::{ParetoSearch, PartLimits};
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use crate::weight::{Cost, Weight};
use core::iter::FusedIterator;

#[expect(private_bounds, reason = "only these two strategies have the answers")]
impl<M: Searchable, G, E, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Query<'_, M, G, E, K, INITIAL_COSTS>
{
    /// The trade-offs between the two parts of a cost: one path for each cost that no other beats in
    /// both parts. They come by rising first part, and so by falling second part.
    ///
    /// A [`heuristic`](Self::heuristic) returns a pair, and each part must be a lower bound by itself.
    /// [`max_cost`](Self::max_cost) bounds each part by itself too. Floats are compared exactly, so
    /// two costs that differ only by rounding can be two trade-offs.
    ///
    /// It is lazy, and takes O(L log L) time and O(L) memory for L *labels*, which are the routes that
    /// it stores. A state has a label for each trade-off on the way there, so L can be exponential.
    /// [`max_states`](Self::max_states) counts the labels, and is 50 million by default.
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// // Each weight is minutes and a toll.
    /// let roads = [(0, 2, (30, 9)), (0, 1, (20, 0)), (1, 2, (25, 4)), (1, 2, (50, 0))];
    /// let mut search = Search::new(Graph::directed(3, roads)?);
    /// let mut costs = Vec::new();
    /// for path in search.start(0).goal(2).pareto_paths() {
    ///     costs.push(path?.cost());
    /// }
    /// assert_eq!(costs, [(30, 9), (45, 4), (70, 0)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The iterator yields any error of [every query](Query#errors), and then ends. It is
    /// [`CostOverflow`](crate::Error::CostOverflow) only if the next trade-off may not fit.
    pub fn pareto_paths<A: Cost, B: Cost>(
        self,
    ) -> impl FusedIterator<Item = Result<Path<M::State, M::Weight>>>
    where
        M::Weight: Weight<Cost = (A, B)>,
        G: Goal<M::State>,
        E: LowerBounds<M::State, (A, B)>,
    {
        self.trade_offs(None)
    }

    /// The path with the least first part, among those whose second part is at most `budget`, or
    /// `None` if there is none. Of several, it has the least second part.
    ///
    /// It is the first of the [`pareto_paths`](Self::pareto_paths) within the budget, and all that is
    /// said there holds here. A float budget has the room for rounding that `max_cost` has.
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// let roads = [(0, 2, (30, 9)), (0, 1, (20, 0)), (1, 2, (25, 4)), (1, 2, (50, 0))];
    /// let mut search = Search::new(Graph::directed(3, roads)?);
    /// let path = search.start(0).goal(2).path_within(5)?.unwrap();
    /// assert_eq!((path.cost(), path.states()), ((45, 4), &[0, 1, 2][..]));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and [`InvalidArgument`](crate::Error::InvalidArgument)
    /// if `budget` is negative or NaN.
    pub fn path_within<A: Cost, B: Cost>(
        self,
        budget: B,
    ) -> Result<Option<Path<M::State, M::Weight>>>
    where
        M::Weight: Weight<Cost = (A, B)>,
        G: Goal<M::State>,
        E: LowerBounds<M::State, (A, B)>,
    {
        self.trade_offs(Some(budget)).next().transpose()
    }

    fn trade_offs<A: Cost, B: Cost>(
        self,
        budget: Option<B>,
    ) -> impl FusedIterator<Item = Result<Path<M::State, M::Weight>>>
    where
        M::Weight: Weight<Cost = (A, B)>,
        G: Goal<M::State>,
        E: LowerBounds<M::State, (A, B)>,
    {
        const { refuse_timed_moves::<M>() };
        let Self {
            mut setup,
            mut goal,
            mut strategy,
        } = self;
        let heuristic = move |state: &M::State| strategy.lower_bound(state);
        let search = setup.begin_with_labels(goal.only_state()).and_then(|()| {
            let limits = PartLimits::new(setup.max_cost, budget, M::Weight::ROUNDING)?;
            Ok(ParetoSearch::new(heuristic, limits))
        });
        let mut search = Lazy::new(search);
        let next_path = move || {
            search.next(|search| {
                let Prepared {
                    mut problem,
                    space,
                    memory,
                } = setup.prepare();
                let is_goal = |state: &M::State| goal.is_met_by(state);
                let tables = &mut memory.forward.explored.tables;
                dispatch::next_trade_off(&mut problem, &space, tables, search, is_goal)
            })
        };
        core::iter::from_fn(next_path).fuse()
    }
}
