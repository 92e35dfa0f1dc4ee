//! The questions that a hierarchy answers.

use super::bidirectional::BidirectionalSearch;
use super::cost_list::CostList;
use super::cost_table::CostTable;
use super::costs_by_node::CostsByNode;
use super::handle::Handle;
use super::length::ByWidth;
use super::many_to_many::many_to_many;
use super::route_query::RouteQuery;
use super::static_hierarchy::Hierarchy;
use super::sweep::lengths_from;
use super::table_method::TablePlanner;
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;
use crate::weight::Cost;
use crate::{Path, Result};
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;

/// Asks a [`Hierarchy`] for routes. It holds the scratch memory, so keep one for each thread.
///
/// Its first query takes O(nodes) time, and 16 to 85 bytes a node, by the weights and the
/// questions. After that a query pays only for what it touches, which on a road graph is some tens
/// of nodes. Where the hierarchy has a [core](Hierarchy::new), it may take as long as a
/// bidirectional Dijkstra. [`Hierarchy`] has an example.
#[must_use]
pub struct Router<'h, W: HierarchyWeight = u32> {
    hierarchy: Handle<'h, Hierarchy<W>>,
    /// Only the search of the hierarchy's own width takes any memory.
    narrow: BidirectionalSearch<W::Narrow>,
    wide: BidirectionalSearch<W::Wide>,
    query: RouteQuery,
    table_planner: TablePlanner,
}
debug_by_name!([W: HierarchyWeight] Router<'_, W>);

impl<W: HierarchyWeight> Hierarchy<W> {
    /// A router with no scratch memory yet. O(1).
    pub fn router(&self) -> Router<'_, W> {
        Router::new(Handle::Borrowed(self))
    }

    /// A router that owns a share of the hierarchy, for a struct or a thread-local. O(1).
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy, Router};
    /// use std::sync::Arc;
    ///
    /// struct Worker {
    ///     router: Router<'static>,
    /// }
    ///
    /// let build = |weight| Hierarchy::new(&Graph::directed(2, [(0, 1, weight)])?);
    /// let mut worker = Worker { router: Arc::new(build(4)?).into_router() };
    /// assert_eq!(worker.router.cost(0, 1)?, Some(4));
    ///
    /// worker.router.switch_to(Arc::new(build(9)?));
    /// assert_eq!(worker.router.cost(0, 1)?, Some(9));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    #[cfg(target_has_atomic = "ptr")]
    pub fn into_router(self: Arc<Self>) -> Router<'static, W> {
        Router::new(Handle::Shared(self))
    }
}

impl<'h, W: HierarchyWeight> Router<'h, W> {
    fn new(hierarchy: Handle<'h, Hierarchy<W>>) -> Self {
        Self {
            hierarchy,
            narrow: BidirectionalSearch::new(),
            wide: BidirectionalSearch::new(),
            query: RouteQuery::default(),
            table_planner: TablePlanner::default(),
        }
    }

    /// Answers from `hierarchy` from now on, and keeps its scratch memory. It may be of any graph.
    /// [`Hierarchy::into_router`] has an example. O(1), unless it frees the old hierarchy.
    #[cfg(target_has_atomic = "ptr")]
    pub fn switch_to(&mut self, hierarchy: Arc<Hierarchy<W>>) {
        let is_another = !core::ptr::eq(&*self.hierarchy, &*hierarchy);
        if is_another {
            self.table_planner = TablePlanner::default();
        }
        self.hierarchy = Handle::Shared(hierarchy);
    }

    /// The cost of a shortest path, or `None` if there is none. It takes an upward search from each
    /// end: O(e log e) for the e edges that those reach.
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if either end is not a node,
    /// [`CostOverflow`](crate::Error::CostOverflow) if the cost does not fit its type, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn cost(&mut self, start: u32, goal: u32) -> Result<Option<W::Cost>> {
        self.cost_between(&[(start, Cost::ZERO)], &[(goal, Cost::ZERO)])
    }

    /// A shortest path, in the graph's own arcs, or `None` if there is none. It takes the time of
    /// [`cost`](Self::cost), and O(length of the path). With floats, its cost may differ from that
    /// one in the last bits, since it is summed in the order of the path.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: u32, goal: u32) -> Result<Option<Path<u32, W>>> {
        self.path_between(&[(start, Cost::ZERO)], &[(goal, Cost::ZERO)])
    }

    /// The cost of [`path_between`](Self::path_between), without the path. It runs the same
    /// searches, and the example there shows both.
    ///
    /// # Errors
    ///
    /// Those of [`path_between`](Self::path_between).
    pub fn cost_between(
        &mut self,
        starts: &[(u32, W::Cost)],
        goals: &[(u32, W::Cost)],
    ) -> Result<Option<W::Cost>> {
        let hierarchy = &*self.hierarchy;
        self.query.set_ends::<W>(&hierarchy.order, starts, goals)?;
        match &hierarchy.search_graph {
            ByWidth::Narrow(graph) => self.query.cost::<W, _, _>(&mut self.narrow, graph),
            ByWidth::Wide(graph) => self.query.cost::<W, _, _>(&mut self.wide, graph),
        }
    }

    /// The best path from any of `starts` to any of `goals`, where each end has a cost of its own,
    /// as a position between two junctions has to each. The path's cost includes those of its two
    /// ends.
    ///
    /// A list may repeat a node. An end whose cost is infinite is never taken, and an empty list
    /// gives `None`. It takes one search, or two if there is no path. Only integer costs that lie
    /// about half the range of the weights' type apart can take more, up to a few for each pair.
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let graph = Graph::undirected(3, [(0, 1, 55_u32), (0, 2, 10), (1, 2, 30)])?;
    /// let hierarchy = Hierarchy::new(&graph)?;
    /// let mut router = hierarchy.router();
    /// let (starts, goals) = ([(0, 40), (1, 15)], [(2, 7)]);
    /// let path = router.path_between(&starts, &goals)?.unwrap();
    /// assert_eq!((path.states(), path.cost()), (&[1, 2][..], 15 + 30 + 7));
    /// assert_eq!(router.cost_between(&starts, &goals)?, Some(52));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), or [`InvalidArgument`](crate::Error::InvalidArgument) if an
    /// end's cost is negative or NaN.
    pub fn path_between(
        &mut self,
        starts: &[(u32, W::Cost)],
        goals: &[(u32, W::Cost)],
    ) -> Result<Option<Path<u32, W>>> {
        let hierarchy = &*self.hierarchy;
        let order = &hierarchy.order;
        self.query.set_ends::<W>(order, starts, goals)?;
        match &hierarchy.search_graph {
            ByWidth::Narrow(graph) => {
                let weight_of = |arc| graph.weight_of(arc);
                self.query
                    .path::<W, _, _, _>(&mut self.narrow, graph, order, weight_of)
            }
            ByWidth::Wide(graph) => {
                let weight_of = |arc| graph.weight_of(arc);
                self.query
                    .path::<W, _, _, _>(&mut self.wide, graph, order, weight_of)
            }
        }
    }

    /// The cost from `start` to every node, by one sweep over the hierarchy. It takes O(size), and
    /// a Dijkstra in any core. For paths as well, use a search's
    /// [`tree`](crate::search::Query::tree).
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let hierarchy = Hierarchy::new(&Graph::directed(3, [(0, 1, 4_u32), (1, 2, 5)])?)?;
    /// let costs = hierarchy.router().costs_from(1)?;
    /// assert_eq!([0, 1, 2].map(|node| costs.get(node)), [None, Some(0), Some(5)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), with any node as the goal.
    pub fn costs_from(&mut self, start: u32) -> Result<CostsByNode<W>> {
        let order = &self.hierarchy.order;
        let start = order.rank_of(start)?;
        let lengths = match &self.hierarchy.search_graph {
            ByWidth::Narrow(graph) => {
                ByWidth::Narrow(lengths_from(&mut self.narrow, graph, order, start)?)
            }
            ByWidth::Wide(graph) => {
                ByWidth::Wide(lengths_from(&mut self.wide, graph, order, start)?)
            }
        };
        let lengths = CostList::new(lengths)?;
        Ok(CostsByNode { lengths })
    }

    /// The cost from each of `sources` to each of `targets`. The lists may be in any order, and
    /// repeat nodes.
    ///
    /// It picks the method that suits their sizes: a query for each pair, a search for each node
    /// listed and a few steps for each pair, or a sweep for each node of the shorter list. So it
    /// takes no more than about one [`costs_from`](Self::costs_from) for each node of the shorter
    /// list, and O(sources × targets) time and memory for the entries. The feature `rayon`
    /// fills a large table's rows in parallel.
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let hierarchy = Hierarchy::new(&Graph::directed(3, [(0, 1, 4_u32), (1, 2, 5)])?)?;
    /// let table = hierarchy.router().table(&[0, 2], &[2, 1])?;
    /// assert_eq!([table.get(0, 0), table.get(0, 1), table.get(1, 1)], [Some(9), Some(4), None]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), for any node or pair.
    pub fn table(&mut self, sources: &[u32], targets: &[u32]) -> Result<CostTable<W>> {
        let order = &self.hierarchy.order;
        let planner = &mut self.table_planner;
        let (shape, lengths) = match &self.hierarchy.search_graph {
            ByWidth::Narrow(graph) => {
                let search = &mut self.narrow;
                let (shape, lengths) =
                    many_to_many(search, graph, order, planner, sources, targets)?;
                (shape, ByWidth::Narrow(lengths))
            }
            ByWidth::Wide(graph) => {
                let search = &mut self.wide;
                let (shape, lengths) =
                    many_to_many(search, graph, order, planner, sources, targets)?;
                (shape, ByWidth::Wide(lengths))
            }
        };
        let lengths = CostList::new(lengths)?;
        Ok(CostTable { shape, lengths })
    }
}
