//! A `CustomizableHierarchy` beside a `Hierarchy`, and at two sizes.

use super::common::{PROBES, QUERIES, build, by_dijkstra, by_router, graph_of};
use super::common::{probe, probe_by_dijkstra};
use crate::inputs::{Edge, Random, node_count, query_pairs, roads, total_cost};
use crate::suite::{Suite, timed};
use pathseek::Search;
use pathseek::graph::{CustomizableHierarchy, CustomizableRouter, Graph, Hierarchy};
use std::cell::LazyCell;

/// How many batches of ten arcs one run slows down, and then restores.
const BATCHES: usize = 50;

fn build_customizable(edges: &[Edge]) -> CustomizableHierarchy {
    CustomizableHierarchy::new(node_count(edges), edges.iter().copied()).unwrap()
}

fn by_customizable(router: &mut CustomizableRouter, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| router.cost(start, goal).unwrap())
}

fn probe_customizable(roads: &CustomizableHierarchy) -> u64 {
    by_customizable(
        &mut roads.router(),
        &query_pairs(PROBES, roads.node_count()),
    )
}

fn set_all_weights(roads: &mut CustomizableHierarchy, edges: &[Edge]) -> u64 {
    let weights = edges.iter().map(|&(_, _, weight)| Some(weight));
    roads.set_weights((0..).zip(weights)).unwrap();
    probe_customizable(roads)
}

/// Makes twice `BATCHES` edits of ten arcs each, which leave the weights as they were.
fn jam_and_clear(roads: &mut CustomizableHierarchy, edges: &[Edge]) -> u64 {
    let mut random = Random(9);
    for _ in 0..BATCHES {
        let ids = [(); 10].map(|()| random.below(edges.len() as u32));
        for factor in [4, 1] {
            let edits = ids.map(|id| (id, Some(factor * edges[id as usize].2)));
            roads.set_weights(edits).unwrap();
        }
    }
    probe_customizable(roads)
}

pub fn beside_hierarchy<'h>(
    suite: &mut Suite,
    name: &str,
    edges: &[Edge],
    graph: &Graph,
    hierarchy: impl Fn() -> &'h Hierarchy,
) {
    let row = |job| format!("{name}, customizable hierarchy, {job}");
    let rebuild = || timed("Hierarchy::new", || probe(build(graph)));

    let building = || probe_customizable(&build_customizable(edges));
    suite.compare_with_plain_way(&row("building"), [timed("building", building), rebuild()]);

    let roads = LazyCell::new(|| build_customizable(edges));
    let mut edited = None;
    let all = || set_all_weights(edited.get_or_insert_with(|| roads.clone()), edges);
    suite.compare_with_plain_way(
        &row("all weights anew"),
        [timed("set_weights", all), rebuild()],
    );
    let few = || jam_and_clear(edited.get_or_insert_with(|| roads.clone()), edges);
    suite.compare_with_plain_way(
        &row("100 edits of ten arcs (against one rebuild)"),
        [timed("set_weights", few), rebuild()],
    );

    let pairs = query_pairs(QUERIES, graph.node_count());
    let mut router = None;
    let mut plain_router = None;
    let ours = || by_customizable(router.get_or_insert_with(|| roads.router()), &pairs);
    let plain = || {
        by_router(
            plain_router.get_or_insert_with(|| hierarchy().router()),
            &pairs,
        )
    };
    let ways = [timed("customizable", ours), timed("Hierarchy", plain)];
    suite.compare_with_plain_way(&row("1,000 costs"), ways);
}

pub fn growth(suite: &mut Suite) {
    let edges = [173, 547].map(roads);
    let graphs = edges.each_ref().map(|edges| graph_of(edges));
    suite.time_growth(
        "customizable hierarchy, building",
        [0, 1],
        |&mut size| probe_customizable(&build_customizable(&edges[size])),
        |&size| probe_by_dijkstra(&graphs[size]),
    );

    let built = edges
        .each_ref()
        .map(|edges| LazyCell::new(|| build_customizable(edges)));
    suite.time_growth(
        "customizable hierarchy, all weights anew",
        [(0, None), (1, None)],
        |(size, edited)| {
            set_all_weights(
                edited.get_or_insert_with(|| built[*size].clone()),
                &edges[*size],
            )
        },
        |&(size, _)| probe_by_dijkstra(&graphs[size]),
    );

    let pairs = |size: usize| query_pairs(QUERIES, graphs[size].node_count());
    suite.time_growth(
        "customizable hierarchy, 1,000 costs",
        [0, 1],
        |&mut size| by_customizable(&mut built[size].router(), &pairs(size)),
        |&size| by_dijkstra(&mut Search::new(&graphs[size]), &pairs(size)),
    );
}
