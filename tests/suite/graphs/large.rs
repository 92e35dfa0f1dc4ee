//! Searches on graphs that are too large for the oracle, against petgraph's Dijkstra.

use crate::common::check;
use crate::common::engines::cost_of;
use crate::common::network::Network;
use pathseek::Search;
use pathseek::graph::Graph;
use petgraph::algo::{Measure, dijkstra};
use petgraph::graph::DiGraph;

const NODES: u32 = Network::NODES;

/// The cost of each node from `start`, by petgraph.
fn petgraph_costs<W: Measure + Copy>(graph: &DiGraph<(), W>, start: u32) -> Vec<Option<W>> {
    let mut costs = vec![None; graph.node_count().max(NODES as usize)];
    for (node, cost) in dijkstra(graph, start.into(), None, |edge| *edge.weight()) {
        costs[node.index()] = Some(cost);
    }
    costs
}

#[test]
fn integer_costs_match_petgraph() {
    fn property(Network(edges): Network) {
        let mut theirs = DiGraph::<(), u64>::from_edges(&edges);
        // This loop makes sure that every node exists.
        theirs.extend_with_edges([(NODES - 1, NODES - 1, 0)]);
        let costs = petgraph_costs(&theirs, 0);

        let mut search = Search::new(Graph::directed(NODES as usize, edges).unwrap());
        let tree = search.start(0).tree().unwrap();
        for node in 0..NODES {
            assert_eq!(tree.cost_to(&node), costs[node as usize]);
        }

        theirs.reverse();
        for goal in (0..NODES).step_by(60) {
            let remaining = petgraph_costs(&theirs, goal);
            let inconsistent = |&node: &u32| match remaining[node as usize] {
                Some(cost) => cost / 4 * u64::from(node % 5),
                None => u64::MAX,
            };
            let guided = search.start(0).goal(goal).heuristic(inconsistent);
            assert_eq!(guided.cost().unwrap(), costs[goal as usize]);
            let bidirectional = search.start(0).goal(goal).bidirectional();
            assert_eq!(bidirectional.cost().unwrap(), costs[goal as usize]);
        }
    }
    check(60, property as fn(Network));
}

/// A large bound brings in the bucket queue, which a rare large weight ends in mid-search. Far from
/// the start, costs outgrow their 31-bit labels.
#[test]
fn small_weights_among_large_ones_match_petgraph() {
    const BOUND: u32 = 5000;
    const UNREACHABLE: u32 = BOUND - 1;
    const FAR_START: u32 = NODES;
    const NEAR_START: u32 = NODES + 1;

    fn property(Network(mut edges): Network, rarity: u8) {
        let period = 2 + 8 * usize::from(rarity);
        for (index, (_, _, weight)) in edges.iter_mut().enumerate() {
            *weight %= 20;
            if index % period == 1 {
                *weight += [12, 1 << 30, (1 << 31) - 30][index % 3];
            }
        }
        edges.push((FAR_START, 0, (1 << 31) - 40));
        edges.push((NEAR_START, 0, 1000));

        let theirs = DiGraph::<(), u64>::from_edges(&edges);
        let mut search = Search::new(Graph::directed(BOUND as usize, edges).unwrap());
        for start in [0, FAR_START, NEAR_START] {
            let costs = petgraph_costs(&theirs, start);
            let reachable = costs.iter().flatten().count();

            let tree = search.start(start).tree().unwrap();
            for node in 0..NODES {
                assert_eq!(tree.cost_to(&node), costs[node as usize]);
            }
            for goal in (0..NODES).step_by(75) {
                let plain = search.start(start).goal(goal).max_states(reachable).path();
                let guided = search.start(start).goal(goal).heuristic(|_| 0).path();
                let bidirectional = search.start(start).goal(goal).bidirectional().path();
                for path in [plain, guided, bidirectional] {
                    assert_eq!(cost_of(path).unwrap(), costs[goal as usize]);
                }
            }

            // A state whose cost improves still counts once.
            let query = search.start(start).goal(UNREACHABLE);
            assert_eq!(query.max_states(reachable).cost().unwrap(), None);
            let query = search.start(start).goal(UNREACHABLE);
            assert!(query.max_states(reachable - 1).cost().is_err());
        }
    }
    check(40, property as fn(Network, u8));
}

#[test]
fn float_costs_match_petgraph_to_the_bit() {
    fn property(Network(edges): Network) {
        let to_float = |(from, to, weight)| (from, to, (weight as f64).sqrt() / 7.0);
        let edges: Vec<_> = edges.into_iter().map(to_float).collect();
        let costs = petgraph_costs(&DiGraph::<(), f64>::from_edges(&edges), 0);

        let mut search = Search::new(Graph::directed(NODES as usize, edges).unwrap());
        let tree = search.start(0).tree().unwrap();
        assert_eq!(tree.len(), costs.iter().flatten().count());
        for (&node, cost) in tree.iter() {
            assert_eq!(Some(cost), costs[node as usize]);
        }
    }
    check(60, property as fn(Network));
}
