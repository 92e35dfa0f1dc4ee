//! `AllPairs` and `hops_from`, against a naive Floyd-Warshall.

use crate::common::signed::{Distance, SignedGraph, in_tenths};
use crate::common::{assert_fails, check, edges, heap};
use pathseek::graph::{AllPairs, BuildProgress, Graph, Hierarchy, PairCost};
use pathseek::{Error, Result, Search, Unit, Weight};
use petgraph::stable_graph::StableGraph;
use std::collections::HashSet;
use std::str::FromStr;
use std::time::Duration;

/// A graph of five nodes and these edges.
fn graph<W: Weight + FromStr>(text: &str) -> Graph<W> {
    Graph::directed(5, edges(text).0).unwrap()
}

/// Checks every cost and some paths. `to_exact` turns a cost into that of the oracle.
fn assert_matches_oracle<C: PairCost>(
    pairs: Result<AllPairs<C>>,
    input: &SignedGraph,
    to_exact: fn(C) -> i128,
) {
    let distances = input.distances();
    if distances.concat().contains(&Distance::Unbounded) {
        assert_fails!(pairs, NegativeCycle);
        return;
    }
    let pairs = pairs.unwrap();
    for from in 0..input.nodes {
        for to in 0..input.nodes {
            let cost = pairs.cost(from, to).unwrap().map(to_exact);
            assert_eq!(Distance::from(cost), distances[from as usize][to as usize]);
            if !input.starts.contains(&from) {
                continue;
            }
            let path = pairs.path(from, to).unwrap();
            assert_eq!(path.as_ref().map(|path| input.cost_along(path)), cost);
            if let Some(path) = path {
                assert_eq!(path.first(), Some(&from));
                assert_eq!(path.last(), Some(&to));
                let distinct: HashSet<_> = path.iter().collect();
                assert_eq!(distinct.len(), path.len());
            }
        }
    }
}

fn assert_every_weight_type(signed: SignedGraph) {
    let integers = signed.graph(|weight| weight as i32);
    assert_matches_oracle(AllPairs::signed(&integers), &signed, i128::from);
    let tenths = signed.graph(|weight| weight as f64 / 10.0);
    assert_matches_oracle(AllPairs::signed(&tenths), &signed, in_tenths);

    // These exceed what an `f32`, a narrow cell and an `f64` hold exactly.
    for scale in [(1 << 24) + 1, (1 << 30) + 1, (1 << 53) + 1] {
        let scaled = signed.reweighted(|weight| weight * scale);
        let wide = scaled.graph(|weight| weight);
        assert_matches_oracle(AllPairs::signed(&wide), &scaled, i128::from);
    }

    let unsigned = signed.reweighted(i64::abs);
    let bytes = unsigned.graph(|weight| weight as u8);
    assert_matches_oracle(AllPairs::new(&bytes), &unsigned, i128::from);
    let floats = unsigned.graph(|weight| weight as f32);
    assert_matches_oracle(AllPairs::new(&floats), &unsigned, |cost| cost as i128);

    let unweighted = signed.reweighted(|_| 1);
    let units = unweighted.graph(|_| Unit);
    assert_matches_oracle(AllPairs::new(&units), &unweighted, i128::from);
}

#[test]
fn small_graphs_match_the_oracle() {
    check(300, assert_every_weight_type as fn(SignedGraph));
}

/// They have several batches and blocks, the last of them short.
#[test]
fn larger_graphs_match_the_oracle() {
    assert_every_weight_type(SignedGraph::random(1, 70, 130, 3, 9));
    assert_every_weight_type(SignedGraph::random(2, 67, 2000, 200, 50));
}

/// With `rayon`, these are large enough to run in parallel.
#[test]
fn large_tables_match_single_searches() {
    for (nodes, edge_count, weight_bound) in [(300, 700, 50), (260, 30_000, 900), (700, 9000, 1)] {
        let input = SignedGraph::random(3, nodes, edge_count, weight_bound, 1);
        let graph = input.graph(|weight| weight as u32 + 1);
        let pairs = AllPairs::new(&graph).unwrap();

        // Only the sparse graph is quick to contract.
        let mut by_hierarchy = None;
        if edge_count < 1000 {
            let all = Vec::from_iter(0..nodes);
            let hierarchy = Hierarchy::new(&graph).unwrap();
            by_hierarchy = Some(hierarchy.router().table(&all, &all).unwrap());
        }

        let mut search = Search::new(&graph);
        for from in (0..nodes).step_by(13) {
            let tree = search.start(from).tree().unwrap();
            for to in 0..nodes {
                assert_eq!(pairs.cost(from, to).unwrap(), tree.cost_to(&to));
                if let Some(table) = &by_hierarchy {
                    assert_eq!(table.get(from as usize, to as usize), tree.cost_to(&to));
                }
            }
        }
    }
}

#[test]
fn a_loop_is_on_no_path_unless_it_is_negative() {
    let pairs = AllPairs::signed(&graph::<i32>("0>0:6 0>1:2")).unwrap();
    assert_eq!(pairs.cost(0, 0).unwrap(), Some(0));
    assert_eq!(pairs.path(0, 0).unwrap(), Some(vec![0]));
    let negative_loop = graph::<i32>("0>0:-1 0>1:2");
    assert_fails!(AllPairs::signed(&negative_loop), NegativeCycle);
}

#[test]
fn only_a_least_cost_can_overflow() {
    let cost = |text, to| AllPairs::new(&graph::<u64>(text))?.cost(0, to);
    assert_eq!(cost("0>1:MAX", 1).unwrap(), Some(u64::MAX));
    assert_eq!(cost("0>1:4294967295 2>3:1", 1).unwrap(), Some(4294967295));
    assert_eq!(cost("0>1:5 1>2:MAX 0>2:7", 2).unwrap(), Some(7));
    assert_fails!(cost("0>1:5 1>2:MAX", 2), CostOverflow);
    assert_fails!(cost("0>1:MAX 1>2:MAX", 2), CostOverflow);
    let floats = graph::<f64>("0>1:1e308 1>2:1.5e308");
    assert_fails!(AllPairs::new(&floats), CostOverflow);

    let signed = |edges: [_; 2]| AllPairs::signed(&Graph::directed(3, edges).unwrap());
    let extremes = signed([(0, 2, i64::MIN), (1, 2, i64::MAX)]).unwrap();
    assert_eq!(extremes.cost(0, 2).unwrap(), Some(i64::MIN));
    assert_eq!(extremes.cost(1, 2).unwrap(), Some(i64::MAX));
    assert_fails!(signed([(0, 1, i64::MIN), (1, 2, -1)]), CostOverflow);
    assert_fails!(signed([(0, 1, i64::MAX), (1, 2, 1)]), CostOverflow);
}

#[test]
fn a_huge_negative_float_hides_no_small_one() {
    let pairs = AllPairs::signed(&graph::<f64>("4>2:-1e18 0>2:0.5 0>1:0.125 1>2:0.125")).unwrap();
    assert_eq!(pairs.cost(0, 2).unwrap(), Some(0.25));
    assert_eq!(pairs.path(0, 2).unwrap(), Some(vec![0, 1, 2]));
    let pairs = AllPairs::signed(&graph::<f64>("4>2:-1e308 0>2:1e308")).unwrap();
    assert_eq!(pairs.cost(0, 2).unwrap(), Some(1e308));
}

#[test]
fn a_very_negative_edge_costs_floats_no_digits_and_hides_no_cycle() {
    let pairs = AllPairs::signed(&graph::<f64>("0>1:0.3 2>1:-1e8")).unwrap();
    assert_eq!(pairs.cost(0, 1).unwrap(), Some(0.3));
    let slight_cycle = graph::<f64>("0>1:-1e9 1>2:1 2>1:-1.00001");
    assert_fails!(AllPairs::signed(&slight_cycle), NegativeCycle);
}

#[test]
fn bad_weights_and_nodes_are_refused() {
    assert_fails!(AllPairs::new(&graph::<i32>("3>4:-1")), InvalidWeight);
    assert_fails!(AllPairs::signed(&graph::<f64>("3>4:NaN")), InvalidWeight);
    assert_fails!(AllPairs::signed(&graph::<f64>("3>4:-inf")), InvalidWeight);
    let pairs = AllPairs::new(&graph::<f64>("0>1:inf")).unwrap();
    assert_eq!(pairs.cost(0, 1).unwrap(), None);
    assert_eq!(pairs.path(0, 1).unwrap(), None);
    assert_fails!(pairs.cost(0, 5), UnknownState);
    assert_fails!(pairs.path(5, 0), UnknownState);
    let empty = Graph::<Unit>::directed(0, []).unwrap();
    assert_fails!(AllPairs::new(&empty).unwrap().cost(0, 0), UnknownState);
    assert_fails!(empty.hops_from(0), UnknownState);
}

#[test]
fn a_removed_node_is_unknown() {
    let mut stable = StableGraph::<(), i32>::from_edges([(0, 2, -4)]);
    stable.remove_node(1.into());
    let graph = Graph::from_petgraph(&stable, |edge| *edge.weight()).unwrap();
    let pairs = AllPairs::signed(&graph).unwrap();
    assert_eq!(pairs.cost(0, 2).unwrap(), Some(-4));
    assert_fails!(pairs.cost(1, 1), UnknownState);
    assert_fails!(graph.hops_from(1), UnknownState);
}

#[test]
fn a_pair_takes_four_bytes_if_the_costs_fit() {
    // All the weights together are far past 32 bits.
    let graph = SignedGraph::random(4, 300, 1500, 100_000_000, 1).graph(|weight| weight as u64);
    // With `rayon`, the first table also starts the threads.
    drop(AllPairs::new(&graph));
    let (pairs, usage) = heap::measure(|| AllPairs::new(&graph).unwrap());
    assert!(usage.held < 300 * 300 * 4 + 20_000, "{pairs:?}: {usage:?}");
}

#[test]
fn a_table_that_cannot_fit_is_refused_before_any_work() {
    let graph = Graph::directed(20_000_000, [(0, 1, -1_i8)]).unwrap();
    let pairs = AllPairs::signed_with_progress(&graph, |_| panic!("the work began"));
    assert_fails!(pairs, OutOfMemory);
}

#[test]
fn every_allocation_may_fail() {
    let graph = SignedGraph::random(5, 9, 20, 5, 5).graph(|weight| weight);
    let (_, usage) = heap::measure(|| AllPairs::signed(&graph).unwrap());
    for refused in 1..=usage.allocations {
        let (pairs, _) = heap::measure_refusing(refused, || AllPairs::signed(&graph));
        let ended_well = matches!(pairs, Ok(_) | Err(Error::OutOfMemory));
        assert!(ended_well, "{refused}: {pairs:?}");
    }
}

#[test]
fn progress_runs_from_none_to_all_and_can_cancel() {
    for (nodes, edge_count, weight_bound) in [(400, 500, 9), (100, 5000, 9), (200, 600, 1)] {
        let input = SignedGraph::random(6, nodes, edge_count, weight_bound, 1);
        let graph = input.graph(|weight| weight as u32);
        let mut done = Vec::new();
        let record = |progress: BuildProgress| {
            assert_eq!(progress.total, graph.node_count());
            done.push(progress.done);
            false
        };
        drop(AllPairs::with_progress(&graph, record).unwrap());
        assert!(done.is_sorted());
        assert_eq!(done.first(), Some(&0));
        assert_eq!(done.last(), Some(&graph.node_count()));

        let cancelled = AllPairs::with_progress(&graph, |progress| progress.done > 0);
        assert_fails!(cancelled, Cancelled);
    }
}

#[test]
fn a_cancellation_holds_when_the_table_restarts_with_wider_cells() {
    let ring = (0..500).map(|node| (node, (node + 1) % 500, (1 << 33) + u64::from(node % 2)));
    let graph = Graph::directed(500, ring).unwrap();
    let mut checks = 0;
    let cancel_once = |_| {
        checks += 1;
        if checks != 2 {
            return false;
        }
        // This lets another thread find first that the cells are too narrow.
        std::thread::sleep(Duration::from_millis(20));
        true
    };
    assert_fails!(AllPairs::with_progress(&graph, cancel_once), Cancelled);
}

/// Checks `hops_from` for each node. An infinite weight is no move, and any other is one hop.
fn assert_hops(graph: &Graph<f64>) {
    let mut unweighted = SignedGraph {
        nodes: graph.node_count() as u32,
        edges: Vec::new(),
        starts: Vec::new(),
    };
    for (from, to, &weight) in graph.arcs() {
        if weight != f64::INFINITY {
            unweighted.edges.push((from, to, 1));
        }
    }
    for (from, distances) in (0..).zip(unweighted.distances()) {
        let hops = graph.hops_from(from).unwrap();
        for (to, distance) in (0..).zip(distances) {
            assert_eq!(Distance::from(hops.get(to).map(i128::from)), distance);
        }
        assert_eq!(hops.get(unweighted.nodes), None);
    }
}

#[test]
fn hops_match_the_oracle() {
    fn property(input: SignedGraph) {
        let to_float = |weight| match weight {
            0 => f64::INFINITY,
            1 => f64::NAN,
            _ => weight as f64,
        };
        assert_hops(&input.graph(to_float));
        let convert = |&(from, to, weight): &(u32, u32, i64)| (from, to, to_float(weight));
        let edges = input.edges.iter().map(convert);
        assert_hops(&Graph::undirected(input.nodes as usize, edges).unwrap());
    }
    check(200, property as fn(SignedGraph));
    property(SignedGraph::random(7, 130, 400, 9, 3));
}
