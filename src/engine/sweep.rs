//! One search outwards from a set of roots, settled one state a call.

use super::best_first::BestFirst;
use super::bfs::Levels;
use super::guide::{Guide, Survey};
use super::limits::{Limits, no_path};
use super::record::Record;
use super::{Deferred, Problem};
use crate::error::{Error, Result};
use crate::frontier::Ticket;
use crate::moves::Moves;
use crate::space::Space;
use crate::store::{Node, Store, state_limit};
use crate::table::Table;
use crate::weight::{Cost, Steps, Weight, is_no_move};
use alloc::vec::Vec;
use core::hash::Hash;

/// Every method that takes a `Guide` must be given the same kind between two resets.
pub(crate) struct Sweep<S, W: Weight> {
    pub(crate) store: Store<S>,
    pub(super) levels: Levels<W::Cost>,
    pub(super) best_first: BestFirst<W>,
    /// Holds one state's moves, where states are too dear to clone.
    batch: Vec<(S, W)>,
    pub(super) max_cost: Option<W::Cost>,
    /// Whether a route was dropped for its cost.
    pub(super) dropped: bool,
    error: Deferred,
}

impl<S: Clone + Eq + Hash, W: Weight> Sweep<S, W> {
    pub(crate) fn new() -> Self {
        Self {
            store: Store::new(),
            levels: Levels::new(),
            best_first: BestFirst::new(),
            batch: Vec::new(),
            max_cost: None,
            dropped: false,
            error: Deferred::default(),
        }
    }

    /// The cost of every move, if this is a BFS. A BFS finds each state at its least cost.
    #[inline(always)]
    pub(super) fn bfs_step<G: Guide<S, W::Cost>>() -> Option<W::Cost> {
        match W::STEPS {
            Steps::Always(step) if !G::INFORMED => Some(step),
            _ => None,
        }
    }

    /// Starts afresh from the problem's starts, at cost zero.
    pub(crate) fn start<G: Guide<S, W::Cost>>(
        &mut self,
        problem: &Problem<'_, impl Moves<State = S, Weight = W>, impl Space<S>>,
        record: &mut impl Record<W>,
        guide: &mut G,
    ) -> Result<()> {
        let finds_nodes = G::FINDS_NODES || Self::bfs_step::<G>().is_none();
        self.reset(&problem.space, problem.limits, finds_nodes)?;
        if finds_nodes {
            self.add_roots(&problem.space, problem.starts)?;
        } else {
            for start in problem.starts {
                self.store.add(&problem.space, start.clone())?;
            }
        }
        self.open_roots(0, W::Cost::ZERO, record, guide)
    }

    pub(super) fn reset(
        &mut self,
        space: &impl Space<S>,
        limits: Limits<W::Cost>,
        finds_nodes: bool,
    ) -> Result<()> {
        (self.max_cost, self.dropped, self.error) = (limits.max_cost, false, Deferred::default());
        self.store.reset(space, state_limit(space, limits.max_states), finds_nodes)
    }

    /// Stores states that no route will enter.
    pub(super) fn add_roots<'s>(
        &mut self,
        space: &impl Space<S>,
        roots: impl IntoIterator<Item = &'s S>,
    ) -> Result<()>
    where
        S: 's,
    {
        let mut roots = roots.into_iter();
        roots.try_for_each(|root| self.store.discover(space, root.clone()).map(drop))
    }

    /// Queues the roots from `first` on, at `cost`. The earlier ones only stand in the way.
    pub(super) fn open_roots<G: Guide<S, W::Cost>>(
        &mut self,
        first: Node,
        cost: W::Cost,
        record: &mut impl Record<W>,
        guide: &mut G,
    ) -> Result<()> {
        record.reset(self.store.len())?;
        match Self::bfs_step::<G>() {
            Some(_) => self.levels.open(first, cost),
            None => self.open_best_first(first, cost, guide)?,
        }
        Ok(())
    }

    /// Makes a sweep that has just started answer [`cost_of`](Self::cost_of).
    pub(crate) fn keep_costs(&mut self) {
        self.levels.keep_history = true;
    }

    /// Takes the cheapest waiting state.
    #[inline(always)]
    pub(crate) fn settle<G: Guide<S, W::Cost>>(&mut self) -> Result<Option<Ticket<W::Cost>>> {
        match Self::bfs_step::<G>() {
            Some(step) => self.levels.settle(self.store.len() as Node, step, self.max_cost),
            None => self.best_first.settle(G::INFORMED),
        }
    }

    /// Follows the moves out of the state just settled, and gives `reached` the stored
    /// states and a ticket for each one that they make cheaper.
    #[inline(always)]
    pub(crate) fn expand<M: Moves<State = S, Weight = W>, G: Guide<S, W::Cost>>(
        &mut self,
        problem: &Problem<'_, M, impl Space<S>>,
        from: Ticket<W::Cost>,
        record: &mut impl Record<W>,
        guide: &mut G,
        reached: impl FnMut(&[S], Ticket<W::Cost>),
    ) -> Result<()> {
        match Self::bfs_step::<G>() {
            Some(_) => self.expand_bfs::<M, G>(problem, from, record, reached),
            None => self.expand_best_first(problem, from, record, guide, reached),
        }
    }

    /// Calls `follow` for each move out of `from`, and returns an error if any call did.
    #[inline(always)]
    pub(super) fn for_each_move(
        &mut self,
        moves: &impl Moves<State = S, Weight = W>,
        from: Node,
        mut follow: impl FnMut(&mut Self, S, W) -> Result<()>,
    ) -> Result<()> {
        // `follow` may move the stored states, so `moves` gets a clone, or runs to its end first.
        if core::mem::needs_drop::<S>() {
            let mut batch = core::mem::take(&mut self.batch);
            moves.moves(self.store.state(from), |to, weight| {
                self.error.note(batch.try_push((to, weight)))
            });
            let followed = batch.drain(..).try_for_each(|(to, weight)| follow(self, to, weight));
            self.batch = batch;
            self.error.note(followed);
        } else {
            moves.moves(
                &self.store.state(from).clone(),
                #[inline(always)]
                |to, weight| {
                    if let Err(error) = follow(self, to, weight) {
                        self.fail(error);
                    }
                },
            );
        }
        self.error.check()
    }

    /// `moves` goes on emitting after an error. No more states may be stored then, since the
    /// tables by node may be one entry short. Testing for the error at every move would be
    /// simpler, but adds an eighth to the instructions of a BFS.
    #[cold]
    #[inline(never)]
    fn fail(&mut self, error: Error) {
        self.error.note(Err(error));
        self.store.share_limit(0, 0);
    }

    /// The best cost known for a node of a blind sweep that [keeps costs](Self::keep_costs).
    #[inline]
    pub(crate) fn cost_of(&self, node: Node) -> W::Cost {
        match Self::bfs_step::<Survey>() {
            Some(_) => self.levels.cost_of(node),
            None => self.best_first.costs[node as usize],
        }
    }

    /// Takes what [`cost_of`](Self::cost_of) reads.
    pub(crate) fn take_costs(&mut self) -> Costs<W::Cost> {
        match Self::bfs_step::<Survey>() {
            Some(_) => Costs::ByLevel(core::mem::replace(&mut self.levels, Levels::new())),
            None => Costs::ByNode(core::mem::take(&mut self.best_first.costs)),
        }
    }

    /// The answer of a sweep that ran out of states before it met a goal.
    pub(crate) fn no_path<T>(&self) -> Result<Option<T>> {
        no_path(self.dropped, self.max_cost)
    }

    /// Fails if a sweep that ran out of states missed one because every route to it overflowed.
    pub(crate) fn check_complete<M: Moves<State = S, Weight = W>>(
        &self,
        problem: &Problem<'_, M, impl Space<S>>,
    ) -> Result<()> {
        let mut missed = false;
        if self.no_path::<()>().is_err() {
            for state in self.store.states() {
                problem.moves.moves(state, |to, weight| {
                    missed |=
                        !is_no_move(&weight) && self.store.find(&problem.space, &to).is_none();
                });
            }
        }
        if missed { Err(Error::CostOverflow) } else { Ok(()) }
    }
}

/// The costs of a finished sweep's nodes.
#[derive(Clone)]
pub(crate) enum Costs<C> {
    ByLevel(Levels<C>),
    ByNode(Vec<C>),
}

impl<C: Cost> Costs<C> {
    pub(crate) fn of(&self, node: Node) -> C {
        match self {
            Self::ByLevel(levels) => levels.cost_of(node),
            Self::ByNode(costs) => costs[node as usize],
        }
    }
}
