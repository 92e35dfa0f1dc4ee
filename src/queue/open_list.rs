//! The open list of A*: the states that wait, by f-value.
//!
//! With a consistent heuristic, f-values never fall, so a [`MonotoneQueue`] holds them. Among equal
//! f-values the state furthest along its path goes first, which follows a route to its end.
//!
//! Two kinds of entry go to the [`Fallen`] heap instead, which is emptied first:
//!
//! - those whose f-value is below the queue's least key. Only an inconsistent heuristic makes them.
//! - those at the least key whose f-value is *imprecise*: it overflowed, or its rounding hides their
//!   last move. Such f-values only seem equal, and following one route to its end would be a
//!   depth-first search. So they, and their ties, come in order of cost.

use super::fallen::Fallen;
use super::monotone::MonotoneQueue;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::{Entry, Node};
use crate::weight::{Cost, FValue};
use core::cmp::Ordering::Equal;

/// Ties are sorted by cost, unless they are fewer than one in so many of the entries before them.
/// Their order could then not repay a sort.
const SORTED_SHARE: usize = 8;

/// Set in a queued node whose f-value is imprecise. With a third field, entries would not be passed
/// in registers.
const IMPRECISE: Node = 1 << 31;

/// What an entry's f-value says of it.
enum Standing {
    InOrder,
    /// It is clearly below the queue's least key.
    Fallen,
    /// It overflowed, or its rounding hides the entry's last move.
    Imprecise,
}

impl Standing {
    #[inline]
    fn of<C: Cost>(f_value: &FValue<C>, step: C, min_key: C) -> Self {
        if f_value.has_overflowed {
            Self::Imprecise
        } else if C::is_clearly_below(f_value.value, min_key, f_value.value) {
            Self::Fallen
        } else if C::is_lost_in(step, f_value.value) {
            Self::Imprecise
        } else {
            Self::InOrder
        }
    }
}

pub(crate) struct OpenList<C> {
    queue: MonotoneQueue<C, Entry<C>>,
    fallen: Fallen<C, Node>,
    /// Whether the entries above the least key are no longer wanted.
    is_last_key: bool,
    /// How many entries have reached the least key.
    gathered: usize,
}

impl<C: Cost> OpenList<C> {
    pub(crate) fn new() -> Self {
        Self {
            queue: MonotoneQueue::new(),
            fallen: Fallen::new(),
            is_last_key: false,
            gathered: 0,
        }
    }

    /// As [`MonotoneQueue::clear`].
    pub(crate) fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.fallen.clear();
        self.is_last_key = false;
        self.gathered = 0;
        self.queue.clear(bound)
    }

    /// The largest f-value that has been popped.
    #[inline]
    pub(crate) fn max_popped(&self) -> C {
        self.queue.min_key()
    }

    /// From now on, hands out no entry with a larger f-value than those that have been popped.
    pub(crate) fn stop_rising(&mut self) {
        self.is_last_key = true;
    }

    /// Adds an entry whose last move cost `step`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push(
        &mut self,
        mut entry: Entry<C>,
        f_value: FValue<C>,
        step: C,
    ) -> Result<(), Fault> {
        let min_key = self.queue.min_key();
        let mut key = C::without_noise(f_value.value);
        match Standing::of(&f_value, step, min_key) {
            Standing::Fallen => return self.fallen.push(key, entry.cost, entry.node),
            Standing::Imprecise if key <= min_key => {
                self.fallen.pin_to_cost(true);
                return self.fallen.push(key, entry.cost, entry.node);
            }
            Standing::Imprecise => entry.node |= IMPRECISE,
            // It is below the least key by rounding alone.
            Standing::InOrder if C::ROUNDS && key < min_key => key = min_key,
            Standing::InOrder => {}
        }
        self.queue.push(key, entry)
    }

    /// The next entry, in a search that has stored `state_count` states.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pop(&mut self, state_count: usize) -> Result<Option<Entry<C>>, Fault> {
        match self.pop_precise_tie() {
            Some(tie) => Ok(Some(tie)),
            None => self.pop_slowly(state_count),
        }
    }

    #[inline]
    fn pop_precise_tie(&mut self) -> Option<Entry<C>> {
        if !self.fallen.is_empty() {
            return None;
        }
        self.queue
            .ties_mut()
            .pop_if(|tie| tie.node & IMPRECISE == 0)
    }

    fn pop_slowly(&mut self, state_count: usize) -> Result<Option<Entry<C>>, Fault> {
        if self.fallen.is_empty() {
            if self.queue.ties_mut().is_empty() && !self.is_last_key {
                self.gather_next_key()?;
            }
            if let Some(tie) = self.pop_precise_tie() {
                return Ok(Some(tie));
            }
            let has_imprecise_tie = !self.queue.ties_mut().is_empty();
            self.fallen.pin_to_cost(has_imprecise_tie);
        }
        if self.fallen.is_pinned_to_cost() {
            let key = self.queue.min_key();
            while let Some(tie) = self.queue.ties_mut().pop() {
                self.fallen.push(key, tie.cost, tie.node & !IMPRECISE)?;
            }
        }
        let next = self.fallen.pop(state_count);
        Ok(next.map(|(cost, node)| Entry { node, cost }))
    }

    /// Moves on to the next key, and makes its entries the ties, with the most expensive last.
    #[inline]
    fn gather_next_key(&mut self) -> Result<(), Fault> {
        let Some((_, newest)) = self.queue.pop()? else {
            return Ok(());
        };
        self.queue.gather_ties()?;
        let ties = self.queue.ties_mut();
        ties.try_push(newest)?;
        if ties.len() > self.gathered / SORTED_SHARE {
            ties.sort_unstable_by(|a, b| a.cost.partial_cmp(&b.cost).unwrap_or(Equal));
        }
        self.gathered += ties.len();
        self.fallen.pin_to_cost(false);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    /// Pushes entries given as a cost and an estimate. Each one's node is its cost.
    fn push_all(open: &mut OpenList<u64>, entries: &[(u64, u64)]) {
        for &(cost, estimate) in entries {
            let f_value = FValue::of(cost, estimate, None).unwrap();
            open.push(
                Entry {
                    node: cost as Node,
                    cost,
                },
                f_value,
                1,
            )
            .unwrap();
        }
    }

    fn pop_all(open: &mut OpenList<u64>) -> Vec<Node> {
        core::iter::from_fn(|| open.pop(100).unwrap())
            .map(|entry| entry.node)
            .collect()
    }

    #[test]
    fn the_least_f_value_comes_first_and_then_the_greatest_cost() {
        let mut open = OpenList::new();
        push_all(&mut open, &[(1, 9), (7, 3), (4, 6), (2, 3), (3, 9)]);
        assert_eq!(pop_all(&mut open), [2, 7, 4, 1, 3]);
        // These have all fallen below 12, but for the first.
        push_all(&mut open, &[(9, 3), (5, 3), (6, 0), (8, 0)]);
        assert_eq!(pop_all(&mut open), [6, 8, 5, 9]);
    }

    #[test]
    fn f_values_that_overflow_come_last_and_in_order_of_cost() {
        let mut open = OpenList::new();
        push_all(
            &mut open,
            &[(2, u64::MAX), (3, u64::MAX), (9, 9), (1, u64::MAX)],
        );
        assert_eq!(pop_all(&mut open), [9, 1, 2, 3]);
    }
}
