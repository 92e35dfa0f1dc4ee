//! A move set whose moves all cost 1.

use super::adapters::Unweighted;
use super::move_set::{Candidate, Moves, Reversible};
use crate::space::Space;
use crate::weight::{Unit, Weight, is_no_move};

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
