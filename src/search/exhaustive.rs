//! The ways of finding every shortest path.

use super::dispatch::Engines;
use super::strategy::in_costs;
use super::{Blind, Guided};
use crate::engine::job::{Job, MoveSource};
use crate::engine::record::Nothing;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::weight::{Estimate, Weight};
use core::hash::Hash;

/// A way of finding every shortest path: [`Blind`] or [`Guided`]. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` finds one shortest path, and cannot count or list them all",
    note = "leave out `.bidirectional()` or `.iterative_deepening()`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Exhaustive<M: Searchable>: FindAll<M::State, M::Weight> {}

impl<M: Searchable> Exhaustive<M> for Blind {}

impl<M: Searchable, H: FnMut(&M::State) -> T, T: Estimate<CostOf<M>>> Exhaustive<M> for Guided<H> {}

pub(super) trait FindAll<S: Clone + Eq + Hash, W: Weight>: Sized {
    const IS_BLIND: bool = false;

    /// Leaves the graph of the shortest paths in `engines`, and returns their cost.
    fn all_paths(
        self,
        engines: &mut Engines<S, W>,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = W::Cost>, Nothing>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>>;
}

impl<S: Clone + Eq + Hash, W: Weight> FindAll<S, W> for Blind {
    const IS_BLIND: bool = true;

    fn all_paths(
        self,
        engines: &mut Engines<S, W>,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = W::Cost>, Nothing>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>> {
        engines.all_paths(job, is_goal)
    }
}

impl<S: Clone + Eq + Hash, W: Weight, H, T> FindAll<S, W> for Guided<H>
where
    H: FnMut(&S) -> T,
    T: Estimate<W::Cost>,
{
    fn all_paths(
        mut self,
        engines: &mut Engines<S, W>,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = W::Cost>, Nothing>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<W::Cost>> {
        engines.all_paths_guided(job, is_goal, in_costs(&mut self.0))
    }
}
