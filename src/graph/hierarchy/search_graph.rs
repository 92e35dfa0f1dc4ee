//! All that a query searches.

use super::arc_ids::ArcIds;
use super::direction::Direction;
use super::hop::{Hop, ShortcutGraph};
use super::length::{ByWidth, PathLength};
use super::memory_budget::transit_table_budget;
use super::node_order::{NONE, NodeRank};
use super::transit_table::TransitTable;
use super::upward_graph::UpwardGraph;
use super::weight::{HierarchyWeight, RawWeight};
use crate::Result;

/// The search graph for weights of type `W`, in whichever width they need.
pub(super) type AnySearchGraph<W> =
    ByWidth<SearchGraph<<W as RawWeight>::Narrow>, SearchGraph<<W as RawWeight>::Wide>>;

/// The upward graph, and the transit table of its highest nodes.
#[derive(Clone)]
pub(super) struct SearchGraph<L: PathLength> {
    pub(super) upward: UpwardGraph<L>,
    /// It is empty if the upward graph has a core.
    pub(super) transit: TransitTable<L>,
    pub(super) ids: ArcIds,
}

impl<L: PathLength> SearchGraph<L> {
    /// Completes an upward graph that was just built or loaded, for weights of type `W`.
    pub(super) fn new<W: HierarchyWeight>(mut upward: UpwardGraph<L>, ids: ArcIds) -> Result<Self> {
        upward.resolve_shortcuts()?;
        let max_bytes = transit_table_budget::<W, L>(&upward);
        let transit = TransitTable::new(&upward, max_bytes)?;
        Ok(Self {
            upward,
            transit,
            ids,
        })
    }

    /// The weight that the graph gave to `arc`.
    #[inline]
    pub(super) fn weight_of<W: HierarchyWeight>(&self, arc: Hop) -> W {
        let raw = self.upward.length_of(arc.edge).to_raw();
        let id = self.ids.get(arc.edge, arc.direction());
        W::from_raw(raw.unwrap_or_default(), id)
    }

    /// The ranks `0..top_len` are the *top*, at which upward searches stop. That is the core if
    /// there is one, and otherwise the nodes of the transit table.
    pub(super) fn top_len(&self) -> NodeRank {
        self.upward.core_len + self.transit.node_count() as NodeRank
    }
}

impl<L: PathLength> ShortcutGraph for SearchGraph<L> {
    #[inline]
    fn hop_between(&self, from: NodeRank, to: NodeRank) -> Option<Hop> {
        let direction = Direction::upward_along(from, to);
        let edge = self
            .upward
            .find_edge(from.max(to), direction, from.min(to))?;
        Some(Hop { edge, from, to })
    }

    #[inline]
    fn is_shortcut(&self, hop: Hop) -> bool {
        self.upward.via_of(hop.edge) != NONE
    }

    #[inline]
    fn halves(&self, shortcut: Hop) -> [Hop; 2] {
        self.upward.halves(shortcut)
    }
}
