//! How time and memory grow. Unless a name says otherwise, the large input is ten times the small.
//! Each row has a reference, which gives the right answer another way and is not timed.

use crate::goal_directed::total_of_shortest;
use crate::inputs::roads;
use crate::suite::{Suite, in_tenths, path_cost};
use crate::terrain::{Terrain, index_of};
use pathfinding::prelude as theirs;
use pathseek::formats::read_graph;
use pathseek::grid::{Cell, Grid, JumpSearch};
use pathseek::{Moves, Reversible, Search, ShortestPaths, Unit, Weight, ZeroOne};
use pathseek::{from_fn, from_neighbors};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

const SIDES: [u32; 2] = [316, 1000];

pub fn run(suite: &mut Suite) {
    let terrains = SIDES.map(Terrain::new);
    bfs(suite, terrains.each_ref());
    weight_types(suite, terrains.each_ref());
    other_engines(suite, terrains.each_ref());
    k_shortest_paths(suite);
    ida_star(suite, &terrains[1]);
    jump_points(suite);
    huge_spaces(suite);
    lattices(suite);
    reading(suite);
}

/// A terrain with walls, a start near its first corner, and the cell that is farthest from that.
struct Maze<'a> {
    terrain: &'a Terrain,
    start: u32,
    goal: u32,
}

fn bfs(suite: &mut Suite, terrains: [&Terrain; 2]) {
    let mazes = terrains.map(|terrain| {
        let start = terrain.connected_cell_from(0);
        let reached = theirs::bfs_reach(start, |&cell| terrain.open_neighbors(cell));
        let goal = reached.last().unwrap();
        Maze {
            terrain,
            start,
            goal,
        }
    });
    let work = |maze: &mut Maze| {
        let moves = from_neighbors(|&cell: &u32| maze.terrain.open_neighbors(cell));
        let mut search = Search::new(moves.indexed(maze.terrain.cell_count(), index_of));
        path_cost(search.start(maze.start).goal(maze.goal).path())
    };
    let reference = |maze: &Maze| {
        let neighbors = |&cell: &u32| maze.terrain.open_neighbors(cell);
        let path = theirs::bfs(&maze.start, neighbors, |&cell| cell == maze.goal);
        path.unwrap().len() as u64 - 1
    };
    suite.time_growth("BFS", mazes, work, reference);
}

/// A new search on numbered cells, whose moves weigh `to_weight` of their cost on the terrain.
fn search_on<W: Weight>(
    terrain: &Terrain,
    to_weight: impl Fn(u32) -> W + Copy,
) -> Search<impl Reversible<State = u32, Weight = W>> {
    let moves = from_fn(move |&cell: &u32| {
        let moves = terrain.symmetric_moves(cell);
        moves.map(move |(to, cost)| (to, to_weight(cost)))
    });
    Search::new(moves.symmetric().indexed(terrain.cell_count(), index_of))
}

/// The cost of a path from corner to corner.
fn our_cost<W: Weight>(terrain: &Terrain, to_weight: impl Fn(u32) -> W + Copy) -> W::Cost {
    let mut search = search_on(terrain, to_weight);
    path_cost(search.start(0).goal(terrain.last_cell()).path())
}

/// The same by `pathfinding`.
fn their_cost(terrain: &Terrain, to_weight: fn(u32) -> u64) -> u64 {
    let moves = |&cell: &u32| {
        let moves = terrain.symmetric_moves(cell);
        moves.map(|(to, cost)| (to, to_weight(cost)))
    };
    let (_, cost) = theirs::dijkstra(&0, moves, |&cell| cell == terrain.last_cell()).unwrap();
    cost
}

/// The weight type picks the engine and its queue.
fn weight_types(suite: &mut Suite, terrains: [&Terrain; 2]) {
    let to_zero_one = |cost| {
        if cost < 6 {
            ZeroOne::Zero
        } else {
            ZeroOne::One
        }
    };
    suite.time_growth(
        "0-1 BFS",
        terrains,
        |terrain| our_cost(terrain, to_zero_one),
        |terrain| their_cost(terrain, |cost| u64::from(cost >= 6)),
    );
    suite.time_growth(
        "Dijkstra, integers",
        terrains,
        |terrain| our_cost(terrain, |cost| cost),
        |terrain| their_cost(terrain, u64::from),
    );

    // `pathfinding` takes no floats, so its weights are scaled to integers.
    const SCALE: f64 = 1e12;
    let scaled_root = |cost| (f64::from(cost).sqrt() * SCALE) as u64;
    suite.time_growth(
        "Dijkstra, floats",
        terrains,
        |terrain| in_tenths(our_cost(terrain, |cost| f64::from(cost).sqrt())),
        |terrain| in_tenths(their_cost(terrain, scaled_root) as f64 / SCALE),
    );
    suite.time_growth(
        "Dijkstra, heap",
        terrains,
        |terrain| our_cost(terrain, |cost| Duration::from_secs(cost.into())).as_secs(),
        |terrain| their_cost(terrain, u64::from),
    );
}

fn other_engines(suite: &mut Suite, terrains: [&Terrain; 2]) {
    let reference = |terrain: &&Terrain| their_cost(terrain, u64::from);

    let all_paths = |terrain: &mut &Terrain| {
        let mut search = search_on(terrain, |cost| cost);
        let all = search.start(0).goal(terrain.last_cell()).shortest_paths();
        all.unwrap().unwrap().cost()
    };
    suite.time_growth(
        "all shortest paths, weighted",
        terrains,
        all_paths,
        reference,
    );

    let a_star = |terrain: &mut &Terrain| {
        // The heuristic is nearly useless, so that A* sees the whole map.
        let estimate = |&cell: &u32| u32::from(cell < 10);
        let mut search = search_on(terrain, |cost| cost);
        let query = search.start(0).goal(terrain.last_cell());
        path_cost(query.heuristic(estimate).path())
    };
    suite.time_growth("A*", terrains, a_star, reference);

    let bidirectional = |terrain: &mut &Terrain| {
        let mut search = search_on(terrain, |cost| cost);
        let query = search.start(0).goal(terrain.last_cell());
        path_cost(query.bidirectional().path())
    };
    suite.time_growth("bidirectional Dijkstra", terrains, bidirectional, reference);
}

/// The sum of the costs of the `count` shortest walks from corner to corner, by a Dijkstra that
/// settles each cell `count` times. On this terrain they all tie, so none repeats a cell.
///
/// The `yen` of `pathfinding` 4.17 cannot be the reference. It skips some of the first 100 ties.
pub fn total_of_shortest_walks(terrain: &Terrain, count: usize) -> u64 {
    let mut times_settled = vec![0; terrain.cell_count()];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    let mut total = 0;
    while let Some(Reverse((cost, cell))) = heap.pop() {
        if times_settled[cell as usize] == count {
            continue;
        }
        times_settled[cell as usize] += 1;
        if cell == terrain.last_cell() {
            total += u64::from(cost);
        }
        for (next, weight) in terrain.moves(cell) {
            heap.push(Reverse((cost + weight, next)));
        }
    }
    total
}

fn k_shortest_paths(suite: &mut Suite) {
    let terrain = Terrain::new(40);
    let moves = from_fn(|&cell: &u32| terrain.moves(cell));
    suite.time_growth(
        "10 and 100 shortest paths",
        [10, 100],
        |&mut count| total_of_shortest(moves, terrain.last_cell(), count),
        |&count| total_of_shortest_walks(&terrain, count),
    );
}

/// The weights of the chain are the costs of the terrain's cells, in order.
fn ida_star(suite: &mut Suite, terrain: &Terrain) {
    let work = |&mut goal: &mut u32| {
        let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, terrain.cost(x))]));
        let guided = search.start(0).goal(goal).heuristic(|_| 0);
        guided.iterative_deepening().cost().unwrap().unwrap()
    };
    let reference = |&goal: &u32| (0..goal).map(|x| u64::from(terrain.cost(x))).sum();
    suite.time_growth("IDA* on a chain", [10_000, 100_000], work, reference);
}

/// Staggered pillars, and a wall above the last row with a gap at the right. The way to the bottom
/// left corner visits most jump points.
fn pillars(side: u32) -> Grid {
    let is_open = |(x, y): Cell| {
        let is_wall = y == side - 2 && x != side - 1;
        let is_pillar = y % 8 == 4 && (x + y / 8 * 3) % 8 == 4;
        !is_wall && !is_pillar
    };
    Grid::from_fn(side, side, is_open).unwrap()
}

fn jump_points(suite: &mut Suite) {
    let by_jumps =
        |jumps: &mut JumpSearch, goal| in_tenths(jumps.cost((0, 0), goal).unwrap().unwrap());
    let by_dijkstra = |grid: &Grid, goal| {
        let mut search = Search::new(grid.eight_way());
        in_tenths(search.start((0, 0)).goal(goal).cost().unwrap().unwrap())
    };

    let far_goal = |grid: &Grid| (0, grid.height() - 1);
    suite.time_growth(
        "jump point search",
        SIDES.map(pillars),
        |grid| by_jumps(&mut JumpSearch::new(grid).unwrap(), far_goal(grid)),
        |grid| by_dijkstra(grid, far_goal(grid)),
    );

    // A pillar stands in the straight way to this goal.
    let near_goal = (9, 9);
    let edit_and_ask = |jumps: &mut JumpSearch| {
        let grid = jumps.grid();
        let middle = (grid.width() / 2, grid.height() / 2);
        let was_open = grid.is_open(middle);
        jumps.set_open(middle, !was_open).unwrap();
        by_jumps(jumps, near_goal)
    };
    suite.time_growth(
        "jump points, an edit and a near query",
        SIDES.map(|side| JumpSearch::owning(pillars(side)).unwrap()),
        edit_and_ask,
        |jumps| by_dijkstra(jumps.grid(), near_goal),
    );
}

/// The move to the right on a line. It now and then skips a state, so that the cost between two
/// states is not their difference.
#[inline]
fn step_right(x: u32) -> u32 {
    if x.is_multiple_of(1024) { x + 2 } else { x + 1 }
}

fn line(states: u32) -> impl Moves<State = u32, Weight = Unit> {
    from_neighbors(|&x: &u32| [x.wrapping_sub(1), step_right(x)])
        .filter_states(move |&x| x < states)
        .indexed(states as usize, index_of)
}

/// The moves that a walk to the right takes. It must not skip `goal`.
fn steps_between(start: u32, goal: u32) -> u64 {
    let mut x = start;
    let mut steps = 0;
    while x < goal {
        x = step_right(x);
        steps += 1;
    }
    steps
}

fn huge_spaces(suite: &mut Suite) {
    let start = 5120;
    let goal = 5131;
    suite.time_growth(
        "ten steps, reused, in 10^4 and 10^8 states",
        [10_000, 100_000_000].map(|states| Search::new(line(states))),
        |search| search.start(start).goal(goal).cost().unwrap().unwrap(),
        |_| steps_between(start, goal),
    );

    let from_the_middle = |&mut states: &mut u32| {
        let mut search = Search::new(line(states));
        let cost = search.start(states / 2).goal(states - 1).cost();
        cost.unwrap().unwrap()
    };
    suite.time_growth(
        "BFS over 10^7 and 10^8 states",
        [10_000_000, 100_000_000],
        from_the_middle,
        |&states| steps_between(states / 2, states - 1),
    );
}

const MODULUS: u64 = 1_000_000_007;

/// Whether a cell of a lattice is there. About one in a hundred is a hole.
#[inline]
fn is_in_lattice(side: u32, (x, y): Cell) -> bool {
    x < side && y < side && (x * 31 + y * y * 17) % 97 != 1
}

/// The paths from corner to corner of a lattice whose moves go right or down.
fn lattice_paths(side: u32) -> ShortestPaths<Cell, Unit> {
    let moves = from_neighbors(|&(x, y): &Cell| [(x + 1, y), (x, y + 1)])
        .filter_states(|&cell| is_in_lattice(side, cell))
        .indexed((side * side) as usize, |&(x, y)| (y * side + x) as usize);
    let mut search = Search::new(moves);
    let corner = (side - 1, side - 1);
    let all = search.start((0, 0)).goal(corner).shortest_paths();
    all.unwrap().unwrap()
}

/// For each cell, row by row, the paths to it modulo `MODULUS`, or `None` if it has none.
fn lattice_counts(side: u32, exists: impl Fn(Cell) -> bool) -> Vec<Option<u64>> {
    let mut counts = vec![None; (side * side) as usize];
    counts[0] = Some(1);
    for index in 1..side * side {
        let x = index % side;
        let y = index / side;
        if !exists((x, y)) {
            continue;
        }
        let from_left = if x > 0 {
            counts[(index - 1) as usize]
        } else {
            None
        };
        let from_above = if y > 0 {
            counts[(index - side) as usize]
        } else {
            None
        };
        let parents = [from_left, from_above].into_iter().flatten();
        counts[index as usize] = parents.reduce(|a, b| (a + b) % MODULUS);
    }
    counts
}

fn lattices(suite: &mut Suite) {
    let from_start = |side| lattice_counts(side, |cell| is_in_lattice(side, cell));
    suite.time_growth(
        "lattice, count_mod",
        SIDES,
        |&mut side| lattice_paths(side).count_mod(MODULUS).unwrap(),
        |&side| from_start(side).last().unwrap().unwrap(),
    );

    // A cell is on a path if both corners reach it. Half a turn makes the goal the start.
    let cells_on_paths = |&side: &u32| {
        let turned = |(x, y): Cell| (side - 1 - x, side - 1 - y);
        let from_goal = lattice_counts(side, |cell| is_in_lattice(side, turned(cell)));
        let mut cells = 0;
        for (before, after) in from_start(side).iter().zip(from_goal.iter().rev()) {
            cells += u64::from(before.is_some() && after.is_some());
        }
        cells
    };
    suite.time_growth(
        "lattice, states",
        SIDES,
        |&mut side| lattice_paths(side).states().count() as u64,
        cells_on_paths,
    );
}

/// The text of a road network, and the sum of its weights.
struct RoadFile {
    text: String,
    total_weight: u64,
}

impl RoadFile {
    fn new(side: u32, prefix: &str, separator: char) -> Self {
        let mut text = String::new();
        let mut total_weight = 0;
        for (from, to, weight) in roads(side) {
            text += &format!("{prefix}{from}{separator}{to}{separator}{weight}\n");
            total_weight += u64::from(weight);
        }
        Self { text, total_weight }
    }
}

fn reading(suite: &mut Suite) {
    let read = |file: &mut RoadFile| {
        let file = read_graph(file.text.as_bytes()).unwrap();
        let graph = file.to_graph::<u32>().unwrap();
        graph.arcs().map(|(_, _, &weight)| u64::from(weight)).sum()
    };
    for (name, prefix, separator) in [
        ("reading DIMACS", "a ", ' '),
        ("reading an edge list", "", ' '),
        ("reading CSV", "", ','),
    ] {
        let files = [100, 316].map(|side| RoadFile::new(side, prefix, separator));
        suite.time_growth(name, files, read, |file| file.total_weight);
    }
}
