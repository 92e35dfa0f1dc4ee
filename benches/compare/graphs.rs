//! Stored graphs: road networks and a power-law graph. Building them is not timed.

use crate::by_hand;
use crate::inputs::{Edge, dimacs_edges, drop_parallel_edges, power_law, roads};
use crate::inputs::{query_pairs, total_cost};
use crate::suite::{Suite, timed};
use pathfinding::prelude as theirs;
use pathseek::graph::Graph;
use pathseek::{Moves, Search, Unit, dijkstra, from_petgraph};
use petgraph::algo;
use petgraph::csr::Csr;
use petgraph::graph::NodeIndex;
use petgraph::visit::{Bfs, EdgeRef, Walker};

const QUERIES: usize = 20;

pub fn run(suite: &mut Suite) {
    on_roads(suite, "roads", roads(300));
    if let Some(edges) = dimacs_edges("roads/bremen_dist.gr") {
        on_roads(suite, "Bremen", edges);
    }
    whole_bfs(suite, "power law", &Network::new(power_law(1 << 20)));
}

fn on_roads(suite: &mut Suite, name: &str, edges: Vec<Edge>) {
    let network = Network::new(edges);
    paths_through_adapter(suite, name, &network);
    paths(suite, name, &network);
    costs(suite, name, &network);
    whole_tree(suite, name, &network);
    whole_bfs(suite, name, &network);
}

/// One graph in each library's best form.
struct Network {
    nodes: usize,
    ours: Graph,
    /// petgraph's usual graph, whose edges are in linked lists.
    linked: petgraph::Graph<(), u32>,
    csr: Csr<(), u32>,
}

fn weight_of<E: EdgeRef<Weight = u32>>(edge: E) -> u32 {
    *edge.weight()
}

impl Network {
    fn new(mut edges: Vec<Edge>) -> Self {
        drop_parallel_edges(&mut edges);
        let linked = petgraph::Graph::from_edges(&edges);
        let csr = Csr::from_sorted_edges(&edges).unwrap();
        let nodes = linked.node_count();
        Self {
            nodes,
            ours: Graph::directed(nodes, edges).unwrap(),
            linked,
            csr,
        }
    }

    fn neighbors(&self, node: u32) -> impl Iterator<Item = u32> {
        self.csr.neighbors_slice(node).iter().copied()
    }

    fn moves(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
        let weights = self.csr.edges_slice(node).iter().copied();
        self.neighbors(node).zip(weights)
    }

    fn linked_moves(&self, node: NodeIndex) -> impl Iterator<Item = (NodeIndex, u32)> {
        let edges = self.linked.edges(node);
        edges.map(|edge| (edge.target(), *edge.weight()))
    }

    /// The cost of a path that petgraph builds, which it does only in `astar`.
    fn petgraph_path_on_linked(&self, start: u32, goal: u32) -> Option<u64> {
        let is_goal = |node| node == goal.into();
        let (cost, _) = algo::astar(&self.linked, start.into(), is_goal, weight_of, |_| 0)?;
        Some(cost.into())
    }

    /// The costs by the hand-written loop, which are final up to `goal`.
    fn costs_by_hand(&self, start: u32, goal: u32) -> Vec<u32> {
        by_hand::heap_dijkstra(self.nodes, start, goal, |node| self.moves(node))
    }
}

/// The hand-written loop's cost, if it reached the node.
fn if_reached(cost: u32) -> Option<u64> {
    (cost < u32::MAX).then_some(cost.into())
}

/// Every side searches the one petgraph graph.
fn paths_through_adapter(suite: &mut Suite, name: &str, network: &Network) {
    let pairs = query_pairs(QUERIES, network.nodes);
    let adapter = from_petgraph(&network.linked, weight_of);
    let ours = |start: u32, goal: u32| {
        let path = dijkstra(adapter, start.into(), |&node| node == goal.into()).unwrap()?;
        Some(path.cost())
    };
    let pathfinding = |start: u32, goal: u32| {
        let moves = |&node: &NodeIndex| network.linked_moves(node);
        let (_, cost) = theirs::dijkstra(&start.into(), moves, |&node| node == goal.into())?;
        Some(cost.into())
    };
    let petgraph = |start, goal| network.petgraph_path_on_linked(start, goal);
    suite.compare(
        &format!("{name}, paths, adapter"),
        [
            timed("pathseek", || total_cost(&pairs, ours)),
            timed("pathfinding", || total_cost(&pairs, pathfinding)),
            timed("petgraph", || total_cost(&pairs, petgraph)),
        ],
    );
}

fn paths(suite: &mut Suite, name: &str, network: &Network) {
    let pairs = query_pairs(QUERIES, network.nodes);
    let ours = |start, goal| {
        let path = dijkstra(&network.ours, start, |&node| node == goal).unwrap()?;
        Some(path.cost())
    };
    let pathfinding = |start, goal| {
        let moves = |&node: &u32| network.moves(node);
        let (_, cost) = theirs::dijkstra(&start, moves, |&node| node == goal)?;
        Some(cost.into())
    };
    let on_linked = |start, goal| network.petgraph_path_on_linked(start, goal);
    let on_csr = |start, goal| {
        let (cost, _) = algo::astar(&network.csr, start, |node| node == goal, weight_of, |_| 0)?;
        Some(cost.into())
    };
    let by_hand = |start, goal| if_reached(network.costs_by_hand(start, goal)[goal as usize]);
    suite.compare(
        &format!("{name}, paths, graph"),
        [
            timed("pathseek", || total_cost(&pairs, ours)),
            timed("pathfinding", || total_cost(&pairs, pathfinding)),
            timed("petgraph Graph", || total_cost(&pairs, on_linked)),
            timed("petgraph Csr", || total_cost(&pairs, on_csr)),
            timed("by hand", || total_cost(&pairs, by_hand)),
        ],
    );
}

fn costs(suite: &mut Suite, name: &str, network: &Network) {
    let pairs = query_pairs(QUERIES, network.nodes);
    let ours = |start, goal| {
        let mut search = Search::new(&network.ours);
        search.start(start).goal(goal).cost().unwrap()
    };
    let on_linked = |start: u32, goal: u32| {
        let goal = NodeIndex::from(goal);
        let costs = algo::dijkstra(&network.linked, start.into(), Some(goal), weight_of);
        costs.get(&goal).copied().map(u64::from)
    };
    let on_csr = |start, goal| {
        let costs = algo::dijkstra(&network.csr, start, Some(goal), weight_of);
        costs.get(&goal).copied().map(u64::from)
    };
    suite.compare(
        &format!("{name}, costs, graph"),
        [
            timed("pathseek", || total_cost(&pairs, ours)),
            timed("petgraph Graph", || total_cost(&pairs, on_linked)),
            timed("petgraph Csr", || total_cost(&pairs, on_csr)),
        ],
    );
}

fn sum_of_tree<M: Moves<Weight = u32>>(moves: M, start: M::State) -> u64 {
    let mut search = Search::new(moves);
    let tree = search.start(start).tree().unwrap();
    tree.iter().map(|(_, cost)| cost).sum()
}

/// Every side sums the cost of each node from node 0.
fn whole_tree(suite: &mut Suite, name: &str, network: &Network) {
    let adapter = || from_petgraph(&network.linked, weight_of);
    let pathfinding_on_linked = || {
        let tree = theirs::dijkstra_all(&0.into(), |&node| network.linked_moves(node));
        tree.into_values().map(|(_, cost)| u64::from(cost)).sum()
    };
    let petgraph_on_linked = || {
        let costs = algo::dijkstra(&network.linked, 0.into(), None, weight_of);
        costs.into_values().map(u64::from).sum()
    };
    suite.compare(
        &format!("{name}, whole tree, adapter (petgraph keeps no parents)"),
        [
            timed("pathseek", || sum_of_tree(adapter(), 0.into())),
            timed("pathfinding", pathfinding_on_linked),
            timed("petgraph", petgraph_on_linked),
        ],
    );

    let pathfinding_on_csr = || {
        let tree = theirs::dijkstra_all(&0, |&node| network.moves(node));
        tree.into_values().map(|(_, cost)| u64::from(cost)).sum()
    };
    let petgraph_on_csr = || {
        let costs = algo::dijkstra(&network.csr, 0, None, weight_of);
        costs.into_values().map(u64::from).sum()
    };
    let by_hand = || {
        let no_goal = u32::MAX;
        let costs = network.costs_by_hand(0, no_goal);
        costs.into_iter().filter_map(if_reached).sum()
    };
    suite.compare(
        &format!("{name}, whole tree, graph (petgraph keeps no parents)"),
        [
            timed("pathseek", || sum_of_tree(&network.ours, 0)),
            timed("pathfinding", pathfinding_on_csr),
            timed("petgraph Graph", petgraph_on_linked),
            timed("petgraph Csr", petgraph_on_csr),
            timed("by hand", by_hand),
        ],
    );
}

/// What a BFS visited, in as much detail as costs nothing to record.
#[derive(Default)]
struct Visited {
    count: u64,
    last: u32,
}

impl Visited {
    fn add(&mut self, node: u32) {
        self.count += 1;
        self.last = node;
    }

    fn all(order: impl Iterator<Item = u32>) -> Self {
        let mut visited = Self::default();
        for node in order {
            visited.add(node);
        }
        visited
    }
}

/// petgraph's `Bfs` gives no depths and no parents, so every side only visits the nodes. The count
/// alone would prove little on a connected graph, so the last node must also be a deepest one.
fn whole_bfs(suite: &mut Suite, name: &str, network: &Network) {
    let Network { linked, csr, .. } = network;
    let depths = algo::dijkstra(csr, 0, None, |_| 1_u64);
    let checksum = |visited: Visited| visited.count * 10_000 + depths[&visited.last];

    let unweighted = Graph::from_petgraph(csr, |_| Unit).unwrap();
    let ours = || {
        let mut visited = Visited::default();
        let visit = |&node: &u32| {
            visited.add(node);
            false
        };
        let mut search = Search::new(&unweighted);
        search.start(0).goal_where(visit).cost().unwrap();
        checksum(visited)
    };
    let pathfinding = || {
        let order = theirs::bfs_reach(0, |&node| network.neighbors(node));
        checksum(Visited::all(order))
    };
    let on_linked = || {
        let order = Bfs::new(linked, 0.into()).iter(linked);
        checksum(Visited::all(order.map(|node| node.index() as u32)))
    };
    let on_csr = || checksum(Visited::all(Bfs::new(csr, 0).iter(csr)));
    let by_hand = || {
        let order = by_hand::bfs_order(network.nodes, |node| network.neighbors(node));
        checksum(Visited {
            count: order.len() as u64,
            last: *order.last().unwrap(),
        })
    };
    suite.compare(
        &format!("{name}, whole BFS"),
        [
            timed("pathseek", ours),
            timed("pathfinding", pathfinding),
            timed("petgraph Graph", on_linked),
            timed("petgraph Csr", on_csr),
            timed("by hand", by_hand),
        ],
    );
}
