//! The three ways in which a store of nodes keeps their costs.

use super::by_node::ByNode;
use super::outcome::{Discovery, Outcome};
use super::state_list::StateList;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::{Entry, Node};
use crate::weight::Cost;
use alloc::vec::Vec;

/// The cost of the best route to each node.
pub(crate) trait CostKeeper<C: Copy> {
    /// Gives a new node its cost.
    fn insert(&mut self, node: Node, cost: C) -> Result<(), Fault>;

    /// Takes in another route to a node, as [`Store::improve`](super::Store::improve) does.
    fn update(&mut self, node: Node, cost: C, is_improvement: impl Fn(Node, C) -> bool) -> Outcome;

    fn get(&self, node: Node) -> Option<C>;

    #[inline]
    fn is_stale(&self, _entry: Entry<C>) -> bool {
        false
    }

    /// Takes in a route to a state that has just been looked up in `states`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve<S>(
        &mut self,
        discovery: Option<Discovery>,
        cost: C,
        is_improvement: impl Fn(Node, C) -> bool,
        states: &mut StateList<S>,
    ) -> Outcome {
        match discovery {
            Some(Discovery::New(node)) => {
                if let Err(fault) = self.insert(node, cost) {
                    states.fail(fault);
                }
                Outcome::Improved(node)
            }
            Some(Discovery::Known(node)) => self.update(node, cost, is_improvement),
            None => Outcome::Rejected,
        }
    }
}

/// For a search that keeps any costs itself, such as BFS, whose first route to a state is the best.
pub(crate) struct NoCosts;

impl<C: Copy> CostKeeper<C> for NoCosts {
    #[inline]
    fn insert(&mut self, _: Node, _: C) -> Result<(), Fault> {
        Ok(())
    }

    #[inline]
    fn update(&mut self, node: Node, _: C, _: impl Fn(Node, C) -> bool) -> Outcome {
        Outcome::Seen(node)
    }

    fn get(&self, _: Node) -> Option<C> {
        None
    }
}

/// For BFS, which discovers states in order of cost: one cost for each run of nodes.
#[derive(Clone)]
pub(crate) struct LevelCosts<C> {
    /// The first node and the cost of each level but the newest.
    earlier: Vec<Entry<C>>,
    newest: Entry<C>,
}

impl<C: Cost> LevelCosts<C> {
    const FIRST_LEVEL: Entry<C> = Entry {
        node: 0,
        cost: C::ZERO,
    };

    pub(crate) fn new() -> Self {
        Self {
            earlier: Vec::new(),
            newest: Self::FIRST_LEVEL,
        }
    }

    fn clear(&mut self) {
        self.earlier.clear();
        self.newest = Self::FIRST_LEVEL;
    }

    /// The number of nodes in each level that has any, of `node_count` in all.
    pub(crate) fn sizes(&self, node_count: Node) -> impl Iterator<Item = u64> {
        let firsts = self
            .earlier
            .iter()
            .chain([&self.newest])
            .map(|first| first.node);
        let ends = firsts.clone().skip(1).chain([node_count]);
        firsts
            .zip(ends)
            .map(|(first, end)| u64::from(end - first))
            .filter(|&size| size > 0)
    }

    #[cold]
    #[inline(never)]
    fn begin_level(&mut self, first: Entry<C>) -> Result<(), Fault> {
        self.earlier.try_push(self.newest)?;
        self.newest = first;
        Ok(())
    }
}

impl<C: Cost> CostKeeper<C> for LevelCosts<C> {
    #[inline]
    fn insert(&mut self, node: Node, cost: C) -> Result<(), Fault> {
        if cost == self.newest.cost {
            return Ok(());
        }
        self.begin_level(Entry { node, cost })
    }

    #[inline]
    fn update(&mut self, node: Node, _: C, _: impl Fn(Node, C) -> bool) -> Outcome {
        Outcome::Seen(node)
    }

    #[inline]
    fn get(&self, node: Node) -> Option<C> {
        if node >= self.newest.node {
            return Some(self.newest.cost);
        }
        let begun = self.earlier.partition_point(|first| first.node <= node);
        self.earlier[..begun].last().map(|first| first.cost)
    }
}

/// For the engines in which a state can get cheaper: a cost for each node.
#[derive(Clone)]
pub(crate) struct NodeCosts<C> {
    costs: ByNode<C>,
    /// It is false until a node gets cheaper. On most maps none does, since a move there costs what
    /// its target does.
    may_have_stale_entries: bool,
}

impl<C: Cost> NodeCosts<C> {
    pub(crate) fn new() -> Self {
        Self {
            costs: ByNode::new(C::ZERO),
            may_have_stale_entries: false,
        }
    }

    fn clear(&mut self, expected: usize) {
        self.costs.clear(expected);
        self.may_have_stale_entries = false;
    }

    #[inline]
    pub(super) fn may_have_stale_entries(&self) -> bool {
        self.may_have_stale_entries
    }
}

impl<C: Cost> CostKeeper<C> for NodeCosts<C> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn insert(&mut self, node: Node, cost: C) -> Result<(), Fault> {
        self.costs.set(node, cost)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn update(&mut self, node: Node, cost: C, is_improvement: impl Fn(Node, C) -> bool) -> Outcome {
        let Some(known) = self.costs.get_mut(node) else {
            return Outcome::Rejected;
        };
        if is_improvement(node, *known) {
            *known = cost;
            self.may_have_stale_entries = true;
            Outcome::Improved(node)
        } else if cost == *known {
            Outcome::Tied(node)
        } else {
            Outcome::Beaten(node)
        }
    }

    #[inline]
    fn get(&self, node: Node) -> Option<C> {
        Some(*self.costs.get(node))
    }

    #[inline]
    fn is_stale(&self, entry: Entry<C>) -> bool {
        self.may_have_stale_entries && *self.costs.get(entry.node) != entry.cost
    }
}

/// The memory for both ways of keeping costs. A query fills at most one.
#[derive(Clone)]
pub(crate) struct Costs<C> {
    pub(crate) by_level: LevelCosts<C>,
    pub(crate) by_node: NodeCosts<C>,
}

impl<C: Cost> Costs<C> {
    pub(crate) fn new() -> Self {
        Self {
            by_level: LevelCosts::new(),
            by_node: NodeCosts::new(),
        }
    }

    /// Forgets every cost, and plans for `expected` nodes.
    #[inline]
    pub(crate) fn clear(&mut self, expected: usize) {
        self.by_level.clear();
        self.by_node.clear(expected);
    }

    /// The cost of a node. If `by_level` has just its first level, then either `by_node` was filled,
    /// or every cost is zero, which is what an empty `by_node` says too.
    #[inline]
    pub(crate) fn of(&self, node: Node) -> C {
        if self.by_level.earlier.is_empty() {
            *self.by_node.costs.get(node)
        } else {
            self.by_level.get(node).unwrap_or(C::ZERO)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_a_run_of_nodes_with_one_cost() {
        let mut levels = LevelCosts::new();
        for (node, cost) in (0..).zip([0_u64, 0, 1, 2, 2]) {
            levels.insert(node, cost).unwrap();
        }
        assert_eq!(
            [1, 2, 3, 4].map(|node| levels.get(node)),
            [0, 1, 2, 2].map(Some)
        );
    }

    #[test]
    fn an_entry_is_stale_once_its_node_has_got_cheaper() {
        let mut costs = NodeCosts::new();
        costs.insert(0, 5_u64).unwrap();
        let mut update = |cost| costs.update(0, cost, |_, known| cost < known);
        assert_eq!(
            [6, 5, 4].map(&mut update),
            [Outcome::Beaten(0), Outcome::Tied(0), Outcome::Improved(0)]
        );
        assert!(costs.is_stale(Entry { node: 0, cost: 5 }));
        assert!(!costs.is_stale(Entry { node: 0, cost: 4 }));
    }
}
