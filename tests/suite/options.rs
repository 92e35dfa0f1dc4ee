//! Limits, cancellation, adapters, and what the goal-directed engines promise beyond a cost.

use crate::common::{Edges, assert_fails, edges, on_both_stores};
use pathseek::grid::Grid;
use pathseek::{
    Error, Labeled, Moves, Progress, Search, Unit, bfs, from_emit, from_fn, from_neighbors,
};
use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

fn plane(&(x, y): &(i32, i32)) -> [(i32, i32); 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

#[test]
fn every_answer_can_be_cancelled_at_once_or_later() {
    let mut search = Search::new(from_neighbors(plane).symmetric());
    for patience in [0, 1000] {
        let stop = |progress: Progress| progress.settled >= patience;
        macro_rules! to_far_goal {
            () => {
                search.start((0, 0)).goal((900, 900)).cancel_if(stop)
            };
        }
        assert_fails!(to_far_goal!().cost(), Cancelled);
        assert_fails!(to_far_goal!().path(), Cancelled);
        assert_fails!(to_far_goal!().count_paths(), Cancelled);
        assert_fails!(to_far_goal!().shortest_paths(), Cancelled);
        assert_fails!(to_far_goal!().bidirectional().path(), Cancelled);
        assert_fails!(to_far_goal!().heuristic(|_| 0).path(), Cancelled);
        assert_fails!(
            to_far_goal!().heuristic(|_| 0).iterative_deepening().path(),
            Cancelled
        );
        assert_fails!(to_far_goal!().paths_by_cost().last().unwrap(), Cancelled);
        assert_fails!(search.start((0, 0)).cancel_if(stop).tree(), Cancelled);
        assert_fails!(
            search
                .start((0, 0))
                .cancel_if(stop)
                .explore()
                .last()
                .unwrap(),
            Cancelled
        );
    }
}

#[test]
fn progress_tells_the_work_done() {
    let mut seen = Vec::new();
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 2)]));
    let watch = |progress: Progress| {
        seen.push((progress.settled, progress.stored, progress.cost));
        false
    };
    assert_eq!(
        search.start(0).goal(600).cancel_if(watch).cost().unwrap(),
        Some(1200)
    );
    assert!(
        seen.iter()
            .all(|&(settled, stored, cost)| (stored as u64, cost) == (settled + 1, 2 * settled))
    );
    let polls: Vec<_> = seen.iter().map(|seen| seen.0).chain([600]).collect();
    assert!(
        polls[0] == 0 && polls.windows(2).all(|pair| pair[1] - pair[0] <= 500),
        "{polls:?}"
    );
}

#[test]
fn max_states_is_exact() {
    on_both_stores!(from_neighbors(|&x: &u32| [x + 1]), 200, |search| {
        assert_eq!(
            search.start(0).goal(99).max_states(100).cost().unwrap(),
            Some(99)
        );
        let error = search.start(0).goal(99).max_states(99).cost().unwrap_err();
        assert!(matches!(error, Error::StateLimit { limit: 99, .. }));
        assert_fails!(search.start(0).goal(0).max_states(0).cost(), StateLimit);
        let zero = |_: &u32| 0;
        assert_eq!(
            search
                .start(0)
                .goal(99)
                .max_states(100)
                .heuristic(zero)
                .iterative_deepening()
                .cost()
                .unwrap(),
            Some(99)
        );
        assert_fails!(
            search
                .start(0)
                .goal(99)
                .max_states(99)
                .heuristic(zero)
                .iterative_deepening()
                .cost(),
            StateLimit
        );
    });
    let mut line = Search::new(from_neighbors(|&x: &i32| [x - 1, x + 1]).symmetric());
    assert_fails!(
        line.start(0)
            .goal(100)
            .bidirectional()
            .max_states(150)
            .cost(),
        StateLimit
    );
    assert_eq!(
        line.start(0)
            .goal(100)
            .bidirectional()
            .max_states(210)
            .cost()
            .unwrap(),
        Some(100)
    );
}

#[test]
fn senseless_options_are_errors() {
    let mut floats = Search::new(edges::<f64>("0>1:1"));
    for limit in [f64::NAN, -1.0] {
        assert_fails!(
            floats.start(0).goal(1).max_cost(limit).cost(),
            InvalidArgument
        );
        assert_fails!(
            floats.start(0).max_cost(limit).explore().next().unwrap(),
            InvalidArgument
        );
    }
    assert_fails!(
        floats.start(0).goal(1).heuristic(|_| f64::NAN).cost(),
        InvalidArgument
    );
    assert_fails!(
        Search::new(Edges(vec![(0, 1, (1, 1.0))]))
            .start(0)
            .max_cost((5, f64::NAN))
            .tree(),
        InvalidArgument
    );
    let all = Search::new(edges::<u8>("0>1:1"))
        .start(0)
        .goal(1)
        .shortest_paths()
        .unwrap()
        .unwrap();
    assert_fails!(all.count_mod(0), InvalidArgument);
}

#[test]
fn no_starts_reach_nothing() {
    on_both_stores!(edges::<u8>("0-1:1"), 2, |search| {
        assert!(search.starts([]).goal(1).path().unwrap().is_none());
        assert!(
            search
                .starts([])
                .goal(1)
                .bidirectional()
                .path()
                .unwrap()
                .is_none()
        );
        assert!(
            search
                .starts([])
                .goal(1)
                .heuristic(|_| 0)
                .iterative_deepening()
                .path()
                .unwrap()
                .is_none()
        );
        assert!(search.starts([]).goal(1).paths_by_cost().next().is_none());
        assert!(search.starts([]).tree().unwrap().is_empty());
        assert!(search.starts([]).tree().unwrap().into_owned().is_empty());
    });
}

#[test]
fn a_wrong_numbering_is_an_error() {
    let mut short = Search::new(from_neighbors(|&x: &u32| [x + 1]).indexed(5, |&x| x as usize));
    for error in [
        short.start(0).goal_where(|_| false).cost().unwrap_err(),
        short.start(0).tree().unwrap_err(),
    ] {
        assert!(matches!(
            error,
            Error::IndexOutOfBounds {
                index: 5,
                bound: 5,
                ..
            }
        ));
    }
    if cfg!(debug_assertions) {
        let mut shared =
            Search::new(from_neighbors(|&x: &u32| [x + 1]).indexed(5, |&x| x as usize % 3));
        assert_fails!(shared.start(0).goal(4).cost(), IndexCollision);
        assert_fails!(shared.start(0).tree(), IndexCollision);
    }
}

#[test]
fn a_tree_knows_nothing_of_a_state_that_only_shares_a_number() {
    let grid = Grid::from_text("..\n..", |_| true).unwrap();
    let moves =
        from_emit(|cell: &(u32, u32), out| grid.four_way().moves(cell, |to, w| out.push(to, w)));
    let mut search = Search::new(moves.indexed(4, |&(x, y)| (2 * y + x) as usize));
    let tree = search.start((0, 0)).tree().unwrap();
    assert_eq!(
        [
            tree.cost_to(&(0, 1)),
            tree.cost_to(&(2, 0)),
            tree.cost_to(&(9, 9))
        ],
        [Some(1), None, None]
    );
}

#[test]
fn a_filter_drops_moves_into_states_from_either_end() {
    fn check<W: pathseek::Weight<Cost = u64> + Copy>(weight: W) {
        let line = from_fn(move |&x: &i32| [(x - 1, weight), (x + 1, weight)]);
        let mut search = Search::new(line.symmetric().filter_states(|x| (0..10).contains(x)));
        for (starts, goal, cost) in [
            ([-1, -1], 9, Some(10)),
            ([0, 10], 8, Some(2)),
            ([0, 0], 10, None),
            ([-2, 11], 5, None),
        ] {
            assert_eq!(search.starts(starts).goal(goal).cost().unwrap(), cost);
            assert_eq!(
                search
                    .starts(starts)
                    .goal(goal)
                    .bidirectional()
                    .cost()
                    .unwrap(),
                cost
            );
        }
    }
    check(Unit);
    check(1);
}

#[test]
fn a_start_that_only_the_forward_side_can_see_is_not_missed() {
    let line = from_neighbors(|&x: &i32| [x - 1, x + 1]).symmetric();
    let mut search = Search::new(line.filter_states(|x| (0..5).contains(x)));
    assert_eq!(
        search
            .starts((20..60).chain([-1]))
            .goal(3)
            .bidirectional()
            .cost()
            .unwrap(),
        Some(4)
    );

    let overflowing =
        edges::<u64>("0>1:MAX 1>2:5 0>3:1 0>4:1 0>5:1").filter_states(|&node| node != 0);
    assert_fails!(
        Search::new(overflowing)
            .start(0)
            .goal(2)
            .bidirectional()
            .cost(),
        CostOverflow
    );
}

#[test]
fn a_two_way_search_stops_as_soon_as_it_knows() {
    let expansions = Cell::new(0);
    let line = from_neighbors(|&x: &i32| {
        expansions.update(|count| count + 1);
        [x - 1, x + 1]
    });
    let mut search = Search::new(line.symmetric());
    // Ten levels between the two sides, of two states each. A debug build checks them all again.
    let allowed = if cfg!(debug_assertions) { 40 } else { 20 };
    assert_eq!(
        search.start(0).goal(10).bidirectional().cost().unwrap(),
        Some(10)
    );
    assert!(expansions.take() <= allowed);
    assert_eq!(
        search
            .start(0)
            .goal(99)
            .max_cost(10)
            .bidirectional()
            .cost()
            .unwrap(),
        None
    );
    assert!(expansions.take() <= allowed);
}

#[test]
fn a_two_way_path_has_the_labels_of_forward_moves() {
    let line = from_fn(|&x: &i32| {
        [
            (x - 1, Labeled::new('<', Unit)),
            (x + 1, Labeled::new('>', Unit)),
        ]
    });
    let path = Search::new(line.symmetric())
        .start(0)
        .goal(9)
        .bidirectional()
        .path()
        .unwrap()
        .unwrap();
    assert_eq!(path.labels().collect::<String>(), ">>>>>>>>>");

    let mut one_way = Search::new(from_neighbors(|&x: &i32| [x - x.signum()]).symmetric());
    assert_fails!(
        one_way.start(-3).goal(3).bidirectional().path(),
        InconsistentMoves
    );
}

#[test]
fn a_two_way_search_grows_the_smaller_side() {
    // Each side's ball has about 2 r^2 states, so one way needs 20,000.
    let weighted = from_fn(|at| plane(at).map(|to| (to, 2)));
    let mut search = Search::new(weighted.symmetric());
    assert_eq!(
        search
            .start((0, 0))
            .goal((50, 50))
            .bidirectional()
            .max_states(11_000)
            .cost()
            .unwrap(),
        Some(200)
    );
    let mut search = Search::new(weighted.symmetric().unweighted());
    assert_eq!(
        search
            .start((0, 0))
            .goal((50, 50))
            .bidirectional()
            .max_states(10_500)
            .cost()
            .unwrap(),
        Some(100)
    );
}

#[test]
fn a_star_breaks_ties_towards_the_goal() {
    fn settled<W: pathseek::Weight + Copy>(weight: W, estimate: impl Fn(u32) -> W::Cost) -> u32 {
        let (mut search, mut count) = (
            Search::new(from_fn(|at| plane(at).map(|to| (to, weight)))),
            0,
        );
        let is_goal = |&at: &(i32, i32)| {
            count += 1;
            at == (30, 30)
        };
        let manhattan = |&(x, y): &(i32, i32)| estimate(x.abs_diff(30) + y.abs_diff(30));
        // The farther start is on no shortest path, and the nearer one has a plateau before it.
        search
            .starts([(0, 0), (-5, 0)])
            .goal_where(is_goal)
            .heuristic(manhattan)
            .cost()
            .unwrap();
        count
    }
    let counts = [
        settled(Unit, u64::from),
        settled(0.1, |steps| f64::from(steps) * 0.1),
        settled(Duration::from_secs(1), |steps| {
            Duration::from_secs(steps.into())
        }),
    ];
    // The path has 61 states, and the plateau 961.
    assert!(counts.iter().all(|&count| count < 2 * 61), "{counts:?}");

    // 1, 2 and 3 tie on their totals, and the dearest so far goes first.
    let mut order = Vec::new();
    let note = |&node: &u32| {
        order.push(node);
        false
    };
    let estimate = |&node: &u32| [0, 8, 1, 5][node as usize];
    Search::new(edges::<u8>("0>1:1 0>2:8 0>3:4"))
        .start(0)
        .goal_where(note)
        .heuristic(estimate)
        .cost()
        .unwrap();
    assert_eq!(order, [0, 2, 3, 1]);
}

#[test]
fn float_rounding_reopens_nothing() {
    let grid = Grid::from_fn(120, 120, |(x, y)| {
        (x * 7 + y * 13) % 11 != 5 && (x, y) != (60, y.max(3))
    })
    .unwrap();
    let (moves, goal, mut seen) = (grid.eight_way(), (119, 119), HashSet::new());
    let is_goal = |&cell: &(u32, u32)| {
        assert!(seen.insert(cell), "{cell:?} was reopened");
        cell == goal
    };
    let mut search = Search::new(moves);
    let guided = search
        .start((0, 119))
        .goal_where(is_goal)
        .heuristic(moves.heuristic(goal))
        .cost()
        .unwrap()
        .unwrap();
    assert!((guided - search.start((0, 119)).goal(goal).cost().unwrap().unwrap()).abs() < 1e-9);
    assert!(seen.len() > 5000);
}

#[test]
fn an_inconsistent_heuristic_reopens_only_quadratically() {
    // Martelli's family, on which plain A* makes about 2^n expansions.
    fn check<C: pathseek::Weight<Cost = C> + pathseek::Cost + std::fmt::Debug>(cost: fn(u64) -> C) {
        const N: u32 = 18;
        let weight = |from: u32, to: u32| (1 << from) - (1 << (to + 1)) + u64::from(from - to);
        let expansions = Cell::new(0);
        let moves = from_emit(|&from: &u32, out| {
            expansions.update(|count| count + 1);
            (1..from).for_each(|to| out.push(to, cost(weight(from, to))));
            (from == 1).then(|| out.push(0, cost(1 << (N + 2))));
        });
        let estimate = |&node: &u32| {
            cost(if node < 2 {
                0
            } else {
                (2 << node) + u64::from(2 * node)
            })
        };
        let mut search = Search::new(moves);
        let expected = search.start(N).goal(0).cost().unwrap();
        assert_eq!(
            search.start(N).goal(0).heuristic(estimate).cost().unwrap(),
            expected
        );
        assert!(expansions.get() <= N * N, "{}", expansions.get());
    }
    check(|units| units);
    check(Duration::from_secs);
}

#[test]
fn a_total_that_overflows_is_not_taken_for_a_dead_end() {
    let mut search = Search::new(Edges(vec![(0, 1, Duration::MAX), (1, 2, Duration::MAX)]));
    let exact = |&node: &u32| {
        if node == 1 {
            Duration::MAX
        } else {
            Duration::ZERO
        }
    };
    assert_fails!(
        search.start(0).goal(2).heuristic(exact).cost(),
        CostOverflow
    );
    assert_fails!(
        search
            .start(0)
            .goal(2)
            .heuristic(exact)
            .iterative_deepening()
            .cost(),
        CostOverflow
    );
}

#[test]
fn odd_estimates_keep_the_answer() {
    let mut integers = Search::new(edges::<u8>("0>1:1 0>2:1 2>3:1 0>3:5"));
    assert_eq!(
        integers
            .start(0)
            .goal(3)
            .heuristic(|&node| -9 * node as i32)
            .cost()
            .unwrap(),
        Some(2)
    );
    assert_eq!(
        integers
            .start(0)
            .goal(4)
            .heuristic(|_| u64::MAX)
            .cost()
            .unwrap(),
        None
    );
    assert_eq!(
        integers
            .start(0)
            .goal(4)
            .heuristic(|_| u64::MAX)
            .iterative_deepening()
            .cost()
            .unwrap(),
        None
    );
    let mut floats = Search::new(edges::<f64>("0>1:1 0>2:1 2>3:1 0>3:5"));
    let estimate = |&node: &u32| [0.0, f32::INFINITY, 0.0, -9.0][node as usize];
    assert_eq!(
        floats.start(0).goal(3).heuristic(estimate).cost().unwrap(),
        Some(2.0)
    );
    assert_eq!(
        floats
            .start(0)
            .goal(3)
            .heuristic(estimate)
            .iterative_deepening()
            .cost()
            .unwrap(),
        Some(2.0)
    );
    assert_eq!(
        floats
            .start(0)
            .goal(4)
            .heuristic(|_| f64::INFINITY)
            .cost()
            .unwrap(),
        None
    );
}

#[test]
fn ida_star_stores_only_its_path() {
    let mut search = Search::new(from_neighbors(|&x: &u64| [2 * x, 2 * x + 1]));
    let query = search
        .start(1)
        .goal(40_000)
        .heuristic(|_| 0)
        .iterative_deepening();
    assert_eq!(query.max_states(16).cost().unwrap(), Some(15));
}

#[test]
fn ida_star_recovers_when_a_long_stride_lands_in_a_bush() {
    // A corridor of 1,000 steps, and then a binary tree.
    let moves = from_emit(|&(depth, turns): &(u32, u64), out| {
        out.push((depth + 1, turns.wrapping_mul(2)), Unit);
        (depth >= 1000).then(|| out.push((depth + 1, turns.wrapping_mul(2) + 1), Unit));
    });
    let mut search = Search::new(moves);
    let query = search
        .start((0, 0))
        .goal((1008, 0b1010_1010))
        .heuristic(|_| 0)
        .iterative_deepening();
    assert_eq!(
        query
            .cancel_if(|done| done.settled > 200_000)
            .cost()
            .unwrap(),
        Some(1008)
    );
}

#[test]
fn lazy_answers_do_only_the_work_asked_for() {
    let expansions = Cell::new(0);
    let counted = from_neighbors(|at| {
        expansions.update(|count| count + 1);
        plane(at)
    });
    let mut search = Search::new(counted);
    assert_eq!(search.start((0, 0)).explore().take(10).count(), 10);
    assert!(expansions.take() < 10);

    // Families of paths that run off for ever must not hold back the others.
    let mut climbing = Search::new(from_fn(|&x: &u64| [(x + 1, 1), (x + 3, 4)]));
    let costs = climbing
        .start(0)
        .goal(6)
        .max_states(1000)
        .paths_by_cost()
        .take(6);
    assert!(
        costs
            .map(|path| path.unwrap().cost())
            .eq([6, 7, 7, 7, 7, 8])
    );
}

#[test]
fn ranked_paths_report_one_that_overflows_last() {
    let mut search = Search::new(edges::<u64>("0>2:7 0>1:5 1>2:MAX"));
    let mut paths = search.start(0).goal(2).paths_by_cost();
    assert_eq!(paths.next().unwrap().unwrap().cost(), 7);
    assert_fails!(paths.next().unwrap(), CostOverflow);
    assert!(paths.next().is_none());
}

#[test]
fn states_may_own_memory_or_have_no_size() {
    let grow = from_emit(|word: &String, out| {
        "ab".chars()
            .for_each(|letter| out.push(format!("{word}{letter}"), 1))
    });
    let path = pathseek::dijkstra(grow, String::new(), |word| word == "bab")
        .unwrap()
        .unwrap();
    assert_eq!(path.into_states(), ["", "b", "ba", "bab"]);
    let bad = from_fn(|word: &String| [(format!("{word}a"), -1)]);
    assert_fails!(
        pathseek::dijkstra(bad, String::new(), |_| false),
        InvalidWeight
    );
    assert!(
        bfs(from_neighbors(|&(): &()| [()]), (), |_| false)
            .unwrap()
            .is_none()
    );
}
