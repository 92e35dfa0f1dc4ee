//! The way to a goal, or as near to it as can be.

use super::dispatch;
use super::goal::Goal;
use super::query::Query;
use super::setup::{Prepared, Setup, refuse_timed_moves};
use super::strategy::Guided;
use crate::engine::cancel::Cancel;
use crate::engine::closest::Closest;
use crate::engine::interface::Stop;
use crate::engine::run::Leg;
use crate::error::{Error, Result};
use crate::moves::{CostOf, Searchable};
use crate::node::Entry;
use crate::path::Path;
use crate::space::SpaceFacts;
use crate::weight::{Estimate, checked_estimate};

impl<M: Searchable, G, H, K, const INITIAL_COSTS: bool>
    Query<'_, M, G, Guided<H>, K, INITIAL_COSTS>
{
    /// A shortest path to the goal or, if there is none, to the reachable state of least estimate.
    /// Of several such states it takes the cheapest. It is `None` only if no start is within
    /// [`max_cost`](Self::max_cost).
    ///
    /// The goal need not exist: it may be a wall, or off the map. [`max_cost`](Self::max_cost)
    /// bounds the cost of the path, and not the estimate of what is left. If no goal is found,
    /// every reachable state is expanded, those estimated at `+inf` too.
    ///
    /// On a [`CostGrid`](crate::grid::CostGrid) with a cell of cost 0, the map's heuristic is 0
    /// everywhere. The closest cell is then the one at the least distance from the goal.
    ///
    /// ```
    /// use pathseek::{Search, grid::Grid};
    ///
    /// let grid = Grid::from_text("...##", |c| c != '#')?;
    /// let (moves, wall) = (grid.four_way(), (4, 0));
    /// let mut search = Search::new(moves);
    /// let path = search.start((0, 0)).goal(wall).heuristic(moves.heuristic(wall)).closest_path()?;
    /// assert_eq!(path.unwrap().states(), [(0, 0), (1, 0), (2, 0)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and [`InvalidArgument`](Error::InvalidArgument) if it
    /// needs the distance to the goal, and has only a [`goal_where`](Self::goal_where).
    pub fn closest_path<T>(mut self) -> Result<Option<Path<M::State, M::Weight>>>
    where
        G: Goal<M::State>,
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
        K: Cancel<CostOf<M>>,
    {
        self.setup.begin(None)?;
        let goal_state = self.goal.only_state().cloned();
        let Guided(estimate) = &mut self.strategy;
        let leg = Leg {
            is_first: true,
            is_goal: |state: &M::State| self.goal.is_met_by(state),
            should_pause: || false,
        };
        let mut closest = Closest::new();
        let stop = approach(
            &mut self.setup,
            &mut closest,
            goal_state.as_ref(),
            estimate,
            leg,
        )?;

        let search = &*self.setup.search;
        if let Stop::Goal(goal) = stop {
            return Ok(Some(search.explored().path_to(goal.node)));
        }
        let needs_distance = closest.has_only_zero_estimates()
            && search.moves.declared_space().distance().is_some()
            && search.explored().tables.states.distinct() > 1;
        if needs_distance && goal_state.is_none() {
            let reason = "a cell of cost 0 makes the map's heuristic 0 everywhere, so it cannot say \
                          which cell is closest: give `goal` in place of `goal_where`";
            return Err(Error::InvalidArgument { reason });
        }
        Ok(closest
            .entry()
            .map(|end| search.explored().path_to(end.node)))
    }
}

/// Runs one leg of an A* whose every estimate `closest` sees.
pub(super) fn approach<M: Searchable, T: Estimate<CostOf<M>>>(
    setup: &mut Setup<M, impl Cancel<CostOf<M>>>,
    closest: &mut Closest<CostOf<M>>,
    goal: Option<&M::State>,
    estimate: &mut impl FnMut(&M::State) -> T,
    leg: Leg<impl FnMut(&M::State) -> bool, impl FnMut() -> bool>,
) -> Result<Stop<CostOf<M>>> {
    const { refuse_timed_moves::<M>() };
    let Prepared {
        mut problem,
        space,
        memory,
    } = setup.prepare();
    let distance = space.distance();
    let heuristic = |entry: Entry<CostOf<M>>, state: &M::State| {
        let distance_to_goal = || Some(distance.as_ref()?(state, goal?));
        let estimate = checked_estimate((*estimate)(state))?;
        Ok(Some(closest.observe(entry, estimate, distance_to_goal)))
    };
    dispatch::settle_guided(&mut problem, &space, memory, heuristic, leg)
}
