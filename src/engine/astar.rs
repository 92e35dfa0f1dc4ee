//! A* (Hart, Nilsson and Raphael, 1968): Dijkstra's algorithm, with states queued by their
//! *total*, the cost so far plus an estimate of the rest.
//!
//! Invariant: some state on a shortest path waits at its true cost, under a total that is at most
//! the answer. To keep that so, a state that gets cheaper is expanded again.
//!
//! While estimates are consistent, totals never fall and no state gets cheaper once expanded.
//! Among equal totals the newest goes first, which follows a route to its end. Two kinds of state
//! go *behind* instead, to a heap that is emptied first and in order of cost:
//!
//! - those whose total has fallen. That is Martelli's algorithm B (1977), which expands a state at
//!   most once for each other state, where plain A* can take exponential time.
//! - those whose total is *blurred*: it overflowed, or its rounding hides their last move. Such
//!   totals only seem equal, and taking them newest first would be a depth-first search.

use super::Ticket;
use super::dijkstra::Frontier;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::{ByNode, Node};
use crate::queue::{Heap, Queue};
use crate::weight::{Cost, CostArithmetic};
use core::cmp::Ordering;

/// States that tie are put dearest first, which is nearest to the goal, unless they are fewer
/// than one in so many of those before them. Their order could then not repay a sort.
const SORTED_SHARE: usize = 32;

/// The least that a route through a state can cost, and whether that is only the floor of a sum
/// that overflowed. `None` if the state is a dead end, or leads to no goal within `max_cost`.
#[inline(always)]
pub(super) fn total_of<C: Cost>(
    cost: C,
    estimate: C,
    max_cost: Option<C>,
) -> Result<Option<(C, bool)>> {
    if !estimate.is_number() {
        let reason = "the heuristic returned NaN: return a lower bound on the remaining cost";
        return Err(Error::InvalidArgument { reason });
    }
    let estimate = if estimate < C::ZERO { C::ZERO } else { estimate };
    Ok(match cost.add_within(estimate, max_cost) {
        Some(total) => Some((total, false)),
        // The largest cost is a fair estimate for a dead end, so its overflow is no error.
        None => {
            // `(1.0, +inf)` is a true lower bound on `(2.0, 0.0)`, and so marks no dead end.
            let finite = C::LARGEST.filter(|&top| estimate.is_impassable() && estimate <= top);
            let floor = finite.map(|_| cost.overflow_floor(estimate));
            floor.or_else(|| cost.overflow_within(estimate, max_cost)).map(|floor| (floor, true))
        }
    })
}

/// Set in the node of a queued ticket whose total is blurred. No node is as high, and a third field
/// would send every ticket through memory.
const BLURRED: Node = 1 << 31;

/// The memory of a [`ByTotal`].
pub(crate) struct Agenda<C> {
    queue: Queue<C, Ticket<C>>,
    behind: Heap<C, Node>,
    /// How many entries have reached the queue's floor.
    handed_out: usize,
    /// Kept only for costs that round.
    was_popped: ByNode<bool>,
}

impl<C: Cost> Agenda<C> {
    pub(crate) fn new() -> Self {
        Self {
            queue: Queue::new(),
            behind: Heap::new(),
            handed_out: 0,
            was_popped: ByNode::new(false),
        }
    }

    /// The next ticket, when it is not simply the newest tie.
    fn pop_slowly(&mut self) -> Result<Option<Ticket<C>>> {
        if self.behind.len() == 0
            && self.queue.ties.is_empty()
            && let Some(newest) = self.queue.pop()?
        {
            self.queue.gather_ties()?;
            let ties = &mut self.queue.ties;
            ties.try_push(newest)?;
            if ties.len() > self.handed_out / SORTED_SHARE {
                ties.sort_unstable_by(|a, b| {
                    a.cost.partial_cmp(&b.cost).unwrap_or(Ordering::Equal)
                });
            }
            self.handed_out += ties.len();
        }
        if self.behind.len() == 0 {
            if let newest @ Some(_) = self.queue.ties.pop_if(|tie| tie.node < BLURRED) {
                return Ok(newest);
            }
            let mut ties = self.queue.ties.drain(..);
            ties.try_for_each(|tie| self.behind.push(tie.cost, tie.node & !BLURRED))?;
        }
        Ok(self.behind.pop().map(|(cost, node)| Ticket { node, cost }))
    }
}

/// The frontier of A*.
pub(crate) struct ByTotal<'a, C, H> {
    pub(crate) agenda: &'a mut Agenda<C>,
    pub(crate) estimate: H,
    pub(crate) max_cost: Option<C>,
}

impl<S, C: Cost, H: FnMut(&S) -> C> Frontier<S, C> for ByTotal<'_, C, H> {
    fn clear(&mut self, bound: Option<usize>) -> Result<()> {
        self.agenda.behind.clear();
        self.agenda.handed_out = 0;
        self.agenda.was_popped.reset(0, bound.unwrap_or(usize::MAX));
        self.agenda.queue.clear(bound)
    }

    #[inline(always)]
    fn push(&mut self, Ticket { node, cost }: Ticket<C>, state: &S, step: C) -> Result<()> {
        let Agenda { queue, behind, was_popped, .. } = self.agenda;
        if C::ROUNDS {
            was_popped.set(node, false)?;
        }
        let Some((total, is_floor)) = total_of(cost, (self.estimate)(state), self.max_cost)? else {
            return Ok(());
        };
        let (key, is_blurred) = (total.without_noise(), is_floor || total.swallows(step));
        if total.is_clearly_below(queue.floor, C::ZERO) || is_blurred && key <= queue.floor {
            return behind.push(cost, node);
        }
        let key = if C::ROUNDS && key < queue.floor { queue.floor } else { key };
        queue.push(key, Ticket { cost, node: if is_blurred { node | BLURRED } else { node } })
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<Ticket<C>>> {
        let Agenda { queue, behind, .. } = self.agenda;
        let next = match queue.ties.pop_if(|tie| behind.len() == 0 && tie.node < BLURRED) {
            None => self.agenda.pop_slowly()?,
            newest => newest,
        };
        if C::ROUNDS
            && let Some(was_popped) =
                next.and_then(|next| self.agenda.was_popped.get_mut(next.node))
        {
            *was_popped = true;
        }
        Ok(next)
    }

    /// Rounding must not reopen a region, and the rounding of its total may have brought a state
    /// up early.
    #[inline(always)]
    fn is_gain(&self, node: Node, cost: C, known: C) -> bool {
        let scale =
            if *self.agenda.was_popped.get(node) { self.agenda.queue.floor } else { C::ZERO };
        !C::ROUNDS || cost.is_clearly_below(known, scale)
    }
}
