//! Expands a block of a wide level on all the pool's threads, in two steps with no lock.
//!
//! 1. Each *sender* expands its share of the block, into an outbox for each shard.
//! 2. Each shard reads its outboxes in the senders' order, and keeps the states that are new.
//!
//! Invariant: a shard sees its arrivals in the order of their origins, however the level was cut into
//! blocks and shares. So the parents, and the order of the next level, are the same in every pool.

use super::history::Origin;
use super::level::{Level, Piece};
use super::visited::{Arrival, SHARD_COUNT, Shards};
use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::node::Node;
use alloc::vec::Vec;
use core::ops::Range;
use rayon::prelude::*;

/// With more senders than threads, one that is slow holds the others up for less long.
const SENDERS_PER_THREAD: usize = 2;

/// A move that failed.
pub(super) struct FailedMove {
    pub(super) parent: Node,
    pub(super) error: Error,
}

struct Sender<S> {
    /// One for each shard.
    outboxes: Vec<Vec<Arrival<S>>>,
    move_count: usize,
    /// It expands no state after that one.
    failure: Option<FailedMove>,
}

/// Some states of a level, and the node of that level's first.
pub(super) struct Block<'a, S> {
    pub(super) level: &'a Level<S>,
    pub(super) first_node: Node,
    pub(super) indices: Range<usize>,
}

/// What expanding a block led to.
pub(super) struct BlockResult {
    pub(super) move_count: usize,
    /// The earliest move that reached a goal.
    pub(super) goal: Option<Origin>,
    /// The earliest move that failed.
    pub(super) failure: Option<FailedMove>,
}

/// The senders' memory, which is kept from block to block.
pub(super) struct Senders<S>(Vec<Sender<S>>);

impl<S: Clone + Send + Sync> Senders<S> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// Expands `block` into its outboxes, which is the first step.
    pub(super) fn send<M: Moves<State = S> + Sync>(
        &mut self,
        moves: &M,
        visited: &impl Shards<S>,
        block: &Block<S>,
    ) -> Result<(), Fault> {
        while self.0.len() < SENDERS_PER_THREAD * rayon::current_num_threads() {
            self.0.try_push(Sender {
                outboxes: Vec::new(),
                move_count: 0,
                failure: None,
            })?;
        }
        let share = block.indices.len().div_ceil(self.0.len());
        self.0
            .par_iter_mut()
            .enumerate()
            .try_for_each(|(index, sender)| {
                let start = block.indices.start + index * share;
                let indices = start.min(block.indices.end)..block.indices.end.min(start + share);
                sender.send(moves, visited, &Block { indices, ..*block })
            })
    }

    /// Adds the new states in the outboxes to `pieces`, one for each shard, which is the second step.
    pub(super) fn deliver<M: Moves<State = S> + Sync, V: Shards<S>>(
        &mut self,
        moves: &M,
        shards: Vec<V::Shard<'_>>,
        pieces: &mut [Piece<S>],
        is_goal: impl FnMut(&S) -> bool + Clone + Send,
    ) -> Result<BlockResult, Fault> {
        let senders = &self.0;
        let receivers = shards.into_par_iter().zip(pieces).enumerate();
        let goals = receivers.map_with(is_goal, |is_goal, (index, (mut shard, piece))| {
            let space = moves.space();
            let mut goal = None;
            for sender in senders {
                V::visit_all(&mut shard, &space, &sender.outboxes[index], |arrival| {
                    if goal.is_none() && is_goal(&arrival.state) {
                        goal = Some(arrival.origin);
                    }
                    piece.origins.try_push(arrival.origin)?;
                    piece.states.try_push(arrival.state.clone())
                })?;
            }
            Ok(goal)
        });
        let goal = goals.try_reduce(|| None, |a, b| Ok(a.into_iter().chain(b).min()))?;
        Ok(BlockResult {
            move_count: self.0.iter().map(|sender| sender.move_count).sum(),
            goal,
            failure: self.0.iter_mut().find_map(|sender| sender.failure.take()),
        })
    }
}

impl<S> Sender<S> {
    fn send<M: Moves<State = S>>(
        &mut self,
        moves: &M,
        visited: &impl Shards<S>,
        share: &Block<S>,
    ) -> Result<(), Fault> {
        self.outboxes
            .try_extend((self.outboxes.len()..SHARD_COUNT).map(|_| Vec::new()))?;
        for outbox in &mut self.outboxes {
            outbox.clear();
        }
        let space = moves.space();
        let outboxes = &mut self.outboxes[..];
        let mut move_count = 0;
        let mut failure = None;
        let mut parent = share.first_node.wrapping_add(share.indices.start as Node);
        for state in share.level.slices(share.indices.clone()).flatten() {
            let mut move_index = 0_u32;
            moves.moves(
                state,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |state, _| {
                    let origin = Origin { parent, move_index };
                    move_index = move_index.wrapping_add(1);
                    let sent = match visited.shard_of(&space, &state) {
                        Ok(Some(shard)) => outboxes[shard]
                            .try_push(Arrival { state, origin })
                            .map_err(Error::from),
                        Ok(None) => Ok(()),
                        Err(error) => Err(error),
                    };
                    if let Err(error) = sent {
                        failure.get_or_insert(FailedMove { parent, error });
                    }
                },
            );
            move_count += move_index as usize;
            if failure.is_some() {
                break;
            }
            parent = parent.wrapping_add(1);
        }
        self.move_count = move_count;
        self.failure = failure;
        Ok(())
    }
}
