//! The true edges at a node, whether or not petgraph reports them correctly.

use super::incidence::{EdgeReport, WantedEdges};
use super::view::PetgraphView;
use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::visit::{EdgeRef, IntoEdgesDirected};

/// Visits the edges out of `node`, each with its target.
#[inline(always)]
pub(super) fn edges_from<G: PetgraphView>(
    graph: G,
    node: G::NodeId,
    mut visit: impl FnMut(G::NodeId, G::EdgeRef),
) {
    if G::petgraph_report() == EdgeReport::Wrong {
        for edge in corrected_edges(graph, node, Outgoing) {
            visit(edge.target(), edge);
        }
        return;
    }
    for edge in graph.edges(node) {
        // A graph type of the caller's own may pass on the swapped ends of a `MatrixGraph`.
        let is_swapped = edge.source() != node;
        let target = if is_swapped {
            edge.source()
        } else {
            edge.target()
        };
        if !is_swapped || graph.has_node(target) {
            visit(target, edge);
        }
    }
}

/// Visits the edges into `node`, each with its source.
#[inline(always)]
pub(super) fn edges_into<G: PetgraphView + IntoEdgesDirected>(
    graph: G,
    node: G::NodeId,
    mut visit: impl FnMut(G::NodeId, G::EdgeRef),
) {
    if G::petgraph_report() == EdgeReport::Wrong {
        for edge in corrected_edges(graph, node, Incoming) {
            visit(edge.source(), edge);
        }
        return;
    }
    for edge in graph.edges_directed(node, Incoming) {
        if edge.target() == node {
            visit(edge.source(), edge);
            continue;
        }
        // The ends are swapped, as in `edges_from`. A weight may depend on them, so the edge is
        // looked up again from its true source.
        let source = edge.target();
        edges_from(graph, source, |target, edge| {
            if target == node {
                visit(source, edge);
            }
        });
    }
}

/// The edges at `node` in one direction, by way of its incidences.
fn corrected_edges<G: PetgraphView>(
    graph: G,
    node: G::NodeId,
    direction: Direction,
) -> impl Iterator<Item = G::EdgeRef> {
    graph
        .incidences_at(node, WantedEdges::Only(direction))
        .filter_map(move |incidence| incidence.side(direction))
}
