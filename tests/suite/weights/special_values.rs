//! Infinite, tiny, negative and NaN values, as weights and as options.

use crate::common::engines::{assert_cost, by_every_engine_and_store};
use crate::common::{Edges, assert_all_fail, assert_fails, edges};
use pathseek::{Moves, Search, Weight};

#[test]
fn an_infinite_weight_is_no_move() {
    assert_cost(edges::<f64>("0>1:2.0 1>2:inf"), 2, None);
    assert_cost(edges::<f32>("0>1:2.0 1>2:inf"), 2, None);
    assert_cost(Edges(vec![(0, 1, (1, f64::INFINITY))]), 1, None);
    assert_cost(Edges(vec![(0, 1, (f64::INFINITY, 1))]), 1, None);

    let moves = edges::<f64>("0>1:2.0 1>2:inf");
    let mut search = Search::new(&moves);
    let cost = search.start(0).goal(2).max_cost(f64::INFINITY).cost();
    assert_eq!(cost.unwrap(), None);
    let mut search = Search::new(moves.unweighted());
    assert_eq!(search.start(0).goal(2).cost().unwrap(), None);
}

#[test]
fn tiny_weights_count() {
    assert_cost(edges::<f64>("0>1:1e-10 1>2:1e-10 0>2:1.0"), 2, Some(2e-10));
}

#[test]
fn negative_zero_is_zero() {
    assert_cost(edges::<f64>("0>1:-0.0 1>2:1.0"), 2, Some(1.0));
}

#[test]
fn a_negative_or_nan_weight_is_an_error() {
    #[track_caller]
    fn assert_refused<W: Weight>(moves: Edges<W>) {
        assert_all_fail!(by_every_engine_and_store(&moves, &[0], 2), InvalidWeight);
    }
    assert_refused(edges::<f64>("0>2:NaN 0>1:1.0 1>2:1.0"));
    assert_refused(edges::<f32>("0>2:-inf"));
    assert_refused(edges::<i8>("0>2:-1"));
    assert_refused(Edges(vec![(0, 2, (1, -1.0))]));
}

#[test]
fn an_invalid_limit_estimate_or_modulus_is_an_error() {
    let mut floats = Search::new(edges::<f64>("0>1:1"));
    for limit in [f64::NAN, -1.0] {
        let cost = floats.start(0).goal(1).max_cost(limit).cost();
        assert_fails!(cost, InvalidArgument);
        let first = floats.start(0).max_cost(limit).explore().next().unwrap();
        assert_fails!(first, InvalidArgument);
    }
    let cost = floats.start(0).goal(1).heuristic(|_| f64::NAN).cost();
    assert_fails!(cost, InvalidArgument);

    let mut pairs = Search::new(Edges(vec![(0, 1, (1, 1.0))]));
    let tree = pairs.start(0).max_cost((5, f64::NAN)).tree();
    assert_fails!(tree, InvalidArgument);

    let mut integers = Search::new(edges::<u8>("0>1:1"));
    let all = integers.start(0).goal(1).shortest_paths().unwrap().unwrap();
    assert_fails!(all.count_mod(0), InvalidArgument);
}
