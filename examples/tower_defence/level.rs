//! The map, and the cells on it that matter.

use pathseek::grid::{Cell, CostGrid};

const LEVEL: &str = "
..........~~~~......#...................
...........~~.......#.....#######.......
....###.............#.....#######...##..
....###.....==============#######...##..
....###.....=.......#....=#######.......
............=.......#....=..............
=============..~~...#....=========......
...............~~~..#......~~....=......
........####....~~..#.....~~~~...=......
........####........#......~~....=====..
....................#...##..............
..~~~...............#...##......###.....
.~~~~~......##......#...........###.....
..~~~.......##..........................
....................#.....#########.....
....................#...................";

pub const ROAD: u32 = 1;
pub const GRASS: u32 = 2;
pub const MARSH: u32 = 6;

pub const BASE: Cell = (37, 9);
pub const NORTH_DOOR: Cell = (20, 3);
pub const SOUTH_DOOR: Cell = (20, 13);
pub const SCOUTED: Cell = (39, 0);
pub const CLICKED_WALL: Cell = (29, 3);

/// The map as the game begins, with the north door open and the south door shut.
pub fn load() -> pathseek::Result<CostGrid> {
    let mut map = CostGrid::from_text(LEVEL, |tile| match tile {
        '=' => Some(ROAD),
        '.' => Some(GRASS),
        '~' => Some(MARSH),
        _ => None,
    })?;
    map.set_cost(SOUTH_DOOR, None)?;
    Ok(map)
}

/// Shuts the north door, and opens the south one.
pub fn swap_doors(map: &mut CostGrid) -> pathseek::Result<()> {
    map.set_cost(NORTH_DOOR, None)?;
    map.set_cost(SOUTH_DOOR, Some(GRASS))
}
