//! No starts, several starts, a start that is the goal, and ends that are not states.

use crate::common::engines::{assert_all_equal, assert_count};
use crate::common::engines::{by_every_engine, by_every_engine_and_store};
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, assert_all_fail, assert_fails, edges};
use pathseek::graph::Graph;
use pathseek::{Count, Search};

#[test]
fn no_starts_reach_nothing() {
    fn assert_on(mut search: Search<impl EdgeMoves<u8>>) {
        assert!(search.starts([]).goal(1).path().unwrap().is_none());
        let bidirectional = search.starts([]).goal(1).bidirectional();
        assert!(bidirectional.path().unwrap().is_none());
        let guided = search.starts([]).goal(1).heuristic(|_| 0);
        assert!(guided.iterative_deepening().path().unwrap().is_none());
        assert!(search.starts([]).goal(1).paths_by_cost().next().is_none());
        assert!(search.starts([]).tree().unwrap().is_empty());
        assert!(search.starts([]).tree().unwrap().into_owned().is_empty());
    }
    let moves = edges("0-1:1");
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, 2));
}

#[test]
fn the_nearest_of_several_starts_wins() {
    let moves = edges::<u8>("0>1:1 1>2:1 2>3:1 4>3:1");
    assert_all_equal(by_every_engine_and_store(&moves, &[0, 4], 3), Some(1));
}

#[test]
fn a_start_that_is_the_goal_gives_the_empty_path() {
    fn assert_on(mut search: Search<impl EdgeMoves<u8>>) {
        let path = search.start(0).goal(0).path();
        assert_eq!(path.unwrap().unwrap().states(), [0]);
        let path = search.start(0).goal(0).bidirectional().path();
        assert_eq!(path.unwrap().unwrap().states(), [0]);
    }
    assert_count(edges("0-1:3"), 0, 0, Count { cost: 0, paths: 1 });
    let moves = edges("0-1:3");
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, 2));
}

#[test]
fn a_state_outside_the_graph_is_unknown() {
    let moves = edges::<u8>("0>1:1 1>2:1");
    let mut on_graph = Search::new(Graph::directed(3, moves.0.clone()).unwrap());
    let mut on_numbers = numbered(&moves, 3);
    for outside in [3, 9] {
        let answers = by_every_engine(&mut on_graph, &[0, outside], 2);
        assert_all_fail!(answers, UnknownState);
        let answers = by_every_engine(&mut on_numbers, &[outside], 2);
        assert_all_fail!(answers, UnknownState);
        assert_fails!(on_graph.start(outside).goal(2).count_paths(), UnknownState);
        assert_fails!(
            on_graph.start(0).goal(outside).shortest_paths(),
            UnknownState
        );
        assert_fails!(on_graph.start(0).goal(outside).cost(), UnknownState);
    }
}
