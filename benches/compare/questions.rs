//! All best paths under a heuristic, and what stepping and fallible moves cost.

use crate::inputs::{Terrain, caves, misplacement, scrambled, slides, solved};
use crate::suite::Suite;
use pathfinding::prelude::astar_bag;
use pathseek::moves::Searchable;
use pathseek::{CostOf, Estimate, Moves, Path, Search, from_fn, from_neighbors, from_try_fn};
use std::hint::black_box;
use std::task::Poll;

pub fn run(suite: &mut Suite) {
    let (boards, goal) = (
        [1, 2, 3, 4, 5, 6, 7, 8].map(|seed| scrambled::<9>(seed, 300)),
        solved(),
    );
    let ends = boards.map(|board| (board, goal));
    let steps = |&board: &[u8; 9]| slides(board);
    all_best_paths(
        suite,
        "8-puzzle, all best paths, hashed",
        (from_neighbors(steps), |board| {
            steps(board).map(|next| (next, 1))
        }),
        &ends,
        misplacement,
    );

    let terrain = Terrain::new(500);
    let (cells, start, goal) = (terrain.cells(), 150 * 501, 350 * 501);
    let (moves, estimate) = (
        |&cell: &u32| terrain.moves(cell),
        |&cell: &u32| terrain.distance(cell, goal),
    );
    let (number, near) = (|&cell: &u32| cell as usize, [(280 * 501, goal)]);
    let (hashed, numbered) = (from_fn(moves), from_fn(moves).indexed(cells, number));
    all_best_paths(
        suite,
        "grid, all best paths, numbered",
        (numbered, moves),
        &near,
        estimate,
    );
    all_best_paths(
        suite,
        "grid, all best paths, hashed",
        (hashed, moves),
        &near,
        estimate,
    );

    stepping(
        suite,
        "grid A*, numbered, 1,000 a step",
        numbered,
        (start, goal),
        estimate,
    );
    stepping(
        suite,
        "grid A*, hashed, 1,000 a step",
        hashed,
        (start, goal),
        estimate,
    );
    let map = caves(512);
    let first = (0..)
        .find(|&x| map.is_open((x, 256)))
        .map(|x| (x, 256))
        .unwrap();
    let furthest = Search::new(map.four_way())
        .start(first)
        .explore()
        .last()
        .unwrap()
        .unwrap()
        .state;
    let (steps, ends) = (map.eight_way(), (first, furthest));
    stepping(
        suite,
        "caves, A*, 1,000 a step",
        steps,
        ends,
        steps.heuristic(furthest),
    );

    let broken = black_box(u32::MAX);
    let fallible = from_try_fn(|cell: &u32| match *cell == broken {
        true => Err(std::fmt::Error),
        false => Ok(moves(cell)),
    });
    fn cost(moves: impl Searchable<State = u32, Weight = u32>, (start, goal): (u32, u32)) -> u64 {
        Search::new(moves)
            .start(start)
            .goal(goal)
            .path()
            .unwrap()
            .unwrap()
            .cost()
    }
    let ends = (start, goal);
    suite.overhead(
        "grid Dijkstra, numbered, from_try_fn",
        [
            ("from_try_fn", &mut || {
                cost(fallible.clone().indexed(cells, number), ends)
            }),
            ("from_fn", &mut || cost(numbered, ends)),
        ],
    );
    suite.overhead(
        "grid Dijkstra, hashed, from_try_fn",
        [
            ("from_try_fn", &mut || cost(fallible.clone(), ends)),
            ("from_fn", &mut || cost(hashed, ends)),
        ],
    );
}

/// Both sides list the states of every shortest path between each pair of `ends`.
fn all_best_paths<M, I>(
    suite: &mut Suite,
    name: &str,
    (ours, theirs): (M, impl Fn(&M::State) -> I + Copy),
    ends: &[(M::State, M::State)],
    estimate: impl Fn(&M::State) -> u32 + Copy,
) where
    M: Moves<State: Copy, Weight: pathseek::ExactWeight<Cost = u64>>,
    I: IntoIterator<Item = (M::State, u32)>,
{
    let guided = |&(start, goal): &(_, _)| {
        let all = Search::new(&ours)
            .start(start)
            .goal(goal)
            .heuristic(estimate)
            .shortest_paths();
        all.unwrap()
            .unwrap()
            .iter()
            .map(|path| black_box(path).states().len() as u64)
            .sum::<u64>()
    };
    let bag = |(start, goal): &(_, _)| {
        let (paths, _) = astar_bag(start, theirs, estimate, |state| state == goal).unwrap();
        paths.map(|path| black_box(path).len() as u64).sum::<u64>()
    };
    suite.compare(
        name,
        &mut [
            ("pathseek", &mut || ends.iter().map(guided).sum()),
            ("pathfinding", &mut || ends.iter().map(bag).sum()),
        ],
    );
}

fn stepping<M: Moves<State: Copy> + Copy, T: Estimate<CostOf<M>>>(
    suite: &mut Suite,
    name: &str,
    moves: M,
    (start, goal): (M::State, M::State),
    estimate: impl Fn(&M::State) -> T + Copy,
) {
    let length = |path: Option<Path<_, _>>| path.unwrap().states().len() as u64;
    let mut in_steps = || {
        let mut stepper = Search::new(moves).into_stepper(start, goal, estimate);
        loop {
            if let Poll::Ready(path) = stepper.step(1000).unwrap() {
                return length(path);
            }
        }
    };
    let mut at_once = || {
        length(
            Search::new(moves)
                .start(start)
                .goal(goal)
                .heuristic(estimate)
                .path()
                .unwrap(),
        )
    };
    suite.overhead(
        name,
        [("stepper", &mut in_steps), ("one call", &mut at_once)],
    );
}
