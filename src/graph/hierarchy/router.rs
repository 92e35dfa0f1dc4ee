//! The questions that a hierarchy answers.

use super::arc_path::ArcPath;
use super::bidirectional::BidirectionalSearch;
use super::cost_table::CostTable;
use super::length::{ByWidth, PathLength};
use super::many_to_many::many_to_many;
use super::node_order::{NodeOrder, NodeRank};
use super::search_graph::AnySearchGraph;
use super::unpack::PathUnpacker;
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;
use crate::fallible::TryPush;
use crate::{Error, Path, Result};
use alloc::vec::Vec;

/// Asks a [`Hierarchy`](super::Hierarchy) for routes. It holds the scratch memory, so keep one for
/// each thread.
///
/// Its first query takes O(nodes) time, and 20 to 70 bytes a node, by the weights. After that a
/// query pays only for what it touches, which on a road graph is some tens of nodes. Where the
/// hierarchy has a [core](super::Hierarchy::new), it may take as long as a bidirectional Dijkstra.
#[must_use]
pub struct Router<'h, W: HierarchyWeight = u32> {
    order: &'h NodeOrder,
    search: ByWidth<BidirectionalSearch<'h, W::Narrow>, BidirectionalSearch<'h, W::Wide>>,
    unpacker: PathUnpacker,
    path: ArcPath,
}
debug_by_name!([W: HierarchyWeight] Router<'_, W>);

impl<'h, W: HierarchyWeight> Router<'h, W> {
    pub(super) fn new(order: &'h NodeOrder, search_graph: &'h AnySearchGraph<W>) -> Self {
        let search = match search_graph {
            ByWidth::Narrow(graph) => ByWidth::Narrow(BidirectionalSearch::new(graph)),
            ByWidth::Wide(graph) => ByWidth::Wide(BidirectionalSearch::new(graph)),
        };
        Self {
            order,
            search,
            unpacker: PathUnpacker::default(),
            path: ArcPath::default(),
        }
    }

    /// The cost of a shortest path, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is not a node, [`Error::CostOverflow`] if the cost
    /// does not fit its type, or [`Error::OutOfMemory`].
    pub fn cost(&mut self, start: u32, goal: u32) -> Result<Option<W::Cost>> {
        let start = self.rank_of(start)?;
        let goal = self.rank_of(goal)?;
        match &mut self.search {
            ByWidth::Narrow(search) => find_cost::<W, _>(search, start, goal),
            ByWidth::Wide(search) => find_cost::<W, _>(search, start, goal),
        }
    }

    /// A shortest path, in the graph's own arcs, or `None` if there is none. It takes the time of
    /// [`cost`](Self::cost), and O(length of the path). With floats, its cost may differ from that
    /// one in the last bits, since it is summed in the order of the path.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: u32, goal: u32) -> Result<Option<Path<u32, W>>> {
        let start = self.rank_of(start)?;
        let goal = self.rank_of(goal)?;
        let unpacker = &mut self.unpacker;
        match &mut self.search {
            ByWidth::Narrow(search) => {
                find_path(search, unpacker, &mut self.path, self.order, start, goal)
            }
            ByWidth::Wide(search) => {
                find_path(search, unpacker, &mut self.path, self.order, start, goal)
            }
        }
    }

    /// The cost from each of `sources` to each of `targets`. The lists may be in any order, and
    /// repeat nodes. It takes one search for each node listed, and a few steps for each pair. From
    /// one node to most of the others, a search's [`tree`](crate::search::Query::tree) is quicker.
    /// The feature `rayon` fills a large table's rows in parallel.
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
        let sources = self.ranks_of(sources)?;
        let targets = self.ranks_of(targets)?;
        let lengths = match &mut self.search {
            ByWidth::Narrow(search) => ByWidth::Narrow(many_to_many(search, &sources, &targets)?),
            ByWidth::Wide(search) => ByWidth::Wide(many_to_many(search, &sources, &targets)?),
        };
        Ok(CostTable { lengths })
    }

    fn rank_of(&self, node: u32) -> Result<NodeRank> {
        match self.order.rank_of(node) {
            Some(rank) => Ok(rank),
            None => Err(Error::UnknownState),
        }
    }

    fn ranks_of(&self, nodes: &[u32]) -> Result<Vec<NodeRank>> {
        let mut ranks = Vec::new();
        for &node in nodes {
            ranks.try_push(self.rank_of(node)?)?;
        }
        Ok(ranks)
    }
}

/// [`Router::cost`], once the type of length is known.
fn find_cost<W: HierarchyWeight, L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    start: NodeRank,
    goal: NodeRank,
) -> Result<Option<W::Cost>> {
    let Some(meeting) = search.run(start, goal)? else {
        return Ok(None);
    };
    match meeting.length.to_raw() {
        Some(raw) => Ok(Some(W::cost_from_raw(raw))),
        None => Err(Error::CostOverflow),
    }
}

/// [`Router::path`], once the type of length is known.
fn find_path<W: HierarchyWeight, L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    unpacker: &mut PathUnpacker,
    path: &mut ArcPath,
    order: &NodeOrder,
    start: NodeRank,
    goal: NodeRank,
) -> Result<Option<Path<u32, W>>> {
    let Some(meeting) = search.run(start, goal)? else {
        return Ok(None);
    };
    search.trace_route(meeting, &mut path.route)?;
    let graph = search.graph;
    unpacker.unpack(
        &graph.upward,
        order.nodes.len(),
        &path.route,
        &mut path.arcs,
    )?;
    let path = path.to_path(order, |arc| graph.weight_of(arc))?;
    Ok(Some(path))
}
