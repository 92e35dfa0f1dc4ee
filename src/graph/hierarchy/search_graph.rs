//! All that a query searches.

use super::length::{ByWidth, PathLength};
use super::memory_budget::transit_table_budget;
use super::node_order::NodeRank;
use super::transit_table::TransitTable;
use super::upward_graph::UpwardGraph;
use super::weight::RawWeight;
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
}

impl<L: PathLength> SearchGraph<L> {
    /// Completes an upward graph that was just built or loaded, for weights of type `W`.
    pub(super) fn new<W>(mut upward: UpwardGraph<L>) -> Result<Self> {
        upward.resolve_shortcuts()?;
        let max_bytes = transit_table_budget::<W, L>(&upward);
        let transit = TransitTable::new(&upward, max_bytes)?;
        Ok(Self { upward, transit })
    }

    /// The ranks `0..top_len` are the *top*, at which upward searches stop. That is the core if
    /// there is one, and otherwise the nodes of the transit table.
    pub(super) fn top_len(&self) -> NodeRank {
        self.upward.core_len + self.transit.node_count() as NodeRank
    }
}
