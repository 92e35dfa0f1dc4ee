//! Making a grid, and the moves and heuristics of each of its move sets.

use crate::common::map::{CORNER_RULES, Map, Rules, assert_near};
use crate::common::{assert_fails, check};
use num_traits::AsPrimitive;
use pathseek::grid::{Cell, CostGrid, Grid, JumpSearch};
use pathseek::{Cost, Error, Moves, Reversible, Search, Weight};
use std::f64::consts::SQRT_2;

/// Checks A*, a bidirectional search and a search backwards, from the first open end of the map.
fn assert_costs<M, C, H>(moves: &M, heuristic: fn(&M, Cell) -> H, map: &Map, rules: Rules)
where
    M: Reversible<State = Cell, Weight: Weight<Cost = C>>,
    C: Cost + AsPrimitive<f64>,
    H: Fn(&Cell) -> C,
{
    let Some(start) = map.open_ends().next() else {
        return;
    };
    let expected = map.costs_from(start, rules);
    let mut search = Search::new(moves);
    let mut reversed = Search::new(moves.reversed());
    for goal in map.open_ends() {
        let estimate = heuristic(moves, goal);
        let guided = search.start(start).goal(goal).heuristic(estimate).cost();
        let bidirectional = search.start(start).goal(goal).bidirectional().cost();
        let backwards = reversed.start(goal).goal(start).cost();
        for cost in [guided, bidirectional, backwards] {
            assert_near(cost.unwrap().map(C::as_), expected.get(&goal).copied());
        }
    }
}

#[test]
fn each_move_set_and_its_heuristic_match_the_oracle() {
    fn property(map: Map) {
        let costs = map.cost_grid();
        let rules = Rules::FOUR_WAY;
        let four_way = costs.grid().four_way();
        assert_costs(&four_way, |moves, goal| moves.heuristic(goal), &map, rules);
        assert_costs(&costs, CostGrid::heuristic, &map, rules.with_cell_costs());

        for corner_rule in CORNER_RULES {
            let rules = Rules::eight_way(corner_rule);
            let uniform = costs.grid().eight_way().diagonals(corner_rule);
            assert_costs(&uniform, |moves, goal| moves.heuristic(goal), &map, rules);
            let rules = rules.with_cell_costs();
            let weighted = costs.eight_way().diagonals(corner_rule);
            assert_costs(&weighted, |moves, goal| moves.heuristic(goal), &map, rules);
        }
    }
    check(200, property as fn(Map));
}

#[test]
fn a_flow_field_leads_each_cell_along_a_shortest_path() {
    fn property(map: Map, rule_index: u8) {
        let Some(goal) = map.open_ends().next() else {
            return;
        };
        let corner_rule = CORNER_RULES[usize::from(rule_index) % 3];
        let rules = Rules::eight_way(corner_rule).with_cell_costs();
        let costs = map.cost_grid();
        let mut search = Search::new(costs.eight_way().diagonals(corner_rule).reversed());
        let field = search.start(goal).tree().unwrap().into_owned();

        for start in map.open_ends() {
            let mut cell = start;
            let mut walked = 0.0;
            while let Some(&next) = field.parent(&cell) {
                walked += map.step_weight(cell, next, rules).unwrap();
                cell = next;
            }
            let expected = map.costs_from(start, rules).get(&goal).copied();
            assert_near((cell == goal).then_some(walked), expected);
            assert_near(field.cost_to(&start), expected);
        }
    }
    check(100, property as fn(Map, u8));
}

#[test]
fn each_corner_rule_allows_what_it_names() {
    let start = (0, 0);
    let goal = (1, 1);
    for (text, expected) in [
        (".#\n..", [Some(2.0), Some(SQRT_2), Some(SQRT_2)]),
        (".#\n#.", [None, None, Some(SQRT_2)]),
    ] {
        let grid = Grid::from_text(text, |mark| mark != '#').unwrap();
        let cost = |moves| Search::new(moves).start(start).goal(goal).cost().unwrap();
        let costs = CORNER_RULES.map(|rule| cost(grid.eight_way().diagonals(rule)));
        assert_eq!(costs, expected);

        // The first rule is the default, and the only one for jump point search.
        assert_eq!(cost(grid.eight_way()), expected[0]);
        let mut jumps = JumpSearch::new(&grid).unwrap();
        assert_eq!(jumps.cost(start, goal).unwrap(), expected[0]);
    }
}

#[test]
fn the_heuristics_are_exact_on_a_uniform_map() {
    let costs = CostGrid::from_fn(9, 9, |_| Some(3)).unwrap();
    let grid = costs.grid();
    let from = (1, 7);
    let to = (6, 5);
    assert_eq!(grid.four_way().heuristic(to)(&from), 7);
    assert_eq!(costs.heuristic(to)(&from), 21);
    let octile = 3.0 + 2.0 * SQRT_2;
    assert_eq!(grid.eight_way().heuristic(to)(&from), octile);
    assert_eq!(costs.eight_way().heuristic(to)(&from), 3.0 * octile);
}

#[test]
fn a_wall_or_a_cell_off_the_map_is_unknown() {
    #[track_caller]
    fn assert_unknown(moves: impl Moves<State = Cell>, start: Cell, goal: Cell) {
        let mut search = Search::new(moves);
        assert_fails!(search.start(start).goal(goal).cost(), UnknownState);
    }
    let costs = CostGrid::from_text("1#\n11", |mark| mark.to_digit(10)).unwrap();
    let grid = costs.grid();
    for bad in [(1, 0), (2, 0), (0, 2), (u32::MAX, u32::MAX)] {
        assert!(!grid.is_open(bad));
        assert_eq!(costs.cost(bad), None);
        for (start, goal) in [(bad, (0, 0)), ((0, 0), bad)] {
            assert_unknown(grid.four_way(), start, goal);
            assert_unknown(grid.eight_way(), start, goal);
            assert_unknown(&costs, start, goal);
            assert_unknown(costs.eight_way(), start, goal);
            let mut jumps = JumpSearch::new(grid).unwrap();
            assert_fails!(jumps.path(start, goal), UnknownState);
        }
    }
}

#[test]
fn text_is_read_by_character_however_it_was_saved() {
    let read = |text| Grid::from_text(text, |mark| !"#█".contains(mark));
    let expected = Grid::from_fn(3, 2, |cell| cell != (1, 0)).unwrap();
    assert_eq!(expected.width(), 3);
    assert_eq!(expected.height(), 2);
    for text in [".#.\n...", "\u{feff}.#.\r\n...\r\n", "\n\n █ \n   \n\n"] {
        assert_eq!(read(text).unwrap(), expected);
    }
    assert_eq!(read("").unwrap().width(), 0);
    assert!(matches!(
        read("\n...\n..\n..."),
        Err(Error::RaggedGrid {
            line: 3,
            found: 2,
            expected: 3,
            ..
        })
    ));
    assert_fails!(Grid::from_fn(1 << 16, 1 << 15, |_| true), InvalidArgument);
}
