//! A*: how it breaks ties, and when it reopens a state.

use crate::common::network::Network;
use crate::common::spaces::{hashed, numbered, plane};
use crate::common::{EdgeMoves, Edges, check, edges};
use pathseek::graph::Graph;
use pathseek::grid::Grid;
use pathseek::{Cost, CostOf, Moves, Search, Unit, Weight, from_emit, from_fn};
use std::cell::Cell;
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

#[test]
fn it_breaks_ties_towards_the_goal() {
    fn expansions<W: Weight + Copy>(weight: W, cost_of_steps: fn(u32) -> W::Cost) -> u32 {
        let mut expansions = 0;
        let is_goal = |&point: &(i32, i32)| {
            expansions += 1;
            point == (30, 30)
        };
        let manhattan = |&(x, y): &(i32, i32)| cost_of_steps(x.abs_diff(30) + y.abs_diff(30));
        let mut search = Search::new(from_fn(|point| plane(point).map(|to| (to, weight))));
        // The farther start is on no shortest path, and the nearer one has a plateau before it.
        let query = search.starts([(0, 0), (-5, 0)]).goal_where(is_goal);
        query.heuristic(manhattan).cost().unwrap();
        expansions
    }
    // The path has 61 states, and the plateau 961.
    let allowed = 2 * 61;
    let seconds = |steps: u32| Duration::from_secs(steps.into());
    assert!(expansions(Unit, u64::from) < allowed);
    assert!(expansions(0.1, |steps| f64::from(steps) * 0.1) < allowed);
    assert!(expansions(seconds(1), seconds) < allowed);

    // 1, 2 and 3 tie on their f-values, and the one with the highest cost so far goes first.
    let mut order = Vec::new();
    let record = |&node: &u32| {
        order.push(node);
        false
    };
    let estimate = |&node: &u32| [0, 8, 1, 5][node as usize];
    let mut search = Search::new(edges::<u8>("0>1:1 0>2:8 0>3:4"));
    let query = search.start(0).goal_where(record).heuristic(estimate);
    query.cost().unwrap();
    assert_eq!(order, [0, 2, 3, 1]);
}

#[test]
fn its_near_ties_do_not_add_up_along_a_path() {
    const LEN: u32 = 100_000;
    let least = f64::from(LEN);
    let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 1.0 + 1e-8), (x + 1, 1.0)]));
    let query = search.start(0).goal(LEN).max_cost(least);
    assert_eq!(query.heuristic(|_| 0.0).cost().unwrap(), Some(least));
}

#[test]
fn it_reopens_a_state_under_an_inconsistent_heuristic() {
    fn assert_on(mut search: Search<impl EdgeMoves<u8>>) {
        let estimate = |&node: &u32| if node == 1 { 6 } else { 0 };
        let guided = search.start(0).goal(3).heuristic(estimate);
        assert_eq!(guided.cost().unwrap(), Some(7));
        let guided = search.start(0).goal(3).heuristic(estimate);
        assert_eq!(guided.iterative_deepening().cost().unwrap(), Some(7));
    }
    let moves = edges("0>1:1 1>2:1 0>2:4 2>3:5");
    assert_on(hashed(&moves));
    assert_on(numbered(&moves, 4));
}

/// This is Martelli's family, on which plain A* makes about 2^N expansions.
#[test]
fn an_inconsistent_heuristic_reopens_only_quadratically() {
    const N: u32 = 18;

    fn assert_quadratic<C: Cost + Weight<Cost = C> + Debug>(to_cost: fn(u64) -> C) {
        let expansions = Cell::new(0);
        let moves = from_emit(|&from: &u32, out| {
            expansions.update(|count| count + 1);
            for to in 1..from {
                let weight = (1 << from) - (1 << (to + 1)) + u64::from(from - to);
                out.push(to, to_cost(weight));
            }
            if from == 1 {
                out.push(0, to_cost(1 << (N + 2)));
            }
        });
        let estimate = |&node: &u32| match node {
            0 | 1 => to_cost(0),
            _ => to_cost((2 << node) + u64::from(2 * node)),
        };
        let mut search = Search::new(moves);
        let expected = search.start(N).goal(0).cost().unwrap();
        let guided = search.start(N).goal(0).heuristic(estimate);
        assert_eq!(guided.cost().unwrap(), expected);
        assert!(expansions.get() <= N * N, "{}", expansions.get());
    }

    assert_quadratic(|units| units);
    assert_quadratic(Duration::from_secs);
}

/// A goal test that adds each state to `expanded`, and panics if it is there already.
fn goal_test_forbidding_reopening<S: Copy + Eq + Hash + Debug>(
    goal: S,
    expanded: &mut HashSet<S>,
) -> impl FnMut(&S) -> bool {
    move |&state| {
        let is_new = expanded.insert(state);
        assert!(is_new, "{state:?} was expanded twice");
        state == goal
    }
}

#[test]
fn float_rounding_reopens_nothing() {
    let is_open = |(x, y): (u32, u32)| {
        let is_pillar = (x * 7 + y * 13) % 11 == 5;
        let is_wall = x == 60 && y >= 3;
        !is_pillar && !is_wall
    };
    let grid = Grid::from_fn(120, 120, is_open).unwrap();
    let moves = grid.eight_way();
    let start = (0, 119);
    let goal = (119, 119);
    let mut search = Search::new(moves);

    let mut expanded = HashSet::new();
    let is_goal = goal_test_forbidding_reopening(goal, &mut expanded);
    let query = search.start(start).goal_where(is_goal);
    let guided = query.heuristic(moves.heuristic(goal)).cost().unwrap();
    let plain = search.start(start).goal(goal).cost().unwrap();
    assert!((guided.unwrap() - plain.unwrap()).abs() < 1e-9);
    assert!(expanded.len() > 5000);
}

/// Runs A* with an estimate that is the same everywhere but at the goal, and so is consistent.
fn cost_without_reopening<M: Moves<State = u32>>(
    moves: M,
    goal: u32,
    estimate: CostOf<M>,
) -> Option<CostOf<M>> {
    let mut expanded = HashSet::new();
    let is_goal = goal_test_forbidding_reopening(goal, &mut expanded);
    let estimate = |&state: &u32| if state == goal { Cost::ZERO } else { estimate };
    let mut search = Search::new(moves);
    let query = search.start(0).goal_where(is_goal).heuristic(estimate);
    query.cost().unwrap()
}

#[test]
fn f_values_that_only_seem_equal_reopen_nothing() {
    const UNREACHABLE: u32 = 99;

    // Every f-value but the start's overflows.
    let mut diamonds = Vec::new();
    for index in 0..24 {
        let node = 2 * index;
        diamonds.push((node, node + 2, (1_u64 << (25 - index)) + 2));
        diamonds.push((node, node + 1, 1));
        diamonds.push((node + 1, node + 2, 1));
    }
    let cost = cost_without_reopening(Edges(diamonds), UNREACHABLE, u64::MAX);
    assert_eq!(cost, None);

    // The f-values after the zero-weight moves fit exactly, and the others overflow.
    let mut fan = Vec::new();
    for node in 1..50 {
        fan.push((0, node, 0));
        fan.push((node, 50, u64::from(node)));
    }
    fan.push((50, 51, 1));
    let cost = cost_without_reopening(Edges(fan), UNREACHABLE, u64::MAX);
    assert_eq!(cost, None);

    // The second parts of the f-values round to nearly one value.
    let fork = vec![
        (0, 1, (0_u64, 0.2)),
        (0, 2, (0, 0.3)),
        (1, 2, (0, 0.0)),
        (1, 2, (0, 0.2)),
    ];
    let cost = cost_without_reopening(Edges(fork), UNREACHABLE, (1, -1e15));
    assert_eq!(cost, None);

    // The estimate is so large that rounding hides most differences between the costs.
    const SIDE: u32 = 60;
    const LAST_CELL: u32 = SIDE * SIDE - 1;
    const GOAL: u32 = LAST_CELL + 1;
    let terrain = from_emit(|&cell: &u32, out| {
        let left = cell.wrapping_sub(1);
        let above = cell.wrapping_sub(SIDE);
        for to in [left, cell + 1, above, cell + SIDE] {
            if to <= LAST_CELL {
                out.push(to, f64::from(to.wrapping_mul(0x9E37_79B9) >> 22) / 1024.0);
            }
        }
        if cell == LAST_CELL {
            out.push(GOAL, 2e15);
        }
    });
    let least = Search::new(&terrain).start(0).goal(GOAL).cost();
    let least = least.unwrap().unwrap();
    let guided = cost_without_reopening(&terrain, GOAL, 1e15).unwrap();
    assert!((guided - least).abs() <= 1e-12 * least);
}

/// The distance from each node to `goal`, or `u64::MAX`, by relaxing edges until none improves.
fn distances_to(network: &Network, goal: u32) -> Vec<u64> {
    let mut distances = vec![u64::MAX; Network::NODES as usize];
    distances[goal as usize] = 0;
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for &(from, to, weight) in &network.0 {
            let distance = distances[to as usize].saturating_add(weight);
            if distance < distances[from as usize] {
                distances[from as usize] = distance;
                has_improved = true;
            }
        }
    }
    distances
}

/// Runs A* under several consistent heuristics, to their goal and to one that is not there.
fn assert_reopens_nothing<C: Cost + Weight<Cost = C>>(network: &Network, to_cost: fn(u64) -> C) {
    const GOAL: u32 = 1;
    const NO_SUCH_NODE: u32 = Network::NODES;
    let convert = |&(from, to, weight): &(u32, u32, u64)| (from, to, to_cost(weight));
    let graph = Graph::directed(Network::NODES as usize, network.0.iter().map(convert)).unwrap();
    let distances = distances_to(network, GOAL);
    let heuristics: [&dyn Fn(u64) -> u64; 4] = [
        &|distance| distance,
        &|distance| distance / 2,
        &|distance| distance.min(distances[0] / 2),
        &|_| 0,
    ];

    let mut search = Search::new(&graph);
    for heuristic in heuristics {
        let estimate = |&node: &u32| to_cost(heuristic(distances[node as usize]));
        for goal in [GOAL, NO_SUCH_NODE] {
            let mut expanded = HashSet::new();
            let is_goal = goal_test_forbidding_reopening(goal, &mut expanded);
            let query = search.start(0).goal_where(is_goal).heuristic(estimate);
            let is_reachable = goal == GOAL && distances[0] < u64::MAX;
            assert_eq!(query.cost().unwrap().is_some(), is_reachable);
        }
    }
}

#[test]
fn a_consistent_heuristic_expands_no_state_twice() {
    fn property(network: Network) {
        assert_reopens_nothing(&network, |units| units);
        assert_reopens_nothing(&network, |units| units as f64 * 0.1);
        assert_reopens_nothing(&network, Duration::from_nanos);
        assert_reopens_nothing(&network, |units| (0_u64, units));
    }
    check(30, property as fn(Network));
}
