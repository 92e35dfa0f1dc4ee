//! `bellman_ford`, against a naive Floyd-Warshall and on the known hazards.

use crate::common::signed::{Least, Web, cost_along, least_costs};
use crate::common::{Edges, assert_fails, check, edges, on_both_stores};
use pathseek::graph::Graph;
use pathseek::{Error, Moves, Search, SignedWeight, from_fn, from_fn_mut};
use std::collections::HashSet;

fn cost<W: SignedWeight>(moves: &Edges<W>, to: u32) -> pathseek::Result<Option<W::SignedCost>> {
    Search::new(moves).start(0).bellman_ford()?.cost_to(&to)
}

fn cycle<W: SignedWeight>(moves: &Edges<W>) -> Option<Vec<u32>> {
    Search::new(moves)
        .start(0)
        .bellman_ford()
        .unwrap()
        .negative_cycle()
        .map(<[u32]>::to_vec)
}

/// Checks every answer of a search over `web`. `exact` turns its costs into those of the oracle.
fn assert_right<M: Moves<State = u32, Weight: SignedWeight>>(
    search: &mut Search<M>,
    web: &Web,
    exact: impl Fn(<M::Weight as SignedWeight>::SignedCost) -> i128,
) {
    let table = least_costs(web);
    let least = |to: u32| {
        web.starts
            .iter()
            .map(|&it| table[it as usize][to as usize])
            .min()
            .unwrap()
    };
    let tree = search.starts(web.starts.clone()).bellman_ford();
    if (0..web.nodes).any(|to| matches!(least(to), Least::Cost(it) if i64::try_from(it).is_err())) {
        return assert_fails!(tree, CostOverflow);
    }
    let tree = tree.unwrap();
    for to in 0..web.nodes {
        match least(to) {
            Least::Unbounded => {
                assert_fails!(tree.cost_to(&to), NegativeCycle);
                assert_fails!(tree.path_to(&to), NegativeCycle);
            }
            Least::NoPath => assert!(tree.cost_to(&to).unwrap().is_none()),
            Least::Cost(least) => {
                assert_eq!(tree.cost_to(&to).unwrap().map(&exact), Some(least));
                let path = tree.path_to(&to).unwrap().unwrap();
                assert!(web.starts.contains(&path[0]) && path.ends_with(&[to]));
                assert_eq!(cost_along(web, &path), least);
            }
        }
    }
    let count = |is_it: fn(Least) -> bool| (0..web.nodes).filter(|&to| is_it(least(to))).count();
    assert_eq!(
        tree.iter().count(),
        count(|it| matches!(it, Least::Cost(_)))
    );
    assert_eq!(
        tree.negative_cycle().is_some(),
        count(|it| it == Least::Unbounded) > 0
    );
    if let Some(cycle) = tree.negative_cycle() {
        assert_eq!(HashSet::<&u32>::from_iter(cycle).len(), cycle.len());
        assert!(cost_along(web, &[cycle, &cycle[..1]].concat()) < 0);
        assert_eq!(least(cycle[0]), Least::Unbounded);
    }
}

#[test]
fn integers_agree_with_the_oracle() {
    fn property(web: Web) {
        for web in [web.clone(), web.stretched()] {
            on_both_stores!(Edges(web.arcs.clone()), web.nodes as usize, |search| {
                assert_right(
                    search,
                    &Web {
                        starts: vec![web.nodes - 1],
                        ..web.clone()
                    },
                    i128::from,
                );
                assert_right(search, &web, i128::from);
            });
        }
    }
    check(400, property as fn(Web));
}

#[test]
fn tenths_agree_with_the_oracle_though_their_sums_round() {
    fn property(web: Web) {
        let mut search = Search::new(web.graph(|weight| weight as f64 / 10.0));
        assert_right(&mut search, &web, |cost| (cost * 10.0).round() as i128);
    }
    check(1500, property as fn(Web));
}

#[test]
fn the_time_machine_sample() {
    let graph = Graph::directed(4, edges::<i32>("1>2:4 1>3:3 2>3:-1 3>1:-2").0).unwrap();
    let mut search = Search::new(graph);
    let tree = search.start(1).bellman_ford().unwrap();
    assert_eq!(
        [2, 3].map(|city| tree.cost_to(&city).unwrap()),
        [Some(4), Some(3)]
    );
}

#[test]
fn a_cycle_spoils_only_what_it_leads_to() {
    let unreached = edges::<i8>("0>1:4 2>2:-1 2>1:1");
    assert_eq!(
        (cost(&unreached, 1).unwrap(), cycle(&unreached)),
        (Some(4), None)
    );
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
    assert_eq!((cycle(&zero), cost(&zero, 0).unwrap()), (None, Some(0.0)));
    assert_eq!(
        cycle(&edges::<f64>("0>1:0.3 1>2:0.6 2>0:-0.900000000001")),
        Some(vec![0, 1, 2])
    );
    assert_eq!(
        cycle(&edges::<f64>("0>1:1e-300 1>0:-2e-300")),
        Some(vec![0, 1])
    );
}

#[test]
fn a_gain_that_rounding_swallows_loses_no_state() {
    // 1 gets cheaper while 4 waits below it, and 4 then costs just what it did.
    let moves = edges::<f64>("0>1:2 0>2:0 1>4:1e20 2>1:1 4>5:1");
    assert_eq!(cost(&moves, 5).unwrap(), Some(1e20));
}

#[test]
fn only_a_least_cost_can_overflow() {
    let (max, min) = (i64::MAX, i64::MIN);
    assert_eq!(
        cost(&Edges(vec![(0, 1, max), (1, 2, max), (0, 2, 7)]), 2).unwrap(),
        Some(7)
    );
    assert_eq!(cost(&Edges(vec![(0, 1, min)]), 1).unwrap(), Some(min));
    assert_fails!(cost(&Edges(vec![(0, 1, max), (1, 2, 1)]), 2), CostOverflow);
    assert_fails!(cost(&Edges(vec![(0, 1, min), (1, 2, -1)]), 2), CostOverflow);
    assert_fails!(
        cost(&Edges(vec![(0, 1, min), (1, 0, min)]), 1),
        NegativeCycle
    );
    assert_fails!(cost(&edges::<u64>("0>1:MAX"), 1), CostOverflow);
    assert_eq!(
        cost(&edges::<f64>("0>1:1e308 1>2:1e308 0>3:0 3>2:7"), 2).unwrap(),
        Some(7.0)
    );
    assert_fails!(cost(&edges::<f64>("0>1:1e308 1>2:1e308"), 2), CostOverflow);
    let round = edges::<f64>("0>1:-1e308 1>2:-1e308 2>3:1.5e308 3>0:1.5e308");
    assert_fails!(cost(&round, 0), CostOverflow);
}

#[test]
fn weights_that_are_not_numbers_are_refused() {
    assert_eq!(cost(&edges::<f32>("0>1:-2 1>2:inf"), 2).unwrap(), None);
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        assert_fails!(
            cost(&Edges(vec![(0, 1, 1.0), (1, 2, bad)]), 1),
            InvalidWeight
        );
        let out_of_reach = Graph::directed(3, [(0, 1, -1.0), (2, 1, bad)]).unwrap();
        assert_fails!(
            Search::new(out_of_reach).start(0).bellman_ford(),
            InvalidWeight
        );
    }
}

#[test]
fn other_answers_point_here() {
    let error = Search::new(edges::<i32>("0>1:-1"))
        .start(0)
        .tree()
        .unwrap_err();
    assert!(matches!(error, Error::InvalidWeight) && error.to_string().contains("`bellman_ford`"));
}

#[test]
fn the_options_apply_and_leave_the_search_usable() {
    let mut search = Search::new(from_fn(|&x: &i64| (x != -9).then_some((x + 1, -1))));
    assert_fails!(search.start(0).max_states(1000).bellman_ford(), StateLimit);
    assert_fails!(
        search
            .start(0)
            .cancel_if(|it| it.settled > 999)
            .bellman_ford(),
        Cancelled
    );
    assert_fails!(
        search.start(-12).max_cost(5).bellman_ford(),
        InvalidArgument
    );
    assert_eq!(
        search
            .start(-12)
            .bellman_ford()
            .unwrap()
            .cost_to(&-9)
            .unwrap(),
        Some(-3)
    );
    assert_eq!(search.starts([]).bellman_ford().unwrap().iter().count(), 0);

    let mut spoilt = Search::new(from_fn(|&x: &u64| [(x, -1), (x + 1, 1)]));
    assert_fails!(spoilt.start(0).max_states(1000).bellman_ford(), StateLimit);
    let graph = Graph::directed(2, [(0, 1, -1)]).unwrap();
    assert_fails!(Search::new(graph).start(2).bellman_ford(), UnknownState);
}

#[test]
fn a_cycle_is_found_as_soon_as_it_forms() {
    const STATES: u32 = 20_000;
    let mut expansions = 0;
    let ring = from_fn_mut(|&x: &u32| {
        expansions += 1;
        [((x + 1) % STATES, if x == 0 { -1 } else { 0 })]
    });
    let found = Search::new(ring)
        .start(0)
        .bellman_ford()
        .unwrap()
        .negative_cycle()
        .unwrap()
        .len();
    assert_eq!((found, expansions), (STATES as usize, 2 * STATES));
}

#[cfg(feature = "petgraph")]
#[test]
fn petgraph_is_searched_in_place() {
    let graph = petgraph::Graph::<(), f32>::from_edges([(0, 1, 2.0), (1, 2, -3.5), (0, 2, 0.0)]);
    let mut search = Search::new(pathseek::from_petgraph(&graph, |edge| *edge.weight()));
    assert_eq!(
        search
            .start(0.into())
            .bellman_ford()
            .unwrap()
            .cost_to(&2.into())
            .unwrap(),
        Some(-1.5)
    );
}
