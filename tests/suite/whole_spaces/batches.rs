//! Hashed states are looked up in batches once a search has many. No guarantee may depend on that.
//!
//! A closure of `from_fn_mut` is never asked ahead, so it shows what one state at a time would do.

use super::SEEDS;
use super::layers::{Layers, MIXED};
use crate::common::assert_fails;
use crate::common::engines::query_from;
use crate::common::spaces::{hashed, numbered};
use pathseek::{ExactWeight, Progress, Search, Unit, Weight, ZeroOne};
use pathseek::{from_fn, from_fn_mut, from_neighbors, from_try_fn};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Calls a generic function with a space for BFS, one for 0-1 BFS and two for Dijkstra, and with what
/// a tag costs in each.
macro_rules! for_each_engine {
    ($test:ident) => {
        for seed in SEEDS {
            $test(&Layers::unit(&MIXED, seed), |_| 1);
            let zero_one = |tag| [ZeroOne::Zero, ZeroOne::One][usize::from(tag > 0)];
            $test(&Layers::new(&MIXED, seed, zero_one), |tag| {
                u64::from(tag > 0)
            });
            $test(&Layers::new(&MIXED, seed, |tag| tag), u64::from);
            $test(&Layers::new(&MIXED, seed, |tag| tag + 1), |tag| {
                u64::from(tag) + 1
            });
        }
    };
}

trait TestWeight: ExactWeight<Cost = u64> + PartialEq {}
impl<W: ExactWeight<Cost = u64> + PartialEq> TestWeight for W {}

#[test]
fn every_engine_finds_a_shortest_path_within_max_cost_and_none_beyond() {
    fn test<W: TestWeight>(space: &Layers<W>, step: fn(u32) -> u64) {
        let starts = [space.start()];
        let costs = space.naive_costs(&starts, step);
        let mut search = hashed(space);
        for goal in [space.state_at(3), space.state_at(9)] {
            let cost = costs[goal as usize].unwrap();
            for limit in [Some(cost), cost.checked_sub(1)] {
                let plain = query_from(&mut search, &starts, limit).goal(goal).path();
                let query = query_from(&mut search, &starts, limit).goal(goal);
                let two_way = query.bidirectional().path();
                let query = query_from(&mut search, &starts, limit).goal(goal);
                let guided = query.heuristic(|_| 0).path();
                let expected = limit.is_none_or(|limit| cost <= limit).then_some(cost);
                for path in [plain, two_way, guided].map(Result::unwrap) {
                    assert_eq!(path.as_ref().map(|path| path.cost()), expected);
                    if let Some(path) = path {
                        space.assert_leads(&path, &starts, goal);
                    }
                }
            }
        }
    }
    for_each_engine!(test);
}

#[test]
fn a_tree_and_an_exploration_have_each_state_once_at_its_least_cost() {
    fn test<W: TestWeight>(space: &Layers<W>, step: fn(u32) -> u64) {
        let starts = [space.start(), space.state_at(1), space.start()];
        let mut costs = space.naive_costs(&starts, step);
        let mut search = hashed(space);
        let tree = search.starts(starts).tree().unwrap();
        assert!((0..space.bound()).all(|state| tree.cost_to(&state) == costs[state as usize]));

        let mut last_cost = 0;
        for reached in search.starts(starts).explore().map(Result::unwrap) {
            assert_eq!(costs[reached.state as usize].take(), Some(reached.cost));
            assert!(last_cost <= reached.cost);
            last_cost = reached.cost;
        }
        assert!(costs.iter().all(Option::is_none));
    }
    for_each_engine!(test);
}

#[test]
fn counts_are_exact() {
    fn test<W: TestWeight>(space: &Layers<W>, step: fn(u32) -> u64) {
        let counts = space.naive_counts(step);
        let mut search = hashed(space);
        for goal in [3, 7, 10].map(|depth| space.state_at(depth)) {
            let count = search.start(space.start()).goal(goal).count_paths();
            assert_eq!(count.unwrap().unwrap().paths, counts[goal as usize]);
        }
        let dag = search.start(space.start()).shortest_path_dag().unwrap();
        for &state in space.layers.iter().flatten() {
            assert_eq!(dag.count_to(&state).unwrap(), counts[state as usize]);
        }
    }
    for seed in SEEDS {
        test(&Layers::unit(&MIXED, seed), |_| 1);
        test(&Layers::new(&MIXED, seed, |tag| tag + 1), |tag| {
            u64::from(tag) + 1
        });
    }
}

#[test]
fn max_states_is_exact_for_a_whole_space() {
    fn test<W: TestWeight>(space: &Layers<W>, _: fn(u32) -> u64) {
        let reachable = space.bound() as usize - 1;
        let mut search = hashed(space);
        let mut cost_within = |limit| {
            let query = search.start(space.start()).goal(space.unreachable);
            query.max_states(limit).cost()
        };
        assert_fails!(cost_within(reachable - 1), StateLimit);
        assert_eq!(cost_within(reachable).unwrap(), None);
    }
    for_each_engine!(test);
}

#[test]
fn states_that_are_expanded_ahead_do_not_count_against_max_states() {
    fn test<W: TestWeight>(space: &Layers<W>) {
        let start = space.start();
        for &goal in &space.layers[3][..4] {
            let mut seen = HashSet::from([start]);
            let one_at_a_time = from_fn_mut(|&from: &u32| {
                seen.extend(space.successors(from).map(|(to, _)| to));
                space.successors(from)
            });
            let cost = Search::new(one_at_a_time).start(start).goal(goal).cost();

            let mut search = hashed(space);
            let mut cost_within = |limit| search.start(start).goal(goal).max_states(limit).cost();
            assert_fails!(cost_within(seen.len() - 1), StateLimit);
            assert_eq!(cost_within(seen.len()).unwrap(), cost.unwrap());
        }
    }
    for seed in SEEDS {
        test(&Layers::unit(&MIXED, seed));
        test(&Layers::new(&MIXED, seed, |tag| tag));
    }
}

/// Gives a `bad` weight to the moves of every state that one state at a time leaves unexpanded.
fn assert_meets_no_further_weight<W: Weight + Copy>(weight: fn(u32) -> W, bad: W) {
    for seed in SEEDS {
        let space = Layers::new(&MIXED, seed, weight);
        for &goal in &space.layers[3][..4] {
            let mut expanded = HashSet::new();
            let one_at_a_time = from_fn_mut(|&from: &u32| {
                expanded.insert(from);
                space.successors(from)
            });
            let start = space.start();
            let expected = Search::new(one_at_a_time).start(start).goal(goal).cost();

            let spoiled = from_fn(|&from: &u32| {
                let is_good = expanded.contains(&from);
                let moves = space.successors(from);
                moves.map(move |(to, weight)| (to, if is_good { weight } else { bad }))
            });
            let mut search = Search::new(spoiled);
            assert!(search.start(start).goal(goal).cost().unwrap() == expected.unwrap());
            let query = search.start(start).goal(space.unreachable);
            assert_fails!(query.cost(), InvalidWeight);
        }
    }
}

#[test]
fn a_bad_number_beyond_the_goal_is_not_met() {
    assert_meets_no_further_weight(|tag| tag as i32, -1);
    assert_meets_no_further_weight(|tag| tag as i32 * 100_000 + 1, -1);
    assert_meets_no_further_weight(|tag| f64::from(tag) / 2.0, f64::NAN);
}

#[test]
fn a_closure_that_fails_is_asked_neither_ahead_nor_again() {
    fn test<W: TestWeight>(space: &Layers<W>, step: fn(u32) -> u64) {
        let (start, goal) = (space.start(), space.state_at(3));
        let expected = space.naive_costs(&[start], step)[goal as usize];
        let calls = Cell::new(0);
        let allowed = Cell::new(usize::MAX);
        let mut search = Search::new(from_try_fn(|&from: &u32| {
            calls.update(|calls| calls + 1);
            let is_allowed = calls.get() <= allowed.get();
            is_allowed.then(|| space.successors(from)).ok_or(fmt::Error)
        }));
        let mut cost_allowing = |limit| {
            calls.set(0);
            allowed.set(limit);
            (search.start(start).goal(goal).cost(), calls.get())
        };
        let (_, needed) = cost_allowing(usize::MAX);
        for limit in [needed / 2, needed - 1] {
            let (cost, calls) = cost_allowing(limit);
            assert_fails!(cost, MovesFailed);
            assert_eq!(calls, limit + 1);
        }
        assert_eq!(cost_allowing(needed).0.unwrap(), expected);
    }
    for_each_engine!(test);

    // Numbered states are never batched, and a BFS expands them in the same order.
    let space = Layers::unit(&MIXED, 0);
    let (start, goal) = (space.start(), space.state_at(3));
    let expanded = RefCell::new(HashSet::new());
    let recorded = from_fn(|&from: &u32| {
        expanded.borrow_mut().insert(from);
        space.successors(from)
    });
    let cost = numbered(&recorded, space.bound())
        .start(start)
        .goal(goal)
        .cost();
    let fallible = from_try_fn(|&from: &u32| {
        let is_needed = expanded.borrow().contains(&from);
        is_needed.then(|| space.successors(from)).ok_or(fmt::Error)
    });
    let found = Search::new(fallible).start(start).goal(goal).cost();
    assert_eq!([cost.unwrap(), found.unwrap()], [Some(3); 2]);
}

#[test]
fn an_exploration_expands_no_state_that_it_has_not_given() {
    fn test<W: TestWeight>(space: &Layers<W>, _: fn(u32) -> u64) {
        let expansions = Cell::new(0);
        let mut search = Search::new(from_fn(|&from: &u32| {
            expansions.update(|count| count + 1);
            space.successors(from)
        }));
        let mut given = 0;
        for reached in search.start(space.start()).explore().take(5000) {
            reached.unwrap();
            given += 1;
            assert!(expansions.get() <= given);
        }
        assert_eq!(given, 5000);
    }
    for_each_engine!(test);
}

#[test]
fn polls_are_as_frequent_as_promised() {
    fn test<W: TestWeight>(weight: W) {
        for (degree, bound) in [(2, 9000), (200, 700)] {
            let expansions = Cell::new(0);
            let since_poll = Cell::new(0);
            let mut search = Search::new(from_fn(|&from: &u32| {
                assert!(since_poll.get() < 256 && since_poll.get() * degree < 16_384);
                since_poll.update(|count| count + 1);
                expansions.update(|count| count + 1);
                let weight = weight.clone();
                (0..degree).map(move |index| ((from * degree + index) % bound, weight.clone()))
            }));
            let poll = |progress: Progress| {
                assert_eq!(progress.settled, expansions.get());
                since_poll.set(0);
                false
            };
            let cost = search.start(0).goal(bound).cancel_if(poll).cost();
            assert_eq!(cost.unwrap(), None);
            assert_eq!(expansions.get(), u64::from(bound));
        }
    }
    test(Unit);
    test(ZeroOne::One);
    test(3_u32);
}

#[test]
fn a_search_that_was_stopped_in_a_batch_breaks_ties_as_a_cold_one_does() {
    fn test<W: TestWeight>(space: &Layers<W>, _: fn(u32) -> u64) {
        let (start, goal) = (space.start(), space.state_at(7));
        let paths_by = |search: &mut Search<&Layers<W>>| {
            let plain = search.start(start).goal(goal).path();
            let two_way = search.start(start).goal(goal).bidirectional().path();
            [plain, two_way].map(|path| path.unwrap().unwrap().into_states())
        };
        let cold = paths_by(&mut hashed(space));

        let mut search = hashed(space);
        let query = search.start(start).goal(space.unreachable);
        let cancelled = query.cancel_if(|progress| progress.settled > 1500).cost();
        assert_fails!(cancelled, Cancelled);
        assert_eq!(paths_by(&mut search), cold);

        let mut tests = 0;
        let panicking = search.start(start).goal_where(|_| {
            tests += 1;
            assert!(tests < 4000);
            false
        });
        assert!(catch_unwind(AssertUnwindSafe(|| panicking.cost())).is_err());
        assert_eq!(paths_by(&mut search), cold);
    }
    for_each_engine!(test);
}

#[test]
fn a_move_to_the_goal_does_not_wait_for_a_whole_level_of_dead_ends() {
    const GOAL: u32 = 10_000;
    let expansions = Cell::new(0);
    let moves = from_neighbors(|&x: &u32| {
        expansions.update(|count| count + 1);
        match x {
            0 => 1..GOAL,
            1 => GOAL..GOAL + 1,
            _ => 0..0,
        }
    });
    assert_eq!(hashed(&moves).start(0).goal(GOAL).cost().unwrap(), Some(2));
    assert!(expansions.get() <= 256, "{expansions:?}");
}
