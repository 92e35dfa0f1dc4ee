//! Answers and work at the edges of each cost type, and where adapters meet a numbering. Work is
//! counted in calls, never timed.

mod common;
#[path = "common/heap.rs"]
mod heap;

use common::engines::{by_every_engine, costs};
use common::{Edges, assert_fails, edges, on_both_stores};
use pathseek::grid::Grid;
use pathseek::{Moves, Search, Unit, Weight, from_emit, from_fn, from_neighbors};
use std::cell::Cell;
use std::collections::HashSet;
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
            let guided =
                [cost!(.heuristic(estimate)), cost!(.heuristic(estimate).iterative_deepening())];
            [[cost!(), cost!(.bidirectional())], guided].concat()
        };
        for limit in answers(f64::INFINITY).into_iter().map(Option::unwrap) {
            assert!(answers(limit).iter().all(|cost| (cost.unwrap() - limit).abs() < 1e-12));
            assert_eq!(answers(limit * (1.0 - 1e-9)), [None; 4]);
        }
    }
    let hall = Grid::from_fn(16, 3, |_| true).unwrap();
    check(hall.eight_way(), [(0, 0), (15, 2)], hall.eight_way().heuristic((15, 2)));
    check(edges::<f64>("0>1:0.7 1>2:0.1 2>3:0.3 3>4:0.2 4>5:0.9"), [0, 5], |_| 0.0);
}

#[test]
fn room_for_rounding_does_not_lift_the_limit_on_a_pairs_second_part() {
    let mut search = Search::new(Edges(vec![(0, 1, (0.1, 2)), (1, 2, (0.2, 2))]));
    assert!(search.start(0).goal(2).max_cost((0.3, 4)).cost().unwrap().is_some());
    assert_eq!(search.start(0).goal(2).max_cost((0.3, 3)).cost().unwrap(), None);
}

#[test]
fn an_overflow_in_a_pairs_second_part_is_not_taken_for_dearer() {
    let cheap_overflow = Edges(vec![(0, 1, (1, MAX)), (1, 2, (1, 1)), (0, 2, (100, 0))]);
    costs(&cheap_overflow, &[0], 2).into_iter().for_each(|cost| assert_fails!(cost, CostOverflow));

    let goal_first = Edges(vec![(0, 2, (2, 0)), (0, 1, (0, MAX)), (1, 2, (1, 1))]);
    costs(&goal_first, &[0], 2).into_iter().for_each(|cost| assert_fails!(cost, CostOverflow));

    // Here the route that overflows is the dearer one, or leads back to the start.
    for (to, first) in [(2, 200), (0, 1)] {
        let harmless = Edges(vec![(0, 1, (1, MAX)), (1, to, (first, 1)), (0, 2, (100, 0))]);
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
        let estimate = |&node: &u32| if node == 1 { $estimate } else { pathseek::Cost::ZERO };
        assert!(matches!(search.start(0).goal(2).heuristic(estimate).cost(), $expected));
        let deepening = search.start(0).goal(2).heuristic(estimate).iterative_deepening();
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
    assert_guided!([(0, 2, 4000.0 * TINY), (0, 1, TINY), (1, 2, TINY)], 0.0_f64, Ok(Some(1e-323)));
    assert_guided!([(0, 1, Duration::from_secs(1))], Duration::MAX, Ok(None));
}

#[test]
fn a_dropped_goal_is_out_of_reach_in_either_order_of_adapters() {
    let (line, keep) = (from_neighbors(|&x: &i32| [x - 1, x + 1]), |x: &i32| (0..3).contains(x));
    let mut found =
        by_every_engine(&mut Search::new(line.filter_states(keep).symmetric()), &[0], 3);
    found.extend(by_every_engine(&mut Search::new(line.symmetric().filter_states(keep)), &[0], 3));
    assert!(found.into_iter().all(|cost| cost.unwrap().is_none()));
}

#[test]
fn a_dropped_start_does_not_borrow_another_states_number() {
    fn check<W: pathseek::ExactWeight<Cost = u64> + Copy>(weight: W) {
        let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        let knight = from_fn(|&(x, y): &(i32, i32)| leaps.map(|(a, b)| ((x + a, y + b), weight)));
        let knight = knight.filter_states(|&(x, y)| (0..8).contains(&x) && (0..8).contains(&y));
        let mut hashed = Search::new(knight.symmetric());
        let mut numbered =
            Search::new(knight.indexed(64, |&(x, y)| (8 * y + x) as usize).symmetric());
        for (starts, goal) in [([(8, 0); 2], (0, 1)), ([(0, 1), (8, 0)], (6, 1))] {
            let count = hashed.starts(starts).goal(goal).count_paths().unwrap().unwrap();
            assert_eq!(numbered.starts(starts).goal(goal).count_paths().unwrap(), Some(count));
            let mut found = by_every_engine(&mut numbered, &starts, goal).into_iter();
            assert!(found.all(|cost| cost.unwrap() == Some(count.cost)));
        }
        assert_eq!(numbered.start((0, 1)).goal((8, 0)).bidirectional().cost().unwrap(), None);
    }
    check(Unit);
    check(3);
}

#[test]
fn a_wrapper_may_add_moves_into_a_dropped_state() {
    struct Portal<M>(M);
    impl<M: Moves<State = u32, Weight = Unit>> Moves for Portal<M> {
        type State = u32;
        type Weight = Unit;
        fn moves(&self, from: &u32, mut emit: impl FnMut(u32, Unit)) {
            [1, 5].contains(from).then(|| emit(6 - from, Unit));
            self.0.moves(from, emit);
        }
        fn space(&self) -> impl pathseek::space::Space<u32> {
            self.0.space()
        }
    }
    let line = from_neighbors(|&x: &u32| [x + 1, x.wrapping_sub(1)]).filter_states(|&x| x < 3);
    let mut search = Search::new(Portal(line.indexed(8, |&x| x as usize)).symmetric());
    for (start, goal) in [(0, 5), (5, 0)] {
        let mut found = by_every_engine(&mut search, &[start], goal).into_iter();
        assert!(found.all(|cost| cost.unwrap() == Some(2)));
    }
    let tree = search.start(5).tree().unwrap();
    assert_eq!((tree.len(), tree.cost_to(&5)), (4, Some(0)));
}

/// Runs A* with an estimate that is the same everywhere but at the goal, and so is consistent.
fn cost_with_each_state_expanded_once<M: Moves<State = u32>>(
    moves: M,
    goal: u32,
    estimate: <M::Weight as Weight>::Cost,
) -> Option<<M::Weight as Weight>::Cost> {
    let mut seen = HashSet::new();
    let is_goal = |&state: &u32| {
        assert!(seen.insert(state), "{state} was expanded twice");
        state == goal
    };
    let estimate = |&state: &u32| if state == goal { pathseek::Cost::ZERO } else { estimate };
    Search::new(moves).start(0).goal_where(is_goal).heuristic(estimate).cost().unwrap()
}

#[test]
fn totals_that_only_seem_equal_reopen_nothing() {
    let diamonds = (0..24).flat_map(|i| {
        [
            (2 * i, 2 * i + 2, (1_u64 << (25 - i)) + 2),
            (2 * i, 2 * i + 1, 1),
            (2 * i + 1, 2 * i + 2, 1),
        ]
    });
    assert_eq!(cost_with_each_state_expanded_once(Edges(diamonds.collect()), 99, MAX), None);

    // The totals of the free moves fit exactly, and the others overflow.
    let fan = (1..50).flat_map(|i| [(0, i, 0), (i, 50, u64::from(i))]).chain([(50, 51, 1)]);
    assert_eq!(cost_with_each_state_expanded_once(Edges(fan.collect()), 99, MAX), None);

    const SIDE: u32 = 60;
    const LAST: u32 = SIDE * SIDE - 1;
    let terrain = from_emit(|&cell: &u32, out| {
        let near = [cell.wrapping_sub(1), cell + 1, cell.wrapping_sub(SIDE), cell + SIDE];
        for to in near.into_iter().filter(|&to| to <= LAST) {
            out.push(to, f64::from(to.wrapping_mul(0x9E37_79B9) >> 22) / 1024.0);
        }
        (cell == LAST).then(|| out.push(LAST + 1, 2e15));
    });
    let least = Search::new(&terrain).start(0).goal(LAST + 1).cost().unwrap().unwrap();
    let guided = cost_with_each_state_expanded_once(&terrain, LAST + 1, 1e15).unwrap();
    assert!((guided - least).abs() <= 1e-12 * least);
}

thread_local!(static CLONES: Cell<u64> = const { Cell::new(0) });

/// A state that counts its clones, for the work that calls no `moves`.
#[derive(PartialEq, Eq, Hash)]
struct Counted(u32);

impl Clone for Counted {
    fn clone(&self) -> Self {
        CLONES.set(CLONES.get() + 1);
        Self(self.0)
    }
}

#[test]
fn ranking_the_paths_of_a_chain_takes_linear_work() {
    const LEN: u32 = 3000;
    let chain =
        from_neighbors(|x: &Counted| [x.0.saturating_sub(1), LEN.min(x.0 + 1)].map(Counted));
    assert_eq!(Search::new(chain).start(Counted(0)).goal(Counted(LEN)).paths_by_cost().count(), 1);
    assert!(CLONES.get() < 20 * u64::from(LEN), "{}", CLONES.get());
}

#[test]
fn the_stride_of_ida_star_grows_in_either_part_of_a_pair() {
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, (x % 2, 1))]));
    let query = search.start(0).goal(10_000).heuristic(|_| (0, 0)).iterative_deepening();
    assert_eq!(
        query.cancel_if(|done| done.settled > 200_000).cost().unwrap(),
        Some((5000, 10_000))
    );
}

#[test]
fn max_states_bounds_the_memory_of_one_states_moves() {
    let moves = from_neighbors(|_: &String| (0..300_000).map(|next| format!("{next:0100}")));
    let (mut search, start) = (Search::new(moves), String::new);
    let (answer, usage) = heap::measure(|| search.start(start()).max_states(100).tree().map(drop));
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 100_000, "{usage:?}");

    let query = search.start(start()).goal("x".into()).max_states(100).heuristic(|_| 0);
    let (answer, usage) = heap::measure(|| query.iterative_deepening().cost());
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 15_000_000, "{usage:?}");
}

#[test]
fn states_with_many_moves_are_polled_often() {
    let emitted = Cell::new(0);
    let moves =
        from_neighbors(|_: &u32| (0..20_000).inspect(|_| emitted.update(|count| count + 1)));
    on_both_stores!(moves, 20_000, |search| {
        let stop = |done: pathseek::Progress| {
            assert!(emitted.take() <= 40_000);
            done.settled >= 5
        };
        assert_fails!(search.start(0).cancel_if(stop).tree(), Cancelled);
    });
}
