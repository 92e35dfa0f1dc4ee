//! A maze in which a step costs 1 and a quarter turn 1,000. Marks every tile on some best path.

use pathseek::{Moves, Search, from_fn, grid::Cell, grid::Grid};
use std::collections::HashSet;

const MAZE: &str = "\
###########
#.....#..E#
#.###.#.###
#.........#
#.#.###.#.#
#.........#
#.#.#.###.#
#S#.......#
###########";

const START: Cell = (1, 7);
const END: Cell = (9, 1);
const EAST: (i32, i32) = (1, 0);

const STEP_COST: u32 = 1;
const TURN_COST: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pose {
    cell: Cell,
    /// The `(dx, dy)` of a step forward.
    facing: (i32, i32),
}

impl Pose {
    fn step(self) -> Self {
        let (x, y) = self.cell;
        let (dx, dy) = self.facing;
        let cell = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        Self { cell, ..self }
    }

    fn turn_right(self) -> Self {
        let (dx, dy) = self.facing;
        let facing = (-dy, dx);
        Self { facing, ..self }
    }

    fn turn_left(self) -> Self {
        let (dx, dy) = self.facing;
        let facing = (dy, -dx);
        Self { facing, ..self }
    }
}

fn main() -> pathseek::Result<()> {
    let maze = Grid::from_text(MAZE, |tile| tile != '#')?;
    let moves = from_fn(|pose: &Pose| {
        [
            (pose.step(), STEP_COST),
            (pose.turn_right(), TURN_COST),
            (pose.turn_left(), TURN_COST),
        ]
    });
    let mut search = Search::new(moves.filter_states(|pose| maze.is_open(pose.cell)));

    let start = Pose {
        cell: START,
        facing: EAST,
    };
    let query = search.start(start).goal_where(|pose| pose.cell == END);
    let Some(best) = query.shortest_paths()? else {
        println!("no way through");
        return Ok(());
    };
    let tiles: HashSet<Cell> = best.states().map(|pose| pose.cell).collect();
    let paths = best.count()?;
    println!("cost {}, {paths} paths, {} tiles", best.cost(), tiles.len());
    for (y, row) in (0..).zip(MAZE.lines()) {
        for (x, tile) in (0..).zip(row.chars()) {
            let mark = if tiles.contains(&(x, y)) { 'O' } else { tile };
            print!("{mark}");
        }
        println!();
    }
    Ok(())
}
