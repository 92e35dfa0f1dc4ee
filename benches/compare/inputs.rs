//! Inputs made from seeds, and real files where `PATHSEEK_DATA` names their folder.

use pathseek::grid::Grid;
use std::fs::File;
use std::io::BufReader;

pub type Arcs = Vec<(u32, u32, u32)>;

pub fn data_file(name: &str) -> Option<BufReader<File>> {
    let path = std::path::Path::new(&std::env::var_os("PATHSEEK_DATA")?).join(name);
    Some(BufReader::new(File::open(&path).unwrap_or_else(|error| {
        panic!("{}: {error}", path.display())
    })))
}

/// SplitMix64, written out so that the inputs never change with a dependency.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((z ^ (z >> 31)) % u64::from(bound)) as u32
    }

    pub fn pairs(&mut self, count: usize, bound: u32) -> Vec<(u32, u32)> {
        (0..count)
            .map(|_| (self.below(bound), self.below(bound)))
            .collect()
    }
}

/// A square of cells, numbered row by row, that cost 1 to 9 to enter.
pub struct Terrain {
    pub side: u32,
    costs: Vec<u8>,
}

impl Terrain {
    pub fn new(side: u32) -> Self {
        let mut random = Random(1);
        Self {
            side,
            costs: (0..side * side)
                .map(|_| 1 + random.below(9) as u8)
                .collect(),
        }
    }

    pub fn cells(&self) -> usize {
        self.costs.len()
    }

    pub fn last(&self) -> u32 {
        self.side * self.side - 1
    }

    #[inline]
    pub fn cost(&self, cell: u32) -> u32 {
        self.costs[cell as usize].into()
    }

    #[inline]
    pub fn neighbors(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let (side, x) = (self.side, cell % self.side);
        let ways = [
            (x > 0, cell.wrapping_sub(1)),
            (x + 1 < side, cell + 1),
            (cell >= side, cell.wrapping_sub(side)),
            (cell + side <= self.last(), cell + side),
        ];
        ways.into_iter()
            .filter_map(|(is_inside, next)| is_inside.then_some(next))
    }

    #[inline]
    pub fn moves(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        self.neighbors(cell).map(|next| (next, self.cost(next)))
    }

    /// Moves that cost the same both ways.
    #[inline]
    pub fn two_way_moves(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        self.moves(cell)
            .map(move |(next, cost)| (next, cost + self.cost(cell)))
    }

    #[inline]
    pub fn distance(&self, a: u32, b: u32) -> u32 {
        (a % self.side).abs_diff(b % self.side) + (a / self.side).abs_diff(b / self.side)
    }
}

/// Two-way streets on a lattice with gaps: 2.8 arcs a node, and lengths spread as a city's are.
pub fn roads(side: u32) -> Arcs {
    let (mut random, mut arcs) = (Random(2), Vec::new());
    for node in 0..side * side {
        for (is_inside, next) in [
            (node % side + 1 < side, node + 1),
            (node / side + 1 < side, node + side),
        ] {
            // The first row is whole, so that node 0 is in the large component.
            if is_inside && (node < side || random.below(10) < 7) {
                let length = 10 + random.below(40) * random.below(40);
                arcs.extend([(node, next, length), (next, node, length)]);
            }
        }
    }
    arcs
}

/// Preferential attachment: each node joins four earlier ones, chosen in proportion to degree.
pub fn power_law(nodes: u32) -> Arcs {
    let (mut random, mut arcs) = (Random(3), vec![(0, 1, 1), (1, 0, 1)]);
    for node in 2..nodes {
        for _ in 0..4 {
            let other = arcs[random.below(arcs.len() as u32) as usize].0;
            arcs.extend([(node, other, 1), (other, node, 1)]);
        }
    }
    arcs
}

/// The edges of a Kronecker graph with Graph500's parameters: 16 for each of `2^scale` nodes.
pub fn kronecker(scale: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut random = Random(5);
    let mut shuffled: Vec<u32> = (0..1 << scale).collect();
    (1..1 << scale).for_each(|last| shuffled.swap(last as usize, random.below(last + 1) as usize));
    (0..16 << scale).map(move |_| {
        let (from, to) = (0..scale).fold((0, 0), |(from, to), _| match random.below(100) {
            0..57 => (2 * from, 2 * to),
            57..76 => (2 * from, 2 * to + 1),
            76..95 => (2 * from + 1, 2 * to),
            _ => (2 * from + 1, 2 * to + 1),
        });
        (shuffled[from], shuffled[to])
    })
}

/// A game-like map: noise, smoothed until it forms caves.
pub fn caves(side: u32) -> Grid {
    let mut random = Random(4);
    let coarse = Grid::from_fn(side / 4 + 1, side / 4 + 1, |_| random.below(100) < 62).unwrap();
    let noise = Grid::from_fn(side, side, |(x, y)| coarse.is_open((x / 4, y / 4))).unwrap();
    (0..3).fold(noise, |grid, _| {
        let around = |(x, y): (u32, u32)| {
            (0..49).map(move |i| ((x + i % 7).wrapping_sub(3), (y + i / 7).wrapping_sub(3)))
        };
        Grid::from_fn(side, side, |cell| {
            around(cell).filter(|&near| grid.is_open(near)).count() > 25
        })
        .unwrap()
    })
}

/// The boards that one slide makes of a sliding-tile puzzle with `N` places.
#[inline]
pub fn slides<const N: usize>(board: [u8; N]) -> impl Iterator<Item = [u8; N]> {
    let (side, blank) = (
        const { N.isqrt() },
        board.iter().take_while(|&&tile| tile != 0).count(),
    );
    let ways = [
        (blank >= side, blank.wrapping_sub(side)),
        (blank % side > 0, blank.wrapping_sub(1)),
        (blank % side + 1 < side, blank + 1),
        (blank + side < N, blank + side),
    ];
    ways.into_iter().filter(|way| way.0).map(move |(_, to)| {
        let mut next = board;
        next.swap(blank, to);
        next
    })
}

/// The sum of the tiles' distances from the places that they are numbered for.
#[inline]
pub fn misplacement<const N: usize>(board: &[u8; N]) -> u32 {
    let side = const { N.isqrt() as u8 };
    let distance = |(place, &tile): (u8, &u8)| {
        if tile == 0 {
            0
        } else {
            (place / side).abs_diff(tile / side) + (place % side).abs_diff(tile % side)
        }
    };
    (0..).zip(board).map(distance).map(u32::from).sum()
}

pub fn solved<const N: usize>() -> [u8; N] {
    std::array::from_fn(|tile| tile as u8)
}

pub fn scrambled<const N: usize>(seed: u64, slide_count: usize) -> [u8; N] {
    let mut random = Random(seed);
    (0..slide_count).fold(solved(), |board, _| {
        let choice = random.below(slides(board).count() as u32);
        slides(board).nth(choice as usize).unwrap()
    })
}
