//! Sight and smoothing, against exact geometry.

use crate::common::map::{CORNER_RULES, Map, below};
use crate::common::{assert_fails, check};
use pathseek::Search;
use pathseek::grid::{Cell, CostGrid, Grid};
use quickcheck::Gen;

/// The cells whose closed squares meet the segment between two centres: those in its bounding box
/// whose corners are not all on one side of it. The coordinates are doubled, to keep them whole.
fn touched_cells(a: Cell, b: Cell) -> Vec<Cell> {
    let centre = |(x, y): Cell| (2 * i64::from(x) + 1, 2 * i64::from(y) + 1);
    let (ax, ay) = centre(a);
    let (bx, by) = centre(b);
    let side_of = |x: i64, y: i64| ((bx - ax) * (y - ay) - (by - ay) * (x - ax)).signum();
    let mut cells = Vec::new();
    for row in a.1.min(b.1)..=a.1.max(b.1) {
        for column in a.0.min(b.0)..=a.0.max(b.0) {
            let (x, y) = centre((column, row));
            let above = side_of(x - 1, y - 1) + side_of(x + 1, y - 1);
            let below = side_of(x - 1, y + 1) + side_of(x + 1, y + 1);
            if (above + below).abs() < 4 {
                cells.push((column, row));
            }
        }
    }
    cells
}

#[test]
fn a_wall_blocks_just_the_lines_that_touch_it() {
    let cells: Vec<Cell> = (0..42).map(|index| (index % 7, index / 7)).collect();
    let with_wall = |wall| Grid::from_fn(7, 6, |cell| cell != wall).unwrap();
    let grids: Vec<Grid> = cells.iter().copied().map(with_wall).collect();
    for &a in &cells {
        for &b in &cells {
            let touched = touched_cells(a, b);
            for (wall, grid) in cells.iter().zip(&grids) {
                let expected = !touched.contains(wall);
                assert_eq!(grid.line_of_sight(a, b), expected, "{a:?} {b:?} {wall:?}");
            }
        }
    }
}

#[test]
fn sight_is_exact_in_both_directions_on_large_maps() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    let mut answers = [0; 2];
    for (width, height) in [(200, 6), (6, 200), (70, 70)] {
        let map = Map::random(g, width, height, 1);
        let costs = map.cost_grid();
        for _ in 0..400 {
            let a = map.random_cell(g);
            let b = map.random_cell(g);
            let expected = touched_cells(a, b).iter().all(|&cell| map.is_open(cell));
            assert_eq!(costs.grid().line_of_sight(a, b), expected, "{a:?} {b:?}");
            assert_eq!(costs.grid().line_of_sight(b, a), expected, "{b:?} {a:?}");
            answers[usize::from(expected)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
}

#[test]
fn nothing_off_the_map_is_in_sight() {
    for (width, height) in [(3, 2), (0, 0), (0, 4)] {
        let grid = Grid::from_fn(width, height, |_| true).unwrap();
        for outside in [
            (width, 0),
            (width + 1, 0),
            (0, height),
            (u32::MAX, u32::MAX),
        ] {
            assert!(!grid.line_of_sight((0, 0), outside));
            assert!(!grid.line_of_sight(outside, (0, 0)));
            assert!(!grid.line_of_sight(outside, outside));
        }
    }
}

fn length(cells: &[Cell]) -> f64 {
    let leg = |a: Cell, b: Cell| f64::from(a.0.abs_diff(b.0)).hypot(a.1.abs_diff(b.1).into());
    cells.windows(2).map(|pair| leg(pair[0], pair[1])).sum()
}

/// Asserts all that `smooth` promises. A line may replace only cells of one `kind`, and touch no
/// others. A wall has no kind.
fn assert_is_taut(path: &[Cell], waypoints: &[Cell], kind: impl Fn(Cell) -> Option<u32>) {
    let sees = |a, b| touched_cells(a, b).iter().all(|&on| kind(on) == kind(a));
    let context = format!("{path:?} became {waypoints:?}");
    assert_eq!(waypoints.first(), path.first(), "{context}");
    assert!(length(waypoints) <= length(path) + 1e-9, "{context}");

    // A walk may visit a cell twice, so this keeps every index that a waypoint could stand for.
    let later_indices = |from: usize, waypoint: Cell| {
        let is_in_sight = sees(path[from], waypoint);
        let stretch = (from..path.len()).take_while(|&to| kind(path[to]) == kind(path[from]));
        let mut indices: Vec<usize> = stretch.filter(|_| is_in_sight).collect();
        indices.extend((from + 1 < path.len()).then_some(from + 1));
        indices.retain(|&to| path[to] == waypoint);
        indices
    };
    let mut indices = later_indices(0, waypoints[0]);
    for &waypoint in &waypoints[1..] {
        // The second round passes over the loops that come back to the waypoint.
        for _ in 0..2 {
            let onwards = |&from: &usize| later_indices(from, waypoint);
            indices = indices.iter().flat_map(onwards).collect();
            indices.sort_unstable();
            indices.dedup();
        }
    }
    assert!(indices.contains(&(path.len() - 1)), "{context}");

    for three in waypoints.windows(3) {
        let could_be_dropped = kind(three[0]) == kind(three[1]) && sees(three[0], three[2]);
        assert!(!could_be_dropped, "{three:?}: {context}");
    }
    let repeats_a_cell = waypoints.windows(2).any(|pair| pair[0] == pair[1]);
    assert!(!repeats_a_cell, "{context}");
}

fn assert_smooths(costs: &CostGrid, path: &[Cell]) {
    let waypoints = costs.grid().smooth(path).unwrap();
    assert_is_taut(path, &waypoints, |cell| costs.cost(cell).map(|_| 1));
    let waypoints = costs.smooth(path).unwrap();
    assert_is_taut(path, &waypoints, |cell| costs.cost(cell));
}

/// The map with a few cells of cost 0 among cells of cost 1, so that it has long stretches.
fn with_two_costs(map: &Map) -> CostGrid {
    let costs = map.cost_grid();
    let cost = |cell| costs.cost(cell).map(|cost| u32::from(cost > 1));
    CostGrid::from_fn(map.width(), map.height(), cost).unwrap()
}

#[test]
fn a_shortest_path_is_pulled_taut() {
    fn property(map: Map) {
        let costs = with_two_costs(&map);
        let [start, goal, ..] = map.open_ends().collect::<Vec<_>>()[..] else {
            return;
        };
        let mut search = Search::new(&costs);
        if let Some(path) = search.start(start).goal(goal).path().unwrap() {
            assert_smooths(&costs, path.states());
        }
        for rule in CORNER_RULES {
            let mut search = Search::new(costs.grid().eight_way().diagonals(rule));
            if let Some(path) = search.start(start).goal(goal).path().unwrap() {
                assert_smooths(&costs, path.states());
            }
        }
    }
    check(200, property as fn(Map));
}

#[test]
fn so_is_a_walk_that_crosses_itself() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    for round in 0..300 {
        let map = Map::random(g, 9, 9, [0, 10, 35][round % 3]);
        let Some(mut cell) = map.open_ends().next() else {
            continue;
        };
        let mut walk = vec![cell];
        for _ in 0..below(g, 60) {
            let x = (cell.0 + below(g, 3)).wrapping_sub(1);
            let y = (cell.1 + below(g, 3)).wrapping_sub(1);
            if (x, y) != cell && map.is_open((x, y)) {
                cell = (x, y);
                walk.push(cell);
            }
        }
        assert_smooths(&with_two_costs(&map), &walk);
    }
}

#[test]
fn a_step_that_cuts_a_corner_stays() {
    let grid = Grid::from_text("...###\n###...", |mark| mark != '#').unwrap();
    let path = [(0, 0), (1, 0), (2, 0), (3, 1), (4, 1), (5, 1)];
    let expected = [(0, 0), (2, 0), (3, 1), (5, 1)];
    assert_eq!(grid.smooth(&path).unwrap(), expected);
    assert_eq!(CostGrid::from(&grid).smooth(&path).unwrap(), expected);
}

#[test]
fn cells_that_are_no_path_are_refused() {
    let costs = CostGrid::from_text("111\n1#1", |mark| mark.to_digit(10)).unwrap();
    let not_paths: [&[Cell]; 7] = [
        &[],
        &[(1, 1)],
        &[(0, 0), (2, 0)],
        &[(0, 0), (0, 0)],
        &[(0, 1), (1, 1), (2, 1)],
        &[(2, 0), (3, 0)],
        &[(0, 0), (u32::MAX, 0)],
    ];
    for cells in not_paths {
        assert_fails!(costs.smooth(cells), InvalidArgument);
        assert_fails!(costs.grid().smooth(cells), InvalidArgument);
    }
}
