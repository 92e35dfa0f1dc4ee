//! Graphs and maps made from seeds, and real files where `PATHSEEK_DATA` names their folder.

use pathseek::formats::{FileWeight, read_dimacs, read_edge_list};
use pathseek::graph::Graph;
use pathseek::grid::{Cell, Grid};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// `(from, to, weight)`, as graphs are built from.
pub type Edge<W = u32> = (u32, u32, W);

/// Opens a file of the public data, or returns `None` if there is no such data.
pub fn data_file(name: &str) -> Option<BufReader<File>> {
    let folder = std::env::var_os("PATHSEEK_DATA")?;
    let path = Path::new(&folder).join(name);
    match File::open(&path) {
        Ok(file) => Some(BufReader::new(file)),
        Err(error) => panic!("{}: {error}", path.display()),
    }
}

/// The edges of a DIMACS file of the public data.
pub fn dimacs_edges(name: &str) -> Option<Vec<Edge>> {
    let file = read_dimacs(data_file(name)?).unwrap();
    Some(file.edges().unwrap().collect())
}

pub fn facebook<W: FileWeight>() -> Option<Graph<W>> {
    let file = read_edge_list(data_file("social/facebook_combined.txt")?).unwrap();
    Some(file.to_undirected_graph().unwrap())
}

pub fn node_count<W>(edges: &[Edge<W>]) -> usize {
    let last = edges.iter().map(|&(from, to, _)| from.max(to)).max();
    last.unwrap() as usize + 1
}

/// Sorts the edges and keeps the cheapest of parallel ones, as petgraph's `Csr` needs.
pub fn drop_parallel_edges<W: Ord>(edges: &mut Vec<Edge<W>>) {
    edges.sort_unstable();
    edges.dedup_by_key(|&mut (from, to, _)| (from, to));
}

/// SplitMix64, written out so that the inputs never change with a dependency.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((z ^ (z >> 31)) % u64::from(bound)) as u32
    }

    pub fn pair(&mut self, bound: u32) -> (u32, u32) {
        let first = self.below(bound);
        let second = self.below(bound);
        (first, second)
    }

    pub fn pairs(&mut self, count: usize, bound: u32) -> Vec<(u32, u32)> {
        (0..count).map(|_| self.pair(bound)).collect()
    }
}

/// The starts and goals of the queries on a graph.
pub fn query_pairs(count: usize, nodes: usize) -> Vec<(u32, u32)> {
    Random(7).pairs(count, nodes as u32)
}

/// The sum of the costs between the pairs that have a path.
pub fn total_cost(pairs: &[(u32, u32)], mut cost: impl FnMut(u32, u32) -> Option<u64>) -> u64 {
    let mut total = 0;
    for &(start, goal) in pairs {
        total += cost(start, goal).unwrap_or(0);
    }
    total
}

/// Streets in both directions on a lattice with gaps: 2.8 edges a node, and lengths like a city's.
pub fn roads(side: u32) -> Vec<Edge> {
    let mut random = Random(2);
    let mut edges = Vec::new();
    for node in 0..side * side {
        let right = (node % side + 1 < side).then_some(node + 1);
        let below = (node / side + 1 < side).then_some(node + side);
        for next in [right, below].into_iter().flatten() {
            // The first row is whole, so that node 0 is in the large component.
            let has_street = node < side || random.below(10) < 7;
            if has_street {
                let length = 10 + random.below(40) * random.below(40);
                edges.push((node, next, length));
                edges.push((next, node, length));
            }
        }
    }
    edges
}

/// Edges between uniformly random nodes, with weights from 1 to `max_weight`.
pub fn random_edges(seed: u64, nodes: u32, count: usize, max_weight: u32) -> Vec<Edge> {
    let mut random = Random(seed);
    let mut edges = Vec::new();
    for _ in 0..count {
        let (from, to) = random.pair(nodes);
        edges.push((from, to, 1 + random.below(max_weight)));
    }
    edges
}

/// Preferential attachment: each node joins four earlier ones, chosen in proportion to degree.
pub fn power_law(nodes: u32) -> Vec<Edge> {
    let mut random = Random(3);
    let mut edges = vec![(0, 1, 1), (1, 0, 1)];
    for node in 2..nodes {
        for _ in 0..4 {
            let (other, _, _) = edges[random.below(edges.len() as u32) as usize];
            edges.push((node, other, 1));
            edges.push((other, node, 1));
        }
    }
    edges
}

/// The edges of a Kronecker graph with Graph500's parameters: 16 for each of `2^scale` nodes.
pub fn kronecker(scale: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut random = Random(5);
    let mut shuffled: Vec<u32> = (0..1 << scale).collect();
    for last in 1..1 << scale {
        shuffled.swap(last as usize, random.below(last + 1) as usize);
    }
    (0..16 << scale).map(move |_| {
        let mut from = 0;
        let mut to = 0;
        for _ in 0..scale {
            let (from_bit, to_bit) = match random.below(100) {
                0..57 => (0, 0),
                57..76 => (0, 1),
                76..95 => (1, 0),
                _ => (1, 1),
            };
            from = 2 * from + from_bit;
            to = 2 * to + to_bit;
        }
        (shuffled[from], shuffled[to])
    })
}

/// A game-like map: noise, smoothed until it forms caves.
pub fn caves(side: u32) -> Grid {
    let mut random = Random(4);
    let coarse = Grid::from_fn(side / 4 + 1, side / 4 + 1, |_| random.below(100) < 62).unwrap();
    let mut grid = Grid::from_fn(side, side, |(x, y)| coarse.is_open((x / 4, y / 4))).unwrap();
    for _ in 0..3 {
        grid = Grid::from_fn(side, side, |cell| open_cells_around(&grid, cell) > 25).unwrap();
    }
    grid
}

/// How many of the 7 x 7 cells around a cell are open.
fn open_cells_around(grid: &Grid, (x, y): Cell) -> usize {
    let mut count = 0;
    for near_y in y.saturating_sub(3)..=y + 3 {
        for near_x in x.saturating_sub(3)..=x + 3 {
            count += usize::from(grid.is_open((near_x, near_y)));
        }
    }
    count
}
