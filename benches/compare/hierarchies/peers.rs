//! A `Hierarchy` beside `fast_paths`, beside bidirectional Dijkstra, and at two sizes.

use super::common::{PROBES, QUERIES, build, by_dijkstra, by_router, graph_of};
use super::common::{probe, probe_by_dijkstra};
use crate::inputs::{Edge, query_pairs, roads, total_cost};
use crate::suite::{Suite, timed};
use fast_paths::{FastGraph, InputGraph, PathCalculator};
use pathseek::Search;
use pathseek::graph::{Graph, Hierarchy};
use std::cell::LazyCell;

fn by_fast_paths(calculator: &mut PathCalculator, graph: &FastGraph, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| {
        let path = calculator.calc_path(graph, start as usize, goal as usize)?;
        Some(path.get_weight() as u64)
    })
}

pub fn beside_fast_paths(suite: &mut Suite, name: &str, mut edges: Vec<Edge>) {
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
    suite.compare_with_fast_paths(&row("building"), sides);

    let hierarchy = LazyCell::new(|| build(&graph));
    let prepared = LazyCell::new(|| fast_paths::prepare(&input));
    let mut router = None;
    let mut calculator = None;
    let mut their_paths = || {
        let calculator = calculator.get_or_insert_with(|| fast_paths::create_calculator(&prepared));
        by_fast_paths(calculator, &prepared, &pairs)
    };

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
    suite.compare_with_fast_paths(&row("1,000 paths"), sides);

    // The peer has no table. It checks the diagonal, which is a random sample.
    let (sources, targets): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    suite.time_alone(
        &row("table of 1,000 x 1,000"),
        || hierarchy.router().table(&sources, &targets).unwrap(),
        |table| {
            (0..QUERIES)
                .filter_map(|index| table.get(index, index))
                .sum()
        },
        their_paths,
    );

    let bytes = LazyCell::new(|| hierarchy.to_bytes());
    let load = || probe(Hierarchy::from_bytes(&bytes).unwrap());
    let ways = [timed("loading", load), timed("building", our_build)];
    suite.compare_with_plain_way(&row("loading"), ways);
}

pub fn growth(suite: &mut Suite) {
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
pub fn beside_dijkstra(suite: &mut Suite, name: &str, graph: &Graph) {
    suite.time_alone(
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
