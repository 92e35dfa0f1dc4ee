//! Contraction hierarchies give the oracle's answers, on any graph, within their limits.

use crate::common::heap;
use crate::common::routes::{Dice, Exact, FLOAT_UNIT, Town, assert_right, streets};
use crate::common::{assert_fails, check, edges};
use crate::saved_hierarchies::core_len;
use pathseek::graph::{BuildProgress, Graph, Hierarchy, HierarchyWeight};
use pathseek::{Error, Search};

fn hierarchy_of<W: HierarchyWeight + std::str::FromStr>(text: &str) -> Hierarchy<W> {
    Hierarchy::new(&Graph::directed(5, edges(text).0).unwrap()).unwrap()
}

/// Builds within the promised memory, and checks it as built and as loaded.
fn assert_sound<W: Exact>(make: impl FnOnce() -> Graph<W>, seed: u64) -> Hierarchy<W> {
    let (graph, of_graph) = heap::measure(make);
    let (hierarchy, of_hierarchy) = heap::measure(|| Hierarchy::new(&graph).unwrap());
    let bytes = hierarchy.to_bytes();
    let (loaded, of_loaded) = heap::measure(|| Hierarchy::<W>::from_bytes(&bytes).unwrap());
    assert!(of_hierarchy.held.max(of_loaded.held) <= 5 * of_graph.held);
    assert!(loaded.is_made_from(&graph) && loaded.to_bytes() == bytes);

    let mut dice = Dice(seed);
    let [few, many]: [Vec<_>; 2] = [3, 9].map(|count| {
        (0..count)
            .map(|_| dice.below(graph.node_count() as u32))
            .collect()
    });
    assert_right(&hierarchy, &graph, &few, &many);
    assert_right(&loaded, &graph, &many, &few);
    hierarchy
}

#[test]
fn costs_paths_and_tables_are_the_oracles() {
    fn property(town: Town, seed: u64) {
        _ = assert_sound(|| town.graph(|weight| weight), seed);
    }
    check(500, property as fn(_, _));
}

/// Checks the town with weights at the edges of each type, and returns the size of each core.
fn assert_sound_at_the_edges(town: &Town, seed: u64, shift: u8) -> [u32; 3] {
    let narrow = |weight: u32| weight.saturating_mul(1 << (16 + shift % 16));
    let wide = |weight: u32| u64::from(weight).saturating_mul(u64::MAX >> (shift % 16));
    let float = |weight: u32| match weight {
        0 => -0.0,
        3 => f64::INFINITY,
        _ => f64::from(weight * (1 + u32::from(shift % 2))) * FLOAT_UNIT,
    };
    [
        core_len(&assert_sound(|| town.graph(narrow), seed)),
        core_len(&assert_sound(|| town.graph(wide), seed)),
        core_len(&assert_sound(|| town.graph(float), seed)),
    ]
}

#[test]
fn weights_at_the_edges_of_each_type() {
    fn property(town: Town, seed: u64, shift: u8) {
        assert_sound_at_the_edges(&town, seed, shift);
    }
    check(150, property as fn(_, _, _));
}

#[test]
fn a_core_changes_no_answer() {
    fn property(town: Town, seed: u64, shift: u8) -> bool {
        !assert_sound_at_the_edges(&town.with_a_core(seed), seed, shift).contains(&0)
    }
    check(6, property as fn(_, _, _) -> _);
}

#[test]
fn floats_that_round_are_right_to_their_last_bits() {
    fn property(town: Town) {
        let graph = town.graph(|weight| f64::from(weight) / 10.0);
        let (hierarchy, exact) = (Hierarchy::new(&graph).unwrap(), town.graph(|weight| weight));
        let (mut router, mut search) = (hierarchy.router(), Search::new(&exact));
        let tenths = |cost: f64| (cost * 1e10).round() as u64;
        for goal in 0..town.nodes {
            let expected = search
                .start(0)
                .goal(goal)
                .cost()
                .unwrap()
                .map(|it| it * 1_000_000_000);
            assert_eq!(router.cost(0, goal).unwrap().map(tenths), expected);
            assert_eq!(
                router
                    .path(0, goal)
                    .unwrap()
                    .map(|path| tenths(path.cost())),
                expected
            );
        }
    }
    check(100, property as fn(_));
}

#[test]
fn zero_weights_and_loops() {
    let hierarchy = hierarchy_of::<u32>("0-1:2 1-2:3 2-3:0 1>1:0");
    let mut router = hierarchy.router();
    assert_eq!(
        [router.cost(0, 3).unwrap(), router.cost(3, 0).unwrap()],
        [Some(5); 2]
    );
    assert_eq!(router.path(1, 1).unwrap().unwrap().states(), [1]);
}

#[test]
fn a_shortcut_unpacks_to_the_cheapest_parallel_arc() {
    let path = hierarchy_of::<u32>("0>1:7 0>1:2 1>0:4 1>2:3")
        .router()
        .path(0, 2)
        .unwrap()
        .unwrap();
    assert_eq!((path.cost(), path.weights()), (5, &[2, 3][..]));
}

#[test]
fn shortcuts_may_overflow_the_weight_type() {
    let hierarchy = hierarchy_of::<u32>("0>1:3000000000 1>2:3000000000 0>2:4294967295 2>3:1 4>0:1");
    let mut router = hierarchy.router();
    assert_eq!(
        [router.cost(0, 3).unwrap(), router.cost(0, 4).unwrap()],
        [Some(1 << 32), None]
    );

    let hierarchy = hierarchy_of::<u64>("0>1:MAX 1>2:0 2>3:1");
    let mut router = hierarchy.router();
    assert_fails!(router.cost(0, 3), CostOverflow);
    assert_fails!(router.path(0, 3), CostOverflow);
    assert_fails!(router.table(&[0], &[2, 3]), CostOverflow);
    assert_eq!(
        [router.cost(0, 2).unwrap(), router.cost(0, 4).unwrap()],
        [Some(u64::MAX), None]
    );
}

/// What the callback saw. It is asked after equal amounts of work, so the length measures that.
fn polls_of(graph: &Graph) -> Vec<BuildProgress> {
    let mut polls = Vec::new();
    let note = |progress| {
        polls.push(progress);
        false
    };
    assert_eq!(core_len(&Hierarchy::with_progress(graph, note).unwrap()), 0);
    polls
}

#[test]
fn a_few_huge_weights_add_little_work() {
    let [usual, with_huge] = [1, 1_000_000].map(|factor| {
        let weight =
            |dice: &mut Dice| (1 + dice.below(99)) * if dice.below(1000) == 0 { factor } else { 1 };
        polls_of(&Graph::undirected(100 * 100, streets(100, weight)).unwrap()).len()
    });
    assert!(
        usual > 10 && with_huge < usual * 5 / 4,
        "{usual} and {with_huge}"
    );
}

#[test]
fn hubs_and_chains_take_work_in_step_with_their_size() {
    let spokes = (2..30_000).flat_map(|node| [(0, node, 1), (1, node, 2)]);
    assert!(polls_of(&Graph::undirected(30_000, spokes).unwrap()).len() < 100);

    let chain = Graph::directed(30_000, (1..30_000).map(|node| (node - 1, node, 1))).unwrap();
    assert!(polls_of(&chain).len() < 50);
    let path = Hierarchy::new(&chain)
        .unwrap()
        .router()
        .path(0, 29_999)
        .unwrap()
        .unwrap();
    assert!(path.into_states().into_iter().eq(0..30_000));
}

#[test]
fn streets_are_contracted_whole() {
    for spread in [1, 99] {
        let streets =
            || Graph::undirected(1600, streets(40, |dice| 1 + dice.below(spread))).unwrap();
        assert_eq!(core_len(&assert_sound(streets, 1)), 0);
    }
}

#[test]
fn a_small_ring_has_no_core() {
    assert_eq!(core_len(&hierarchy_of::<u32>("0>1:1 1>2:1 2>0:1")), 0);
}

#[test]
fn a_graph_with_no_hierarchy_keeps_a_core() {
    let mut dice = Dice(2);
    let tangle = (0..8000).map(|_| (dice.below(2000), dice.below(2000), dice.below(99)));
    assert!(
        core_len(&assert_sound(
            || Graph::undirected(2000, tangle).unwrap(),
            1
        )) > 1000
    );
}

#[test]
fn progress_rises_and_any_poll_can_cancel() {
    let graph = Graph::undirected(1600, streets(40, |dice| 1 + dice.below(99))).unwrap();
    let polls = polls_of(&graph);
    assert!(polls.len() > 2 && polls.is_sorted_by_key(|progress| progress.done));
    assert_eq!(
        [polls[0].done, polls[polls.len() - 1].done, polls[0].total],
        [0, 1600, 1600]
    );
    for last in polls {
        assert_fails!(
            Hierarchy::with_progress(&graph, |progress| progress == last),
            Cancelled
        );
    }
}

#[test]
fn bad_weights_and_unknown_nodes_are_refused() {
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_fails!(
            Hierarchy::new(&Graph::directed(1, [(0, 0, bad)]).unwrap()),
            InvalidWeight
        );
    }
    let empty = Hierarchy::<u32>::new(&Graph::directed(0, []).unwrap()).unwrap();
    assert_fails!(empty.router().cost(0, 0), UnknownState);

    let mut stable = petgraph::stable_graph::StableDiGraph::<(), u32>::from_edges([(0, 2, 7)]);
    stable.remove_node(1.into());
    let holed = Hierarchy::new(&Graph::from_petgraph(&stable, |edge| *edge.weight()).unwrap());
    let holed = Hierarchy::<u32>::from_bytes(&holed.unwrap().to_bytes()).unwrap();
    let mut router = holed.router();
    for unknown in [1, 3, u32::MAX] {
        assert_fails!(router.cost(0, unknown), UnknownState);
        assert_fails!(router.path(unknown, unknown), UnknownState);
        assert_fails!(router.table(&[], &[unknown]), UnknownState);
    }
    assert_eq!(router.cost(0, 2).unwrap(), Some(7));
    assert!(!holed.is_made_from(&Graph::directed(3, [(0, 2, 7)]).unwrap()));
}

#[test]
fn a_table_has_nothing_past_its_lists() {
    let hierarchy = hierarchy_of::<u32>("0-1:2");
    let table = hierarchy.router().table(&[0, 1], &[1, 1]).unwrap();
    assert_eq!([table.get(0, 1), table.get(1, 0)], [Some(2), Some(0)]);
    assert_eq!(
        [table.get(0, 2), table.get(2, 0), table.get(usize::MAX, 1)],
        [None; 3]
    );
    assert_eq!(hierarchy.router().table(&[0], &[]).unwrap().get(0, 0), None);
}

#[test]
fn a_long_list_takes_little_memory_beside_its_table() {
    let graph = Graph::undirected(900, streets(30, |dice| 1 + dice.below(9))).unwrap();
    let (hierarchy, nodes) = (
        Hierarchy::new(&graph).unwrap(),
        (0..900).cycle().take(40_000),
    );
    let (mut router, targets) = (hierarchy.router(), Vec::from_iter(nodes));
    let (table, usage) = heap::measure(|| router.table(&[31, 868], &targets).unwrap());
    assert!(usage.peak < 5_000_000, "{usage:?}");
    for (row, start) in [31, 868].into_iter().enumerate() {
        let tree = Search::new(&graph)
            .start(start)
            .tree()
            .unwrap()
            .into_owned();
        assert!(
            targets
                .iter()
                .zip(0..)
                .all(|(to, column)| table.get(row, column) == tree.cost_to(to))
        );
    }
}

#[test]
fn a_large_graph_can_be_cancelled_while_it_is_copied() {
    let chain = Graph::directed(50_000, (1..50_000).map(|node| (node - 1, node, 1))).unwrap();
    assert!(
        polls_of(&chain)
            .iter()
            .filter(|progress| progress.done == 0)
            .count()
            > 3
    );
}

#[test]
fn threads_share_one_hierarchy() {
    let hierarchy = hierarchy_of::<f64>("0-1:0.5 1-2:0.25");
    std::thread::scope(|scope| {
        let mut sent = hierarchy.router();
        let first = scope.spawn(move || sent.cost(0, 2).unwrap());
        let second = scope.spawn(|| hierarchy.router().cost(2, 0).unwrap());
        assert_eq!(
            [first.join().unwrap(), second.join().unwrap()],
            [Some(0.75); 2]
        );
    });
}

#[test]
fn each_allocation_can_fail_and_a_warm_router_makes_none() {
    let graph = Graph::undirected(64, streets(8, |dice| 1 + dice.below(9))).unwrap();
    let hierarchy = Hierarchy::new(&graph).unwrap();
    let (bytes, expected) = (
        hierarchy.to_bytes(),
        hierarchy.router().cost(0, 63).unwrap(),
    );
    assert!(expected.is_some());
    for refused in 1.. {
        let mut router = hierarchy.router();
        let (answers, usage) = heap::measure_refusing(refused, || {
            _ = (
                Hierarchy::new(&graph)?,
                Hierarchy::<u32>::from_bytes(&bytes)?,
            );
            let cost = router.path(0, 63)?.map(|path| path.cost());
            Ok::<_, Error>([cost, router.table(&[0], &[63])?.get(0, 0)])
        });
        if usage.allocations < refused {
            assert_eq!(answers.unwrap(), [expected; 2]);
            assert_eq!(heap::measure(|| router.cost(0, 63)).1.allocations, 0);
            break;
        }
        assert_fails!(answers, OutOfMemory);
        assert_eq!(
            router.path(0, 63).unwrap().map(|path| path.cost()),
            expected
        );
    }
}
