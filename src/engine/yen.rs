//! Loopless paths, cheapest first (Yen, 1971, with Lawler's partition, 1972).
//!
//! A path is a list of choices: a start, then a move at each state. Invariant: every path not yet
//! given lies in exactly one waiting *family*, the paths that share a given path's first few choices
//! (its *root*) and differ in the next. A family waits under a lower bound on its cost, and is
//! searched only when that bound is the least.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::{NoRecord, Parents};
use super::problem::Problem;
use super::relax::{CostRange, Frontier, relax};
use super::run::{add_start, check_exhausted, clear_engine, overflow_before};
use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::Entry;
use crate::path::Path;
use crate::queue::Heap;
use crate::store::{NodeStore, StateList, Successor};
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::hash::Hash;
use core::marker::PhantomData;

/// A path that has been given.
struct GivenPath<S, W: Weight> {
    path: Path<S, W>,
    /// Its start's index among the starts, then each move's index in the order of emission.
    choices: Vec<usize>,
    /// The cost up to each of its states.
    costs: Vec<W::Cost>,
}

/// The paths that make the first `root_len` choices of the given path `parent`, and then none of the
/// `banned` ones, which are in order.
struct Family<S> {
    parent: usize,
    root_len: usize,
    banned: Vec<usize>,
    /// How many states a search may store before it makes way for a family that may be cheaper.
    /// Without that, a family that is empty in an endless space would hold back all the others.
    patience: usize,
    /// Once found, the states of the family's cheapest path after its root.
    spur: Vec<S>,
}

/// What is known of a family's cost. Among equal costs, families come in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Certainty {
    Exact,
    LowerBound,
    /// The bound of a route that overflowed.
    Overflowed,
}

/// The states that a search must not enter, which are the first nodes of the store: the starts, and
/// then the rest of a root. Families of one parent are mostly searched in a row, so each changes only
/// the end of that.
#[derive(Clone, Copy)]
struct ClosedRoot {
    parent: usize,
    start_count: usize,
    root_len: usize,
}

pub(crate) struct Yen<S, W: Weight> {
    given: Vec<GivenPath<S, W>>,
    /// The newest family comes first among its equals.
    waiting: Heap<(W::Cost, Certainty, Reverse<usize>), Family<S>>,
    queued_count: usize,
    closed: Option<ClosedRoot>,
    /// Whether a family that seemed empty had a route that overflowed.
    has_overflowed: bool,
}

impl<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>> Yen<S, W> {
    pub(crate) fn new() -> Result<Self> {
        let mut yen = Self {
            given: Vec::new(),
            waiting: Heap::new(),
            queued_count: 0,
            closed: None,
            has_overflowed: false,
        };
        let all_paths = Family {
            parent: 0,
            root_len: 0,
            banned: Vec::new(),
            patience: 0,
            spur: Vec::new(),
        };
        yen.queue(C::ZERO, Certainty::LowerBound, all_paths)?;
        Ok(yen)
    }

    fn queue(&mut self, cost: C, certainty: Certainty, family: Family<S>) -> Result<()> {
        self.queued_count += 1;
        self.waiting
            .push((cost, certainty, Reverse(self.queued_count)), family)?;
        Ok(())
    }

    /// The store must be empty at the first call, and be left alone between calls.
    pub(crate) fn next_path<X: Expand<State = S, Weight = W, Cost = C>>(
        &mut self,
        engine: &mut impl Engine<X>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<S, C>,
        parents: &mut Parents<W>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Path<S, W>>> {
        while let Some(((_, certainty, _), mut family)) = self.waiting.pop() {
            match certainty {
                Certainty::Exact => {
                    return self
                        .give(family, problem, store.states().distinct())
                        .map(Some);
                }
                Certainty::Overflowed => return Err(Error::CostOverflow),
                Certainty::LowerBound => {}
            }
            clear_engine(engine, problem)?;
            if family.root_len == 0 {
                parents.truncate(0);
                self.seed_starts(&family.banned, engine, problem, store)?;
            } else {
                let kept = self.close_root(&family, problem, store)?;
                parents.truncate(kept);
                self.seed_spur(&family, engine, problem, store)?;
            }

            let rival = self.waiting.least().map(|((cost, ..), _)| *cost);
            let makes_way = |next: Entry<C>, states: &StateList<S>| {
                states.distinct() > family.patience && rival.is_some_and(|rival| rival < next.cost)
            };
            let recorder = &mut parents.recorder::<true>();
            let stop = engine.run(problem, store, recorder, &mut is_goal, makes_way)?;
            family.patience = family
                .patience
                .max(store.states().distinct().saturating_mul(2));

            if let Some(bound) = overflow_before(store, stop) {
                self.queue(bound, Certainty::Overflowed, family)?;
                continue;
            }
            match stop {
                Stop::Goal(goal) => {
                    family.spur = parents
                        .path_to(goal.node, store.states().as_slice())
                        .into_states();
                    self.queue(goal.cost, Certainty::Exact, family)?;
                }
                Stop::Paused(next) => self.queue(next.cost, Certainty::LowerBound, family)?,
                Stop::Exhausted => {
                    self.has_overflowed |= check_exhausted(store, problem.max_cost).is_err()
                }
            }
        }
        if self.has_overflowed {
            Err(Error::CostOverflow)
        } else {
            Ok(None)
        }
    }

    /// Seeds the engine with every start but the `banned` ones, which it closes.
    fn seed_starts<X: Expand<State = S, Cost = C>>(
        &mut self,
        banned: &[usize],
        engine: &mut impl Engine<X>,
        problem: &Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<S, C>,
    ) -> Result<()> {
        self.closed = None;
        store.truncate(0);
        let starts = problem.starts.states;
        for &index in banned {
            add_start(&problem.moves, store, &starts[index], C::ZERO)?;
        }
        for start in starts {
            if let Some(node) = add_start(&problem.moves, store, start, C::ZERO)? {
                engine.seed(
                    Entry {
                        node,
                        cost: C::ZERO,
                    },
                    start,
                )?;
            }
        }
        Ok(())
    }

    /// Leaves just the starts and the family's root in the store, at a cost of zero, which no route
    /// can improve. Returns how many nodes were kept from before.
    fn close_root<X: Expand<State = S, Cost = C>>(
        &mut self,
        family: &Family<S>,
        problem: &Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<S, C>,
    ) -> Result<usize> {
        let closed = match self.closed.take() {
            Some(closed) if closed.parent == family.parent => closed,
            _ => {
                store.truncate(0);
                for start in problem.starts.states {
                    add_start(&problem.moves, store, start, C::ZERO)?;
                }
                ClosedRoot {
                    parent: family.parent,
                    start_count: store.states().distinct(),
                    root_len: 1,
                }
            }
        };
        let kept_root_len = closed.root_len.min(family.root_len);
        // A root's first state is among the starts.
        let kept = closed.start_count + kept_root_len - 1;
        store.truncate(kept);
        let root = &self.given[family.parent].path.states()[..family.root_len];
        for state in &root[kept_root_len..] {
            store.improve(state.clone(), C::ZERO, |_, _| false);
        }
        self.closed = Some(ClosedRoot {
            root_len: family.root_len,
            ..closed
        });
        Ok(kept)
    }

    /// Seeds the engine with each move that the family allows out of its root's last state.
    fn seed_spur<X: Expand<State = S, Weight = W, Cost = C>>(
        &self,
        family: &Family<S>,
        engine: &mut impl Engine<X>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<S, C>,
    ) -> Result<()> {
        let parent = &self.given[family.parent];
        let state = &parent.path.states()[family.root_len - 1];
        let limits = CostRange {
            so_far: parent.costs[family.root_len - 1],
            max: problem.max_cost,
        };
        let mut seeds = Seeds {
            engine,
            moves: PhantomData,
        };
        let mut index = 0;
        problem.for_each_move(
            state,
            limits.so_far,
            store.states().stored(),
            |state, weight| {
                if family.banned.binary_search(&index).is_err() {
                    // Nothing is recorded, so the source's node is of no matter.
                    let successor = Successor {
                        from: 0,
                        state,
                        weight,
                        hash: None,
                    };
                    relax(store, &mut NoRecord, &mut seeds, successor, limits);
                }
                index += 1;
            },
        )?;
        store.states_mut().check()
    }

    /// Builds the family's cheapest path, and splits the rest of the family around it.
    fn give<X: Expand<State = S, Weight = W, Cost = C>>(
        &mut self,
        family: Family<S>,
        problem: &mut Problem<X, impl Cancel<C>>,
        stored: usize,
    ) -> Result<Path<S, W>> {
        let mut spur = family.spur.into_iter();
        let mut given = match family.root_len {
            0 => GivenPath::at_start(spur.next(), problem.starts.states)?,
            root_len => self.given[family.parent].root(root_len),
        };
        for to in spur {
            let leaves_root = given.choices.len() == family.root_len;
            let banned = if leaves_root { &family.banned[..] } else { &[] };
            let chosen = problem.cheapest_move(
                [given.path.end(), &to],
                given.path.cost(),
                stored,
                banned,
            )?;
            given.path.push(to, chosen.weight)?;
            given.choices.try_push(chosen.index)?;
            given.costs.try_push(given.path.cost())?;
        }

        // Only the family with the same root inherits the bans.
        let mut inherited_bans = family.banned;
        for root_len in family.root_len..given.choices.len() {
            let choice = given.choices[root_len];
            let mut banned = core::mem::take(&mut inherited_bans);
            banned.insert(banned.partition_point(|&other| other < choice), choice);
            let child = Family {
                parent: self.given.len(),
                root_len,
                banned,
                patience: family.patience,
                spur: Vec::new(),
            };
            self.queue(given.path.cost(), Certainty::LowerBound, child)?;
        }
        let path = given.path.clone();
        self.given.try_push(given)?;
        Ok(path)
    }
}

impl<S: Clone + Eq, W: Weight> GivenPath<S, W> {
    fn at_start(start: Option<S>, starts: &[S]) -> Result<Self> {
        let choice = starts
            .iter()
            .position(|other| Some(other) == start.as_ref());
        let choice = choice.ok_or(Error::InconsistentMoves)?;
        Ok(Self {
            path: Path::from_moves(starts[choice].clone(), [])?,
            choices: [choice].into(),
            costs: [Cost::ZERO].into(),
        })
    }

    /// The first `len` choices, of which there is at least one.
    fn root(&self, len: usize) -> Self {
        let states = self.path.states()[..len].into();
        let weights = self.path.weights()[..len - 1].into();
        Self {
            path: Path::new(states, weights, self.costs[len - 1]),
            choices: self.choices[..len].into(),
            costs: self.costs[..len].into(),
        }
    }
}

/// Makes each state that is reached a seed of the engine.
struct Seeds<'a, E, X> {
    engine: &'a mut E,
    moves: PhantomData<X>,
}

impl<X: Expand, E: Engine<X>> Frontier<X::State, X::Cost> for Seeds<'_, E, X> {
    fn push(&mut self, entry: Entry<X::Cost>, state: &X::State, _: X::Cost) -> Result<(), Fault> {
        self.engine.seed(entry, state)
    }
}
