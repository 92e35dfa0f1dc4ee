//! What a search keeps from query to query. Each part stays empty until a query needs it.

use crate::engine::all_paths::{BestMoves, CountsByNode, Unfolder, add_exact};
use crate::engine::astar::AStarMemory;
use crate::engine::bellman_ford::BellmanFord;
use crate::engine::bfs::Bfs;
use crate::engine::count::Counting;
use crate::engine::dijkstra::Dijkstra;
use crate::engine::explored::Explored;
use crate::engine::ida::IdaStar;
use crate::engine::zero_one::ZeroOneBfs;
use crate::error::Result;
use crate::node::Node;
use crate::path::Count;
use crate::weight::Weight;
use alloc::vec::Vec;
use core::hash::Hash;

/// All that a plain search in one direction needs. `bfs`, `zero_one_bfs` and `dijkstra` make no more
/// than this, which keeps them quick to set up and to compile.
pub(super) struct Workspace<S, W: Weight> {
    pub(super) explored: Explored<S, W>,
    pub(super) bfs: Bfs<W::Cost>,
    pub(super) zero_one: ZeroOneBfs<W::Cost>,
    pub(super) dijkstra: Dijkstra<W::Cost>,
}

impl<S: Clone + Eq + Hash, W: Weight> Workspace<S, W> {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            explored: Explored::new(),
            bfs: Bfs::new(),
            zero_one: ZeroOneBfs::new(),
            dijkstra: Dijkstra::new(),
        }
    }
}

/// What the answers about every shortest path need.
pub(super) struct AllPathsMemory<W> {
    pub(super) goals: Vec<Node>,
    pub(super) best_moves: BestMoves<W>,
    pub(super) unfolder: Unfolder,
    pub(super) counts_by_vertex: Vec<u64>,
    pub(super) counts_by_node: CountsByNode,
}

impl<W> AllPathsMemory<W> {
    /// Counts the paths that have just been unfolded, if there are any and they have this `cost`.
    pub(super) fn count<C>(&mut self, cost: Option<C>) -> Result<Option<Count<C>>> {
        let Some(cost) = cost else { return Ok(None) };
        let paths = self
            .unfolder
            .dag
            .count(&mut self.counts_by_vertex, 0, 1, add_exact)?;
        Ok(Some(Count { cost, paths }))
    }
}

/// The memory of a `Search`.
pub(super) struct Memory<S, W: Weight> {
    pub(super) forward: Workspace<S, W>,
    pub(super) backward: Workspace<S, W>,
    pub(super) counting: Counting<W::Cost>,
    pub(super) astar: AStarMemory<W::Cost>,
    pub(super) ida: IdaStar<S, W>,
    pub(super) bellman_ford: BellmanFord,
    pub(super) all_paths: AllPathsMemory<W>,
}

impl<S: Clone + Eq + Hash, W: Weight> Memory<S, W> {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            forward: Workspace::new(),
            backward: Workspace::new(),
            counting: Counting::new(),
            astar: AStarMemory::new(),
            ida: IdaStar::new(),
            bellman_ford: BellmanFord::default(),
            all_paths: AllPathsMemory {
                goals: Vec::new(),
                best_moves: BestMoves::new(),
                unfolder: Unfolder::default(),
                counts_by_vertex: Vec::new(),
                counts_by_node: CountsByNode::default(),
            },
        }
    }
}
