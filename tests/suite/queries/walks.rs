//! `explore_walks`, against walks that are lengthened one move at a time.

use crate::common::engines::within;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::{hashed, numbered, plane};
use crate::common::{EdgeMoves, assert_fails, check, edges};
use pathseek::{Search, from_neighbors};

/// For each node, the costs of its `k` cheapest walks. Each round allows one more move.
fn cheapest_walks(case: &Case, k: usize) -> Vec<Vec<u64>> {
    let mut costs = vec![Vec::new(); NODES as usize];
    loop {
        let mut longer = vec![Vec::new(); NODES as usize];
        for &start in &case.starts {
            longer[start as usize] = vec![0];
        }
        for &(from, to, weight) in &case.edges {
            let before: &[u64] = &costs[from as usize];
            longer[to as usize].extend(before.iter().map(|cost| cost + weight));
        }
        for list in &mut longer {
            list.retain(|&cost| case.is_within_limit(cost));
            list.sort_unstable();
            list.truncate(k);
        }
        if longer == costs {
            return costs;
        }
        costs = longer;
    }
}

fn assert_walks(mut search: Search<impl EdgeMoves<u64>>, case: &Case) {
    for k in [0, 1, 2, 5] {
        let mut found = vec![Vec::new(); NODES as usize];
        let mut last_cost = 0;
        for walk in within(case.max_cost, search.starts(case.starts.clone())).explore_walks(k) {
            let walk = walk.unwrap();
            assert!(last_cost <= walk.cost);
            last_cost = walk.cost;
            found[walk.state as usize].push(walk.cost);
        }
        assert_eq!(found, cheapest_walks(case, k));
    }
}

#[test]
fn each_state_comes_for_each_of_its_cheapest_walks() {
    fn property(case: Case) {
        let moves = case.moves(|weight| weight);
        assert_walks(hashed(&moves), &case);
        assert_walks(numbered(&moves, NODES), &case);
    }
    check(800, property as fn(Case));
}

#[test]
fn a_repeated_start_keeps_its_least_initial_cost() {
    let mut search = Search::new(edges::<u64>("0>1:1"));
    let walks = search.starts_at([(0, 7), (1, 9), (0, 3)]).explore_walks(3);
    let walks = walks
        .map(Result::unwrap)
        .map(|walk| (walk.state, walk.cost));
    assert_eq!(walks.collect::<Vec<_>>(), [(0, 3), (1, 4), (1, 9)]);
}

#[test]
fn walks_are_lazy_and_limited() {
    let mut search = Search::new(from_neighbors(plane));
    let walks = search.start((0, 0)).explore_walks(9).take(1 + 4 + 16);
    assert_eq!(walks.last().unwrap().unwrap().cost, 2);

    let moves = edges::<u64>("0-1:0");
    let mut search = numbered(&moves, 2);
    let walks = search.start(0).max_states(100).explore_walks(usize::MAX);
    let (given, errors): (Vec<_>, Vec<_>) = walks.partition(Result::is_ok);
    assert_eq!((given.len(), errors.len()), (100, 1));
    assert_fails!(errors[0].clone(), StateLimit);
    let query = search.start(0).cancel_if(|progress| progress.settled > 999);
    assert_fails!(query.explore_walks(usize::MAX).last().unwrap(), Cancelled);
    assert_fails!(
        search.start(2).explore_walks(1).last().unwrap(),
        UnknownState
    );
}

#[test]
fn an_overflow_is_an_error_only_if_its_walk_is_wanted() {
    let mut search = Search::new(edges::<u64>("0>1:1 1>2:MAX 0>2:5"));
    assert!(search.start(0).explore_walks(1).all(|walk| walk.is_ok()));
    let mut walks = search.start(0).explore_walks(2);
    assert_eq!(walks.nth(2).unwrap().unwrap().cost, 5);
    assert_fails!(walks.next().unwrap(), CostOverflow);
}
