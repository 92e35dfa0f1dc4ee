//! Building a hierarchy: how much is contracted, the work that it takes, and its progress reports.

use super::queries::{build_and_check, hierarchy_of};
use crate::common::assert_fails;
use crate::common::random::Random;
use crate::common::roads::{core_size, streets};
use pathseek::graph::{BuildProgress, Graph, Hierarchy};

/// The reports of a build that leaves no core. They come after equal amounts of work, so their
/// number measures that.
fn progress_reports(graph: &Graph) -> Vec<BuildProgress> {
    let mut reports = Vec::new();
    let record = |progress| {
        reports.push(progress);
        false
    };
    let hierarchy = Hierarchy::with_progress(graph, record).unwrap();
    assert_eq!(core_size(&hierarchy), 0);
    reports
}

fn chain(nodes: u32) -> Graph {
    let edges = (1..nodes).map(|node| (node - 1, node, 1));
    Graph::directed(nodes as usize, edges).unwrap()
}

#[test]
fn streets_are_contracted_whole() {
    for weight_bound in [1, 99] {
        let make_graph = || streets(40, |random| 1 + random.below(weight_bound));
        assert_eq!(core_size(&build_and_check(make_graph, 1)), 0);
    }
}

#[test]
fn a_small_ring_has_no_core() {
    assert_eq!(core_size(&hierarchy_of::<u32>("0>1:1 1>2:1 2>0:1")), 0);
}

#[test]
fn a_random_graph_keeps_a_core() {
    let mut random = Random(2);
    let mut edges = Vec::new();
    for _ in 0..8000 {
        let from = random.below(2000);
        let to = random.below(2000);
        edges.push((from, to, random.below(99)));
    }
    let make_graph = || Graph::undirected(2000, edges.iter().copied()).unwrap();
    assert!(core_size(&build_and_check(make_graph, 1)) > 1000);
}

#[test]
fn a_few_huge_weights_add_little_work() {
    let work_with_rare_factor = |factor: u32| {
        let graph = streets(100, |random| {
            let weight = 1 + random.below(99);
            let is_rare = random.below(1000) == 0;
            if is_rare { weight * factor } else { weight }
        });
        progress_reports(&graph).len()
    };
    let usual = work_with_rare_factor(1);
    let with_huge = work_with_rare_factor(1_000_000);
    assert!(usual > 10, "{usual}");
    assert!(with_huge < usual * 5 / 4, "{usual} and {with_huge}");
}

#[test]
fn hubs_and_chains_take_linear_work() {
    let spokes = (2..30_000).flat_map(|node| [(0, node, 1), (1, node, 2)]);
    let two_hubs = Graph::undirected(30_000, spokes).unwrap();
    assert!(progress_reports(&two_hubs).len() < 100);

    let chain = chain(30_000);
    assert!(progress_reports(&chain).len() < 50);
    let hierarchy = Hierarchy::new(&chain).unwrap();
    let path = hierarchy.router().path(0, 29_999).unwrap().unwrap();
    assert!(path.into_states().into_iter().eq(0..30_000));
}

#[test]
fn progress_rises_and_any_report_can_cancel() {
    let graph = streets(40, |random| 1 + random.below(99));
    let reports = progress_reports(&graph);
    assert!(reports.len() > 2);
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert_eq!(reports[0].done, 0);
    assert_eq!(reports[0].total, 1600);
    assert_eq!(reports.last().unwrap().done, 1600);
    for report in reports {
        let cancelled = Hierarchy::with_progress(&graph, |progress| progress == report);
        assert_fails!(cancelled, Cancelled);
    }
}

#[test]
fn a_large_graph_can_be_cancelled_while_it_is_copied() {
    let reports = progress_reports(&chain(50_000));
    let before_contraction = reports.iter().filter(|progress| progress.done == 0);
    assert!(before_contraction.count() > 3);
}
