//! The map, and the cells on it that matter.

use pathseek::grid::{Cell, CostGrid};

const LEVEL: &str = "
..........~~~~......#...................
...........~~.......#...................
....###.............#.....#######.......
....###.....==============#######.......
....###.....=.......#....=#######.......
............=.......#....=..............
=============..~~...#....=========......
...............~~~..#......~~....=.#####
........####........#.....~~~~...=.#...#
........####...............~~....=====.#
....................#..............#...#
....................#...##.........#####
............##......#...##..............
............##......#...................
..........................~~~...........
...~~~....................~~~~..........
..~~~~~.............#...................
...~~~..............#..........###......
..........###.......#..........###......
..........###...........................
..........###.......#....##.............
....................#....##.............";

pub const ROAD: u32 = 1;
pub const GRASS: u32 = 2;
pub const MARSH: u32 = 6;

pub const BASE: Cell = (37, 9);
pub const CREEP_STARTS: [Cell; 4] = [(0, 0), (0, 3), (0, 6), (0, 9)];

/// The frames in which the player asks for a tower, and where. The last is in the base's only gate.
pub const TOWER_ORDERS: [(u32, Cell); 4] =
    [(3, (8, 6)), (16, (20, 3)), (24, (30, 6)), (28, (35, 9))];

/// Where a unit stands, and where it is sent.
pub struct Errand {
    pub start: Cell,
    pub goal: Cell,
}

pub const RAM_SIZE: u32 = 2;
pub const RAM: Errand = Errand {
    start: (0, 11),
    goal: (36, 12),
};
pub const SCOUT: Errand = Errand {
    start: (0, 19),
    goal: (39, 16),
};
/// The goal is inside a rock.
pub const BUILDER: Errand = Errand {
    start: (38, 4),
    goal: (29, 3),
};

pub fn load() -> pathseek::Result<CostGrid> {
    CostGrid::from_text(LEVEL, |tile| match tile {
        '=' => Some(ROAD),
        '.' => Some(GRASS),
        '~' => Some(MARSH),
        _ => None,
    })
}
