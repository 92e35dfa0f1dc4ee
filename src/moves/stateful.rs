//! Move sets made from closures that change, can fail, or depend on the time.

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
/// After an `Err`, that query calls the closure no more, and gives no answer. What a lazy answer gave
/// before it still holds.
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

/// Moves whose weights depend on the time, as in a timetable. The closure is given a state and `now`,
/// which is the cost so far. A move's weight is the time from then until it arrives, any wait included.
///
/// Setting out later must never arrive earlier, so waiting must be allowed. Then a path's cost is the
/// earliest arrival. [`starts_at`](crate::Search::starts_at) gives the time of departure.
///
/// ```
/// use pathseek::{Search, from_timed_fn};
///
/// // From each stop, a bus leaves every quarter of an hour, and takes 20 minutes to the next.
/// let buses = from_timed_fn(|&stop: &u32, now: u64| {
///     let wait = now.next_multiple_of(15) - now;
///     [(stop + 1, wait + 20)]
/// });
/// let path = Search::new(buses).starts_at([(0, 8)]).goal(2).path()?.unwrap();
/// assert_eq!((path.cost(), path.weights()), (65, &[27, 30][..]));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// As with [`from_fn_mut`], pass the result by value, and its one adapter is
/// [`indexed`](FromFnMut::indexed). It serves `cost`, `path`, `tree` and `explore`, and the options
/// `heuristic` and `within_factor`. Any other answer fails to build, though `cargo check` may pass it:
///
/// ```compile_fail,E0080
/// let moves = pathseek::from_timed_fn(|&x: &u32, now: u64| [(x + 1, now % 2)]);
/// pathseek::Search::new(moves).start(0).goal(9).count_paths();
/// ```
pub fn from_timed_fn<S, W, I, F>(moves: F) -> FromFnMut<S, Timed<W, F>>
where
    S: Clone + Eq + Hash,
    W: Weight,
    F: FnMut(&S, W::Cost) -> I,
    I: IntoIterator<Item = (S, W)>,
{
    FromFnMut(Timed(moves, PhantomData), PhantomData)
}

/// The move set that [`from_fn_mut`], [`from_try_fn`] and [`from_timed_fn`] return.
#[derive(Clone)]
#[must_use]
pub struct FromFnMut<S, F>(F, PhantomData<fn(&S)>);
debug_by_name!([S, F] FromFnMut<S, F>);

/// Marks the closure of [`from_try_fn`].
#[derive(Clone)]
pub struct Fallible<F>(F);
debug_by_name!([F] Fallible<F>);

/// Marks the closure of [`from_timed_fn`].
#[derive(Clone)]
pub struct Timed<W, F>(F, PhantomData<fn() -> W>);
debug_by_name!([W, F] Timed<W, F>);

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

/// A closure that lists a state's moves: a plain one, a [`Fallible`] one or a [`Timed`] one.
///
/// A public impl names its `Weight`, so it is `pub`, but not exported.
pub trait Lister<S> {
    type Weight: Weight;
    type List: IntoIterator<Item = (S, Self::Weight)>;

    const IS_TIMED: bool = false;

    fn list(&mut self, from: &S, now: <Self::Weight as Weight>::Cost) -> Result<Self::List>;
}

impl<S, W: Weight, I: IntoIterator<Item = (S, W)>, F: FnMut(&S) -> I> Lister<S> for F {
    type Weight = W;
    type List = I;

    #[inline]
    fn list(&mut self, from: &S, _: W::Cost) -> Result<I> {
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
    fn list(&mut self, from: &S, _: W::Cost) -> Result<I> {
        (self.0)(from).map_err(|error| crate::Error::moves_failed(error.into()))
    }
}

impl<S, W: Weight, I, F> Lister<S> for Timed<W, F>
where
    F: FnMut(&S, W::Cost) -> I,
    I: IntoIterator<Item = (S, W)>,
{
    type Weight = W;
    type List = I;

    const IS_TIMED: bool = true;

    #[inline]
    fn list(&mut self, from: &S, now: W::Cost) -> Result<I> {
        Ok((self.0)(from, now))
    }
}

impl<S: Clone + Eq + Hash, F: Lister<S>> Expand for &mut FromFnMut<S, F> {
    type State = S;
    type Weight = F::Weight;
    type Cost = <F::Weight as Weight>::Cost;

    /// A timed closure cannot fail, and is asked only about times that the search has reached.
    const MAY_RUN_AHEAD: bool = F::IS_TIMED;
    const IS_TIMED: bool = F::IS_TIMED;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(
        &mut self,
        state: &S,
        cost: Self::Cost,
        mut emit: impl FnMut(S, F::Weight),
    ) -> Result<()> {
        for (to, weight) in self.0.list(state, cost)? {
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
    const IS_TIMED: bool = F::IS_TIMED;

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
    const IS_TIMED: bool = F::IS_TIMED;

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
