//! A router that owns a share of its hierarchy, and moves to another.

use crate::common::roads::{distances_from, streets};
use crate::common::{assert_fails, heap};
use pathseek::graph::{Graph, Hierarchy};
use std::sync::Arc;
use std::thread;

fn shared(graph: &Graph) -> Arc<Hierarchy> {
    Arc::new(Hierarchy::new(graph).unwrap())
}

#[test]
fn a_router_outlives_its_maker_and_moves_between_graphs_of_any_size() {
    let small = streets(5, |random| random.below(9));
    let large = streets(20, |random| random.below(99));
    let wide = streets(9, |random| u32::MAX - random.below(99));
    let mut router = shared(&small).into_router();

    let worker = thread::spawn(move || {
        for graph in [&large, &small, &wide, &large, &small] {
            router.switch_to(shared(graph));
            let nodes = Vec::from_iter(0..graph.node_count() as u32);
            let table = router.table(&[1], &nodes).unwrap();
            for (goal, expected) in (0..).zip(distances_from(graph, 1)) {
                let path = router.path(1, goal).unwrap();
                assert_eq!(path.map(|path| path.cost().into()), expected);
                assert_eq!(table.get(0, goal as usize).map(u128::from), expected);
            }
            assert_fails!(router.cost(1, nodes.len() as u32), UnknownState);
        }
    });
    worker.join().unwrap();
}

#[test]
fn switching_keeps_the_memory_and_frees_the_old_hierarchy() {
    let older = shared(&streets(9, |_| 1));
    let newer = shared(&streets(9, |_| 2));
    let mut router = Arc::clone(&older).into_router();
    let old_cost = router.cost(22, 58).unwrap().unwrap();

    let (new_cost, usage) = heap::measure(|| {
        router.switch_to(Arc::clone(&newer));
        router.cost(22, 58).unwrap()
    });
    assert_eq!(new_cost, Some(2 * old_cost));
    assert_eq!(usage.allocations, 0);
    assert_eq!(Arc::strong_count(&older), 1);
}
