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
pub enum EdgeReport {
    Correct,
    /// The report is correct, but each edge may be both outgoing and incoming.
    Undirected,
    /// The edges must be worked out from incidences.
    Wrong,
}

/// Which of a node's edges are asked for.
#[derive(Clone, Copy)]
pub enum WantedEdges {
    Only(Direction),
    Both,
}

impl WantedEdges {
    pub(super) fn includes(self, direction: Direction) -> bool {
        match self {
            Self::Only(wanted) => wanted == direction,
            Self::Both => true,
        }
    }

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Only(direction) => Self::Only(direction.opposite()),
            Self::Both => Self::Both,
        }
    }
}

/// One edge, as it leaves a node and as it enters it. An undirected edge does both.
///
/// It is also a graph of that one edge, since only petgraph's own views can make their edges.
#[derive(Clone, Copy)]
pub struct Incidence<R> {
    leaving: Option<R>,
    entering: Option<R>,
}

/// An edge whose ids can serve as those of a graph.
trait EdgeWithIds: EdgeRef<NodeId: Copy + PartialEq, EdgeId: Copy + PartialEq> {}
impl<R: EdgeRef<NodeId: Copy + PartialEq, EdgeId: Copy + PartialEq>> EdgeWithIds for R {}

impl<R> Incidence<R> {
    pub(super) fn outgoing(edge: R) -> Self {
        Self {
            leaving: Some(edge),
            entering: None,
        }
    }

    pub(super) fn incoming(edge: R) -> Self {
        Self {
            leaving: None,
            entering: Some(edge),
        }
    }

    /// The edge as it leaves or as it enters the node, if it does.
    pub(super) fn side(self, direction: Direction) -> Option<R> {
        match direction {
            Outgoing => self.leaving,
            Incoming => self.entering,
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
pub(super) fn undirected_incidences<G: IntoEdgesDirected>(
    graph: G,
    node: G::NodeId,
) -> impl Iterator<Item = Incidence<G::EdgeRef>> {
    let pairs = graph.edges(node).zip(graph.edges_directed(node, Incoming));
    pairs.map(|(leaving, entering)| Incidence {
        leaving: Some(leaving),
        entering: Some(entering),
    })
}

/// An incidence as a `Reversed` view sees it.
pub(super) fn through_reversed<G: IntoEdgeReferences>(
    edge: Incidence<G::EdgeRef>,
    node: G::NodeId,
) -> Incidence<<Reversed<G> as IntoEdgeReferences>::EdgeRef> {
    let side = |direction| Reversed(edge).edges_directed(node, direction).next();
    Incidence {
        leaving: side(Outgoing),
        entering: side(Incoming),
    }
}

/// An incidence as an `UndirectedAdaptor` sees it. That view has no incoming edges to ask for.
pub(super) fn through_undirected_adaptor<G: IntoEdgeReferences>(
    edge: Incidence<G::EdgeRef>,
    node: G::NodeId,
) -> Incidence<<UndirectedAdaptor<G> as IntoEdgeReferences>::EdgeRef> {
    Incidence {
        leaving: UndirectedAdaptor(edge).edges(node).last(),
        entering: None,
    }
}

impl<R: EdgeWithIds> GraphBase for Incidence<R> {
    type NodeId = R::NodeId;
    type EdgeId = R::EdgeId;
}

impl<R: EdgeWithIds> GraphRef for Incidence<R> {}

impl<R: EdgeWithIds> Data for Incidence<R> {
    type NodeWeight = ();
    type EdgeWeight = R::Weight;
}

impl<R: EdgeWithIds> IntoEdgeReferences for Incidence<R> {
    type EdgeRef = R;
    type EdgeReferences = IntoIter<R>;

    fn edge_references(self) -> IntoIter<R> {
        self.leaving.or(self.entering).into_iter()
    }
}

impl<R: EdgeWithIds> IntoEdges for Incidence<R> {
    type Edges = IntoIter<R>;

    fn edges(self, node: R::NodeId) -> IntoIter<R> {
        self.edges_directed(node, Outgoing)
    }
}

impl<R: EdgeWithIds> IntoEdgesDirected for Incidence<R> {
    type EdgesDirected = IntoIter<R>;

    fn edges_directed(self, _: R::NodeId, direction: Direction) -> IntoIter<R> {
        self.side(direction).into_iter()
    }
}

impl<R: EdgeWithIds> IntoNeighbors for Incidence<R> {
    type Neighbors = IntoIter<R::NodeId>;

    fn neighbors(self, node: R::NodeId) -> Self::Neighbors {
        self.neighbors_directed(node, Outgoing)
    }
}

impl<R: EdgeWithIds> IntoNeighborsDirected for Incidence<R> {
    type NeighborsDirected = IntoIter<R::NodeId>;

    fn neighbors_directed(self, _: R::NodeId, direction: Direction) -> Self::NeighborsDirected {
        let far_end = match direction {
            Outgoing => R::target,
            Incoming => R::source,
        };
        self.side(direction).as_ref().map(far_end).into_iter()
    }
}
