//! [`Hierarchy`]. `contraction` builds its `links`, with `remaining` and `witness`. A `router`
//! answers by a `meeting` of two `climb`s, which the `summit` or a `core_search` joins.

mod climb;
mod contraction;
mod core_search;
mod envelope;
mod length;
mod links;
mod meeting;
mod memory;
mod meter;
mod remaining;
mod router;
mod saved;
mod summit;
mod table;
mod unpack;
mod witness;

pub use length::HierarchyWeight;
pub use router::Router;
pub use table::CostTable;

use super::{BuildProgress, Graph};
use crate::debug::debug_by_name;
use crate::weight::WorstWeight;
use crate::{Error, Result};
use alloc::vec::Vec;
use contraction::{Input, contract};
use length::{Length, Width};
use links::{Links, Place};
use summit::Summit;

/// With no more arcs than this, twice a weight's width holds their sum, and a `u32` counts them at
/// both ends.
const MOST_ARCS: usize = i32::MAX as usize;

/// A contraction hierarchy: a [`Graph`] prepared for many questions, which a [`Router`] answers in
/// microseconds on a road network.
///
/// It takes any graph, borrows nothing, and can be shared between threads. It holds at most five
/// times the graph's memory.
///
/// ```
/// use pathseek::graph::{Graph, Hierarchy};
///
/// let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 5), (0, 2, 20)])?;
/// let hierarchy = Hierarchy::new(&graph)?;
/// let mut router = hierarchy.router();
/// assert_eq!(router.path(2, 0)?.unwrap().states(), [2, 1, 0]);
/// assert_eq!((router.cost(2, 0)?, router.cost(2, 3)?), (Some(10), None));
///
/// let loaded = Hierarchy::<u32>::from_bytes(&hierarchy.to_bytes())?;
/// assert!(loaded.is_made_from(&graph));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Hierarchy<W: HierarchyWeight = u32> {
    ranking: Ranking,
    network: Width<Network<W::Narrow>, Network<W::Wide>>,
    /// Of the graph that it was made from.
    fingerprint: u64,
}
debug_by_name!([W: HierarchyWeight] Hierarchy<W>);

#[derive(Clone)]
struct Ranking {
    /// The place of each node, or `NONE` for a hole.
    places: Vec<Place>,
    /// The node at each place.
    nodes: Vec<u32>,
}

#[derive(Clone)]
struct Network<L: Length> {
    links: Links<L>,
    summit: Summit<L>,
}

impl<L: Length> Network<L> {
    fn new<W>(links: Links<L>) -> Result<Self> {
        let links = links.join_halves()?;
        Ok(Self {
            summit: Summit::of(&links, memory::room_for_summit::<W, L>(&links))?,
            links,
        })
    }

    /// The size of the summit, or of the core: there is never both.
    fn top_len(&self) -> Place {
        self.links.core_len + self.summit.len as Place
    }
}

impl<W: HierarchyWeight> Hierarchy<W> {
    /// Prepares `graph`, on one thread. It takes O(m log m) time for m nodes and arcs,
    /// and a graph that would need more keeps a *core* of nodes that queries search by Dijkstra:
    /// as rightly, but more slowly. A road network has none.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidWeight`] if any weight is negative or NaN, [`Error::InvalidArgument`] for
    /// 2<sup>31</sup> or more arcs, or [`Error::OutOfMemory`].
    pub fn new(graph: &Graph<W>) -> Result<Self> {
        Self::with_progress(graph, |_| false)
    }

    /// As [`new`](Self::new), but it calls `cancel_if` at the start, at the end, and every few
    /// milliseconds for most of the time between. The last nodes take the longest.
    ///
    /// ```
    /// use pathseek::Error;
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let graph = Graph::undirected(100, (1..100).map(|node| (node - 1, node, 1_u32)))?;
    /// let built = Hierarchy::with_progress(&graph, |progress| progress.total > 50);
    /// assert!(matches!(built, Err(Error::Cancelled)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn with_progress(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        if graph.worst_weight != WorstWeight::Valid {
            return Err(Error::InvalidWeight);
        }
        if graph.arc_count() > MOST_ARCS {
            let reason = "a hierarchy takes fewer than 2^31 arcs: give a smaller graph";
            return Err(Error::InvalidArgument { reason });
        }
        let arcs = graph.arcs().filter(|(from, to, _)| from != to);
        let arcs = arcs.filter_map(|(from, to, weight)| Some((from, to, weight.bits()?)));
        let is_narrow = W::Narrow::holds(arcs.clone().map(|arc| arc.2));
        let (node_count, room) = (graph.node_count(), memory::room_for_links(graph));
        let input = Input {
            node_count,
            holes: &graph.holes,
            arcs,
            room,
        };
        let (ranking, network) = if is_narrow {
            let (ranking, links) = contract(input, &mut cancel_if)?;
            (ranking, Width::Narrow(Network::new::<W>(links)?))
        } else {
            let (ranking, links) = contract(input, &mut cancel_if)?;
            (ranking, Width::Wide(Network::new::<W>(links)?))
        };
        Ok(Self {
            ranking,
            network,
            fingerprint: saved::fingerprint(graph),
        })
    }

    /// A router with no scratch memory yet. O(1).
    pub fn router(&self) -> Router<'_, W> {
        Router::new(self)
    }

    /// The bound on node numbers, as [`Graph::node_count`] gave it.
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.ranking.places.len()
    }

    /// Whether it was made from a graph with just these nodes, arcs and weights, in any order. Ask
    /// this of a hierarchy that you have loaded. It compares 64-bit hashes, in O(nodes + arcs).
    #[must_use]
    pub fn is_made_from(&self, graph: &Graph<W>) -> bool {
        graph.worst_weight == WorstWeight::Valid && self.fingerprint == saved::fingerprint(graph)
    }
}
