//! The way to a goal, or as near to it as can be.

use super::query::ask;
use super::strategy::{in_costs, test_of};
use super::{Cancel, Goal, Guided, Memory, Query};
use crate::engine::Halt;
use crate::engine::approach::Headway;
use crate::error::{Error, Result};
use crate::moves::{CostOf, Searchable};
use crate::path::Path;
use crate::space::SpaceFacts;
use crate::weight::Estimate;

impl<M: Searchable, G, H, K, const PAID: bool> Query<'_, M, G, Guided<H>, K, PAID> {
    /// A shortest path to the goal or, if there is none, to the reachable state of least estimate.
    /// Of several such states it takes the cheapest. It is `None` only if there is no start.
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
        self.base.check(None)?;
        let (mut goal, Guided(mut heuristic)) = (self.goal, self.strategy);
        let mut headway = Headway::NONE;
        let goal_state = goal.only_state().cloned();
        let found = {
            ask!(self => job, Memory { engines, parents, .. });
            let aim = (test_of(&mut goal), in_costs(&mut heuristic));
            match engines.approach(
                job.recording(parents),
                (&mut headway, true),
                aim,
                goal_state.as_ref(),
                || false,
            )? {
                Halt::Goal(goal) => Some(goal),
                _ => None,
            }
        };
        let search = &*self.base.search;
        let needs_distance =
            headway.is_blind() && search.moves.declared_space().distance().is_some();
        if found.is_none() && needs_distance && goal_state.is_none() && search.labels.stored() > 1 {
            let reason = "a cell of cost 0 makes the map's heuristic 0 everywhere, so it cannot say \
                          which cell is closest: give `goal` in place of `goal_where`";
            return Err(Error::InvalidArgument { reason });
        }
        Ok(found
            .or(headway.closest())
            .map(|end| self.base.search.path_to(end.node)))
    }
}
