//! Trees of routes, from which a whole subtree can be taken in time proportional to its size.
//!
//! Each tree is threaded as a ring, in preorder. So a node's descendants are the deeper nodes that
//! follow it.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;

const ROOT_DEPTH: u32 = 1;

/// A node's parent, and its neighbours in preorder.
#[derive(Clone, Copy, Default)]
struct TreeLinks {
    parent: Node,
    before: Node,
    after: Node,
    /// Zero if the node is in no tree. The rest then mean nothing.
    depth: u32,
}

#[derive(Default)]
pub(super) struct Forest {
    /// By node.
    links: Vec<TreeLinks>,
}

impl Forest {
    pub(super) fn clear(&mut self) {
        self.links.clear();
    }

    /// Makes the next node, in no tree.
    #[inline]
    pub(super) fn add_node(&mut self) -> Result<(), Fault> {
        self.links.try_push(TreeLinks::default())
    }

    #[inline]
    pub(super) fn holds(&self, node: Node) -> bool {
        self.links[node as usize].depth != 0
    }

    pub(super) fn plant(&mut self, root: Node) {
        self.links[root as usize] = TreeLinks {
            parent: root,
            before: root,
            after: root,
            depth: ROOT_DEPTH,
        };
    }

    /// Hangs `node`, which is in no tree, from `parent`, which is in one.
    #[inline]
    pub(super) fn attach(&mut self, node: Node, parent: Node) {
        let TreeLinks { after, depth, .. } = self.links[parent as usize];
        self.links[node as usize] = TreeLinks {
            parent,
            before: parent,
            after,
            depth: depth + 1,
        };
        self.links[parent as usize].after = node;
        self.links[after as usize].before = node;
    }

    /// Takes `top`, which is in a tree, and all its descendants out of it.
    #[inline]
    pub(super) fn remove_subtree(&mut self, top: Node) {
        let TreeLinks {
            before,
            mut after,
            depth,
            ..
        } = self.links[top as usize];
        self.links[top as usize].depth = 0;
        while self.links[after as usize].depth > depth {
            self.links[after as usize].depth = 0;
            after = self.links[after as usize].after;
        }
        self.links[before as usize].after = after;
        self.links[after as usize].before = before;
    }

    /// Whether `top` is `node` or an ancestor of it. It goes up no more steps than `top` has
    /// descendants, so the answer costs no more than removing them.
    #[inline]
    pub(super) fn is_above(&self, top: Node, mut node: Node) -> bool {
        let TreeLinks {
            mut after, depth, ..
        } = self.links[top as usize];
        while self.links[after as usize].depth > depth && self.links[node as usize].depth > depth {
            after = self.links[after as usize].after;
            node = self.links[node as usize].parent;
        }
        node == top
    }

    /// `node`, and then each of its ancestors.
    pub(super) fn up_from(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        core::iter::successors(Some(node), |&node| {
            let TreeLinks { parent, depth, .. } = self.links[node as usize];
            (depth > ROOT_DEPTH).then_some(parent)
        })
    }
}
