//! One-line searches, for when memory need not be reused.

use super::dispatch;
use super::memory::Workspace;
use super::reusable::Search;
use super::setup::check_space;
use crate::engine::cancel::{CancelCheck, Uncancelled};
use crate::engine::problem::{Problem, Starts};
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::path::{Count, Path};
use crate::space::SpaceFacts;
use crate::store::Batch;
use crate::weight::{ExactWeight, UnitWeight, WorstWeight, ZeroOneWeight};

/// A path with the fewest moves from `start` to a goal, or `None` if there is none, by
/// breadth-first search. O(V + E) in the states and moves that it touches.
///
/// ```
/// let moves = pathseek::from_neighbors(|&x: &u32| [x + 1, x * 2]);
/// let path = pathseek::bfs(&moves, 3, |&x| x == 13)?.unwrap();
/// assert_eq!(path.states(), [3, 6, 12, 13]);
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// It does not compile for weighted moves, whose weights it would ignore:
///
/// ```compile_fail,E0277
/// let moves = pathseek::from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
/// pathseek::bfs(&moves, 3, |&x| x == 13);
/// ```
///
/// # Errors
///
/// Those of [every query](super::Query#errors).
pub fn bfs<M>(
    moves: M,
    start: M::State,
    is_goal: impl FnMut(&M::State) -> bool,
) -> Result<Option<Path<M::State, M::Weight>>>
where
    M: Searchable,
    M::Weight: UnitWeight,
{
    shortest_path(moves, start, is_goal)
}

/// A cheapest path from `start` to a goal when each move costs 0 or 1, or `None` if there is
/// none, by BFS on a deque. O(V + E) in the states and moves that it touches.
///
/// ```
/// use pathseek::{Moves, ZeroOne, from_fn, zero_one_bfs};
///
/// let moves = from_fn(|&x: &u32| [(x + 1, ZeroOne::One), (x * 2, ZeroOne::Zero)]);
/// let path = zero_one_bfs(moves.filter_states(|&x| x < 99), 3, |&x| x == 49)?.unwrap();
/// assert_eq!(path.cost(), 1);
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Errors
///
/// Those of [every query](super::Query#errors).
pub fn zero_one_bfs<M>(
    moves: M,
    start: M::State,
    is_goal: impl FnMut(&M::State) -> bool,
) -> Result<Option<Path<M::State, M::Weight>>>
where
    M: Searchable,
    M::Weight: ZeroOneWeight,
{
    shortest_path(moves, start, is_goal)
}

/// A cheapest path from `start` to a goal, or `None` if there is none. It takes any
/// [`Weight`](crate::Weight), and runs the fastest engine for it, with [that engine's
/// complexity](super::Query#complexity).
///
/// ```
/// let moves = pathseek::from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
/// assert_eq!(pathseek::dijkstra(&moves, 1, |&x| x == 8)?.unwrap().cost(), 13);
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Errors
///
/// Those of [every query](super::Query#errors).
pub fn dijkstra<M: Searchable>(
    moves: M,
    start: M::State,
    is_goal: impl FnMut(&M::State) -> bool,
) -> Result<Option<Path<M::State, M::Weight>>> {
    shortest_path(moves, start, is_goal)
}

/// The least cost from `start` to a goal and the number of paths that have it, or `None` if there
/// is no path. It takes one search, and never lists the paths.
///
/// ```
/// let lattice = pathseek::from_neighbors(|&(x, y): &(u8, u8)| [(x + 1, y), (x, y + 1)]);
/// let count = pathseek::count_shortest_paths(&lattice, (0, 0), |&at| at == (20, 20))?.unwrap();
/// assert_eq!((count.cost, count.paths), (40, 137_846_528_820));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`count_paths`](super::Query::count_paths).
pub fn count_shortest_paths<M>(
    moves: M,
    start: M::State,
    is_goal: impl FnMut(&M::State) -> bool,
) -> Result<Option<Count<CostOf<M>>>>
where
    M: Searchable,
    M::Weight: ExactWeight,
{
    Search::new(moves)
        .start(start)
        .goal_where(is_goal)
        .count_paths()
}

/// What `Search::new(moves).start(start).goal_where(is_goal).path()` gives, with none of the memory
/// that a `Search` has for other questions.
fn shortest_path<M: Searchable>(
    mut moves: M,
    start: M::State,
    is_goal: impl FnMut(&M::State) -> bool,
) -> Result<Option<Path<M::State, M::Weight>>> {
    let (moves, space) = moves.split();
    let starts = [start];
    check_space(&space, WorstWeight::Valid, &starts)?;
    let cancel = &mut CancelCheck::new(Uncancelled);
    let batch = &mut Batch::new();
    let problem = &mut Problem::new(moves, &space, Starts::at_zero(&starts), cancel, batch);
    let workspace = &mut Workspace::new();
    workspace
        .explored
        .set_limit(problem.max_states, space.bound());
    const WITH_PATH: bool = true;
    const INITIAL_COSTS: bool = false;
    let goal = dispatch::nearest_goal::<WITH_PATH, INITIAL_COSTS, _, _>(
        problem, &space, workspace, is_goal,
    )?;
    Ok(goal.map(|goal| workspace.explored.path_to(goal.node)))
}
