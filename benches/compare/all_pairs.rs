//! Negative weights, all pairs, and a BFS of a whole graph. Building the graphs is not timed.

use crate::inputs::{Arcs, Random, data_file, kronecker, roads};
use crate::suite::Suite;
use pathseek::formats::{read_dimacs, read_edge_list};
use pathseek::graph::{AllPairs, Graph, PairCost};
use pathseek::{Search, Unit, Weight};
use petgraph::algo;
use petgraph::csr::Csr;
use petgraph::graph::NodeIndex;
use std::cell::LazyCell;

pub fn run(suite: &mut Suite) {
    let dimacs = |name| -> Option<Arcs> {
        data_file(name).map(|file| read_dimacs(file).unwrap().edges().unwrap().collect())
    };
    let bremen = dimacs("roads/bremen_dist.gr");
    for (name, arcs) in [("roads", Some(roads(300))), ("Bremen", bremen)] {
        let Some(arcs) = arcs else { continue };
        from_one_start(suite, name, &with_heights(&arcs));
        let graph = Graph::directed(node_count(&arcs), arcs.iter().map(|it| (it.0, it.1, Unit)));
        hops(suite, name, || graph.unwrap());
    }
    let edges = || kronecker(20).map(|(from, to)| (from, to, Unit));
    hops(suite, "Kronecker", || {
        Graph::undirected(1 << 20, edges()).unwrap()
    });
    hops(suite, "Kronecker, directed", || {
        Graph::directed(1 << 20, edges()).unwrap()
    });

    dense(suite);
    for (name, arcs) in [
        ("small roads", Some(roads(40))),
        ("Rome", dimacs("roads/rome99.gr")),
    ] {
        arcs.into_iter()
            .for_each(|arcs| sparse(suite, name, &with_heights(&arcs)));
    }
    if let Some(file) = data_file("social/facebook_combined.txt") {
        unweighted(
            suite,
            &read_edge_list(file).unwrap().to_undirected_graph().unwrap(),
        );
    }
}

type SignedArcs = [(u32, u32, i32)];

fn node_count<W>(arcs: &[(u32, u32, W)]) -> usize {
    arcs.iter().map(|arc| arc.0.max(arc.1)).max().unwrap() as usize + 1
}

/// Climbing costs, and descending pays it back, so no cycle is negative. petgraph's `Csr` takes no
/// parallel arcs, so only the cheapest of each bundle is kept.
fn with_heights(arcs: &Arcs) -> Vec<(u32, u32, i32)> {
    let mut random = Random(12);
    let heights: Vec<_> = (0..node_count(arcs))
        .map(|_| random.below(501) as i32)
        .collect();
    let climb = |&(from, to, weight): &(u32, u32, u32)| {
        (
            from,
            to,
            weight as i32 + heights[to as usize] - heights[from as usize],
        )
    };
    let mut arcs: Vec<_> = arcs.iter().map(climb).collect();
    arcs.sort_unstable();
    arcs.dedup_by_key(|arc| (arc.0, arc.1));
    arcs
}

/// Every side finds each node's cost and parent.
fn from_one_start(suite: &mut Suite, name: &str, arcs: &SignedArcs) {
    let graph = Graph::directed(node_count(arcs), arcs.iter().copied()).unwrap();
    let csr: Csr<(), i32> = Csr::from_sorted_edges(arcs).unwrap();
    // petgraph's `bellman_ford` takes only floats.
    let floats: Vec<_> = arcs
        .iter()
        .map(|&(from, to, weight)| (from, to, weight as f64))
        .collect();
    let floats: Csr<(), f64> = Csr::from_sorted_edges(&floats).unwrap();
    let starts = Random(7).pairs(5, graph.node_count() as u32);
    let total = |from: &dyn Fn(u32) -> i64| starts.iter().map(|it| from(it.0)).sum::<i64>() as u64;
    let ours = |start| {
        Search::new(&graph)
            .start(start)
            .bellman_ford()
            .unwrap()
            .iter()
            .map(|it| it.1)
            .sum()
    };
    let spfa = |start| {
        let costs = algo::spfa(&csr, start, |edge| *edge.weight())
            .unwrap()
            .distances;
        costs
            .into_iter()
            .filter(|&cost| cost < i32::MAX)
            .map(i64::from)
            .sum()
    };
    let bellman_ford = |start| {
        let costs = algo::bellman_ford(&floats, start).unwrap().distances;
        costs
            .into_iter()
            .filter(|cost| cost.is_finite())
            .sum::<f64>() as i64
    };
    suite.compare(
        &format!("{name} with heights, 5 trees, Bellman-Ford"),
        &mut [
            ("pathseek", &mut || total(&ours)),
            ("petgraph spfa", &mut || total(&spfa)),
            ("petgraph bellman_ford", &mut || total(&bellman_ford)),
        ],
    );
}

fn hops(suite: &mut Suite, name: &str, make: impl FnOnce() -> Graph<Unit>) {
    let input = LazyCell::new(|| {
        let graph = make();
        let mut random = Random(7);
        let mut start = |_| graph.arcs().nth(random.below(50_000) as usize).unwrap().0;
        ([0; 4].map(&mut start), graph)
    });
    let mut by_hops = || {
        let (starts, graph) = &*input;
        let total = |hops: pathseek::graph::Hops| {
            (0..graph.node_count() as u32)
                .filter_map(|it| hops.get(it))
                .map(u64::from)
                .sum::<u64>()
        };
        starts
            .iter()
            .map(|&start| total(graph.hops_from(start).unwrap()))
            .sum()
    };
    let mut search = None;
    let mut by_tree = || {
        let (starts, search) = (input.0, search.get_or_insert_with(|| Search::new(&input.1)));
        starts
            .into_iter()
            .map(|start| total_of_tree(search, start))
            .sum()
    };
    suite.overhead(
        &format!("{name}, hops from 4 nodes (a tree also has parents)"),
        [("hops_from", &mut by_hops), ("tree, warm", &mut by_tree)],
    );
}

fn total_of_tree(search: &mut Search<&Graph<impl Weight<Cost = u64>>>, start: u32) -> u64 {
    search
        .start(start)
        .tree()
        .unwrap()
        .iter()
        .map(|it| it.1)
        .sum()
}

/// The pairs whose costs are compared. Reading them all would take as long as finding them.
fn sample(nodes: usize) -> Vec<(u32, u32)> {
    Random(7).pairs(1000, nodes as u32)
}

fn total_of_sample<C: PairCost + Into<i128>>(pairs: pathseek::Result<AllPairs<C>>) -> u64 {
    let pairs = pairs.unwrap();
    let costs = sample(pairs.node_count())
        .into_iter()
        .map(|(a, b)| pairs.cost(a, b).unwrap());
    costs.flatten().map(Into::into).sum::<i128>() as u64
}

fn total_of_peer(nodes: usize, cost: impl Fn(&(NodeIndex, NodeIndex)) -> Option<i32>) -> u64 {
    let costs = sample(nodes)
        .into_iter()
        .filter_map(|(a, b)| cost(&(a.into(), b.into())));
    costs
        .filter(|&cost| cost < i32::MAX)
        .map(i64::from)
        .sum::<i64>() as u64
}

fn dense(suite: &mut Suite) {
    let mut random = Random(13);
    let mut arc = |_| {
        (
            random.below(400),
            random.below(400),
            1 + random.below(1000) as i32,
        )
    };
    let arcs: Vec<_> = (0..80_000).map(&mut arc).collect();
    let (graph, theirs) = (
        Graph::directed(400, arcs.clone()).unwrap(),
        petgraph_of(&arcs),
    );
    let ours = || total_of_sample(AllPairs::new(&graph));
    let mut floyd_warshall = || {
        let costs = algo::floyd_warshall(&theirs, |edge| *edge.weight()).unwrap();
        total_of_peer(400, |pair| costs.get(pair).copied())
    };
    let name = "400 nodes and 80,000 arcs, all pairs";
    suite.compare(
        name,
        &mut [("pathseek", &mut &ours), ("petgraph", &mut floyd_warshall)],
    );
    on_two_threads(suite, name, ours);
}

fn petgraph_of(arcs: &SignedArcs) -> petgraph::Graph<(), i32> {
    petgraph::Graph::from_edges(arcs)
}

fn sparse(suite: &mut Suite, name: &str, arcs: &SignedArcs) {
    let nodes = node_count(arcs);
    let (graph, theirs) = (
        Graph::directed(nodes, arcs.to_vec()).unwrap(),
        petgraph_of(arcs),
    );
    let ours = || total_of_sample(AllPairs::signed(&graph));
    let mut johnson = || {
        let costs = algo::johnson(&theirs, |edge| *edge.weight()).unwrap();
        total_of_peer(nodes, |pair| costs.get(pair).copied())
    };
    let name = format!("{name} with heights, all pairs");
    suite.compare(
        &name,
        &mut [("pathseek", &mut &ours), ("petgraph", &mut johnson)],
    );
    on_two_threads(suite, &name, ours);
}

fn unweighted(suite: &mut Suite, graph: &Graph<Unit>) {
    let ours = || total_of_sample(AllPairs::new(graph));
    let mut trees = || {
        let (mut search, pairs) = (Search::new(graph), sample(graph.node_count()));
        let total_from = |start| {
            let tree = search.start(start).tree().unwrap();
            let goals = pairs.iter().filter(|pair| pair.0 == start);
            goals.filter_map(|pair| tree.cost_to(&pair.1)).sum::<u64>()
        };
        (0..graph.node_count() as u32).map(total_from).sum()
    };
    let name = "Facebook, all pairs";
    suite.overhead(
        name,
        [
            ("AllPairs", &mut &ours),
            ("a tree from each node", &mut trees),
        ],
    );
    on_two_threads(suite, name, ours);
}

fn on_two_threads(suite: &mut Suite, name: &str, work: impl Fn() -> u64 + Sync) {
    if cfg!(feature = "rayon") {
        // The main thread's allocator keeps more, and would spare one side its page faults.
        let [one, two] = [1, 2].map(|n| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(n)
                .build()
                .unwrap()
        });
        suite.overhead(
            &format!("{name}, two threads"),
            [
                ("two threads", &mut || two.install(&work)),
                ("one thread", &mut || one.install(&work)),
            ],
        );
    }
}
