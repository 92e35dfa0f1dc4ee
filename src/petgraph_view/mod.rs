//! petgraph's graphs as move sets.

mod copy;

use crate::debug::debug_by_name;
use crate::space::{self, Space};
use crate::weight::checked_cost;
use crate::{Moves, Reversible, Weight};
use core::hash::{BuildHasher, Hash};
use petgraph::csr::Csr;
use petgraph::graph::IndexType;
use petgraph::graphmap::{GraphMap, NodeTrait};
use petgraph::matrix_graph::{MatrixGraph, Nullable};
use petgraph::stable_graph::StableGraph;
use petgraph::visit::{
    EdgeFiltered, EdgeRef, FilterEdge, FilterNode, IntoEdges, IntoEdgesDirected,
    IntoNodeIdentifiers, NodeFiltered, NodeIndexable, Reversed, UndirectedAdaptor,
};
use petgraph::{Direction, EdgeType, Graph};

/// A petgraph graph or view as a numbered move set, with no copy. States are the graph's node
/// ids, and `weight` gives each edge's weight: [`Unit`](crate::Unit), a number, or
/// `Labeled::new(edge.id(), w)` for paths that name their edges.
///
/// It is [`Reversible`] if the graph has incoming edges. A start or goal that is not in the graph
/// is [`UnknownState`](crate::Error::UnknownState).
///
/// If the weight type can be bad (a float or a signed integer), every edge is checked here, in
/// O(V + E), and every search reports a bad one as
/// [`InvalidWeight`](crate::Error::InvalidWeight). Otherwise this takes O(1).
///
/// ```
/// use pathseek::petgraph::Graph;
/// use pathseek::{EdgeRef, Labeled, dijkstra, from_petgraph};
///
/// let mut graph = Graph::new();
/// let [home, park, work] = ["home", "park", "work"].map(|name| graph.add_node(name));
/// graph.add_edge(home, work, 9.0);
/// let scenic = [graph.add_edge(home, park, 2.5), graph.add_edge(park, work, 4.0)];
///
/// let roads = from_petgraph(&graph, |edge| Labeled::new(edge.id(), *edge.weight()));
/// let path = dijkstra(&roads, home, |&node| node == work)?.unwrap();
/// assert_eq!(path.cost(), 6.5);
/// assert!(path.labels().eq(&scenic));
/// # Ok::<(), pathseek::Error>(())
/// ```
pub fn from_petgraph<G, W, F>(graph: G, weight: F) -> FromPetgraph<G, F>
where
    G: PetgraphView,
    W: Weight,
    F: Fn(G::EdgeRef) -> W,
{
    let mut edges = graph.node_identifiers().flat_map(|node| edges_from(graph, node));
    let weights_valid =
        W::ALWAYS_VALID || edges.all(|(_, edge)| checked_cost(&weight(edge)).is_ok());
    FromPetgraph { graph, weight, weights_valid }
}

/// The move set that [`from_petgraph`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FromPetgraph<G, F> {
    graph: G,
    weight: F,
    weights_valid: bool,
}
debug_by_name!([G, F] FromPetgraph<G, F>);

/// The edges out of `node`, each with its other end.
#[inline(always)]
fn edges_from<G: PetgraphView>(
    graph: G,
    node: G::NodeId,
) -> impl Iterator<Item = (G::NodeId, G::EdgeRef)> {
    graph.edges(node).filter_map(move |edge| {
        if edge.source() == node {
            return Some((edge.target(), edge));
        }
        // A `MatrixGraph` reports incoming edges with their ends swapped, which also makes a
        // node filter over it look at the wrong end.
        graph.has_node(edge.source()).then_some((edge.source(), edge))
    })
}

impl<G, W, F> Moves for FromPetgraph<G, F>
where
    G: PetgraphView<NodeId: Eq + Hash>,
    W: Weight,
    F: Fn(G::EdgeRef) -> W,
{
    type State = G::NodeId;
    type Weight = W;

    #[inline(always)]
    fn moves(&self, &from: &G::NodeId, mut emit: impl FnMut(G::NodeId, W)) {
        for (to, edge) in edges_from(self.graph, from) {
            emit(to, (self.weight)(edge));
        }
    }

    fn space(&self) -> impl Space<G::NodeId> {
        let graph = self.graph;
        space::numbered(graph.node_bound(), move |&node| graph.to_index(node))
            .holding(move |&node| graph.has_node(node))
            .with_valid_weights(self.weights_valid)
    }
}

impl<G, W, F> Reversible for FromPetgraph<G, F>
where
    G: PetgraphView<NodeId: Eq + Hash> + IntoEdgesDirected,
    W: Weight,
    F: Fn(G::EdgeRef) -> W,
{
    #[inline(always)]
    fn moves_into(&self, &to: &G::NodeId, mut emit: impl FnMut(G::NodeId, W)) {
        let graph = self.graph;
        for edge in graph.edges_directed(to, Direction::Incoming) {
            let found = if edge.target() == to {
                Some((edge.source(), edge))
            } else {
                // The ends are swapped, and `weight` may read them, so it is given the edge as
                // seen from its source.
                let from = edge.target();
                let forward = edges_from(graph, from).find(|&(target, _)| target == to);
                forward.map(|(_, edge)| (from, edge))
            };
            if let Some((from, edge)) = found {
                emit(from, (self.weight)(edge));
            }
        }
    }
}

/// A petgraph graph or view that can say whether it has a node, which petgraph's own traits
/// cannot. Implement it to search a graph type of your own.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a petgraph graph or view that can be searched",
    note = "pass graphs and filtered views by reference (`&graph`, `&NodeFiltered(..)`), and use \
            petgraph 0.8"
)]
pub trait PetgraphView: IntoEdges + IntoNodeIdentifiers + NodeIndexable {
    /// Whether `node`, which may be any value of its type, is in the graph. O(1).
    fn has_node(self, node: Self::NodeId) -> bool;
}

impl<G: PetgraphView> PetgraphView for &G {
    fn has_node(self, node: Self::NodeId) -> bool {
        (*self).has_node(node)
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &Graph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        node.index() < self.node_count()
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &StableGraph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.contains_node(node)
    }
}

impl<N: NodeTrait, E, Ty: EdgeType, S: BuildHasher> PetgraphView for &GraphMap<N, E, Ty, S> {
    fn has_node(self, node: N) -> bool {
        self.contains_node(node)
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &Csr<N, E, Ty, Ix> {
    fn has_node(self, node: Ix) -> bool {
        node.index() < self.node_count()
    }
}

impl<N, E, S, Ty, Null, Ix> PetgraphView for &MatrixGraph<N, E, S, Ty, Null, Ix>
where
    S: BuildHasher,
    Ty: EdgeType,
    Null: Nullable<Wrapped = E>,
    Ix: IndexType,
{
    fn has_node(self, node: Self::NodeId) -> bool {
        self.get_node_weight(node).is_some()
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for Reversed<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for UndirectedAdaptor<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }
}

impl<G: PetgraphView, F: FilterNode<G::NodeId>> PetgraphView for &NodeFiltered<G, F> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node) && self.1.include_node(node)
    }
}

impl<G: PetgraphView, F: FilterEdge<G::EdgeRef>> PetgraphView for &EdgeFiltered<G, F> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }
}
