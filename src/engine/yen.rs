//! Loopless paths, cheapest first (Yen, 1971, with Lawler's partition, 1972).
//!
//! A path is a list of choices: a start, then a move at each state. Invariant: every path not
//! yet given lies in exactly one waiting family, the paths that share a given path's first few
//! choices and differ in the next. A family waits under a lower bound on its cost, and is
//! searched only when that bound is the least.

use super::job::{Job, LabelsOf, MoveSource, label};
use super::record::{Parents, Record};
use super::{Engine, Halt, Ticket};
use crate::fallible::TryPush;
use crate::queue::Heap;
use crate::space::SpaceFacts;
use crate::weight::{Cost, CostArithmetic, Weight, checked_cost};
use crate::{Error, Path, Result};
use alloc::vec::Vec;
use core::{cmp::Reverse, hash::Hash};

/// A path that has been given.
struct Given<S, W: Weight> {
    path: Path<S, W>,
    /// Its start's place among the starts, then each move's place in the order of emission.
    choices: Vec<usize>,
    /// The cost up to each of its states.
    costs: Vec<W::Cost>,
}

/// The paths that make the first `shared` choices of the given path `parent`, and then none of
/// the `banned` ones, which are in order.
struct Family<S> {
    parent: usize,
    shared: usize,
    banned: Vec<usize>,
    /// How many states a search may store before it makes way for a family that may be cheaper.
    /// Without that, a family that is empty in an endless space would hold back all the others.
    patience: usize,
    /// Once found, the states of the family's cheapest path after the shared ones.
    tail: Vec<S>,
}

/// What a family's cost is. Among equal costs, families come in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Solved,
    LowerBound,
    /// The floor of a route that overflowed.
    Overflowed,
}

/// The labels begin with the starts, and go on with the first states of a given path. Families of
/// one parent are mostly searched in a row, so each changes only the end of that.
#[derive(Clone, Copy)]
struct Closed {
    parent: usize,
    starts: usize,
    /// How many of the parent's states are closed, with its start.
    shared: usize,
}

pub(crate) struct Ranking<S, W: Weight> {
    given: Vec<Given<S, W>>,
    /// The newest family comes first among its equals.
    waiting: Heap<(W::Cost, Stage, Reverse<usize>), Family<S>>,
    queued: usize,
    closed: Option<Closed>,
    overflowed: bool,
}

impl<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>> Ranking<S, W> {
    pub(crate) fn new() -> Self {
        Self {
            given: Vec::new(),
            waiting: Heap::new(),
            queued: 0,
            closed: None,
            overflowed: false,
        }
    }

    fn queue(&mut self, cost: C, stage: Stage, family: Family<S>) -> Result<()> {
        self.queued += 1;
        Ok(self
            .waiting
            .push((cost, stage, Reverse(self.queued)), family)?)
    }

    pub(crate) fn next_path<M: MoveSource<State = S, Weight = W, Cost = C>>(
        &mut self,
        mut job: Job<M, Parents<W>>,
        mut engine: impl Engine<M>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Path<S, W>>> {
        if self.queued == 0 {
            let (banned, tail) = (Vec::new(), Vec::new());
            let all_paths = Family {
                parent: 0,
                shared: 0,
                banned,
                patience: 0,
                tail,
            };
            self.queue(C::ZERO, Stage::LowerBound, all_paths)?;
        }
        while let Some(((_, stage, _), mut family)) = self.waiting.pop() {
            match stage {
                Stage::Solved => return self.give(family, job).map(Some),
                Stage::Overflowed => return Err(Error::CostOverflow),
                Stage::LowerBound => self.seed(&family, &mut job, &mut engine)?,
            }
            let rival = self.waiting.least().map(|(rank, _)| rank.0);
            let makes_way = |labels: &LabelsOf<M>, next: Ticket<C>| {
                labels.stored() > family.patience && rival.is_some_and(|rival| rival < next.cost)
            };
            let halt = engine.run(&mut job, &mut is_goal, makes_way)?;
            family.patience = family.patience.max(job.labels.stored().saturating_mul(2));
            match halt {
                Halt::Goal(goal) => {
                    family.tail = job
                        .record
                        .path_to(goal.node, job.labels.states())
                        .into_states();
                    self.queue(goal.cost, Stage::Solved, family)?;
                }
                Halt::Paused(next) => self.queue(next.cost, Stage::LowerBound, family)?,
                Halt::Overflow(floor) => self.queue(floor, Stage::Overflowed, family)?,
                Halt::Exhausted => self.overflowed |= job.no_path::<()>().is_err(),
            }
        }
        if self.overflowed {
            Err(Error::CostOverflow)
        } else {
            Ok(None)
        }
    }

    /// Closes the states that the family shares, and seeds the engine with its next choice, made
    /// in every way that is allowed.
    fn seed<M: MoveSource<State = S, Weight = W, Cost = C>, E: Engine<M>>(
        &mut self,
        &Family {
            parent,
            shared,
            ref banned,
            ..
        }: &Family<S>,
        job: &mut Job<M, Parents<W>>,
        engine: &mut E,
    ) -> Result<()> {
        let (space, max_cost) = (job.space, job.max_cost);
        engine.clear(space.bound())?;
        let closed = match self
            .closed
            .take()
            .filter(|it| it.parent == parent && shared > 0)
        {
            Some(closed) => closed,
            None => {
                job.reset::<E>()?;
                for &place in banned.iter().filter(|_| shared == 0) {
                    job.add_start(&job.starts.states[place], C::ZERO, None::<&mut E>)?;
                }
                for start in job.starts.states {
                    job.add_start(start, C::ZERO, (shared == 0).then_some(&mut *engine))?;
                }
                Closed {
                    parent,
                    starts: job.labels.stored(),
                    shared: 1,
                }
            }
        };
        let Some(fork) = shared.checked_sub(1) else {
            return Ok(());
        };
        let (parent, kept) = (&self.given[parent], closed.shared.min(shared));
        job.labels.truncate(space, closed.starts + kept - 1);
        job.record
            .reset(closed.starts + kept - 1, job.labels.log.expected);
        for state in &parent.path.states()[kept..shared] {
            label::<M>(job.labels, space, state.clone(), C::ZERO, E::LABELS);
        }
        self.closed = Some(Closed { shared, ..closed });

        let (from, mut places, mut banned) = (parent.costs[fork], 0.., banned.iter().peekable());
        job.expand(
            (&parent.path.states()[fork], from),
            |labels, _, to, weight| {
                if places
                    .next()
                    .is_some_and(|place| banned.next_if_eq(&&place).is_none())
                {
                    let step = checked_cost(&weight)?;
                    if let Some(floor) = from.overflow_within(step, max_cost) {
                        labels.note_overflow(space, to, floor);
                    } else if let Some(cost) = from.add_within(step, max_cost)
                        && let Some(node) = label::<M>(labels, space, to, cost, E::LABELS)
                    {
                        engine.seed(labels, Ticket { node, cost })?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Builds the family's cheapest path, and splits the rest of the family around it.
    fn give<M>(&mut self, family: Family<S>, mut job: Job<M, Parents<W>>) -> Result<Path<S, W>>
    where
        M: MoveSource<State = S, Weight = W, Cost = C>,
    {
        let Family {
            parent,
            shared,
            mut banned,
            patience,
            tail,
        } = family;
        let mut tail = tail.into_iter();
        let mut given = match shared {
            0 => Given::at_start(tail.next(), job.starts.states)?,
            _ => self.given[parent].prefix(shared),
        };
        for to in tail {
            let banned = if given.choices.len() == shared {
                &banned[..]
            } else {
                &[]
            };
            given
                .choices
                .try_push(job.extend(&mut given.path, to, banned)?)?;
            given.costs.try_push(given.path.cost())?;
        }
        for (shared, &choice) in given.choices.iter().enumerate().skip(shared) {
            let mut banned = core::mem::take(&mut banned);
            banned.insert(banned.partition_point(|&other| other < choice), choice);
            let family = Family {
                parent: self.given.len(),
                shared,
                banned,
                patience,
                tail: Vec::new(),
            };
            self.queue(given.path.cost(), Stage::LowerBound, family)?;
        }
        let path = given.path.clone();
        self.given.try_push(given)?;
        Ok(path)
    }
}

impl<S: Clone + Eq, W: Weight> Given<S, W> {
    fn at_start(start: Option<S>, starts: &[S]) -> Result<Self> {
        let choice = starts.iter().position(|s| Some(s) == start.as_ref());
        let choice = choice.ok_or(Error::InconsistentMoves)?;
        Ok(Self {
            path: Path::from_moves(starts[choice].clone(), [])?,
            choices: [choice].into(),
            costs: [Cost::ZERO].into(),
        })
    }

    /// The first `len` choices, of which there is at least one.
    fn prefix(&self, len: usize) -> Self {
        let (states, weights) = (&self.path.states()[..len], &self.path.weights()[..len - 1]);
        Self {
            path: Path::new(states.into(), weights.into(), self.costs[len - 1]),
            choices: self.choices[..len].into(),
            costs: self.costs[..len].into(),
        }
    }
}
