//! Graphs for hierarchies, and the check of a hierarchy against a plain relaxation.

use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use pathseek::{Error, Result};
use quickcheck::{Arbitrary, Gen};

pub type Arcs<W> = Vec<(u32, u32, W)>;

/// A linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as u32 % bound
    }
}

/// A square of two-way streets with some missing.
pub fn streets(side: u32, mut weight: impl FnMut(&mut Dice) -> u32) -> Arcs<u32> {
    let mut dice = Dice(1);
    let right = (0..side * side)
        .filter(|node| (node + 1) % side > 0)
        .map(|node| (node, node + 1));
    let down = (side..side * side).map(|node| (node - side, node));
    let street = |(a, b)| (dice.below(10) < 8).then(|| (a, b, weight(&mut dice)));
    right.chain(down).filter_map(street).collect()
}

/// A multigraph with loops, zero weights, one-way streets and several components. Its arcs are
/// short, as roads are, or go anywhere.
#[derive(Clone, Debug)]
pub struct Town {
    pub nodes: u32,
    pub arcs: Arcs<u32>,
    pub is_directed: bool,
}

impl Arbitrary for Town {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut dice = Dice(u64::arbitrary(g) ^ u64::arbitrary(g).rotate_left(32));
        let mut one_of = |choices: &[u32]| choices[dice.below(choices.len() as u32) as usize];
        let (size, density) = (one_of(&[3, 10, 40, 90]), one_of(&[1, 2, 3, 6]));
        let (reach, spread, twins) = (
            one_of(&[3, 7, 999]),
            one_of(&[1, 2, 4, 99]),
            one_of(&[0, 2, 3]),
        );
        let (nodes, mut arcs) = (1 + size / 2 + dice.below(size), Vec::new());
        for _ in 0..nodes * density {
            let (from, weight) = (dice.below(nodes), dice.below(spread));
            let to = (from + dice.below(reach)) % nodes;
            arcs.push((from, to, weight));
            arcs.extend((dice.below(3) < twins).then_some((to, from, weight)));
        }
        Self {
            nodes,
            arcs,
            is_directed: dice.below(4) > 0,
        }
    }
}

impl Town {
    /// The same town, with its last few nodes in a clique that is too large to contract.
    pub fn with_a_core(mut self, seed: u64) -> Self {
        let (mut dice, first) = (Dice(seed), self.nodes - self.nodes / 4);
        let mut arc = |pair: u32| (first + pair / 202, first + pair % 202, 4 + dice.below(99));
        self.arcs.extend((0..202 * 202).map(&mut arc));
        Self {
            nodes: first + 202,
            ..self
        }
    }

    pub fn graph<W: HierarchyWeight>(&self, weight: impl Fn(u32) -> W) -> Graph<W> {
        let arcs = self.arcs.iter().map(|&(from, to, w)| (from, to, weight(w)));
        let build = if self.is_directed {
            Graph::directed
        } else {
            Graph::undirected
        };
        build(self.nodes as usize, arcs).unwrap()
    }
}

/// A weight whose values in these tests are whole numbers of some unit, so that sums are exact.
pub trait Exact: HierarchyWeight + PartialEq {
    /// `None` for no move.
    fn units(self) -> Option<u128>;
    fn cost(units: u128) -> Option<Self::Cost>;
}

impl Exact for u32 {
    fn units(self) -> Option<u128> {
        Some(self.into())
    }

    fn cost(units: u128) -> Option<u64> {
        units.try_into().ok()
    }
}

impl Exact for u64 {
    fn units(self) -> Option<u128> {
        Some(self.into())
    }

    fn cost(units: u128) -> Option<u64> {
        units.try_into().ok()
    }
}

/// Floats count in this unit, of which 256 overflow.
pub const FLOAT_UNIT: f64 = f64::from_bits((1023 + 1016) << 52);

impl Exact for f64 {
    fn units(self) -> Option<u128> {
        self.is_finite().then_some((self / FLOAT_UNIT) as u128)
    }

    fn cost(units: u128) -> Option<f64> {
        Some(units as f64 * FLOAT_UNIT).filter(|cost| cost.is_finite())
    }
}

fn units_from<W: Exact>(graph: &Graph<W>, start: u32) -> Vec<Option<u128>> {
    let (mut least, mut has_changed) = (vec![None; graph.node_count()], true);
    least[start as usize] = Some(0);
    while std::mem::take(&mut has_changed) {
        for (from, to, weight) in graph.arcs() {
            let sum = least[from as usize].zip(weight.units()).map(|(a, b)| a + b);
            if sum.is_some() && least[to as usize].is_none_or(|old| sum < Some(old)) {
                (least[to as usize], has_changed) = (sum, true);
            }
        }
    }
    least
}

/// An answer, with `Err(())` for an overflow.
fn outcome<T>(result: Result<T>) -> Result<T, ()> {
    result.map_err(|error| assert!(matches!(error, Error::CostOverflow), "{error}"))
}

/// Checks the costs, the paths and the table from each of `sources` to each of `targets`.
pub fn assert_right<W: Exact>(
    hierarchy: &Hierarchy<W>,
    graph: &Graph<W>,
    sources: &[u32],
    targets: &[u32],
) {
    let mut router = hierarchy.router();
    let (table, mut overflows) = (outcome(router.table(sources, targets)), false);
    let arcs: Vec<_> = graph.arcs().collect();
    for (row, &start) in sources.iter().enumerate() {
        let least = units_from(graph, start);
        for (column, &goal) in targets.iter().enumerate() {
            let expected = least[goal as usize]
                .map(|units| W::cost(units).ok_or(()))
                .transpose();
            overflows |= expected.is_err();
            assert_eq!(
                outcome(router.cost(start, goal)),
                expected,
                "{start} to {goal}"
            );
            if let Ok(table) = &table {
                assert_eq!(Ok(table.get(row, column)), expected, "{start} to {goal}");
            }
            let path = outcome(router.path(start, goal));
            assert_eq!(
                path.clone().map(|path| path.map(|path| path.cost())),
                expected
            );
            let Ok(Some(path)) = path else { continue };
            let states = path.states();
            assert_eq!(
                (states[0], states[path.weights().len()..].to_vec()),
                (start, vec![goal])
            );
            let units = path
                .weights()
                .iter()
                .map(|weight| weight.units())
                .sum::<Option<u128>>();
            assert_eq!(units, least[goal as usize]);
            for (step, weight) in path.weights().iter().enumerate() {
                let (from, to) = (states[step], states[step + 1]);
                let own = arcs[arcs.partition_point(|arc| arc.0 < from)..].iter();
                assert!(
                    own.take_while(|arc| arc.0 == from)
                        .any(|&arc| arc == (from, to, weight))
                );
                assert!(!states[..=step].contains(&to), "{states:?}");
            }
        }
    }
    assert_eq!(table.is_err(), overflows);
}
