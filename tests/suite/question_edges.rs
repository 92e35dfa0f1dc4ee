//! Moves that fail or change, and odd inputs to paid starts, counts, closest paths and steppers.

use crate::common::oracle::{Case, NODES};
use crate::common::{Edges, assert_fails, check, edges};
use pathseek::graph::Graph;
use pathseek::grid::Grid;
use pathseek::moves::Searchable;
use pathseek::{Error, Moves, Result, Search, from_fn, from_fn_mut, from_neighbors, from_try_fn};
use std::cell::Cell;
use std::error::Error as _;
use std::panic::{AssertUnwindSafe, RefUnwindSafe, UnwindSafe, catch_unwind};
use std::task::Poll;

#[derive(Debug, PartialEq)]
struct Outage(u32);

impl std::fmt::Display for Outage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "node {} is down", self.0)
    }
}

impl std::error::Error for Outage {}

/// Puts the case to each engine, and gives each cost to `judge`.
fn ask_each_engine(
    moves: impl Searchable<State = u32, Weight = u64>,
    case: &Case,
    mut judge: impl FnMut(Result<Option<u64>>),
) {
    let (mut search, goal) = (Search::new(moves), case.goals[0]);
    let estimates = case.estimates();
    let estimate = |&node: &u32| estimates[node as usize];
    macro_rules! ask {
        ($($question:tt)*) => { search.start(case.starts[0])$($question)* };
    }
    judge(ask!(.goal(goal).cost()));
    judge(ask!(.goal(goal).heuristic(estimate).cost()));
    judge(ask!(.goal(goal).heuristic(estimate).iterative_deepening().cost()));
    judge(ask!(.goal(goal).count_paths()).map(|count| count.map(|count| count.cost)));
    judge(
        ask!(.goal(goal).paths_by_cost())
            .next()
            .transpose()
            .map(|it| it.map(|it| it.cost())),
    );
    judge(ask!(.tree()).map(|tree| tree.cost_to(&goal)));
    let step = search
        .into_stepper(case.starts[0], goal, estimate)
        .step(usize::MAX);
    let Poll::Ready(path) = step.map_or_else(|e| Poll::Ready(Err(e)), |it| it.map(Ok)) else {
        panic!("the budget is enough")
    };
    judge(path.map(|path| path.map(|path| path.cost())));
}

#[test]
fn a_failure_ends_every_search_at_once_and_is_never_an_answer() {
    fn property(case: Case, broken: u8) {
        let (starts, goals) = (case.starts[..1].into(), case.goals[..1].into());
        let (case, broken) = (
            Case {
                starts,
                goals,
                max_cost: None,
                ..case
            },
            u32::from(broken) % 9,
        );
        let out_of = |from| {
            case.edges
                .iter()
                .filter(move |it| it.0 == from)
                .map(|it| (it.1, it.2))
        };
        let has_failed = Cell::new(false);
        let fallible = from_try_fn(|&from: &u32| {
            assert!(
                !has_failed.replace(from == broken),
                "asked again after a failure"
            );
            if from == broken {
                Err(Outage(from))
            } else {
                Ok(out_of(from))
            }
        });
        let judge = |answer: Result<_>| match has_failed.take() {
            true => assert_eq!(
                answer.unwrap_err().source().unwrap().downcast_ref(),
                Some(&Outage(broken))
            ),
            false => assert_eq!(answer.unwrap(), case.cost_to(&case.goals)),
        };
        ask_each_engine(fallible.clone(), &case, judge);
        ask_each_engine(
            fallible.indexed(NODES as usize, |&node| node as usize),
            &case,
            judge,
        );

        let mut cache = std::collections::HashMap::<u32, Vec<_>>::new();
        let cached = from_fn_mut(move |&from: &u32| {
            cache
                .entry(from)
                .or_insert_with(|| out_of(from).collect())
                .clone()
        });
        ask_each_engine(cached.clone(), &case, judge);
        ask_each_engine(
            cached.indexed(NODES as usize, |&node| node as usize),
            &case,
            judge,
        );
    }
    check(500, property as fn(Case, u8));
}

#[test]
fn a_failure_names_its_cause_and_keeps_the_traits_of_an_error() {
    fn is_plain<E: Clone + Send + Sync + UnwindSafe + RefUnwindSafe + Unpin>(error: E) -> E {
        error.clone()
    }
    let moves = from_try_fn(|&x: &u32| {
        if x < 2 {
            Ok([(x + 1, 1)])
        } else {
            Err(Outage(x))
        }
    });
    let error = is_plain(pathseek::dijkstra(moves, 0, |&x| x == 3).unwrap_err());
    assert!(matches!(error, Error::MovesFailed { .. }));
    assert!(error.to_string().contains("node 2 is down"), "{error}");
}

#[test]
fn a_graph_gives_back_its_arcs() {
    let arcs = [(0, 2, 7), (0, 0, 9), (0, 2, 7), (3, 1, 8)];
    let listed = |graph: Graph| graph.arcs().map(|(a, b, &w)| (a, b, w)).collect::<Vec<_>>();
    assert_eq!(listed(Graph::directed(5, arcs).unwrap()), arcs);
    assert_eq!(
        listed(Graph::undirected(2, [(1, 0, 4)]).unwrap()),
        [(0, 1, 4), (1, 0, 4)]
    );
}

#[test]
fn a_paid_cost_is_checked_as_a_weight_is() {
    let mut search = Search::new(edges::<f64>("0>2:1.0 1>2:5.0"));
    for paid in [-1.0, f64::NAN] {
        assert_fails!(
            search.starts_at([(1, 0.0), (0, paid)]).goal(2).cost(),
            InvalidArgument
        );
    }
    assert_eq!(
        search
            .starts_at([(0, f64::INFINITY), (1, -0.0)])
            .goal(2)
            .cost()
            .unwrap(),
        Some(5.0)
    );
    assert_eq!(
        search.starts_at([(0, f64::INFINITY)]).tree().unwrap().len(),
        0
    );
    assert_eq!(search.start(0).goal(2).path().unwrap().unwrap().cost(), 1.0);

    let mut search = Search::new(from_neighbors(|&x: &u32| [x + 1]).indexed(5000, |&x| x as usize));
    assert_eq!(
        search
            .starts_at([(0, u64::MAX - 2)])
            .goal(2)
            .cost()
            .unwrap(),
        Some(u64::MAX)
    );
    assert_fails!(
        search.starts_at([(0, u64::MAX - 2)]).goal(3).cost(),
        CostOverflow
    );
    assert_fails!(search.starts_at([(5000, 1)]).goal(3).cost(), UnknownState);
}

#[test]
fn the_start_of_every_state_of_a_long_chain_is_at_hand() {
    const LAST: u32 = 200_000;
    let chain = from_neighbors(|&x: &u32| [x.saturating_sub(1), LAST.min(x + 1)]);
    let mut search = Search::new(chain.indexed(LAST as usize + 1, |&x| x as usize));
    let tree = search.starts_at([(0, 0), (LAST, 1)]).tree().unwrap();
    assert!((0..=LAST).all(|x| tree.start_of(&x) == Some(if x <= LAST / 2 { &0 } else { &LAST })));
}

#[test]
fn only_the_count_that_is_asked_for_must_fit() {
    let lattice = from_neighbors(|&(x, y): &(u8, u8)| [(x + 1, y), (x, y + 1)]);
    let mut search = Search::new(lattice);
    let dag = search
        .start((0, 0))
        .max_cost(68)
        .shortest_path_dag()
        .unwrap();
    assert_eq!(dag.count_to(&(33, 33)).unwrap(), 7_219_428_434_016_265_740);
    assert_fails!(dag.count_to(&(34, 34)), CountOverflow);
}

#[test]
fn the_closest_cell_is_the_one_of_least_estimate_and_then_of_least_cost() {
    let closest = |map: &str, start, goal, max_cost| {
        let grid = Grid::from_text(&map.replace('/', "\n"), |c| c != '#').unwrap();
        let (mut search, estimate) = (
            Search::new(grid.four_way()),
            grid.four_way().heuristic(goal),
        );
        let query = search
            .start(start)
            .goal(goal)
            .max_cost(max_cost)
            .heuristic(estimate);
        let path = query.closest_path().unwrap().unwrap();
        (*path.states().last().unwrap(), path.cost())
    };
    assert_eq!(closest(".../.#./...", (0, 1), (1, 1), 99), ((0, 1), 0));
    assert_eq!(closest(".../.#./...", (2, 2), (1, 1), 99).1, 1);
    assert_eq!(
        closest(".#.#./.#.#./...#.", (0, 0), (4, 0), 99),
        ((2, 0), 6)
    );
    assert_eq!(closest(".....", (0, 0), (50, 7), 99), ((4, 0), 4));
    assert_eq!(closest(".....", (0, 0), (4, 0), 2), ((2, 0), 2));
}

#[test]
fn the_closest_state_may_lie_beyond_a_dead_end() {
    let mut search = Search::new(Edges(vec![(0, 1, 1.0), (1, 2, 1.0)]));
    let estimate = |&node: &u32| [5.0, f64::INFINITY, 2.0][node as usize];
    let path = search
        .start(0)
        .goal(9)
        .heuristic(estimate)
        .closest_path()
        .unwrap();
    assert_eq!(path.unwrap().states(), [0, 1, 2]);
    assert!(
        search
            .starts([])
            .goal(9)
            .heuristic(estimate)
            .closest_path()
            .unwrap()
            .is_none()
    );
}

#[test]
fn a_stepper_keeps_to_its_budget_and_finds_the_path_of_one_call() {
    let grid = Grid::from_fn(60, 60, |(x, y)| (x * 7 + y * y * 3) % 11 != 4).unwrap();
    let (moves, goal, expansions) = (grid.eight_way(), (59, 57), Cell::new(0));
    let counted = pathseek::from_emit(|cell: &(u32, u32), out| {
        expansions.update(|count| count + 1);
        moves.moves(cell, |to, weight| out.push(to, weight));
    });
    let whole = Search::new(&counted)
        .start((0, 0))
        .goal(goal)
        .heuristic(moves.heuristic(goal))
        .path();
    let (whole, needed) = (whole.unwrap().unwrap(), expansions.take());
    for budget in [1, 7, 100] {
        let mut stepper = Search::new(&counted).into_stepper((0, 0), goal, moves.heuristic(goal));
        assert!(stepper.step(0).unwrap().is_pending() && expansions.get() == 0);
        for _ in 1..usize::div_ceil(needed, budget) {
            assert!(stepper.step(budget).unwrap().is_pending());
            assert_eq!(expansions.take(), budget);
        }
        assert_eq!(
            stepper.step(budget).unwrap(),
            Poll::Ready(Some(whole.clone()))
        );
        assert!(expansions.take() <= budget);
    }
}

#[test]
fn a_stepper_may_aim_at_a_wall_but_not_start_on_one() {
    let grid = Grid::from_text("..#", |c| c != '#').unwrap();
    let (moves, wall) = (grid.four_way(), (2, 0));
    let mut stepper = Search::new(moves).into_stepper((0, 0), wall, moves.heuristic(wall));
    assert!(stepper.closest_path().is_none());
    assert_eq!(stepper.step(9).unwrap(), Poll::Ready(None));
    assert_eq!(stepper.closest_path().unwrap().states(), [(0, 0), (1, 0)]);
    assert_fails!(
        stepper
            .into_search()
            .into_stepper(wall, (0, 0), |_| 0)
            .step(9),
        UnknownState
    );
}

#[test]
fn a_stepper_keeps_to_its_limit_on_states_over_all_its_steps() {
    let stepper = || Search::new(from_fn(|&x: &u32| [(x + 1, 1)])).into_stepper(0, 30, |_| 0);
    assert!(stepper().max_states(40).step(99).unwrap().is_ready());
    let (mut early, mut late) = (stepper().max_states(20), stepper());
    assert!(early.step(15).unwrap().is_pending() && late.step(15).unwrap().is_pending());
    assert_fails!(early.step(15), StateLimit);
    assert_fails!(late.max_states(20).step(99), StateLimit);
}

#[test]
fn a_stepper_does_not_go_on_after_a_failure_or_a_panic() {
    let is_down = Cell::new(true);
    let flaky = from_try_fn(|&x: &u32| match x == 2 && is_down.take() {
        true => Err(Outage(x)),
        false => Ok([(x + 1, 1)]),
    });
    let mut stepper = Search::new(flaky).into_stepper(0, 5, |_| 0);
    (0..2).for_each(|_| assert_fails!(stepper.step(9), MovesFailed));
    assert_eq!(
        stepper.into_search().start(0).goal(5).cost().unwrap(),
        Some(5)
    );

    let estimate = |&x: &u32| if x == 2 { panic!("on purpose") } else { 0 };
    let mut stepper = Search::new(from_fn(|&x: &u32| [(x + 1, 1)])).into_stepper(0, 5, estimate);
    assert!(catch_unwind(AssertUnwindSafe(|| stepper.step(9))).is_err());
    assert_fails!(stepper.step(9), InvalidArgument);
    assert_eq!(
        stepper.into_search().start(0).goal(5).cost().unwrap(),
        Some(5)
    );
}

#[test]
fn a_large_estimate_hides_no_cheaper_way_to_the_closest_state() {
    for far in [1e15, f64::MAX, f64::INFINITY] {
        let mut search = Search::new(edges::<f64>("0>1:10 0>2:1 2>1:1 1>3:1"));
        let estimate = |&node: &u32| [5.0, 4.0, far, 1.0][node as usize];
        let path = search
            .start(0)
            .goal(9)
            .max_cost(10.0)
            .heuristic(estimate)
            .closest_path();
        assert_eq!(path.unwrap().unwrap().states(), [0, 2, 1, 3]);
        let mut stepper = search.into_stepper(0, 9, estimate);
        assert!(stepper.step(99).unwrap().is_ready());
        assert_eq!(stepper.closest_path().unwrap().cost(), 3.0);
    }
}

#[test]
fn a_stepper_gives_no_path_whose_cost_overflows() {
    let arcs = [
        (0, 1, (1, 0)),
        (0, 2, (0, u64::MAX)),
        (2, 1, (0, 0)),
        (1, 3, (1, 1)),
    ];
    let estimate = |&node: &u32| [(0_u64, 9_u64), (0, 8), (1, 9), (0, 0)][node as usize];
    let mut stepper = Search::new(Edges(arcs.to_vec())).into_stepper(0, 4, estimate);
    assert!(stepper.step(2).unwrap().is_pending());
    assert_eq!(stepper.closest_path().unwrap().cost(), (2, 1));
    assert!(stepper.step(1).unwrap().is_pending() && stepper.closest_path().is_none());
    assert_fails!(stepper.step(9), CostOverflow);
}

#[test]
fn a_two_way_search_sees_the_overflow_of_a_dropped_paid_start() {
    let moves = edges::<u64>("0>1:MAX 2>3:9 2>4:9").filter_states(|&node| node != 0);
    let mut search = Search::new(moves);
    assert_fails!(
        search
            .starts_at([(0, 1), (2, 2)])
            .goal(1)
            .bidirectional()
            .cost(),
        CostOverflow
    );
}

#[test]
fn a_paid_start_that_is_beaten_is_not_searched_from() {
    let mut chain = Search::new(from_fn(|&x: &u64| [(x + 1, 1)]));
    let query = chain
        .starts_at((0..1000).map(|x| (x, 2 * x)))
        .goal(1000)
        .heuristic(|_| 0);
    let cost = query
        .iterative_deepening()
        .cancel_if(|done| done.settled > 10_000)
        .cost();
    assert_eq!(cost.unwrap(), Some(1000));

    let moves = from_fn(|_: &u32| [(0, 1)])
        .filter_states(|&x| x < 2)
        .indexed(2, |&x| x as usize % 2);
    let mut expanded = Vec::new();
    let is_goal = |&x: &u32| {
        expanded.push(x);
        false
    };
    let cost = Search::new(moves)
        .starts_at([(2, 3), (2, 2), (2, 1)])
        .goal_where(is_goal)
        .cost();
    assert_eq!((cost.unwrap(), expanded), (None, vec![2, 0]));

    // The totals round to one value, though one start has paid more than the way to it.
    let (mut search, seen) = (Search::new(edges::<f64>("0>1:0")), Cell::new(false));
    let query = search.starts_at([(0, 1.0), (1, 5.0)]).goal_where(|&x| {
        assert!(x != 1 || !seen.replace(true));
        false
    });
    assert_eq!(
        query
            .heuristic(|_| 1e300)
            .closest_path()
            .unwrap()
            .unwrap()
            .cost(),
        1.0
    );
}
