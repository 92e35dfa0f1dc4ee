//! Every move that a search has seen, listed by its target, so that it can be followed backwards.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::store::ByNode;
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;
use core::iter::successors;
use core::num::NonZeroU32;

/// A move's index in the log, plus one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LogId(NonZeroU32);

struct LoggedMove<W> {
    from: Node,
    weight: W,
    /// The move into the same target that was seen before this one.
    earlier: Option<LogId>,
}

/// What the log knows of the moves into one node.
#[derive(Clone, Copy, Default)]
struct MovesInto {
    newest: Option<LogId>,
    /// The last move of the node's shortest path. Only a start has none.
    tree_move: Option<LogId>,
    /// Whether a backward search has read this list, so that a bound may rest on its being complete.
    is_watched: bool,
}

pub(super) struct MoveLog<W> {
    moves: Vec<LoggedMove<W>>,
    by_target: ByNode<MovesInto>,
}

impl<W: Weight> MoveLog<W> {
    pub(super) fn new() -> Self {
        Self {
            moves: Vec::new(),
            by_target: ByNode::new(MovesInto::default()),
        }
    }

    /// Adds a move, and says whether its target is watched.
    #[inline]
    pub(super) fn add(
        &mut self,
        [from, to]: [Node; 2],
        weight: W,
        is_tree_move: bool,
    ) -> Result<bool, Fault> {
        let count = u32::try_from(self.moves.len() + 1).ok();
        let id = LogId(count.and_then(NonZeroU32::new).ok_or(Fault::OutOfMemory)?);
        let mut into = *self.by_target.get(to);
        self.moves.try_push(LoggedMove {
            from,
            weight,
            earlier: into.newest,
        })?;
        into.newest = Some(id);
        if is_tree_move {
            into.tree_move = Some(id);
        }
        self.by_target.set(to, into)?;
        Ok(into.is_watched)
    }

    /// Makes `add` report any later move into `node`.
    pub(super) fn watch(&mut self, node: Node) {
        if let Some(into) = self.by_target.get_mut(node) {
            into.is_watched = true;
        }
    }

    pub(super) fn moves_into(&self, node: Node) -> impl Iterator<Item = LogId> {
        successors(self.by_target.get(node).newest, |&id| self.get(id).earlier)
    }

    /// The moves of the shortest path to `node`, last first.
    pub(super) fn tree_path(&self, node: Node) -> impl Iterator<Item = LogId> {
        let move_into = |node| self.by_target.get(node).tree_move;
        successors(move_into(node), move |&id| move_into(self.source(id)))
    }

    pub(super) fn source(&self, id: LogId) -> Node {
        self.get(id).from
    }

    pub(super) fn weight(&self, id: LogId) -> &W {
        &self.get(id).weight
    }

    /// The move's weight as a cost. The search has checked that it is one.
    pub(super) fn step(&self, id: LogId) -> W::Cost {
        self.weight(id).to_cost().unwrap_or(Cost::ZERO)
    }

    fn get(&self, id: LogId) -> &LoggedMove<W> {
        &self.moves[id.0.get() as usize - 1]
    }
}
