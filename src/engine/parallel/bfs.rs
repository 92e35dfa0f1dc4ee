//! The levels of a parallel breadth-first search.
//!
//! Invariant: a search ends as it would if one thread expanded each level in that level's order.
//! Whether a level is wide follows from its size alone, so that order is the same in every pool.

use super::block::{Block, BlockResult, Senders};
use super::handover::{Handover, WIDE_LEVEL};
use super::history::{History, Origin};
use super::level::Level;
use super::visited::{SHARD_COUNT, Shards};
use crate::engine::cancel::Cancel;
use crate::engine::depths::Detail;
use crate::engine::problem::Problem;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::node::Node;
use crate::path::Path;
use crate::space::Space;
use crate::weight::UnitWeight;
use alloc::vec::Vec;

/// A block has about this many moves for each thread, and so at most this many states.
const BLOCK_MOVES_PER_THREAD: usize = 1 << 16;

/// The first block has this many states for each thread. It shows how many moves a state has.
const FIRST_BLOCK_PER_THREAD: usize = 64;

/// What a search is for, and so what it must keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Want {
    /// A cost, or the sizes of the levels.
    Cost,
    Path,
    Depths,
}

pub(crate) struct ParallelBfs<S, V> {
    pub(crate) visited: V,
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
    /// The number of states in the next block, or zero before the first.
    block_len: usize,
    /// The move that reached the nearest goal.
    goal: Option<Origin>,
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
            block_len: 0,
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
        match self.goal {
            Some(last) if self.want == Want::Path => {
                self.history.path_by(last, moves, serial_path_to).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Expands the level, of `len` states, on this thread. Returns the first move to a goal.
    fn expand_narrow<M: Moves<State = S, Weight: UnitWeight>>(
        &mut self,
        problem: &mut Problem<&M, impl Cancel<u64>>,
        space: &impl Space<S>,
        len: usize,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) -> Result<Option<Origin>> {
        let depth = self.depth_to_write()?;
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
                    goal = Some(origin);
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
    ) -> Result<Option<Origin>> {
        let depth = self.depth_to_write()?;
        let threads = rayon::current_num_threads();
        self.next_level.reset(SHARD_COUNT)?;
        let mut start = 0;
        while start < len {
            self.block_len = self.block_len.max(FIRST_BLOCK_PER_THREAD * threads);
            let indices = start..len.min(start + self.block_len);
            start = indices.end;
            let stored = self.reached + self.next_level.len();
            problem
                .cancel
                .count_block(indices.len(), self.cost, stored)?;

            let block = Block {
                level: &self.level,
                first_node: (self.reached - len) as Node,
                indices,
            };
            self.senders.send(problem.moves, &self.visited, &block)?;
            let result = self.senders.deliver::<M, V>(
                problem.moves,
                self.visited.split(depth)?,
                self.next_level.pieces_mut(),
                is_goal.clone(),
            )?;

            let moves_per_state = result.move_count.div_ceil(block.indices.len()).max(1);
            self.block_len = BLOCK_MOVES_PER_THREAD * threads / moves_per_state;
            if let Some(goal) = self.judge(result, problem.max_states)? {
                return Ok(Some(goal));
            }
            if self.want != Want::Path {
                self.next_level.forget_origins();
            }
        }
        Ok(None)
    }

    /// Ends the search as one thread would have: at the first state of the block whose moves reach a
    /// goal, fail, or pass the limit.
    fn judge(&self, result: BlockResult, max_states: usize) -> Result<Option<Origin>> {
        let goal_parent = result.goal.map(|goal| goal.parent);
        let failure = result
            .failure
            .filter(|failure| goal_parent.is_none_or(|parent| failure.parent <= parent));
        let last_parent = failure
            .as_ref()
            .map(|failure| failure.parent)
            .or(goal_parent);
        let mut stored = self.reached + self.next_level.len();
        if stored > max_states
            && let Some(last_parent) = last_parent
        {
            stored -= self.next_level.count_from_after(last_parent);
        }
        check_limit(stored, max_states)?;
        match failure {
            Some(failure) => Err(failure.error),
            None => Ok(result.goal),
        }
    }

    fn depth_to_write(&self) -> Result<u32> {
        let detail = if self.want == Want::Depths {
            Detail::Depth
        } else {
            Detail::Reached
        };
        detail.to_write(self.cost + 1)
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
