//! Labels of one byte, for the engines that need no cost by state. A table of these stays in
//! cache where one of nodes would not.

use super::{Labels, Lookup, Node, label_at};
use crate::space::Space;
use crate::weight::Cost;
use core::{hash::Hash, mem::replace};

/// How far a discovered state has got. Zero is a state that has not been discovered.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Waiting = 1,
    Settled = 2,
}

impl<S: Eq + Hash, C: Cost> Labels<S, C> {
    /// A node for the state, if `mark` is further than it had got.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn mark(&mut self, space: &impl Space<S>, state: S, mark: Mark) -> Option<Node> {
        let Some(index) = space.index(&state) else {
            let (Lookup::New(node) | Lookup::Known(node)) =
                self.hashes.discover(state, &mut self.log)?;
            let marked =
                (*self.marks.get(node) < mark as u8).then(|| self.marks.set(node, mark as u8))?;
            self.log.note(marked);
            return Some(node);
        };
        let label = label_at(
            (&mut self.bytes, &mut self.owners),
            &mut self.log,
            index,
            &state,
        )?;
        let node = match *label {
            old if old >= mark as u8 => return None,
            0 => self.log.push(state)?,
            _ => self.log.push_repeat(state)?,
        };
        *label = mark as u8;
        Some(node)
    }

    /// Marks a node's state as settled, and says whether it was still waiting.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn settle(&mut self, space: &impl Space<S>, node: Node) -> bool {
        let label = match space.index(self.state(node)) {
            Some(index) => self.bytes.0.get_mut(index),
            None => self.marks.get_mut(node),
        };
        label.is_some_and(|label| replace(label, Mark::Settled as u8) == Mark::Waiting as u8)
    }
}
