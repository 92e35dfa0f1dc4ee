//! Maps that change under warm searches.

use super::jump_search;
use crate::common::map::{CORNER_RULES, Map, Rules, assert_near, below};
use crate::common::{assert_fails, check};
use num_traits::AsPrimitive;
use pathseek::grid::{Cell, CostGrid, Diagonals, Grid, JumpSearch, OwnedEightWay, OwnedFourWay};
use pathseek::{Cost, Moves, Search, Weight};
use quickcheck::{Arbitrary, Gen};

/// A new cost for a cell, with `None` for a wall.
#[derive(Clone, Copy, Debug)]
struct Edit {
    cell: Cell,
    cost: Option<u32>,
}

/// A map, and batches of edits to make between queries.
#[derive(Clone, Debug)]
struct EditedMap {
    map: Map,
    batches: Vec<Vec<Edit>>,
}

impl Arbitrary for EditedMap {
    fn arbitrary(g: &mut Gen) -> Self {
        let map = Map::arbitrary(g);
        let costs = [[None; 4], [0, 1, 5, 1000].map(Some)].concat();
        let mut batches = vec![Vec::new(); 6];
        for batch in &mut batches {
            for _ in 0..1 + below(g, 4) {
                let cell = map.random_cell(g);
                let cost = *g.choose(&costs).unwrap();
                batch.push(Edit { cell, cost });
            }
        }
        Self { map, batches }
    }
}

/// Every kind of search that owns its map.
struct Searches {
    corner_rule: Diagonals,
    four_way: Search<OwnedFourWay>,
    eight_way: Search<OwnedEightWay>,
    weighted_four_way: Search<CostGrid>,
    weighted_eight_way: Search<OwnedEightWay<CostGrid>>,
    jumps: JumpSearch<'static>,
}

impl Searches {
    fn new(costs: &CostGrid, corner_rule: Diagonals) -> Self {
        let grid = costs.grid();
        Self {
            corner_rule,
            four_way: Search::new(grid.clone().into_four_way()),
            eight_way: Search::new(grid.clone().into_eight_way().diagonals(corner_rule)),
            weighted_four_way: Search::new(costs.clone()),
            weighted_eight_way: Search::new(costs.clone().into_eight_way().diagonals(corner_rule)),
            jumps: JumpSearch::owning(grid.clone()).unwrap(),
        }
    }

    fn apply(&mut self, Edit { cell, cost }: Edit) {
        let is_open = cost.is_some();
        let grid = self.four_way.moves_mut().grid_mut();
        grid.set_open(cell, is_open).unwrap();
        let grid = self.eight_way.moves_mut().grid_mut();
        grid.set_open(cell, is_open).unwrap();
        let costs = self.weighted_four_way.moves_mut();
        costs.set_cost(cell, cost).unwrap();
        let costs = self.weighted_eight_way.moves_mut().grid_mut();
        costs.set_cost(cell, cost).unwrap();
        self.jumps.set_open(cell, is_open).unwrap();
    }

    fn assert_match(&mut self, map: &Map) {
        let costs = map.cost_grid();
        assert_eq!(self.weighted_eight_way.moves().grid(), &costs);
        assert_eq!(self.four_way.moves().grid(), costs.grid());
        assert_eq!(self.jumps.grid(), costs.grid());

        let Some(start) = map.open_ends().next() else {
            return;
        };
        jump_search::assert_matches_oracle(&mut self.jumps, map, start, &map.ends);

        let rules = Rules::FOUR_WAY;
        let heuristic = OwnedFourWay::heuristic;
        assert_a_star(&mut self.four_way, heuristic, map, start, rules);
        let rules = rules.with_cell_costs();
        let heuristic = CostGrid::heuristic;
        assert_a_star(&mut self.weighted_four_way, heuristic, map, start, rules);

        let rules = Rules::eight_way(self.corner_rule);
        let heuristic = OwnedEightWay::<Grid>::heuristic;
        assert_a_star(&mut self.eight_way, heuristic, map, start, rules);
        let rules = rules.with_cell_costs();
        let heuristic = OwnedEightWay::<CostGrid>::heuristic;
        assert_a_star(&mut self.weighted_eight_way, heuristic, map, start, rules);
    }
}

/// Checks A* from `start` to each open end of the map.
fn assert_a_star<M, C, H>(
    search: &mut Search<M>,
    heuristic: fn(&M, Cell) -> H,
    map: &Map,
    start: Cell,
    rules: Rules,
) where
    M: Moves<State = Cell, Weight: Weight<Cost = C>>,
    C: Cost + AsPrimitive<f64>,
    H: Fn(&Cell) -> C,
{
    let expected = map.costs_from(start, rules);
    for goal in map.open_ends() {
        let estimate = heuristic(search.moves(), goal);
        let cost = search.start(start).goal(goal).heuristic(estimate).cost();
        assert_near(cost.unwrap().map(C::as_), expected.get(&goal).copied());
    }
}

#[test]
fn warm_searches_follow_every_edit() {
    fn property(EditedMap { mut map, batches }: EditedMap, rule_index: u8) {
        let corner_rule = CORNER_RULES[usize::from(rule_index) % 3];
        let mut searches = Searches::new(&map.cost_grid(), corner_rule);
        for batch in batches {
            for edit in batch {
                map.set_cost(edit.cell, edit.cost);
                searches.apply(edit);
            }
            searches.assert_match(&map);
        }
    }
    check(120, property as fn(EditedMap, u8));
}

#[test]
fn a_heuristic_made_after_an_edit_is_admissible() {
    let costs = CostGrid::from_text("555\n555\n555", |mark| mark.to_digit(10)).unwrap();
    let mut search = Search::new(costs);
    let start = (0, 0);
    let goal = (2, 0);
    let road = [(2, 0), (0, 1), (1, 1), (2, 1)];
    for (edited, cell_cost, expected_estimate, expected_cost) in
        [(&[][..], 5, 10, 10), (&road, 1, 2, 4), (&road, 5, 10, 10)]
    {
        for &cell in edited {
            search.moves_mut().set_cost(cell, Some(cell_cost)).unwrap();
        }
        let estimate = search.moves().heuristic(goal);
        assert_eq!(estimate(&start), expected_estimate);
        let cost = search.start(start).goal(goal).heuristic(estimate).cost();
        assert_eq!(cost.unwrap(), Some(expected_cost));
    }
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
            let least = u64::from(least);
            let for_one_step = costs.heuristic((0, 0))(&(1, 0));
            assert!(for_one_step <= least, "{for_one_step} for {least}");
            assert!(
                least == 0 || least < 2 * for_one_step,
                "{for_one_step} for {least}"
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
    let start = (0, 0);
    let goal = (2, 0);
    for (new_wall, cost) in [
        (None, Some(2)),
        (Some((1, 0)), Some(4)),
        (Some((1, 1)), None),
    ] {
        if let Some(wall) = new_wall {
            search.moves_mut().grid_mut().set_open(wall, false).unwrap();
            jumps.set_open(wall, false).unwrap();
        }
        assert_eq!(search.start(start).goal(goal).cost().unwrap(), cost);
        let float_cost = cost.map(|cost| cost as f64);
        assert_eq!(jumps.cost(start, goal).unwrap(), float_cost);
    }
    assert_fails!(search.start((1, 0)).goal(goal).cost(), UnknownState);

    *search.moves_mut().grid_mut() = Grid::from_fn(9, 9, |_| true).unwrap();
    assert_eq!(search.start(start).goal((8, 8)).cost().unwrap(), Some(16));
}

#[test]
fn an_edit_off_the_map_is_refused_and_changes_nothing() {
    for (width, height) in [(3, 2), (0, 0), (0, 5), (5, 0)] {
        let original = CostGrid::from_fn(width, height, |_| Some(4)).unwrap();
        let mut costs = original.clone();
        let mut grid = original.grid().clone();
        let mut jumps = JumpSearch::new(original.grid()).unwrap();
        for cell in [(width, 0), (0, height), (u32::MAX, u32::MAX)] {
            assert_fails!(grid.set_open(cell, true), UnknownState);
            assert_fails!(costs.set_cost(cell, Some(1)), UnknownState);
            assert_fails!(jumps.set_open(cell, false), UnknownState);
        }
        assert_eq!(costs, original);
        assert_eq!(&grid, original.grid());
        assert_eq!(jumps.grid(), original.grid());
    }
}
