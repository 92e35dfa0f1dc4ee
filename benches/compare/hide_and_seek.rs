//! The three Baekjoon problems, to far targets. Every side gets its moves from the same functions.

use crate::by_hand;
use crate::suite::{Contender, Suite, path_cost, timed};
use crate::terrain::index_of;
use pathfinding::prelude as theirs;
use pathseek::hide_and_seek::Classic;
use pathseek::{Moves, ZeroOne, bfs, count_shortest_paths, from_fn, from_neighbors, zero_one_bfs};
use std::convert::identity;
use std::hint::black_box;

const MAX: u32 = 100_000;
const POSITIONS: usize = MAX as usize + 1;

const FAR_PAIRS: [(u32, u32); 4] = [(2, 100_000), (3, 87_381), (5, 99_999), (3482, 45_592)];

pub fn run(suite: &mut Suite) {
    classic(suite);
    free_teleport(suite);
    count_ways(suite);
}

fn sum_over_far_pairs(solve: impl Fn(u32, u32) -> u64) -> u64 {
    let pairs = black_box(FAR_PAIRS).into_iter();
    pairs.map(|(n, k)| solve(n, k)).sum()
}

fn on_far_pairs<'a>(name: &'static str, solve: impl Fn(u32, u32) -> u64 + 'a) -> Contender<'a> {
    timed(name, move || sum_over_far_pairs(&solve))
}

#[inline]
fn steps(&x: &u32) -> impl Iterator<Item = u32> + use<> {
    let targets = [x.wrapping_sub(1), x + 1, x * 2];
    targets.into_iter().filter(|&to| to <= MAX)
}

#[inline]
fn free_teleport_moves(&x: &u32) -> impl Iterator<Item = (u32, u32)> + use<> {
    let moves = [(x.wrapping_sub(1), 1), (x + 1, 1), (x * 2, 0)];
    moves.into_iter().filter(|&(to, _)| to <= MAX)
}

fn classic(suite: &mut Suite) {
    let hashed = from_neighbors(steps);
    let numbered = hashed.indexed(POSITIONS, index_of);
    let by_numbered = |n, k| path_cost(bfs(numbered, n, |&x| x == k));
    let by_hashed = |n, k| path_cost(bfs(hashed, n, |&x| x == k));
    let by_dp = |n, k| Classic::default().times_from(n).unwrap()[k as usize];
    let by_formula = |n: u32, k: u32| pathseek::shortest_time(n.into(), k.into());
    let by_peer = |n, k| theirs::bfs(&n, steps, |&x| x == k).unwrap().len() as u64 - 1;
    let peer = || on_far_pairs("pathfinding", by_peer);

    suite.compare(
        "1697, BFS, numbered",
        [
            on_far_pairs("pathseek", by_numbered),
            peer(),
            on_far_pairs("by hand", |n, k| by_hand::bfs_path(POSITIONS, n, k, steps)),
        ],
    );
    suite.compare(
        "1697, BFS, hashed",
        [on_far_pairs("pathseek", by_hashed), peer()],
    );

    // These do no search, so the peer only checks their answers.
    let reference = || sum_over_far_pairs(by_peer);
    suite.time_alone(
        "1697, times_from",
        || sum_over_far_pairs(by_dp),
        identity,
        reference,
    );
    suite.time_alone(
        "1697, shortest_time",
        || sum_over_far_pairs(by_formula),
        identity,
        reference,
    );
}

fn free_teleport(suite: &mut Suite) {
    let to_zero_one = |(to, time)| match time {
        0 => (to, ZeroOne::Zero),
        _ => (to, ZeroOne::One),
    };
    let moves = from_fn(|x| free_teleport_moves(x).map(to_zero_one)).indexed(POSITIONS, index_of);
    let ours = |n, k| path_cost(zero_one_bfs(moves, n, |&x| x == k));
    let peer = |n, k| {
        let (_, cost) = theirs::dijkstra(&n, free_teleport_moves, |&x| x == k).unwrap();
        cost.into()
    };
    let by_hand = |n, k| by_hand::zero_one_path(POSITIONS, n, k, free_teleport_moves);
    suite.compare(
        "13549, 0-1 BFS, numbered (against Dijkstra)",
        [
            on_far_pairs("pathseek", ours),
            on_far_pairs("pathfinding", peer),
            on_far_pairs("by hand", by_hand),
        ],
    );
}

fn count_ways(suite: &mut Suite) {
    let numbered = from_neighbors(steps).indexed(POSITIONS, index_of);
    let ours = |n, k| {
        let count = count_shortest_paths(numbered, n, |&x| x == k);
        count.unwrap().unwrap().paths
    };
    let by_hand = |n, k| by_hand::count_paths(POSITIONS, n, k, steps);
    suite.compare(
        "12851, counting, numbered",
        [
            on_far_pairs("pathseek", ours),
            on_far_pairs("by hand", by_hand),
        ],
    );
}
