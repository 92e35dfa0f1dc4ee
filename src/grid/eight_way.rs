//! Straight and diagonal moves, over a borrowed or an owned map of either kind.

use super::steps::{Diagonals, octile};
use super::{Cell, CostGrid, Grid};
use crate::space::{Space, SpaceFacts};
use crate::{Moves, Reversible};

/// A map that has eight-way moves: a [`Grid`] or a [`CostGrid`]. This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Terrain: EntryCosts + 'static {}

impl Terrain for Grid {}
impl Terrain for CostGrid {}

pub(super) trait EntryCosts {
    fn walls(&self) -> &Grid;

    /// What a step of length 1 into `cell`, which is on the map, costs.
    fn entry_cost(&self, cell: Cell) -> u32;

    fn has_zero_cost_cell(&self) -> bool;

    /// `length` times a cost that was read from this map.
    #[inline(always)]
    fn scale(length: f64, cost: u32) -> f64 {
        length * f64::from(cost)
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
    let distance = map
        .has_zero_cost_cell()
        .then_some(move |&a: &Cell, &b: &Cell| distance(a, b));
    map.walls().space().with_distance(distance)
}

impl EntryCosts for Grid {
    #[inline(always)]
    fn walls(&self) -> &Grid {
        self
    }

    #[inline(always)]
    fn entry_cost(&self, _: Cell) -> u32 {
        1
    }

    fn has_zero_cost_cell(&self) -> bool {
        false
    }

    #[inline(always)]
    fn scale(length: f64, _: u32) -> f64 {
        length
    }
}

/// The move set that [`Grid::eight_way`] and [`CostGrid::eight_way`] return.
#[derive(Debug)]
#[must_use]
pub struct EightWay<'g, G = Grid> {
    map: &'g G,
    diagonals: Diagonals,
}

impl<G> Copy for EightWay<'_, G> {}

impl<G> Clone for EightWay<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'g, G> EightWay<'g, G> {
    pub(super) fn new(map: &'g G) -> Self {
        Self {
            map,
            diagonals: Diagonals::default(),
        }
    }
}

/// The move set that [`Grid::into_eight_way`] and [`CostGrid::into_eight_way`] return.
#[derive(Clone, Debug)]
#[must_use]
pub struct OwnedEightWay<G = Grid> {
    map: G,
    diagonals: Diagonals,
}

impl<G> OwnedEightWay<G> {
    pub(super) fn new(map: G) -> Self {
        Self {
            map,
            diagonals: Diagonals::default(),
        }
    }

    /// The map.
    pub fn grid(&self) -> &G {
        &self.map
    }

    /// The map, to edit. A search gives its move set by [`moves_mut`](crate::Search::moves_mut).
    pub fn grid_mut(&mut self) -> &mut G {
        &mut self.map
    }
}

macro_rules! eight_way {
    ($moves:ty) => {
        impl<G: Terrain> $moves {
            /// The same moves under another rule for corners.
            pub fn diagonals(self, rule: Diagonals) -> Self {
                Self {
                    diagonals: rule,
                    ..self
                }
            }
        }

        impl<G: Terrain> Moves for $moves {
            type State = Cell;
            type Weight = f64;

            #[inline(always)]
            fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, f64)) {
                self.map.walls().steps(
                    from,
                    Some(self.diagonals),
                    #[inline(always)]
                    |to, length| emit(to, G::scale(length, self.map.entry_cost(to))),
                );
            }

            fn space(&self) -> impl Space<Cell> {
                space_of::<G>(&self.map, octile)
            }
        }

        impl<G: Terrain> Reversible for $moves {
            #[inline(always)]
            fn moves_into(&self, &to: &Cell, mut emit: impl FnMut(Cell, f64)) {
                self.map.walls().steps(
                    to,
                    Some(self.diagonals),
                    #[inline(always)]
                    |from, length| emit(from, G::scale(length, self.map.entry_cost(to))),
                );
            }
        }
    };
}

eight_way!(EightWay<'_, G>);
eight_way!(OwnedEightWay<G>);

impl EightWay<'_, Grid> {
    /// The octile distance to `goal`, for [`heuristic`](crate::search::Query::heuristic).
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Copy + use<> {
        move |&cell| octile(cell, goal)
    }
}

impl EightWay<'_, CostGrid> {
    /// The octile distance to `goal` times the cheapest cell's cost, for
    /// [`heuristic`](crate::search::Query::heuristic). It follows the map's edits, as
    /// [`CostGrid::heuristic`] does.
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Clone + use<> {
        let least_cost = self.map.least_cost.reader();
        move |&cell| octile(cell, goal) * f64::from(least_cost())
    }
}

impl OwnedEightWay<Grid> {
    /// The heuristic of [`EightWay`] on a [`Grid`].
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Copy + use<> {
        self.map.eight_way().heuristic(goal)
    }
}

impl OwnedEightWay<CostGrid> {
    /// The heuristic of [`EightWay`] on a [`CostGrid`], which follows the map's edits.
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Clone + use<> {
        self.map.eight_way().heuristic(goal)
    }
}
