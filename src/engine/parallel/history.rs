//! Where each state came from, at 8 bytes a state.

use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Moves;
use crate::node::Node;
use crate::path::Path;
use alloc::vec::Vec;

/// The move that discovered a state. States are numbered in the order in which they are expanded, so
/// origins compare in the order in which one thread would have taken their moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Origin {
    pub(super) parent: Node,
    /// How many moves the parent emits before this one.
    pub(super) move_index: u32,
}

impl Origin {
    /// It comes after every move of the same parent, and before those of the next.
    pub(super) fn end_of_parent(self) -> Self {
        Self {
            move_index: u32::MAX,
            ..self
        }
    }
}

/// A goal, and the move that discovered it.
pub(super) struct FoundGoal<S> {
    pub(super) state: S,
    pub(super) origin: Origin,
}

/// The origins of consecutive nodes.
struct OriginRun {
    first: Node,
    origins: Vec<Origin>,
}

/// The origin of every node that the serial search did not discover. It holds no states: a path is found by
/// making its moves again.
pub(super) struct History {
    runs: Vec<OriginRun>,
    end: Node,
}

impl History {
    pub(super) fn after(serial_states: usize) -> Self {
        Self {
            runs: Vec::new(),
            end: serial_states as Node,
        }
    }

    /// Adds the origins of the next nodes, and leaves `origins` empty.
    pub(super) fn append(&mut self, origins: &mut Vec<Origin>) -> Result<(), Fault> {
        /// A vector of its own would take more room and time than so few origins do.
        const COPIED_LEN: usize = 16;
        let first = self.end;
        self.end += origins.len() as Node;
        match self.runs.last_mut() {
            Some(last) if origins.len() <= COPIED_LEN => last.origins.try_extend(origins.drain(..)),
            _ => self.runs.try_push(OriginRun {
                first,
                origins: core::mem::take(origins),
            }),
        }
    }

    /// `None` for a node of the serial search.
    fn origin_of(&self, node: Node) -> Option<Origin> {
        let begun = self.runs.partition_point(|run| run.first <= node);
        let run = self.runs[..begun].last()?;
        Some(run.origins[(node - run.first) as usize])
    }

    /// The path to `goal`. Moves that come in another order than before may lead elsewhere, which is
    /// an error.
    pub(super) fn path_to<M: Moves>(
        &self,
        goal: &FoundGoal<M::State>,
        moves: &M,
        serial_path_to: impl FnOnce(Node) -> Path<M::State, M::Weight>,
    ) -> Result<Path<M::State, M::Weight>> {
        let mut move_indices = Vec::new();
        let mut origin = goal.origin;
        loop {
            move_indices.try_push(origin.move_index)?;
            match self.origin_of(origin.parent) {
                Some(earlier) => origin = earlier,
                None => break,
            }
        }
        let mut path = serial_path_to(origin.parent);
        for &wanted in move_indices.iter().rev() {
            let mut chosen = None;
            let mut index = 0;
            moves.moves(path.end(), |to, weight| {
                if index == wanted {
                    chosen = Some((to, weight));
                }
                index = index.wrapping_add(1);
            });
            let (to, weight) = chosen.ok_or(Error::InconsistentMoves)?;
            path.push(to, weight)?;
        }
        if *path.end() != goal.state {
            return Err(Error::InconsistentMoves);
        }
        Ok(path)
    }
}
