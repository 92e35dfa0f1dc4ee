//! A* a few expansions at a time.

use super::closest::approach;
use super::reusable::Search;
use super::setup::Setup;
use crate::debug::debug_by_name;
use crate::engine::cancel::Uncancelled;
use crate::engine::closest::Closest;
use crate::engine::interface::Stop;
use crate::engine::run::Leg;
use crate::error::{Error, Result};
use crate::moves::{CostOf, Searchable};
use crate::node::Node;
use crate::path::Path;
use crate::weight::{Cost, Estimate, Weight};
use core::task::Poll;

impl<M: Searchable> Search<M> {
    /// An A* search from `start` to `goal` that does its work in [steps](Stepper::step). `estimate`
    /// is as for [`heuristic`](super::Query::heuristic). This does no work yet.
    pub fn into_stepper<H, T>(
        mut self,
        start: M::State,
        goal: M::State,
        estimate: H,
    ) -> Stepper<M, H>
    where
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
    {
        let stage = self.start(start).setup.begin(None).map(|()| Stage::New);
        Stepper {
            search: self,
            goal,
            estimate,
            max_states: None,
            closest: Closest::new(),
            stage,
        }
    }
}

/// An A* search that owns all it needs, so that it can wait in a struct between frames. Box the
/// heuristic `H` to give the stepper a type that can be named.
///
/// ```
/// use pathseek::{Search, Stepper, graph::Graph};
/// use std::task::Poll;
///
/// struct Courier {
///     plan: Stepper<Graph, Box<dyn Fn(&u32) -> u32>>,
/// }
///
/// let road = Graph::undirected(100, (0..99).map(|node| (node, node + 1, 1)))?;
/// let estimate: Box<dyn Fn(&u32) -> u32> = Box::new(|node| 99 - node);
/// let plan = Search::new(road).into_stepper(0, 99, estimate).max_states(1000);
/// let mut courier = Courier { plan };
///
/// assert!(courier.plan.step(60)?.is_pending());
/// assert_eq!(courier.plan.closest_path().unwrap().cost(), 60);
/// let Poll::Ready(Some(path)) = courier.plan.step(60)? else { panic!("99 steps are enough") };
/// assert_eq!(path.cost(), 99);
///
/// let mut search = courier.plan.into_search();
/// assert_eq!(search.start(99).goal(90).cost()?, Some(9));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[must_use = "a stepper does nothing until `step` is called"]
pub struct Stepper<M: Searchable, H> {
    search: Search<M>,
    goal: M::State,
    estimate: H,
    max_states: Option<usize>,
    closest: Closest<CostOf<M>>,
    stage: Result<Stage>,
}
debug_by_name!([M: Searchable, H] Stepper<M, H>);

/// How far a stepper has got.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Paused,
    /// It stays so if a callback panics. The state in hand is then lost, so the search cannot go on.
    Running,
    /// With the goal's node, if it was reached.
    Ended(Option<Node>),
}

impl<M: Searchable, H> Stepper<M, H> {
    /// As a query's [`max_states`](super::Query::max_states), for all the steps together. If it is set on a
    /// search that is under way, the search begins again.
    pub fn max_states(mut self, states: usize) -> Self {
        if let Ok(Stage::Paused) = self.stage {
            self.stage = Ok(Stage::New);
            self.closest = Closest::new();
        }
        self.max_states = Some(states);
        self
    }

    /// Goes on for at most `budget` expansions. The answer is the same for every budget, and once
    /// it is ready, every later call gives it again.
    ///
    /// As with [`closest_path`](super::Query::closest_path), the goal need not exist. The answer is then
    /// `Ready(None)`, after every reachable state has been expanded.
    ///
    /// # Errors
    ///
    /// Those of [every query](super::Query#errors). An error ends the search, and every later call gives
    /// it again. After a panic in a callback, they give
    /// [`InvalidArgument`](crate::Error::InvalidArgument).
    #[expect(
        clippy::type_complexity,
        reason = "an alias would hide what the answer is"
    )]
    pub fn step<T>(&mut self, budget: usize) -> Result<Poll<Option<Path<M::State, M::Weight>>>>
    where
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
    {
        if let Ok(stage @ (Stage::New | Stage::Paused)) = self.stage {
            self.stage = Ok(Stage::Running);
            self.stage = self.run(stage == Stage::New, budget);
        }
        match self.stage.clone()? {
            Stage::New | Stage::Paused => Ok(Poll::Pending),
            Stage::Running => Err(Error::InvalidArgument {
                reason: "a callback panicked in an earlier step: begin again from `into_search`",
            }),
            Stage::Ended(goal) => {
                let path = goal.map(|goal| self.search.explored().path_to(goal));
                Ok(Poll::Ready(path))
            }
        }
    }

    fn run<T>(&mut self, is_first: bool, mut budget: usize) -> Result<Stage>
    where
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
    {
        let mut setup = Setup::new(&mut self.search, Uncancelled);
        setup.max_states = self.max_states;
        if is_first {
            setup.begin(None)?;
        }
        let is_budget_spent = || {
            if budget == 0 {
                return true;
            }
            budget -= 1;
            false
        };
        let leg = Leg {
            is_first,
            is_goal: |state: &M::State| *state == self.goal,
            should_pause: is_budget_spent,
        };
        let stop = approach(
            &mut setup,
            &mut self.closest,
            Some(&self.goal),
            &mut self.estimate,
            leg,
        )?;
        Ok(match stop {
            Stop::Paused(_) => Stage::Paused,
            Stop::Goal(goal) => Stage::Ended(Some(goal.node)),
            Stop::Exhausted => Stage::Ended(None),
        })
    }

    /// The path to the goal once it is found, and otherwise to the state of least estimate so far.
    /// Until the search has ended, that path need not be a shortest one. It is `None` before the
    /// first step, and if its cost overflows. O(length of the path).
    #[must_use]
    pub fn closest_path(&self) -> Option<Path<M::State, M::Weight>> {
        let end = match self.stage {
            Ok(Stage::Ended(Some(goal))) => goal,
            _ => self.closest.entry()?.node,
        };
        // A cheaper way may have been found to a state on it, and a cheaper pair can overflow.
        let path = self.search.explored().path_to(end);
        let add = |sum: CostOf<M>, weight: &M::Weight| sum.checked_add(weight.to_cost()?);
        let fits = path.weights().iter().try_fold(Cost::ZERO, add).is_some();
        fits.then_some(path)
    }

    /// The move set, so that a map which it owns can be read between steps.
    pub fn moves(&self) -> &M {
        self.search.moves()
    }

    /// Gives back the search with its memory. It is usable at any point, after an error too.
    pub fn into_search(self) -> Search<M> {
        self.search
    }
}
