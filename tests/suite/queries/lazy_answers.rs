//! The answers that are iterators, `explore` and `paths_by_cost`: what they give, and how much work
//! they do. Work is counted in calls, never timed.

use crate::common::spaces::{hashed, numbered, plane};
use crate::common::{EdgeMoves, assert_fails, edges};
use pathseek::{Search, from_fn, from_neighbors};
use std::cell::Cell;

#[test]
fn no_tentative_cost_leaks() {
    fn assert_on(mut search: Search<impl EdgeMoves<u8>>) {
        let tree = search.start(0).max_cost(1).tree().unwrap();
        assert_eq!(tree.cost_to(&0), Some(0));
        assert_eq!(tree.cost_to(&1), Some(1));
        assert_eq!(tree.cost_to(&2), None);

        let mut explore = search.start(0).explore();
        assert_eq!(explore.nth(1).unwrap().unwrap().state, 1);
        assert!(explore.path_to(&2).is_none());
    }
    let moves = edges("0>1:1 0>2:100 1>2:1");
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, 3));
}

#[test]
fn lazy_answers_do_only_the_work_asked_for() {
    let expansions = Cell::new(0);
    let counted = from_neighbors(|point| {
        expansions.update(|count| count + 1);
        plane(point)
    });
    let mut search = Search::new(counted);
    assert_eq!(search.start((0, 0)).explore().take(10).count(), 10);
    assert!(expansions.get() < 10);

    // Some prefixes jump over the goal and run on for ever. They must not hold back the others.
    let mut search = Search::new(from_fn(|&x: &u64| [(x + 1, 1), (x + 3, 4)]));
    let paths = search.start(0).goal(6).max_states(1000).paths_by_cost();
    let costs: Vec<_> = paths.take(6).map(|path| path.unwrap().cost()).collect();
    assert_eq!(costs, [6, 7, 7, 7, 7, 8]);
}

#[test]
fn paths_by_cost_do_not_repeat() {
    fn assert_on(mut search: Search<impl EdgeMoves<u8>>) {
        let paths = search.start(0).goal(3).paths_by_cost();
        let costs: Vec<_> = paths.map(|path| path.unwrap().cost()).collect();
        assert_eq!(costs, [2, 3, 5]);
    }
    let moves = edges("0>1:1 1>3:1 1>2:1 2>3:1 0>3:5");
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, 4));
}

#[test]
fn paths_by_cost_report_an_overflow_last() {
    let mut search = Search::new(edges::<u64>("0>2:7 0>1:5 1>2:MAX"));
    let mut paths = search.start(0).goal(2).paths_by_cost();
    assert_eq!(paths.next().unwrap().unwrap().cost(), 7);
    assert_fails!(paths.next().unwrap(), CostOverflow);
    assert!(paths.next().is_none());
}

thread_local!(static CLONES: Cell<u64> = const { Cell::new(0) });

/// A state that counts its clones, to measure the work that calls no `moves`.
#[derive(PartialEq, Eq, Hash)]
struct Counted(u32);

impl Clone for Counted {
    fn clone(&self) -> Self {
        CLONES.set(CLONES.get() + 1);
        Self(self.0)
    }
}

#[test]
fn paths_by_cost_on_a_chain_take_linear_work() {
    const LEN: u32 = 3000;
    let neighbors = |&Counted(x): &Counted| [x.saturating_sub(1), LEN.min(x + 1)].map(Counted);
    let mut search = Search::new(from_neighbors(neighbors));
    let paths = search.start(Counted(0)).goal(Counted(LEN)).paths_by_cost();
    assert_eq!(paths.count(), 1);
    assert!(CLONES.get() < 20 * u64::from(LEN), "{}", CLONES.get());
}

#[test]
fn paths_by_cost_on_a_fan_take_quadratic_work() {
    const WIDTH: u32 = 300;
    let emitted = Cell::new(0);
    let fan = from_neighbors(|&x: &u32| {
        let targets = if x == 0 { 2..2 + WIDTH } else { 1..2 };
        emitted.update(|count| count + targets.len() as u32);
        targets
    });
    let mut search = Search::new(fan);
    let paths = search.start(0).goal(1).paths_by_cost();
    assert_eq!(paths.count(), WIDTH as usize);
    assert!(emitted.get() < 4 * WIDTH * WIDTH, "{emitted:?}");
}
