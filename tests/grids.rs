//! Grid moves against a plain relaxation, and jump point search against A*.

mod common;

use common::{assert_fails, check};
use pathseek::grid::{Cell, CostGrid, Grid, JumpSearch};
use pathseek::{Error, Search};
use quickcheck::{Arbitrary, Gen};
use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

/// Rows of cell costs, with `None` for a wall. Some are wider or taller than a machine word.
#[derive(Clone, Debug)]
struct Map {
    rows: Vec<Vec<Option<u32>>>,
    ends: Vec<Cell>,
}

impl Arbitrary for Map {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut below = |bound: u32| {
            (u64::arbitrary(g).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32 % bound
        };
        let (most_x, most_y) = [(12, 12), (12, 12), (180, 5), (5, 180)][below(4) as usize];
        let (width, height, walls) =
            (1 + below(most_x), 1 + below(most_y), [0, 1, 10, 30][below(4) as usize]);
        let rows = (0..height)
            .map(|_| (0..width).map(|_| (below(100) >= walls).then(|| 1 + below(9))).collect())
            .collect();
        Self { rows, ends: (0..5).map(|_| (below(width), below(height))).collect() }
    }
}

impl Map {
    fn at(&self, (x, y): Cell) -> Option<u32> {
        *self.rows.get(y as usize)?.get(x as usize)?
    }

    fn grid(&self) -> CostGrid {
        CostGrid::from_fn(self.rows[0].len() as u32, self.rows.len() as u32, |cell| self.at(cell))
            .unwrap()
    }

    fn open_ends(&self) -> impl Iterator<Item = Cell> {
        self.ends.iter().copied().filter(|&cell| self.at(cell).is_some())
    }

    /// The length of a step that is allowed with diagonals.
    fn step(&self, a: Cell, b: Cell) -> Option<f64> {
        self.at(b).and(self.at((a.0, b.1))).and(self.at((b.0, a.1)))?;
        match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
            (0, 1) | (1, 0) => Some(1.0),
            (1, 1) => Some(SQRT_2),
            _ => None,
        }
    }

    fn relax(&self, start: Cell, weight: impl Fn(f64, Cell) -> f64) -> BTreeMap<Cell, f64> {
        let (mut costs, mut changed) =
            (BTreeMap::from([(start, 0.0)]), std::collections::VecDeque::from([start]));
        while let Some(a) = changed.pop_front() {
            for b in (0..9).map(|i| ((a.0 + i % 3).wrapping_sub(1), (a.1 + i / 3).wrapping_sub(1)))
            {
                let cost =
                    self.step(a, b).map_or(f64::INFINITY, |length| costs[&a] + weight(length, b));
                if cost + 1e-9 < *costs.get(&b).unwrap_or(&f64::INFINITY) {
                    costs.insert(b, cost);
                    changed.push_back(b);
                }
            }
        }
        costs
    }
}

#[track_caller]
fn assert_near(found: Option<f64>, expected: Option<f64>) {
    assert!(
        found.is_some() == expected.is_some()
            && found.zip(expected).is_none_or(|(a, b)| (a - b).abs() < 1e-6),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn each_move_set_and_its_heuristic_give_the_plain_costs() {
    fn property(map: Map) {
        let (costed, Some(start)) = (map.grid(), map.open_ends().next()) else { return };
        macro_rules! assert_solves {
            ($moves:expr, $weight:expr) => {
                let (moves, expected) = ($moves, map.relax(start, $weight));
                let mut search = Search::new(moves);
                for goal in map.open_ends() {
                    let guided =
                        search.start(start).goal(goal).heuristic(moves.heuristic(goal)).cost();
                    let two_way = search.start(start).goal(goal).bidirectional().cost();
                    for found in [guided, two_way] {
                        assert_near(
                            found.unwrap().map(|cost| cost as f64),
                            expected.get(&goal).copied(),
                        );
                    }
                }
            };
        }
        let straight = |length: f64, cost: f64| if length > 1.0 { f64::INFINITY } else { cost };
        assert_solves!(costed.grid().four_way(), |length, _| straight(length, 1.0));
        assert_solves!(costed.grid().eight_way(), |length, _| length);
        assert_solves!(&costed, |length, to| straight(length, map.at(to).unwrap().into()));
    }
    check(200, property as fn(Map));
}

#[test]
fn jump_point_search_matches_a_star_cell_by_cell() {
    fn property(map: Map) {
        let costed = map.grid();
        let moves = costed.grid().eight_way();
        let (mut astar, mut jumps) = (Search::new(moves), JumpSearch::new(costed.grid()).unwrap());
        for (start, goal) in
            map.open_ends().flat_map(|start| map.open_ends().map(move |goal| (start, goal)))
        {
            let expected =
                astar.start(start).goal(goal).heuristic(moves.heuristic(goal)).cost().unwrap();
            assert_near(jumps.cost(start, goal).unwrap(), expected);
            let path = jumps.path(start, goal).unwrap();
            assert_near(path.as_ref().map(|path| path.cost()), expected);
            if let Some(path) = path {
                assert_eq!((path.states()[0], path.states()[path.weights().len()]), (start, goal));
                assert!(
                    path.states().windows(2).map(|pair| map.step(pair[0], pair[1])).eq(path
                        .weights()
                        .iter()
                        .copied()
                        .map(Some))
                );
            }
        }
    }
    check(1200, property as fn(Map));
}

#[test]
fn the_heuristics_are_exact_on_an_even_map() {
    let costed = CostGrid::from_fn(9, 9, |_| Some(3)).unwrap();
    let (grid, from, to) = (costed.grid(), (1, 7), (6, 5));
    assert_eq!((grid.four_way().heuristic(to)(&from), costed.heuristic(to)(&from)), (7, 21));
    assert_eq!(grid.eight_way().heuristic(to)(&from), 3.0 + 2.0 * SQRT_2);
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
            assert_fails!(Search::new(&costed).start(start).goal(goal).cost(), UnknownState);
            assert_fails!(JumpSearch::new(grid).unwrap().path(start, goal), UnknownState);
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
    assert_eq!((read("").unwrap().width(), expected.width(), expected.height()), (0, 3, 2));
    assert!(matches!(
        read("\n...\n..\n..."),
        Err(Error::RaggedGrid { line: 3, found: 2, expected: 3, .. })
    ));
    assert_fails!(Grid::from_fn(1 << 16, 1 << 15, |_| true), InvalidArgument);
}
