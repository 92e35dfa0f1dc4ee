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

/// An index into the list of labels.
pub(super) type LabelId = u32;

pub(super) struct RouteLabel<A, B, W> {
    pub(super) node: Node,
    pub(super) sum: PairSum<A, B>,
    /// The label before this one, and the weight of the move from there. A start has none.
    pub(super) last_move: Option<(LabelId, W)>,
}

/// A cost in a front, and the index of the one that joined that front before it.
struct FrontMember<A, B> {
    cost: (A, B),
    earlier: Option<u32>,
}

#[derive(Clone, Copy)]
struct Front<A, B> {
    /// The member with the least second part. Under a consistent heuristic, labels come by rising
    /// first part, and so this one alone decides.
    least_second: (A, B),
    newest: u32,
}

pub(super) struct RouteLabels<A, B, W> {
    labels: Vec<RouteLabel<A, B, W>>,
    fronts: ByNode<Option<Front<A, B>>>,
    members: Vec<FrontMember<A, B>>,
}

impl<A: Cost, B: Cost, W: Weight<Cost = (A, B)>> RouteLabels<A, B, W> {
    pub(super) fn new() -> Self {
        Self {
            labels: Vec::new(),
            fronts: ByNode::new(None),
            members: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.labels.len()
    }

    #[inline]
    pub(super) fn get(&self, id: LabelId) -> &RouteLabel<A, B, W> {
        &self.labels[id as usize]
    }

    #[inline]
    pub(super) fn push(&mut self, label: RouteLabel<A, B, W>) -> Result<LabelId, Fault> {
        let id = LabelId::try_from(self.labels.len()).or(Err(Fault::OutOfMemory))?;
        self.labels.try_push(label)?;
        Ok(id)
    }

    /// Whether the front of `node` dominates `cost`.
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
        let mut next = Some(front.newest);
        while let Some(index) = next {
            let member = &self.members[index as usize];
            if member.cost.0 <= cost.0 && member.cost.1 <= cost.1 {
                return true;
            }
            next = member.earlier;
        }
        false
    }

    /// Adds the cost of a label that is not dominated to the front of its node.
    #[inline]
    pub(super) fn add_to_front(&mut self, node: Node, cost: (A, B)) -> Result<(), Fault> {
        let old = *self.fronts.get(node);
        let least_second = match old {
            Some(front) if front.least_second.1 < cost.1 => front.least_second,
            _ => cost,
        };
        // There are no more members than labels.
        let newest = self.members.len() as u32;
        let earlier = old.map(|front| front.newest);
        self.members.try_push(FrontMember { cost, earlier })?;
        let front = Front {
            least_second,
            newest,
        };
        self.fronts.set(node, Some(front))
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
        Path::from_end(route, weights, label.sum.cost)
    }
}
