//! A reference or a pointer to a move set is a move set.

use super::move_set::{Candidate, Moves, Reversible};
use crate::space::Space;
use alloc::boxed::Box;

macro_rules! forward_through {
    ($($pointer:ty),*) => {$(
        impl<M: Moves + ?Sized> Moves for $pointer {
            type State = M::State;
            type Weight = M::Weight;

            #[inline(always)]
            fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
                (**self).moves(from, emit);
            }

            #[inline]
            fn space(&self) -> impl Space<M::State> {
                (**self).space()
            }

            fn is_filtered_out(&self, state: &Candidate<'_, M::State>) -> bool {
                (**self).is_filtered_out(state)
            }
        }

        impl<M: Reversible + ?Sized> Reversible for $pointer {
            #[inline(always)]
            fn moves_into(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
                (**self).moves_into(to, emit);
            }
        }
    )*};
}
forward_through!(&M, &mut M, Box<M>, alloc::rc::Rc<M>);
#[cfg(target_has_atomic = "ptr")]
forward_through!(alloc::sync::Arc<M>);
