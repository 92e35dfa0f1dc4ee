//! The plain answers: a path, and a count of paths.

use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::weight::{Cost, Labeled, Weight, checked_cost};
use alloc::{vec, vec::Vec};

/// A sequence of moves, with the states that it passes and its total cost.
///
/// A path that a search returns repeats no state, and touches a goal only at its end. It passes
/// through another start only if it gets there for less than that start's initial cost. A start
/// that is a goal gives a path with no moves. Parallel moves make different paths. The weights and
/// labels are those that the move set emits forwards, in a bidirectional search too.
///
/// ```
/// let path = pathseek::Path::from_moves('a', [('b', 4), ('c', 5)])?;
/// assert_eq!((path.cost(), path.weights()), (9, &[4, 5][..]));
/// assert_eq!(path.into_states(), ['a', 'b', 'c']);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path<S, W: Weight> {
    states: Vec<S>,
    weights: Vec<W>,
    cost: W::Cost,
}

impl<S, W: Weight> Path<S, W> {
    /// The path that leaves `start` by `moves`, each a target and a weight. O(moves).
    ///
    /// # Errors
    ///
    /// [`Error::InvalidWeight`], [`Error::CostOverflow`] or [`Error::OutOfMemory`].
    pub fn from_moves(start: S, moves: impl IntoIterator<Item = (S, W)>) -> Result<Self> {
        let mut path = Self::new(vec![start], Vec::new(), Cost::ZERO);
        for (to, weight) in moves {
            path.push(to, weight)?;
        }
        Ok(path)
    }

    pub(crate) fn new(states: Vec<S>, weights: Vec<W>, cost: W::Cost) -> Self {
        Self {
            states,
            weights,
            cost,
        }
    }

    /// The path whose states and weights are given last first. A search that has ended has summed
    /// those weights, or greater ones, so every step of the sum fits.
    pub(crate) fn from_end(mut states: Vec<S>, mut weights: Vec<W>, initial_cost: W::Cost) -> Self {
        states.reverse();
        weights.reverse();
        let mut cost = initial_cost;
        for step in weights.iter().filter_map(W::to_cost) {
            cost = cost.checked_add(step).unwrap_or(cost);
        }
        Self::new(states, weights, cost)
    }

    pub(crate) fn push(&mut self, to: S, weight: W) -> Result<()> {
        let step = checked_cost(&weight)?;
        self.cost = self.cost.checked_add(step).ok_or(Error::CostOverflow)?;
        self.states.try_push(to)?;
        self.weights.try_push(weight)?;
        Ok(())
    }

    #[cfg(feature = "rayon")]
    pub(crate) fn end(&self) -> &S {
        &self.states[self.weights.len()]
    }

    /// The sum of the weights, and of the start's [initial cost](crate::Search::starts_at).
    #[must_use]
    pub fn cost(&self) -> W::Cost {
        self.cost
    }

    /// The states in order, both ends included, so there is always at least one.
    #[must_use]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The weight of each move in order: one fewer than the states.
    #[must_use]
    pub fn weights(&self) -> &[W] {
        &self.weights
    }

    /// The states, without a copy.
    #[must_use]
    pub fn into_states(self) -> Vec<S> {
        self.states
    }
}

impl<S, L: Clone, W: Weight> Path<S, Labeled<L, W>> {
    /// The label of each move in order.
    ///
    /// ```
    /// use pathseek::{Labeled, Unit, bfs, from_fn};
    ///
    /// let moves = from_fn(|&x: &u32| {
    ///     [(x + 1, Labeled::new('+', Unit)), (x * 2, Labeled::new('*', Unit))]
    /// });
    /// let path = bfs(&moves, 3, |&x| x == 13)?.unwrap();
    /// assert_eq!(path.labels().collect::<String>(), "**+");
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn labels(&self) -> impl DoubleEndedIterator<Item = &L> + ExactSizeIterator + Clone {
        self.weights.iter().map(Labeled::label)
    }
}

/// The least cost, and how many paths have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count<C = u64> {
    /// The cost of a shortest path.
    pub cost: C,
    /// The number of shortest paths: at least 1.
    pub paths: u64,
}
