//! The lengths between all pairs of the highest nodes, so that an upward search can stop at them.
//!
//! The table grows by one rank at a time. Invariant: it holds the shortest length between any two
//! ranks that have been added. A shortest path between the next rank and a higher one has an edge
//! of the new rank's own at that end, and the rest of it is already known.

use super::direction::{Direction, ListLayout};
use super::length::PathLength;
use super::node_order::NodeRank;
use super::upward_graph::UpwardGraph;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled};
use alloc::vec::Vec;

/// The table stops growing at this many steps for each byte of the upward graph, so that loading
/// takes linear time however dense that is.
const MAX_STEPS_PER_BYTE: u64 = 32;

/// A square matrix of lengths between the ranks `0..node_count`, which are the *transit nodes*.
#[derive(Clone)]
pub(super) struct TransitTable<L> {
    node_count: usize,
    /// A row holds the lengths from one rank to all of them.
    lengths: Vec<L>,
}

impl<L: PathLength> TransitTable<L> {
    /// The largest table that fits in `max_bytes`. It is empty if the graph has a core.
    pub(super) fn new(graph: &UpwardGraph<L>, max_bytes: usize) -> Result<Self, Fault> {
        let node_count = affordable_node_count(graph, max_bytes);
        match graph.layout {
            ListLayout::Symmetric => Self::symmetric(graph, node_count),
            ListLayout::Directed => Self::directed(graph, node_count),
        }
    }

    fn symmetric(graph: &UpwardGraph<L>, node_count: usize) -> Result<Self, Fault> {
        let mut table = Self::unreached(node_count)?;
        for rank in 0..node_count as NodeRank {
            table.fill_row(graph, rank, Direction::Forward);
            for higher in 0..rank {
                table.set(higher, rank, table.get(rank, higher));
            }
        }
        Ok(table)
    }

    /// It keeps a transposed copy as it works, so that the lengths into a rank are a row too.
    fn directed(graph: &UpwardGraph<L>, node_count: usize) -> Result<Self, Fault> {
        let mut table = Self::unreached(node_count)?;
        let mut transposed = Self::unreached(node_count)?;
        for rank in 0..node_count as NodeRank {
            table.fill_row(graph, rank, Direction::Forward);
            transposed.fill_row(graph, rank, Direction::Backward);
            for higher in 0..rank {
                table.set(higher, rank, transposed.get(rank, higher));
                transposed.set(higher, rank, table.get(rank, higher));
            }
        }
        Ok(table)
    }

    fn unreached(node_count: usize) -> Result<Self, Fault> {
        let lengths = try_filled(node_count * node_count, L::UNREACHED)?;
        Ok(Self {
            node_count,
            lengths,
        })
    }

    /// Fills the row of `rank` as far as the diagonal, from the rows of its upward neighbours.
    fn fill_row(&mut self, graph: &UpwardGraph<L>, rank: NodeRank, direction: Direction) {
        let diagonal = rank as usize;
        let (higher_rows, row) = self.lengths.split_at_mut(diagonal * self.node_count);
        for edge in graph.edges(rank, direction) {
            let neighbor_row = &higher_rows[edge.neighbor as usize * self.node_count..];
            relax_row(&mut row[..diagonal], edge.length, neighbor_row);
        }
        row[diagonal] = L::ZERO;
    }

    pub(super) fn node_count(&self) -> usize {
        self.node_count
    }

    #[inline]
    fn get(&self, from: NodeRank, to: NodeRank) -> L {
        self.lengths[from as usize * self.node_count + to as usize]
    }

    #[inline]
    fn set(&mut self, from: NodeRank, to: NodeRank, length: L) {
        self.lengths[from as usize * self.node_count + to as usize] = length;
    }

    /// The lengths from one transit node to each of them.
    #[inline]
    pub(super) fn row(&self, from: NodeRank) -> &[L] {
        &self.lengths[from as usize * self.node_count..][..self.node_count]
    }

    /// Relaxes the `distances` of all transit nodes through `near`, which is `distance` away.
    pub(super) fn relax_through(
        &self,
        near: NodeRank,
        distance: L,
        direction: Direction,
        distances: &mut [L],
    ) {
        match direction {
            Direction::Forward => relax_row(distances, distance, self.row(near)),
            Direction::Backward => {
                for (best, far) in distances.iter_mut().zip(0..self.node_count as NodeRank) {
                    *best = distance.plus(self.get(far, near)).min(*best);
                }
            }
        }
    }

    /// The length from `near` on to `far`, for a search that goes in `direction`.
    #[inline]
    pub(super) fn length(&self, near: NodeRank, far: NodeRank, direction: Direction) -> L {
        match direction {
            Direction::Forward => self.get(near, far),
            Direction::Backward => self.get(far, near),
        }
    }

    /// Appends to `route` the nodes after `from` on a shortest path to `to`, which must exist. It
    /// retraces how the table was built: the lower end moves up, until the two ends meet.
    pub(super) fn extend_route(
        &self,
        graph: &UpwardGraph<L>,
        mut from: NodeRank,
        mut to: NodeRank,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        // The route grows inwards from both ends. The part that is still unknown belongs here.
        let mut gap = route.len();
        while from != to {
            if from > to {
                let Some(next) = self.best_neighbor(graph, from, to, Direction::Forward) else {
                    break;
                };
                try_insert(route, gap, next)?;
                gap += 1;
                from = next;
            } else {
                let Some(previous) = self.best_neighbor(graph, to, from, Direction::Backward)
                else {
                    break;
                };
                try_insert(route, gap, to)?;
                to = previous;
            }
        }
        Ok(())
    }

    /// The upward neighbour of `lower` that is on a shortest path to `higher` in `direction`.
    #[inline]
    fn best_neighbor(
        &self,
        graph: &UpwardGraph<L>,
        lower: NodeRank,
        higher: NodeRank,
        direction: Direction,
    ) -> Option<NodeRank> {
        let edges = graph.edges(lower, direction).iter();
        let best = edges.min_by_key(|edge| {
            let rest = self.length(edge.neighbor, higher, direction);
            edge.length.plus(rest)
        })?;
        Some(best.neighbor)
    }
}

/// How many of the highest ranks a table can cover, within its limits on memory and time.
fn affordable_node_count<L: PathLength>(graph: &UpwardGraph<L>, max_bytes: usize) -> usize {
    if graph.has_core() {
        return 0;
    }
    let max_cells = max_bytes / size_of::<L>();
    let max_nodes = max_cells.isqrt().min(graph.rank_count());

    let mut steps_left = graph.size_in_bytes() as u64 * MAX_STEPS_PER_BYTE;
    for rank in 0..max_nodes as NodeRank {
        let out_degree = graph.edges(rank, Direction::Forward).len();
        let in_degree = graph.edges(rank, Direction::Backward).len();
        let steps = (out_degree + in_degree) as u64 * u64::from(rank);
        if steps >= steps_left {
            return rank as usize;
        }
        steps_left -= steps;
    }
    max_nodes
}

/// Relaxes `row` through a node that is `distance` away, and whose own row is `onward_row`.
#[inline]
fn relax_row<L: PathLength>(row: &mut [L], distance: L, onward_row: &[L]) {
    for (best, &onward) in row.iter_mut().zip(onward_row) {
        *best = distance.plus(onward).min(*best);
    }
}

/// Like `Vec::insert`, but it reports `OutOfMemory` where that aborts.
#[inline]
fn try_insert(route: &mut Vec<NodeRank>, index: usize, rank: NodeRank) -> Result<(), Fault> {
    route.try_push(rank)?;
    route[index..].rotate_right(1);
    Ok(())
}
