//! The path that IDA* is on, and the states that it must not enter again.

use crate::error::Result;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::store::{Discovery, StateSet};
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;
use core::hash::Hash;

/// How many states that zero-weight moves led to stay marked once the path has left them. They would
/// be met again at the same cost, in every order that their cycles allow.
const ZERO_WEIGHT_STATES_KEPT: usize = 4096;

/// A state on the path.
pub(super) struct Frame<W: Weight> {
    pub(super) node: Node,
    /// Of the move into it. A start has none.
    pub(super) weight: Option<W>,
    pub(super) cost: W::Cost,
    /// The moves out of it that wait are those from this index on.
    pub(super) first_branch: usize,
    /// How many states were marked before it.
    marked_before: usize,
}

pub(super) struct IdaPath<S, W: Weight> {
    pub(super) frames: Vec<Frame<W>>,
    /// The marked states, starts first. They are hashed, since an array would span the whole space.
    marked: StateSet<S>,
    /// By node. A path may pass through a start if it gets there for less.
    start_costs: Vec<W::Cost>,
}

impl<S: Eq + Hash, C: Cost, W: Weight<Cost = C>> IdaPath<S, W> {
    pub(super) fn new() -> Self {
        Self {
            frames: Vec::new(),
            marked: StateSet::new(),
            start_costs: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.frames.clear();
        self.start_costs.clear();
        self.marked.truncate(0);
    }

    #[inline]
    pub(super) fn state(&self, node: Node) -> &S {
        &self.marked.as_slice()[node as usize]
    }

    /// Marks a start, and says whether it is new or has got cheaper.
    pub(super) fn add_start(&mut self, start: S, cost: C) -> Result<bool> {
        match self.marked.insert(start)? {
            Discovery::New(_) => {
                self.start_costs.try_push(cost)?;
                Ok(true)
            }
            Discovery::Known(node) => Ok(self.lower_start(node, cost)),
        }
    }

    /// Whether `state` is marked, and was reached for no more than `cost`.
    #[inline]
    pub(super) fn has_cheaper_route(&self, state: &S, cost: C) -> bool {
        let Some(node) = self.marked.node_of(state) else {
            return false;
        };
        self.start_costs
            .get(node as usize)
            .is_none_or(|&known| known <= cost)
    }

    /// Goes on to `state` by a move of `weight`, or with none begins there. Returns its node, unless
    /// it must not be entered.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn enter(
        &mut self,
        state: S,
        weight: Option<W>,
        cost: C,
        first_branch: usize,
    ) -> Result<Option<Node>> {
        let marked_before = self.marked.as_slice().len();
        let node = match self.marked.insert(state)? {
            Discovery::New(node) => node,
            Discovery::Known(node) => {
                let may_enter = match weight {
                    None => self.start_costs.get(node as usize) == Some(&cost),
                    Some(_) => self.lower_start(node, cost),
                };
                if !may_enter {
                    return Ok(None);
                }
                node
            }
        };
        self.frames.try_push(Frame {
            node,
            weight,
            cost,
            first_branch,
            marked_before,
        })?;
        Ok(Some(node))
    }

    /// Backs out of the states that have no move left, when `branch_count` moves wait in all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn backtrack(&mut self, branch_count: usize) {
        while let Some(left) = self.frames.pop_if(|last| last.first_branch == branch_count) {
            let was_zero_weight = self
                .frames
                .last()
                .is_some_and(|last| last.cost == left.cost);
            let room = self.start_costs.len() + self.frames.len() + ZERO_WEIGHT_STATES_KEPT;
            if !was_zero_weight || self.marked.as_slice().len() > room {
                self.marked.truncate(left.marked_before);
            }
        }
    }

    /// Lowers the cost of `node` if it is a start that cost more, and says whether it did.
    fn lower_start(&mut self, node: Node, cost: C) -> bool {
        match self.start_costs.get_mut(node as usize) {
            Some(known) if cost < *known => {
                *known = cost;
                true
            }
            _ => false,
        }
    }
}
