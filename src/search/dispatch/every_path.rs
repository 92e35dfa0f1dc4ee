//! For the answers about every path: counts, and all the shortest.

use crate::engine::all_paths::nearest_goals;
use crate::engine::astar::{AStar, Aim};
use crate::engine::cancel::Cancel;
use crate::engine::explored::Explored;
use crate::engine::interface::Engine;
use crate::engine::parents::{NoRecord, Recorder};
use crate::engine::problem::Problem;
use crate::engine::run::seed_starts;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::path::Count;
use crate::search::memory::{AllPathsMemory, Memory, Workspace};
use crate::space::Space;
use crate::store::{CostKeeper, HashedStore, NoCosts, NumberedStore, Tables};
use crate::weight::is_unit;
use alloc::vec::Vec;

/// The least cost to a goal and the number of paths that have it.
pub(in crate::search) fn count_paths<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Count<X::Cost>>> {
    if const { !is_unit::<X::Weight>() } {
        let cost = all_paths(problem, space, memory, is_goal)?;
        return memory.all_paths.count(cost);
    }
    let Memory {
        forward,
        counting,
        all_paths,
        ..
    } = memory;
    let tables = &mut forward.explored.tables;
    let targets = Targets {
        is_goal,
        found: &mut all_paths.goals,
    };
    let cost = nearest_goals_with_node_store(
        counting,
        problem,
        space,
        tables,
        &mut NoCosts,
        &mut NoRecord,
        targets,
    )?;
    let Some(cost) = cost else { return Ok(None) };
    let paths = counting.total(&all_paths.goals)?;
    Ok(Some(Count { cost, paths }))
}

/// As `count_paths`, to one state and for `Unit` weights.
pub(in crate::search) fn count_paths_to<X: Expand, P: Space<X::State>>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    memory: &mut Memory<X::State, X::Weight>,
    goal: &X::State,
) -> Result<Option<Count<X::Cost>>> {
    let counting = &mut memory.counting;
    let tables = &mut memory.forward.explored.tables;
    let costs = &mut NoCosts;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        seed_starts(counting, problem, store, &mut NoRecord)?;
        counting.count_to(problem, store, goal)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        seed_starts(counting, problem, store, &mut NoRecord)?;
        counting.count_to(problem, store, goal)
    }
}

/// Leaves the graph of the shortest paths in `memory.all_paths`, and returns their cost.
pub(in crate::search) fn all_paths<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<X::Cost>> {
    let Workspace {
        explored, dijkstra, ..
    } = &mut memory.forward;
    let Explored { tables, costs, .. } = explored;
    let all_paths = &mut memory.all_paths;
    if const { is_unit::<X::Weight>() } {
        unfold(
            &mut memory.counting,
            problem,
            space,
            tables,
            &mut NoCosts,
            all_paths,
            is_goal,
        )
    } else {
        unfold(
            dijkstra,
            problem,
            space,
            tables,
            &mut costs.by_node,
            all_paths,
            is_goal,
        )
    }
}

/// As `all_paths`, by A*.
pub(in crate::search) fn all_paths_guided<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<Option<X::Cost>, Fault>,
) -> Result<Option<X::Cost>> {
    let astar = &mut AStar::new(&mut memory.astar, heuristic, Aim::Goal, problem.max_cost);
    let Explored { tables, costs, .. } = &mut memory.forward.explored;
    unfold(
        astar,
        problem,
        space,
        tables,
        &mut costs.by_node,
        &mut memory.all_paths,
        is_goal,
    )
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn unfold<X: Expand>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    tables: &mut Tables<X::State, X::Cost>,
    costs: &mut impl CostKeeper<X::Cost>,
    all_paths: &mut AllPathsMemory<X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<X::Cost>> {
    let AllPathsMemory {
        goals,
        best_moves,
        unfolder,
        ..
    } = all_paths;
    best_moves.clear(tables.states.expected());
    let targets = Targets {
        is_goal,
        found: goals,
    };
    let cost =
        nearest_goals_with_node_store(engine, problem, space, tables, costs, best_moves, targets)?;
    if cost.is_some() {
        unfolder.unfold(best_moves, tables.states.distinct(), goals)?;
    }
    Ok(cost)
}

/// A test for goals, and where to list those that are nearest.
struct Targets<'a, G> {
    is_goal: G,
    found: &'a mut Vec<Node>,
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn nearest_goals_with_node_store<X: Expand, P: Space<X::State>>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    tables: &mut Tables<X::State, X::Cost>,
    costs: &mut impl CostKeeper<X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    Targets { is_goal, found }: Targets<impl FnMut(&X::State) -> bool>,
) -> Result<Option<X::Cost>> {
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        nearest_goals(engine, problem, store, recorder, is_goal, found)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        nearest_goals(engine, problem, store, recorder, is_goal, found)
    }
}
