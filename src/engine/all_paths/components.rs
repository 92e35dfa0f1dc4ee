//! The strongly connected components among the nodes that best moves lead from to a goal
//! (Tarjan, 1972), found backwards from the goals, with no recursion.

use super::best_moves::BestMoves;
use super::ids::{MoveId, NONE};
use crate::error::Result;
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;

/// A node that the depth-first search is in.
struct Visit {
    node: Node,
    cursor: MoveId,
    /// The lowest index in the stack that this node's subtree reaches.
    low_link: u32,
}

#[derive(Default)]
pub(super) struct Components {
    /// The nodes that paths leave their component from, in an order in which every move between
    /// components goes forwards. Goals are among them.
    pub(super) exits: Vec<Node>,
    /// Each node's component, named by one of its nodes.
    component_of: Vec<Node>,
    is_exit: Vec<bool>,
    /// Each visited node's index in `stack`.
    stack_index: Vec<u32>,
    /// The visited nodes that have no component yet.
    stack: Vec<Node>,
    visits: Vec<Visit>,
}

impl Components {
    #[inline]
    pub(super) fn are_together(&self, a: Node, b: Node) -> bool {
        self.component_of[a as usize] == self.component_of[b as usize]
    }

    /// Whether every node is a component of its own.
    pub(super) fn are_single(&self) -> bool {
        self.component_of
            .iter()
            .zip(0..)
            .all(|(&component, node)| component == node)
    }

    pub(super) fn find<W>(
        &mut self,
        best: &BestMoves<W>,
        node_count: usize,
        goals: impl Iterator<Item = Node>,
    ) -> Result<()> {
        self.component_of.try_refill(node_count, NONE)?;
        self.stack_index.try_refill(node_count, NONE)?;
        self.is_exit.try_refill(node_count, false)?;
        self.exits.clear();
        self.stack.clear();
        self.visits.clear();
        for goal in goals {
            if self.stack_index[goal as usize] == NONE {
                self.enter(best, goal)?;
                self.search(best)?;
            }
        }
        self.exits.retain(|&node| self.is_exit[node as usize]);
        Ok(())
    }

    fn enter<W>(&mut self, best: &BestMoves<W>, node: Node) -> Result<()> {
        let low_link = self.stack.len() as u32;
        self.stack_index[node as usize] = low_link;
        self.stack.try_push(node)?;
        let cursor = best.first_into(node);
        self.visits.try_push(Visit {
            node,
            cursor,
            low_link,
        })?;
        Ok(())
    }

    fn search<W>(&mut self, best: &BestMoves<W>) -> Result<()> {
        while let Some(visit) = self.visits.last_mut() {
            let Some((_, from)) = best.advance(&mut visit.cursor) else {
                self.leave()?;
                continue;
            };
            let index = self.stack_index[from as usize];
            if index == NONE {
                self.enter(best, from)?;
            } else if self.component_of[from as usize] == NONE {
                visit.low_link = visit.low_link.min(index);
            } else {
                self.is_exit[from as usize] = true;
            }
        }
        Ok(())
    }

    /// Ends the newest visit, and with it a component if its node reaches no earlier one.
    fn leave(&mut self) -> Result<()> {
        let Some(Visit { node, low_link, .. }) = self.visits.pop() else {
            return Ok(());
        };
        if low_link == self.stack_index[node as usize] {
            self.is_exit[node as usize] = true;
            for member in self.stack.drain(low_link as usize..) {
                self.component_of[member as usize] = node;
                self.exits.try_push(member)?;
            }
        } else if let Some(parent) = self.visits.last_mut() {
            parent.low_link = parent.low_link.min(low_link);
        }
        Ok(())
    }
}
