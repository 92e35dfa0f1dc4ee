//! Contraction hierarchies, beside `fast_paths` and beside bidirectional Dijkstra.
//!
//! A hierarchy is built lazily, so that a filter which skips its rows also skips that.

use crate::inputs::{Edge, data_file, facebook, node_count, random_edges, roads};
use crate::inputs::{query_pairs, total_cost};
use crate::suite::{Suite, timed};
use fast_paths::{FastGraph, InputGraph, PathCalculator};
use pathseek::Search;
use pathseek::formats::read_dimacs;
use pathseek::graph::{Graph, Hierarchy, Router};
use std::cell::LazyCell;
use std::io::BufRead;

const QUERIES: usize = 1000;
/// How many queries show that what was built or loaded is right. Some may have no path.
const PROBES: usize = 5;

pub fn run(suite: &mut Suite) {
    beside_fast_paths(suite, "roads", roads(300));
    if let Some(file) = data_file("roads/bremen_dist.gr") {
        beside_fast_paths(suite, "Bremen", read_edges(file));
    }
    if let Some(file) = data_file("roads/south_seattle_car.gr") {
        beside_fast_paths(suite, "South Seattle", read_edges(file));
    }
    if let Some(mut file) = data_file("roads/NY.gr.xz") {
        let mut text = Vec::new();
        lzma_rs::xz_decompress(&mut file, &mut text).unwrap();
        beside_fast_paths(suite, "New York", read_edges(&text[..]));
    }

    growth(suite);

    if let Some(graph) = facebook() {
        beside_dijkstra(suite, "Facebook", &graph);
    }
    let edges = random_edges(11, 100_000, 400_000, 100);
    beside_dijkstra(suite, "random", &Graph::undirected(100_000, edges).unwrap());
}

/// The directed edges of a DIMACS file. One that is undirected has each edge both ways.
fn read_edges(file: impl BufRead) -> Vec<Edge> {
    let graph: Graph = read_dimacs(file).unwrap().to_graph().unwrap();
    let arcs = graph.arcs();
    arcs.map(|(from, to, &weight)| (from, to, weight)).collect()
}

fn graph_of(edges: &[Edge]) -> Graph {
    Graph::directed(node_count(edges), edges.iter().copied()).unwrap()
}

fn by_router(router: &mut Router<u32>, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| router.cost(start, goal).unwrap())
}

fn by_dijkstra(search: &mut Search<&Graph>, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| {
        let query = search.start(start).goal(goal).bidirectional();
        query.cost().unwrap()
    })
}

fn by_fast_paths(calculator: &mut PathCalculator, graph: &FastGraph, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| {
        let path = calculator.calc_path(graph, start as usize, goal as usize)?;
        Some(path.get_weight() as u64)
    })
}

fn probe(hierarchy: Hierarchy) -> u64 {
    let pairs = query_pairs(PROBES, hierarchy.node_count());
    by_router(&mut hierarchy.router(), &pairs)
}

fn probe_by_dijkstra(graph: &Graph) -> u64 {
    let pairs = query_pairs(PROBES, graph.node_count());
    by_dijkstra(&mut Search::new(graph), &pairs)
}

fn build(graph: &Graph) -> Hierarchy {
    Hierarchy::new(graph).unwrap()
}

fn beside_fast_paths(suite: &mut Suite, name: &str, mut edges: Vec<Edge>) {
    // The peer takes neither loops nor zero weights.
    edges.retain(|&(from, to, weight)| from != to && weight > 0);
    let graph = graph_of(&edges);
    let mut input = InputGraph::new();
    for &(from, to, weight) in &edges {
        input.add_edge(from as usize, to as usize, weight as usize);
    }
    input.freeze();
    let pairs = query_pairs(QUERIES, graph.node_count());
    let row = |job| format!("{name}, hierarchy, {job}");

    let our_build = || probe(build(&graph));
    let their_build = || {
        let prepared = fast_paths::prepare(&input);
        let mut calculator = fast_paths::create_calculator(&prepared);
        by_fast_paths(&mut calculator, &prepared, &pairs[..PROBES])
    };
    let sides = [
        timed("pathseek", our_build),
        timed("fast_paths", their_build),
    ];
    suite.compare_with_fast_paths(&row("building"), 1, sides);

    let hierarchy = LazyCell::new(|| build(&graph));
    let prepared = LazyCell::new(|| fast_paths::prepare(&input));
    let mut router = None;
    let mut calculator = None;
    let mut their_paths = || {
        let calculator = calculator.get_or_insert_with(|| fast_paths::create_calculator(&prepared));
        by_fast_paths(calculator, &prepared, &pairs)
    };

    let our_costs = || by_router(router.get_or_insert_with(|| hierarchy.router()), &pairs);
    let sides = [
        timed("pathseek", our_costs),
        timed("fast_paths", &mut their_paths),
    ];
    suite.compare_with_fast_paths(&row("1,000 costs (against paths)"), 1, sides);

    let our_paths = || {
        let router = router.get_or_insert_with(|| hierarchy.router());
        total_cost(&pairs, |start, goal| {
            let path = router.path(start, goal).unwrap()?;
            Some(path.cost())
        })
    };
    let sides = [
        timed("pathseek", our_paths),
        timed("fast_paths", &mut their_paths),
    ];
    suite.compare_with_fast_paths(&row("1,000 paths"), 1, sides);

    // The peer answers only the diagonal, which is a random sample of the table.
    let (sources, targets): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let our_table = || {
        let table = hierarchy.router().table(&sources, &targets).unwrap();
        (0..QUERIES)
            .filter_map(|index| table.get(index, index))
            .sum()
    };
    let sides = [
        timed("pathseek", our_table),
        timed("fast_paths", &mut their_paths),
    ];
    suite.compare_with_fast_paths(&row("table (against a path for each pair)"), QUERIES, sides);

    let bytes = LazyCell::new(|| hierarchy.to_bytes());
    let load = || probe(Hierarchy::from_bytes(&bytes).unwrap());
    let ways = [timed("loading", load), timed("building", our_build)];
    suite.compare_with_plain_way(&row("loading"), ways);
}

fn growth(suite: &mut Suite) {
    let graphs = [173, 547].map(|side| graph_of(&roads(side)));
    suite.time_growth(
        "hierarchy, building",
        graphs.each_ref(),
        |graph| probe(build(graph)),
        |graph| probe_by_dijkstra(graph),
    );

    let hierarchies = graphs
        .each_ref()
        .map(|graph| LazyCell::new(|| build(graph)));
    let pairs = |size: usize| query_pairs(QUERIES, graphs[size].node_count());
    suite.time_growth(
        "hierarchy, 1,000 costs",
        [0, 1],
        |&mut size| by_router(&mut hierarchies[size].router(), &pairs(size)),
        |&size| by_dijkstra(&mut Search::new(&graphs[size]), &pairs(size)),
    );
}

/// For a graph with little or no hierarchy in it.
fn beside_dijkstra(suite: &mut Suite, name: &str, graph: &Graph) {
    suite.time_building(
        &format!("{name}, hierarchy, building"),
        || build(graph),
        probe,
        || probe_by_dijkstra(graph),
    );

    let pairs = query_pairs(QUERIES, graph.node_count());
    let hierarchy = LazyCell::new(|| build(graph));
    let mut router = None;
    let ours = || by_router(router.get_or_insert_with(|| hierarchy.router()), &pairs);
    let mut search = Search::new(graph);
    let plain = || by_dijkstra(&mut search, &pairs);
    suite.compare_with_plain_way(
        &format!("{name}, hierarchy, 1,000 costs"),
        [
            timed("hierarchy", ours),
            timed("bidirectional Dijkstra", plain),
        ],
    );
}
