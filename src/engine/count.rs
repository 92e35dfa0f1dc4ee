//! Counts the shortest paths, for moves that all cost the same. It is a BFS in which a state's count
//! is the sum of the counts of the states one level before it, once for each move.
//!
//! Invariant: between two levels, every best move into the newest level has been taken. So its
//! counts are final then, and that is when goals are looked for.
//!
//! With other weights, a zero-weight move can add to a count after its state is settled.
//! `all_paths` counts those.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::{NoRecord, Recorder};
use super::problem::Problem;
use super::relax::{Frontier, relax_moves, relax_waiting};
use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::path::Count;
use crate::store::{NodeStore, StateList, Store};
use crate::weight::{Cost, next_level_cost};
use alloc::vec::Vec;
use core::ops::Range;

/// A number of paths, which is at least one. It saturates, since a count that does not fit matters
/// only if it flows into a goal.
#[derive(Clone, Copy)]
pub(crate) struct PathCount {
    /// One less than the number, so that `u64::MAX` is free to stand for any that does not fit.
    extra: u64,
}

impl PathCount {
    pub(crate) const ONE: Self = Self { extra: 0 };

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        let extra = self.extra.saturating_add(other.extra.saturating_add(1));
        Self { extra }
    }

    #[inline]
    pub(crate) fn get(self) -> Result<u64> {
        self.extra.checked_add(1).ok_or(Error::CountOverflow)
    }
}

/// It runs on past a goal to the others of its level, and pauses only between levels. It needs a
/// store of nodes, which reports each state that is seen again.
pub(crate) struct Counting<C> {
    /// The nodes of the newest level that is complete, their cost, and their counts in order.
    level: Range<Node>,
    cost: C,
    counts: Vec<PathCount>,
    /// Whether its states have been tested for the goal.
    is_tested: bool,
    /// The goals among them that have not been reported, the first one last.
    goals: Vec<Node>,
    /// The counts so far of the level after it.
    next_counts: Vec<PathCount>,
    /// Undone for each query, so that a repeated one finds the room it needs in both vectors.
    is_swapped: bool,
}

impl<X: Expand> Engine<X> for Counting<X::Cost> {
    fn clear(&mut self, _: Option<usize>) -> Result<(), Fault> {
        if self.is_swapped {
            self.swap_counts();
        }
        self.level = 0..0;
        self.cost = Cost::ZERO;
        self.counts.clear();
        self.is_tested = false;
        self.goals.clear();
        Ok(())
    }

    fn seed(&mut self, seed: Entry<X::Cost>, _: &X::State) -> Result<(), Fault> {
        self.level.end = seed.node + 1;
        self.counts.try_push(PathCount::ONE)
    }

    fn run(
        &mut self,
        problem: &mut Problem<X, impl Cancel<X::Cost>>,
        store: &mut impl Store<X::State, X::Cost>,
        recorder: &mut impl Recorder<X::Weight>,
        mut is_goal: impl FnMut(&X::State) -> bool,
        mut should_pause: impl FnMut(Entry<X::Cost>, &StateList<X::State>) -> bool,
    ) -> Result<Stop<X::Cost>> {
        while !self.level.is_empty() {
            let cost = self.cost;
            if !self.is_tested {
                self.find_goals(store.states(), &mut is_goal)?;
            }
            if let Some(node) = self.goals.pop() {
                return Ok(Stop::Goal(Entry { node, cost }));
            }
            let Some(next_cost) = next_level_cost::<X::Weight>(cost, problem.max_cost) else {
                break;
            };
            let first = Entry {
                node: self.level.start,
                cost,
            };
            if should_pause(first, store.states()) {
                return Ok(Stop::Paused(first));
            }
            self.expand_level(problem, store, recorder, next_cost)?;
        }
        Ok(Stop::Exhausted)
    }
}

/// Carries the counts of one level along its moves, into the next.
struct Tally<'a> {
    level: Range<Node>,
    counts: &'a [PathCount],
    next_counts: &'a mut Vec<PathCount>,
    /// The count of the state whose moves are being taken.
    paths: PathCount,
}

impl<S, C: Cost> Frontier<S, C> for Tally<'_> {
    #[inline]
    fn leave(&mut self, node: Node) -> bool {
        self.paths = self.counts[(node - self.level.start) as usize];
        true
    }

    /// A new state has as many paths as the state before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, _: Entry<C>, _: &S, _: C) -> Result<(), Fault> {
        self.next_counts.try_push(self.paths)
    }

    /// Each further move into it adds the paths to that move's source.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn revisit(&mut self, node: Node) -> bool {
        // A node of an earlier level wraps round, and so has no count here.
        let index = node.wrapping_sub(self.level.end) as usize;
        let Some(count) = self.next_counts.get_mut(index) else {
            return false;
        };
        *count = count.plus(self.paths);
        true
    }
}

impl<C: Cost> Counting<C> {
    pub(crate) fn new() -> Self {
        Self {
            level: 0..0,
            cost: C::ZERO,
            counts: Vec::new(),
            is_tested: false,
            goals: Vec::new(),
            next_counts: Vec::new(),
            is_swapped: false,
        }
    }

    /// The number of paths to `goals`, which are in the level at which it stopped.
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let counts = goals
            .iter()
            .map(|&goal| self.counts[(goal - self.level.start) as usize]);
        counts.reduce(PathCount::plus).map_or(Ok(0), PathCount::get)
    }

    /// Counts the paths to one state. A lookup for each level takes the place of a test of every
    /// state. The engine must have been seeded.
    pub(crate) fn count_to<X: Expand<Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
        goal: &X::State,
    ) -> Result<Option<Count<C>>> {
        while !self.level.is_empty() {
            let cost = self.cost;
            if let Some(node) = store.node_of(goal) {
                let paths = self.total(&[node])?;
                return Ok(Some(Count { cost, paths }));
            }
            let Some(next_cost) = next_level_cost::<X::Weight>(cost, problem.max_cost) else {
                break;
            };
            self.expand_level(problem, store, &mut NoRecord, next_cost)?;
        }
        Ok(None)
    }

    /// Takes every move out of the level, and goes on to the next one.
    #[inline(never)]
    fn expand_level<X: Expand<Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl Store<X::State, C>,
        recorder: &mut impl Recorder<X::Weight>,
        next_cost: C,
    ) -> Result<()> {
        let cost = self.cost;
        self.next_counts.clear();
        let mut tally = Tally {
            level: self.level.clone(),
            counts: &self.counts,
            next_counts: &mut self.next_counts,
            paths: PathCount::ONE,
        };
        for node in self.level.clone() {
            relax_moves(problem, store, recorder, &mut tally, Entry { node, cost })?;
        }
        relax_waiting(problem, store, recorder, &mut tally, cost)?;
        self.swap_counts();
        self.level = self.level.end..store.states().end();
        self.is_tested = false;
        self.cost = next_cost;
        Ok(())
    }

    /// Tests each state of the level for the goal.
    fn find_goals<S>(
        &mut self,
        states: &StateList<S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<(), Fault> {
        let level = &states.as_slice()[self.level.start as usize..self.level.end as usize];
        for (state, node) in level.iter().zip(self.level.clone()) {
            if is_goal(state) {
                self.goals.try_push(node)?;
            }
        }
        self.goals.reverse();
        self.is_tested = true;
        Ok(())
    }

    fn swap_counts(&mut self) {
        core::mem::swap(&mut self.counts, &mut self.next_counts);
        self.is_swapped = !self.is_swapped;
    }
}
