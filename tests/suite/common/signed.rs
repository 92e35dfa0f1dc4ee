//! Random graphs with negative weights, and their costs by a naive Floyd-Warshall.

use pathseek::Weight;
use pathseek::graph::Graph;
use quickcheck::{Arbitrary, Gen};

/// A multigraph, from sparse to dense. Most have many cycles of zero cost, and some a negative one.
#[derive(Clone, Debug)]
pub struct Web {
    pub nodes: u32,
    pub arcs: Vec<(u32, u32, i64)>,
    pub starts: Vec<u32>,
}

/// Numbers below a bound, from a seed.
pub fn dice(mut seed: u64) -> impl FnMut(u32) -> u32 {
    move |bound| {
        seed = seed
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (seed >> 33) as u32 % bound
    }
}

impl Web {
    /// Weights below `spread`, plus the climb between heights below `relief`.
    pub fn new(seed: u64, nodes: u32, arcs: u32, spread: u32, relief: u32) -> Self {
        let mut below = dice(seed);
        let heights: Vec<i64> = (0..nodes).map(|_| below(relief).into()).collect();
        let mut arc = |_| {
            let (from, to) = (below(nodes), below(nodes));
            (
                from,
                to,
                i64::from(below(spread)) + heights[to as usize] - heights[from as usize],
            )
        };
        let arcs = (0..arcs).map(&mut arc).collect();
        Self {
            nodes,
            arcs,
            starts: (0..1 + below(3)).map(|_| below(nodes)).collect(),
        }
    }

    pub fn reweighted(mut self, change: impl Fn(i64) -> i64) -> Self {
        self.arcs.iter_mut().for_each(|arc| arc.2 = change(arc.2));
        self
    }

    /// The same, with weights so large that a few of them overflow.
    pub fn stretched(self) -> Self {
        self.reweighted(|weight| weight.saturating_mul(1 << 59))
    }

    pub fn graph<W: Weight>(&self, weight: impl Fn(i64) -> W) -> Graph<W> {
        let arcs = self.arcs.iter().map(|arc| (arc.0, arc.1, weight(arc.2)));
        Graph::directed(self.nodes as usize, arcs).unwrap()
    }
}

impl Arbitrary for Web {
    fn arbitrary(g: &mut Gen) -> Self {
        let seed = (0..4).fold(0_u64, |seed, _| seed.rotate_left(16) ^ u64::arbitrary(g));
        let mut below = dice(seed);
        let (nodes, spread) = (1 + below(14), [1, 2, 5, 16][below(4) as usize]);
        let mut web = Self::new(!seed, nodes, below(4 * nodes), spread, 1 + below(12));
        web.arcs
            .iter_mut()
            .take(below(3) as usize)
            .for_each(|arc| arc.2 -= i64::from(below(5)));
        web
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Least {
    Unbounded,
    Cost(i128),
    NoPath,
}

/// By start, and then by goal.
pub fn least_costs(web: &Web) -> Vec<Vec<Least>> {
    let nodes = web.nodes as usize;
    let mut table = vec![vec![Least::NoPath; nodes]; nodes];
    let stays = (0..web.nodes).map(|node| (node, node, 0));
    for (from, to, weight) in stays.chain(web.arcs.iter().copied()) {
        let cell = &mut table[from as usize][to as usize];
        *cell = Least::Cost(weight.into()).min(*cell);
    }
    for over in 0..nodes {
        let is_on_a_cycle = table[over][over] < Least::Cost(0);
        for (from, to) in (0..nodes * nodes).map(|pair| (pair / nodes, pair % nodes)) {
            table[from][to] = table[from][to].min(match (table[from][over], table[over][to]) {
                (Least::NoPath, _) | (_, Least::NoPath) => Least::NoPath,
                (Least::Cost(a), Least::Cost(b)) if !is_on_a_cycle => Least::Cost(a + b),
                _ => Least::Unbounded,
            });
        }
    }
    table
}

/// By the cheapest arc between each two, which must exist.
pub fn cost_along(web: &Web, nodes: &[u32]) -> i128 {
    let step = |ends: &[u32]| {
        web.arcs
            .iter()
            .filter(|arc| [arc.0, arc.1] == ends)
            .map(|arc| arc.2)
            .min()
            .unwrap()
    };
    nodes.windows(2).map(step).map(i128::from).sum()
}
