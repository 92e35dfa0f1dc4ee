//! [`CustomizableHierarchy`]: how it is built and edited. Its routers are made in `router`.

use super::checked_input::{CheckedArcs, checked_edits};
use super::customization::Customization;
use super::metric::Metric;
use super::ordering::{checked_order, find_order};
use super::partial_customization::{PartialCustomization, TooManyChanges};
use super::structure::Structure;
use crate::debug::debug_by_name;
use crate::fallible::{try_filled, try_with_capacity};
use crate::graph::hierarchy::hop::Hop;
use crate::graph::hierarchy::length::PathLength;
use crate::graph::hierarchy::weight::HierarchyWeight;
use crate::graph::progress::{BuildMonitor, BuildProgress};
use crate::{Labeled, Result};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::convert::Infallible;

/// A hierarchy for a road network whose weights change. It takes new weights and closures with no
/// rebuild, and a [`CustomizableRouter`](super::CustomizableRouter) answers in microseconds.
///
/// An arc's id is its index in the list that it was built from. It needs no coordinates, borrows
/// nothing, and can be shared between threads. A clone copies only the weights and what follows
/// from them, so a server can edit a copy and [swap it in](Self::into_router).
///
/// ```
/// use pathseek::graph::CustomizableHierarchy;
///
/// let arcs = [(0, 1, 5_u32), (1, 2, 5), (0, 2, 20)];
/// let mut roads = CustomizableHierarchy::new(3, arcs)?;
/// assert!(roads.router().path(0, 2)?.unwrap().labels().eq(&[0, 1]));
///
/// roads.set_weights([(1, None), (2, Some(25))])?;
/// assert_eq!(roads.router().cost(0, 2)?, Some(25));
///
/// let again = CustomizableHierarchy::with_order(roads.node_count(), arcs, roads.order())?;
/// assert_eq!(again.router().cost(0, 2)?, Some(10));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// Answers depend only on the present weights, and not on the edits that led to them. Integers are
/// always summed in twice their width, so no edit can make a sum overflow on the way, and `u32`
/// weights are the quickest.
#[derive(Clone)]
#[must_use]
pub struct CustomizableHierarchy<W: HierarchyWeight = u32> {
    /// It always sums in the wide length, so that no edit can make it change its width.
    pub(super) metric: Metric<W::Wide>,
    /// By id. A closed arc keeps its last weight, which no path shows.
    weights: Vec<W>,
}
debug_by_name!([W: HierarchyWeight] CustomizableHierarchy<W>);

impl<W: HierarchyWeight> CustomizableHierarchy<W> {
    /// Prepares the graph whose `arcs` are each `(from, to, weight)`, on one thread. A two-way
    /// street is two arcs. On a road network it takes less time than
    /// [`Hierarchy::new`](crate::graph::Hierarchy::new), nearly all of it for the order.
    ///
    /// The order takes O(s m log m) time for m nodes and arcs, where s is the size of the largest
    /// separator that it tries. The rest takes the time of [`with_order`](Self::with_order).
    ///
    /// # Errors
    ///
    /// - [`OutOfRange`](crate::Error::OutOfRange) if an end is not below `node_count`.
    /// - [`InvalidWeight`](crate::Error::InvalidWeight) if any weight is negative or NaN.
    /// - [`InvalidArgument`](crate::Error::InvalidArgument) for 2<sup>31</sup> or more nodes or
    ///   arcs, or for a graph that is not like a road network: one whose arcs and shortcuts would
    ///   make more than 2,000 triangles for each arc, and 100 million more. That is
    ///   refused as soon as one separator shows it. A 512 x 512 grid is within the limit. Search a
    ///   graph that is past it with [`bidirectional`](crate::search::Query::bidirectional).
    /// - [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn new(node_count: usize, arcs: impl IntoIterator<Item = (u32, u32, W)>) -> Result<Self> {
        Self::with_progress(node_count, arcs, |_| false)
    }

    /// As [`new`](Self::new), but it calls `cancel_if` at the start, at the end, and between any
    /// two passes over a large graph. `done` counts the nodes that have their place in the order.
    ///
    /// ```
    /// use pathseek::{Error, graph::CustomizableHierarchy};
    ///
    /// let arcs = (1..100).map(|node| (node - 1, node, 1_u32));
    /// let built = CustomizableHierarchy::with_progress(100, arcs, |progress| progress.total > 50);
    /// assert!(matches!(built, Err(Error::Cancelled)));
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), or [`Cancelled`](crate::Error::Cancelled) once `cancel_if`
    /// returns `true`.
    pub fn with_progress(
        node_count: usize,
        arcs: impl IntoIterator<Item = (u32, u32, W)>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        Self::build(CheckedArcs::new(node_count, arcs)?, None, &mut cancel_if)
    }

    /// As [`new`](Self::new), but with the [`order`](Self::order) of an earlier build, which skips
    /// the slow step. Any order gives right answers, so one still serves after a few roads are
    /// added.
    ///
    /// It takes O(e log e + t) time and O(e) memory, for e nodes, arcs and shortcuts, and the t
    /// triangles that they make.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new). It is also [`InvalidArgument`](crate::Error::InvalidArgument)
    /// if `order` does not list each node once, or suits the graph so badly that it passes the
    /// limit on triangles.
    pub fn with_order(
        node_count: usize,
        arcs: impl IntoIterator<Item = (u32, u32, W)>,
        order: &[u32],
    ) -> Result<Self> {
        Self::with_order_and_progress(node_count, arcs, order, |_| false)
    }

    /// As [`with_order`](Self::with_order), with the callback of
    /// [`with_progress`](Self::with_progress). `done` counts the nodes whose shortcuts have their
    /// weights.
    ///
    /// ```
    /// use pathseek::{Error, graph::CustomizableHierarchy};
    ///
    /// let arcs = [(0, 1, 1_u32)];
    /// let built = CustomizableHierarchy::with_order_and_progress(2, arcs, &[1, 0], |_| true);
    /// assert!(matches!(built, Err(Error::Cancelled)));
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`with_order`](Self::with_order), or [`Cancelled`](crate::Error::Cancelled) once
    /// `cancel_if` returns `true`.
    pub fn with_order_and_progress(
        node_count: usize,
        arcs: impl IntoIterator<Item = (u32, u32, W)>,
        order: &[u32],
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        Self::build(
            CheckedArcs::new(node_count, arcs)?,
            Some(order),
            &mut cancel_if,
        )
    }

    fn build(
        arcs: CheckedArcs<W>,
        order: Option<&[u32]>,
        cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        let mut monitor = BuildMonitor::new(arcs.node_count, cancel_if);
        monitor.report(0)?;
        let order = match order {
            Some(nodes) => checked_order(arcs.node_count, nodes)?,
            None => find_order(arcs.node_count, &arcs.ends, &mut monitor)?,
        };
        let structure = Structure::new(order, &arcs.ends, &mut monitor)?;

        let mut arc_lengths = try_with_capacity(arcs.weights.len())?;
        arc_lengths.extend(arcs.weights.iter().map(|&weight| length_of(Some(weight))));
        let customization = Customization::new(&structure)?;
        let mut metric = Metric {
            arc_lengths,
            up_lengths: try_filled(structure.edge_count(), PathLength::UNREACHED)?,
            down_lengths: try_filled(structure.edge_count(), PathLength::UNREACHED)?,
            structure: Arc::new(structure),
        };
        // Where it found the order itself, all nodes already count as done.
        let mut customized_count = 0;
        customization.run(&mut metric, |steps| {
            customized_count += 1;
            monitor.set_done(customized_count);
            monitor.add_work(steps)
        })?;
        monitor.report(arcs.node_count)?;
        Ok(Self {
            metric,
            weights: arcs.weights,
        })
    }

    /// Gives each arc that is listed by id a new weight. `None` closes it, as does `+inf`, and a
    /// weight opens it again. If an id comes twice, the last counts.
    ///
    /// For a few arcs it repairs only the shortcuts that depend on them. For many it works out all
    /// anew, in a step for each triangle, and it never takes much more than twice as long as that.
    /// [`CustomizableHierarchy`] has an example.
    ///
    /// # Errors
    ///
    /// [`InvalidArgument`](crate::Error::InvalidArgument) for an id that no arc has,
    /// [`InvalidWeight`](crate::Error::InvalidWeight) for a weight that is negative or NaN, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory). Then no weight has changed.
    pub fn set_weights(&mut self, edits: impl IntoIterator<Item = (u32, Option<W>)>) -> Result<()> {
        let edits = checked_edits(self.weights.len(), edits)?;
        let partial = PartialCustomization::new(&self.metric.structure)?;
        let whole = Customization::new(&self.metric.structure)?;

        // Nothing can fail from here on.
        for &(arc, weight) in &edits {
            self.metric.arc_lengths[arc as usize] = length_of(weight);
            if let Some(weight) = weight {
                self.weights[arc as usize] = weight;
            }
        }
        let changed_arcs = edits.iter().map(|&(arc, _)| arc);
        let repair = partial.run(&mut self.metric, changed_arcs);
        if let Err(TooManyChanges) = repair {
            let Ok(()) = whole.run(&mut self.metric, |_| Ok::<(), Infallible>(()));
        }
        Ok(())
    }

    /// The nodes, most important first. Keep it for [`with_order`](Self::with_order). It depends
    /// only on the list of the arcs' ends, and is the same on every machine. O(1).
    #[must_use]
    pub fn order(&self) -> &[u32] {
        &self.metric.structure.order.nodes
    }

    /// The number of nodes that it was built with. O(1).
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.order().len()
    }

    /// The id and the weight of the arc that `hop` takes.
    pub(super) fn labeled_weight_of(&self, hop: Hop) -> Labeled<u32, W> {
        let arc = self.metric.arc_of(hop).expect("an unpacked hop is an arc");
        Labeled::new(arc, self.weights[arc as usize])
    }
}

/// The length of an arc with a valid weight, or of a closed one.
#[inline]
fn length_of<W: HierarchyWeight>(weight: Option<W>) -> W::Wide {
    match weight.and_then(W::to_raw) {
        Some(raw) => PathLength::from_raw(raw),
        None => PathLength::UNREACHED,
    }
}
