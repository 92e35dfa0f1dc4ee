//! Published answers on public data. `docs/design.md` says which files `PATHSEEK_DATA` must hold.
//! Run with `cargo test --release -- --ignored`.

use crate::common::commands::output_of;
use pathseek::formats::{GraphFile, read_graph, read_map, read_scenarios};
use pathseek::graph::Hierarchy;
use pathseek::{Moves, Search, from_petgraph};
use petgraph::graph::{DiGraph, NodeIndex};

fn path_of(name: &str) -> String {
    format!(
        "{}/{name}",
        std::env::var("PATHSEEK_DATA").expect("PATHSEEK_DATA names the data's folder")
    )
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(path_of(name)).unwrap()
}

fn graph_file(name: &str) -> GraphFile {
    read_graph(text_of(name).as_bytes()).unwrap()
}

/// The rest of the line that begins with `key`.
fn entry<'a>(table: &'a str, key: &str) -> &'a str {
    table
        .lines()
        .filter_map(|line| line.trim().split_once(char::is_whitespace))
        .find(|line| line.0 == key)
        .unwrap()
        .1
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn korfs_fifteen_puzzles() {
    let (boards, lengths) = (
        text_of("puzzles/korf100.txt"),
        text_of("puzzles/korf100-optimal.txt"),
    );
    for instance in ["12", "42", "79", "55"] {
        let output = output_of("fifteen_puzzle", &[entry(&boards, instance)]);
        assert_eq!(output.split(' ').next(), Some(entry(&lengths, instance)));
    }
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn chaos_becomes_order_in_twelve() {
    let output = output_of(
        "word_ladder",
        &[&path_of("puzzles/sgb-words.txt"), "chaos", "order"],
    );
    assert!(
        output.starts_with("12\nchaos ") && output.ends_with(" order\n"),
        "{output}"
    );
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn moving_ai_scenarios() {
    for (name, count) in [
        ("arena", 160),
        ("AR0011SR", 1280),
        ("Berlin_0_256", 930),
        ("brc202d", 2519),
        ("maze512-8-0", 6090),
    ] {
        let (map, scenarios) = (
            format!("movingai/{name}.map"),
            format!("movingai/{name}.map.scen"),
        );
        let by_jumps = output_of("movingai", &[&path_of(&map), &path_of(&scenarios)]);
        assert_eq!(by_jumps, format!("{count} scenarios, 0 wrong\n"));

        let grid = read_map(text_of(&map).as_bytes()).unwrap();
        let mut search = Search::new(grid.eight_way());
        for scenario in read_scenarios(text_of(&scenarios).as_bytes())
            .unwrap()
            .iter()
            .step_by(count / 150)
        {
            let (start, goal) = (scenario.start, scenario.goal);
            let guided = search
                .start(start)
                .goal(goal)
                .heuristic(grid.eight_way().heuristic(goal))
                .cost();
            for cost in [
                guided,
                search.start(start).goal(goal).bidirectional().cost(),
            ] {
                assert!(
                    (cost.unwrap().unwrap() - scenario.length).abs() <= 0.01,
                    "{scenario:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn graphalytics_outputs() {
    for (kind, start) in [("directed", "1"), ("undirected", "2")] {
        let file = graph_file(&format!("graphalytics/example-{kind}.e"));
        let graph = if kind == "directed" {
            file.to_graph::<f64>()
        } else {
            file.to_undirected_graph()
        }
        .unwrap();
        let start = file.names().node(start).unwrap();
        let depths = Search::new((&graph).unweighted())
            .start(start)
            .tree()
            .unwrap()
            .into_owned();
        let costs = Search::new(&graph)
            .start(start)
            .tree()
            .unwrap()
            .into_owned();
        let [bfs, sssp] =
            ["BFS", "SSSP"].map(|job| text_of(&format!("graphalytics/example-{kind}-{job}")));
        assert_eq!(file.names().len(), bfs.lines().count());
        for (node, name) in (0..).zip(file.names().iter()) {
            assert_eq!(
                depths.cost_to(&node).unwrap_or(i64::MAX as u64).to_string(),
                entry(&bfs, name)
            );
            let (found, expected) = (
                costs.cost_to(&node),
                entry(&sssp, name).parse::<f64>().unwrap(),
            );
            assert!(found.map_or(
                expected.is_infinite(),
                |found| (found / expected - 1.0).abs() <= 1e-4 || found == expected
            ));
        }
    }
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn real_networks_match_petgraph() {
    for (name, undirected) in [
        ("roads/rome99.gr", false),
        ("roads/bremen_dist.gr", false),
        ("roads/south_seattle_car.gr", false),
        ("social/facebook_combined.txt", true),
    ] {
        // petgraph's copy is parsed here, so that the reader is checked too.
        let text = text_of(name);
        let rows = text
            .lines()
            .filter(|line| !line.starts_with(['c', 'p', '#']));
        let rows = rows.map(|line| {
            line.split_whitespace()
                .filter_map(|word| word.parse().ok())
                .collect::<Vec<u32>>()
        });
        let mut theirs = DiGraph::<(), u32>::new();
        for row in rows.filter(|row| !row.is_empty()) {
            let weight = *row.get(2).unwrap_or(&1);
            theirs.extend_with_edges(
                [(row[0], row[1], weight)]
                    .into_iter()
                    .chain(undirected.then_some((row[1], row[0], weight))),
            );
        }

        let file = graph_file(name);
        let graph = if undirected {
            file.to_undirected_graph::<u32>()
        } else {
            file.to_graph()
        }
        .unwrap();
        let id = |node: u32| NodeIndex::new(file.names().name(node).unwrap().parse().unwrap());
        let (mut ours, mut wrapped) = (
            Search::new(&graph),
            Search::new(from_petgraph(&theirs, |edge| *edge.weight())),
        );
        let saved = Hierarchy::new(&graph).unwrap().to_bytes();
        let hierarchy = Hierarchy::<u32>::from_bytes(&saved).unwrap();
        let mut router = hierarchy.router();
        let nodes = || 0..graph.node_count() as u32;
        for start in nodes().step_by(graph.node_count() / 8) {
            let expected = petgraph::algo::dijkstra(&theirs, id(start), None, |edge| {
                u64::from(*edge.weight())
            });
            let (tree, wrapped_tree) = (
                ours.start(start).tree().unwrap(),
                wrapped.start(id(start)).tree().unwrap(),
            );
            assert_eq!(
                (tree.len(), wrapped_tree.len()),
                (expected.len(), expected.len())
            );
            assert!(tree.iter().all(|(&node, cost)| expected[&id(node)] == cost
                && wrapped_tree.cost_to(&id(node)) == Some(cost)));
            let table = router.table(&[start], &Vec::from_iter(nodes())).unwrap();
            for goal in nodes() {
                assert_eq!(
                    table.get(0, goal as usize),
                    expected.get(&id(goal)).copied()
                );
                assert_eq!(
                    router.cost(start, goal).unwrap(),
                    table.get(0, goal as usize)
                );
            }
            for goal in nodes().step_by(graph.node_count() / 15) {
                let expected = expected.get(&id(goal)).copied();
                assert_eq!(
                    ours.start(start).goal(goal).bidirectional().cost().unwrap(),
                    expected
                );
                assert_eq!(
                    router.path(start, goal).unwrap().map(|path| path.cost()),
                    expected
                );
                // Bremen has two-way edges of length zero, and they must not stop the count.
                assert_eq!(
                    ours.start(start)
                        .goal(goal)
                        .count_paths()
                        .unwrap()
                        .map(|count| count.cost),
                    expected
                );
            }
        }
    }
}
