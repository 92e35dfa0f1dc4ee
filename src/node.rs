//! How the engines, the stores and the queues refer to a state.

/// An index into the list of discovered states.
pub(crate) type Node = u32;

/// The most states that one search can store. It leaves a node's top bit free for a flag.
pub(crate) const MAX_STATES: usize = i32::MAX as usize;

/// A node, and the cost at which it was reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry<C> {
    pub(crate) node: Node,
    pub(crate) cost: C,
}

/// Whether a copy of a state costs no more than a reference to it.
pub(crate) const fn is_small<S>() -> bool {
    size_of::<S>() <= 16 && !core::mem::needs_drop::<S>()
}
