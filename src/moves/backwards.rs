//! The adapters that walk a move set backwards, or let it be.
//!
//! `moves_into` reports only moves between the states that a filter keeps, wherever in the stack
//! of adapters that filter is.

use super::{Candidate, Moves, Reversible};
use crate::debug::debug_by_name;
use crate::space::Space;

/// The move set that [`Moves::symmetric`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Symmetric<M> {
    pub(super) inner: M,
}

/// The move set that [`Moves::reversed`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reversed<M> {
    pub(super) inner: M,
}

/// The move set that [`Moves::with_moves_into`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct WithMovesInto<M, F> {
    pub(super) inner: M,
    pub(super) moves_into: F,
}
debug_by_name!([M, F] WithMovesInto<M, F>);

/// The body of a `Moves` impl whose moves are those of `inner`'s method `$moves`.
macro_rules! inner_moves {
    ($moves:ident) => {
        type State = M::State;
        type Weight = M::Weight;

        #[inline(always)]
        fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
            self.inner.$moves(from, emit);
        }

        fn space(&self) -> impl Space<M::State> {
            self.inner.space()
        }

        fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
            self.inner.is_filtered_out(state)
        }
    };
}

impl<M: Moves> Moves for Symmetric<M> {
    inner_moves!(moves);
}

impl<M: Reversible> Moves for Reversed<M> {
    inner_moves!(moves_into);
}

impl<M: Moves, F> Moves for WithMovesInto<M, F> {
    inner_moves!(moves);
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
