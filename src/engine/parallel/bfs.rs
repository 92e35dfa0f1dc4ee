//! The levels of a parallel breadth-first search.
//!
//! Invariant: a search ends at the state at which it would if one thread expanded each level in order.
//! Whether a level is wide follows from its size alone, so that order is the same in every pool.

use super::block::{BLOCK_MOVES_PER_THREAD, Block, FailedMove, Senders, Sent};
use super::handover::{Handover, WIDE_LEVEL};
use super::history::{FoundGoal, History, Origin};
use super::level::Level;
use super::shards::{SHARD_COUNT, Shards};
use crate::engine::cancel::Cancel;
use crate::engine::problem::Problem;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::node::Node;
use crate::path::Path;
use crate::space::Space;
use crate::weight::UnitWeight;
use alloc::vec::Vec;
use core::ops::Range;

/// The first block has this many states for each thread. It shows how many moves a state has.
const FIRST_BLOCK_PER_THREAD: usize = 64;

/// What a search is for, and so what it must keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Want {
    /// A cost, depths, or the sizes of the levels.
    NoPath,
    Path,
}

pub(crate) struct ParallelBfs<S, V> {
    visited: V,
    /// From the level that was handed over, to the last that was complete when the search ended.
    pub(crate) level_sizes: Vec<u64>,
    want: Want,
    level: Level<S>,
    /// The cost of the states in `level`.
    cost: u64,
    next_level: Level<S>,
    /// The number of states in `level` and in those before it.
    reached: usize,
    history: History,
    senders: Senders<S>,
    /// The number of states to plan the next block for.
    block_len: usize,
    /// The nearest goal, once `run` has found it.
    goal: Option<FoundGoal<S>>,
}

impl<S: Clone + Send + Sync, V: Shards<S>> ParallelBfs<S, V> {
    /// Takes over from a serial search, all of whose states are marked in `visited`.
    pub(crate) fn new(visited: V, handover: Handover<S>, want: Want) -> Result<Self> {
        let mut level = Level::new();
        level.reset(1)?;
        let states = &mut level.pieces_mut()[0].states;
        states.try_extend(handover.level.iter().cloned())?;
        Ok(Self {
            visited,
            level_sizes: Vec::new(),
            want,
            level,
            cost: handover.cost,
            next_level: Level::new(),
            reached: handover.earlier_states,
            history: History::after(handover.earlier_states + handover.level.len()),
            senders: Senders::new(),
            block_len: FIRST_BLOCK_PER_THREAD * rayon::current_num_threads(),
            goal: None,
        })
    }

    /// Searches until it finds a goal, and returns that goal's cost.
    pub(crate) fn run<M: Moves<State = S, Weight: UnitWeight> + Sync>(
        &mut self,
        problem: &mut Problem<&M, impl Cancel<u64>>,
        space: &impl Space<S>,
        mut is_goal: impl FnMut(&S) -> bool + Clone + Send,
    ) -> Result<Option<u64>> {
        loop {
            let len = self.level.len();
            if len == 0 {
                return Ok(None);
            }
            self.level_sizes.try_push(len as u64)?;
            self.reached += len;
            if problem.max_cost == Some(self.cost) {
                return Ok(None);
            }
            self.goal = if len < WIDE_LEVEL {
                self.expand_narrow(problem, space, len, &mut is_goal)?
            } else {
                self.expand_wide(problem, len, &is_goal)?
            };
            self.cost += 1;
            if self.goal.is_some() {
                return Ok(Some(self.cost));
            }
            core::mem::swap(&mut self.level, &mut self.next_level);
            for piece in self.level.pieces_mut() {
                self.history.append(&mut piece.origins)?;
            }
        }
    }

    /// The path to the goal that `run` found, if the search wants one. `serial_path_to` gives the path
    /// to a node of the search that handed over.
    pub(crate) fn path<M: Moves<State = S>>(
        &self,
        moves: &M,
        serial_path_to: impl FnOnce(Node) -> Path<S, M::Weight>,
    ) -> Result<Option<Path<S, M::Weight>>> {
        match &self.goal {
            Some(goal) if self.want == Want::Path => {
                self.history.path_to(goal, moves, serial_path_to).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Expands the level, of `len` states, on this thread. Returns the first goal that it finds.
    fn expand_narrow<M: Moves<State = S, Weight: UnitWeight>>(
        &mut self,
        problem: &mut Problem<&M, impl Cancel<u64>>,
        space: &impl Space<S>,
        len: usize,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) -> Result<Option<FoundGoal<S>>> {
        let depth = self.next_depth();
        let max_states = problem.max_states;
        self.next_level.reset(1)?;
        let next = &mut self.next_level.pieces_mut()[0];
        let mut parent = (self.reached - len) as Node;
        for state in self.level.pieces().iter().flat_map(|piece| &piece.states) {
            let mut goal = None;
            let mut outcome = Ok(());
            let mut origin = Origin {
                parent,
                move_index: 0,
            };
            let stored = self.reached + next.states.len();
            let mut take_move = |to: S, origin: Origin| {
                if !self.visited.visit(space, &to, depth)? {
                    return Ok(());
                }
                if goal.is_none() && is_goal(&to) {
                    let state = to.clone();
                    goal = Some(FoundGoal { state, origin });
                }
                next.states.try_push(to)?;
                if self.want == Want::Path {
                    next.origins.try_push(origin)?;
                }
                check_limit(self.reached + next.states.len(), max_states)
            };
            problem.for_each_move(state, self.cost, stored, |to, _| {
                if outcome.is_ok()
                    && let Err(error) = take_move(to, origin)
                {
                    outcome = Err(error);
                }
                origin.move_index = origin.move_index.wrapping_add(1);
            })?;
            outcome?;
            if goal.is_some() {
                return Ok(goal);
            }
            parent = parent.wrapping_add(1);
        }
        Ok(None)
    }

    /// As `expand_narrow`, on all the pool's threads, a block at a time.
    fn expand_wide<M: Moves<State = S, Weight: UnitWeight> + Sync>(
        &mut self,
        problem: &mut Problem<&M, impl Cancel<u64>>,
        len: usize,
        is_goal: &(impl FnMut(&S) -> bool + Clone + Send),
    ) -> Result<Option<FoundGoal<S>>> {
        let moves = problem.moves;
        let max_states = problem.max_states;
        let threads = rayon::current_num_threads();
        self.next_level.reset(SHARD_COUNT)?;
        let mut start = 0;
        while start < len {
            let indices = start..len.min(start + self.block_len);
            let stored = self.reached + self.next_level.len();
            problem.cancel.ask_before_block(self.cost, stored)?;

            // Entering the pool once for both steps keeps its threads awake between them.
            let is_goal = is_goal.clone();
            let (sent, goal) =
                rayon::scope(|_| self.expand_block(moves, indices, max_states, is_goal))?;

            let expanded = sent.end - start;
            problem.cancel.count_block(expanded);
            let moves_per_state = sent.move_count.div_ceil(expanded).max(1);
            self.block_len = (BLOCK_MOVES_PER_THREAD * threads / moves_per_state).max(1);
            start = sent.end;
            let goal_origin = goal.as_ref().map(|goal| goal.origin);
            self.check_block(goal_origin, sent.failure, max_states)?;
            if goal.is_some() {
                return Ok(goal);
            }
            if self.want != Want::Path {
                self.next_level.forget_origins();
            }
        }
        Ok(None)
    }

    /// Expands the states at these `indices` of the level, or the first part of them.
    /// Returns what was sent, and the goal that the earliest move reached.
    fn expand_block<M: Moves<State = S> + Sync>(
        &mut self,
        moves: &M,
        indices: Range<usize>,
        max_states: usize,
        is_goal: impl FnMut(&S) -> bool + Clone + Send,
    ) -> Result<(Sent, Option<FoundGoal<S>>)> {
        let block = Block {
            level: &self.level,
            first_node: (self.reached - self.level.len()) as Node,
            indices,
        };
        let sent = self.senders.send(moves, &self.visited, &block)?;
        // Splitting may widen the array of depths, which a level with no successor must not do.
        if !self.senders.have_arrivals() {
            return Ok((sent, None));
        }
        // Near the limit, origins tell which states came before a goal or a failure.
        let may_pass_limit = self.reached + self.next_level.len() + sent.move_count > max_states;
        let keeps_origins = self.want == Want::Path || may_pass_limit;
        let depth = self.next_depth();
        let shards = self.visited.split(depth)?;
        let pieces = self.next_level.pieces_mut();
        let goal = self
            .senders
            .deliver::<M, V>(moves, shards, pieces, keeps_origins, is_goal)?;
        Ok((sent, goal))
    }

    /// Fails if one thread would have. That stops at a move that fails, or after the last move of a
    /// goal's parent. The block may have gone further, and what it met there does not count.
    fn check_block(
        &self,
        goal_origin: Option<Origin>,
        failure: Option<FailedMove>,
        max_states: usize,
    ) -> Result<()> {
        let goal_stop = goal_origin.map(Origin::end_of_parent);
        let failure = failure.filter(|failure| goal_stop.is_none_or(|stop| failure.origin <= stop));
        let stop = match &failure {
            Some(failure) => Some(failure.origin),
            None => goal_stop,
        };
        let mut stored = self.reached + self.next_level.len();
        if stored > max_states
            && let Some(stop) = stop
        {
            stored -= self.next_level.count_after(stop);
        }
        check_limit(stored, max_states)?;
        match failure {
            Some(failure) => Err(failure.error),
            None => Ok(()),
        }
    }

    /// The depth of the next level. It fits, since there are no more levels than states.
    fn next_depth(&self) -> u32 {
        self.cost as u32 + 1
    }
}

#[inline]
fn check_limit(stored: usize, limit: usize) -> Result<()> {
    if stored > limit {
        Err(Error::StateLimit { limit })
    } else {
        Ok(())
    }
}
