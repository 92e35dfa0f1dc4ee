//! The k cheapest walks and paths, timed moves, and weighted A*.

use crate::goal_directed::total_of_shortest;
use crate::growth::total_of_shortest_walks;
use crate::inputs::{Random, dimacs_edges, node_count, roads};
use crate::suite::{Suite, path_cost, timed};
use crate::terrain::{Terrain, index_of};
use pathfinding::prelude::astar;
use pathseek::graph::Graph;
use pathseek::grid::{Cell, CostGrid};
use pathseek::moves::Searchable;
use pathseek::{Moves, Search, from_fn, from_timed_fn};
use std::cell::OnceCell;

pub fn run(suite: &mut Suite) {
    cheapest_walks(suite);
    ten_best_paths(suite, 400);
    ten_best_paths(suite, 1000);
    timed_moves(suite);
    weighted_a_star(suite);
}

fn cheapest_walks(suite: &mut Suite) {
    const K: usize = 10;
    let (name, edges) = match dimacs_edges("roads/bremen_dist.gr") {
        Some(edges) => ("Bremen", edges),
        None => ("roads", roads(200)),
    };
    let graph = Graph::directed(node_count(&edges), edges.iter().copied()).unwrap();
    let theirs = petgraph::graph::DiGraph::<(), u32>::from_edges(&edges);
    let ours = || {
        let mut walks_seen = vec![0; graph.node_count()];
        let mut total = 0;
        for walk in Search::new(&graph).start(0).explore_walks(K) {
            let walk = walk.unwrap();
            walks_seen[walk.state as usize] += 1;
            if walks_seen[walk.state as usize] == K {
                total += walk.cost;
            }
        }
        total
    };
    let peer = || {
        let weight = |edge: petgraph::graph::EdgeReference<u32>| u64::from(*edge.weight());
        let costs = petgraph::algo::k_shortest_path(&theirs, 0.into(), None, K, weight);
        costs.values().sum()
    };
    suite.compare(
        &format!("{name}, the 10th shortest walk to each node"),
        [timed("pathseek", ours), timed("petgraph", peer)],
    );
}

/// The two sides do unlike work, so each checks its own answer and returns the best path's cost.
fn ten_best_paths(suite: &mut Suite, side: u32) {
    let terrain = Terrain::new(side);
    let goal = terrain.last_cell();
    let moves = from_fn(|&cell: &u32| terrain.moves(cell));
    let moves = moves.indexed(terrain.cell_count(), index_of);
    let one_search = || path_cost(Search::new(moves).start(0).goal(goal).path());
    let expected = OnceCell::new();
    let ten_paths = || {
        let (total, least) =
            *expected.get_or_init(|| (total_of_shortest_walks(&terrain, 10), one_search()));
        assert_eq!(total_of_shortest(moves, goal, 10), total);
        least
    };
    suite.compare_with_plain_way(
        &format!("10 shortest paths, {side} x {side} (beside one path)"),
        [timed("paths_by_cost", ten_paths), timed("path", one_search)],
    );
}

fn timed_moves(suite: &mut Suite) {
    fn cost(moves: impl Searchable<State = u32, Weight = u32>, goal: u32) -> u64 {
        path_cost(Search::new(moves).start(0).goal(goal).path())
    }

    let terrain = Terrain::new(500);
    let (cells, goal) = (terrain.cell_count(), terrain.last_cell());
    let plain = from_fn(|&cell: &u32| terrain.moves(cell));
    let by_time = from_timed_fn(|&cell: &u32, _now| terrain.moves(cell));
    suite.compare_with_plain_way(
        "grid Dijkstra, numbered, from_timed_fn",
        [
            timed("from_timed_fn", || {
                cost(by_time.clone().indexed(cells, index_of), goal)
            }),
            timed("from_fn", || cost(plain.indexed(cells, index_of), goal)),
        ],
    );
    suite.compare_with_plain_way(
        "grid Dijkstra, hashed, from_timed_fn",
        [
            timed("from_timed_fn", || cost(by_time.clone(), goal)),
            timed("from_fn", || cost(plain, goal)),
        ],
    );
}

/// Ties decide which path is found, so each side checks its promise and returns the least cost.
fn weighted_a_star(suite: &mut Suite) {
    const SIDE: u32 = 512;
    let (start, goal) = ((0, 0), (SIDE - 1, SIDE - 1));
    let mut random = Random(6);
    let map = CostGrid::from_fn(SIDE, SIDE, |(x, y)| {
        let is_wall = random.below(10) == 0 && x != y && x != y + 1;
        let cost = 1 + random.below(9);
        (!is_wall).then_some(cost)
    });
    let map = map.unwrap();
    let least = path_cost(Search::new(&map).start(start).goal(goal).path());
    let neighbors = |&(x, y): &Cell| {
        let near = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        near.into_iter()
            .filter_map(|cell| Some((cell, map.cost(cell)?)))
    };
    let mut plain_search = Search::new(&map);
    let mut plain = || {
        let query = plain_search.start(start).goal(goal);
        path_cost(query.heuristic(map.heuristic(goal)).path())
    };
    for factor in [1.5, 3.0, 4.0] {
        let checked = |cost: u64| {
            assert!(least <= cost && cost as f64 <= factor * least as f64);
            least
        };
        let mut search = Search::new(&map);
        let mut found_cost = || {
            let query = search.start(start).goal(goal);
            let guided = query.heuristic(map.heuristic(goal));
            path_cost(guided.within_factor(factor).path())
        };
        let percent_more = 100.0 * (found_cost() as f64 / least as f64 - 1.0);
        let mut ours = || checked(found_cost());
        suite.compare_with_plain_way(
            &format!("cost map, A* within a factor of {factor} (costs {percent_more:.1}% more)"),
            [timed("within_factor", &mut ours), timed("A*", &mut plain)],
        );

        let peer = || {
            let inflated = |&(x, y): &Cell| (f64::from(goal.0 - x + goal.1 - y) * factor) as u32;
            let (_, cost) = astar(&start, neighbors, inflated, |&cell| cell == goal).unwrap();
            checked(cost.into())
        };
        suite.compare(
            &format!("cost map, A* within a factor of {factor} (ours reused)"),
            [timed("pathseek", ours), timed("pathfinding", peer)],
        );
    }
}
