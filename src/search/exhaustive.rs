//! The ways of finding every shortest path.

use super::dispatch;
use super::goal::GoalTest;
use super::setup::Prepared;
use super::strategy::{Blind, Guided};
use crate::engine::cancel::Cancel;
use crate::error::Result;
use crate::moves::{CostOf, Expand, Searchable};
use crate::path::Count;
use crate::space::Space;
use crate::weight::{Estimate, Weight, is_unit};
use core::hash::Hash;

/// A way of finding every shortest path: [`Blind`] or [`Guided`]. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` finds one path, and cannot count or list them all",
    note = "leave out `.bidirectional()`, `.within_factor(..)` or `.iterative_deepening()`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Exhaustive<M: Searchable>: FindAll<M::State, M::Weight> {}

impl<M: Searchable> Exhaustive<M> for Blind {}

impl<M: Searchable, H: FnMut(&M::State) -> T, T: Estimate<CostOf<M>>> Exhaustive<M> for Guided<H> {}

pub(super) trait FindAll<S, W: Weight> {
    /// Leaves the graph of the shortest paths in the memory, and returns their cost.
    fn all_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        prepared: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>>;

    fn count_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        prepared: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        goal: &mut impl GoalTest<S>,
    ) -> Result<Option<Count<W::Cost>>>;
}

impl<S: Clone + Eq + Hash, W: Weight> FindAll<S, W> for Blind {
    fn all_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        Prepared {
            mut problem,
            space,
            memory,
        }: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>> {
        dispatch::all_paths(&mut problem, &space, memory, is_goal)
    }

    fn count_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        Prepared {
            mut problem,
            space,
            memory,
        }: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        goal: &mut impl GoalTest<S>,
    ) -> Result<Option<Count<W::Cost>>> {
        if const { is_unit::<W>() }
            && let Some(goal) = goal.only_state()
        {
            return dispatch::count_paths_to(&mut problem, &space, memory, goal);
        }
        let is_goal = |state: &S| goal.is_met_by(state);
        dispatch::count_paths(&mut problem, &space, memory, is_goal)
    }
}

impl<S: Clone + Eq + Hash, W: Weight, H, T> FindAll<S, W> for Guided<H>
where
    H: FnMut(&S) -> T,
    T: Estimate<W::Cost>,
{
    fn all_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        Prepared {
            mut problem,
            space,
            memory,
        }: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>> {
        dispatch::all_paths_guided(&mut problem, &space, memory, is_goal, self.into_heuristic())
    }

    fn count_paths<X: Expand<State = S, Weight = W, Cost = W::Cost>>(
        self,
        Prepared {
            mut problem,
            space,
            memory,
        }: Prepared<X, impl Cancel<W::Cost>, impl Space<S>>,
        goal: &mut impl GoalTest<S>,
    ) -> Result<Option<Count<W::Cost>>> {
        let is_goal = |state: &S| goal.is_met_by(state);
        let cost = dispatch::all_paths_guided(
            &mut problem,
            &space,
            memory,
            is_goal,
            self.into_heuristic(),
        )?;
        memory.all_paths.count(cost)
    }
}
