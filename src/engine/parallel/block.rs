//! Expands a block of a wide level on all the pool's threads, in two steps with no lock.
//!
//! 1. Each *sender* expands its share of the block, into an outbox for each shard.
//! 2. Each shard reads its outboxes in the senders' order, and keeps the states that are new.
//!
//! A block's size is a guess from the last one's moves. A sender that meets far more stops early, to
//! bound its memory and the wait for `cancel_if`. The block is then *cut short* there: what the later
//! senders did is thrown away, and the next block begins with the first state that was left out.
//!
//! Invariant: a shard sees its arrivals in the order of their origins, however the level was cut into
//! blocks and shares. So the parents, and the order of the next level, are the same in every pool.

use super::history::{FoundGoal, Origin};
use super::level::{Level, Piece};
use super::shards::{Address, Arrival, SHARD_COUNT, Shards};
use super::spare_room::SpareRoom;
use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::node::Node;
use alloc::vec::Vec;
use core::ops::Range;
use rayon::prelude::*;

/// With more senders than threads, one that is slow holds the others up for less long.
const SENDERS_PER_THREAD: usize = 2;

/// A block is planned to have this many moves for each thread. With fewer, waking the threads shows.
pub(super) const BLOCK_MOVES_PER_THREAD: usize = 1 << 18;

/// A sender stops at twice its planned moves, and the block is then cut short.
const MAX_SENDER_MOVES: usize = 2 * BLOCK_MOVES_PER_THREAD / SENDERS_PER_THREAD;

/// A move that failed.
pub(super) struct FailedMove {
    pub(super) origin: Origin,
    pub(super) error: Error,
}

struct Sender<S> {
    /// One for each shard.
    outboxes: Vec<Vec<Arrival<S>>>,
    spare_room: SpareRoom,
    move_count: usize,
    /// The states of its share that it did not get to. If there are none, it is the share's end.
    unexpanded: Range<usize>,
    /// The first move that failed. No state after its parent is expanded.
    failure: Option<FailedMove>,
}

/// Some states of a level, and the node of that level's first.
pub(super) struct Block<'a, S> {
    pub(super) level: &'a Level<S>,
    pub(super) first_node: Node,
    pub(super) indices: Range<usize>,
}

/// What the first step did.
pub(super) struct Sent {
    /// The index after the last state that counts as expanded.
    pub(super) end: usize,
    pub(super) move_count: usize,
    /// The earliest move that failed.
    pub(super) failure: Option<FailedMove>,
}

/// The senders' memory, which is kept from block to block.
pub(super) struct Senders<S> {
    senders: Vec<Sender<S>>,
    /// How many senders the block's moves are taken from: all, or up to the first that stopped early.
    used: usize,
}

impl<S: Clone + Send + Sync> Senders<S> {
    pub(super) fn new() -> Self {
        Self {
            senders: Vec::new(),
            used: 0,
        }
    }

    /// Expands `block`, or the first part of it, into the outboxes. That is the first step.
    pub(super) fn send<M: Moves<State = S> + Sync>(
        &mut self,
        moves: &M,
        visited: &impl Shards<S>,
        block: &Block<S>,
    ) -> Result<Sent, Fault> {
        while self.senders.len() < SENDERS_PER_THREAD * rayon::current_num_threads() {
            self.senders.try_push(Sender {
                outboxes: Vec::new(),
                spare_room: SpareRoom::new(),
                move_count: 0,
                unexpanded: 0..0,
                failure: None,
            })?;
        }
        let share = block.indices.len().div_ceil(self.senders.len());
        let senders = self.senders.par_iter_mut().enumerate();
        senders.try_for_each(|(index, sender)| {
            let start = block.indices.start + index * share;
            let indices = start.min(block.indices.end)..block.indices.end.min(start + share);
            sender.send(moves, visited, &Block { indices, ..*block })
        })?;
        Ok(self.keep_up_to_first_stop())
    }

    /// Cuts the block short at the first sender that stopped early, if any did.
    fn keep_up_to_first_stop(&mut self) -> Sent {
        let mut sent = Sent {
            end: 0,
            move_count: 0,
            failure: None,
        };
        self.used = 0;
        for sender in &mut self.senders {
            self.used += 1;
            sent.end = sender.unexpanded.start;
            sent.move_count += sender.move_count;
            sent.failure = sender.failure.take();
            if sent.failure.is_some() || !sender.unexpanded.is_empty() {
                break;
            }
        }
        sent
    }

    /// Adds the new states in the outboxes to `pieces`, one for each shard. That is the second step.
    /// Returns the goal that the earliest move reached.
    pub(super) fn deliver<M: Moves<State = S> + Sync, V: Shards<S>>(
        &self,
        moves: &M,
        shards: Vec<V::Shard<'_>>,
        pieces: &mut [Piece<S>],
        keeps_origins: bool,
        is_goal: impl FnMut(&S) -> bool + Clone + Send,
    ) -> Result<Option<FoundGoal<S>>, Fault> {
        let senders = &self.senders[..self.used];
        let receivers = shards.into_par_iter().zip(pieces).enumerate();
        let goals = receivers.map_with(is_goal, |is_goal, (index, (mut shard, piece))| {
            let space = moves.space();
            let mut goal = None;
            for sender in senders {
                V::visit_all(&mut shard, &space, &sender.outboxes[index], |arrival| {
                    if goal.is_none() && is_goal(&arrival.state) {
                        goal = Some(FoundGoal {
                            state: arrival.state.clone(),
                            origin: arrival.origin,
                        });
                    }
                    if keeps_origins {
                        piece.origins.try_push(arrival.origin)?;
                    }
                    piece.states.try_push(arrival.state.clone())
                })?;
            }
            Ok(goal)
        });
        goals.try_reduce(
            || None,
            |left, right| {
                let goals = left.into_iter().chain(right);
                Ok(goals.min_by_key(|goal| goal.origin))
            },
        )
    }

    /// Whether there is anything to deliver.
    pub(super) fn have_arrivals(&self) -> bool {
        let senders = self.senders[..self.used].iter();
        let mut outboxes = senders.flat_map(|sender| &sender.outboxes);
        outboxes.any(|outbox| !outbox.is_empty())
    }
}

impl<S> Sender<S> {
    /// Leaves an empty outbox for each shard.
    fn reset_outboxes(&mut self) -> Result<(), Fault> {
        let is_excessive = self.spare_room.note_and_judge(self.outboxes.iter());
        if is_excessive {
            self.outboxes.clear();
        }
        for outbox in &mut self.outboxes {
            outbox.clear();
        }
        let missing = self.outboxes.len()..SHARD_COUNT;
        self.outboxes.try_extend(missing.map(|_| Vec::new()))
    }

    fn send<M: Moves<State = S>>(
        &mut self,
        moves: &M,
        visited: &impl Shards<S>,
        share: &Block<S>,
    ) -> Result<(), Fault> {
        self.reset_outboxes()?;
        let space = moves.space();
        let outboxes = &mut self.outboxes[..];
        let mut move_count = 0;
        let mut failure = None;
        let mut index = share.indices.start;
        for state in share.level.slices(share.indices.clone()).flatten() {
            let parent = share.first_node.wrapping_add(index as Node);
            let mut move_index = 0_u32;
            moves.moves(
                state,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |state, _| {
                    let origin = Origin { parent, move_index };
                    move_index = move_index.wrapping_add(1);
                    match visited.address_of(&space, &state) {
                        Address::Visited => {}
                        Address::Shard(shard) => {
                            if let Err(fault) = outboxes[shard].try_push(Arrival { state, origin })
                            {
                                keep_first(&mut failure, origin, || fault.into());
                            }
                        }
                        Address::OutOfBounds { index, bound } => {
                            let error = move || Error::IndexOutOfBounds { index, bound };
                            keep_first(&mut failure, origin, error);
                        }
                    }
                },
            );
            index += 1;
            move_count += move_index as usize;
            if failure.is_some() || move_count >= MAX_SENDER_MOVES {
                break;
            }
        }
        self.move_count = move_count;
        self.unexpanded = index..share.indices.end;
        self.failure = failure;
        Ok(())
    }
}

/// Out of line, so that the loop over moves stays small enough to unroll.
#[cold]
#[inline(never)]
fn keep_first(failure: &mut Option<FailedMove>, origin: Origin, error: impl FnOnce() -> Error) {
    if failure.is_none() {
        let error = error();
        *failure = Some(FailedMove { origin, error });
    }
}
