//! Wrong results that version 0.1.1 gave under default settings, each with its right value.

use crate::common::commands::{complaint_of, run_with_input, scratch_file};
use crate::common::engines::by_every_engine_within;
use crate::common::{Edges, assert_fails};
use pathseek::formats::{ReadErrorKind, read_edge_list, read_graph};
use pathseek::graph::{AllPairs, Graph};
use pathseek::grid::{Cell, CostGrid, Grid};
use pathseek::{Labeled, Moves, Search, Weight, from_fn};
use std::cell::Cell as Counter;
use std::io::{self, BufReader, Read};
use std::task::Poll;

fn digits(text: &str) -> CostGrid {
    CostGrid::from_text(text, |mark| mark.to_digit(10)).unwrap()
}

fn make_lower_row_cheap(map: &mut CostGrid) {
    for x in 0..3 {
        map.set_cost((x, 1), Some(1)).unwrap();
    }
}

#[test]
fn a_maps_heuristic_follows_its_edits() {
    let (start, goal) = ((0, 0), (2, 0));
    let mut search = Search::new(digits("555\n555"));
    let estimate = search.moves().heuristic(goal);
    make_lower_row_cheap(search.moves_mut());

    let path = search
        .start(start)
        .goal(goal)
        .heuristic(&estimate)
        .path()
        .unwrap();
    assert_eq!(path.unwrap().cost(), 8);
    let count = search
        .start(start)
        .goal(goal)
        .heuristic(&estimate)
        .count_paths()
        .unwrap();
    assert_eq!(count.unwrap().cost, 8);
    let query = search
        .start(start)
        .goal(goal)
        .max_cost(8)
        .heuristic(&estimate);
    assert_eq!(query.iterative_deepening().cost().unwrap(), Some(8));
    let query = search
        .start(start)
        .goal(goal)
        .max_cost(8)
        .heuristic(&estimate);
    assert_eq!(query.cost().unwrap(), Some(8));
    let step = search
        .into_stepper(start, goal, estimate)
        .step(100)
        .unwrap();
    assert_eq!(step.map(|path| path.unwrap().cost()), Poll::Ready(8));

    let mut search = Search::new(digits("595\n555").into_eight_way());
    let estimate = search.moves().heuristic(goal);
    make_lower_row_cheap(search.moves_mut().grid_mut());
    let least = search.start(start).goal(goal).cost().unwrap().unwrap();
    let guided = search
        .start(start)
        .goal(goal)
        .max_cost(least)
        .heuristic(estimate)
        .cost();
    assert_eq!(guided.unwrap(), Some(least));
}

#[test]
fn a_clone_of_a_map_does_not_change_the_originals_heuristic() {
    let mut original = digits("5");
    let mut clone = original.clone();
    let (of_original, of_clone) = (original.heuristic((1, 0)), clone.heuristic((1, 0)));
    clone.set_cost((0, 0), Some(90)).unwrap();
    assert_eq!((of_original(&(0, 0)), of_clone(&(0, 0))), (5, 90));
    original.set_cost((0, 0), Some(2)).unwrap();
    assert_eq!((of_original(&(0, 0)), of_clone(&(0, 0))), (2, 90));
}

#[test]
fn a_cell_of_cost_zero_does_not_blind_the_closest_path() {
    let (start, goal) = ((0, 0), (5, 0));
    for text in ["1111#1", "1111#0", "0000#0", "1001#1"] {
        let map = digits(text);
        let mut search = Search::new(&map);
        let path = search
            .start(start)
            .goal(goal)
            .heuristic(map.heuristic(goal))
            .closest_path();
        assert_eq!(
            path.unwrap().unwrap().states().last(),
            Some(&(3, 0)),
            "{text}"
        );

        let mut stepper = search.into_stepper(start, goal, map.heuristic(goal));
        while stepper.step(1).unwrap().is_pending() {}
        assert_eq!(
            stepper.closest_path().unwrap().states().last(),
            Some(&(3, 0)),
            "{text}"
        );

        let mut search = Search::new(map.eight_way());
        let estimate = search.moves().heuristic(goal);
        let path = search
            .start(start)
            .goal(goal)
            .heuristic(estimate)
            .closest_path();
        assert_eq!(
            path.unwrap().unwrap().states().last(),
            Some(&(3, 0)),
            "{text}"
        );
    }
    let map = digits("1111#0");
    let mut search = Search::new(&map);
    let query = search.start(start).goal_where(|&cell| cell == goal);
    assert_fails!(
        query.heuristic(map.heuristic(goal)).closest_path(),
        InvalidArgument
    );
}

#[test]
fn a_pair_does_not_pass_its_limit() {
    let arcs = [
        (0, 1, (1.0, 100)),
        (0, 2, (0.1, 0)),
        (2, 3, (0.2, 0)),
        (0, 3, (0.3, 1)),
    ];
    let mut search = Search::new(Edges(arcs.to_vec()));
    for cost in by_every_engine_within(&mut search, (&[0], 1), &|_| (0.0, 0), Some((1.0, 5))) {
        assert_eq!(cost.unwrap(), None);
    }
}

#[test]
fn an_f32_is_within_the_limit_that_it_stands_for() {
    for tenths in 1..=100_u8 {
        let (weight, limit) = (f32::from(tenths) / 10.0, f64::from(tenths) / 10.0);
        let mut search = Search::new(Edges(vec![(0, 1, weight)]));
        let estimate = |&node: &u32| if node == 0 { weight.into() } else { 0.0 };
        for cost in by_every_engine_within(&mut search, (&[0], 1), &estimate, Some(limit)) {
            assert_eq!(cost.unwrap(), Some(weight.into()), "{limit}");
        }
        let too_low = Some(limit * (1.0 - 1e-6));
        for cost in by_every_engine_within(&mut search, (&[0], 1), &estimate, too_low) {
            assert_eq!(cost.unwrap(), None, "{limit}");
        }

        // The same for an `f32` estimate of an `f64` cost.
        let mut search = Search::new(Edges(vec![(0, 1, limit)]));
        let estimate = |&node: &u32| if node == 0 { weight } else { 0.0 };
        let query = search.start(0).goal(1).max_cost(limit).heuristic(estimate);
        assert_eq!(query.cost().unwrap(), Some(limit));
    }
}

#[test]
fn the_rounding_of_an_f32_makes_no_negative_cycle() {
    let cycle = |last: f32| [(0, 1, -0.3), (1, 2, 0.1), (2, 0, last)];
    let graph = Graph::directed(3, cycle(0.2)).unwrap();
    let mut search = Search::new(&graph);
    assert_eq!(
        search.start(0).bellman_ford().unwrap().negative_cycle(),
        None
    );
    let pairs = AllPairs::signed(&graph).unwrap();
    assert!((pairs.cost(0, 2).unwrap().unwrap() + 0.2).abs() < 1e-7);
    assert_eq!(pairs.path(1, 0).unwrap(), Some(vec![1, 2, 0]));
    let labeled = cycle(0.2).map(|(from, to, weight)| (from, to, Labeled::new((), weight)));
    assert!(AllPairs::signed(&Graph::directed(3, labeled).unwrap()).is_ok());

    // A real one is still found, however far it is from the start.
    let far = Graph::directed(4, cycle(0.19999).into_iter().chain([(3, 0, 1e6)])).unwrap();
    assert!(
        Search::new(&far)
            .start(3)
            .bellman_ford()
            .unwrap()
            .negative_cycle()
            .is_some()
    );
    assert_fails!(AllPairs::signed(&far), NegativeCycle);

    // Nor can a cycle of large weights, which is within their rounding, hide one of small weights.
    let arcs = [
        (0, 1, 1e7_f32),
        (1, 2, -1e7),
        (0, 2, 1.0),
        (2, 0, -2.0),
        (3, 0, 1.0),
        (3, 4, 0.5),
    ];
    let mut search = Search::new(Graph::directed(5, arcs).unwrap());
    let tree = search.start(3).bellman_ford().unwrap();
    assert_eq!(tree.negative_cycle(), Some(&[0, 2][..]));
    assert_fails!(tree.cost_to(&1), NegativeCycle);
    assert_eq!(tree.cost_to(&4).unwrap(), Some(0.5));
}

/// Asserts that A* calls `estimate` at most three times as often as `pathfinding`'s does.
fn assert_work_is_near_the_peers<M: Moves<State = Cell>>(
    moves: M,
    [start, goal]: [Cell; 2],
    estimate: impl Fn(&Cell) -> <M::Weight as Weight>::Cost,
    to_integer: fn(<M::Weight as Weight>::Cost) -> u64,
) {
    let calls = Counter::new(0);
    let counted = |cell: &Cell| {
        calls.update(|count| count + 1);
        estimate(cell)
    };
    let successors = |cell: &Cell| {
        let mut successors = Vec::new();
        moves.moves(cell, |to, weight| {
            successors.push((to, to_integer(weight.to_cost().unwrap())))
        });
        successors
    };
    let peer_estimate = |cell: &Cell| to_integer(counted(cell));
    pathfinding::prelude::astar(&start, successors, peer_estimate, |&cell| cell == goal).unwrap();
    let allowed = 3 * calls.take();

    let mut search = Search::new(&moves);
    assert!(
        search
            .start(start)
            .goal(goal)
            .heuristic(counted)
            .path()
            .unwrap()
            .is_some()
    );
    assert!(calls.get() <= allowed, "{calls:?} > {allowed}");
    calls.set(0);
    assert!(
        search
            .into_stepper(start, goal, counted)
            .step(usize::MAX)
            .unwrap()
            .is_ready()
    );
    assert!(calls.get() <= allowed, "{calls:?} > {allowed}");
}

#[test]
fn a_heuristic_that_is_scaled_up_does_not_make_a_star_crawl() {
    let ends = [(100, 100), (900, 900)];
    let terrain = |(x, y): Cell| 1 + (x * 7 + y * 13 + x * y) % 4;
    let map = CostGrid::from_fn(1000, 1000, |cell| Some(terrain(cell))).unwrap();
    let estimate = map.heuristic(ends[1]);
    assert_work_is_near_the_peers(&map, ends, |cell| 3 * estimate(cell), |cost| cost);

    let hall = Grid::from_fn(1000, 1000, |_| true).unwrap();
    let in_billionths = |cost: f64| (cost * 1e9).round() as u64;
    for goal in [(900, 900), (900, 500)] {
        let estimate = hall.eight_way().heuristic(goal);
        let scaled = |cell: &Cell| 1.001 * estimate(cell);
        assert_work_is_near_the_peers(hall.eight_way(), [ends[0], goal], scaled, in_billionths);
    }

    // Behind these walls, plain A* expands cells many times over.
    let ends = [(0, 30), (59, 30)];
    let is_wall = |(x, y): Cell| x % 20 == 15 && (2..58).contains(&y);
    let map = CostGrid::from_fn(60, 60, |cell| (!is_wall(cell)).then(|| terrain(cell))).unwrap();
    let estimate = map.heuristic(ends[1]);
    for scale in [2, 3, 5, 20] {
        assert_work_is_near_the_peers(&map, ends, |cell| scale * estimate(cell), |cost| cost);
    }

    let ends = [(0, 46), (77, 24)];
    let map = CostGrid::from_fn(78, 78, |(x, y)| {
        (x != 48 || y == 0).then(|| terrain((x, y)))
    })
    .unwrap();
    let estimate = map.heuristic(ends[1]);
    assert_work_is_near_the_peers(&map, ends, |cell| 50 * estimate(cell), |cost| cost);
}

#[test]
fn an_inconsistent_heuristic_takes_polynomial_work() {
    // Plain A* takes 3 x 2^RUNGS steps here.
    const RUNGS: u64 = 30;
    let gap = |node: u64| 16 << (RUNGS - node / 2);
    let ladder = from_fn(|&node: &u64| match node {
        _ if node == 2 * RUNGS => vec![(node + 1, 1 << 40)],
        _ if node % 2 == 0 => vec![(node + 2, gap(node) + 2), (node + 1, 1)],
        _ => vec![(node + 1, 1_u64)],
    });
    let goal = 2 * RUNGS + 1;
    let mut calls = 0;
    let estimate = |&node: &u64| {
        calls += 1;
        assert!(calls <= 2 * goal * goal);
        if node % 2 == 1 && node != goal {
            8 * gap(node)
        } else {
            0
        }
    };
    let cost = Search::new(ladder)
        .start(0)
        .goal(goal)
        .heuristic(estimate)
        .cost()
        .unwrap();
    assert_eq!(cost, Some(2 * RUNGS + (1 << 40)));
}

#[test]
#[cfg(debug_assertions)]
fn a_debug_build_finds_a_false_symmetric() {
    // They would give a cost where there is no path, none where there is one, and a wrong one.
    for arcs in [
        "0>1:1 0>3:1 0>4:1 2>1:1",
        "0>1:1 1>2:1",
        "0>1:1 1>0:1 1>2:5 2>1:1",
    ] {
        let mut search = Search::new(crate::common::edges::<u32>(arcs).symmetric());
        assert_fails!(
            search.start(0).goal(2).bidirectional().cost(),
            InconsistentMoves
        );
        assert_fails!(
            search.start(0).goal(2).bidirectional().path(),
            InconsistentMoves
        );
    }
}

/// A graph file, and the path of a cache that was made from another graph.
fn graph_and_stale_cache(name: &str) -> (String, String) {
    let cache = scratch_file(&format!("{name}.cache"), "");
    let other = scratch_file(&format!("{name}.gr"), "a 1 2 5\n");
    assert!(run_with_input("routes", &[&other, "--cache", &cache], b"").succeeded);
    (scratch_file(&format!("{name}.gr"), "a 1 2 6\n"), cache)
}

#[test]
fn routes_keeps_a_cache_of_a_later_version() {
    let (graph, cache) = graph_and_stale_cache("later");
    let mut bytes = std::fs::read(&cache).unwrap();
    bytes[8] = 255;
    for later in [&bytes[..], &bytes[..12]] {
        std::fs::write(&cache, later).unwrap();
        assert!(complaint_of("routes", &[&graph, "--cache", &cache]).contains("later version"));
        assert_eq!(std::fs::read(&cache).unwrap(), later);
    }
}

#[test]
#[cfg(unix)]
fn routes_keeps_the_link_and_the_mode_of_its_cache() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (graph, cache) = graph_and_stale_cache("private");
    let stale = fs::read(&cache).unwrap();
    fs::set_permissions(&cache, fs::Permissions::from_mode(0o600)).unwrap();
    let link = format!("{cache}.link");
    _ = fs::remove_file(&link);
    symlink(&cache, &link).unwrap();
    for path in [&cache, &link] {
        fs::write(&cache, &stale).unwrap();
        assert_eq!(
            run_with_input("routes", &[&graph, "--cache", path], b"1 2").out,
            "6: 1 2\n"
        );
        assert_ne!(fs::read(&cache).unwrap(), stale);
        assert_eq!(
            fs::metadata(&cache).unwrap().permissions().mode() & 0o777,
            0o600
        );
        assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    }
}

#[test]
fn blank_lines_count_towards_the_limit_on_an_open_quote() {
    const OFFERED: u64 = 3 << 20;
    let past_the_sample = "1,2\n".repeat(100) + "1,\"2\n";
    for (head, blank) in [
        ("\"a\n", b'\n'),
        ("5\",\"b\nc\n", b'\r'),
        (&past_the_sample, b'\n'),
    ] {
        for is_format_known in [false, true] {
            let mut blanks = io::repeat(blank).take(OFFERED);
            let text = BufReader::new(head.as_bytes().chain(&mut blanks));
            let file = if is_format_known {
                read_edge_list(text)
            } else {
                read_graph(text)
            };
            let error = file.unwrap_err();
            assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");
            assert!(OFFERED - blanks.limit() < 5 << 18, "{head}");
        }
    }
    let closed_too_late = format!("a,\"{0}\n{0}\"\n", "x".repeat(600_000));
    let error = read_edge_list(closed_too_late.as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");

    let spaces = format!("{}\n", " ".repeat(1000)).repeat(100) + "x\n";
    let error = read_edge_list(format!("a,\"{}\"", spaces.repeat(11)).as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");
    let two_names = read_edge_list(&b"\"a\n  \nb\",\"a\n\nb\"\n"[..]).unwrap();
    assert_eq!(two_names.names().len(), 2);

    let long_gap = format!("\"a\",b\n{}b,c\n", "\n".repeat(5 << 18));
    assert_eq!(read_edge_list(long_gap.as_bytes()).unwrap().edge_count(), 2);
}

#[test]
#[cfg(feature = "serde")]
fn the_stored_lengths_of_a_path_are_not_trusted() {
    use pathseek::{Path, Unit};

    let path = Path::from_moves(7_u8, [(8, Unit)]).unwrap();
    let bytes = postcard::to_allocvec(&path).unwrap();
    // The version, the states, the number of weights and the cost.
    assert_eq!(bytes, [1, 2, 7, 8, 1, 1]);
    assert_eq!(postcard::from_bytes(&bytes), Ok(path));

    let huge = postcard::to_allocvec(&(usize::MAX / 2)).unwrap();
    let many_weights = [&bytes[..4], &huge, &bytes[5..]].concat();
    assert!(postcard::from_bytes::<Path<u8, Unit>>(&many_weights).is_err());
    let many_states = [&bytes[..1], &huge, &bytes[4..]].concat();
    assert!(postcard::from_bytes::<Path<(), Unit>>(&many_states).is_err());
}
