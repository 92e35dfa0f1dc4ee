//! Straight and diagonal moves, over a borrowed or an owned map of either kind.

use super::cell::{Cell, octile};
use super::costs::CostGrid;
use super::flood::are_connected;
use super::map::Grid;
use super::steps::{Diagonals, eight_way_steps};
use super::terrain::{Terrain, space_of};
use crate::space::Space;
use crate::{Moves, Result, Reversible};

impl Grid {
    /// Straight moves of weight 1 and diagonal ones of weight √2, which cut no corner unless
    /// [`diagonals`](EightWay::diagonals) says so.
    pub fn eight_way(&self) -> EightWay<'_> {
        EightWay::new(self)
    }

    /// As [`eight_way`](Self::eight_way), in a move set that owns the map. A search over it
    /// borrows nothing, and stays warm through edits.
    ///
    /// ```
    /// use pathseek::{Search, grid::Grid};
    ///
    /// let mut search = Search::new(Grid::from_text(".#.", |c| c != '#')?.into_eight_way());
    /// assert_eq!(search.start((0, 0)).goal((2, 0)).cost()?, None);
    /// search.moves_mut().grid_mut().set_open((1, 0), true)?;
    /// assert_eq!(search.start((0, 0)).goal((2, 0)).cost()?, Some(2.0));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn into_eight_way(self) -> OwnedEightWay {
        OwnedEightWay::new(self)
    }
}

impl CostGrid {
    /// The moves of [`Grid::eight_way`], each of which weighs its length times its target's cost.
    pub fn eight_way(&self) -> EightWay<'_, Self> {
        EightWay::new(self)
    }

    /// As [`eight_way`](Self::eight_way), in a move set that owns the map.
    pub fn into_eight_way(self) -> OwnedEightWay<Self> {
        OwnedEightWay::new(self)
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
    fn new(map: &'g G) -> Self {
        Self {
            map,
            diagonals: Diagonals::default(),
        }
    }
}

/// The move set that [`Grid::into_eight_way`] and [`CostGrid::into_eight_way`] return.
///
/// ```
/// use pathseek::grid::CostGrid;
///
/// let mut moves = CostGrid::from_text("3#3", |c| c.to_digit(10))?.into_eight_way();
/// let estimate = moves.heuristic((2, 0));
/// assert_eq!((moves.grid().cost((1, 0)), estimate(&(0, 0))), (None, 6.0));
///
/// moves.grid_mut().set_cost((1, 0), Some(1))?;
/// assert_eq!(estimate(&(0, 0)), 2.0);
/// assert!(moves.is_reachable((0, 0), (2, 0))?);
/// assert_eq!(moves.into_grid().cost((1, 0)), Some(1));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct OwnedEightWay<G = Grid> {
    map: G,
    pub(super) diagonals: Diagonals,
}

impl<G> OwnedEightWay<G> {
    fn new(map: G) -> Self {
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

    /// Gives the map back.
    pub fn into_grid(self) -> G {
        self.map
    }
}

/// Implements the move set for the borrowed and for the owned map.
macro_rules! impl_eight_way {
    ($moves:ty) => {
        impl<G: Terrain> $moves {
            /// The same moves under another rule for corners.
            pub fn diagonals(self, rule: Diagonals) -> Self {
                Self {
                    diagonals: rule,
                    ..self
                }
            }

            /// Whether a path leads from `start` to `goal` under this rule for corners, as for
            /// [`CostGrid::is_reachable`].
            ///
            /// # Errors
            ///
            /// Those of [`CostGrid::is_reachable`].
            pub fn is_reachable(&self, start: Cell, goal: Cell) -> Result<bool> {
                are_connected(self.map.walls(), start, goal, self.diagonals.touching())
            }
        }

        impl<G: Terrain> Moves for $moves {
            type State = Cell;
            type Weight = f64;

            #[inline(always)]
            fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, f64)) {
                eight_way_steps(
                    self.map.walls(),
                    from,
                    self.diagonals,
                    #[inline(always)]
                    |to, length| emit(to, length * f64::from(self.map.entry_cost(to))),
                );
            }

            fn space(&self) -> impl Space<Cell> {
                space_of::<G>(&self.map, octile)
            }
        }

        impl<G: Terrain> Reversible for $moves {
            #[inline(always)]
            fn moves_into(&self, &to: &Cell, mut emit: impl FnMut(Cell, f64)) {
                eight_way_steps(
                    self.map.walls(),
                    to,
                    self.diagonals,
                    #[inline(always)]
                    |from, length| emit(from, length * f64::from(self.map.entry_cost(to))),
                );
            }
        }
    };
}

impl_eight_way!(EightWay<'_, G>);
impl_eight_way!(OwnedEightWay<G>);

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
