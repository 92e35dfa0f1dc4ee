//! For a cost or a path to the nearest goal.

use crate::engine::astar::{AStar, Aim};
use crate::engine::cancel::Cancel;
use crate::engine::explored::Explored;
use crate::engine::interface::Engine;
use crate::engine::problem::Problem;
use crate::engine::replay::replay_path;
use crate::engine::run::run_to_goal;
use crate::engine::zero_one::ZeroOneBfs;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::Entry;
use crate::search::memory::{Memory, Workspace};
use crate::space::Space;
use crate::store::{
    CostArrayStore, HashedStore, NoCosts, NumberedStore, VisitedStore, ZeroOneStore,
    suits_cost_array,
};
use crate::weight::{is_unit, is_zero_one};

/// The nearest goal. `WITH_PATH` leaves the path to it in `workspace.explored`.
pub(in crate::search) fn nearest_goal<
    const WITH_PATH: bool,
    const INITIAL_COSTS: bool,
    X: Expand,
    P: Space<X::State>,
>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    workspace: &mut Workspace<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Entry<X::Cost>>> {
    let Workspace {
        explored,
        bfs,
        zero_one,
        dijkstra,
    } = workspace;
    if const { is_unit::<X::Weight>() && !INITIAL_COSTS } {
        with_bfs_store::<WITH_PATH, X, P>(bfs, problem, space, explored, is_goal)
    } else if const { is_zero_one::<X::Weight>() && !INITIAL_COSTS } {
        with_zero_one_store::<WITH_PATH, X, P>(zero_one, problem, space, explored, is_goal)
    } else {
        with_cost_store::<WITH_PATH, INITIAL_COSTS, X, P>(
            dijkstra, problem, space, explored, is_goal,
        )
    }
}

/// As `nearest_goal`, by A*.
pub(in crate::search) fn nearest_goal_guided<
    const WITH_PATH: bool,
    const INITIAL_COSTS: bool,
    X: Expand,
    P: Space<X::State>,
>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<Option<X::Cost>, Fault>,
    aim: Aim,
) -> Result<Option<Entry<X::Cost>>> {
    let astar = &mut AStar::new(&mut memory.astar, heuristic, aim, problem.max_cost);
    let explored = &mut memory.forward.explored;
    let goal = with_cost_store::<WITH_PATH, INITIAL_COSTS, X, P>(
        astar, problem, space, explored, is_goal,
    )?;
    if const { WITH_PATH && X::IS_TIMED }
        && let Some(goal) = goal
    {
        replay_path(problem, explored, goal.node)?;
    }
    Ok(goal)
}

/// Runs to a goal, with the store for an engine whose first route to a state is the best.
#[cfg_attr(not(debug_assertions), inline(always))]
fn with_bfs_store<const WITH_PATH: bool, X: Expand, P: Space<X::State>>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    explored: &mut Explored<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Entry<X::Cost>>> {
    let recorder = &mut explored.parents.recorder::<WITH_PATH>();
    let tables = &mut explored.tables;
    if P::IS_NUMBERED {
        let store = &mut VisitedStore::new(tables, space)?;
        run_to_goal(engine, problem, store, recorder, is_goal)
    } else {
        let costs = &mut NoCosts;
        let store = &mut HashedStore::new(tables, costs);
        run_to_goal(engine, problem, store, recorder, is_goal)
    }
}

/// Runs to a goal, with the store for 0-1 BFS.
#[cfg_attr(not(debug_assertions), inline(always))]
fn with_zero_one_store<const WITH_PATH: bool, X: Expand, P: Space<X::State>>(
    engine: &mut ZeroOneBfs<X::Cost>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    explored: &mut Explored<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Entry<X::Cost>>> {
    let recorder = &mut explored.parents.recorder::<WITH_PATH>();
    let tables = &mut explored.tables;
    if P::IS_NUMBERED {
        let store = &mut ZeroOneStore::new(tables, space)?;
        run_to_goal(engine, problem, store, recorder, is_goal)
    } else {
        let store = &mut HashedStore::new(tables, &mut explored.costs.by_node);
        run_to_goal(engine, problem, store, recorder, is_goal)
    }
}

/// Runs to a goal, with the store for an engine in which a state can get cheaper.
#[cfg_attr(not(debug_assertions), inline(always))]
fn with_cost_store<
    const WITH_PATH: bool,
    const INITIAL_COSTS: bool,
    X: Expand,
    P: Space<X::State>,
>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    explored: &mut Explored<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Entry<X::Cost>>> {
    let recorder = &mut explored.parents.recorder::<WITH_PATH>();
    let tables = &mut explored.tables;
    let costs = &mut explored.costs.by_node;
    if const { P::IS_NUMBERED && !INITIAL_COSTS && suits_cost_array::<X::State, X::Cost>() } {
        let store = &mut CostArrayStore::new(tables, costs, space)?;
        run_to_goal(engine, problem, store, recorder, is_goal)
    } else if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        run_to_goal(engine, problem, store, recorder, is_goal)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        run_to_goal(engine, problem, store, recorder, is_goal)
    }
}
