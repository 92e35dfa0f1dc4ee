//! Which workloads run on which graphs.

use super::common::{build, graph_of};
use super::peers::{beside_dijkstra, beside_fast_paths, growth};
use super::{customizable, many_costs};
use crate::inputs::{Edge, data_file, facebook, random_edges, roads};
use crate::suite::Suite;
use pathseek::formats::read_dimacs;
use pathseek::graph::Graph;
use std::cell::LazyCell;
use std::io::BufRead;

pub fn run(suite: &mut Suite) {
    road_network(suite, "roads", roads(300));
    if let Some(file) = data_file("roads/bremen_dist.gr") {
        road_network(suite, "Bremen", read_edges(file));
    }
    if let Some(file) = data_file("roads/south_seattle_car.gr") {
        road_network(suite, "South Seattle", read_edges(file));
    }
    if let Some(mut file) = data_file("roads/NY.gr.xz") {
        let mut text = Vec::new();
        lzma_rs::xz_decompress(&mut file, &mut text).unwrap();
        road_network(suite, "New York", read_edges(&text[..]));
    }

    growth(suite);
    customizable::growth(suite);

    if let Some(graph) = facebook() {
        beside_dijkstra(suite, "Facebook", &graph);
    }
    let edges = random_edges(11, 100_000, 400_000, 100);
    beside_dijkstra(suite, "random", &Graph::undirected(100_000, edges).unwrap());
}

fn road_network(suite: &mut Suite, name: &str, edges: Vec<Edge>) {
    let graph = graph_of(&edges);
    let hierarchy = LazyCell::new(|| build(&graph));
    many_costs::run(suite, name, &graph, || &hierarchy);
    customizable::beside_hierarchy(suite, name, &edges, &graph, || &hierarchy);
    beside_fast_paths(suite, name, edges);
}

/// The directed edges of a DIMACS file. One that is undirected has each edge both ways.
fn read_edges(file: impl BufRead) -> Vec<Edge> {
    let graph: Graph = read_dimacs(file).unwrap().to_graph().unwrap();
    let arcs = graph.arcs();
    arcs.map(|(from, to, &weight)| (from, to, weight)).collect()
}
