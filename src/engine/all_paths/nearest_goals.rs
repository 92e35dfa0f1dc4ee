//! Runs an engine past its first goal, to the others that are as near.

use crate::engine::job::{Job, MoveSource};
use crate::engine::record::Record;
use crate::engine::{Engine, Halt};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

/// Fills `goals` with every goal at the least cost, and returns that cost. No goal is expanded,
/// and the job's record has seen every best move into them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn nearest_goals<M: MoveSource>(
    job: &mut Job<M, impl Record<M::Weight>>,
    engine: &mut impl Engine<M>,
    mut is_goal: impl FnMut(&M::State) -> bool,
    goals: &mut Vec<Node>,
) -> Result<Option<M::Cost>> {
    job.start(engine)?;
    goals.clear();
    let mut least = None;
    loop {
        match engine.run(job, &mut is_goal, |_, next| {
            least.is_some_and(|it| next.cost > it)
        })? {
            Halt::Goal(goal) if least.is_none_or(|least| goal.cost == least) => {
                goals.try_push(goal.node)?;
                // Only free moves can still lead to a tie.
                (least, job.max_cost) = (Some(goal.cost), Some(goal.cost));
                engine.narrow(goal.cost);
            }
            _ if least.is_some() => return Ok(least),
            Halt::Overflow(_) => return Err(Error::CostOverflow),
            _ => return job.no_path(),
        }
    }
}
