//! Counting and listing shortest paths, with parallel moves, zero-weight cycles and huge counts.

use crate::common::engines::{assert_all_equal, assert_count, by_every_engine, query_from};
use crate::common::oracle::{Case, NODES, SimplePath};
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, Route, assert_fails, edges, sorted};
use num_bigint::BigUint;
use pathseek::{Count, ExactWeight, Moves, Reversible, Search, Unit, ZeroOne};
use pathseek::{from_emit, from_fn, from_neighbors};
use std::cell::Cell;
use std::ops::Range;

/// Checks `shortest_path_dag`, which must hold just the edges that are tight.
pub fn assert_dag_matches_oracle<W: ExactWeight<Cost = u64>>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    let costs: Vec<_> = (0..=NODES).map(|node| case.cost_to(&[node])).collect();
    let tight = case.keeping_edges(|&(from, to, weight)| {
        let Some(cost) = costs[from as usize] else {
            return false;
        };
        let is_tight = costs[to as usize] == Some(cost + weight);
        is_tight && from != to && !case.starts.contains(&to)
    });
    let is_on_a_cycle =
        |&(from, to, _): &(u32, u32, u64)| tight.starting_at(to).cost_to(&[from]).is_some();

    let dag = query_from(search, &case.starts, case.max_cost).shortest_path_dag();
    if tight.edges.iter().any(is_on_a_cycle) {
        assert_fails!(dag, ZeroCostCycle);
        return;
    }
    let dag = dag.unwrap();

    // `iter` gives each reachable node once, in topological order.
    let mut listed = Vec::new();
    for (&node, cost) in dag.iter() {
        assert!(dag.parents(&node).all(|parent| listed.contains(parent)));
        assert!(!listed.contains(&node));
        assert_eq!(Some(cost), costs[node as usize]);
        listed.push(node);
    }
    assert_eq!(listed.len(), costs.iter().flatten().count());

    for node in 0..=NODES {
        assert_eq!(dag.cost_to(&node), costs[node as usize]);
        let paths = case.shortest_paths_to(&[node]).len() as u64;
        assert_eq!(dag.count_to(&node).unwrap(), paths);
        let parents = tight.predecessors(node).map(|(from, _)| from);
        assert_eq!(sorted(dag.parents(&node).copied()), sorted(parents));
    }
}

/// Checks counts under a heuristic, and that they expand no node whose f-value is too high.
pub fn assert_guided_counts_match_oracle<W: ExactWeight<Cost = u64>>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    let shortest = case.shortest_paths_to(&case.goals);
    let paths = shortest.len() as u64;
    let least_cost = case.cost_to(&case.goals);
    let estimates = case.estimates();
    let estimate = |&node: &u32| estimates[node as usize];
    // The goal test sees each state that is about to be expanded.
    let is_goal = |&node: &u32| {
        let f_value = case.cost_to(&[node]).unwrap() + estimate(&node);
        let is_needed = least_cost.is_none_or(|cost| f_value <= cost);
        assert!(is_needed, "{node} was expanded needlessly");
        case.goals.contains(&node)
    };

    let query = query_from(search, &case.starts, case.max_cost);
    let count = query.goal_where(is_goal).heuristic(estimate).count_paths();
    assert_eq!(count.unwrap(), least_cost.map(|cost| Count { cost, paths }));

    let query = query_from(search, &case.starts, case.max_cost);
    let guided = query.goal_where(is_goal).heuristic(estimate);
    let listed = match guided.shortest_paths().unwrap() {
        Some(all) => sorted(all.iter().map(|path| Route::of(&path))),
        None => Vec::new(),
    };
    assert_eq!(listed, sorted(shortest.iter().map(SimplePath::route)));
}

#[test]
fn parallel_moves_are_different_paths() {
    let moves = edges("0>1:1 0>1:1 1>2:1");
    assert_count(moves, 0, 2, Count { cost: 2, paths: 2 });
}

#[test]
fn the_cheapest_parallel_move_wins() {
    let moves = edges("0>1:6 0>1:2 0>1:9");
    assert_count(moves, 0, 1, Count { cost: 2, paths: 1 });
}

#[test]
fn a_tie_through_a_zero_weight_move_counts() {
    for (start, goal) in [(0, 3), (3, 0)] {
        let moves = edges("0-1:1 0-2:1 1-2:0 1-3:1");
        assert_count(moves, start, goal, Count { cost: 2, paths: 2 });
    }
}

#[test]
fn a_zero_weight_move_at_the_start_doubles_nothing() {
    let moves = edges("0-1:0 0-2:3");
    assert_count(moves, 0, 2, Count { cost: 3, paths: 1 });
}

#[test]
fn a_zero_weight_cycle_does_not_hang() {
    let moves = edges("0>1:2 1>2:0 2>1:0 1>3:2");
    assert_count(moves, 0, 3, Count { cost: 4, paths: 1 });
}

/// A zero-weight edge between each two of `nodes`, in the notation of `edges`.
fn zero_weight_clique(nodes: Range<u32>) -> String {
    let mut text = String::new();
    for a in nodes.clone() {
        for b in a + 1..nodes.end {
            text += &format!(" {a}-{b}:0");
        }
    }
    text
}

#[test]
fn a_zero_weight_clique_beside_the_path_is_harmless() {
    let touching = format!("0>1:1 1>20:1 {}", zero_weight_clique(1..17));
    assert_count(edges(&touching), 0, 20, Count { cost: 2, paths: 1 });
    let one_move_away = format!("0>1:1 1>20:1 1-2:0 {}", zero_weight_clique(2..18));
    assert_count(edges(&one_move_away), 0, 20, Count { cost: 2, paths: 1 });
}

#[test]
fn a_zero_weight_clique_across_the_path_is_counted_or_refused() {
    let through_clique = |size: u32| {
        let clique = zero_weight_clique(1..size + 1);
        Search::new(edges::<u8>(&format!("0>1:1 {size}>20:1 {clique}")))
    };

    // The simple paths between two nodes of ten number the sum of 8! / k!.
    let count = through_clique(10).start(0).goal(20).count_paths();
    assert_eq!(count.unwrap().unwrap().paths, 109_601);

    let mut search = through_clique(16);
    assert_fails!(search.start(0).goal(20).shortest_paths(), ZeroCostCycle);
    let count = search.start(0).goal(1).count_paths();
    assert_eq!(count.unwrap(), Some(Count { cost: 1, paths: 1 }));
}

#[test]
fn counts_never_wrap() {
    const SIDE: u32 = 200;

    fn on_both_stores<W: ExactWeight + Copy>(weight: W) {
        let lattice = from_fn(|&cell: &u32| [(cell + 1, weight), (cell + SIDE, weight)]);
        assert_counts(hashed(&lattice));
        assert_counts(numbered(&lattice, SIDE * SIDE));
    }

    fn assert_counts(mut search: Search<impl Moves<State = u32, Weight: ExactWeight>>) {
        let cell = |x: u32, y: u32| y * SIDE + x;

        let count = search.start(0).goal(cell(33, 33)).count_paths();
        assert_eq!(count.unwrap().unwrap().paths, 7219428434016265740);
        let count = search.start(0).goal(cell(34, 34)).count_paths();
        assert_fails!(count, CountOverflow);
        // The counts of other states overflow, and this one does not.
        let count = search.start(0).goal(cell(99, 1)).count_paths();
        assert_eq!(count.unwrap().unwrap().paths, 100);

        let all = search.start(0).goal(cell(34, 34)).shortest_paths();
        let all = all.unwrap().unwrap();
        let exact = 28453041475240576740_u128;
        assert_fails!(all.count(), CountOverflow);
        assert_eq!(all.count_as::<u128>().unwrap(), exact);
        let remainder = all.count_mod(u64::MAX).unwrap();
        assert_eq!(u128::from(remainder), exact % u128::from(u64::MAX));

        let all = search.start(0).goal(cell(69, 69)).shortest_paths();
        let count: BigUint = all.unwrap().unwrap().count_as().unwrap();
        assert_eq!(
            count.to_string(),
            "23623985175715118288974865541854103729000"
        );
    }

    on_both_stores(Unit);
    on_both_stores(3);
}

#[test]
fn only_the_count_that_is_asked_for_must_fit() {
    let lattice = from_neighbors(|&(x, y): &(u8, u8)| [(x + 1, y), (x, y + 1)]);
    let mut search = Search::new(lattice);
    let dag = search.start((0, 0)).max_cost(68).shortest_path_dag();
    let dag = dag.unwrap();
    assert_eq!(dag.count_to(&(33, 33)).unwrap(), 7_219_428_434_016_265_740);
    assert_fails!(dag.count_to(&(34, 34)), CountOverflow);
}

#[test]
fn a_long_chain_takes_linear_work_and_a_small_stack() {
    /// The expansions of all the queries on a chain of `len` moves, which cost `cost` in all.
    fn expansions<W: ExactWeight<Cost = u64>>(len: u32, cost: u32, weight: fn(u32) -> W) -> u64 {
        let expansions = Cell::new(0);
        let chain = from_emit(|&x: &u32, out| {
            expansions.update(|count| count + 1);
            if x < len {
                out.push(x + 1, weight(x));
            }
            if x > 0 {
                out.push(x - 1, weight(x - 1));
            }
        });
        let chain = chain.symmetric();
        assert_answers(hashed(&chain), len, cost.into());
        assert_answers(numbered(&chain, len + 1), len, cost.into());
        expansions.get()
    }

    fn assert_answers<M>(mut search: Search<M>, len: u32, cost: u64)
    where
        M: Reversible<State = u32, Weight: ExactWeight<Cost = u64>>,
    {
        let count = search.start(0).goal(len).count_paths();
        assert_eq!(count.unwrap(), Some(Count { cost, paths: 1 }));
        let all = search.start(0).goal(len).shortest_paths().unwrap().unwrap();
        let lengths: Vec<_> = all.iter().map(|path| path.weights().len()).collect();
        assert_eq!(lengths, [len as usize]);
        if cost > 0 {
            assert_all_equal(by_every_engine(&mut search, &[0], len), Some(cost));
        }
    }

    fn assert_linear() {
        let one_zero_weight = |len| expansions(len, len - 1, |x| u8::from(x != 500));
        let all_zero_weights = |len| expansions(len, 0, |_| ZeroOne::Zero);
        let long = if cfg!(debug_assertions) {
            99_999
        } else {
            999_999
        };
        // On a hundred times the chain, quadratic work would grow ten thousand times.
        assert!(one_zero_weight(long) <= 200 * one_zero_weight(long / 100));
        assert!(all_zero_weights(long) <= 200 * all_zero_weights(long / 100));
    }

    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    small_stack.spawn(assert_linear).unwrap().join().unwrap();
}
