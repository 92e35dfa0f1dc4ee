//! The ways of finding one shortest path.

use super::query::{ask, until_sure};
use super::source::EitherWay;
use super::{Cancel, Goal, GoalState, Memory, PathOf, Query};
use crate::debug::debug_by_name;
use crate::engine::record::Nothing;
use crate::error::Result;
use crate::moves::{CostOf, Reversible, Searchable};
use crate::weight::Estimate;

/// A way of finding one shortest path to a goal `G`: [`Blind`], [`Guided`], [`Deepening`] or
/// [`TwoWay`]. This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Strategy<M: Searchable, G>: Solve<M, G> {}
impl<M: Searchable, G, T: Solve<M, G>> Strategy<M, G> for T {}

pub(super) trait Solve<M: Searchable, G>: Sized {
    fn cost<const PAID: bool>(
        query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>>;
    fn path<const PAID: bool>(
        query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>>;
}

/// Marks a query that searches outwards evenly, with no heuristic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Blind;

/// Marks a query that runs A* with the heuristic `H`.
pub struct Guided<H>(pub(super) H);
debug_by_name!([H] Guided<H>);

/// Marks a query that runs IDA* with the heuristic `H`.
pub struct Deepening<H>(pub(super) H);
debug_by_name!([H] Deepening<H>);

/// Marks a query that searches from both ends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TwoWay;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn test_of<S>(goal: &mut impl Goal<S>) -> impl FnMut(&S) -> bool {
    #[cfg_attr(not(debug_assertions), inline(always))]
    move |state| goal.is_met_by(state)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn in_costs<S, C, E: Estimate<C>>(
    heuristic: &mut impl FnMut(&S) -> E,
) -> impl FnMut(&S) -> C {
    #[cfg_attr(not(debug_assertions), inline(always))]
    move |state| (*heuristic)(state).into_cost()
}

impl<M: Searchable, G: Goal<M::State>> Solve<M, G> for Blind {
    fn cost<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>> {
        let mut goal = query.goal;
        let found = until_sure!(query.base, {
            ask!(query => job, Memory { engines, .. });
            engines.nearest_goal::<PAID>(job, test_of(&mut goal))?
        });
        Ok(found.map(|found| found.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let mut goal = query.goal;
        let found = until_sure!(query.base, {
            ask!(query => job, Memory { engines, parents, .. });
            engines.nearest_goal::<PAID>(job.recording(parents), test_of(&mut goal))?
        });
        Ok(found.map(|found| query.base.search.path_to(found.node)))
    }
}

impl<M: Searchable, G: Goal<M::State>, H, E> Solve<M, G> for Guided<H>
where
    H: FnMut(&M::State) -> E,
    E: Estimate<CostOf<M>>,
{
    fn cost<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>> {
        let (mut goal, Guided(mut heuristic)) = (query.goal, query.strategy);
        let found = until_sure!(query.base, {
            ask!(query => job, Memory { engines, .. });
            engines.nearest_goal_guided(job, test_of(&mut goal), in_costs(&mut heuristic))?
        });
        Ok(found.map(|found| found.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let (mut goal, Guided(mut heuristic)) = (query.goal, query.strategy);
        let found = until_sure!(query.base, {
            ask!(query => job, Memory { engines, parents, .. });
            let job = job.recording(parents);
            engines.nearest_goal_guided(job, test_of(&mut goal), in_costs(&mut heuristic))?
        });
        Ok(found.map(|found| query.base.search.path_to(found.node)))
    }
}

impl<M: Searchable, G: Goal<M::State>, H, E> Solve<M, G> for Deepening<H>
where
    H: FnMut(&M::State) -> E,
    E: Estimate<CostOf<M>>,
{
    fn cost<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>> {
        ask!(query => job, Memory { engines, .. });
        let route = engines.route.get()?;
        route.solve(job, in_costs(&mut query.strategy.0), test_of(&mut query.goal))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        ask!(query => job, Memory { engines, .. });
        let route = engines.route.get()?;
        let cost = route.solve(job, in_costs(&mut query.strategy.0), test_of(&mut query.goal))?;
        Ok(cost.map(|cost| route.path(cost)))
    }
}

impl<M: Reversible> Solve<M, GoalState<M::State>> for TwoWay {
    fn cost<const PAID: bool>(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>> {
        let meeting = until_sure!(query.base, {
            ask!(query, EitherWay::split => job, Memory { engines, backward_labels, .. });
            engines.meet::<PAID, _, _>(job, (backward_labels, &mut Nothing), &query.goal.0)?
        });
        Ok(meeting.map(|meeting| meeting.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let meeting = until_sure!(query.base, {
            ask!(query, EitherWay::split => job, memory);
            let backward = (&mut memory.backward_labels, &mut memory.backward_parents);
            memory.engines.meet::<PAID, _, _>(
                job.recording(&mut memory.parents),
                backward,
                &query.goal.0,
            )?
        });
        ask!(query => job, Memory { parents, backward_labels, backward_parents, .. });
        let backward = (&*backward_labels, &*backward_parents);
        meeting.map(|meeting| meeting.path(job.recording(parents), backward)).transpose()
    }
}
