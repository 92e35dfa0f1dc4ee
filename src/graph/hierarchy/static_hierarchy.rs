//! [`Hierarchy`]: how it is built, saved and opened. Its routers are made in `router`.

use super::arc_ids::ArcIds;
use super::contraction::{contract, contractible_arcs};
use super::fingerprint::fingerprint;
use super::length::{ByWidth, PathLength, check_arc_count};
use super::node_order::NodeOrder;
use super::saved::{self, SavedBody};
use super::search_graph::{AnySearchGraph, SearchGraph};
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;
use crate::graph::progress::BuildProgress;
use crate::graph::static_graph::Graph;
use crate::weight::WorstWeight;
use crate::{Error, Result};
use alloc::vec::Vec;

/// A contraction hierarchy: a [`Graph`] prepared for many questions, which a
/// [`Router`](super::Router) answers in microseconds on a road network.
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
/// assert_eq!(loaded.node_count(), 4);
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
///
/// # Exactness
///
/// Costs are those of a [`Search`](crate::Search). `CostOverflow` comes only when the cost that was
/// asked for does not fit. Floats are summed in another order, so `cost`, `path` and a `Search` may
/// differ in the last bits, and so in whether a cost next to `f64::MAX` fits.
///
/// # Limits
///
/// Contraction stops where it would not pay, and leaves a *core* of nodes. Queries search the core by
/// bidirectional Dijkstra, and `costs_from` or a large `table` by one whole Dijkstra for each row.
///
/// | what | limit | past it |
/// |---|---|---|
/// | a node's arcs in, times its arcs out, when its turn comes | 40,000 | that node is in the core |
/// | arcs and shortcuts among the nodes that are left | 1.25 times the graph's arcs, and 500 more | the rest are the core |
/// | arcs looked at in building | 2,000 for each node and each end of an edge | the rest are the core |
/// | the hierarchy's memory | 5 times the graph's | the rest are the core |
///
/// Building needs more memory than the result: about 10 times the graph's for a directed road
/// network. If all the integer weights add up to about half of their type's range or more, they are
/// summed in twice the width, which takes a little more time and memory.
#[derive(Clone)]
#[must_use]
pub struct Hierarchy<W: HierarchyWeight = u32> {
    pub(super) order: NodeOrder,
    pub(super) search_graph: AnySearchGraph<W>,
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
        check_arc_count(graph.arc_count())?;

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

    /// The bound on node numbers, as [`Graph::node_count`] gave it. O(1).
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
    /// Whatever the bytes, it takes O(n log n) time and O(n) memory for n of them.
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
