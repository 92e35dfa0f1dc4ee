//! `cancel_if`: every answer obeys it, and no engine goes long between two checks.

use crate::common::spaces::{hashed, numbered, plane};
use crate::common::{assert_fails, check};
use pathseek::{ExactWeight, Moves, Progress, Search, Unit, ZeroOne};
use pathseek::{from_emit, from_fn, from_neighbors};
use std::cell::Cell;

#[test]
fn every_answer_can_be_cancelled_at_once_or_later() {
    let mut search = Search::new(from_neighbors(plane).symmetric());
    let start = (0, 0);
    let goal = (900, 900);
    for allowed in [0, 1000] {
        let stop = |progress: Progress| progress.settled >= allowed;

        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.cost(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.path(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.count_paths(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.shortest_paths(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.bidirectional().path(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.heuristic(|_| 0).path(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        let ida_star = query.heuristic(|_| 0).iterative_deepening();
        assert_fails!(ida_star.path(), Cancelled);
        let query = search.start(start).goal(goal).cancel_if(stop);
        assert_fails!(query.paths_by_cost().last().unwrap(), Cancelled);

        let query = search.start(start).cancel_if(stop);
        assert_fails!(query.tree(), Cancelled);
        let query = search.start(start).cancel_if(stop);
        assert_fails!(query.explore().last().unwrap(), Cancelled);
    }
}

#[test]
fn progress_reports_the_work_done() {
    let mut checks = Vec::new();
    let record = |progress: Progress| {
        assert_eq!(progress.stored as u64, progress.settled + 1);
        assert_eq!(progress.cost, 2 * progress.settled);
        checks.push(progress.settled);
        false
    };
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 2)]));
    let cost = search.start(0).goal(600).cancel_if(record).cost();
    assert_eq!(cost.unwrap(), Some(1200));

    // The last gap runs to the end of the search.
    checks.push(600);
    assert_eq!(checks[0], 0);
    for gap in checks.windows(2) {
        assert!(gap[1] - gap[0] <= 500, "{checks:?}");
    }
}

/// Puts every query to two separate rings, on which each state has `degree` moves.
fn assert_checks_often<W: ExactWeight<Cost = u64> + Copy>(degree: u32, weights: [W; 2]) {
    const RING: u32 = 40_000;
    const ON_OTHER_RING: u32 = RING;
    let moves_since_check = Cell::new(0);
    let expansions_since_check = Cell::new(0);
    let rings = from_emit(|&from: &u32, out| {
        assert!(moves_since_check.get() < 1 << 14, "{moves_since_check:?}");
        assert!(expansions_since_check.get() < 256);
        moves_since_check.update(|count| count + degree);
        expansions_since_check.update(|count| count + 1);
        let first_of_ring = from - from % RING;
        for step in 1..=degree {
            let to = first_of_ring + (from + step * 7) % RING;
            out.push(to, weights[step as usize % 2]);
        }
    });
    let rings = rings.indexed(2 * RING as usize, |&x| x as usize);
    let mut search = Search::new(rings.symmetric());

    // This cancels each query after 20,000 moves, and then counts anew for the next.
    let moves_in_query = Cell::new(0);
    let stop = |_: Progress| {
        moves_in_query.update(|count| count + moves_since_check.get());
        moves_since_check.set(0);
        expansions_since_check.set(0);
        let is_enough = moves_in_query.get() > 20_000;
        if is_enough {
            moves_in_query.set(0);
        }
        is_enough
    };

    let query = search.start(0).cancel_if(stop);
    assert_fails!(query.tree(), Cancelled);
    let query = search.start(0).cancel_if(stop);
    assert_fails!(query.explore().last().unwrap(), Cancelled);

    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    assert_fails!(query.path(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    assert_fails!(query.count_paths(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    assert_fails!(query.shortest_paths(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(RING - 7);
    assert_fails!(query.paths_by_cost().last().unwrap(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    assert_fails!(query.heuristic(|_| 0).path(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    let ida_star = query.heuristic(|_| 0).iterative_deepening();
    assert_fails!(ida_star.path(), Cancelled);
    let query = search.start(0).cancel_if(stop).goal(ON_OTHER_RING);
    assert_fails!(query.bidirectional().path(), Cancelled);
}

#[test]
fn no_engine_goes_long_without_a_cancellation_check() {
    fn property(seed: u16) {
        // The degrees run from 1 to 2^14, with every magnitude as likely.
        let fourteen_bits = u32::from(seed).wrapping_mul(0x9E37_79B9) >> 18;
        let degree = 1 + (fourteen_bits >> (seed % 15));
        assert_checks_often(degree, [Unit; 2]);
        assert_checks_often(degree, [ZeroOne::Zero, ZeroOne::One]);
        assert_checks_often(degree, [0_u32, 5]);
    }
    check(12, property as fn(u16));
}

#[test]
fn states_with_many_moves_get_a_check_every_few_expansions() {
    const STATES: u32 = 20_000;

    fn assert_on(mut search: Search<impl Moves<State = u32, Weight = Unit>>, emitted: &Cell<u32>) {
        let stop = |progress: Progress| {
            assert!(emitted.get() <= 2 * STATES);
            emitted.set(0);
            progress.settled >= 5
        };
        assert_fails!(search.start(0).cancel_if(stop).tree(), Cancelled);
    }

    let emitted = Cell::new(0);
    let complete_graph = from_neighbors(|_: &u32| {
        emitted.update(|count| count + STATES);
        0..STATES
    });
    assert_on(hashed(&complete_graph), &emitted);
    assert_on(numbered(&complete_graph, STATES), &emitted);
}
