//! Drives a sweep to its nearest goal, to all its nearest goals, or to its end.

use super::guide::{Guide, Survey};
use super::limits::{Meter, Poll};
use super::record::Record;
use super::{CostOf, Problem, SweepOf, keep_first};
use crate::error::Result;
use crate::frontier::Ticket;
use crate::moves::Moves;
use crate::space::Space;
use crate::store::Node;
use crate::table::Table;
use crate::weight::{Steps, Weight};
use alloc::vec::Vec;

/// `before_expanding` is given the number of stored states and the cost in hand, and may stop
/// the search with an error.
pub(crate) fn nearest_goal<M: Moves, G: Guide<M::State, CostOf<M>>>(
    sweep: &mut SweepOf<M>,
    problem: &Problem<'_, M, impl Space<M::State>>,
    record: &mut impl Record<M::Weight>,
    guide: &mut G,
    mut is_goal: impl FnMut(&M::State) -> bool,
    mut before_expanding: impl FnMut(usize, CostOf<M>) -> Result<()>,
) -> Result<Option<Ticket<CostOf<M>>>> {
    // A BFS tests states as it discovers them, which spares it a whole level.
    let tests_early = SweepOf::<M>::bfs_step::<G>().is_some();
    if tests_early {
        let mut waiting = sweep.levels.head..sweep.store.len() as Node;
        if let Some(node) = waiting.find(|&node| is_goal(sweep.store.state(node))) {
            let cost = sweep.levels.cost_of(node);
            return Ok(Some(Ticket { node, cost }));
        }
    }
    let mut found = None;
    while let Some(settled) = sweep.settle::<G>()? {
        if !tests_early && is_goal(sweep.store.state(settled.node)) {
            return Ok(Some(settled));
        }
        before_expanding(sweep.store.len(), settled.cost)?;

        sweep.expand(
            problem,
            settled,
            record,
            guide,
            #[inline(always)]
            |states, ticket| {
                if tests_early && is_goal(&states[ticket.node as usize]) {
                    keep_first(&mut found, ticket);
                }
            },
        )?;
        if found.is_some() {
            return Ok(found);
        }
    }
    sweep.no_path()
}

/// Starts `sweep`, fills `goals` with every goal at the least cost, and returns that cost. No
/// goal is expanded, and `record` has seen every best move into them.
pub(crate) fn nearest_goals<M: Moves>(
    sweep: &mut SweepOf<M>,
    problem: &Problem<'_, M, impl Space<M::State>>,
    record: &mut impl Record<M::Weight>,
    mut is_goal: impl FnMut(&M::State) -> bool,
    meter: &mut Meter<impl Poll<CostOf<M>>>,
    goals: &mut Vec<Node>,
) -> Result<Option<CostOf<M>>> {
    sweep.start(problem, record, &mut Survey)?;
    goals.clear();
    if never_free::<M::Weight>() {
        // Between the levels of a BFS, the newest states have all their best moves.
        loop {
            let level = sweep.levels.head..sweep.store.len() as Node;
            let states = level.clone().zip(&sweep.store.states()[level.start as usize..]);
            goals.try_extend(states.filter(|(_, state)| is_goal(state)).map(|(node, _)| node))?;
            match goals.first() {
                Some(&goal) => return Ok(Some(sweep.levels.cost_of(goal))),
                None if level.is_empty() => return sweep.no_path(),
                None => settle_and_expand(sweep, problem, record, meter, level.len())?,
            }
        }
    }
    let mut least = None;
    while let Some(settled) = sweep.settle::<Survey>()? {
        if least.is_some_and(|least| settled.cost > least) {
            break;
        }
        if is_goal(sweep.store.state(settled.node)) {
            goals.try_push(settled.node)?;
            // Only free moves can still lead to a tie.
            (least, sweep.max_cost) = (Some(settled.cost), Some(settled.cost));
        } else {
            meter.tick(sweep.store.len(), settled.cost)?;
            sweep.expand(problem, settled, record, &mut Survey, |_, _| {})?;
        }
    }
    least.map_or_else(|| sweep.no_path(), |cost| Ok(Some(cost)))
}

/// Starts `sweep`, and settles every state that can be reached.
pub(crate) fn exhaust<M: Moves>(
    sweep: &mut SweepOf<M>,
    problem: &Problem<'_, M, impl Space<M::State>>,
    record: &mut impl Record<M::Weight>,
    meter: &mut Meter<impl Poll<CostOf<M>>>,
) -> Result<()> {
    sweep.start(problem, record, &mut Survey)?;
    sweep.keep_costs();
    settle_and_expand(sweep, problem, record, meter, usize::MAX)?;
    sweep.check_complete(problem)
}

/// Takes the next `count` states, or as many as there are. Kept out of line, so that its loop has
/// the registers to itself.
#[inline(never)]
fn settle_and_expand<M: Moves>(
    sweep: &mut SweepOf<M>,
    problem: &Problem<'_, M, impl Space<M::State>>,
    record: &mut impl Record<M::Weight>,
    meter: &mut Meter<impl Poll<CostOf<M>>>,
    count: usize,
) -> Result<()> {
    for _ in 0..count {
        let Some(settled) = sweep.settle::<Survey>()? else { break };
        meter.tick(sweep.store.len(), settled.cost)?;
        sweep.expand(problem, settled, record, &mut Survey, |_, _| {})?;
    }
    Ok(())
}

/// Whether no move of weight `W` is free.
pub(crate) fn never_free<W: Weight>() -> bool {
    matches!(W::STEPS, Steps::Always(_))
}
