//! Turns the best moves into an acyclic graph with the same simple paths.
//!
//! From each exit of a component, a depth-first walk goes backwards over every simple route to
//! a move that enters the component, and makes a vertex for each step. A node on no cycle is a
//! component of its own, and so gives one vertex.
//!
//! A node that led nowhere stays blocked until the walk backs out of a node that did lead
//! somewhere (Tarjan, 1973). So a clique that only hangs off the route is crossed once, not in
//! every order.

use super::best_moves::BestMoves;
use super::components::Components;
use super::dag::{Dag, DagEdge};
use super::ids::{MoveId, NONE, next_id};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;

/// The work limit, in moves looked at, is this many plus `WORK_PER_MOVE` for each best move.
const BASE_WORK: usize = 1 << 23;
const WORK_PER_MOVE: usize = 8;

/// A node that the walk is in.
struct WalkStep {
    node: Node,
    /// The move from `node` that the walk came back along.
    via: MoveId,
    cursor: MoveId,
    /// The lengths of `edges` and `blocked` when the step began.
    edges_before: usize,
    blocked_before: usize,
}

#[derive(Default)]
pub(crate) struct Unfolder {
    pub(crate) dag: Dag,
    components: Components,
    /// The vertex at which the routes to each exit end.
    vertex_of: Vec<u32>,
    steps: Vec<WalkStep>,
    /// The edges found so far for the vertices of `steps`.
    edges: Vec<DagEdge>,
    blocked: Vec<Node>,
    is_blocked: Vec<bool>,
    work_left: usize,
}

impl Unfolder {
    /// Leaves the paths to `goals` in `dag`.
    pub(crate) fn unfold<W>(
        &mut self,
        best: &BestMoves<W>,
        node_count: usize,
        goals: &[Node],
    ) -> Result<()> {
        self.components
            .find(best, node_count, goals.iter().copied())?;
        self.vertex_of.try_refill(node_count, NONE)?;
        self.is_blocked.try_refill(node_count, false)?;
        self.dag.clear();
        self.steps.clear();
        self.edges.clear();
        self.blocked.clear();
        self.work_left = BASE_WORK.saturating_add(best.len().saturating_mul(WORK_PER_MOVE));
        for index in 0..self.components.exits.len() {
            self.enter(best, self.components.exits[index], NONE)?;
            self.walk(best)?;
        }
        let ends = goals.iter().map(|&goal| self.vertex_of[goal as usize]);
        Ok(self.dag.ends.try_extend(ends)?)
    }

    fn enter<W>(&mut self, best: &BestMoves<W>, node: Node, via: MoveId) -> Result<()> {
        self.steps.try_push(WalkStep {
            node,
            via,
            cursor: best.first_into(node),
            edges_before: self.edges.len(),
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
            if !self.components.are_together(from, step.node) {
                let from = self.vertex_of[from as usize];
                self.edges.try_push(DagEdge { from, via })?;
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
        let has_led_nowhere = self.edges.len() == step.edges_before;
        if !is_exit && has_led_nowhere {
            return Ok(());
        }
        for node in self.blocked.drain(step.blocked_before..) {
            self.is_blocked[node as usize] = false;
        }
        let vertex = next_id(self.dag.vertices.len())?;
        self.dag
            .push(step.node, self.edges.drain(step.edges_before..))?;
        if is_exit {
            self.vertex_of[step.node as usize] = vertex;
            Ok(())
        } else {
            Ok(self.edges.try_push(DagEdge {
                from: vertex,
                via: step.via,
            })?)
        }
    }
}
