//! `closest_path`, which ends at the state of least estimate when no goal can be reached.

use crate::common::engines::query_from;
use crate::common::oracle::{Case, NODES};
use crate::common::{EdgeMoves, EdgePath, Route, edges};
use pathseek::grid::{Cell, Grid};
use pathseek::{Path, Search, Unit, Weight};

/// Admissible estimates that differ among the states from which no goal can be reached.
pub fn varied_estimates(case: &Case) -> Vec<u64> {
    let mut estimates = case.estimates();
    for (node, estimate) in estimates.iter_mut().enumerate() {
        let is_dead_end = *estimate > 200;
        if is_dead_end {
            *estimate = (*estimate + node as u64) % 5;
        }
    }
    estimates
}

/// Asserts that `path` is a shortest one to a goal, or else to a closest state.
pub fn assert_is_closest<W: Weight<Cost = u64>>(
    path: &EdgePath<W>,
    case: &Case,
    estimates: &[u64],
) {
    let mut allowed = case.shortest_paths_to(&case.goals);
    if allowed.is_empty() {
        // States compare by estimate, and then by cost.
        let key = |node: u32| Some((estimates[node as usize], case.cost_to(&[node])?));
        let least_key = (0..NODES).filter_map(key).min();
        for node in (0..NODES).filter(|&node| key(node) == least_key) {
            allowed.extend(case.shortest_paths_to(&[node]));
        }
    }
    let route = Route::of(path);
    let same = allowed.iter().find(|other| other.route() == route);
    assert_eq!(same.map(|same| same.cost), Some(path.cost()), "{route:?}");
}

pub fn assert_matches_oracle<W: Weight<Cost = u64>>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    let estimates = varied_estimates(case);
    let path = query_from(search, &case.starts, case.max_cost)
        .goal_where(|node| case.goals.contains(node))
        .heuristic(|&node| estimates[node as usize])
        .closest_path();
    assert_is_closest(&path.unwrap().unwrap(), case, &estimates);
}

const PILLAR: &str = "...\n.#.\n...";
const WALLED_OFF: &str = ".#.#.\n.#.#.\n...#.";

fn end_of(path: &Path<Cell, Unit>) -> Cell {
    *path.states().last().unwrap()
}

#[test]
fn the_closest_cell_has_the_least_estimate_and_then_the_least_cost() {
    let closest = |map, start, goal, max_cost| {
        let grid = Grid::from_text(map, |mark| mark != '#').unwrap();
        let moves = grid.four_way();
        let mut search = Search::new(moves);
        let query = search.start(start).goal(goal).max_cost(max_cost);
        let path = query.heuristic(moves.heuristic(goal)).closest_path();
        path.unwrap().unwrap()
    };

    let beside_the_goal = closest(PILLAR, (0, 1), (1, 1), 99);
    assert_eq!(end_of(&beside_the_goal), (0, 1));
    assert_eq!(beside_the_goal.cost(), 0);

    let from_a_corner = closest(PILLAR, (2, 2), (1, 1), 99);
    assert_eq!(from_a_corner.cost(), 1);

    let walled_off = closest(WALLED_OFF, (0, 0), (4, 0), 99);
    assert_eq!(end_of(&walled_off), (2, 0));
    assert_eq!(walled_off.cost(), 6);

    let off_the_map = closest(".....", (0, 0), (50, 7), 99);
    assert_eq!(end_of(&off_the_map), (4, 0));
    assert_eq!(off_the_map.cost(), 4);

    let past_the_limit = closest(".....", (0, 0), (4, 0), 2);
    assert_eq!(end_of(&past_the_limit), (2, 0));
    assert_eq!(past_the_limit.cost(), 2);
}

#[test]
fn the_closest_cell_is_the_same_on_an_owned_grid_with_no_limit() {
    let closest = |map, start, goal| {
        let grid = Grid::from_text(map, |mark| mark != '#').unwrap();
        let mut search = Search::new(grid.into_four_way());
        let estimate = search.moves().heuristic(goal);
        let query = search.start(start).goal(goal).heuristic(estimate);
        query.closest_path().unwrap().unwrap()
    };

    let beside_the_goal = closest(PILLAR, (0, 1), (1, 1));
    assert_eq!(end_of(&beside_the_goal), (0, 1));
    assert_eq!(beside_the_goal.cost(), 0);

    let from_a_corner = closest(PILLAR, (2, 2), (1, 1));
    assert_eq!(from_a_corner.cost(), 1);

    let walled_off = closest(WALLED_OFF, (0, 0), (4, 0));
    assert_eq!(end_of(&walled_off), (2, 0));
    assert_eq!(walled_off.cost(), 6);
}

#[test]
fn the_closest_state_may_lie_beyond_a_dead_end() {
    let mut search = Search::new(edges::<f64>("0>1:1 1>2:1"));
    let estimate = |&node: &u32| [5.0, f64::INFINITY, 2.0][node as usize];
    let path = search.start(0).goal(9).heuristic(estimate).closest_path();
    assert_eq!(path.unwrap().unwrap().states(), [0, 1, 2]);
    let path = search.starts([]).goal(9).heuristic(estimate).closest_path();
    assert!(path.unwrap().is_none());
}

#[test]
fn a_large_estimate_hides_no_cheaper_path_to_the_closest_state() {
    for large in [1e15, f64::MAX, f64::INFINITY] {
        let mut search = Search::new(edges::<f64>("0>1:10 0>2:1 2>1:1 1>3:1"));
        let estimate = |&node: &u32| [5.0, 4.0, large, 1.0][node as usize];
        let query = search.start(0).goal(9).max_cost(10.0);
        let path = query.heuristic(estimate).closest_path();
        assert_eq!(path.unwrap().unwrap().states(), [0, 2, 1, 3]);

        let mut stepper = search.into_stepper(0, 9, estimate);
        assert!(stepper.step(99).unwrap().is_ready());
        assert_eq!(stepper.closest_path().unwrap().cost(), 3.0);
    }
}
