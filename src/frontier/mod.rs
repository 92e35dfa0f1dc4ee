//! The discovered states that wait to be settled, cheapest first.
//!
//! A state that gets cheaper is pushed again, and the engine skips its older tickets. BFS needs
//! none of this: its queue is the store itself.

mod buckets;
mod deque;
mod guided;
mod heap;

pub(crate) use guided::GuidedFrontier;
pub(crate) use heap::Heap;

use crate::error::Result;
use crate::store::Node;
use crate::weight::{Cost, Steps, Weight};
use buckets::Buckets;
use deque::Deque;

/// A node, and the cost at which it was reached.
#[derive(Clone, Copy)]
pub(crate) struct Ticket<C> {
    pub(crate) node: Node,
    pub(crate) cost: C,
}

/// Uses the one queue that suits `W`; the choice folds away at compile time. No cost pushed is
/// below the last one popped.
pub(crate) struct Frontier<W: Weight> {
    deque: Deque<W::Cost>,
    buckets: Buckets<Node>,
    heap: Heap<W::Cost, Node>,
}

impl<W: Weight> Frontier<W> {
    pub(crate) fn new() -> Self {
        Self { deque: Deque::new(), buckets: Buckets::new(), heap: Heap::new() }
    }

    pub(crate) fn reset(&mut self) -> Result<()> {
        match (W::STEPS, W::Cost::KEYS) {
            (Steps::ZeroOrOne, _) => self.deque.clear(),
            (_, Some(_)) => self.buckets.reset()?,
            (_, None) => self.heap.clear(),
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, ticket: Ticket<W::Cost>) -> Result<()> {
        match (W::STEPS, W::Cost::KEYS) {
            (Steps::ZeroOrOne, _) => self.deque.push(ticket),
            (_, Some(keys)) => self.buckets.push((keys.to_key)(ticket.cost), ticket.node),
            (_, None) => self.heap.push(ticket.cost, ticket.node),
        }
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Ticket<W::Cost>> {
        let (cost, node) = match (W::STEPS, W::Cost::KEYS) {
            (Steps::ZeroOrOne, _) => return self.deque.pop(),
            (_, Some(keys)) => {
                let (key, node) = self.buckets.pop()?;
                ((keys.from_key)(key), node)
            }
            (_, None) => self.heap.pop()?,
        };
        Some(Ticket { node, cost })
    }
}
