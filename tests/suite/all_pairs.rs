//! `AllPairs` and `hops_from`, against a naive Floyd-Warshall.

use crate::common::heap;
use crate::common::signed::{Least, Web, cost_along, least_costs};
use crate::common::{assert_fails, check, edges};
use pathseek::graph::{AllPairs, Graph, Hierarchy, PairCost};
use pathseek::{Error, Result, Unit, Weight};
use std::collections::HashSet;

fn graph<W: Weight + std::str::FromStr>(text: &str) -> Graph<W> {
    Graph::directed(5, edges(text).0).unwrap()
}

/// Checks every cost and some paths. `exact` turns a cost into that of the oracle.
fn assert_right<C: PairCost>(pairs: Result<AllPairs<C>>, web: &Web, exact: impl Fn(C) -> i128) {
    let table = least_costs(web);
    if table
        .iter()
        .flatten()
        .any(|&least| least == Least::Unbounded)
    {
        return assert_fails!(pairs, NegativeCycle);
    }
    let pairs = pairs.unwrap();
    for (from, to) in (0..web.nodes.pow(2)).map(|pair| (pair / web.nodes, pair % web.nodes)) {
        let cost = pairs.cost(from, to).unwrap().map(&exact);
        assert_eq!(
            cost.map_or(Least::NoPath, Least::Cost),
            table[from as usize][to as usize]
        );
        if web.starts.contains(&from) {
            let path = pairs.path(from, to).unwrap();
            assert_eq!(path.as_ref().map(|path| cost_along(web, path)), cost);
            let path = path.unwrap_or(vec![from, to]);
            assert!(path.starts_with(&[from]) && path.ends_with(&[to]));
            assert_eq!(HashSet::<&u32>::from_iter(&path).len(), path.len());
        }
    }
}

fn assert_every_type_is_right(web: Web) {
    assert_right(
        AllPairs::signed(&web.graph(|it| it as i32)),
        &web,
        i128::from,
    );
    let tenths = AllPairs::signed(&web.graph(|it| it as f64 / 10.0));
    assert_right(tenths, &web, |cost| (cost * 10.0).round() as i128);
    // These pass what an `f32`, a narrow cell and an `f64` hold.
    for scale in [(1 << 24) + 1, (1 << 30) + 1, (1 << 53) + 1] {
        let web = web.clone().reweighted(|it| it * scale);
        assert_right(AllPairs::signed(&web.graph(|it| it)), &web, i128::from);
    }
    let web = web.reweighted(i64::abs);
    assert_right(AllPairs::new(&web.graph(|it| it as u8)), &web, i128::from);
    assert_right(AllPairs::new(&web.graph(|it| it as f32)), &web, |cost| {
        cost as i128
    });
    let web = web.reweighted(|_| 1);
    assert_right(AllPairs::new(&web.graph(|_| Unit)), &web, i128::from);
}

#[test]
fn small_graphs_agree_with_the_oracle() {
    check(300, assert_every_type_is_right as fn(Web));
}

/// They have several batches and blocks, the last of them short.
#[test]
fn larger_graphs_agree_with_the_oracle() {
    assert_every_type_is_right(Web::new(1, 70, 130, 3, 9));
    assert_every_type_is_right(Web::new(2, 67, 2000, 200, 50));
}

/// With `rayon`, these are large enough to be shared out.
#[test]
fn large_tables_agree_with_single_searches() {
    for (nodes, arcs, spread) in [(300, 700, 50), (260, 30_000, 900), (700, 9000, 1)] {
        let graph = Web::new(3, nodes, arcs, spread, 1).graph(|it| it as u32 + 1);
        let (pairs, all): (_, Vec<_>) = (AllPairs::new(&graph).unwrap(), (0..nodes).collect());
        let hierarchy = (arcs < 1000).then(|| Hierarchy::new(&graph).unwrap());
        let table = hierarchy.map(|it| it.router().table(&all, &all).unwrap());
        let mut search = pathseek::Search::new(&graph);
        for from in (0..nodes).step_by(13) {
            let tree = search.start(from).tree().unwrap();
            for to in 0..nodes {
                assert_eq!(pairs.cost(from, to).unwrap(), tree.cost_to(&to));
                assert!(
                    table
                        .iter()
                        .all(|it| it.get(from as _, to as _) == tree.cost_to(&to))
                );
            }
        }
    }
}

#[test]
fn a_loop_is_on_no_path_unless_it_is_negative() {
    let pairs = AllPairs::signed(&graph::<i32>("0>0:6 0>1:2")).unwrap();
    assert_eq!(
        (pairs.cost(0, 0).unwrap(), pairs.path(0, 0).unwrap()),
        (Some(0), Some(vec![0]))
    );
    assert_fails!(
        AllPairs::signed(&graph::<i32>("0>0:-1 0>1:2")),
        NegativeCycle
    );
}

#[test]
fn only_a_least_cost_can_overflow() {
    let cost = |text, to| AllPairs::new(&graph::<u64>(text))?.cost(0, to);
    assert_eq!(cost("0>1:MAX", 1).unwrap(), Some(u64::MAX));
    assert_eq!(
        cost("0>1:4294967295 2>3:1", 1).unwrap(),
        Some(u32::MAX.into())
    );
    assert_eq!(cost("0>1:5 1>2:MAX 0>2:7", 2).unwrap(), Some(7));
    assert_fails!(cost("0>1:5 1>2:MAX", 2), CostOverflow);
    assert_fails!(cost("0>1:MAX 1>2:MAX", 2), CostOverflow);
    assert_fails!(
        AllPairs::new(&graph::<f64>("0>1:1e308 1>2:1.5e308")),
        CostOverflow
    );

    let signed = |arcs: [_; 2]| AllPairs::signed(&Graph::directed(3, arcs).unwrap());
    let ends = signed([(0, 2, i64::MIN), (1, 2, i64::MAX)]).unwrap();
    assert_eq!(
        [0, 1].map(|from| ends.cost(from, 2).unwrap()),
        [Some(i64::MIN), Some(i64::MAX)]
    );
    assert_fails!(signed([(0, 1, i64::MIN), (1, 2, -1)]), CostOverflow);
    assert_fails!(signed([(0, 1, i64::MAX), (1, 2, 1)]), CostOverflow);
}

#[test]
fn a_huge_negative_float_hides_no_small_one() {
    let pairs = AllPairs::signed(&graph::<f64>("4>2:-1e18 0>2:0.5 0>1:0.125 1>2:0.125")).unwrap();
    assert_eq!(pairs.cost(0, 2).unwrap(), Some(0.25));
    assert_eq!(pairs.path(0, 2).unwrap(), Some(vec![0, 1, 2]));
    let far = AllPairs::signed(&graph::<f64>("4>2:-1e308 0>2:1e308")).unwrap();
    assert_eq!(far.cost(0, 2).unwrap(), Some(1e308));
}

#[test]
fn bad_weights_and_nodes_are_refused() {
    assert_fails!(AllPairs::new(&graph::<i32>("3>4:-1")), InvalidWeight);
    assert_fails!(AllPairs::signed(&graph::<f64>("3>4:NaN")), InvalidWeight);
    assert_fails!(AllPairs::signed(&graph::<f64>("3>4:-inf")), InvalidWeight);
    let pairs = AllPairs::new(&graph::<f64>("0>1:inf")).unwrap();
    assert_eq!(
        (pairs.cost(0, 1).unwrap(), pairs.path(0, 1).unwrap()),
        (None, None)
    );
    assert_fails!(pairs.cost(0, 5), UnknownState);
    assert_fails!(pairs.path(5, 0), UnknownState);
    let empty = Graph::<Unit>::directed(0, []).unwrap();
    assert_fails!(AllPairs::new(&empty).unwrap().cost(0, 0), UnknownState);
    assert_fails!(empty.hops_from(0), UnknownState);
}

#[cfg(feature = "petgraph")]
#[test]
fn a_hole_is_no_node() {
    let mut stable = petgraph::stable_graph::StableGraph::<(), i32>::from_edges([(0, 2, -4)]);
    stable.remove_node(1.into());
    let graph = Graph::from_petgraph(&stable, |edge| *edge.weight()).unwrap();
    let pairs = AllPairs::signed(&graph).unwrap();
    assert_eq!(pairs.cost(0, 2).unwrap(), Some(-4));
    assert_fails!(pairs.cost(1, 1), UnknownState);
    assert_fails!(graph.hops_from(1), UnknownState);
}

#[test]
fn a_pair_takes_four_bytes_if_the_costs_fit() {
    // All the weights together are far past 32 bits.
    let graph = Web::new(4, 300, 1500, 100_000_000, 1).graph(|it| it as u64);
    // With `rayon`, the first table also starts the threads.
    drop(AllPairs::new(&graph));
    let (pairs, usage) = heap::measure(|| AllPairs::new(&graph).unwrap());
    assert!(usage.held < 300 * 300 * 4 + 20_000, "{pairs:?}: {usage:?}");
}

#[test]
fn a_table_that_cannot_fit_is_refused_before_any_work() {
    let graph = Graph::directed(20_000_000, [(0, 1, -1_i8)]).unwrap();
    assert_fails!(
        AllPairs::signed_with_progress(&graph, |_| panic!("it began")),
        OutOfMemory
    );
}

#[test]
fn every_allocation_may_fail() {
    let graph = Web::new(5, 9, 20, 5, 5).graph(|it| it);
    let allocations = heap::measure(|| AllPairs::signed(&graph).unwrap())
        .1
        .allocations;
    for refused in 1..=allocations {
        let pairs = heap::measure_refusing(refused, || AllPairs::signed(&graph)).0;
        assert!(
            matches!(pairs, Ok(_) | Err(Error::OutOfMemory)),
            "{refused}: {pairs:?}"
        );
    }
}

#[test]
fn progress_runs_from_none_to_all_and_can_cancel() {
    for (nodes, arcs, spread) in [(400, 500, 9), (100, 5000, 9), (200, 600, 1)] {
        let graph = Web::new(6, nodes, arcs, spread, 1).graph(|it| it as u32);
        let mut seen = Vec::new();
        let note = |it: pathseek::graph::BuildProgress| (seen.push((it.done, it.total)), false).1;
        drop(AllPairs::with_progress(&graph, note).unwrap());
        let total = nodes as usize;
        assert!(seen.is_sorted() && seen[0] == (0, total) && seen.ends_with(&[(total, total)]));
        assert_fails!(AllPairs::with_progress(&graph, |it| it.done > 0), Cancelled);
    }
}

#[test]
fn one_cancel_outlasts_a_table_that_is_begun_again() {
    let ring = (0..500).map(|node| (node, (node + 1) % 500, (1 << 33) + u64::from(node % 2)));
    let (graph, mut polls) = (Graph::directed(500, ring).unwrap(), 0);
    let cancel_once = |_| {
        polls += 1;
        // Lets another thread find first that the cells are too narrow.
        std::thread::sleep(std::time::Duration::from_millis(if polls == 2 {
            20
        } else {
            0
        }));
        polls == 2
    };
    assert_fails!(AllPairs::with_progress(&graph, cancel_once), Cancelled);
}

#[test]
fn a_far_deeper_arc_costs_floats_no_digits_and_hides_no_cycle() {
    let pairs = AllPairs::signed(&graph::<f64>("0>1:0.3 2>1:-1e8")).unwrap();
    assert_eq!(pairs.cost(0, 1).unwrap(), Some(0.3));
    assert_fails!(
        AllPairs::signed(&graph::<f64>("0>1:-1e9 1>2:1 2>1:-1.00001")),
        NegativeCycle
    );
}

#[test]
fn hops_agree_with_the_oracle() {
    fn property(web: Web) {
        // A weight of zero stands for no move, and one of 1 for NaN.
        let weight = |it| {
            [f64::INFINITY, f64::NAN]
                .get(it as usize)
                .copied()
                .unwrap_or(it as f64)
        };
        let arcs = web.arcs.iter().map(|arc| (arc.0, arc.1, weight(arc.2)));
        let undirected = Graph::undirected(web.nodes as usize, arcs).unwrap();
        for graph in [web.graph(weight), undirected] {
            let moves = graph.arcs().filter(|arc| *arc.2 != f64::INFINITY);
            let arcs = moves.map(|arc| (arc.0, arc.1, 1)).collect();
            for (least, from) in least_costs(&Web {
                arcs,
                ..web.clone()
            })
            .into_iter()
            .zip(0..)
            {
                let hops = graph.hops_from(from).unwrap();
                let least_to = |to| {
                    hops.get(to)
                        .map_or(Least::NoPath, |it| Least::Cost(it.into()))
                };
                assert_eq!(Vec::from_iter((0..web.nodes).map(least_to)), least);
                assert_eq!(hops.get(web.nodes), None);
            }
        }
    }
    check(200, property as fn(Web));
    property(Web::new(7, 130, 400, 9, 3));
}
