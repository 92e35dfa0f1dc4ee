//! Breadth-first search (Moore, 1959), for moves that all cost the same.
//!
//! Invariant: states are discovered in order of cost. So the log is the queue, each cost is one
//! run of nodes, and a state is settled, and can be tested for the goal, as it is discovered.

use super::job::{Copier, Job, LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::{Fault, Result};
use crate::labels::{LabelKind, Lookup, Mark, Node, is_small};
use crate::space::SpaceFacts;
use crate::weight::{Cost, next_level_cost};
use core::ops::Range;

/// The nodes of one cost that have not been expanded. Every later node is one move dearer.
pub(crate) struct Level<C> {
    pub(super) nodes: Range<Node>,
    /// Those of them that have not been tested for the goal.
    untested: Range<Node>,
    pub(super) cost: C,
}

impl<C: Cost> Level<C> {
    pub(crate) const EMPTY: Self = Self {
        nodes: 0..0,
        untested: 0..0,
        cost: C::ZERO,
    };

    pub(super) fn of(nodes: Range<Node>, cost: C) -> Self {
        Self {
            untested: nodes.clone(),
            nodes,
            cost,
        }
    }

    pub(super) fn add_seed(&mut self, Ticket { node, cost }: Ticket<C>) {
        *self = Self::of(self.nodes.next().unwrap_or(node)..node + 1, cost);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_goal<S>(
        &mut self,
        states: &[S],
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Ticket<C>> {
        let untested = &states[self.untested.start as usize..self.untested.end as usize];
        let failed = untested.iter().position(is_goal).unwrap_or(untested.len());
        self.untested.nth(failed).map(|node| Ticket {
            node,
            cost: self.cost,
        })
    }
}

/// With `LOOKUPS`, its states can be found afterwards, and so can their costs.
pub(crate) struct Bfs<'a, C, const LOOKUPS: bool>(pub(crate) &'a mut Level<C>);

impl<M: MoveSource, const LOOKUPS: bool> Engine<M> for Bfs<'_, M::Cost, LOOKUPS> {
    const LABELS: LabelKind = if LOOKUPS {
        LabelKind::Node
    } else {
        LabelKind::Mark
    };

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        *self.0 = Level::EMPTY;
        Ok(())
    }

    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<(), Fault> {
        self.0.add_seed(seed);
        if LOOKUPS {
            labels.costs.begin_level(self.0.nodes.start, seed.cost)
        } else {
            Ok(())
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        mut is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let (space, max_cost, mut copier) = (job.space, job.max_cost, Copier::NEW);
        let (level, mut goal) = (&mut *self.0, None);
        if let Some(seed) = level.next_goal(job.labels.states(), &mut is_goal) {
            return Ok(Halt::Goal(seed));
        }
        while !level.nodes.is_empty() {
            let cost = level.cost;
            let next_cost = next_level_cost::<M::Weight>(cost, max_cost);
            if LOOKUPS && let Some(next_cost) = next_cost {
                job.labels.costs.begin_level(level.nodes.end, next_cost)?;
            }
            for from in level.nodes.clone() {
                if pauses(job.labels, Ticket { node: from, cost }) {
                    level.nodes.start = from;
                    return Ok(Halt::Paused(Ticket { node: from, cost }));
                }
                let Some(next_cost) = next_cost else { continue };
                let state = copier.copy_in_turn(job.labels.states(), from);
                expand!(job, state, cost, |labels, record, to, weight| {
                    let at_hand = is_small::<M::State>().then(|| to.clone());
                    let if_new = match LOOKUPS || space.bound().is_none() {
                        true => labels.discover(space, to, 0).and_then(Lookup::if_new),
                        false => labels.mark(space, to, Mark::Waiting),
                    };
                    let Some(node) = if_new else { return Ok(()) };
                    if is_goal(at_hand.as_ref().unwrap_or_else(|| labels.state(node))) {
                        keep_first(&mut goal, node);
                    }
                    record.better(from, node, weight)
                })?;
                if let Some(node) = goal {
                    return Ok(Halt::Goal(Ticket {
                        node,
                        cost: next_cost,
                    }));
                }
            }
            level.nodes = level.nodes.end..job.labels.end();
            level.cost = next_cost.unwrap_or(cost);
        }
        Ok(Halt::Exhausted)
    }
}

/// Out of line, so that `goal` takes no register from the loop over moves, which can then unroll.
#[cold]
#[inline(never)]
fn keep_first(goal: &mut Option<Node>, node: Node) {
    goal.get_or_insert(node);
}
