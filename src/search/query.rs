//! Putting a question together.

use super::goal::{Goal, GoalState, GoalWhere, NoGoal};
use super::reusable::Search;
use super::setup::Setup;
use super::strategy::{Blind, Deepening, Guided, TwoWay, Weighted};
use crate::debug::debug_by_name;
use crate::engine::cancel::{CancelCheck, Progress, Uncancelled};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::moves::{CostOf, Reversible, Searchable};
use crate::weight::{Estimate, Factor, Scalable, is_valid_cost};

/// A question in the making. Give it a goal, then any options, then ask for an answer.
///
/// | with | the answers are |
/// |---|---|
/// | no goal | [`tree`](Self::tree), [`explore`](Self::explore), [`explore_walks`](Self::explore_walks), [`shortest_path_dag`](Self::shortest_path_dag), [`bellman_ford`](Self::bellman_ford) |
/// | no goal, and moves that all cost the same | also [`level_sizes`](Self::level_sizes), [`depths`](Self::depths) |
/// | [`goal`](Self::goal) or [`goal_where`](Self::goal_where) | [`cost`](Self::cost), [`path`](Self::path), [`count_paths`](Self::count_paths), [`shortest_paths`](Self::shortest_paths), [`paths_by_cost`](Self::paths_by_cost) |
/// | a goal, and [`heuristic`](Self::heuristic) | those but the last, and [`closest_path`](Self::closest_path) |
/// | a goal, weights that are pairs, and a heuristic or none | also [`pareto_paths`](Self::pareto_paths), [`path_within`](Self::path_within) |
/// | a goal, and [`within_factor`](Self::within_factor), [`iterative_deepening`](Self::iterative_deepening) or [`bidirectional`](Self::bidirectional) | [`cost`](Self::cost), [`path`](Self::path) |
///
/// [`max_cost`](Self::max_cost), [`max_states`](Self::max_states) and
/// [`cancel_if`](Self::cancel_if) go with every answer, except that `bellman_ford` refuses the
/// first. `INITIAL_COSTS` is true after [`starts_at`](Search::starts_at), which does not go with
/// `bellman_ford`, `level_sizes`, `depths`, `paths_by_cost` or the answers that count paths. With the feature
/// `rayon`, `parallel` runs a breadth-first search on many threads.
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
/// # Overflow
///
/// A route whose cost overflows is dropped if it surely costs more than the answer, or than
/// `max_cost`. Otherwise the answer is `CostOverflow`, as it is when no goal is found and there is no
/// `max_cost`. A pair whose second part overflows can still be cheap, and a [`Cost`](crate::Cost) of
/// your own is known only to be above both terms of the sum.
///
/// For `tree`, `explore` and `shortest_path_dag`, an overflow is an error only if some state has no
/// route that is surely cheaper. The same holds for a `closest_path` or a stepper that finds no goal.
///
/// # Looking ahead
///
/// Hashed states are looked up in batches. So a search may ask for the moves of up to 128 states more
/// than its answer needed, all at a cost that it has already reached. `cancel_if` counts those states,
/// and its `stored` may lag by one batch.
///
/// The closures of `from_fn_mut` and `from_try_fn` are never asked ahead, except by `paths_by_cost`.
/// So their ties may break differently, and they may meet other states of the goal's own cost.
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
    const INITIAL_COSTS: bool = false,
> {
    pub(super) setup: Setup<'s, M, K>,
    pub(super) goal: G,
    pub(super) strategy: E,
}
debug_by_name!([M: Searchable, G, E, K, const INITIAL_COSTS: bool] Query<'_, M, G, E, K, INITIAL_COSTS>);

impl<M: Searchable> Search<M> {
    /// Begins a query from one state.
    pub fn start(&mut self, start: M::State) -> Query<'_, M> {
        self.starts([start])
    }

    /// Begins a query from a set of states, all at cost zero. Repeats count once.
    pub fn starts(&mut self, starts: impl IntoIterator<Item = M::State>) -> Query<'_, M> {
        self.starts.clear();
        self.initial_costs.clear();
        let fault = self.starts.try_extend(starts).err();
        Query::new(self, fault)
    }

    /// Begins a query from states that each have an initial cost. A repeat keeps the least, and
    /// `+inf` is no start.
    ///
    /// An initial cost counts towards a path's cost, and so towards [`max_cost`](Query::max_cost).
    /// A path may pass through another start if that is cheaper than beginning there.
    /// `bellman_ford`, `paths_by_cost` and the answers that count paths do not compile after this. Unit and
    /// 0-1 weights run on Dijkstra.
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// // The traveller is on the road from 0 to 1, nearer to 0.
    /// let roads = Graph::undirected(3, [(0, 1, 50), (0, 2, 90), (1, 2, 20)])?;
    /// let path = Search::new(roads).starts_at([(0, 10), (1, 40)]).goal(2).path()?.unwrap();
    /// assert_eq!((path.cost(), path.states()), (60, &[1, 2][..]));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn starts_at(
        &mut self,
        starts: impl IntoIterator<Item = (M::State, CostOf<M>)>,
    ) -> Query<'_, M, NoGoal, Blind, Uncancelled, true> {
        let fault = self.set_starts_at(starts).err();
        Query::new(self, fault)
    }

    fn set_starts_at(
        &mut self,
        starts: impl IntoIterator<Item = (M::State, CostOf<M>)>,
    ) -> Result<(), Fault> {
        self.starts.clear();
        self.initial_costs.clear();
        for (start, cost) in starts {
            if !is_valid_cost(cost) {
                return Err(Fault::InvalidInitialCost);
            }
            self.starts.try_push(start)?;
            self.initial_costs.try_push(cost)?;
        }
        Ok(())
    }
}

impl<'s, M: Searchable, const INITIAL_COSTS: bool>
    Query<'s, M, NoGoal, Blind, Uncancelled, INITIAL_COSTS>
{
    fn new(search: &'s mut Search<M>, fault: Option<Fault>) -> Self {
        let setup = Setup {
            fault,
            ..Setup::new(search, Uncancelled)
        };
        Self {
            setup,
            goal: NoGoal,
            strategy: Blind,
        }
    }
}

impl<'s, M: Searchable, K, const INITIAL_COSTS: bool>
    Query<'s, M, NoGoal, Blind, K, INITIAL_COSTS>
{
    /// Looks for one state.
    pub fn goal(
        self,
        goal: M::State,
    ) -> Query<'s, M, GoalState<M::State>, Blind, K, INITIAL_COSTS> {
        Query {
            setup: self.setup,
            goal: GoalState(goal),
            strategy: Blind,
        }
    }

    /// Looks for the nearest state that passes `is_goal`.
    pub fn goal_where<F>(self, is_goal: F) -> Query<'s, M, GoalWhere<F>, Blind, K, INITIAL_COSTS>
    where
        F: FnMut(&M::State) -> bool,
    {
        Query {
            setup: self.setup,
            goal: GoalWhere(is_goal),
            strategy: Blind,
        }
    }
}

impl<M: Searchable, G, E, K, const INITIAL_COSTS: bool> Query<'_, M, G, E, K, INITIAL_COSTS> {
    /// Ignores every path that costs more than `cost`. The limit is inclusive, and finding
    /// nothing within it is `Ok(None)`.
    ///
    /// Engines add floats in different orders, so a float limit has room for rounding. That is one
    /// part in 10<sup>10</sup>, which covers paths of at least 400,000 moves, and for `f32` weights
    /// [`f32::EPSILON`] more. A pair has no such room. It is compared exactly, first part first.
    pub fn max_cost(mut self, cost: CostOf<M>) -> Self {
        if !is_valid_cost(cost) {
            self.setup.fault.get_or_insert(Fault::InvalidLimit);
        }
        self.setup.max_cost = Some(cost);
        self
    }

    /// Gives up with [`StateLimit`](crate::Error::StateLimit) rather than store more than
    /// `states` states. The default is 50 million for hashed states, and for numbered ones
    /// 2<sup>31</sup> − 1, which is the most that any search can store. The answers that reach a state
    /// many times count their routes instead, and allow 50 million of those by default.
    ///
    /// [`Error`](crate::Error) has an example.
    pub fn max_states(mut self, states: usize) -> Self {
        self.setup.max_states = Some(states);
        self
    }
}

impl<'s, M: Searchable, G, E, const INITIAL_COSTS: bool>
    Query<'s, M, G, E, Uncancelled, INITIAL_COSTS>
{
    /// Gives up with [`Cancelled`](crate::Error::Cancelled) once `should_cancel` returns `true`.
    /// It is called before the first expansion, and then after 256 expansions or 16,384 moves, whichever
    /// comes first. So it also serves deadlines and progress bars.
    ///
    /// Three things are never interrupted: the moves of one state, the last step of a count (which calls
    /// no `moves`), and a debug build's check of a bidirectional search.
    ///
    /// ```
    /// use pathseek::{Error, Search, from_neighbors};
    /// use std::time::{Duration, Instant};
    ///
    /// let mut evens = Search::new(from_neighbors(|&x: &u64| [x + 2]));
    /// let deadline = Instant::now() + Duration::from_millis(5);
    /// let answer = evens.start(0).goal(1).cancel_if(|_| Instant::now() > deadline).cost();
    /// assert!(matches!(answer, Err(Error::Cancelled)));
    ///
    /// let is_too_far = |progress: pathseek::Progress| progress.settled > 9000 || progress.cost > 500;
    /// assert!(evens.start(0).goal(1).cancel_if(is_too_far).cost().is_err());
    /// ```
    pub fn cancel_if<F>(self, should_cancel: F) -> Query<'s, M, G, E, F, INITIAL_COSTS>
    where
        F: FnMut(Progress<CostOf<M>>) -> bool,
    {
        let Setup {
            search,
            max_cost,
            max_states,
            fault,
            ..
        } = self.setup;
        let cancel = CancelCheck::new(should_cancel);
        Query {
            setup: Setup {
                search,
                max_cost,
                max_states,
                cancel,
                fault,
            },
            goal: self.goal,
            strategy: self.strategy,
        }
    }
}

impl<'s, M: Searchable, G, K, const INITIAL_COSTS: bool> Query<'s, M, G, Blind, K, INITIAL_COSTS> {
    /// Runs A*. `estimate` must never exceed the true cost from a state to the nearest goal; it
    /// need not be consistent. A negative estimate counts as zero, and `+inf` marks a dead end, in a
    /// pair as its first part.
    ///
    /// Ties go to the state that is furthest along its route. An inconsistent heuristic makes O(V²)
    /// expansions in all. A consistent one expands each state once, apart from the dead ends that
    /// `closest_path` and a stepper go through. To trade cost for time, add
    /// [`within_factor`](Self::within_factor).
    ///
    /// With float weights, a state is not expanded again to save less than one part in 10<sup>12</sup>
    /// of its f-value (for `closest_path` and a stepper, of its cost). The answer can exceed the least
    /// cost by that much for each such state. A hundred of them on one path could use up the room in
    /// [`max_cost`](Self::max_cost).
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
    pub fn heuristic<H, T>(self, estimate: H) -> Query<'s, M, G, Guided<H>, K, INITIAL_COSTS>
    where
        G: Goal<M::State>,
        H: FnMut(&M::State) -> T,
        T: Estimate<CostOf<M>>,
    {
        Query {
            setup: self.setup,
            goal: self.goal,
            strategy: Guided(estimate),
        }
    }
}

impl<'s, M: Searchable, G, H, K, const INITIAL_COSTS: bool>
    Query<'s, M, G, Guided<H>, K, INITIAL_COSTS>
{
    /// Settles for a path that costs at most `factor` times the least. That holds for any heuristic
    /// that never exceeds the true cost, consistent or not. The search is far shorter once `factor`
    /// times the estimate is more than the true cost, and may be a little longer until then.
    ///
    /// It runs weighted A*, for [`Unit`](crate::Unit), integer and float weights. A path within
    /// [`max_cost`](Self::max_cost) is still found if there is one. The answer is
    /// [`InvalidArgument`](crate::Error::InvalidArgument) unless `factor` is finite and 1 or more.
    ///
    /// ```
    /// use pathseek::{Search, grid::CostGrid};
    ///
    /// let map = CostGrid::from_text("1221\n1111", |c| c.to_digit(10))?;
    /// let (mut search, to) = (Search::new(&map), (3, 0));
    /// let least = search.start((0, 0)).goal(to).cost()?.unwrap();
    /// let query = search.start((0, 0)).goal(to).heuristic(map.heuristic(to));
    /// let good = query.within_factor(1.5).path()?.unwrap();
    /// assert!(good.cost() as f64 <= 1.5 * least as f64);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    #[expect(private_bounds, reason = "only the built-in numbers can be scaled")]
    pub fn within_factor(mut self, factor: f64) -> Query<'s, M, G, Weighted<H>, K, INITIAL_COSTS>
    where
        CostOf<M>: Scalable,
    {
        let factor = Factor::new(factor);
        if let Err(fault) = factor {
            self.setup.fault.get_or_insert(fault);
        }
        let Guided(estimate) = self.strategy;
        let factor = factor.unwrap_or(Factor::ONE);
        Query {
            setup: self.setup,
            goal: self.goal,
            strategy: Weighted { estimate, factor },
        }
    }

    /// Runs IDA* in place of A*. It stores only its current path, so its memory is in proportion to
    /// the depth. [`max_states`](Self::max_states) limits only that depth, and the moves of one state
    /// if they are over 65,536.
    ///
    /// It pays with time. A state is expanded again for each route to it, which can be exponential,
    /// above all when there is no path. Stop a long solve with [`cancel_if`](Self::cancel_if).
    ///
    /// ```
    /// use pathseek::{Search, from_neighbors};
    ///
    /// let mut search = Search::new(from_neighbors(|&bits: &u64| (0..64).map(move |bit| bits ^ (1 << bit))));
    /// let query = search.start(0xF00F).goal(0).heuristic(|bits| bits.count_ones());
    /// assert_eq!(query.iterative_deepening().cost()?, Some(8));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn iterative_deepening(self) -> Query<'s, M, G, Deepening<H>, K, INITIAL_COSTS> {
        let Guided(estimate) = self.strategy;
        Query {
            setup: self.setup,
            goal: self.goal,
            strategy: Deepening(estimate),
        }
    }
}

impl<'s, M: Reversible, K, const INITIAL_COSTS: bool>
    Query<'s, M, GoalState<M::State>, Blind, K, INITIAL_COSTS>
{
    /// Searches from both ends, growing the smaller side, and ends at once if either runs dry.
    /// [`max_states`](Self::max_states) counts the two sides together. The backward side
    /// waits until the forward one has left every start, whatever its [initial cost](Search::starts_at).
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
    pub fn bidirectional(self) -> Query<'s, M, GoalState<M::State>, TwoWay, K, INITIAL_COSTS> {
        Query {
            setup: self.setup,
            goal: self.goal,
            strategy: TwoWay,
        }
    }
}
