//! What a store says about a state, and about a route to it.

use crate::node::Node;

/// Whether a state had been discovered before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Discovery {
    New(Node),
    Known(Node),
}

impl Discovery {
    #[inline]
    pub(crate) fn node(self) -> Node {
        let (Self::New(node) | Self::Known(node)) = self;
        node
    }
}

/// How a route to a state compares with the best one that was known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// It is the first route, or a cheaper one.
    Improved(Node),
    /// It costs the same.
    Tied(Node),
    /// It costs more.
    Beaten(Node),
    /// The state has a route already, and the store keeps no cost to compare it with.
    Seen(Node),
    /// It is of no use, and the store does not know the node. Or the store has failed.
    Rejected,
}
