//! A move set without the moves into some of its states.

use super::adapters::FilterStates;
use super::move_set::{Candidate, Moves, Reversible};
use crate::space::Space;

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
/// start, and a bidirectional search always leaves its starts forwards.
impl<M: Reversible, F: Fn(&M::State) -> bool> Reversible for FilterStates<M, F> {
    #[inline(always)]
    fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        if (self.keep)(to) {
            self.inner.moves_into(to, self.only_kept(emit));
        }
    }
}
