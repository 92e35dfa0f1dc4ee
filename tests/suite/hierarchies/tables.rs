//! A table has the same costs whatever its shape, and so whichever method fills it.

use super::queries::hierarchy_of;
use crate::common::heap;
use crate::common::random::Random;
use crate::common::roads::{RoadGraph, core_size, distances_from, streets};
use pathseek::Search;
use pathseek::graph::{Graph, Hierarchy};

/// Streets, of which one in four is one-way.
fn with_one_way_streets(side: u32) -> RoadGraph {
    let graph = streets(side, |random| random.below(99));
    let mut random = Random(3);
    let arcs = graph.arcs().map(|(from, to, &weight)| (from, to, weight));
    RoadGraph {
        nodes: side * side,
        edges: arcs.filter(|_| random.below(8) > 0).collect(),
        is_directed: true,
    }
}

/// Checks shapes from a few cells, which take a query each, to whole rows, which take a sweep.
fn check_every_shape(graph: &Graph) -> Hierarchy {
    let hierarchy = Hierarchy::new(graph).unwrap();
    let mut router = hierarchy.router();
    let mut random = Random(4);
    let mut nodes =
        |count| Vec::from_iter((0..count).map(|_| random.below(graph.node_count() as u32)));
    let sources = nodes(12);
    let distances = Vec::from_iter(sources.iter().map(|&source| distances_from(graph, source)));

    for (source_count, target_count) in [(1, 3), (3, 1), (12, 14), (14, 12), (2, 3000), (3000, 2)] {
        let listed = Vec::from_iter(sources.iter().copied().cycle().take(source_count));
        let targets = nodes(target_count);
        let table = router.table(&listed, &targets).unwrap();
        assert_eq!(table.rows().len(), source_count);
        for (row, distances) in table.rows().zip(distances.iter().cycle()) {
            let expected = targets.iter().map(|&target| distances[target as usize]);
            assert!(row.map(|cost| cost.map(u128::from)).eq(expected));
        }
    }
    hierarchy
}

#[test]
fn every_shape_matches_the_oracle() {
    let without_a_core = with_one_way_streets(40).graph(|weight| weight);
    assert_eq!(core_size(&check_every_shape(&without_a_core)), 0);
    let with_a_core = with_one_way_streets(20)
        .with_a_core(1)
        .graph(|weight| weight);
    assert!(core_size(&check_every_shape(&with_a_core)) > 0);
}

#[test]
fn each_source_has_a_row_even_if_it_is_empty() {
    let hierarchy = hierarchy_of::<u32>("0-1:2");
    let mut router = hierarchy.router();
    let no_targets = router.table(&[0, 1, 2], &[]).unwrap();
    assert!(no_targets.rows().map(|row| row.len()).eq([0, 0, 0]));
    assert_eq!(router.table(&[], &[0]).unwrap().rows().len(), 0);
}

#[test]
fn a_table_has_nothing_past_its_lists() {
    let hierarchy = hierarchy_of::<u32>("0-1:2");
    let table = hierarchy.router().table(&[0, 1], &[1, 1]).unwrap();
    assert_eq!(table.get(0, 1), Some(2));
    assert_eq!(table.get(1, 0), Some(0));
    assert_eq!(table.get(0, 2), None);
    assert_eq!(table.get(2, 0), None);
    assert_eq!(table.get(usize::MAX, 1), None);
    let no_columns = hierarchy.router().table(&[0], &[]).unwrap();
    assert_eq!(no_columns.get(0, 0), None);
}

#[test]
fn a_long_list_takes_little_memory_beside_its_table() {
    let graph = streets(30, |random| 1 + random.below(9));
    let hierarchy = Hierarchy::new(&graph).unwrap();
    let mut router = hierarchy.router();
    let sources = [31, 868];
    let targets: Vec<_> = (0..900).cycle().take(40_000).collect();
    let (table, usage) = heap::measure(|| router.table(&sources, &targets).unwrap());
    assert!(usage.peak < 5_000_000, "{usage:?}");

    let mut search = Search::new(&graph);
    for (row, source) in sources.into_iter().enumerate() {
        let tree = search.start(source).tree().unwrap().into_owned();
        for (column, target) in targets.iter().enumerate() {
            assert_eq!(table.get(row, column), tree.cost_to(target));
        }
    }
}
