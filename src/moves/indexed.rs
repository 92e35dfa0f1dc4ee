//! A move set with a numbering.

use super::adapters::Indexed;
use super::move_set::{Candidate, Moves, Reversible};
use crate::space::{Numbered, Space};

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
