//! Finds a family's cheapest path: an A* that runs backwards from its root, over the logged moves.
//!
//! The heuristic is a state's cost from the starts, which is exact unless the state's shortest path
//! runs into the root. So the search ends at the first state whose shortest path does not (Feng,
//! 2014), and that is most often the first state of all.

use super::family::{Family, Suffix, Waypoint};
use super::forward::ForwardSearch;
use super::move_log::LogId;
use crate::engine::cancel::{Cancel, CancelCheck};
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::node::Node;
use crate::queue::Heap;
use crate::store::ByNode;
use crate::weight::{Cost, Weight, keep_least, sum_or_bound};
use alloc::vec::Vec;
use core::iter::successors;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unknown,
    InRoot,
    /// Its shortest path runs into the root.
    Blocked,
    /// It is blocked, and the search has expanded it.
    Settled,
}

/// A route from a state into the root, and on to the goal.
#[derive(Clone, Copy)]
struct Branch<C> {
    first: Waypoint<C>,
    /// The index of the rest among the settled branches, unless the rest is the root.
    rest: Option<usize>,
    /// If so, the waypoint's cost to the goal is only a lower bound.
    has_overflowed: bool,
}

/// The order of the open list, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct BranchOrder<C> {
    /// The least cost of a path that ends in the branch.
    f_value: C,
    /// The branch's own cost, if the f-value overflowed. Such f-values only seem equal, and this
    /// keeps the cheapest branch from each state ahead of its others.
    overflowed_at: Option<C>,
}

impl<C: Cost> Branch<C> {
    /// The branch that leaves `node` by the move `id`, and goes on as this one, which is at `index`.
    fn after(&self, node: Node, id: LogId, step: C, index: Option<usize>) -> Self {
        let rest_cost = self.first.cost_to_goal;
        Self {
            first: Waypoint {
                node,
                onward: Some(id),
                cost_to_goal: sum_or_bound(step, rest_cost),
            },
            rest: index,
            has_overflowed: self.has_overflowed || step.checked_add(rest_cost).is_none(),
        }
    }

    /// Its place in the open list, unless every path that ends in it costs more than `max_cost`.
    fn order(&self, cost_from_start: C, max_cost: Option<C>) -> Option<BranchOrder<C>> {
        let cost = self.first.cost_to_goal;
        let f_value = sum_or_bound(cost_from_start, cost);
        let has_overflowed = self.has_overflowed || cost_from_start.checked_add(cost).is_none();
        let is_over = |limit| f_value > limit || (has_overflowed && f_value == limit);
        if max_cost.is_some_and(is_over) {
            return None;
        }
        Some(BranchOrder {
            f_value,
            overflowed_at: has_overflowed.then_some(cost),
        })
    }
}

/// What a search has learnt about a family's cheapest path among the logged moves.
pub(super) enum Finding<C> {
    /// It costs this much, and the family now holds its detour.
    Exactly(C),
    AtLeast(C),
    NoPath,
}

/// What a backward search reads, besides its family.
pub(super) struct SearchContext<'a, W: Weight, K, F> {
    pub(super) forward: &'a mut ForwardSearch<W>,
    pub(super) cancel: &'a mut CancelCheck<K>,
    /// How many states are stored, for `cancel` to report.
    pub(super) stored: usize,
    /// The cost of a settled node from the starts.
    pub(super) cost_of: F,
    pub(super) max_cost: Option<W::Cost>,
}

pub(super) struct DetourSearch<C> {
    marks: ByNode<Mark>,
    /// The nodes that are marked `InRoot`, in order, and the suffix that they are from.
    root: Vec<Node>,
    root_parent: usize,
    /// The nodes that are marked `Blocked` or `Settled`.
    blocked: Vec<Node>,
    open: Heap<BranchOrder<C>, Branch<C>>,
    settled: Vec<Branch<C>>,
    /// How many moves its searches have read, and how many states they have marked as a root, since
    /// this was last reset.
    pub(super) work: usize,
}

impl<C: Cost> DetourSearch<C> {
    pub(super) fn new() -> Self {
        Self {
            marks: ByNode::new(Mark::Unknown),
            root: Vec::new(),
            root_parent: 0,
            blocked: Vec::new(),
            open: Heap::new(),
            settled: Vec::new(),
            work: 0,
        }
    }

    /// A lower bound for `family`, from just the moves into its root. That root is in `parent`.
    pub(super) fn begin<W: Weight<Cost = C>>(
        &mut self,
        family: &Family<C>,
        parent: &[Waypoint<C>],
        context: &mut SearchContext<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<Finding<C>> {
        while let Some(node) = self.blocked.pop() {
            self.marks.set(node, Mark::Unknown)?;
        }
        self.open.clear();
        self.settled.clear();
        self.mark_root(family, parent)?;
        let root = Branch {
            first: parent[family.root_len - 1],
            rest: None,
            has_overflowed: false,
        };
        self.expand(root, None, family, context)?;
        Ok(match self.open.least() {
            Some((order, _)) => Finding::AtLeast(order.f_value),
            None => Finding::NoPath,
        })
    }

    /// Goes on from `begin` to the family's cheapest path. It gives up if that costs more than
    /// `rival`, once the family's patience has run out.
    pub(super) fn finish<W: Weight<Cost = C>>(
        &mut self,
        family: &mut Family<C>,
        rival: Option<C>,
        context: &mut SearchContext<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<Finding<C>> {
        while let Some((order, branch)) = self.open.pop() {
            let cost = order.f_value;
            let node = branch.first.node;
            if *self.marks.get(node) == Mark::Settled {
                continue;
            }
            if self.settled.len() > family.patience && rival.is_some_and(|rival| rival < cost) {
                family.patience = 2 * self.settled.len();
                return Ok(Finding::AtLeast(cost));
            }
            let is_blocked = self.is_blocked(node, context.forward)?;
            // A blocked state's f-value is no path's cost, so the search can go on past its overflow.
            // But a caller's own cost has too weak a bound to keep the open list in order.
            let may_overflow = is_blocked && C::LARGEST.is_some();
            if order.overflowed_at.is_some() && !may_overflow {
                keep_least(&mut context.forward.least_overflow, cost);
                continue;
            }
            if !is_blocked {
                family.detour = self.detour_to(branch)?;
                return Ok(Finding::Exactly(cost));
            }
            self.marks.set(node, Mark::Settled)?;
            let index = self.settled.len();
            self.settled.try_push(branch)?;
            self.expand(branch, Some(index), family, context)?;
        }
        Ok(Finding::NoPath)
    }

    /// Marks the family's root. Families of one parent mostly come in a row, so each changes only the
    /// end of the last one's.
    fn mark_root(&mut self, family: &Family<C>, parent: &[Waypoint<C>]) -> Result<(), Fault> {
        let kept = if family.parent == self.root_parent {
            family.root_len.min(self.root.len())
        } else {
            0
        };
        for node in self.root.drain(kept..) {
            self.marks.set(node, Mark::Unknown)?;
        }
        for waypoint in &parent[kept..family.root_len] {
            self.marks.set(waypoint.node, Mark::InRoot)?;
            self.root.try_push(waypoint.node)?;
        }
        self.root_parent = family.parent;
        self.work += family.root_len - kept;
        Ok(())
    }

    /// Opens a branch for each move into `to`, which has this `index` among the settled ones.
    fn expand<W: Weight<Cost = C>>(
        &mut self,
        to: Branch<C>,
        index: Option<usize>,
        family: &Family<C>,
        context: &mut SearchContext<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<()> {
        let log = &mut context.forward.log;
        let target = to.first.node;
        let cost = (context.cost_of)(target);
        context.cancel.count_expansion(cost, context.stored)?;
        log.watch(target);
        for id in log.moves_into(target) {
            self.work += 1;
            context.cancel.count_move();
            let node = log.source(id);
            if matches!(self.marks.get(node), Mark::InRoot | Mark::Settled) || !family.allows(id) {
                continue;
            }
            let branch = to.after(node, id, log.step(id), index);
            if let Some(order) = branch.order((context.cost_of)(node), context.max_cost) {
                self.open.push(order, branch)?;
            }
        }
        Ok(())
    }

    /// Whether the shortest path to `node` runs into the root. If so, the states on the way there are
    /// marked, so that no later call walks past them.
    fn is_blocked<W: Weight<Cost = C>>(
        &mut self,
        node: Node,
        forward: &ForwardSearch<W>,
    ) -> Result<bool, Fault> {
        let log = &forward.log;
        let earlier = log.tree_path(node).map(|id| log.source(id));
        let first_new = self.blocked.len();
        for state in [node].into_iter().chain(earlier) {
            if *self.marks.get(state) != Mark::Unknown {
                for &on_the_way in &self.blocked[first_new..] {
                    self.marks.set(on_the_way, Mark::Blocked)?;
                }
                return Ok(true);
            }
            self.blocked.try_push(state)?;
        }
        self.blocked.truncate(first_new);
        Ok(false)
    }

    /// The waypoints of `branch`, from the root backwards.
    fn detour_to(&self, branch: Branch<C>) -> Result<Suffix<C>, Fault> {
        let branches = successors(Some(branch), |branch| Some(self.settled[branch.rest?]));
        let mut detour = Vec::new();
        detour.try_extend(branches.map(|branch| branch.first))?;
        detour.reverse();
        Ok(detour)
    }
}
