//! Each of petgraph's containers, under each of its views, has the moves that it should.

use crate::common::oracle::{Case, NODES};
use crate::common::{assert_fails, check, sorted};
use pathseek::graph::Graph;
use pathseek::{EdgeRef, Moves, PetgraphView, Reversible, Search, Unit, from_petgraph};
use petgraph::acyclic::Acyclic;
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, EdgeIndex, Frozen, NodeIndex, UnGraph};
use petgraph::graphmap::GraphMap;
use petgraph::matrix_graph::{DiMatrix, MatrixGraph, UnMatrix};
use petgraph::stable_graph::{StableDiGraph, StableUnGraph};
use petgraph::visit::{self, EdgeFiltered, NodeFiltered, Reversed, UndirectedAdaptor};
use petgraph::visit::{IntoEdgesDirected, NodeIndexable};
use petgraph::{Directed, EdgeType, Undirected, adj};
use std::any::type_name;
use std::cell::Cell;
use std::hash::{Hash, RandomState};

/// The node that a node filter drops.
const DROPPED: usize = 1;
/// The node that is removed from a container that allows it.
const REMOVED: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    from: usize,
    to: usize,
    weight: u64,
}

impl Move {
    fn flipped(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            weight: self.weight,
        }
    }

    /// A weight that shows which ends the weight closure saw.
    fn tagged_weight(self) -> u64 {
        (self.from * 1000 + self.to * 100) as u64 + self.weight
    }

    /// An edge filter that tells the two directions of an edge apart.
    fn passes_filter(self) -> bool {
        let ascends = self.from < self.to;
        self.weight == 1 || ascends == self.weight.is_multiple_of(2)
    }
}

/// What a graph or view should hold.
#[derive(Clone)]
struct Model {
    nodes: Vec<usize>,
    /// Each edge, as the moves that it allows: none, one or two.
    edges: Vec<Vec<Move>>,
}

impl Model {
    fn directed(edges: &[(u32, u32, u64)]) -> Self {
        let to_moves = |&(from, to, weight): &(u32, u32, u64)| {
            let from = from as usize;
            let to = to as usize;
            vec![Move { from, to, weight }]
        };
        Self {
            nodes: (0..NODES as usize).collect(),
            edges: edges.iter().map(to_moves).collect(),
        }
    }

    fn reversed(&self) -> Self {
        let mut model = self.clone();
        for step in model.edges.iter_mut().flatten() {
            *step = step.flipped();
        }
        model
    }

    fn undirected(&self) -> Self {
        let mut model = self.clone();
        for edge in &mut model.edges {
            if let Some(&step) = edge.first() {
                *edge = vec![step, step.flipped()];
            }
        }
        model
    }

    fn keeping(&self, keep: impl Fn(Move) -> bool) -> Self {
        let mut model = self.clone();
        for edge in &mut model.edges {
            edge.retain(|&step| keep(step));
        }
        model
    }

    fn without(&self, node: usize) -> Self {
        let mut model = self.keeping(|step| step.from != node && step.to != node);
        model.nodes.retain(|&other| other != node);
        model
    }

    /// Asserts that `found` are the moves, with tagged weights. Loops are left out: they are on no
    /// path, so it does not matter how often one is seen.
    #[track_caller]
    fn assert_has(&self, mut found: Vec<Move>, view_name: &str) {
        let mut expected = self.edges.concat();
        for step in &mut expected {
            step.weight = step.tagged_weight();
        }
        expected.retain(|step| step.from != step.to);
        found.retain(|step| step.from != step.to);
        assert_eq!(sorted(found), sorted(expected), "{view_name}");
    }
}

/// A graph or view under test.
trait View: PetgraphView<NodeId: Eq + Hash, EdgeWeight = u64> {
    fn move_along(self, edge: Self::EdgeRef) -> Move {
        Move {
            from: self.to_index(edge.source()),
            to: self.to_index(edge.target()),
            weight: *edge.weight(),
        }
    }
}

impl<G: PetgraphView<NodeId: Eq + Hash, EdgeWeight = u64>> View for G {}

/// Checks the nodes and the outgoing moves, both in place and in a copy.
fn assert_outgoing<G: View>(graph: G, model: &Model) {
    let tagged_weight = |edge| graph.move_along(edge).tagged_weight();
    let wrapped = from_petgraph(graph, tagged_weight);
    let copy = Graph::from_petgraph(graph, tagged_weight).unwrap();
    let mut of_wrapped = Vec::new();
    let mut of_copy = Vec::new();
    for &from in &model.nodes {
        wrapped.moves(&graph.from_index(from), |to, weight| {
            let to = graph.to_index(to);
            of_wrapped.push(Move { from, to, weight });
        });
        copy.moves(&(from as u32), |to, weight| {
            let to = to as usize;
            of_copy.push(Move { from, to, weight });
        });
    }
    model.assert_has(of_wrapped, type_name::<G>());
    model.assert_has(of_copy, type_name::<G>());

    let exists = |&node: &usize| graph.has_node(graph.from_index(node));
    let nodes: Vec<_> = (0..graph.node_bound()).filter(exists).collect();
    assert_eq!(nodes, model.nodes, "{}", type_name::<G>());
}

fn assert_outgoing_and_incoming<G: View + IntoEdgesDirected>(graph: G, model: &Model) {
    assert_outgoing(graph, model);
    let wrapped = from_petgraph(graph, |edge| graph.move_along(edge).tagged_weight());
    let mut incoming = Vec::new();
    for &to in &model.nodes {
        wrapped.moves_into(&graph.from_index(to), |from, weight| {
            let from = graph.to_index(from);
            incoming.push(Move { from, to, weight });
        });
    }
    model.assert_has(incoming, type_name::<G>());
}

/// Checks a graph as it is, reversed and undirected.
fn assert_each_direction(graph: impl View + IntoEdgesDirected, model: &Model) {
    assert_outgoing_and_incoming(graph, model);
    assert_outgoing_and_incoming(Reversed(graph), &model.reversed());
    assert_outgoing(UndirectedAdaptor(graph), &model.undirected());
}

fn node_filtered<G: View>(graph: G) -> NodeFiltered<G, impl Fn(G::NodeId) -> bool> {
    NodeFiltered::from_fn(graph, move |node| graph.to_index(node) != DROPPED)
}

fn edge_filtered<G: View>(graph: G) -> EdgeFiltered<G, impl Fn(G::EdgeRef) -> bool> {
    EdgeFiltered::from_fn(graph, move |edge| graph.move_along(edge).passes_filter())
}

fn assert_outgoing_under_filters(graph: impl View, model: &Model) {
    assert_outgoing(graph, model);
    assert_outgoing(&node_filtered(graph), &model.without(DROPPED));
    assert_outgoing(&edge_filtered(graph), &model.keeping(Move::passes_filter));
}

fn assert_each_direction_under_filters(graph: impl View + IntoEdgesDirected, model: &Model) {
    assert_each_direction(graph, model);
    assert_each_direction(&node_filtered(graph), &model.without(DROPPED));
    assert_each_direction(&edge_filtered(graph), &model.keeping(Move::passes_filter));
}

/// Checks the views of a container that cannot list incoming edges.
fn assert_outgoing_views(mut graph: impl View, model: &Model) {
    assert_outgoing_under_filters(graph, model);
    assert_outgoing(&Frozen::new(&mut graph), model);
}

fn assert_all_views(mut graph: impl View + IntoEdgesDirected, model: &Model) {
    assert_each_direction_under_filters(graph, model);
    assert_each_direction_under_filters(Reversed(graph), &model.reversed());
    assert_outgoing_under_filters(UndirectedAdaptor(graph), &model.undirected());
    assert_each_direction(&Frozen::new(&mut graph), model);
}

/// A loop at each node, so that each one exists and they are added in order.
fn loops() -> impl Iterator<Item = (u32, u32, u64)> {
    (0..NODES).map(|node| (node, node, 0))
}

#[test]
fn containers_that_keep_parallel_edges() {
    fn property(case: Case) {
        let mut edges = case.edges;
        edges.push((NODES - 1, NODES - 1, 0));
        let model = Model::directed(&edges);
        assert_all_views(&DiGraph::<(), u64>::from_edges(&edges), &model);
        assert_all_views(&UnGraph::<(), u64>::from_edges(&edges), &model.undirected());

        let mut list = adj::List::<u64>::new();
        for _ in 0..NODES {
            list.add_node();
        }
        for &(from, to, weight) in &edges {
            list.add_edge(from, to, weight);
        }
        assert_outgoing_views(&list, &model);

        edges.extend(loops());
        let model = model.without(REMOVED as usize);
        let mut undirected = StableUnGraph::<(), u64>::from_edges(&edges);
        undirected.remove_node(REMOVED.into());
        assert_all_views(&undirected, &model.undirected());
        let mut directed = StableDiGraph::<(), u64>::from_edges(&edges);
        directed.remove_node(REMOVED.into());
        assert_all_views(&directed, &model);

        directed.retain_edges(|graph, edge| {
            let (from, to) = graph.edge_endpoints(edge).unwrap();
            from < to
        });
        let acyclic = Acyclic::try_from_graph(directed).unwrap();
        assert_all_views(&acyclic, &model.keeping(|step| step.from < step.to));
    }
    check(100, property as fn(Case));
}

fn graph_map<Ty: EdgeType>(edges: &[(u32, u32, u64)]) -> GraphMap<u32, u64, Ty> {
    let mut map = GraphMap::from_edges(loops());
    map.extend(edges);
    map
}

fn csr<Ty: EdgeType>(edges: &[(u32, u32, u64)]) -> Csr<(), u64, Ty> {
    let mut csr = Csr::with_nodes(NODES as usize);
    for &(from, to, weight) in edges {
        csr.add_edge(from, to, weight);
    }
    csr
}

fn matrix_with_a_hole<Ty: EdgeType>(
    edges: &[(u32, u32, u64)],
) -> MatrixGraph<(), u64, RandomState, Ty> {
    let index = |node: u32| NodeIndex::from(node as u16);
    let mut matrix = MatrixGraph::default();
    for _ in 0..NODES {
        matrix.add_node(());
    }
    for &(from, to, weight) in edges {
        matrix.add_edge(index(from), index(to), weight);
    }
    matrix.remove_node(index(REMOVED));
    matrix
}

#[test]
fn containers_of_one_edge_for_each_pair() {
    fn property(case: Case) {
        let mut edges = sorted(loops().chain(case.edges));
        edges.dedup_by_key(|&mut (from, to, _)| (from, to));
        let model = Model::directed(&edges);
        assert_all_views(&graph_map::<Directed>(&edges), &model);
        assert_outgoing_views(&csr::<Directed>(&edges), &model);
        let matrix: DiMatrix<(), u64> = matrix_with_a_hole(&edges);
        assert_all_views(&matrix, &model.without(REMOVED as usize));

        edges.retain(|(from, to, _)| from <= to);
        let model = Model::directed(&edges).undirected();
        assert_all_views(&graph_map::<Undirected>(&edges), &model);
        assert_outgoing_views(&csr::<Undirected>(&edges), &model);
        let matrix: UnMatrix<(), u64> = matrix_with_a_hole(&edges);
        assert_outgoing_views(&matrix, &model.without(REMOVED as usize));
    }
    check(100, property as fn(Case));
}

#[test]
fn a_bidirectional_search_sees_a_filtered_matrix_the_right_way_round() {
    let matrix = DiMatrix::<(), ()>::from_edges([(0_u16, 1), (0, 2), (1, 3)]);
    let ascending = EdgeFiltered::from_fn(&matrix, |edge| edge.source() < edge.target());
    let mut search = Search::new(from_petgraph(&ascending, |_| Unit));
    let cost = search.start(0.into()).goal(3.into()).bidirectional().cost();
    assert_eq!(cost.unwrap(), Some(2));
}

#[test]
fn an_undirected_view_of_an_undirected_graph_doubles_no_path() {
    let graph = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
    let mut search = Search::new(from_petgraph(UndirectedAdaptor(&graph), |_| Unit));
    let count = search.start(0.into()).goal(2.into()).count_paths();
    assert_eq!(count.unwrap().unwrap().paths, 1);
}

#[test]
fn an_acyclic_graph_can_be_searched() {
    let graph = DiGraph::<(), u64>::from_edges([(0, 1, 2), (1, 2, 3), (0, 2, 9)]);
    let graph = Acyclic::try_from_graph(graph).unwrap();
    let mut search = Search::new(from_petgraph(&graph, |edge| *edge.weight()));
    let cost = search.start(0.into()).goal(2.into()).cost();
    assert_eq!(cost.unwrap(), Some(5));
    assert_fails!(search.start(0.into()).goal(3.into()).cost(), UnknownState);
}

type Inner<'a> = &'a DiGraph<(), u64>;

/// A graph type of the user's own, which counts the calls of `node_bound`.
#[derive(Clone, Copy)]
struct CountingGraph<'a> {
    inner: Inner<'a>,
    node_bound_calls: &'a Cell<u32>,
}

impl visit::GraphBase for CountingGraph<'_> {
    type NodeId = NodeIndex;
    type EdgeId = EdgeIndex;
}

impl visit::GraphRef for CountingGraph<'_> {}

impl visit::Data for CountingGraph<'_> {
    type NodeWeight = ();
    type EdgeWeight = u64;
}

impl<'a> visit::IntoNeighbors for CountingGraph<'a> {
    type Neighbors = <Inner<'a> as visit::IntoNeighbors>::Neighbors;

    fn neighbors(self, node: NodeIndex) -> Self::Neighbors {
        self.inner.neighbors(node)
    }
}

impl<'a> visit::IntoEdges for CountingGraph<'a> {
    type Edges = <Inner<'a> as visit::IntoEdges>::Edges;

    fn edges(self, node: NodeIndex) -> Self::Edges {
        self.inner.edges(node)
    }
}

impl<'a> visit::IntoEdgeReferences for CountingGraph<'a> {
    type EdgeRef = <Inner<'a> as visit::IntoEdgeReferences>::EdgeRef;
    type EdgeReferences = <Inner<'a> as visit::IntoEdgeReferences>::EdgeReferences;

    fn edge_references(self) -> Self::EdgeReferences {
        self.inner.edge_references()
    }
}

impl<'a> visit::IntoNodeIdentifiers for CountingGraph<'a> {
    type NodeIdentifiers = <Inner<'a> as visit::IntoNodeIdentifiers>::NodeIdentifiers;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        self.inner.node_indices()
    }
}

impl NodeIndexable for CountingGraph<'_> {
    fn node_bound(&self) -> usize {
        self.node_bound_calls.update(|calls| calls + 1);
        self.inner.node_count()
    }

    fn to_index(&self, node: NodeIndex) -> usize {
        node.index()
    }

    fn from_index(&self, index: usize) -> NodeIndex {
        NodeIndex::new(index)
    }
}

impl PetgraphView for CountingGraph<'_> {
    fn has_node(self, node: NodeIndex) -> bool {
        self.inner.has_node(node)
    }
}

#[test]
fn the_node_bound_is_asked_once() {
    let graph = CountingGraph {
        inner: &DiGraph::from_edges((0..99).map(|node| (node, node + 1, 2))),
        node_bound_calls: &Cell::new(0),
    };
    let mut search = Search::new(from_petgraph(graph, |edge| *edge.weight()));
    let tree = search.start(0.into()).tree().unwrap();
    for node in 0..100 {
        assert_eq!(tree.cost_to(&node.into()), Some(2 * u64::from(node)));
    }
    assert_eq!(graph.node_bound_calls.get(), 1);
}
