//! What the move sets need to know of a map of either kind.

use super::cell::Cell;
use super::map::Grid;
use crate::space::{Space, SpaceFacts};

/// A map that has eight-way moves: a [`Grid`] or a [`CostGrid`](super::CostGrid). This trait is
/// sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Terrain: EntryCosts + 'static {}

/// A map's walls, and the cost of entering each of its cells.
pub(super) trait EntryCosts {
    fn walls(&self) -> &Grid;

    /// What a step of length 1 into `cell`, which is on the map, costs.
    fn entry_cost(&self, cell: Cell) -> u32;

    fn has_zero_cost_cell(&self) -> bool;
}

impl Terrain for Grid {}

impl EntryCosts for Grid {
    #[inline]
    fn walls(&self) -> &Grid {
        self
    }

    #[inline]
    fn entry_cost(&self, _: Cell) -> u32 {
        1
    }

    fn has_zero_cost_cell(&self) -> bool {
        false
    }
}

/// The space of `map`, on which `distance` measures how far apart two cells are.
///
/// One cell of cost 0 makes a map's heuristic 0 everywhere, so `closest_path` then needs the
/// distance itself.
pub(super) fn space_of<G: EntryCosts>(
    map: &G,
    distance: fn(Cell, Cell) -> f64,
) -> impl Space<Cell> {
    let measure = move |&a: &Cell, &b: &Cell| distance(a, b);
    let fallback = map.has_zero_cost_cell().then_some(measure);
    map.walls().space().with_distance(fallback)
}
