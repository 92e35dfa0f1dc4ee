//! The forms that serde stores: the fixtures that pin them, round trips, and data that is wrong.

use crate::common::map::Map;
use crate::common::oracle::{Case, NODES};
use crate::common::{assert_fails, check};
use pathseek::graph::Graph;
use pathseek::grid::{CostGrid, Grid, JumpSearch};
use pathseek::{Count, Labeled, Path, Search, Unit, ZeroOne};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// The line of the fixture that begins with `name`.
fn fixture(name: &str) -> &'static str {
    let mut lines = include_str!("../fixtures/serde-v1.tsv").lines();
    lines
        .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'))
        .unwrap()
}

#[track_caller]
fn assert_pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    assert_eq!(serde_json::from_str::<T>(fixture(name)).unwrap(), value);
    assert_eq!(serde_json::to_string(&value).unwrap(), fixture(name));
}

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn version_one_opens_and_is_what_is_written() {
    assert_pinned("Unit", Unit);
    assert_pinned("ZeroOne", [ZeroOne::Zero, ZeroOne::One]);
    assert_pinned("Labeled", Labeled::new('x', 2.5));
    assert_pinned(
        "Count",
        Count {
            cost: 4_u64,
            paths: 2,
        },
    );
    assert_pinned("Path", Path::from_moves(1, [(2, 3), (4, 5)]).unwrap());
    assert_pinned(
        "Graph",
        Graph::undirected(3, [(0, 1, 4), (1, 1, 0), (1, 2, -5)]).unwrap(),
    );
    assert_pinned("Grid", Grid::from_text("..#\n#..", |c| c == '.').unwrap());
    assert_pinned(
        "CostGrid",
        CostGrid::from_text("10#\n#29", |c| c.to_digit(10)).unwrap(),
    );

    let mut stable = petgraph::stable_graph::StableGraph::<(), u32>::from_edges([(2, 0, 7)]);
    stable.remove_node(1.into());
    assert_pinned(
        "Graph with a hole",
        Graph::from_petgraph(&stable, |it| *it.weight()).unwrap(),
    );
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
        let costs = map.grid();
        assert_eq!(
            (&reloaded(&costs), &reloaded(costs.grid())),
            (&costs, costs.grid())
        );
        if let Ok(Some(path)) = JumpSearch::new(costs.grid())
            .unwrap()
            .path(map.ends[0], map.ends[1])
        {
            assert_eq!(reloaded(&path).states(), path.states());
        }
    }
    check(60, property as fn(Map));
    for (width, height) in [(0, 0), (3, 0), (0, 3)] {
        let grid = Grid::from_fn(width, height, |_| true).unwrap();
        assert_eq!(reloaded(&grid), grid);
    }
}

#[test]
fn wrong_data_is_refused_with_its_cause() {
    #[track_caller]
    fn assert_refuses<T: DeserializeOwned + Debug>(name: &str, edits: &[[&str; 3]]) {
        for [old, new, cause] in edits {
            let error = serde_json::from_str::<T>(&fixture(name).replace(old, new)).unwrap_err();
            assert!(error.to_string().contains(cause), "{name}, {new}: {error}");
        }
    }
    let later = ["\"version\":1", "\"version\":2", "update pathseek"];
    assert_refuses::<Count>("Count", &[["2", "0", "at least one"]]);
    assert_refuses::<Path<u8, i64>>(
        "Path",
        &[
            later,
            ["1,2,4", "", "one more state"],
            ["3", "-3", "negative"],
            ["8", "7", "sum"],
        ],
    );
    assert_refuses::<Path<u8, u64>>("Path", &[["3", "18446744073709551615", "overflow"]]);
    assert_refuses::<Graph<u32>>(
        "Graph with a hole",
        &[
            later,
            ["[2,0", "[3,0", "no node"],
            ["[2,0", "[2,1", "no node"],
            ["edges", "x", "`x`"],
        ],
    );
    assert_refuses::<Grid>(
        "Grid",
        &[later, ["#..", "#.", "row 1"], ["#..", "é.", "`#`"]],
    );
    assert_refuses::<CostGrid>("CostGrid", &[later, [":3", ":4000000000", "row 0"]]);
}
