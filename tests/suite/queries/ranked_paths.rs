//! `paths_by_cost` on graphs with many paths, and the work that it does. `properties` has the small
//! cases, with every kind of weight.

use crate::common::oracle::Case;
use crate::common::random::Random;
use crate::common::{Route, assert_fails, sorted};
use pathseek::{Error, Search, Weight, from_fn};
use std::cell::Cell;

/// Nodes in a row, with edges in both directions between those that are near. Some edges are so
/// heavy that the search meets them only after many paths have been given.
fn ladder(random: &mut Random) -> Case {
    const LEN: u32 = 12;
    let mut edges = Vec::new();
    for _ in 0..34 {
        let from = random.below(LEN);
        let to = (from + random.below(6)).saturating_sub(2).min(LEN - 1);
        edges.push((from, to, random.one_of(&[0, 1, 1, 2, 3, 7, 20]).into()));
    }
    Case {
        edges,
        starts: vec![0, random.below(3)],
        goals: vec![LEN - 1, LEN - 1 - random.below(5)],
        max_cost: None,
        estimate_percents: Vec::new(),
    }
}

#[test]
fn every_path_comes_once_and_in_order() {
    let mut random = Random(27);
    let mut path_count = 0;
    for _ in 0..300 {
        let case = ladder(&mut random);
        let mut search = Search::new(case.moves(|weight| weight));
        let query = search.starts(case.starts.clone());
        let paths = query
            .goal_where(|node| case.goals.contains(node))
            .paths_by_cost();
        let found = paths
            .map(Result::unwrap)
            .map(|path| (path.cost(), Route::of(&path)));
        let found: Vec<_> = found.collect();
        assert!(found.is_sorted_by_key(|&(cost, _)| cost));
        path_count += found.len();
        let expected = case.paths_to(&case.goals);
        let expected = expected.iter().map(|path| (path.cost, path.route()));
        assert_eq!(sorted(found), sorted(expected));
    }
    assert!(path_count > 3000, "{path_count}");
}

#[test]
fn many_paths_take_about_the_work_of_one_search() {
    const SIDE: u32 = 60;
    let mut random = Random(1);
    let costs: Vec<_> = (0..SIDE * SIDE).map(|_| 1 + random.below(1000)).collect();
    let asked = Cell::new(0);
    let mut search = Search::new(from_fn(|&(x, y): &(u32, u32)| {
        asked.update(|count| count + 1);
        let near = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        let on_map = near.into_iter().filter(|&(x, y)| x < SIDE && y < SIDE);
        on_map.map(|(x, y)| ((x, y), costs[(y * SIDE + x) as usize]))
    }));
    let query = search.start((0, 0)).goal((SIDE - 1, SIDE - 1));
    let limited = query.cancel_if(|progress| progress.settled > u64::from(5 * SIDE * SIDE));
    assert_eq!(limited.paths_by_cost().take(50).flatten().count(), 50);
    assert!(asked.get() <= SIDE * SIDE);
}

/// Every state of an endless chain leads back to state 1, which is on the only path.
#[test]
fn moves_that_lead_to_no_new_path_take_linear_work() {
    const LIMIT: usize = 20_000;
    let mut search = Search::new(from_fn(|&x: &u32| match x {
        0 => vec![(1, 1)],
        1 => vec![(2, 1), (3, 1)],
        _ => vec![(x + 1, 1), (1, 1)],
    }));
    let query = search.start(0).goal(2).max_states(LIMIT);
    let limited = query.cancel_if(|progress| progress.settled > 10 * LIMIT as u64);
    let mut paths = limited.paths_by_cost();
    assert_eq!(paths.next().unwrap().unwrap().cost(), 2);
    assert_fails!(paths.next().unwrap(), StateLimit);
}

#[test]
fn a_path_that_is_found_late_comes_before_an_expensive_one_that_is_known() {
    let mut search = Search::new(from_fn(|&x: &u64| match x {
        0 => vec![(1, 1), (1, u64::MAX / 2), (2, 1)],
        500 => vec![(1, 1), (501, 1)],
        _ => vec![(x + 1, 1)],
    }));
    let paths = search.start(0).goal(1).max_states(2000).paths_by_cost();
    let costs: Vec<_> = paths.take(2).map(|path| path.unwrap().cost()).collect();
    assert_eq!(costs, [1, 500]);
}

/// Each path needs the search to go a little further, where it finds more moves to a goal.
#[test]
fn a_search_that_grows_with_each_path_does_not_begin_again_for_each() {
    const GOAL: u32 = 0;
    let mut line = Search::new(from_fn(|&x: &u32| [(x + 1, 1), (GOAL, 5)]));
    let query = line.start(1).goal(GOAL);
    let limited = query.cancel_if(|progress| progress.settled > 20_000);
    assert_eq!(limited.paths_by_cost().take(100).flatten().count(), 100);

    let mut tree = Search::new(from_fn(|&x: &u32| {
        let mut random = Random(x.into());
        let [left, right] = [(); 2].map(|()| 1 + random.below(999));
        [(2 * x, left), (2 * x + 1, right), (x ^ 1, 700)]
    }));
    let query = tree.start(2).goal_where(|&x| x > 9 && x % 5 == 0);
    let limited = query.cancel_if(|progress| progress.settled > 20_000);
    assert_eq!(limited.paths_by_cost().take(1000).flatten().count(), 1000);
}

/// The costs of the paths from node 0 to node 1, and the error that ends them.
fn ranking<W: Weight>(edges: &[(u32, u32, W)]) -> (Vec<W::Cost>, Option<Error>) {
    let mut search = Search::new(from_fn(|&node: &u32| {
        let leaving = edges.iter().filter(move |edge| edge.0 == node);
        leaving.map(|edge| (edge.1, edge.2.clone()))
    }));
    let mut costs = Vec::new();
    for path in search.start(0).goal(1).paths_by_cost() {
        match path {
            Ok(path) => costs.push(path.cost()),
            Err(error) => return (costs, Some(error)),
        }
    }
    (costs, None)
}

#[test]
fn a_bad_weight_is_an_error_only_after_every_cheaper_path() {
    // The first path is long, so that the search has reason to look ahead for the second.
    let mut edges = vec![(0, 10, 0_i64), (20, 1, 1)];
    edges.extend((10..20).map(|node| (node, node + 1, 0)));
    edges.extend([(0, 2, 2), (2, 1, 1), (2, 3, 5), (3, 1, -1)]);
    let (costs, error) = ranking(&edges);
    assert_eq!(costs, [1, 3]);
    assert!(matches!(error, Some(Error::InvalidWeight)));
}

#[test]
fn only_a_loopless_path_that_overflows_is_an_error() {
    const THIRD: u64 = u64::MAX / 3;
    let mut edges = vec![(0, 2, THIRD), (2, 1, THIRD), (2, 3, THIRD), (3, 2, THIRD)];
    assert!(matches!(ranking(&edges), (costs, None) if costs == [2 * THIRD]));
    edges[3].2 = u64::MAX;
    assert!(matches!(ranking(&edges), (costs, None) if costs == [2 * THIRD]));
    edges.push((3, 1, u64::MAX));
    let (costs, error) = ranking(&edges);
    assert_eq!(costs, [2 * THIRD]);
    assert!(matches!(error, Some(Error::CostOverflow)));
}

/// The move from 3 to 2 overflows after the shortest path to 3, which it leads back into.
#[test]
fn a_move_that_overflows_after_one_route_can_follow_another() {
    const HALF: u64 = 1 << 63;
    let (costs, error) = ranking::<(u64, u64)>(&[
        (0, 2, (1, 0)),
        (2, 1, (9, 0)),
        (2, 3, (1, HALF)),
        (3, 2, (1, HALF)),
        (0, 3, (5, 0)),
    ]);
    assert_eq!(costs, [(10, 0), (15, HALF)]);
    assert!(error.is_none());
}

#[test]
fn the_iterator_can_be_shared_between_threads() {
    fn next_of<T: Iterator + Send + Sync>(mut paths: T) -> Option<T::Item> {
        paths.next()
    }
    let mut search = Search::new(pathseek::graph::Graph::<u32>::directed(2, [(0, 1, 4)]).unwrap());
    let first = next_of(search.start(0).goal(1).paths_by_cost());
    assert_eq!(first.unwrap().unwrap().cost(), 4);
}

/// Each state of a line has a move to the goal, so the search runs ahead of the paths that it gives.
#[test]
fn no_path_comes_after_the_closure_has_failed() {
    const GOAL: u32 = u32::MAX;
    for broken in 1..40 {
        let has_failed = Cell::new(false);
        let mut search = Search::new(pathseek::from_try_fn(|&x: &u32| {
            if x == broken {
                has_failed.set(true);
                return Err(std::fmt::Error);
            }
            Ok([(x + 1, 1), (GOAL, 1)])
        }));
        for path in search.start(0).goal(GOAL).paths_by_cost() {
            assert_eq!(path.is_err(), has_failed.get());
        }
        assert!(has_failed.get());
    }
}
