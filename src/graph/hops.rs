//! A direction-optimizing BFS of a whole graph (Beamer, Asanović and Patterson, 2012).
//!
//! Invariant: the frontier holds exactly the nodes of the deepest level so far, and every node of
//! that level or a shallower one has been reached.
//!
//! A *top-down* step follows every arc out of the frontier. Where most of those lead to nodes that
//! are known, a *bottom-up* step is quicker: each unreached node looks for an arc from the
//! frontier, and stops at the first.

use super::adjacency::Adjacency;
use super::static_graph::Graph;
use crate::debug::debug_by_name;
use crate::fallible::{try_with_capacity, zeroed};
use crate::weight::is_no_move;
use crate::{Error, Result, Weight};
use alloc::vec::Vec;
use core::ops::Range;

/// A step goes bottom-up if its worst case is at most this many times the work of going top-down.
/// That keeps the whole search linear.
const MAX_BOTTOM_UP_RATIO: u64 = 16;

/// The level of a node that has not been reached. The start is at level 1.
const UNREACHED: u32 = 0;

/// The fewest moves from one node to every other, as [`Graph::hops_from`] gives them. It holds 4
/// bytes a node.
#[derive(Clone)]
#[must_use]
pub struct Hops {
    /// Each node's hops plus one, or `UNREACHED`.
    levels: Vec<u32>,
}
debug_by_name!([] Hops);

impl Hops {
    /// The fewest moves to `node`. It is `None` if there is no path, or no such node. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, node: u32) -> Option<u32> {
        self.levels.get(node as usize)?.checked_sub(1)
    }
}

impl<W: Weight> Graph<W> {
    /// The fewest moves from `start` to every node, in O(nodes + arcs). It keeps no paths, and on a
    /// social graph it looks at few of the arcs.
    ///
    /// It reads weights as [`unweighted`](crate::Moves::unweighted) does: none is an error, and
    /// `+inf` is no move.
    ///
    /// ```
    /// use pathseek::graph::Graph;
    ///
    /// let hops = Graph::directed(4, [(0, 1, 70), (1, 2, -5), (3, 0, 1)])?.hops_from(0)?;
    /// assert_eq!([0, 2, 3].map(|node| hops.get(node)), [Some(0), Some(2), None]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if `start` is not a node, or [`Error::OutOfMemory`].
    pub fn hops_from(&self, start: u32) -> Result<Hops> {
        if !self.has_node(start) {
            return Err(Error::UnknownState);
        }
        let mut search = HopSearch::new(self.node_count())?;
        search.reach(start, 1);

        let mut frontier = 0..1;
        let mut unexplored_arcs = self.arc_count() as u64;
        while !frontier.is_empty() {
            let nodes = &search.reached[frontier.clone()];
            let next_level = search.levels[nodes[0] as usize].wrapping_add(1);
            let out_degree = |&node: &u32| self.outgoing.arcs_of(node).len() as u64;
            let top_down_work: u64 = nodes.iter().map(out_degree).sum();
            let bottom_up_work = unexplored_arcs + self.node_count() as u64;

            if bottom_up_work < top_down_work * MAX_BOTTOM_UP_RATIO {
                search.step_bottom_up(self.incoming(), next_level);
            } else {
                search.step_top_down(&self.outgoing, frontier.clone(), next_level);
            }
            unexplored_arcs -= top_down_work;
            frontier = frontier.end..search.reached.len();
        }
        Ok(Hops {
            levels: search.levels,
        })
    }
}

/// The state of the BFS.
struct HopSearch {
    levels: Vec<u32>,
    /// The nodes in the order in which they were reached. The frontier is at the end.
    reached: Vec<u32>,
    /// The first `visited_count` nodes of `reached`. Only a bottom-up step brings it up to date.
    visited: NodeBitSet,
    visited_count: usize,
}

impl HopSearch {
    fn new(node_count: usize) -> Result<Self> {
        Ok(Self {
            levels: zeroed(node_count)?,
            reached: try_with_capacity(node_count)?,
            visited: NodeBitSet::new(node_count)?,
            visited_count: 0,
        })
    }

    #[inline]
    fn reach(&mut self, node: u32, level: u32) {
        self.levels[node as usize] = level;
        self.reached.push(node);
    }

    /// Follows every arc out of the nodes `reached[frontier]`.
    fn step_top_down<W: Weight>(
        &mut self,
        outgoing: &Adjacency<W>,
        frontier: Range<usize>,
        level: u32,
    ) {
        for index in frontier {
            for arc in outgoing.arcs_of(self.reached[index]) {
                if self.levels[arc.neighbor as usize] == UNREACHED && !is_no_move(&arc.weight) {
                    self.reach(arc.neighbor, level);
                }
            }
        }
    }

    /// Reaches every new node that has an arc from the frontier. No arc leads to a new node from
    /// an earlier level, so an arc from any visited node will do.
    fn step_bottom_up<W: Weight>(&mut self, incoming: &Adjacency<W>, level: u32) {
        for &node in &self.reached[self.visited_count..] {
            self.visited.insert(node);
        }
        self.visited_count = self.reached.len();

        for node in 0..self.levels.len() as u32 {
            if !self.visited.contains(node) && self.has_arc_from_visited(incoming, node) {
                self.reach(node, level);
            }
        }
    }

    fn has_arc_from_visited<W: Weight>(&self, incoming: &Adjacency<W>, node: u32) -> bool {
        let mut arcs = incoming.arcs_of(node).iter();
        arcs.any(|arc| self.visited.contains(arc.neighbor) && !is_no_move(&arc.weight))
    }
}

/// A set of nodes, with one bit for each, so that it stays in the cache.
struct NodeBitSet {
    words: Vec<u64>,
}

impl NodeBitSet {
    fn new(node_count: usize) -> Result<Self> {
        let words = zeroed(node_count.div_ceil(64))?;
        Ok(Self { words })
    }

    #[inline]
    fn insert(&mut self, node: u32) {
        self.words[node as usize / 64] |= 1 << (node % 64);
    }

    #[inline]
    fn contains(&self, node: u32) -> bool {
        self.words[node as usize / 64] & (1 << (node % 64)) != 0
    }
}
