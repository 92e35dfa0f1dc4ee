//! The questions that a customizable hierarchy answers.

use super::customizable_hierarchy::CustomizableHierarchy;
use super::tree_search::TreeSearch;
use crate::debug::debug_by_name;
use crate::graph::hierarchy::handle::Handle;
use crate::graph::hierarchy::route_query::RouteQuery;
use crate::graph::hierarchy::weight::HierarchyWeight;
use crate::weight::Cost;
use crate::{Labeled, Path, Result};
use alloc::sync::Arc;

/// Asks a [`CustomizableHierarchy`] for routes. It holds the scratch memory, so keep one for each
/// thread.
///
/// Its first query takes O(nodes) time, and 16 to 36 bytes a node, by the weights. After that a
/// query pays only for the nodes that rank above its ends, which on a road graph are some hundreds.
/// [`CustomizableHierarchy`] has an example.
#[must_use]
pub struct CustomizableRouter<'h, W: HierarchyWeight = u32> {
    hierarchy: Handle<'h, CustomizableHierarchy<W>>,
    search: TreeSearch<W::Wide>,
    query: RouteQuery,
}
debug_by_name!([W: HierarchyWeight] CustomizableRouter<'_, W>);

impl<W: HierarchyWeight> CustomizableHierarchy<W> {
    /// A router with no scratch memory yet. O(1).
    pub fn router(&self) -> CustomizableRouter<'_, W> {
        CustomizableRouter::new(Handle::Borrowed(self))
    }

    /// A router that owns a share of the hierarchy, for a struct or a thread-local. O(1).
    ///
    /// ```
    /// use pathseek::graph::CustomizableHierarchy;
    /// use std::sync::Arc;
    ///
    /// let roads = Arc::new(CustomizableHierarchy::new(2, [(0, 1, 4_u32)])?);
    /// let mut router = Arc::clone(&roads).into_router();
    ///
    /// let mut newer = CustomizableHierarchy::clone(&roads);
    /// newer.set_weights([(0, Some(9))])?;
    /// assert_eq!(router.cost(0, 1)?, Some(4));
    /// router.switch_to(Arc::new(newer));
    /// assert_eq!(router.cost(0, 1)?, Some(9));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn into_router(self: Arc<Self>) -> CustomizableRouter<'static, W> {
        CustomizableRouter::new(Handle::Shared(self))
    }
}

impl<'h, W: HierarchyWeight> CustomizableRouter<'h, W> {
    fn new(hierarchy: Handle<'h, CustomizableHierarchy<W>>) -> Self {
        Self {
            hierarchy,
            search: TreeSearch::new(),
            query: RouteQuery::default(),
        }
    }

    /// Answers from `hierarchy` from now on, and keeps its scratch memory. It may be of any graph.
    /// [`CustomizableHierarchy::into_router`] has an example. O(1), unless it frees the old one.
    pub fn switch_to(&mut self, hierarchy: Arc<CustomizableHierarchy<W>>) {
        self.hierarchy = Handle::Shared(hierarchy);
    }

    /// The cost of a shortest path by open arcs, or `None` if there is none. It takes O(e) time,
    /// for the e edges up from its ends and from their ancestors in the elimination tree.
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if either end is not a node,
    /// [`CostOverflow`](crate::Error::CostOverflow) if the cost does not fit its type, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn cost(&mut self, start: u32, goal: u32) -> Result<Option<W::Cost>> {
        self.cost_between(&[(start, Cost::ZERO)], &[(goal, Cost::ZERO)])
    }

    /// A shortest path by open arcs, or `None` if there is none. Its labels are the ids of its
    /// arcs. Of parallel arcs it takes the cheapest, and of those that tie, the least id.
    ///
    /// It takes up to about ten times as long as [`cost`](Self::cost). With floats, its cost may
    /// differ from that one in the last bits, since it is summed in the order of the path.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: u32, goal: u32) -> Result<Option<Path<u32, Labeled<u32, W>>>> {
        self.path_between(&[(start, Cost::ZERO)], &[(goal, Cost::ZERO)])
    }

    /// The cost of [`path_between`](Self::path_between), without the path. It runs the same
    /// searches, and the example there shows both.
    ///
    /// # Errors
    ///
    /// Those of [`path_between`](Self::path_between).
    pub fn cost_between(
        &mut self,
        starts: &[(u32, W::Cost)],
        goals: &[(u32, W::Cost)],
    ) -> Result<Option<W::Cost>> {
        let metric = &self.hierarchy.metric;
        self.query
            .set_ends::<W>(&metric.structure.order, starts, goals)?;
        self.query.cost::<W, _, _>(&mut self.search, metric)
    }

    /// The best path from any of `starts` to any of `goals`, where each end has a cost of its own.
    /// It treats its ends as [`Router::path_between`](crate::graph::Router::path_between) does.
    /// A search takes at most about the time of a [`cost`](Self::cost) for each end.
    ///
    /// ```
    /// use pathseek::graph::CustomizableHierarchy;
    ///
    /// let roads = CustomizableHierarchy::new(3, [(0, 2, 10_u32), (1, 2, 30)])?;
    /// let mut router = roads.router();
    /// let (starts, goals) = ([(0, 40), (1, 15)], [(2, 7)]);
    /// assert!(router.path_between(&starts, &goals)?.unwrap().labels().eq(&[1]));
    /// assert_eq!(router.cost_between(&starts, &goals)?, Some(15 + 30 + 7));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), or [`InvalidArgument`](crate::Error::InvalidArgument) if an
    /// end's cost is negative or NaN.
    pub fn path_between(
        &mut self,
        starts: &[(u32, W::Cost)],
        goals: &[(u32, W::Cost)],
    ) -> Result<Option<Path<u32, Labeled<u32, W>>>> {
        let hierarchy = &*self.hierarchy;
        let metric = &hierarchy.metric;
        let order = &metric.structure.order;
        self.query.set_ends::<W>(order, starts, goals)?;
        let weight_of = |arc| hierarchy.labeled_weight_of(arc);
        self.query
            .path::<W, _, _, _>(&mut self.search, metric, order, weight_of)
    }
}
