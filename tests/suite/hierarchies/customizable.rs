//! After any series of edits, a customizable hierarchy answers as a fresh Dijkstra does.

use super::between::{INTEGER_BASES, RandomEnds};
use crate::common::random::Random;
use crate::common::roads::{FLOAT_UNIT, RoadGraph, WholeUnits, streets};
use crate::common::{assert_fails, check, edges, heap};
use pathseek::graph::{CustomizableHierarchy, CustomizableRouter, HierarchyWeight};
use pathseek::{Labeled, Path, Result};
use std::str::FromStr;
use std::sync::Arc;
use std::thread;

/// The arcs as they should be now, by id.
pub struct LiveArcs<W> {
    node_count: usize,
    arcs: Vec<(u32, u32, Option<W>)>,
}

impl<W: WholeUnits> LiveArcs<W> {
    pub fn new(node_count: usize, arcs: &[(u32, u32, W)]) -> Self {
        let arcs = arcs
            .iter()
            .map(|&(from, to, weight)| (from, to, Some(weight)));
        Self {
            node_count,
            arcs: arcs.collect(),
        }
    }

    /// Dijkstra with no queue, in exact arithmetic.
    fn distances_from(&self, start: u32) -> Vec<Option<u128>> {
        let mut moves = vec![Vec::new(); self.node_count];
        for &(from, to, weight) in &self.arcs {
            moves[from as usize]
                .extend(weight.and_then(W::units).map(|units| (to as usize, units)));
        }
        let mut distances = vec![None; self.node_count];
        let mut frontier = vec![(0, start as usize)];
        while let Some(nearest) = (0..frontier.len()).min_by_key(|&index| frontier[index]) {
            let (distance, node) = frontier.swap_remove(nearest);
            if distances[node].is_none() {
                distances[node] = Some(distance);
                let onward = moves[node]
                    .iter()
                    .filter(|&&(to, _)| distances[to].is_none());
                frontier.extend(onward.map(|&(to, units)| (distance + units, to)));
            }
        }
        distances
    }

    /// The id of the cheapest open arc between two nodes, and of those the least.
    fn best_arc(&self, ends: &[u32]) -> Option<u32> {
        let with_ids = self.arcs.iter().zip(0..);
        let parallel = with_ids.filter(|&(&(from, to, _), _)| [from, to] == ends);
        let open = parallel.filter_map(|(&(_, _, weight), id)| Some((weight?.units()?, id)));
        open.min().map(|(_, id)| id)
    }

    fn assert_names_the_best_arcs(&self, path: &Path<u32, Labeled<u32, W>>) {
        let nodes = path.states();
        for (step, weight) in path.weights().iter().enumerate() {
            let id = *weight.label();
            assert_eq!(Some(id), self.best_arc(&nodes[step..step + 2]));
            assert_eq!(Some(*weight.weight()), self.arcs[id as usize].2);
            assert!(!nodes[..=step].contains(&nodes[step + 1]), "{nodes:?}");
        }
    }

    /// Checks the costs from one node to all, and a path between some ends.
    pub fn assert_answers(
        &self,
        router: &mut CustomizableRouter<W>,
        bases: &[u128],
        random: &mut Random,
    ) where
        Labeled<u32, W>: WholeUnits<Cost = W::Cost>,
    {
        let start = random.below(self.node_count as u32);
        for (goal, distance) in (0..).zip(self.distances_from(start)) {
            match distance.map(W::cost) {
                Some(None) => assert_fails!(router.cost(start, goal), CostOverflow),
                expected => assert_eq!(router.cost(start, goal).unwrap(), expected.flatten()),
            }
        }

        let ends = RandomEnds::new(self.node_count, bases, random);
        let [starts, goals] = ends.lists::<W>();
        let cost = router.cost_between(&starts, &goals);
        let path = router.path_between(&starts, &goals);
        if let Some(path) = ends.assert_answers(|start| self.distances_from(start), cost, path) {
            self.assert_names_the_best_arcs(&path);
        }
    }
}

/// Edits a few arcs or many, again and again, and checks the answers each time.
fn check_edits<W: WholeUnits>(
    roads: &RoadGraph,
    to_weight: impl Fn(u32) -> W,
    bases: &[u128],
    seed: u64,
) where
    Labeled<u32, W>: WholeUnits<Cost = W::Cost>,
{
    let graph = roads.graph(&to_weight);
    let arcs = Vec::from_iter(graph.arcs().map(|(from, to, &weight)| (from, to, weight)));
    let mut hierarchy =
        CustomizableHierarchy::new(graph.node_count(), arcs.iter().copied()).unwrap();
    let mut live = LiveArcs::new(graph.node_count(), &arcs);
    let mut random = Random(seed);
    let weight_bound = random.one_of(&[1, 4, 99]);

    for _ in 0..8 {
        live.assert_answers(&mut hierarchy.router(), bases, &mut random);
        let mut edits = Vec::new();
        for _ in 0..random.one_of(&[1, 1, 2, 5, 20, 300]) {
            let id = random.below(arcs.len() as u32);
            let weight = to_weight(random.below(weight_bound));
            let is_open = random.below(4) > 0;
            edits.push((id, is_open.then_some(weight)));
            live.arcs[id as usize].2 = is_open.then_some(weight);
        }
        hierarchy.set_weights(edits).unwrap();
    }
    live.assert_answers(&mut hierarchy.router(), bases, &mut random);
}

#[test]
fn any_series_of_edits_matches_a_fresh_dijkstra() {
    fn property(roads: RoadGraph, seed: u64) {
        check_edits(&roads, |weight| weight, &[0], seed);
    }
    check(150, property as fn(_, _));
}

#[test]
fn edits_at_the_extremes_of_each_type() {
    fn property(roads: RoadGraph, seed: u64) {
        let to_u32 = |weight: u32| weight.saturating_mul(u32::MAX / 3);
        let to_u64 = |weight: u32| u64::from(weight).saturating_mul(u64::MAX >> (seed % 8));
        let to_f64 = |weight: u32| match weight {
            0 => -0.0,
            3 => f64::INFINITY,
            _ => f64::from(weight) * FLOAT_UNIT,
        };
        check_edits(&roads, to_u32, &INTEGER_BASES, seed);
        check_edits(&roads, to_u64, &INTEGER_BASES, seed);
        check_edits(&roads, to_f64, &[0, 100], seed);
    }
    check(25, property as fn(_, _));
}

/// Here a few edits are repaired one edge at a time, through many levels of shortcuts.
#[test]
fn edits_to_a_town_match_a_fresh_dijkstra() {
    let town = streets(16, |random| random.below(99));
    let roads = RoadGraph {
        nodes: 16 * 16,
        edges: town
            .arcs()
            .map(|(from, to, &weight)| (from, to, weight))
            .collect(),
        is_directed: true,
    };
    for seed in 0..8 {
        check_edits(&roads, |weight| weight, &[0], seed);
    }
}

/// Tenths round, so any difference in how a length was summed would show.
#[test]
fn the_history_of_the_edits_changes_no_bit_of_a_path() {
    let town = streets(12, |random| random.below(9));
    let in_tenths = |(from, to, &weight): (u32, u32, &u32)| (from, to, f64::from(weight) / 10.0);
    let mut arcs = Vec::from_iter(town.arcs().map(in_tenths));
    let mut edited = CustomizableHierarchy::new(144, arcs.iter().copied()).unwrap();
    let mut random = Random(5);
    for _ in 0..300 {
        let id = random.below(arcs.len() as u32);
        let weight = f64::from(random.below(9)) / 10.0;
        arcs[id as usize].2 = weight;
        edited.set_weights([(id, Some(weight))]).unwrap();
    }

    let fresh = CustomizableHierarchy::new(144, arcs).unwrap();
    let mut routers = [edited.router(), fresh.router()];
    for _ in 0..200 {
        let start = random.below(144);
        let goal = random.below(144);
        let [first, second] = routers.each_mut().map(|router| {
            (
                router.cost(start, goal).unwrap(),
                router.path(start, goal).unwrap(),
            )
        });
        assert_eq!(first, second);
    }
}

/// The hierarchy of five nodes and these arcs.
fn roads_of<W: HierarchyWeight + FromStr>(text: &str) -> CustomizableHierarchy<W> {
    CustomizableHierarchy::new(5, edges(text).0).unwrap()
}

#[test]
fn closing_an_arc_leaves_its_twin_and_its_parallel_open() -> Result<()> {
    let mut roads = roads_of::<u32>("0-1:2 0>1:7 1>1:0");
    roads.set_weights([(0, Some(1)), (0, None), (3, None)])?;
    let path = roads.router().path(0, 1)?.unwrap();
    assert_eq!(path.weights(), [Labeled::new(2, 7)]);
    assert_eq!(roads.router().cost(1, 0)?, Some(2));

    roads.set_weights([(2, None)])?;
    assert_eq!(roads.router().path(0, 1)?, None);
    roads.set_weights([(0, Some(3))])?;
    assert_eq!(roads.router().cost(0, 1)?, Some(3));
    Ok(())
}

#[test]
fn a_labeled_weight_comes_back_inside_its_id() -> Result<()> {
    let mut roads = CustomizableHierarchy::new(2, [(0, 1, Labeled::new(70, 5_u32))])?;
    roads.set_weights([(0, Some(Labeled::new(71, 6)))])?;
    let path = roads.router().path(0, 1)?.unwrap();
    assert_eq!(path.weights(), [Labeled::new(0, Labeled::new(71, 6))]);
    Ok(())
}

#[test]
fn an_edit_that_fails_changes_nothing() {
    let mut roads = roads_of::<f64>("0>1:2 1>2:3");
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_fails!(
            roads.set_weights([(0, None), (1, Some(bad))]),
            InvalidWeight
        );
    }
    for unknown in [2, u32::MAX] {
        assert_fails!(
            roads.set_weights([(0, Some(9.0)), (unknown, None)]),
            InvalidArgument
        );
    }
    // So many edits customize every edge, which would show a change that was kept.
    roads.set_weights([(1, Some(4.0)); 1000]).unwrap();
    assert_eq!(roads.router().path(0, 2).unwrap().unwrap().cost(), 6.0);
    assert_fails!(roads.router().cost(0, 5), UnknownState);
    assert_fails!(
        roads.router().path_between(&[(0, -1.0)], &[]),
        InvalidArgument
    );
}

#[test]
fn each_allocation_of_an_edit_or_a_query_can_fail() {
    let town = streets(12, |_| 1);
    let arcs = town.arcs().map(|(from, to, &weight)| (from, to, weight));
    let original = CustomizableHierarchy::new(144, arcs).unwrap();
    let old_cost = original.router().cost(30, 100).unwrap().unwrap();

    for refused in 1.. {
        let mut roads = original.clone();
        let doubled = (0..town.arc_count() as u32).map(|id| (id, Some(2)));
        let (outcome, _) = heap::measure_refusing(refused, || roads.set_weights(doubled));
        let factor = if outcome.is_ok() { 2 } else { 1 };

        let mut router = roads.router();
        let (path, usage) = heap::measure_refusing(refused, || router.path(30, 100));
        assert_eq!(
            router.path(30, 100).unwrap().unwrap().cost(),
            factor * old_cost
        );
        if usage.allocations >= refused {
            assert_fails!(path, OutOfMemory);
        } else if outcome.is_ok() {
            assert_eq!(heap::measure(|| router.cost(30, 100)).1.allocations, 0);
            break;
        }
    }
}

#[test]
fn a_server_edits_a_copy_and_its_routers_switch_to_it() {
    let town = streets(20, |_| 1);
    let arcs = town.arcs().map(|(from, to, &weight)| (from, to, weight));
    let (older, whole_usage) = heap::measure(|| CustomizableHierarchy::new(400, arcs).unwrap());
    let (mut newer, clone_usage) = heap::measure(|| older.clone());
    assert!(2 * clone_usage.held < whole_usage.held);
    newer
        .set_weights((0..town.arc_count() as u32).map(|id| (id, Some(3))))
        .unwrap();

    let newer = Arc::new(newer);
    let mut router = Arc::new(older).into_router();
    let worker = thread::spawn(move || {
        let old_cost = router.cost(42, 333).unwrap().unwrap();
        let (new_cost, usage) = heap::measure(|| {
            router.switch_to(newer);
            router.cost(42, 333).unwrap()
        });
        assert_eq!((new_cost, usage.allocations), (Some(3 * old_cost), 0));

        router.switch_to(Arc::new(roads_of("0>4:6")));
        assert_eq!(router.path(0, 4).unwrap().unwrap().cost(), 6);
        assert_fails!(router.cost(42, 333), UnknownState);
    });
    worker.join().unwrap();
}
