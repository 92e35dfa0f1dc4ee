//! Labels that give the cost of the cheapest route found so far.
//!
//! Where no question will look a state up, an integer cost below 2^31 is itself the label, with
//! its bits inverted, so that most moves are turned away after one load. Any other label holds a
//! node, whose cost is kept by node. The sign tells the two apart, so a search goes on past 2^31
//! with no change of tables.

use super::{ByNode, Labels, Lookup, Node, is_small, label_at};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::space::Space;
use crate::weight::{Cost, CostArithmetic};
use alloc::vec::Vec;
use core::hash::Hash;

/// How a route compares with the best one known, if it is no worse.
pub(crate) enum Offer {
    Better(Node),
    /// Reported only with `LOOKUPS`.
    Tied(Node),
}

/// `cost` as an integer, if a label may hold it. Its state is then logged again each time that it
/// gets cheaper, which only small states are worth.
#[cfg_attr(not(debug_assertions), inline(always))]
fn as_label<S, C: Cost, const LOOKUPS: bool>(cost: C) -> Option<u64> {
    C::INTEGER_KEYS
        .filter(|_| !LOOKUPS && is_small::<S>())
        .map(|keys| (keys.to_key)(cost))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn cost_in(label: i32) -> Option<u64> {
    (label < 0).then_some(u64::from(!label as u32))
}

impl<S: Eq + Hash, C: Cost> Labels<S, C> {
    /// Labels `state` with `cost`, if it is new or gets cheaper. Between costs that are kept by
    /// node, `is_gain` decides: it is given the node, and its known cost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn offer<const LOOKUPS: bool>(
        &mut self,
        space: &impl Space<S>,
        state: S,
        cost: C,
        is_gain: impl Fn(Node, C) -> bool,
    ) -> Option<Offer> {
        let node = if let Some(key) = as_label::<S, C, LOOKUPS>(cost)
            && let Some(index) = space.index(&state)
        {
            let label = label_at(
                (&mut self.words, &mut self.owners),
                &mut self.log,
                index,
                &state,
            )?;
            let node = match cost_in(*label) {
                Some(known) if key >= known => return None,
                Some(_) => self.log.push_repeat(state)?,
                None if *label == 0 => self.log.push(state)?,
                None => {
                    return self
                        .costs
                        .improve::<LOOKUPS>(*label as Node - 1, cost, is_gain);
                }
            };
            if let Ok(narrow) = i32::try_from(key) {
                *label = !narrow;
                return Some(Offer::Better(node));
            }
            *label = node as i32 + 1;
            node
        } else {
            match self.discover(space, state, 0)? {
                Lookup::New(node) => node,
                Lookup::Known(node) => return self.costs.improve::<LOOKUPS>(node, cost, is_gain),
            }
        };
        self.log.note(self.costs.each.set(node, cost));
        Some(Offer::Better(node))
    }

    /// Whether no cheaper route has been offered since `node` was reached at `cost`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_current<const LOOKUPS: bool>(
        &self,
        space: &impl Space<S>,
        node: Node,
        cost: C,
    ) -> bool {
        // Where a move costs what its target does, as on most maps, no state ever gets cheaper.
        if self.log.repeats == 0 && !self.costs.has_improved {
            return true;
        }
        if let Some(key) = as_label::<S, C, LOOKUPS>(cost)
            && let Some(known) = self.cost_in_label(space, self.state(node))
            && (self.unnumbered.is_empty() || self.unnumbered.binary_search(&node).is_err())
        {
            return known == key;
        }
        *self.costs.each.get(node) == cost
    }

    /// The least cost that has been offered for a move's target.
    pub(super) fn least_offer(&self, space: &impl Space<S>, state: &S) -> Option<C> {
        let narrow = C::KEYS.and_then(|keys| self.cost_in_label(space, state).map(keys.from_key));
        narrow.or_else(|| self.find(space, state).map(|node| self.costs.of(node)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cost_in_label(&self, space: &impl Space<S>, state: &S) -> Option<u64> {
        cost_in(*self.words.0.get(space.index(state)?)?)
    }
}

/// The cost of each node. A BFS gives one for each level, and Dijkstra one for each node.
#[derive(Clone)]
pub(crate) struct NodeCosts<C> {
    /// Each level's first node and its cost.
    levels: Vec<(Node, C)>,
    each: ByNode<C>,
    has_improved: bool,
}

impl<C: Cost> NodeCosts<C> {
    pub(super) fn new() -> Self {
        Self {
            levels: Vec::new(),
            each: ByNode::new(C::ZERO),
            has_improved: false,
        }
    }

    pub(super) fn reset(&mut self, kept: usize, expected: usize) {
        self.levels.clear();
        self.has_improved = false;
        self.each.reset(kept, expected);
    }

    /// Says that the nodes from `first` on cost `cost`, up to the next level.
    pub(crate) fn begin_level(&mut self, first: Node, cost: C) -> Result<(), Fault> {
        let is_known = self.levels.last().is_some_and(|level| level.0 >= first);
        if is_known {
            Ok(())
        } else {
            self.levels.try_push((first, cost))
        }
    }

    #[inline]
    pub(crate) fn of(&self, node: Node) -> C {
        let begun = self.levels.partition_point(|&(first, _)| first <= node);
        self.levels[..begun]
            .last()
            .map_or_else(|| *self.each.get(node), |&(_, cost)| cost)
    }

    /// Gives `node` this cost if that is less than it has, and says whether it did.
    #[inline]
    pub(crate) fn lower(&mut self, node: Node, cost: C) -> bool {
        self.improve::<false>(node, cost, |_, known| cost < known)
            .is_some()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve<const LOOKUPS: bool>(
        &mut self,
        node: Node,
        cost: C,
        is_gain: impl Fn(Node, C) -> bool,
    ) -> Option<Offer> {
        let known = self.each.get_mut(node)?;
        if is_gain(node, *known) {
            (*known, self.has_improved) = (cost, true);
            return Some(Offer::Better(node));
        }
        (LOOKUPS && cost == *known).then_some(Offer::Tied(node))
    }
}
