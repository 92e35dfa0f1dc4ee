//! Dijkstra's algorithm (1959), for any weights.
//!
//! Invariant: each state's label is the cost of the cheapest route found to it, and a state that
//! has not been expanded at that cost waits in the frontier. No weight is negative, so the
//! cheapest state there is settled. A state that gets cheaper is pushed again, and its older
//! tickets are skipped.

use super::job::{LabelsOf, MoveSource, expand};
use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::Result;
use crate::labels::{LabelSize, Node, Offer, is_small};
use crate::queue::Queue;
use crate::space::Space;
use crate::weight::{Cost, CostArithmetic, checked_cost};

/// The states that wait. In a `Queue` the cheapest is next; `astar` has another order.
pub(crate) trait Frontier<S, C> {
    fn clear(&mut self, bound: Option<usize>) -> Result<()>;

    /// `ticket` is for `state`, which it reached by a last move of `step`.
    fn push(&mut self, ticket: Ticket<C>, state: &S, step: C) -> Result<()>;

    fn pop(&mut self) -> Result<Option<Ticket<C>>>;

    /// Whether `node` is worth relabelling with `cost`, which is below the `known` one.
    #[inline(always)]
    fn is_gain(&self, _node: Node, _cost: C, _known: C) -> bool {
        true
    }
}

impl<S, C: Cost> Frontier<S, C> for Queue<C, Node> {
    fn clear(&mut self, bound: Option<usize>) -> Result<()> {
        self.clear(bound)
    }

    #[inline(always)]
    fn push(&mut self, ticket: Ticket<C>, _: &S, _: C) -> Result<()> {
        self.push(ticket.cost, ticket.node)
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<Ticket<C>>> {
        Ok(self.pop()?.map(|node| Ticket { node, cost: self.floor }))
    }
}

/// With `LOOKUPS`, its states can be found afterwards, and its record is told of ties. It never
/// expands a goal, and can run on past one.
pub(crate) struct Dijkstra<'a, F, const LOOKUPS: bool>(pub(crate) &'a mut F);

impl<M: MoveSource, F: Frontier<M::State, M::Cost>, const LOOKUPS: bool> Engine<M>
    for Dijkstra<'_, F, LOOKUPS>
{
    const LABEL_SIZE: LabelSize = LabelSize::Word;

    fn clear(&mut self, bound: Option<usize>) -> Result<()> {
        self.0.clear(bound)
    }

    fn label(
        labels: &mut LabelsOf<M>,
        space: &impl Space<M::State>,
        state: M::State,
        cost: M::Cost,
    ) -> Option<Node> {
        match labels.offer::<LOOKUPS>(space, state, cost, |_, _| true) {
            Offer::First(node) | Offer::Better(node) => Some(node),
            Offer::Tied(_) | Offer::Refused => None,
        }
    }

    fn seed(&mut self, labels: &mut LabelsOf<M>, seed: Ticket<M::Cost>) -> Result<()> {
        self.0.push(seed, labels.state(seed.node), Cost::ZERO)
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
        let frontier = &mut *self.0;
        let (halt, radius) = loop {
            let Some(from) = frontier.pop()? else { break (Halt::Exhausted, None) };
            if !labels.is_current::<LOOKUPS>(space, from.node, from.cost) {
                continue;
            }
            if is_goal(labels.state(from.node)) {
                break (Halt::Goal(from), Some(from.cost));
            }
            if pauses(labels, from) {
                frontier.push(from, labels.state(from.node), Cost::ZERO)?;
                break (Halt::Paused(from), Some(from.cost));
            }
            expand(
                moves,
                labels,
                (from, &mut copy),
                #[inline(always)]
                |labels, to, weight| {
                    let step = checked_cost(&weight)?;
                    let Some(cost) = from.cost.add_within(step, max_cost) else {
                        labels.note_overflow(space, to, from.cost.overflow_within(step, max_cost));
                        return Ok(());
                    };
                    let at_hand = is_small::<M::State>().then(|| to.clone());
                    let is_gain = |node, known| frontier.is_gain(node, cost, known);
                    let node = match labels.offer::<LOOKUPS>(space, to, cost, is_gain) {
                        Offer::First(node) => {
                            record.first(from.node, node, weight).map(|()| node)?
                        }
                        Offer::Better(node) => {
                            record.better(from.node, node, weight).map(|()| node)?
                        }
                        Offer::Tied(node) => return record.tied(from.node, node, weight),
                        Offer::Refused => return Ok(()),
                    };
                    let state = at_hand.as_ref().unwrap_or_else(|| labels.state(node));
                    frontier.push(Ticket { node, cost }, state, step)
                },
            )?;
        };
        Ok(labels.doubt(space, radius).map_or(halt, Halt::Overflow))
    }
}
