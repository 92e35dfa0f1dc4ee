//! `bellman_ford`, against a naive Floyd-Warshall and on the known hazards.

use crate::common::signed::{Distance, SignedGraph, in_tenths};
use crate::common::spaces::{hashed, numbered};
use crate::common::{Edges, assert_fails, check, edges};
use pathseek::graph::Graph;
use pathseek::{Error, Moves, Result, Search, SignedWeight, from_fn, from_fn_mut, from_petgraph};
use std::collections::HashSet;

/// The cost from node 0.
fn cost<W: SignedWeight>(moves: &Edges<W>, to: u32) -> Result<Option<W::SignedCost>> {
    Search::new(moves).start(0).bellman_ford()?.cost_to(&to)
}

/// The negative cycle that a search from node 0 finds.
fn cycle<W: SignedWeight>(moves: &Edges<W>) -> Option<Vec<u32>> {
    let mut search = Search::new(moves);
    let tree = search.start(0).bellman_ford().unwrap();
    tree.negative_cycle().map(<[u32]>::to_vec)
}

/// The oracle's distance to each node, from the best of the starts.
fn distances_from(input: &SignedGraph, starts: &[u32]) -> Vec<Distance> {
    let table = input.distances();
    let mut least = vec![Distance::NoPath; input.nodes as usize];
    for &start in starts {
        for (least, &distance) in least.iter_mut().zip(&table[start as usize]) {
            *least = distance.min(*least);
        }
    }
    least
}

/// Checks every answer of a search over `input`. `to_exact` turns a cost into that of the oracle.
fn assert_matches_oracle<W: SignedWeight>(
    search: &mut Search<impl Moves<State = u32, Weight = W>>,
    input: &SignedGraph,
    starts: &[u32],
    to_exact: fn(W::SignedCost) -> i128,
) {
    let distances = distances_from(input, starts);
    let mut finite_costs = Vec::new();
    for &distance in &distances {
        if let Distance::Finite(cost) = distance {
            finite_costs.push(cost);
        }
    }

    let tree = search.starts(starts.iter().copied()).bellman_ford();
    if finite_costs
        .iter()
        .any(|&cost| i64::try_from(cost).is_err())
    {
        assert_fails!(tree, CostOverflow);
        return;
    }
    let tree = tree.unwrap();
    assert_eq!(tree.iter().count(), finite_costs.len());

    for (node, &distance) in (0..).zip(&distances) {
        match distance {
            Distance::Unbounded => {
                assert_fails!(tree.cost_to(&node), NegativeCycle);
                assert_fails!(tree.path_to(&node), NegativeCycle);
            }
            Distance::NoPath => assert!(tree.cost_to(&node).unwrap().is_none()),
            Distance::Finite(cost) => {
                assert_eq!(tree.cost_to(&node).unwrap().map(to_exact), Some(cost));
                let path = tree.path_to(&node).unwrap().unwrap();
                assert!(starts.contains(&path[0]));
                assert_eq!(path.last(), Some(&node));
                assert_eq!(input.cost_along(&path), cost);
            }
        }
    }

    let reaches_a_cycle = distances.contains(&Distance::Unbounded);
    assert_eq!(tree.negative_cycle().is_some(), reaches_a_cycle);
    if let Some(cycle) = tree.negative_cycle() {
        let distinct: HashSet<_> = cycle.iter().collect();
        assert_eq!(distinct.len(), cycle.len());
        let closed = [cycle, &cycle[..1]].concat();
        assert!(input.cost_along(&closed) < 0);
        assert_eq!(distances[cycle[0] as usize], Distance::Unbounded);
    }
}

#[test]
fn integers_match_the_oracle() {
    fn property(small: SignedGraph) {
        // A few of these weights overflow when they are added.
        let huge = small.reweighted(|weight| weight.saturating_mul(1 << 59));
        for input in [small, huge] {
            let moves = Edges(input.edges.clone());
            let mut hashed = hashed(&moves);
            let mut numbered = numbered(&moves, input.nodes);
            for starts in [&[input.nodes - 1], &input.starts[..]] {
                assert_matches_oracle(&mut hashed, &input, starts, i128::from);
                assert_matches_oracle(&mut numbered, &input, starts, i128::from);
            }
        }
    }
    check(400, property as fn(SignedGraph));
}

#[test]
fn tenths_match_the_oracle_though_their_sums_round() {
    fn property(input: SignedGraph) {
        let mut search = Search::new(input.graph(|weight| weight as f64 / 10.0));
        assert_matches_oracle(&mut search, &input, &input.starts, in_tenths);
    }
    check(1500, property as fn(SignedGraph));
}

#[test]
fn the_time_machine_sample() {
    let graph = Graph::directed(4, edges::<i32>("1>2:4 1>3:3 2>3:-1 3>1:-2").0).unwrap();
    let mut search = Search::new(graph);
    let tree = search.start(1).bellman_ford().unwrap();
    assert_eq!(tree.cost_to(&2).unwrap(), Some(4));
    assert_eq!(tree.cost_to(&3).unwrap(), Some(3));
}

#[test]
fn a_negative_cycle_affects_only_what_it_leads_to() {
    let unreached = edges::<i8>("0>1:4 2>2:-1 2>1:1");
    assert_eq!(cost(&unreached, 1).unwrap(), Some(4));
    assert_eq!(cycle(&unreached), None);
    let reached = edges::<i8>("0>1:1 0>2:1 2>3:-3 3>2:1");
    assert_eq!(cost(&reached, 1).unwrap(), Some(1));
    assert_fails!(cost(&reached, 2), NegativeCycle);
    assert_fails!(cost(&reached, 3), NegativeCycle);
}

#[test]
fn an_unreached_negative_move_gives_no_path() {
    assert_eq!(cost(&edges::<i64>("1>2:-7"), 2).unwrap(), None);
}

#[test]
fn the_cycle_is_a_negative_one() {
    assert_eq!(cycle(&edges::<i32>("0-1:3 1-2:-1")), Some(vec![1, 2]));
    let moves = edges::<i32>("0>1:1 1>2:-4 2>1:2 2>0:1");
    assert!(matches!(cycle(&moves).as_deref(), Some([1, 2] | [0, 1, 2])));
    assert_eq!(cycle(&edges::<i32>("0>0:-1")), Some(vec![0]));
}

#[test]
fn rounding_invents_no_cycle_and_hides_no_small_one() {
    let zero = edges::<f64>("0>1:0.3 1>2:0.6 2>0:-0.9");
    assert_eq!(cycle(&zero), None);
    assert_eq!(cost(&zero, 0).unwrap(), Some(0.0));
    let barely_negative = edges::<f64>("0>1:0.3 1>2:0.6 2>0:-0.900000000001");
    assert_eq!(cycle(&barely_negative), Some(vec![0, 1, 2]));
    let tiny = edges::<f64>("0>1:1e-300 1>0:-2e-300");
    assert_eq!(cycle(&tiny), Some(vec![0, 1]));
}

#[test]
fn an_improvement_that_rounding_hides_loses_no_state() {
    // The cost of 1 improves while its child 4 is queued, and 4 then costs just what it did.
    let moves = edges::<f64>("0>1:2 0>2:0 1>4:1e20 2>1:1 4>5:1");
    assert_eq!(cost(&moves, 5).unwrap(), Some(1e20));
}

#[test]
fn only_a_least_cost_can_overflow() {
    const MAX: i64 = i64::MAX;
    const MIN: i64 = i64::MIN;
    let with_a_bypass = Edges(vec![(0, 1, MAX), (1, 2, MAX), (0, 2, 7)]);
    assert_eq!(cost(&with_a_bypass, 2).unwrap(), Some(7));
    assert_eq!(cost(&Edges(vec![(0, 1, MIN)]), 1).unwrap(), Some(MIN));
    assert_fails!(cost(&Edges(vec![(0, 1, MAX), (1, 2, 1)]), 2), CostOverflow);
    assert_fails!(cost(&Edges(vec![(0, 1, MIN), (1, 2, -1)]), 2), CostOverflow);
    let negative_cycle = Edges(vec![(0, 1, MIN), (1, 0, MIN)]);
    assert_fails!(cost(&negative_cycle, 1), NegativeCycle);
    assert_fails!(cost(&edges::<u64>("0>1:MAX"), 1), CostOverflow);

    let with_a_bypass = edges::<f64>("0>1:1e308 1>2:1e308 0>3:0 3>2:7");
    assert_eq!(cost(&with_a_bypass, 2).unwrap(), Some(7.0));
    assert_fails!(cost(&edges::<f64>("0>1:1e308 1>2:1e308"), 2), CostOverflow);
    let positive_cycle = edges::<f64>("0>1:-1e308 1>2:-1e308 2>3:1.5e308 3>0:1.5e308");
    assert_fails!(cost(&positive_cycle, 0), CostOverflow);
}

#[test]
fn weights_that_are_not_numbers_are_refused() {
    assert_eq!(cost(&edges::<f32>("0>1:-2 1>2:inf"), 2).unwrap(), None);
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        let reached = Edges(vec![(0, 1, 1.0), (1, 2, bad)]);
        assert_fails!(cost(&reached, 1), InvalidWeight);
        let unreached = Graph::directed(3, [(0, 1, -1.0), (2, 1, bad)]).unwrap();
        let mut search = Search::new(unreached);
        assert_fails!(search.start(0).bellman_ford(), InvalidWeight);
    }
}

#[test]
fn the_error_for_a_negative_weight_names_bellman_ford() {
    let mut search = Search::new(edges::<i32>("0>1:-1"));
    let error = search.start(0).tree().unwrap_err();
    assert!(matches!(error, Error::InvalidWeight));
    assert!(error.to_string().contains("`bellman_ford`"));
}

#[test]
fn the_options_apply_and_leave_the_search_usable() {
    // The chain from 0 is infinite, and the one from -12 ends at -9.
    let mut search = Search::new(from_fn(|&x: &i64| (x != -9).then_some((x + 1, -1))));
    assert_fails!(search.start(0).max_states(1000).bellman_ford(), StateLimit);
    let query = search.start(0).cancel_if(|progress| progress.settled > 999);
    assert_fails!(query.bellman_ford(), Cancelled);
    let query = search.start(-12).max_cost(5);
    assert_fails!(query.bellman_ford(), InvalidArgument);
    let tree = search.start(-12).bellman_ford().unwrap();
    assert_eq!(tree.cost_to(&-9).unwrap(), Some(-3));
    assert_eq!(search.starts([]).bellman_ford().unwrap().iter().count(), 0);

    let infinite_past_a_cycle = from_fn(|&x: &u64| [(x, -1), (x + 1, 1)]);
    let mut search = Search::new(infinite_past_a_cycle);
    assert_fails!(search.start(0).max_states(1000).bellman_ford(), StateLimit);

    let graph = Graph::directed(2, [(0, 1, -1)]).unwrap();
    assert_fails!(Search::new(graph).start(2).bellman_ford(), UnknownState);
}

#[test]
fn a_cycle_is_found_as_soon_as_it_forms() {
    const STATES: u32 = 20_000;
    let mut expansions = 0;
    let ring = from_fn_mut(|&x: &u32| {
        expansions += 1;
        let weight = if x == 0 { -1 } else { 0 };
        [((x + 1) % STATES, weight)]
    });
    let mut search = Search::new(ring);
    let tree = search.start(0).bellman_ford().unwrap();
    assert_eq!(tree.negative_cycle().unwrap().len(), STATES as usize);
    assert_eq!(expansions, 2 * STATES);
}

#[test]
fn petgraph_is_searched_in_place() {
    let graph = petgraph::Graph::<(), f32>::from_edges([(0, 1, 2.0), (1, 2, -3.5), (0, 2, 0.0)]);
    let mut search = Search::new(from_petgraph(&graph, |edge| *edge.weight()));
    let tree = search.start(0.into()).bellman_ford().unwrap();
    assert_eq!(tree.cost_to(&2.into()).unwrap(), Some(-1.5));
}
