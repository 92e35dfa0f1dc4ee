//! petgraph's graphs as move sets.

mod copy;
mod incidence;
mod views;

pub use views::PetgraphView;

use crate::debug::debug_by_name;
use crate::space::{self, Space, SpaceFacts};
use crate::weight::WorstWeight;
use crate::{Moves, Reversible, Weight};
use core::hash::Hash;
use incidence::{Report, Wanted};
use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::visit::{EdgeRef, IntoEdgesDirected};

/// A petgraph graph or view as a numbered move set, with no copy. States are the graph's node
/// ids, and `weight` gives each edge's weight: [`Unit`](crate::Unit), a number, or
/// `Labeled::new(edge.id(), w)` for paths that name their edges.
///
/// It is [`Reversible`] if the graph has incoming edges. A start or goal that is not in the graph
/// is [`UnknownState`](crate::Error::UnknownState).
///
/// If the weight type can be bad (a float or a signed integer), every edge is checked here, in
/// O(V + E), and every search reports a bad one as
/// [`InvalidWeight`](crate::Error::InvalidWeight). Otherwise this takes the time of one
/// `node_bound`.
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
    let mut worst = WorstWeight::Valid;
    if !W::ALWAYS_VALID {
        for node in graph.node_identifiers() {
            edges_from(graph, node, |_, edge| {
                worst = worst.max(WorstWeight::of(&weight(edge)))
            });
        }
    }
    FromPetgraph {
        graph,
        weight,
        bound: graph.node_bound(),
        worst_weight: worst,
    }
}

/// The move set that [`from_petgraph`] returns.
#[derive(Clone, Copy)]
#[must_use]
pub struct FromPetgraph<G, F> {
    graph: G,
    weight: F,
    /// A `StableGraph` looks for this among its removed nodes each time that it is asked.
    bound: usize,
    worst_weight: WorstWeight,
}
debug_by_name!([G, F] FromPetgraph<G, F>);

/// Visits the edges out of `node`, each with its other end.
#[inline(always)]
fn edges_from<G: PetgraphView>(
    graph: G,
    node: G::NodeId,
    mut visit: impl FnMut(G::NodeId, G::EdgeRef),
) {
    if G::petgraph_report() == Report::Wrong {
        return mended(graph, node, Outgoing).for_each(|edge| visit(edge.target(), edge));
    }
    for edge in graph.edges(node) {
        // A graph type of the caller's own may pass on the swapped ends of a `MatrixGraph`.
        let to = if edge.source() == node {
            edge.target()
        } else {
            edge.source()
        };
        if edge.source() == node || graph.has_node(to) {
            visit(to, edge);
        }
    }
}

fn mended<G: PetgraphView>(
    graph: G,
    node: G::NodeId,
    side: Direction,
) -> impl Iterator<Item = G::EdgeRef> {
    graph
        .incidences_at(node, Wanted(Some(side)))
        .filter_map(move |edge| edge.side(side))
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
        edges_from(
            self.graph,
            from,
            #[inline(always)]
            |to, edge| emit(to, (self.weight)(edge)),
        );
    }

    fn space(&self) -> impl Space<G::NodeId> {
        let graph = self.graph;
        space::numbered(self.bound, move |&node| graph.to_index(node))
            .holding(move |&node| graph.has_node(node))
            .with_worst_weight(self.worst_weight)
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
        let mut emit = |from, edge| emit(from, (self.weight)(edge));
        if G::petgraph_report() == Report::Wrong {
            return mended(graph, to, Incoming).for_each(|edge| emit(edge.source(), edge));
        }
        for edge in graph.edges_directed(to, Incoming) {
            if edge.target() == to {
                emit(edge.source(), edge);
            } else {
                // Swapped as in `edges_from`. `weight` may read the ends, so it is given the edge
                // as seen from its source.
                let from = edge.target();
                edges_from(graph, from, |end, edge| {
                    if end == to {
                        emit(from, edge)
                    }
                });
            }
        }
    }
}
