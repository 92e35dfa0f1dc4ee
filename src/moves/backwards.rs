//! The adapters that walk a move set backwards, or let it be.
//!
//! `moves_into` reports only moves between the states that a filter keeps, wherever in the stack
//! of adapters that filter is.

use super::adapters::{Reversed, Symmetric, WithMovesInto};
use super::move_set::{Candidate, Moves, Reversible};
use crate::space::Space;

impl<M: Moves> Moves for Symmetric<M> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves(from, emit);
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space()
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        self.inner.is_filtered_out(state)
    }
}

impl<M: Reversible> Moves for Reversed<M> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves_into(from, emit);
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space()
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        self.inner.is_filtered_out(state)
    }
}

impl<M: Moves, F> Moves for WithMovesInto<M, F> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves(from, emit);
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space()
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        self.inner.is_filtered_out(state)
    }
}

#[inline(always)]
fn moves_if_kept<M: Moves>(moves: &M, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
    if !moves.is_filtered_out(&Candidate(from)) {
        moves.moves(from, emit);
    }
}

impl<M: Moves> Reversible for Symmetric<M> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        moves_if_kept(&self.inner, to, emit);
    }
}

impl<M: Reversible> Reversible for Reversed<M> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        moves_if_kept(&self.inner, to, emit);
    }
}

impl<M: Moves, I, F> Reversible for WithMovesInto<M, F>
where
    F: Fn(&M::State) -> I,
    I: IntoIterator<Item = (M::State, M::Weight)>,
{
    #[inline(always)]
    fn moves_into(&self, to: &M::State, mut emit: impl FnMut(M::State, M::Weight)) {
        if self.is_filtered_out(&Candidate(to)) {
            return;
        }
        for (from, weight) in (self.moves_into)(to) {
            if !self.is_filtered_out(&Candidate(&from)) {
                emit(from, weight);
            }
        }
    }
}
