//! Closures that can fail, and closures that change their own state.

use crate::common::check;
use crate::common::engines::cost_of;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::index_of;
use pathseek::moves::Searchable;
use pathseek::{Error, Result, Search, dijkstra, from_fn_mut, from_try_fn};
use std::cell::Cell;
use std::collections::HashMap;
use std::error::Error as _;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::task::Poll;

/// A user's own error, which names the node whose moves failed.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("node {0} is down")]
struct Outage(u32);

/// Puts the case to each engine that goes only forwards, and gives each cost to `judge` at once.
fn ask_each_engine(
    moves: impl Searchable<State = u32, Weight = u64>,
    case: &Case,
    judge: impl Fn(Result<Option<u64>>),
) {
    let start = case.starts[0];
    let goal = case.goals[0];
    let estimates = case.estimates();
    let estimate = |&node: &u32| estimates[node as usize];
    let mut search = Search::new(moves);

    judge(search.start(start).goal(goal).cost());
    judge(search.start(start).goal(goal).heuristic(estimate).cost());
    let guided = search.start(start).goal(goal).heuristic(estimate);
    judge(guided.iterative_deepening().cost());
    let count = search.start(start).goal(goal).count_paths();
    judge(count.map(|count| count.map(|count| count.cost)));
    let first_path = search.start(start).goal(goal).paths_by_cost().next();
    judge(cost_of(first_path.transpose()));
    judge(search.start(start).tree().map(|tree| tree.cost_to(&goal)));

    let path = match search.into_stepper(start, goal, estimate).step(usize::MAX) {
        Ok(Poll::Ready(path)) => Ok(path),
        Ok(Poll::Pending) => panic!("an unlimited budget ran out"),
        Err(error) => Err(error),
    };
    judge(cost_of(path));
}

#[test]
fn a_failure_ends_every_search_at_once_and_is_never_an_answer() {
    fn property(case: Case, broken: u8) {
        let case = case.point_to_point();
        // Sometimes this is no node, and nothing fails.
        let broken = u32::from(broken) % (NODES + 2);
        let has_failed = Cell::new(false);
        let judge = |answer: Result<Option<u64>>| {
            if has_failed.get() {
                let error = answer.unwrap_err();
                let cause = error.source().unwrap().downcast_ref();
                assert_eq!(cause, Some(&Outage(broken)));
                assert!(!error.to_string().contains(&Outage(broken).to_string()));
            } else {
                assert_eq!(answer.unwrap(), case.cost_to(&case.goals));
            }
            has_failed.set(false);
        };

        let fallible = from_try_fn(|&from: &u32| {
            assert!(!has_failed.get(), "asked again after a failure");
            if from == broken {
                has_failed.set(true);
                return Err(Outage(from));
            }
            Ok(case.successors(from))
        });
        ask_each_engine(fallible.clone(), &case, judge);
        ask_each_engine(fallible.indexed(NODES as usize, index_of), &case, judge);

        let case = &case;
        let mut cache = HashMap::<u32, Vec<_>>::new();
        let cached = from_fn_mut(move |&from: &u32| {
            let compute = || case.successors(from).collect();
            cache.entry(from).or_insert_with(compute).clone()
        });
        ask_each_engine(cached.clone(), case, judge);
        ask_each_engine(cached.indexed(NODES as usize, index_of), case, judge);
    }
    check(500, property as fn(Case, u8));
}

#[test]
fn a_failure_names_its_cause_and_keeps_the_traits_of_an_error() {
    fn cloned<E: Clone + Send + Sync + UnwindSafe + RefUnwindSafe + Unpin>(error: E) -> E {
        error.clone()
    }
    let moves = from_try_fn(|&x: &u32| match x {
        0 | 1 => Ok([(x + 1, 1)]),
        _ => Err(Outage(x)),
    });
    let error = cloned(dijkstra(moves, 0, |&x| x == 3).unwrap_err());
    assert!(matches!(error, Error::MovesFailed { .. }));
    let cause = std::error::Error::source(&error).unwrap().to_string();
    assert_eq!(cause, "node 2 is down");
    assert!(!error.to_string().contains(&cause), "{error}");
}
