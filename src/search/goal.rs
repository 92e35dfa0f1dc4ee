//! What a query is looking for.

use crate::debug::debug_by_name;

/// What a query is looking for: a [`GoalState`] or a [`GoalWhere`]. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "this answer or option needs a goal",
    note = "add `.goal(state)` or `.goal_where(|state| ..)` right after the start, or ask for \
            `.tree()` or `.explore()`, which take no heuristic"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Goal<S>: GoalTest<S> {}

pub(super) trait GoalTest<S> {
    fn is_met_by(&mut self, state: &S) -> bool;

    fn only_state(&self) -> Option<&S> {
        None
    }
}

/// Marks a query that has no goal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoGoal;

/// Marks a query whose goal is one state.
#[derive(Clone)]
pub struct GoalState<S>(pub(super) S);
debug_by_name!([S] GoalState<S>);

impl<S: Eq> Goal<S> for GoalState<S> {}

impl<S: Eq> GoalTest<S> for GoalState<S> {
    #[inline]
    fn is_met_by(&mut self, state: &S) -> bool {
        *state == self.0
    }

    fn only_state(&self) -> Option<&S> {
        Some(&self.0)
    }
}

/// Marks a query whose goals are the states that pass a test.
#[derive(Clone)]
pub struct GoalWhere<F>(pub(super) F);
debug_by_name!([F] GoalWhere<F>);

impl<S, F: FnMut(&S) -> bool> Goal<S> for GoalWhere<F> {}

impl<S, F: FnMut(&S) -> bool> GoalTest<S> for GoalWhere<F> {
    #[inline]
    fn is_met_by(&mut self, state: &S) -> bool {
        (self.0)(state)
    }
}
