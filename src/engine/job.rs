//! What an engine works on, and where it gets its moves.

use super::record::Record;
use super::{Engine, Halt, Ticket};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{LabelKind, Labels, Lookup, Mark, Node, Offer, is_small};
use crate::space::{Hashed, Space, SpaceFacts};
use crate::weight::CostArithmetic;
use crate::{Cost, Error, Path, Result, Weight};
use core::hash::Hash;

pub(crate) type PathOf<M> = Path<<M as MoveSource>::State, <M as MoveSource>::Weight>;
pub(crate) type LabelsOf<M> = Labels<<M as MoveSource>::State, <M as MoveSource>::Cost>;

/// The engines' one way to moves. Unlike `Moves`, it can change and can fail.
pub(crate) trait MoveSource {
    type State: Clone + Eq + Hash;
    type Weight: Weight<Cost = Self::Cost>;
    type Cost: Cost;
    type Space: Space<Self::State>;

    fn is_filtered_out(&self, state: &Self::State) -> bool;

    /// Emits the moves out of `from`. The search has got as far as `cost`, with `stored` states.
    fn try_moves(
        &mut self,
        from: &Self::State,
        cost_and_stored: (Self::Cost, usize),
        emit: impl FnMut(Self::State, Self::Weight),
    ) -> Result<()>;
}

/// Where a search begins.
pub(crate) struct Starts<'a, S, C> {
    pub(crate) states: &'a [S],
    /// What each has paid. It is empty if none has, and only Dijkstra and IDA* take any other.
    pub(crate) paid: &'a [C],
}

impl<'a, S, C: Cost> Starts<'a, S, C> {
    /// Each start that is within `max_cost`, and its cost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn within(
        &self,
        max_cost: Option<C>,
    ) -> impl Iterator<Item = (&'a S, C)> + use<'a, S, C> {
        let mut paid = self.paid.iter();
        self.states
            .iter()
            .filter_map(move |start| match paid.next() {
                Some(&paid) => Some((start, C::ZERO.add_within(paid, max_cost)?)),
                None => Some((start, C::ZERO)),
            })
    }
}

/// A question, and the memory in which to answer it.
pub(crate) struct Job<'a, M: MoveSource, R> {
    pub(crate) moves: M,
    pub(crate) space: &'a M::Space,
    pub(crate) starts: Starts<'a, M::State, M::Cost>,
    pub(crate) max_cost: Option<M::Cost>,
    pub(crate) max_states: usize,
    pub(crate) labels: &'a mut LabelsOf<M>,
    pub(crate) record: &'a mut R,
}

impl<M: MoveSource, R: Record<M::Weight>> Job<'_, M, R> {
    /// The nearest goal to the starts. It and the engine are inlined into the query, where one
    /// register reaches all of a search's memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn solve(
        mut self,
        engine: &mut impl Engine<M>,
        is_goal: impl FnMut(&M::State) -> bool,
    ) -> Result<Option<Ticket<M::Cost>>> {
        self.start(engine)?;
        match engine.run(&mut self, is_goal, |_, _| false)? {
            Halt::Goal(goal) => Ok(Some(goal)),
            Halt::Overflow(_) => Err(Error::CostOverflow),
            Halt::Paused(_) | Halt::Exhausted => self.no_path(),
        }
    }

    /// Runs from the starts if `is_first`, and otherwise from the last pause. It gives an overflow
    /// as an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn resume(
        &mut self,
        engine: &mut impl Engine<M>,
        is_first: bool,
        is_goal: impl FnMut(&M::State) -> bool,
        mut pauses: impl FnMut() -> bool,
    ) -> Result<Halt<M::Cost>> {
        if is_first {
            self.start(engine)?;
        }
        match engine.run(self, is_goal, |_, _| pauses())? {
            Halt::Overflow(_) => Err(Error::CostOverflow),
            halt => Ok(halt),
        }
    }

    /// Forgets the last search, and seeds `engine` with the starts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn start<E: Engine<M>>(&mut self, engine: &mut E) -> Result<()> {
        self.reset::<E>()?;
        engine.clear(self.space.bound())?;
        for (start, cost) in self.starts.within(self.max_cost) {
            self.add_start(start, cost, Some(&mut *engine))?;
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reset<E: Engine<M>>(&mut self) -> Result<()> {
        self.labels.reset(self.space, E::LABELS, self.max_states)?;
        self.record.reset(0, self.labels.log.expected);
        Ok(())
    }

    /// Labels a start. With no `engine` to seed, that only closes it to every route.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_start<E: Engine<M>>(
        &mut self,
        start: &M::State,
        cost: M::Cost,
        engine: Option<&mut E>,
    ) -> Result<()> {
        let node = self.label_start(start, cost, E::LABELS)?;
        let Some((engine, node)) = engine.zip(node) else {
            return Ok(());
        };
        if !self.starts.paid.is_empty() {
            self.record.paid(node, cost)?;
        }
        Ok(engine.seed(self.labels, Ticket { node, cost })?)
    }

    /// The start's node, if it is new or got cheaper.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn label_start(
        &mut self,
        start: &M::State,
        cost: M::Cost,
        kind: LabelKind,
    ) -> Result<Option<Node>> {
        let node = if self.space.bound().is_some() && self.moves.is_filtered_out(start) {
            let node = label::<M>(self.labels, &Hashed, start.clone(), cost, kind);
            let if_new = node.filter(|node| Some(node) > self.labels.unnumbered.last());
            self.labels.unnumbered.try_extend(if_new).map(|()| node)?
        } else {
            label::<M>(self.labels, self.space, start.clone(), cost, kind)
        };
        self.labels.log.check().map(|()| node)
    }

    /// Calls `follow` for each move out of `state`, and then returns the first error. `emit` cannot
    /// stop a move set, so `follow` is still called for the moves after one that failed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expand(
        &mut self,
        (state, cost): (&M::State, M::Cost),
        mut follow: impl FnMut(&mut LabelsOf<M>, &mut R, M::State, M::Weight) -> Result<(), Fault>,
    ) -> Result<()> {
        let (labels, record) = (&mut *self.labels, &mut *self.record);
        self.moves.try_moves(
            state,
            (cost, labels.stored() + labels.log.elsewhere),
            #[cfg_attr(not(debug_assertions), inline(always))]
            |to, weight| {
                let outcome = follow(labels, record, to, weight);
                labels.log.note(outcome);
            },
        )?;
        labels.log.check()
    }

    /// Extends `path` to `to`, as [`Path::push_cheapest`] does.
    pub(super) fn extend(
        &mut self,
        path: &mut PathOf<M>,
        to: M::State,
        banned: &[usize],
    ) -> Result<usize> {
        let standing = (path.cost(), self.labels.stored());
        path.push_cheapest(to, banned, |end, emit| {
            self.moves.try_moves(end, standing, emit)
        })
    }

    /// The answer when no state is left. Under `max_cost`, an overflow was over the limit anyway.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn no_path<T>(&self) -> Result<Option<T>> {
        let is_unsure = self.labels.overflows.any && self.max_cost.is_none();
        if is_unsure {
            Err(Error::CostOverflow)
        } else {
            Ok(None)
        }
    }
}

/// Labels a state before an engine's first run, and returns its node if it is new or got cheaper.
/// Unless it is then made a seed, a state labelled at cost zero is closed to every route.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn label<M: MoveSource>(
    labels: &mut LabelsOf<M>,
    space: &impl Space<M::State>,
    state: M::State,
    cost: M::Cost,
    kind: LabelKind,
) -> Option<Node> {
    let is_gain = |_, known| cost < known;
    let offer = match kind {
        LabelKind::Mark => return labels.mark(space, state, Mark::Settled),
        LabelKind::Node => return labels.discover(space, state, 0).and_then(Lookup::if_new),
        LabelKind::Cost { lookups: true } => labels.offer::<true>(space, state, cost, is_gain),
        LabelKind::Cost { .. } => labels.offer::<false>(space, state, cost, is_gain),
    };
    if let Offer::Better(node) = offer? {
        Some(node)
    } else {
        None
    }
}

/// The log may move as it grows, so a state's moves are asked of a copy.
pub(super) struct Copier<S> {
    copy: Option<S>,
    ahead: Option<S>,
}

impl<S: Clone> Copier<S> {
    pub(super) const NEW: Self = Self {
        copy: None,
        ahead: None,
    };

    /// A state that owns memory reuses that of the copy before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn copy(&mut self, state: &S) -> &S {
        let mut last = self.copy.take().filter(|_| core::mem::needs_drop::<S>());
        last.iter_mut().for_each(|last| last.clone_from(state));
        self.copy.insert(last.unwrap_or_else(|| state.clone()))
    }

    /// For nodes that come one after another. A small state is read a turn early, so that it is
    /// at hand when a mispredicted branch ends the turn before.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn copy_in_turn(&mut self, states: &[S], node: Node) -> &S {
        let next = states
            .get(node as usize + 1)
            .filter(|_| is_small::<S>())
            .cloned();
        match core::mem::replace(&mut self.ahead, next) {
            Some(state) => self.copy.insert(state),
            None => self.copy(&states[node as usize]),
        }
    }
}

/// Calls [`Job::expand`] with a closure that is inlined at every move.
macro_rules! expand {
    ($job:ident, $state:expr, $cost:expr, |$($argument:ident),*| $body:block) => {
        $job.expand(($state, $cost), #[cfg_attr(not(debug_assertions), inline(always))] |$($argument),*| $body)
    };
}
pub(super) use expand;
