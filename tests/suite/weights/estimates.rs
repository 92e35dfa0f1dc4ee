//! Negative, infinite and huge estimates, in A* and IDA*.

use crate::common::engines::{Answers, assert_all_equal};
use crate::common::{Edges, assert_all_fail, edges};
use pathseek::{Cost, Estimate, Search, Weight};
use std::time::Duration;

/// The cost from node 0 to `goal`, by A* and by IDA*.
fn guided_costs<W: Weight, T: Estimate<W::Cost>>(
    search: &mut Search<Edges<W>>,
    goal: u32,
    estimate: &dyn Fn(&u32) -> T,
) -> Answers<W::Cost> {
    let a_star = search.start(0).goal(goal).heuristic(estimate).cost();
    let guided = search.start(0).goal(goal).heuristic(estimate);
    let ida_star = guided.iterative_deepening().cost();
    vec![a_star, ida_star]
}

/// The same from node 0 to node 2, when node 1 has this estimate and the others have zero.
fn with_estimate_at_1<W: Weight>(edges: &[(u32, u32, W)], at_1: W::Cost) -> Answers<W::Cost> {
    let estimate = |&node: &u32| if node == 1 { at_1 } else { Cost::ZERO };
    guided_costs(&mut Search::new(Edges(edges.to_vec())), 2, &estimate)
}

#[test]
fn estimates_at_the_extremes_of_their_type() {
    let integers = [(0, 1, (0, 1)), (1, 2, (1, 0)), (0, 2, (100, 0))];
    assert_all_equal(with_estimate_at_1(&integers, (0, u64::MAX)), Some((1, 1)));

    let floats = [(0, 1, (1.0, 1.0)), (1, 2, (1.0, 1.0)), (0, 2, (100.0, 0.0))];
    let answers = with_estimate_at_1(&floats, (1.0, f64::NAN));
    assert_all_fail!(answers, InvalidArgument);
    let answers = with_estimate_at_1(&floats, (0.5, f64::INFINITY));
    assert_all_equal(answers, Some((2.0, 2.0)));

    const TINY: f64 = 5e-324;
    let subnormal = [(0, 2, 4000.0 * TINY), (0, 1, TINY), (1, 2, TINY)];
    assert_all_equal(with_estimate_at_1(&subnormal, 0.0), Some(1e-323));

    let dead_end = [(0, 1, Duration::from_secs(1))];
    assert_all_equal(with_estimate_at_1(&dead_end, Duration::MAX), None);
}

#[test]
fn an_f_value_that_overflows_is_not_taken_for_a_dead_end() {
    let edges = [(0, 1, Duration::MAX), (1, 2, Duration::MAX)];
    assert_all_fail!(with_estimate_at_1(&edges, Duration::MAX), CostOverflow);
}

#[test]
fn negative_and_infinite_estimates_keep_the_answer() {
    const GRAPH: &str = "0>1:1 0>2:1 2>3:1 0>3:5";
    const UNREACHABLE: u32 = 4;

    let mut integers = Search::new(edges::<u8>(GRAPH));
    let negative = |&node: &u32| -9 * node as i32;
    let cost = integers.start(0).goal(3).heuristic(negative).cost();
    assert_eq!(cost.unwrap(), Some(2));
    let answers = guided_costs(&mut integers, UNREACHABLE, &|_| u64::MAX);
    assert_all_equal(answers, None);

    let mut floats = Search::new(edges::<f64>(GRAPH));
    let mixed = |&node: &u32| [0.0, f32::INFINITY, 0.0, -9.0][node as usize];
    assert_all_equal(guided_costs(&mut floats, 3, &mixed), Some(2.0));
    let query = floats.start(0).goal(UNREACHABLE);
    assert_eq!(query.heuristic(|_| f64::INFINITY).cost().unwrap(), None);
}
