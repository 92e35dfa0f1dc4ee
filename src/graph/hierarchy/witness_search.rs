//! Finds the shortcuts that the contraction of a node, the *via*, needs.
//!
//! A *source* has an edge into the via, and a *target* an edge out of it. The pair needs no
//! shortcut if a *witness* joins them: a path that avoids the via and is no longer than those two
//! edges.
//!
//! Invariant: a target is marked as witnessed only if such a path exists. A search may give up
//! before it finds one, since a shortcut too many is never wrong.

use super::direction::{Direction, ListLayout};
use super::length::PathLength;
use super::node_order::NONE;
use super::remaining_graph::{RemainingEdge, RemainingGraph};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::queue::Heap;
use alloc::vec::Vec;

/// A shortcut that the via needs.
pub(super) struct NeededShortcut<L> {
    pub(super) from: u32,
    pub(super) edge: RemainingEdge<L>,
}

/// What the search from one source knows about a node.
#[derive(Clone, Copy)]
struct WitnessLabel<L> {
    /// It is zero for an excluded node, so that no path improves it.
    distance: L,
    /// The node's index in `targets` while it lacks a witness, and otherwise `NONE`.
    target_index: u32,
}

impl<L> WitnessLabel<L> {
    fn needs_witness(&self) -> bool {
        self.target_index != NONE
    }

    fn mark_witnessed(&mut self) {
        self.target_index = NONE;
    }
}

/// The search from one source.
#[derive(Clone, Copy)]
struct WitnessQuery<L> {
    /// The edge into the via, whose `neighbor` is the source.
    source: RemainingEdge<L>,
    /// It looks for witnesses to this many of the first `targets`.
    target_count: usize,
    /// It gives up after it has looked at this many edges.
    edge_limit: usize,
}

impl<L: PathLength> WitnessQuery<L> {
    /// The length of the path over the via to `target`. A witness may be no longer.
    fn length_over_via(&self, target: &RemainingEdge<L>) -> L {
        self.source.length.plus(target.length)
    }
}

/// The memory of the witness searches, which is reused from one via to the next.
pub(super) struct WitnessSearch<L> {
    labels: Vec<WitnessLabel<L>>,
    /// The nodes whose distances the current search has set.
    touched: Vec<u32>,
    queue: Heap<L, u32>,
    /// The edges out of the via, shortest first.
    targets: Vec<RemainingEdge<L>>,
    shortcuts: Vec<NeededShortcut<L>>,
}

impl<L: PathLength> WitnessSearch<L> {
    pub(super) fn new(node_count: usize) -> Result<Self, Fault> {
        let unreached = WitnessLabel {
            distance: L::UNREACHED,
            target_index: NONE,
        };
        let mut labels = Vec::new();
        labels.try_refill(node_count, unreached)?;
        Ok(Self {
            labels,
            touched: Vec::new(),
            queue: Heap::new(),
            targets: Vec::new(),
            shortcuts: Vec::new(),
        })
    }

    /// Keeps every later search away from `node`, to which stale edges may still lead.
    pub(super) fn exclude(&mut self, node: u32) {
        self.labels[node as usize].distance = L::ZERO;
    }

    /// The result of the last `find_shortcuts`.
    pub(super) fn shortcuts(&self) -> &[NeededShortcut<L>] {
        &self.shortcuts
    }

    /// Finds the shortcuts for `via`, which must have no stale edges. The search from each source
    /// may look at `edge_limit` edges. Returns the work done: the edges and pairs looked at.
    pub(super) fn find_shortcuts(
        &mut self,
        graph: &RemainingGraph<L>,
        via: u32,
        edge_limit: usize,
    ) -> Result<usize, Fault> {
        let incoming = graph.edges(via, Direction::Backward);
        let outgoing = graph.edges(via, Direction::Forward);
        self.shortcuts.clear();
        self.targets.clear();
        self.targets.try_extend(outgoing.iter().copied())?;
        self.targets
            .sort_unstable_by_key(|edge| (edge.length, edge.neighbor));
        self.exclude(via);

        let mut work = 0;
        for (index, &incoming_edge) in incoming.iter().enumerate() {
            let query = match graph.layout {
                ListLayout::Directed => WitnessQuery {
                    source: incoming_edge,
                    target_count: self.targets.len(),
                    edge_limit,
                },
                // Each pair is searched only once, from the end that is farther from the via.
                ListLayout::Symmetric => WitnessQuery {
                    source: self.targets[index],
                    target_count: index,
                    edge_limit,
                },
            };
            work += self.find_witnesses(graph, query)?;
            self.add_unwitnessed_shortcuts(query, via)?;
        }

        // The via has not been contracted yet, so other searches may pass through it.
        self.labels[via as usize].distance = L::UNREACHED;
        Ok(work)
    }

    /// Leaves just those targets marked that it finds no witness for. Returns the work done.
    fn find_witnesses(
        &mut self,
        graph: &RemainingGraph<L>,
        query: WitnessQuery<L>,
    ) -> Result<usize, Fault> {
        for (index, target) in self.targets[..query.target_count].iter().enumerate() {
            if target.neighbor != query.source.neighbor {
                self.labels[target.neighbor as usize].target_index = index as u32;
            }
        }

        let edges_seen = self.run_dijkstra(graph, query)?;
        let mut work = query.target_count + edges_seen;
        if edges_seen == query.edge_limit {
            work += self.look_back_from_targets(graph, query);
        }

        for node in self.touched.drain(..) {
            self.labels[node as usize].distance = L::UNREACHED;
        }
        Ok(work)
    }

    /// Runs Dijkstra from the source until no witness is left to find, or it reaches the edge
    /// limit. Returns how many edges it looked at.
    fn run_dijkstra(
        &mut self,
        graph: &RemainingGraph<L>,
        query: WitnessQuery<L>,
    ) -> Result<usize, Fault> {
        let source = query.source.neighbor;
        self.queue.clear();
        self.touched.try_push(source)?;
        self.labels[source as usize].distance = L::ZERO;

        let mut open_count = query.target_count;
        let mut edges_left = query.edge_limit;
        // The source skips the queue, since many searches end with it.
        let mut next = Some((L::ZERO, source));
        while let Some((distance, node)) = next {
            // The farthest target that still needs a witness bounds the search.
            let open_targets = trim_witnessed(&self.targets[..open_count], &self.labels);
            open_count = open_targets.len();
            let Some(farthest) = open_targets.last() else {
                break;
            };
            let radius = query.length_over_via(farthest);
            if distance > radius || edges_left == 0 {
                break;
            }

            let is_stale = distance != self.labels[node as usize].distance;
            if !is_stale {
                let edges = graph.edges(node, Direction::Forward);
                let edges = &edges[..edges.len().min(edges_left)];
                edges_left -= edges.len();
                for edge in edges {
                    self.relax(query, radius, edge.neighbor, distance.plus(edge.length))?;
                }
            }
            next = self.queue.pop();
        }
        Ok(query.edge_limit - edges_left)
    }

    /// Records a path to `node` if it is an improvement within `radius`, and notes if it is a
    /// witness.
    #[inline]
    fn relax(
        &mut self,
        query: WitnessQuery<L>,
        radius: L,
        node: u32,
        distance: L,
    ) -> Result<(), Fault> {
        let label = &mut self.labels[node as usize];
        if distance > radius || distance >= label.distance {
            return Ok(());
        }
        label.distance = distance;
        self.touched.try_push(node)?;
        self.queue.push(distance, node)?;

        if label.needs_witness() {
            let target = &self.targets[label.target_index as usize];
            if distance <= query.length_over_via(target) {
                label.mark_witnessed();
            }
        }
        Ok(())
    }

    /// After a search that gave up, looks one edge back from each target for a node that it
    /// reached. That costs far less than a wider search, and keeps grids of equal weights from
    /// filling up with shortcuts. Returns how many edges it looked at.
    fn look_back_from_targets(
        &mut self,
        graph: &RemainingGraph<L>,
        query: WitnessQuery<L>,
    ) -> usize {
        let mut edges_seen = 0;
        for target in &self.targets[..query.target_count] {
            if !self.labels[target.neighbor as usize].needs_witness() {
                continue;
            }
            let incoming = graph.edges(target.neighbor, Direction::Backward);
            for edge in incoming.iter().take(query.edge_limit) {
                edges_seen += 1;
                let distance = self.labels[edge.neighbor as usize].distance;
                let may_be_excluded = distance == L::ZERO;
                if !may_be_excluded && distance.plus(edge.length) <= query.length_over_via(target) {
                    self.labels[target.neighbor as usize].mark_witnessed();
                    break;
                }
            }
        }
        edges_seen
    }

    /// Adds a shortcut to each target that is still marked, and clears its mark.
    fn add_unwitnessed_shortcuts(&mut self, query: WitnessQuery<L>, via: u32) -> Result<(), Fault> {
        for target in &self.targets[..query.target_count] {
            let label = &mut self.labels[target.neighbor as usize];
            if !label.needs_witness() {
                continue;
            }
            label.target_index = NONE;

            // No shortest path is as long as `UNREACHED`, so none needs such a shortcut.
            let length = query.length_over_via(target);
            if length < L::UNREACHED {
                let from = query.source.neighbor;
                let edge = RemainingEdge {
                    neighbor: target.neighbor,
                    length,
                    via,
                    arc_count: query.source.arc_count.saturating_add(target.arc_count),
                };
                self.shortcuts.try_push(NeededShortcut { from, edge })?;
            }
        }
        Ok(())
    }
}

/// `targets`, without those at its end that already have a witness.
#[inline]
fn trim_witnessed<'t, L>(
    mut targets: &'t [RemainingEdge<L>],
    labels: &[WitnessLabel<L>],
) -> &'t [RemainingEdge<L>] {
    while let [nearer @ .., farthest] = targets
        && !labels[farthest.neighbor as usize].needs_witness()
    {
        targets = nearer;
    }
    targets
}
