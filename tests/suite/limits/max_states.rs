//! `max_states`: it is exact, every answer obeys it, and it bounds the memory.

use crate::common::spaces::{hashed, numbered};
use crate::common::{assert_fails, heap};
use pathseek::{Error, Moves, Search, Unit, from_neighbors};

#[test]
fn the_limit_is_exact() {
    fn assert_on(mut search: Search<impl Moves<State = u32, Weight = Unit>>) {
        let cost = search.start(0).goal(99).max_states(100).cost();
        assert_eq!(cost.unwrap(), Some(99));
        let cost = search.start(0).goal(99).max_states(99).cost();
        assert!(matches!(cost, Err(Error::StateLimit { limit: 99, .. })));
        assert_fails!(search.start(0).goal(0).max_states(0).cost(), StateLimit);

        let mut by_ida_star = |limit| {
            let query = search.start(0).goal(99).max_states(limit);
            query.heuristic(|_| 0).iterative_deepening().cost()
        };
        assert_eq!(by_ida_star(100).unwrap(), Some(99));
        assert_fails!(by_ida_star(99), StateLimit);
    }
    let chain = from_neighbors(|&x: &u32| [x + 1]);
    assert_on(hashed(&chain));
    assert_on(numbered(&chain, 200));

    // The two sides of a bidirectional search share the limit.
    let mut search = Search::new(from_neighbors(|&x: &i32| [x - 1, x + 1]).symmetric());
    let query = search.start(0).goal(100).bidirectional();
    assert_fails!(query.max_states(150).cost(), StateLimit);
    let query = search.start(0).goal(100).bidirectional();
    assert_eq!(query.max_states(210).cost().unwrap(), Some(100));
}

#[test]
fn every_answer_on_an_infinite_space_meets_the_limit() {
    const LIMIT: usize = 5000;
    let even_numbers = from_neighbors(|&x: &i64| [x + 2, x - 2]);
    let mut search = Search::new(even_numbers.symmetric());

    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.cost(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.count_paths(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.shortest_paths(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.bidirectional().cost(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.heuristic(|_| 0).cost(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    let ida_star = query.heuristic(|_| 0).iterative_deepening();
    assert_fails!(ida_star.cost(), StateLimit);
    let query = search.start(0).goal(1).max_states(LIMIT);
    assert_fails!(query.paths_by_cost().next().unwrap(), StateLimit);

    let query = search.start(0).max_states(LIMIT);
    assert_fails!(query.tree(), StateLimit);
    let query = search.start(0).max_states(LIMIT);
    assert_fails!(query.explore().last().unwrap(), StateLimit);
}

#[test]
fn the_limit_bounds_the_memory_for_one_states_moves() {
    // Each state has 30 MB of successors.
    let moves = from_neighbors(|_: &String| (0..300_000).map(|next| format!("{next:0100}")));
    let mut search = Search::new(moves);

    let by_tree = || search.start(String::new()).max_states(100).tree().map(drop);
    let (answer, usage) = heap::measure(by_tree);
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 100_000, "{usage:?}");

    let query = search.start(String::new()).goal("x".into()).max_states(100);
    let ida_star = query.heuristic(|_| 0).iterative_deepening();
    let (answer, usage) = heap::measure(|| ida_star.cost());
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 15_000_000, "{usage:?}");
}

#[test]
fn what_goes_wrong_first_is_the_error_however_much_memory_is_kept() {
    // The bad weight is on the move to `bad`, and the limit is passed on the move to 2.
    for bad in [1, 6] {
        let fan = pathseek::from_fn(|&x: &i32| {
            let targets = if x == 0 { 1..7 } else { x + 1..1000.min(x + 2) };
            targets.map(move |to| (to, if x == 0 && to == bad { -1 } else { 1 }))
        });
        let mut search = Search::new(fan);
        for _ in 0..2 {
            let cost = search.start(0).goal(-1).max_states(2).cost();
            if bad == 1 {
                assert_fails!(cost, InvalidWeight);
            } else {
                assert_fails!(cost, StateLimit);
            }
            assert_eq!(search.start(10).goal(-1).cost().unwrap(), None);
        }
    }
}
