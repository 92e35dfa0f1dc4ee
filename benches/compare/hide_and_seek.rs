//! The three Baekjoon problems, to far targets.

use crate::by_hand;
use crate::suite::Suite;
use pathfinding::prelude::{astar_bag, bfs, dijkstra};
use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport};
use std::hint::black_box;

const MAX: u32 = 100_000;
const POSITIONS: usize = MAX as usize + 1;
const FAR: [(u32, u32); 4] = [(0, 100_000), (0, 87_381), (5, 99_999), (3482, 45_592)];

fn total(solve: impl Fn(u32, u32) -> u64) -> u64 {
    black_box(FAR).into_iter().map(|(n, k)| solve(n, k)).sum()
}

fn moves(x: u32, teleport: u32) -> impl Iterator<Item = (u32, u32)> {
    [(x.wrapping_sub(1), 1), (x + 1, 1), (x * 2, teleport)].into_iter().filter(|&(to, _)| to <= MAX)
}

fn neighbors(x: u32) -> impl Iterator<Item = u32> {
    [x.wrapping_sub(1), x + 1, x * 2].into_iter().filter(|&to| to <= MAX)
}

pub fn run(suite: &mut Suite) {
    let mut their_bfs =
        || total(|n, k| bfs(&n, |&x| neighbors(x), |&x| x == k).unwrap().len() as u64 - 1);
    suite.compare(
        "1697, BFS",
        &mut [
            ("pathseek", &mut || total(|n, k| Classic::default().solve(n, k).unwrap())),
            ("pathfinding", &mut their_bfs),
            ("by hand", &mut || {
                total(|n, k| by_hand::bfs(POSITIONS, n, neighbors, |x| x == k).unwrap())
            }),
        ],
    );
    suite.compare(
        "1697, linear DP",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| Classic::default().times_from(n).unwrap()[k as usize])
            }),
            ("pathfinding", &mut their_bfs),
        ],
    );
    suite.compare(
        "1697, shortest_time",
        &mut [
            ("pathseek", &mut || total(|n, k| pathseek::shortest_time(n.into(), k.into()))),
            ("pathfinding", &mut their_bfs),
        ],
    );
    suite.compare(
        "13549, 0-1 BFS",
        &mut [
            ("pathseek", &mut || total(|n, k| FreeTeleport::default().solve(n, k).unwrap())),
            ("pathfinding", &mut || {
                total(|n, k| dijkstra(&n, |&x| moves(x, 0), |&x| x == k).unwrap().1.into())
            }),
            ("by hand", &mut || {
                total(|n, k| by_hand::zero_one_bfs(POSITIONS, (n, k), |x| moves(x, 0)))
            }),
        ],
    );
    // `astar_bag` merges parallel moves, so its count differs and only the costs are compared.
    let their_count = |n, k| {
        let (paths, cost) = astar_bag(&n, |&x| moves(x, 1), |_| 0, |&x| x == k).unwrap();
        black_box((paths.count(), cost)).1.into()
    };
    suite.compare(
        "12851, counting",
        &mut [
            ("pathseek", &mut || {
                total(|n, k| black_box(CountWays::default().solve(n, k).unwrap()).cost)
            }),
            ("pathfinding", &mut || total(their_count)),
            ("by hand", &mut || {
                total(|n, k| black_box(by_hand::count(POSITIONS, (n, k), neighbors)).0)
            }),
        ],
    );
}
