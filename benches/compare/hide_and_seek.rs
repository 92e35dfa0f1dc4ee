//! The three Baekjoon problems, to far targets. Every side gets its moves from the same closures.

use crate::by_hand;
use crate::suite::Suite;
use pathfinding::prelude as theirs;
use pathseek::hide_and_seek::Classic;
use pathseek::{Moves, ZeroOne, bfs, count_shortest_paths, from_fn, from_neighbors, zero_one_bfs};
use std::hint::black_box;

const MAX: u32 = 100_000;
const POSITIONS: usize = MAX as usize + 1;

/// None is near 1, from which two moves lead to 2. `astar_bag` would merge them, and count less.
const FAR: [(u32, u32); 4] = [(2, 100_000), (3, 87_381), (5, 99_999), (3482, 45_592)];

fn total(solve: impl Fn(u32, u32) -> u64) -> u64 {
    black_box(FAR).into_iter().map(|(n, k)| solve(n, k)).sum()
}

pub fn run(suite: &mut Suite) {
    let index = |&x: &u32| x as usize;
    let steps = |&x: &u32| {
        [x.wrapping_sub(1), x + 1, x * 2]
            .into_iter()
            .filter(|&to| to <= MAX)
    };
    let (hashed, numbered) = (
        from_neighbors(steps),
        from_neighbors(steps).indexed(POSITIONS, index),
    );
    let mut their_bfs =
        || total(|n, k| theirs::bfs(&n, steps, |&x| x == k).unwrap().len() as u64 - 1);
    suite.compare(
        "1697, BFS, numbered",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| bfs(numbered, n, |&x| x == k).unwrap().unwrap().cost())
            }),
            ("pathfinding", &mut their_bfs),
            ("by hand", &mut || {
                total(|n, k| by_hand::bfs_path(POSITIONS, (n, k), steps))
            }),
        ],
    );
    suite.compare(
        "1697, BFS, hashed",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| bfs(hashed, n, |&x| x == k).unwrap().unwrap().cost())
            }),
            ("pathfinding", &mut their_bfs),
        ],
    );
    suite.compare(
        "1697, linear DP (every time, against one path)",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| Classic::default().times_from(n).unwrap()[k as usize])
            }),
            ("pathfinding", &mut their_bfs),
        ],
    );
    suite.compare(
        "1697, shortest_time (no search, against BFS)",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| pathseek::shortest_time(n.into(), k.into()))
            }),
            ("pathfinding", &mut their_bfs),
        ],
    );

    let free = |&x: &u32| {
        [(x.wrapping_sub(1), 1_u32), (x + 1, 1), (x * 2, 0)]
            .into_iter()
            .filter(|it| it.0 <= MAX)
    };
    let as_weight = |(to, time)| {
        (
            to,
            if time == 0 {
                ZeroOne::Zero
            } else {
                ZeroOne::One
            },
        )
    };
    let zero_one = from_fn(|x| free(x).map(as_weight)).indexed(POSITIONS, index);
    suite.compare(
        "13549, 0-1 BFS, numbered (against Dijkstra)",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| {
                    zero_one_bfs(zero_one, n, |&x| x == k)
                        .unwrap()
                        .unwrap()
                        .cost()
                })
            }),
            ("pathfinding", &mut || {
                total(|n, k| theirs::dijkstra(&n, free, |&x| x == k).unwrap().1.into())
            }),
            ("by hand", &mut || {
                total(|n, k| by_hand::zero_one_path(POSITIONS, (n, k), free))
            }),
        ],
    );

    let listed = |n, k| {
        let moves = |x: &u32| steps(x).map(|to| (to, 1_u32));
        theirs::astar_bag(&n, moves, |_| 0, |&x| x == k)
            .unwrap()
            .0
            .count() as u64
    };
    let counted = |n, k| {
        count_shortest_paths(numbered, n, |&x| x == k)
            .unwrap()
            .unwrap()
            .paths
    };
    suite.compare(
        "12851, numbered (counting, against listing)",
        &mut [
            ("pathseek", &mut || total(counted)),
            ("pathfinding", &mut || total(listed)),
            ("by hand", &mut || {
                total(|n, k| by_hand::count(POSITIONS, (n, k), steps))
            }),
        ],
    );
}
