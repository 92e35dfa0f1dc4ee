//! A BFS of a whole graph, which switches direction (Beamer, Asanović and Patterson, 2012).
//!
//! A *top-down* step follows every arc out of the frontier. Where most of those lead to nodes that
//! are known, a *bottom-up* step is quicker: each unreached node looks for an arc from the frontier,
//! and stops at the first.

use super::{Adjacency, Graph};
use crate::debug::debug_by_name;
use crate::fallible::{out_of_memory, zeroed};
use crate::weight::is_no_move;
use crate::{Error, Result, Weight};
use alloc::vec::Vec;

/// A step goes bottom-up if its worst case is at most this many times the work of going top-down.
/// That keeps the whole search linear.
const BOTTOM_UP_ODDS: u64 = 16;

/// The fewest moves from one node to every other, as [`Graph::hops_from`] gives them. It holds 4
/// bytes a node.
#[derive(Clone)]
#[must_use]
pub struct Hops {
    /// By node: its hops plus one, or zero if it was not reached.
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
        let mut sweep = Sweep::new(self.node_count())?;
        sweep.reach(start, 1);
        let (mut frontier, mut unexplored) = (0..1, self.arc_count() as u64);
        while !frontier.is_empty() {
            let nodes = &sweep.order[frontier.clone()];
            let top_down: u64 = nodes
                .iter()
                .map(|&it| self.outgoing.at(it).len() as u64)
                .sum();
            let next_level = sweep.levels[nodes[0] as usize].wrapping_add(1);
            if top_down * BOTTOM_UP_ODDS > unexplored + self.node_count() as u64 {
                sweep.step_bottom_up(self.incoming(), next_level);
            } else {
                sweep.step_top_down(&self.outgoing, frontier.start, next_level);
            }
            (frontier, unexplored) = (frontier.end..sweep.order.len(), unexplored - top_down);
        }
        Ok(Hops {
            levels: sweep.levels,
        })
    }
}

/// The frontier is the end of `order`.
struct Sweep {
    levels: Vec<u32>,
    order: Vec<u32>,
    /// A bit for each node of `order`, up to the frontier of the last bottom-up step.
    passed: Vec<u64>,
    passed_len: usize,
}

impl Sweep {
    fn new(node_count: usize) -> Result<Self> {
        let (levels, passed) = (zeroed(node_count)?, zeroed(node_count.div_ceil(64))?);
        let mut order = Vec::new();
        order.try_reserve_exact(node_count).map_err(out_of_memory)?;
        Ok(Self {
            levels,
            order,
            passed,
            passed_len: 0,
        })
    }

    #[inline(always)]
    fn reach(&mut self, node: u32, level: u32) {
        self.levels[node as usize] = level;
        self.order.push(node);
    }

    fn step_top_down<W: Weight>(&mut self, outgoing: &Adjacency<W>, frontier: usize, level: u32) {
        for place in frontier..self.order.len() {
            for (to, weight) in outgoing.at(self.order[place]) {
                if self.levels[*to as usize] == 0 && !is_no_move(weight) {
                    self.reach(*to, level);
                }
            }
        }
    }

    /// No arc leads to an unreached node from before the frontier, so any passed node will do.
    fn step_bottom_up<W: Weight>(&mut self, incoming: &Adjacency<W>, level: u32) {
        for &node in &self.order[self.passed_len..] {
            self.passed[node as usize / 64] |= 1 << (node % 64);
        }
        self.passed_len = self.order.len();
        for node in 0..self.levels.len() as u32 {
            let is_passed = |node: u32| self.passed[node as usize / 64] >> (node % 64) & 1 != 0;
            let leads_here = |(from, weight): &(u32, W)| is_passed(*from) && !is_no_move(weight);
            if !is_passed(node) && incoming.at(node).iter().any(leads_here) {
                self.reach(node, level);
            }
        }
    }
}
