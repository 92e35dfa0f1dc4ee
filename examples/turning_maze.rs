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

type Pose = (Cell, (i32, i32));

fn main() -> pathseek::Result<()> {
    let maze = Grid::from_text(MAZE, |tile| tile != '#')?;
    let moves = from_fn(|&((x, y), (dx, dy)): &Pose| {
        let ahead = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        [
            ((ahead, (dx, dy)), 1),
            (((x, y), (-dy, dx)), 1000),
            (((x, y), (dy, -dx)), 1000),
        ]
    });
    let mut search = Search::new(moves.filter_states(|&(cell, _)| maze.is_open(cell)));

    let facing_east = ((1, 7), (1, 0));
    let Some(best) = search
        .start(facing_east)
        .goal_where(|pose| pose.0 == (9, 1))
        .shortest_paths()?
    else {
        println!("no way through");
        return Ok(());
    };
    let tiles: HashSet<Cell> = best.states().map(|pose| pose.0).collect();
    println!(
        "cost {}, {} paths, {} tiles",
        best.cost(),
        best.count()?,
        tiles.len()
    );
    for (y, row) in (0..).zip(MAZE.lines()) {
        let mark = |(x, tile)| if tiles.contains(&(x, y)) { 'O' } else { tile };
        println!("{}", (0..).zip(row.chars()).map(mark).collect::<String>());
    }
    Ok(())
}
