//! Routes between lists of ends, each of which has a cost of its own.

use super::queries::hierarchy_of;
use crate::common::random::Random;
use crate::common::roads::{FLOAT_UNIT, Overflow, RoadGraph, WholeUnits};
use crate::common::roads::{assert_is_simple_path, distances_from, or_overflow};
use crate::common::{assert_fails, check};
use pathseek::graph::{Graph, Hierarchy};
use pathseek::{Path, Result};

/// Some starts and some goals, with their costs in whole units.
pub struct RandomEnds {
    starts: Vec<(u32, u128)>,
    goals: Vec<(u32, u128)>,
}

impl RandomEnds {
    /// Up to four of each. A cost is a little more than one of `bases`.
    pub fn new(node_count: usize, bases: &[u128], random: &mut Random) -> Self {
        let mut list = || {
            let mut ends = Vec::new();
            for _ in 0..random.below(5) {
                let base = bases[random.below(bases.len() as u32) as usize];
                let cost = base + u128::from(random.below(50));
                ends.push((random.below(node_count as u32), cost));
            }
            ends
        };
        Self {
            starts: list(),
            goals: list(),
        }
    }

    /// The starts and the goals, as a router takes them.
    pub fn lists<W: WholeUnits>(&self) -> [Vec<(u32, W::Cost)>; 2] {
        let to_cost = |&(node, units): &(u32, u128)| (node, W::cost(units).unwrap());
        [&self.starts, &self.goals].map(|ends| ends.iter().map(to_cost).collect())
    }

    /// Checks a router's answers for these ends, given the true distances from any node.
    pub fn assert_answers<W: WholeUnits>(
        &self,
        distances_from: impl Fn(u32) -> Vec<Option<u128>>,
        cost: Result<Option<W::Cost>>,
        path: Result<Option<Path<u32, W>>>,
    ) -> Option<Path<u32, W>> {
        let mut totals = Vec::new();
        for &(start, start_cost) in &self.starts {
            let distances = distances_from(start);
            for &(goal, goal_cost) in &self.goals {
                totals.extend(distances[goal as usize].map(|units| start_cost + units + goal_cost));
            }
        }
        let least = totals.into_iter().min();
        let expected = least
            .map(|units| W::cost(units).ok_or(Overflow))
            .transpose();
        assert_eq!(or_overflow(cost), expected);

        let path = or_overflow(path);
        assert_eq!(
            path.clone().map(|path| path.map(|path| path.cost())),
            expected
        );
        let path = path.ok()??;
        let start_cost = least_cost_at(&self.starts, path.states()[0]);
        let goal_cost = least_cost_at(&self.goals, *path.states().last().unwrap());
        let units: u128 = path
            .weights()
            .iter()
            .map(|weight| weight.units().unwrap())
            .sum();
        assert_eq!(Some(start_cost + units + goal_cost), least);
        Some(path)
    }
}

fn least_cost_at(ends: &[(u32, u128)], node: u32) -> u128 {
    let at_node = ends.iter().filter(|&&(end, _)| end == node);
    at_node.map(|&(_, cost)| cost).min().unwrap()
}

/// Costs near zero, near the end of each width of length, and near the end of a `u64`.
pub const INTEGER_BASES: [u128; 6] = [
    0,
    0,
    (1 << 31) - 40,
    1 << 32,
    (1 << 63) - 40,
    (1 << 64) - 60,
];

fn check_random_ends<W: WholeUnits>(graph: &Graph<W>, bases: &[u128], seed: u64) {
    let hierarchy = Hierarchy::new(graph).unwrap();
    let mut router = hierarchy.router();
    let mut random = Random(seed);
    for round in 0..6 {
        let bases = if round % 2 == 0 { &[0] } else { bases };
        let ends = RandomEnds::new(graph.node_count(), bases, &mut random);
        let [starts, goals] = ends.lists::<W>();
        let cost = router.cost_between(&starts, &goals);
        let path = router.path_between(&starts, &goals);
        if let Some(path) = ends.assert_answers(|start| distances_from(graph, start), cost, path) {
            assert_is_simple_path(&path, &Vec::from_iter(graph.arcs()));
        }
    }
}

#[test]
fn the_best_pair_of_ends_wins_whatever_their_costs() {
    fn property(roads: RoadGraph, seed: u64) {
        let to_f64 = |weight| f64::from(weight) * FLOAT_UNIT;
        check_random_ends(&roads.graph_with_ids(|weight| weight), &INTEGER_BASES, seed);
        check_random_ends(&roads.graph(|weight| weight << 25), &INTEGER_BASES, seed);
        check_random_ends(
            &roads.graph(|weight| u64::from(weight) << 56),
            &INTEGER_BASES,
            seed,
        );
        check_random_ends(&roads.graph(to_f64), &[0, 100], seed);
    }
    check(80, property as fn(_, _));
}

#[test]
fn ends_may_lie_in_a_core() {
    fn property(roads: RoadGraph, seed: u64) {
        let graph = roads.with_a_core(seed).graph(|weight| weight);
        check_random_ends(&graph, &INTEGER_BASES, seed);
    }
    check(3, property as fn(_, _));
}

#[test]
fn an_end_that_costs_far_more_is_taken_if_no_other_has_a_route() {
    let hierarchy = hierarchy_of::<u32>("1>2:5");
    let starts = [(0, 0), (1, 1 << 40), (1, 1 << 41)];
    let goals = [(3, 0), (2, 1 << 50)];
    let path = hierarchy
        .router()
        .path_between(&starts, &goals)
        .unwrap()
        .unwrap();
    assert_eq!(path.states(), [1, 2]);
    assert_eq!(path.cost(), (1 << 40) + 5 + (1 << 50));
}

#[test]
fn an_infinite_end_is_never_taken_and_a_negative_one_is_refused() {
    let hierarchy = hierarchy_of::<f64>("0>2:1 1>2:5");
    let mut router = hierarchy.router();
    let mut with_cost = |cost| router.cost_between(&[(0, cost), (1, 0.5)], &[(2, -0.0)]);
    assert_eq!(with_cost(f64::INFINITY).unwrap(), Some(5.5));
    assert_eq!(with_cost(-0.0).unwrap(), Some(1.0));
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_fails!(with_cost(bad), InvalidArgument);
    }
    assert_eq!(
        router
            .path_between(&[(0, 0.0)], &[(2, f64::INFINITY)])
            .unwrap(),
        None
    );
}
