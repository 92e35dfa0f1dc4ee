//! A move set as the engines see it: with its space, and under a query's meter.

use super::cancel::{Meter, Poll};
use crate::engine::job::MoveSource;
use crate::engine::two_way::Reversing;
use crate::error::Result;
use crate::moves::{Candidate, Reversible, Walk};
use crate::space::Space;
use crate::weight::Weight;
use core::hash::Hash;
use core::marker::PhantomData;

/// `P` is the type of its space.
pub(super) struct Source<'a, T, P, K> {
    moves: T,
    space: PhantomData<P>,
    meter: &'a mut Meter<K>,
}

impl<'a, T, P, K> Source<'a, T, P, K> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(moves: T, meter: &'a mut Meter<K>) -> Self {
        Self {
            moves,
            space: PhantomData,
            meter,
        }
    }
}

impl<S, W, T, P, K> MoveSource for Source<'_, T, P, K>
where
    S: Clone + Eq + Hash,
    W: Weight,
    T: Walk<State = S, Weight = W>,
    P: Space<S>,
    K: Poll<W::Cost>,
{
    type State = S;
    type Weight = W;
    type Cost = W::Cost;
    type Space = P;

    fn is_filtered_out(&self, state: &S) -> bool {
        self.moves.drops(state)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_moves(
        &mut self,
        from: &S,
        (cost, stored): (W::Cost, usize),
        emit: impl FnMut(S, W),
    ) -> Result<()> {
        self.moves
            .walk(from, self.meter.expansion(stored, cost, emit)?)
    }
}

pub(super) struct EitherWay<'a, M> {
    moves: &'a M,
    is_backwards: bool,
}

impl<'a, M: Reversible> EitherWay<'a, M> {
    /// As `Parts::split`.
    pub(super) fn split(moves: &'a M) -> (Self, impl Space<M::State>) {
        (
            Self {
                moves,
                is_backwards: false,
            },
            moves.space(),
        )
    }
}

impl<M: Reversible> Walk for EitherWay<'_, M> {
    type State = M::State;
    type Weight = M::Weight;

    fn drops(&self, state: &M::State) -> bool {
        self.moves.is_filtered_out(&Candidate(state))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk(&mut self, state: &M::State, emit: impl FnMut(M::State, M::Weight)) -> Result<()> {
        match self.is_backwards {
            true => self.moves.moves_into(state, emit),
            false => self.moves.moves(state, emit),
        }
        Ok(())
    }
}

impl<M, P, K> Reversing for Source<'_, EitherWay<'_, M>, P, K>
where
    Self: MoveSource,
{
    fn turn_round(&mut self) {
        self.moves.is_backwards ^= true;
    }
}
