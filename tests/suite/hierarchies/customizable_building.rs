//! Building a customizable hierarchy: its order, its limit, and its progress reports.

use super::customizable::LiveArcs;
use crate::common::random::Random;
use crate::common::roads::{RoadGraph, streets};
use crate::common::{assert_fails, check, heap, sorted};
use pathseek::graph::{BuildProgress, CustomizableHierarchy};

type Arcs = Vec<(u32, u32, u32)>;

fn town(side: u32) -> Arcs {
    let graph = streets(side, |random| random.below(99));
    graph
        .arcs()
        .map(|(from, to, &weight)| (from, to, weight))
        .collect()
}

/// The reports of a build. They come after about equal work, so their number measures that.
fn progress_reports(node_count: usize, arcs: Arcs) -> Vec<BuildProgress> {
    let mut reports = Vec::new();
    let record = |progress| {
        reports.push(progress);
        false
    };
    _ = CustomizableHierarchy::with_progress(node_count, arcs, record).unwrap();
    reports
}

#[test]
fn any_order_gives_right_answers() {
    fn property(roads: RoadGraph, seed: u64) {
        let mut random = Random(seed);
        let mut order = Vec::from_iter(0..roads.nodes);
        for last in 1..roads.nodes {
            order.swap(last as usize, random.below(last + 1) as usize);
        }
        let live = LiveArcs::new(order.len(), &roads.edges);
        let built = CustomizableHierarchy::with_order(order.len(), roads.edges, &order).unwrap();
        assert_eq!(built.order(), order);
        live.assert_answers(&mut built.router(), &[0], &mut random);
    }
    check(60, property as fn(_, _));
}

#[test]
fn the_order_lists_each_node_whatever_the_weights() {
    let built = CustomizableHierarchy::new(410, town(20)).unwrap();
    assert_eq!(sorted(built.order().to_vec()), Vec::from_iter(0..410));
    let level = town(20).into_iter().map(|(from, to, _)| (from, to, 1.0));
    assert_eq!(
        CustomizableHierarchy::new(410, level).unwrap().order(),
        built.order()
    );
}

#[test]
fn bad_arcs_and_orders_are_refused() {
    let with_order = |order: &[u32]| CustomizableHierarchy::with_order(3, [(0, 1, 1_u32)], order);
    for order in [
        &[][..],
        &[0, 1],
        &[0, 1, 1],
        &[0, 1, 3],
        &[0, 1, u32::MAX],
        &[0, 1, 2, 3],
    ] {
        assert_fails!(with_order(order), InvalidArgument);
    }
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_fails!(CustomizableHierarchy::new(1, [(0, 0, bad)]), InvalidWeight);
    }
    assert_fails!(CustomizableHierarchy::new(2, [(0, 2, 1_u32)]), OutOfRange);
    assert_fails!(
        CustomizableHierarchy::<u32>::new(1 << 31, []),
        InvalidArgument
    );

    let mut empty = CustomizableHierarchy::<u32>::new(0, []).unwrap();
    empty.set_weights([]).unwrap();
    assert_fails!(empty.router().cost(0, 0), UnknownState);
    assert_eq!(empty.router().cost_between(&[], &[]).unwrap(), None);
}

#[test]
fn a_random_graph_is_refused_in_little_memory_and_so_is_a_hopeless_order() {
    let mut random = Random(2);
    let arcs =
        Arcs::from_iter((0..60_000).map(|_| (random.below(15_000), random.below(15_000), 1)));
    let (by_itself, usage) = heap::measure(|| CustomizableHierarchy::new(15_000, arcs));
    assert!(usage.peak < 10_000_000, "{usage:?}");

    // The hub goes first, and joins all the others to each other.
    let star = (0..2000).map(|node| (2000, node, 1_u32));
    let by_order = CustomizableHierarchy::with_order(2001, star, &Vec::from_iter(0..2001));
    for refusal in [by_itself, by_order] {
        let message = refusal.unwrap_err().to_string();
        assert!(message.contains("`bidirectional`"), "{message}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "too slow for a debug build")]
fn a_large_grid_is_accepted() {
    const SIDE: u32 = 512;
    let across = (0..SIDE * SIDE)
        .filter(|node| node % SIDE > 0)
        .map(|node| (node - 1, node, 1_u32));
    let down = (SIDE..SIDE * SIDE).map(|node| (node - SIDE, node, 1));
    let grid = CustomizableHierarchy::new((SIDE * SIDE) as usize, across.chain(down)).unwrap();
    assert_eq!(grid.router().cost(0, SIDE * SIDE - 1).unwrap(), Some(1022));
}

#[test]
fn hubs_chains_and_ladders_take_little_work() {
    let two_hubs = (2..20_000).flat_map(|node| [(0, node, 1), (node, 1, 2)]);
    assert!(progress_reports(20_000, two_hubs.collect()).len() < 20);
    let ladder = (2..4000).flat_map(|node| [(node - 2, node, 1), (node - 1, node, 1)]);
    assert!(progress_reports(4000, ladder.collect()).len() < 100);

    let chain = (1..20_000).map(|node| (node - 1, node, 1_u32));
    let roads = CustomizableHierarchy::new(20_000, chain).unwrap();
    let mut router = roads.router();
    router.cost(0, 0).unwrap();
    // A query lists the nodes above its ends, so a deep tree would make it allocate.
    let (cost, usage) = heap::measure(|| router.cost(7777, 19_999).unwrap());
    assert_eq!((cost, usage.allocations), (Some(12_222), 0));
    assert!(
        router
            .path(0, 19_999)
            .unwrap()
            .unwrap()
            .labels()
            .copied()
            .eq(0..19_999)
    );
}

#[test]
fn progress_rises_and_any_report_can_cancel() {
    let reports = progress_reports(1600, town(40));
    assert!(reports.len() > 3);
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert_eq!((reports[0].done, reports[0].total), (0, 1600));
    assert_eq!(reports.last().unwrap().done, 1600);
    for last_call in 1..=reports.len() {
        let mut calls = 0;
        let cancel_if = |_| {
            calls += 1;
            calls == last_call
        };
        assert_fails!(
            CustomizableHierarchy::with_progress(1600, town(40), cancel_if),
            Cancelled
        );
    }
}

#[test]
fn a_build_with_an_order_shows_progress_before_its_end() {
    let first = CustomizableHierarchy::new(6400, town(80)).unwrap();
    let mut counts = Vec::new();
    let record = |progress: BuildProgress| {
        counts.push(progress.done);
        false
    };
    _ = CustomizableHierarchy::with_order_and_progress(6400, town(80), first.order(), record)
        .unwrap();
    assert!(counts.is_sorted());
    assert_eq!((counts[0], counts[counts.len() - 1]), (0, 6400));
    assert!(counts.iter().any(|done| (1..6400).contains(done)));
}

#[test]
fn each_allocation_of_a_table_can_fail() {
    let arcs = town(7);
    let build = || CustomizableHierarchy::new(49, arcs.iter().copied());
    // The last allocation is that of an `Arc`, which has a fixed size and cannot report a failure.
    for refused in 1..heap::measure(build).1.allocations {
        assert_fails!(heap::measure_refusing(refused, build).0, OutOfMemory);
    }
}
