//! Counts the shortest paths, for moves that all cost the same: a state's count is the sum of the
//! counts of the states one level before it, once for each move.
//!
//! Invariant: between two levels, the newest states have been shown every best move into them.
//! So goals are looked for then, and their counts are final.
//!
//! With other weights, a free move can add to a count after its state is settled. `all_paths`
//! counts those.

use super::bfs::Level;
use super::job::{LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::{LabelSize, Lookup, Node};
use crate::space::Space;
use crate::weight::{Cost, next_level_cost};
use alloc::vec::Vec;

/// A number of paths, less one. It saturates, so `u64::MAX` is any number that does not fit a
/// `u64`, which matters only if it flows into a goal.
type ExtraPaths = u64;

#[inline(always)]
fn sum(a: ExtraPaths, b: ExtraPaths) -> ExtraPaths {
    a.saturating_add(b.saturating_add(1))
}

/// It runs on past a goal to the others of its level, and pauses only between levels.
pub(crate) struct Counting<C> {
    level: Level<C>,
    /// The counts of the levels at even and at odd depths, of which only the last two are kept.
    counts: [Vec<ExtraPaths>; 2],
    depth: usize,
}

impl<C: Cost> Counting<C> {
    pub(crate) fn new() -> Self {
        Self { level: Level::EMPTY, counts: [Vec::new(), Vec::new()], depth: 0 }
    }

    /// The number of paths to `goals`, which are of the last level.
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let count = |goal| self.counts[self.depth % 2][(goal - self.level.nodes.start) as usize];
        let extra = goals.iter().copied().map(count).reduce(sum);
        extra.map_or(Some(0), |extra| extra.checked_add(1)).ok_or(Error::CountOverflow)
    }
}

impl<M: MoveSource> Engine<M> for Counting<M::Cost> {
    const LABEL_SIZE: LabelSize = LabelSize::Word;

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        (self.level, self.depth) = (Level::EMPTY, 0);
        self.counts[0].clear();
        Ok(())
    }

    fn label(
        labels: &mut LabelsOf<M>,
        space: &impl Space<M::State>,
        state: M::State,
        _: M::Cost,
    ) -> Option<Node> {
        labels.discover(space, state).if_new()
    }

    fn seed(&mut self, _: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()> {
        self.level.add_seed(seed);
        self.counts[0].try_push(0)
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
        while !self.level.nodes.is_empty() {
            let (nodes, cost) = (self.level.nodes.clone(), self.level.cost);
            if let Some(goal) = self.level.next_goal(labels.states(), &mut is_goal) {
                return Ok(Halt::Goal(goal));
            }
            let Some(next_cost) = next_level_cost::<M::Weight>(cost, max_cost) else { break };
            if pauses(labels, Ticket { node: nodes.start, cost }) {
                return Ok(Halt::Paused(Ticket { node: nodes.start, cost }));
            }
            let [even, odd] = &mut self.counts;
            let (counts, next_counts) =
                if self.depth.is_multiple_of(2) { (even, odd) } else { (odd, even) };
            next_counts.clear();
            for (from, &paths) in nodes.clone().zip(counts.iter()) {
                expand(
                    moves,
                    labels,
                    (Ticket { node: from, cost }, &mut copy),
                    #[inline(always)]
                    |labels, to, weight| match labels.discover(space, to) {
                        Lookup::New(node) => {
                            next_counts.try_push(paths).and(record.first(from, node, weight))
                        }
                        Lookup::Known(node) if node >= nodes.end => {
                            if let Some(count) = next_counts.get_mut((node - nodes.end) as usize) {
                                *count = sum(*count, paths);
                            }
                            record.tied(from, node, weight)
                        }
                        Lookup::Known(_) | Lookup::Failed => Ok(()),
                    },
                )?;
            }
            (self.level, self.depth) =
                (Level::of(nodes.end..labels.end(), next_cost), self.depth + 1);
        }
        Ok(Halt::Exhausted)
    }
}
