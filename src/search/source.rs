//! A move set as the engines see it: with its space, and under a query's meter.

use super::CostOf;
use super::cancel::{Meter, Poll};
use crate::engine::job::MoveSource;
use crate::engine::two_way::Reversing;
use crate::error::Result;
use crate::moves::{Candidate, Moves, Reversible};
use crate::space::Space;
use core::marker::PhantomData;

/// `P` is the type of its space, and `D` says which way it is walked.
pub(super) struct Source<'a, M, P, K, D> {
    pub(super) moves: &'a M,
    pub(super) space: PhantomData<P>,
    pub(super) meter: &'a mut Meter<K>,
    pub(super) direction: D,
}

pub(super) trait Direction<M: Moves> {
    fn walk(&self, moves: &M, state: &M::State, emit: impl FnMut(M::State, M::Weight));
}

pub(super) struct Forwards;

impl<M: Moves> Direction<M> for Forwards {
    #[inline(always)]
    fn walk(&self, moves: &M, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        moves.moves(from, emit);
    }
}

#[derive(Default)]
pub(super) struct EitherWay {
    is_backwards: bool,
}

impl<M: Reversible> Direction<M> for EitherWay {
    #[inline(always)]
    fn walk(&self, moves: &M, state: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        if self.is_backwards { moves.moves_into(state, emit) } else { moves.moves(state, emit) }
    }
}

impl<M: Moves, P: Space<M::State>, K: Poll<CostOf<M>>, D: Direction<M>> MoveSource
    for Source<'_, M, P, K, D>
{
    type State = M::State;
    type Weight = M::Weight;
    type Cost = CostOf<M>;
    type Space = P;

    fn is_filtered_out(&self, state: &M::State) -> bool {
        self.moves.is_filtered_out(&Candidate(state))
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        from: &M::State,
        (cost, stored): (CostOf<M>, usize),
        emit: impl FnMut(M::State, M::Weight),
    ) -> Result<()> {
        self.direction.walk(self.moves, from, self.meter.expansion(stored, cost, emit)?);
        Ok(())
    }
}

impl<M: Reversible, P: Space<M::State>, K: Poll<CostOf<M>>> Reversing
    for Source<'_, M, P, K, EitherWay>
{
    fn turn_round(&mut self) {
        self.direction.is_backwards ^= true;
    }
}
