//! A `Search` carries only its memory from one query to the next, however the last one ended.

use crate::common::assert_fails;
use crate::common::spaces::{RING_STATES, hashed, numbered, ring};
use pathseek::graph::Graph;
use pathseek::{Moves, Reversible, Search, Unit, from_emit, from_neighbors};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What the moves out of state 7 do wrong.
#[derive(Clone, Copy)]
enum Fault {
    NegativeWeight,
    Overflow,
    Panic,
}

/// The line from 0 upwards, whose moves weigh 2 while it has no fault.
trait Line: Reversible<State = u32, Weight = i64> {}

impl<M: Reversible<State = u32, Weight = i64>> Line for M {}

#[test]
fn a_search_is_usable_after_any_error_or_panic() {
    let fault = Cell::new(None);
    let line = from_emit(|&x: &u32, out| {
        out.push(x.saturating_sub(1), 2);
        match (x, fault.get()) {
            (7, Some(Fault::NegativeWeight)) => out.push(8, -1),
            (7 | 8, Some(Fault::Overflow)) => out.push(x + 1, i64::MAX),
            (7, Some(Fault::Panic)) => panic!("a fault in the caller's moves"),
            _ => out.push(x + 1, 2),
        }
    });
    let line = line.symmetric();

    let mut search = hashed(&line);
    assert_survives_faulty_moves(&mut search, &fault);
    assert_survives_early_ends(&mut search);

    let mut search = numbered(&line, 50);
    assert_survives_faulty_moves(&mut search, &fault);
    assert_survives_early_ends(&mut search);
}

fn assert_survives_faulty_moves<M: Line>(search: &mut Search<M>, fault: &Cell<Option<Fault>>) {
    // Each of these runs a query, and says whether it failed.
    let queries: [fn(&mut Search<M>) -> bool; 6] = [
        |search| search.start(0).goal(20).path().is_err(),
        |search| search.start(0).goal(20).heuristic(zero).path().is_err(),
        |search| {
            let guided = search.start(0).goal(20).heuristic(zero);
            guided.iterative_deepening().path().is_err()
        },
        |search| search.start(0).goal(20).shortest_paths().is_err(),
        |search| {
            let mut paths = search.start(0).goal(20).paths_by_cost();
            paths.next().unwrap().is_err()
        },
        |search| search.start(0).tree().is_err(),
    ];
    for kind in [Fault::NegativeWeight, Fault::Overflow, Fault::Panic] {
        for fails in queries {
            fault.set(Some(kind));
            let outcome = catch_unwind(AssertUnwindSafe(|| fails(search)));
            match kind {
                Fault::Panic => assert!(outcome.is_err()),
                _ => assert_eq!(outcome.ok(), Some(true)),
            }
            fault.set(None);
            assert_is_usable(search);
        }
    }
}

fn assert_survives_early_ends(search: &mut Search<impl Line>) {
    let bidirectional = search.start(0).goal(20).bidirectional();
    assert_fails!(bidirectional.max_states(5).cost(), StateLimit);
    assert_is_usable(search);

    let cancelled = search.start(0).goal(20).cancel_if(|_| true).cost();
    assert_fails!(cancelled, Cancelled);
    assert_is_usable(search);

    assert!(search.start(0).max_states(99).tree().is_err());
    assert_is_usable(search);

    assert!(search.start(77).goal(0).max_states(9).cost().is_err());
    assert_is_usable(search);

    assert_eq!(search.start(10).explore().take(5).count(), 5);
    assert_is_usable(search);
}

fn assert_is_usable(search: &mut Search<impl Line>) {
    let path = search.start(3).goal(20).path();
    assert_eq!(path.unwrap().unwrap().cost(), 34);
    let path = search.start(3).goal(20).bidirectional().path();
    assert_eq!(path.unwrap().unwrap().cost(), 34);
    let guided = search.start(3).goal(20).heuristic(zero);
    assert_eq!(guided.cost().unwrap(), Some(34));
    let guided = search.start(3).goal(20).heuristic(zero);
    assert_eq!(guided.iterative_deepening().cost().unwrap(), Some(34));
    let count = search.start(3).goal(20).count_paths();
    assert_eq!(count.unwrap().unwrap().paths, 1);
}

fn zero(_: &u32) -> u64 {
    0
}

#[test]
fn a_bfs_is_usable_after_a_panic() {
    fn assert_on(mut search: Search<impl Moves<State = u32, Weight = Unit>>) {
        let panicking = |&x: &u32| {
            assert_ne!(x, 300, "a fault in the caller's goal test");
            false
        };
        let query = || search.start(0).goal_where(panicking).cost();
        assert!(catch_unwind(AssertUnwindSafe(query)).is_err());
        assert_eq!(search.start(1).goal(283).cost().unwrap(), Some(6));
    }
    let moves = ring(|_| Unit);
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, RING_STATES));
}

#[test]
fn the_move_set_and_its_numbering_may_change_between_queries() {
    let offset = Cell::new(0);
    let cycle = from_neighbors(|&x: &usize| [(x + 1) % 100]);
    let mut search = Search::new(cycle.indexed(100, |&x| (x + offset.get()) % 100));
    for new_offset in [0, 5, 50, 0] {
        offset.set(new_offset);
        assert_eq!(search.start(0).goal(60).cost().unwrap(), Some(60));
    }

    let chain = |nodes: u32| {
        let edges = (1..nodes).map(|to| (to - 1, to, Unit));
        Graph::directed(nodes as usize, edges).unwrap()
    };
    let mut search = Search::new(chain(1));
    for nodes in [50, 5, 500] {
        *search.moves_mut() = chain(nodes);
        let last = nodes - 1;
        assert_eq!(
            search.start(0).goal(last).cost().unwrap(),
            Some(last.into())
        );
        let reached = search.start(0).tree().unwrap().len();
        assert_eq!(reached, search.moves().node_count());
    }
}
