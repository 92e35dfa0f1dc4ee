//! The routes that a bi-objective search knows. A state can have many, and each is a *label*.
//!
//! One cost *dominates* another if it is no greater in either part. A state's *front* is the labels
//! that have been expanded there, and any label that one of them dominates is of no use.

use super::limits::PairSum;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::path::Path;
use crate::store::{ByNode, StateList};
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;
use core::iter::successors;
use core::num::NonZeroU32;

/// A label's index in their list, plus one.
#[derive(Clone, Copy)]
pub(super) struct LabelId(NonZeroU32);

impl LabelId {
    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

pub(super) struct RouteLabel<A, B, W> {
    pub(super) node: Node,
    pub(super) cost: (A, B),
    /// If so, `cost` is only a lower bound.
    pub(super) has_overflowed: bool,
    /// The label before this one, and the weight of the move from there. A start has none.
    pub(super) last_move: Option<(LabelId, W)>,
    /// The label that joined the same front before this one.
    earlier_in_front: Option<LabelId>,
}

#[derive(Clone, Copy)]
struct Front<A, B> {
    /// The cost with the least second part. Under a consistent heuristic, a state's labels come by
    /// rising first part, so a new one is dominated just if this cost dominates it.
    least_second: (A, B),
    newest: LabelId,
}

pub(super) struct RouteLabels<A, B, W> {
    labels: Vec<RouteLabel<A, B, W>>,
    fronts: ByNode<Option<Front<A, B>>>,
}

impl<A: Cost, B: Cost, W: Weight<Cost = (A, B)>> RouteLabels<A, B, W> {
    pub(super) fn new() -> Self {
        Self {
            labels: Vec::new(),
            fronts: ByNode::new(None),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.labels.len()
    }

    #[inline]
    pub(super) fn get(&self, id: LabelId) -> &RouteLabel<A, B, W> {
        &self.labels[id.index()]
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        node: Node,
        sum: PairSum<A, B>,
        last_move: Option<(LabelId, W)>,
    ) -> Result<LabelId, Fault> {
        let count = u32::try_from(self.labels.len() + 1).ok();
        let id = LabelId(count.and_then(NonZeroU32::new).ok_or(Fault::OutOfMemory)?);
        self.labels.try_push(RouteLabel {
            node,
            cost: sum.cost,
            has_overflowed: sum.has_overflowed,
            last_move,
            earlier_in_front: None,
        })?;
        Ok(id)
    }

    /// Whether a label in the front of `node` dominates `cost`.
    #[inline]
    pub(super) fn is_dominated(&self, node: Node, cost: (A, B)) -> bool {
        let Some(front) = self.fronts.get(node) else {
            return false;
        };
        if cost.1 < front.least_second.1 {
            return false;
        }
        front.least_second.0 <= cost.0 || self.any_member_dominates(front, cost)
    }

    #[cold]
    fn any_member_dominates(&self, front: &Front<A, B>, cost: (A, B)) -> bool {
        let members = successors(Some(front.newest), |&id| self.get(id).earlier_in_front);
        let mut costs = members.map(|id| self.get(id).cost);
        costs.any(|member| member.0 <= cost.0 && member.1 <= cost.1)
    }

    /// Adds a label that is not dominated to the front of its node.
    #[inline]
    pub(super) fn add_to_front(&mut self, id: LabelId) -> Result<(), Fault> {
        let label = &mut self.labels[id.index()];
        let old = self.fronts.get(label.node);
        label.earlier_in_front = old.map(|front| front.newest);
        let least_second = match old {
            Some(front) if front.least_second.1 < label.cost.1 => front.least_second,
            _ => label.cost,
        };
        let front = Front {
            least_second,
            newest: id,
        };
        self.fronts.set(label.node, Some(front))
    }

    pub(super) fn path_to<S: Clone>(&self, end: LabelId, states: &StateList<S>) -> Path<S, W> {
        let mut label = self.get(end);
        let mut route = alloc::vec![states.get(label.node).clone()];
        let mut weights = Vec::new();
        while let Some((earlier, weight)) = &label.last_move {
            label = self.get(*earlier);
            route.push(states.get(label.node).clone());
            weights.push(weight.clone());
        }
        Path::from_end(route, weights, label.cost)
    }
}
