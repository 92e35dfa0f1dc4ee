//! `pareto_paths` and `path_within`, against a list of every simple path.

use crate::common::engines::within;
use crate::common::oracle::{Case, NODES, SimplePath};
use crate::common::spaces::{hashed, index_of, numbered};
use crate::common::{EdgeMoves, EdgePath, Edges, Route, assert_fails, check};
use pathseek::{Moves, Result, Search, from_fn};

type Pair = (u64, u64);

/// It is often zero, and often low where the first part is high.
fn second_weight(edge: usize) -> u64 {
    [0, 5, 1, 0, 8, 2, 3][edge % 7]
}

fn cost_of(path: &SimplePath) -> Pair {
    let seconds = path.edges.iter().map(|&edge| second_weight(edge));
    (path.cost, seconds.sum())
}

/// The costs that no other beats in both parts, in order.
fn front(costs: &[Pair]) -> Vec<Pair> {
    let beats = |a: &Pair, b: &Pair| a != b && a.0 <= b.0 && a.1 <= b.1;
    let mut front = costs.to_vec();
    front.retain(|cost| !costs.iter().any(|other| beats(other, cost)));
    front.sort_unstable();
    front.dedup();
    front
}

/// For each node, a pair whose parts are each admissible, and seldom consistent.
fn estimates(case: &Case) -> Vec<Pair> {
    let edges = case.edges.iter().enumerate();
    let mut second =
        case.with_edges(edges.map(|(index, edge)| (edge.0, edge.1, second_weight(index))));
    second.estimate_percents.reverse();
    case.estimates()
        .into_iter()
        .zip(second.estimates())
        .collect()
}

fn assert_trade_offs(mut search: Search<impl EdgeMoves<Pair>>, case: &Case) {
    let limit = case.max_cost.map(|limit| (limit, 7));
    let mut paths = case.paths_to(&case.goals);
    paths.retain(|path| limit.is_none_or(|limit| cost_of(path).1 <= limit.1));
    let expected = front(&paths.iter().map(cost_of).collect::<Vec<_>>());

    let checked_cost = |path: EdgePath<Pair>| {
        let listed = paths
            .iter()
            .find(|listed| listed.route() == Route::of(&path));
        assert_eq!(cost_of(listed.unwrap()), path.cost());
        path.cost()
    };
    let is_goal = |node: &u32| case.goals.contains(node);
    for estimates in [vec![(0, 0); NODES as usize], estimates(case)] {
        let estimate = |&node: &u32| estimates[node as usize];
        let query = within(limit, search.starts(case.starts.clone())).goal_where(is_goal);
        let found = query.heuristic(estimate).pareto_paths();
        let found: Vec<_> = found.map(Result::unwrap).map(checked_cost).collect();
        assert_eq!(found, expected);

        for budget in [0, 3, 9] {
            let query = within(limit, search.starts(case.starts.clone())).goal_where(is_goal);
            let path = query.heuristic(estimate).path_within(budget).unwrap();
            let best = expected.iter().copied().find(|cost| cost.1 <= budget);
            assert_eq!(path.map(checked_cost), best);
        }
    }
}

#[test]
fn each_trade_off_comes_once_and_in_order() {
    fn property(case: Case) {
        let edges = case.edges.iter().enumerate();
        let paired =
            edges.map(|(index, &(from, to, first))| (from, to, (first, second_weight(index))));
        let moves = Edges(paired.collect());
        assert_trade_offs(hashed(&moves), &case);
        assert_trade_offs(numbered(&moves, NODES), &case);
    }
    check(1000, property as fn(Case));
}

fn costs<C>(paths: impl Iterator<Item = Result<EdgePath<(C, C)>>>) -> Vec<(C, C)>
where
    C: pathseek::Weight<Cost = C> + pathseek::Cost,
{
    paths.map(|path| path.unwrap().cost()).collect()
}

#[test]
fn a_start_keeps_each_initial_cost_that_is_a_trade_off() {
    let mut search = Search::new(Edges(vec![(0, 1, (1_u64, 1_u64)), (1, 2, (1, 1))]));
    let starts = [(0, (5, 0)), (0, (0, 5)), (0, (6, 6)), (1, (3, 3))];
    let paths = search.starts_at(starts).goal(2).pareto_paths();
    assert_eq!(costs(paths), [(2, 7), (4, 4), (7, 2)]);
}

#[test]
fn each_part_of_a_float_limit_holds_by_itself() {
    let edges = vec![(0, 1, (1.0, 0.1)), (1, 2, (1.0, 0.2)), (0, 2, (1.0, 9.0))];
    let mut search = Search::new(Edges(edges));
    let query = search.start(0).goal(2).max_cost((f64::INFINITY, 0.3));
    assert_eq!(costs(query.pareto_paths()), [(2.0, 0.1 + 0.2)]);
    assert!(search.start(0).goal(2).path_within(0.3).unwrap().is_some());
    assert!(search.start(0).goal(2).path_within(0.29).unwrap().is_none());

    assert_fails!(search.start(0).goal(2).path_within(-1.0), InvalidArgument);
    assert_fails!(
        search.start(0).goal(2).path_within(f64::NAN),
        InvalidArgument
    );
    let query = search.start(0).goal(2).max_cost((1.0, -1.0));
    assert_fails!(query.path_within(1.0), InvalidArgument);
    let query = search.starts_at([(0, (1.0, f64::NAN))]).goal(2);
    assert_fails!(query.path_within(1.0), InvalidArgument);
}

#[test]
fn an_overflow_is_an_error_only_where_it_hides_a_trade_off() {
    const MAX: u64 = u64::MAX;
    let mut search = Search::new(Edges(vec![
        (0, 2, (5, 5)),
        (0, 1, (1, 1)),
        (1, 2, (MAX, 0)),
        (1, 3, (0, MAX)),
    ]));
    let mut paths = search.start(0).goal(2).pareto_paths();
    assert_eq!(paths.next().unwrap().unwrap().cost(), (5, 5));
    assert_fails!(paths.next().unwrap(), CostOverflow);
    assert!(paths.next().is_none());
    drop(paths);
    let query = search.start(0).goal(2).max_cost((MAX, MAX));
    assert_eq!(costs(query.pareto_paths()), [(5, 5)]);
}

#[test]
fn an_exponential_front_is_stopped() {
    let forks = from_fn(|&x: &u32| [(x + 1, (1_u64 << x, 0)), (x + 1, (0, 1_u64 << x))]);
    let mut search = Search::new(forks.indexed(61, index_of));
    assert_eq!(search.start(0).goal(6).pareto_paths().count(), 64);
    let query = search.start(0).goal(60).max_states(5000);
    assert_fails!(query.pareto_paths().last().unwrap(), StateLimit);
    let query = search
        .start(0)
        .goal(60)
        .cancel_if(|progress| progress.stored > 5000);
    assert_fails!(query.pareto_paths().last().unwrap(), Cancelled);
}

/// `(1.0, +inf)` is less than `(2.0, 0.0)`, and so is a lower bound like any other.
#[test]
fn an_estimate_of_a_nested_pair_may_be_partly_infinite() {
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, ((2.0, 0.0), 1_u64))]));
    let estimates = [((1.0, f64::INFINITY), 0_u64), ((0.0, 0.0), 0)];
    let query = search
        .start(0)
        .goal(1)
        .heuristic(|&x| estimates[x as usize]);
    let path = query.path_within(5).unwrap().unwrap();
    assert_eq!(path.cost(), ((2.0, 0.0), 1));
}
