//! Small random problems, and their answers by listing every simple path.

use super::edge_list::{Edges, Route};
use quickcheck::{Arbitrary, Gen};

pub const NODES: u32 = 7;

/// A multigraph with loops, parallel edges and many zero weights, and a query on it.
#[derive(Clone, Debug)]
pub struct Case {
    pub edges: Vec<(u32, u32, u64)>,
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
    pub max_cost: Option<u64>,
    /// For each node, its estimate as a percentage of its true distance to a goal.
    pub estimate_percents: Vec<u64>,
}

/// Mixes the bits of a draw, since quickcheck favours the extremes of the type.
fn below(g: &mut Gen, bound: u32) -> u32 {
    u32::arbitrary(g).wrapping_mul(0x9E37_79B9).rotate_left(13) % bound
}

/// One to three, and most often one.
fn end_count(g: &mut Gen) -> u32 {
    1 + below(g, 3) * below(g, 2)
}

impl Arbitrary for Case {
    fn arbitrary(g: &mut Gen) -> Self {
        let nodes = 2 + below(g, NODES - 1);
        let weight_bound = [2, 3, 4, 12][below(g, 4) as usize];

        let mut edges = Vec::new();
        for _ in 0..below(g, 15) {
            let from = below(g, nodes);
            let to = below(g, nodes);
            let weight = below(g, weight_bound).into();
            edges.push((from, to, weight));
            if below(g, 3) == 0 {
                edges.push((to, from, weight));
            }
        }

        let mut starts = Vec::new();
        for _ in 0..end_count(g) {
            starts.push(below(g, nodes));
        }
        let mut goals = Vec::new();
        for _ in 0..end_count(g) {
            let offset = below(g, nodes).min(below(g, nodes));
            goals.push(nodes - 1 - offset);
        }

        let mut max_cost = None;
        if below(g, 4) == 0 {
            max_cost = Some(below(g, 2 * weight_bound).into());
        }

        let mut estimate_percents = Vec::new();
        for _ in 0..NODES {
            let choices = [0, 100, 100, below(g, 100).into()];
            estimate_percents.push(choices[below(g, 4) as usize]);
        }

        Self {
            edges,
            starts,
            goals,
            max_cost,
            estimate_percents,
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let case = self.clone();
        Box::new((0..case.edges.len()).map(move |index| {
            let mut smaller = case.clone();
            smaller.edges.remove(index);
            smaller
        }))
    }
}

/// A path that repeats no node. Paths sort by cost first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SimplePath {
    pub cost: u64,
    pub nodes: Vec<u32>,
    /// Indices into the edges of the case.
    pub edges: Vec<usize>,
}

impl SimplePath {
    pub fn route(&self) -> Route {
        Route {
            start: self.nodes[0],
            edges: self.edges.clone(),
        }
    }
}

/// Variations of a case.
impl Case {
    pub fn reweighted(mut self, change: impl Fn(u64) -> u64) -> Self {
        for (_, _, weight) in &mut self.edges {
            *weight = change(*weight);
        }
        self.max_cost = self.max_cost.map(|cost| cost.max(change(cost)));
        self
    }

    pub fn without_limit(mut self) -> Self {
        self.max_cost = None;
        self
    }

    /// The case with only its first start and its first goal, and no limit.
    pub fn point_to_point(mut self) -> Self {
        self.starts.truncate(1);
        self.goals.truncate(1);
        self.without_limit()
    }

    /// The case with this one start, and no limit.
    pub fn starting_at(&self, start: u32) -> Self {
        Self {
            starts: vec![start],
            max_cost: None,
            ..self.clone()
        }
    }

    pub fn with_edges(&self, edges: impl IntoIterator<Item = (u32, u32, u64)>) -> Self {
        Self {
            edges: edges.into_iter().collect(),
            ..self.clone()
        }
    }

    pub fn keeping_edges(&self, keep: impl Fn(&(u32, u32, u64)) -> bool) -> Self {
        self.with_edges(self.edges.iter().copied().filter(keep))
    }

    pub fn reversed(&self) -> Self {
        self.with_edges(
            self.edges
                .iter()
                .map(|&(from, to, weight)| (to, from, weight)),
        )
    }

    /// The case with a reverse edge added for each edge.
    pub fn undirected(&self) -> Self {
        let mut case = self.clone();
        case.edges.extend(self.reversed().edges);
        case
    }
}

/// A case as a move set.
impl Case {
    pub fn moves<W>(&self, to_weight: impl Fn(u64) -> W) -> Edges<W> {
        let convert = |&(from, to, weight): &(u32, u32, u64)| (from, to, to_weight(weight));
        Edges(self.edges.iter().map(convert).collect())
    }

    /// The target and weight of each edge out of `node`.
    pub fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        let outgoing = self.edges.iter().filter(move |&&(from, _, _)| from == node);
        outgoing.map(|&(_, to, weight)| (to, weight))
    }

    /// The source and weight of each edge into `node`.
    pub fn predecessors(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        let incoming = self.edges.iter().filter(move |&&(_, to, _)| to == node);
        incoming.map(|&(from, _, weight)| (from, weight))
    }
}

/// The answers.
impl Case {
    /// Every path from the starts to `goals` within `max_cost`, cheapest first.
    pub fn paths_to(&self, goals: &[u32]) -> Vec<SimplePath> {
        let mut paths = Vec::new();
        for start in (0..NODES).filter(|node| self.starts.contains(node)) {
            let empty = SimplePath {
                cost: 0,
                nodes: vec![start],
                edges: vec![],
            };
            self.add_extensions(empty, goals, &mut paths);
        }
        paths.retain(|path| self.is_within_limit(path.cost));
        paths.sort();
        paths
    }

    /// Adds each way to go on from `path` to a goal. A path ends at its first goal, and passes
    /// through no start.
    fn add_extensions(&self, path: SimplePath, goals: &[u32], paths: &mut Vec<SimplePath>) {
        let end = *path.nodes.last().unwrap();
        if goals.contains(&end) {
            paths.push(path);
            return;
        }
        for (index, &(from, to, weight)) in self.edges.iter().enumerate() {
            if from != end || path.nodes.contains(&to) || self.starts.contains(&to) {
                continue;
            }
            let mut longer = path.clone();
            longer.cost += weight;
            longer.nodes.push(to);
            longer.edges.push(index);
            self.add_extensions(longer, goals, paths);
        }
    }

    pub fn is_within_limit(&self, cost: u64) -> bool {
        self.max_cost.is_none_or(|limit| cost <= limit)
    }

    pub fn shortest_paths_to(&self, goals: &[u32]) -> Vec<SimplePath> {
        let mut paths = self.paths_to(goals);
        let least_cost = paths.first().map(|path| path.cost);
        paths.retain(|path| Some(path.cost) == least_cost);
        paths
    }

    pub fn cost_to(&self, goals: &[u32]) -> Option<u64> {
        self.paths_to(goals).first().map(|path| path.cost)
    }

    /// For each node, an admissible estimate that is seldom consistent.
    pub fn estimates(&self) -> Vec<u64> {
        const UNREACHABLE: u64 = 1000;
        let estimate = |node: u32| {
            let distance = self.starting_at(node).cost_to(&self.goals);
            distance.unwrap_or(UNREACHABLE) * self.estimate_percents[node as usize] / 100
        };
        (0..NODES).map(estimate).collect()
    }
}
