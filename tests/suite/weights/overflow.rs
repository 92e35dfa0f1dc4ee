//! A sum that overflows is an error if it could change the answer, and only then.

use crate::common::engines::{assert_cost, assert_count, by_every_engine_and_store};
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, Edges, assert_all_fail, assert_fails, edges};
use pathseek::{Count, Search, Weight};
use std::time::Duration;

const MAX: u64 = u64::MAX;

/// Asserts that every engine and store reports an overflow from node 0 to node 2.
#[track_caller]
fn assert_overflows<W: Weight>(moves: &Edges<W>) {
    assert_all_fail!(by_every_engine_and_store(moves, &[0], 2), CostOverflow);
}

#[test]
fn narrow_weights_sum_in_64_bits() {
    assert_cost(edges::<u8>("0>1:200 1>2:100 0>2:250"), 2, Some(250));
    assert_cost(edges::<u8>("0>1:200 1>2:100"), 2, Some(300));
}

#[test]
fn the_largest_cost_is_a_cost() {
    let expected = Count {
        cost: MAX,
        paths: 1,
    };
    assert_count(edges("0>1:MAX"), 0, 1, expected);
}

#[test]
fn only_an_overflow_that_matters_is_an_error() {
    let with_a_bypass = edges("0>1:5 1>2:MAX 0>2:7");
    assert_count(with_a_bypass, 0, 2, Count { cost: 7, paths: 1 });

    let integers = edges::<u64>("0>1:5 1>2:MAX");
    assert_overflows(&integers);
    assert_overflows(&edges::<f64>("0>1:1e308 1>2:1e308"));
    assert_overflows(&Edges(vec![(0, 1, Duration::MAX), (1, 2, Duration::MAX)]));

    fn assert_on(mut search: Search<impl EdgeMoves<u64>>) {
        assert_fails!(search.start(0).goal(2).count_paths(), CostOverflow);
        // A sum that overflows is over any limit.
        assert_eq!(search.start(0).goal(2).max_cost(MAX).cost().unwrap(), None);
    }
    assert_on(hashed(&integers));
    assert_on(numbered(&integers, 3));
}

#[test]
fn an_overflow_in_a_pairs_second_part_does_not_make_a_path_expensive() {
    let cheapest_overflows = Edges(vec![(0, 1, (1, MAX)), (1, 2, (1, 1)), (0, 2, (100, 0))]);
    assert_overflows(&cheapest_overflows);
    let goal_seen_first = Edges(vec![(0, 2, (2, 0)), (0, 1, (0, MAX)), (1, 2, (1, 1))]);
    assert_overflows(&goal_seen_first);

    // Here the path that overflows costs more in its first part, or leads back to the start.
    let costs_more = Edges(vec![(0, 1, (1, MAX)), (1, 2, (200, 1)), (0, 2, (100, 0))]);
    assert_cost(costs_more, 2, Some((100, 0)));
    let leads_back = Edges(vec![(0, 1, (1, MAX)), (1, 0, (1, 1)), (0, 2, (100, 0))]);
    assert_cost(leads_back, 2, Some((100, 0)));

    // Only the sum of the two radii of a bidirectional search overflows.
    const HALF: u64 = 1 << 63;
    let radii_overflow = Edges(vec![
        (0, 1, (1, HALF)),
        (1, 2, (1, 0)),
        (7, 8, (2, 0)),
        (8, 9, (1, HALF)),
        (0, 2, (3, HALF)),
        (2, 9, (4, 0)),
    ]);
    assert_cost(radii_overflow, 9, Some((6, HALF)));
}
