//! A* that may fall short: it notes the state of least estimate, and can stop and go on.
//!
//! Invariant: no state is dropped for its estimate, so a search that finds no goal has reached
//! every state at its least cost. A pause changes nothing in the order of the states.

use super::Ticket;
use super::astar::Agenda;
use super::dijkstra::Frontier;
use crate::error::Fault;
use crate::weight::{Cost, CostArithmetic, checked_estimate};

/// How far an [`Approach`] has got.
pub(crate) struct Headway<C> {
    /// The least estimate so far, and the cheapest ticket that has it.
    closest: Option<(C, Ticket<C>)>,
    /// While every estimate has been zero, the same by distance to the goal, if that is known.
    nearest: Option<(f64, Ticket<C>)>,
    has_nonzero_estimate: bool,
    /// The ticket at which it paused.
    held: Option<Ticket<C>>,
}

impl<C: Copy> Headway<C> {
    pub(crate) const NONE: Self = Self {
        closest: None,
        nearest: None,
        has_nonzero_estimate: false,
        held: None,
    };

    pub(crate) fn closest(&self) -> Option<Ticket<C>> {
        match self.nearest {
            Some((_, ticket)) if self.is_blind() => Some(ticket),
            _ => self.closest.map(|(_, ticket)| ticket),
        }
    }

    /// Whether the heuristic has said nothing so far.
    pub(crate) fn is_blind(&self) -> bool {
        !self.has_nonzero_estimate
    }
}

pub(crate) struct Approach<'a, C, H, D> {
    pub(crate) agenda: &'a mut Agenda<C>,
    pub(crate) estimate: H,
    pub(crate) distance_to_goal: Option<D>,
    pub(crate) headway: &'a mut Headway<C>,
}

impl<S, C: Cost, H: FnMut(&S) -> C, D: Fn(&S) -> f64> Frontier<S, C> for Approach<'_, C, H, D> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        *self.headway = Headway::NONE;
        self.agenda.clear(bound)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, ticket: Ticket<C>, state: &S, step: C) -> Result<(), Fault> {
        let estimate = checked_estimate((self.estimate)(state))?;
        let closest = &mut self.headway.closest;
        if closest.is_none_or(|(least, at)| (estimate, ticket.cost) < (least, at.cost)) {
            *closest = Some((estimate, ticket));
        }
        self.headway.has_nonzero_estimate |= estimate != C::ZERO;
        if self.headway.is_blind()
            && let Some(distance_to_goal) = &self.distance_to_goal
        {
            let (distance, nearest) = (distance_to_goal(state), &mut self.headway.nearest);
            if nearest.is_none_or(|(least, at)| (distance, ticket.cost) < (least, at.cost)) {
                *nearest = Some((distance, ticket));
            }
        }
        // The closest state may lie beyond a dead end, which therefore only waits.
        let estimate = match C::LARGEST {
            _ if !estimate.is_impassable() => estimate,
            Some(largest) if largest < estimate => largest,
            Some(_) => estimate,
            None => C::ZERO,
        };
        self.agenda.push(ticket, estimate, step, None)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_back(&mut self, ticket: Ticket<C>, _: &S) -> Result<(), Fault> {
        self.headway.held = Some(ticket);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop(&mut self, stored: usize) -> Result<Option<Ticket<C>>, Fault> {
        if self.headway.held.is_some() {
            Ok(self.headway.held.take())
        } else {
            self.agenda.pop(stored)
        }
    }

    /// The answer may be this very state, however large the totals have become.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_gain(&self, ticket: Ticket<C>, step: C, known: C) -> bool {
        self.agenda.is_gain(ticket, step, known, ticket.cost)
    }
}
