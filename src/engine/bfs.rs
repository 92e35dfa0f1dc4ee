//! Breadth-first search (Moore, 1959), for moves that all cost the same.
//!
//! Invariant: states are discovered in order of cost. So the log is the queue, each cost is one
//! run of nodes, and a state is settled, and can be tested for the goal, as it is discovered.

use super::job::{LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::Result;
use crate::labels::{LabelSize, Mark, Node, is_small};
use crate::space::Space;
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
    pub(crate) const EMPTY: Self = Self { nodes: 0..0, untested: 0..0, cost: C::ZERO };

    pub(super) fn of(nodes: Range<Node>, cost: C) -> Self {
        Self { untested: nodes.clone(), nodes, cost }
    }

    pub(super) fn add_seed(&mut self, Ticket { node, cost }: Ticket<C>) {
        *self = Self::of(self.nodes.next().unwrap_or(node)..node + 1, cost);
    }

    #[inline(always)]
    pub(super) fn next_goal<S>(
        &mut self,
        states: &[S],
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Ticket<C>> {
        let untested = &states[self.untested.start as usize..self.untested.end as usize];
        let node =
            self.untested.nth(untested.iter().position(is_goal).unwrap_or(untested.len()))?;
        Some(Ticket { node, cost: self.cost })
    }
}

/// With `LOOKUPS`, its states can be found afterwards, and so can their costs.
pub(crate) struct Bfs<'a, C, const LOOKUPS: bool>(pub(crate) &'a mut Level<C>);

impl<M: MoveSource, const LOOKUPS: bool> Engine<M> for Bfs<'_, M::Cost, LOOKUPS> {
    const LABEL_SIZE: LabelSize = if LOOKUPS { LabelSize::Word } else { LabelSize::Byte };

    fn clear(&mut self, _: Option<usize>) -> Result<()> {
        *self.0 = Level::EMPTY;
        Ok(())
    }

    #[inline(always)]
    fn label(
        labels: &mut LabelsOf<M>,
        space: &impl Space<M::State>,
        state: M::State,
        _: M::Cost,
    ) -> Option<Node> {
        match LOOKUPS || space.bound().is_none() {
            true => labels.discover(space, state).if_new(),
            false => labels.mark(space, state, Mark::Waiting),
        }
    }

    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()> {
        self.0.add_seed(seed);
        if LOOKUPS { labels.costs.begin_level(self.0.nodes.start, seed.cost) } else { Ok(()) }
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
        let (level, mut goal) = (&mut *self.0, None);
        if let Some(seed) = level.next_goal(labels.states(), &mut is_goal) {
            return Ok(Halt::Goal(seed));
        }
        while !level.nodes.is_empty() {
            let (cost, next_cost) =
                (level.cost, next_level_cost::<M::Weight>(level.cost, max_cost));
            if LOOKUPS && let Some(next_cost) = next_cost {
                labels.costs.begin_level(level.nodes.end, next_cost)?;
            }
            for from in level.nodes.clone().map(|node| Ticket { node, cost }) {
                if pauses(labels, from) {
                    level.nodes.start = from.node;
                    return Ok(Halt::Paused(from));
                }
                let Some(cost) = next_cost else { continue };
                expand(
                    moves,
                    labels,
                    (from, &mut copy),
                    #[inline(always)]
                    |labels, to, weight| {
                        let at_hand = is_small::<M::State>().then(|| to.clone());
                        let label = <Self as Engine<M>>::label;
                        let Some(node) = label(labels, space, to, cost) else { return Ok(()) };
                        if is_goal(at_hand.as_ref().unwrap_or_else(|| labels.state(node))) {
                            keep_first(&mut goal, node);
                        }
                        record.first(from.node, node, weight)
                    },
                )?;
                if let Some(node) = goal {
                    return Ok(Halt::Goal(Ticket { node, cost }));
                }
            }
            (level.nodes, level.cost) = (level.nodes.end..labels.end(), next_cost.unwrap_or(cost));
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
