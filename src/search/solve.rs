//! Running each strategy to its goal.

use super::dispatch;
use super::goal::{Goal, GoalState};
use super::setup::{Prepared, Setup, refuse_timed_moves};
use super::strategy::{Blind, Deepening, Guided, TwoWay, Weighted};
use crate::engine::astar::Aim;
use crate::engine::bidirectional::Meeting;
use crate::engine::cancel::Cancel;
use crate::engine::reversal_check::check_last_moves;
use crate::error::Result;
use crate::moves::{CostOf, Reversible, Searchable, Travel};
use crate::node::{Entry, Node};
use crate::weight::{Estimate, Scalable, checked_estimate, is_float};

/// A way of finding one path to a goal `G`: [`Blind`], [`Guided`], [`Weighted`], [`Deepening`] or
/// [`TwoWay`]. This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Strategy<M: Searchable, G>: Solve<M, G> {}
impl<M: Searchable, G, T: Solve<M, G>> Strategy<M, G> for T {}

/// The cost of a shortest path, and its last node in the search's `explored` if it was left there.
pub(super) struct Solution<C> {
    pub(super) cost: C,
    pub(super) end: Option<Node>,
}

impl<C> From<Entry<C>> for Solution<C> {
    #[inline]
    fn from(goal: Entry<C>) -> Self {
        Self {
            cost: goal.cost,
            end: Some(goal.node),
        }
    }
}

pub(super) trait Solve<M: Searchable, G> {
    /// Runs to the nearest goal. Only `WITH_PATH` does it keep the path there.
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        goal: G,
    ) -> Result<Option<Solution<CostOf<M>>>>;
}

impl<M: Searchable, G: Goal<M::State>> Solve<M, G> for Blind {
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        mut goal: G,
    ) -> Result<Option<Solution<CostOf<M>>>> {
        let Prepared {
            mut problem,
            space,
            memory,
        } = setup.prepare();
        let is_goal = move |state: &M::State| goal.is_met_by(state);
        let goal = dispatch::nearest_goal::<WITH_PATH, INITIAL_COSTS, _, _>(
            &mut problem,
            &space,
            &mut memory.forward,
            is_goal,
        )?;
        Ok(goal.map(Solution::from))
    }
}

impl<M: Searchable, G: Goal<M::State>, H, T> Solve<M, G> for Guided<H>
where
    H: FnMut(&M::State) -> T,
    T: Estimate<CostOf<M>>,
{
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        mut goal: G,
    ) -> Result<Option<Solution<CostOf<M>>>> {
        let Prepared {
            mut problem,
            space,
            memory,
        } = setup.prepare();
        let is_goal = move |state: &M::State| goal.is_met_by(state);
        let goal = dispatch::nearest_goal_guided::<WITH_PATH, INITIAL_COSTS, _, _>(
            &mut problem,
            &space,
            memory,
            is_goal,
            self.into_heuristic(),
            Aim::Goal,
        )?;
        Ok(goal.map(Solution::from))
    }
}

impl<M: Searchable, G: Goal<M::State>, H, T> Solve<M, G> for Weighted<H>
where
    H: FnMut(&M::State) -> T,
    T: Estimate<CostOf<M>>,
    CostOf<M>: Scalable,
{
    /// A state on the path may have got cheaper since the goal was reached. So even a cost needs the
    /// path, to be the cost that `path` would give.
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        mut goal: G,
    ) -> Result<Option<Solution<CostOf<M>>>> {
        let Prepared {
            mut problem,
            space,
            memory,
        } = setup.prepare();
        let is_goal = move |state: &M::State| goal.is_met_by(state);
        let heuristic = self.into_heuristic(problem.max_cost);
        let goal = dispatch::nearest_goal_guided::<true, INITIAL_COSTS, _, _>(
            &mut problem,
            &space,
            memory,
            is_goal,
            heuristic,
            Aim::AnyState,
        )?;
        Ok(goal.map(|goal| Solution {
            cost: memory.forward.explored.path_to(goal.node).cost(),
            end: Some(goal.node),
        }))
    }
}

impl<M: Searchable, G: Goal<M::State>, H, T> Solve<M, G> for Deepening<H>
where
    H: FnMut(&M::State) -> T,
    T: Estimate<CostOf<M>>,
{
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        mut goal: G,
    ) -> Result<Option<Solution<CostOf<M>>>> {
        const { refuse_timed_moves::<M>() };
        let Prepared {
            mut problem,
            memory,
            ..
        } = setup.prepare();
        let Self(mut estimate) = self;
        let heuristic = |state: &M::State| checked_estimate(estimate(state));
        let is_goal = |state: &M::State| goal.is_met_by(state);
        let Some(cost) = memory.ida.solve(&mut problem, heuristic, is_goal)? else {
            return Ok(None);
        };
        if !WITH_PATH {
            return Ok(Some(Solution { cost, end: None }));
        }
        let goal = memory.ida.move_path_into(&mut memory.forward.explored)?;
        Ok(goal.map(Solution::from))
    }
}

impl<M: Reversible> Solve<M, GoalState<M::State>> for TwoWay {
    fn solve<const WITH_PATH: bool, const INITIAL_COSTS: bool>(
        self,
        setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
        GoalState(goal): GoalState<M::State>,
    ) -> Result<Option<Solution<CostOf<M>>>> {
        let meeting = if cfg!(debug_assertions) {
            meet_and_check::<INITIAL_COSTS, M>(setup, &goal)?
        } else {
            let Prepared {
                mut problem,
                space,
                memory,
            } = setup.prepare_either_way();
            dispatch::bidirectional::<WITH_PATH, INITIAL_COSTS, M>(
                &mut problem,
                &space,
                memory,
                &goal,
            )?
        };
        let Some(meeting) = meeting else {
            return Ok(None);
        };
        if !WITH_PATH {
            return Ok(Some(Solution {
                end: None,
                cost: meeting.cost,
            }));
        }
        let Prepared {
            mut problem,
            memory,
            ..
        } = setup.prepare();
        let end = meeting.join(
            &mut problem,
            &mut memory.forward.explored,
            &memory.backward.explored,
        )?;
        // Summed from the start, a pair with a float may round to the other side of its limit.
        let is_over_limit =
            !is_float::<CostOf<M>>() && problem.max_cost.is_some_and(|limit| end.cost > limit);
        Ok((!is_over_limit).then_some(end.into()))
    }
}

/// Searches from both ends, and then checks that the two directions agree.
fn meet_and_check<const INITIAL_COSTS: bool, M: Reversible>(
    setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
    goal: &M::State,
) -> Result<Option<Meeting<CostOf<M>>>> {
    let Prepared {
        mut problem,
        space,
        memory,
    } = setup.prepare_either_way();
    let meeting =
        dispatch::bidirectional::<true, INITIAL_COSTS, M>(&mut problem, &space, memory, goal)?;
    check_last_moves(
        &mut problem.moves,
        &memory.backward.explored,
        Travel::Backwards,
    )?;
    check_last_moves(
        &mut problem.moves,
        &memory.forward.explored,
        Travel::Forwards,
    )?;
    Ok(meeting)
}
