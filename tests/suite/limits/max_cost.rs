//! `max_cost` where costs round, so that engines which add in different orders may disagree.

use crate::common::engines::{assert_all_equal, by_every_engine_within};
use crate::common::{Edges, edges};
use pathseek::grid::Grid;
use pathseek::{Reversible, Search, Weight};

#[test]
fn a_float_cost_from_any_engine_is_within_the_limit_for_all() {
    fn assert_on<M: Reversible<State: Copy, Weight: Weight<Cost = f64>>>(
        moves: M,
        start: M::State,
        goal: M::State,
        estimate: impl Fn(&M::State) -> f64 + Copy,
    ) {
        let mut search = Search::new(moves);
        let mut costs_within = |limit: f64| {
            let plain = search.start(start).goal(goal).max_cost(limit).cost();
            let query = search.start(start).goal(goal).max_cost(limit);
            let bidirectional = query.bidirectional().cost();
            let query = search.start(start).goal(goal).max_cost(limit);
            let a_star = query.heuristic(estimate).cost();
            let query = search.start(start).goal(goal).max_cost(limit);
            let ida_star = query.heuristic(estimate).iterative_deepening().cost();
            [plain, bidirectional, a_star, ida_star].map(Result::unwrap)
        };
        for limit in costs_within(f64::INFINITY).map(Option::unwrap) {
            for cost in costs_within(limit) {
                assert!((cost.unwrap() - limit).abs() < 1e-12);
            }
            assert_eq!(costs_within(limit * (1.0 - 1e-9)), [None; 4]);
        }
    }

    let hall = Grid::from_fn(16, 3, |_| true).unwrap();
    let moves = hall.eight_way();
    assert_on(moves, (0, 0), (15, 2), moves.heuristic((15, 2)));

    let chain = edges::<f64>("0>1:0.7 1>2:0.1 2>3:0.3 3>4:0.2 4>5:0.9");
    assert_on(chain, 0, 5, |_| 0.0);
}

#[test]
fn a_pair_is_compared_with_its_limit_exactly() {
    let mut search = Search::new(Edges(vec![(0, 1, (0.1, 2)), (1, 2, (0.2, 2))]));
    let mut cost_within = |limit| search.start(0).goal(2).max_cost(limit).cost().unwrap();
    assert_eq!(cost_within((0.1 + 0.2, 4)), Some((0.1 + 0.2, 4)));
    assert_eq!(cost_within((0.1 + 0.2, 3)), None);
    assert_eq!(cost_within((0.3, 4)), None);
}

#[test]
fn no_answer_exceeds_its_limit_where_rounding_chose_between_pairs() {
    // From the start, 0.1 + 0.2 is more than 0.3. From the goal, the order is the other way round.
    let mut search = Search::new(Edges(vec![
        (0, 1, (0.1, 1)),
        (1, 2, (0.2, 1)),
        (0, 2, (0.3, 9)),
        (2, 3, (0.3, 0)),
    ]));
    let mut answers_within =
        |limit| by_every_engine_within(&mut search, (&[0], 3), &|_| (0.0, 0), Some(limit));

    let summed_backwards = (0.1 + (0.2 + 0.3), 2);
    for answer in answers_within(summed_backwards) {
        assert!(answer.unwrap().is_none_or(|cost| cost <= summed_backwards));
    }
    for answer in answers_within((0.601, 0)) {
        assert!(answer.unwrap().is_some());
    }
    assert_all_equal(answers_within((0.599, 9)), None);
}

#[test]
fn paths_by_cost_stay_within_a_limit_that_is_a_pair() {
    let mut search = Search::new(Edges(vec![
        (0, 1, (0.3, 3)),
        (0, 2, (0.1, 0)),
        (2, 1, (0.2, 2)),
        (1, 3, (0.2, 0)),
        (0, 3, (0.1, 0)),
    ]));
    let mut costs_within = |limit| -> Vec<_> {
        let paths = search.start(0).goal(3).max_cost(limit).paths_by_cost();
        paths.map(|path| path.unwrap().cost()).collect()
    };
    assert_eq!(costs_within((0.5, 1)), [(0.1, 0)]);
    assert_eq!(costs_within((0.5, 3)), [(0.1, 0), (0.5, 3), (0.5, 2)]);
}
