//! Small random problems, and their answers by listing every simple path.

use super::Edges;
use quickcheck::{Arbitrary, Gen};

pub const NODES: u32 = 7;

/// A multigraph with loops, parallel edges and many zero weights.
#[derive(Clone, Debug)]
pub struct Case {
    pub edges: Vec<(u32, u32, u64)>,
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
    pub max_cost: Option<u64>,
    /// For each node, the percentage of its true distance that a heuristic admits to.
    pub candour: Vec<u64>,
}

impl Arbitrary for Case {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut below =
            |bound: u32| u32::arbitrary(g).wrapping_mul(0x9E37_79B9).rotate_left(13) % bound;
        let (nodes, spread) = (2 + below(NODES - 1), [2, 3, 4, 12][below(4) as usize]);
        let mut edges = Vec::new();
        for _ in 0..below(15) {
            let (from, to, weight) = (below(nodes), below(nodes), below(spread).into());
            edges.push((from, to, weight));
            edges.extend((below(3) == 0).then_some((to, from, weight)));
        }
        Self {
            edges,
            starts: (0..1 + below(3) * below(2)).map(|_| below(nodes)).collect(),
            goals: (0..1 + below(3) * below(2))
                .map(|_| nodes - 1 - below(nodes).min(below(nodes)))
                .collect(),
            max_cost: (below(4) == 0).then(|| below(2 * spread).into()),
            candour: (0..NODES)
                .map(|_| [0, 100, 100, below(100).into()][below(4) as usize])
                .collect(),
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let case = self.clone();
        Box::new((0..case.edges.len()).map(move |edge| {
            let mut smaller = case.clone();
            smaller.edges.remove(edge);
            smaller
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walk {
    pub cost: u64,
    pub nodes: Vec<u32>,
    pub edges: Vec<usize>,
}

impl Case {
    pub fn reweighted(mut self, change: impl Fn(u64) -> u64) -> Self {
        self.edges
            .iter_mut()
            .for_each(|edge| edge.2 = change(edge.2));
        self.max_cost = self.max_cost.map(|cost| cost.max(change(cost)));
        self
    }

    pub fn moves<W>(&self, weight: impl Fn(u64) -> W) -> Edges<W> {
        Edges(
            self.edges
                .iter()
                .map(|&(from, to, w)| (from, to, weight(w)))
                .collect(),
        )
    }

    /// Every path from the starts to `goals` within `max_cost`, cheapest first.
    pub fn walks_to(&self, goals: &[u32]) -> Vec<Walk> {
        let mut walks = Vec::new();
        for start in (0..NODES).filter(|node| self.starts.contains(node)) {
            self.extend(
                Walk {
                    cost: 0,
                    nodes: vec![start],
                    edges: vec![],
                },
                goals,
                &mut walks,
            );
        }
        walks.retain(|walk| self.max_cost.is_none_or(|max| walk.cost <= max));
        walks.sort();
        walks
    }

    fn extend(&self, walk: Walk, goals: &[u32], walks: &mut Vec<Walk>) {
        let end = *walk.nodes.last().unwrap();
        if goals.contains(&end) {
            return walks.push(walk);
        }
        for (id, &(from, to, weight)) in self.edges.iter().enumerate() {
            if from == end && !walk.nodes.contains(&to) && !self.starts.contains(&to) {
                let mut longer = walk.clone();
                longer.cost += weight;
                longer.nodes.push(to);
                longer.edges.push(id);
                self.extend(longer, goals, walks);
            }
        }
    }

    pub fn shortest_to(&self, goals: &[u32]) -> Vec<Walk> {
        let walks = self.walks_to(goals);
        walks
            .iter()
            .take_while(|walk| walk.cost == walks[0].cost)
            .cloned()
            .collect()
    }

    pub fn cost_to(&self, goals: &[u32]) -> Option<u64> {
        self.walks_to(goals).first().map(|walk| walk.cost)
    }

    /// For each node, an admissible estimate that is seldom consistent.
    pub fn estimates(&self) -> Vec<u64> {
        let from = |node| Self {
            starts: vec![node],
            max_cost: None,
            ..self.clone()
        };
        let distance = |node| from(node).cost_to(&self.goals).unwrap_or(1000);
        (0..NODES)
            .map(|node| distance(node) * self.candour[node as usize] / 100)
            .collect()
    }
}

/// Edges whose weights have up to a random number of bits, to reach every level of the queue.
#[derive(Clone, Debug)]
pub struct Network(pub Vec<(u32, u32, u64)>);

impl Network {
    pub const NODES: u32 = 300;
}

impl Arbitrary for Network {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut random = || u64::arbitrary(g).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 8;
        let (bits, edges) = (1 + random() % 55, 300 + random() % 1200);
        let mut edge = |_| {
            (
                random() as u32 % Self::NODES,
                random() as u32 % Self::NODES,
                random() % (1 << bits),
            )
        };
        Self((0..edges).map(&mut edge).collect())
    }
}
