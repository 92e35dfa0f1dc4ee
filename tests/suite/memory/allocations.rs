//! What searches, graphs and readers ask of the allocator, and that it may refuse.

use crate::common::spaces::{RING_STATES, hashed, numbered, ring};
use crate::common::{assert_fails, heap};
use pathseek::formats::{read_graph, read_map};
use pathseek::graph::Graph;
use pathseek::grid::{Grid, JumpSearch};
use pathseek::{Cost, ExactWeight, Moves, Result, Reversible, Search, Unit, ZeroOne};
use pathseek::{from_emit, from_neighbors};
use std::fmt::Debug;
use std::time::Duration;

/// How many allocations `query` makes the second time that it runs.
fn allocations_when_warm<T>(mut query: impl FnMut() -> T) -> usize {
    query();
    let (_, usage) = heap::measure(query);
    usage.allocations
}

#[track_caller]
fn assert_no_allocation_when_warm<T>(query: impl FnMut() -> T) {
    assert_eq!(allocations_when_warm(query), 0);
}

fn zero<C: Cost>(_: &u32) -> C {
    C::ZERO
}

#[test]
fn a_warm_query_allocates_only_its_answer() {
    fn on_both_stores<W: ExactWeight>(weight: fn(u32) -> W) {
        let moves = ring(weight);
        assert_warm_search(hashed(&moves));
        assert_warm_search(numbered(&moves, RING_STATES));
    }
    on_both_stores(|_| Unit);
    on_both_stores(|_| ZeroOne::One);
    on_both_stores(|distance| distance % 9);
    on_both_stores(|distance| distance * 1000);
    on_both_stores(|distance| Duration::from_secs(distance.into()));
    assert_warm_grid_searches();
}

fn assert_warm_search<W: ExactWeight>(
    mut search: Search<impl Reversible<State = u32, Weight = W>>,
) {
    let zero = zero::<W::Cost>;
    assert_no_allocation_when_warm(|| search.start(0).goal(2500).cost().unwrap().unwrap());
    assert_no_allocation_when_warm(|| search.starts([9, 99]).goal(30).cost().unwrap().unwrap());
    assert_no_allocation_when_warm(|| {
        let query = search.starts_at([(0, W::Cost::ZERO)]).goal(30);
        query.cost().unwrap()
    });
    assert_no_allocation_when_warm(|| {
        let query = search.start(0).goal(2500).bidirectional();
        query.cost().unwrap().unwrap()
    });
    assert_no_allocation_when_warm(|| {
        let query = search.start(0).goal(2500).heuristic(zero);
        query.cost().unwrap().unwrap()
    });
    assert_no_allocation_when_warm(|| {
        let query = search.start(0).goal(140).heuristic(zero);
        query.iterative_deepening().cost().unwrap().unwrap()
    });
    assert_no_allocation_when_warm(|| search.start(0).goal(140).count_paths().unwrap().unwrap());
    assert_no_allocation_when_warm(|| {
        let query = search.start(0).goal(140).heuristic(zero);
        query.count_paths().unwrap()
    });
    assert_no_allocation_when_warm(|| search.start(0).tree().unwrap().len());
    assert_no_allocation_when_warm(|| search.starts([9, 999]).tree().unwrap().len());
    assert_no_allocation_when_warm(|| search.start(0).explore().count());

    // A path is its states and its weights.
    let path = || search.start(0).goal(2500).path().unwrap().unwrap();
    assert!(allocations_when_warm(path) <= 2);
}

fn assert_warm_grid_searches() {
    let grid = Grid::from_fn(99, 99, |(x, y)| x % 5 != 2 || y % 7 == x % 7).unwrap();
    let start = (0, 0);
    let goal = (98, 98);
    let mut jumps = JumpSearch::new(&grid).unwrap();
    assert_no_allocation_when_warm(|| jumps.cost(start, goal).unwrap().unwrap());

    let door = (50, 50);
    let mut search = Search::new(grid.clone().into_eight_way());
    assert_no_allocation_when_warm(|| {
        for is_open in [false, true] {
            jumps.set_open(door, is_open).unwrap();
            jumps.cost(start, goal).unwrap();
            let grid = search.moves_mut().grid_mut();
            grid.set_open(door, is_open).unwrap();
            search.start(start).goal(goal).cost().unwrap();
        }
    });
}

#[test]
fn a_small_query_after_a_large_one_is_right_and_allocates_nothing() {
    fn assert_on(mut search: Search<impl Moves<State = u32, Weight = Unit>>) {
        assert_eq!(search.start(0).goal(200_000).cost().unwrap(), Some(200_000));
        let ((), usage) = heap::measure(|| {
            for start in (0..60_000).step_by(3) {
                let cost = search.start(start).goal(start + 10).cost();
                assert_eq!(cost.unwrap(), Some(10));
            }
        });
        assert_eq!(usage.allocations, 0);
    }
    let chain = from_neighbors(|&x: &u32| [x + 1]);
    assert_on(hashed(&chain));
    assert_on(numbered(&chain, 200_001));
}

#[test]
fn cost_records_no_parents() {
    let moves = ring(|distance| distance);
    let (_, for_cost) = heap::measure(|| hashed(&moves).start(0).goal(2500).cost());
    let (_, for_path) = heap::measure(|| hashed(&moves).start(0).goal(2500).path());
    assert!(for_cost.peak + 8 * 4000 < for_path.peak);
}

#[test]
fn a_graph_takes_8_bytes_an_arc_and_4_a_node_in_each_direction() {
    let edges = || (0..3000).map(|edge| (edge % 1000, (edge + 1) % 1000, 1_u32));
    for build in [Graph::directed, Graph::undirected] {
        let (graph, usage) = heap::measure(|| build(1000, edges()).unwrap());
        // An undirected graph has twice the arcs, and one list serves both directions.
        let lists = 6000 / graph.arc_count();
        assert_eq!(usage.held as usize, 2 * 3000 * 8 + lists * 1001 * 4);
    }
}

#[test]
fn a_header_alone_claims_no_memory() {
    for text in [
        "p sp 2000000000 1\na 1 2000000000 5",
        "p sp 9 4000000000\n",
        "# Edges: 999999999999\n1 18446744073709551615",
    ] {
        let read = || read_graph(text.as_bytes()).map(|file| file.to_graph::<u32>());
        let (_, usage) = heap::measure(read);
        assert!(usage.peak < 50_000, "{text}: {usage:?}");
    }
    let (map, usage) = heap::measure(|| read_map("height 40000\nwidth 40000\nmap\n".as_bytes()));
    assert!(map.is_err());
    assert!(usage.peak < 50_000);
}

/// Refuses each allocation of a cold query in turn. It must fail, and leave its search usable.
fn assert_survives_each_refusal<M: Moves + Clone, T: PartialEq + Debug>(
    search: &Search<M>,
    query: impl Fn(&mut Search<M>) -> Result<T>,
) {
    let expected = query(&mut search.clone()).unwrap();
    for refused in 1.. {
        let mut cold = search.clone();
        let (answer, usage) = heap::measure_refusing(refused, || query(&mut cold));
        if usage.allocations < refused {
            break;
        }
        assert_fails!(answer, OutOfMemory);
        assert_eq!(query(&mut cold).unwrap(), expected);
    }
}

#[test]
fn any_table_may_fail_to_grow() {
    fn on_both_stores<W: ExactWeight<Cost = u64>>(weights: [W; 3]) {
        // Parallel moves improve on, and tie with, a state that has only just been stored.
        let moves = from_emit(|&x: &u32, out| {
            for to in [x + 1, x + 2, x.wrapping_sub(1), x.wrapping_sub(2)] {
                if to >= 300 {
                    continue;
                }
                for weight in &weights {
                    out.push(to, weight.clone());
                }
            }
        });
        let moves = moves.symmetric();
        assert_on(&hashed(&moves));
        assert_on(&numbered(&moves, 5000));
    }

    fn assert_on<M>(search: &Search<M>)
    where
        M: Reversible<State = u32, Weight: ExactWeight<Cost = u64>> + Clone,
    {
        let zero = zero::<u64>;
        assert_survives_each_refusal(search, |search| search.start(0).goal(299).cost());
        assert_survives_each_refusal(search, |search| {
            search.start(0).goal(299).bidirectional().cost()
        });
        assert_survives_each_refusal(search, |search| {
            search.start(0).goal(299).heuristic(zero).cost()
        });
        assert_survives_each_refusal(search, |search| {
            let guided = search.start(0).goal(6).heuristic(zero);
            guided.iterative_deepening().cost()
        });
        assert_survives_each_refusal(search, |search| search.start(0).goal(70).count_paths());
        assert_survives_each_refusal(search, |search| {
            search.start(0).goal(20).heuristic(zero).count_paths()
        });
        assert_survives_each_refusal(search, |search| {
            Ok(search.start(0).shortest_path_dag()?.iter().len())
        });
        assert_survives_each_refusal(search, |search| Ok(search.start(0).tree()?.len()));
    }

    on_both_stores([Unit; 3]);
    on_both_stores([ZeroOne::One; 3]);
    on_both_stores([5000, 3000, 3000]);
    on_both_stores([9, 3, 3]);
}
