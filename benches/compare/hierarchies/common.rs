//! What the hierarchies' workloads share.

use crate::inputs::{Edge, node_count, query_pairs, total_cost};
use pathseek::Search;
use pathseek::graph::{Graph, Hierarchy, Router};

pub const QUERIES: usize = 1000;
/// How many queries show that what was built or loaded is right. Some may have no path.
pub const PROBES: usize = 5;

pub fn graph_of(edges: &[Edge]) -> Graph {
    Graph::directed(node_count(edges), edges.iter().copied()).unwrap()
}

pub fn by_router(router: &mut Router<u32>, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| router.cost(start, goal).unwrap())
}

pub fn by_dijkstra(search: &mut Search<&Graph>, pairs: &[(u32, u32)]) -> u64 {
    total_cost(pairs, |start, goal| {
        let query = search.start(start).goal(goal).bidirectional();
        query.cost().unwrap()
    })
}

pub fn probe(hierarchy: Hierarchy) -> u64 {
    let pairs = query_pairs(PROBES, hierarchy.node_count());
    by_router(&mut hierarchy.router(), &pairs)
}

pub fn probe_by_dijkstra(graph: &Graph) -> u64 {
    let pairs = query_pairs(PROBES, graph.node_count());
    by_dijkstra(&mut Search::new(graph), &pairs)
}

pub fn build(graph: &Graph) -> Hierarchy {
    Hierarchy::new(graph).unwrap()
}
