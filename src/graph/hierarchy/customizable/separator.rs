//! A small separator by inertial flow (Schild and Sommer, 2015), with no coordinates.
//!
//! Breadth-first distances from four nodes that lie far apart give two axes. Along each axis and
//! each diagonal, it cuts between the first quarter of the nodes and the last, and it keeps the
//! smallest cut. No part that is left has nodes of both quarters, so none has more than about three
//! quarters of all.

use super::undirected_graph::UndirectedGraph;
use super::vertex_cut::{FlowRole, VertexCut, minimum_vertex_cut};
use crate::Result;
use crate::error::Fault;
use crate::fallible::{try_filled, try_with_capacity};
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;

/// The two axes and the two diagonals, as the weights of a node's x and y.
const DIRECTIONS: [[i64; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// A separator of a connected graph with at least four nodes, whose numbers are in breadth-first
/// order. It is `None` if each cut has more than `max_len` nodes.
pub(super) fn find_separator(
    graph: &UndirectedGraph,
    max_len: usize,
    monitor: &mut BuildMonitor,
) -> Result<Option<Vec<u32>>> {
    let positions = positions(graph)?;
    let mut best: Option<VertexCut> = None;
    for direction in DIRECTIONS {
        let roles = roles_along(direction, &positions)?;
        let max_len = best.as_ref().map_or(max_len, |best| best.nodes.len());
        if let Some(cut) = minimum_vertex_cut(graph, &roles, max_len, monitor)?
            && best.as_ref().is_none_or(|best| cut.beats(best))
        {
            best = Some(cut);
        }
    }
    Ok(best.map(|cut| cut.nodes))
}

/// An x and a y for each node: how much nearer it is to one end of that axis than to the other.
fn positions(graph: &UndirectedGraph) -> Result<Vec<[i64; 2]>, Fault> {
    let farthest = |distance: &dyn Fn(usize) -> u32| {
        let node = graph.nodes().max_by_key(|&node| distance(node as usize));
        node.unwrap_or_default()
    };
    // In breadth-first order, the last node is the farthest from the first.
    let west = graph.bfs_distances(graph.nodes().end - 1)?;
    let east = graph.bfs_distances(farthest(&|node| west[node]))?;
    let south = graph.bfs_distances(farthest(&|node| west[node].min(east[node])))?;
    let north = graph.bfs_distances(farthest(&|node| south[node]))?;

    let mut positions = try_with_capacity(graph.node_count())?;
    for node in 0..graph.node_count() {
        let x = i64::from(west[node]) - i64::from(east[node]);
        let y = i64::from(south[node]) - i64::from(north[node]);
        positions.push([x, y]);
    }
    Ok(positions)
}

/// Makes sources of the first quarter of the nodes in `direction`, and sinks of the last.
fn roles_along(direction: [i64; 2], positions: &[[i64; 2]]) -> Result<Vec<FlowRole>, Fault> {
    // A node's number breaks ties, so the quarters do not depend on how they are selected.
    let key_of = |([x, y], node): (&[i64; 2], u32)| (direction[0] * x + direction[1] * y, node);
    let mut keys = try_with_capacity(positions.len())?;
    keys.extend(positions.iter().zip(0..).map(key_of));

    let quarter = keys.len() / 4;
    let (first_quarter, _, rest) = keys.select_nth_unstable(quarter);
    let (_, _, last_quarter) = rest.select_nth_unstable(rest.len() - quarter - 1);

    let mut roles = try_filled(positions.len(), FlowRole::Inner)?;
    for &mut (_, node) in first_quarter {
        roles[node as usize] = FlowRole::Source;
    }
    for &mut (_, node) in last_quarter {
        roles[node as usize] = FlowRole::Sink;
    }
    Ok(roles)
}
