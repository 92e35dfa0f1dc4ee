//! Flow fields through series of edits, against a plain Dijkstra.

use crate::common::map::{CORNER_RULES, Map, Rules, below};
use crate::common::{assert_fails, check, heap};
use num_traits::AsPrimitive;
use pathseek::grid::{Cell, CostGrid, Diagonals, FlowField, FlowMoves};
use pathseek::{CostOf, Search};
use quickcheck::{Arbitrary, Gen};
use std::collections::BTreeSet;

type Edit = (Cell, Option<u32>);

/// A value for each cell, by row and then by column.
type Table<T> = Vec<Vec<T>>;

#[derive(Clone, Debug)]
enum Change {
    Cost(Edit),
    Costs(Vec<Edit>),
    Goals(Vec<Cell>),
}

/// A map whose `ends` are the goals, and the changes to make to it.
#[derive(Clone, Debug)]
struct Series {
    map: Map,
    changes: Vec<Change>,
}

impl Arbitrary for Series {
    fn arbitrary(g: &mut Gen) -> Self {
        let map = Map::arbitrary(g);
        Self::on(map, g, 12)
    }
}

impl Series {
    fn on(mut map: Map, g: &mut Gen, length: usize) -> Self {
        let palettes: [&[u32]; 5] = [
            &[1],
            &[1, 2, 3, 9],
            &[0, 0, 0, 1, 2],
            &[0, 1, 5, 40, 3000],
            &[1, 2, u32::MAX - 1, u32::MAX],
        ];
        let palette = *g.choose(&palettes).unwrap();
        for cell in cells_of(&map) {
            if map.is_open(cell) {
                map.set_cost(cell, g.choose(palette).copied());
            }
        }
        map.ends.truncate(1 + below(g, 3) as usize);

        let mut goals = map.ends.clone();
        let mut changes = Vec::new();
        for _ in 0..length {
            let goal = *g.choose(&goals).unwrap();
            let change = match below(g, 10) {
                0 => {
                    goals = map.random_cells(g, 2);
                    Change::Goals(goals.clone())
                }
                1 | 2 => Change::Cost((goal, random_cost(g, palette))),
                3 => {
                    let cost = random_cost(g, palette);
                    let ring = neighbors(&map, goal).into_iter();
                    Change::Costs(ring.map(|cell| (cell, cost)).collect())
                }
                4 | 5 => {
                    let count = *g.choose(&[0, 2, 5, 20, 64, 65, 200]).unwrap();
                    let cells = map.random_cells(g, count).into_iter();
                    Change::Costs(cells.map(|cell| (cell, random_cost(g, palette))).collect())
                }
                _ => Change::Cost((map.random_cell(g), random_cost(g, palette))),
            };
            changes.push(change);
        }
        Self { map, changes }
    }

    fn assert_followed_by_every_kind_of_field(&self) {
        let costs = self.map.cost_grid();
        self.assert_followed(costs.clone(), Rules::FOUR_WAY);
        for rule in CORNER_RULES {
            let moves = costs.clone().into_eight_way().diagonals(rule);
            self.assert_followed(moves, Rules::eight_way(rule));
        }
    }

    fn assert_followed<M: FlowMoves>(&self, moves: M, rules: Rules)
    where
        CostOf<M>: AsPrimitive<f64>,
    {
        let mut map = self.map.clone();
        let mut field = FlowField::new(moves, map.ends.clone()).unwrap();
        assert_is_right(&field, &map, rules);
        for change in &self.changes {
            change.make_in_map(&mut map);
            change.make_in_field(&mut field).unwrap();
            assert_is_right(&field, &map, rules);
        }
    }
}

impl Change {
    fn make_in_map(&self, map: &mut Map) {
        match self {
            &Self::Cost((cell, cost)) => map.set_cost(cell, cost),
            Self::Costs(edits) => {
                for &(cell, cost) in edits {
                    map.set_cost(cell, cost);
                }
            }
            Self::Goals(goals) => map.ends.clone_from(goals),
        }
    }

    fn make_in_field<M: FlowMoves>(&self, field: &mut FlowField<M>) -> pathseek::Result<()> {
        match self {
            &Self::Cost((cell, cost)) => field.set_cost(cell, cost),
            Self::Costs(edits) => field.set_costs(edits.iter().copied()),
            Self::Goals(goals) => field.set_goals(goals.iter().copied()),
        }
    }
}

fn random_cost(g: &mut Gen, palette: &[u32]) -> Option<u32> {
    let cost = *g.choose(palette).unwrap();
    (below(g, 3) > 0).then_some(cost)
}

fn cells_of(map: &Map) -> Vec<Cell> {
    let row = |y| (0..map.width()).map(move |x| (x, y));
    (0..map.height()).flat_map(row).collect()
}

fn neighbors(map: &Map, (x, y): Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in y.saturating_sub(1)..map.height().min(y + 2) {
        for column in x.saturating_sub(1)..map.width().min(x + 2) {
            if (column, row) != (x, y) {
                cells.push((column, row));
            }
        }
    }
    cells
}

/// Each cell's cost to the nearest open end of the map. Floats are in the order of their bits.
fn plain_dijkstra(map: &Map, rules: Rules) -> Table<Option<f64>> {
    let mut costs = vec![vec![None; map.width() as usize]; map.height() as usize];
    let mut queue: BTreeSet<_> = map.open_ends().map(|goal| (0, goal)).collect();
    while let Some((bits, cell)) = queue.pop_first() {
        let (x, y) = cell;
        if costs[y as usize][x as usize].is_some() {
            continue;
        }
        let cost = f64::from_bits(bits);
        costs[y as usize][x as usize] = Some(cost);
        for from in neighbors(map, cell) {
            if map.is_open(from)
                && costs[from.1 as usize][from.0 as usize].is_none()
                && let Some(weight) = map.step_weight(from, cell, rules)
            {
                queue.insert(((cost + weight).to_bits(), from));
            }
        }
    }
    costs
}

/// Asserts that each cost is the least, to the last bit, and that `next` gets to a goal for it.
fn assert_is_right<M: FlowMoves>(field: &FlowField<M>, map: &Map, rules: Rules)
where
    CostOf<M>: AsPrimitive<f64>,
{
    assert_eq!(field.grid(), &map.cost_grid());
    let rules = rules.with_cell_costs();
    let expected = plain_dijkstra(map, rules);
    let cost_of = |cell| field.cost(cell).map(AsPrimitive::as_);
    let cells = cells_of(map);
    for &cell in &cells {
        let cost = expected[cell.1 as usize][cell.0 as usize];
        assert_eq!(cost_of(cell), cost, "at {cell:?}");
        let has_a_step = cost.is_some() && !map.ends.contains(&cell);
        assert_eq!(field.next(cell).is_some(), has_a_step, "at {cell:?}");
        if let Some(next) = field.next(cell) {
            let weight = map.step_weight(cell, next, rules).unwrap();
            assert_eq!(Some(cost_of(next).unwrap() + weight), cost, "at {cell:?}");
        }
    }
    // Costs never rise along the steps, so a loop would have to stay at one cost.
    for &start in &cells {
        let walk = std::iter::successors(Some(start), |&cell| field.next(cell));
        let mut at_one_cost = walk.take_while(|&cell| cost_of(cell) == cost_of(start));
        assert_eq!(at_one_cost.nth(cells.len()), None, "from {start:?}");
    }
}

#[test]
fn a_field_equals_a_plain_dijkstra_after_every_change() {
    fn property(series: Series) {
        series.assert_followed_by_every_kind_of_field();
    }
    check(40, property as fn(Series));
}

#[test]
fn so_does_a_field_on_a_map_with_room_for_long_repairs() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    for wall_percent in [0, 25] {
        let map = Map::random(g, 70, 30, wall_percent);
        Series::on(map, g, 8).assert_followed_by_every_kind_of_field();
    }
}

#[test]
fn a_goal_counts_only_while_it_is_open() {
    let costs = CostGrid::from_text("00#00", |mark| mark.to_digit(10)).unwrap();
    let goal = (2, 0);
    let mut field = FlowField::new(costs, [goal, goal]).unwrap();
    for cost in [None, Some(7), None, Some(0), Some(3)] {
        field.set_cost(goal, cost).unwrap();
        assert_eq!(field.cost((0, 0)), cost.map(u64::from));
        assert_eq!(field.next((3, 0)), cost.map(|_| goal));
        assert_eq!(field.cost(goal), cost.map(|_| 0));
        assert_eq!(field.next(goal), None);
    }

    field.set_cost(goal, None).unwrap();
    field.set_goals([]).unwrap();
    field.set_cost(goal, Some(1)).unwrap();
    assert_eq!(field.cost(goal), None);
}

#[test]
fn a_change_with_a_cell_off_the_map_is_refused_whole() {
    let g = &mut Gen::from_size_and_seed(40, 1);
    let map = Map::random(g, 9, 6, 10);
    let mut field = FlowField::new(map.cost_grid(), map.ends.clone()).unwrap();
    let estimate = field.grid().heuristic((0, 0));
    for outside in [(9, 0), (0, 6), (u32::MAX, u32::MAX)] {
        assert_fails!(FlowField::new(map.cost_grid(), [outside]), UnknownState);
        assert_fails!(field.set_cost(outside, None), UnknownState);
        assert_fails!(field.set_goals([(0, 0), outside]), UnknownState);
        for good_edits in [0, 3, 500] {
            let cells = [map.random_cells(g, good_edits), vec![outside]].concat();
            let edits = cells.into_iter().map(|cell| (cell, Some(0)));
            assert_fails!(field.set_costs(edits), UnknownState);
        }
        assert_eq!((field.next(outside), field.cost(outside)), (None, None));
        assert_is_right(&field, &map, Rules::FOUR_WAY);
        assert_eq!(estimate(&(1, 0)), 1);
    }
}

#[test]
fn a_map_with_no_cells_has_a_field_with_no_goals() {
    for (width, height) in [(0, 0), (0, i32::MAX as u32), (i32::MAX as u32, 0)] {
        let costs = CostGrid::from_fn(width, height, |_| Some(1)).unwrap();
        assert_fails!(FlowField::new(costs.clone(), [(0, 0)]), UnknownState);
        let mut field = FlowField::new(costs.into_eight_way(), []).unwrap();
        field.set_costs([]).unwrap();
        field.set_goals([]).unwrap();
        assert_eq!((field.next((0, 0)), field.cost((0, 0))), (None, None));
    }
}

#[test]
fn the_maps_heuristic_follows_edits_made_through_the_field() {
    let costs = CostGrid::from_fn(20, 20, |_| Some(8)).unwrap();
    let goal = (19, 0);
    let estimate = costs.heuristic(goal);
    let mut field = FlowField::new(costs, [goal]).unwrap();
    for rows in [1, 20] {
        for cost in [2, 0, 8] {
            let cells = (0..20 * rows).map(|index| (index % 20, index / 20));
            let edits = cells.map(|cell| (cell, Some(cost)));
            field.set_costs(edits).unwrap();
            let least = 19 * u64::from(cost);
            assert_eq!(estimate(&(0, 0)), least);
            let mut search = Search::new(field.grid());
            let query = search.start((0, 0)).goal(goal).heuristic(&estimate);
            assert_eq!(query.cost().unwrap(), Some(least));
        }
    }
    field.set_cost((5, 5), Some(1)).unwrap();
    assert_eq!(estimate(&(0, 0)), 19);
    field.clone().set_cost((5, 5), Some(0)).unwrap();
    assert_eq!(estimate(&(0, 0)), 19);
}

#[test]
fn a_change_that_lacks_memory_is_made_whole_or_not_at_all() {
    fn assert_on<M: FlowMoves + Clone>(moves: M, map: &Map, change: &Change, rules: Rules)
    where
        CostOf<M>: AsPrimitive<f64>,
    {
        let original = FlowField::new(moves, map.ends.clone()).unwrap();
        let mut changed_map = map.clone();
        change.make_in_map(&mut changed_map);
        for refused in 1.. {
            let mut field = original.clone();
            let (result, usage) =
                heap::measure_refusing(refused, || change.make_in_field(&mut field));
            if result.is_ok() {
                assert_is_right(&field, &changed_map, rules);
            } else {
                assert_fails!(result, OutOfMemory);
                assert_is_right(&field, map, rules);
            }
            if usage.allocations < refused {
                assert!(refused > 1);
                break;
            }
        }
    }

    let g = &mut Gen::from_size_and_seed(40, 2);
    let mut map = Map::random(g, 14, 14, 10);
    map.ends = vec![(7, 7)];
    map.set_cost((7, 7), Some(5));
    let mut cheapen = |count| {
        let cells = map.random_cells(g, count).into_iter();
        Change::Costs(cells.map(|cell| (cell, Some(0))).collect())
    };
    let changes = [
        cheapen(2),
        cheapen(100),
        Change::Cost(((7, 7), Some(1))),
        Change::Cost(((7, 7), Some(9))),
        Change::Goals(vec![(0, 0), (13, 2)]),
    ];
    let rule = Diagonals::default();
    for change in &changes {
        let costs = map.cost_grid();
        assert_on(costs.clone(), &map, change, Rules::FOUR_WAY);
        assert_on(costs.into_eight_way(), &map, change, Rules::eight_way(rule));
    }
}

#[test]
fn a_field_holds_nine_bytes_a_cell_and_a_local_edit_takes_little() {
    let costs = CostGrid::from_fn(300, 300, |_| Some(1)).unwrap();
    let (field, usage) = heap::measure(|| FlowField::new(costs, [(0, 0)]));
    assert_eq!(usage.held, 9 * 300 * 300);

    // To grow it anew would copy the walls, and fill a queue.
    let mut field = field.unwrap();
    let (_, anew) = heap::measure(|| field.set_goals([(1, 1)]).unwrap());
    let (_, local) = heap::measure(|| field.set_cost((298, 298), None).unwrap());
    assert_eq!((anew.held, local.held), (0, 0));
    assert!(anew.peak < usage.held / 4, "{anew:?}");
    assert!(local.peak < anew.peak / 2, "{local:?} and {anew:?}");
}

#[test]
fn scattered_goals_need_little_more_while_the_field_grows() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    let side = 512;
    let goals = Vec::from_iter((0..250).map(|_| (below(g, side), below(g, side))));
    let cost = |_| (below(g, 10) > 0).then(|| 1 + below(g, 9));
    let costs = CostGrid::from_fn(side, side, cost).unwrap();
    let eight_way = costs.clone().into_eight_way();
    let limit = 12 * side * side;

    let (_, usage) = heap::measure(|| FlowField::new(costs, goals.iter().copied()).unwrap());
    assert!(usage.peak <= limit.try_into().unwrap(), "{usage:?}");
    let (_, usage) = heap::measure(|| FlowField::new(eight_way, goals).unwrap());
    assert!(usage.peak <= limit.try_into().unwrap(), "{usage:?}");
}

#[test]
fn scattered_expensive_cells_need_up_to_eight_bytes_more_while_the_field_grows() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    let side = 512;
    let cost = |_| Some(if below(g, 4) == 0 { 1000 } else { 1 });
    let costs = CostGrid::from_fn(side, side, cost).unwrap();
    let eight_way = costs.clone().into_eight_way();
    let cells = isize::try_from(side * side).unwrap();

    let (_field, by_four) = heap::measure(|| FlowField::new(costs, [(0, 0)]).unwrap());
    let (_field, by_eight) = heap::measure(|| FlowField::new(eight_way, [(0, 0)]).unwrap());
    for usage in [by_four, by_eight] {
        assert_eq!(usage.held, 9 * cells);
        assert!(usage.peak < 18 * cells, "{usage:?}");
    }
}

#[test]
fn a_field_can_be_read_from_another_thread() {
    let costs = CostGrid::from_fn(3, 1, |_| Some(2)).unwrap();
    let field = FlowField::new(costs.into_eight_way(), [(2, 0)]).unwrap();
    let field = std::sync::Arc::new(field);
    let reader = std::thread::spawn(move || field.cost((0, 0)));
    assert_eq!(reader.join().unwrap(), Some(4.0));
}
