//! A* (Hart, Nilsson and Raphael, 1968): Dijkstra's algorithm, with states queued by their
//! *total*, the cost so far plus an estimate of the rest.
//!
//! Invariant: some state on a shortest path waits at its true cost, under a total that is at most
//! the answer. To keep that so, a state that gets cheaper is expanded again.
//!
//! While estimates are consistent, totals never fall and no state gets cheaper once expanded.
//! Among equal totals the newest goes first, which follows a route to its end. Two kinds of state
//! go *behind* instead, to a heap that is emptied first:
//!
//! - those whose total has fallen. [`Fallen`] says in which order they come.
//! - those whose total is *blurred*: it overflowed, or its rounding hides their last move. Such
//!   totals only seem equal, and taking them newest first would be a depth-first search, so they
//!   come in order of cost.

use super::Ticket;
use super::dijkstra::Frontier;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{ByNode, Node};
use crate::queue::{Fallen, Queue};
use crate::weight::{Cost, CostArithmetic, checked_estimate, total_of};
use core::cmp::Ordering::Equal;

/// States that tie are put dearest first, which is nearest to the goal, unless they are fewer
/// than one in so many of those before them. Their order could then not repay a sort.
const SORTED_SHARE: usize = 8;

/// Set in a queued node whose total is blurred. A third field would send tickets through memory.
const BLURRED: Node = 1 << 31;

/// The states that wait, by total.
pub(crate) struct Agenda<C> {
    queue: Queue<C, Ticket<C>>,
    /// Once a blurred total has been met at the floor, this is pinned to the order by cost, and all
    /// the floor's ties go here too.
    behind: Fallen<C, Node>,
    /// Whether the states above the floor are no longer wanted.
    is_last_floor: bool,
    /// How many entries have reached the queue's floor.
    handed_out: usize,
    /// Kept only for costs that round. It stays set if a state is queued again.
    was_popped: ByNode<bool>,
}

impl<C: Cost> Agenda<C> {
    pub(crate) fn new() -> Self {
        let (queue, behind, was_popped) = (Queue::new(), Fallen::new(), ByNode::new(false));
        Self {
            queue,
            behind,
            is_last_floor: false,
            handed_out: 0,
            was_popped,
        }
    }

    /// The next ticket, when it is not simply the newest tie.
    fn pop_slowly(&mut self, stored: usize) -> Result<Option<Ticket<C>>, Fault> {
        if self.behind.is_empty()
            && self.queue.ties.is_empty()
            && !self.is_last_floor
            && let Some(newest) = self.queue.pop()?
        {
            self.queue.gather_ties()?;
            let ties = &mut self.queue.ties;
            ties.try_push(newest)?;
            if ties.len() > self.handed_out / SORTED_SHARE {
                ties.sort_unstable_by(|a, b| a.cost.partial_cmp(&b.cost).unwrap_or(Equal));
            }
            self.behind.pin_to_cost(false);
            self.handed_out += ties.len();
        }
        let Self { queue, behind, .. } = self;
        if let Some(tie) = queue
            .ties
            .pop_if(|tie| behind.is_empty() && tie.node < BLURRED)
        {
            return Ok(Some(tie));
        }
        if behind.is_pinned_to_cost() || behind.is_empty() {
            behind.pin_to_cost(true);
            for tie in queue.ties.drain(..) {
                behind.push(queue.floor, tie.cost, tie.node & !BLURRED)?;
            }
        }
        Ok(behind.pop(stored).map(|(cost, node)| Ticket { node, cost }))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.behind.clear();
        (self.is_last_floor, self.handed_out) = (false, 0);
        self.was_popped.reset(0, bound.unwrap_or(usize::MAX));
        self.queue.clear(bound)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(
        &mut self,
        Ticket { node, cost }: Ticket<C>,
        estimate: C,
        step: C,
        max_cost: Option<C>,
    ) -> Result<(), Fault> {
        let Agenda { queue, behind, .. } = self;
        let Some((total, is_floor)) = total_of(cost, estimate, max_cost) else {
            return Ok(());
        };
        let (key, is_blurred) = (total.without_noise(), is_floor || total.swallows(step));
        let has_fallen = total.is_clearly_below(queue.floor, total);
        if has_fallen || is_blurred && key <= queue.floor {
            if is_floor || !has_fallen {
                behind.pin_to_cost(true);
            }
            return behind.push(key, cost, node);
        }
        let key = if C::ROUNDS && key < queue.floor {
            queue.floor
        } else {
            key
        };
        queue.push(
            key,
            Ticket {
                cost,
                node: if is_blurred { node | BLURRED } else { node },
            },
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self, stored: usize) -> Result<Option<Ticket<C>>, Fault> {
        let Agenda { queue, behind, .. } = self;
        let next = match queue
            .ties
            .pop_if(|tie| behind.is_empty() && tie.node < BLURRED)
        {
            None => self.pop_slowly(stored)?,
            newest => newest,
        };
        if let Some(next) = next.filter(|_| C::ROUNDS) {
            self.was_popped.set(next.node, true)?;
        }
        Ok(next)
    }

    /// Rounding must not reopen a region, so an expanded state must gain more than the rounding in
    /// `answer`, a lower bound on the cost that is asked for. While a state waits, only a share of
    /// one move is passed over, which cannot add up along a path.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_gain(&self, ticket: Ticket<C>, step: C, known: C, answer: C) -> bool {
        let Ticket { node, cost } = ticket;
        cost.is_clearly_below(known, step)
            && !(C::ROUNDS && *self.was_popped.get(node) && !cost.is_clearly_below(known, answer))
    }
}

/// The frontier of A*.
pub(crate) struct ByTotal<'a, C, H> {
    pub(crate) agenda: &'a mut Agenda<C>,
    pub(crate) estimate: H,
    pub(crate) max_cost: Option<C>,
}

impl<S, C: Cost, H: FnMut(&S) -> C> Frontier<S, C> for ByTotal<'_, C, H> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.agenda.clear(bound)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, ticket: Ticket<C>, state: &S, step: C) -> Result<(), Fault> {
        self.agenda.push(
            ticket,
            checked_estimate((self.estimate)(state))?,
            step,
            self.max_cost,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop(&mut self, stored: usize) -> Result<Option<Ticket<C>>, Fault> {
        self.agenda.pop(stored)
    }

    /// A goal's total is its cost, so that is the floor, and every tie is at it or behind it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow(&mut self, cost: C) {
        (self.max_cost, self.agenda.is_last_floor) = (Some(cost), true);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_gain(&self, ticket: Ticket<C>, step: C, known: C) -> bool {
        self.agenda
            .is_gain(ticket, step, known, self.agenda.queue.floor)
    }
}
