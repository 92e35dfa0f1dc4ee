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
use crate::error::{Error, Result};
use crate::fallible::{TryPush, out_of_memory};
use crate::labels::{LabelKind, Lookup, Node};
use crate::weight::{Cost, next_level_cost};
use alloc::vec::Vec;

/// A number of paths, less one. It saturates, so `u64::MAX` is any number that does not fit a
/// `u64`, which matters only if it flows into a goal.
type ExtraPaths = u64;

#[inline]
fn sum(a: ExtraPaths, b: ExtraPaths) -> ExtraPaths {
    a.saturating_add(b.saturating_add(1))
}

/// It runs on past a goal to the others of its level, and pauses only between levels.
pub(crate) struct Counting<C> {
    level: Level<C>,
    /// The counts of the level that is being expanded, and of the one after it.
    counts: Vec<ExtraPaths>,
    newest: Vec<ExtraPaths>,
}

impl<C: Cost> Counting<C> {
    pub(crate) fn new() -> Self {
        Self { level: Level::EMPTY, counts: Vec::new(), newest: Vec::new() }
    }

    /// The number of paths to `goals`, which are of the newest level.
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let count = |goal| self.newest[(goal - self.level.nodes.start) as usize];
        let extra = goals.iter().copied().map(count).reduce(sum);
        extra.map_or(Some(0), |extra| extra.checked_add(1)).ok_or(Error::CountOverflow)
    }
}

impl<M: MoveSource> Engine<M> for Counting<M::Cost> {
    const LABELS: LabelKind = LabelKind::Node;

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        self.level = Level::EMPTY;
        self.newest.clear();
        Ok(())
    }

    fn seed(&mut self, _: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()> {
        self.level.add_seed(seed);
        self.newest.try_push(0)
    }

    #[inline(always)]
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
            let Some(next_cost) = next_level_cost::<M::Weight>(cost, max_cost) else { break };
            if pauses(job.labels, Ticket { node: nodes.start, cost }) {
                return Ok(Halt::Paused(Ticket { node: nodes.start, cost }));
            }
            self.counts.clear();
            self.counts.try_reserve(self.newest.len()).map_err(out_of_memory)?;
            self.counts.append(&mut self.newest);
            for (from, &paths) in nodes.clone().zip(&self.counts) {
                let state = copier.copy(job.labels.state(from));
                expand!(job, state, cost, |labels, record, to, weight| {
                    match labels.discover(space, to, nodes.end) {
                        Some(Lookup::New(to)) => {
                            self.newest.try_push(paths).and(record.first(from, to, weight))
                        }
                        Some(Lookup::Known(to)) => {
                            let count = self.newest.get_mut((to - nodes.end) as usize);
                            count.into_iter().for_each(|count| *count = sum(*count, paths));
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
