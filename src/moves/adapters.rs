//! The move sets that change one thing about another. `Moves` makes them, and their own moves are
//! in `filter`, `indexed`, `unweighted` and `backwards`.

use crate::debug::debug_by_name;

/// The move set that [`Moves::filter_states`](crate::Moves::filter_states) returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FilterStates<M, F> {
    pub(super) inner: M,
    pub(super) keep: F,
}
debug_by_name!([M, F] FilterStates<M, F>);

/// The move set that [`Moves::indexed`](crate::Moves::indexed) returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct Indexed<M, F> {
    pub(super) inner: M,
    pub(super) bound: usize,
    pub(super) index: F,
}
debug_by_name!([M, F] Indexed<M, F>);

/// The move set that [`Moves::unweighted`](crate::Moves::unweighted) returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Unweighted<M> {
    pub(super) inner: M,
}

/// The move set that [`Moves::symmetric`](crate::Moves::symmetric) returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Symmetric<M> {
    pub(super) inner: M,
}

/// The move set that [`Moves::reversed`](crate::Moves::reversed) returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reversed<M> {
    pub(super) inner: M,
}

/// The move set that [`Moves::with_moves_into`](crate::Moves::with_moves_into) returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct WithMovesInto<M, F> {
    pub(super) inner: M,
    pub(super) moves_into: F,
}
debug_by_name!([M, F] WithMovesInto<M, F>);
