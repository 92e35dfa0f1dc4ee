//! Moves up, down, left and right, over a map of either kind.

use super::cell::{Cell, manhattan};
use super::costs::CostGrid;
use super::flood::{Touching, are_connected};
use super::map::Grid;
use super::steps::four_way_steps;
use super::terrain::{EntryCosts, space_of};
use crate::space::Space;
use crate::{Moves, Result, Reversible, Unit};

impl Grid {
    /// Moves up, down, left and right, each of weight [`Unit`](crate::Unit).
    pub fn four_way(&self) -> FourWay<'_> {
        FourWay(self)
    }

    /// As [`four_way`](Self::four_way), in a move set that owns the map.
    pub fn into_four_way(self) -> OwnedFourWay {
        OwnedFourWay(self)
    }
}

/// The move set that [`Grid::four_way`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct FourWay<'g>(&'g Grid);

/// The move set that [`Grid::into_four_way`] returns.
///
/// ```
/// use pathseek::grid::Grid;
///
/// let mut moves = Grid::from_text(".#.", |c| c != '#')?.into_four_way();
/// assert!(!moves.grid().is_open((1, 0)));
/// assert_eq!(moves.heuristic((2, 0))(&(0, 0)), 2);
///
/// moves.grid_mut().set_open((1, 0), true)?;
/// assert!(moves.is_reachable((0, 0), (2, 0))?);
/// assert!(moves.into_grid().is_open((1, 0)));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct OwnedFourWay(Grid);

impl OwnedFourWay {
    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// The map, to edit. A search gives its move set by [`moves_mut`](crate::Search::moves_mut).
    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.0
    }

    /// Gives the map back.
    pub fn into_grid(self) -> Grid {
        self.0
    }
}

/// Implements the move set for the borrowed and for the owned grid.
macro_rules! impl_four_way {
    ($moves:ty) => {
        impl $moves {
            /// The Manhattan distance to `goal`, for
            /// [`heuristic`](crate::search::Query::heuristic).
            pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> u64 + Copy + use<> {
                move |&cell| manhattan(cell, goal)
            }

            /// Whether a path leads from `start` to `goal`, as for [`CostGrid::is_reachable`].
            ///
            /// # Errors
            ///
            /// Those of [`CostGrid::is_reachable`].
            pub fn is_reachable(&self, start: Cell, goal: Cell) -> Result<bool> {
                are_connected(&self.0, start, goal, Touching::Sides)
            }
        }

        impl Moves for $moves {
            type State = Cell;
            type Weight = Unit;

            #[inline(always)]
            fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, Unit)) {
                four_way_steps(
                    &self.0,
                    from,
                    #[inline(always)]
                    |to| emit(to, Unit),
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

impl_four_way!(FourWay<'_>);
impl_four_way!(OwnedFourWay);

impl CostGrid {
    /// Whether a four-way path leads from `start` to `goal`. Every move set of a grid has this
    /// method, and answers by its own corner rule.
    ///
    /// It floods the map from both ends, 64 cells at a time, and keeps nothing, so it is right after
    /// any edit. It clears a table of about three bits a cell. Beyond that, the time is at most
    /// linear in the smaller of the two ends' regions.
    ///
    /// ```
    /// use pathseek::grid::{CostGrid, Diagonals};
    ///
    /// let costs = CostGrid::from_text("1#\n#1", |c| c.to_digit(10))?;
    /// assert!(!costs.is_reachable((0, 0), (1, 1))?);
    /// assert!(costs.eight_way().diagonals(Diagonals::Always).is_reachable((0, 0), (1, 1))?);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if either end is a wall or off the map, as in a
    /// search, or [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn is_reachable(&self, start: Cell, goal: Cell) -> Result<bool> {
        are_connected(self.grid(), start, goal, Touching::Sides)
    }
}

impl Moves for CostGrid {
    type State = Cell;
    type Weight = u32;

    #[inline(always)]
    fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, u32)) {
        four_way_steps(
            self.grid(),
            from,
            #[inline(always)]
            |to| emit(to, self.entry_cost(to)),
        );
    }

    fn space(&self) -> impl Space<Cell> {
        space_of(self, |a, b| manhattan(a, b) as f64)
    }
}

impl Reversible for CostGrid {
    #[inline(always)]
    fn moves_into(&self, &to: &Cell, mut emit: impl FnMut(Cell, u32)) {
        four_way_steps(
            self.grid(),
            to,
            #[inline(always)]
            |from| emit(from, self.entry_cost(to)),
        );
    }
}
