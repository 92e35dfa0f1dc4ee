//! Eight-way maps, as in the Moving AI benchmarks.

use crate::inputs::{Random, caves, data_file};
use crate::suite::Suite;
use pathseek::Search;
use pathseek::formats::{read_map, read_scenarios};
use pathseek::grid::{Cell, Grid, JumpSearch};

const QUERIES: usize = 40;

/// `pathfinding` needs `Ord` costs, so its users scale to integers, which is also the fastest way.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;

pub fn run(suite: &mut Suite) {
    let (grid, mut random) = (caves(512), Random(8));
    let mut cell = || (random.below(512), random.below(512));
    let mut jumps = JumpSearch::new(&grid).unwrap();
    let queries = std::iter::repeat_with(|| (cell(), cell()));
    let queries: Vec<_> = queries
        .filter(|&(a, b)| matches!(jumps.cost(a, b), Ok(Some(_))))
        .take(QUERIES)
        .collect();
    compare(suite, "caves", &grid, &queries);

    for name in ["AR0011SR", "Berlin_0_256", "brc202d", "maze512-8-0"] {
        let file = |ending| data_file(&format!("movingai/{name}.{ending}"));
        if let (Some(map), Some(scenarios)) = (file("map"), file("map.scen")) {
            let scenarios = read_scenarios(scenarios).unwrap();
            let sample = scenarios.iter().step_by(scenarios.len() / QUERIES);
            compare(
                suite,
                name,
                &read_map(map).unwrap(),
                &sample.map(|s| (s.start, s.goal)).collect::<Vec<_>>(),
            );
        }
    }
    scattered_walls(suite);
    behind_a_door(suite);
}

/// Nearly every cell is beside a corner here, so jumps are short.
fn scattered_walls(suite: &mut Suite) {
    let (start, goal, mut random) = ((0, 0), (999, 999), Random(10));
    let is_open = |cell| cell == start || cell == goal || random.below(10) > 0;
    let grid = Grid::from_fn(1000, 1000, is_open).unwrap();
    let (moves, mut jumps) = (grid.eight_way(), JumpSearch::new(&grid).unwrap());
    let mut search = Search::new(moves);
    let checksum = |cost: pathseek::Result<Option<f64>>| cost.unwrap().unwrap().round() as u64;
    suite.overhead(
        "10% walls, jump points, corner to corner",
        [
            ("jump points", &mut || checksum(jumps.cost(start, goal))),
            ("A*", &mut || {
                checksum(
                    search
                        .start(start)
                        .goal(goal)
                        .heuristic(moves.heuristic(goal))
                        .cost(),
                )
            }),
        ],
    );
}

/// A wide map with scattered walls is the worst for jumps. Its last row lies behind a wall, whose
/// one door is far from both ends.
fn behind_a_door(suite: &mut Suite) {
    const SIDE: u32 = 1000;
    let (start, goal, door) = ((0, 0), (0, SIDE - 1), (SIDE - 1, SIDE - 2));
    for (walls, one_in) in [("0.1%", 1000), ("20%", 5)] {
        let mut random = Random(9);
        let is_open = |(x, y)| match y {
            _ if y == door.1 => x == door.0,
            _ => x == 0 || y > SIDE - 4 || random.below(one_in) > 0,
        };
        let grid = Grid::from_fn(SIDE, SIDE, is_open).unwrap();
        let mut jumps = JumpSearch::owning(grid.clone()).unwrap();
        let mut search = Search::new(grid.into_eight_way());
        for (job, is_open) in [
            ("a long detour", true),
            ("an edit, and a goal cut off", false),
        ] {
            let checksum = |cost: Option<f64>| cost.map_or(0, |cost| cost.round() as u64);
            let mut by_jumps = || {
                [!is_open, is_open]
                    .iter()
                    .for_each(|&it| jumps.set_open(door, it).unwrap());
                checksum(jumps.cost(start, goal).unwrap())
            };
            let mut by_dijkstra = || {
                search
                    .moves_mut()
                    .grid_mut()
                    .set_open(door, is_open)
                    .unwrap();
                checksum(search.start(start).goal(goal).cost().unwrap())
            };
            suite.overhead(
                &format!("{walls} walls, jump points, {job}"),
                [
                    ("jump points", &mut by_jumps),
                    ("Dijkstra", &mut by_dijkstra),
                ],
            );
        }
    }
}

fn compare(suite: &mut Suite, name: &str, grid: &Grid, queries: &[(Cell, Cell)]) {
    let total = |cost: &mut dyn FnMut(Cell, Cell) -> f64| {
        queries
            .iter()
            .map(|&(a, b)| (cost(a, b) * 10.0).round() as u64)
            .sum()
    };
    let padded = Padded::new(grid);
    let mut theirs = || total(&mut |a, b| padded.astar(a, b));
    let (moves, mut jumps) = (grid.eight_way(), JumpSearch::new(grid).unwrap());
    let mut search = Search::new(moves);
    suite.compare(
        &format!("{name}, A* (warm, against cold)"),
        &mut [
            ("pathseek", &mut || {
                total(&mut |a, b| {
                    search
                        .start(a)
                        .goal(b)
                        .heuristic(moves.heuristic(b))
                        .path()
                        .unwrap()
                        .unwrap()
                        .cost()
                })
            }),
            ("pathfinding", &mut theirs),
        ],
    );
    suite.compare(
        &format!("{name}, jump points (warm, against cold A*)"),
        &mut [
            ("pathseek", &mut || {
                total(&mut |a, b| jumps.path(a, b).unwrap().unwrap().cost())
            }),
            ("pathfinding", &mut theirs),
        ],
    );
    suite.compare(
        &format!("{name}, setting up jump points"),
        &mut [("pathseek", &mut || {
            JumpSearch::new(grid).unwrap().grid().width().into()
        })],
    );
}

/// The peer's map, with a border so that its moves need no test against the edges.
struct Padded {
    open: Vec<bool>,
    stride: i32,
}

impl Padded {
    fn new(grid: &Grid) -> Self {
        let cells = (0..grid.height() + 2).flat_map(|y| {
            (0..grid.width() + 2).map(move |x| (x.wrapping_sub(1), y.wrapping_sub(1)))
        });
        Self {
            open: cells.map(|cell| grid.is_open(cell)).collect(),
            stride: grid.width() as i32 + 2,
        }
    }

    fn astar(&self, start: Cell, goal: Cell) -> f64 {
        const WAYS: [(i32, i32); 8] = [
            (0, -1),
            (-1, 0),
            (1, 0),
            (0, 1),
            (-1, -1),
            (1, -1),
            (-1, 1),
            (1, 1),
        ];
        let [start, goal] = [start, goal].map(|(x, y)| (x as i32 + 1, y as i32 + 1));
        let is_open = |x: i32, y: i32| self.open[(y * self.stride + x) as usize];
        let moves = |&(x, y): &(i32, i32)| {
            let ways = WAYS.iter().filter(move |(dx, dy)| {
                is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy)
            });
            ways.map(move |(dx, dy)| {
                (
                    (x + dx, y + dy),
                    if dx * dy == 0 { STRAIGHT } else { DIAGONAL },
                )
            })
        };
        let octile = |&(x, y): &(i32, i32)| {
            let (dx, dy) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
            dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
        };
        pathfinding::prelude::astar(&start, moves, octile, |&cell| cell == goal)
            .unwrap()
            .1 as f64
            / STRAIGHT as f64
    }
}
