//! `level_sizes` and `depths`, on one thread.

use super::SEEDS;
use super::layers::{Layers, MIXED, NINE_PANCAKES, SORTED_STACK};
use super::layers::{deep_widths, flips, listed, sizes_of};
use crate::common::engines::query_from;
use crate::common::spaces::{hashed, index_of, numbered};
use crate::common::{assert_all_fail, assert_fails};
use pathseek::{Error, Moves, Progress, Search, Unit, from_neighbors, from_try_fn};
use std::cell::Cell;
use std::fmt;

#[track_caller]
fn assert_as_naive(space: &Layers<Unit>, starts: &[u32], limit: Option<u64>) {
    let mut expected = space.naive_depths(starts);
    for depth in &mut expected {
        depth.take_if(|depth| limit.is_some_and(|limit| *depth > limit));
    }
    let sizes = sizes_of(&expected);
    let by_hash = query_from(&mut hashed(space), starts, limit).level_sizes();
    assert_eq!(by_hash.unwrap(), sizes);

    let mut search = numbered(space, space.bound());
    let by_number = query_from(&mut search, starts, limit).level_sizes();
    assert_eq!(by_number.unwrap(), sizes);
    let depths = query_from(&mut search, starts, limit).depths().unwrap();
    assert_eq!(depths.level_sizes(), sizes);
    assert_eq!(listed(&depths), expected);
}

#[test]
fn nine_pancakes_have_their_known_levels() {
    let mut search = Search::new(from_neighbors(flips));
    let sizes = search.start(SORTED_STACK).level_sizes();
    assert_eq!(sizes.unwrap(), NINE_PANCAKES);
}

#[test]
fn any_set_of_starts_gives_the_naive_depths() {
    for seed in SEEDS {
        let space = Layers::unit(&MIXED, seed);
        let (start, other) = (space.start(), space.state_at(6));
        assert_as_naive(&space, &[], None);
        assert_as_naive(&space, &[start], None);
        assert_as_naive(&space, &[other, start, other, space.unreachable], None);
    }
}

#[test]
fn max_cost_is_inclusive() {
    let space = Layers::unit(&MIXED, 0);
    for limit in [0, 1, 3, 10, 11, u64::MAX] {
        assert_as_naive(&space, &[space.start(); 2], Some(limit));
    }
}

#[test]
fn depths_go_past_what_a_byte_or_two_hold() {
    let space = Layers::unit(&deep_widths(), 0);
    for limit in [Some(254), Some(255), None] {
        assert_as_naive(&space, &[space.start()], limit);
    }
    let ring = from_neighbors(|&x: &u32| [(x + 1) % 70_000]);
    let depths = numbered(&ring, 70_000).start(0).depths().unwrap();
    assert!(depths.iter().eq((0..70_000).map(Some)));
    assert_eq!([depths.get(70_000), depths.get(usize::MAX)], [None; 2]);
}

#[test]
fn depths_outlive_their_search_and_serve_as_a_heuristic() {
    let space = Layers::unit(&MIXED, 0);
    let (start, goal) = (space.start(), space.state_at(10));
    let backwards = (&space).reversed();
    let depths = numbered(&backwards, space.bound()).start(goal).depths();
    let depths = depths.unwrap();
    let estimate = |&state: &u32| depths.get(state as usize).unwrap_or(u32::MAX);
    let cost = hashed(&space)
        .start(start)
        .goal(goal)
        .heuristic(estimate)
        .cost();
    assert_eq!(cost.unwrap(), Some(10));
    assert_eq!(estimate(&start), 10);
}

#[test]
fn max_states_counts_every_state_that_is_reached() {
    let space = Layers::unit(&MIXED, 0);
    let mut by_number = numbered(&space, space.bound());
    for depth in [0, 3, 10] {
        let mut levels_within = |limit| {
            let starts = [space.start(); 2];
            let depth = Some(depth as u64);
            let mut by_hash = hashed(&space);
            let hashed = query_from(&mut by_hash, &starts, depth).max_states(limit);
            let query = query_from(&mut by_number, &starts, depth).max_states(limit);
            let sizes = query.level_sizes();
            let query = query_from(&mut by_number, &starts, depth).max_states(limit);
            let depths = query.depths().map(|depths| depths.level_sizes().to_vec());
            [hashed.level_sizes(), sizes, depths].map(|sizes| sizes.map(|sizes| sizes.len()))
        };
        let reached = MIXED[..=depth].iter().sum::<u32>() as usize;
        assert_all_fail!(levels_within(reached - 1), StateLimit);
        assert_eq!(levels_within(reached).map(Result::unwrap), [depth + 1; 3]);
    }
}

#[test]
fn they_poll_every_256_states_and_can_be_cancelled() {
    let space = Layers::unit(&MIXED, 0);
    let mut search = numbered(&space, space.bound());
    let mut polls = Vec::new();
    let record = |progress: Progress| {
        polls.push(progress.settled);
        false
    };
    let depths = search.start(space.start()).cancel_if(record).depths();
    assert_eq!(depths.unwrap().level_sizes(), MIXED.map(u64::from));
    assert!(
        polls
            .into_iter()
            .eq((0..u64::from(space.bound()) - 1).step_by(256))
    );

    for allowed in [0, 3000] {
        let stop = |progress: Progress| progress.settled >= allowed;
        let start = space.start();
        assert_fails!(search.start(start).cancel_if(stop).depths(), Cancelled);
        assert_fails!(search.start(start).cancel_if(stop).level_sizes(), Cancelled);
        let by_hash = hashed(&space).start(start).cancel_if(stop).level_sizes();
        assert_fails!(by_hash, Cancelled);
    }
}

#[test]
fn a_dropped_start_counts_once_and_leaves_its_number_to_another_state() {
    let chain = from_neighbors(|&x: &u32| [x % 10 + 1]).filter_states(|&x| x < 5);
    let starts = [12, 0, 12];
    let sizes = Search::new(chain).starts(starts).level_sizes();
    assert_eq!(sizes.unwrap(), [2, 2, 2]);

    let mut search = Search::new(chain.indexed(10, |&x| x as usize % 10));
    assert_eq!(search.starts(starts).level_sizes().unwrap(), [2, 2, 2]);
    let depths = search.starts(starts).depths().unwrap();
    assert_eq!(listed(&depths)[..5], [0, 1, 2, 1, 2].map(Some));
    assert_eq!(search.start(12).depths().unwrap().get(2), None);
}

#[test]
fn a_number_past_the_bound_is_an_error_unless_max_cost_stops_short_of_it() {
    let chain = from_neighbors(|&x: &u32| [x + 1]);
    let mut search = numbered(&chain, 300);
    let depths = search.start(0).depths();
    assert!(matches!(
        depths,
        Err(Error::IndexOutOfBounds {
            index: 300,
            bound: 300,
            ..
        })
    ));
    assert_fails!(search.start(0).level_sizes(), IndexOutOfBounds);
    assert_fails!(search.start(300).depths(), UnknownState);
    assert_fails!(search.starts([0, 300]).level_sizes(), UnknownState);
    assert_eq!(
        search.start(0).max_cost(299).level_sizes().unwrap(),
        [1; 300]
    );
    assert_fails!(
        Search::new(chain.indexed(usize::MAX, index_of))
            .start(0)
            .depths(),
        OutOfMemory
    );
}

#[test]
fn a_closure_that_fails_is_not_asked_again() {
    let space = Layers::unit(&MIXED, 0);
    let calls = Cell::new(0);
    let fallible = from_try_fn(|&from: &u32| {
        calls.update(|calls| calls + 1);
        (calls.get() < 3000)
            .then(|| space.successors(from))
            .ok_or(fmt::Error)
    });
    let sizes = Search::new(fallible.clone())
        .start(space.start())
        .level_sizes();
    assert_fails!(sizes, MovesFailed);
    assert_eq!(calls.take(), 3000);
    let mut search = Search::new(fallible.indexed(space.bound() as usize, index_of));
    assert_fails!(search.start(space.start()).depths(), MovesFailed);
    assert_eq!(calls.take(), 3000);
}
