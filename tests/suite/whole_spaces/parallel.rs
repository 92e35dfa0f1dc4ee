//! `parallel`: the answers of a naive search, and the same ones in every pool.

use super::SEEDS;
use super::layers::{Layers, MIXED, NINE_PANCAKES, SORTED_STACK};
use super::layers::{deep_widths, flips, listed, sizes_of};
use crate::common::assert_fails;
use crate::common::engines::query_from;
use crate::common::heap::measure;
use crate::common::spaces::{hashed, numbered};
use pathseek::{Error, Labeled, Moves, Progress, Search, Unit, from_fn, from_neighbors};
use rayon::ThreadPoolBuilder;
use std::cell::Cell;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

/// A block has about this many moves for each thread.
const BLOCK: u64 = 262_144;

trait Shared: Moves<State = u32, Weight = Unit> + Sync + Send {}
impl<M: Moves<State = u32, Weight = Unit> + Sync + Send> Shared for M {}

fn in_pool<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
}

/// What `work` gives, which must be the same in pools of 1, 2 and 5 threads.
#[track_caller]
fn in_every_pool<T: Send + PartialEq + Debug>(mut work: impl FnMut() -> T + Send) -> T {
    let [one, two, five] = [1, 2, 5].map(|threads| in_pool(threads, &mut work));
    assert_eq!(one, two);
    assert_eq!(one, five);
    one
}

/// Calls a generic function with a hashed and a numbered search of each random space.
macro_rules! on_both_stores {
    ($test:ident) => {
        for seed in SEEDS {
            let space = Layers::unit(&MIXED, seed);
            $test(&space, hashed(&space));
            $test(&space, numbered(&space, space.bound()));
        }
    };
}

#[test]
fn nine_pancakes_have_their_known_levels() {
    let mut search = Search::new(from_neighbors(flips));
    let sizes = in_pool(2, || search.start(SORTED_STACK).parallel().level_sizes());
    assert_eq!(sizes.unwrap(), NINE_PANCAKES);
}

#[test]
fn a_path_is_a_shortest_one_and_the_same_in_every_pool() {
    fn test(space: &Layers<Unit>, mut search: Search<impl Shared>) {
        let starts = [space.unreachable, space.start(), space.start()];
        for depth in [0, 2, 3, 5, 8, 10] {
            let goal = space.state_at(depth);
            in_every_pool(|| {
                let path = search.starts(starts).goal(goal).parallel().path();
                let path = path.unwrap().unwrap();
                assert_eq!(path.cost(), depth as u64);
                space.assert_leads(&path, &starts, goal);
                path.into_states()
            });
        }
        let query = search.start(space.start()).goal(space.unreachable);
        assert!(query.parallel().path().unwrap().is_none());
    }
    on_both_stores!(test);
}

#[test]
fn every_pool_picks_the_same_of_many_goals() {
    fn test(space: &Layers<Unit>, mut search: Search<impl Shared>) {
        let depths = space.naive_depths(&[space.start()]);
        for depth in [3, 8] {
            let states = in_every_pool(|| {
                // This makes the test an `FnMut` that is not `Sync`.
                let mut tests = Cell::new(0);
                let depths = &depths;
                let query = search.start(space.start()).goal_where(move |&state| {
                    *tests.get_mut() += 1;
                    state % 7 == 0 && depths[state as usize] >= Some(depth)
                });
                query.parallel().path().unwrap().unwrap().into_states()
            });
            assert_eq!(states.len() as u64, depth + 1);
            assert_eq!(states[depth as usize] % 7, 0);
        }
    }
    on_both_stores!(test);
}

#[test]
fn a_path_has_the_labels_of_its_moves() {
    let space = Layers::unit(&MIXED, 0);
    let labeled = from_fn(|&from: &u32| {
        let moves = space.successors(from);
        moves.map(move |(to, weight)| (to, Labeled::new((from, to), weight)))
    });
    let mut search = Search::new(labeled);
    let query = search.start(space.start()).goal(space.state_at(10));
    let path = query.parallel().path().unwrap().unwrap();
    let ends = path.states().windows(2).map(|ends| (ends[0], ends[1]));
    assert!(path.labels().copied().eq(ends));
    assert_eq!(path.cost(), 10);
}

#[test]
fn levels_and_depths_are_the_naive_ones() {
    let mixed = SEEDS.map(|seed| Layers::unit(&MIXED, seed));
    for space in mixed.chain([Layers::unit(&deep_widths(), 0)]) {
        let many = [&space.layers[2][..], &space.layers[2]].concat();
        for (threads, starts) in [(1, &[][..]), (2, &[space.start()]), (5, &many)] {
            let expected = space.naive_depths(starts);
            let sizes = sizes_of(&expected);
            in_pool(threads, || {
                let mut search = hashed(&space);
                let query = query_from(&mut search, starts, None);
                assert_eq!(query.parallel().level_sizes().unwrap(), sizes);

                let mut search = numbered(&space, space.bound());
                let query = query_from(&mut search, starts, None);
                assert_eq!(query.parallel().level_sizes().unwrap(), sizes);
                let depths = query_from(&mut search, starts, None).parallel().depths();
                let depths = depths.unwrap();
                assert_eq!(depths.level_sizes(), sizes);
                assert_eq!(listed(&depths), expected);
            });
        }
    }
}

#[test]
fn a_dropped_start_counts_once_and_leaves_its_number_to_another_state() {
    let chain = from_neighbors(|&x: &u32| [x % 10 + 1]).filter_states(|&x| x < 5);
    let mut search = Search::new(chain.indexed(10, |&x| x as usize % 10));
    let depths = search.starts([12, 0, 12]).parallel().depths().unwrap();
    assert_eq!(depths.level_sizes(), [2, 2, 2]);
    assert_eq!(listed(&depths)[..5], [0, 1, 2, 1, 2].map(Some));
    let path = search.starts([12, 0]).goal(4).parallel().path();
    assert_eq!(path.unwrap().unwrap().states(), [12, 3, 4]);
}

#[test]
fn max_cost_is_inclusive() {
    fn test(space: &Layers<Unit>, mut search: Search<impl Shared>) {
        for depth in [1, 3, 8] {
            let mut cost_within = |limit| {
                let query = search.start(space.start()).goal(space.state_at(depth));
                query.max_cost(limit).parallel().cost().unwrap()
            };
            assert_eq!(cost_within(depth as u64), Some(depth as u64));
            assert_eq!(cost_within(depth as u64 - 1), None);
            let query = search.start(space.start()).max_cost(depth as u64);
            let sizes = query.parallel().level_sizes().unwrap();
            assert_eq!(sizes, MIXED.map(u64::from)[..=depth]);
        }
    }
    on_both_stores!(test);
}

#[test]
fn max_states_is_exact_for_a_whole_space() {
    fn test(space: &Layers<Unit>, mut search: Search<impl Shared>) {
        for depth in [0, 3, 10] {
            let reached = MIXED[..=depth].iter().sum::<u32>() as usize;
            let mut sizes_within = |limit| {
                let query = search.start(space.start()).max_cost(depth as u64);
                query.max_states(limit).parallel().level_sizes()
            };
            assert_fails!(sizes_within(reached - 1), StateLimit);
            assert_eq!(sizes_within(reached).unwrap().len(), depth + 1);
        }
    }
    on_both_stores!(test);
}

/// From 0 to 3000 states, each of which leads to one of its own. The wide level is in order, since a
/// narrow one made it.
fn comb(&x: &u32) -> std::ops::Range<u32> {
    match x {
        0 => 1..3001,
        1..=3000 => x + 3000..x + 3001,
        _ => 0..0,
    }
}

#[test]
fn states_beyond_the_goal_in_its_block_do_not_count_against_max_states() {
    fn test(mut search: Search<impl Shared>) {
        for goal in [3001, 3064, 3065, 4500, 6000] {
            let mut cost_within = |limit| {
                in_every_pool(|| {
                    let query = search.start(0).goal(goal).max_states(limit);
                    let is_limit = |error| matches!(error, Error::StateLimit { .. });
                    query.parallel().cost().map_err(is_limit)
                })
            };
            assert_eq!(cost_within(goal as usize), Err(true));
            assert_eq!(cost_within(goal as usize + 1), Ok(Some(2)));
        }
    }
    let moves = from_neighbors(comb);
    test(hashed(&moves));
    test(numbered(&moves, 6001));
}

#[test]
fn the_first_number_past_the_bound_is_the_error_unless_a_goal_comes_before_it() {
    let moves = from_neighbors(comb);
    let mut search = numbered(&moves, 4500);
    let index = in_every_pool(|| match search.start(0).parallel().depths() {
        Err(Error::IndexOutOfBounds { index, .. }) => index,
        other => panic!("{other:?}"),
    });
    assert_eq!(index, 4500);
    let cost = in_every_pool(|| search.start(0).goal(4499).parallel().cost().unwrap());
    assert_eq!(cost, Some(2));
    assert_fails!(search.start(4500).parallel().depths(), UnknownState);
    assert_fails!(search.start(0).goal(4500).parallel().cost(), UnknownState);
}

#[test]
fn the_earlier_of_a_number_past_the_bound_and_the_limit_is_the_error() {
    for (targets, is_limit) in [([9999, 3001], false), ([3001, 9999], true)] {
        let moves = from_neighbors(|&x: &u32| match x {
            0 => Vec::from_iter(1..3001),
            _ => targets.to_vec(),
        });
        let mut search = numbered(&moves, 4000);
        let serial = search.start(0).max_states(3001).level_sizes();
        let parallel = search.start(0).max_states(3001).parallel().level_sizes();
        for sizes in [serial, parallel] {
            if is_limit {
                assert_fails!(sizes, StateLimit);
            } else {
                assert_fails!(sizes, IndexOutOfBounds);
            }
        }
    }
}

#[test]
fn moves_that_change_their_order_give_no_path_to_another_state() {
    let is_reversed = AtomicBool::new(false);
    let moves = from_neighbors(|&x: &u32| {
        let mut targets = Vec::from_iter(comb(&x));
        if x == 7 {
            targets.push(0);
            let was_asked = is_reversed.fetch_not(Relaxed);
            if was_asked {
                targets.reverse();
            }
        }
        targets
    });
    let path = hashed(&moves).start(0).goal(3007).parallel().path();
    assert_fails!(path, InconsistentMoves);
}

#[test]
fn levels_that_each_fill_another_shard_do_not_add_up_in_memory() {
    const WIDTH: u32 = 4096;
    const BOUND: u32 = 256 * WIDTH;
    let moves = from_neighbors(|&x: &u32| [x + WIDTH]);
    let peak_up_to = |depth| {
        // The pool's one thread does all the work, and is the one that is measured.
        in_pool(1, || {
            let mut search = numbered(&moves, BOUND);
            let query = search.starts(0..WIDTH).max_cost(depth).parallel();
            let (sizes, usage) = measure(|| query.level_sizes().unwrap());
            assert_eq!(sizes.len() as u64, depth + 1);
            usage.peak
        })
    };
    let growth = peak_up_to(80) - peak_up_to(20);
    // Room kept for the 60 further levels would take at least 4 bytes a state.
    assert!(growth < 60 * WIDTH as isize, "{growth}");
}

/// The most moves that are made between two polls. After the start come levels of `width` states, and
/// `degrees` says how many moves the states of each have.
fn most_moves_between_polls(threads: usize, width: u32, degrees: &[u32]) -> u64 {
    let move_count = AtomicU64::new(0);
    let moves = from_neighbors(|&(level, x): &(usize, u32)| {
        let degree = if level == 0 {
            width
        } else {
            degrees[level - 1]
        };
        move_count.fetch_add(degree.into(), Relaxed);
        (0..degree).map(move |step| (level + 1, (x + step) % width))
    });
    let width = width as usize;
    let moves = moves.indexed((degrees.len() + 2) * width, |&(level, x)| {
        level * width + x as usize
    });
    in_pool(threads, || {
        let caller = thread::current().id();
        let mut most = 0;
        let poll = |_: Progress| {
            assert_eq!(thread::current().id(), caller);
            most = most.max(move_count.swap(0, Relaxed));
            false
        };
        let mut search = Search::new(moves);
        let query = search.start((0, 0)).max_cost(degrees.len() as u64 + 1);
        let sizes = query.cancel_if(poll).parallel().level_sizes();
        assert_eq!(sizes.unwrap().len(), degrees.len() + 2);
        most.max(move_count.load(Relaxed))
    })
}

#[test]
fn the_calling_thread_polls_between_blocks() {
    for threads in [1, 2] {
        let most = most_moves_between_polls(threads, 5000, &[240, 240]);
        let block = BLOCK * threads as u64;
        assert!((block / 2..=block).contains(&most), "{most}");
    }
}

#[test]
fn a_block_keeps_its_size_when_a_level_has_more_moves_than_the_last() {
    let most = most_moves_between_polls(1, 5000, &[1, 400]);
    // One state's moves are never interrupted.
    assert!(most <= 2 * (BLOCK + 400), "{most}");
}

#[test]
fn a_cancelled_search_expands_no_more() {
    let expansions = AtomicU64::new(0);
    let moves = from_neighbors(|state: &u32| {
        expansions.fetch_add(1, Relaxed);
        comb(state)
    });
    for allowed in [0, 1, 10] {
        expansions.store(0, Relaxed);
        let mut settled = u64::MAX;
        let stop = |progress: Progress| {
            settled = progress.settled;
            settled >= allowed
        };
        let sizes = hashed(&moves)
            .start(0)
            .cancel_if(stop)
            .parallel()
            .level_sizes();
        assert_fails!(sizes, Cancelled);
        assert_eq!(expansions.load(Relaxed), settled);
    }
}

#[test]
fn a_panic_on_any_thread_reaches_the_caller_and_leaves_the_search_usable() {
    fn test(mut search: Search<impl Shared>, is_broken: &AtomicBool) {
        is_broken.store(true, Relaxed);
        let in_moves = || search.start(0).goal(6000).parallel().cost();
        let panic = catch_unwind(AssertUnwindSafe(in_moves)).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"in moves"));
        is_broken.store(false, Relaxed);

        let is_goal = |&x: &u32| {
            assert!(x != 5000, "in the test");
            false
        };
        let in_test = || search.start(0).goal_where(is_goal).parallel().cost();
        let panic = catch_unwind(AssertUnwindSafe(in_test)).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"in the test"));

        let path = search.start(0).goal(6000).parallel().path();
        assert_eq!(path.unwrap().unwrap().states(), [0, 3000, 6000]);
        assert_eq!(search.start(0).level_sizes().unwrap(), [1, 3000, 3000]);
    }
    let is_broken = AtomicBool::new(false);
    let moves = from_neighbors(|state: &u32| {
        assert!(*state != 2000 || !is_broken.load(Relaxed), "in moves");
        comb(state)
    });
    in_pool(2, || test(hashed(&moves), &is_broken));
    in_pool(2, || test(numbered(&moves, 6001), &is_broken));
}
