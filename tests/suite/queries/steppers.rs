//! Steppers, which run A* a few expansions at a time.

use super::closest_paths::{assert_is_closest, varied_estimates};
use crate::common::oracle::Case;
use crate::common::{EdgeMoves, Edges, Route, assert_fails};
use pathseek::grid::Grid;
use pathseek::{Moves, Path, Search, Weight, from_emit, from_fn, from_try_fn};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::Poll;

/// Checks that every budget gives the same path, and that it is a shortest one.
pub fn assert_matches_oracle<W: Weight<Cost = u64>>(moves: &impl EdgeMoves<W>, case: &Case) {
    let case = case.clone().point_to_point();
    let start = case.starts[0];
    let goal = case.goals[0];
    let cost = case.cost_to(&[goal]);
    let estimates = varied_estimates(&case);
    let estimate = |&node: &u32| estimates[node as usize];

    let mut search = Search::new(moves);
    let mut routes = Vec::new();
    for budget in [1, 2, 5, usize::MAX] {
        // A stepper that is left unfinished must not affect the next one.
        let mut abandoned = search.into_stepper(goal, start, |_| 0);
        _ = abandoned.step(budget % 4).unwrap();

        let mut stepper = abandoned.into_search().into_stepper(start, goal, estimate);
        let path = loop {
            if let Poll::Ready(path) = stepper.step(budget).unwrap() {
                break path;
            }
            assert_eq!(stepper.closest_path().unwrap().states()[0], start);
        };
        assert_eq!(path.as_ref().map(Path::cost), cost);
        assert_is_closest(&stepper.closest_path().unwrap(), &case, &estimates);

        let Poll::Ready(repeated) = stepper.step(0).unwrap() else {
            panic!("a finished stepper became pending");
        };
        routes.push(path.as_ref().map(Route::of));
        routes.push(repeated.as_ref().map(Route::of));
        search = stepper.into_search();
    }
    assert!(routes.iter().all(|route| *route == routes[0]));
    assert_eq!(search.start(start).goal(goal).cost().unwrap(), cost);
}

#[test]
fn a_stepper_keeps_to_its_budget_and_finds_the_path_of_one_call() {
    let grid = Grid::from_fn(60, 60, |(x, y)| (x * 7 + y * y * 3) % 11 != 4).unwrap();
    let moves = grid.eight_way();
    let start = (0, 0);
    let goal = (59, 57);
    let estimate = moves.heuristic(goal);
    let expansions = Cell::new(0);
    let counted = from_emit(|cell: &(u32, u32), out| {
        expansions.update(|count| count + 1);
        moves.moves(cell, |to, weight| out.push(to, weight));
    });

    let mut search = Search::new(&counted);
    let path = search.start(start).goal(goal).heuristic(estimate).path();
    let path = path.unwrap().unwrap();
    let needed: usize = expansions.take();

    for budget in [1, 7, 100] {
        let mut stepper = Search::new(&counted).into_stepper(start, goal, estimate);
        assert!(stepper.step(0).unwrap().is_pending());
        assert_eq!(expansions.get(), 0);
        for _ in 1..needed.div_ceil(budget) {
            assert!(stepper.step(budget).unwrap().is_pending());
            assert_eq!(expansions.take(), budget);
        }
        let last_step = stepper.step(budget).unwrap();
        assert_eq!(last_step, Poll::Ready(Some(path.clone())));
        assert!(expansions.take() <= budget);
    }
}

#[test]
fn a_stepper_may_aim_at_a_wall_but_not_start_on_one() {
    let grid = Grid::from_text("..#", |mark| mark != '#').unwrap();
    let moves = grid.four_way();
    let wall = (2, 0);

    let mut to_wall = Search::new(moves).into_stepper((0, 0), wall, moves.heuristic(wall));
    assert!(to_wall.closest_path().is_none());
    assert_eq!(to_wall.step(9).unwrap(), Poll::Ready(None));
    assert_eq!(to_wall.closest_path().unwrap().states(), [(0, 0), (1, 0)]);

    let mut from_wall = to_wall.into_search().into_stepper(wall, (0, 0), |_| 0);
    assert_fails!(from_wall.step(9), UnknownState);
}

#[test]
fn max_states_applies_across_steps() {
    let stepper = || Search::new(from_fn(|&x: &u32| [(x + 1, 1)])).into_stepper(0, 30, |_| 0);
    assert!(stepper().max_states(40).step(99).unwrap().is_ready());

    let mut limited_early = stepper().max_states(20);
    assert!(limited_early.step(15).unwrap().is_pending());
    assert_fails!(limited_early.step(15), StateLimit);

    let mut limited_late = stepper();
    assert!(limited_late.step(15).unwrap().is_pending());
    assert_fails!(limited_late.max_states(20).step(99), StateLimit);
}

#[test]
fn a_stepper_does_not_go_on_after_a_failure_or_a_panic() {
    let has_failed = Cell::new(false);
    let fails_once = from_try_fn(|&x: &u32| {
        if x == 2 && !has_failed.get() {
            has_failed.set(true);
            return Err(std::fmt::Error);
        }
        Ok([(x + 1, 1)])
    });
    let mut stepper = Search::new(fails_once).into_stepper(0, 5, |_| 0);
    assert_fails!(stepper.step(9), MovesFailed);
    assert_fails!(stepper.step(9), MovesFailed);
    let mut search = stepper.into_search();
    assert_eq!(search.start(0).goal(5).cost().unwrap(), Some(5));

    let panicking = |&x: &u32| if x == 2 { panic!("on purpose") } else { 0 };
    let chain = from_fn(|&x: &u32| [(x + 1, 1)]);
    let mut stepper = Search::new(chain).into_stepper(0, 5, panicking);
    assert!(catch_unwind(AssertUnwindSafe(|| stepper.step(9))).is_err());
    assert_fails!(stepper.step(9), InvalidArgument);
    let mut search = stepper.into_search();
    assert_eq!(search.start(0).goal(5).cost().unwrap(), Some(5));
}

#[test]
fn a_stepper_gives_no_path_whose_cost_overflows() {
    let moves = Edges(vec![
        (0, 1, (1, 0)),
        (0, 2, (0, u64::MAX)),
        (2, 1, (0, 0)),
        (1, 3, (1, 1)),
    ]);
    let estimate = |&node: &u32| [(0_u64, 9_u64), (0, 8), (1, 9), (0, 0)][node as usize];
    let mut stepper = Search::new(moves).into_stepper(0, 4, estimate);
    assert!(stepper.step(2).unwrap().is_pending());
    assert_eq!(stepper.closest_path().unwrap().cost(), (2, 1));
    assert!(stepper.step(1).unwrap().is_pending());
    assert!(stepper.closest_path().is_none());
    assert_fails!(stepper.step(9), CostOverflow);
}
