//! Move sets that change one thing about another, and pass on the rest.

use super::{Candidate, Moves, Reversible};
use crate::debug::debug_by_name;
use crate::space::{Numbered, Space};
use crate::weight::{Unit, Weight, is_no_move};

/// The move set that [`Moves::filter_states`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FilterStates<M, F> {
    pub(super) inner: M,
    pub(super) keep: F,
}
debug_by_name!([M, F] FilterStates<M, F>);

impl<M: Moves, F: Fn(&M::State) -> bool> FilterStates<M, F> {
    #[inline(always)]
    fn only_kept(
        &self,
        mut emit: impl FnMut(M::State, M::Weight),
    ) -> impl FnMut(M::State, M::Weight) {
        #[inline(always)]
        move |state, weight| {
            if (self.keep)(&state) {
                emit(state, weight);
            }
        }
    }
}

impl<M: Moves, F: Fn(&M::State) -> bool> Moves for FilterStates<M, F> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves(from, self.only_kept(emit));
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space()
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        // As with a move, an outer filter sees only the states that the inner ones keep.
        self.inner.is_filtered_out(state) || !(self.keep)(state.0)
    }
}

/// Only moves between kept states are reported. A dropped state can be on a path only as its
/// start, and a two-way search always leaves its starts forwards.
impl<M: Reversible, F: Fn(&M::State) -> bool> Reversible for FilterStates<M, F> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        if (self.keep)(to) {
            self.inner.moves_into(to, self.only_kept(emit));
        }
    }
}

/// The move set that [`Moves::indexed`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct Indexed<M, F> {
    pub(super) inner: M,
    pub(super) bound: usize,
    pub(super) index: F,
}
debug_by_name!([M, F] Indexed<M, F>);

impl<M: Moves, F: Fn(&M::State) -> usize> Moves for Indexed<M, F> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves(from, emit);
    }

    fn space(&self) -> impl Space<M::State> {
        Numbered {
            inner: self.inner.space(),
            bound: self.bound,
            index: &self.index,
        }
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        self.inner.is_filtered_out(state)
    }
}

impl<M: Reversible, F: Fn(&M::State) -> usize> Reversible for Indexed<M, F> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.inner.moves_into(to, emit);
    }
}

/// The move set that [`Moves::unweighted`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Unweighted<M> {
    pub(super) inner: M,
}

#[inline(always)]
fn as_unit<S, W: Weight>(mut emit: impl FnMut(S, Unit)) -> impl FnMut(S, W) {
    #[inline(always)]
    move |state, weight| {
        if !is_no_move(&weight) {
            emit(state, Unit);
        }
    }
}

impl<M: Moves> Moves for Unweighted<M> {
    type State = M::State;
    type Weight = Unit;

    #[inline(always)]
    fn moves(&self, from: &M::State, emit: impl FnMut(M::State, Unit)) {
        self.inner.moves(from, as_unit(emit));
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space().with_valid_weights(true)
    }

    fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
        self.inner.is_filtered_out(state)
    }
}

impl<M: Reversible> Reversible for Unweighted<M> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, Unit)) {
        self.inner.moves_into(to, as_unit(emit));
    }
}
