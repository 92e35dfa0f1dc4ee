//! Which node is contracted next. The lower a node's priority, the sooner its turn comes.

/// Priorities are fixed-point numbers, in which this stands for 1.
const ONE: u64 = 1 << 10;

/// What a level counts for, beside each of the two quotients. Any weights give right answers: they
/// change only the speed, and the number of shortcuts.
const LEVEL_WEIGHT: u64 = ONE / 2;

/// The share of the possible shortcuts that a first estimate takes to be needed.
const ESTIMATE_WEIGHT: u64 = 3 * ONE / 4;

/// The priority of a node that has too many edges. It may have fewer once the others have gone.
pub(super) const TOO_DENSE: u64 = u32::MAX as u64;

/// The size of a set of edges.
#[derive(Default)]
pub(super) struct EdgeTally {
    edges: u64,
    /// How many of the graph's arcs those edges stand for.
    arcs: u64,
}

impl EdgeTally {
    #[inline]
    pub(super) fn add_edge(&mut self, arc_count: u32) {
        self.edges += 1;
        self.arcs += u64::from(arc_count);
    }
}

/// A first estimate, from the degrees alone. It errs on the low side, because a priority is
/// corrected only when its node comes out of the queue.
pub(super) fn estimated_priority(out_degree: u64, in_degree: u64) -> u64 {
    // A neighbour that is on both sides needs no shortcut to itself.
    let shortcuts = out_degree * in_degree - out_degree.min(in_degree);
    let removed_edges = out_degree + in_degree;
    ESTIMATE_WEIGHT.saturating_mul(shortcuts) / removed_edges.max(1)
}

/// The priority of a node whose contraction has been simulated. The first to go are those at a low
/// level, and those that add few and short edges for the ones that they remove.
#[inline]
pub(super) fn simulated_priority(level: u32, added: &EdgeTally, removed: &EdgeTally) -> u64 {
    let edge_quotient = ONE * added.edges / removed.edges.max(1);
    let arc_quotient = ONE * added.arcs / removed.arcs.max(1);
    LEVEL_WEIGHT * u64::from(level) + edge_quotient + arc_quotient
}

/// A node's key in the queue. A hash breaks ties, because the nodes' own order would contract a
/// chain from one end to the other.
#[inline]
pub(super) fn queue_key(priority: u64, node: u32) -> u64 {
    let tie_breaker = node.wrapping_mul(0x9E37_79B9);
    (priority.min(TOO_DENSE) << 32) | u64::from(tie_breaker)
}
