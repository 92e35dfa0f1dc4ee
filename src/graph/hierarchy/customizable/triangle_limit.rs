//! The limit that refuses a graph which is not like a road network.
//!
//! Customization takes a step for each triangle. A node with d edges up is the lowest corner of
//! d(d - 1)/2 triangles, so the limit bounds the edges, and the memory, as well as the time.

use crate::Error;

/// A city's roads have up to 40 triangles for each arc. A 512 x 512 grid has about 600, or twice as
/// many if its streets are one-way.
const TRIANGLES_PER_ARC: u64 = 2000;

/// A graph may have this many more besides, so that any small one is accepted.
const SPARE_TRIANGLES: u64 = 100_000_000;

/// The most triangles that a graph may have.
#[derive(Clone, Copy)]
pub(super) struct TriangleLimit(u64);

impl TriangleLimit {
    pub(super) fn for_arcs(arc_count: usize) -> Self {
        Self(TRIANGLES_PER_ARC * arc_count as u64 + SPARE_TRIANGLES)
    }

    pub(super) fn allows(self, triangle_count: u64) -> bool {
        triangle_count <= self.0
    }

    /// The size of the largest separator. Contraction joins a separator's nodes to each other, so
    /// a larger one would pass the limit by itself.
    pub(super) fn max_separator_len(self) -> usize {
        let triangles_among = |len: u64| len * (len - 1) * (len - 2) / 6;
        let allowed = (3..).take_while(|&len| self.allows(triangles_among(len)));
        allowed.last().unwrap_or_default() as usize
    }
}

pub(super) fn too_many_triangles() -> Error {
    let reason = "a customizable hierarchy may have 2,000 triangles of edges for each arc and 100 \
                  million more, and this one would not: search a graph that is not like a road \
                  network with `bidirectional`, and give `with_order` only the order of this graph";
    Error::InvalidArgument { reason }
}
