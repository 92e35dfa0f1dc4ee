//! The two directions of search, and where each finds a node's list of edges.

/// A search goes forward along the arcs from a start, or backward against them from a goal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward = 0,
    Backward = 1,
}

impl Direction {
    /// The direction of the search that goes up along the edge between two ranks.
    #[inline]
    pub(super) fn upward_along(from: u32, to: u32) -> Self {
        if from > to {
            Self::Forward
        } else {
            Self::Backward
        }
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// Which lists of edges each node has. The discriminant is their number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListLayout {
    /// Every arc has a reverse arc of the same weight, so one list serves both directions.
    Symmetric = 1,
    /// A node has its forward list, and then its backward list.
    Directed = 2,
}

impl ListLayout {
    #[inline]
    pub(super) fn lists_per_node(self) -> usize {
        self as usize
    }

    /// The index, among the lists of all nodes, of the one that `node` has for `direction`.
    #[inline]
    pub(super) fn list_index(self, node: u32, direction: Direction) -> usize {
        // The mask is 0 if the directions share a list, and 1 if not. It saves a branch.
        let direction_mask = self.lists_per_node() - 1;
        node as usize * self.lists_per_node() + (direction as usize & direction_mask)
    }

    /// The direction of each of a node's lists.
    #[inline]
    pub(super) fn directions(self) -> &'static [Direction] {
        &[Direction::Forward, Direction::Backward][..self.lists_per_node()]
    }
}
