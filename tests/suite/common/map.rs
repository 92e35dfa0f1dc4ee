//! Random maps, and a plain relaxation over them that shares no code with the crate.

use pathseek::Path;
use pathseek::grid::{Cell, CostGrid, Diagonals};
use quickcheck::{Arbitrary, Gen};
use std::collections::{BTreeMap, VecDeque};
use std::f64::consts::SQRT_2;
use std::sync::LazyLock;

pub const CORNER_RULES: [Diagonals; 3] =
    [Diagonals::BothOpen, Diagonals::OneOpen, Diagonals::Always];

/// Which steps there are, and what they weigh.
#[derive(Clone, Copy)]
pub struct Rules {
    diagonals: Option<Diagonals>,
    uses_cell_costs: bool,
}

impl Rules {
    pub const FOUR_WAY: Self = Self {
        diagonals: None,
        uses_cell_costs: false,
    };

    pub const fn eight_way(diagonals: Diagonals) -> Self {
        Self {
            diagonals: Some(diagonals),
            uses_cell_costs: false,
        }
    }

    pub const fn with_cell_costs(self) -> Self {
        Self {
            uses_cell_costs: true,
            ..self
        }
    }
}

/// A uniform draw. Quickcheck's own favours the extremes of the type.
pub fn below(g: &mut Gen, bound: u32) -> u32 {
    static ALL_BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| (0..=u8::MAX).collect());
    let mut bytes = [0; 4];
    for byte in &mut bytes {
        *byte = *g.choose(&ALL_BYTES).unwrap();
    }
    u32::from_le_bytes(bytes) % bound
}

/// Rows of cell costs, with `None` for a wall. Some are wider or taller than a machine word.
#[derive(Clone, Debug)]
pub struct Map {
    rows: Vec<Vec<Option<u32>>>,
    /// Cells to use as starts and goals. Some may be walls.
    pub ends: Vec<Cell>,
}

impl Arbitrary for Map {
    fn arbitrary(g: &mut Gen) -> Self {
        let max_sizes = [(12, 12), (12, 12), (180, 5), (5, 180)];
        let (max_width, max_height) = *g.choose(&max_sizes).unwrap();
        let width = 1 + below(g, max_width);
        let height = 1 + below(g, max_height);
        let wall_percent = *g.choose(&[0, 1, 10, 30]).unwrap();
        Self::random(g, width, height, wall_percent)
    }
}

impl Map {
    pub fn random(g: &mut Gen, width: u32, height: u32, wall_percent: u32) -> Self {
        let mut rows = vec![vec![None; width as usize]; height as usize];
        for cost in rows.iter_mut().flatten() {
            if below(g, 100) >= wall_percent {
                *cost = Some(1 + below(g, 9));
            }
        }
        let mut map = Self {
            rows,
            ends: Vec::new(),
        };
        map.ends = map.random_cells(g, 5);
        map
    }

    pub fn random_cell(&self, g: &mut Gen) -> Cell {
        let x = below(g, self.width());
        let y = below(g, self.height());
        (x, y)
    }

    pub fn random_cells(&self, g: &mut Gen, count: usize) -> Vec<Cell> {
        (0..count).map(|_| self.random_cell(g)).collect()
    }

    pub fn width(&self) -> u32 {
        self.rows[0].len() as u32
    }

    pub fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    fn cost(&self, (x, y): Cell) -> Option<u32> {
        *self.rows.get(y as usize)?.get(x as usize)?
    }

    pub fn set_cost(&mut self, (x, y): Cell, cost: Option<u32>) {
        self.rows[y as usize][x as usize] = cost;
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.cost(cell).is_some()
    }

    pub fn cost_grid(&self) -> CostGrid {
        CostGrid::from_fn(self.width(), self.height(), |cell| self.cost(cell)).unwrap()
    }

    pub fn open_ends(&self) -> impl Iterator<Item = Cell> {
        self.ends.iter().copied().filter(|&cell| self.is_open(cell))
    }

    /// The weight of the step between two cells, if there is one.
    pub fn step_weight(&self, from: Cell, to: Cell, rules: Rules) -> Option<f64> {
        let cell_cost = f64::from(self.cost(to)?);
        let weight = if rules.uses_cell_costs {
            cell_cost
        } else {
            1.0
        };
        match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
            (0, 1) | (1, 0) => Some(weight),
            (1, 1) if self.allows_diagonal(from, to, rules) => Some(weight * SQRT_2),
            _ => None,
        }
    }

    fn allows_diagonal(&self, from: Cell, to: Cell, rules: Rules) -> bool {
        let one_side = self.is_open((from.0, to.1));
        let other_side = self.is_open((to.0, from.1));
        match rules.diagonals {
            Some(Diagonals::BothOpen) => one_side && other_side,
            Some(Diagonals::OneOpen) => one_side || other_side,
            Some(Diagonals::Always) => true,
            _ => false,
        }
    }

    /// The cost of each cell that `start` reaches, by relaxing steps until none improves.
    pub fn costs_from(&self, start: Cell, rules: Rules) -> BTreeMap<Cell, f64> {
        let mut costs = BTreeMap::from([(start, 0.0)]);
        let mut improved = VecDeque::from([start]);
        while let Some(from) = improved.pop_front() {
            for to in block_around(from) {
                let Some(weight) = self.step_weight(from, to, rules) else {
                    continue;
                };
                let cost = costs[&from] + weight;
                if costs.get(&to).is_none_or(|&old| cost + 1e-9 < old) {
                    costs.insert(to, cost);
                    improved.push_back(to);
                }
            }
        }
        costs
    }

    /// Asserts that `path` goes from `start` to `goal` by steps that the rules allow.
    #[track_caller]
    pub fn assert_is_legal(&self, path: &Path<Cell, f64>, start: Cell, goal: Cell, rules: Rules) {
        let cells = path.states();
        assert_eq!(cells.len(), path.weights().len() + 1);
        assert_eq!(cells.first(), Some(&start));
        assert_eq!(cells.last(), Some(&goal));
        for (step, &weight) in cells.windows(2).zip(path.weights()) {
            let expected = self.step_weight(step[0], step[1], rules);
            assert_eq!(Some(weight), expected, "{path:?}");
        }
    }
}

/// The 3 x 3 cells around a cell. Those past the top or left edge wrap to cells off the map.
fn block_around((x, y): Cell) -> impl Iterator<Item = Cell> {
    let left = x.wrapping_sub(1);
    let top = y.wrapping_sub(1);
    (0..9).map(move |index| (left.wrapping_add(index % 3), top.wrapping_add(index / 3)))
}

#[track_caller]
pub fn assert_near(found: Option<f64>, expected: Option<f64>) {
    let is_near = match (found, expected) {
        (Some(found), Some(expected)) => (found - expected).abs() < 1e-6,
        (None, None) => true,
        _ => false,
    };
    assert!(is_near, "{found:?} is not {expected:?}");
}
