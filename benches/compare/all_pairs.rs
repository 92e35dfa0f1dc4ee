//! Negative weights, all pairs, and a BFS of a whole graph. Building the graphs is not timed.

use crate::inputs::{Edge, Random, dimacs_edges, facebook, kronecker, random_edges, roads};
use crate::inputs::{drop_parallel_edges, node_count, query_pairs};
use crate::suite::{Suite, timed};
use pathseek::graph::{AllPairs, Graph, PairCost};
use pathseek::{Search, Unit};
use petgraph::algo;
use petgraph::csr::Csr;
use petgraph::graph::NodeIndex;
use std::cell::LazyCell;

/// How many pairs have their costs compared. Reading them all would take as long as finding them.
const SAMPLE: usize = 1000;

pub fn run(suite: &mut Suite) {
    single_source(suite, "roads", &roads(300));
    if let Some(edges) = dimacs_edges("roads/bremen_dist.gr") {
        single_source(suite, "Bremen", &edges);
    }
    let edges = || kronecker(20).map(|(from, to)| (from, to, Unit));
    let undirected = || Graph::undirected(1 << 20, edges()).unwrap();
    hops(suite, "Kronecker", undirected);
    let directed = || Graph::directed(1 << 20, edges()).unwrap();
    hops(suite, "Kronecker, directed", directed);

    dense_pairs(suite);
    sparse_pairs(suite, "small roads", &with_heights(&roads(40)));
    if let Some(edges) = dimacs_edges("roads/rome99.gr") {
        sparse_pairs(suite, "Rome", &with_heights(&edges));
    }
    if let Some(graph) = facebook() {
        unweighted_pairs(suite, "Facebook", &graph);
    }
}

fn single_source(suite: &mut Suite, name: &str, edges: &[Edge]) {
    bellman_ford(suite, name, &with_heights(edges));
    let unweighted = edges.iter().map(|&(from, to, _)| (from, to, Unit));
    let make_graph = || Graph::directed(node_count(edges), unweighted).unwrap();
    hops(suite, name, make_graph);
}

/// Gives each node a height, and adds to each edge its rise. That makes many weights negative, and
/// no cycle.
fn with_heights(edges: &[Edge]) -> Vec<Edge<i32>> {
    let mut random = Random(12);
    let mut heights = Vec::new();
    for _ in 0..node_count(edges) {
        heights.push(random.below(501) as i32);
    }
    let mut signed = Vec::new();
    for &(from, to, weight) in edges {
        let rise = heights[to as usize] - heights[from as usize];
        signed.push((from, to, weight as i32 + rise));
    }
    drop_parallel_edges(&mut signed);
    signed
}

/// The sum of petgraph's costs, in which `i32::MAX` means no path.
fn sum_of_reached(costs: impl IntoIterator<Item = i32>) -> i64 {
    let reached = costs.into_iter().filter(|&cost| cost < i32::MAX);
    reached.map(i64::from).sum()
}

/// Every side finds each node's cost and parent.
fn bellman_ford(suite: &mut Suite, name: &str, edges: &[Edge<i32>]) {
    let graph = Graph::directed(node_count(edges), edges.iter().copied()).unwrap();
    let csr: Csr<(), i32> = Csr::from_sorted_edges(edges).unwrap();
    // petgraph's `bellman_ford` takes only floats.
    let to_float = |&(from, to, weight): &Edge<i32>| (from, to, f64::from(weight));
    let float_edges: Vec<_> = edges.iter().map(to_float).collect();
    let float_csr: Csr<(), f64> = Csr::from_sorted_edges(&float_edges).unwrap();

    let ours = |start| {
        let mut search = Search::new(&graph);
        let tree = search.start(start).bellman_ford().unwrap();
        tree.iter().map(|(_, cost)| cost).sum()
    };
    let spfa = |start| {
        let paths = algo::spfa(&csr, start, |edge| *edge.weight()).unwrap();
        sum_of_reached(paths.distances)
    };
    let bellman_ford = |start| {
        let paths = algo::bellman_ford(&float_csr, start).unwrap();
        let reached = paths.distances.into_iter().filter(|cost| cost.is_finite());
        reached.sum::<f64>() as i64
    };
    let pairs = query_pairs(5, graph.node_count());
    let total = |sum_from: &dyn Fn(u32) -> i64| {
        let sums = pairs.iter().map(|&(start, _)| sum_from(start));
        sums.sum::<i64>() as u64
    };
    suite.compare(
        &format!("{name} with heights, 5 trees, Bellman-Ford"),
        [
            timed("pathseek", || total(&ours)),
            timed("petgraph spfa", || total(&spfa)),
            timed("petgraph bellman_ford", || total(&bellman_ford)),
        ],
    );
}

/// The sources of four random edges, so that no start is an isolated node.
fn hop_starts(graph: &Graph<Unit>) -> [u32; 4] {
    let mut random = Random(7);
    std::array::from_fn(|_| {
        let (from, _, _) = graph.arcs().nth(random.below(50_000) as usize).unwrap();
        from
    })
}

/// The graph is made lazily, so that a filter which skips this row also skips that.
fn hops(suite: &mut Suite, name: &str, make_graph: impl FnOnce() -> Graph<Unit>) {
    let graph = LazyCell::new(make_graph);
    let starts = LazyCell::new(|| hop_starts(&graph));
    let by_hops = || {
        let nodes = graph.node_count() as u32;
        let mut total = 0;
        for start in *starts {
            let hops = graph.hops_from(start).unwrap();
            let reached = (0..nodes).filter_map(|node| hops.get(node));
            total += reached.map(u64::from).sum::<u64>();
        }
        total
    };
    let mut search = None;
    let by_tree = || {
        let search = search.get_or_insert_with(|| Search::new(&*graph));
        let mut total = 0;
        for start in *starts {
            let tree = search.start(start).tree().unwrap();
            total += tree.iter().map(|(_, cost)| cost).sum::<u64>();
        }
        total
    };
    suite.compare_with_plain_way(
        &format!("{name}, hops from 4 nodes (a tree also has parents)"),
        [timed("hops_from", by_hops), timed("tree, warm", by_tree)],
    );
}

fn our_sample<C: PairCost + Into<i128>>(pairs: pathseek::Result<AllPairs<C>>) -> u64 {
    let pairs = pairs.unwrap();
    let mut total = 0;
    for (from, to) in query_pairs(SAMPLE, pairs.node_count()) {
        if let Some(cost) = pairs.cost(from, to).unwrap() {
            total += cost.into();
        }
    }
    total as u64
}

fn their_sample(nodes: usize, cost: impl Fn(&(NodeIndex, NodeIndex)) -> Option<i32>) -> u64 {
    let sample = query_pairs(SAMPLE, nodes).into_iter();
    let costs = sample.filter_map(|(from, to)| cost(&(from.into(), to.into())));
    sum_of_reached(costs) as u64
}

fn dense_pairs(suite: &mut Suite) {
    const NODES: usize = 400;
    let mut edges = Vec::new();
    for (from, to, weight) in random_edges(13, NODES as u32, 80_000, 1000) {
        edges.push((from, to, weight as i32));
    }
    let theirs = petgraph::Graph::<(), i32>::from_edges(&edges);
    let graph = Graph::directed(NODES, edges).unwrap();

    let ours = || our_sample(AllPairs::new(&graph));
    let floyd_warshall = || {
        let costs = algo::floyd_warshall(&theirs, |edge| *edge.weight()).unwrap();
        their_sample(NODES, |pair| costs.get(pair).copied())
    };
    let name = "400 nodes and 80,000 arcs, all pairs";
    suite.compare(
        name,
        [timed("pathseek", ours), timed("petgraph", floyd_warshall)],
    );
    #[cfg(feature = "rayon")]
    on_two_threads(suite, name, ours);
}

fn sparse_pairs(suite: &mut Suite, name: &str, edges: &[Edge<i32>]) {
    let nodes = node_count(edges);
    let theirs = petgraph::Graph::<(), i32>::from_edges(edges);
    let graph = Graph::directed(nodes, edges.to_vec()).unwrap();

    let ours = || our_sample(AllPairs::signed(&graph));
    let johnson = || {
        let costs = algo::johnson(&theirs, |edge| *edge.weight()).unwrap();
        their_sample(nodes, |pair| costs.get(pair).copied())
    };
    let name = format!("{name} with heights, all pairs");
    suite.compare(&name, [timed("pathseek", ours), timed("petgraph", johnson)]);
    #[cfg(feature = "rayon")]
    on_two_threads(suite, &name, ours);
}

fn unweighted_pairs(suite: &mut Suite, name: &str, graph: &Graph<Unit>) {
    let ours = || our_sample(AllPairs::new(graph));
    let by_trees = || {
        let sample = query_pairs(SAMPLE, graph.node_count());
        let mut search = Search::new(graph);
        let mut total = 0;
        for start in 0..graph.node_count() as u32 {
            let tree = search.start(start).tree().unwrap();
            for &(from, to) in &sample {
                if from == start {
                    total += tree.cost_to(&to).unwrap_or(0);
                }
            }
        }
        total
    };
    let name = format!("{name}, all pairs");
    let ways = [
        timed("AllPairs", ours),
        timed("a tree from each node", by_trees),
    ];
    suite.compare_with_plain_way(&name, ways);
    #[cfg(feature = "rayon")]
    on_two_threads(suite, &name, ours);
}

#[cfg(feature = "rayon")]
fn on_two_threads(suite: &mut Suite, name: &str, work: impl Fn() -> u64 + Sync) {
    use rayon::ThreadPoolBuilder;

    // Both sides run in a pool. The main thread's allocator keeps more memory, and would spare one
    // side its page faults.
    let one = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let two = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    suite.compare_with_plain_way(
        &format!("{name}, two threads"),
        [
            timed("two threads", || two.install(&work)),
            timed("one thread", || one.install(&work)),
        ],
    );
}
