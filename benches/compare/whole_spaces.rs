//! Breadth-first searches that see a whole space: `depths`, `level_sizes` and `parallel`.

use crate::cube::{self, Cube};
use crate::suite::{Suite, path_cost, timed};
use crate::terrain::index_of;
use pathfinding::prelude as theirs;
use pathseek::{Depths, Moves, Search, bfs, from_neighbors};
use std::{array, mem};

const UNREACHED: u8 = u8::MAX;

pub fn run(suite: &mut Suite) {
    let cube = Cube::new();
    cube_depths(suite, &cube);
    cube_path(suite, &cube);
    pancake_levels(suite);
    #[cfg(feature = "rayon")]
    parallel::run(suite, &cube);
}

/// A checksum that depends on the position of each value.
fn weighted_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    let terms = values.into_iter().zip(1..);
    terms.map(|(value, position)| value * position).sum()
}

fn checksum_of_depths(depths: pathseek::Result<Depths>) -> u64 {
    let depths = depths.unwrap();
    weighted_sum(depths.iter().map(|depth| depth.unwrap().into()))
}

/// What an expert would write: a byte for each state, and two levels.
#[inline(never)]
fn depths_by_hand(cube: &Cube) -> Vec<u8> {
    let mut depths = vec![UNREACHED; cube::STATES];
    depths[cube::SOLVED as usize] = 0;
    let mut level = vec![cube::SOLVED];
    let mut next_level = Vec::new();
    let mut depth = 0;
    while !level.is_empty() {
        depth += 1;
        for state in level.drain(..) {
            for next in cube.turns(state) {
                if depths[next as usize] == UNREACHED {
                    depths[next as usize] = depth;
                    next_level.push(next);
                }
            }
        }
        mem::swap(&mut level, &mut next_level);
    }
    depths
}

fn cube_depths(suite: &mut Suite, cube: &Cube) {
    let turns = from_neighbors(|&state: &u32| cube.turns(state)).indexed(cube::STATES, index_of);
    let ours = || checksum_of_depths(Search::new(&turns).start(cube::SOLVED).depths());
    let by_hand = || weighted_sum(depths_by_hand(cube).into_iter().map(u64::from));
    suite.compare(
        "whole space, cube, depths, numbered",
        [timed("pathseek", ours), timed("by hand", by_hand)],
    );
}

fn cube_path(suite: &mut Suite, cube: &Cube) {
    // No state needs more than this one's 11 moves, so a BFS sees nearly all of them.
    const FURTHEST: u32 = 259;

    let turns = |&state: &u32| cube.turns(state);
    let is_goal = |&state: &u32| state == FURTHEST;
    let ours = || path_cost(bfs(from_neighbors(turns), cube::SOLVED, is_goal));
    let peer = || theirs::bfs(&cube::SOLVED, turns, is_goal).unwrap().len() as u64 - 1;
    suite.compare(
        "whole space, cube, BFS path, hashed",
        [timed("pathseek", ours), timed("pathfinding", peer)],
    );
}

type Pancakes = [u8; 9];

/// The stacks that come of turning over the top two pancakes or more.
#[inline]
fn flips(stack: &Pancakes) -> impl Iterator<Item = Pancakes> + use<> {
    let stack = *stack;
    (2..=stack.len()).map(move |count| {
        let mut next = stack;
        next[..count].reverse();
        next
    })
}

/// `bfs_reach` gives no depths. But once a level has been taken, its queue is the next level.
fn their_level_sizes(start: Pancakes) -> Vec<u64> {
    let mut reach = theirs::bfs_reach(start, flips);
    let mut sizes = Vec::new();
    loop {
        let size = reach.remaining_nodes_low_bound();
        if size == 0 {
            return sizes;
        }
        sizes.push(size as u64);
        for _ in 0..size {
            reach.next();
        }
    }
}

fn pancake_levels(suite: &mut Suite) {
    let sorted: Pancakes = array::from_fn(|index| index as u8);
    let ours = || {
        let mut search = Search::new(from_neighbors(flips));
        weighted_sum(search.start(sorted).level_sizes().unwrap())
    };
    let peer = || weighted_sum(their_level_sizes(sorted));
    suite.compare(
        "whole space, nine pancakes, level_sizes, hashed",
        [timed("pathseek", ours), timed("pathfinding", peer)],
    );
}

#[cfg(feature = "rayon")]
mod parallel {
    use super::{checksum_of_depths, weighted_sum};
    use crate::cube::{self, Cube};
    use crate::suite::{Suite, path_cost, timed};
    use crate::terrain::index_of;
    use pathseek::{Moves, Search, from_neighbors};
    use rayon::ThreadPoolBuilder;
    use std::hint::black_box;

    pub fn run(suite: &mut Suite, cube: &Cube) {
        hashed_cube(suite, cube);
        numbered_cube(suite, cube);
        chain(suite);
        ten_states(suite);
    }

    fn compare_with_serial(
        suite: &mut Suite,
        name: &str,
        parallel: impl Fn() -> u64 + Sync,
        serial: impl Fn() -> u64 + Sync,
    ) {
        // Both sides run in the pool, so that neither has the main thread's warmer allocator.
        let pool = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        suite.compare_with_plain_way(
            &format!("whole space, {name}, parallel on two threads"),
            [
                timed("parallel", || pool.install(&parallel)),
                timed("serial", || pool.install(&serial)),
            ],
        );
    }

    fn hashed_cube(suite: &mut Suite, cube: &Cube) {
        let search = || Search::new(from_neighbors(|&state: &u32| cube.turns(state)));
        let parallel = || search().start(cube::SOLVED).parallel().level_sizes();
        let serial = || search().start(cube::SOLVED).level_sizes();
        compare_with_serial(
            suite,
            "cube, level_sizes, hashed",
            || weighted_sum(parallel().unwrap()),
            || weighted_sum(serial().unwrap()),
        );
    }

    fn numbered_cube(suite: &mut Suite, cube: &Cube) {
        let turns = from_neighbors(|&state: &u32| cube.turns(state));
        let turns = turns.indexed(cube::STATES, index_of);
        compare_with_serial(
            suite,
            "cube, depths, numbered",
            || checksum_of_depths(Search::new(&turns).start(cube::SOLVED).parallel().depths()),
            || checksum_of_depths(Search::new(&turns).start(cube::SOLVED).depths()),
        );
    }

    /// Each level has one state, so there is no work to share: this shows the cost of a level.
    fn chain(suite: &mut Suite) {
        const END: u32 = 100_000;
        let search = || Search::new(from_neighbors(|&x: &u32| [x.saturating_sub(1), x + 1]));
        compare_with_serial(
            suite,
            "chain, path, hashed",
            || path_cost(search().start(0).goal(END).parallel().path()),
            || path_cost(search().start(0).goal(END).path()),
        );
    }

    /// The time is mostly set-up.
    fn ten_states(suite: &mut Suite) {
        let search = || Search::new(from_neighbors(|&x: &u32| [(x + 1) % 10, x * 2 % 10]));
        let starts = || (0..2000).map(|round| black_box(round % 10));
        let parallel = |start| search().start(start).parallel().level_sizes().unwrap();
        let serial = |start| search().start(start).level_sizes().unwrap();
        compare_with_serial(
            suite,
            "ten states 2,000 times, level_sizes, hashed",
            || starts().map(parallel).map(weighted_sum).sum(),
            || starts().map(serial).map(weighted_sum).sum(),
        );
    }
}
