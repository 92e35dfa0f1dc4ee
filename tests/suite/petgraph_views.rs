//! Each of petgraph's containers, under each of its views, has the moves that it should.

use crate::common;
use crate::common::check;
use crate::common::oracle::{Case, NODES};
use pathseek::graph::Graph;
use pathseek::{EdgeRef, Moves, PetgraphView, Reversible, Search, Unit, from_petgraph};
use petgraph::acyclic::Acyclic;
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, Frozen, NodeIndex, UnGraph};
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::matrix_graph::{DiMatrix, UnMatrix};
use petgraph::stable_graph::{StableDiGraph, StableUnGraph};
use petgraph::visit::{
    self, EdgeFiltered, IntoEdgesDirected, NodeFiltered, Reversed, UndirectedAdaptor,
};
use petgraph::{Directed, Undirected, adj};
use std::cell::Cell;
use std::hash::Hash;

/// A move as its two ends and its weight.
type Arc = (usize, usize, u64);

/// What a graph or view should hold.
#[derive(Clone)]
struct Model {
    nodes: Vec<usize>,
    /// Each edge, as the one or two moves that it allows.
    edges: Vec<Vec<Arc>>,
}

fn flipped((from, to, weight): Arc) -> Arc {
    (to, from, weight)
}

impl Model {
    fn directed(edges: &[(u32, u32, u64)]) -> Self {
        let edges = edges
            .iter()
            .map(|&(from, to, w)| vec![(from as usize, to as usize, w)]);
        Self {
            nodes: (0..NODES as usize).collect(),
            edges: edges.collect(),
        }
    }

    fn change(&self, change: impl Fn(&[Arc]) -> Vec<Arc>) -> Self {
        Self {
            edges: self.edges.iter().map(|edge| change(edge)).collect(),
            ..self.clone()
        }
    }

    fn reversed(&self) -> Self {
        self.change(|edge| edge.iter().copied().map(flipped).collect())
    }

    fn undirected(&self) -> Self {
        self.change(|edge| edge.first().map_or(vec![], |&arc| vec![arc, flipped(arc)]))
    }

    fn keeping(&self, keep: impl Fn(Arc) -> bool) -> Self {
        self.change(|edge| edge.iter().copied().filter(|&arc| keep(arc)).collect())
    }

    fn without(&self, node: usize) -> Self {
        let nodes = self
            .nodes
            .iter()
            .copied()
            .filter(|&other| other != node)
            .collect();
        Self {
            nodes,
            ..self.keeping(|(from, to, _)| from != node && to != node)
        }
    }

    /// Loops are left out: they are on no path, so it does not matter how often one is seen.
    #[track_caller]
    fn assert_has(&self, mut found: Vec<Arc>, view: &str) {
        let mut expected: Vec<_> = self
            .edges
            .iter()
            .flatten()
            .map(|&arc| (arc.0, arc.1, signed(arc)))
            .collect();
        for arcs in [&mut found, &mut expected] {
            arcs.retain(|arc| arc.0 != arc.1);
            arcs.sort();
        }
        assert_eq!(found, expected, "{view}");
    }
}

/// A weight that tells which ends the weight closure saw.
fn signed((from, to, weight): Arc) -> u64 {
    (from * 1000 + to * 100) as u64 + weight
}

/// An edge filter that tells the two directions of an edge apart.
fn is_kept((from, to, weight): Arc) -> bool {
    (from < to) == (weight % 2 == 0) || weight == 1
}

const DROPPED: usize = 1;
const REMOVED: u32 = 2;

trait View: PetgraphView<NodeId: Eq + Hash, EdgeWeight = u64> {
    fn arc(self, edge: Self::EdgeRef) -> Arc {
        (
            self.to_index(edge.source()),
            self.to_index(edge.target()),
            *edge.weight(),
        )
    }
}
impl<G: PetgraphView<NodeId: Eq + Hash, EdgeWeight = u64>> View for G {}

fn assert_moves<G: View>(graph: G, model: &Model) {
    let (weight, view) = (|edge| signed(graph.arc(edge)), std::any::type_name::<G>());
    let (moves, copy) = (
        from_petgraph(graph, weight),
        Graph::from_petgraph(graph, weight).unwrap(),
    );
    let (mut wrapped, mut copied) = (Vec::new(), Vec::new());
    for &from in &model.nodes {
        moves.moves(&graph.from_index(from), |to, w| {
            wrapped.push((from, graph.to_index(to), w))
        });
        copy.moves(&(from as u32), |to, w| copied.push((from, to as usize, w)));
    }
    model.assert_has(wrapped, view);
    model.assert_has(copied, view);
    let held = (0..graph.node_bound()).filter(|&node| graph.has_node(graph.from_index(node)));
    assert_eq!(held.collect::<Vec<_>>(), model.nodes, "{view}");
}

fn assert_moves_both_ways<G: View + IntoEdgesDirected>(graph: G, model: &Model) {
    assert_moves(graph, model);
    let (moves, mut found) = (
        from_petgraph(graph, |edge| signed(graph.arc(edge))),
        Vec::new(),
    );
    for &to in &model.nodes {
        moves.moves_into(&graph.from_index(to), |from, w| {
            found.push((graph.to_index(from), to, w))
        });
    }
    model.assert_has(found, std::any::type_name::<G>());
}

/// Calls `$assert` on a graph, and on each view of it that needs no incoming edges.
macro_rules! under_filters {
    ($assert:ident, $graph:expr, $model:expr) => {{
        let (graph, model) = ($graph, $model);
        $assert(graph, model);
        let nodes = NodeFiltered::from_fn(graph, |node| graph.to_index(node) != DROPPED);
        $assert(&nodes, &model.without(DROPPED));
        let edges = EdgeFiltered::from_fn(graph, |edge| is_kept(graph.arc(edge)));
        $assert(&edges, &model.keeping(is_kept));
    }};
}

fn assert_one_way_views(mut graph: impl View, model: &Model) {
    under_filters!(assert_moves, graph, model);
    assert_moves(&Frozen::new(&mut graph), model);
}

fn assert_turned(graph: impl View + IntoEdgesDirected, model: &Model) {
    assert_moves_both_ways(graph, model);
    assert_moves_both_ways(Reversed(graph), &model.reversed());
    assert_moves(UndirectedAdaptor(graph), &model.undirected());
}

fn assert_all_views(mut graph: impl View + IntoEdgesDirected, model: &Model) {
    use visit::NodeIndexable as _;
    under_filters!(assert_turned, graph, model);
    under_filters!(assert_turned, Reversed(graph), &model.reversed());
    under_filters!(assert_moves, UndirectedAdaptor(graph), &model.undirected());
    assert_turned(&Frozen::new(&mut graph), model);
}

#[test]
fn containers_that_keep_parallel_edges() {
    fn property(case: Case) {
        let edges = [case.edges, vec![(NODES - 1, NODES - 1, 0)]].concat();
        let model = Model::directed(&edges);
        assert_all_views(&DiGraph::<(), u64>::from_edges(&edges), &model);
        assert_all_views(&UnGraph::<(), u64>::from_edges(&edges), &model.undirected());

        let mut list = adj::List::<u64>::new();
        (0..NODES).for_each(|_| _ = list.add_node());
        edges
            .iter()
            .for_each(|&(from, to, weight)| _ = list.add_edge(from, to, weight));
        assert_one_way_views(&list, &model);

        let edges = [edges, (0..NODES).map(|node| (node, node, 0)).collect()].concat();
        let model = model.without(REMOVED as usize);
        let mut directed = StableDiGraph::<(), u64>::from_edges(&edges);
        let mut undirected = StableUnGraph::<(), u64>::from_edges(&edges);
        directed.remove_node(REMOVED.into());
        undirected.remove_node(REMOVED.into());
        assert_all_views(&directed, &model);
        assert_all_views(&undirected, &model.undirected());

        directed.retain_edges(|graph, edge| graph.edge_endpoints(edge).is_some_and(|(a, b)| a < b));
        let model = model.keeping(|(from, to, _)| from < to);
        assert_all_views(&Acyclic::try_from_graph(directed).unwrap(), &model);
    }
    check(100, property as fn(Case));
}

#[test]
fn containers_of_one_edge_for_each_pair() {
    fn property(case: Case) {
        let loops = (0..NODES).map(|node| (node, node, 0));
        let mut edges: Vec<_> = loops.clone().chain(case.edges).collect();
        macro_rules! assert_containers {
            ($model:expr, $map:ident, $matrix:ident, $matrix_views:ident, $edge_type:ident) => {
                let mut map = $map::<u32, u64>::from_edges(loops.clone());
                map.extend(&edges);
                assert_all_views(&map, $model);

                let (mut csr, mut matrix) = (
                    Csr::<(), u64, $edge_type>::with_nodes(NODES as usize),
                    $matrix::default(),
                );
                (0..NODES).for_each(|_| _ = matrix.add_node(()));
                for &(from, to, weight) in &edges {
                    csr.add_edge(from, to, weight);
                    matrix.add_edge((from as u16).into(), (to as u16).into(), weight);
                }
                assert_one_way_views(&csr, $model);
                let matrix: &mut $matrix<(), u64> = &mut matrix;
                matrix.remove_node((REMOVED as u16).into());
                $matrix_views(&*matrix, &$model.without(REMOVED as usize));
            };
        }
        edges.sort();
        edges.dedup_by_key(|&mut (from, to, _)| (from, to));
        assert_containers!(
            &Model::directed(&edges),
            DiGraphMap,
            DiMatrix,
            assert_all_views,
            Directed
        );
        edges.retain(|(from, to, _)| from <= to);
        let model = Model::directed(&edges).undirected();
        assert_containers!(
            &model,
            UnGraphMap,
            UnMatrix,
            assert_one_way_views,
            Undirected
        );
    }
    check(100, property as fn(Case));
}

#[test]
fn a_two_way_search_sees_a_filtered_matrix_the_right_way_round() {
    let matrix = DiMatrix::<(), ()>::from_edges([(0_u16, 1), (0, 2), (1, 3)]);
    let rising = EdgeFiltered::from_fn(&matrix, |edge| edge.source() < edge.target());
    let mut search = Search::new(from_petgraph(&rising, |_| Unit));
    assert_eq!(
        search
            .start(0.into())
            .goal(3.into())
            .bidirectional()
            .cost()
            .unwrap(),
        Some(2)
    );
}

#[test]
fn an_undirected_view_of_an_undirected_graph_doubles_no_path() {
    let graph = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
    let mut search = Search::new(from_petgraph(UndirectedAdaptor(&graph), |_| Unit));
    assert_eq!(
        search
            .start(0.into())
            .goal(2.into())
            .count_paths()
            .unwrap()
            .unwrap()
            .paths,
        1
    );
}

#[test]
fn an_acyclic_graph_can_be_searched() {
    let graph = DiGraph::<(), u64>::from_edges([(0, 1, 2), (1, 2, 3), (0, 2, 9)]);
    let graph = Acyclic::try_from_graph(graph).unwrap();
    let mut search = Search::new(from_petgraph(&graph, |edge| *edge.weight()));
    assert_eq!(
        search.start(0.into()).goal(2.into()).cost().unwrap(),
        Some(5)
    );
    common::assert_fails!(search.start(0.into()).goal(3.into()).cost(), UnknownState);
}

/// A graph type of the user's own, which counts the calls of `node_bound`.
#[derive(Clone, Copy)]
struct Watched<'a>(&'a DiGraph<(), u64>, &'a Cell<u32>);

impl visit::GraphBase for Watched<'_> {
    type NodeId = NodeIndex;
    type EdgeId = petgraph::graph::EdgeIndex;
}

impl visit::GraphRef for Watched<'_> {}

impl visit::Data for Watched<'_> {
    type NodeWeight = ();
    type EdgeWeight = u64;
}

macro_rules! forward {
    ($($name:ident { $($item:ident)+, $method:ident($($node:ident)?) -> $output:ident })*) => {$(
        impl<'a> visit::$name for Watched<'a> {
            $(type $item = <&'a DiGraph<(), u64> as visit::$name>::$item;)+

            fn $method(self $(, $node: NodeIndex)?) -> Self::$output {
                visit::$name::$method(self.0 $(, $node)?)
            }
        }
    )*};
}

forward! {
    IntoNeighbors { Neighbors, neighbors(node) -> Neighbors }
    IntoEdges { Edges, edges(node) -> Edges }
    IntoEdgeReferences { EdgeRef EdgeReferences, edge_references() -> EdgeReferences }
    IntoNodeIdentifiers { NodeIdentifiers, node_identifiers() -> NodeIdentifiers }
}

impl visit::NodeIndexable for Watched<'_> {
    fn node_bound(&self) -> usize {
        self.1.update(|calls| calls + 1);
        self.0.node_count()
    }

    fn to_index(&self, node: NodeIndex) -> usize {
        node.index()
    }

    fn from_index(&self, index: usize) -> NodeIndex {
        NodeIndex::new(index)
    }
}

impl PetgraphView for Watched<'_> {
    fn has_node(self, node: NodeIndex) -> bool {
        self.0.has_node(node)
    }
}

#[test]
fn the_node_bound_is_asked_once() {
    let (graph, calls) = (
        DiGraph::from_edges((0..99).map(|node| (node, node + 1, 2))),
        Cell::new(0),
    );
    let mut search = Search::new(from_petgraph(Watched(&graph, &calls), |edge| {
        *edge.weight()
    }));
    let tree = search.start(0.into()).tree().unwrap();
    assert!((0..100).all(|node| tree.cost_to(&node.into()) == Some(2 * u64::from(node))));
    assert_eq!(calls.get(), 1);
}
