//! [`AllPairs`], the cost between every two nodes.
//!
//! A build takes three steps:
//!
//! 1. `reweighted` makes every weight zero or more, by Johnson's potentials.
//! 2. `narrowest` tries each type of `cell` in turn, until one holds every cost.
//! 3. `method` picks the algorithm that fills the `table`: `bit_bfs`, `floyd_warshall`, or
//!    `searches` with some rows `derived` from others.

mod bit_bfs;
mod cell;
mod cost;
mod derived;
mod fill_error;
mod floyd_warshall;
mod method;
mod narrowest;
mod reweighted;
mod searches;
mod table;

pub use cost::PairCost;

use super::progress::{BuildMonitor, BuildProgress};
use super::static_graph::Graph;
use crate::debug::debug_by_name;
use crate::fallible::try_copy;
use crate::weight::{WorstWeight, checked_cost};
use crate::{Cost, Error, Result, SignedWeight, Weight};
use alloc::vec::Vec;
use narrowest::NarrowestTable;
use reweighted::ReweightedGraph;
use table::allocate_cells;

/// The cost between every two nodes of a [`Graph`], as a `C`: `u64`, `i64` or `f64`.
///
/// It borrows nothing, and can be shared between threads. A pair takes 4 bytes if every cost is an
/// integer below the top of `u32` (or within `i32`, if signed), and otherwise 8; or 16 if a cost is
/// the very top of its type. Beside that it keeps the arcs that are shortest paths themselves.
///
/// ```
/// use pathseek::graph::{AllPairs, Graph};
///
/// let pairs = AllPairs::new(&Graph::directed(3, [(0, 1, 4), (1, 2, 5), (0, 2, 20)])?)?;
/// assert_eq!((pairs.cost(0, 2)?, pairs.cost(2, 0)?), (Some(9), None));
/// assert_eq!(pairs.path(0, 2)?, Some(vec![0, 1, 2]));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Complexity
///
/// For V nodes and E arcs it picks a method, which the feature `rayon` runs in parallel:
///
/// | graph | method | time |
/// |---|---|---|
/// | all weights are equal | BFS from 64 nodes at a time | O(V(V + E)), and far less if paths are short |
/// | dense | Floyd-Warshall; on large integers it works in a second table | O(V³) |
/// | sparse | Dijkstra from each node; with integers, some rows follow from their neighbours' | O(V(V + E)) |
#[derive(Clone)]
#[must_use]
pub struct AllPairs<C: PairCost = u64> {
    table: NarrowestTable<C>,
    holes: Vec<u32>,
}
debug_by_name!([C: PairCost] AllPairs<C>);

impl<C: PairCost> AllPairs<C> {
    /// The costs in `graph`, whose weights are zero or more and sum in `u64` or `f64`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidWeight`] if any weight is negative or NaN, [`Error::CostOverflow`] if any
    /// pair's cost does not fit, or [`Error::OutOfMemory`]. It asks for the table's memory before
    /// any work, and again if it meets a cost that needs a wider one.
    pub fn new<W: Weight<Cost = C>>(graph: &Graph<W>) -> Result<Self>
    where
        C: Cost,
    {
        Self::with_progress(graph, |_| false)
    }

    /// As [`new`](Self::new), but it calls `cancel_if` at the start, at the end, and between them
    /// after each search or batch of rows. It is always called on this thread.
    ///
    /// ```
    /// use pathseek::Error;
    /// use pathseek::graph::{AllPairs, BuildProgress, Graph};
    ///
    /// let graph = Graph::directed(3, [(0, 1, 4), (1, 2, 5)])?;
    /// let report = |progress: BuildProgress| {
    ///     eprintln!("{} of {} nodes", progress.done, progress.total);
    ///     false
    /// };
    /// assert_eq!(AllPairs::with_progress(&graph, report)?.node_count(), 3);
    /// assert!(matches!(AllPairs::signed_with_progress(&graph, |_| true), Err(Error::Cancelled)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn with_progress<W: Weight<Cost = C>>(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self>
    where
        C: Cost,
    {
        if graph.worst_weight != WorstWeight::Valid {
            return Err(Error::InvalidWeight);
        }
        let cost_of = |weight: &W| {
            let cost = checked_cost(weight)?;
            if cost.is_impassable() {
                return Ok(None);
            }
            Ok(Some(cost))
        };
        Self::build(graph, cost_of, &mut cancel_if)
    }

    /// The costs in `graph`, whose weights may be negative. One Bellman-Ford search first finds
    /// potentials that make them zero or more (Johnson, 1977).
    ///
    /// ```
    /// use pathseek::graph::{AllPairs, Graph};
    ///
    /// let pairs = AllPairs::signed(&Graph::directed(3, [(0, 1, 4), (1, 2, -6), (2, 0, 3)])?)?;
    /// assert_eq!((pairs.cost(0, 2)?, pairs.cost(1, 0)?), (Some(-2), Some(-3)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// With floats, cycles are judged at the potentials, which are the costs from all nodes at once, and
    /// each weight may be off by 10<sup>−8</sup> of itself. If a potential is over 2<sup>24</sup> times a
    /// weight, it runs Bellman-Ford from each node instead, which is slower. A [`path`](Self::path) is
    /// shortest to within the rounding of the largest sums on the way.
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCycle`] if [`bellman_ford`](crate::search::Query::bellman_ford) from all
    /// nodes at once finds one. The others are those of
    /// [`new`](Self::new), except that only NaN and `-inf` are invalid, and that a weight above
    /// `i64::MAX` is [`Error::CostOverflow`].
    pub fn signed<W: SignedWeight<SignedCost = C>>(graph: &Graph<W>) -> Result<Self> {
        Self::signed_with_progress(graph, |_| false)
    }

    /// As [`signed`](Self::signed), with the callback of [`with_progress`](Self::with_progress).
    ///
    /// # Errors
    ///
    /// Those of [`signed`](Self::signed), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn signed_with_progress<W: SignedWeight<SignedCost = C>>(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        if graph.worst_weight > WorstWeight::Negative {
            return Err(Error::InvalidWeight);
        }
        let cost_of = |weight: &W| {
            let Some(term) = weight.term()? else {
                return Ok(None);
            };
            let cost = W::signed_cost(term).ok_or(Error::CostOverflow)?;
            Ok(Some(cost))
        };
        Self::build(graph, cost_of, &mut cancel_if)
    }

    /// `cost_of` gives an arc's weight as a cost, or `None` if the arc is no move.
    fn build<W: Weight>(
        graph: &Graph<W>,
        cost_of: impl Fn(&W) -> Result<Option<C>>,
        cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        // This comes first, so that a table that is too large fails before any work.
        let cells = allocate_cells(graph.node_count())?;

        // A loop matters only if it is a negative cycle.
        let arcs = graph.outgoing.filter_map(|from, to, weight| {
            let cost = cost_of(weight)?;
            Ok(cost.filter(|&cost| from != to || cost < C::default()))
        })?;

        let mut monitor = BuildMonitor::new(graph.node_count(), cancel_if);
        monitor.report(0)?;
        let reweighted = ReweightedGraph::new(arcs, W::ROUNDING, &mut monitor)?;
        let table = NarrowestTable::new(reweighted, cells, &mut monitor)?;
        monitor.report(graph.node_count())?;

        let holes = try_copy(&graph.holes)?;
        Ok(Self { table, holes })
    }

    /// The cost of a shortest path, or `None` if there is none. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is not a node.
    #[inline]
    pub fn cost(&self, start: u32, goal: u32) -> Result<Option<C>> {
        self.check_node(start)?;
        self.check_node(goal)?;
        Ok(self.table.cost(start, goal))
    }

    /// The nodes of a shortest path, both ends included, or `None` if there is none. Of parallel
    /// arcs it takes the cheapest.
    ///
    /// The table guides it, so it looks only at the arcs out of the path's nodes. Cycles of zero
    /// cost, and ties between floats, can make that up to one whole search.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), or [`Error::OutOfMemory`].
    pub fn path(&self, start: u32, goal: u32) -> Result<Option<Vec<u32>>> {
        self.check_node(start)?;
        self.check_node(goal)?;
        self.table.path(start, goal)
    }

    /// The bound on node numbers, as [`Graph::node_count`] gave it.
    #[inline]
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.table.node_count()
    }

    #[inline]
    fn check_node(&self, node: u32) -> Result<()> {
        let is_in_range = (node as usize) < self.node_count();
        if !is_in_range || self.holes.binary_search(&node).is_ok() {
            return Err(Error::UnknownState);
        }
        Ok(())
    }
}
