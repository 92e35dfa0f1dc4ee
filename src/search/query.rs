//! Putting a question together.

use super::cancel::Meter;
use super::{
    Blind, Deepening, GoalState, GoalWhere, Guided, NoGoal, Progress, Search, TwoWay, Uncancelled,
};
use crate::debug::debug_by_name;
use crate::error::{Error, Fault, Result};
use crate::labels::MAX_STATES;
use crate::moves::{CostOf, Reversible, Searchable};
use crate::space::{Space, SpaceFacts};
use crate::weight::{CostArithmetic, Estimate, WorstWeight, cost_limit};

const DEFAULT_HASHED_LIMIT: usize = 50_000_000;

/// A question in the making. Give it a goal, then any options, then ask for an answer.
///
/// | with | the answers are |
/// |---|---|
/// | no goal | [`tree`](Self::tree), [`explore`](Self::explore), [`shortest_path_dag`](Self::shortest_path_dag), [`bellman_ford`](Self::bellman_ford) |
/// | [`goal`](Self::goal) or [`goal_where`](Self::goal_where) | [`cost`](Self::cost), [`path`](Self::path), [`count_paths`](Self::count_paths), [`shortest_paths`](Self::shortest_paths), [`paths_by_cost`](Self::paths_by_cost) |
/// | a goal, and [`heuristic`](Self::heuristic) | those but the last, and [`closest_path`](Self::closest_path) |
/// | a goal, and [`iterative_deepening`](Self::iterative_deepening) or [`bidirectional`](Self::bidirectional) | [`cost`](Self::cost), [`path`](Self::path) |
///
/// [`max_cost`](Self::max_cost), [`max_states`](Self::max_states) and
/// [`cancel_if`](Self::cancel_if) go with every answer, except that `bellman_ford` refuses the
/// first. `PAID` is true after [`starts_at`](Search::starts_at), which does not go with
/// `bellman_ford`, or with the answers that count or rank paths.
///
/// # Errors
///
/// `Ok(None)` means that no path exists within `max_cost`. A search that gave up is an error,
/// and every answer can give these:
///
/// | error | when |
/// |---|---|
/// | [`UnknownState`](crate::Error::UnknownState) | a start or the goal is not in the move set |
/// | [`IndexOutOfBounds`](crate::Error::IndexOutOfBounds), [`IndexCollision`](crate::Error::IndexCollision) | the numbering is wrong |
/// | [`InvalidWeight`](crate::Error::InvalidWeight) | a weight is negative or NaN |
/// | [`CostOverflow`](crate::Error::CostOverflow) | a route's cost overflowed, and it may be cheaper than the answer, or than `max_cost` if no goal was found |
/// | [`StateLimit`](crate::Error::StateLimit), [`Cancelled`](crate::Error::Cancelled), [`OutOfMemory`](crate::Error::OutOfMemory) | the search gave up |
/// | [`InvalidArgument`](crate::Error::InvalidArgument) | `max_cost` or a start's cost is negative or NaN, or an estimate is NaN |
/// | [`MovesFailed`](crate::Error::MovesFailed) | the closure of [`from_try_fn`](crate::from_try_fn) failed |
///
/// # Complexity
///
/// For the V states and E moves that a search touches: O(V + E) time for BFS and 0-1 BFS,
/// O(V + E) with a constant of at most nine queue steps a move for Dijkstra on integers and
/// floats, and O(V + E log E) for other costs. Memory is O(V), plus an entry for each time that a
/// state gets cheaper.
#[must_use = "a query does nothing until it is asked for an answer, such as `.path()`"]
pub struct Query<
    's,
    M: Searchable,
    G = NoGoal,
    E = Blind,
    K = Uncancelled,
    const PAID: bool = false,
> {
    pub(super) base: Base<'s, M, PAID>,
    pub(super) goal: G,
    pub(super) strategy: E,
    pub(super) meter: Meter<K>,
}
debug_by_name!([M: Searchable, G, E, K, const PAID: bool] Query<'_, M, G, E, K, PAID>);

/// The parts of a query that no option changes the type of.
pub(super) struct Base<'s, M: Searchable, const PAID: bool> {
    pub(super) search: &'s mut Search<M>,
    pub(super) max_cost: Option<CostOf<M>>,
    pub(super) max_states: Option<usize>,
    /// An error from an option, which waits for the answer to carry it.
    options: Result<(), Fault>,
}

impl<M: Searchable, const PAID: bool> Base<'_, M, PAID> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_paid(&self) -> bool {
        PAID
    }

    /// Refuses a bad option, a bad stored weight, and a start or goal that does not exist.
    pub(super) fn check(&self, goal: Option<&M::State>) -> Result<()> {
        self.check_taking(WorstWeight::Valid, goal)
    }

    /// As `check`, for an engine that takes weights as bad as `worst`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_taking(&self, worst: WorstWeight, goal: Option<&M::State>) -> Result<()> {
        self.options?;
        let space = self.search.moves.declared_space();
        if space.worst_weight() > worst {
            return Err(Error::InvalidWeight);
        }
        let mut ends = self.search.starts.iter().chain(goal);
        let all_exist = ends.all(|end| space.holds(end));
        if all_exist {
            Ok(())
        } else {
            Err(Error::UnknownState)
        }
    }
}

/// Binds `$job` to a query as the engines see it, and `$memory` to the rest of its search's memory.
/// It is a macro because the job borrows a local: the space, which is fetched once for all moves.
macro_rules! ask {
    ($query:expr, $split:expr => $job:ident, $memory:pat) => {
        let is_paid = $query.base.is_paid();
        let $crate::search::Search { moves, starts, paid, labels, memory } =
            &mut *$query.base.search;
        let ((moves, space), $memory) = ($split(moves), memory);
        let (space, meter) = (&space, &mut $query.meter);
        let paid: &[_] = if is_paid { paid } else { &[] };
        let $job = $crate::engine::job::Job {
            moves: $crate::search::source::Source::new(moves, meter),
            space,
            starts: $crate::engine::job::Starts { states: starts, paid },
            max_cost: $query.base.max_cost,
            max_states: $crate::search::query::state_limit(space, $query.base.max_states),
            labels,
            record: &mut $crate::engine::record::Nothing,
        };
    };
    ($query:expr => $job:ident, $memory:pat) => {
        ask!($query, $crate::moves::Parts::split => $job, $memory);
    };
}
pub(super) use ask;

/// The limit in force when the caller asked for `max_states`.
pub(super) fn state_limit<S>(space: &impl Space<S>, max_states: Option<usize>) -> usize {
    let default = if space.bound().is_some() {
        MAX_STATES
    } else {
        DEFAULT_HASHED_LIMIT
    };
    max_states.unwrap_or(default).min(MAX_STATES)
}

impl<'s, M: Searchable, const PAID: bool> Query<'s, M, NoGoal, Blind, Uncancelled, PAID> {
    pub(super) fn new(search: &'s mut Search<M>, options: Result<(), Fault>) -> Self {
        Self {
            base: Base {
                search,
                max_cost: None,
                max_states: None,
                options,
            },
            goal: NoGoal,
            strategy: Blind,
            meter: Meter::new(Uncancelled),
        }
    }
}

impl<'s, M: Searchable, K, const PAID: bool> Query<'s, M, NoGoal, Blind, K, PAID> {
    /// Looks for one state.
    pub fn goal(self, goal: M::State) -> Query<'s, M, GoalState<M::State>, Blind, K, PAID> {
        self.change(|_, strategy| (GoalState(goal), strategy))
    }

    /// Looks for the nearest state that passes `is_goal`.
    pub fn goal_where<F>(self, is_goal: F) -> Query<'s, M, GoalWhere<F>, Blind, K, PAID>
    where
        F: FnMut(&M::State) -> bool,
    {
        self.change(|_, strategy| (GoalWhere(is_goal), strategy))
    }
}

impl<'s, M: Searchable, G, E, K, const PAID: bool> Query<'s, M, G, E, K, PAID> {
    fn change<G2, E2>(
        self,
        change: impl FnOnce(G, E) -> (G2, E2),
    ) -> Query<'s, M, G2, E2, K, PAID> {
        let (goal, strategy) = change(self.goal, self.strategy);
        Query {
            base: self.base,
            goal,
            strategy,
            meter: self.meter,
        }
    }

    /// Ignores every path that costs more than `cost`. The limit is inclusive, and finding
    /// nothing within it is `Ok(None)`.
    ///
    /// A float limit has room for rounding: one part in 10<sup>10</sup>, since engines add in
    /// different orders, and for `f32` weights [`f32::EPSILON`] more. A pair is compared exactly,
    /// first part first, as costs are with each other.
    pub fn max_cost(mut self, cost: CostOf<M>) -> Self {
        if !cost.is_valid() {
            self.base.options = self.base.options.and(Err(Fault::InvalidLimit));
        }
        self.base.max_cost = cost_limit::<M::Weight>(cost);
        self
    }

    /// Gives up with [`StateLimit`](crate::Error::StateLimit) rather than store more than
    /// `states` states. The default is 50 million for hashed states, and for numbered ones
    /// 2<sup>31</sup> − 1, which is the most that any search can store.
    pub fn max_states(mut self, states: usize) -> Self {
        self.base.max_states = Some(states);
        self
    }
}

impl<'s, M: Searchable, G, E, const PAID: bool> Query<'s, M, G, E, Uncancelled, PAID> {
    /// Gives up with [`Cancelled`](crate::Error::Cancelled) once `should_cancel` returns `true`.
    /// It is called before the first expansion and then every few hundred, or sooner if states have
    /// many moves, so it also serves deadlines and progress bars.
    ///
    /// ```
    /// use pathseek::{Error, Search, from_neighbors};
    /// use std::time::{Duration, Instant};
    ///
    /// let mut evens = Search::new(from_neighbors(|&x: &u64| [x + 2]));
    /// let deadline = Instant::now() + Duration::from_millis(5);
    /// let answer = evens.start(0).goal(1).cancel_if(|_| Instant::now() > deadline).cost();
    /// assert!(matches!(answer, Err(Error::Cancelled)));
    /// ```
    pub fn cancel_if<F>(self, should_cancel: F) -> Query<'s, M, G, E, F, PAID>
    where
        F: FnMut(Progress<CostOf<M>>) -> bool,
    {
        let Self {
            base,
            goal,
            strategy,
            ..
        } = self;
        Query {
            base,
            goal,
            strategy,
            meter: Meter::new(should_cancel),
        }
    }
}

impl<'s, M: Searchable, G, K, const PAID: bool> Query<'s, M, G, Blind, K, PAID> {
    /// Runs A*. `estimate` must never exceed the true cost from a state to the nearest goal; it
    /// need not be consistent. A negative estimate counts as zero, and `+inf` marks a dead end.
    ///
    /// Ties go to the state that is furthest along its route. With float weights, a gain of less
    /// than one part in 10<sup>12</sup> may be passed over, so that rounding reopens nothing. A
    /// consistent heuristic expands each state once, and an inconsistent one makes O(V²)
    /// expansions in all. One that is scaled up finds a path sooner, which need not be a shortest.
    ///
    /// ```
    /// use pathseek::{Search, from_neighbors};
    ///
    /// let steps = from_neighbors(|&(x, y): &(i32, i32)| [(x + 1, y), (x, y + 1)]);
    /// let manhattan = |&(x, y): &(i32, i32)| x.abs_diff(300) + y.abs_diff(400);
    /// let cost = Search::new(steps).start((0, 0)).goal((300, 400)).heuristic(manhattan).cost()?;
    /// assert_eq!(cost, Some(700));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn heuristic<H, T>(self, estimate: H) -> Query<'s, M, G, Guided<H>, K, PAID>
    where
        G: super::Goal<M::State>,
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
    {
        self.change(|goal, _| (goal, Guided(estimate)))
    }
}

impl<'s, M: Searchable, G, H, K, const PAID: bool> Query<'s, M, G, Guided<H>, K, PAID> {
    /// Runs IDA* in place of A*. It stores only its current path, so memory is in proportion to
    /// depth, and [`max_states`](Self::max_states) limits only that depth, and the moves of one
    /// state if they are over 65,536. It pays with time: a state is expanded again for each route
    /// to it, which can be exponential. Stop a long solve with [`cancel_if`](Self::cancel_if).
    pub fn iterative_deepening(self) -> Query<'s, M, G, Deepening<H>, K, PAID> {
        self.change(|goal, guide| (goal, Deepening(guide.0)))
    }
}

impl<'s, M: Reversible, K, const PAID: bool> Query<'s, M, GoalState<M::State>, Blind, K, PAID> {
    /// Searches from both ends, growing the smaller side, and ends at once if either runs dry.
    /// [`max_states`](Self::max_states) counts the two sides together. The backward side
    /// waits until the forward one has left every start, the [dearest](Search::starts_at) too.
    ///
    /// The answer is [`InconsistentMoves`](crate::Error::InconsistentMoves) if a move on the path
    /// was taken backwards and does not exist forwards. A debug build checks the last move into
    /// every state on both sides, for [`cost`](Self::cost) too.
    ///
    /// ```
    /// use pathseek::{Moves, Search, from_neighbors};
    ///
    /// let flips = from_neighbors(|&bits: &u32| (0..20).map(move |bit| bits ^ (1 << bit)));
    /// let mut search = Search::new(flips.symmetric());
    /// assert_eq!(search.start(0).goal(0xFF).bidirectional().cost()?, Some(8));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn bidirectional(self) -> Query<'s, M, GoalState<M::State>, TwoWay, K, PAID> {
        self.change(|goal, _| (goal, TwoWay))
    }
}
