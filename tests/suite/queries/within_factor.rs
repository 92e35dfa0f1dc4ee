//! Weighted A* keeps its promise, and saves work.

use crate::common::engines::within;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::{hashed, numbered, plane};
use crate::common::{EdgeMoves, Route, assert_fails, check, edges};
use pathseek::{Search, from_neighbors};
use std::cell::Cell;

fn assert_within_factors(mut search: Search<impl EdgeMoves<u64>>, case: &Case) {
    let estimates = case.estimates();
    let estimate = |&node: &u32| estimates[node as usize];
    let is_goal = |node: &u32| case.goals.contains(node);
    let paths = case.paths_to(&case.goals);
    for factor in [1.0, 1.25, 2.0, f64::MAX] {
        let query = within(case.max_cost, search.starts(case.starts.clone()));
        let guided = query.goal_where(is_goal).heuristic(estimate);
        let path = guided.within_factor(factor).path().unwrap();
        let query = within(case.max_cost, search.starts(case.starts.clone()));
        let guided = query.goal_where(is_goal).heuristic(estimate);
        let cost = guided.within_factor(factor).cost().unwrap();
        assert_eq!(cost, path.as_ref().map(|path| path.cost()));
        assert_eq!(path.is_some(), !paths.is_empty());
        let Some(path) = path else { continue };
        let route = Route::of(&path);
        let listed = paths.iter().find(|listed| listed.route() == route);
        assert_eq!(listed.unwrap().cost, path.cost());
        assert!(path.cost() as f64 <= factor * paths[0].cost as f64);
    }
}

#[test]
fn the_cost_is_within_the_factor_for_any_admissible_heuristic() {
    fn property(case: Case) {
        let moves = case.moves(|weight| weight);
        assert_within_factors(hashed(&moves), &case);
        assert_within_factors(numbered(&moves, NODES), &case);

        let estimates = case.estimates();
        let mut floats = Search::new(case.moves(|weight| weight as f64));
        for factor in [1.5, 1e300] {
            let limit = case.max_cost.map(|limit| limit as f64);
            let query = within(limit, floats.starts(case.starts.clone()));
            let query = query.goal_where(|node| case.goals.contains(node));
            let guided = query.heuristic(|&node| estimates[node as usize] as f64);
            let cost = guided.within_factor(factor).cost().unwrap();
            let least = case.cost_to(&case.goals).map(|least| least as f64);
            assert!(least <= cost && cost <= least.map(|least| factor * least));
        }
    }
    check(800, property as fn(Case));
}

#[test]
fn a_weak_heuristic_is_made_strong() {
    let expansions = Cell::new(0);
    let mut search = Search::new(from_neighbors(|point| {
        expansions.update(|count| count + 1);
        plane(point)
    }));
    let half_way = |&(x, y): &(i32, i32)| (x.abs_diff(100) + y.abs_diff(100)) / 2;
    let guided = search.start((0, 0)).goal((100, 100)).heuristic(half_way);
    assert_eq!(guided.within_factor(3.0).cost().unwrap(), Some(200));
    assert!(expansions.get() < 1000, "{expansions:?}");
}

#[test]
fn huge_estimates_do_not_wrap() {
    let mut search = Search::new(edges::<u64>("0>1:1 1>2:9223372036854775807 0>2:MAX"));
    let estimate = |&node: &u32| if node == 1 { i64::MAX } else { 0 };
    let guided = search
        .start(0)
        .goal(2)
        .max_cost(1 << 63)
        .heuristic(estimate);
    assert_eq!(guided.within_factor(1e9).cost().unwrap(), Some(1 << 63));
}

#[test]
fn a_senseless_factor_is_refused() {
    let mut search = Search::new(edges::<u64>("0>1:1"));
    for factor in [0.99, -2.0, f64::NAN, f64::INFINITY] {
        let guided = search.start(0).goal(1).heuristic(|_| 0);
        assert_fails!(guided.within_factor(factor).path(), InvalidArgument);
    }
}
