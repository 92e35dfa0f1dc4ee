//! Two-way BFS and Dijkstra (Pohl, 1971).
//!
//! A side's radius is the last cost that it settled; all that is cheaper has been expanded. So
//! any path that costs less than the two radii together has a state that both sides have reached
//! at its true cost, and has been seen. The search stops when the best path seen costs no more.

use super::guide::Survey;
use super::limits::{Meter, Poll, no_path};
use super::record::{Parents, Record};
use super::{CostOf, PathOf, Problem, SweepOf, extend_by_cheapest_move};
use crate::error::Result;
use crate::frontier::Ticket;
use crate::moves::{Moves, Reversible};
use crate::space::Space;
use crate::store::{Node, state_limit};
use crate::weight::{Cost, Internal};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The cheapest path seen: its cost, and the node of one of its states on each side.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<C> {
    pub(crate) cost: C,
    nodes: [Node; 2],
}

struct Backward<'a, M>(&'a M);

impl<M: Reversible> Moves for Backward<'_, M> {
    type State = M::State;
    type Weight = M::Weight;

    #[inline(always)]
    fn moves(&self, to: &M::State, emit: impl FnMut(M::State, M::Weight)) {
        self.0.moves_into(to, emit);
    }

    fn space(&self) -> impl Space<M::State> {
        self.0.space()
    }
}

struct TwoWay<'a, C, K> {
    best: Option<Meeting<C>>,
    radii: [C; 2],
    /// The starts whose moves have not been followed. `moves_into` need not report those moves.
    starts_waiting: usize,
    starts: usize,
    dropped: bool,
    state_limit: usize,
    meter: &'a mut Meter<K>,
}

pub(crate) fn meet<M: Reversible, R: Record<M::Weight>>(
    [forward, backward]: [&mut SweepOf<M>; 2],
    [forward_record, backward_record]: [&mut R; 2],
    problem: &Problem<'_, M, impl Space<M::State>>,
    goal: &M::State,
    meter: &mut Meter<impl Poll<CostOf<M>>>,
) -> Result<Option<Meeting<CostOf<M>>>> {
    let (space, limits) = (&problem.space, problem.limits);
    let reversed = Backward(problem.moves);
    let reversed = super::problem(&reversed, core::slice::from_ref(goal), limits);
    forward.start(problem, forward_record, &mut Survey)?;
    backward.start(&reversed, backward_record, &mut Survey)?;
    if let Some(node) = forward.store.find(space, goal) {
        let (cost, nodes) = (Cost::ZERO, [node, 0]);
        return Ok(Some(Meeting { cost, nodes }));
    }
    forward.keep_costs();
    backward.keep_costs();
    let mut search = TwoWay {
        best: None,
        radii: [Cost::ZERO; 2],
        starts_waiting: forward.store.len(),
        starts: forward.store.len(),
        dropped: false,
        state_limit: state_limit(space, limits.max_states),
        meter,
    };
    let dry_side = loop {
        if search.turn::<FORWARD, _>(forward, backward, problem, forward_record)? {
            break &*forward;
        }
        if search.turn::<BACKWARD, _>(backward, forward, &reversed, backward_record)? {
            break &*backward;
        }
    };
    match search.best {
        Some(best) => Ok(Some(best)),
        None => no_path(search.dropped || dry_side.dropped, limits.max_cost),
    }
}

impl<C: Cost, K: Poll<C>> TwoWay<'_, C, K> {
    /// Grows one side until it is the larger, and says whether the search is over. Sides are
    /// measured by their stored states, so a thin endless side cannot starve the other.
    fn turn<const SIDE: usize, M: Moves<Weight: crate::Weight<Cost = C>>>(
        &mut self,
        own: &mut SweepOf<M>,
        other: &SweepOf<M>,
        problem: &Problem<'_, M, impl Space<M::State>>,
        record: &mut impl Record<M::Weight>,
    ) -> Result<bool> {
        let bfs_step = SweepOf::<M>::bfs_step::<Survey>();
        let (others, max_cost) = (other.store.len(), own.max_cost);
        own.store.share_limit(self.state_limit, others);
        loop {
            // A BFS changes sides between levels, so that its first meeting is the best one. The
            // margin keeps the others from changing sides at every state.
            let may_yield =
                self.starts_waiting == 0 && (bfs_step.is_none() || own.levels.at_boundary());
            if may_yield && own.store.len() > others + others / 8 {
                return Ok(false);
            }
            let Some(settled) = own.settle::<Survey>()? else {
                return Ok(true);
            };
            self.radii[SIDE] = settled.cost;
            // A BFS has reached, not only settled, every state within its radius.
            let radii = [self.radii[1 - SIDE], bfs_step.unwrap_or(C::ZERO)];
            let mut radii = radii.into_iter();
            let unseen = radii.try_fold(settled.cost, |a, b| a.add_within(b, max_cost, Internal));
            match (unseen, self.best) {
                (Some(unseen), Some(best)) if best.cost <= unseen => return Ok(true),
                (None, best) if best.is_some() || max_cost.is_some() => return Ok(true),
                _ => {}
            }
            if SIDE == FORWARD && (settled.node as usize) < self.starts {
                self.starts_waiting -= 1;
            }
            self.meter.tick(own.store.len() + others, settled.cost)?;
            own.expand(
                problem,
                settled,
                record,
                &mut Survey,
                #[inline(always)]
                |states, reached| {
                    let state = &states[reached.node as usize];
                    if let Some(node) = other.store.find(&problem.space, state) {
                        let cost = other.cost_of(node);
                        self.note_meeting::<SIDE>(reached, Ticket { node, cost }, max_cost);
                    }
                },
            )?;
            if bfs_step.is_some() && own.levels.at_boundary() {
                self.radii[SIDE] = own.cost_of(own.store.len() as Node - 1);
            }
        }
    }

    fn note_meeting<const SIDE: usize>(
        &mut self,
        own: Ticket<C>,
        other: Ticket<C>,
        max_cost: Option<C>,
    ) {
        match own.cost.add_within(other.cost, max_cost, Internal) {
            Some(cost) if self.best.is_none_or(|best| cost < best.cost) => {
                let mut nodes = [other.node; 2];
                nodes[SIDE] = own.node;
                self.best = Some(Meeting { cost, nodes });
            }
            Some(_) => {}
            None => self.dropped = true,
        }
    }
}

/// The path through `meeting`. Its second half is taken from `moves` anew, since a label that
/// was met backwards may name the opposite move.
pub(crate) fn join<M: Moves>(
    moves: &M,
    sweeps: [&SweepOf<M>; 2],
    parents: [&Parents<M::Weight>; 2],
    meeting: Meeting<CostOf<M>>,
) -> Result<PathOf<M>> {
    let mut path = parents[FORWARD].path_to(meeting.nodes[FORWARD], sweeps[FORWARD].store.states());
    for &(next, _) in parents[BACKWARD].back_from(meeting.nodes[BACKWARD]) {
        let next = sweeps[BACKWARD].store.state(next).clone();
        extend_by_cheapest_move(moves, &mut path, next, &[])?;
    }
    Ok(path)
}
