//! Picks the algorithm that fills a table.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use super::reweighted::ReweightedGraph;
use super::{bit_bfs, floyd_warshall, searches};
use crate::Cost;
use crate::graph::progress::BuildMonitor;

/// Floats keep 53 bits. A potential that is over 2^24 times a weight would leave it too few.
const MAX_POTENTIAL_PER_WEIGHT: f64 = (1 << 24) as f64;

/// A potential beyond this could make a reduced cost overflow.
const MAX_POTENTIAL_RANGE: f64 = 1e290;

/// Each float type holds every integer up to its bound here.
const EXACT_IN_F32: f64 = (1_u64 << f32::MANTISSA_DIGITS) as f64;
const EXACT_IN_F64: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Floyd-Warshall relaxes this many bytes of a row in the time that Dijkstra spends on an arc.
const ROW_BYTES_PER_ARC: usize = 128;

/// Writes every cell, row by row. The graph must have a node.
pub(super) fn fill<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
) -> Result<(), FillError> {
    if let Some(weight) = uniform_weight(graph) {
        bit_bfs::fill(graph, weight, cells, monitor)
    } else if C::IS_FLOAT && potentials_lose_precision(graph) {
        searches::fill_by_bellman_ford(graph, cells, monitor)
    } else if is_dense_for::<f32, C>(graph) && sums_fit_f32(graph) {
        floyd_warshall::fill::<f32, C, T>(graph, cells, monitor)
    } else if is_dense_for::<f64, C>(graph) && sums_fit_f64(graph) {
        floyd_warshall::fill::<f64, C, T>(graph, cells, monitor)
    } else {
        searches::fill_by_dijkstra(graph, cells, monitor)
    }
}

/// The weight that all arcs have, if they have the same one and it is not negative.
fn uniform_weight<C: PairCost>(graph: &ReweightedGraph<C>) -> Option<C> {
    if graph.potential_range != 0.0 {
        return None;
    }
    let mut weights = graph.arcs.weights().copied();
    let first = weights.next().unwrap_or_default();
    let are_all_equal = weights.all(|weight| weight == first);
    are_all_equal.then_some(first)
}

/// Whether adding the potentials to float weights would overflow, or round a weight away.
fn potentials_lose_precision<C: PairCost>(graph: &ReweightedGraph<C>) -> bool {
    let range = graph.potential_range;
    let is_rounded_away = |weight: &C| {
        let magnitude = weight.to_float().abs();
        magnitude > 0.0 && range > magnitude * MAX_POTENTIAL_PER_WEIGHT
    };
    range > MAX_POTENTIAL_RANGE || graph.arcs.weights().any(is_rounded_away)
}

/// Whether Floyd-Warshall in floats of type `F` is quicker than Dijkstra from every node.
fn is_dense_for<F, C: PairCost>(graph: &ReweightedGraph<C>) -> bool {
    let node_count = graph.node_count();
    let row_bytes = node_count * size_of::<F>();
    let relaxed_bytes = (node_count * node_count).saturating_mul(row_bytes);
    relaxed_bytes / ROW_BYTES_PER_ARC < graph.dijkstra_steps()
}

/// Whether the costs are integers, and `f32` sums them exactly.
fn sums_fit_f32<C: PairCost>(graph: &ReweightedGraph<C>) -> bool {
    !C::IS_FLOAT && reduced_cost_bound(graph) < EXACT_IN_F32
}

/// Whether `f64` sums integer costs exactly, or float costs without overflow.
fn sums_fit_f64<C: PairCost>(graph: &ReweightedGraph<C>) -> bool {
    let limit = if C::IS_FLOAT {
        f64::MAX / 2.0
    } else {
        EXACT_IN_F64
    };
    reduced_cost_bound(graph) < limit
}

/// An upper bound on the reduced cost of a shortest path, which leaves each node at most once.
fn reduced_cost_bound<C: PairCost>(graph: &ReweightedGraph<C>) -> f64 {
    let mut bound = 0.0;
    for from in 0..graph.node_count() as u32 {
        let mut most_expensive = C::Reduced::ZERO;
        for arc in graph.arcs.arcs_of(from) {
            let reduced = graph.reduced_cost(from, arc.neighbor, arc.weight);
            if reduced > most_expensive {
                most_expensive = reduced;
            }
        }
        bound += C::reduced_to_float(most_expensive);
    }
    bound
}
