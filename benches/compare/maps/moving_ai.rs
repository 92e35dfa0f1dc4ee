//! Eight-way maps, as in the Moving AI benchmarks.

use crate::inputs::{Random, caves, data_file};
use crate::suite::{Suite, in_tenths, path_cost, timed};
use pathseek::Search;
use pathseek::formats::{read_map, read_scenarios};
use pathseek::grid::{Cell, Grid, JumpSearch};

const QUERIES: usize = 40;

pub fn run(suite: &mut Suite) {
    cave_map(suite);
    for name in ["AR0011SR", "Berlin_0_256", "brc202d", "maze512-8-0"] {
        moving_ai_map(suite, name);
    }
    scattered_walls(suite);
    behind_a_door(suite, "0.1%", 1000);
    behind_a_door(suite, "20%", 5);
}

fn cave_map(suite: &mut Suite) {
    let grid = caves(512);
    let mut jumps = JumpSearch::new(&grid).unwrap();
    let mut random = Random(8);
    let mut queries = Vec::new();
    while queries.len() < QUERIES {
        let start = random.pair(512);
        let goal = random.pair(512);
        if let Ok(Some(_)) = jumps.cost(start, goal) {
            queries.push((start, goal));
        }
    }
    compare_on(suite, "caves", &grid, &queries);
}

fn moving_ai_map(suite: &mut Suite, name: &str) {
    let file = |extension| data_file(&format!("movingai/{name}.{extension}"));
    let Some(map_file) = file("map") else { return };
    let grid = read_map(map_file).unwrap();
    let scenarios = read_scenarios(file("map.scen").unwrap()).unwrap();
    let mut queries = Vec::new();
    for scenario in scenarios.iter().step_by(scenarios.len() / QUERIES) {
        queries.push((scenario.start, scenario.goal));
    }
    compare_on(suite, name, &grid, &queries);
}

/// The checksum of the costs of `queries`, each of which has a path.
fn total(queries: &[(Cell, Cell)], mut cost: impl FnMut(Cell, Cell) -> f64) -> u64 {
    let mut total = 0;
    for &(start, goal) in queries {
        total += in_tenths(cost(start, goal));
    }
    total
}

fn compare_on(suite: &mut Suite, name: &str, grid: &Grid, queries: &[(Cell, Cell)]) {
    let peer_map = PeerMap::new(grid);
    let peer = || total(queries, |start, goal| peer_map.a_star(start, goal));

    let moves = grid.eight_way();
    let mut search = Search::new(moves);
    let mut a_star = |start, goal| {
        let query = search.start(start).goal(goal);
        path_cost(query.heuristic(moves.heuristic(goal)).path())
    };
    suite.compare(
        &format!("{name}, A* (warm, against cold)"),
        [
            timed("pathseek", || total(queries, &mut a_star)),
            timed("pathfinding", peer),
        ],
    );

    let by_jumps =
        |jumps: &mut JumpSearch| total(queries, |start, goal| path_cost(jumps.path(start, goal)));
    let mut jumps = JumpSearch::new(grid).unwrap();
    suite.compare(
        &format!("{name}, jump points (warm, against cold A*)"),
        [
            timed("pathseek", || by_jumps(&mut jumps)),
            timed("pathfinding", peer),
        ],
    );
    suite.time_alone(
        &format!("{name}, setting up jump points"),
        || JumpSearch::new(grid).unwrap(),
        |mut jumps| by_jumps(&mut jumps),
        peer,
    );
}

/// Nearly every cell is beside a corner here, so jumps are short.
fn scattered_walls(suite: &mut Suite) {
    let start = (0, 0);
    let goal = (999, 999);
    let mut random = Random(10);
    let is_open = |cell| cell == start || cell == goal || random.below(10) > 0;
    let grid = Grid::from_fn(1000, 1000, is_open).unwrap();

    let mut jumps = JumpSearch::new(&grid).unwrap();
    let by_jumps = || in_tenths(jumps.cost(start, goal).unwrap().unwrap());
    let moves = grid.eight_way();
    let mut search = Search::new(moves);
    let by_a_star = || {
        let query = search.start(start).goal(goal);
        let cost = query.heuristic(moves.heuristic(goal)).cost();
        in_tenths(cost.unwrap().unwrap())
    };
    suite.compare_with_plain_way(
        "10% walls, jump points, corner to corner",
        [timed("jump points", by_jumps), timed("A*", by_a_star)],
    );
}

/// A wide map with scattered walls is the worst for jumps. Its last row lies behind a wall, whose
/// one door is far from both ends.
fn behind_a_door(suite: &mut Suite, wall_share: &str, one_wall_in: u32) {
    const SIDE: u32 = 1000;
    let door = (SIDE - 1, SIDE - 2);
    let mut random = Random(9);
    let is_open = |(x, y)| {
        if y == door.1 {
            return x == door.0;
        }
        x == 0 || y > SIDE - 4 || random.below(one_wall_in) > 0
    };
    let grid = Grid::from_fn(SIDE, SIDE, is_open).unwrap();
    let through_door = ((0, 0), (0, SIDE - 1));
    // With the door shut, this query keeps the row's answer from being only "no path".
    let around_a_wall = cells_beside_a_wall(&grid);

    let mut jumps = JumpSearch::owning(grid.clone()).unwrap();
    let mut search = Search::new(grid.into_eight_way());
    let mut compare = |job: &str, is_open: bool, queries: &[(Cell, Cell)]| {
        let by_jumps = || {
            // The door changes on every run, so that the edit is timed.
            jumps.set_open(door, !is_open).unwrap();
            jumps.set_open(door, is_open).unwrap();
            total(queries, |start, goal| {
                jumps.cost(start, goal).unwrap().unwrap_or(0.0)
            })
        };
        let by_dijkstra = || {
            let grid = search.moves_mut().grid_mut();
            grid.set_open(door, is_open).unwrap();
            total(queries, |start, goal| {
                let cost = search.start(start).goal(goal).cost();
                cost.unwrap().unwrap_or(0.0)
            })
        };
        suite.compare_with_plain_way(
            &format!("{wall_share} walls, jump points, {job}"),
            [
                timed("jump points", by_jumps),
                timed("Dijkstra", by_dijkstra),
            ],
        );
    };
    compare("a long detour", true, &[through_door]);
    let job = "an edit, a goal cut off and a near one";
    compare(job, false, &[through_door, around_a_wall]);
}

/// The open cells to the left and right of some wall in the lower half of the map.
fn cells_beside_a_wall(grid: &Grid) -> (Cell, Cell) {
    for y in grid.height() / 2..grid.height() {
        for x in 1..grid.width() {
            let left = (x - 1, y);
            let right = (x + 1, y);
            if grid.is_open(left) && !grid.is_open((x, y)) && grid.is_open(right) {
                return (left, right);
            }
        }
    }
    panic!("the map has no lone wall");
}

/// The map for `pathfinding`, with a border so that its moves need no bounds checks.
struct PeerMap {
    open: Vec<bool>,
    stride: i32,
}

impl PeerMap {
    /// `pathfinding` needs `Ord` costs, so its users scale to integers, which is also fastest.
    const STRAIGHT: u64 = 1 << 32;
    const DIAGONAL: u64 = (Self::STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;
    const DIRECTIONS: [(i32, i32); 8] = [
        (0, -1),
        (-1, 0),
        (1, 0),
        (0, 1),
        (-1, -1),
        (1, -1),
        (-1, 1),
        (1, 1),
    ];

    fn new(grid: &Grid) -> Self {
        let mut open = Vec::new();
        for y in 0..grid.height() + 2 {
            for x in 0..grid.width() + 2 {
                open.push(grid.is_open((x.wrapping_sub(1), y.wrapping_sub(1))));
            }
        }
        Self {
            open,
            stride: grid.width() as i32 + 2,
        }
    }

    #[inline]
    fn is_open(&self, x: i32, y: i32) -> bool {
        self.open[(y * self.stride + x) as usize]
    }

    #[inline]
    fn moves(&self, (x, y): (i32, i32)) -> impl Iterator<Item = ((i32, i32), u64)> {
        let is_legal = move |&&(dx, dy): &&(i32, i32)| {
            self.is_open(x + dx, y + dy) && self.is_open(x + dx, y) && self.is_open(x, y + dy)
        };
        let legal = Self::DIRECTIONS.iter().filter(is_legal);
        legal.map(move |(dx, dy)| {
            let is_straight = dx * dy == 0;
            let weight = if is_straight {
                Self::STRAIGHT
            } else {
                Self::DIAGONAL
            };
            ((x + dx, y + dy), weight)
        })
    }

    fn a_star(&self, start: Cell, goal: Cell) -> f64 {
        let inside_border = |(x, y): Cell| (x as i32 + 1, y as i32 + 1);
        let start = inside_border(start);
        let goal = inside_border(goal);
        let octile = |&(x, y): &(i32, i32)| {
            let dx = u64::from(x.abs_diff(goal.0));
            let dy = u64::from(y.abs_diff(goal.1));
            dx.abs_diff(dy) * Self::STRAIGHT + dx.min(dy) * Self::DIAGONAL
        };
        let moves = |&cell: &(i32, i32)| self.moves(cell);
        let found = pathfinding::prelude::astar(&start, moves, octile, |&cell| cell == goal);
        let (_, cost) = found.unwrap();
        cost as f64 / Self::STRAIGHT as f64
    }
}
