//! Graphs too large for the oracle, with petgraph's Dijkstra as the second opinion.

use crate::common;
use crate::common::oracle::Network;
use pathseek::graph::Graph;
use pathseek::{Moves, Search, from_emit};
use petgraph::graph::{DiGraph, NodeIndex};
use std::cell::Cell;

const NODES: u32 = Network::NODES;

#[test]
fn integer_costs_match_petgraph() {
    fn property(Network(edges): Network) {
        let mut theirs = DiGraph::<(), u64>::from_edges(&edges);
        theirs.extend_with_edges([(NODES - 1, NODES - 1, 0)]);
        let costs_from = |theirs: &DiGraph<(), u64>, node: u32| {
            petgraph::algo::dijkstra(theirs, node.into(), None, |edge| *edge.weight())
        };
        let expected = costs_from(&theirs, 0);
        let expected = |node: u32| expected.get(&NodeIndex::from(node)).copied();
        theirs.reverse();

        let mut search = Search::new(Graph::directed(NODES as usize, edges).unwrap());
        let tree = search.start(0).tree().unwrap();
        assert!((0..NODES).all(|node| tree.cost_to(&node) == expected(node)));
        for goal in (0..NODES).step_by(60) {
            let remaining = costs_from(&theirs, goal);
            let ragged = |&node: &u32| {
                remaining
                    .get(&NodeIndex::from(node))
                    .map_or(u64::MAX, |cost| cost / 4 * u64::from(node % 5))
            };
            assert_eq!(
                search.start(0).goal(goal).heuristic(ragged).cost().unwrap(),
                expected(goal)
            );
            assert_eq!(
                search.start(0).goal(goal).bidirectional().cost().unwrap(),
                expected(goal)
            );
        }
    }
    common::check(60, property as fn(Network));
}

/// A large bound brings in the ring of buckets, which a rare large weight ends in mid-search. Far
/// from the start, costs outgrow their 31-bit labels.
#[test]
fn small_weights_among_large_ones_match_petgraph() {
    fn property(Network(edges): Network, rarity: u8) {
        let weigh = |(place, (from, to, w)): (usize, (u32, u32, u64))| {
            let is_large = place % (2 + 8 * usize::from(rarity)) == 1;
            (
                from,
                to,
                w % 20
                    + if is_large {
                        [12, 1 << 30, (1 << 31) - 30][place % 3]
                    } else {
                        0
                    },
            )
        };
        let mut edges: Vec<_> = edges.into_iter().enumerate().map(weigh).collect();
        edges.extend([(NODES, 0, (1 << 31) - 40), (NODES + 1, 0, 1000)]);
        let theirs = DiGraph::<(), u64>::from_edges(&edges);
        let mut search = Search::new(Graph::directed(5000, edges).unwrap());
        for start in [0, NODES, NODES + 1] {
            let costs =
                petgraph::algo::dijkstra(&theirs, start.into(), None, |edge| *edge.weight());
            let expected = |node: u32| costs.get(&NodeIndex::from(node)).copied();
            let tree = search.start(start).tree().unwrap();
            assert!((0..NODES).all(|node| tree.cost_to(&node) == expected(node)));
            for goal in (0..NODES).step_by(75) {
                let paths = [
                    search
                        .start(start)
                        .goal(goal)
                        .max_states(costs.len())
                        .path(),
                    search.start(start).goal(goal).heuristic(|_| 0).path(),
                    search.start(start).goal(goal).bidirectional().path(),
                ];
                for path in paths {
                    assert_eq!(path.unwrap().map(|path| path.cost()), expected(goal));
                }
            }
            // A state that gets cheaper still counts once.
            assert_eq!(
                search
                    .start(start)
                    .goal(4999)
                    .max_states(costs.len())
                    .cost()
                    .unwrap(),
                None
            );
            assert!(
                search
                    .start(start)
                    .goal(4999)
                    .max_states(costs.len() - 1)
                    .cost()
                    .is_err()
            );
        }
    }
    common::check(40, property as fn(Network, u8));
}

#[test]
fn float_costs_match_petgraph_to_the_bit() {
    fn property(Network(edges): Network) {
        let edges: Vec<_> = edges
            .into_iter()
            .map(|(from, to, w)| (from, to, (w as f64).sqrt() / 7.0))
            .collect();
        let theirs = DiGraph::<(), f64>::from_edges(&edges);
        let expected = petgraph::algo::dijkstra(&theirs, 0.into(), None, |edge| *edge.weight());
        let mut search = Search::new(Graph::directed(NODES as usize, edges).unwrap());
        let tree = search.start(0).tree().unwrap();
        assert_eq!(tree.len(), expected.len());
        assert!(
            tree.iter()
                .all(|(&node, cost)| expected[&NodeIndex::from(node)] == cost)
        );
    }
    common::check(60, property as fn(Network));
}

#[test]
fn each_engine_expands_a_state_once() {
    fn property(Network(edges): Network) {
        let graph = Graph::directed(NODES as usize, edges).unwrap();
        let expansions = vec![Cell::new(0); NODES as usize];
        let counted = from_emit(|from: &u32, out| {
            expansions[*from as usize].update(|count| count + 1);
            graph.moves(from, |to, weight| out.push(to, weight));
        });
        let most = || expansions.iter().map(Cell::take).max();
        let mut search = Search::new(&counted);
        assert_eq!(
            (search.start(0).goal(NODES).cost().unwrap(), most()),
            (None, Some(1))
        );
        assert_eq!(
            (search.start(0).goal(NODES).count_paths().unwrap(), most()),
            (None, Some(1))
        );
        assert_eq!(
            (
                search.start(0).goal(NODES).heuristic(|_| 0).cost().unwrap(),
                most()
            ),
            (None, Some(1))
        );
        assert_eq!(
            (
                pathseek::bfs((&counted).unweighted(), 0, |_| false).unwrap(),
                most()
            ),
            (None, Some(1))
        );
    }
    common::check(30, property as fn(Network));
}
