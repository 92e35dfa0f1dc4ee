//! [`Hierarchy`], a contraction hierarchy.
//!
//! An *arc* is one of the graph's own. A *shortcut* stands for a path of two edges, over a *via*
//! node. An *edge* is an arc or a shortcut. `node_order` explains ranks, and `length` the numbers.
//!
//! | step | files |
//! |---|---|
//! | build | `contraction` removes nodes from the `remaining_graph` in order of `priority`, and adds the shortcuts that the `witness_search` cannot rule out |
//! | result | the `node_order`, and a `search_graph`: the `upward_graph` with its `transit_table` |
//! | query | the `router` runs a `bidirectional` search: an `upward_search` from each end, joined by the transit table or a `core_search`; `unpack` turns its shortcuts into arcs |
//! | table | `many_to_many` fills a `cost_table` |
//! | save | `saved` writes and reads the body, inside an `envelope` |

mod arc_ids;
mod arc_path;
mod bidirectional;
mod contraction;
mod core_search;
mod cost_table;
mod direction;
mod envelope;
mod fingerprint;
mod hop;
mod length;
mod many_to_many;
mod meeting_point;
mod memory_budget;
mod node_order;
mod priority;
mod remaining_graph;
mod router;
mod saved;
mod search_graph;
mod transit_table;
mod unpack;
mod upward_graph;
mod upward_search;
mod weight;
mod witness_search;

pub use cost_table::CostTable;
pub use router::Router;
pub use weight::HierarchyWeight;

use super::progress::BuildProgress;
use super::static_graph::Graph;
use crate::debug::debug_by_name;
use crate::weight::WorstWeight;
use crate::{Error, Result};
use alloc::vec::Vec;
use arc_ids::ArcIds;
use contraction::{contract, contractible_arcs};
use fingerprint::fingerprint;
use length::{ByWidth, PathLength};
use node_order::NodeOrder;
use saved::SavedBody;
use search_graph::{AnySearchGraph, SearchGraph};

/// With no more arcs than this, twice a weight's width holds their sum, and a `u32` counts them at
/// both ends.
const MAX_ARCS: usize = i32::MAX as usize;

/// A contraction hierarchy: a [`Graph`] prepared for many questions, which a [`Router`] answers in
/// microseconds on a road network.
///
/// It takes any graph, borrows nothing, and can be shared between threads. It holds at most five
/// times the graph's memory.
///
/// ```
/// use pathseek::graph::{Graph, Hierarchy};
///
/// let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 5), (0, 2, 20)])?;
/// let hierarchy = Hierarchy::new(&graph)?;
/// let mut router = hierarchy.router();
/// assert_eq!(router.path(2, 0)?.unwrap().states(), [2, 1, 0]);
/// assert_eq!((router.cost(2, 0)?, router.cost(2, 3)?), (Some(10), None));
///
/// let loaded = Hierarchy::<u32>::from_bytes(&hierarchy.to_bytes())?;
/// assert!(loaded.is_made_from(&graph));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Edge ids
///
/// With [`Labeled`](crate::Labeled) weights, a path's labels are your own ids of its edges. Of
/// parallel arcs it names the cheapest, and of those that tie, the least id. Ids are saved.
///
/// ```
/// use pathseek::Labeled;
/// use pathseek::graph::{Graph, Hierarchy};
///
/// let roads = [(0, 1, Labeled::new(70, 9_u32)), (0, 1, Labeled::new(71, 4))];
/// let hierarchy = Hierarchy::new(&Graph::directed(2, roads)?)?;
/// assert!(hierarchy.router().path(0, 1)?.unwrap().labels().eq(&[71]));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Hierarchy<W: HierarchyWeight = u32> {
    order: NodeOrder,
    search_graph: AnySearchGraph<W>,
    /// The fingerprint of the graph that it was made from.
    fingerprint: u64,
}
debug_by_name!([W: HierarchyWeight] Hierarchy<W>);

impl<W: HierarchyWeight> Hierarchy<W> {
    /// Prepares `graph`, on one thread. It takes O(m log m) time for m nodes and arcs,
    /// and a graph that would need more keeps a *core* of nodes that queries search by Dijkstra.
    /// They are as exact there, but slower. A road network has no core.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidWeight`] if any weight is negative or NaN, [`Error::InvalidArgument`] for
    /// 2<sup>31</sup> or more arcs, or [`Error::OutOfMemory`].
    pub fn new(graph: &Graph<W>) -> Result<Self> {
        Self::with_progress(graph, |_| false)
    }

    /// As [`new`](Self::new), but it calls `cancel_if` at the start, at the end, and every few
    /// milliseconds for most of the time between. The last nodes take the longest.
    ///
    /// ```
    /// use pathseek::Error;
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let graph = Graph::undirected(100, (1..100).map(|node| (node - 1, node, 1_u32)))?;
    /// let built = Hierarchy::with_progress(&graph, |progress| progress.total > 50);
    /// assert!(matches!(built, Err(Error::Cancelled)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn with_progress(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        if graph.worst_weight != WorstWeight::Valid {
            return Err(Error::InvalidWeight);
        }
        if graph.arc_count() > MAX_ARCS {
            let reason = "a hierarchy takes fewer than 2^31 arcs: give a smaller graph";
            return Err(Error::InvalidArgument { reason });
        }

        let weights = contractible_arcs(graph).map(|arc| arc.weight);
        let (order, search_graph) = if W::Narrow::holds_sum_of(weights) {
            let (order, search_graph) = prepare(graph, &mut cancel_if)?;
            (order, ByWidth::Narrow(search_graph))
        } else {
            let (order, search_graph) = prepare(graph, &mut cancel_if)?;
            (order, ByWidth::Wide(search_graph))
        };
        Ok(Self {
            order,
            search_graph,
            fingerprint: fingerprint(graph),
        })
    }

    /// A router with no scratch memory yet. O(1).
    pub fn router(&self) -> Router<'_, W> {
        Router::new(&self.order, &self.search_graph)
    }

    /// The bound on node numbers, as [`Graph::node_count`] gave it.
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.order.ranks.len()
    }

    /// Whether it was made from a graph with just these nodes, arcs, weights and ids, in any order.
    /// Ask this of a hierarchy that you have loaded. It compares 64-bit hashes, in
    /// O(nodes + arcs).
    #[must_use]
    pub fn is_made_from(&self, graph: &Graph<W>) -> bool {
        graph.worst_weight == WorstWeight::Valid && self.fingerprint == fingerprint(graph)
    }

    /// The saved form, which every later version of this crate opens, on any machine. O(size).
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        match &self.search_graph {
            ByWidth::Narrow(graph) => saved::write::<W, _>(&self.order, graph, self.fingerprint),
            ByWidth::Wide(graph) => saved::write::<W, _>(&self.order, graph, self.fingerprint),
        }
    }

    /// Opens what [`to_bytes`](Self::to_bytes) gave, in a small share of the time of building.
    /// Whatever the bytes, its memory is in proportion to their number.
    ///
    /// # Errors
    ///
    /// [`Error::NotAHierarchy`], [`Error::CutShort`], [`Error::Damaged`], [`Error::LaterVersion`],
    /// [`Error::OtherWeightType`] or [`Error::OutOfMemory`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let body = SavedBody::read::<W>(bytes)?;
        let weights = body.weights::<W>()?;
        let order = body.node_order()?;
        let search_graph = if W::Narrow::holds_sum_of(weights.clone()) {
            ByWidth::Narrow(body.search_graph::<W, _>(weights)?)
        } else {
            ByWidth::Wide(body.search_graph::<W, _>(weights)?)
        };
        Ok(Self {
            order,
            search_graph,
            fingerprint: body.fingerprint,
        })
    }
}

/// Contracts `graph`, in lengths of type `L`.
fn prepare<W: HierarchyWeight, L: PathLength>(
    graph: &Graph<W>,
    cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
) -> Result<(NodeOrder, SearchGraph<L>)> {
    let (order, upward) = contract(graph, cancel_if)?;
    let ids = ArcIds::of_graph(graph, &order, &upward)?;
    Ok((order, SearchGraph::new::<W>(upward, ids)?))
}
