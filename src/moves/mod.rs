//! Describing a problem: the traits, the closure move sets and their adapters.

mod adapters;
mod backwards;
mod closures;
mod searchable;
mod stateful;

pub use adapters::{FilterStates, Indexed, Unweighted};
pub use backwards::{Reversed, Symmetric, WithMovesInto};
pub use closures::{Emitter, FromEmit, FromFn, FromNeighbors, from_emit, from_fn, from_neighbors};
pub(crate) use private::Candidate;
pub use searchable::{CostOf, Searchable};
pub(crate) use searchable::{Parts, Walk};
#[cfg(target_has_atomic = "ptr")]
pub use stateful::from_try_fn;
pub use stateful::{Fallible, FromFnMut, from_fn_mut};

use crate::space::{self, Space};
use crate::weight::Weight;
use alloc::boxed::Box;
use core::hash::Hash;

/// A problem: each state's neighbours, and what it costs to move to them.
///
/// [`from_fn`], [`from_neighbors`] and [`from_emit`] make one from a closure. Implement the trait
/// to give a problem a name, or to declare its [`space`](Self::space). It cannot be `dyn`: to
/// choose a move set at run time, call a generic function from each branch, or box the closure.
///
/// # Laws
///
/// `moves` emits finitely many moves, the same ones in the same order each time. A numbering is
/// one-to-one.
///
/// ```
/// use pathseek::{Moves, Unit, bfs};
///
/// struct Collatz;
///
/// impl Moves for Collatz {
///     type State = u64;
///     type Weight = Unit;
///
///     fn moves(&self, &n: &u64, mut emit: impl FnMut(u64, Unit)) {
///         emit(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, Unit);
///     }
/// }
///
/// assert_eq!(bfs(&Collatz, 27, |&n| n == 1)?.unwrap().cost(), 111);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move set",
    note = "wrap a closure in `from_fn`, `from_neighbors` or `from_emit`, or a petgraph graph in \
            `from_petgraph`; for a `Grid`, call `four_way()` or `eight_way()`",
    note = "what `from_fn_mut` or `from_try_fn` returns goes to a search by value, and has no \
            adapter but `indexed`"
)]
pub trait Moves {
    /// Where a search can be.
    type State: Clone + Eq + Hash;

    /// What one move costs.
    type Weight: Weight;

    /// Calls `emit` once for each move out of `from`, with its target and its weight.
    fn moves(&self, from: &Self::State, emit: impl FnMut(Self::State, Self::Weight));

    /// Declares how the states are numbered and which exist: see [`space`](mod@space). By default
    /// they are hashed and all exist. It is called for every query, so it should take O(1) time.
    fn space(&self) -> impl Space<Self::State> {
        space::hashed()
    }

    /// Whether [`filter_states`](Self::filter_states) drops every move into a state. It is no part
    /// of the space, which a wrapper passes on even if it adds such moves.
    #[doc(hidden)]
    fn is_filtered_out(&self, _: &Candidate<'_, Self::State>) -> bool {
        false
    }

    /// Drops the moves that lead to states for which `keep` is false. A search may still start
    /// from such a state, unless a numbering puts it past the bound.
    fn filter_states<F: Fn(&Self::State) -> bool>(self, keep: F) -> FilterStates<Self, F>
    where
        Self: Sized,
    {
        FilterStates { inner: self, keep }
    }

    /// Numbers the states, one-to-one, with numbers below `bound`, so that every engine runs on
    /// arrays in place of a hash table. See [`space::numbered`].
    ///
    /// ```
    /// use pathseek::{Moves, bfs, from_neighbors};
    ///
    /// let moves = from_neighbors(|&x: &u32| [x + 1, x * 2])
    ///     .filter_states(|&x| x <= 100)
    ///     .indexed(101, |&x| x as usize);
    /// assert_eq!(bfs(&moves, 1, |&x| x == 100)?.unwrap().cost(), 8);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn indexed<F: Fn(&Self::State) -> usize>(self, bound: usize, index: F) -> Indexed<Self, F>
    where
        Self: Sized,
    {
        Indexed {
            inner: self,
            bound,
            index,
        }
    }

    /// Makes every move cost [`Unit`](crate::Unit), and drops its label. A weight of `+inf` is
    /// still no move, and a negative or NaN one is no error.
    fn unweighted(self) -> Unweighted<Self>
    where
        Self: Sized,
    {
        Unweighted { inner: self }
    }

    /// Gives your word that every move has a twin, in the other direction, of the same cost.
    /// That makes the move set [`Reversible`].
    fn symmetric(self) -> Symmetric<Self>
    where
        Self: Sized,
    {
        Symmetric { inner: self }
    }

    /// Makes the move set [`Reversible`], by a closure that returns the `(source, weight)` of each
    /// move into a state. It must report just the moves that exist forwards.
    ///
    /// ```
    /// use pathseek::{Moves, Search, from_fn};
    ///
    /// let moves = from_fn(|&x: &i64| [(x + 1, 3), (x + 10, 5)])
    ///     .with_moves_into(|&x| [(x - 1, 3), (x - 10, 5)]);
    /// assert_eq!(Search::new(moves).start(0).goal(21).bidirectional().cost()?, Some(13));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn with_moves_into<I, F>(self, moves_into: F) -> WithMovesInto<Self, F>
    where
        Self: Sized,
        F: Fn(&Self::State) -> I,
        I: IntoIterator<Item = (Self::State, Self::Weight)>,
    {
        WithMovesInto {
            inner: self,
            moves_into,
        }
    }

    /// Turns every move round. A tree from a goal then holds each state's cost to that goal, and
    /// its [`parent`](crate::Tree::parent) is its next step there. A state that
    /// [`filter_states`](Self::filter_states) drops has no moves in either direction.
    ///
    /// ```
    /// use pathseek::{Moves, Search, graph::Graph};
    ///
    /// let streets = Graph::directed(3, [(0, 1, 2), (1, 2, 2), (0, 2, 9)])?;
    /// let field = Search::new(streets.reversed()).start(2).tree()?.into_owned();
    /// assert_eq!((field.cost_to(&0), field.parent(&0)), (Some(4), Some(&1)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn reversed(self) -> Reversed<Self>
    where
        Self: Reversible + Sized,
    {
        Reversed { inner: self }
    }
}

mod private {
    /// Other crates can neither name nor make this, so `is_filtered_out` is closed to them.
    #[expect(missing_debug_implementations, reason = "no other crate can use it")]
    pub struct Candidate<'a, S>(pub(crate) &'a S);
}

/// A move set that can also be walked backwards, as a
/// [two-way search](crate::search::Query::bidirectional) needs.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `Reversible`, so its moves cannot be walked backwards",
    note = "add `.symmetric()` if every move works both ways, or `.with_moves_into(..)`"
)]
pub trait Reversible: Moves {
    /// Calls `emit` once for each move into `to`, with its source and its weight.
    fn moves_into(&self, to: &Self::State, emit: impl FnMut(Self::State, Self::Weight));
}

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
