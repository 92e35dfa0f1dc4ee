//! Bidirectional search: when it stops, which side it grows, and how it joins its halves.

use crate::common::spaces::plane;
use crate::common::{assert_fails, edges};
use pathseek::{Labeled, Moves, Reversible, Search, Unit, Weight, from_fn, from_neighbors};
use std::cell::Cell;

/// Counts up for ever from 0, while only -2 and -3 lead to -1. Every move has the given weight.
struct EndlessForwards<W>(W);

impl<W: Weight> Moves for EndlessForwards<W> {
    type State = i64;
    type Weight = W;

    fn moves(&self, &x: &i64, mut emit: impl FnMut(i64, W)) {
        match x {
            -3 | -2 => emit(-1, self.0.clone()),
            -1 => {}
            _ => emit(x + 1, self.0.clone()),
        }
    }
}

impl<W: Weight> Reversible for EndlessForwards<W> {
    fn moves_into(&self, &x: &i64, mut emit: impl FnMut(i64, W)) {
        if x == -1 {
            emit(-2, self.0.clone());
            emit(-3, self.0.clone());
        } else if x > 0 {
            emit(x - 1, self.0.clone());
        }
    }
}

#[test]
fn it_ends_when_either_side_is_exhausted() {
    fn cost_to(goal: i64, weight: impl Weight<Cost = u64>) -> Option<u64> {
        let mut search = Search::new(EndlessForwards(weight));
        let query = search.start(0).goal(goal).bidirectional();
        query.max_states(20).cost().unwrap()
    }
    for goal in [-1, -2] {
        assert_eq!(cost_to(goal, Unit), None);
        assert_eq!(cost_to(goal, 0), None);
    }
}

#[test]
fn it_stops_as_soon_as_it_knows() {
    let expansions = Cell::new(0);
    let line = from_neighbors(|&x: &i32| {
        expansions.update(|count| count + 1);
        [x - 1, x + 1]
    });
    let mut search = Search::new(line.symmetric());
    // Ten levels between the two sides, of two states each. A debug build checks them all again.
    let allowed = if cfg!(debug_assertions) { 40 } else { 20 };

    let cost = search.start(0).goal(10).bidirectional().cost();
    assert_eq!(cost.unwrap(), Some(10));
    assert!(expansions.get() <= allowed);

    expansions.set(0);
    let cost = search.start(0).goal(99).max_cost(10).bidirectional().cost();
    assert_eq!(cost.unwrap(), None);
    assert!(expansions.get() <= allowed);
}

#[test]
fn it_grows_the_smaller_side() {
    // A ball of radius r has about 2 r^2 states, so a search from one end needs 20,000.
    let weighted = from_fn(|point| plane(point).map(|to| (to, 2))).symmetric();

    let mut search = Search::new(weighted);
    let query = search.start((0, 0)).goal((50, 50)).bidirectional();
    assert_eq!(query.max_states(11_000).cost().unwrap(), Some(200));

    let mut search = Search::new(weighted.unweighted());
    let query = search.start((0, 0)).goal((50, 50)).bidirectional();
    assert_eq!(query.max_states(10_500).cost().unwrap(), Some(100));
}

#[test]
fn it_finds_a_start_that_only_the_forward_side_can_see() {
    let line = from_neighbors(|&x: &i32| [x - 1, x + 1]).symmetric();
    let mut search = Search::new(line.filter_states(|x| (0..5).contains(x)));
    let query = search.starts((20..60).chain([-1])).goal(3);
    assert_eq!(query.bidirectional().cost().unwrap(), Some(4));

    let overflowing = edges::<u64>("0>1:MAX 1>2:5 0>3:1 0>4:1 0>5:1");
    let mut search = Search::new(overflowing.filter_states(|&node| node != 0));
    assert_fails!(search.start(0).goal(2).bidirectional().cost(), CostOverflow);
}

#[test]
fn its_path_has_the_labels_of_forward_moves() {
    let left = Labeled::new('<', Unit);
    let right = Labeled::new('>', Unit);
    let line = from_fn(|&x: &i32| [(x - 1, left), (x + 1, right)]);
    let mut search = Search::new(line.symmetric());
    let path = search.start(0).goal(9).bidirectional().path();
    let labels: String = path.unwrap().unwrap().labels().collect();
    assert_eq!(labels, ">>>>>>>>>");

    // These moves are not symmetric, so the backward half has no forward moves.
    let towards_zero = from_neighbors(|&x: &i32| [x - x.signum()]);
    let mut search = Search::new(towards_zero.symmetric());
    let path = search.start(-3).goal(3).bidirectional().path();
    assert_fails!(path, InconsistentMoves);
}

#[test]
fn no_build_tells_cancel_if_of_more_work_than_the_search_did() {
    let line = from_neighbors(|&x: &i32| [x - 1, x + 1]);
    let mut search = Search::new(line.symmetric());
    // A thousand levels between the two sides, of two states each.
    let query = search.start(0).goal(1000).bidirectional();
    let cost = query.cancel_if(|progress| progress.settled > 2000).cost();
    assert_eq!(cost.unwrap(), Some(1000));
}
