//! Contracts a graph's nodes, least important first (Geisberger, Sanders, Schultes and Delling,
//! 2008).
//!
//! Invariant: between any two nodes that remain, the shortest path is as long as in the graph. That
//! holds whenever the loop stops, so each limit below only leaves a larger *core*.

use super::Ranking;
use super::length::{Bits, Length};
use super::links::{Links, NONE, Place, Way};
use super::meter::{COPY_WORK, Meter};
use super::remaining::Remaining;
use super::witness::Witnesses;
use crate::Result;
use crate::fallible::{try_filled, zeroed};
use crate::graph::BuildProgress;
use crate::queue::Heap;
use alloc::vec::Vec;

/// A node is left in the core if its edges in, times its edges out, stay above this. So a via has
/// fewer than 2^16 links.
const MOST_PAIRS: usize = 200 * 200;

/// Contraction ends once the nodes that remain have more edges than the graph had, by one part in
/// this many. Where there is a hierarchy to find, their number falls from the start.
const GROWTH_SHARE: usize = 4;

/// They may have this many more besides, so that a small graph is contracted whole.
const SPARE_EDGES: usize = 1000;

/// Contraction ends once it has looked at this many edges for each node and each end of an edge.
/// Roads take up to 300, and a grid of equal weights 600.
const MOST_WORK: u64 = 2000;

/// A witness search may look at this many edges for each step of a node's depth, up to the most.
/// Witnesses are near at first, and a graph that has none shows it before much is spent.
const SEARCH_EDGES_PER_DEPTH: usize = 64;
const MOST_SEARCH_EDGES: usize = 2000;

/// The lower a node's priority, the sooner it is contracted. This much stands for 1.
const UNIT: u64 = 1 << 10;

/// The priority of a node that has too many edges. It may have fewer once the others have gone.
const LAST: u64 = u32::MAX as u64;

/// What is to be contracted.
pub(super) struct Input<'a, A> {
    pub(super) node_count: usize,
    pub(super) holes: &'a [u32],
    /// With no loops.
    pub(super) arcs: A,
    /// The bytes that the links may take.
    pub(super) room: usize,
}

pub(super) fn contract<L: Length>(
    input: Input<'_, impl Iterator<Item = (u32, u32, Bits)>>,
    cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
) -> Result<(Ranking, Links<L>)> {
    let Input {
        node_count,
        holes,
        arcs,
        room,
    } = input;
    let total = node_count - holes.len();
    let meter = &mut Meter::new(total, cancel_if);
    meter.poll()?;
    let mut state = Contraction::new(Remaining::new(node_count, arcs, meter)?, node_count, room)?;
    let mut queue = Heap::new();
    for node in (0..node_count as u32).filter(|node| holes.binary_search(node).is_err()) {
        queue.push(scattered(state.first_guess(node), node), node)?;
    }
    // The contracted nodes fill this from its end, and the core from its front.
    let (mut nodes, mut lowest, mut core_len) = (zeroed::<u32>(total)?, total, 0);
    let most_work = meter.work + MOST_WORK * (state.first_edge_count + node_count) as u64;
    let mut has_ended = false;
    while let Some((old_key, node)) = queue.pop() {
        meter.progress.done = core_len + total - lowest;
        meter.spend(COPY_WORK)?;
        if !has_ended && meter.work < most_work {
            // Priorities go out of date as neighbours are contracted, and are mended only here.
            let priority = state.try_out(node, meter)?;
            let key = scattered(priority, node);
            if key > old_key && queue.least().is_some_and(|(&least, _)| least < key) {
                queue.push(key, node)?;
                continue;
            }
            has_ended = priority < LAST && !state.has_room_for_shortcuts();
            if priority < LAST && !has_ended {
                state.contract(node)?;
                lowest -= 1;
                nodes[lowest] = node;
                continue;
            }
        }
        nodes[core_len] = node;
        core_len += 1;
    }
    let mut places = try_filled(node_count, NONE)?;
    (0..)
        .zip(&nodes)
        .for_each(|(place, &node)| places[node as usize] = place);
    let links = state
        .graph
        .into_links(&nodes, &places, core_len as Place, meter)?;
    meter.progress.done = total;
    meter.poll()?;
    Ok((Ranking { places, nodes }, links))
}

/// Breaks ties in no order of the nodes, which would contract a chain from one end to the other.
fn scattered(priority: u64, node: u32) -> u64 {
    priority.min(LAST) << 32 | u64::from(node.wrapping_mul(0x9E37_79B9))
}

struct Contraction<L> {
    graph: Remaining<L>,
    witnesses: Witnesses<L>,
    /// For each node, the longest chain of contracted nodes that climbs to it.
    depths: Vec<u32>,
    first_edge_count: usize,
    most_links: usize,
}

impl<L: Length> Contraction<L> {
    fn new(graph: Remaining<L>, node_count: usize, room: usize) -> Result<Self> {
        Ok(Self {
            witnesses: Witnesses::new(node_count)?,
            depths: zeroed(node_count)?,
            first_edge_count: graph.edge_count,
            most_links: (room / Links::<L>::BYTES_PER_LINK).min(u32::MAX as usize),
            graph,
        })
    }

    fn degrees(&self, node: u32) -> [usize; 2] {
        [Way::Forward, Way::Backward].map(|way| self.graph.edges(node, way).len())
    }

    /// A priority from the degrees alone. It is low, since only one that is too low gets mended.
    fn first_guess(&self, node: u32) -> u64 {
        let [out, into] = self.degrees(node).map(|degree| degree as u64);
        (3 * UNIT / 4).saturating_mul(out * into - out.min(into)) / (out + into).max(1)
    }

    /// Finds the node's shortcuts, and returns its priority. The first to go are those that are
    /// shallow, and that add few and short edges for those that they take away.
    fn try_out(&mut self, node: u32, meter: &mut Meter) -> Result<u64> {
        self.graph.tidy_node(node);
        let [out, into] = self.degrees(node);
        meter.spend(out + into)?;
        if out.saturating_mul(into) > MOST_PAIRS {
            return Ok(LAST);
        }
        let depth = self.depths[node as usize];
        let budget = SEARCH_EDGES_PER_DEPTH.saturating_mul(depth as usize + 2);
        self.witnesses
            .find_shortcuts(&self.graph, node, budget.min(MOST_SEARCH_EDGES))?;
        meter.spend(self.witnesses.work)?;
        let removed = self
            .graph
            .lists
            .ways()
            .iter()
            .flat_map(|&way| self.graph.edges(node, way));
        let added = self.witnesses.shortcuts.iter().map(|(_, edge)| edge);
        let (removed, added) = (
            tally(removed.map(|it| it.hops)),
            tally(added.map(|it| it.hops)),
        );
        let ratio = |part: usize| UNIT * added[part] / removed[part].max(1);
        Ok(UNIT / 2 * u64::from(depth) + ratio(0) + ratio(1))
    }

    fn has_room_for_shortcuts(&self) -> bool {
        let edge_count = self.graph.edge_count + 2 * self.witnesses.shortcuts.len();
        let most_remaining =
            self.first_edge_count + self.first_edge_count / GROWTH_SHARE + SPARE_EDGES;
        edge_count <= self.most_links
            && edge_count - self.graph.contracted_edge_count <= most_remaining
    }

    /// Contracts the node that was last tried out.
    fn contract(&mut self, node: u32) -> Result<()> {
        for &(from, shortcut) in &self.witnesses.shortcuts {
            self.graph.add(from, shortcut)?;
        }
        self.graph.remove(node);
        self.witnesses.avoid(node);
        let above = self.depths[node as usize] + 1;
        for edge in self
            .graph
            .lists
            .ways()
            .iter()
            .flat_map(|&way| self.graph.edges(node, way))
        {
            let depth = &mut self.depths[edge.other as usize];
            *depth = above.max(*depth);
        }
        Ok(())
    }
}

/// How many edges there are, and how many arcs they stand for.
fn tally(hops: impl Iterator<Item = u32>) -> [u64; 2] {
    hops.fold([0, 0], |[edges, arcs], hops| {
        [edges + 1, arcs + u64::from(hops)]
    })
}
