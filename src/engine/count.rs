//! Counts the shortest paths, for moves that all cost the same: a state's count is the sum of the
//! counts of the states one level before it, once for each move.
//!
//! Invariant: between two levels, the newest states have been shown every best move into them.
//! So goals are looked for then, and their counts are final.
//!
//! With other weights, a free move can add to a count after its state is settled. `all_paths`
//! counts those.

use super::bfs::Level;
use super::job::{Copier, Job, LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::{Error, Fault, Result};
use crate::labels::{ByNode, LabelKind, Lookup, Node};
use crate::weight::{Cost, next_level_cost};
use core::mem;

/// A number of paths, less one. It saturates, so `u64::MAX` is any number that does not fit a
/// `u64`, which matters only if it flows into a goal.
pub(crate) type ExtraPaths = u64;

#[inline]
pub(super) fn sum(a: ExtraPaths, b: ExtraPaths) -> ExtraPaths {
    a.saturating_add(b.saturating_add(1))
}

#[inline]
pub(crate) fn paths_of(extra: ExtraPaths) -> Result<u64> {
    if extra == ExtraPaths::MAX {
        Err(Error::CountOverflow)
    } else {
        Ok(extra + 1)
    }
}

/// It runs on past a goal to the others of its level, and pauses only between levels.
pub(crate) struct Counting<C> {
    level: Level<C>,
    /// The counts of the level that is being expanded, and of the one after it, by place in it.
    counts: ByNode<ExtraPaths>,
    newest: ByNode<ExtraPaths>,
    /// Undone for each query, so that a repeated one finds the room it needs in both.
    is_swapped: bool,
}

impl<C: Cost> Counting<C> {
    pub(crate) fn new() -> Self {
        let (counts, newest) = (ByNode::new(0), ByNode::new(0));
        Self {
            level: Level::EMPTY,
            counts,
            newest,
            is_swapped: false,
        }
    }

    /// Counts until `goal` is in the newest level, and returns its ticket. One lookup for each
    /// level takes the place of a test of every state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn reach<M: MoveSource<Cost = C>>(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        goal: &M::State,
    ) -> Result<Option<Ticket<C>>> {
        let space = job.space;
        job.start(self)?;
        self.run(
            job,
            |_| false,
            |labels, _| labels.find(space, goal).is_some(),
        )?;
        Ok(job.labels.find(space, goal).map(|node| Ticket {
            node,
            cost: self.level.cost,
        }))
    }

    /// The number of paths to `goals`, which are of the newest level.
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let count = |goal| *self.newest.get(goal - self.level.nodes.start);
        let extra = goals.iter().copied().map(count).reduce(sum);
        extra.map_or(Ok(0), paths_of)
    }
}

impl<M: MoveSource> Engine<M> for Counting<M::Cost> {
    const LABELS: LabelKind = LabelKind::Node;

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        self.level = Level::EMPTY;
        if mem::take(&mut self.is_swapped) {
            mem::swap(&mut self.counts, &mut self.newest);
        }
        self.newest.reset(0, usize::MAX);
        Ok(())
    }

    fn seed(&mut self, _: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<(), Fault> {
        self.level.add_seed(seed);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        mut is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let (space, max_cost, mut copier) = (job.space, job.max_cost, Copier::NEW);
        while !self.level.nodes.is_empty() {
            let (nodes, cost) = (self.level.nodes.clone(), self.level.cost);
            if let Some(goal) = self.level.next_goal(job.labels.states(), &mut is_goal) {
                return Ok(Halt::Goal(goal));
            }
            let Some(next_cost) = next_level_cost::<M::Weight>(cost, max_cost) else {
                break;
            };
            if pauses(
                job.labels,
                Ticket {
                    node: nodes.start,
                    cost,
                },
            ) {
                return Ok(Halt::Paused(Ticket {
                    node: nodes.start,
                    cost,
                }));
            }
            mem::swap(&mut self.counts, &mut self.newest);
            self.is_swapped = !self.is_swapped;
            let counts = self.counts.first(nodes.len())?;
            for (from, &paths) in nodes.clone().zip(counts) {
                let state = copier.copy(job.labels.state(from));
                expand!(job, state, cost, |labels, record, to, weight| {
                    match labels.discover(space, to, nodes.end) {
                        Some(Lookup::New(to)) => {
                            self.newest.set(to - nodes.end, paths)?;
                            record.better(from, to, weight)
                        }
                        Some(Lookup::Known(to)) => {
                            let count = self.newest.get_mut(to - nodes.end);
                            count
                                .into_iter()
                                .for_each(|count| *count = sum(*count, paths));
                            record.tied(from, to, weight)
                        }
                        None => Ok(()),
                    }
                })?;
            }
            self.level = Level::of(nodes.end..job.labels.end(), next_cost);
        }
        Ok(Halt::Exhausted)
    }
}
