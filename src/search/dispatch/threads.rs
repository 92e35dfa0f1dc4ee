//! For a parallel search: the serial one that begins it, and the shards that it goes on with.

use crate::engine::cancel::Cancel;
use crate::engine::depths::{Detail, Filled, fill_depths};
use crate::engine::explored::Explored;
use crate::engine::interface::Stop;
use crate::engine::parallel::{
    Handover, HashedShards, NumberedShards, ParallelBfs, Shards, WIDE_LEVEL, Want, run_while_narrow,
};
use crate::engine::parents::NoRecord;
use crate::engine::problem::Problem;
use crate::error::Result;
use crate::fallible::TryPush;
use crate::moves::{Expand, Moves};
use crate::node::Entry;
use crate::path::Path;
use crate::search::memory::Workspace;
use crate::space::Space;
use crate::store::{DepthArray, HashedStore, NoCosts, VisitedStore};
use crate::weight::UnitWeight;
use alloc::vec::Vec;

/// The cost of the nearest goal, and the path there if one was wanted.
pub(in crate::search) struct ParallelAnswer<M: Moves> {
    pub(in crate::search) cost: u64,
    pub(in crate::search) path: Option<Path<M::State, M::Weight>>,
}

pub(in crate::search) fn parallel_goal<const WITH_PATH: bool, M, P>(
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &P,
    workspace: &mut Workspace<M::State, M::Weight>,
    mut is_goal: impl FnMut(&M::State) -> bool + Clone + Send,
) -> Result<Option<ParallelAnswer<M>>>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
    P: Space<M::State>,
{
    let Workspace { explored, bfs, .. } = workspace;
    let recorder = &mut explored.parents.recorder::<WITH_PATH>();
    let stop = if P::IS_NUMBERED {
        let store = &mut VisitedStore::new(&mut explored.tables, space)?;
        run_while_narrow(bfs, problem, store, recorder, &mut is_goal)?
    } else {
        let costs = &mut NoCosts;
        let store = &mut HashedStore::new(&mut explored.tables, costs);
        run_while_narrow(bfs, problem, store, recorder, &mut is_goal)?
    };
    let first = match stop {
        Stop::Exhausted => return Ok(None),
        Stop::Goal(Entry { node, cost }) => {
            let path = WITH_PATH.then(|| explored.path_to(node));
            return Ok(Some(ParallelAnswer { cost, path }));
        }
        Stop::Paused(first) => first,
    };

    let want = if WITH_PATH { Want::Path } else { Want::NoPath };
    if P::IS_NUMBERED {
        let shards = NumberedShards::new(space.bound())?;
        let bfs = take_over(problem.moves, space, explored, first, shards, want)?;
        finish(bfs, problem, space, explored, is_goal)
    } else {
        let shards = HashedShards::new()?;
        let bfs = take_over(problem.moves, space, explored, first, shards, want)?;
        finish(bfs, problem, space, explored, is_goal)
    }
}

/// The search that goes on from a BFS which has paused at `first`. The `shards` are empty.
fn take_over<M: Moves<State: Send + Sync>, V: Shards<M::State>>(
    moves: &M,
    space: &impl Space<M::State>,
    explored: &Explored<M::State, M::Weight>,
    first: Entry<u64>,
    mut shards: V,
    want: Want,
) -> Result<ParallelBfs<M::State, V>> {
    let states = explored.tables.states.as_slice();
    // A dropped start may share its number with another state, and no move leads to it.
    for state in states.iter().filter(|state| !moves.drops(state)) {
        shards.visit(space, state, 0)?;
    }
    ParallelBfs::new(shards, Handover::at(first, states), want)
}

/// Runs on to the goal, and joins the path's two parts.
fn finish<M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync>(
    mut bfs: ParallelBfs<M::State, impl Shards<M::State>>,
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &impl Space<M::State>,
    explored: &Explored<M::State, M::Weight>,
    is_goal: impl FnMut(&M::State) -> bool + Clone + Send,
) -> Result<Option<ParallelAnswer<M>>> {
    let Some(cost) = bfs.run(problem, space, is_goal)? else {
        return Ok(None);
    };
    let path = bfs.path(problem.moves, |node| explored.path_to(node))?;
    Ok(Some(ParallelAnswer { cost, path }))
}

pub(in crate::search) fn parallel_level_sizes<M, P>(
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &P,
    workspace: &mut Workspace<M::State, M::Weight>,
) -> Result<Vec<u64>>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
    P: Space<M::State>,
{
    if P::IS_NUMBERED {
        let depths = &mut DepthArray::new(space.bound())?;
        return parallel_depths(problem, space, depths, Detail::Reached);
    }
    let no_goal = |_: &M::State| false;
    let Workspace { explored, bfs, .. } = workspace;
    let store = &mut HashedStore::new(&mut explored.tables, &mut explored.costs.by_level);
    let stop = run_while_narrow(bfs, problem, store, &mut NoRecord, no_goal)?;
    let levels = &explored.costs.by_level;
    let mut level_sizes = Vec::new();
    let Stop::Paused(first) = stop else {
        level_sizes.try_extend(levels.sizes(explored.tables.states.end()))?;
        return Ok(level_sizes);
    };

    level_sizes.try_extend(levels.sizes(first.node))?;
    let shards = HashedShards::new()?;
    let mut bfs = take_over(problem.moves, space, explored, first, shards, Want::NoPath)?;
    bfs.run(problem, space, no_goal)?;
    level_sizes.try_extend(bfs.level_sizes)?;
    Ok(level_sizes)
}

/// As `fill_depths`, to the end. Returns the sizes of the levels.
pub(in crate::search) fn parallel_depths<M>(
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &impl Space<M::State>,
    depths: &mut DepthArray,
    detail: Detail,
) -> Result<Vec<u64>>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
{
    let Filled {
        mut level_sizes,
        unexpanded,
    } = fill_depths(problem, space, depths, detail, WIDE_LEVEL)?;
    if unexpanded.is_empty() {
        return Ok(level_sizes);
    }

    let handover = Handover {
        level: &unexpanded,
        cost: level_sizes.len() as u64,
        earlier_states: level_sizes.iter().sum::<u64>() as usize,
    };
    let mut shards = NumberedShards::visited_in(depths)?;
    if detail == Detail::Depth {
        shards.depths = Some(depths);
    }
    let mut bfs = ParallelBfs::new(shards, handover, Want::NoPath)?;
    bfs.run(problem, space, |_: &M::State| false)?;
    level_sizes.try_extend(bfs.level_sizes)?;
    Ok(level_sizes)
}
