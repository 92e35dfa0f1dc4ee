//! What a search asks of a move set, which is less than `Moves` gives.

use super::{Candidate, Moves};
use crate::error::Result;
use crate::space::Space;
use crate::weight::Weight;
use core::hash::Hash;

/// What a [`Search`](crate::Search) takes: any [`Moves`], and the move sets of
/// [`from_fn_mut`](crate::from_fn_mut) and [`from_try_fn`](crate::from_try_fn). Those two are not
/// `Moves`, so no wrapper can hide that one has failed. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move set",
    note = "wrap a closure in `from_fn`, `from_neighbors` or `from_emit`, or a petgraph graph in \
            `from_petgraph`; for a `Grid`, call `four_way()` or `eight_way()`",
    note = "pass what `from_fn_mut` or `from_try_fn` returns by value"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Searchable: Parts<<Self as Searchable>::State, <Self as Searchable>::Weight> {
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

pub(crate) trait Parts<S, W> {
    fn declared_space(&self) -> impl Space<S>;

    /// The moves and the space at once, since a search uses both while the first may change.
    fn split(&mut self) -> (impl Walk<State = S, Weight = W>, impl Space<S>);
}

/// A way to moves that can change, and can fail.
pub(crate) trait Walk {
    type State;
    type Weight;

    fn drops(&self, _: &Self::State) -> bool {
        false
    }

    fn walk(
        &mut self,
        from: &Self::State,
        emit: impl FnMut(Self::State, Self::Weight),
    ) -> Result<()>;
}

impl<M: Moves> Searchable for M {
    type State = M::State;
    type Weight = M::Weight;
}

impl<M: Moves> Parts<M::State, M::Weight> for M {
    #[inline(always)]
    fn declared_space(&self) -> impl Space<M::State> {
        self.space()
    }

    #[inline(always)]
    fn split(
        &mut self,
    ) -> (
        impl Walk<State = M::State, Weight = M::Weight>,
        impl Space<M::State>,
    ) {
        (Forwards(&*self), M::space(self))
    }
}

struct Forwards<'a, M>(&'a M);

impl<M: Moves> Walk for Forwards<'_, M> {
    type State = M::State;
    type Weight = M::Weight;

    fn drops(&self, state: &M::State) -> bool {
        self.0.is_filtered_out(&Candidate(state))
    }

    #[inline(always)]
    fn walk(&mut self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) -> Result<()> {
        self.0.moves(from, emit);
        Ok(())
    }
}
