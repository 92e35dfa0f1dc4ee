//! Loopless paths, cheapest first (Yen, 1971, with Lawler's partition, 1972).
//!
//! A path is a list of choices: a start, then a move at each state. Invariant: every path not
//! yet given lies in exactly one waiting family, the paths that share a given path's first few
//! choices and differ in the next. A family waits under a lower bound on its cost, and is
//! searched only when that bound is the least.

use super::guide::Survey;
use super::limits::{Meter, Poll, no_path};
use super::record::Parents;
use super::to_goal::nearest_goal;
use super::{CostOf, PathOf, Problem, SweepOf, extend_by_cheapest_move};
use crate::error::{Error, Result};
use crate::frontier::Heap;
use crate::moves::Moves;
use crate::path::Path;
use crate::space::Space;
use crate::store::Node;
use crate::table::Table;
use crate::weight::Cost;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A path that has been given.
struct Given<M: Moves> {
    path: PathOf<M>,
    /// Its start's place among the starts, then each move's place in the order of emission.
    choices: Vec<usize>,
    /// The cost up to each of its states.
    costs: Vec<CostOf<M>>,
}

/// The paths that make the first `shared` choices of the given path `parent`, and then none of
/// the `banned` ones.
struct Family<S> {
    parent: usize,
    shared: usize,
    banned: Vec<usize>,
    /// How many states a search may store before it makes way for a family that may be cheaper.
    /// Without that, a family that is empty in an endless space would hold back all the others.
    patience: usize,
    /// Once found, the states of the family's cheapest path after the shared ones.
    tail: Option<Vec<S>>,
}

/// Among equal costs, solved families come first, and then the newest.
type Rank<C> = (C, bool, Reverse<usize>);

pub(crate) struct Ranking<M: Moves> {
    given: Vec<Given<M>>,
    waiting: Heap<Rank<CostOf<M>>, Family<M::State>>,
    queued: usize,
    dropped: bool,
}

/// What the families are searched with.
pub(crate) struct Means<'a, M: Moves, P, F, K> {
    pub(crate) problem: Problem<'a, M, P>,
    pub(crate) sweep: &'a mut SweepOf<M>,
    pub(crate) parents: &'a mut Parents<M::Weight>,
    pub(crate) is_goal: F,
    pub(crate) meter: &'a mut Meter<K>,
}

impl<M: Moves> Ranking<M> {
    pub(crate) fn new() -> Self {
        Self { given: Vec::new(), waiting: Heap::new(), queued: 0, dropped: false }
    }

    fn queue(&mut self, cost: CostOf<M>, family: Family<M::State>) -> Result<()> {
        self.queued += 1;
        let rank = (cost, family.tail.is_none(), Reverse(self.queued));
        self.waiting.push(rank, family)
    }

    pub(crate) fn next_path(
        &mut self,
        means: &mut Means<
            '_,
            M,
            impl Space<M::State>,
            impl FnMut(&M::State) -> bool,
            impl Poll<CostOf<M>>,
        >,
    ) -> Result<Option<PathOf<M>>> {
        if self.queued == 0 {
            let all_paths =
                Family { parent: 0, shared: 0, banned: Vec::new(), patience: 0, tail: None };
            self.queue(Cost::ZERO, all_paths)?;
        }
        while let Some((_, mut family)) = self.waiting.pop() {
            match family.tail.take() {
                Some(tail) => {
                    return self
                        .give(family, tail, means.problem.moves, means.problem.starts)
                        .map(Some);
                }
                None => self.search(family, means)?,
            }
        }
        no_path(self.dropped, means.problem.limits.max_cost)
    }

    /// Queues `family` again with its cheapest path or with a better bound, unless it is empty.
    fn search(
        &mut self,
        mut family: Family<M::State>,
        means: &mut Means<
            '_,
            M,
            impl Space<M::State>,
            impl FnMut(&M::State) -> bool,
            impl Poll<CostOf<M>>,
        >,
    ) -> Result<()> {
        self.leave_shared_states(&family, means)?;
        let Means { problem, sweep, parents, is_goal, meter, .. } = means;
        let rival = self.waiting.least_key().map(|rank| rank.0);
        let mut paused_at = None;
        let found = nearest_goal(sweep, problem, *parents, &mut Survey, is_goal, |stored, cost| {
            if stored > family.patience && rival.is_some_and(|rival| rival < cost) {
                paused_at = Some(cost);
                return Err(Error::Cancelled);
            }
            meter.tick(stored, cost)
        });
        family.patience = family.patience.max(sweep.store.len().saturating_mul(2));
        match (found, paused_at) {
            (_, Some(bound)) => self.queue(bound, family),
            (Ok(Some(goal)), _) => {
                let mut tail = parents.path_to(goal.node, sweep.store.states()).into_states();
                tail.drain(..family.shared.min(1));
                family.tail = Some(tail);
                self.queue(goal.cost, family)
            }
            (Err(Error::CostOverflow), _) => {
                self.dropped = true;
                Ok(())
            }
            (empty_or_failed, _) => empty_or_failed.map(drop),
        }
    }

    /// Starts the sweep with the family's next choice made in every way that is allowed, and
    /// with the starts and the shared states closed to it.
    fn leave_shared_states<P: Space<M::State>, F, K>(
        &self,
        family: &Family<M::State>,
        means: &mut Means<'_, M, P, F, K>,
    ) -> Result<()> {
        let Means { problem, sweep, parents, .. } = means;
        let (space, starts) = (&problem.space, problem.starts);
        sweep.reset(space, problem.limits, true)?;
        let Some(last) = family.shared.checked_sub(1) else {
            sweep.add_roots(space, family.banned.iter().map(|&start| &starts[start]))?;
            let first_open = sweep.store.len() as Node;
            sweep.add_roots(space, starts)?;
            return sweep.open_roots(first_open, Cost::ZERO, *parents, &mut Survey);
        };
        let parent = &self.given[family.parent];
        let (closed, fork) = (&parent.path.states()[..last], &parent.path.states()[last]);
        sweep.add_roots(space, starts.iter().chain(closed).filter(|&state| state != fork))?;
        let first_open = sweep.store.len() as Node;
        sweep.add_roots(space, [fork])?;
        sweep.open_roots(first_open, parent.costs[last], *parents, &mut Survey)?;
        let allowed = Without { inner: problem.moves, banned: &family.banned };
        let allowed = super::problem(&allowed, starts, problem.limits);
        match sweep.settle::<Survey>()? {
            Some(fork) => sweep.expand(&allowed, fork, *parents, &mut Survey, |_, _| {}),
            None => Ok(()),
        }
    }

    /// Builds the family's cheapest path, and splits the rest of the family around it.
    fn give(
        &mut self,
        family: Family<M::State>,
        tail: Vec<M::State>,
        moves: &M,
        starts: &[M::State],
    ) -> Result<PathOf<M>> {
        let Family { shared, mut banned, patience, .. } = family;
        let mut tail = tail.into_iter();
        let mut given = match self.given.get(family.parent).filter(|_| shared > 0) {
            Some(parent) => parent.prefix(shared),
            None => Given::at_start(tail.next(), starts)?,
        };
        for to in tail {
            let banned = if given.choices.len() == shared { &banned[..] } else { &[] };
            let choice = extend_by_cheapest_move(moves, &mut given.path, to, banned)?;
            given.choices.try_push(choice)?;
            given.costs.try_push(given.path.cost())?;
        }
        for (shared, &choice) in given.choices.iter().enumerate().skip(shared) {
            let mut banned = core::mem::take(&mut banned);
            banned.push(choice);
            let parent = self.given.len();
            self.queue(given.path.cost(), Family { parent, shared, banned, patience, tail: None })?;
        }
        let path = given.path.clone();
        self.given.try_push(given)?;
        Ok(path)
    }
}

impl<M: Moves> Given<M> {
    fn at_start(start: Option<M::State>, starts: &[M::State]) -> Result<Self> {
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

/// `inner`, less the moves at the `banned` places in the order of emission.
struct Without<'a, M> {
    inner: &'a M,
    banned: &'a [usize],
}

impl<M: Moves> Moves for Without<'_, M> {
    type State = M::State;
    type Weight = M::Weight;

    fn moves(&self, from: &M::State, mut emit: impl FnMut(M::State, M::Weight)) {
        let mut place = 0;
        self.inner.moves(from, |to, weight| {
            if !self.banned.contains(&place) {
                emit(to, weight);
            }
            place += 1;
        });
    }

    fn space(&self) -> impl Space<M::State> {
        self.inner.space()
    }
}
