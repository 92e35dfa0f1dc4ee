//! The ways of finding one shortest path, and the engine that each calls.

use super::{Blind, Cancel, Goal, GoalState, Guided, Memory, Query};
use crate::debug::debug_by_name;
use crate::engine::bidirectional::{join, meet};
use crate::engine::guide::Guide;
use crate::engine::limits::Meter;
use crate::engine::record::{Nothing, Record};
use crate::engine::to_goal::nearest_goal;
use crate::engine::{CostOf, PathOf, Problem, SweepOf};
use crate::error::Result;
use crate::frontier::Ticket;
use crate::moves::{Moves, Reversible};
use crate::space::Space;

/// A way of finding one shortest path to a goal `G`: [`Blind`], [`Guided`], [`Deepening`] or
/// [`TwoWay`]. This trait is sealed.
pub trait Strategy<M: Moves, G>: Solve<M, G> {}
impl<M: Moves, G, T: Solve<M, G>> Strategy<M, G> for T {}

pub trait Solve<M: Moves, G>: Sized {
    #[doc(hidden)]
    fn cost(query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>>) -> Result<Option<CostOf<M>>>;

    #[doc(hidden)]
    fn path(query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>>) -> Result<Option<PathOf<M>>>;
}

/// Marks a query that runs IDA* with the heuristic `H`.
pub struct Deepening<H>(pub(super) Guided<H>);
debug_by_name!([H] Deepening<H>);

/// Marks a query that searches from both ends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TwoWay;

/// The strategies that are one sweep towards the goal.
pub trait OneWay {}
impl OneWay for Blind {}
impl<H> OneWay for Guided<H> {}

fn sweep_to_goal<M: Moves>(
    problem: &Problem<'_, M, impl Space<M::State>>,
    sweep: &mut SweepOf<M>,
    record: &mut impl Record<M::Weight>,
    mut goal: impl Goal<M::State>,
    mut guide: impl Guide<M::State, CostOf<M>>,
    mut meter: Meter<impl Cancel<CostOf<M>>>,
) -> Result<Option<Ticket<CostOf<M>>>> {
    sweep.start(problem, record, &mut guide)?;
    let is_goal = move |state: &M::State| goal.is_met_by(state);
    let tick = move |stored, cost| meter.tick(stored, cost);
    nearest_goal(sweep, problem, record, &mut guide, is_goal, tick)
}

impl<M: Moves, G: Goal<M::State>, E: OneWay + Guide<M::State, CostOf<M>>> Solve<M, G> for E {
    fn cost(mut query: Query<'_, M, G, E, impl Cancel<CostOf<M>>>) -> Result<Option<CostOf<M>>> {
        let (problem, Memory { sweep, .. }) = query.base.split();
        let found =
            sweep_to_goal(&problem, sweep, &mut Nothing, query.goal, query.strategy, query.meter)?;
        Ok(found.map(|goal| goal.cost))
    }

    fn path(mut query: Query<'_, M, G, E, impl Cancel<CostOf<M>>>) -> Result<Option<PathOf<M>>> {
        let (problem, Memory { sweep, parents, .. }) = query.base.split();
        let found =
            sweep_to_goal(&problem, sweep, parents, query.goal, query.strategy, query.meter)?;
        Ok(found.map(|goal| parents.path_to(goal.node, sweep.store.states())))
    }
}

fn deepen<M: Moves, H>(
    query: &mut Query<'_, M, impl Goal<M::State>, Deepening<H>, impl Cancel<CostOf<M>>>,
) -> Result<Option<CostOf<M>>>
where
    Guided<H>: Guide<M::State, CostOf<M>>,
{
    let (problem, Memory { deepening, .. }) = query.base.split();
    let is_goal = |state: &M::State| query.goal.is_met_by(state);
    deepening.solve(&problem, &mut query.strategy.0, is_goal, &mut query.meter)
}

impl<M: Moves, G: Goal<M::State>, H> Solve<M, G> for Deepening<H>
where
    Guided<H>: Guide<M::State, CostOf<M>>,
{
    fn cost(mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>>) -> Result<Option<CostOf<M>>> {
        deepen(&mut query)
    }

    fn path(mut query: Query<'_, M, G, Self, impl Cancel<CostOf<M>>>) -> Result<Option<PathOf<M>>> {
        let cost = deepen(&mut query)?;
        Ok(cost.map(|cost| query.base.search().memory.deepening.path(cost)))
    }
}

impl<M: Reversible> Solve<M, GoalState<M::State>> for TwoWay {
    fn cost(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>>,
    ) -> Result<Option<CostOf<M>>> {
        let (problem, memory) = query.base.split();
        let sweeps = [&mut memory.sweep, &mut memory.backward_sweep];
        let records = [&mut Nothing, &mut Nothing];
        let meeting = meet(sweeps, records, &problem, &query.goal.0, &mut query.meter)?;
        Ok(meeting.map(|meeting| meeting.cost))
    }

    fn path(
        mut query: Query<'_, M, GoalState<M::State>, Self, impl Cancel<CostOf<M>>>,
    ) -> Result<Option<PathOf<M>>> {
        let (problem, memory) = query.base.split();
        let Memory { sweep, parents, backward_sweep, backward_parents, .. } = memory;
        let (sweeps, records) = ([&mut *sweep, backward_sweep], [&mut *parents, backward_parents]);
        let meeting = meet(sweeps, records, &problem, &query.goal.0, &mut query.meter)?;
        let (sweeps, records) = ([&*sweep, backward_sweep], [&*parents, backward_parents]);
        meeting.map(|meeting| join(problem.moves, sweeps, records, meeting)).transpose()
    }
}
