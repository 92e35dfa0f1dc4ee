//! Maps that change under warm searches.

use crate::common::map::{Map, RULES, Rules, assert_near, below};
use crate::common::{assert_fails, check};
use pathseek::grid::{Cell, CostGrid, Diagonals, Grid, JumpSearch};
use pathseek::{Moves, Search};
use quickcheck::{Arbitrary, Gen};

const JUMP_RULES: Rules = Rules {
    diagonals: Some(Diagonals::BothOpen),
    reads_costs: false,
};

/// A map, and batches of new costs for its cells.
#[derive(Clone, Debug)]
struct Story {
    map: Map,
    batches: Vec<Vec<(Cell, Option<u32>)>>,
}

impl Arbitrary for Story {
    fn arbitrary(g: &mut Gen) -> Self {
        let map = Map::arbitrary(g);
        let (width, height) = map.size();
        let costs = [
            None,
            None,
            None,
            None,
            Some(0),
            Some(1),
            Some(5),
            Some(1_000),
        ];
        let edit = |g: &mut Gen| {
            (
                (below(g, width), below(g, height)),
                *g.choose(&costs).unwrap(),
            )
        };
        let batches = (0..6)
            .map(|_| (0..1 + below(g, 4)).map(|_| edit(g)).collect())
            .collect();
        Self { map, batches }
    }
}

#[track_caller]
fn assert_jumps_match(jumps: &mut JumpSearch, map: &Map, start: Cell, goals: &[Cell]) {
    let expected = map.relax(start, JUMP_RULES);
    for &goal in goals.iter().filter(|&&goal| map.at(goal).is_some()) {
        let path = jumps.path(start, goal).unwrap();
        assert_near(
            path.as_ref().map(|path| path.cost()),
            expected.get(&goal).copied(),
        );
        assert_near(
            jumps.cost(start, goal).unwrap(),
            expected.get(&goal).copied(),
        );
        path.inspect(|path| map.assert_walks(path, (start, goal), JUMP_RULES));
    }
}

#[test]
fn warm_searches_follow_every_edit() {
    fn property(Story { mut map, batches }: Story, rule: u8) {
        let (costs, rule) = (map.grid(), RULES[usize::from(rule) % 3]);
        let mut four = Search::new(costs.grid().clone().into_four_way());
        let mut eight = Search::new(costs.grid().clone().into_eight_way().diagonals(rule));
        let mut jumps = JumpSearch::owning(costs.grid().clone()).unwrap();
        let mut costed_eight = Search::new(costs.clone().into_eight_way().diagonals(rule));
        let mut costed_four = Search::new(costs);
        for batch in batches {
            for (cell, cost) in batch {
                map.rows[cell.1 as usize][cell.0 as usize] = cost;
                four.moves_mut()
                    .grid_mut()
                    .set_open(cell, cost.is_some())
                    .unwrap();
                eight
                    .moves_mut()
                    .grid_mut()
                    .set_open(cell, cost.is_some())
                    .unwrap();
                jumps.set_open(cell, cost.is_some()).unwrap();
                costed_eight
                    .moves_mut()
                    .grid_mut()
                    .set_cost(cell, cost)
                    .unwrap();
                costed_four.moves_mut().set_cost(cell, cost).unwrap();
            }
            assert_eq!(costed_eight.moves().grid(), &map.grid());
            assert_eq!([four.moves().grid(), jumps.grid()], [map.grid().grid(); 2]);
            let Some(start) = map.open_ends().next() else {
                continue;
            };
            macro_rules! assert_solves {
                ($search:ident, $diagonals:expr, $reads_costs:expr) => {
                    let rules = Rules {
                        diagonals: $diagonals,
                        reads_costs: $reads_costs,
                    };
                    let expected = map.relax(start, rules);
                    for goal in map.open_ends() {
                        let estimate = $search.moves().heuristic(goal);
                        let found = $search.start(start).goal(goal).heuristic(estimate).cost();
                        let found = found.unwrap().map(|cost| cost as f64);
                        assert_near(found, expected.get(&goal).copied());
                    }
                };
            }
            assert_solves!(four, None, false);
            assert_solves!(eight, Some(rule), false);
            assert_solves!(costed_four, None, true);
            assert_solves!(costed_eight, Some(rule), true);
            assert_jumps_match(&mut jumps, &map, start, &map.ends);
        }
    }
    check(120, property as fn(Story, u8));
}

/// Small maps have one patch of regions, no long rays and no long diagonals. On these, whole lines
/// of wall come and go, so that regions part and meet.
#[test]
fn a_jump_search_follows_edits_on_large_maps() {
    let g = &mut Gen::from_size_and_seed(40, 0x5EED);
    for (size, walls) in [
        ((150, 90), 0),
        ((70, 190), 2),
        ((131, 129), 38),
        ((3, 3000), 0),
        ((2100, 4), 1),
    ] {
        let mut map = Map::random(g, size, walls);
        let mut jumps = JumpSearch::owning(map.grid().grid().clone()).unwrap();
        for round in 0..10 {
            let through = (below(g, size.0), below(g, size.1));
            let line: Vec<Cell> = match round % 2 {
                0 => (0..size.0).map(|x| (x, through.1)).collect(),
                _ => (0..size.1).map(|y| (through.0, y)).collect(),
            };
            let (is_open, door) = (round % 3 == 2, (round % 4 == 0).then_some(through));
            for (cell, is_open) in line
                .into_iter()
                .map(|cell| (cell, is_open || Some(cell) == door))
            {
                map.rows[cell.1 as usize][cell.0 as usize] = is_open.then_some(1);
                jumps.set_open(cell, is_open).unwrap();
            }
            let cells: Vec<_> = (0..40)
                .map(|_| (below(g, size.0), below(g, size.1)))
                .collect();
            let start = *cells.iter().find(|&&cell| map.at(cell).is_some()).unwrap();
            assert_jumps_match(&mut jumps, &map, start, &cells);
        }
    }
}

#[test]
fn a_heuristic_made_after_an_edit_is_admissible() {
    let mut search = Search::new(CostGrid::from_text("555\n555\n555", |c| c.to_digit(10)).unwrap());
    let mut cost_after = |cost, cells: &[Cell]| {
        cells
            .iter()
            .for_each(|&cell| search.moves_mut().set_cost(cell, Some(cost)).unwrap());
        let estimate = search.moves().heuristic((2, 0));
        (
            estimate(&(0, 0)),
            search
                .start((0, 0))
                .goal((2, 0))
                .heuristic(estimate)
                .cost()
                .unwrap(),
        )
    };
    let road = [(2, 0), (0, 1), (1, 1), (2, 1)];
    assert_eq!(cost_after(5, &[]), (10, Some(10)));
    assert_eq!(cost_after(1, &road), (2, Some(4)));
    assert_eq!(cost_after(5, &road), (10, Some(10)));
}

#[test]
fn a_heuristic_keeps_more_than_half_of_the_least_cost() {
    fn property(edits: Vec<(u8, Option<u32>, u8)>) {
        let mut costs = CostGrid::from_fn(4, 1, |_| None).unwrap();
        for (x, cost, shift) in edits {
            let cost = cost.map(|cost| cost >> (shift % 4 * 9));
            costs.set_cost((u32::from(x % 4), 0), cost).unwrap();
            let Some(least) = (0..4).filter_map(|x| costs.cost((x, 0))).min() else {
                continue;
            };
            let (least, used) = (u64::from(least), costs.heuristic((0, 0))(&(1, 0)));
            assert!(
                used == least || used < least && least < 2 * used,
                "{used} for {least}"
            );
        }
    }
    check(300, property as fn(_));
}

#[test]
fn one_search_sees_a_wall_grow() {
    let grid = Grid::from_fn(3, 2, |_| true).unwrap();
    let mut jumps = JumpSearch::new(&grid).unwrap();
    let mut search = Search::new(grid.clone().into_four_way());
    for (wall, cost) in [
        (None, Some(2)),
        (Some((1, 0)), Some(4)),
        (Some((1, 1)), None),
    ] {
        if let Some(wall) = wall {
            search.moves_mut().grid_mut().set_open(wall, false).unwrap();
            jumps.set_open(wall, false).unwrap();
        }
        assert_eq!(search.start((0, 0)).goal((2, 0)).cost().unwrap(), cost);
        assert_eq!(
            jumps.cost((0, 0), (2, 0)).unwrap(),
            cost.map(|cost| cost as f64)
        );
    }
    assert_fails!(search.start((1, 0)).goal((2, 0)).cost(), UnknownState);

    *search.moves_mut().grid_mut() = Grid::from_fn(9, 9, |_| true).unwrap();
    assert_eq!(search.start((0, 0)).goal((8, 8)).cost().unwrap(), Some(16));
}

#[test]
fn an_edit_off_the_map_is_refused_and_changes_nothing() {
    for (width, height) in [(3, 2), (0, 0), (0, 5), (5, 0)] {
        let before = CostGrid::from_fn(width, height, |_| Some(4)).unwrap();
        let (mut costs, mut grid) = (before.clone(), before.grid().clone());
        let mut jumps = JumpSearch::new(before.grid()).unwrap();
        for cell in [(width, 0), (0, height), (u32::MAX, u32::MAX)] {
            assert_fails!(grid.set_open(cell, true), UnknownState);
            assert_fails!(costs.set_cost(cell, Some(1)), UnknownState);
            assert_fails!(jumps.set_open(cell, false), UnknownState);
        }
        assert_eq!(
            (&costs, &grid, jumps.grid()),
            (&before, before.grid(), before.grid())
        );
    }
}

#[test]
fn a_flow_field_leads_each_cell_along_a_shortest_path() {
    fn property(map: Map, rule: u8) {
        let (costs, Some(goal)) = (map.grid(), map.open_ends().next()) else {
            return;
        };
        let rule = RULES[usize::from(rule) % 3];
        let rules = Rules {
            diagonals: Some(rule),
            reads_costs: true,
        };
        let backwards = costs.eight_way().diagonals(rule).reversed();
        let field = Search::new(backwards)
            .start(goal)
            .tree()
            .unwrap()
            .into_owned();
        for start in map.open_ends() {
            let (mut at, mut walked) = (start, 0.0);
            while let Some(&next) = field.parent(&at) {
                (at, walked) = (next, walked + map.step(at, next, rules).unwrap());
            }
            let expected = map.relax(start, rules).get(&goal).copied();
            assert_near((at == goal).then_some(walked), expected);
            assert_near(field.cost_to(&start), expected);
        }
    }
    check(100, property as fn(Map, u8));
}
