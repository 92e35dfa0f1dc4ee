//! Searches on small graphs of every kind, against the oracle.

use crate::common::oracle::{Case, NODES};
use crate::common::{Route, assert_fails, check, sorted};
use pathseek::graph::Graph;
use pathseek::{EdgeRef, Labeled, Moves, PetgraphView, Reversible, Search, from_petgraph};
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex, UnGraph};
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::matrix_graph::DiMatrix;
use petgraph::stable_graph::StableDiGraph;
use petgraph::visit::{EdgeFiltered, IntoEdgesDirected, NodeFiltered, Reversed, UndirectedAdaptor};
use std::convert::identity;
use std::hash::Hash;

/// Checks the cost of each node. `state_of` turns a node of the case into a state of `moves`.
fn assert_costs<M: Moves<Weight = u64>>(moves: M, state_of: fn(u32) -> M::State, case: &Case) {
    let mut search = Search::new(moves);
    let starts = case.starts.iter().copied().map(state_of);
    let tree = search.starts(starts).tree().unwrap();
    for node in 0..NODES {
        assert_eq!(tree.cost_to(&state_of(node)), case.cost_to(&[node]));
    }
    assert!(tree.cost_to(&state_of(NODES)).is_none());

    assert_fails!(search.start(state_of(NODES)).tree(), UnknownState);
    let start = state_of(case.starts[0]);
    assert_fails!(search.start(start).goal(state_of(99)).cost(), UnknownState);
}

/// Checks the costs, and that the incoming moves mirror the outgoing ones.
fn assert_reversible<M>(moves: M, state_of: fn(u32) -> M::State, case: &Case)
where
    M: Reversible<Weight = u64>,
{
    assert_costs(&moves, state_of, case);
    let node_of = |state: M::State| (0..NODES).find(|&node| state_of(node) == state).unwrap();
    let mut outgoing = Vec::new();
    let mut incoming = Vec::new();
    for node in 0..NODES {
        moves.moves(&state_of(node), |to, weight| {
            outgoing.push((node, node_of(to), weight));
        });
        moves.moves_into(&state_of(node), |from, weight| {
            incoming.push((node_of(from), node, weight));
        });
    }
    assert_eq!(sorted(outgoing), sorted(incoming));
}

fn weight_of<E: EdgeRef<Weight = u64>>(edge: E) -> u64 {
    *edge.weight()
}

/// Checks a petgraph view, both in place and as a copy.
fn assert_view<G>(view: G, state_of: fn(u32) -> G::NodeId, case: &Case)
where
    G: PetgraphView<NodeId: Eq + Hash, EdgeWeight = u64> + IntoEdgesDirected,
{
    assert_reversible(from_petgraph(view, weight_of), state_of, case);
    let copy = Graph::from_petgraph(view, weight_of).unwrap();
    assert_reversible(copy, identity, case);
}

/// The case with no limit and one edge at most between two nodes. Loops make every node exist.
fn without_parallel_edges(mut case: Case) -> Case {
    let ends = |&(a, b, _): &(u32, u32, u64)| (a.min(b), a.max(b));
    case.edges.extend((0..NODES).map(|node| (node, node, 1)));
    case.edges.sort_by_key(ends);
    case.edges.dedup_by_key(|edge| ends(edge));
    case.edges.sort();
    case.without_limit()
}

#[test]
fn every_kind_of_graph_and_view_matches_the_oracle() {
    fn property(case: Case) {
        let case = without_parallel_edges(case);
        assert_own_graphs(&case);
        assert_petgraph_containers(&case);
        assert_petgraph_without_a_node(&case);
    }
    check(200, property as fn(Case));
}

fn assert_own_graphs(case: &Case) {
    let directed = Graph::directed(NODES as usize, case.edges.clone()).unwrap();
    assert_reversible(directed, identity, case);
    let undirected = Graph::undirected(NODES as usize, case.edges.clone()).unwrap();
    assert_reversible(undirected, identity, &case.undirected());
}

fn assert_petgraph_containers(case: &Case) {
    let edges = &case.edges;
    let undirected = case.undirected();

    let graph = DiGraph::<(), u64>::from_edges(edges);
    assert_view(&graph, NodeIndex::from, case);
    assert_view(Reversed(&graph), NodeIndex::from, &case.reversed());
    let light_edges = EdgeFiltered::from_fn(&graph, |edge| *edge.weight() < 3);
    let light_case = case.keeping_edges(|&(_, _, weight)| weight < 3);
    assert_view(&light_edges, NodeIndex::from, &light_case);
    let both_directions = from_petgraph(UndirectedAdaptor(&graph), weight_of);
    assert_costs(both_directions, NodeIndex::from, &undirected);

    let graph = UnGraph::<(), u64>::from_edges(edges);
    assert_view(&graph, NodeIndex::from, &undirected);

    let csr = Csr::<(), u64>::from_sorted_edges(edges).unwrap();
    assert_costs(from_petgraph(&csr, weight_of), identity, case);

    let map = DiGraphMap::<u32, u64>::from_edges(edges);
    assert_reversible(from_petgraph(&map, weight_of), identity, case);
    let map = UnGraphMap::<u32, u64>::from_edges(edges);
    assert_reversible(from_petgraph(&map, weight_of), identity, &undirected);
}

/// Adds a hub that is joined to every node, and then filters it out or removes it.
fn assert_petgraph_without_a_node(case: &Case) {
    const HUB: u32 = NODES;
    let mut edges = Vec::new();
    for node in 0..NODES {
        edges.push((node, HUB, 0));
        edges.push((HUB, node, 0));
    }
    edges.extend(&case.edges);

    let mut stable = StableDiGraph::<(), u64>::from_edges(&edges);
    let filtered = NodeFiltered::from_fn(&stable, |node| node != HUB.into());
    assert_view(&filtered, NodeIndex::from, case);
    stable.remove_node(HUB.into());
    assert_view(&stable, NodeIndex::from, case);

    let narrow = |node: u32| NodeIndex::from(node as u16);
    let narrow_edge = |&(from, to, weight): &(u32, u32, u64)| (from as u16, to as u16, weight);
    let mut matrix = DiMatrix::<(), u64>::from_edges(edges.iter().map(narrow_edge));
    let filtered = NodeFiltered::from_fn(&matrix, |node| node != narrow(HUB));
    assert_view(&filtered, narrow, case);
    assert_view(Reversed(&filtered), narrow, &case.reversed());
    matrix.remove_node(narrow(HUB));
    assert_view(&matrix, narrow, case);
    let by_lookup = from_petgraph(&matrix, |(from, to, _)| matrix[(from, to)]);
    assert_reversible(by_lookup, narrow, case);
}

#[test]
fn parallel_edges_are_kept_and_can_be_labeled() {
    fn property(case: Case) {
        let case = case.starting_at(0);
        let expected = sorted(case.paths_to(&[1]).into_iter().map(|path| path.edges));
        let mut theirs = DiGraph::<(), u64>::from_edges(&case.edges);
        // This loop makes sure that the goal exists.
        theirs.extend_with_edges([(1, 1, 0)]);
        let labeled = |edge: EdgeReference<u64>| Labeled::new(edge.id().index(), *edge.weight());

        let mut wrapped = Search::new(from_petgraph(&theirs, labeled));
        let paths = wrapped.start(0.into()).goal(1.into()).paths_by_cost();
        let found = paths.map(|path| Vec::from_iter(path.unwrap().labels().copied()));
        assert_eq!(sorted(found), expected);

        let mut copied = Search::new(Graph::from_petgraph(&theirs, labeled).unwrap());
        let paths = copied.start(0).goal(1).paths_by_cost();
        let found = paths.map(|path| Route::of(&path.unwrap()).edges);
        assert_eq!(sorted(found), expected);
    }
    check(200, property as fn(Case));
}
