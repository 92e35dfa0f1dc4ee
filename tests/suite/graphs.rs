//! The compact graph, and petgraph's graphs and views, against the oracle.

use crate::common::oracle::{Case, NODES};
use crate::common::{assert_fails, check, route_of};
use pathseek::graph::Graph;
use pathseek::{EdgeRef, Labeled, Moves, Reversible, Search, Unit, from_petgraph};
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, NodeIndex, UnGraph};
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::matrix_graph::DiMatrix;
use petgraph::stable_graph::StableDiGraph;
use petgraph::visit::{EdgeFiltered, NodeFiltered, Reversed, UndirectedAdaptor};

fn assert_costs<M: Moves<Weight = u64>>(moves: M, node: impl Fn(u32) -> M::State, case: &Case) {
    let mut search = Search::new(moves);
    let tree = search
        .starts(case.starts.iter().map(|&start| node(start)))
        .tree()
        .unwrap();
    assert!((0..NODES).all(|goal| tree.cost_to(&node(goal)) == case.cost_to(&[goal])));
    assert!(tree.cost_to(&node(NODES)).is_none());
    assert_fails!(search.start(node(NODES)).tree(), UnknownState);
    assert_fails!(
        search.start(node(case.starts[0])).goal(node(99)).cost(),
        UnknownState
    );
}

fn assert_costs_both_ways<M: Reversible<Weight = u64>>(
    moves: M,
    node: impl Fn(u32) -> M::State,
    case: &Case,
) {
    assert_costs(&moves, &node, case);
    let (mut forward, mut backward) = (Vec::new(), Vec::new());
    let number = |state: &M::State| (0..NODES).find(|&n| node(n) == *state).unwrap();
    for n in 0..NODES {
        moves.moves(&node(n), |to, weight| {
            forward.push((n, number(&to), weight))
        });
        moves.moves_into(&node(n), |from, weight| {
            backward.push((number(&from), n, weight))
        });
    }
    forward.sort();
    backward.sort();
    assert_eq!(forward, backward);
}

fn with_edges(case: &Case, edges: impl Iterator<Item = (u32, u32, u64)>) -> Case {
    Case {
        edges: edges.collect(),
        ..case.clone()
    }
}

/// The case with no limit and no parallel edges, and with the last node sure to exist.
fn simple(mut case: Case) -> Case {
    case.edges.extend((0..NODES).map(|node| (node, node, 1)));
    case.edges.sort_by_key(|&(a, b, _)| (a.min(b), a.max(b)));
    case.edges
        .dedup_by_key(|&mut (a, b, _)| (a.min(b), a.max(b)));
    case.edges.sort();
    Case {
        max_cost: None,
        ..case
    }
}

#[test]
fn every_kind_of_graph_and_view_gives_the_oracles_costs() {
    fn property(case: Case) {
        let case = simple(case);
        let (edges, index, same) = (&case.edges, NodeIndex::<u32>::from, |node: u32| node);
        let flipped = || edges.iter().map(|&(a, b, weight)| (b, a, weight));
        let (reversed, undirected) = (
            with_edges(&case, flipped()),
            with_edges(&case, flipped().chain(edges.clone())),
        );
        let light = with_edges(&case, edges.iter().copied().filter(|edge| edge.2 < 3));
        macro_rules! assert_view {
            ($graph:expr, $node:expr, $case:expr) => {
                assert_costs_both_ways(from_petgraph($graph, |edge| *edge.weight()), $node, &$case);
                assert_costs_both_ways(
                    Graph::from_petgraph($graph, |edge| *edge.weight()).unwrap(),
                    same,
                    &$case,
                );
            };
        }
        assert_costs_both_ways(
            Graph::directed(NODES as usize, edges.clone()).unwrap(),
            same,
            &case,
        );
        assert_costs_both_ways(
            Graph::undirected(NODES as usize, edges.clone()).unwrap(),
            same,
            &undirected,
        );

        let graph = DiGraph::<(), u64>::from_edges(edges);
        assert_view!(&graph, index, case);
        assert_view!(Reversed(&graph), index, reversed);
        assert_view!(
            &EdgeFiltered::from_fn(&graph, |edge| *edge.weight() < 3),
            index,
            light
        );
        assert_view!(&UnGraph::<(), u64>::from_edges(edges), index, undirected);
        assert_costs(
            from_petgraph(UndirectedAdaptor(&graph), |edge| *edge.weight()),
            index,
            &undirected,
        );
        assert_costs(
            from_petgraph(&Csr::<(), u64>::from_sorted_edges(edges).unwrap(), |edge| {
                *edge.weight()
            }),
            same,
            &case,
        );
        assert_costs_both_ways(
            from_petgraph(&DiGraphMap::<u32, u64>::from_edges(edges), |edge| {
                *edge.weight()
            }),
            same,
            &case,
        );
        assert_costs_both_ways(
            from_petgraph(&UnGraphMap::<u32, u64>::from_edges(edges), |edge| {
                *edge.weight()
            }),
            same,
            &undirected,
        );

        // One more node, joined to all the others, and then removed or filtered out.
        let hub = (0..NODES).flat_map(|node| [(node, NODES, 0), (NODES, node, 0)]);
        let with_hub: Vec<_> = hub.chain(edges.clone()).collect();
        let mut stable = StableDiGraph::<(), u64>::from_edges(&with_hub);
        assert_view!(
            &NodeFiltered::from_fn(&stable, |node| node != index(NODES)),
            index,
            case
        );
        stable.remove_node(index(NODES));
        assert_view!(&stable, index, case);

        let mut matrix = DiMatrix::<(), u64>::from_edges(
            with_hub.iter().map(|&(a, b, w)| (a as u16, b as u16, w)),
        );
        let index = |node: u32| NodeIndex::from(node as u16);
        let no_hub = |node| node != index(NODES);
        assert_view!(&NodeFiltered::from_fn(&matrix, no_hub), index, case);
        assert_view!(
            Reversed(&NodeFiltered::from_fn(&matrix, no_hub)),
            index,
            reversed
        );
        matrix.remove_node(index(NODES));
        assert_view!(&matrix, index, case);
        assert_costs_both_ways(
            from_petgraph(&matrix, |(from, to, _)| matrix[(from, to)]),
            index,
            &case,
        );
    }
    check(200, property as fn(Case));
}

#[test]
fn parallel_edges_are_kept_and_can_be_named() {
    fn property(case: Case) {
        let case = Case {
            max_cost: None,
            starts: vec![0],
            ..case
        };
        let mut expected: Vec<_> = case
            .walks_to(&[1])
            .into_iter()
            .map(|walk| walk.edges)
            .collect();
        expected.sort();
        let mut theirs = DiGraph::<(), u64>::from_edges(&case.edges);
        theirs.extend_with_edges([(1, 1, 0)]);
        let name = |edge: petgraph::graph::EdgeReference<u64>| {
            Labeled::new(edge.id().index(), *edge.weight())
        };

        let mut wrapped = Search::new(from_petgraph(&theirs, name));
        let paths = wrapped.start(0.into()).goal(1.into()).paths_by_cost();
        let mut found: Vec<Vec<_>> = paths
            .map(|path| path.unwrap().labels().copied().collect())
            .collect();
        found.sort();
        assert_eq!(found, expected);
        let mut copied = Search::new(Graph::from_petgraph(&theirs, name).unwrap());
        let mut found: Vec<_> = copied
            .start(0)
            .goal(1)
            .paths_by_cost()
            .map(|path| route_of(&path.unwrap()).1)
            .collect();
        found.sort();
        assert_eq!(found, expected);
    }
    check(200, property as fn(Case));
}

#[test]
fn a_graph_keeps_its_edges_in_order() {
    let graph = Graph::undirected(3, [(0, 2, 7), (1, 0, 8), (0, 0, 9), (0, 2, 7)]).unwrap();
    let mut moves = Vec::new();
    graph.moves(&0, |to, weight| moves.push((to, weight)));
    assert_eq!(moves, [(2, 7), (1, 8), (0, 9), (2, 7)]);
    assert_eq!((graph.node_count(), graph.arc_count()), (3, 7));
    graph.moves(&3, |_, _| panic!("a node that is not there has no moves"));
}

#[test]
fn a_graph_refuses_an_edge_past_its_nodes() {
    assert_fails!(Graph::directed(3, [(0, 3, Unit)]), OutOfRange);
    assert_fails!(Graph::undirected(0, [(0, 0, Unit)]), InvalidArgument);
    assert_fails!(Graph::<Unit>::directed(usize::MAX, []), InvalidArgument);
}
