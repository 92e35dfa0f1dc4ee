//! Nested dissection: a separator of each piece ranks above all the pieces that it leaves.
//!
//! Invariant: a path that leaves a waiting piece passes a node that already has a higher rank. So
//! no shortcut ever joins two pieces, and a query meets only the separators above its ends.

use super::separator::find_separator;
use super::triangle_limit::{TriangleLimit, too_many_triangles};
use super::undirected_graph::{Subgraph, UndirectedGraph};
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled};
use crate::graph::hierarchy::node_order::NONE;
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;

/// A piece of at most this many nodes is not worth a flow. Its node of highest degree separates it.
const SMALL_PIECE: usize = 8;

/// Stands in for the new number of a node that is in the separator.
const IN_SEPARATOR: u32 = NONE - 1;

/// The nodes of `whole`, most important first. `done_before` nodes were ranked before these.
pub(super) fn dissect(
    whole: &Subgraph,
    limit: TriangleLimit,
    done_before: usize,
    monitor: &mut BuildMonitor,
) -> Result<Vec<u32>> {
    let max_separator_len = limit.max_separator_len();
    let mut ranked = Vec::new();
    let mut pieces = Vec::new();
    push_components(whole, &[], &mut pieces)?;

    while let Some(piece) = pieces.pop() {
        let graph = &piece.graph;
        let separator = if graph.node_count() <= SMALL_PIECE {
            node_of_highest_degree(graph)?
        } else {
            find_separator(graph, max_separator_len, monitor)?.ok_or_else(too_many_triangles)?
        };
        ranked.try_extend(
            separator
                .iter()
                .map(|&node| piece.original_nodes[node as usize]),
        )?;
        push_components(&piece, &separator, &mut pieces)?;
        monitor.set_done(done_before + ranked.len());
        monitor.add_work(graph.size())?;
    }
    Ok(ranked)
}

fn node_of_highest_degree(graph: &UndirectedGraph) -> Result<Vec<u32>, Fault> {
    let mut separator = Vec::new();
    separator.try_extend(
        graph
            .nodes()
            .max_by_key(|&node| graph.neighbors(node).len()),
    )?;
    Ok(separator)
}

/// Adds to `pieces` each connected part that `piece` has without `separator`.
fn push_components(
    piece: &Subgraph,
    separator: &[u32],
    pieces: &mut Vec<Subgraph>,
) -> Result<(), Fault> {
    let mut new_numbers = try_filled(piece.graph.node_count(), NONE)?;
    for &node in separator {
        new_numbers[node as usize] = IN_SEPARATOR;
    }
    for node in piece.graph.nodes() {
        if new_numbers[node as usize] == NONE {
            pieces.try_push(component_of(node, piece, &mut new_numbers)?)?;
        }
    }
    Ok(())
}

/// The connected part that holds `origin`, with its nodes numbered in breadth-first order.
fn component_of(origin: u32, piece: &Subgraph, new_numbers: &mut [u32]) -> Result<Subgraph, Fault> {
    let mut graph = UndirectedGraph::empty()?;
    let mut members = Vec::new();
    new_numbers[origin as usize] = 0;
    members.try_push(origin)?;

    while let Some(&node) = members.get(graph.node_count()) {
        for &neighbor in piece.graph.neighbors(node) {
            let number = &mut new_numbers[neighbor as usize];
            if *number == NONE {
                *number = members.len() as u32;
                members.try_push(neighbor)?;
            }
            if *number != IN_SEPARATOR {
                graph.push_neighbor(*number)?;
            }
        }
        graph.end_list()?;
    }

    let mut original_nodes = members;
    for node in &mut original_nodes {
        *node = piece.original_nodes[*node as usize];
    }
    Ok(Subgraph {
        graph,
        original_nodes,
    })
}
