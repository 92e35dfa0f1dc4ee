//! Move sets made from closures.

use super::move_set::Moves;
use crate::debug::debug_by_name;
use crate::weight::{Unit, Weight};
use core::hash::Hash;
use core::marker::PhantomData;

/// A move set from a closure that returns a state's `(neighbour, weight)` pairs. With no weights,
/// use [`from_neighbors`]; if the pairs would borrow the state, use [`from_emit`].
///
/// ```
/// let moves = pathseek::from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
/// let path = pathseek::dijkstra(&moves, 1, |&x| x == 8)?.unwrap();
/// assert_eq!((path.cost(), path.states()), (13, &[1, 2, 4, 8][..]));
/// # Ok::<(), pathseek::Error>(())
/// ```
pub fn from_fn<S, W, I, F>(moves: F) -> FromFn<S, F>
where
    F: Fn(&S) -> I,
    I: IntoIterator<Item = (S, W)>,
{
    FromFn(moves, PhantomData)
}

/// A move set from a closure that returns a state's neighbours. Each move weighs [`Unit`].
///
/// ```
/// let moves = pathseek::from_neighbors(|&x: &u32| [x + 1, x * 2]);
/// assert_eq!(pathseek::bfs(&moves, 1, |&x| x == 10)?.unwrap().cost(), 4);
/// # Ok::<(), pathseek::Error>(())
/// ```
pub fn from_neighbors<S, I, F>(neighbors: F) -> FromNeighbors<S, F>
where
    F: Fn(&S) -> I,
    I: IntoIterator<Item = S>,
{
    FromNeighbors(neighbors, PhantomData)
}

/// A move set from a closure that pushes each move. It suits loops that borrow the state, and
/// allocates nothing.
///
/// ```
/// let flips = pathseek::from_emit(|stack: &Vec<u8>, out| {
///     for count in 2..=stack.len() {
///         let mut next = stack.clone();
///         next[..count].reverse();
///         out.push(next, 1);
///     }
/// });
/// let path = pathseek::dijkstra(&flips, vec![1, 3, 2], |stack| stack.is_sorted())?;
/// assert_eq!(path.unwrap().cost(), 3);
/// # Ok::<(), pathseek::Error>(())
/// ```
pub fn from_emit<S, W, F>(moves: F) -> FromEmit<S, W, F>
where
    F: Fn(&S, &mut Emitter<'_, S, W>),
{
    FromEmit(moves, PhantomData)
}

/// The move set that [`from_fn`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FromFn<S, F>(F, PhantomData<fn(&S)>);

/// The move set that [`from_neighbors`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FromNeighbors<S, F>(F, PhantomData<fn(&S)>);

/// The move set that [`from_emit`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FromEmit<S, W, F>(F, PhantomData<fn(&S) -> W>);

/// Takes the moves of a [`from_emit`] closure.
pub struct Emitter<'a, S, W>(&'a mut dyn FnMut(S, W));

debug_by_name!([S, F] FromFn<S, F>);
debug_by_name!([S, F] FromNeighbors<S, F>);
debug_by_name!([S, W, F] FromEmit<S, W, F>);
debug_by_name!([S, W] Emitter<'_, S, W>);

impl<S, W> Emitter<'_, S, W> {
    /// Reports a move to the state `to`.
    #[inline]
    pub fn push(&mut self, to: S, weight: W) {
        (self.0)(to, weight);
    }
}

impl<S, W, I, F> Moves for FromFn<S, F>
where
    S: Clone + Eq + Hash,
    W: Weight,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = (S, W)>,
{
    type State = S;
    type Weight = W;

    #[inline(always)]
    fn moves(&self, from: &S, mut emit: impl FnMut(S, W)) {
        for (to, weight) in (self.0)(from) {
            emit(to, weight);
        }
    }
}

impl<S, I, F> Moves for FromNeighbors<S, F>
where
    S: Clone + Eq + Hash,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = S>,
{
    type State = S;
    type Weight = Unit;

    #[inline(always)]
    fn moves(&self, from: &S, mut emit: impl FnMut(S, Unit)) {
        for to in (self.0)(from) {
            emit(to, Unit);
        }
    }
}

impl<S, W, F> Moves for FromEmit<S, W, F>
where
    S: Clone + Eq + Hash,
    W: Weight,
    F: Fn(&S, &mut Emitter<'_, S, W>),
{
    type State = S;
    type Weight = W;

    #[inline(always)]
    fn moves(&self, from: &S, mut emit: impl FnMut(S, W)) {
        (self.0)(from, &mut Emitter(&mut emit));
    }
}
