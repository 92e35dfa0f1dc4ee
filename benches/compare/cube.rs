//! The 2x2x2 cube. One corner stays still, and the three faces that do not touch it turn.
//!
//! A state is a number: the rank of the other corners' permutation, times `ORIENTATIONS`, plus that
//! of their orientation. The solved cube is 0.

use std::array;

const CORNERS: usize = 7;
const PERMUTATIONS: usize = 5040;
/// The twists sum to a multiple of three, so six corners decide the seventh.
const ORIENTATIONS: usize = 729;
pub const STATES: usize = PERMUTATIONS * ORIENTATIONS;
pub const SOLVED: u32 = 0;
/// Each face turns by one, two or three quarters.
const MOVES: usize = 9;

type Corners = [usize; CORNERS];

/// A clockwise quarter turn. For each position: where its corner comes from, and the twist it gains.
struct Face {
    from: Corners,
    twist: Corners,
}

/// Up, right and front, on the positions URF, UFL, ULB, UBR, DFR, DLF and DRB.
const FACES: [Face; 3] = [
    Face {
        from: [3, 0, 1, 2, 4, 5, 6],
        twist: [0, 0, 0, 0, 0, 0, 0],
    },
    Face {
        from: [4, 1, 2, 0, 6, 5, 3],
        twist: [2, 0, 0, 1, 1, 0, 2],
    },
    Face {
        from: [1, 5, 2, 3, 0, 4, 6],
        twist: [1, 2, 0, 0, 2, 1, 0],
    },
];

/// The move tables: for each rank, the rank after each move.
pub struct Cube {
    permutations: Vec<[u16; MOVES]>,
    orientations: Vec<[u16; MOVES]>,
}

impl Cube {
    pub fn new() -> Self {
        Self {
            permutations: move_table(PERMUTATIONS, turn_permutation),
            orientations: move_table(ORIENTATIONS, turn_orientation),
        }
    }

    #[inline]
    pub fn turns(&self, state: u32) -> [u32; MOVES] {
        let permutations = &self.permutations[state as usize / ORIENTATIONS];
        let orientations = &self.orientations[state as usize % ORIENTATIONS];
        array::from_fn(|turn| {
            u32::from(permutations[turn]) * ORIENTATIONS as u32 + u32::from(orientations[turn])
        })
    }
}

fn move_table(ranks: usize, quarter_turn: fn(usize, &Face) -> usize) -> Vec<[u16; MOVES]> {
    let mut table = vec![[0; MOVES]; ranks];
    for (rank, row) in table.iter_mut().enumerate() {
        for (face, entries) in FACES.iter().zip(row.chunks_mut(3)) {
            let mut turned = rank;
            for entry in entries {
                turned = quarter_turn(turned, face);
                *entry = turned as u16;
            }
        }
    }
    table
}

/// A permutation's rank is its Lehmer code, with the first position as the lowest digit.
fn turn_permutation(mut rank: usize, face: &Face) -> usize {
    let mut unused = Vec::from_iter(0..CORNERS);
    let mut corners = [0; CORNERS];
    for corner in &mut corners {
        let radix = unused.len();
        *corner = unused.remove(rank % radix);
        rank /= radix;
    }

    let turned = face.from.map(|position| corners[position]);
    let mut turned_rank = 0;
    for position in (0..CORNERS).rev() {
        let rest = &turned[position..];
        let digit = rest.iter().filter(|&&corner| corner < rest[0]).count();
        turned_rank = turned_rank * rest.len() + digit;
    }
    turned_rank
}

/// An orientation's rank has the first six twists as its digits in base three, lowest first.
fn turn_orientation(mut rank: usize, face: &Face) -> usize {
    let mut twists = [0; CORNERS];
    for twist in &mut twists[..CORNERS - 1] {
        *twist = rank % 3;
        rank /= 3;
    }
    let total: usize = twists.iter().sum();
    twists[CORNERS - 1] = (3 - total % 3) % 3;

    let mut turned_rank = 0;
    for position in (0..CORNERS - 1).rev() {
        let twist = (twists[face.from[position]] + face.twist[position]) % 3;
        turned_rank = turned_rank * 3 + twist;
    }
    turned_rank
}
