//! Stored graphs: road networks and a power-law graph. Building them is not timed.

use crate::by_hand;
use crate::inputs::{Arcs, Random, data_file, power_law, roads};
use crate::suite::{Contender, Suite};
use pathfinding::prelude as theirs;
use pathseek::graph::Graph;
use pathseek::{Moves, Search, Unit, dijkstra, from_petgraph};
use petgraph::algo::astar;
use petgraph::csr::Csr;
use petgraph::graph::NodeIndex;
use petgraph::visit::{Bfs, EdgeRef, Walker};

pub fn run(suite: &mut Suite) {
    let bremen = data_file("roads/bremen_dist.gr").map(|file| {
        pathseek::formats::read_dimacs(file)
            .unwrap()
            .edges()
            .unwrap()
            .collect()
    });
    for (name, arcs) in [("roads", Some(roads(300))), ("Bremen", bremen)] {
        if let Some(network) = arcs.map(Network::new) {
            point_to_point(suite, name, &network);
            whole_tree(suite, name, &network);
            whole_bfs(suite, name, &network);
        }
    }
    whole_bfs(suite, "power law", &Network::new(power_law(1 << 20)));
}

/// One graph in each library's best form. petgraph's `Csr` takes no parallel arcs, so all of them
/// keep only the cheapest of each bundle.
struct Network {
    nodes: usize,
    ours: Graph,
    linked: petgraph::Graph<(), u32>,
    csr: Csr<(), u32>,
}

impl Network {
    fn new(mut arcs: Arcs) -> Self {
        arcs.sort_unstable();
        arcs.dedup_by_key(|arc| (arc.0, arc.1));
        let linked = petgraph::Graph::from_edges(&arcs);
        let (nodes, csr) = (linked.node_count(), Csr::from_sorted_edges(&arcs).unwrap());
        Self {
            nodes,
            ours: Graph::directed(nodes, arcs).unwrap(),
            linked,
            csr,
        }
    }

    fn moves(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
        self.neighbors(node)
            .zip(self.csr.edges_slice(node).iter().copied())
    }

    fn neighbors(&self, node: u32) -> impl Iterator<Item = u32> {
        self.csr.neighbors_slice(node).iter().copied()
    }
}

fn point_to_point(suite: &mut Suite, name: &str, network: &Network) {
    let Network {
        nodes,
        ours,
        linked,
        csr,
    } = network;
    let pairs = Random(7).pairs(20, *nodes as u32);
    let total = |cost: &dyn Fn(u32, u32) -> Option<u64>| {
        pairs.iter().filter_map(|&(a, b)| cost(a, b)).sum()
    };
    // petgraph builds a path only in `astar`.
    let path_on_linked = |a: u32, b: u32| {
        let found = astar(
            linked,
            a.into(),
            |node| node == b.into(),
            |e| *e.weight(),
            |_| 0,
        );
        found.map(|found| found.0.into())
    };
    let adapter = from_petgraph(linked, |edge| *edge.weight());
    let adapted = |a: u32, b: u32| dijkstra(adapter, a.into(), |&node| node == b.into()).unwrap();
    let theirs_on_linked = |a: u32, b: u32| {
        theirs::dijkstra(
            &a.into(),
            |&node| linked_moves(linked, node),
            |&node| node == b.into(),
        )
    };
    suite.compare(
        &format!("{name}, paths, adapter"),
        &mut [
            ("pathseek", &mut || {
                total(&|a, b| Some(adapted(a, b)?.cost()))
            }),
            ("pathfinding", &mut || {
                total(&|a, b| Some(theirs_on_linked(a, b)?.1.into()))
            }),
            ("petgraph", &mut || total(&path_on_linked)),
        ],
    );

    let theirs = |a, b| theirs::dijkstra(&a, |&node| network.moves(node), |&node| node == b);
    let path_on_csr = |a, b| astar(csr, a, |node| node == b, |e| *e.weight(), |_| 0);
    let by_hand = |a, b| by_hand::heap_dijkstra(*nodes, (a, b), |node| network.moves(node));
    suite.compare(
        &format!("{name}, paths, graph"),
        &mut [
            ("pathseek", &mut || {
                total(&|a, b| Some(dijkstra(ours, a, |&it| it == b).unwrap()?.cost()))
            }),
            ("pathfinding", &mut || {
                total(&|a, b| Some(theirs(a, b)?.1.into()))
            }),
            ("petgraph Graph", &mut || total(&path_on_linked)),
            ("petgraph Csr", &mut || {
                total(&|a, b| Some(path_on_csr(a, b)?.0.into()))
            }),
            ("by hand", &mut || {
                total(&|a, b| reached(by_hand(a, b)[b as usize]))
            }),
        ],
    );

    let cost_on_linked = |a: u32, b: u32| {
        let costs = petgraph::algo::dijkstra(linked, a.into(), Some(b.into()), |e| *e.weight());
        costs.get(&NodeIndex::from(b)).map(|&cost| cost.into())
    };
    let cost_on_csr = |a, b| {
        petgraph::algo::dijkstra(csr, a, Some(b), |e| *e.weight())
            .get(&b)
            .map(|&cost| cost.into())
    };
    suite.compare(
        &format!("{name}, costs, graph"),
        &mut [
            ("pathseek", &mut || {
                total(&|a, b| Search::new(ours).start(a).goal(b).cost().unwrap())
            }),
            ("petgraph Graph", &mut || total(&cost_on_linked)),
            ("petgraph Csr", &mut || total(&cost_on_csr)),
        ],
    );
}

fn linked_moves(
    graph: &petgraph::Graph<(), u32>,
    node: NodeIndex,
) -> impl Iterator<Item = (NodeIndex, u32)> {
    graph
        .edges(node)
        .map(|edge| (edge.target(), *edge.weight()))
}

fn reached(cost: u32) -> Option<u64> {
    (cost < u32::MAX).then_some(cost.into())
}

fn sum_of_tree<M: Moves<Weight = u32>>(moves: M, start: M::State) -> u64 {
    Search::new(moves)
        .start(start)
        .tree()
        .unwrap()
        .iter()
        .map(|(_, cost)| cost)
        .sum()
}

fn whole_tree(suite: &mut Suite, name: &str, network: &Network) {
    let Network {
        nodes,
        ours,
        linked,
        csr,
    } = network;
    let mut on_linked = || {
        petgraph::algo::dijkstra(linked, 0.into(), None, |e| *e.weight())
            .into_values()
            .map(u64::from)
            .sum()
    };
    suite.compare(
        &format!("{name}, whole tree, adapter (petgraph keeps no parents)"),
        &mut [
            ("pathseek", &mut || {
                sum_of_tree(from_petgraph(linked, |edge| *edge.weight()), 0.into())
            }),
            ("pathfinding", &mut || {
                theirs::dijkstra_all(&0.into(), |&node| linked_moves(linked, node))
                    .into_values()
                    .map(|found| u64::from(found.1))
                    .sum()
            }),
            ("petgraph", &mut on_linked),
        ],
    );
    suite.compare(
        &format!("{name}, whole tree, graph (petgraph keeps no parents)"),
        &mut [
            ("pathseek", &mut || sum_of_tree(ours, 0)),
            ("pathfinding", &mut || {
                theirs::dijkstra_all(&0, |&node| network.moves(node))
                    .into_values()
                    .map(|found| u64::from(found.1))
                    .sum()
            }),
            ("petgraph Graph", &mut on_linked),
            ("petgraph Csr", &mut || {
                petgraph::algo::dijkstra(csr, 0, None, |e| *e.weight())
                    .into_values()
                    .map(u64::from)
                    .sum()
            }),
            ("by hand", &mut || {
                by_hand::heap_dijkstra(*nodes, (0, u32::MAX), |node| network.moves(node))
                    .into_iter()
                    .filter_map(reached)
                    .sum()
            }),
        ],
    );
}

/// petgraph's `Bfs` gives no depths and no parents, so every side only counts what it reaches.
fn whole_bfs(suite: &mut Suite, name: &str, network: &Network) {
    let Network {
        nodes, linked, csr, ..
    } = network;
    let unweighted = Graph::from_petgraph(csr, |_| Unit).unwrap();
    let mut ours = || {
        let mut count = 0;
        let tally = |_: &u32| {
            count += 1;
            false
        };
        Search::new(&unweighted)
            .start(0)
            .goal_where(tally)
            .cost()
            .unwrap();
        count
    };
    let contenders: &mut [Contender] = &mut [
        ("pathseek", &mut ours),
        ("pathfinding", &mut || {
            theirs::bfs_reach(0, |&node| network.neighbors(node)).count() as u64
        }),
        ("petgraph Graph", &mut || {
            Bfs::new(linked, 0.into()).iter(linked).count() as u64
        }),
        ("petgraph Csr", &mut || {
            Bfs::new(csr, 0).iter(csr).count() as u64
        }),
        ("by hand", &mut || {
            by_hand::bfs_reach(*nodes, |node| network.neighbors(node))
        }),
    ];
    suite.compare(&format!("{name}, whole BFS"), contenders);
}
