//! Which shortcuts the contraction of a node needs.
//!
//! Two of its neighbours need none if a *witness* joins them: a route that avoids the node and is
//! no longer. A search for one may give up, since a shortcut too many is never wrong.

use super::length::Length;
use super::links::{Lists, NONE, Way};
use super::remaining::{Edge, Remaining};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::queue::Heap;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Label<L> {
    /// Zero for a node that is to be avoided, so that no route improves it.
    length: L,
    /// Its index in `targets`, while it lacks a witness. Otherwise `NONE`.
    target: u32,
}

pub(super) struct Witnesses<L> {
    labels: Vec<Label<L>>,
    touched: Vec<u32>,
    queue: Heap<L, u32>,
    /// The edges that leave the node in hand, shortest first.
    targets: Vec<Edge<L>>,
    /// The shortcuts for that node, each with the node that it leaves.
    pub(super) shortcuts: Vec<(u32, Edge<L>)>,
    /// The edges and pairs that were looked at for that node.
    pub(super) work: usize,
}

impl<L: Length> Witnesses<L> {
    pub(super) fn new(node_count: usize) -> Result<Self, Fault> {
        let mut labels = Vec::new();
        labels.try_refill(
            node_count,
            Label {
                length: L::UNREACHED,
                target: NONE,
            },
        )?;
        let (touched, targets, shortcuts) = Default::default();
        Ok(Self {
            labels,
            touched,
            queue: Heap::new(),
            targets,
            shortcuts,
            work: 0,
        })
    }

    /// Keeps every later search from `node`, to which stale edges may still lead.
    pub(super) fn avoid(&mut self, node: u32) {
        self.labels[node as usize].length = L::ZERO;
    }

    /// Fills `shortcuts` for a node that is tidy. Each search may look at `budget` edges.
    pub(super) fn find_shortcuts(
        &mut self,
        graph: &Remaining<L>,
        via: u32,
        budget: usize,
    ) -> Result<(), Fault> {
        self.work = 0;
        self.shortcuts.clear();
        self.targets.clear();
        self.targets
            .try_extend(graph.edges(via, Way::Forward).iter().copied())?;
        self.targets
            .sort_unstable_by_key(|edge| (edge.length, edge.other));
        self.avoid(via);
        for index in 0..graph.edges(via, Way::Backward).len() {
            // With shared lists, each pair is searched once, from its farther end.
            let (source, target_count) = match graph.lists {
                Lists::Shared => (self.targets[index], index),
                Lists::Separate => (graph.edges(via, Way::Backward)[index], self.targets.len()),
            };
            for (target, edge) in (0..).zip(&self.targets[..target_count]) {
                if edge.other != source.other {
                    self.labels[edge.other as usize].target = target;
                }
            }
            let unspent = self.search(graph, source, target_count, budget)?;
            self.work += target_count + budget - unspent;
            if unspent == 0 {
                self.step_back(graph, source, target_count, budget);
            }
            self.touched
                .drain(..)
                .for_each(|node| self.labels[node as usize].length = L::UNREACHED);
            for edge in &self.targets[..target_count] {
                let target = core::mem::replace(&mut self.labels[edge.other as usize].target, NONE);
                let length = source.length.plus(edge.length);
                if target != NONE && length < L::UNREACHED {
                    let hops = source.hops.saturating_add(edge.hops);
                    let shortcut = Edge {
                        other: edge.other,
                        length,
                        via,
                        hops,
                    };
                    self.shortcuts.try_push((source.other, shortcut))?;
                }
            }
        }
        self.labels[via as usize].length = L::UNREACHED;
        Ok(())
    }

    /// Dijkstra from the far end of `source`, which unmarks each target that it finds a witness
    /// for. It returns what is left of `budget`.
    fn search(
        &mut self,
        graph: &Remaining<L>,
        source: Edge<L>,
        target_count: usize,
        mut budget: usize,
    ) -> Result<usize, Fault> {
        let Self {
            labels,
            touched,
            queue,
            targets,
            ..
        } = self;
        let mut open = &targets[..target_count];
        let needed = |target: &Edge<L>| source.length.plus(target.length);
        queue.clear();
        touched.try_push(source.other)?;
        labels[source.other as usize].length = L::ZERO;
        let mut next = Some((L::ZERO, source.other));
        while let Some((length, node)) = next {
            while let [nearer @ .., farthest] = open
                && labels[farthest.other as usize].target == NONE
            {
                open = nearer;
            }
            let Some(radius) = open.last().map(needed) else {
                break;
            };
            if length > radius || budget == 0 {
                break;
            }
            if length == labels[node as usize].length {
                let edges = graph.edges(node, Way::Forward);
                let edges = &edges[..edges.len().min(budget)];
                budget -= edges.len();
                for edge in edges {
                    let (length, label) =
                        (length.plus(edge.length), &mut labels[edge.other as usize]);
                    if length <= radius && length < label.length {
                        label.length = length;
                        touched.try_push(edge.other)?;
                        queue.push(length, edge.other)?;
                        if label.target != NONE && length <= needed(&targets[label.target as usize])
                        {
                            label.target = NONE;
                        }
                    }
                }
            }
            next = queue.pop();
        }
        Ok(budget)
    }

    /// After a search that gave up, looks one edge back from each target for a node that it reached.
    /// That costs far less than a wider search, and keeps grids of equal weights from filling up.
    fn step_back(
        &mut self,
        graph: &Remaining<L>,
        source: Edge<L>,
        target_count: usize,
        budget: usize,
    ) {
        for target in &self.targets[..target_count] {
            let is_witness = |edge: &Edge<L>| {
                let length = self.labels[edge.other as usize].length;
                self.work += 1;
                length > L::ZERO && length.plus(edge.length) <= source.length.plus(target.length)
            };
            if self.labels[target.other as usize].target != NONE
                && graph
                    .edges(target.other, Way::Backward)
                    .iter()
                    .take(budget)
                    .any(is_witness)
            {
                self.labels[target.other as usize].target = NONE;
            }
        }
    }
}
