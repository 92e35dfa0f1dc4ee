//! How far every state of a whole space is.

use super::dispatch;
use super::goal::NoGoal;
use super::query::Query;
use super::setup::{Prepared, refuse_timed_moves};
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::Cancel;
use crate::engine::depths::{Detail, fill_depths};
use crate::error::Result;
use crate::moves::Searchable;
use crate::space::{Space, SpaceFacts};
use crate::store::DepthArray;
use crate::weight::UnitWeight;
use alloc::vec::Vec;

impl<M: Searchable, K: Cancel<u64>> Query<'_, M, NoGoal, Blind, K> {
    /// How many states lie 0, 1, 2, .. moves away, up to the furthest that can be reached within
    /// [`max_cost`](Self::max_cost). O(V + E).
    ///
    /// It keeps no parents. For numbered states it holds a byte a number and two levels of states.
    ///
    /// ```
    /// use pathseek::{Search, from_neighbors};
    ///
    /// let flips = from_neighbors(|&bits: &u8| (0..4).map(move |bit| bits ^ (1 << bit)));
    /// assert_eq!(Search::new(flips).start(0).level_sizes()?, [1, 4, 6, 4, 1]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors), as for [`depths`](Self::depths) if the states are
    /// numbered.
    pub fn level_sizes(mut self) -> Result<Vec<u64>>
    where
        M::Weight: UnitWeight,
    {
        const { refuse_timed_moves::<M>() };
        self.setup.begin(None)?;
        let Prepared {
            mut problem,
            space,
            memory,
        } = self.setup.prepare();
        dispatch::level_sizes(&mut problem, &space, &mut memory.forward)
    }

    /// The number of moves to every state that can be reached within [`max_cost`](Self::max_cost),
    /// by the state's number. O(V + E).
    ///
    /// The answer borrows nothing, so it can serve as a heuristic: a *pattern database* is the depths
    /// of a simpler puzzle. It takes a byte for each number while no state is over 254 moves away, and
    /// five if one is. Besides that, the search holds two levels, and not every state.
    ///
    /// ```
    /// use pathseek::{Moves, Search, from_neighbors};
    ///
    /// let clock = from_neighbors(|&hour: &usize| [(hour + 2) % 12, (hour + 10) % 12]);
    /// let depths = Search::new(clock.indexed(12, |&hour| hour)).start(0).depths()?;
    /// assert_eq!((depths.get(8), depths.get(9)), (Some(2), None));
    /// assert_eq!(depths.level_sizes(), [1, 2, 2, 1]);
    /// assert_eq!(depths.iter().flatten().max(), Some(3));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// It does not build for states with no numbering:
    ///
    /// ```compile_fail,E0080
    /// let clock = pathseek::from_neighbors(|&hour: &usize| [(hour + 2) % 12]);
    /// pathseek::Search::new(clock).start(0).depths();
    /// ```
    ///
    /// A start that [`filter_states`](crate::Moves::filter_states) drops counts in the first level, but
    /// has no depth, since its number may be that of another state.
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors). [`max_states`](Self::max_states) counts every state that
    /// is reached. With no states to compare, not even a debug build finds an
    /// [`IndexCollision`](crate::Error::IndexCollision).
    pub fn depths(mut self) -> Result<Depths>
    where
        M::Weight: UnitWeight,
    {
        const { refuse_timed_moves::<M>() };
        self.setup.begin(None)?;
        let Prepared {
            mut problem, space, ..
        } = self.setup.prepare();
        assert_numbered(&space);
        let mut array = DepthArray::new(space.bound())?;
        let filled = fill_depths(&mut problem, &space, &mut array, Detail::Depth, usize::MAX)?;
        let level_sizes = filled.level_sizes;
        Ok(Depths { array, level_sizes })
    }
}

/// Stops the build if `P` has no numbering. A move set's type does not say, so no bound can.
pub(super) fn assert_numbered<S, P: Space<S>>(_: &P) {
    const {
        assert!(
            P::IS_NUMBERED,
            "`depths` needs numbered states: add `.indexed(bound, number)` to the moves, or ask for \
             `level_sizes` or `tree`"
        );
    }
}

/// The number of moves to each state of a numbered space, as [`Query::depths`] gives it.
#[derive(Clone)]
#[must_use]
pub struct Depths {
    pub(super) array: DepthArray,
    pub(super) level_sizes: Vec<u64>,
}
debug_by_name!([] Depths);

impl Depths {
    /// The fewest moves to the state with this `number`, or `None` if no such state was reached. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, number: usize) -> Option<u32> {
        self.array.get(number)
    }

    /// What [`get`](Self::get) gives for each number below the bound, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Option<u32>> + ExactSizeIterator + Clone {
        (0..self.array.bound()).map(|number| self.get(number))
    }

    /// How many states lie 0, 1, 2, .. moves away.
    #[must_use]
    pub fn level_sizes(&self) -> &[u64] {
        &self.level_sizes
    }
}
