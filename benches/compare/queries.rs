//! All shortest paths under a heuristic, and what stepping and fallible moves cost.

use crate::inputs::caves;
use crate::puzzles::{manhattan, scrambled_boards, slides, solved, weighted_slides};
use crate::suite::{Suite, in_tenths, path_cost, timed};
use crate::terrain::{Terrain, index_of};
use num_traits::AsPrimitive;
use pathfinding::prelude::astar_bag;
use pathseek::moves::Searchable;
use pathseek::{CostOf, Estimate, ExactWeight, Moves, Search, Weight};
use pathseek::{from_fn, from_neighbors, from_try_fn};
use std::hint::black_box;
use std::task::Poll;

pub fn run(suite: &mut Suite) {
    let terrain = Terrain::new(500);
    let start = terrain.cell(150, 150);
    let goal = terrain.cell(350, 350);
    all_paths_of_puzzles(suite);
    all_paths_on_grid(suite, &terrain, terrain.cell(280, 280), goal);
    stepping_on_grid(suite, &terrain, start, goal);
    stepping_in_caves(suite);
    fallible_moves(suite, &terrain, start, goal);
}

/// Lists every shortest path, and returns the number of states on them all.
fn our_listing<M>(
    moves: M,
    start: M::State,
    goal: M::State,
    estimate: impl Fn(&M::State) -> u32,
) -> u64
where
    M: Moves<Weight: ExactWeight<Cost = u64>>,
{
    let mut search = Search::new(moves);
    let guided = search.start(start).goal(goal).heuristic(estimate);
    let all = guided.shortest_paths().unwrap().unwrap();
    let lengths = all.iter().map(|path| black_box(path).states().len() as u64);
    lengths.sum()
}

/// The number of states on all the paths that `astar_bag` lists.
fn total_length<S>(paths: impl Iterator<Item = Vec<S>>) -> u64 {
    paths.map(|path| black_box(path).len() as u64).sum()
}

fn all_paths_of_puzzles(suite: &mut Suite) {
    let boards = scrambled_boards::<9>(300);
    let goal = solved();
    let ours = |&board: &[u8; 9]| our_listing(from_neighbors(slides), board, goal, manhattan);
    let peer = |board: &[u8; 9]| {
        let found = astar_bag(board, weighted_slides, manhattan, |&board| board == goal);
        let (paths, _) = found.unwrap();
        total_length(paths)
    };
    suite.compare(
        "8-puzzle, all best paths, hashed",
        [
            timed("pathseek", || boards.iter().map(ours).sum()),
            timed("pathfinding", || boards.iter().map(peer).sum()),
        ],
    );
}

fn all_paths_on_grid(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    let moves = |&cell: &u32| terrain.moves(cell);
    let estimate = |&cell: &u32| terrain.manhattan(cell, goal);
    let hashed = from_fn(moves);
    let numbered = hashed.indexed(terrain.cell_count(), index_of);
    let peer = || {
        let (paths, _) = astar_bag(&start, moves, estimate, |&cell| cell == goal).unwrap();
        total_length(paths)
    };
    suite.compare(
        "grid, all best paths, numbered",
        [
            timed("pathseek", || our_listing(&numbered, start, goal, estimate)),
            timed("pathfinding", peer),
        ],
    );
    suite.compare(
        "grid, all best paths, hashed",
        [
            timed("pathseek", || our_listing(&hashed, start, goal, estimate)),
            timed("pathfinding", peer),
        ],
    );
}

fn stepping_on_grid(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    let estimate = |&cell: &u32| terrain.manhattan(cell, goal);
    let hashed = from_fn(|&cell: &u32| terrain.moves(cell));
    let numbered = hashed.indexed(terrain.cell_count(), index_of);
    compare_stepping(suite, "grid A*, numbered", numbered, start, goal, estimate);
    compare_stepping(suite, "grid A*, hashed", hashed, start, goal, estimate);
}

fn stepping_in_caves(suite: &mut Suite) {
    let map = caves(512);
    let mut middle_row = (0..).map(|x| (x, 256));
    let start = middle_row.find(|&cell| map.is_open(cell)).unwrap();
    let farthest = Search::new(map.four_way()).start(start).explore().last();
    let goal = farthest.unwrap().unwrap().state;
    let moves = map.eight_way();
    compare_stepping(
        suite,
        "caves, A*",
        moves,
        start,
        goal,
        moves.heuristic(goal),
    );
}

fn compare_stepping<M, T>(
    suite: &mut Suite,
    name: &str,
    moves: M,
    start: M::State,
    goal: M::State,
    estimate: impl Fn(&M::State) -> T + Copy,
) where
    M: Moves<State: Copy, Weight: Weight<Cost: AsPrimitive<f64>>> + Copy,
    T: Estimate<CostOf<M>>,
{
    let in_steps = || {
        let mut stepper = Search::new(moves).into_stepper(start, goal, estimate);
        loop {
            if let Poll::Ready(path) = stepper.step(1000).unwrap() {
                return in_tenths(path.unwrap().cost().as_());
            }
        }
    };
    let at_once = || {
        let mut search = Search::new(moves);
        let path = search.start(start).goal(goal).heuristic(estimate).path();
        in_tenths(path_cost(path).as_())
    };
    suite.compare_with_plain_way(
        &format!("{name}, 1,000 a step"),
        [timed("stepper", in_steps), timed("one call", at_once)],
    );
}

fn fallible_moves(suite: &mut Suite, terrain: &Terrain, start: u32, goal: u32) {
    fn cost(moves: impl Searchable<State = u32, Weight = u32>, start: u32, goal: u32) -> u64 {
        path_cost(Search::new(moves).start(start).goal(goal).path())
    }

    // The compiler must not see that no cell fails.
    let broken_cell = black_box(u32::MAX);
    let fallible = from_try_fn(|&cell: &u32| {
        if cell == broken_cell {
            return Err(std::fmt::Error);
        }
        Ok(terrain.moves(cell))
    });
    let plain = from_fn(|&cell: &u32| terrain.moves(cell));
    let cells = terrain.cell_count();

    let numbered_fallible = || cost(fallible.clone().indexed(cells, index_of), start, goal);
    let numbered_plain = || cost(plain.indexed(cells, index_of), start, goal);
    suite.compare_with_plain_way(
        "grid Dijkstra, numbered, from_try_fn",
        [
            timed("from_try_fn", numbered_fallible),
            timed("from_fn", numbered_plain),
        ],
    );
    suite.compare_with_plain_way(
        "grid Dijkstra, hashed, from_try_fn",
        [
            timed("from_try_fn", || cost(fallible.clone(), start, goal)),
            timed("from_fn", || cost(plain, start, goal)),
        ],
    );
}
