//! The graph as it is being contracted.
//!
//! A change to a list only appends to it, or marks it stale. It is tidied once a share of it is
//! stale, so a node with a million neighbours pays no more for each than any other.

use super::length::{Bits, Length};
use super::links::{Link, Links, Lists, NONE, Place, Way};
use super::meter::{COPY_WORK, Meter};
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory, zeroed};
use alloc::vec::Vec;
use core::mem::take;

/// An arc or a shortcut, as one of its ends lists it.
#[derive(Clone, Copy)]
pub(super) struct Edge<L> {
    pub(super) other: u32,
    pub(super) length: L,
    /// The node that it is a shortcut over, or `NONE`.
    pub(super) via: u32,
    /// How many arcs it stands for.
    pub(super) hops: u32,
}

#[derive(Clone)]
struct List<L> {
    edges: Vec<Edge<L>>,
    /// At most this many lead to a contracted node, or have a shorter twin.
    stale: usize,
}

pub(super) struct Remaining<L> {
    pub(super) lists: Lists,
    /// A contracted node's lists stay as they were, and become its links.
    adjacency: Vec<List<L>>,
    is_contracted: Vec<bool>,
    /// The edges in all lists, and in those of contracted nodes.
    pub(super) edge_count: usize,
    pub(super) contracted_edge_count: usize,
}

impl<L: Length> Remaining<L> {
    /// The graph of `arcs`, which has no loops, with the cheapest of any that are parallel.
    pub(super) fn new(
        node_count: usize,
        arcs: impl Iterator<Item = (u32, u32, Bits)>,
        meter: &mut Meter,
    ) -> Result<Self> {
        let (mut adjacency, lists) = (Vec::new(), Lists::Separate);
        adjacency.try_refill(
            node_count.saturating_mul(2),
            List {
                edges: Vec::new(),
                stale: 0,
            },
        )?;
        let is_contracted = zeroed(node_count)?;
        let mut graph = Self {
            lists,
            adjacency,
            is_contracted,
            edge_count: 0,
            contracted_edge_count: 0,
        };
        for (from, other, weight) in arcs {
            graph.add(
                from,
                Edge {
                    other,
                    length: L::of(weight),
                    via: NONE,
                    hops: 1,
                },
            )?;
            meter.spend(COPY_WORK)?;
        }
        for node in 0..node_count as u32 {
            graph.tidy_node(node);
            meter.spend(COPY_WORK)?;
        }
        graph.share_lists_if_equal();
        Ok(graph)
    }

    fn share_lists_if_equal(&mut self) {
        let key = |edge: &Edge<L>| (edge.other, edge.length);
        let are_equal = |pair: &[List<L>]| {
            pair[0]
                .edges
                .iter()
                .map(key)
                .eq(pair[1].edges.iter().map(key))
        };
        if self.adjacency.chunks(2).all(are_equal) {
            let mut is_forward = [true, false].into_iter().cycle();
            self.adjacency.retain(|_| is_forward.next() == Some(true));
            (self.lists, self.edge_count) = (Lists::Shared, self.edge_count / 2);
        }
    }

    /// It may hold stale edges, unless the node has just been tidied.
    #[inline(always)]
    pub(super) fn edges(&self, node: u32, way: Way) -> &[Edge<L>] {
        &self.adjacency[self.lists.index(node, way)].edges
    }

    /// Adds an edge that leaves `from`, to the lists of both ends.
    pub(super) fn add(&mut self, from: u32, edge: Edge<L>) -> Result<(), Fault> {
        let twin = Edge {
            other: from,
            ..edge
        };
        for (owner, way, edge) in [
            (from, Way::Forward, edge),
            (edge.other, Way::Backward, twin),
        ] {
            let list = &mut self.adjacency[self.lists.index(owner, way)];
            list.edges.try_reserve(1).map_err(out_of_memory)?;
            list.edges.push(edge);
            list.stale += 1;
            self.edge_count += 1;
        }
        Ok(())
    }

    /// Takes out a node that is tidy, and whose shortcuts have been added.
    pub(super) fn remove(&mut self, node: u32) {
        self.is_contracted[node as usize] = true;
        for &way in self.lists.ways() {
            let degree = self.edges(node, way).len();
            self.contracted_edge_count += degree;
            for edge in 0..degree {
                let index = self
                    .lists
                    .index(self.edges(node, way)[edge].other, way.opposite());
                let list = &mut self.adjacency[index];
                list.stale += 1;
                if 8 * list.stale >= list.edges.len() {
                    self.tidy(index);
                }
            }
        }
    }

    pub(super) fn tidy_node(&mut self, node: u32) {
        self.lists
            .ways()
            .iter()
            .for_each(|&way| self.tidy(self.lists.index(node, way)));
    }

    fn tidy(&mut self, list: usize) {
        let List { edges, stale } = &mut self.adjacency[list];
        if take(stale) > 0 {
            self.edge_count -= edges.len();
            edges.retain(|edge| !self.is_contracted[edge.other as usize]);
            edges.sort_unstable_by_key(|edge| (edge.other, edge.length, edge.hops));
            edges.dedup_by_key(|edge| edge.other);
            self.edge_count += edges.len();
        }
    }

    /// Lays the lists out by place. `nodes` has the node at each place, and `places` the reverse.
    pub(super) fn into_links(
        mut self,
        nodes: &[u32],
        places: &[Place],
        core_len: Place,
        meter: &mut Meter,
    ) -> Result<Links<L>> {
        nodes[..core_len as usize]
            .iter()
            .for_each(|&node| self.tidy_node(node));
        let mut links = Links::with_room(self.lists, core_len, nodes.len(), self.edge_count)?;
        let place_of = |node| {
            if node == NONE {
                NONE
            } else {
                places[node as usize]
            }
        };
        for &node in nodes {
            for &way in self.lists.ways() {
                let mut edges = take(&mut self.adjacency[self.lists.index(node, way)].edges);
                meter.spend(COPY_WORK * (1 + edges.len()))?;
                edges
                    .iter_mut()
                    .for_each(|edge| edge.other = place_of(edge.other));
                edges.sort_unstable_by_key(|edge| edge.other);
                for Edge {
                    other, length, via, ..
                } in edges
                {
                    links.push(Link { other, length }, place_of(via));
                }
                links.end_list();
            }
        }
        Ok(links)
    }
}
