//! A search's sense of direction: none, or a heuristic.

use crate::error::{Error, Result};
use crate::weight::{Cost, Estimate, Internal};

pub trait Guide<S, C> {
    const INFORMED: bool;

    /// Whether anything will ask for the node of a state that has been stored.
    const FINDS_NODES: bool = true;

    /// A lower bound on the cost from `state` to a goal. It may be negative or NaN.
    fn estimate(&mut self, state: &S) -> C;
}

/// Marks a query that searches outwards evenly, with no heuristic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Blind;

impl<S, C: Cost> Guide<S, C> for Blind {
    const INFORMED: bool = false;
    const FINDS_NODES: bool = false;

    #[inline(always)]
    fn estimate(&mut self, _: &S) -> C {
        C::ZERO
    }
}

/// As [`Blind`], for the engines that count ties or look states up.
pub(crate) struct Survey;

impl<S, C: Cost> Guide<S, C> for Survey {
    const INFORMED: bool = false;

    #[inline(always)]
    fn estimate(&mut self, _: &S) -> C {
        C::ZERO
    }
}

/// Marks a query that runs A* with the heuristic `H`.
pub struct Guided<H>(pub(crate) H);
crate::debug::debug_by_name!([H] Guided<H>);

impl<S, C, E: Estimate<C>, H: FnMut(&S) -> E> Guide<S, C> for Guided<H> {
    const INFORMED: bool = true;

    #[inline(always)]
    fn estimate(&mut self, state: &S) -> C {
        (self.0)(state).into_cost()
    }
}

/// What a route through a state will cost at the least.
pub(crate) enum Outlook<C> {
    Total(C),
    /// The estimate is infinite.
    DeadEnd,
    /// The total is over `max_cost`, or does not fit.
    TooDear,
}

#[inline(always)]
pub(crate) fn outlook<C: Cost>(cost: C, estimate: C, max_cost: Option<C>) -> Result<Outlook<C>> {
    let estimate = match estimate {
        usable if usable >= C::ZERO => usable,
        negative if negative < C::ZERO => C::ZERO,
        _ => {
            let reason = "the heuristic returned NaN: return a lower bound on the remaining cost";
            return Err(Error::InvalidArgument { reason });
        }
    };
    Ok(match (cost.add_within(estimate, max_cost, Internal), C::KEYS) {
        (Some(total), _) => Outlook::Total(total),
        _ if estimate.is_impassable() => Outlook::DeadEnd,
        // `u64::MAX` is a fair estimate for a dead end, so it must not pass for an overflow.
        (None, Some(keys)) if max_cost.is_none() => Outlook::Total(keys.largest),
        (None, _) => Outlook::TooDear,
    })
}
