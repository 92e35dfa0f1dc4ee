//! The ways of finding one shortest path.

use super::query::ask;
use super::source::EitherWay;
use super::{Cancel, Goal, GoalState, Memory, PathOf, Query};
use crate::debug::debug_by_name;
use crate::engine::record::Nothing;
use crate::engine::two_way::{Meeting, Reversing, check_last_moves};
use crate::error::Result;
use crate::moves::{CostOf, Reversible, Searchable};
use crate::weight::{CostArithmetic, Estimate};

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
        let found = {
            ask!(query => job, Memory { engines, .. });
            engines.nearest_goal::<PAID>(job, test_of(&mut goal))?
        };
        Ok(found.map(|found| found.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let mut goal = query.goal;
        let found = {
            ask!(query => job, Memory { engines, parents, .. });
            engines.nearest_goal::<PAID>(job.recording(parents), test_of(&mut goal))?
        };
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
        let found = {
            ask!(query => job, Memory { engines, .. });
            engines.nearest_goal_guided(job, test_of(&mut goal), in_costs(&mut heuristic))?
        };
        Ok(found.map(|found| found.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let (mut goal, Guided(mut heuristic)) = (query.goal, query.strategy);
        let found = {
            ask!(query => job, Memory { engines, parents, .. });
            let job = job.recording(parents);
            engines.nearest_goal_guided(job, test_of(&mut goal), in_costs(&mut heuristic))?
        };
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
        route.solve(
            job,
            in_costs(&mut query.strategy.0),
            test_of(&mut query.goal),
        )
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        ask!(query => job, Memory { engines, .. });
        let route = engines.route.get()?;
        let cost = route.solve(
            job,
            in_costs(&mut query.strategy.0),
            test_of(&mut query.goal),
        )?;
        Ok(cost.map(|cost| route.path(cost)))
    }
}

impl<M: Reversible> Solve<M, GoalState<M::State>> for TwoWay {
    fn cost<const PAID: bool>(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<CostOf<M>>> {
        if cfg!(debug_assertions) {
            return Ok(meet_with_parents(&mut query)?.map(|meeting| meeting.cost));
        }
        ask!(query, EitherWay::split => job, Memory { engines, backward_labels, .. });
        let backward = (backward_labels, &mut Nothing);
        let meeting = engines.meet::<PAID, _, _>(job, backward, &query.goal.0)?;
        Ok(meeting.map(|meeting| meeting.cost))
    }

    fn path<const PAID: bool>(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>, PAID>,
    ) -> Result<Option<PathOf<M>>> {
        let Some(meeting) = meet_with_parents(&mut query)? else {
            return Ok(None);
        };
        let max_cost = query.base.max_cost;
        ask!(query => job, Memory { parents, backward_labels, backward_parents, .. });
        let path = meeting.path(
            job.recording(parents),
            (&*backward_labels, &*backward_parents),
        )?;
        // Summed from the start, a pair with a float may round to the other side of its limit.
        let is_within = CostOf::<M>::IS_FLOAT || max_cost.is_none_or(|limit| path.cost() <= limit);
        Ok(is_within.then_some(path))
    }
}

/// Searches from both ends. A debug build then checks that the two directions agree.
fn meet_with_parents<M: Reversible, const PAID: bool>(
    query: &mut Query<'_, M, GoalState<M::State>, TwoWay, impl Cancel<CostOf<M>>, PAID>,
) -> Result<Option<Meeting<CostOf<M>>>> {
    let meeting = {
        ask!(query, EitherWay::split => job, memory);
        let backward = (&mut memory.backward_labels, &mut memory.backward_parents);
        let job = job.recording(&mut memory.parents);
        memory
            .engines
            .meet::<PAID, _, _>(job, backward, &query.goal.0)?
    };
    if cfg!(debug_assertions) {
        ask!(query, EitherWay::split => job, memory);
        let mut moves = job.moves;
        check_last_moves(
            &mut moves,
            (&memory.backward_labels, &memory.backward_parents),
            false,
        )?;
        moves.turn_round();
        check_last_moves(&mut moves, (job.labels, &memory.parents), true)?;
    }
    Ok(meeting)
}
