//! The forms that serde stores: the fixtures that pin them, round trips, and data that is wrong.

use crate::common::map::Map;
use crate::common::oracle::{Case, NODES};
use crate::common::{assert_fails, check};
use pathseek::graph::Graph;
use pathseek::grid::{CostGrid, Grid, JumpSearch};
use pathseek::{Count, Labeled, Path, Search, Unit, ZeroOne};
use petgraph::stable_graph::StableGraph;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// The JSON on the fixture's line for `name`.
fn fixture(name: &str) -> &'static str {
    let mut lines = include_str!("../fixtures/serde-v1.tsv").lines();
    let json = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
    json.unwrap()
}

#[track_caller]
fn assert_pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    assert_eq!(serde_json::from_str::<T>(fixture(name)).unwrap(), value);
    assert_eq!(serde_json::to_string(&value).unwrap(), fixture(name));
}

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let json = serde_json::to_string(value).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn version_1_opens_and_is_what_is_written() {
    assert_pinned("Unit", Unit);
    assert_pinned("ZeroOne", [ZeroOne::Zero, ZeroOne::One]);
    assert_pinned("Labeled", Labeled::new('x', 2.5));
    assert_pinned::<Count>("Count", Count { cost: 4, paths: 2 });
    assert_pinned("Path", Path::from_moves(1, [(2, 3), (4, 5)]).unwrap());

    let grid = Grid::from_text("..#\n#..", |mark| mark == '.').unwrap();
    assert_pinned("Grid", grid);
    let costs = CostGrid::from_text("10#\n#29", |mark| mark.to_digit(10)).unwrap();
    assert_pinned("CostGrid", costs);

    let graph = Graph::undirected(3, [(0, 1, 4), (1, 1, 0), (1, 2, -5)]).unwrap();
    assert_pinned("Graph", graph);
    let mut stable = StableGraph::<(), u32>::from_edges([(2, 0, 7)]);
    stable.remove_node(1.into());
    let graph = Graph::from_petgraph(&stable, |edge| *edge.weight()).unwrap();
    assert_pinned("Graph with a hole", graph);
}

/// Equal graphs have each node's moves, out and in, in the same order.
#[test]
fn graphs_and_their_paths_come_back_equal() {
    fn property(case: Case) {
        for build in [Graph::directed, Graph::undirected] {
            let graph = build(NODES as usize, case.edges.clone()).unwrap();
            assert_eq!(reloaded(&graph), graph);
            let mut search = Search::new(graph);
            let path = search.starts_at([(0, 3)]).goal(1).path().unwrap();
            assert_eq!(reloaded(&path), path);
        }
    }
    check(500, property as fn(Case));
    let negative = reloaded(&Graph::directed(2, [(1, 0, -1)]).unwrap());
    assert_fails!(Search::new(negative).start(0).tree(), InvalidWeight);
}

#[test]
fn maps_and_their_float_paths_come_back() {
    fn property(map: Map) {
        let costs = map.cost_grid();
        assert_eq!(reloaded(&costs), costs);
        assert_eq!(&reloaded(costs.grid()), costs.grid());
        let mut jumps = JumpSearch::new(costs.grid()).unwrap();
        if let Ok(Some(path)) = jumps.path(map.ends[0], map.ends[1]) {
            assert_eq!(reloaded(&path).states(), path.states());
        }
    }
    check(60, property as fn(Map));
    for (width, height) in [(0, 0), (3, 0), (0, 3)] {
        let grid = Grid::from_fn(width, height, |_| true).unwrap();
        assert_eq!(reloaded(&grid), grid);
    }
}

/// Asserts that the fixture `name`, with `old` replaced by `new`, is refused for `cause`.
#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(name: &str, old: &str, new: &str, cause: &str) {
    let json = fixture(name).replace(old, new);
    let error = serde_json::from_str::<T>(&json).unwrap_err();
    assert!(error.to_string().contains(cause), "{json}: {error}");
}

#[track_caller]
fn assert_later_version_refused<T: DeserializeOwned + Debug>(name: &str) {
    assert_refused::<T>(name, "\"version\":1", "\"version\":2", "update pathseek");
}

#[test]
fn wrong_data_is_refused_with_its_cause() {
    assert_refused::<Count>("Count", "2", "0", "at least one");

    assert_later_version_refused::<Path<u8, i64>>("Path");
    assert_refused::<Path<u8, i64>>("Path", "1,2,4", "", "one more state");
    assert_refused::<Path<u8, i64>>("Path", "3", "-3", "negative");
    assert_refused::<Path<u8, i64>>("Path", "8", "7", "sum");
    assert_refused::<Path<u8, u64>>("Path", "3", "18446744073709551615", "overflow");

    assert_later_version_refused::<Graph>("Graph with a hole");
    assert_refused::<Graph>("Graph with a hole", "[2,0", "[3,0", "no node");
    assert_refused::<Graph>("Graph with a hole", "[2,0", "[2,1", "no node");
    assert_refused::<Graph>("Graph with a hole", "edges", "x", "`x`");

    assert_later_version_refused::<Grid>("Grid");
    assert_refused::<Grid>("Grid", "#..", "#.", "row 1");
    assert_refused::<Grid>("Grid", "#..", "é.", "`#`");

    assert_later_version_refused::<CostGrid>("CostGrid");
    assert_refused::<CostGrid>("CostGrid", ":3", ":4000000000", "row 0");
}
