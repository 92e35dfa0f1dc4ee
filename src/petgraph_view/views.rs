//! The graphs and views of petgraph that can be searched.

use super::incidence::{Incidence, Report, Wanted, both_ways, reversed, undirected};
use core::hash::BuildHasher;
use petgraph::Direction::{self, Incoming, Outgoing};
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
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a petgraph graph or view that can be searched",
    note = "pass graphs and filtered views by reference (`&graph`, `&NodeFiltered(..)`), and use \
            petgraph 0.8"
)]
pub trait PetgraphView: IntoEdges + IntoNodeIdentifiers + NodeIndexable {
    /// Whether `node`, which may be any value of its type, is in the graph. O(1).
    fn has_node(self, node: Self::NodeId) -> bool;

    #[doc(hidden)]
    fn petgraph_report() -> Report {
        Report::Right
    }

    /// Asked only if the report is not `Right`.
    #[doc(hidden)]
    fn incidences_at(
        self,
        _: Self::NodeId,
        _: Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        core::iter::empty()
    }
}

/// Implements the trait for a type that adds nothing to the view `$inner`.
macro_rules! as_inner_does {
    ($inner:ty, |$this:ident| $unwrap:expr) => {
        fn has_node($this, node: Self::NodeId) -> bool {
            $unwrap.has_node(node)
        }

        fn petgraph_report() -> Report {
            <$inner>::petgraph_report()
        }

        fn incidences_at(
            $this,
            node: Self::NodeId,
            wanted: Wanted,
        ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
            $unwrap.incidences_at(node, wanted)
        }
    };
}

/// Implements the hidden items for a container whose edges are directed if `$edge_type` is.
macro_rules! undirected_goes_both_ways {
    ($edge_type:ty) => {
        fn petgraph_report() -> Report {
            if <$edge_type>::is_directed() {
                Report::Right
            } else {
                Report::BothWays
            }
        }

        fn incidences_at(
            self,
            node: Self::NodeId,
            _: Wanted,
        ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
            both_ways(self, node)
        }
    };
}

impl<G: PetgraphView> PetgraphView for &G {
    as_inner_does!(G, |self| *self);
}

impl<G: PetgraphView> PetgraphView for &Frozen<'_, G> {
    as_inner_does!(G, |self| **self);
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &Graph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        node.index() < self.node_count()
    }

    undirected_goes_both_ways!(Ty);
}

impl<N, E, Ty: EdgeType, Ix: IndexType> PetgraphView for &StableGraph<N, E, Ty, Ix> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.contains_node(node)
    }

    undirected_goes_both_ways!(Ty);
}

impl<N: NodeTrait, E, Ty: EdgeType, S: BuildHasher> PetgraphView for &GraphMap<N, E, Ty, S> {
    fn has_node(self, node: N) -> bool {
        self.contains_node(node)
    }

    undirected_goes_both_ways!(Ty);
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

    /// petgraph has no incoming edges for an undirected one.
    fn petgraph_report() -> Report {
        if Ty::is_directed() {
            Report::Wrong
        } else {
            Report::Right
        }
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        Wanted(side): Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let leaving = (side != Some(Incoming))
            .then(|| self.edges(node))
            .into_iter()
            .flatten();
        let sources = 0..if side == Some(Outgoing) {
            0
        } else {
            self.node_bound()
        };
        let entering = sources.map(NodeIndex::new).filter_map(move |from| {
            self.get_edge_weight(from, node)
                .map(|weight| (from, node, weight))
        });
        let leaving = leaving.map(|edge| Incidence {
            leaving: Some(edge),
            entering: None,
        });
        leaving.chain(entering.map(|edge| Incidence {
            leaving: None,
            entering: Some(edge),
        }))
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for Reversed<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }

    fn petgraph_report() -> Report {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        Wanted(side): Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let edges = self
            .0
            .incidences_at(node, Wanted(side.map(Direction::opposite)));
        edges.map(move |edge| reversed::<G>(edge, node))
    }
}

impl<G: PetgraphView + IntoEdgesDirected> PetgraphView for UndirectedAdaptor<G> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node)
    }

    fn petgraph_report() -> Report {
        if G::petgraph_report() == Report::Right {
            Report::Right
        } else {
            Report::Wrong
        }
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        _: Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        self.0
            .incidences_at(node, Wanted(None))
            .map(move |edge| undirected::<G>(edge, node))
    }
}

impl<G: PetgraphView, F: FilterNode<G::NodeId>> PetgraphView for &NodeFiltered<G, F> {
    fn has_node(self, node: Self::NodeId) -> bool {
        self.0.has_node(node) && self.1.include_node(node)
    }

    fn petgraph_report() -> Report {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let keep = |edge: &G::EdgeRef| {
            [edge.source(), edge.target()]
                .into_iter()
                .all(|end| self.1.include_node(end))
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

    fn petgraph_report() -> Report {
        G::petgraph_report()
    }

    fn incidences_at(
        self,
        node: Self::NodeId,
        wanted: Wanted,
    ) -> impl Iterator<Item = Incidence<Self::EdgeRef>> {
        let edges = self.0.incidences_at(node, wanted);
        edges.map(move |edge| edge.filter(|&side| self.1.include_edge(side)))
    }
}
