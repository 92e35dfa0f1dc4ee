//! The plain answers: a path, and a count of paths.

use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::weight::{Cost, Labeled, Weight, checked_cost};
use alloc::{vec, vec::Vec};

/// A sequence of moves, with the states that it passes and its total cost.
///
/// A path that a search returns repeats no state, touches a start only at its beginning, and
/// touches a goal only at its end. Parallel moves make different paths.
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

    /// The path whose states and weights are given last first, and whose start has `paid`. A search
    /// that has ended has summed those weights, or dearer ones, so every step of the sum fits.
    pub(crate) fn from_end(mut states: Vec<S>, mut weights: Vec<W>, paid: W::Cost) -> Self {
        states.reverse();
        weights.reverse();
        let costs = weights.iter().filter_map(W::to_cost);
        let cost = costs.fold(paid, |sum, cost| sum.checked_add(cost).unwrap_or(sum));
        Self {
            states,
            weights,
            cost,
        }
    }

    pub(crate) fn push(&mut self, to: S, weight: W) -> Result<()> {
        let cost = self.cost.checked_add(checked_cost(&weight)?);
        self.cost = cost.ok_or(Error::CostOverflow)?;
        self.states.try_push(to)?;
        Ok(self.weights.try_push(weight)?)
    }

    /// Goes on to `to` by the first of the cheapest moves that `moves` emits from the path's end,
    /// and returns that move's place among them. The sorted places in `banned` are left out.
    pub(crate) fn push_cheapest(
        &mut self,
        to: S,
        banned: &[usize],
        moves: impl FnOnce(&S, &mut dyn FnMut(S, W)) -> Result<()>,
    ) -> Result<usize>
    where
        S: Eq,
    {
        let (mut cheapest, mut is_valid, mut place) = (None::<(W::Cost, _, _)>, true, 0);
        let mut banned = banned.iter().peekable();
        moves(&self.states[self.weights.len()], &mut |target, weight| {
            if banned.next_if_eq(&&place).is_none() && target == to {
                match checked_cost(&weight) {
                    Err(_) => is_valid = false,
                    Ok(step) if step.is_impassable() => {}
                    Ok(step) if cheapest.as_ref().is_some_and(|best| best.0 <= step) => {}
                    Ok(step) => cheapest = Some((step, place, weight)),
                }
            }
            place += 1;
        })?;
        if !is_valid {
            return Err(Error::InvalidWeight);
        }
        let (_, place, weight) = cheapest.ok_or(Error::InconsistentMoves)?;
        self.push(to, weight).map(|()| place)
    }

    /// The sum of the weights, and of what the start had [paid](crate::Search::starts_at).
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
