//! Random maps, and a plain relaxation over them that shares no code with the crate.

use pathseek::Path;
use pathseek::grid::{Cell, CostGrid, Diagonals};
use quickcheck::{Arbitrary, Gen};
use std::collections::{BTreeMap, VecDeque};
use std::f64::consts::SQRT_2;
use std::sync::LazyLock;

pub const RULES: [Diagonals; 3] = [Diagonals::BothOpen, Diagonals::OneOpen, Diagonals::Always];

/// Rows of cell costs, with `None` for a wall. Some are wider or taller than a machine word.
#[derive(Clone, Debug)]
pub struct Map {
    pub rows: Vec<Vec<Option<u32>>>,
    pub ends: Vec<Cell>,
}

/// An even draw, where quickcheck's own favours the edges of the type.
pub fn below(g: &mut Gen, bound: u32) -> u32 {
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| (0..=u8::MAX).collect());
    let bytes = [(); 4].map(|()| *g.choose(&BYTES).unwrap());
    u32::from_le_bytes(bytes) % bound
}

impl Arbitrary for Map {
    fn arbitrary(g: &mut Gen) -> Self {
        let (most_x, most_y) = *g.choose(&[(12, 12), (12, 12), (180, 5), (5, 180)]).unwrap();
        let size = (1 + below(g, most_x), 1 + below(g, most_y));
        let walls = *g.choose(&[0, 1, 10, 30]).unwrap();
        Self::random(g, size, walls)
    }
}

/// Which steps there are, and what they weigh.
#[derive(Clone, Copy)]
pub struct Rules {
    pub diagonals: Option<Diagonals>,
    pub reads_costs: bool,
}

impl Map {
    /// `walls` is a percentage.
    pub fn random(g: &mut Gen, (width, height): Cell, walls: u32) -> Self {
        let rows = (0..height)
            .map(|_| {
                (0..width)
                    .map(|_| (below(g, 100) >= walls).then(|| 1 + below(g, 9)))
                    .collect()
            })
            .collect();
        Self {
            rows,
            ends: (0..5)
                .map(|_| (below(g, width), below(g, height)))
                .collect(),
        }
    }

    pub fn size(&self) -> Cell {
        (self.rows[0].len() as u32, self.rows.len() as u32)
    }

    pub fn at(&self, (x, y): Cell) -> Option<u32> {
        *self.rows.get(y as usize)?.get(x as usize)?
    }

    pub fn grid(&self) -> CostGrid {
        CostGrid::from_fn(self.size().0, self.size().1, |cell| self.at(cell)).unwrap()
    }

    pub fn open_ends(&self) -> impl Iterator<Item = Cell> {
        self.ends
            .iter()
            .copied()
            .filter(|&cell| self.at(cell).is_some())
    }

    /// The weight of the step from `a` to `b`, if there is one.
    pub fn step(&self, a: Cell, b: Cell, rules: Rules) -> Option<f64> {
        let cost = self
            .at(b)
            .map(|cost| if rules.reads_costs { cost.into() } else { 1.0 })?;
        let open_beside = [(a.0, b.1), (b.0, a.1)]
            .iter()
            .filter_map(|&cell| self.at(cell))
            .count();
        match (
            a.0.abs_diff(b.0),
            a.1.abs_diff(b.1),
            rules.diagonals,
            open_beside,
        ) {
            (0, 1, ..) | (1, 0, ..) => Some(cost),
            (1, 1, Some(Diagonals::BothOpen), 2)
            | (1, 1, Some(Diagonals::OneOpen), 1..)
            | (1, 1, Some(Diagonals::Always), _) => Some(cost * SQRT_2),
            _ => None,
        }
    }

    /// The cost of each cell that `start` reaches.
    pub fn relax(&self, start: Cell, rules: Rules) -> BTreeMap<Cell, f64> {
        let (mut costs, mut changed) = (BTreeMap::from([(start, 0.0)]), VecDeque::from([start]));
        while let Some(a) = changed.pop_front() {
            for b in (0..9).map(|i| ((a.0 + i % 3).wrapping_sub(1), (a.1 + i / 3).wrapping_sub(1)))
            {
                let cost = self
                    .step(a, b, rules)
                    .map_or(f64::INFINITY, |weight| costs[&a] + weight);
                if cost + 1e-9 < *costs.get(&b).unwrap_or(&f64::INFINITY) {
                    costs.insert(b, cost);
                    changed.push_back(b);
                }
            }
        }
        costs
    }

    #[track_caller]
    pub fn assert_walks(&self, path: &Path<Cell, f64>, ends: (Cell, Cell), rules: Rules) {
        assert_eq!(
            (path.states()[0], path.states()[path.weights().len()]),
            ends
        );
        let steps = path
            .states()
            .windows(2)
            .map(|pair| self.step(pair[0], pair[1], rules));
        assert!(
            steps.eq(path.weights().iter().copied().map(Some)),
            "{path:?}"
        );
    }
}

#[track_caller]
pub fn assert_near(found: Option<f64>, expected: Option<f64>) {
    assert!(
        found.is_some() == expected.is_some()
            && found
                .zip(expected)
                .is_none_or(|(a, b)| (a - b).abs() < 1e-6),
        "{found:?} is not {expected:?}"
    );
}
