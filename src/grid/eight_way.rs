//! Straight and diagonal moves, over a borrowed or an owned map of either kind.

use super::steps::{Diagonals, length_of, octile_steps};
use super::{Cell, CostGrid, Grid};
use crate::space::Space;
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

    /// No open cell costs less than this.
    fn least_cost(&self) -> u32;

    /// `length` times a cost that was read from this map, or captured by a heuristic.
    #[inline(always)]
    fn scale(length: f64, cost: u32) -> f64 {
        length * f64::from(cost)
    }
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

    fn least_cost(&self) -> u32 {
        1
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
        Self { map, diagonals: Diagonals::default() }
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
        Self { map, diagonals: Diagonals::default() }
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
                Self { diagonals: rule, ..self }
            }

            /// The octile distance to `goal`, for [`heuristic`](crate::search::Query::heuristic).
            /// On a [`CostGrid`] it is scaled as [that one's](CostGrid::heuristic) is, and must
            /// be made again after an edit.
            pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Copy + use<G> {
                let least_cost = self.map.least_cost();
                move |&cell| G::scale(length_of(octile_steps(cell, goal)), least_cost)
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
                self.map.walls().space()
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
