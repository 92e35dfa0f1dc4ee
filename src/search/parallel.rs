//! A query that runs on many threads.

use super::depths::{Depths, assert_numbered};
use super::goal::{Goal, NoGoal};
use super::query::Query;
use super::setup::Setup;
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::{Cancel, Uncancelled};
use crate::engine::depths::distinct_starts;
use crate::engine::parallel::{HashedShards, NumberedShards, ParallelBfs, Shards, Want};
use crate::engine::problem::Problem;
use crate::error::Result;
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::path::Path;
use crate::space::Space;
use crate::store::DepthArray;
use crate::weight::UnitWeight;
use alloc::vec::Vec;

impl<'s, M: Moves, G, K> Query<'s, M, G, Blind, K> {
    /// Runs a breadth-first search on rayon's current pool. It comes after the goal and the limits.
    ///
    /// It pays on spaces whose levels have many thousands of states. A level of fewer than 2,048 is
    /// expanded on the calling thread. The path may differ from that of a serial search, but it is
    /// the same in every pool, and so is any error but one of memory or `cancel_if`.
    ///
    /// ```
    /// use pathseek::{Search, from_neighbors};
    ///
    /// let flips = from_neighbors(|&bits: &u32| (0..16).map(move |bit| bits ^ (1 << bit)));
    /// let mut search = Search::new(flips);
    /// let path = search.start(0).goal(0xFFF).max_cost(14).parallel().path()?;
    /// assert_eq!(path.unwrap().cost(), 12);
    /// assert_eq!(search.start(0).parallel().level_sizes()?[8], 12_870);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// - A wide level is expanded in blocks of about 65,536 moves for each thread, and never more
    ///   states than that. The calling thread asks [`cancel_if`](Self::cancel_if) before each block.
    ///   [`max_states`](Self::max_states) holds for the answer exactly, and for memory to within a
    ///   block.
    /// - Each worker has its own clone of the test of [`goal_where`](Self::goal_where).
    /// - A panic in a closure reaches the caller, and leaves the search usable.
    /// - Its memory is not kept for the next query. For hashed states it holds every state, and for
    ///   numbered ones a byte a number and two levels. A path takes 8 bytes a state more, and is found
    ///   by asking for its moves again.
    /// - No build finds an [`IndexCollision`](crate::Error::IndexCollision) here.
    pub fn parallel(self) -> ParallelQuery<'s, M, G, K>
    where
        M: Sync,
        M::State: Send + Sync,
        M::Weight: UnitWeight,
    {
        ParallelQuery {
            setup: self.setup,
            goal: self.goal,
        }
    }
}

/// The query that [`Query::parallel`] returns.
#[must_use = "a query does nothing until it is asked for an answer, such as `.path()`"]
pub struct ParallelQuery<'s, M: Moves, G = NoGoal, K = Uncancelled> {
    setup: Setup<'s, M, K>,
    goal: G,
}
debug_by_name!([M: Moves, G, K] ParallelQuery<'_, M, G, K>);

impl<M, G, K> ParallelQuery<'_, M, G, K>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
    K: Cancel<u64>,
{
    /// As [`Query::cost`].
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors).
    pub fn cost(self) -> Result<Option<u64>>
    where
        G: Goal<M::State> + Clone + Send,
    {
        Ok(self.run_to_goal(Want::Cost)?.cost)
    }

    /// As [`Query::path`].
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and
    /// [`InconsistentMoves`](crate::Error::InconsistentMoves) if a move on the path is no longer there.
    pub fn path(self) -> Result<Option<Path<M::State, M::Weight>>>
    where
        G: Goal<M::State> + Clone + Send,
    {
        Ok(self.run_to_goal(Want::Path)?.path)
    }

    fn run_to_goal(mut self, want: Want) -> Result<ParallelAnswer<M>>
    where
        G: Goal<M::State> + Clone + Send,
    {
        self.setup.begin(self.goal.only_state())?;
        let mut goal = self.goal;
        let (mut problem, space) = self.setup.prepare_shared();
        answer(&mut problem, &space, want, move |state: &M::State| {
            goal.is_met_by(state)
        })
    }
}

impl<M, K> ParallelQuery<'_, M, NoGoal, K>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
    K: Cancel<u64>,
{
    /// As [`Query::level_sizes`].
    ///
    /// # Errors
    ///
    /// Those of [`Query::level_sizes`].
    pub fn level_sizes(mut self) -> Result<Vec<u64>> {
        self.setup.begin(None)?;
        let (mut problem, space) = self.setup.prepare_shared();
        Ok(answer(&mut problem, &space, Want::Cost, |_: &M::State| false)?.level_sizes)
    }

    /// As [`Query::depths`].
    ///
    /// # Errors
    ///
    /// Those of [`Query::depths`].
    pub fn depths(mut self) -> Result<Depths> {
        self.setup.begin(None)?;
        let (mut problem, space) = self.setup.prepare_shared();
        assert_numbered(&space);
        let mut bfs = numbered_bfs(&problem, &space, Want::Depths)?;
        bfs.run(&mut problem, &space, |_: &M::State| false)?;
        Ok(Depths {
            array: bfs.visited.depths,
            level_sizes: bfs.level_sizes,
        })
    }
}

/// What a parallel search found. It has a path only if one was wanted.
struct ParallelAnswer<M: Moves> {
    cost: Option<u64>,
    path: Option<Path<M::State, M::Weight>>,
    level_sizes: Vec<u64>,
}

/// Picks the shards that suit the space, and runs the search.
fn answer<M, P>(
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &P,
    want: Want,
    is_goal: impl FnMut(&M::State) -> bool + Clone + Send,
) -> Result<ParallelAnswer<M>>
where
    M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync,
    P: Space<M::State>,
{
    if P::IS_NUMBERED {
        run(numbered_bfs(problem, space, want)?, problem, space, is_goal)
    } else {
        run(hashed_bfs(problem, space, want)?, problem, space, is_goal)
    }
}

fn run<M: Moves<State: Send + Sync, Weight: UnitWeight> + Sync>(
    mut bfs: ParallelBfs<M::State, impl Shards<M::State>>,
    problem: &mut Problem<&M, impl Cancel<u64>>,
    space: &impl Space<M::State>,
    is_goal: impl FnMut(&M::State) -> bool + Clone + Send,
) -> Result<ParallelAnswer<M>> {
    let cost = bfs.run(problem, space, is_goal)?;
    let path = bfs.path(problem.moves)?;
    Ok(ParallelAnswer {
        cost,
        path,
        level_sizes: bfs.level_sizes,
    })
}

fn numbered_bfs<M: Moves<State: Send + Sync, Weight: UnitWeight>>(
    problem: &Problem<&M, impl Cancel<u64>>,
    space: &impl Space<M::State>,
    want: Want,
) -> Result<ParallelBfs<M::State, NumberedShards>> {
    let mut depths = DepthArray::new(space.bound())?;
    let starts = distinct_starts(problem, space, &mut depths)?;
    Ok(ParallelBfs::new(NumberedShards::new(depths), starts, want))
}

fn hashed_bfs<M: Moves<State: Send + Sync, Weight: UnitWeight>>(
    problem: &Problem<&M, impl Cancel<u64>>,
    space: &impl Space<M::State>,
    want: Want,
) -> Result<ParallelBfs<M::State, HashedShards<M::State>>> {
    let mut visited = HashedShards::new();
    let mut starts = Vec::new();
    for start in problem.starts.states {
        if visited.visit(space, start, 0)? {
            starts.try_push(start.clone())?;
        }
    }
    Ok(ParallelBfs::new(visited, starts, want))
}
