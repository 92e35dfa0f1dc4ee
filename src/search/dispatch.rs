//! The one place that picks an engine, from the weight type and the answer that is wanted.
//!
//! | answer | `Unit` | `ZeroOne` | any other weight |
//! |---|---|---|---|
//! | a cost or a path | BFS | 0-1 BFS | Dijkstra |
//! | a tree, `explore`, two-way, `paths_by_cost` | BFS | Dijkstra | Dijkstra |
//! | a count | counting | all paths | all paths |
//! | all paths | the counting engine's levels | Dijkstra | Dijkstra |
//!
//! Dijkstra serves every weight where starts have `PAID`, for the best moves into every state, and
//! as A*. Each choice is a constant, so only the engine that is picked is compiled.

use super::Goal;
use super::exhaustive::FindAll;
use super::strategy::test_of;
use crate::engine::all_paths::{BestMoves, Unfolder, add_exact, nearest_goals};
use crate::engine::approach::{Approach, Headway};
use crate::engine::astar::{Agenda, ByTotal};
use crate::engine::bellman_ford::BellmanFord;
use crate::engine::bfs::{Bfs, Level};
use crate::engine::count::Counting;
use crate::engine::dijkstra::Dijkstra;
use crate::engine::ida::Route;
use crate::engine::job::{Job, LabelsOf, MoveSource};
use crate::engine::record::{Nothing, Parents, Record};
use crate::engine::two_way::{Meeting, Reversing, meet};
use crate::engine::yen::Ranking;
use crate::engine::zero_one::ZeroOneBfs;
use crate::engine::{Engine, Halt, Ticket};
use crate::error::Result;
use crate::fallible::OnDemand;
use crate::labels::Node;
use crate::path::{Count, Path};
use crate::queue::Queue;
use crate::space::SpaceFacts;
use crate::weight::{Cost, Steps, Weight, unit_step};
use alloc::vec::Vec;
use core::hash::Hash;

/// The memory of every engine. Each part stays empty until a query needs it, and the second of a
/// pair is for the backward side.
pub(super) struct Engines<S, W: Weight> {
    levels: [Level<W::Cost>; 2],
    zero_one: ZeroOneBfs<W::Cost>,
    queues: [Queue<W::Cost, Node>; 2],
    agenda: Agenda<W::Cost>,
    pub(super) route: OnDemand<Route<S, W>>,
    goals: Vec<Node>,
    counting: Counting<W::Cost>,
    pub(super) best_moves: BestMoves<W>,
    pub(super) unfolder: OnDemand<Unfolder>,
    pub(super) counts: Vec<u64>,
    pub(super) bellman_ford: OnDemand<BellmanFord>,
}

impl<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>> Engines<S, W> {
    const IS_UNIT: bool = unit_step::<W>().is_some();
    const IS_ZERO_ONE: bool = matches!(W::STEPS, Steps::ZeroOr(_));

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new() -> Self {
        Self {
            levels: [Level::EMPTY; 2],
            zero_one: ZeroOneBfs::new(),
            queues: [Queue::new(), Queue::new()],
            agenda: Agenda::new(),
            route: OnDemand::UNMADE,
            goals: Vec::new(),
            counting: Counting::new(),
            best_moves: BestMoves::new(),
            unfolder: OnDemand::UNMADE,
            counts: Vec::new(),
            bellman_ford: OnDemand::UNMADE,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn nearest_goal<const PAID: bool>(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, impl Record<W>>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Ticket<C>>> {
        if const { Self::IS_UNIT && !PAID } {
            job.solve(&mut Bfs::<_, false>(&mut self.levels[0]), is_goal)
        } else if const { Self::IS_ZERO_ONE && !PAID } {
            job.solve(&mut self.zero_one, is_goal)
        } else {
            job.solve(&mut Dijkstra::<_, false>(&mut self.queues[0]), is_goal)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn nearest_goal_guided(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, impl Record<W>>,
        is_goal: impl FnMut(&S) -> bool,
        estimate: impl FnMut(&S) -> C,
    ) -> Result<Option<Ticket<C>>> {
        let mut frontier = ByTotal {
            agenda: &mut self.agenda,
            estimate,
            max_cost: job.max_cost,
        };
        job.solve(&mut Dijkstra::<_, false>(&mut frontier), is_goal)
    }

    /// Runs A* until `pauses`, from the starts if `is_first` and otherwise from the last pause.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn approach(
        &mut self,
        mut job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, Parents<W>>,
        (headway, is_first): (&mut Headway<C>, bool),
        (is_goal, estimate): (impl FnMut(&S) -> bool, impl FnMut(&S) -> C),
        goal: Option<&S>,
        pauses: impl FnMut() -> bool,
    ) -> Result<Halt<C>> {
        let distance = job.space.distance().zip(goal);
        let distance_to_goal =
            distance.map(|(distance, goal)| move |state: &S| distance(state, goal));
        let mut frontier = Approach {
            agenda: &mut self.agenda,
            estimate,
            distance_to_goal,
            headway,
        };
        job.resume(
            &mut Dijkstra::<_, false>(&mut frontier),
            is_first,
            is_goal,
            pauses,
        )
    }

    /// Settles states until `pauses`, from the starts if `is_first` and otherwise from the last
    /// pause. Returns the state at which it paused, or `None` once it has settled them all.
    pub(super) fn settle<const PAID: bool>(
        &mut self,
        mut job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, Parents<W>>,
        is_first: bool,
        pauses: impl FnMut() -> bool,
    ) -> Result<Option<Ticket<C>>> {
        if const { Self::IS_UNIT && !PAID } {
            settle(
                &mut job,
                Bfs::<_, true>(&mut self.levels[0]),
                is_first,
                pauses,
            )
        } else {
            settle(
                &mut job,
                Dijkstra::<_, true>(&mut self.queues[0]),
                is_first,
                pauses,
            )
        }
    }

    pub(super) fn meet<
        'a,
        const PAID: bool,
        M: Reversing<State = S, Weight = W, Cost = C>,
        R: Record<W>,
    >(
        &mut self,
        job: Job<'a, M, R>,
        backward: (&'a mut LabelsOf<M>, &'a mut R),
        goal: &'a S,
    ) -> Result<Option<Meeting<C>>> {
        if const { Self::IS_UNIT && !PAID } {
            meet(
                job,
                backward,
                self.levels.each_mut().map(Bfs::<_, true>),
                goal,
            )
        } else {
            meet(
                job,
                backward,
                self.queues.each_mut().map(Dijkstra::<_, true>),
                goal,
            )
        }
    }

    pub(super) fn next_path(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, Parents<W>>,
        ranking: &mut Ranking<S, W>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Path<S, W>>> {
        if Self::IS_UNIT {
            ranking.next_path(job, Bfs::<_, false>(&mut self.levels[0]), is_goal)
        } else {
            ranking.next_path(job, Dijkstra::<_, false>(&mut self.queues[0]), is_goal)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_paths<E: FindAll<S, W>>(
        &mut self,
        mut job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, Nothing>,
        goal: &mut impl Goal<S>,
        strategy: E,
    ) -> Result<Option<Count<C>>> {
        let count = if const { !(Self::IS_UNIT && E::IS_BLIND) } {
            let cost = strategy.all_paths(self, job, test_of(goal))?;
            let dag = &self.unfolder.get()?.dag;
            cost.map(|cost| (cost, dag.count(&mut self.counts, [0, 1], add_exact)))
        } else if let Some(goal) = goal.only_state() {
            let goal = self.counting.reach(&mut job, goal)?;
            goal.map(|goal| (goal.cost, self.counting.total(&[goal.node])))
        } else {
            let cost = nearest_goals(&mut job, &mut self.counting, test_of(goal), &mut self.goals)?;
            cost.map(|cost| (cost, self.counting.total(&self.goals)))
        };
        count
            .map(|(cost, paths)| {
                Ok(Count {
                    cost,
                    paths: paths?,
                })
            })
            .transpose()
    }

    /// Leaves the graph of the shortest paths in `unfolder`, and returns their cost.
    pub(super) fn all_paths<R>(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, R>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<C>> {
        let (job, out) = (
            job.recording(&mut self.best_moves),
            (&mut self.goals, self.unfolder.get()?),
        );
        if Self::IS_UNIT {
            unfold(job, &mut self.counting, is_goal, out)
        } else {
            unfold(
                job,
                &mut Dijkstra::<_, true>(&mut self.queues[0]),
                is_goal,
                out,
            )
        }
    }

    pub(super) fn all_paths_guided<R>(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, R>,
        is_goal: impl FnMut(&S) -> bool,
        estimate: impl FnMut(&S) -> C,
    ) -> Result<Option<C>> {
        let mut frontier = ByTotal {
            agenda: &mut self.agenda,
            estimate,
            max_cost: job.max_cost,
        };
        let (job, out) = (
            job.recording(&mut self.best_moves),
            (&mut self.goals, self.unfolder.get()?),
        );
        unfold(job, &mut Dijkstra::<_, true>(&mut frontier), is_goal, out)
    }

    /// Leaves the best moves into every state in `best_moves`, and their order and counts in
    /// `unfolder` and `counts`.
    pub(super) fn tally_paths<R>(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, R>,
    ) -> Result<()> {
        let (job, engine) = (
            &mut job.recording(&mut self.best_moves),
            Dijkstra::<_, true>(&mut self.queues[0]),
        );
        settle(job, engine, true, || false)?;
        job.record.nodes = job.labels.stored();
        self.unfolder.get()?.tally(job.record, &mut self.counts)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn unfold<M: MoveSource>(
    mut job: Job<M, BestMoves<M::Weight>>,
    engine: &mut impl Engine<M>,
    is_goal: impl FnMut(&M::State) -> bool,
    (goals, unfolder): (&mut Vec<Node>, &mut Unfolder),
) -> Result<Option<M::Cost>> {
    let cost = nearest_goals(&mut job, engine, is_goal, goals)?;
    job.record.nodes = job.labels.stored();
    cost.map(|cost| unfolder.unfold(job.record, goals).map(|()| cost))
        .transpose()
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn settle<M: MoveSource>(
    job: &mut Job<M, impl Record<M::Weight>>,
    mut engine: impl Engine<M>,
    is_first: bool,
    pauses: impl FnMut() -> bool,
) -> Result<Option<Ticket<M::Cost>>> {
    match job.resume(&mut engine, is_first, |_| false, pauses)? {
        Halt::Paused(next) => Ok(Some(next)),
        _ => Ok(None),
    }
}

impl<'a, M: MoveSource, R> Job<'a, M, R> {
    /// The same job, with another record.
    pub(super) fn recording<T>(self, record: &'a mut T) -> Job<'a, M, T> {
        let Self {
            moves,
            space,
            starts,
            max_cost,
            max_states,
            labels,
            ..
        } = self;
        Job {
            moves,
            space,
            starts,
            max_cost,
            max_states,
            labels,
            record,
        }
    }
}
