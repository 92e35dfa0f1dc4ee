//! The edges at a node, for the graphs and views on which petgraph misreports them.
//!
//! A directed `MatrixGraph` gives its incoming edges with their ends swapped, and every view over
//! it then filters and weighs the wrong edge. `UndirectedAdaptor` gives each edge of an undirected
//! graph twice. For these, the container lists each edge at a node once, as an [`Incidence`], and
//! each view does to that what it would do to the graph.

#![expect(
    missing_debug_implementations,
    reason = "no other crate can use these types"
)]

use core::option::IntoIter;
use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::visit::{
    Data, EdgeRef, GraphBase, GraphRef, IntoEdgeReferences, IntoEdges, IntoEdgesDirected,
    IntoNeighbors, IntoNeighborsDirected, Reversed, UndirectedAdaptor,
};

/// How petgraph reports the edges of a graph or view.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Right,
    /// Right, but each edge may be both outgoing and incoming.
    BothWays,
    Wrong,
}

/// Which side of its edges a node is asked for. `None` is both.
#[derive(Clone, Copy)]
pub struct Wanted(pub(super) Option<Direction>);

/// One edge, as it leaves a node and as it enters it. An undirected edge does both.
///
/// It is also a graph of that one edge, since only petgraph's own views can make their edges.
#[derive(Clone, Copy)]
pub struct Incidence<R> {
    pub(super) leaving: Option<R>,
    pub(super) entering: Option<R>,
}

/// The ids that a graph of edges like `R` needs.
trait Edge: EdgeRef<NodeId: Copy + PartialEq, EdgeId: Copy + PartialEq> {}
impl<R: EdgeRef<NodeId: Copy + PartialEq, EdgeId: Copy + PartialEq>> Edge for R {}

impl<R> Incidence<R> {
    pub(super) fn side(self, direction: Direction) -> Option<R> {
        if direction == Outgoing {
            self.leaving
        } else {
            self.entering
        }
    }

    pub(super) fn filter(self, keep: impl Fn(&R) -> bool) -> Self {
        Self {
            leaving: self.leaving.filter(&keep),
            entering: self.entering.filter(&keep),
        }
    }
}

/// The edges at a node of an undirected graph, which lists them in one order in both directions.
pub(super) fn both_ways<G: IntoEdgesDirected>(
    graph: G,
    node: G::NodeId,
) -> impl Iterator<Item = Incidence<G::EdgeRef>> {
    let pairs = graph.edges(node).zip(graph.edges_directed(node, Incoming));
    pairs.map(|(leaving, entering)| Incidence {
        leaving: Some(leaving),
        entering: Some(entering),
    })
}

pub(super) fn reversed<G: IntoEdgeReferences>(
    edge: Incidence<G::EdgeRef>,
    node: G::NodeId,
) -> Incidence<<Reversed<G> as IntoEdgeReferences>::EdgeRef> {
    let side = |direction| Reversed(edge).edges_directed(node, direction).next();
    Incidence {
        leaving: side(Outgoing),
        entering: side(Incoming),
    }
}

/// An `UndirectedAdaptor` has no incoming edges to ask for.
pub(super) fn undirected<G: IntoEdgeReferences>(
    edge: Incidence<G::EdgeRef>,
    node: G::NodeId,
) -> Incidence<<UndirectedAdaptor<G> as IntoEdgeReferences>::EdgeRef> {
    Incidence {
        leaving: UndirectedAdaptor(edge).edges(node).last(),
        entering: None,
    }
}

impl<R: Edge> GraphBase for Incidence<R> {
    type NodeId = R::NodeId;
    type EdgeId = R::EdgeId;
}

impl<R: Edge> GraphRef for Incidence<R> {}

impl<R: Edge> Data for Incidence<R> {
    type NodeWeight = ();
    type EdgeWeight = R::Weight;
}

impl<R: Edge> IntoEdgeReferences for Incidence<R> {
    type EdgeRef = R;
    type EdgeReferences = IntoIter<R>;

    fn edge_references(self) -> IntoIter<R> {
        self.leaving.or(self.entering).into_iter()
    }
}

impl<R: Edge> IntoEdges for Incidence<R> {
    type Edges = IntoIter<R>;

    fn edges(self, node: R::NodeId) -> IntoIter<R> {
        self.edges_directed(node, Outgoing)
    }
}

impl<R: Edge> IntoEdgesDirected for Incidence<R> {
    type EdgesDirected = IntoIter<R>;

    fn edges_directed(self, _: R::NodeId, direction: Direction) -> IntoIter<R> {
        self.side(direction).into_iter()
    }
}

impl<R: Edge> IntoNeighbors for Incidence<R> {
    type Neighbors = IntoIter<R::NodeId>;

    fn neighbors(self, node: R::NodeId) -> Self::Neighbors {
        self.neighbors_directed(node, Outgoing)
    }
}

impl<R: Edge> IntoNeighborsDirected for Incidence<R> {
    type NeighborsDirected = IntoIter<R::NodeId>;

    fn neighbors_directed(self, _: R::NodeId, direction: Direction) -> Self::NeighborsDirected {
        let far_end = if direction == Outgoing {
            R::target
        } else {
            R::source
        };
        self.side(direction).as_ref().map(far_end).into_iter()
    }
}
