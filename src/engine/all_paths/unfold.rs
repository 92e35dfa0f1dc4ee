//! Turns the best moves into an acyclic graph with the same simple paths.
//!
//! From each exit of a component, a depth-first walk goes backwards over every simple route to
//! a move that enters the component, and makes a vertex for each step. A node on no cycle is a
//! component of its own, and so gives one vertex.
//!
//! A node that led nowhere stays blocked until the walk backs out of a node that did lead
//! somewhere (Tarjan, 1973). So a clique that only hangs off the route is crossed once, not in
//! every order.

use super::components::Components;
use super::{BestMoves, Dag, Link, MoveId, NONE, next_id};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

/// The work limit, in moves looked at, is this many plus `WORK_PER_MOVE` for each best move.
const BASE_WORK: usize = 1 << 23;
const WORK_PER_MOVE: usize = 8;

struct Step {
    node: Node,
    /// The move from `node` that the walk came back along.
    via: MoveId,
    cursor: MoveId,
    /// The lengths of `links` and `blocked` when the step began.
    links_before: usize,
    blocked_before: usize,
}

#[derive(Default)]
pub(crate) struct Unfolder {
    pub(crate) dag: Dag,
    pub(super) components: Components,
    /// The vertex at which the routes to each exit end.
    vertex_of: Vec<u32>,
    steps: Vec<Step>,
    /// The links found so far for the vertices of `steps`.
    links: Vec<Link>,
    blocked: Vec<Node>,
    is_blocked: Vec<bool>,
    work_left: usize,
}

impl Unfolder {
    pub(crate) fn unfold<W>(&mut self, best: &BestMoves<W>, goals: &[Node]) -> Result<()> {
        self.components.find(best, goals.iter().copied())?;
        self.vertex_of.try_refill(best.nodes, NONE)?;
        self.is_blocked.try_refill(best.nodes, false)?;
        self.dag.clear();
        self.steps.clear();
        self.links.clear();
        self.blocked.clear();
        self.work_left = BASE_WORK.saturating_add(best.moves.len().saturating_mul(WORK_PER_MOVE));
        for index in 0..self.components.exits.len() {
            self.enter(best, self.components.exits[index], NONE)?;
            self.walk(best)?;
        }
        let ends = goals.iter().map(|&goal| self.vertex_of[goal as usize]);
        Ok(self.dag.ends.try_extend(ends)?)
    }

    fn enter<W>(&mut self, best: &BestMoves<W>, node: Node, via: MoveId) -> Result<()> {
        self.steps.try_push(Step {
            node,
            via,
            cursor: best.first_into(node),
            links_before: self.links.len(),
            blocked_before: self.blocked.len(),
        })?;
        self.is_blocked[node as usize] = true;
        Ok(self.blocked.try_push(node)?)
    }

    fn walk<W>(&mut self, best: &BestMoves<W>) -> Result<()> {
        while let Some(step) = self.steps.last_mut() {
            let Some((via, from)) = best.advance(&mut step.cursor) else {
                self.leave()?;
                continue;
            };
            if self.work_left == 0 {
                return Err(Error::ZeroCostCycle);
            }
            self.work_left -= 1;
            if !self.components.together(from, step.node) {
                let from = self.vertex_of[from as usize];
                self.links.try_push(Link { from, via })?;
            } else if !self.is_blocked[from as usize] {
                self.enter(best, from, via)?;
            }
        }
        Ok(())
    }

    fn leave(&mut self) -> Result<()> {
        let Some(step) = self.steps.pop() else {
            return Ok(());
        };
        let is_exit = self.steps.is_empty();
        if !is_exit && self.links.len() == step.links_before {
            return Ok(());
        }
        for node in self.blocked.drain(step.blocked_before..) {
            self.is_blocked[node as usize] = false;
        }
        let vertex = next_id(self.dag.vertices.len())?;
        self.dag
            .push(step.node, self.links.drain(step.links_before..))?;
        if is_exit {
            self.vertex_of[step.node as usize] = vertex;
            Ok(())
        } else {
            Ok(self.links.try_push(Link {
                from: vertex,
                via: step.via,
            })?)
        }
    }
}
