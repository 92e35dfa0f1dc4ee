//! `from_timed_fn`, against a list of every simple path.

use crate::common::engines::within;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::index_of;
use crate::common::{assert_fails, check};
use pathseek::moves::Searchable;
use pathseek::{Labeled, Path, Search, from_timed_fn};

/// Gives the index of an edge, its weight in the case and the time, and returns how long it takes.
type Duration = fn(usize, u64, u64) -> u64;

/// Each edge is left only at multiples of a period of its own.
fn timetable(edge: usize, ride: u64, now: u64) -> u64 {
    let period = [1, 2, 5, 13][edge % 4];
    now.next_multiple_of(period) - now + ride
}

fn bottleneck(_: usize, weight: u64, now: u64) -> u64 {
    weight.saturating_sub(now)
}

fn departure(start: u32) -> u64 {
    u64::from(start % 3)
}

fn arrival_along(case: &Case, start: u32, edges: &[usize], duration: Duration) -> u64 {
    let mut now = departure(start);
    for &edge in edges {
        now += duration(edge, case.edges[edge].2, now);
    }
    now
}

fn earliest_arrival(case: &Case, goals: &[u32], duration: Duration) -> Option<u64> {
    let mut arrivals = Vec::new();
    for &start in &case.starts {
        for path in case.starting_at(start).paths_to(goals) {
            arrivals.push(arrival_along(case, start, &path.edges, duration));
        }
    }
    let earliest = arrivals.into_iter().min();
    earliest.filter(|&arrival| case.is_within_limit(arrival))
}

/// The path's cost, once that and each of its weights have been checked by following it.
fn checked_cost(case: &Case, path: &Path<u32, Labeled<usize, u64>>, duration: Duration) -> u64 {
    let mut now = departure(path.states()[0]);
    for (ends, weight) in path.states().windows(2).zip(path.weights()) {
        let edge = *weight.label();
        let (from, to, ride) = case.edges[edge];
        assert_eq!([from, to], ends);
        assert_eq!(*weight.weight(), duration(edge, ride, now));
        now += weight.weight();
    }
    assert_eq!(path.cost(), now);
    now
}

fn assert_answers(
    moves: impl Searchable<State = u32, Weight = Labeled<usize, u64>>,
    case: &Case,
    duration: Duration,
    estimates: &[u64],
) {
    let mut search = Search::new(moves);
    let starts = || case.starts.iter().map(|&start| (start, departure(start)));
    let is_goal = |node: &u32| case.goals.contains(node);
    let estimate = |&node: &u32| estimates[node as usize];
    let cost_of = |path: Option<_>| path.map(|path| checked_cost(case, &path, duration));
    let expected = earliest_arrival(case, &case.goals, duration);

    let query = within(case.max_cost, search.starts_at(starts())).goal_where(is_goal);
    assert_eq!(cost_of(query.path().unwrap()), expected);
    let query = within(case.max_cost, search.starts_at(starts())).goal_where(is_goal);
    assert_eq!(cost_of(query.heuristic(estimate).path().unwrap()), expected);
    let query = within(case.max_cost, search.starts_at(starts())).goal_where(is_goal);
    let good = cost_of(query.heuristic(estimate).within_factor(2.0).path().unwrap());
    assert!(expected <= good && good <= expected.map(|least| 2 * least));

    let query = within(case.max_cost, search.starts_at(starts()));
    let explored: Vec<_> = query.explore().map(Result::unwrap).collect();
    let tree = within(case.max_cost, search.starts_at(starts()))
        .tree()
        .unwrap();
    for node in 0..NODES {
        let expected = earliest_arrival(case, &[node], duration);
        assert_eq!(cost_of(tree.path_to(&node)), expected);
        let reached = explored.iter().find(|reached| reached.state == node);
        assert_eq!(reached.map(|reached| reached.cost), expected);
    }
}

fn assert_on_both_stores(case: &Case, duration: Duration, estimates: &[u64]) {
    let moves = from_timed_fn(|&node: &u32, now: u64| {
        let edges = case.edges.iter().enumerate();
        let outgoing = edges.filter(move |(_, edge)| edge.0 == node);
        outgoing.map(move |(index, &(_, to, ride))| {
            (to, Labeled::new(index, duration(index, ride, now)))
        })
    });
    assert_answers(moves.clone(), case, duration, estimates);
    let numbered = moves.indexed(NODES as usize, index_of);
    assert_answers(numbered, case, duration, estimates);
}

#[test]
fn a_timetable_gives_the_earliest_arrival() {
    fn property(case: Case) {
        assert_on_both_stores(&case, timetable, &case.estimates());
    }
    check(600, property as fn(Case));
}

#[test]
fn a_weight_less_the_cost_so_far_gives_the_bottleneck() {
    fn property(case: Case) {
        assert_on_both_stores(&case, bottleneck, &[0; NODES as usize]);
    }
    check(300, property as fn(Case));
}

/// A* leaves state 2 at time 5, and later gets there at 2. The train goes at 10 either way.
#[test]
fn a_wait_grows_when_a_star_finds_an_earlier_way_to_it() {
    let moves = from_timed_fn(|&state: &u32, now: u64| match state {
        0 => vec![(2, 5), (1, 1)],
        1 => vec![(2, 1)],
        2 => vec![(3, 10_u64.saturating_sub(now) + 1)],
        _ => vec![],
    });
    let estimate = |&state: &u32| if state == 1 { 8 } else { 0 };
    let mut search = Search::new(moves);
    let path = search.start(0).goal(3).heuristic(estimate).path();
    let path = path.unwrap().unwrap();
    assert_eq!((path.cost(), path.weights()), (11, &[1, 1, 9][..]));
}

#[test]
fn limits_and_bad_weights_are_errors() {
    let mut search = Search::new(from_timed_fn(|&x: &u32, now: u64| {
        [(x + 1, 9 - now as i64 * 2)]
    }));
    assert_fails!(search.start(0).goal(5).cost(), InvalidWeight);
    assert_fails!(search.start(0).goal(5).max_states(1).cost(), StateLimit);
    assert_fails!(search.start(0).cancel_if(|_| true).tree(), Cancelled);
}
