//! Applies edits, which name a road by its ends, to a customizable hierarchy.

use crate::progress::with_bar;
use crate::request::Edit;
use crate::support::Outcome;
use pathseek::formats::GraphFile;
use pathseek::graph::{CustomizableHierarchy, CustomizableRouter, Graph, HierarchyWeight};
use pathseek::{Unit, Weight};
use std::collections::HashMap;
use std::sync::Arc;

/// The graph as the edits have left it.
pub struct LiveRoads<W: HierarchyWeight> {
    hierarchy: Arc<CustomizableHierarchy<W>>,
    /// The first query after an edit makes it, and later queries reuse its memory.
    router: Option<CustomizableRouter<'static, W>>,
    /// The ids of the arcs that an edit of `(from, to)` changes.
    roads: HashMap<(u32, u32), Vec<u32>>,
}

impl<W: HierarchyWeight> LiveRoads<W> {
    pub fn new(graph: &Graph<W>, file: &GraphFile) -> Outcome<Self> {
        let node_count = graph.node_count();
        let arcs = graph.arcs().map(|(from, to, &weight)| (from, to, weight));
        let hierarchy = with_bar(node_count, |report| {
            CustomizableHierarchy::with_progress(node_count, arcs, report)
        })?;
        Ok(Self {
            hierarchy: Arc::new(hierarchy),
            router: None,
            roads: arcs_by_road(graph, file)?,
        })
    }

    pub fn apply(&mut self, Edit { from, to, weight }: Edit<W>) -> Outcome {
        let Some(ids) = self.roads.get(&(from, to)) else {
            return Err("no road leads straight from the first node to the second".into());
        };
        // With no router to share it, the hierarchy is edited in place and not copied.
        self.router = None;
        Arc::make_mut(&mut self.hierarchy).set_weights(ids.iter().map(|&id| (id, weight)))?;
        Ok(())
    }

    pub fn router(&mut self) -> &mut CustomizableRouter<'static, W> {
        self.router
            .get_or_insert_with(|| Arc::clone(&self.hierarchy).into_router())
    }
}

/// For each pair of ends, the arcs from one to the other, and those back if the road is undirected.
fn arcs_by_road<W: Weight>(
    graph: &Graph<W>,
    file: &GraphFile,
) -> Outcome<HashMap<(u32, u32), Vec<u32>>> {
    let mut one_way: HashMap<_, Vec<u32>> = HashMap::new();
    for ((from, to, _), id) in graph.arcs().zip(0..) {
        one_way.entry((from, to)).or_default().push(id);
    }
    let mut row_counts: HashMap<_, usize> = HashMap::new();
    for (from, to, Unit) in file.edges()? {
        *row_counts.entry((from, to)).or_default() += 1;
    }

    // An arc that has no row of its own is the way back of an undirected row.
    let has_a_way_back = |ends| {
        let arc_count = one_way.get(&ends).map_or(0, Vec::len);
        arc_count > row_counts.get(&ends).copied().unwrap_or(0)
    };
    let mut roads = one_way.clone();
    for (&(from, to), ids) in &mut roads {
        if has_a_way_back((from, to)) || has_a_way_back((to, from)) {
            ids.extend(&one_way[&(to, from)]);
        }
    }
    Ok(roads)
}
