//! Answers at the edges of each cost type.

use crate::common::engines::{by_every_engine_within, costs};
use crate::common::{Edges, assert_fails, edges};
use pathseek::grid::Grid;
use pathseek::{Search, Weight, from_fn};
use std::time::Duration;

const MAX: u64 = u64::MAX;

#[test]
fn a_float_cost_from_any_engine_is_within_the_limit_for_all() {
    fn check<M: pathseek::Reversible<Weight: Weight<Cost = f64>>>(
        moves: M,
        [start, goal]: [M::State; 2],
        estimate: impl Fn(&M::State) -> f64 + Copy,
    ) {
        let mut search = Search::new(moves);
        let mut answers = |limit: f64| {
            macro_rules! cost {
                ($($option:tt)*) => {
                    search.start(start.clone()).goal(goal.clone()).max_cost(limit)$($option)*.cost().unwrap()
                };
            }
            let guided = [
                cost!(.heuristic(estimate)),
                cost!(.heuristic(estimate).iterative_deepening()),
            ];
            [[cost!(), cost!(.bidirectional())], guided].concat()
        };
        for limit in answers(f64::INFINITY).into_iter().map(Option::unwrap) {
            assert!(
                answers(limit)
                    .iter()
                    .all(|cost| (cost.unwrap() - limit).abs() < 1e-12)
            );
            assert_eq!(answers(limit * (1.0 - 1e-9)), [None; 4]);
        }
    }
    let hall = Grid::from_fn(16, 3, |_| true).unwrap();
    check(
        hall.eight_way(),
        [(0, 0), (15, 2)],
        hall.eight_way().heuristic((15, 2)),
    );
    check(
        edges::<f64>("0>1:0.7 1>2:0.1 2>3:0.3 3>4:0.2 4>5:0.9"),
        [0, 5],
        |_| 0.0,
    );
}

#[test]
fn a_pair_is_compared_with_its_limit_exactly() {
    let mut search = Search::new(Edges(vec![(0, 1, (0.1, 2)), (1, 2, (0.2, 2))]));
    let mut within = |limit| search.start(0).goal(2).max_cost(limit).cost().unwrap();
    assert_eq!(within((0.1 + 0.2, 4)), Some((0.1 + 0.2, 4)));
    assert_eq!(within((0.1 + 0.2, 3)), None);
    assert_eq!(within((0.3, 4)), None);
}

#[test]
fn no_answer_passes_its_limit_where_rounding_chose_between_pairs() {
    // From the start, 0.1 + 0.2 is more than 0.3. From the goal, the order is the other way round.
    let fork = [
        (0, 1, (0.1, 1)),
        (1, 2, (0.2, 1)),
        (0, 2, (0.3, 9)),
        (2, 3, (0.3, 0)),
    ];
    let mut search = Search::new(Edges(fork.to_vec()));
    let mut answers =
        |limit| by_every_engine_within(&mut search, (&[0], 3), &|_| (0.0, 0), Some(limit));
    let backwards = (0.1 + (0.2 + 0.3), 2);
    assert!(
        answers(backwards)
            .into_iter()
            .flat_map(Result::unwrap)
            .all(|cost| cost <= backwards)
    );
    assert!(
        answers((0.601, 0))
            .into_iter()
            .all(|cost| cost.unwrap().is_some())
    );
    assert!(
        answers((0.599, 9))
            .into_iter()
            .all(|cost| cost.unwrap().is_none())
    );
}

#[test]
fn ranked_pairs_stay_within_their_limit() {
    let arcs = [
        (0, 1, (0.3, 3)),
        (0, 2, (0.1, 0)),
        (2, 1, (0.2, 2)),
        (1, 3, (0.2, 0)),
        (0, 3, (0.1, 0)),
    ];
    let mut search = Search::new(Edges(arcs.to_vec()));
    let mut costs_within = |limit| -> Vec<_> {
        let paths = search.start(0).goal(3).max_cost(limit).paths_by_cost();
        paths.map(|path| path.unwrap().cost()).collect()
    };
    assert_eq!(costs_within((0.5, 1)), [(0.1, 0)]);
    assert_eq!(costs_within((0.5, 3)), [(0.1, 0), (0.5, 3), (0.5, 2)]);
}

#[test]
fn a_stars_ties_do_not_add_up_along_a_path() {
    const LEN: u32 = 100_000;
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 1.0 + 1e-8), (x + 1, 1.0)]));
    let query = search
        .start(0)
        .goal(LEN)
        .max_cost(LEN.into())
        .heuristic(|_| 0.0);
    assert_eq!(query.cost().unwrap(), Some(f64::from(LEN)));
}

#[test]
fn an_overflow_in_a_pairs_second_part_is_not_taken_for_dearer() {
    let cheap_overflow = Edges(vec![(0, 1, (1, MAX)), (1, 2, (1, 1)), (0, 2, (100, 0))]);
    costs(&cheap_overflow, &[0], 2)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, CostOverflow));

    let goal_first = Edges(vec![(0, 2, (2, 0)), (0, 1, (0, MAX)), (1, 2, (1, 1))]);
    costs(&goal_first, &[0], 2)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, CostOverflow));

    // Here the route that overflows is the dearer one, or leads back to the start.
    for (to, first) in [(2, 200), (0, 1)] {
        let harmless = Edges(vec![
            (0, 1, (1, MAX)),
            (1, to, (first, 1)),
            (0, 2, (100, 0)),
        ]);
        let mut found = costs(&harmless, &[0], 2).into_iter();
        assert!(found.all(|cost| cost.unwrap() == Some((100, 0))));
    }

    const HALF: u64 = 1 << 63;
    let arcs = [
        (0, 1, 1, HALF),
        (1, 2, 1, 0),
        (7, 8, 2, 0),
        (8, 9, 1, HALF),
        (0, 2, 3, HALF),
        (2, 9, 4, 0),
    ];
    let radii_overflow = Edges(arcs.map(|(from, to, a, b)| (from, to, (a, b))).to_vec());
    let mut found = costs(&radii_overflow, &[0], 9).into_iter();
    assert!(found.all(|cost| cost.unwrap() == Some((6, HALF))));
}

/// Asserts what A* and IDA* give from 0 to 2, when 1 is estimated at `$estimate`.
macro_rules! assert_guided {
    ($arcs:expr, $estimate:expr, $expected:pat) => {{
        let mut search = Search::new(Edges($arcs.to_vec()));
        let estimate = |&node: &u32| {
            if node == 1 {
                $estimate
            } else {
                pathseek::Cost::ZERO
            }
        };
        assert!(matches!(
            search.start(0).goal(2).heuristic(estimate).cost(),
            $expected
        ));
        let deepening = search
            .start(0)
            .goal(2)
            .heuristic(estimate)
            .iterative_deepening();
        assert!(matches!(deepening.cost(), $expected));
    }};
}

#[test]
fn estimates_at_the_edges_of_their_type() {
    use pathseek::Error::InvalidArgument;
    assert_guided!(
        [(0, 1, (0, 1)), (1, 2, (1, 0)), (0, 2, (100, 0))],
        (0_u64, MAX),
        Ok(Some((1, 1)))
    );
    let floats = [(0, 1, (1.0, 1.0)), (1, 2, (1.0, 1.0)), (0, 2, (100.0, 0.0))];
    assert_guided!(floats, (1.0_f64, f64::NAN), Err(InvalidArgument { .. }));
    assert_guided!(floats, (0.5_f64, f64::INFINITY), Ok(Some((2.0, 2.0))));
    const TINY: f64 = 5e-324;
    assert_guided!(
        [(0, 2, 4000.0 * TINY), (0, 1, TINY), (1, 2, TINY)],
        0.0_f64,
        Ok(Some(1e-323))
    );
    assert_guided!([(0, 1, Duration::from_secs(1))], Duration::MAX, Ok(None));
}
