//! Move sets made from closures that change, or can fail.

use super::adapters::Indexed;
use super::expand::Expand;
use super::searchable::{Searchable, Split};
use crate::debug::debug_by_name;
use crate::error::Result;
use crate::space::{self, Space};
use crate::weight::Weight;
use core::hash::Hash;
use core::marker::PhantomData;
#[cfg(target_has_atomic = "ptr")]
use {alloc::boxed::Box, core::error::Error};

/// As [`from_fn`](crate::from_fn), for a closure that changes what it holds, such as a cache. It
/// must still give a state the same moves each time.
///
/// The result is [`Searchable`] and not [`Moves`](crate::Moves): pass it by value. Its one
/// adapter is [`indexed`](FromFnMut::indexed).
///
/// ```
/// let mut asked = Vec::new();
/// let moves = pathseek::from_fn_mut(|&x: &u32| {
///     asked.push(x);
///     [(x + 1, 3), (x * 2, 5)]
/// });
/// assert_eq!(pathseek::Search::new(moves).start(1).goal(3).cost()?, Some(6));
/// assert_eq!(asked, [1, 2]);
/// # Ok::<(), pathseek::Error>(())
/// ```
pub fn from_fn_mut<S, W, I, F>(moves: F) -> FromFnMut<S, F>
where
    S: Clone + Eq + Hash,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = (S, W)>,
{
    FromFnMut(moves, PhantomData)
}

/// As [`from_fn_mut`], for a closure that can fail. Its first `Err` ends the search as
/// [`MovesFailed`](crate::Error::MovesFailed), whose `source` is that error. It needs a target
/// with atomic pointers.
///
/// ```
/// use pathseek::{Search, from_try_fn};
/// use std::{error::Error, num::ParseIntError};
///
/// let table = ["1", "2", "three"];
/// let moves = from_try_fn(|&row: &usize| table[row].parse().map(|next| [(next, 1)]));
/// let mut search = Search::new(moves);
/// assert_eq!(search.start(0).goal(2).cost()?, Some(2));
///
/// let error = search.start(0).goal(3).cost().unwrap_err();
/// assert!(error.source().is_some_and(|cause| cause.is::<ParseIntError>()));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[cfg(target_has_atomic = "ptr")]
pub fn from_try_fn<S, W, I, E, F>(moves: F) -> FromFnMut<S, Fallible<F>>
where
    S: Clone + Eq + Hash,
    F: FnMut(&S) -> Result<I, E>,
    I: IntoIterator<Item = (S, W)>,
    E: Into<Box<dyn Error + Send + Sync>>,
{
    FromFnMut(Fallible(moves), PhantomData)
}

/// The move set that [`from_fn_mut`] and [`from_try_fn`] return.
#[derive(Clone)]
#[must_use]
pub struct FromFnMut<S, F>(F, PhantomData<fn(&S)>);
debug_by_name!([S, F] FromFnMut<S, F>);

/// Marks the closure of [`from_try_fn`].
#[derive(Clone)]
pub struct Fallible<F>(F);
debug_by_name!([F] Fallible<F>);

impl<S, F> FromFnMut<S, F> {
    /// As [`Moves::indexed`](crate::Moves::indexed).
    pub fn indexed<N: Fn(&S) -> usize>(self, bound: usize, index: N) -> Indexed<Self, N> {
        Indexed {
            inner: self,
            bound,
            index,
        }
    }
}

/// Either kind of closure. A public impl names its `Weight`, so it is `pub`, but not exported.
pub trait Lister<S> {
    type Weight: Weight;
    type List: IntoIterator<Item = (S, Self::Weight)>;

    fn list(&mut self, from: &S) -> Result<Self::List>;
}

impl<S, W: Weight, I: IntoIterator<Item = (S, W)>, F: FnMut(&S) -> I> Lister<S> for F {
    type Weight = W;
    type List = I;

    #[inline]
    fn list(&mut self, from: &S) -> Result<I> {
        Ok((*self)(from))
    }
}

#[cfg(target_has_atomic = "ptr")]
impl<S, W: Weight, I, E, F> Lister<S> for Fallible<F>
where
    F: FnMut(&S) -> Result<I, E>,
    I: IntoIterator<Item = (S, W)>,
    E: Into<Box<dyn Error + Send + Sync>>,
{
    type Weight = W;
    type List = I;

    #[inline]
    fn list(&mut self, from: &S) -> Result<I> {
        (self.0)(from).map_err(|error| crate::Error::moves_failed(error.into()))
    }
}

impl<S: Clone + Eq + Hash, F: Lister<S>> Expand for &mut FromFnMut<S, F> {
    type State = S;
    type Weight = F::Weight;
    type Cost = <F::Weight as Weight>::Cost;

    const MAY_RUN_AHEAD: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(
        &mut self,
        state: &S,
        _: Self::Cost,
        mut emit: impl FnMut(S, F::Weight),
    ) -> Result<()> {
        for (to, weight) in self.0.list(state)? {
            emit(to, weight);
        }
        Ok(())
    }
}

impl<S: Clone + Eq + Hash, F: Lister<S>> Searchable for FromFnMut<S, F> {
    type State = S;
    type Weight = F::Weight;
}

impl<S: Clone + Eq + Hash, W: Weight, F: Lister<S, Weight = W>> Split<S, W> for FromFnMut<S, F> {
    fn declared_space(&self) -> impl Space<S> {
        space::hashed()
    }

    #[inline]
    fn split(
        &mut self,
    ) -> (
        impl Expand<State = S, Weight = W, Cost = W::Cost>,
        impl Space<S>,
    ) {
        (self, space::hashed())
    }
}

impl<S: Clone + Eq + Hash, F: Lister<S>, N: Fn(&S) -> usize> Searchable
    for Indexed<FromFnMut<S, F>, N>
{
    type State = S;
    type Weight = F::Weight;
}

impl<S, W, F, N> Split<S, W> for Indexed<FromFnMut<S, F>, N>
where
    S: Clone + Eq + Hash,
    W: Weight,
    F: Lister<S, Weight = W>,
    N: Fn(&S) -> usize,
{
    fn declared_space(&self) -> impl Space<S> {
        space::numbered(self.bound, &self.index)
    }

    #[inline]
    fn split(
        &mut self,
    ) -> (
        impl Expand<State = S, Weight = W, Cost = W::Cost>,
        impl Space<S>,
    ) {
        (&mut self.inner, space::numbered(self.bound, &self.index))
    }
}
