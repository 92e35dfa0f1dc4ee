//! Searches on each kind of store, and state spaces that several tests use.

use pathseek::moves::Indexed;
use pathseek::{Moves, Reversible, Search, Weight, from_emit};

/// A search that keeps its states in a hash table.
pub fn hashed<M: Moves>(moves: &M) -> Search<&M> {
    Search::new(moves)
}

/// A search that keeps its states, which are below `bound`, in arrays.
pub fn numbered<M: Moves<State = u32>>(
    moves: &M,
    bound: u32,
) -> Search<Indexed<&M, impl Fn(&u32) -> usize + Copy + use<M>>> {
    Search::new(moves.indexed(bound as usize, index_of))
}

/// The plain numbering. One function for all tests lets them share each engine's code.
pub fn index_of(state: &u32) -> usize {
    *state as usize
}

/// The four neighbours of a point on an infinite plane.
pub fn plane(&(x, y): &(i32, i32)) -> [(i32, i32); 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

pub const RING_STATES: u32 = 5000;

/// A ring with moves of 1 and of 70 states in both directions. `weight` is given the distance.
pub fn ring<W: Weight>(weight: fn(u32) -> W) -> impl Reversible<State = u32, Weight = W> {
    let moves = from_emit(move |&x: &u32, out| {
        for distance in [1, 70] {
            out.push((x + distance) % RING_STATES, weight(distance));
            out.push((x + RING_STATES - distance) % RING_STATES, weight(distance));
        }
    });
    moves.symmetric()
}
