//! A query that runs on many threads.

use super::depths::{Depths, assert_numbered};
use super::dispatch::{self, ParallelAnswer};
use super::goal::{Goal, NoGoal};
use super::query::Query;
use super::setup::{Prepared, Setup};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::{Cancel, Uncancelled};
use crate::engine::depths::Detail;
use crate::error::Result;
use crate::moves::Moves;
use crate::path::Path;
use crate::space::SpaceFacts;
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
    /// - A wide level is expanded in blocks of about 262,144 moves for each thread, and at most twice
    ///   that, except that one state's moves are never interrupted. The calling thread asks
    ///   [`cancel_if`](Self::cancel_if) before each block. [`max_states`](Self::max_states) holds for
    ///   the answer exactly, and for memory to within a block.
    /// - Each worker has its own clone of the test of [`goal_where`](Self::goal_where).
    /// - A panic in a closure reaches the caller, and leaves the search usable.
    /// - A state's moves may be asked for more than once, as may those of a state beyond the goal.
    /// - From the first wide level on, its memory is not kept for the next query. For hashed states it
    ///   holds every state, and for numbered ones a byte and a bit a number, and two levels. It also
    ///   keeps room for a few blocks' moves. A path takes 8 bytes a state more, and is found by asking
    ///   for its moves again.
    /// - Not even a debug build finds an [`IndexCollision`](crate::Error::IndexCollision) there.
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
        let answer = self.run_to_goal::<false>()?;
        Ok(answer.map(|answer| answer.cost))
    }

    /// As [`Query::path`].
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), and
    /// [`InconsistentMoves`](crate::Error::InconsistentMoves) if a state on the path no longer emits
    /// the same moves in the same order.
    pub fn path(self) -> Result<Option<Path<M::State, M::Weight>>>
    where
        G: Goal<M::State> + Clone + Send,
    {
        let answer = self.run_to_goal::<true>()?;
        Ok(answer.and_then(|answer| answer.path))
    }

    fn run_to_goal<const WITH_PATH: bool>(mut self) -> Result<Option<ParallelAnswer<M>>>
    where
        G: Goal<M::State> + Clone + Send,
    {
        self.setup.begin(self.goal.only_state())?;
        let mut goal = self.goal;
        let Prepared {
            mut problem,
            space,
            memory,
        } = self.setup.prepare_shared();
        let is_goal = move |state: &M::State| goal.is_met_by(state);
        dispatch::parallel_goal::<WITH_PATH, M, _>(
            &mut problem,
            &space,
            &mut memory.forward,
            is_goal,
        )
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
        let Prepared {
            mut problem,
            space,
            memory,
        } = self.setup.prepare_shared();
        dispatch::parallel_level_sizes(&mut problem, &space, &mut memory.forward)
    }

    /// As [`Query::depths`].
    ///
    /// # Errors
    ///
    /// Those of [`Query::depths`].
    pub fn depths(mut self) -> Result<Depths> {
        self.setup.begin(None)?;
        let Prepared {
            mut problem, space, ..
        } = self.setup.prepare_shared();
        assert_numbered(&space);
        let mut array = DepthArray::new(space.bound())?;
        let level_sizes =
            dispatch::parallel_depths(&mut problem, &space, &mut array, Detail::Depth)?;
        Ok(Depths { array, level_sizes })
    }
}
