//! A graph's arcs in one direction, in compressed rows.

use crate::fallible::{out_of_memory, zeroed};
use crate::{Error, Result};
use alloc::vec::Vec;

pub(super) fn fit_u32(count: usize) -> Result<u32> {
    let reason = "a graph holds fewer than 2^32 nodes and arcs: give a smaller one";
    u32::try_from(count).map_err(|_| Error::InvalidArgument { reason })
}

/// Node `n`'s arcs are `arcs[offsets[n]..offsets[n + 1]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Adjacency<W> {
    pub(super) offsets: Vec<u32>,
    pub(super) arcs: Vec<(u32, W)>,
}

impl<W: Clone> Adjacency<W> {
    /// A counting sort by source.
    pub(super) fn new<'a>(
        node_count: u32,
        edges: impl DoubleEndedIterator<Item = (u32, u32, &'a W)> + Clone,
    ) -> Result<Self>
    where
        W: 'a,
    {
        let arc_count = fit_u32(edges.clone().count())? as usize;
        let mut offsets: Vec<u32> = zeroed((node_count as usize).saturating_add(1))?;
        edges
            .clone()
            .for_each(|(from, ..)| offsets[from as usize] += 1);
        let mut end = 0;
        for offset in &mut offsets {
            end += *offset;
            *offset = end;
        }
        let mut arcs = Vec::new();
        arcs.try_reserve_exact(arc_count).map_err(out_of_memory)?;
        if let Some((.., filler)) = edges.clone().next() {
            arcs.resize(arc_count, (0, filler.clone()));
        }
        for (from, to, weight) in edges.rev() {
            offsets[from as usize] -= 1;
            arcs[offsets[from as usize] as usize] = (to, weight.clone());
        }
        Ok(Self { offsets, arcs })
    }

    #[inline(always)]
    pub(super) fn emit(&self, node: u32, mut emit: impl FnMut(u32, W)) {
        if let Some(&[start, end, ..]) = self.offsets.get(node as usize..) {
            for (to, weight) in &self.arcs[start as usize..end as usize] {
                emit(*to, weight.clone());
            }
        }
    }
}

impl<W> Adjacency<W> {
    pub(super) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline(always)]
    pub(super) fn at(&self, node: u32) -> &[(u32, W)] {
        let ends = &self.offsets[node as usize..][..2];
        &self.arcs[ends[0] as usize..ends[1] as usize]
    }

    /// Each arc as `(from, to, weight)`.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, u32, &W)> + Clone {
        let arcs_of = |from| {
            self.at(from)
                .iter()
                .map(move |(to, weight)| (from, *to, weight))
        };
        (0..self.node_count() as u32).flat_map(arcs_of)
    }

    /// The arcs to which `reweigh` gives a weight, with that weight.
    pub(super) fn filter_map<V: Copy>(
        &self,
        reweigh: impl Fn(u32, u32, &W) -> Result<Option<V>>,
    ) -> Result<Adjacency<V>> {
        let (mut offsets, mut arcs) = (zeroed(self.offsets.len())?, Vec::new());
        arcs.try_reserve_exact(self.arcs.len())
            .map_err(out_of_memory)?;
        for (from, end) in (0..).zip(&mut offsets[1..]) {
            for (to, weight) in self.at(from) {
                if let Some(weight) = reweigh(from, *to, weight)? {
                    arcs.push((*to, weight));
                }
            }
            *end = arcs.len() as u32;
        }
        Ok(Adjacency { offsets, arcs })
    }
}
