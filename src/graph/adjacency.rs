//! A graph's arcs in one direction, in compressed sparse rows.

use crate::fallible::{try_copy, try_with_capacity, zeroed};
use crate::{Error, Result};
use alloc::vec::Vec;

/// Checks that a number of nodes or arcs fits the `u32` in which a graph counts them.
pub(super) fn count_as_u32(count: usize) -> Result<u32> {
    let reason = "a graph holds fewer than 2^32 nodes and arcs: give a smaller one";
    u32::try_from(count).map_err(|_| Error::InvalidArgument { reason })
}

/// An arc, as one of its ends lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ListedArc<W> {
    /// The node at its other end.
    pub(super) neighbor: u32,
    pub(super) weight: W,
}

/// Which ends of an edge have it in their lists.
#[derive(Clone, Copy)]
pub(super) enum ListedAt {
    Source,
    Target,
    /// A loop is still listed only once.
    BothEnds,
}

impl ListedAt {
    /// The number of arcs in all the lists together.
    fn arc_count<W>(self, edges: &[(u32, u32, W)]) -> usize {
        match self {
            Self::Source | Self::Target => edges.len(),
            Self::BothEnds => {
                let loops = edges.iter().filter(|(from, to, _)| from == to);
                2 * edges.len() - loops.count()
            }
        }
    }

    /// Calls `visit(owner, neighbor)` for each end that lists the edge.
    #[inline]
    fn visit_ends(self, from: u32, to: u32, mut visit: impl FnMut(u32, u32)) {
        match self {
            Self::Source => visit(from, to),
            Self::Target => visit(to, from),
            Self::BothEnds => {
                visit(from, to);
                if from != to {
                    visit(to, from);
                }
            }
        }
    }
}

/// A list of arcs for each node. Node `n`'s is `arcs[offsets[n]..offsets[n + 1]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Adjacency<W> {
    offsets: Vec<u32>,
    arcs: Vec<ListedArc<W>>,
}

impl<W: Clone> Adjacency<W> {
    /// Groups `edges`, each `(from, to, weight)`, into lists by a stable counting sort.
    ///
    /// Inlining makes `listed_at` a constant, which takes its test out of the loops.
    #[inline(always)]
    pub(super) fn new(
        node_count: u32,
        edges: &[(u32, u32, W)],
        listed_at: ListedAt,
    ) -> Result<Self> {
        let arc_count = count_as_u32(listed_at.arc_count(edges))? as usize;

        // Each offset is first the length of its list, and then the end of that list.
        let mut offsets: Vec<u32> = zeroed((node_count as usize).saturating_add(1))?;
        for &(from, to, _) in edges {
            listed_at.visit_ends(from, to, |owner, _| offsets[owner as usize] += 1);
        }
        let mut end = 0;
        for offset in &mut offsets {
            end += *offset;
            *offset = end;
        }

        // A weight has no default, so the first one stands in until each slot is written.
        let mut arcs = try_with_capacity(arc_count)?;
        if let Some((_, _, weight)) = edges.first() {
            let placeholder = ListedArc {
                neighbor: 0,
                weight: weight.clone(),
            };
            arcs.resize(arc_count, placeholder);
        }

        // Filling each list from its end leaves its offset at its start.
        for (from, to, weight) in edges.iter().rev() {
            listed_at.visit_ends(*from, *to, |owner, neighbor| {
                let offset = &mut offsets[owner as usize];
                *offset -= 1;
                let weight = weight.clone();
                arcs[*offset as usize] = ListedArc { neighbor, weight };
            });
        }
        Ok(Self { offsets, arcs })
    }

    /// Calls `emit` with each arc of `node`. A number past the last node has no arcs.
    #[inline(always)]
    pub(super) fn emit(&self, node: u32, mut emit: impl FnMut(u32, W)) {
        if let Some(&[start, end, ..]) = self.offsets.get(node as usize..) {
            for arc in &self.arcs[start as usize..end as usize] {
                emit(arc.neighbor, arc.weight.clone());
            }
        }
    }
}

impl<W> Adjacency<W> {
    pub(super) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    pub(super) fn offset_bytes(&self) -> usize {
        size_of_val(self.offsets.as_slice())
    }

    pub(super) fn arc_bytes(&self) -> usize {
        size_of_val(self.arcs.as_slice())
    }

    #[inline]
    pub(super) fn arcs_of(&self, node: u32) -> &[ListedArc<W>] {
        // Taking both offsets as one slice saves a bounds check.
        let bounds = &self.offsets[node as usize..][..2];
        &self.arcs[bounds[0] as usize..bounds[1] as usize]
    }

    /// Each arc as `(from, to, weight)`.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, u32, &W)> + Clone {
        let nodes = 0..self.node_count() as u32;
        nodes.flat_map(|from| {
            let arcs = self.arcs_of(from).iter();
            arcs.map(move |arc| (from, arc.neighbor, &arc.weight))
        })
    }

    pub(super) fn weights(&self) -> impl Iterator<Item = &W> {
        self.arcs.iter().map(|arc| &arc.weight)
    }

    /// A copy with the weights that `new_weight` gives, and without the arcs that it gives none.
    pub(super) fn filter_map<V>(
        &self,
        new_weight: impl Fn(u32, u32, &W) -> Result<Option<V>>,
    ) -> Result<Adjacency<V>> {
        let mut offsets = zeroed(self.offsets.len())?;
        let mut arcs = try_with_capacity(self.arcs.len())?;
        for from in 0..self.node_count() as u32 {
            for arc in self.arcs_of(from) {
                let neighbor = arc.neighbor;
                if let Some(weight) = new_weight(from, neighbor, &arc.weight)? {
                    arcs.push(ListedArc { neighbor, weight });
                }
            }
            offsets[from as usize + 1] = arcs.len() as u32;
        }
        Ok(Adjacency { offsets, arcs })
    }

    /// Frees the spare capacity. Unlike `shrink_to_fit`, it cannot abort.
    pub(super) fn try_shrink(&mut self) -> Result<()>
    where
        W: Copy,
    {
        self.arcs = try_copy(&self.arcs)?;
        Ok(())
    }
}
