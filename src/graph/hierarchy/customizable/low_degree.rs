//! Eliminates the nodes that have at most two neighbours, which on roads are most of them.
//!
//! Invariant: two nodes that remain are joined if a path of eliminated nodes joins them. A round
//! takes no two neighbours, so a chain is halved each time, and a query crosses it in O(log) steps.

use super::undirected_graph::{Subgraph, UndirectedGraph};
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled, zeroed};
use crate::graph::hierarchy::node_order::NONE;
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;

/// A round copies the graph. It runs only if it eliminates a node for every this many steps of the
/// copy, so all the rounds together take linear time.
const MAX_STEPS_PER_NODE: usize = 256;

/// Appends the nodes that it eliminates to `eliminated`, least important first. Returns the rest.
pub(super) fn eliminate_low_degrees(
    mut remaining: Subgraph,
    eliminated: &mut Vec<u32>,
    monitor: &mut BuildMonitor,
) -> Result<Subgraph> {
    loop {
        monitor.add_work(remaining.graph.size())?;
        let is_taken = choose_round(&remaining.graph)?;
        let taken = remaining
            .original_nodes
            .iter()
            .zip(&is_taken)
            .filter(|&(_, &is_taken)| is_taken);
        if taken.clone().count() <= remaining.graph.size() / MAX_STEPS_PER_NODE {
            return Ok(remaining);
        }
        eliminated.try_extend(taken.map(|(&node, _)| node))?;
        monitor.set_done(eliminated.len());
        remaining = bypass(&remaining, &is_taken)?;
    }
}

/// Marks nodes of degree 2 or less, of which no two are neighbours.
fn choose_round(graph: &UndirectedGraph) -> Result<Vec<bool>, Fault> {
    let mut is_taken: Vec<bool> = zeroed(graph.node_count())?;
    for node in graph.nodes() {
        let neighbors = graph.neighbors(node);
        let is_free = |&neighbor: &u32| !is_taken[neighbor as usize];
        is_taken[node as usize] = neighbors.len() <= 2 && neighbors.iter().all(is_free);
    }
    Ok(is_taken)
}

/// The graph without the nodes that are taken, and with an edge between the two neighbours of each.
fn bypass(old: &Subgraph, is_taken: &[bool]) -> Result<Subgraph, Fault> {
    let kept = old.graph.nodes().filter(|&node| !is_taken[node as usize]);
    let mut new_numbers = try_filled(is_taken.len(), NONE)?;
    let mut original_nodes = Vec::new();
    for node in kept.clone() {
        new_numbers[node as usize] = original_nodes.len() as u32;
        original_nodes.try_push(old.original_nodes[node as usize])?;
    }

    let mut graph = UndirectedGraph::empty()?;
    let mut last_listed_by = try_filled(is_taken.len(), NONE)?;
    for node in kept {
        // This keeps out the loop that a dead end would leave.
        last_listed_by[node as usize] = node;
        for &neighbor in old.graph.neighbors(node) {
            let far_end = if is_taken[neighbor as usize] {
                other_neighbor(&old.graph, neighbor, node)
            } else {
                neighbor
            };
            if last_listed_by[far_end as usize] != node {
                last_listed_by[far_end as usize] = node;
                graph.push_neighbor(new_numbers[far_end as usize])?;
            }
        }
        graph.end_list()?;
    }
    Ok(Subgraph {
        graph,
        original_nodes,
    })
}

/// Where a walk from `near` through `middle` comes out. At a dead end that is `near` again.
fn other_neighbor(graph: &UndirectedGraph, middle: u32, near: u32) -> u32 {
    let mut neighbors = graph.neighbors(middle).iter().copied();
    neighbors.find(|&neighbor| neighbor != near).unwrap_or(near)
}
