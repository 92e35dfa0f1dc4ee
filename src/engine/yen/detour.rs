//! Finds a family's cheapest path: an A* that runs backwards from its root, over the logged moves.
//!
//! The heuristic is a state's cost from the starts, which is exact unless the state's shortest path
//! runs into the root. So the search ends at the first state whose shortest path does not (Feng,
//! 2014), and that is most often the first state of all.

use super::family::{Family, Suffix, Waypoint};
use super::forward::ForwardSearch;
use crate::engine::cancel::{Cancel, CancelCheck};
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::node::Node;
use crate::queue::Heap;
use crate::store::ByNode;
use crate::weight::{Cost, Weight, keep_least, overflow_within};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unknown,
    InRoot,
    /// Its shortest path runs into the root.
    Blocked,
    /// It is blocked, and the search has expanded it.
    Settled,
}

/// A waypoint, and the index of the next one towards the goal in the list of those that are settled.
#[derive(Clone, Copy)]
struct Lead<C> {
    waypoint: Waypoint<C>,
    next: Option<usize>,
}

/// What a search has learnt about a family's cheapest path among the logged moves.
pub(super) enum Finding<C> {
    /// It costs this much, and the family now holds its detour.
    Exactly(C),
    AtLeast(C),
    NoPath,
}

/// What a backward search reads, besides its family.
pub(super) struct Surroundings<'a, W: Weight, K, F> {
    pub(super) forward: &'a mut ForwardSearch<W>,
    pub(super) cancel: &'a mut CancelCheck<K>,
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
    /// By the least cost of a path through each.
    open: Heap<C, Lead<C>>,
    settled: Vec<Lead<C>>,
    /// How many moves all its searches have read since this was last taken.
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
        around: &mut Surroundings<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<Finding<C>> {
        while let Some(node) = self.blocked.pop() {
            self.marks.set(node, Mark::Unknown)?;
        }
        self.open.clear();
        self.settled.clear();
        self.mark_root(family, parent)?;
        self.expand(parent[family.root_len - 1], None, family, around)?;
        Ok(match self.open.least() {
            Some((&bound, _)) => Finding::AtLeast(bound),
            None => Finding::NoPath,
        })
    }

    /// Goes on from `begin` to the family's cheapest path. It gives up if that costs more than
    /// `rival`, once the family's patience has run out.
    pub(super) fn finish<W: Weight<Cost = C>>(
        &mut self,
        family: &mut Family<C>,
        rival: Option<C>,
        around: &mut Surroundings<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<Finding<C>> {
        while let Some((cost, lead)) = self.open.pop() {
            let node = lead.waypoint.node;
            if *self.marks.get(node) == Mark::Settled {
                continue;
            }
            if self.settled.len() > family.patience && rival.is_some_and(|rival| rival < cost) {
                family.patience = 2 * self.settled.len();
                return Ok(Finding::AtLeast(cost));
            }
            if !self.is_blocked(node, around.forward)? {
                family.detour = self.detour_to(lead)?;
                return Ok(Finding::Exactly(cost));
            }
            self.marks.set(node, Mark::Settled)?;
            let index = self.settled.len();
            self.settled.try_push(lead)?;
            self.expand(lead.waypoint, Some(index), family, around)?;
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
        Ok(())
    }

    /// Opens the source of each move into `to`, which has this `index` among the settled waypoints.
    fn expand<W: Weight<Cost = C>>(
        &mut self,
        to: Waypoint<C>,
        index: Option<usize>,
        family: &Family<C>,
        around: &mut Surroundings<W, impl Cancel<C>, impl Fn(Node) -> C>,
    ) -> Result<()> {
        let ForwardSearch {
            log,
            least_overflow,
            ..
        } = around.forward;
        let cost = (around.cost_of)(to.node);
        around.cancel.count_expansion(cost, around.stored)?;
        let mut add = |a: C, b: C| {
            if let Some(bound) = overflow_within(a, b, around.max_cost) {
                keep_least(least_overflow, bound);
            }
            a.checked_add(b)
        };
        log.watch(to.node);
        for id in log.moves_into(to.node) {
            self.work += 1;
            around.cancel.count_move();
            let node = log.source(id);
            if matches!(self.marks.get(node), Mark::InRoot | Mark::Settled) || !family.allows(id) {
                continue;
            }
            let Some(cost_to_goal) = add(log.step(id), to.cost_to_goal) else {
                continue;
            };
            let Some(cost) = add((around.cost_of)(node), cost_to_goal) else {
                continue;
            };
            if around.max_cost.is_some_and(|limit| cost > limit) {
                continue;
            }
            let waypoint = Waypoint {
                node,
                onward: Some(id),
                cost_to_goal,
            };
            let next = index;
            self.open.push(cost, Lead { waypoint, next })?;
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

    /// The waypoints from the root to `end`.
    fn detour_to(&self, end: Lead<C>) -> Result<Suffix<C>, Fault> {
        let leads = core::iter::successors(Some(end), |lead| Some(self.settled[lead.next?]));
        let mut detour = Vec::new();
        detour.try_extend(leads.map(|lead| lead.waypoint))?;
        detour.reverse();
        Ok(detour)
    }
}
