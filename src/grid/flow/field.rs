//! A flow field, and the edits that it takes.

use super::grow::Grow;
use super::repair::{max_edits, repair};
use super::routes::Routes;
use crate::debug::debug_by_name;
use crate::fallible::{TryPush, try_with_capacity};
use crate::grid::cell::Cell;
use crate::grid::costs::CostGrid;
use crate::grid::eight_way::OwnedEightWay;
use crate::{CostOf, Result};
use alloc::vec::Vec;

/// The moves that a [`FlowField`] can own: a [`CostGrid`], whose own moves are four-way, or what its
/// [`into_eight_way`](CostGrid::into_eight_way) returns. This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
#[diagnostic::on_unimplemented(
    message = "a flow field cannot own `{Self}`",
    note = "give it a `CostGrid` by value, or `costs.into_eight_way()`; `CostGrid::from(&grid)` \
            makes one from a `Grid`"
)]
pub trait FlowMoves: Grow {}

impl FlowMoves for CostGrid {}

impl FlowMoves for OwnedEightWay<CostGrid> {}

/// A shortest route from every cell to its nearest goal, for any number of units to follow. It owns
/// its map, and repairs itself as that is edited.
///
/// It holds nine bytes a cell besides the map. While routes are being found, a queue of the search's
/// frontier takes more. On a million cells that cost 1 to 9, that is under half a byte a cell for one
/// goal, and two to six bytes for a thousand scattered ones. Scattered cells that cost far more than
/// the rest widen the frontier too: if a quarter of them cost 1,000, even one goal takes four to
/// eight bytes. With goals on most of the map it can pass twenty. If there is no memory for the
/// queue, the work is finished slowly without it, so no edit is ever left half done.
///
/// After any edits, each cost is exactly that of a new field. Where routes tie, the one that is
/// taken may differ from a new field's, but the same calls always give the same routes.
///
/// ```
/// use pathseek::grid::{CostGrid, FlowField};
///
/// let costs = CostGrid::from_text("111\n222", |c| c.to_digit(10))?;
/// let mut field = FlowField::new(costs, [(2, 0)])?;
/// assert_eq!((field.next((0, 0)), field.cost((0, 0))), (Some((1, 0)), Some(2)));
///
/// field.set_cost((1, 0), None)?;
/// assert_eq!((field.next((0, 0)), field.cost((0, 0))), (Some((0, 1)), Some(7)));
///
/// field.set_costs([((1, 0), Some(3)), ((1, 1), None)])?;
/// assert_eq!((field.grid().cost((1, 0)), field.cost((0, 0))), (Some(3), Some(4)));
///
/// field.set_goals([(0, 1), (2, 1)])?;
/// assert_eq!(field.next((0, 0)), Some((0, 1)));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct FlowField<M: FlowMoves = CostGrid> {
    moves: M,
    routes: Routes<M>,
}

debug_by_name!([M: FlowMoves] FlowField<M>);

impl<M: FlowMoves> FlowField<M> {
    /// The field that leads to `goals` by `moves`: a [`CostGrid`] for four-way moves, or its
    /// [`into_eight_way`](CostGrid::into_eight_way) with any corner rule. A goal on a wall counts
    /// once it is opened. With no open goal, no cell has a route. O(cells).
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if a goal is off the map, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn new(moves: M, goals: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let shape = moves.map().grid().shape;
        let mut routes = Routes::new(shape)?;
        for goal in goals {
            shape.check(goal)?;
            routes.add_goal(goal);
        }
        moves.grow(&mut routes);
        Ok(Self { moves, routes })
    }

    /// The cell to step to from `cell`. It is `None` at a goal, and where there is no route, as on
    /// a wall or off the map. Following it never loops, even over cells of cost 0. O(1).
    #[inline]
    #[must_use]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        if !self.routes.shape.contains(cell) {
            return None;
        }
        self.routes.next(cell)
    }

    /// The cost from `cell` to the nearest goal, or `None` where there is no route. It is a `u64`
    /// for four-way moves, and an `f64` for eight-way ones. O(1).
    #[inline]
    #[must_use]
    pub fn cost(&self, cell: Cell) -> Option<CostOf<M>> {
        let has_route = self.routes.shape.contains(cell) && self.routes.has_route(cell);
        has_route.then(|| self.routes.cost(cell))
    }

    /// The map, with every edit so far.
    pub fn grid(&self) -> &CostGrid {
        self.moves.map()
    }

    /// Sets the cost of entering `cell`, or with `None` makes it a wall, and repairs the field.
    ///
    /// The time is linear in the cells whose routes break or get cheaper. If that is much of the
    /// map, it is about that of a new field.
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if `cell` is off the map. Nothing is changed then.
    pub fn set_cost(&mut self, cell: Cell, cost: Option<u32>) -> Result<()> {
        let old_cost = self.grid().cost(cell);
        self.moves.map_mut().set_cost(cell, cost)?;
        if cost != old_cost {
            self.repair_around(&[cell]);
        }
        Ok(())
    }

    /// Makes each edit as [`set_cost`](Self::set_cost) does, in order, and repairs the field once.
    /// If a cell comes twice, the last counts.
    ///
    /// The time is that of `set_cost`, plus O(edits). A batch too large to be worth a repair is made
    /// on a copy of the map, which then takes its place, and the field is grown anew. The copy takes
    /// a little over four bytes a cell.
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if any cell is off the map, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory). None of the edits is made then.
    pub fn set_costs(
        &mut self,
        edits: impl IntoIterator<Item = (Cell, Option<u32>)>,
    ) -> Result<()> {
        // An iterator need not know its length, so read just enough to tell a large batch.
        let mut edits = edits.into_iter();
        let too_many = max_edits(self.routes.shape) + 1;
        let mut first_edits = Vec::new();
        first_edits.try_extend(edits.by_ref().take(too_many))?;
        if first_edits.len() < too_many {
            return self.set_few_costs(&first_edits);
        }
        let all_edits = first_edits.into_iter().chain(edits);
        self.moves.map_mut().set_many_costs(all_edits)?;
        self.grow_anew();
        Ok(())
    }

    /// Replaces the goals, and grows the field anew in the same memory. O(cells).
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new). Nothing is changed then.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = Cell>) -> Result<()> {
        let mut checked = Vec::new();
        for goal in goals {
            self.routes.shape.check(goal)?;
            checked.try_push(goal)?;
        }
        self.routes.clear();
        for goal in checked {
            self.routes.add_goal(goal);
        }
        self.moves.grow(&mut self.routes);
        Ok(())
    }

    fn set_few_costs(&mut self, edits: &[(Cell, Option<u32>)]) -> Result<()> {
        // Whatever can fail comes before the first edit.
        let mut edited = try_with_capacity(edits.len())?;
        for &(cell, cost) in edits {
            self.routes.shape.check(cell)?;
            if cost != self.grid().cost(cell) {
                edited.push(cell);
            }
        }
        for &(cell, cost) in edits {
            self.moves.map_mut().set_cost(cell, cost)?;
        }
        self.repair_around(&edited);
        Ok(())
    }

    fn repair_around(&mut self, edited: &[Cell]) {
        let is_repaired = repair(&self.moves, &mut self.routes, edited);
        if !is_repaired {
            self.grow_anew();
        }
    }

    fn grow_anew(&mut self) {
        self.routes.forget_all();
        self.moves.grow(&mut self.routes);
    }
}
