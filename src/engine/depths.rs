//! Breadth-first search over a whole numbered space, which keeps only two levels of states.
//!
//! Invariant: the array has the depth of every state of the current level and of those before it.
//! Each state of the next level gets its depth as it is discovered.

use super::cancel::Cancel;
use super::problem::Problem;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::space::Space;
use crate::store::{DepthArray, Discovery, StateList, StateSet};
use alloc::vec::Vec;

/// What a search of a whole space keeps about each state.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Depth,
    /// Only that it was reached, for which the array never has to widen.
    Reached,
}

impl Detail {
    /// What to write in the array for a state that is `depth` moves away.
    fn to_write(self, depth: u64) -> Result<u32> {
        match self {
            Self::Depth => u32::try_from(depth).map_err(|_| Error::CostOverflow),
            Self::Reached => Ok(0),
        }
    }
}

/// How far [`fill_depths`] got.
pub(crate) struct Filled<S> {
    /// The number of states in each level before `unexpanded`.
    pub(crate) level_sizes: Vec<u64>,
    /// The level at which it stopped early, if it did.
    #[cfg_attr(not(feature = "rayon"), expect(dead_code))]
    pub(crate) unexpanded: Vec<S>,
}

/// Fills `depths`, which is empty. It stops early at a level of `stop_width` states or more.
#[inline(never)]
pub(crate) fn fill_depths<X: Expand<Cost = u64>>(
    problem: &mut Problem<X, impl Cancel<u64>>,
    space: &impl Space<X::State>,
    depths: &mut DepthArray,
    detail: Detail,
    stop_width: usize,
) -> Result<Filled<X::State>> {
    let mut level = StateList::new();
    let mut next_level = StateList::new();
    // With nothing expected, a list grows by a quarter at a time, and so has little room to spare.
    level.set_limit(problem.max_states, 0);
    next_level.set_limit(problem.max_states, 0);
    for start in distinct_starts(problem, space, depths)? {
        level.push(start);
    }
    level.check()?;

    let mut level_sizes = Vec::new();
    let mut reached = 0;
    while level.distinct() > 0 && level.distinct() < stop_width {
        let cost = level_sizes.len() as u64;
        level_sizes.try_push(level.distinct() as u64)?;
        reached += level.distinct();
        if problem.max_cost == Some(cost) {
            level.truncate(0);
            break;
        }
        let next_depth = detail.to_write(cost + 1)?;
        next_level.truncate(0);
        next_level.share_limit(reached);
        for state in level.as_slice() {
            problem.for_each_move(
                state,
                cost,
                next_level.stored(),
                #[cfg_attr(not(debug_assertions), inline(always))]
                |to, _| {
                    let number = space.number(&to);
                    match depths.is_reached(number) {
                        Some(true) => {}
                        Some(false) => {
                            depths.reach(number, next_depth);
                            next_level.push(to);
                        }
                        None => next_level.fail_out_of_bounds(number, depths.bound()),
                    }
                },
            )?;
            next_level.check()?;
        }
        let numbers = next_level
            .as_slice()
            .iter()
            .map(|state| space.number(state));
        depths.deepen(numbers, next_depth)?;
        core::mem::swap(&mut level, &mut next_level);
    }
    Ok(Filled {
        level_sizes,
        unexpanded: level.take(),
    })
}

/// The starts, each once, which it marks in `depths`. One that a filter drops is not marked, since it
/// may share its number with another state.
fn distinct_starts<X: Expand>(
    problem: &Problem<X, impl Cancel<X::Cost>>,
    space: &impl Space<X::State>,
    depths: &mut DepthArray,
) -> Result<Vec<X::State>> {
    let mut starts = Vec::new();
    let mut dropped = StateSet::new();
    for start in problem.starts.states {
        let is_new = if problem.moves.drops(start) {
            matches!(dropped.insert(start.clone())?, Discovery::New(_))
        } else {
            let number = space.number(start);
            let was_reached = depths.is_reached(number).ok_or(Error::UnknownState)?;
            depths.reach(number, 0);
            !was_reached
        };
        if is_new {
            starts.try_push(start.clone())?;
        }
    }
    Ok(starts)
}
