//! Checks a query, and turns it into the `Problem` that the engines take.

use super::memory::Memory;
use super::reusable::Search;
use crate::engine::cancel::CancelCheck;
use crate::engine::problem::{DEFAULT_MAX_STATES, Problem, Starts};
use crate::error::{Error, Fault, Result};
use crate::moves::{CostOf, EitherWay, Expand, Reversible, Searchable, Travel};
use crate::space::Space;
use crate::weight::WorstWeight;

/// The parts of a query that every answer uses in the same way.
pub(super) struct Setup<'s, M: Searchable, K> {
    pub(super) search: &'s mut Search<M>,
    /// As the caller gave it, with no room for rounding.
    pub(super) max_cost: Option<CostOf<M>>,
    pub(super) max_states: Option<usize>,
    pub(super) cancel: CancelCheck<K>,
    /// The first error from an option, which waits for the answer to carry it.
    pub(super) fault: Option<Fault>,
}

/// A query, taken apart for the dispatch.
pub(super) struct Prepared<'a, X: Expand, K, P> {
    pub(super) problem: Problem<'a, X, K>,
    pub(super) space: P,
    pub(super) memory: &'a mut Memory<X::State, X::Weight>,
}

impl<'s, M: Searchable, K> Setup<'s, M, K> {
    pub(super) fn new(search: &'s mut Search<M>, cancel: K) -> Self {
        Self {
            search,
            max_cost: None,
            max_states: None,
            cancel: CancelCheck::new(cancel),
            fault: None,
        }
    }

    /// Refuses a bad option, a bad stored weight, and a start or goal that does not exist. Then it
    /// forgets the last query.
    pub(super) fn begin(&mut self, goal: Option<&M::State>) -> Result<()> {
        self.begin_allowing(WorstWeight::Valid, goal)
    }

    /// As `begin`, for an engine that stores many routes to a state, which no numbering bounds.
    pub(super) fn begin_with_labels(&mut self, goal: Option<&M::State>) -> Result<()> {
        self.max_states.get_or_insert(DEFAULT_MAX_STATES);
        self.begin(goal)
    }

    /// As `begin`, for an engine that takes weights as bad as `worst`.
    #[inline]
    pub(super) fn begin_allowing(
        &mut self,
        worst: WorstWeight,
        goal: Option<&M::State>,
    ) -> Result<()> {
        if let Some(fault) = self.fault {
            return Err(fault.into());
        }
        let Prepared {
            problem,
            space,
            memory,
        } = self.prepare();
        check_space(&space, worst, problem.starts.states.iter().chain(goal))?;
        memory.forward.explored.clear(&space, problem.max_states);
        Ok(())
    }

    /// The query as the dispatch takes it. A lazy answer asks for this at each step.
    #[inline]
    pub(super) fn prepare(
        &mut self,
    ) -> Prepared<
        '_,
        impl Expand<State = M::State, Weight = M::Weight, Cost = CostOf<M>>,
        K,
        impl Space<M::State>,
    > {
        let Search {
            moves,
            starts,
            initial_costs,
            batch,
            memory,
        } = self.search;
        let (moves, space) = moves.split();
        let starts = Starts {
            states: starts,
            initial_costs,
        };
        let problem = Problem::new(moves, &space, starts, &mut self.cancel, batch);
        Prepared {
            problem: problem.limited(self.max_cost, self.max_states),
            space,
            memory,
        }
    }
}

#[cfg(feature = "rayon")]
impl<M: crate::Moves, K> Setup<'_, M, K> {
    /// As `prepare`, with moves that threads can share.
    pub(super) fn prepare_shared(&mut self) -> Prepared<'_, &M, K, impl Space<M::State>> {
        let Search {
            moves,
            starts,
            batch,
            memory,
            ..
        } = self.search;
        let space = M::space(moves);
        let starts = Starts::at_zero(starts);
        let problem = Problem::new(&*moves, &space, starts, &mut self.cancel, batch);
        Prepared {
            problem: problem.limited(self.max_cost, self.max_states),
            space,
            memory,
        }
    }
}

impl<M: Reversible, K> Setup<'_, M, K> {
    /// As `prepare`, with moves that can be turned round.
    pub(super) fn prepare_either_way(
        &mut self,
    ) -> Prepared<'_, EitherWay<'_, M>, K, impl Space<M::State>> {
        let Search {
            moves,
            starts,
            initial_costs,
            batch,
            memory,
        } = self.search;
        let space = M::space(moves);
        let moves = EitherWay {
            moves: &*moves,
            travel: Travel::Forwards,
        };
        let starts = Starts {
            states: starts,
            initial_costs,
        };
        let problem = Problem::new(moves, &space, starts, &mut self.cancel, batch);
        Prepared {
            problem: problem.limited(self.max_cost, self.max_states),
            space,
            memory,
        }
    }
}

/// Refuses a stored weight that is worse than `worst`, and any of `ends` that does not exist.
#[inline]
pub(super) fn check_space<'a, S: 'a>(
    space: &impl Space<S>,
    worst: WorstWeight,
    ends: impl IntoIterator<Item = &'a S>,
) -> Result<()> {
    if space.worst_weight() > worst {
        return Err(Error::InvalidWeight);
    }
    if !ends.into_iter().all(|end| space.holds(end)) {
        return Err(Error::UnknownState);
    }
    Ok(())
}

/// In a `const` block, it fails the build for timed moves. A bound would say so sooner, but all code
/// that is generic over `Searchable` would have to repeat it.
pub(super) const fn refuse_timed_moves<M: Searchable>() {
    assert!(
        !M::IS_TIMED,
        "this answer needs weights that never change: with `from_timed_fn`, ask for `cost`, `path`, \
         `tree` or `explore`"
    );
}
