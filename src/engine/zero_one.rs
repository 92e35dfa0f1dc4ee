//! 0-1 BFS: breadth-first search on a deque, for moves that cost 0 or 1.
//!
//! Invariant: the deque holds two costs at most. Its front is a stack of the states that free
//! moves have led to, which are settled. Its back is the log: a state that a paid move leads to
//! waits there for the next level, unless a free move settles it first.

use super::job::{LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::Result;
use crate::fallible::TryPush;
use crate::labels::{LabelSize, Mark, Node};
use crate::space::{Space, SpaceFacts};
use crate::weight::{Cost, Weight, next_level_cost};
use alloc::vec::Vec;
use core::ops::Range;

pub(crate) struct ZeroOneBfs<C> {
    front: Vec<Node>,
    /// Of these nodes, those that still wait are at `cost`. Later ones that wait are one dearer.
    level: Range<Node>,
    cost: C,
}

impl<C: Cost> ZeroOneBfs<C> {
    pub(crate) fn new() -> Self {
        Self { front: Vec::new(), level: 0..0, cost: C::ZERO }
    }
}

impl<M: MoveSource> Engine<M> for ZeroOneBfs<M::Cost> {
    const LABEL_SIZE: LabelSize = LabelSize::Byte;

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        self.front.clear();
        self.level = 0..0;
        Ok(())
    }

    fn label(
        labels: &mut LabelsOf<M>,
        space: &impl Space<M::State>,
        state: M::State,
        _: M::Cost,
    ) -> Option<Node> {
        labels.mark(space, state, Mark::Settled)
    }

    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()> {
        (self.level, self.cost) = (labels.end()..labels.end(), seed.cost);
        self.front.try_push(seed.node)
    }

    #[inline(always)]
    fn run(
        &mut self,
        (moves, max_cost): (&mut M, Option<M::Cost>),
        space: &M::Space,
        labels: &mut LabelsOf<M>,
        record: &mut impl Record<M::Weight>,
        mut is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let mut copy = None;
        loop {
            let (cost, mut level) = (self.cost, self.level.clone());
            let next_cost = next_level_cost::<M::Weight>(cost, max_cost);
            while let Some(node) = self
                .front
                .pop()
                .or_else(|| level.find(|&node| labels.settle_if_waiting(space, node)))
            {
                let from = Ticket { node, cost };
                if is_goal(labels.state(node)) {
                    return Ok(Halt::Goal(from));
                }
                if pauses(labels, from) {
                    self.level = level;
                    return self.front.try_push(node).map(|()| Halt::Paused(from));
                }
                expand(
                    moves,
                    labels,
                    (from, &mut copy),
                    #[inline(always)]
                    |labels, to, weight| {
                        if weight.to_cost() == Some(Cost::ZERO) {
                            if let Some(next) = labels.mark(space, to, Mark::Settled) {
                                match space.bound() {
                                    Some(_) => record.first(node, next, weight)?,
                                    None => record.better(node, next, weight)?,
                                }
                                self.front.try_push(next)?;
                            }
                        } else if next_cost.is_some()
                            && let Some(next) = labels.mark(space, to, Mark::Waiting)
                        {
                            record.first(node, next, weight)?;
                        }
                        Ok(())
                    },
                )?;
            }
            match next_cost.filter(|_| level.end < labels.end()) {
                Some(next_cost) => (self.level, self.cost) = (level.end..labels.end(), next_cost),
                None => return Ok(Halt::Exhausted),
            }
        }
    }
}
