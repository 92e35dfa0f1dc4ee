//! Trees of routes, from which a whole subtree can be taken in time proportional to its size.
//!
//! Each tree is threaded as a ring, in preorder. So a node's descendants are the deeper nodes that
//! follow it.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

const ROOT_DEPTH: u32 = 1;

#[derive(Clone, Copy, Default)]
struct Links {
    parent: Node,
    before: Node,
    after: Node,
    /// Zero if the node is in no tree. The rest then mean nothing.
    depth: u32,
}

#[derive(Default)]
pub(super) struct Forest(Vec<Links>);

impl Forest {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Makes the next node, in no tree.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_node(&mut self) -> Result<(), Fault> {
        self.0.try_push(Links::default())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn holds(&self, node: Node) -> bool {
        self.0[node as usize].depth != 0
    }

    pub(super) fn plant(&mut self, root: Node) {
        self.0[root as usize] = Links {
            parent: root,
            before: root,
            after: root,
            depth: ROOT_DEPTH,
        };
    }

    /// Hangs `node`, which is in no tree, from `parent`, which is in one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn attach(&mut self, node: Node, parent: Node) {
        let Links { after, depth, .. } = self.0[parent as usize];
        self.0[node as usize] = Links {
            parent,
            before: parent,
            after,
            depth: depth + 1,
        };
        self.0[parent as usize].after = node;
        self.0[after as usize].before = node;
    }

    /// Takes `top`, which is in a tree, and all its descendants out of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn remove_subtree(&mut self, top: Node) {
        let Links {
            before,
            mut after,
            depth,
            ..
        } = self.0[top as usize];
        self.0[top as usize].depth = 0;
        while self.0[after as usize].depth > depth {
            self.0[after as usize].depth = 0;
            after = self.0[after as usize].after;
        }
        self.0[before as usize].after = after;
        self.0[after as usize].before = before;
    }

    /// Whether `top` is `node` or an ancestor of it. It climbs no more steps than `top` has
    /// descendants, so the answer costs no more than removing them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_above(&self, top: Node, mut node: Node) -> bool {
        let Links {
            mut after, depth, ..
        } = self.0[top as usize];
        while self.0[after as usize].depth > depth && self.0[node as usize].depth > depth {
            (after, node) = (self.0[after as usize].after, self.0[node as usize].parent);
        }
        node == top
    }

    /// `node`, and then each of its ancestors.
    pub(super) fn up_from(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        core::iter::successors(Some(node), |&node| {
            let Links { parent, depth, .. } = self.0[node as usize];
            (depth > ROOT_DEPTH).then_some(parent)
        })
    }
}
