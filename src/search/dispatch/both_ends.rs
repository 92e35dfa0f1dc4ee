//! For a bidirectional search.

use crate::engine::bidirectional::{Meeting, Side, meet};
use crate::engine::cancel::Cancel;
use crate::engine::interface::Engine;
use crate::engine::parents::Recorder;
use crate::engine::problem::Problem;
use crate::error::Result;
use crate::moves::{CostOf, EitherWay, Reversible};
use crate::search::memory::{Memory, Workspace};
use crate::space::Space;
use crate::store::{CostKeeper, HashedStore, NumberedStore, Tables};
use crate::weight::{is_unit, unit_step};

/// Searches from both ends. `WITH_PARENTS` leaves each half of the path in its side's workspace.
pub(in crate::search) fn bidirectional<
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
        meet_with_node_stores(problem, space, halves, goal, unit_step::<M::Weight>())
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
        meet_with_node_stores(problem, space, halves, goal, None)
    }
}

/// A [`Side`] whose store has yet to be picked.
struct Half<'a, E, M: Reversible, K, R> {
    engine: &'a mut E,
    tables: &'a mut Tables<M::State, CostOf<M>>,
    costs: &'a mut K,
    recorder: R,
}

fn meet_with_node_stores<'a, M, P, E, K, R>(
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
