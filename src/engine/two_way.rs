//! Two-way BFS and Dijkstra (Pohl, 1971): two engines that take turns, each growing until it is
//! the larger. Sides are measured by their stored states, so a thin endless side cannot starve
//! the other.
//!
//! Invariant: a side has expanded every state that is cheaper than its *radius*. So a path that
//! costs less than the two radii together has a state that one side has settled and the other has
//! labelled, both at their true costs. Each side looks up the states that it settles, and the
//! search is over when no path can be cheaper than the best one seen.
//!
//! The starts are always expanded forwards, since `moves_into` need not report their moves.

use super::job::{Job, LabelsOf, MoveSource, PathOf, Starts};
use super::record::{Parents, Record};
use super::{Engine, Halt, Ticket};
use crate::labels::{LabelKind, Node};
use crate::weight::{Cost, CostArithmetic, SUM_ROUNDING, Weight, checked_cost, lower, unit_step};
use crate::{Error, Result};
use core::mem::{replace, swap};

const FORWARD: usize = 0;

pub(crate) trait Reversing: MoveSource {
    /// From now on, emits each move from its other end.
    fn turn_round(&mut self);
}

/// A path, as its cost and the node of one of its states on each side.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<C> {
    pub(crate) cost: C,
    nodes: [Node; 2],
}

/// What the two sides have found between them.
struct Findings<C> {
    best: Option<Meeting<C>>,
    /// The least floor among the paths that overflowed.
    least_overflow: Option<C>,
    max_cost: Option<C>,
}

/// `job` is the forward side. The backward one keeps its labels and record in `other`.
pub(crate) fn meet<'a, M: Reversing, R: Record<M::Weight>, E: Engine<M>>(
    mut job: Job<'a, M, R>,
    mut other: (&'a mut LabelsOf<M>, &'a mut R),
    mut engines: [E; 2],
    goal: &'a M::State,
) -> Result<Option<Meeting<M::Cost>>> {
    let (space, max_cost, is_paid) = (job.space, job.max_cost, !job.starts.paid.is_empty());
    job.start(&mut engines[FORWARD])?;
    let (starts, mut starts_waiting) = (job.labels.end(), job.labels.end());
    let swap_sides = |job: &mut Job<'a, M, R>, other: &mut (_, _)| {
        swap(&mut job.labels, &mut other.0);
        swap(&mut job.record, &mut other.1);
        job.moves.turn_round();
    };
    swap_sides(&mut job, &mut other);
    job.starts = Starts {
        states: core::slice::from_ref(goal),
        paid: &[],
    };
    job.start(&mut engines[1 - FORWARD])?;

    // A BFS settles a state as it discovers it, and yields only between levels. So the first state
    // that both sides have is on a shortest path, and an unseen path is a move beyond the radii.
    let step = unit_step::<M::Weight>().filter(|_| matches!(E::LABELS, LabelKind::Node));
    let (is_bfs, lead) = (step.is_some(), step.unwrap_or(Cost::ZERO));
    let mut found = Findings {
        best: None,
        least_overflow: None,
        max_cost,
    };
    let (mut radii, mut is_over) = ([M::Cost::ZERO; 2], false);
    for side in [FORWARD, 1 - FORWARD].into_iter().cycle() {
        swap_sides(&mut job, &mut other);
        let others = &*other.0;
        let is_met = |state: &M::State| is_bfs && others.find(space, state).is_some();
        let pauses = |own: &LabelsOf<M>, settled: Ticket<M::Cost>| {
            let is_new_level = replace(&mut radii[side], settled.cost) != settled.cost;
            if !is_bfs && let Some(node) = others.find(space, own.state(settled.node)) {
                found.note(side, settled, node, others.costs.of(node));
            }
            let least_unseen = radii[0].sum_or_floor(radii[1]).sum_or_floor(lead);
            is_over =
                found.has_no_use_for(least_unseen, max_cost.map(M::Cost::limit_for_lower_bounds));
            let may_yield = starts_waiting == 0 && (is_new_level || !is_bfs);
            starts_waiting -= Node::from(side == FORWARD && settled.node < starts);
            // The margin keeps the sides from changing at every state.
            is_over || may_yield && own.stored() > others.stored() + others.stored() / 8
        };
        job.labels.log.share_limit(others.stored());
        match engines[side].run(&mut job, is_met, pauses)? {
            Halt::Paused(_) if !is_over => continue,
            Halt::Goal(met) => {
                let node = others.find(space, job.labels.state(met.node));
                node.inspect(|&node| found.note(side, met, node, others.costs.of(node)));
            }
            Halt::Overflow(floor) => lower(&mut found.least_overflow, Some(floor)),
            Halt::Exhausted if found.best.is_none() => {
                // A move out of a paid start can overflow, and the backward side may never see it.
                job.labels.overflows.any |= is_paid && others.overflows.any;
                job.no_path::<()>()?;
            }
            Halt::Paused(_) | Halt::Exhausted => {}
        }
        break;
    }
    let to_beat = found.best.map(|best| best.cost).or(max_cost);
    let is_doubted = |labels: &mut LabelsOf<M>| to_beat.and(labels.doubt(space, to_beat)).is_some();
    let is_unsure = found
        .least_overflow
        .is_some_and(|floor| to_beat.is_none_or(|it| floor < it));
    if is_unsure || is_doubted(job.labels) || is_doubted(other.0) {
        return Err(Error::CostOverflow);
    }
    Ok(found.best)
}

impl<C: Cost> Findings<C> {
    /// Whether the paths that cost at least `cost` are over `limit`, or no better than the best.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_no_use_for(&self, cost: C, limit: Option<C>) -> bool {
        let is_too_dear = limit.is_some_and(|limit| cost > limit);
        is_too_dear || self.best.is_some_and(|best| best.cost <= cost)
    }

    /// Notes that a state of `side` is the node `other` of the other side, where it costs `rest`.
    fn note(&mut self, side: usize, own: Ticket<C>, other: Node, rest: C) {
        lower(
            &mut self.least_overflow,
            own.cost.overflow_within(rest, self.max_cost),
        );
        if let Some(cost) = own.cost.checked_add(rest)
            && !self.has_no_use_for(cost, self.max_cost)
        {
            let nodes = if side == FORWARD {
                [own.node, other]
            } else {
                [other, own.node]
            };
            self.best = Some(Meeting { cost, nodes });
        }
    }
}

impl<C> Meeting<C> {
    /// The whole path. Its second half is taken from `moves` anew, since a label that was met
    /// backwards may name the opposite move.
    pub(crate) fn path<M: MoveSource>(
        &self,
        mut job: Job<M, Parents<M::Weight>>,
        (backward, successors): (&LabelsOf<M>, &Parents<M::Weight>),
    ) -> Result<PathOf<M>> {
        let mut path = job.record.path_to(self.nodes[0], job.labels.states());
        for (next, _) in successors.back_from(self.nodes[1]) {
            job.extend(&mut path, backward.state(next).clone(), &[])?;
        }
        Ok(path)
    }
}

/// Checks the last move into each state of one side against the moves in the other direction,
/// which `moves` must emit.
///
/// A start that no move enters need not be reported backwards, since a filter may have dropped it.
pub(crate) fn check_last_moves<M: MoveSource>(
    moves: &mut M,
    (labels, parents): (&LabelsOf<M>, &Parents<M::Weight>),
    is_forward_side: bool,
) -> Result<()> {
    let standing = (M::Cost::ZERO, labels.stored());
    let mut dropped_start = None;
    for node in 0..labels.end() {
        let Some((parent, weight)) = parents.back_from(node).next() else {
            continue;
        };
        let cost = checked_cost(weight)?;
        let rounding = SUM_ROUNDING + M::Weight::ROUNDING;
        let is_same_cost = |other: M::Cost| {
            cost.is_about_at_most(other, rounding) && other.is_about_at_most(cost, rounding)
        };
        let mut has_twin = false;
        moves.try_moves(labels.state(node), standing, |to, weight| {
            has_twin |= to == *labels.state(parent) && weight.to_cost().is_some_and(is_same_cost);
        })?;
        if has_twin || dropped_start == Some(parent) {
            continue;
        }
        let mut may_be_dropped = is_forward_side && parents.parent(parent).is_none();
        if may_be_dropped {
            moves.try_moves(labels.state(parent), standing, |_, _| {
                may_be_dropped = false
            })?;
        }
        if !may_be_dropped {
            return Err(Error::InconsistentMoves);
        }
        dropped_start = Some(parent);
    }
    Ok(())
}
