//! The faults that shortest-path libraries are known for, on every engine and store. The ones
//! that need a process of their own are in `resources.rs`.

use crate::common::engines::{by_every_engine, costs};
use crate::common::{Edges, assert_fails, edges, on_both_stores, route_of};
use pathseek::graph::Graph;
use pathseek::{Count, Labeled, Moves, Result, Reversible, Search, Unit, Weight, ZeroOne};
use pathseek::{from_emit, from_fn, from_neighbors, from_petgraph};
use std::fmt::Debug;

#[track_caller]
fn assert_cost<W: Weight<Cost: Debug>>(moves: Edges<W>, goal: u32, expected: Option<W::Cost>) {
    costs(&moves, &[0], goal)
        .into_iter()
        .for_each(|cost| assert_eq!(cost.unwrap(), expected));
}

#[track_caller]
fn assert_count(moves: Edges<u64>, (start, goal): (u32, u32), cost: u64, paths: u64) {
    costs(&moves, &[start], goal)
        .into_iter()
        .for_each(|found| assert_eq!(found.unwrap(), Some(cost)));
    on_both_stores!(moves, 40, |search| {
        assert_eq!(
            search.start(start).goal(goal).count_paths().unwrap(),
            Some(Count { cost, paths })
        );
        let all = search
            .start(start)
            .goal(goal)
            .shortest_paths()
            .unwrap()
            .unwrap();
        assert_eq!(
            (all.count().unwrap(), all.iter().count() as u64),
            (paths, paths)
        );
        let ranked = search
            .start(start)
            .goal(goal)
            .max_cost(cost)
            .paths_by_cost();
        assert_eq!(ranked.map(Result::unwrap).count() as u64, paths);
    });
}

fn zero_clique(nodes: std::ops::Range<u32>) -> String {
    nodes
        .clone()
        .flat_map(|a| (a + 1..nodes.end).map(move |b| format!(" {a}-{b}:0")))
        .collect()
}

#[test]
fn parallel_moves_are_different_paths() {
    assert_count(edges("0>1:1 0>1:1 1>2:1"), (0, 2), 2, 2);
}

#[test]
fn the_cheapest_parallel_move_wins() {
    assert_count(edges("0>1:6 0>1:2 0>1:9"), (0, 1), 2, 1);
}

#[test]
fn narrow_weights_sum_in_64_bits() {
    assert_cost(edges::<u8>("0>1:200 1>2:100 0>2:250"), 2, Some(250));
    assert_cost(edges::<u8>("0>1:200 1>2:100"), 2, Some(300));
}

#[test]
fn only_an_overflow_that_matters_is_an_error() {
    assert_count(edges("0>1:5 1>2:MAX 0>2:7"), (0, 2), 7, 1);
    let overflowing = edges::<u64>("0>1:5 1>2:MAX");
    costs(&overflowing, &[0], 2)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, CostOverflow));
    costs(&edges::<f64>("0>1:1e308 1>2:1e308"), &[0], 2)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, CostOverflow));
    let forever = Edges(vec![
        (0, 1, std::time::Duration::MAX),
        (1, 2, std::time::Duration::MAX),
    ]);
    costs(&forever, &[0], 2)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, CostOverflow));
    on_both_stores!(overflowing, 3, |search| {
        assert_fails!(search.start(0).goal(2).count_paths(), CostOverflow);
        assert_eq!(
            search.start(0).goal(2).max_cost(u64::MAX).cost().unwrap(),
            None
        );
    });
}

#[test]
fn the_largest_cost_is_a_cost() {
    assert_count(edges("0>1:MAX"), (0, 1), u64::MAX, 1);
}

#[test]
fn counts_never_wrap() {
    fn lattice<W: pathseek::ExactWeight + Copy>(weight: W) {
        let moves = from_fn(|&at: &u32| [(at + 1, weight), (at + 200, weight)]);
        on_both_stores!(moves, 200 * 200, |search| {
            assert_eq!(
                search
                    .start(0)
                    .goal(33 * 201)
                    .count_paths()
                    .unwrap()
                    .unwrap()
                    .paths,
                7219428434016265740
            );
            assert_fails!(search.start(0).goal(34 * 201).count_paths(), CountOverflow);
            // Counts beside the route overflow, and this one does not.
            assert_eq!(
                search
                    .start(0)
                    .goal(200 + 99)
                    .count_paths()
                    .unwrap()
                    .unwrap()
                    .paths,
                100
            );
            let all = search
                .start(0)
                .goal(34 * 201)
                .shortest_paths()
                .unwrap()
                .unwrap();
            assert_fails!(all.count(), CountOverflow);
            assert_eq!(all.count_as::<u128>().unwrap(), 28453041475240576740);
            assert_eq!(
                u128::from(all.count_mod(u64::MAX).unwrap()),
                28453041475240576740 % u128::from(u64::MAX)
            );
            let all = search
                .start(0)
                .goal(69 * 201)
                .shortest_paths()
                .unwrap()
                .unwrap();
            let count: num_bigint::BigUint = all.count_as().unwrap();
            assert_eq!(
                count.to_string(),
                "23623985175715118288974865541854103729000"
            );
        });
    }
    lattice(Unit);
    lattice(3);
}

#[test]
fn a_tie_through_a_zero_move_counts() {
    for ends in [(0, 3), (3, 0)] {
        assert_count(edges("0-1:1 0-2:1 1-2:0 1-3:1"), ends, 2, 2);
    }
}

#[test]
fn a_zero_move_at_the_start_doubles_nothing() {
    assert_count(edges("0-1:0 0-2:3"), (0, 2), 3, 1);
}

#[test]
fn a_zero_cycle_does_not_hang() {
    assert_count(edges("0>1:2 1>2:0 2>1:0 1>3:2"), (0, 3), 4, 1);
}

#[test]
fn a_zero_clique_beside_the_path_is_harmless() {
    assert_count(
        edges(&format!("0>1:1 1>20:1 {}", zero_clique(1..17))),
        (0, 20),
        2,
        1,
    );
    assert_count(
        edges(&format!("0>1:1 1>20:1 1-2:0 {}", zero_clique(2..18))),
        (0, 20),
        2,
        1,
    );
}

#[test]
fn a_zero_clique_across_the_path_is_counted_or_refused() {
    let crossing =
        |size: u32| edges::<u8>(&format!("0>1:1 {size}>20:1 {}", zero_clique(1..size + 1)));
    // The routes between two nodes of ten: the sum of 8! / k!.
    assert_eq!(
        Search::new(crossing(10))
            .start(0)
            .goal(20)
            .count_paths()
            .unwrap()
            .unwrap()
            .paths,
        109_601
    );
    let mut search = Search::new(crossing(16));
    assert_fails!(search.start(0).goal(20).shortest_paths(), ZeroCostCycle);
    assert_eq!(
        search.start(0).goal(1).count_paths().unwrap(),
        Some(Count { cost: 1, paths: 1 })
    );
}

#[test]
fn a_long_chain_takes_linear_work_and_a_small_stack() {
    /// How often `moves` is called, on a chain of `len` moves of which `paid` are not free.
    fn calls<W: pathseek::ExactWeight<Cost = u64>>(
        len: u32,
        paid: u32,
        weight: fn(u32) -> W,
    ) -> u64 {
        let (calls, cost) = (std::cell::Cell::new(0), u64::from(paid));
        let moves = from_emit(|&x: &u32, out| {
            calls.update(|count| count + 1);
            (x < len).then(|| out.push(x + 1, weight(x)));
            (x > 0).then(|| out.push(x - 1, weight(x - 1)));
        });
        on_both_stores!(moves.symmetric(), len as usize + 1, |search| {
            assert_eq!(
                search.start(0).goal(len).count_paths().unwrap(),
                Some(Count { cost, paths: 1 })
            );
            let all = search.start(0).goal(len).shortest_paths().unwrap().unwrap();
            assert!(
                all.iter()
                    .map(|path| path.weights().len())
                    .eq([len as usize])
            );
            if cost > 0 {
                by_every_engine(search, &[0], len)
                    .into_iter()
                    .for_each(|found| assert_eq!(found.unwrap(), Some(cost)));
            }
        });
        calls.get()
    }
    let on_small_stack = std::thread::Builder::new().stack_size(256 << 10).spawn(|| {
        let one_free = |len| calls(len, len - 1, |x| u8::from(x != 500));
        let all_free = |len| calls(len, 0, |_| ZeroOne::Zero);
        // A hundred times the chain. Quadratic work would grow ten thousand times.
        let long = if cfg!(debug_assertions) {
            99_999
        } else {
            999_999
        };
        assert!(one_free(long) <= 200 * one_free(long / 100));
        assert!(all_free(long) <= 200 * all_free(long / 100));
    });
    on_small_stack.unwrap().join().unwrap();
}

#[test]
fn a_start_that_is_the_goal_gives_the_empty_path() {
    assert_count(edges("0-1:3"), (0, 0), 0, 1);
    on_both_stores!(edges::<u8>("0-1:3"), 2, |search| {
        assert_eq!(
            search.start(0).goal(0).path().unwrap().unwrap().states(),
            [0]
        );
        assert_eq!(
            search
                .start(0)
                .goal(0)
                .bidirectional()
                .path()
                .unwrap()
                .unwrap()
                .states(),
            [0]
        );
    });
}

#[test]
fn an_infinite_weight_is_no_move() {
    assert_cost(edges::<f64>("0>1:2.0 1>2:inf"), 2, None);
    assert_cost(edges::<f32>("0>1:2.0 1>2:inf"), 2, None);
    assert_cost(Edges(vec![(0, 1, (1, f64::INFINITY))]), 1, None);
    assert_cost(Edges(vec![(0, 1, (f64::INFINITY, 1))]), 1, None);
    let moves = edges::<f64>("0>1:2.0 1>2:inf");
    assert_eq!(
        Search::new(&moves)
            .start(0)
            .goal(2)
            .max_cost(f64::INFINITY)
            .cost()
            .unwrap(),
        None
    );
    assert_eq!(
        Search::new(moves.unweighted())
            .start(0)
            .goal(2)
            .cost()
            .unwrap(),
        None
    );
}

#[test]
fn tiny_weights_count() {
    assert_cost(edges::<f64>("0>1:1e-10 1>2:1e-10 0>2:1.0"), 2, Some(2e-10));
}

#[test]
fn a_bad_weight_is_an_error() {
    fn refuses<W: Weight>(moves: Edges<W>) {
        costs(&moves, &[0], 2)
            .into_iter()
            .for_each(|cost| assert_fails!(cost, InvalidWeight));
    }
    refuses(edges::<f64>("0>2:NaN 0>1:1.0 1>2:1.0"));
    refuses(edges::<f32>("0>2:-inf"));
    refuses(edges::<i8>("0>2:-1"));
    refuses(Edges(vec![(0, 2, (1, -1.0))]));
}

#[test]
fn negative_zero_is_zero() {
    assert_cost(edges::<f64>("0>1:-0.0 1>2:1.0"), 2, Some(1.0));
}

#[test]
fn a_stored_graph_is_checked_whole() {
    let Edges(arcs) = edges::<i32>("0>2:2 0>1:5 1>2:-4");
    let theirs = petgraph::Graph::<(), i32>::from_edges(&arcs);
    let ours = Graph::directed(3, arcs).unwrap();
    let mut answers = by_every_engine(&mut Search::new(&ours), &[0], 2);
    let adapted = Box::new(&ours)
        .filter_states(|_| true)
        .indexed(3, |&node| node as usize)
        .symmetric();
    answers.extend(by_every_engine(&mut Search::new(adapted), &[0], 2));
    let wrapped = from_petgraph(&theirs, |edge| Labeled::new((), *edge.weight()));
    answers.extend(by_every_engine(
        &mut Search::new(wrapped),
        &[0.into()],
        2.into(),
    ));
    answers
        .into_iter()
        .for_each(|cost| assert_fails!(cost, InvalidWeight));
    assert_fails!(
        pathseek::count_shortest_paths(&ours, 0, |&node| node == 2),
        InvalidWeight
    );
    assert_eq!(
        Search::new(ours.unweighted())
            .start(0)
            .goal(2)
            .cost()
            .unwrap(),
        Some(1)
    );
}

#[test]
fn a_star_reopens() {
    let estimate = |&node: &u32| if node == 1 { 6 } else { 0 };
    on_both_stores!(edges::<u8>("0>1:1 1>2:1 0>2:4 2>3:5"), 4, |search| {
        assert_eq!(
            search.start(0).goal(3).heuristic(estimate).cost().unwrap(),
            Some(7)
        );
        assert_eq!(
            search
                .start(0)
                .goal(3)
                .heuristic(estimate)
                .iterative_deepening()
                .cost()
                .unwrap(),
            Some(7)
        );
    });
}

#[test]
fn ranked_paths_do_not_repeat() {
    on_both_stores!(edges::<u8>("0>1:1 1>3:1 1>2:1 2>3:1 0>3:5"), 4, |search| {
        assert!(
            search
                .start(0)
                .goal(3)
                .paths_by_cost()
                .map(|path| path.unwrap().cost())
                .eq([2, 3, 5])
        );
    });
}

#[test]
fn no_tentative_cost_leaks() {
    on_both_stores!(edges::<u8>("0>1:1 0>2:100 1>2:1"), 3, |search| {
        let tree = search.start(0).max_cost(1).tree().unwrap();
        assert_eq!(
            [0, 1, 2].map(|node| tree.cost_to(&node)),
            [Some(0), Some(1), None]
        );
        let mut explore = search.start(0).explore();
        assert_eq!(explore.nth(1).unwrap().unwrap().state, 1);
        assert!(explore.path_to(&2).is_none());
    });
}

#[test]
fn starts_run_together() {
    let found = costs(&edges::<u8>("0>1:1 1>2:1 2>3:1 4>3:1"), &[0, 4], 3);
    found
        .into_iter()
        .for_each(|cost| assert_eq!(cost.unwrap(), Some(1)));
}

#[test]
fn a_two_way_search_ends_when_either_side_runs_dry() {
    /// Counts up for ever from 0, while only -2 and -3 lead to -1.
    struct Endless<W>(W);
    impl<W: Weight> Moves for Endless<W> {
        type State = i64;
        type Weight = W;
        fn moves(&self, &x: &i64, mut emit: impl FnMut(i64, W)) {
            match x {
                -3 | -2 => emit(-1, self.0.clone()),
                -1 => {}
                _ => emit(x + 1, self.0.clone()),
            }
        }
    }
    impl<W: Weight> Reversible for Endless<W> {
        fn moves_into(&self, &x: &i64, mut emit: impl FnMut(i64, W)) {
            match x {
                -1 => [-2, -3]
                    .into_iter()
                    .for_each(|from| emit(from, self.0.clone())),
                1.. => emit(x - 1, self.0.clone()),
                _ => {}
            }
        }
    }
    for goal in [-1, -2] {
        assert_eq!(
            Search::new(Endless(Unit))
                .start(0)
                .goal(goal)
                .bidirectional()
                .max_states(20)
                .cost()
                .unwrap(),
            None
        );
        assert_eq!(
            Search::new(Endless(0))
                .start(0)
                .goal(goal)
                .bidirectional()
                .max_states(20)
                .cost()
                .unwrap(),
            None
        );
    }
}

#[test]
fn a_removed_node_is_a_hole() {
    let mut graph = petgraph::stable_graph::StableGraph::<(), u32>::from_edges([(0, 2, 4)]);
    graph.add_node(());
    graph.remove_node(1.into());
    let mut wrapped = Search::new(from_petgraph(&graph, |edge| *edge.weight()));
    let mut copied = Search::new(Graph::from_petgraph(&graph, |edge| *edge.weight()).unwrap());
    let mut from = |start: u32| {
        [
            by_every_engine(&mut wrapped, &[start.into()], 2.into()),
            by_every_engine(&mut copied, &[start], 2),
        ]
        .concat()
    };
    from(0)
        .into_iter()
        .for_each(|cost| assert_eq!(cost.unwrap(), Some(4)));
    from(1)
        .into_iter()
        .for_each(|cost| assert_fails!(cost, UnknownState));
}

#[test]
fn a_state_outside_the_graph_is_unknown() {
    let moves = edges::<u8>("0>1:1 1>2:1");
    let mut stored = Search::new(Graph::directed(3, moves.0.clone()).unwrap());
    let mut numbered = Search::new(moves.indexed(3, |&node| node as usize));
    for start in [3, 9] {
        let answers = [
            by_every_engine(&mut stored, &[0, start], 2),
            by_every_engine(&mut numbered, &[start], 2),
        ];
        answers
            .concat()
            .into_iter()
            .for_each(|cost| assert_fails!(cost, UnknownState));
        assert_fails!(stored.start(start).goal(2).count_paths(), UnknownState);
        assert_fails!(stored.start(0).goal(start).shortest_paths(), UnknownState);
        assert_fails!(stored.start(0).goal(start).cost(), UnknownState);
    }
}

#[test]
fn an_endless_space_meets_the_state_limit() {
    let mut search = Search::new(from_neighbors(|&x: &i64| [x + 2, x - 2]).symmetric());
    let limit = 5000;
    assert_fails!(search.start(0).goal(1).max_states(limit).cost(), StateLimit);
    assert_fails!(
        search.start(0).goal(1).max_states(limit).count_paths(),
        StateLimit
    );
    assert_fails!(
        search.start(0).goal(1).max_states(limit).shortest_paths(),
        StateLimit
    );
    assert_fails!(
        search
            .start(0)
            .goal(1)
            .max_states(limit)
            .bidirectional()
            .cost(),
        StateLimit
    );
    assert_fails!(
        search
            .start(0)
            .goal(1)
            .max_states(limit)
            .heuristic(|_| 0)
            .cost(),
        StateLimit
    );
    assert_fails!(
        search
            .start(0)
            .goal(1)
            .max_states(limit)
            .heuristic(|_| 0)
            .iterative_deepening()
            .cost(),
        StateLimit
    );
    assert_fails!(
        search
            .start(0)
            .goal(1)
            .max_states(limit)
            .paths_by_cost()
            .next()
            .unwrap(),
        StateLimit
    );
    assert_fails!(search.start(0).max_states(limit).tree(), StateLimit);
    assert_fails!(
        search.start(0).max_states(limit).explore().last().unwrap(),
        StateLimit
    );
}

/// Each search seeds its hash table anew, as each process does, so a tie that depended on a hash
/// would show here.
#[test]
fn ties_break_the_same_way_every_time() {
    let moves = edges::<u8>("0>1:2 0>2:2 1>3:2 2>3:2");
    let mut runs = Vec::new();
    for _ in 0..20 {
        on_both_stores!(moves, 4, |search| {
            let paths = [
                search.start(0).goal(3).path(),
                search.start(0).goal(3).bidirectional().path(),
                search.start(0).goal(3).heuristic(|_| 0).path(),
                search
                    .start(0)
                    .goal(3)
                    .heuristic(|_| 0)
                    .iterative_deepening()
                    .path(),
                search.start(0).goal(3).paths_by_cost().next().transpose(),
                search
                    .start(0)
                    .goal(3)
                    .shortest_paths()
                    .map(|all| all?.iter().next()),
            ];
            runs.push(paths.map(|path| route_of(&path.unwrap().unwrap())));
        });
    }
    assert!(runs.iter().all(|run| *run == runs[0]));
}
