//! Graphs for hierarchies, and the check of a hierarchy against a plain relaxation.

use super::random::Random;
use pathseek::graph::{CostsByNode, Graph, Hierarchy, HierarchyWeight};
use pathseek::{Error, Labeled, Path, Result};
use quickcheck::{Arbitrary, Gen};

/// An undirected square lattice of streets, with about one in five missing.
pub fn streets(side: u32, mut weight: impl FnMut(&mut Random) -> u32) -> Graph {
    let nodes = side * side;
    let has_right_neighbor = |node: &u32| !(node + 1).is_multiple_of(side);
    let horizontal = (0..nodes)
        .filter(has_right_neighbor)
        .map(|node| (node, node + 1));
    let vertical = (side..nodes).map(|node| (node - side, node));

    let mut random = Random(1);
    let mut edges = Vec::new();
    for (from, to) in horizontal.chain(vertical) {
        if random.below(10) < 8 {
            edges.push((from, to, weight(&mut random)));
        }
    }
    Graph::undirected(nodes as usize, edges).unwrap()
}

/// A multigraph with loops, zero weights, directed edges and several components. Its edges are
/// short, as roads are, or go anywhere.
#[derive(Clone, Debug)]
pub struct RoadGraph {
    pub nodes: u32,
    pub edges: Vec<(u32, u32, u32)>,
    pub is_directed: bool,
}

impl Arbitrary for RoadGraph {
    fn arbitrary(g: &mut Gen) -> Self {
        let seed = u64::arbitrary(g) ^ u64::arbitrary(g).rotate_left(32);
        let mut random = Random(seed);
        let size = random.one_of(&[3, 10, 40, 90]);
        let edges_per_node = random.one_of(&[1, 2, 3, 6]);
        let span_bound = random.one_of(&[3, 7, 999]);
        let weight_bound = random.one_of(&[1, 2, 4, 99]);
        let thirds_with_a_reverse = random.one_of(&[0, 2, 3]);

        let nodes = 1 + size / 2 + random.below(size);
        let mut edges = Vec::new();
        for _ in 0..nodes * edges_per_node {
            let from = random.below(nodes);
            let weight = random.below(weight_bound);
            let to = (from + random.below(span_bound)) % nodes;
            edges.push((from, to, weight));
            if random.below(3) < thirds_with_a_reverse {
                edges.push((to, from, weight));
            }
        }
        Self {
            nodes,
            edges,
            is_directed: random.below(4) > 0,
        }
    }
}

impl RoadGraph {
    /// The same graph, with its last few nodes in a clique that is too large to contract.
    pub fn with_a_core(mut self, seed: u64) -> Self {
        const CLIQUE_NODES: u32 = 202;
        let first = self.nodes - self.nodes / 4;
        self.nodes = first + CLIQUE_NODES;
        let mut random = Random(seed);
        for from in first..self.nodes {
            for to in first..self.nodes {
                self.edges.push((from, to, 4 + random.below(99)));
            }
        }
        self
    }

    pub fn graph<W: HierarchyWeight>(&self, to_weight: impl Fn(u32) -> W) -> Graph<W> {
        self.graph_by_index(|_, weight| to_weight(weight))
    }

    /// The graph with ids, which count down from the greatest `u32`.
    pub fn graph_with_ids<W>(&self, to_weight: impl Fn(u32) -> W) -> Graph<Labeled<u32, W>>
    where
        Labeled<u32, W>: HierarchyWeight,
    {
        self.graph_by_index(|index, weight| Labeled::new(u32::MAX - index, to_weight(weight)))
    }

    fn graph_by_index<W: HierarchyWeight>(&self, to_weight: impl Fn(u32, u32) -> W) -> Graph<W> {
        let indexed = self.edges.iter().zip(0..);
        let edges =
            indexed.map(|(&(from, to, weight), index)| (from, to, to_weight(index, weight)));
        if self.is_directed {
            Graph::directed(self.nodes as usize, edges).unwrap()
        } else {
            Graph::undirected(self.nodes as usize, edges).unwrap()
        }
    }
}

/// A weight whose values in these tests are whole numbers of some unit, so that sums are exact.
pub trait WholeUnits: HierarchyWeight + PartialEq {
    /// `None` for a weight that means no move.
    fn units(self) -> Option<u128>;

    /// `None` for a cost that overflows.
    fn cost(units: u128) -> Option<Self::Cost>;
}

impl WholeUnits for u32 {
    fn units(self) -> Option<u128> {
        Some(self.into())
    }

    fn cost(units: u128) -> Option<u64> {
        units.try_into().ok()
    }
}

impl WholeUnits for u64 {
    fn units(self) -> Option<u128> {
        Some(self.into())
    }

    fn cost(units: u128) -> Option<u64> {
        units.try_into().ok()
    }
}

/// Floats count in this unit, 2^1016, of which 256 overflow.
pub const FLOAT_UNIT: f64 = f64::from_bits((1023 + 1016) << 52);

impl WholeUnits for f64 {
    fn units(self) -> Option<u128> {
        self.is_finite().then_some((self / FLOAT_UNIT) as u128)
    }

    fn cost(units: u128) -> Option<f64> {
        let cost = units as f64 * FLOAT_UNIT;
        cost.is_finite().then_some(cost)
    }
}

impl<W: WholeUnits> WholeUnits for Labeled<u32, W>
where
    Self: HierarchyWeight<Cost = W::Cost>,
{
    fn units(self) -> Option<u128> {
        self.weight().units()
    }

    fn cost(units: u128) -> Option<W::Cost> {
        W::cost(units)
    }
}

/// The exact distance to each node, by relaxing every edge until none improves.
pub fn distances_from<W: WholeUnits>(graph: &Graph<W>, start: u32) -> Vec<Option<u128>> {
    let mut distances = vec![None; graph.node_count()];
    distances[start as usize] = Some(0);
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for (from, to, weight) in graph.arcs() {
            let (Some(so_far), Some(units)) = (distances[from as usize], weight.units()) else {
                continue;
            };
            let distance = so_far + units;
            if distances[to as usize].is_none_or(|old| distance < old) {
                distances[to as usize] = Some(distance);
                has_improved = true;
            }
        }
    }
    distances
}

/// The only error that a query may give here. Unlike `Error`, it can be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overflow;

pub fn or_overflow<T>(result: Result<T>) -> Result<T, Overflow> {
    match result {
        Ok(answer) => Ok(answer),
        Err(Error::CostOverflow) => Err(Overflow),
        Err(other) => panic!("{other}"),
    }
}

/// Checks the costs, the paths and the table from each of `sources` to each of `targets`, and the
/// costs from each source to all nodes.
pub fn assert_matches_oracle<W: WholeUnits>(
    hierarchy: &Hierarchy<W>,
    graph: &Graph<W>,
    sources: &[u32],
    targets: &[u32],
) {
    let edges: Vec<_> = graph.arcs().collect();
    let mut router = hierarchy.router();
    let table = or_overflow(router.table(sources, targets));
    let mut some_cost_overflows = false;
    for (row, &start) in sources.iter().enumerate() {
        let distances = distances_from(graph, start);
        assert_costs_match(router.costs_from(start), &distances);
        for (column, &goal) in targets.iter().enumerate() {
            let distance = distances[goal as usize];
            let expected = distance.map(|units| W::cost(units).ok_or(Overflow));
            let expected = expected.transpose();
            some_cost_overflows |= expected.is_err();

            let cost = or_overflow(router.cost(start, goal));
            assert_eq!(cost, expected, "{start} to {goal}");
            if let Ok(table) = &table {
                assert_eq!(Ok(table.get(row, column)), expected, "{start} to {goal}");
            }

            let path = or_overflow(router.path(start, goal));
            let path_cost = path.clone().map(|path| path.map(|path| path.cost()));
            assert_eq!(path_cost, expected);
            if let Ok(Some(path)) = path {
                assert_eq!(path.states().first(), Some(&start));
                assert_eq!(path.states().last(), Some(&goal));
                let units = path.weights().iter().map(|weight| weight.units());
                assert_eq!(units.sum::<Option<u128>>(), distance);
                assert_is_simple_path(&path, &edges);
            }
        }
    }
    assert_eq!(table.is_err(), some_cost_overflows);
}

/// Checks the answer of `costs_from`, which fails if any cost overflows.
fn assert_costs_match<W: WholeUnits>(costs: Result<CostsByNode<W>>, distances: &[Option<u128>]) {
    let to_cost = |distance: &Option<u128>| distance.map(|units| W::cost(units).ok_or(Overflow));
    let expected = distances.iter().map(to_cost).map(Option::transpose);
    let nodes = 0..distances.len() as u32;
    let found = or_overflow(costs).map(|costs| Vec::from_iter(nodes.map(|node| costs.get(node))));
    assert_eq!(found, expected.collect());
}

/// Asserts that `path` repeats no node and takes only `edges`, which are sorted by source.
pub fn assert_is_simple_path<W: WholeUnits>(path: &Path<u32, W>, edges: &[(u32, u32, &W)]) {
    let nodes = path.states();
    assert_eq!(nodes.len(), path.weights().len() + 1);
    for (step, weight) in path.weights().iter().enumerate() {
        let from = nodes[step];
        let to = nodes[step + 1];
        let first = edges.partition_point(|&(source, _, _)| source < from);
        let end = edges.partition_point(|&(source, _, _)| source <= from);
        assert!(edges[first..end].contains(&(from, to, weight)));
        assert!(!nodes[..=step].contains(&to), "{nodes:?}");
    }
}

/// How many nodes were not contracted, from the header of the saved form.
pub fn core_size<W: HierarchyWeight>(hierarchy: &Hierarchy<W>) -> u32 {
    let bytes = hierarchy.to_bytes();
    u32::from_le_bytes(bytes[36..40].try_into().unwrap())
}
