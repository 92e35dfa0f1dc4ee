//! What a search asks of a move set, which is less than `Moves` gives.

use super::expand::Expand;
use super::move_set::Moves;
use crate::space::Space;
use crate::weight::Weight;
use core::hash::Hash;

/// What a [`Search`](crate::Search) takes: any [`Moves`], and the move sets of
/// [`from_fn_mut`](crate::from_fn_mut), [`from_try_fn`](crate::from_try_fn) and
/// [`from_timed_fn`](crate::from_timed_fn). Those are not `Moves`, so no wrapper can hide that one has
/// failed, or needs the time. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move set",
    note = "wrap a closure in `from_fn`, `from_neighbors` or `from_emit`, or a petgraph graph in \
            `from_petgraph`; for a `Grid`, call `four_way()` or `eight_way()`",
    note = "pass what `from_fn_mut`, `from_try_fn` or `from_timed_fn` returns by value"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Searchable: Split<<Self as Searchable>::State, <Self as Searchable>::Weight> {
    /// As [`Moves::State`].
    type State: Clone + Eq + Hash;

    /// As [`Moves::Weight`].
    type Weight: Weight;
}

/// The type of the costs of the move set `M`.
///
/// ```
/// use pathseek::{CostOf, Moves, Search};
///
/// fn radius<M: Moves>(moves: M, centre: M::State) -> pathseek::Result<Option<CostOf<M>>> {
///     let furthest = Search::new(moves).start(centre).explore().last().transpose()?;
///     Ok(furthest.map(|reached| reached.cost))
/// }
///
/// assert_eq!(radius(pathseek::from_fn(|&x: &u8| [(x / 2, 3)]), 4)?, Some(9));
/// # Ok::<(), pathseek::Error>(())
/// ```
pub type CostOf<M> = <<M as Searchable>::Weight as Weight>::Cost;

/// Takes a move set apart into its moves and its space.
pub(crate) trait Split<S: Clone + Eq + Hash, W: Weight> {
    /// As [`Expand::IS_TIMED`].
    const IS_TIMED: bool = false;

    fn declared_space(&self) -> impl Space<S>;

    /// Both at once, since a search reads the space while the moves may change.
    fn split(
        &mut self,
    ) -> (
        impl Expand<State = S, Weight = W, Cost = W::Cost>,
        impl Space<S>,
    );
}

impl<M: Moves> Searchable for M {
    type State = M::State;
    type Weight = M::Weight;
}

impl<S: Clone + Eq + Hash, W: Weight, M: Moves<State = S, Weight = W>> Split<S, W> for M {
    fn declared_space(&self) -> impl Space<S> {
        self.space()
    }

    #[inline]
    fn split(
        &mut self,
    ) -> (
        impl Expand<State = S, Weight = W, Cost = W::Cost>,
        impl Space<S>,
    ) {
        (&*self, M::space(self))
    }
}
