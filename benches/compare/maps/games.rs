//! What a game asks of a large map of costs in one frame, beside the searches that would serve.

use crate::inputs::Random;
use crate::suite::{Suite, in_tenths, timed};
use num_traits::AsPrimitive;
use pathseek::grid::{Cell, CostGrid, Diagonals, FlowField, FlowMoves, Grid};
use pathseek::{CostOf, Moves, Reversible, Search};

const SIDE: u32 = 1024;
const TOP_LEFT: Cell = (0, 0);
const CENTRE: Cell = (SIDE / 2, SIDE / 2);
const BOTTOM_RIGHT: Cell = (SIDE - 1, SIDE - 1);

pub fn run(suite: &mut Suite) {
    let costs = scattered_walls(SIDE);
    let eight_way = costs.clone().into_eight_way();
    new_fields(suite, "four-way", &costs);
    for rule in [Diagonals::BothOpen, Diagonals::OneOpen, Diagonals::Always] {
        let moves = eight_way.clone().diagonals(rule);
        new_fields(suite, &format!("eight-way, {rule:?}"), &moves);
    }
    single_edits(suite, "four-way", &costs);
    single_edits(suite, "eight-way", &eight_way);
    batches(suite, "four-way", &costs);
    batches(suite, "eight-way", &eight_way);
    reachability(suite, &costs);
    winding_mazes(suite);
    smoothing(suite, costs.grid());
    sight(suite);
    wide_units(suite);
}

/// One cell in ten is a wall, and the others cost 1 to 9.
fn random_cost(random: &mut Random) -> Option<u32> {
    let cost = random.below(10);
    (cost > 0).then_some(cost)
}

/// Whether `cell` is kept open, so that no query's end is walled in.
fn is_near_an_end((x, y): Cell) -> bool {
    let is_near = |&(end_x, end_y): &Cell| x.abs_diff(end_x) < 3 && y.abs_diff(end_y) < 3;
    [TOP_LEFT, CENTRE, BOTTOM_RIGHT].iter().any(is_near)
}

fn scattered_walls(side: u32) -> CostGrid {
    let mut random = Random(29);
    let cost = |cell| random_cost(&mut random).or(is_near_an_end(cell).then_some(1));
    CostGrid::from_fn(side, side, cost).unwrap()
}

fn random_edits(count: usize) -> Vec<(Cell, Option<u32>)> {
    let mut random = Random(7);
    let mut cells = random.pairs(count, SIDE);
    cells.retain(|&cell| !is_near_an_end(cell));
    let edit = |cell| (cell, random_cost(&mut random));
    cells.into_iter().map(edit).collect()
}

/// The checksum of the costs along the map's diagonal.
fn diagonal_total<C: AsPrimitive<f64>>(cost: impl Fn(Cell) -> Option<C>) -> u64 {
    let costs = (0..SIDE).filter_map(|index| cost((index, index)));
    costs.map(|cost| in_tenths(cost.as_())).sum()
}

/// The field's time includes a copy of the map for it to own.
fn new_fields<M>(suite: &mut Suite, name: &str, moves: &M)
where
    M: FlowMoves + Reversible + Clone,
    CostOf<M>: AsPrimitive<f64>,
{
    let mut search = Search::new(moves.reversed());
    for goal_count in [1, 16, 1000] {
        let mut goals = Random(5).pairs(goal_count - 1, SIDE);
        goals.retain(|goal| search.start(*goal).goal(*goal).cost().is_ok());
        goals.push(CENTRE);
        let by_field = || {
            let field = FlowField::new(moves.clone(), goals.clone()).unwrap();
            diagonal_total(|cell| field.cost(cell))
        };
        let by_tree = || {
            let tree = search.starts(goals.clone()).tree().unwrap();
            diagonal_total(|cell| tree.cost_to(&cell))
        };
        suite.compare_with_plain_way(
            &format!("flow field, {name}, goals: {goal_count} (cold, against warm)"),
            [timed("flow field", by_field), timed("tree", by_tree)],
        );
    }
}

/// Each edit is undone, so that every run is the same. The ratio for one edit is 2,000 times the
/// row's.
fn single_edits<M>(suite: &mut Suite, name: &str, moves: &M)
where
    M: FlowMoves + Reversible + Clone,
    CostOf<M>: AsPrimitive<f64>,
{
    let edits = random_edits(1000);
    let mut field = FlowField::new(moves.clone(), [CENTRE]).unwrap();
    let by_repairs = || {
        for &(cell, cost) in &edits {
            let old_cost = field.grid().cost(cell);
            field.set_cost(cell, cost).unwrap();
            field.set_cost(cell, old_cost).unwrap();
        }
        diagonal_total(|cell| field.cost(cell))
    };
    let mut search = Search::new(moves.reversed());
    let by_tree = || {
        let tree = search.start(CENTRE).tree().unwrap();
        diagonal_total(|cell| tree.cost_to(&cell))
    };
    suite.compare_with_plain_way(
        &format!("flow field, {name}, 2,000 repairs (against one tree)"),
        [timed("repairs", by_repairs), timed("tree", by_tree)],
    );
}

/// A batch is made and undone, beside a new field of each of the two maps.
fn batches<M>(suite: &mut Suite, name: &str, moves: &M)
where
    M: FlowMoves + Clone,
    CostOf<M>: AsPrimitive<f64>,
{
    let total = |field: &FlowField<M>| diagonal_total(|cell| field.cost(cell));
    let original = FlowField::new(moves.clone(), [CENTRE]).unwrap();
    for count in [16, 256, 2048, 65_536, 1 << 20] {
        let edits = random_edits(count);
        let old_cost = |&(cell, _): &(Cell, _)| (cell, original.grid().cost(cell));
        let undoing: Vec<_> = edits.iter().map(old_cost).collect();
        let mut field = original.clone();
        let mut edited = original.clone();
        edited.set_costs(edits.iter().copied()).unwrap();
        let mut fields = [edited, original.clone()];

        let by_batches = || {
            field.set_costs(edits.iter().copied()).unwrap();
            let edited_total = total(&field);
            field.set_costs(undoing.iter().copied()).unwrap();
            edited_total + total(&field)
        };
        let anew = || {
            for field in &mut fields {
                field.set_goals([CENTRE]).unwrap();
            }
            fields.iter().map(total).sum()
        };
        suite.compare_with_plain_way(
            &format!("flow field, {name}, a batch of {count}"),
            [timed("set_costs", by_batches), timed("anew", anew)],
        );
    }
}

/// A checksum must be above 1.
fn yes_or_no(answer: bool) -> u64 {
    2 + u64::from(answer)
}

fn reachability(suite: &mut Suite, costs: &CostGrid) {
    const ROOM: u32 = 180;
    const WALL: u32 = 700;
    let mut costs = costs.clone();
    let far_wall = WALL + ROOM + 1;
    for along in WALL..=far_wall {
        for cell in [
            (along, WALL),
            (along, far_wall),
            (WALL, along),
            (far_wall, along),
        ] {
            costs.set_cost(cell, None).unwrap();
        }
    }
    let in_room = (WALL + ROOM / 2, WALL + ROOM / 2);
    costs.set_cost(in_room, Some(1)).unwrap();

    let moves = costs.eight_way();
    let mut search = Search::new(moves);
    for (name, goal) in [
        ("a sealed room", in_room),
        ("corner to corner", BOTTOM_RIGHT),
    ] {
        let by_flood = || yes_or_no(moves.is_reachable(TOP_LEFT, goal).unwrap());
        let by_a_star = || {
            let query = search.start(TOP_LEFT).goal(goal);
            let cost = query.heuristic(moves.heuristic(goal)).cost();
            yes_or_no(cost.unwrap().is_some())
        };
        suite.compare_with_plain_way(
            &format!("is_reachable, {name}"),
            [timed("flood", by_flood), timed("A*", by_a_star)],
        );
    }
}

/// One corridor, a cell wide, is the worst for a flood.
fn winding_mazes(suite: &mut Suite) {
    let is_in_corridor = |x, y| y % 2 == 0 || x == if y % 4 == 1 { SIDE - 1 } else { 0 };
    let by_rows = Grid::from_fn(SIDE, SIDE, |(x, y)| is_in_corridor(x, y)).unwrap();
    let by_columns = Grid::from_fn(SIDE, SIDE, |(x, y)| is_in_corridor(y, x)).unwrap();
    for (name, grid, goal) in [
        ("rows", by_rows, (0, SIDE - 2)),
        ("columns", by_columns, (SIDE - 2, 0)),
    ] {
        let moves = grid.four_way();
        let mut search = Search::new(moves);
        let by_flood = || yes_or_no(moves.is_reachable(TOP_LEFT, goal).unwrap());
        let by_bfs = || yes_or_no(search.start(TOP_LEFT).goal(goal).cost().unwrap().is_some());
        suite.compare_with_plain_way(
            &format!("is_reachable, a maze that winds by {name}"),
            [timed("flood", by_flood), timed("BFS", by_bfs)],
        );
    }
}

fn smoothing(suite: &mut Suite, grid: &Grid) {
    let moves = grid.eight_way();
    let mut search = Search::new(moves);
    let mut a_star = || {
        let query = search.start(TOP_LEFT).goal(BOTTOM_RIGHT);
        let path = query.heuristic(moves.heuristic(BOTTOM_RIGHT)).path();
        path.unwrap().unwrap()
    };
    let path = a_star();
    // The two share only their ends.
    let last_column = |cells: &[Cell]| u64::from(cells[cells.len() - 1].0);
    suite.compare_with_plain_way(
        "smoothing a path (against finding it)",
        [
            timed("smooth", || {
                last_column(&grid.smooth(path.states()).unwrap())
            }),
            timed("A*", || last_column(a_star().states())),
        ],
    );
}

/// A hundred level lines, of which every tenth is blocked just before its end.
fn sight(suite: &mut Suite) {
    let with_walls = |width: u32| {
        let is_open = |(x, y)| x != width - 2 || y % 10 != 0;
        Grid::from_fn(width, 100, is_open).unwrap()
    };
    let clear_lines = |grid: &mut Grid| {
        let is_clear = |&y: &u32| grid.line_of_sight((0, y), (grid.width() - 1, y));
        (0..grid.height()).filter(is_clear).count() as u64
    };
    let grids = [100, 1000].map(with_walls);
    suite.time_growth("line of sight", grids, clear_lines, |_| 90);
}

fn wide_units(suite: &mut Suite) {
    let open = |side| CostGrid::from_fn(side, side, |(x, y)| Some(x.max(y))).unwrap();
    // The cheapest square is in the corner.
    let cost_in_corner = |(costs, size): &mut (CostGrid, u32)| {
        let wide = costs.for_unit_size(*size).unwrap();
        u64::from(wide.cost(TOP_LEFT).unwrap())
    };
    for (name, inputs) in [
        ("for_unit_size, by cells", [(324, 4), (SIDE, 4)]),
        ("for_unit_size, by size", [(SIDE, 4), (SIDE, 40)]),
    ] {
        let inputs = inputs.map(|(side, size)| (open(side), size));
        suite.time_growth(name, inputs, cost_in_corner, |&(_, size)| {
            u64::from(size) - 1
        });
    }
}
