//! 0-1 BFS: breadth-first search on a deque, for moves that cost 0 or 1.
//!
//! Invariant: the deque holds two costs at most. Its front is a stack of the states that free
//! moves have led to, which are settled. Its back is the log: a state that a paid move leads to
//! waits there for the next level, unless a free move settles it first.

use super::job::{Copier, Job, LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::labels::{LabelKind, Mark, Node};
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
        Self {
            front: Vec::new(),
            level: 0..0,
            cost: C::ZERO,
        }
    }
}

impl<M: MoveSource> Engine<M> for ZeroOneBfs<M::Cost> {
    const LABELS: LabelKind = LabelKind::Mark;

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        self.front.clear();
        self.level = 0..0;
        Ok(())
    }

    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<(), Fault> {
        (self.level, self.cost) = (labels.end()..labels.end(), seed.cost);
        self.front.try_push(seed.node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        mut is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let (space, max_cost, mut copier) = (job.space, job.max_cost, Copier::NEW);
        loop {
            let (cost, mut level) = (self.cost, self.level.clone());
            let next_cost = next_level_cost::<M::Weight>(cost, max_cost);
            let mut pop_back =
                |labels: &mut LabelsOf<M>| level.find(|&it| labels.settle(space, it));
            while let Some(node) = self.front.pop().or_else(|| pop_back(job.labels)) {
                let from = Ticket { node, cost };
                if is_goal(job.labels.state(node)) {
                    return Ok(Halt::Goal(from));
                }
                if pauses(job.labels, from) {
                    self.level = level;
                    self.front.try_push(node)?;
                    return Ok(Halt::Paused(from));
                }
                let state = copier.copy(job.labels.state(node));
                expand!(job, state, cost, |labels, record, to, weight| {
                    if weight.to_cost() != Some(Cost::ZERO) {
                        let next = next_cost.and_then(|_| labels.mark(space, to, Mark::Waiting));
                        return next.map_or(Ok(()), |next| record.better(node, next, weight));
                    }
                    let Some(next) = labels.mark(space, to, Mark::Settled) else {
                        return Ok(());
                    };
                    record.better(node, next, weight)?;
                    self.front.try_push(next)
                })?;
            }
            let newest = level.end..job.labels.end();
            match next_cost.filter(|_| !newest.is_empty()) {
                Some(next_cost) => (self.level, self.cost) = (newest, next_cost),
                None => return Ok(Halt::Exhausted),
            }
        }
    }
}
