//! Moves up, down, left and right, over a borrowed or an owned grid.

use super::steps::manhattan;
use super::{Cell, Grid};
use crate::space::Space;
use crate::{Moves, Reversible, Unit};

/// The move set that [`Grid::four_way`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct FourWay<'g>(pub(super) &'g Grid);

/// The move set that [`Grid::into_four_way`] returns.
#[derive(Clone, Debug)]
#[must_use]
pub struct OwnedFourWay(pub(super) Grid);

impl OwnedFourWay {
    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// The map, to edit. A search gives its move set by [`moves_mut`](crate::Search::moves_mut).
    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.0
    }
}

macro_rules! four_way {
    ($moves:ty) => {
        impl $moves {
            /// The Manhattan distance to `goal`, for
            /// [`heuristic`](crate::search::Query::heuristic).
            pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> u64 + Copy + use<> {
                move |&cell| manhattan(cell, goal)
            }
        }

        impl Moves for $moves {
            type State = Cell;
            type Weight = Unit;

            #[inline(always)]
            fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, Unit)) {
                self.0.steps(
                    from,
                    None,
                    #[inline(always)]
                    |to, _| emit(to, Unit),
                );
            }

            fn space(&self) -> impl Space<Cell> {
                self.0.space()
            }
        }

        impl Reversible for $moves {
            #[inline(always)]
            fn moves_into(&self, to: &Cell, emit: impl FnMut(Cell, Unit)) {
                self.moves(to, emit);
            }
        }
    };
}

four_way!(FourWay<'_>);
four_way!(OwnedFourWay);
