//! [`Graph`]: how it is built from a list of edges, and how a search reads it.

use super::adjacency::{Adjacency, ListedAt, count_as_u32};
use crate::fallible::TryPush;
use crate::space::{self, Space, SpaceFacts};
use crate::weight::WorstWeight;
use crate::{Error, Moves, Result, Reversible, Weight};
use alloc::vec::Vec;

/// An immutable graph in compressed adjacency form: the fastest way to search a stored graph.
///
/// Its states are the nodes `0..node_count`, as `u32`. Parallel edges and loops are kept, and a
/// node's moves are in the order in which they were given. It is [`Reversible`].
///
/// With `u32` weights it takes 8 bytes an arc and 4 a node, for each direction. Weights are
/// checked once, when it is built, and every search reports a bad one as
/// [`Error::InvalidWeight`]. Negative ones are for
/// [`bellman_ford`](crate::search::Query::bellman_ford) and
/// [`AllPairs::signed`](super::AllPairs::signed).
///
/// ```
/// use pathseek::{Search, graph::Graph};
///
/// let graph = Graph::undirected(4, [(0, 1, 5), (1, 2, 5), (0, 2, 20)])?;
/// assert_eq!((graph.node_count(), graph.arc_count()), (4, 6));
/// assert_eq!(graph.arcs().next(), Some((0, 1, &5)));
///
/// let mut search = Search::new(&graph);
/// assert_eq!(search.start(2).goal(0).cost()?, Some(10));
/// assert_eq!(search.start(2).goal(3).cost()?, None);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Graph<W = u32> {
    pub(super) outgoing: Adjacency<W>,
    /// `None` if the graph is undirected.
    incoming: Option<Adjacency<W>>,
    /// The numbers below the node count that are not nodes, in order.
    pub(super) holes: Vec<u32>,
    pub(super) worst_weight: WorstWeight,
}

impl<W: Weight> Graph<W> {
    /// The graph whose arcs are `edges`, each `(from, to, weight)`. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] if an end is not below `node_count`, [`Error::InvalidArgument`] for
    /// 2<sup>32</sup> or more nodes or arcs, or [`Error::OutOfMemory`].
    pub fn directed(
        node_count: usize,
        edges: impl IntoIterator<Item = (u32, u32, W)>,
    ) -> Result<Self> {
        Self::build(node_count, edges, true)
    }

    /// The graph in which each of `edges` is a move both ways. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`directed`](Self::directed).
    pub fn undirected(
        node_count: usize,
        edges: impl IntoIterator<Item = (u32, u32, W)>,
    ) -> Result<Self> {
        Self::build(node_count, edges, false)
    }

    /// The same graph without the nodes that fail `exists`, which must have no arcs.
    #[cfg(any(feature = "petgraph", feature = "serde"))]
    pub(crate) fn with_holes(mut self, exists: impl Fn(usize) -> bool) -> Result<Self> {
        for node in 0..self.node_count() {
            if !exists(node) {
                self.holes.try_push(node as u32)?;
            }
        }
        Ok(self)
    }

    pub(super) fn build(
        node_count: usize,
        edges: impl IntoIterator<Item = (u32, u32, W)>,
        is_directed: bool,
    ) -> Result<Self> {
        let node_count = count_as_u32(node_count)?;
        let edges = collect_edges(node_count, edges)?;

        let outgoing;
        let incoming;
        if is_directed {
            outgoing = Adjacency::new(node_count, &edges, ListedAt::Source)?;
            incoming = Some(Adjacency::new(node_count, &edges, ListedAt::Target)?);
        } else {
            outgoing = Adjacency::new(node_count, &edges, ListedAt::BothEnds)?;
            incoming = None;
        }

        let weights = edges.iter().map(|(_, _, weight)| weight);
        let worst_weight = weights.map(WorstWeight::of).max().unwrap_or_default();
        Ok(Self {
            outgoing,
            incoming,
            holes: Vec::new(),
            worst_weight,
        })
    }

    /// The bound on node numbers: the number of nodes, and of any holes left by petgraph.
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.outgoing.node_count()
    }

    /// The number of moves. An undirected edge makes two, unless it is a loop.
    #[must_use]
    pub fn arc_count(&self) -> usize {
        self.outgoing.arc_count()
    }

    /// Every move as `(from, to, weight)`, in order of source and then as given. An undirected
    /// edge comes once from each end. O(nodes + arcs).
    pub fn arcs(&self) -> impl Iterator<Item = (u32, u32, &W)> + Clone {
        self.outgoing.iter()
    }

    pub(super) fn is_directed(&self) -> bool {
        self.incoming.is_some()
    }

    /// The arcs into each node. In an undirected graph they are the arcs out of it.
    pub(super) fn incoming(&self) -> &Adjacency<W> {
        self.incoming.as_ref().unwrap_or(&self.outgoing)
    }

    pub(super) fn has_node(&self, node: u32) -> bool {
        (node as usize) < self.node_count() && self.holes.binary_search(&node).is_err()
    }
}

/// Collects `edges`, and checks that both ends of each are below `node_count`.
pub(super) fn collect_edges<W>(
    node_count: u32,
    edges: impl IntoIterator<Item = (u32, u32, W)>,
) -> Result<Vec<(u32, u32, W)>> {
    let mut collected = Vec::new();
    for (from, to, weight) in edges {
        let larger_end = from.max(to);
        if larger_end >= node_count {
            return Err(out_of_range(larger_end, node_count));
        }
        collected.try_push((from, to, weight))?;
    }
    Ok(collected)
}

fn out_of_range(node: u32, node_count: u32) -> Error {
    match node_count.checked_sub(1) {
        Some(last_node) => Error::OutOfRange {
            position: node.into(),
            max: last_node.into(),
        },
        None => Error::InvalidArgument {
            reason: "a graph with no nodes was given an edge: give its number of nodes",
        },
    }
}

impl<W: Weight> Moves for Graph<W> {
    type State = u32;
    type Weight = W;

    #[inline(always)]
    fn moves(&self, &from: &u32, emit: impl FnMut(u32, W)) {
        self.outgoing.emit(from, emit);
    }

    fn space(&self) -> impl Space<u32> {
        space::numbered(self.node_count(), |&node: &u32| node as usize)
            .holding(|&node| self.has_node(node))
            .with_worst_weight(self.worst_weight)
    }
}

impl<W: Weight> Reversible for Graph<W> {
    #[inline(always)]
    fn moves_into(&self, &to: &u32, emit: impl FnMut(u32, W)) {
        self.incoming().emit(to, emit);
    }
}
