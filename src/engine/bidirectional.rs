//! Bidirectional BFS and Dijkstra (Pohl, 1971): two engines that take turns, each growing until it
//! is the larger. Sides are measured by their stored states, so a thin endless side cannot starve
//! the other.
//!
//! Invariant: a side has expanded every state that is cheaper than its *radius*. So a path that
//! costs less than the two radii together has a state that one side has settled and the other has
//! reached, both at their true costs. Each side looks up the states that it settles in the other,
//! and the search is over when no path can be cheaper than the best one seen.
//!
//! The starts are always expanded forwards, since `moves_into` need not report their moves.

use super::cancel::Cancel;
use super::explored::Explored;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::{Problem, Starts};
use super::run::{check_exhausted, overflow_before, seed_starts};
use crate::error::{Error, Result};
use crate::moves::{CostOf, EitherWay, Expand, Reversible, Travel};
use crate::node::{Entry, Node};
use crate::store::{NodeStore, StateList};
use crate::weight::{
    Cost, checked_cost, keep_least, limit_for_lower_bounds, overflow_within, sum_or_bound,
};

/// One of the two searches.
pub(crate) struct Side<'a, E, T, R> {
    pub(crate) engine: &'a mut E,
    pub(crate) store: T,
    pub(crate) recorder: R,
}

/// A path, as its cost and the node of one of its states on each side.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<C> {
    pub(crate) cost: C,
    forward: Node,
    backward: Node,
}

/// What the two sides know between them.
struct Findings<C> {
    best: Option<Meeting<C>>,
    /// The least bound among the routes that overflowed.
    least_overflow: Option<C>,
    max_cost: Option<C>,
    /// The cost of every move, if the engines are BFS.
    ///
    /// A BFS settles a state as it discovers it, and yields only between levels. So the first state
    /// that both sides have is on a shortest path, and an unseen path is a move beyond the radii.
    bfs_step: Option<C>,
    forward_radius: C,
    backward_radius: C,
    /// The starts are the first `start_count` nodes of the forward side.
    start_count: Node,
    unexpanded_starts: Node,
}

/// Finds a shortest path from the starts to `goal`. Both stores must be empty.
pub(crate) fn meet<'a, M, E, T, R>(
    problem: &mut Problem<'a, EitherWay<'a, M>, impl Cancel<CostOf<M>>>,
    [mut forward, mut backward]: [Side<E, T, R>; 2],
    goal: &'a M::State,
    bfs_step: Option<CostOf<M>>,
) -> Result<Option<Meeting<CostOf<M>>>>
where
    M: Reversible,
    E: Engine<EitherWay<'a, M>>,
    T: NodeStore<M::State, CostOf<M>>,
    R: Recorder<M::Weight>,
{
    let has_initial_costs = problem.starts.have_initial_costs();
    seed_starts(
        forward.engine,
        problem,
        &mut forward.store,
        &mut forward.recorder,
    )?;
    problem.starts = Starts::at_zero(core::slice::from_ref(goal));
    seed_starts(
        backward.engine,
        problem,
        &mut backward.store,
        &mut backward.recorder,
    )?;

    let mut findings = Findings::new(forward.store.states().end(), problem.max_cost, bfs_step);
    let mut travel = Travel::Forwards;
    loop {
        let (own, other) = match travel {
            Travel::Forwards => (&mut forward, &backward),
            Travel::Backwards => (&mut backward, &forward),
        };
        problem.moves.travel = travel;
        let stop = take_turn(problem, own, &other.store, &mut findings)?;
        if let Some(bound) = overflow_before(&mut own.store, stop) {
            keep_least(&mut findings.least_overflow, bound);
            break;
        }
        match stop {
            Stop::Paused(_) if !findings.is_over() => travel = travel.opposite(),
            Stop::Exhausted if findings.best.is_none() => {
                check_exhausted(&own.store, problem.max_cost)?;
                // A move out of a start with an initial cost can overflow, and the backward side
                // may never see it.
                if has_initial_costs {
                    check_exhausted(&other.store, problem.max_cost)?;
                }
                break;
            }
            _ => break,
        }
    }
    findings.into_answer([
        forward.store.least_overflow(),
        backward.store.least_overflow(),
    ])
}

/// Runs the side that travels as the problem says, until it is the larger or the search is over.
fn take_turn<'a, M: Reversible>(
    problem: &mut Problem<EitherWay<'a, M>, impl Cancel<CostOf<M>>>,
    own: &mut Side<
        impl Engine<EitherWay<'a, M>>,
        impl NodeStore<M::State, CostOf<M>>,
        impl Recorder<M::Weight>,
    >,
    other: &impl NodeStore<M::State, CostOf<M>>,
    findings: &mut Findings<CostOf<M>>,
) -> Result<Stop<CostOf<M>>> {
    let travel = problem.moves.travel;
    let is_bfs = findings.bfs_step.is_some();
    let other_size = other.states().distinct();
    own.store.states_mut().share_limit(other_size);

    let is_met = |state: &M::State| is_bfs && other.node_of(state).is_some();
    let should_pause = |settled: Entry<CostOf<M>>, states: &StateList<M::State>| {
        if !is_bfs && let Some(rest) = other.entry_of(states.get(settled.node)) {
            findings.note_path(travel, settled, rest);
        }
        let may_yield = findings.may_yield(travel, settled.cost);
        findings.note_settled(travel, settled);
        // The margin keeps the sides from changing at every state.
        let is_larger = states.distinct() > other_size + other_size / 8;
        findings.is_over() || (may_yield && is_larger)
    };
    let stop = own.engine.run(
        problem,
        &mut own.store,
        &mut own.recorder,
        is_met,
        should_pause,
    )?;
    if let Stop::Goal(met) = stop
        && let Some(rest) = other.entry_of(own.store.states().get(met.node))
    {
        findings.note_path(travel, met, rest);
    }
    Ok(stop)
}

impl<C: Cost> Findings<C> {
    fn new(start_count: Node, max_cost: Option<C>, bfs_step: Option<C>) -> Self {
        Self {
            best: None,
            least_overflow: None,
            max_cost,
            bfs_step,
            forward_radius: C::ZERO,
            backward_radius: C::ZERO,
            start_count,
            unexpanded_starts: start_count,
        }
    }

    /// Whether a side may end its turn before it expands a state of this `cost`. It must first expand
    /// all the starts and, if it is a BFS, the whole of a level.
    #[inline]
    fn may_yield(&self, travel: Travel, cost: C) -> bool {
        let radius = match travel {
            Travel::Forwards => self.forward_radius,
            Travel::Backwards => self.backward_radius,
        };
        let is_within_level = self.bfs_step.is_some() && radius == cost;
        self.unexpanded_starts == 0 && !is_within_level
    }

    /// Notes that a side is about to expand `settled`.
    #[inline]
    fn note_settled(&mut self, travel: Travel, settled: Entry<C>) {
        match travel {
            Travel::Forwards => self.forward_radius = settled.cost,
            Travel::Backwards => self.backward_radius = settled.cost,
        }
        if self.unexpanded_starts > 0 && settled.node < self.start_count {
            self.unexpanded_starts -= 1;
        }
    }

    /// Notes the path through a state that is `own` to the side that travels so, and `rest` to the
    /// other.
    fn note_path(&mut self, travel: Travel, own: Entry<C>, rest: Entry<C>) {
        if let Some(bound) = overflow_within(own.cost, rest.cost, self.max_cost) {
            keep_least(&mut self.least_overflow, bound);
        }
        let Some(cost) = own.cost.checked_add(rest.cost) else {
            return;
        };
        if self.rules_out(cost, self.max_cost) {
            return;
        }
        let (forward, backward) = match travel {
            Travel::Forwards => (own.node, rest.node),
            Travel::Backwards => (rest.node, own.node),
        };
        self.best = Some(Meeting {
            cost,
            forward,
            backward,
        });
    }

    /// Whether no path that has not been seen can be of use.
    #[inline]
    fn is_over(&self) -> bool {
        let radii = sum_or_bound(self.forward_radius, self.backward_radius);
        let least_unseen = sum_or_bound(radii, self.bfs_step.unwrap_or(C::ZERO));
        self.rules_out(least_unseen, limit_for_lower_bounds(self.max_cost))
    }

    /// Whether the paths that cost at least `cost` are over `limit`, or no better than the best.
    #[inline]
    fn rules_out(&self, cost: C, limit: Option<C>) -> bool {
        limit.is_some_and(|limit| cost > limit) || self.best.is_some_and(|best| best.cost <= cost)
    }

    /// The best path, unless a route that overflowed, here or on one of the sides, may be cheaper.
    fn into_answer(self, overflows_of_sides: [Option<C>; 2]) -> Result<Option<Meeting<C>>> {
        let is_doubtful = match self.best.map(|best| best.cost).or(self.max_cost) {
            Some(cost) => {
                let bounds = overflows_of_sides.into_iter().chain([self.least_overflow]);
                bounds.flatten().any(|bound| bound < cost)
            }
            None => self.least_overflow.is_some(),
        };
        if is_doubtful {
            Err(Error::CostOverflow)
        } else {
            Ok(self.best)
        }
    }
}

impl<C: Cost> Meeting<C> {
    /// Appends the second half of the path to the forward side, and returns the goal's entry there.
    ///
    /// Its moves are asked of `problem` anew, since the label of one that was taken backwards may
    /// name the opposite move.
    pub(crate) fn join<X: Expand<Cost = C>>(
        self,
        problem: &mut Problem<X, impl Cancel<C>>,
        forward: &mut Explored<X::State, X::Weight>,
        backward: &Explored<X::State, X::Weight>,
    ) -> Result<Entry<C>> {
        let mut end = Entry {
            node: self.forward,
            cost: forward.costs.of(self.forward),
        };
        let mut backward_node = self.backward;
        while let Some(next) = backward.parents.parent(backward_node) {
            let to = backward.tables.states.get(next);
            let ends = [forward.tables.states.get(end.node), to];
            let weight = problem.cheapest_move(ends, end.cost, forward.tables.states.distinct())?;
            let cost = end
                .cost
                .checked_add(checked_cost(&weight)?)
                .ok_or(Error::CostOverflow)?;
            let node = forward
                .tables
                .states
                .push_uncounted(to.clone())
                .ok_or(Error::OutOfMemory)?;
            forward.parents.set(node, end.node, weight)?;
            end = Entry { node, cost };
            backward_node = next;
        }
        Ok(end)
    }
}
