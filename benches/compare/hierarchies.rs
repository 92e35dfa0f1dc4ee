//! Contraction hierarchies, beside `fast_paths`.

use crate::inputs::{Arcs, Random, data_file, roads};
use crate::suite::Suite;
use fast_paths::InputGraph;
use pathseek::Search;
use pathseek::formats::{read_dimacs, read_edge_list};
use pathseek::graph::{Graph, Hierarchy};
use std::cell::LazyCell;

const PAIRS: usize = 1000;

pub fn run(suite: &mut Suite) {
    let dimacs = |name| data_file(name).map(|file| arcs_of(read_dimacs(file).unwrap().to_graph()));
    let new_york = data_file("roads/NY.gr.xz").map(|mut file| {
        let mut text = Vec::new();
        lzma_rs::xz_decompress(&mut file, &mut text).unwrap();
        arcs_of(read_dimacs(&text[..]).unwrap().to_graph())
    });
    for (name, arcs) in [
        ("roads", Some(roads(300))),
        ("Bremen", dimacs("roads/bremen_dist.gr")),
        ("South Seattle", dimacs("roads/south_seattle_car.gr")),
        ("New York", new_york),
    ] {
        arcs.into_iter()
            .for_each(|arcs| beside_fast_paths(suite, name, arcs));
    }

    let graphs = [173, 547].map(|side| graph_of(&roads(side)));
    suite.grow("hierarchy, building", graphs.each_ref(), |graph| {
        build(graph)
    });
    let hierarchies = graphs
        .each_ref()
        .map(|graph| (graph, LazyCell::new(|| Hierarchy::new(graph).unwrap())));
    suite.grow(
        "hierarchy, 1,000 costs",
        hierarchies,
        |(graph, hierarchy)| {
            let mut router = hierarchy.router();
            total(&pairs_in(graph), |a, b| router.cost(a, b).unwrap())
        },
    );

    let facebook = data_file("social/facebook_combined.txt")
        .map(|file| read_edge_list(file).unwrap().to_undirected_graph().unwrap());
    let mut random = Random(11);
    let mut edge = |_| {
        (
            random.below(100_000),
            random.below(100_000),
            1 + random.below(100),
        )
    };
    let tangle = Graph::undirected(100_000, (0..400_000).map(&mut edge)).ok();
    for (name, graph) in [("Facebook", facebook), ("random", tangle)] {
        graph
            .into_iter()
            .for_each(|graph| beside_dijkstra(suite, name, &graph));
    }
}

fn arcs_of<E: std::fmt::Debug>(graph: Result<Graph, E>) -> Arcs {
    graph
        .unwrap()
        .arcs()
        .map(|(from, to, &weight)| (from, to, weight))
        .collect()
}

fn graph_of(arcs: &Arcs) -> Graph {
    let last = arcs.iter().map(|arc| arc.0.max(arc.1)).max().unwrap();
    Graph::directed(last as usize + 1, arcs.iter().copied()).unwrap()
}

fn pairs_in(graph: &Graph) -> Vec<(u32, u32)> {
    Random(7).pairs(PAIRS, graph.node_count() as u32)
}

fn total(pairs: &[(u32, u32)], mut cost: impl FnMut(u32, u32) -> Option<u64>) -> u64 {
    pairs.iter().filter_map(|&(a, b)| cost(a, b)).sum()
}

/// One query's answer, to show that what was made is right.
fn probe(hierarchy: &Hierarchy, graph: &Graph) -> u64 {
    hierarchy
        .router()
        .cost(0, graph.node_count() as u32 / 2)
        .unwrap()
        .unwrap_or(0)
}

fn build(graph: &Graph) -> u64 {
    probe(&Hierarchy::new(graph).unwrap(), graph)
}

fn beside_fast_paths(suite: &mut Suite, name: &str, mut arcs: Arcs) {
    // The peer takes neither loops nor zero weights.
    arcs.retain(|&(from, to, weight)| from != to && weight > 0);
    let (graph, mut input) = (graph_of(&arcs), InputGraph::new());
    arcs.iter()
        .for_each(|&(a, b, weight)| _ = input.add_edge(a as _, b as _, weight as _));
    input.freeze();
    let row = |job| format!("{name}, hierarchy, {job}");
    let mut prepare = || {
        let path = fast_paths::calc_path(&fast_paths::prepare(&input), 0, graph.node_count() / 2);
        path.map_or(0, |path| path.get_weight() as u64)
    };
    suite.rival(
        &row("building"),
        1,
        [
            ("pathseek", &mut || build(&graph)),
            ("fast_paths", &mut prepare),
        ],
    );

    let hierarchy = LazyCell::new(|| Hierarchy::new(&graph).unwrap());
    let prepared = LazyCell::new(|| fast_paths::prepare(&input));
    let (mut ours, mut theirs, pairs) = (None, None, pairs_in(&graph));
    let mut their_paths = || {
        let calculator = theirs.get_or_insert_with(|| fast_paths::create_calculator(&prepared));
        total(&pairs, |a, b| {
            Some(
                calculator
                    .calc_path(&prepared, a as _, b as _)?
                    .get_weight() as u64,
            )
        })
    };
    let mut costs = || {
        let router = ours.get_or_insert_with(|| hierarchy.router());
        total(&pairs, |a, b| router.cost(a, b).unwrap())
    };
    let job = row("1,000 costs (against paths)");
    suite.rival(
        &job,
        1,
        [("pathseek", &mut costs), ("fast_paths", &mut their_paths)],
    );
    let mut paths = || {
        let router = ours.get_or_insert_with(|| hierarchy.router());
        total(&pairs, |a, b| Some(router.path(a, b).unwrap()?.cost()))
    };
    suite.rival(
        &row("1,000 paths"),
        1,
        [("pathseek", &mut paths), ("fast_paths", &mut their_paths)],
    );

    // The peer answers only the diagonal, which is a random sample of the table.
    let (sources, targets): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let mut table = || {
        let table = hierarchy.router().table(&sources, &targets).unwrap();
        (0..PAIRS).filter_map(|pair| table.get(pair, pair)).sum()
    };
    let job = row("table (against a path for each pair)");
    suite.rival(
        &job,
        PAIRS,
        [("pathseek", &mut table), ("fast_paths", &mut their_paths)],
    );

    let bytes = LazyCell::new(|| hierarchy.to_bytes());
    let mut load = || probe(&Hierarchy::from_bytes(&bytes).unwrap(), &graph);
    suite.overhead(
        &row("loading"),
        [("loading", &mut load), ("building", &mut || build(&graph))],
    );
}

/// A graph with little or no hierarchy in it.
fn beside_dijkstra(suite: &mut Suite, name: &str, graph: &Graph) {
    suite.compare(
        &format!("{name}, hierarchy, building"),
        &mut [("pathseek", &mut || build(graph))],
    );
    let hierarchy = LazyCell::new(|| Hierarchy::new(graph).unwrap());
    let (mut router, mut search, pairs) = (None, Search::new(graph), pairs_in(graph));
    let mut by_hierarchy = || {
        let router = router.get_or_insert_with(|| hierarchy.router());
        total(&pairs, |a, b| router.cost(a, b).unwrap())
    };
    let mut two_way = || {
        total(&pairs, |a, b| {
            search.start(a).goal(b).bidirectional().cost().unwrap()
        })
    };
    suite.overhead(
        &format!("{name}, hierarchy, 1,000 costs"),
        [
            ("hierarchy", &mut by_hierarchy),
            ("two-way Dijkstra", &mut two_way),
        ],
    );
}
