//! The strongly connected components among the nodes that best moves lead from to a goal
//! (Tarjan, 1972), found backwards from the goals, with no recursion.

use super::{BestMoves, MoveId, NONE};
use crate::error::Result;
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

struct Visit {
    node: Node,
    cursor: MoveId,
    /// The lowest place in `open` that this node's subtree reaches.
    lowest: u32,
}

#[derive(Default)]
pub(super) struct Components {
    /// The nodes that paths leave their component from, in an order in which every move between
    /// components goes forwards. Goals are among them.
    pub(super) exits: Vec<Node>,
    /// Each node's component, named by one of its nodes.
    of: Vec<Node>,
    is_exit: Vec<bool>,
    /// Each visited node's place in `open`.
    place: Vec<u32>,
    /// The visited nodes that have no component yet.
    open: Vec<Node>,
    visits: Vec<Visit>,
}

impl Components {
    #[inline]
    pub(super) fn together(&self, a: Node, b: Node) -> bool {
        self.of[a as usize] == self.of[b as usize]
    }

    /// Whether every node is a component of its own.
    pub(super) fn are_single(&self) -> bool {
        self.of
            .iter()
            .zip(0..)
            .all(|(&component, node)| component == node)
    }

    pub(super) fn find<W>(
        &mut self,
        best: &BestMoves<W>,
        goals: impl Iterator<Item = Node>,
    ) -> Result<()> {
        self.of.try_refill(best.nodes, NONE)?;
        self.place.try_refill(best.nodes, NONE)?;
        self.is_exit.try_refill(best.nodes, false)?;
        self.exits.clear();
        self.open.clear();
        self.visits.clear();
        for goal in goals {
            if self.place[goal as usize] == NONE {
                self.enter(best, goal)?;
                self.search(best)?;
            }
        }
        self.exits.retain(|&node| self.is_exit[node as usize]);
        Ok(())
    }

    fn enter<W>(&mut self, best: &BestMoves<W>, node: Node) -> Result<()> {
        let lowest = self.open.len() as u32;
        self.place[node as usize] = lowest;
        self.open.try_push(node)?;
        let cursor = best.first_into(node);
        Ok(self.visits.try_push(Visit {
            node,
            cursor,
            lowest,
        })?)
    }

    fn search<W>(&mut self, best: &BestMoves<W>) -> Result<()> {
        while let Some(visit) = self.visits.last_mut() {
            if let Some((_, from)) = best.advance(&mut visit.cursor) {
                match (self.place[from as usize], self.of[from as usize]) {
                    (NONE, _) => self.enter(best, from)?,
                    (place, NONE) => visit.lowest = visit.lowest.min(place),
                    _ => self.is_exit[from as usize] = true,
                }
                continue;
            }
            let (node, lowest) = (visit.node, visit.lowest);
            self.visits.pop();
            if lowest == self.place[node as usize] {
                self.is_exit[node as usize] = true;
                for member in self.open.drain(lowest as usize..) {
                    self.of[member as usize] = node;
                    self.exits.try_push(member)?;
                }
            } else if let Some(parent) = self.visits.last_mut() {
                parent.lowest = parent.lowest.min(lowest);
            }
        }
        Ok(())
    }
}
