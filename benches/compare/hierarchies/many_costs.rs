//! `costs_from` beside a search's tree, and tables beside the two plain ways to fill them.

use crate::inputs::{query_pairs, total_cost};
use crate::suite::{Suite, timed};
use pathseek::Search;
use pathseek::graph::{Graph, Hierarchy, Router};
use std::cell::{LazyCell, RefCell};

/// Small tables are asked this many times, with other nodes each time.
const SMALL_TABLES: usize = 100;

pub fn run<'h>(
    suite: &mut Suite,
    name: &str,
    graph: &Graph,
    hierarchy: impl Fn() -> &'h Hierarchy,
) {
    let router = LazyCell::new(|| RefCell::new(hierarchy().router()));
    let row = |job: &str| format!("{name}, hierarchy, {job}");

    let pairs = query_pairs(10, graph.node_count());
    let mut search = Search::new(graph);
    let by_sweeps = || {
        total_cost(&pairs, |start, goal| {
            router.borrow_mut().costs_from(start).unwrap().get(goal)
        })
    };
    let by_trees = || {
        total_cost(&pairs, |start, goal| {
            search.start(start).tree().unwrap().cost_to(&goal)
        })
    };
    let ways = [timed("costs_from", by_sweeps), timed("tree", by_trees)];
    suite.compare_with_plain_way(&row("costs from 10 nodes to all"), ways);

    for side in [1, 3] {
        let pairs = query_pairs(SMALL_TABLES * side, graph.node_count());
        let (sources, targets): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let tables = || sources.chunks(side).zip(targets.chunks(side));
        let ours = || {
            tables()
                .map(|(from, to)| by_table(&mut router.borrow_mut(), from, to))
                .sum()
        };
        let plain = || {
            tables()
                .map(|(from, to)| by_costs(&mut router.borrow_mut(), from, to))
                .sum()
        };
        let ways = [timed("table", ours), timed("a cost for each pair", plain)];
        suite.compare_with_plain_way(&row(&format!("100 tables of {side} x {side}")), ways);
    }

    let sources = Vec::from_iter(pairs.iter().map(|&(start, _)| start));
    for (shape, stride) in [("all", 1), ("one node in 100", 100)] {
        let targets = Vec::from_iter((0..graph.node_count() as u32).step_by(stride));
        let ours = || by_table(&mut router.borrow_mut(), &sources, &targets);
        let plain = || by_costs_from(&mut router.borrow_mut(), &sources, &targets);
        let ways = [
            timed("table", ours),
            timed("costs_from for each source", plain),
        ];
        suite.compare_with_plain_way(&row(&format!("table from 10 nodes to {shape}")), ways);
    }
}

fn by_table(router: &mut Router, sources: &[u32], targets: &[u32]) -> u64 {
    let table = router.table(sources, targets).unwrap();
    table.rows().flatten().flatten().sum()
}

fn by_costs(router: &mut Router, sources: &[u32], targets: &[u32]) -> u64 {
    let mut total = 0;
    for &source in sources {
        for &target in targets {
            total += router.cost(source, target).unwrap().unwrap_or(0);
        }
    }
    total
}

fn by_costs_from(router: &mut Router, sources: &[u32], targets: &[u32]) -> u64 {
    let mut total = 0;
    for &source in sources {
        let costs = router.costs_from(source).unwrap();
        total += targets
            .iter()
            .filter_map(|&target| costs.get(target))
            .sum::<u64>();
    }
    total
}
