//! How the engines get a state's moves.

use super::move_set::{Candidate, Moves, Reversible};
use crate::error::Result;
use crate::weight::{Cost, Weight};
use core::hash::Hash;

/// The engines' one way to moves. Unlike [`Moves`], it can change, can fail, and is told the cost
/// so far.
pub(crate) trait Expand {
    type State: Clone + Eq + Hash;
    type Weight: Weight<Cost = Self::Cost>;
    type Cost: Cost;

    /// Whether a state may be expanded before the search is sure to need it. That is not so if the
    /// caller can tell, as with a closure that changes or fails.
    const MAY_RUN_AHEAD: bool = true;

    /// Whether a move's weight depends on the cost at which its source was reached.
    const IS_TIMED: bool = false;

    /// Calls `emit` for each move out of `state`, which was reached at `cost`.
    fn expand(
        &mut self,
        state: &Self::State,
        cost: Self::Cost,
        emit: impl FnMut(Self::State, Self::Weight),
    ) -> Result<()>;

    /// Whether `filter_states` drops every move into `state`.
    fn drops(&self, _state: &Self::State) -> bool {
        false
    }
}

impl<M: Moves> Expand for &M {
    type State = M::State;
    type Weight = M::Weight;
    type Cost = <M::Weight as Weight>::Cost;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(
        &mut self,
        state: &M::State,
        _: Self::Cost,
        emit: impl FnMut(M::State, M::Weight),
    ) -> Result<()> {
        M::moves(self, state, emit);
        Ok(())
    }

    fn drops(&self, state: &M::State) -> bool {
        M::is_filtered_out(self, &Candidate(state))
    }
}

/// The way in which a bidirectional search follows the moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Travel {
    Forwards,
    Backwards,
}

impl Travel {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// A move set that is followed forwards or backwards, as its `travel` says.
pub(crate) struct EitherWay<'a, M> {
    pub(crate) moves: &'a M,
    pub(crate) travel: Travel,
}

impl<M: Reversible> Expand for EitherWay<'_, M> {
    type State = M::State;
    type Weight = M::Weight;
    type Cost = <M::Weight as Weight>::Cost;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(
        &mut self,
        state: &M::State,
        _: Self::Cost,
        emit: impl FnMut(M::State, M::Weight),
    ) -> Result<()> {
        match self.travel {
            Travel::Forwards => self.moves.moves(state, emit),
            Travel::Backwards => self.moves.moves_into(state, emit),
        }
        Ok(())
    }

    fn drops(&self, state: &M::State) -> bool {
        self.moves.drops(state)
    }
}
