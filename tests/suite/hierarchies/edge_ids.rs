//! A path names the edges that it takes, by the caller's ids.

use super::queries::build_and_check;
use crate::common::roads::{FLOAT_UNIT, RoadGraph, core_size};
use crate::common::{check, edges};
use pathseek::Labeled;
use pathseek::graph::{Graph, Hierarchy};

/// Three nodes and these edges, whose ids count from `first_id`.
fn graph_of(text: &str, first_id: u32) -> Graph<Labeled<u32, u32>> {
    let with_ids = edges(text).0.into_iter().zip(first_id..);
    let arcs = with_ids.map(|((from, to, weight), id)| (from, to, Labeled::new(id, weight)));
    Graph::directed(3, arcs).unwrap()
}

fn ids_along(hierarchy: &Hierarchy<Labeled<u32, u32>>, start: u32, goal: u32) -> Vec<u32> {
    let path = hierarchy.router().path(start, goal).unwrap().unwrap();
    path.labels().copied().collect()
}

/// The check looks for each step among the graph's arcs, id and all.
#[test]
fn each_step_is_an_arc_with_its_own_id() {
    fn property(roads: RoadGraph, seed: u64) {
        let to_u64 = |weight| u64::from(weight) << 56;
        let to_f64 = |weight| f64::from(weight) * FLOAT_UNIT;
        _ = build_and_check(|| roads.graph_with_ids(|weight| weight), seed);
        _ = build_and_check(|| roads.graph_with_ids(to_u64), seed);
        _ = build_and_check(|| roads.graph_with_ids(to_f64), seed);
    }
    check(80, property as fn(_, _));
}

#[test]
fn a_core_keeps_its_ids() {
    fn property(roads: RoadGraph, seed: u64) {
        let roads = roads.with_a_core(seed);
        let hierarchy = build_and_check(|| roads.graph_with_ids(|weight| weight), seed);
        assert!(core_size(&hierarchy) > 0);
    }
    check(4, property as fn(_, _));
}

#[test]
fn of_parallel_arcs_the_cheapest_is_named_and_then_the_least_id() {
    let hierarchy = Hierarchy::new(&graph_of("0>1:7 0>1:2 0>1:2 1>2:3", 10)).unwrap();
    assert_eq!(ids_along(&hierarchy, 0, 2), [11, 13]);
}

#[test]
fn the_two_ways_of_a_street_keep_their_own_ids() {
    let hierarchy = Hierarchy::new(&graph_of("0-1:2 1-2:3", 10)).unwrap();
    assert_eq!(ids_along(&hierarchy, 0, 2), [10, 12]);
    assert_eq!(ids_along(&hierarchy, 2, 0), [13, 11]);
}

#[test]
fn other_ids_make_another_graph() {
    let hierarchy = Hierarchy::new(&graph_of("0>1:2 1>2:3", 10)).unwrap();
    assert!(hierarchy.is_made_from(&graph_of("0>1:2 1>2:3", 10)));
    assert!(!hierarchy.is_made_from(&graph_of("0>1:2 1>2:3", 11)));
    assert!(!hierarchy.is_made_from(&graph_of("1>2:3 0>1:2", 10)));
}
