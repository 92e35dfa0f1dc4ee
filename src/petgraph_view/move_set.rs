//! The move set over a petgraph graph or view.

use super::edges::{edges_from, edges_into};
use super::view::PetgraphView;
use crate::debug::debug_by_name;
use crate::space::{self, Space, SpaceFacts};
use crate::weight::WorstWeight;
use crate::{Moves, Reversible, Weight};
use core::hash::Hash;
use petgraph::visit::IntoEdgesDirected;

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
                worst = worst.max(WorstWeight::of(&weight(edge)));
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
    /// The graph's `node_bound`. It is kept because a `StableGraph` searches for it on every call.
    bound: usize,
    worst_weight: WorstWeight,
}
debug_by_name!([G, F] FromPetgraph<G, F>);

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
        edges_into(
            self.graph,
            to,
            #[inline(always)]
            |from, edge| emit(from, (self.weight)(edge)),
        );
    }
}
