//! A hierarchy gives the oracle's costs, paths and tables, on any graph.

use crate::common::engines::cost_of;
use crate::common::random::Random;
use crate::common::roads::{FLOAT_UNIT, RoadGraph, WholeUnits};
use crate::common::roads::{assert_matches_oracle, core_size, streets};
use crate::common::{assert_fails, check, edges, heap};
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use pathseek::{Result, Search};
use petgraph::stable_graph::StableDiGraph;
use std::str::FromStr;

/// The hierarchy of five nodes and these edges.
pub fn hierarchy_of<W: HierarchyWeight + FromStr>(text: &str) -> Hierarchy<W> {
    let graph = Graph::directed(5, edges(text).0).unwrap();
    Hierarchy::new(&graph).unwrap()
}

/// Builds within the promised memory, and checks the hierarchy as built and as loaded.
pub fn build_and_check<W: WholeUnits>(
    make_graph: impl FnOnce() -> Graph<W>,
    seed: u64,
) -> Hierarchy<W> {
    let (graph, graph_usage) = heap::measure(make_graph);
    let (built, built_usage) = heap::measure(|| Hierarchy::new(&graph).unwrap());
    let bytes = built.to_bytes();
    let (loaded, loaded_usage) = heap::measure(|| Hierarchy::<W>::from_bytes(&bytes).unwrap());
    assert!(built_usage.held <= 5 * graph_usage.held);
    assert!(loaded_usage.held <= 5 * graph_usage.held);
    assert!(loaded.is_made_from(&graph));
    assert!(loaded.to_bytes() == bytes);

    let mut random = Random(seed);
    let mut random_node = |_| random.below(graph.node_count() as u32);
    let few: Vec<_> = (0..3).map(&mut random_node).collect();
    let many: Vec<_> = (0..9).map(&mut random_node).collect();
    assert_matches_oracle(&built, &graph, &few, &many);
    assert_matches_oracle(&loaded, &graph, &many, &few);
    built
}

#[test]
fn costs_paths_and_tables_match_the_oracle() {
    fn property(roads: RoadGraph, seed: u64) {
        _ = build_and_check(|| roads.graph(|weight| weight), seed);
    }
    check(500, property as fn(_, _));
}

/// Checks the graph with weights at the extremes of each type, and returns the size of each core.
fn check_with_extreme_weights(roads: &RoadGraph, seed: u64, shift: u8) -> [u32; 3] {
    let to_u32 = |weight: u32| weight.saturating_mul(1 << (16 + shift % 16));
    let to_u64 = |weight: u32| u64::from(weight).saturating_mul(u64::MAX >> (shift % 16));
    let to_f64 = |weight: u32| match weight {
        0 => -0.0,
        3 => f64::INFINITY,
        _ => f64::from(weight * (1 + u32::from(shift % 2))) * FLOAT_UNIT,
    };
    let of_u32 = build_and_check(|| roads.graph(to_u32), seed);
    let of_u64 = build_and_check(|| roads.graph(to_u64), seed);
    let of_f64 = build_and_check(|| roads.graph(to_f64), seed);
    [core_size(&of_u32), core_size(&of_u64), core_size(&of_f64)]
}

#[test]
fn weights_at_the_extremes_of_each_type() {
    fn property(roads: RoadGraph, seed: u64, shift: u8) {
        check_with_extreme_weights(&roads, seed, shift);
    }
    check(150, property as fn(_, _, _));
}

#[test]
fn a_core_changes_no_answer() {
    fn property(roads: RoadGraph, seed: u64, shift: u8) {
        let core_sizes = check_with_extreme_weights(&roads.with_a_core(seed), seed, shift);
        assert!(!core_sizes.contains(&0));
    }
    check(6, property as fn(_, _, _));
}

#[test]
fn floats_that_round_are_right_to_their_last_bits() {
    fn property(roads: RoadGraph) {
        let in_tenths = roads.graph(|weight| f64::from(weight) / 10.0);
        let hierarchy = Hierarchy::new(&in_tenths).unwrap();
        let mut router = hierarchy.router();
        let mut exact = Search::new(roads.graph(|weight| weight));
        // Both sides count in billionths of a tenth.
        let rounded = |cost: f64| (cost * 1e10).round() as u64;
        for goal in 0..roads.nodes {
            let tenths = exact.start(0).goal(goal).cost().unwrap();
            let expected = tenths.map(|tenths| tenths * 1_000_000_000);
            let cost = router.cost(0, goal).unwrap();
            assert_eq!(cost.map(rounded), expected);
            let path_cost = cost_of(router.path(0, goal)).unwrap();
            assert_eq!(path_cost.map(rounded), expected);
        }
    }
    check(100, property as fn(_));
}

#[test]
fn zero_weights_and_loops() {
    let hierarchy = hierarchy_of::<u32>("0-1:2 1-2:3 2-3:0 1>1:0");
    let mut router = hierarchy.router();
    assert_eq!(router.cost(0, 3).unwrap(), Some(5));
    assert_eq!(router.cost(3, 0).unwrap(), Some(5));
    assert_eq!(router.path(1, 1).unwrap().unwrap().states(), [1]);
}

#[test]
fn a_shortcut_unpacks_to_the_cheapest_parallel_edge() {
    let hierarchy = hierarchy_of::<u32>("0>1:7 0>1:2 1>0:4 1>2:3");
    let path = hierarchy.router().path(0, 2).unwrap().unwrap();
    assert_eq!(path.cost(), 5);
    assert_eq!(path.weights(), [2, 3]);
}

#[test]
fn shortcuts_may_overflow_the_weight_type() {
    let hierarchy = hierarchy_of::<u32>("0>1:3000000000 1>2:3000000000 0>2:4294967295 2>3:1 4>0:1");
    let mut router = hierarchy.router();
    assert_eq!(router.cost(0, 3).unwrap(), Some(1 << 32));
    assert_eq!(router.cost(0, 4).unwrap(), None);

    let hierarchy = hierarchy_of::<u64>("0>1:MAX 1>2:0 2>3:1");
    let mut router = hierarchy.router();
    assert_fails!(router.cost(0, 3), CostOverflow);
    assert_fails!(router.path(0, 3), CostOverflow);
    assert_fails!(router.table(&[0], &[2, 3]), CostOverflow);
    assert_eq!(router.cost(0, 2).unwrap(), Some(u64::MAX));
    assert_eq!(router.cost(0, 4).unwrap(), None);
}

#[test]
fn bad_weights_and_unknown_nodes_are_refused() {
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        let graph = Graph::directed(1, [(0, 0, bad)]).unwrap();
        assert_fails!(Hierarchy::new(&graph), InvalidWeight);
    }
    let empty = Hierarchy::<u32>::new(&Graph::directed(0, []).unwrap()).unwrap();
    assert_fails!(empty.router().cost(0, 0), UnknownState);

    let mut stable = StableDiGraph::<(), u32>::from_edges([(0, 2, 7)]);
    stable.remove_node(1.into());
    let graph = Graph::from_petgraph(&stable, |edge| *edge.weight()).unwrap();
    let bytes = Hierarchy::new(&graph).unwrap().to_bytes();
    let with_a_hole = Hierarchy::<u32>::from_bytes(&bytes).unwrap();
    let mut router = with_a_hole.router();
    for unknown in [1, 3, u32::MAX] {
        assert_fails!(router.cost(0, unknown), UnknownState);
        assert_fails!(router.path(unknown, unknown), UnknownState);
        assert_fails!(router.table(&[], &[unknown]), UnknownState);
        assert_fails!(router.costs_from(unknown), UnknownState);
        assert_fails!(router.cost_between(&[], &[(unknown, 0)]), UnknownState);
        assert_eq!(router.costs_from(0).unwrap().get(unknown), None);
    }
    assert_eq!(router.cost(0, 2).unwrap(), Some(7));
    assert!(!with_a_hole.is_made_from(&Graph::directed(3, [(0, 2, 7)]).unwrap()));
}

#[test]
fn threads_share_one_hierarchy() {
    let hierarchy = hierarchy_of::<f64>("0-1:0.5 1-2:0.25");
    std::thread::scope(|scope| {
        let mut sent_router = hierarchy.router();
        let first = scope.spawn(move || sent_router.cost(0, 2).unwrap());
        let second = scope.spawn(|| hierarchy.router().cost(2, 0).unwrap());
        assert_eq!(first.join().unwrap(), Some(0.75));
        assert_eq!(second.join().unwrap(), Some(0.75));
    });
}

#[test]
fn each_allocation_can_fail_and_a_warm_router_makes_none() {
    let graph = streets(8, |random| 1 + random.below(9));
    let hierarchy = Hierarchy::new(&graph).unwrap();
    let bytes = hierarchy.to_bytes();
    let expected = hierarchy.router().cost(0, 63).unwrap();
    assert!(expected.is_some());

    for refused in 1.. {
        let mut router = hierarchy.router();
        let use_everything = || -> Result<_> {
            _ = Hierarchy::new(&graph)?;
            _ = Hierarchy::<u32>::from_bytes(&bytes)?;
            let by_path = cost_of(router.path(0, 63))?;
            let by_table = router.table(&[0], &[63])?.get(0, 0);
            let by_large_table = router.table(&[0; 9], &[63; 9])?.get(8, 8);
            let by_sweep = router.costs_from(0)?.get(63);
            Ok([by_path, by_table, by_large_table, by_sweep])
        };
        let (costs, usage) = heap::measure_refusing(refused, use_everything);
        let nothing_was_refused = usage.allocations < refused;
        if nothing_was_refused {
            assert_eq!(costs.unwrap(), [expected; 4]);
            let (_, warm_usage) = heap::measure(|| router.cost(0, 63));
            assert_eq!(warm_usage.allocations, 0);
            break;
        }
        assert_fails!(costs, OutOfMemory);
        assert_eq!(cost_of(router.path(0, 63)).unwrap(), expected);
    }
}
