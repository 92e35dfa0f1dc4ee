//! Dijkstra's algorithm (1959), for any weights.
//!
//! Invariant: each state's label is the cost of the cheapest route found to it, and a state that
//! has not been expanded at that cost waits in the frontier. No weight is negative, so the
//! cheapest state there is settled. A state that gets cheaper is pushed again, and its older
//! tickets are skipped.

use super::job::{Copier, Job, LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::{Fault, Result};
use crate::labels::{LabelKind, Node, Offer, is_small};
use crate::queue::Queue;
use crate::weight::{Cost, CostArithmetic, checked_cost};

/// The states that wait. In a `Queue` the cheapest is next; `astar` has another order.
pub(crate) trait Frontier<S, C: Cost> {
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault>;

    /// `ticket` is for `state`, which it reached by a last move of `step`.
    fn push(&mut self, ticket: Ticket<C>, state: &S, step: C) -> Result<(), Fault>;

    /// Takes back the ticket that was just popped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_back(&mut self, ticket: Ticket<C>, state: &S) -> Result<(), Fault> {
        self.push(ticket, state, C::ZERO)
    }

    fn pop(&mut self, stored: usize) -> Result<Option<Ticket<C>>, Fault>;

    /// As [`Engine::narrow`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow(&mut self, _cost: C) {}

    /// Whether a node that is `known` to cost so much is worth relabelling with a ticket's cost.
    fn is_gain(&self, ticket: Ticket<C>, step: C, known: C) -> bool;
}

impl<S, C: Cost> Frontier<S, C> for Queue<C, Node> {
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.clear(bound)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, ticket: Ticket<C>, _: &S, _: C) -> Result<(), Fault> {
        self.push(ticket.cost, ticket.node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop(&mut self, _: usize) -> Result<Option<Ticket<C>>, Fault> {
        Ok(self.pop()?.map(|node| Ticket {
            node,
            cost: self.floor,
        }))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_gain(&self, ticket: Ticket<C>, _: C, known: C) -> bool {
        ticket.cost < known
    }
}

/// With `LOOKUPS`, its states can be found afterwards, and its record is told of ties. It never
/// expands a goal, and can run on past one.
pub(crate) struct Dijkstra<'a, F, const LOOKUPS: bool>(pub(crate) &'a mut F);

impl<M: MoveSource, F: Frontier<M::State, M::Cost>, const LOOKUPS: bool> Engine<M>
    for Dijkstra<'_, F, LOOKUPS>
{
    const LABELS: LabelKind = LabelKind::Cost { lookups: LOOKUPS };

    // Out of line, these two would keep the frontier in memory for the whole run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clear(&mut self, bound: Option<usize>) -> Result<()> {
        Ok(self.0.clear(bound)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<(), Fault> {
        // What a seed has paid stands for its last move.
        self.0.push(seed, labels.state(seed.node), seed.cost)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow(&mut self, cost: M::Cost) {
        self.0.narrow(cost);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        job: &mut Job<M, impl Record<M::Weight>>,
        mut is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut(&LabelsOf<M>, Ticket<M::Cost>) -> bool,
    ) -> Result<Halt<M::Cost>> {
        let (space, max_cost, mut copier) = (job.space, job.max_cost, Copier::NEW);
        let (halt, radius) = loop {
            let Some(from) = self.0.pop(job.labels.stored())? else {
                break (Halt::Exhausted, None);
            };
            if !job
                .labels
                .is_current::<LOOKUPS>(space, from.node, from.cost)
            {
                continue;
            }
            let state = job.labels.state(from.node);
            if is_goal(state) {
                break (Halt::Goal(from), Some(from.cost));
            }
            if pauses(job.labels, from) {
                self.0.put_back(from, state)?;
                break (Halt::Paused(from), Some(from.cost));
            }
            let state = copier.copy(state);
            expand!(job, state, from.cost, |labels, record, to, weight| {
                let step = checked_cost(&weight)?;
                let Some(cost) = from.cost.add_within(step, max_cost) else {
                    if let Some(floor) = from.cost.overflow_within(step, max_cost) {
                        labels.note_overflow(space, to, floor);
                    }
                    return Ok(());
                };
                let at_hand = is_small::<M::State>().then(|| to.clone());
                let offer = labels.offer::<LOOKUPS>(
                    space,
                    to,
                    cost,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |node, known| self.0.is_gain(Ticket { node, cost }, step, known),
                );
                let node = match offer {
                    Some(Offer::Better(node)) => node,
                    Some(Offer::Tied(node)) => return record.tied(from.node, node, weight),
                    None => return Ok(()),
                };
                record.better(from.node, node, weight)?;
                let state = at_hand.as_ref().unwrap_or_else(|| labels.state(node));
                self.0.push(Ticket { node, cost }, state, step)
            })?;
        };
        Ok(job.labels.doubt(space, radius).map_or(halt, Halt::Overflow))
    }
}
