//! A `Search` keeps its memory, and nothing else, from one query to the next.

use crate::common::heap;
use crate::common::{assert_fails, on_both_stores};
use pathseek::graph::Graph;
use pathseek::grid::{Grid, JumpSearch};
use pathseek::{
    ExactWeight, Moves, Reversible, Search, Unit, Weight, ZeroOne, from_emit, from_neighbors,
};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

const RING: u32 = 5000;

fn ring<W: Weight>(weight: fn(u32) -> W) -> impl Reversible<State = u32, Weight = W> {
    from_emit(move |&x: &u32, out| {
        for step in [1, 70] {
            out.push((x + step) % RING, weight(step));
            out.push((x + RING - step) % RING, weight(step));
        }
    })
    .symmetric()
}

fn allocations_when_warm<T>(mut query: impl FnMut() -> T) -> usize {
    query();
    heap::measure(query).1.allocations
}

#[test]
fn a_warm_query_allocates_only_its_answer() {
    fn check<W: ExactWeight>(weight: fn(u32) -> W) {
        on_both_stores!(ring(weight), RING as usize, |search| {
            let zero = |_: &u32| <W::Cost as pathseek::Cost>::ZERO;
            let counts = [
                allocations_when_warm(|| search.start(0).goal(2500).cost().unwrap().unwrap()),
                allocations_when_warm(|| search.starts([9, 99]).goal(30).cost().unwrap().unwrap()),
                allocations_when_warm(|| {
                    search
                        .start(0)
                        .goal(2500)
                        .bidirectional()
                        .cost()
                        .unwrap()
                        .unwrap()
                }),
                allocations_when_warm(|| {
                    search
                        .start(0)
                        .goal(2500)
                        .heuristic(zero)
                        .cost()
                        .unwrap()
                        .unwrap()
                }),
                allocations_when_warm(|| {
                    search
                        .start(0)
                        .goal(140)
                        .heuristic(zero)
                        .iterative_deepening()
                        .cost()
                        .unwrap()
                        .unwrap()
                }),
                allocations_when_warm(|| search.start(0).goal(140).count_paths().unwrap().unwrap()),
                allocations_when_warm(|| search.start(0).tree().unwrap().len()),
                allocations_when_warm(|| search.start(0).explore().count()),
                allocations_when_warm(|| search.starts([9, 999]).tree().unwrap().len()),
                allocations_when_warm(|| {
                    search.starts_at([(0, zero(&0))]).goal(30).cost().unwrap()
                }),
                allocations_when_warm(|| {
                    search
                        .start(0)
                        .goal(140)
                        .heuristic(zero)
                        .count_paths()
                        .unwrap()
                }),
            ];
            assert_eq!(counts, [0; 11]);
            // A path is its states and its weights.
            assert!(
                allocations_when_warm(|| search.start(0).goal(2500).path().unwrap().unwrap()) <= 2
            );
        });
    }
    check(|_| Unit);
    check(|_| ZeroOne::One);
    check(|step| step % 9);
    check(|step| step * 1000);
    check(|step| Duration::from_secs(step.into()));

    let grid = Grid::from_fn(99, 99, |(x, y)| x % 5 != 2 || y % 7 == x % 7).unwrap();
    let mut jumps = JumpSearch::new(&grid).unwrap();
    assert_eq!(
        allocations_when_warm(|| jumps.cost((0, 0), (98, 98)).unwrap().unwrap()),
        0
    );

    let mut search = Search::new(grid.clone().into_eight_way());
    let edit_and_ask = || {
        [false, true].map(|is_open| {
            jumps.set_open((50, 50), is_open).unwrap();
            search
                .moves_mut()
                .grid_mut()
                .set_open((50, 50), is_open)
                .unwrap();
            [
                jumps.cost((0, 0), (98, 98)),
                search.start((0, 0)).goal((98, 98)).cost(),
            ]
            .map(Result::unwrap)
        })
    };
    assert_eq!(allocations_when_warm(edit_and_ask), 0);
}

#[test]
fn a_small_query_after_a_large_one_is_right_and_allocates_nothing() {
    on_both_stores!(from_neighbors(|&x: &u32| [x + 1]), 200_001, |search| {
        assert_eq!(search.start(0).goal(200_000).cost().unwrap(), Some(200_000));
        let (_, usage) = heap::measure(|| {
            for start in (0..20_000).map(|query| query * 3) {
                assert_eq!(
                    search.start(start).goal(start + 10).cost().unwrap(),
                    Some(10)
                );
            }
        });
        assert_eq!(usage.allocations, 0);
    });
}

#[test]
fn cost_records_no_parents() {
    let peak = |answer: fn(pathseek::search::Query<'_, _, _>)| {
        heap::measure(|| answer(Search::new(ring(|step| step)).start(0).goal(2500)))
            .1
            .peak
    };
    assert!(peak(|query| drop(query.cost())) + 8 * 4000 < peak(|query| drop(query.path())));
}

#[test]
fn a_graph_takes_8_bytes_an_arc_and_4_a_node_each_way() {
    let arcs = || (0..3000).map(|arc| (arc % 1000, (arc + 1) % 1000, 1_u32));
    for build in [Graph::directed, Graph::undirected] {
        let (graph, usage) = heap::measure(|| build(1000, arcs()).unwrap());
        let directions = 6000 / graph.arc_count();
        assert_eq!(usage.held as usize, 2 * 3000 * 8 + directions * 1001 * 4);
    }
}

#[test]
fn a_header_alone_claims_no_memory() {
    use pathseek::formats::{read_graph, read_map};
    for text in [
        "p sp 2000000000 1\na 1 2000000000 5",
        "p sp 9 4000000000\n",
        "# Edges: 999999999999\n1 18446744073709551615",
    ] {
        let (_, usage) =
            heap::measure(|| read_graph(text.as_bytes()).map(|file| file.to_graph::<u32>()));
        assert!(usage.peak < 50_000, "{text}: {usage:?}");
    }
    let (map, usage) = heap::measure(|| read_map("height 40000\nwidth 40000\nmap\n".as_bytes()));
    assert!(map.is_err() && usage.peak < 50_000);
}

/// What the moves out of state 7 do wrong.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    Negative,
    Overflow,
    Panic,
}

#[test]
fn a_search_is_usable_after_any_error_or_panic() {
    let fault = Cell::new(Fault::None);
    let moves = from_emit(|&x: &u32, out| {
        out.push(x.saturating_sub(1), 2);
        match (x, fault.get()) {
            (7, Fault::Negative) => out.push(8, -1),
            (7 | 8, Fault::Overflow) => out.push(x + 1, i64::MAX),
            (7, Fault::Panic) => panic!("a fault in the caller's moves"),
            _ => out.push(x + 1, 2),
        }
    });
    on_both_stores!(moves.symmetric(), 50, |search| {
        macro_rules! assert_recovered {
            () => {
                fault.set(Fault::None);
                assert_eq!(search.start(3).goal(20).path().unwrap().unwrap().cost(), 34);
                assert_eq!(
                    search
                        .start(3)
                        .goal(20)
                        .bidirectional()
                        .path()
                        .unwrap()
                        .unwrap()
                        .cost(),
                    34
                );
                assert_eq!(
                    search.start(3).goal(20).heuristic(|_| 0).cost().unwrap(),
                    Some(34)
                );
                assert_eq!(
                    search
                        .start(3)
                        .goal(20)
                        .heuristic(|_| 0)
                        .iterative_deepening()
                        .cost()
                        .unwrap(),
                    Some(34)
                );
                assert_eq!(
                    search
                        .start(3)
                        .goal(20)
                        .count_paths()
                        .unwrap()
                        .unwrap()
                        .paths,
                    1
                );
            };
        }
        for kind in [Fault::Negative, Fault::Overflow, Fault::Panic] {
            macro_rules! assert_survives {
                ($($answer:tt)*) => {
                    fault.set(kind);
                    let fails = AssertUnwindSafe(|| search.start(0)$($answer)*.is_err());
                    let outcome = catch_unwind(fails);
                    assert_eq!(outcome.ok(), (kind != Fault::Panic).then_some(true));
                    assert_recovered!();
                };
            }
            assert_survives!(.goal(20).path());
            assert_survives!(.goal(20).heuristic(|_| 0).path());
            assert_survives!(.goal(20).heuristic(|_| 0).iterative_deepening().path());
            assert_survives!(.goal(20).shortest_paths());
            assert_survives!(.goal(20).paths_by_cost().next().unwrap());
            assert_survives!(.tree());
        }
        assert_fails!(
            search
                .start(0)
                .goal(20)
                .bidirectional()
                .max_states(5)
                .cost(),
            StateLimit
        );
        assert_recovered!();
        assert_fails!(
            search.start(0).goal(20).cancel_if(|_| true).cost(),
            Cancelled
        );
        assert_recovered!();
        assert!(search.start(0).max_states(99).tree().is_err());
        assert_recovered!();
        assert!(search.start(77).goal(0).max_states(9).cost().is_err());
        assert_recovered!();
        assert_eq!(search.start(10).explore().take(5).count(), 5);
        assert_recovered!();
    });
}

#[test]
fn any_table_may_fail_to_grow() {
    fn check<W: ExactWeight<Cost = u64>>(weights: [W; 3]) {
        // Parallel moves that improve on and tie with a state that has only just been stored.
        let moves = from_emit(|&x: &u32, out| {
            for to in [x + 1, x + 2, x.wrapping_sub(1), x.wrapping_sub(2)]
                .into_iter()
                .filter(|&to| to < 300)
            {
                weights
                    .iter()
                    .for_each(|weight| out.push(to, weight.clone()));
            }
        });
        on_both_stores!(moves.symmetric(), 5000, |search| {
            macro_rules! assert_survives {
                ($($answer:tt)*) => {
                    let expected = search.start(0)$($answer)*.unwrap();
                    for refused in 1.. {
                        let mut cold = search.clone();
                        let (answer, usage) = heap::measure_refusing(refused, || cold.start(0)$($answer)*);
                        if usage.allocations < refused {
                            break;
                        }
                        assert_fails!(answer, OutOfMemory);
                        assert_eq!(cold.start(0)$($answer)*.unwrap(), expected);
                    }
                };
            }
            assert_survives!(.goal(299).cost());
            assert_survives!(.goal(299).bidirectional().cost());
            assert_survives!(.goal(299).heuristic(|_| 0).cost());
            assert_survives!(.goal(6).heuristic(|_| 0).iterative_deepening().cost());
            assert_survives!(.goal(70).count_paths());
            assert_survives!(.goal(20).heuristic(|_| 0).count_paths());
            assert_survives!(.shortest_path_dag().map(|dag| dag.iter().len()));
            assert_survives!(.tree().map(|tree| tree.len()));
        });
    }
    check([Unit; 3]);
    check([ZeroOne::One; 3]);
    check([5000, 3000, 3000]);
    check([9, 3, 3]);
}

#[test]
fn a_bfs_is_usable_after_a_panic() {
    on_both_stores!(ring(|_| Unit), RING as usize, |search| {
        let panicking = || {
            search
                .start(0)
                .goal_where(|&x| x == 300 && panic!("a fault in the goal"))
                .cost()
        };
        assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
        assert_eq!(search.start(1).goal(283).cost().unwrap(), Some(6));
    });
}

#[test]
fn the_move_set_and_its_numbering_may_change_between_queries() {
    let offset = Cell::new(0);
    let moves =
        from_neighbors(|&x: &usize| [(x + 1) % 100]).indexed(100, |&x| (x + offset.get()) % 100);
    let mut search = Search::new(moves);
    for shift in [0, 5, 50, 0] {
        offset.set(shift);
        assert_eq!(search.start(0).goal(60).cost().unwrap(), Some(60));
    }

    let line = |nodes: u32| {
        Graph::directed(nodes as usize, (1..nodes).map(|to| (to - 1, to, Unit))).unwrap()
    };
    let mut search = Search::new(line(1));
    for nodes in [50, 5, 500] {
        *search.moves_mut() = line(nodes);
        assert_eq!(
            search.start(0).goal(nodes - 1).cost().unwrap(),
            Some(u64::from(nodes) - 1)
        );
        assert_eq!(
            search.start(0).tree().unwrap().len(),
            search.moves().node_count()
        );
    }
}
