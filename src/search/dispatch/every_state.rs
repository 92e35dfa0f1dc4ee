//! For the answers about every state, and those that pause.

use crate::engine::astar::{AStar, Aim};
use crate::engine::cancel::Cancel;
use crate::engine::depths::{Detail, fill_depths};
use crate::engine::explored::Explored;
use crate::engine::interface::{Engine, Stop};
use crate::engine::parents::{NoRecord, Recorder};
use crate::engine::problem::Problem;
use crate::engine::run::{Leg, run_leg, whole_search};
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::Entry;
use crate::search::memory::{AllPathsMemory, Memory, Workspace};
use crate::space::Space;
use crate::store::{CostKeeper, DepthArray, HashedStore, NoCosts, NumberedStore, Tables};
use crate::weight::{SignedWeight, is_unit};
use alloc::vec::Vec;

/// Settles states in order of cost, with their parents, until `should_pause` or the last of them.
pub(in crate::search) fn settle<const INITIAL_COSTS: bool, X: Expand>(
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
        run_leg_with_node_store(
            bfs,
            problem,
            space,
            tables,
            &mut costs.by_level,
            recorder,
            leg,
        )
    } else {
        run_leg_with_node_store(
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
pub(in crate::search) fn level_sizes<X: Expand<Cost = u64>, P: Space<X::State>>(
    problem: &mut Problem<X, impl Cancel<u64>>,
    space: &P,
    workspace: &mut Workspace<X::State, X::Weight>,
) -> Result<Vec<u64>> {
    if P::IS_NUMBERED {
        let depths = &mut DepthArray::new(space.bound())?;
        let filled = fill_depths(problem, space, depths, Detail::Reached, usize::MAX)?;
        return Ok(filled.level_sizes);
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
pub(in crate::search) fn settle_guided<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    memory: &mut Memory<X::State, X::Weight>,
    heuristic: impl FnMut(Entry<X::Cost>, &X::State) -> Result<Option<X::Cost>, Fault>,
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
    run_leg_with_node_store(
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
pub(in crate::search) fn best_moves_to_every_state<X: Expand>(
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
    run_leg_with_node_store(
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
fn run_leg_with_node_store<X: Expand, P: Space<X::State>>(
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

/// Leaves the least cost to every state in `memory.bellman_ford`.
pub(in crate::search) fn bellman_ford<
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
