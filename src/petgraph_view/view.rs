//! The graphs and views of petgraph that can be searched.

use super::incidence::{
    EdgeReport, Incidence, WantedEdges, through_reversed, through_undirected_adaptor,
    undirected_incidences,
};
use core::hash::BuildHasher;
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::acyclic::Acyclic;
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, Frozen, IndexType, NodeIndex};
use petgraph::graphmap::{GraphMap, NodeTrait};
use petgraph::matrix_graph::{MatrixGraph, Nullable};
use petgraph::stable_graph::{StableDiGraph, StableGraph};
use petgraph::visit::{
    EdgeFiltered, EdgeRef, FilterEdge, FilterNode, IntoEdges, IntoEdgesDirected,
    IntoNodeIdentifiers, NodeFiltered, NodeIndexable, Reversed, UndirectedAdaptor,
};
use petgraph::{EdgeType, Graph, adj};

/// A petgraph graph or view that can say whether it has a node, which petgraph's own traits
/// cannot. Implement it to search a graph type of your own.
///
/// References to `Graph`, `StableGraph`, `GraphMap`, `MatrixGraph`, `Csr`, `adj::List` and
/// `Acyclic` have it, under any stack of `Reversed`, `UndirectedAdaptor`, `NodeFiltered`,
/// `EdgeFiltered` and `Frozen` that petgraph allows. petgraph gives no edges for a `Frozen` that
/// holds a graph and not a reference to one: pass `&*frozen`.
///
/// A view has the moves that its name says, and your closures see each edge's ends in the direction
/// of the move. That holds even where petgraph itself swaps the ends (a directed `MatrixGraph`) or
/// gives an edge twice (`UndirectedAdaptor` over an undirected graph).
///
/// A graph type of your own is taken as petgraph's traits report it, so `UndirectedAdaptor` doubles
/// its edges if it is undirected. Over any directed graph, that adaptor gives a loop twice, which
/// changes no answer. A `MatrixGraph` takes O(V) to list a node's edges.
///
/// ```
/// use pathseek::PetgraphView;
/// use pathseek::petgraph::stable_graph::StableGraph;
///
/// let mut graph = StableGraph::<(), u32>::new();
/// let [kept, removed] = [graph.add_node(()), graph.add_node(())];
/// graph.remove_node(removed);
/// assert!((&graph).has_node(kept) && !(&graph).has_node(removed));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a petgraph graph or view that can be searched",
    note = "pass graphs and filtered views by reference (`&graph`, `&NodeFiltered(..)`), and use \
            petgraph 0.8"
)]
pub trait PetgraphView: IntoEdges + IntoNodeIdentifiers + NodeIndexable {
    /// Whether `node`, which may be any value of its type, is in the graph. O(1).
    fn has_node(self, node: Self::NodeId) -> bool;

    /// Whether petgraph's own account of this type's edges can be used.
    #[doc(hidden)]
    fn petgraph_report() -> EdgeReport {
        EdgeReport::Correct
    }

    /// Each edge at a node, once. It is asked for only if the report is not `Correct`.
    #[doc(hidden)]
    fn incidences_at(
        self,
        _: Self::NodeId,
        _: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        core::iter::empty()
    }
}

/// The report of a container whose edges petgraph lists correctly.
fn container_report<Ty: EdgeType>() -> EdgeReport {
    if Ty::is_directed() {
        EdgeReport::Correct
    } else {
        EdgeReport::Undirected
    }
}

impl<G: PetgraphView> PetgraphView for &G {
    fn has_node(self, node: Self::NodeId) -> bool {
        G::has_node(*self, node)
    }

    fn petgraph_report() -> EdgeReport {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        G::incidences_at(*self, node, wanted)
    }
}

impl<G: PetgraphView> PetgraphView for &Frozen<'_, G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        G::has_node(**self, node)
    }

    fn petgraph_report() -> EdgeReport {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        G::incidences_at(**self, node, wanted)
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &Graph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        node.index() < self.node_count()
    }

    fn petgraph_report() -> EdgeReport {
        container_report::<Ty>()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        _: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        undirected_incidences(self, node)
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &StableGraph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.contains_node(node)
    }

    fn petgraph_report() -> EdgeReport {
        container_report::<Ty>()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        _: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        undirected_incidences(self, node)
    }
}

impl<N: NodeTrait, E, Ty: EdgeType, S: BuildHasher> PetgraphView for &GraphMap<N, E, Ty, S> {
    fn has_node(self, node: N) -> bool {
        self.contains_node(node)
    }

    fn petgraph_report() -> EdgeReport {
        container_report::<Ty>()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        _: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        undirected_incidences(self, node)
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &Csr<N, E, Ty, Ix> {
    fn has_node(self, node: Ix) -> bool {
        node.index() < self.node_count()
    }
}

impl<E, Ix: IndexType> PetgraphView for &adj::List<E, Ix> {
    fn has_node(self, node: Ix) -> bool {
        node.index() < self.node_bound()
    }
}

impl<N, E, Ix: IndexType> PetgraphView for &Acyclic<DiGraph<N, E, Ix>> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.inner().has_node(node)
    }
}

impl<N, E, Ix: IndexType> PetgraphView for &Acyclic<StableDiGraph<N, E, Ix>> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.inner().has_node(node)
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

    /// Only incoming edges are misreported, and petgraph gives none for an undirected matrix.
    fn petgraph_report() -> EdgeReport {
        if Ty::is_directed() {
            EdgeReport::Wrong
        } else {
            EdgeReport::Correct
        }
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let outgoing = wanted.includes(Outgoing).then(|| self.edges(node));
        let outgoing = outgoing.into_iter().flatten().map(Incidence::outgoing);

        // The incoming edges are read from the node's column of the matrix.
        let source_count = if wanted.includes(Incoming) {
            self.node_bound()
        } else {
            0
        };
        let incoming = (0..source_count).filter_map(move |index| {
            let source = NodeIndex::new(index);
            let weight = self.get_edge_weight(source, node)?;
            Some(Incidence::incoming((source, node, weight)))
        });
        outgoing.chain(incoming)
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for Reversed<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }

    fn petgraph_report() -> EdgeReport {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let edges = self.0.incidences_at(node, wanted.reversed());
        edges.map(move |edge| through_reversed::<G>(edge, node))
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for UndirectedAdaptor<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }

    /// Over a graph that is already undirected, the adaptor gives each edge twice.
    fn petgraph_report() -> EdgeReport {
        if G::petgraph_report() == EdgeReport::Correct {
            EdgeReport::Correct
        } else {
            EdgeReport::Wrong
        }
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        _: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        self.0
            .incidences_at(node, WantedEdges::Both)
            .map(move |edge| through_undirected_adaptor::<G>(edge, node))
    }
}

impl<G: PetgraphView, F: FilterNode<G::NodeId>> PetgraphView for &NodeFiltered<G, F> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node) && self.1.include_node(node)
    }

    fn petgraph_report() -> EdgeReport {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let keep = |edge: &G::EdgeRef| {
            self.1.include_node(edge.source()) && self.1.include_node(edge.target())
        };
        self.0
            .incidences_at(node, wanted)
            .map(move |edge| edge.filter(keep))
    }
}

impl<G: PetgraphView, F: FilterEdge<G::EdgeRef>> PetgraphView for &EdgeFiltered<G, F> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }

    fn petgraph_report() -> EdgeReport {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: WantedEdges,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let edges = self.0.incidences_at(node, wanted);
        edges.map(move |edge| edge.filter(|&side| self.1.include_edge(side)))
    }
}
