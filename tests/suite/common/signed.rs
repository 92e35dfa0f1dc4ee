//! Random graphs with negative weights, and their distances by a naive Floyd-Warshall.

use super::random::Random;
use pathseek::Weight;
use pathseek::graph::Graph;
use quickcheck::{Arbitrary, Gen};

/// A multigraph, from sparse to dense. Most have many cycles of zero cost, and some a negative one.
#[derive(Clone, Debug)]
pub struct SignedGraph {
    pub nodes: u32,
    pub edges: Vec<(u32, u32, i64)>,
    pub starts: Vec<u32>,
}

/// The least cost between two nodes. The variants sort from the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    /// A negative cycle lies on the way.
    Unbounded,
    Finite(i128),
    NoPath,
}

impl From<Option<i128>> for Distance {
    fn from(cost: Option<i128>) -> Self {
        cost.map_or(Self::NoPath, Self::Finite)
    }
}

impl SignedGraph {
    /// A weight is a number below `weight_bound`, plus the difference between the potentials of its
    /// ends, which are below `potential_bound`. So no cycle is negative.
    pub fn random(
        seed: u64,
        nodes: u32,
        edge_count: u32,
        weight_bound: u32,
        potential_bound: u32,
    ) -> Self {
        let mut random = Random(seed);
        let mut potentials = Vec::new();
        for _ in 0..nodes {
            potentials.push(i64::from(random.below(potential_bound)));
        }
        let mut edges = Vec::new();
        for _ in 0..edge_count {
            let from = random.below(nodes);
            let to = random.below(nodes);
            let base = i64::from(random.below(weight_bound));
            let rise = potentials[to as usize] - potentials[from as usize];
            edges.push((from, to, base + rise));
        }
        let mut starts = Vec::new();
        for _ in 0..1 + random.below(3) {
            starts.push(random.below(nodes));
        }
        Self {
            nodes,
            edges,
            starts,
        }
    }

    pub fn reweighted(&self, change: impl Fn(i64) -> i64) -> Self {
        let mut changed = self.clone();
        for (_, _, weight) in &mut changed.edges {
            *weight = change(*weight);
        }
        changed
    }

    pub fn graph<W: Weight>(&self, to_weight: impl Fn(i64) -> W) -> Graph<W> {
        let convert = |&(from, to, weight): &(u32, u32, i64)| (from, to, to_weight(weight));
        Graph::directed(self.nodes as usize, self.edges.iter().map(convert)).unwrap()
    }

    /// The distances by start, and then by goal.
    pub fn distances(&self) -> Vec<Vec<Distance>> {
        use Distance::{Finite, NoPath, Unbounded};

        let nodes = self.nodes as usize;
        let mut table = vec![vec![NoPath; nodes]; nodes];
        for (node, row) in table.iter_mut().enumerate() {
            row[node] = Finite(0);
        }
        for &(from, to, weight) in &self.edges {
            let cell = &mut table[from as usize][to as usize];
            *cell = Finite(weight.into()).min(*cell);
        }
        for via in 0..nodes {
            let is_on_negative_cycle = table[via][via] < Finite(0);
            for from in 0..nodes {
                for to in 0..nodes {
                    let detour = match (table[from][via], table[via][to]) {
                        (NoPath, _) | (_, NoPath) => NoPath,
                        (Finite(a), Finite(b)) if !is_on_negative_cycle => Finite(a + b),
                        _ => Unbounded,
                    };
                    table[from][to] = table[from][to].min(detour);
                }
            }
        }
        table
    }

    /// The cost of a path, by the cheapest edge for each step. Each step must have an edge.
    pub fn cost_along(&self, nodes: &[u32]) -> i128 {
        let mut cost = 0;
        for step in nodes.windows(2) {
            let parallel = self
                .edges
                .iter()
                .filter(|&&(from, to, _)| [from, to] == step);
            let cheapest = parallel.map(|&(_, _, weight)| weight).min().unwrap();
            cost += i128::from(cheapest);
        }
        cost
    }
}

impl Arbitrary for SignedGraph {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut seed = 0_u64;
        for _ in 0..4 {
            seed = seed.rotate_left(16) ^ u64::arbitrary(g);
        }
        let mut random = Random(seed);
        let nodes = 1 + random.below(14);
        let weight_bound = random.one_of(&[1, 2, 5, 16]);
        let edge_count = random.below(4 * nodes);
        let potential_bound = 1 + random.below(12);
        let mut graph = Self::random(!seed, nodes, edge_count, weight_bound, potential_bound);

        // Lowering a few weights may make a negative cycle.
        let lowered = random.below(3) as usize;
        for (_, _, weight) in graph.edges.iter_mut().take(lowered) {
            *weight -= i64::from(random.below(5));
        }
        graph
    }
}

/// A float cost that should be a whole number of tenths, as that number.
pub fn in_tenths(cost: f64) -> i128 {
    (cost * 10.0).round() as i128
}
