//! A search of a whole numbered space holds a byte a number, and two levels.

use crate::common::heap;
use crate::common::spaces::numbered;
use pathseek::{Moves, Unit, from_neighbors};

const WIDTH: u32 = 2048;

/// Room for two levels of `u32` as their vectors grow, and for the sizes of all levels.
const TWO_LEVELS: isize = 50_000;

/// The starts `0..width` lead to `level_count` levels of `width` states, themselves included.
fn columns(width: u32, level_count: u32) -> impl Moves<State = u32, Weight = Unit> + Sync {
    from_neighbors(move |&x: &u32| [(x + width) % (width * level_count)])
}

#[test]
fn a_number_takes_one_byte_and_five_only_for_a_depth_past_254() {
    let width = WIDTH / 4;
    for (level_count, bytes) in [(255, 1), (256, 5)] {
        let moves = columns(width, level_count);
        let bound = width * level_count;
        let mut search = numbered(&moves, bound);

        let (depths, usage) = heap::measure(|| search.starts(0..width).depths().unwrap());
        assert_eq!(depths.get(bound as usize - 1), Some(level_count - 1));
        assert!(
            usage.peak < bytes * bound as isize + TWO_LEVELS,
            "{usage:?}"
        );

        let (sizes, usage) = heap::measure(|| search.starts(0..width).level_sizes().unwrap());
        assert_eq!(sizes, depths.level_sizes());
        assert!(usage.peak < bound as isize + TWO_LEVELS, "{usage:?}");
    }
}

#[cfg(feature = "rayon")]
#[test]
fn parallel_depths_take_one_byte_a_number_when_the_last_level_is_wide_and_at_254() {
    const BOUND: u32 = 1 << 20;
    let broom = from_neighbors(|&x: &u32| match x {
        0..253 => x + 1..x + 2,
        253 => 254..254 + WIDTH,
        _ => 0..0,
    });
    // Only one thread's memory is measured, so that one must do all the work.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let (depths, usage) = pool.unwrap().install(|| {
        heap::measure(|| {
            numbered(&broom, BOUND)
                .start(0)
                .parallel()
                .depths()
                .unwrap()
        })
    });
    assert_eq!(depths.level_sizes()[254..], [u64::from(WIDTH)]);
    assert!(usage.held < BOUND as isize + TWO_LEVELS, "{usage:?}");
}
