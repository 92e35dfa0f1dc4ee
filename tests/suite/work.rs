//! No search does work out of proportion. Work is counted in calls and bytes, never timed.

use crate::common::heap;
use crate::common::oracle::Network;
use crate::common::{Edges, assert_fails, check, on_both_stores};
use pathseek::graph::Graph;
use pathseek::grid::{Grid, JumpSearch};
use pathseek::{Cost, ExactWeight, Moves, Progress, Search, Unit, Weight, ZeroOne};
use pathseek::{from_emit, from_fn, from_neighbors};
use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

const MAX: u64 = u64::MAX;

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
    let estimate = |&state: &u32| if state == goal { Cost::ZERO } else { estimate };
    Search::new(moves)
        .start(0)
        .goal_where(is_goal)
        .heuristic(estimate)
        .cost()
        .unwrap()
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
    assert_eq!(
        cost_with_each_state_expanded_once(Edges(diamonds.collect()), 99, MAX),
        None
    );

    // The totals of the free moves fit exactly, and the others overflow.
    let fan = (1..50)
        .flat_map(|i| [(0, i, 0), (i, 50, u64::from(i))])
        .chain([(50, 51, 1)]);
    assert_eq!(
        cost_with_each_state_expanded_once(Edges(fan.collect()), 99, MAX),
        None
    );

    let fork = [(0, 1, 0.2), (0, 2, 0.3), (1, 2, 0.0), (1, 2, 0.2)];
    let fork = Edges(
        fork.map(|(from, to, second)| (from, to, (0_u64, second)))
            .to_vec(),
    );
    assert_eq!(
        cost_with_each_state_expanded_once(fork, 99, (1, -1e15)),
        None
    );

    const SIDE: u32 = 60;
    const LAST: u32 = SIDE * SIDE - 1;
    let terrain = from_emit(|&cell: &u32, out| {
        let near = [
            cell.wrapping_sub(1),
            cell + 1,
            cell.wrapping_sub(SIDE),
            cell + SIDE,
        ];
        for to in near.into_iter().filter(|&to| to <= LAST) {
            out.push(to, f64::from(to.wrapping_mul(0x9E37_79B9) >> 22) / 1024.0);
        }
        (cell == LAST).then(|| out.push(LAST + 1, 2e15));
    });
    let least = Search::new(&terrain)
        .start(0)
        .goal(LAST + 1)
        .cost()
        .unwrap()
        .unwrap();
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
    assert_eq!(
        Search::new(chain)
            .start(Counted(0))
            .goal(Counted(LEN))
            .paths_by_cost()
            .count(),
        1
    );
    assert!(CLONES.get() < 20 * u64::from(LEN), "{}", CLONES.get());
}

#[test]
fn the_stride_of_ida_star_grows_whatever_the_weights_of_a_chain() {
    fn cost<W: Weight>(weight: fn(u32) -> W) -> W::Cost {
        let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, weight(x))]));
        let query = search
            .start(0)
            .goal(10_000)
            .heuristic(|_| W::Cost::ZERO)
            .iterative_deepening();
        query
            .cancel_if(|done| done.settled > 200_000)
            .cost()
            .unwrap()
            .unwrap()
    }
    assert_eq!(cost(|x| (x % 2, 1)), (5000, 10_000));
    assert_eq!(cost(|x| (x % 2, x)), (5000, 49_995_000));
    assert_eq!(cost(|x| (1, x)), (10_000, 49_995_000));
    assert_eq!(cost(|x| (x / 5000, 1)), (5000, 10_000));
    assert_eq!(cost(|x| x + 1), 50_005_000);
    assert_eq!(cost(|x| 10_000 - x), 50_005_000);
    assert_eq!(cost(|x| 1e6 + f64::from(x)), 1e10 + 49_995_000.0);
}

#[test]
fn max_states_bounds_the_memory_of_one_states_moves() {
    let moves = from_neighbors(|_: &String| (0..300_000).map(|next| format!("{next:0100}")));
    let (mut search, start) = (Search::new(moves), String::new);
    let (answer, usage) = heap::measure(|| search.start(start()).max_states(100).tree().map(drop));
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 100_000, "{usage:?}");

    let query = search
        .start(start())
        .goal("x".into())
        .max_states(100)
        .heuristic(|_| 0);
    let (answer, usage) = heap::measure(|| query.iterative_deepening().cost());
    assert_fails!(answer, StateLimit);
    assert!(usage.peak < 15_000_000, "{usage:?}");
}

#[test]
fn ranking_the_paths_of_a_fan_takes_quadratic_work() {
    const WIDTH: u32 = 300;
    let emitted = Cell::new(0);
    let fan = from_neighbors(|&x: &u32| {
        let targets = if x == 0 { 2..2 + WIDTH } else { 1..2 };
        targets.inspect(|_| emitted.update(|count| count + 1))
    });
    assert_eq!(
        Search::new(fan).start(0).goal(1).paths_by_cost().count(),
        WIDTH as usize
    );
    assert!(emitted.get() < 4 * WIDTH * WIDTH, "{emitted:?}");
}

#[test]
fn a_jump_search_for_a_walled_off_goal_stores_no_point() {
    let is_open = |(x, y): (u32, u32)| x + y != 590 && (x * 31 + y * y * 17) % 97 != 1;
    let grid = Grid::from_fn(300, 300, is_open).unwrap();
    let mut search = JumpSearch::new(&grid).unwrap();
    let (cost, usage) = heap::measure(|| search.cost((0, 0), (299, 299)).unwrap());
    assert_eq!((cost, usage.allocations), (None, 0));
    assert!(search.cost((0, 0), (290, 299)).unwrap().is_some());
}

#[test]
fn a_jump_search_stores_no_point_behind_a_door_that_has_closed() {
    let grid = Grid::from_fn(300, 300, |(x, y)| {
        x != 150 && (x * 31 + y * y * 17) % 97 != 1
    })
    .unwrap();
    let mut search = JumpSearch::owning(grid).unwrap();
    for y in [3, 149, 150, 299] {
        let door = [(149, y), (151, y), (150, y)];
        door.iter()
            .for_each(|&cell| search.set_open(cell, true).unwrap());
        assert!(search.cost((0, 0), (299, 299)).unwrap().is_some());
        let mut cold = search.clone();
        cold.set_open(door[2], false).unwrap();
        search.set_open(door[2], false).unwrap();
        // A search would reserve a label for each cell.
        let (cost, usage) = heap::measure(|| cold.cost((0, 0), (299, 299)).unwrap());
        assert!(
            cost.is_none() && usage.peak < 300 * 300,
            "{cost:?}, {}",
            usage.peak
        );
    }
}

/// For each share of the true distance, and with or without a goal, A* expands no state twice.
fn expands_each_state_once<C: Cost + Weight<Cost = C>>(network: &Network, cost: fn(u64) -> C) {
    let nodes = Network::NODES as usize;
    let edges = network
        .0
        .iter()
        .map(|&(from, to, weight)| (from, to, cost(weight)));
    let graph = Graph::directed(nodes, edges).unwrap();
    let mut distances = vec![MAX; nodes];
    distances[1] = 0;
    let gain = |distances: &[u64], &(from, to, weight): &(u32, u32, u64)| {
        let distance = distances[to as usize].saturating_add(weight);
        (distance < distances[from as usize]).then_some((from as usize, distance))
    };
    while let Some((node, distance)) = network.0.iter().find_map(|edge| gain(&distances, edge)) {
        distances[node] = distance;
    }
    let estimates: [&dyn Fn(u64) -> u64; 4] = [
        &|rest| rest,
        &|rest| rest / 2,
        &|rest| rest.min(distances[0] / 2),
        &|_| 0,
    ];
    let mut search = Search::new(&graph);
    for (estimate, goal) in estimates
        .into_iter()
        .flat_map(|it| [(it, 1), (it, Network::NODES)])
    {
        let mut seen = HashSet::new();
        let is_goal = |&node: &u32| {
            assert!(seen.insert(node), "{node} was expanded twice");
            node == goal
        };
        let estimate = |&node: &u32| cost(estimate(distances[node as usize]));
        let found = search
            .start(0)
            .goal_where(is_goal)
            .heuristic(estimate)
            .cost()
            .unwrap();
        assert_eq!(found.is_some(), goal == 1 && distances[0] < MAX);
    }
}

#[test]
fn a_consistent_heuristic_expands_no_state_twice() {
    fn property(network: Network) {
        expands_each_state_once(&network, |units| units);
        expands_each_state_once(&network, |units| units as f64 * 0.1);
        expands_each_state_once(&network, Duration::from_nanos);
        expands_each_state_once(&network, |units| (0_u64, units));
    }
    check(30, property as fn(Network));
}

/// Asks every question of two rings on which each state has `degree` moves.
fn polls_often<W: ExactWeight<Cost = u64> + Copy>(degree: u32, weights: [W; 2]) {
    const STATES: u32 = 40_000;
    let (moves, expansions, total) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let rings = from_emit(|&from: &u32, out| {
        assert!(
            moves.get() < 1 << 14 && expansions.get() < 256,
            "{moves:?} {expansions:?}"
        );
        moves.update(|count| count + degree);
        expansions.update(|count| count + 1);
        for step in 1..=degree {
            out.push(
                from - from % STATES + (from + step * 7) % STATES,
                weights[step as usize % 2],
            );
        }
    });
    let mut search = Search::new(
        rings
            .indexed(2 * STATES as usize, |&x| x as usize)
            .symmetric(),
    );
    let is_enough = |_: Progress| {
        expansions.set(0);
        total.update(|total| total + moves.take());
        total.get() > 20_000
    };
    macro_rules! assert_cancelled {
        ($($question:tt)*) => {
            total.set(0);
            assert_fails!(search.start(0).cancel_if(is_enough)$($question)*, Cancelled);
        };
    }
    assert_cancelled!(.tree());
    assert_cancelled!(.explore().last().unwrap());
    assert_cancelled!(.goal(STATES).path());
    assert_cancelled!(.goal(STATES).count_paths());
    assert_cancelled!(.goal(STATES).shortest_paths());
    assert_cancelled!(.goal(STATES - 7).paths_by_cost().last().unwrap());
    assert_cancelled!(.goal(STATES).heuristic(|_| 0).path());
    assert_cancelled!(.goal(STATES).heuristic(|_| 0).iterative_deepening().path());
    assert_cancelled!(.goal(STATES).bidirectional().path());
}

#[test]
fn no_engine_goes_long_without_a_poll() {
    fn property(size: u16) {
        let degree = 1 + (u32::from(size).wrapping_mul(0x9E37_79B9) >> 18 >> (size % 15));
        polls_often(degree, [Unit; 2]);
        polls_often(degree, [ZeroOne::Zero, ZeroOne::One]);
        polls_often(degree, [0_u32, 5]);
    }
    check(12, property as fn(u16));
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
