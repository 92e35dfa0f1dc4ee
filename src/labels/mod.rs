//! What a search knows about each state that it has discovered.
//!
//! States are logged in order of discovery, and a place in that log is a *node*. A numbered
//! state's label sits at the state's own number; any other state is found by its hash. Nothing
//! iterates over the hash table, so no answer depends on a hash.
//!
//! An engine keeps the smallest label that serves it: a byte (`marks`), a node (`nodes`) or a
//! cost (`costs`).

mod by_node;
mod costs;
mod dense;
mod hashed;
mod log;
mod marks;
mod nodes;
mod overflow;

pub(crate) use by_node::ByNode;
pub(crate) use costs::{NodeCosts, Offer};
pub(crate) use hashed::HashIndex;
pub(crate) use marks::Mark;
pub(crate) use nodes::Lookup;

use crate::fallible::resize_zeroed;
use crate::space::Space;
use crate::{Cost, Error, Result};
use alloc::vec::Vec;
use core::{hash::Hash, mem::replace, mem::take};
use {dense::Dense, log::Log, overflow::Overflows};

/// A place in the log of discovered states.
pub(crate) type Node = u32;

/// The most states that one search can store.
pub(crate) const MAX_STATES: usize = i32::MAX as usize;

/// Whether to look for two states with one number, which costs a table and a read for every move.
const CHECKS_NUMBERING: bool = cfg!(debug_assertions);

/// What an engine's labels hold.
#[derive(Clone, Copy)]
pub(crate) enum LabelKind {
    Mark,
    Node,
    Cost { lookups: bool },
}

/// Whether a copy of a state costs no more than a reference to it.
pub(crate) const fn is_small<S>() -> bool {
    size_of::<S>() <= 16 && !core::mem::needs_drop::<S>()
}

/// The methods that label a state report an error through the log's `check`.
pub(crate) struct Labels<S, C> {
    pub(crate) log: Log<S>,
    uses_bytes: bool,
    bytes: Dense<u8>,
    words: Dense<i32>,
    /// Under `CHECKS_NUMBERING`, the node that each labelled number belongs to.
    owners: Dense<Node>,
    hashes: HashIndex,
    /// The starts that a filter drops, in order. They are hashed even in a numbered space, since
    /// their numbers may be those of other states.
    pub(crate) unnumbered: Vec<Node>,
    marks: ByNode<u8>,
    pub(crate) costs: NodeCosts<C>,
    pub(crate) overflows: Overflows<S, C>,
}

impl<S: Eq + Hash, C: Cost> Labels<S, C> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new() -> Self {
        Self {
            log: Log::new(),
            uses_bytes: false,
            bytes: Dense(Vec::new()),
            words: Dense(Vec::new()),
            owners: Dense(Vec::new()),
            hashes: HashIndex::default(),
            unnumbered: Vec::new(),
            marks: ByNode::new(0),
            costs: NodeCosts::new(),
            overflows: Overflows::new(),
        }
    }

    /// Forgets every state, and gets ready for up to `limit` new ones.
    pub(crate) fn reset(
        &mut self,
        space: &impl Space<S>,
        kind: LabelKind,
        limit: usize,
    ) -> Result<()> {
        self.unlabel_all(space);
        (self.uses_bytes, self.log.limit) = (matches!(kind, LabelKind::Mark), limit);
        self.log.expected = space.bound().map_or(limit, |bound| bound.min(limit));
        self.forget_from(0);
        let Some(bound) = space.bound() else {
            return Ok(());
        };
        resize_zeroed(&mut self.owners.0, if CHECKS_NUMBERING { bound } else { 0 })?;
        match kind {
            LabelKind::Mark => resize_zeroed(&mut self.bytes.0, bound)?,
            _ => resize_zeroed(&mut self.words.0, bound)?,
        }
        Ok(())
    }

    /// Empties the labels into the states and their costs, both by node.
    pub(crate) fn take(&mut self, space: &impl Space<S>) -> (Vec<S>, NodeCosts<C>) {
        self.unlabel_all(space);
        (
            take(&mut self.log.states),
            replace(&mut self.costs, NodeCosts::new()),
        )
    }

    /// Forgets every state, in time proportional to their number.
    pub(crate) fn clear(&mut self, space: &impl Space<S>) {
        self.unlabel_all(space);
        self.forget_from(0);
    }

    fn unlabel_all(&mut self, space: &impl Space<S>) {
        if space.bound().is_some() {
            let count = self.stored().saturating_sub(self.unnumbered.len());
            // The move set may have changed since, so that its numbering cannot take a state.
            let held = self.log.states.iter().filter(|state| space.holds(state));
            let numbers = held.filter_map(|state| space.index(state));
            match self.uses_bytes {
                true => self.bytes.unlabel_all(numbers, count),
                false => self.words.unlabel_all(numbers, count),
            }
        }
        self.hashes.truncate(&self.log.states, 0);
        self.unnumbered.clear();
    }

    /// Forgets all but the first `kept` nodes, which are different states and hold every start.
    #[inline]
    pub(crate) fn truncate(&mut self, space: &impl Space<S>, kept: usize) {
        for index in self
            .log
            .states
            .iter()
            .skip(kept)
            .filter_map(|state| space.index(state))
        {
            _ = if self.uses_bytes {
                self.bytes.unlabel(index)
            } else {
                self.words.unlabel(index)
            };
        }
        self.hashes
            .truncate(&self.log.states, kept.min(self.log.states.len()));
        self.forget_from(kept);
    }

    fn forget_from(&mut self, kept: usize) {
        self.marks.reset(kept, self.log.expected);
        self.costs.reset(kept, self.log.expected);
        self.overflows.clear();
        self.log.truncate(kept);
    }

    /// The states by node. Where labels do not hold nodes, a state that got cheaper repeats.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn states(&self) -> &[S] {
        &self.log.states
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn state(&self, node: Node) -> &S {
        &self.log.states[node as usize]
    }

    /// The node that will be made next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn end(&self) -> Node {
        self.log.states.len() as Node
    }

    /// The number of different states.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn stored(&self) -> usize {
        self.log.states.len() - self.log.repeats
    }
}

/// The label of `state`, which is numbered `index`. `None` if that fails.
#[cfg_attr(not(debug_assertions), inline(always))]
fn label_at<'a, S: Eq, L: Default + PartialEq>(
    (labels, owners): (&'a mut Dense<L>, &mut Dense<Node>),
    log: &mut Log<S>,
    index: usize,
    state: &S,
) -> Option<&'a mut L> {
    if index >= labels.0.len() {
        out_of_bounds(log, index, labels);
        return None;
    }
    let label = &mut labels.0[index];
    if CHECKS_NUMBERING && *label == L::default() {
        owners.0[index] = log.states.len() as Node;
    } else if CHECKS_NUMBERING && log.states.get(owners.0[index] as usize) != Some(state) {
        log.fail(Error::IndexCollision { index });
        return None;
    }
    Some(label)
}

#[cold]
#[inline(never)]
fn out_of_bounds<S, L>(log: &mut Log<S>, index: usize, labels: &Dense<L>) {
    log.fail(Error::IndexOutOfBounds {
        index,
        bound: labels.0.len(),
    });
}
