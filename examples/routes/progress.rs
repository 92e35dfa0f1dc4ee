//! Shows how far a build has got.

use indicatif::ProgressBar;
use pathseek::graph::{BuildProgress, Graph, Hierarchy, HierarchyWeight};

/// Runs `build` with a callback that draws a progress bar.
pub fn with_bar<T>(
    node_count: usize,
    build: impl FnOnce(&dyn Fn(BuildProgress) -> bool) -> T,
) -> T {
    let bar = ProgressBar::new(node_count as u64);
    let built = build(&|progress| {
        bar.set_position(progress.done as u64);
        false
    });
    bar.finish_and_clear();
    built
}

pub fn build<W: HierarchyWeight>(graph: &Graph<W>) -> pathseek::Result<Hierarchy<W>> {
    with_bar(graph.node_count(), |report| {
        Hierarchy::with_progress(graph, report)
    })
}
