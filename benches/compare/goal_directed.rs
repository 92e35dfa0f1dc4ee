//! A*, bidirectional search, IDA* and the k shortest paths, each beside its twin in `pathfinding`.

use crate::by_hand;
use crate::puzzles::{manhattan, scrambled_boards, slides, solved, weighted_slides};
use crate::suite::{Suite, path_cost, timed};
use crate::terrain::{Terrain, index_of};
use pathfinding::prelude as theirs;
use pathseek::{Moves, Reversible, Search, Weight, from_fn, from_neighbors};

pub fn run(suite: &mut Suite) {
    let terrain = Terrain::new(500);
    let start = terrain.cell(150, 150);
    let goal = terrain.cell(350, 350);
    a_star(suite, &terrain, start, goal);
    bidirectional_bfs(suite, &terrain, start, goal);
    bidirectional_dijkstra(suite, &terrain, start, goal);
    k_shortest_paths(suite);
    ida_star(suite);
}

fn a_star(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    fn cost(
        moves: impl Moves<State = u32, Weight = u32>,
        start: u32,
        goal: u32,
        estimate: impl Fn(&u32) -> u32,
    ) -> u64 {
        let mut search = Search::new(moves);
        path_cost(search.start(start).goal(goal).heuristic(estimate).path())
    }

    let cells = terrain.cell_count();
    let moves = |&cell: &u32| terrain.moves(cell);
    let estimate = |&cell: &u32| terrain.manhattan(cell, goal);
    let hashed = from_fn(moves);
    let numbered = hashed.indexed(cells, index_of);
    let peer = || {
        let (_, cost) = theirs::astar(&start, moves, estimate, |&cell| cell == goal).unwrap();
        cost.into()
    };
    let by_hand = || by_hand::dial_path(cells, start, goal, moves, estimate);
    suite.compare(
        "grid A*, numbered",
        [
            timed("pathseek", || cost(numbered, start, goal, estimate)),
            timed("pathfinding", peer),
            timed("by hand", by_hand),
        ],
    );
    suite.compare(
        "grid A*, hashed",
        [
            timed("pathseek", || cost(hashed, start, goal, estimate)),
            timed("pathfinding", peer),
        ],
    );
}

/// Compares our search with the peer's, first on numbered and then on hashed states.
fn compare_on_both_stores(
    suite: &mut Suite,
    name: &str,
    numbered: impl Fn() -> u64,
    hashed: impl Fn() -> u64,
    peer: impl Fn() -> u64,
) {
    suite.compare(
        &format!("{name}, numbered"),
        [timed("pathseek", numbered), timed("pathfinding", &peer)],
    );
    suite.compare(
        &format!("{name}, hashed"),
        [timed("pathseek", hashed), timed("pathfinding", &peer)],
    );
}

fn bidirectional_cost<M>(moves: M, start: u32, goal: u32) -> u64
where
    M: Reversible<State = u32, Weight: Weight<Cost = u64>>,
{
    let mut search = Search::new(moves);
    path_cost(search.start(start).goal(goal).bidirectional().path())
}

fn bidirectional_bfs(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    let start = terrain.connected_cell_from(start);
    let goal = terrain.connected_cell_from(goal);
    let neighbors = |&cell: &u32| terrain.open_neighbors(cell);
    let hashed = from_neighbors(neighbors).symmetric();
    let numbered = hashed.indexed(terrain.cell_count(), index_of);
    let peer = || {
        let path = theirs::bfs_bidirectional(&start, &goal, neighbors, neighbors);
        path.unwrap().len() as u64 - 1
    };
    compare_on_both_stores(
        suite,
        "bidirectional BFS",
        || bidirectional_cost(numbered, start, goal),
        || bidirectional_cost(hashed, start, goal),
        peer,
    );
}

fn bidirectional_dijkstra(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    let moves = |&cell: &u32| terrain.symmetric_moves(cell);
    let hashed = from_fn(moves).symmetric();
    let numbered = hashed.indexed(terrain.cell_count(), index_of);
    let peer = || {
        let (_, cost) = theirs::dijkstra_bidirectional(&start, &goal, moves, moves).unwrap();
        cost.into()
    };
    compare_on_both_stores(
        suite,
        "bidirectional Dijkstra",
        || bidirectional_cost(numbered, start, goal),
        || bidirectional_cost(hashed, start, goal),
        peer,
    );
}

/// The sum of the costs of the `count` shortest paths from cell 0 to `goal`.
pub fn total_of_shortest(
    moves: impl Moves<State = u32, Weight = u32>,
    goal: u32,
    count: usize,
) -> u64 {
    let mut search = Search::new(moves);
    let paths = search.start(0).goal(goal).paths_by_cost();
    paths.take(count).map(|path| path.unwrap().cost()).sum()
}

/// The same between the corners of a terrain, by `pathfinding`.
fn total_by_yen(terrain: &Terrain, count: usize) -> u64 {
    let goal = terrain.last_cell();
    let paths = theirs::yen(&0, |&cell| terrain.moves(cell), |&cell| cell == goal, count);
    paths.iter().map(|&(_, cost)| u64::from(cost)).sum()
}

fn k_shortest_paths(suite: &mut Suite) {
    let terrain = Terrain::new(40);
    let goal = terrain.last_cell();
    let hashed = from_fn(|&cell: &u32| terrain.moves(cell));
    let numbered = hashed.indexed(terrain.cell_count(), index_of);
    compare_on_both_stores(
        suite,
        "20 shortest paths",
        || total_of_shortest(numbered, goal, 20),
        || total_of_shortest(hashed, goal, 20),
        || total_by_yen(&terrain, 20),
    );
}

fn ida_star(suite: &mut Suite) {
    // One board's time is much a matter of luck in the last iteration, so this takes several.
    let boards = scrambled_boards::<16>(120);
    let goal = solved();
    let ours = |&board: &[u8; 16]| {
        let mut search = Search::new(from_neighbors(slides));
        let guided = search.start(board).goal(goal).heuristic(manhattan);
        path_cost(guided.iterative_deepening().path())
    };
    let peer = |board: &[u8; 16]| {
        let found = theirs::idastar(board, weighted_slides, manhattan, |&board| board == goal);
        let (_, cost) = found.unwrap();
        u64::from(cost)
    };
    suite.compare(
        "15-puzzle IDA*",
        [
            timed("pathseek", || boards.iter().map(ours).sum()),
            timed("pathfinding", || boards.iter().map(peer).sum()),
        ],
    );
}
