//! Maps that are made from other maps, against a look at every cell.

use crate::common::map::Map;
use crate::common::{assert_fails, check};
use pathseek::grid::{Cell, CostGrid, Grid};

fn cost_under_unit(costs: &CostGrid, (left, top): Cell, size: u32) -> Option<u32> {
    let mut greatest = 0;
    for y in top..top.checked_add(size)? {
        for x in left..left.checked_add(size)? {
            greatest = greatest.max(costs.cost((x, y))?);
        }
    }
    Some(greatest)
}

#[test]
fn a_wide_unit_needs_its_whole_square_and_pays_for_the_worst_of_it() {
    fn property(map: Map) {
        let walls = map.cost_grid();
        // Costs that seldom tie, so that a window of the wrong extent shows.
        let spread = |(x, y): Cell| {
            let cost = walls.cost((x, y))?;
            Some((cost - 1).wrapping_mul(0x9E37_79B9).rotate_left(x + 5 * y))
        };
        let (width, height) = (map.width(), map.height());
        let costs = CostGrid::from_fn(width, height, spread).unwrap();
        for size in [1, 2, 3, 4, 7, width, height, height + 1, u32::MAX] {
            let cost = |cell| cost_under_unit(&costs, cell, size);
            let expected = CostGrid::from_fn(width, height, cost).unwrap();
            assert_eq!(costs.for_unit_size(size).unwrap(), expected);
            assert_eq!(&costs.grid().for_unit_size(size).unwrap(), expected.grid());
        }
    }
    check(150, property as fn(Map));
}

#[test]
fn a_size_of_zero_is_refused_and_an_empty_map_stays_empty() {
    for (width, height) in [(0, 0), (0, i32::MAX as u32), (i32::MAX as u32, 0)] {
        let costs = CostGrid::from_fn(width, height, |_| Some(1)).unwrap();
        assert_fails!(costs.for_unit_size(0), InvalidArgument);
        assert_fails!(costs.grid().for_unit_size(0), InvalidArgument);
        assert_eq!(costs.for_unit_size(1).unwrap(), costs);
        assert_eq!(CostGrid::from(costs.grid()), costs);
    }
    let grid = Grid::from_fn(2, 2, |_| true).unwrap();
    assert_fails!(grid.for_unit_size(0), InvalidArgument);
}

#[test]
fn a_grid_becomes_a_map_whose_open_cells_cost_one() {
    fn property(map: Map) {
        let grid = map.cost_grid().grid().clone();
        let mut costs = CostGrid::from(&grid);
        let cost = |cell| map.is_open(cell).then_some(1);
        let expected = CostGrid::from_fn(map.width(), map.height(), cost).unwrap();
        assert_eq!(costs, expected);
        let estimate = costs.heuristic((0, 0));
        assert_eq!(estimate(&(3, 4)), expected.heuristic((0, 0))(&(3, 4)));
        costs.set_cost((0, 0), Some(0)).unwrap();
        assert_eq!(estimate(&(3, 4)), 0);
    }
    check(50, property as fn(Map));
}
