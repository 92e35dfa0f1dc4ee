//! The questions that a hierarchy answers.

use super::length::{HierarchyWeight, Length, Width, in_width};
use super::links::{NONE, Place};
use super::meeting::Searches;
use super::table::{Cells, CostTable};
use super::unpack::Unpacker;
use super::{Hierarchy, Ranking};
use crate::debug::debug_by_name;
use crate::fallible::TryPush;
use crate::{Error, Path, Result};
use alloc::vec::Vec;

/// Asks a [`Hierarchy`] for routes. It holds the scratch memory, so keep one for each thread.
///
/// Its first query takes O(nodes) time, and 20 to 70 bytes a node, by the weights. After that a
/// query pays only for what it touches, which on a road graph is some tens of nodes. Where the
/// hierarchy has a [core](Hierarchy::new), it may take as long as a two-way Dijkstra.
#[must_use]
pub struct Router<'h, W: HierarchyWeight = u32> {
    ranking: &'h Ranking,
    searches: Width<Searches<'h, W::Narrow>, Searches<'h, W::Wide>>,
    unpacker: Unpacker,
}
debug_by_name!([W: HierarchyWeight] Router<'_, W>);

impl<'h, W: HierarchyWeight> Router<'h, W> {
    pub(super) fn new(
        Hierarchy {
            ranking, network, ..
        }: &'h Hierarchy<W>,
    ) -> Self {
        let searches = in_width!(network, |network| => Width Searches::new(network));
        Self {
            ranking,
            searches,
            unpacker: Unpacker::default(),
        }
    }

    /// The cost of a shortest path, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is not a node, [`Error::CostOverflow`] if the cost
    /// does not fit its type, or [`Error::OutOfMemory`].
    pub fn cost(&mut self, start: u32, goal: u32) -> Result<Option<W::Cost>> {
        let (start, goal) = (self.place_of(start)?, self.place_of(goal)?);
        let bits = in_width!(&mut self.searches, |searches| {
            searches
                .meet(start, goal)?
                .map(|meeting| meeting.length.bits())
        });
        bits.map(|bits| bits.map(W::cost_of).ok_or(Error::CostOverflow))
            .transpose()
    }

    /// A shortest path, in the graph's own arcs, or `None` if there is none. It takes the time of
    /// [`cost`](Self::cost), and O(length of the path). With floats, its cost may differ from that
    /// one in the last bits, since it is summed in the order of the path.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: u32, goal: u32) -> Result<Option<Path<u32, W>>> {
        let (start, goal) = (self.place_of(start)?, self.place_of(goal)?);
        in_width!(&mut self.searches, |searches| {
            let Some(meeting) = searches.meet(start, goal)? else {
                return Ok(None);
            };
            searches.trace(meeting, &mut self.unpacker.route)?;
            self.unpacker
                .unpack(&searches.network.links, &self.ranking.nodes)
                .map(Some)
        })
    }

    /// The cost from each of `sources` to each of `targets`. The lists may be in any order, and
    /// repeat nodes. It takes one search for each node listed, and a few steps for each pair. From one
    /// node to most of the others, a search's [`tree`](crate::search::Query::tree) is quicker. The
    /// feature `rayon` spreads a large table's rows over the cores.
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let hierarchy = Hierarchy::new(&Graph::directed(3, [(0, 1, 4_u32), (1, 2, 5)])?)?;
    /// let table = hierarchy.router().table(&[0, 2], &[2, 1])?;
    /// assert_eq!([table.get(0, 0), table.get(0, 1), table.get(1, 1)], [Some(9), Some(4), None]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), for any node or pair.
    pub fn table(&mut self, sources: &[u32], targets: &[u32]) -> Result<CostTable<W>> {
        let (sources, targets) = (self.places_of(sources)?, self.places_of(targets)?);
        let cells = in_width!(&mut self.searches, |searches| => Width {
            Cells::between(searches, &sources, &targets)?
        });
        Ok(CostTable { cells })
    }

    fn place_of(&self, node: u32) -> Result<Place> {
        match self.ranking.places.get(node as usize) {
            None | Some(&NONE) => Err(Error::UnknownState),
            Some(&place) => Ok(place),
        }
    }

    fn places_of(&self, nodes: &[u32]) -> Result<Vec<Place>> {
        let mut places = Vec::new();
        for &node in nodes {
            places.try_push(self.place_of(node)?)?;
        }
        Ok(places)
    }
}
