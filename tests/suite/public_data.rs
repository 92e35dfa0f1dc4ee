//! Published answers on public data. `docs/design.md` says which files `PATHSEEK_DATA` must hold.
//! Run with `cargo test --release -- --ignored`.

use crate::common::commands::output_of;
use crate::common::engines::cost_of;
use pathseek::formats::{FileWeight, GraphFile, read_graph, read_map, read_scenarios};
use pathseek::graph::{Graph, Hierarchy};
use pathseek::{Moves, Search, from_petgraph};
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};

fn path_of(name: &str) -> String {
    let folder = std::env::var("PATHSEEK_DATA").expect("PATHSEEK_DATA names the data's folder");
    format!("{folder}/{name}")
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(path_of(name)).unwrap()
}

/// The rest of the line that begins with `key`.
fn look_up<'a>(table: &'a str, key: &str) -> &'a str {
    for line in table.lines() {
        if let Some((first, rest)) = line.trim().split_once(char::is_whitespace)
            && first == key
        {
            return rest;
        }
    }
    panic!("the table has no line for {key}");
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Directed,
    Undirected,
}

fn graph_of<W: FileWeight>(file: &GraphFile, kind: Kind) -> Graph<W> {
    match kind {
        Kind::Directed => file.to_graph().unwrap(),
        Kind::Undirected => file.to_undirected_graph().unwrap(),
    }
}

/// Asserts that `fifteen_puzzle` solves each of Korf's `instances` in its published length.
fn assert_korfs_lengths(options: &[&str], instances: &[&str]) {
    let boards = text_of("puzzles/korf100.txt");
    let lengths = text_of("puzzles/korf100-optimal.txt");
    let mut args = options.to_vec();
    let mut published = Vec::new();
    for instance in instances {
        args.push(look_up(&boards, instance));
        published.push(look_up(&lengths, instance));
    }
    let output = output_of("fifteen_puzzle", &args);
    let found = output
        .lines()
        .filter_map(|line| line.strip_suffix(" moves"));
    assert_eq!(Vec::from_iter(found), published);
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn korfs_easy_fifteen_puzzles_by_small_patterns() {
    assert_korfs_lengths(&["--small"], &["12", "42", "79", "55"]);
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn korfs_first_ten_fifteen_puzzles() {
    assert_korfs_lengths(&[], &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn chaos_becomes_order_in_twelve() {
    let words = path_of("puzzles/sgb-words.txt");
    let output = output_of("word_ladder", &[&words, "chaos", "order"]);
    assert!(output.starts_with("12\nchaos "), "{output}");
    assert!(output.ends_with(" order\n"), "{output}");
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
        let map_file = format!("movingai/{name}.map");
        let scenario_file = format!("movingai/{name}.map.scen");
        let by_jumps = output_of("movingai", &[&path_of(&map_file), &path_of(&scenario_file)]);
        assert_eq!(by_jumps, format!("{count} scenarios, 0 wrong\n"));

        let grid = read_map(text_of(&map_file).as_bytes()).unwrap();
        let scenarios = read_scenarios(text_of(&scenario_file).as_bytes()).unwrap();
        let moves = grid.eight_way();
        let mut search = Search::new(moves);
        for scenario in scenarios.iter().step_by(count / 150) {
            let query = search.start(scenario.start).goal(scenario.goal);
            let guided = query.heuristic(moves.heuristic(scenario.goal)).cost();
            let query = search.start(scenario.start).goal(scenario.goal);
            let bidirectional = query.bidirectional().cost();
            for cost in [guided, bidirectional] {
                let difference = cost.unwrap().unwrap() - scenario.length;
                assert!(difference.abs() <= 0.01, "{scenario:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn graphalytics_outputs() {
    /// The depth that the outputs give to a node that is not reached.
    const UNREACHED: u64 = i64::MAX as u64;
    for (stem, kind, start) in [
        ("graphalytics/example-directed", Kind::Directed, "1"),
        ("graphalytics/example-undirected", Kind::Undirected, "2"),
    ] {
        let file = read_graph(text_of(&format!("{stem}.e")).as_bytes()).unwrap();
        let expected_depths = text_of(&format!("{stem}-BFS"));
        let expected_costs = text_of(&format!("{stem}-SSSP"));
        assert_eq!(file.names().len(), expected_depths.lines().count());

        let graph = graph_of::<f64>(&file, kind);
        let start = file.names().node(start).unwrap();
        let mut unweighted = Search::new((&graph).unweighted());
        let depths = unweighted.start(start).tree().unwrap().into_owned();
        let mut weighted = Search::new(&graph);
        let costs = weighted.start(start).tree().unwrap().into_owned();

        for (node, name) in (0..).zip(file.names().iter()) {
            let depth = depths.cost_to(&node).unwrap_or(UNREACHED);
            assert_eq!(depth.to_string(), look_up(&expected_depths, name));
            let expected: f64 = look_up(&expected_costs, name).parse().unwrap();
            match costs.cost_to(&node) {
                Some(cost) => assert!(cost == expected || (cost / expected - 1.0).abs() <= 1e-4),
                None => assert!(expected.is_infinite()),
            }
        }
    }
}

/// Parses a file with no help from the crate, so that its reader is checked too.
fn parse_for_petgraph(text: &str, kind: Kind) -> DiGraph<(), u32> {
    let mut graph = DiGraph::new();
    for line in text.lines() {
        if line.starts_with(['c', 'p', '#']) {
            continue;
        }
        let words = line.split_whitespace();
        let numbers: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
        let (from, to, weight) = match numbers[..] {
            [from, to] => (from, to, 1),
            [from, to, weight, ..] => (from, to, weight),
            _ => continue,
        };
        graph.extend_with_edges([(from, to, weight)]);
        if kind == Kind::Undirected {
            graph.extend_with_edges([(to, from, weight)]);
        }
    }
    graph
}

fn assert_matches_petgraph(name: &str, kind: Kind) {
    let text = text_of(name);
    let theirs = parse_for_petgraph(&text, kind);
    let file = read_graph(text.as_bytes()).unwrap();
    let graph = graph_of::<u32>(&file, kind);
    let nodes = Vec::from_iter(0..graph.node_count() as u32);
    // The nodes of petgraph's copy are numbered as the file names them.
    let their_node = |node: u32| NodeIndex::new(file.names().name(node).unwrap().parse().unwrap());
    let wide_weight = |edge: EdgeReference<u32>| u64::from(*edge.weight());

    let mut search = Search::new(&graph);
    let mut wrapped = Search::new(from_petgraph(&theirs, |edge| *edge.weight()));
    let saved = Hierarchy::new(&graph).unwrap().to_bytes();
    let hierarchy = Hierarchy::<u32>::from_bytes(&saved).unwrap();
    let mut router = hierarchy.router();

    for &start in nodes.iter().step_by(nodes.len() / 8) {
        let their_costs = petgraph::algo::dijkstra(&theirs, their_node(start), None, wide_weight);
        let expected = |goal: u32| their_costs.get(&their_node(goal)).copied();

        let tree = search.start(start).tree().unwrap();
        let wrapped_tree = wrapped.start(their_node(start)).tree().unwrap();
        assert_eq!(tree.len(), their_costs.len());
        assert_eq!(wrapped_tree.len(), their_costs.len());
        for (&node, cost) in tree.iter() {
            assert_eq!(Some(cost), expected(node));
            assert_eq!(wrapped_tree.cost_to(&their_node(node)), Some(cost));
        }

        let table = router.table(&[start], &nodes).unwrap();
        for &goal in &nodes {
            assert_eq!(table.get(0, goal as usize), expected(goal));
            assert_eq!(router.cost(start, goal).unwrap(), expected(goal));
        }

        for &goal in nodes.iter().step_by(nodes.len() / 15) {
            let bidirectional = search.start(start).goal(goal).bidirectional();
            assert_eq!(bidirectional.cost().unwrap(), expected(goal));
            assert_eq!(cost_of(router.path(start, goal)).unwrap(), expected(goal));
            // Bremen has zero-weight edges in both directions, and they must not stop the count.
            let count = search.start(start).goal(goal).count_paths().unwrap();
            assert_eq!(count.map(|count| count.cost), expected(goal));
        }
    }
}

#[test]
#[ignore = "needs PATHSEEK_DATA"]
fn real_networks_match_petgraph() {
    assert_matches_petgraph("roads/rome99.gr", Kind::Directed);
    assert_matches_petgraph("roads/bremen_dist.gr", Kind::Directed);
    assert_matches_petgraph("roads/south_seattle_car.gr", Kind::Directed);
    assert_matches_petgraph("social/facebook_combined.txt", Kind::Undirected);
}
