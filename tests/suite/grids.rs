//! Grid moves against a plain relaxation, and jump point search against A*.

use crate::common::map::{Map, RULES, Rules, assert_near};
use crate::common::{assert_fails, check};
use pathseek::grid::{CostGrid, Diagonals, Grid, JumpSearch};
use pathseek::{Error, Moves, Search};
use std::f64::consts::SQRT_2;

#[test]
fn each_move_set_and_its_heuristic_give_the_plain_costs() {
    fn property(map: Map) {
        let (costed, Some(start)) = (map.grid(), map.open_ends().next()) else {
            return;
        };
        macro_rules! assert_solves {
            ($moves:expr, $diagonals:expr, $reads_costs:expr) => {
                let rules = Rules {
                    diagonals: $diagonals,
                    reads_costs: $reads_costs,
                };
                let (moves, expected) = (&$moves, map.relax(start, rules));
                let (mut search, mut back) = (Search::new(moves), Search::new(moves.reversed()));
                for goal in map.open_ends() {
                    let guided = search
                        .start(start)
                        .goal(goal)
                        .heuristic(moves.heuristic(goal))
                        .cost();
                    let two_way = search.start(start).goal(goal).bidirectional().cost();
                    for found in [guided, two_way, back.start(goal).goal(start).cost()] {
                        assert_near(
                            found.unwrap().map(|cost| cost as f64),
                            expected.get(&goal).copied(),
                        );
                    }
                }
            };
        }
        assert_solves!(costed.grid().four_way(), None, false);
        assert_solves!(costed, None, true);
        for rule in RULES {
            assert_solves!(costed.grid().eight_way().diagonals(rule), Some(rule), false);
            assert_solves!(costed.eight_way().diagonals(rule), Some(rule), true);
        }
    }
    check(200, property as fn(Map));
}

#[test]
fn jump_point_search_matches_a_star_cell_by_cell() {
    fn property(map: Map) {
        let costed = map.grid();
        let moves = costed.grid().eight_way();
        let rules = Rules {
            diagonals: Some(Diagonals::BothOpen),
            reads_costs: false,
        };
        let (mut astar, mut jumps) = (Search::new(moves), JumpSearch::new(costed.grid()).unwrap());
        for (start, goal) in map
            .open_ends()
            .flat_map(|start| map.open_ends().map(move |goal| (start, goal)))
        {
            let expected = astar
                .start(start)
                .goal(goal)
                .heuristic(moves.heuristic(goal))
                .cost()
                .unwrap();
            assert_near(jumps.cost(start, goal).unwrap(), expected);
            let path = jumps.path(start, goal).unwrap();
            assert_near(path.as_ref().map(|path| path.cost()), expected);
            path.inspect(|path| map.assert_walks(path, (start, goal), rules));
        }
    }
    check(1200, property as fn(Map));
}

#[test]
fn a_jump_search_counts_its_steps_exactly() {
    let mut jumps = JumpSearch::owning(Grid::from_fn(700, 500, |_| true).unwrap()).unwrap();
    for (start, goal, straight, diagonal) in [
        ((0, 0), (699, 0), 699.0, 0.0),
        ((3, 499), (3, 0), 499.0, 0.0),
        ((499, 499), (0, 0), 0.0, 499.0),
        ((699, 0), (5, 301), 393.0, 301.0),
    ] {
        assert_eq!(
            jumps.cost(start, goal).unwrap(),
            Some(straight + diagonal * SQRT_2)
        );
    }
}

#[test]
fn each_corner_rule_allows_what_it_names() {
    for (text, expected) in [
        (".#\n..", [Some(2.0), Some(SQRT_2), Some(SQRT_2)]),
        (".#\n#.", [None, None, Some(SQRT_2)]),
    ] {
        let grid = Grid::from_text(text, |c| c != '#').unwrap();
        let cost = |moves| {
            Search::new(moves)
                .start((0, 0))
                .goal((1, 1))
                .cost()
                .unwrap()
        };
        assert_eq!(
            RULES.map(|rule| cost(grid.eight_way().diagonals(rule))),
            expected
        );
        assert_eq!(cost(grid.eight_way()), expected[0]);
        assert_eq!(
            JumpSearch::new(&grid)
                .unwrap()
                .cost((0, 0), (1, 1))
                .unwrap(),
            expected[0]
        );
    }
}

#[test]
fn the_closest_cell_is_that_of_least_estimate() {
    for (text, start, goal, end, cost) in [
        ("...\n.#.\n...", (0, 1), (1, 1), Some((0, 1)), 0),
        ("...\n.#.\n...", (2, 2), (1, 1), None, 1),
        (".#.#.\n.#.#.\n...#.", (0, 0), (4, 0), Some((2, 0)), 6),
    ] {
        let moves = Grid::from_text(text, |c| c != '#').unwrap().into_four_way();
        let (estimate, mut search) = (moves.heuristic(goal), Search::new(moves));
        let path = search
            .start(start)
            .goal(goal)
            .heuristic(estimate)
            .closest_path();
        let path = path.unwrap().unwrap();
        assert_eq!(path.cost(), cost);
        assert!(
            end.is_none_or(|end| path.states().last() == Some(&end)),
            "{path:?}"
        );
    }
}

#[test]
fn the_heuristics_are_exact_on_an_even_map() {
    let costed = CostGrid::from_fn(9, 9, |_| Some(3)).unwrap();
    let (grid, from, to) = (costed.grid(), (1, 7), (6, 5));
    assert_eq!(
        (
            grid.four_way().heuristic(to)(&from),
            costed.heuristic(to)(&from)
        ),
        (7, 21)
    );
    assert_eq!(grid.eight_way().heuristic(to)(&from), 3.0 + 2.0 * SQRT_2);
    assert_eq!(
        costed.eight_way().heuristic(to)(&from),
        3.0 * (3.0 + 2.0 * SQRT_2)
    );
}

#[test]
fn a_wall_or_a_cell_off_the_map_is_unknown() {
    let costed = CostGrid::from_text("1#\n11", |c| c.to_digit(10)).unwrap();
    let grid = costed.grid();
    for bad in [(1, 0), (2, 0), (0, 2), (u32::MAX, u32::MAX)] {
        assert_eq!((grid.is_open(bad), costed.cost(bad)), (false, None));
        for (start, goal) in [(bad, (0, 0)), ((0, 0), bad)] {
            assert_fails!(
                Search::new(grid.four_way()).start(start).goal(goal).cost(),
                UnknownState
            );
            assert_fails!(
                Search::new(grid.eight_way()).start(start).goal(goal).cost(),
                UnknownState
            );
            assert_fails!(
                Search::new(&costed).start(start).goal(goal).cost(),
                UnknownState
            );
            assert_fails!(
                Search::new(costed.eight_way())
                    .start(start)
                    .goal(goal)
                    .cost(),
                UnknownState
            );
            assert_fails!(
                JumpSearch::new(grid).unwrap().path(start, goal),
                UnknownState
            );
        }
    }
}

#[test]
fn text_is_read_by_character_however_it_was_saved() {
    let read = |text| Grid::from_text(text, |c| !"#█".contains(c));
    let expected = Grid::from_fn(3, 2, |cell| cell != (1, 0)).unwrap();
    for text in [".#.\n...", "\u{feff}.#.\r\n...\r\n", "\n\n █ \n   \n\n"] {
        assert_eq!(read(text).unwrap(), expected);
    }
    assert_eq!(
        (
            read("").unwrap().width(),
            expected.width(),
            expected.height()
        ),
        (0, 3, 2)
    );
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
