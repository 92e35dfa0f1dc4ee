//! The one place that picks an engine and a store.
//!
//! The engine follows from the weight type and the answer that is wanted:
//!
//! | answer | `Unit` | `ZeroOne` | any other weight |
//! |---|---|---|---|
//! | a cost or a path | BFS | 0-1 BFS | Dijkstra |
//! | a tree, `explore`, bidirectional, `paths_by_cost` | BFS | Dijkstra | Dijkstra |
//! | a count | counting | all paths | all paths |
//! | all paths | the counting engine's levels | Dijkstra | Dijkstra |
//!
//! Dijkstra serves every weight where starts have initial costs, and for the best moves into every
//! state. A heuristic always runs A*.
//!
//! The store is a `HashedStore` or a `NumberedStore`. A search for one goal among numbered states
//! looks no state up, and so can have a quicker one: a `VisitedStore`, a `ZeroOneStore` or a
//! `CostArrayStore`.
//!
//! Each choice is a constant, so only what is picked is compiled. Every function here takes a memory
//! that has been cleared for the query.

use super::memory::{AllPathsMemory, Memory, Workspace};
use crate::engine::all_paths::nearest_goals;
use crate::engine::astar::{AStar, Aim};
use crate::engine::bidirectional::{Meeting, Side, meet};
use crate::engine::cancel::Cancel;
use crate::engine::depths::{Detail, fill_depths};
use crate::engine::explored::Explored;
use crate::engine::interface::{Engine, Stop};
use crate::engine::parents::{NoRecord, Recorder};
use crate::engine::problem::Problem;
use crate::engine::run::{Leg, run_leg, run_to_goal, whole_search};
use crate::engine::yen::Yen;
use crate::engine::zero_one::ZeroOneBfs;
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::moves::{CostOf, EitherWay, Expand, Reversible};
use crate::node::{Entry, Node};
use crate::path::{Count, Path};
use crate::space::Space;
use crate::store::{
    CostArrayStore, CostKeeper, DepthArray, HashedStore, NoCosts, NumberedStore, Tables,
    VisitedStore, ZeroOneStore, suits_cost_array,
};
use crate::weight::{SignedWeight, Steps, Weight, unit_step};
use alloc::vec::Vec;

const fn is_unit<W: Weight>() -> bool {
    unit_step::<W>().is_some()
}

const fn is_zero_one<W: Weight>() -> bool {
    matches!(W::STEPS, Steps::ZeroOr(_))
}

/// The nearest goal. `WITH_PATH` leaves the path to it in `workspace.explored`.
pub(super) fn nearest_goal<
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
        first_goal::<WITH_PATH, X, P>(bfs, problem, space, explored, is_goal)
    } else if const { is_zero_one::<X::Weight>() && !INITIAL_COSTS } {
        zero_one_goal::<WITH_PATH, X, P>(zero_one, problem, space, explored, is_goal)
    } else {
        cheapest_goal::<WITH_PATH, INITIAL_COSTS, X, P>(dijkstra, problem, space, explored, is_goal)
    }
}

/// As `nearest_goal`, by A*.
pub(super) fn nearest_goal_guided<
    const WITH_PATH: bool,
    const INITIAL_COSTS: bool,
    X: Expand,
    P: Space<X::State>,
>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<X::Cost, Fault>,
) -> Result<Option<Entry<X::Cost>>> {
    let astar = &mut AStar::new(&mut memory.astar, heuristic, Aim::Goal, problem.max_cost);
    let explored = &mut memory.forward.explored;
    cheapest_goal::<WITH_PATH, INITIAL_COSTS, X, P>(astar, problem, space, explored, is_goal)
}

/// Picks the store for an engine whose first route to a state is the best.
#[cfg_attr(not(debug_assertions), inline(always))]
fn first_goal<const WITH_PATH: bool, X: Expand, P: Space<X::State>>(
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

/// Picks the store for 0-1 BFS.
#[cfg_attr(not(debug_assertions), inline(always))]
fn zero_one_goal<const WITH_PATH: bool, X: Expand, P: Space<X::State>>(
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
        explored.costs.by_node.check_every_entry();
        let store = &mut HashedStore::new(tables, &mut explored.costs.by_node);
        run_to_goal(engine, problem, store, recorder, is_goal)
    }
}

/// Picks the store for an engine in which a state can get cheaper.
#[cfg_attr(not(debug_assertions), inline(always))]
fn cheapest_goal<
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

/// Settles states in order of cost, with their parents, until `should_pause` or the last of them.
pub(super) fn settle<const INITIAL_COSTS: bool, X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    workspace: &mut Workspace<X::State, X::Weight>,
    leg: Leg<impl FnMut(&X::State) -> bool, impl FnMut() -> bool>,
) -> Result<Stop<X::Cost>> {
    let Workspace {
        explored,
        bfs,
        dijkstra,
        ..
    } = workspace;
    let Explored {
        tables,
        costs,
        parents,
    } = explored;
    let recorder = &mut parents.recorder::<true>();
    if const { is_unit::<X::Weight>() && !INITIAL_COSTS } {
        run_leg_on_nodes(
            bfs,
            problem,
            space,
            tables,
            &mut costs.by_level,
            recorder,
            leg,
        )
    } else {
        run_leg_on_nodes(
            dijkstra,
            problem,
            space,
            tables,
            &mut costs.by_node,
            recorder,
            leg,
        )
    }
}

/// The number of states in each level.
pub(super) fn level_sizes<X: Expand<Cost = u64>, P: Space<X::State>>(
    problem: &mut Problem<X, impl Cancel<u64>>,
    space: &P,
    workspace: &mut Workspace<X::State, X::Weight>,
) -> Result<Vec<u64>> {
    if P::IS_NUMBERED {
        let depths = &mut DepthArray::new(space.bound())?;
        return fill_depths(problem, space, depths, Detail::Reached);
    }
    let Explored { tables, costs, .. } = &mut workspace.explored;
    let store = &mut HashedStore::new(tables, &mut costs.by_level);
    run_leg(
        &mut workspace.bfs,
        problem,
        store,
        &mut NoRecord,
        whole_search(),
    )?;
    let mut sizes = Vec::new();
    sizes.try_extend(costs.by_level.sizes(tables.states.end()))?;
    Ok(sizes)
}

/// Runs an A* that gets the cost of every state right, and not just that of the goal.
pub(super) fn approach<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<X::Cost, Fault>,
    leg: Leg<impl FnMut(&X::State) -> bool, impl FnMut() -> bool>,
) -> Result<Stop<X::Cost>> {
    let Explored {
        tables,
        costs,
        parents,
    } = &mut memory.forward.explored;
    let astar = &mut AStar::new(
        &mut memory.astar,
        heuristic,
        Aim::AnyState,
        problem.max_cost,
    );
    let recorder = &mut parents.recorder::<true>();
    run_leg_on_nodes(
        astar,
        problem,
        space,
        tables,
        &mut costs.by_node,
        recorder,
        leg,
    )
}

/// Leaves the best moves into every state, and the count of paths to each, in `memory.all_paths`.
pub(super) fn best_moves_to_every_state<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
) -> Result<()> {
    let Workspace {
        explored, dijkstra, ..
    } = &mut memory.forward;
    let AllPathsMemory {
        best_moves,
        counts_by_node,
        ..
    } = &mut memory.all_paths;
    let Explored { tables, costs, .. } = explored;
    best_moves.clear(tables.states.expected());
    run_leg_on_nodes(
        dijkstra,
        problem,
        space,
        tables,
        &mut costs.by_node,
        best_moves,
        whole_search(),
    )?;
    counts_by_node.fill(best_moves, tables.states.distinct())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn run_leg_on_nodes<X: Expand, P: Space<X::State>>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    tables: &mut Tables<X::State, X::Cost>,
    costs: &mut impl CostKeeper<X::Cost>,
    recorder: &mut impl Recorder<X::Weight>,
    leg: Leg<impl FnMut(&X::State) -> bool, impl FnMut() -> bool>,
) -> Result<Stop<X::Cost>> {
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        run_leg(engine, problem, store, recorder, leg)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        run_leg(engine, problem, store, recorder, leg)
    }
}

/// The least cost to a goal and the number of paths that have it.
pub(super) fn count_paths<X: Expand>(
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
    let cost = nearest_goals_on_nodes(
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

/// Leaves the graph of the shortest paths in `memory.all_paths`, and returns their cost.
pub(super) fn all_paths<X: Expand>(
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
pub(super) fn all_paths_guided<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<X::Cost, Fault>,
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
    let cost = nearest_goals_on_nodes(engine, problem, space, tables, costs, best_moves, targets)?;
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
fn nearest_goals_on_nodes<X: Expand, P: Space<X::State>>(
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

/// Searches from both ends. `WITH_PARENTS` leaves each half of the path in its side's workspace.
pub(super) fn bidirectional<
    'a,
    const WITH_PARENTS: bool,
    const INITIAL_COSTS: bool,
    M: Reversible,
>(
    problem: &mut Problem<'a, EitherWay<'a, M>, impl Cancel<CostOf<M>>>,
    space: &impl Space<M::State>,
    memory: &mut Memory<M::State, M::Weight>,
    goal: &'a M::State,
) -> Result<Option<Meeting<CostOf<M>>>> {
    memory.backward.explored.clear(space, problem.max_states);
    let workspaces = [&mut memory.forward, &mut memory.backward];
    if const { is_unit::<M::Weight>() && !INITIAL_COSTS } {
        let halves = workspaces.map(|Workspace { explored, bfs, .. }| Half {
            engine: bfs,
            tables: &mut explored.tables,
            costs: &mut explored.costs.by_level,
            recorder: explored.parents.recorder::<WITH_PARENTS>(),
        });
        meet_on_nodes(problem, space, halves, goal, unit_step::<M::Weight>())
    } else {
        let halves = workspaces.map(
            |Workspace {
                 explored, dijkstra, ..
             }| Half {
                engine: dijkstra,
                tables: &mut explored.tables,
                costs: &mut explored.costs.by_node,
                recorder: explored.parents.recorder::<WITH_PARENTS>(),
            },
        );
        meet_on_nodes(problem, space, halves, goal, None)
    }
}

/// A [`Side`] whose store has yet to be picked.
struct Half<'a, E, M: Reversible, K, R> {
    engine: &'a mut E,
    tables: &'a mut Tables<M::State, CostOf<M>>,
    costs: &'a mut K,
    recorder: R,
}

fn meet_on_nodes<'a, M, P, E, K, R>(
    problem: &mut Problem<'a, EitherWay<'a, M>, impl Cancel<CostOf<M>>>,
    space: &P,
    halves: [Half<E, M, K, R>; 2],
    goal: &'a M::State,
    bfs_step: Option<CostOf<M>>,
) -> Result<Option<Meeting<CostOf<M>>>>
where
    M: Reversible,
    P: Space<M::State>,
    E: Engine<EitherWay<'a, M>>,
    K: CostKeeper<CostOf<M>>,
    R: Recorder<M::Weight>,
{
    if P::IS_NUMBERED {
        let [forward, backward] = halves.map(
            |Half {
                 engine,
                 tables,
                 costs,
                 recorder,
             }| {
                NumberedStore::new(tables, costs, space).map(|store| Side {
                    engine,
                    store,
                    recorder,
                })
            },
        );
        meet(problem, [forward?, backward?], goal, bfs_step)
    } else {
        let sides = halves.map(
            |Half {
                 engine,
                 tables,
                 costs,
                 recorder,
             }| {
                let store = HashedStore::new(tables, costs);
                Side {
                    engine,
                    store,
                    recorder,
                }
            },
        );
        meet(problem, sides, goal, bfs_step)
    }
}

/// The next of the loopless paths.
pub(super) fn next_path<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    workspace: &mut Workspace<X::State, X::Weight>,
    yen: &mut Yen<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Path<X::State, X::Weight>>> {
    let Workspace {
        explored,
        bfs,
        dijkstra,
        ..
    } = workspace;
    if const { is_unit::<X::Weight>() } {
        next_path_on_nodes(bfs, problem, space, explored, yen, is_goal)
    } else {
        next_path_on_nodes(dijkstra, problem, space, explored, yen, is_goal)
    }
}

fn next_path_on_nodes<X: Expand, P: Space<X::State>>(
    engine: &mut impl Engine<X>,
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    explored: &mut Explored<X::State, X::Weight>,
    yen: &mut Yen<X::State, X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Path<X::State, X::Weight>>> {
    let Explored {
        tables,
        costs,
        parents,
    } = explored;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, &mut costs.by_node, space)?;
        yen.next_path(engine, problem, store, parents, is_goal)
    } else {
        let store = &mut HashedStore::new(tables, &mut costs.by_node);
        yen.next_path(engine, problem, store, parents, is_goal)
    }
}

/// Leaves the least cost to every state in `memory.bellman_ford`.
pub(super) fn bellman_ford<
    W: SignedWeight,
    X: Expand<Weight = W, Cost = W::Cost>,
    P: Space<X::State>,
>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    memory: &mut Memory<X::State, W>,
    weight_rounding: f64,
) -> Result<()> {
    let tables = &mut memory.forward.explored.tables;
    let costs = &mut NoCosts;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        memory.bellman_ford.run(problem, store, weight_rounding)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        memory.bellman_ford.run(problem, store, weight_rounding)
    }
}
