//! Trade-offs between two costs on a road graph, beside a BOA* that is written for just that graph.

use crate::inputs::{Edge, Random, dimacs_edges, node_count, query_pairs, roads};
use crate::suite::{Suite, timed};
use pathseek::Search;
use pathseek::graph::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

type Pair = (u64, u64);

/// A start, a goal, and for each node the least of each part on the way to that goal.
struct Trip {
    start: u32,
    goal: u32,
    estimates: Vec<Pair>,
}

pub fn run(suite: &mut Suite) {
    let (name, edges) = match dimacs_edges("roads/bremen_dist.gr") {
        Some(edges) => ("Bremen", edges),
        None => ("roads", roads(60)),
    };
    let mut random = Random(8);
    let add_toll = |&(from, to, length): &Edge| (from, to, (length, 1 + random.below(100)));
    let edges: Vec<_> = edges.iter().map(add_toll).collect();
    let graph = Graph::directed(node_count(&edges), edges.iter().copied()).unwrap();
    let arcs = Arcs::new(&edges);
    let trips = trips(&edges, 6);

    let ours = |trip: &Trip| -> u64 {
        let mut search = Search::new(&graph);
        let query = search.start(trip.start).goal(trip.goal);
        let paths = query
            .heuristic(|&node| trip.estimates[node as usize])
            .pareto_paths();
        paths.map(|path| checksum(path.unwrap().cost())).sum()
    };
    let by_hand = |trip: &Trip| arcs.boa_star(trip, u64::MAX, usize::MAX);
    suite.compare(
        &format!("{name}, all trade-offs of two costs"),
        [
            timed("pathseek", || trips.iter().map(ours).sum()),
            timed("by hand", || trips.iter().map(by_hand).sum()),
        ],
    );

    let budget = |trip: &Trip| trip.estimates[trip.start as usize].1 * 11 / 10;
    let ours = |trip: &Trip| {
        let mut search = Search::new(&graph);
        let query = search.start(trip.start).goal(trip.goal);
        let guided = query.heuristic(|&node| trip.estimates[node as usize]);
        checksum(guided.path_within(budget(trip)).unwrap().unwrap().cost())
    };
    let by_hand = |trip: &Trip| arcs.boa_star(trip, budget(trip), 1);
    suite.compare(
        &format!("{name}, the shortest path within a budget"),
        [
            timed("pathseek", || trips.iter().map(ours).sum()),
            timed("by hand", || trips.iter().map(by_hand).sum()),
        ],
    );
}

fn checksum(cost: Pair) -> u64 {
    cost.0 + 3 * cost.1
}

/// Trips that have a route. A node that has none to the goal gets a huge estimate.
fn trips(edges: &[Edge<(u32, u32)>], count: usize) -> Vec<Trip> {
    const NO_ROUTE: u64 = 1 << 40;
    let nodes = node_count(edges);
    let costs_to = |goal: u32, part: fn((u32, u32)) -> u32| -> Vec<u64> {
        let reversed = edges
            .iter()
            .map(|&(from, to, weight)| (to, from, part(weight)));
        let mut search = Search::new(Graph::directed(nodes, reversed).unwrap());
        let tree = search.start(goal).tree().unwrap();
        let cost = |node| tree.cost_to(&node).unwrap_or(NO_ROUTE);
        (0..nodes as u32).map(cost).collect()
    };
    let all = query_pairs(10 * count, nodes)
        .into_iter()
        .map(|(start, goal)| {
            let lengths = costs_to(goal, |weight| weight.0);
            let tolls = costs_to(goal, |weight| weight.1);
            let estimates = lengths.into_iter().zip(tolls).collect();
            Trip {
                start,
                goal,
                estimates,
            }
        });
    let possible = all.filter(|trip| trip.estimates[trip.start as usize].0 < NO_ROUTE);
    possible.take(count).collect()
}

/// Each node's arcs, side by side.
struct Arcs {
    first_of: Vec<u32>,
    arcs: Vec<(u32, (u32, u32))>,
}

/// A route: its last node, its cost, and the index of the route before it.
#[derive(Clone, Copy)]
struct Label {
    node: u32,
    parent: u32,
    cost: Pair,
}

impl Arcs {
    fn new(edges: &[Edge<(u32, u32)>]) -> Self {
        let mut sorted = edges.to_vec();
        sorted.sort_by_key(|&(from, ..)| from);
        let first_of = |node| sorted.partition_point(|&(from, ..)| from < node) as u32;
        Self {
            first_of: (0..=node_count(edges) as u32).map(first_of).collect(),
            arcs: sorted.iter().map(|&(_, to, weight)| (to, weight)).collect(),
        }
    }

    /// Builds the first `count` paths within `budget`, and sums their checksums. It needs a
    /// consistent heuristic, and has no limits or checks.
    #[inline(never)]
    fn boa_star(&self, trip: &Trip, budget: u64, mut count: usize) -> u64 {
        let mut least_second = vec![u64::MAX; self.first_of.len()];
        let mut to_beat = budget.saturating_add(1);
        let mut labels = vec![Label {
            node: trip.start,
            parent: 0,
            cost: (0, 0),
        }];
        let mut open = BinaryHeap::from([Reverse((trip.estimates[trip.start as usize], 0))]);
        let mut total = 0;
        while count > 0
            && let Some(Reverse((f_value, id))) = open.pop()
        {
            let Label { node, cost, .. } = labels[id as usize];
            if f_value.1 >= to_beat || cost.1 >= least_second[node as usize] {
                continue;
            }
            least_second[node as usize] = cost.1;
            if node == trip.goal {
                black_box(path_to(&labels, id));
                to_beat = cost.1;
                total += checksum(cost);
                count -= 1;
                continue;
            }
            let range = self.first_of[node as usize]..self.first_of[node as usize + 1];
            for &(next, (length, toll)) in &self.arcs[range.start as usize..range.end as usize] {
                let cost = (cost.0 + u64::from(length), cost.1 + u64::from(toll));
                let estimate = trip.estimates[next as usize];
                let f_value = (cost.0 + estimate.0, cost.1 + estimate.1);
                if cost.1 < least_second[next as usize] && f_value.1 < to_beat {
                    open.push(Reverse((f_value, labels.len() as u32)));
                    labels.push(Label {
                        node: next,
                        parent: id,
                        cost,
                    });
                }
            }
        }
        total
    }
}

fn path_to(labels: &[Label], mut id: u32) -> Vec<u32> {
    let mut nodes = vec![labels[id as usize].node];
    while id != 0 {
        id = labels[id as usize].parent;
        nodes.push(labels[id as usize].node);
    }
    nodes.reverse();
    nodes
}
