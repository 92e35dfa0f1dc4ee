//! Hide and seek on `0..=u64::MAX` in O(log k) steps. `docs/hide-and-seek.md` has the proof.
//!
//! Invariant: a fastest route's last teleport can land within one step of its target. So the
//! answers for `k >> shift` and the position after it follow from those for the same pair at
//! `shift + 1`.

use crate::Count;

/// The fastest routes to one position.
#[derive(Clone, Copy)]
pub(super) struct Fastest {
    time: u64,
    /// The number of routes. It has a meaning only if a teleport takes time.
    ways: u64,
    /// Where one fastest route makes its last teleport from, if it makes any.
    pub(super) last_teleport_from: Option<u64>,
}

impl Fastest {
    /// The one route that only walks from `n` to `x`.
    #[inline]
    fn walk(n: u64, x: u64) -> Self {
        Self {
            time: n.abs_diff(x),
            ways: 1,
            last_teleport_from: None,
        }
    }

    /// Takes in the routes that reach `half` as `to_half` says, and then need `extra_time` more.
    #[inline]
    fn relax_teleport(&mut self, half: u64, to_half: Self, extra_time: u64) {
        let time = to_half.time + extra_time;
        if time < self.time {
            self.time = time;
            self.ways = to_half.ways;
            self.last_teleport_from = Some(half);
        } else if time == self.time {
            self.ways += to_half.ways;
        }
    }
}

/// The fastest routes to a position, and to the position after it.
#[derive(Clone, Copy)]
pub(super) struct FastestPair {
    pub(super) position: u64,
    pub(super) here: Fastest,
    pub(super) next: Fastest,
}

/// Where the seeker starts, and how long a teleport takes.
#[derive(Clone, Copy)]
struct Seeker {
    start: u64,
    teleport_time: u64,
}

impl Seeker {
    /// The fastest routes to `2 * half`.
    #[inline]
    fn to_even(self, half: u64, to_half: Fastest) -> Fastest {
        let mut fastest = Fastest::walk(self.start, 2 * half);
        // A teleport from 0 goes nowhere.
        if half > 0 {
            fastest.relax_teleport(half, to_half, self.teleport_time);
        }
        fastest
    }

    /// The fastest routes to `2 * halves.position + 1`. A teleport lands on either side of it.
    #[inline]
    fn to_odd(self, halves: FastestPair) -> Fastest {
        let half = halves.position;
        let mut fastest = Fastest::walk(self.start, 2 * half + 1);
        // No teleport helps to reach 1.
        if half > 0 {
            let teleport_and_walk = self.teleport_time + 1;
            fastest.relax_teleport(half, halves.here, teleport_and_walk);
            if can_teleport_from(half + 1) {
                fastest.relax_teleport(half + 1, halves.next, teleport_and_walk);
            }
        }
        fastest
    }

    /// The pair at `position`, from the pair at `position / 2`.
    #[inline]
    fn double(self, halves: FastestPair, position: u64) -> FastestPair {
        let half = halves.position;
        let odd = self.to_odd(halves);
        if position.is_multiple_of(2) {
            let here = self.to_even(half, halves.here);
            return FastestPair {
                position,
                here,
                next: odd,
            };
        }
        let next = if can_teleport_from(half + 1) {
            self.to_even(half + 1, halves.next)
        } else {
            // No position follows `u64::MAX`, so this is never read.
            odd
        };
        FastestPair {
            position,
            here: odd,
            next,
        }
    }
}

/// Whether a teleport from `x` stays on the line, which ends at `u64::MAX`.
#[inline]
fn can_teleport_from(x: u64) -> bool {
    x <= u64::MAX / 2
}

/// The fastest routes from `n` to `k`. `visit` is given each `shift` that matters, downwards, with
/// the pair at `k >> shift`.
#[inline(always)]
pub(super) fn solve(
    n: u64,
    k: u64,
    teleport_time: u64,
    mut visit: impl FnMut(u32, FastestPair),
) -> Fastest {
    if k <= n {
        return Fastest::walk(n, k);
    }
    // At this shift both positions are at most `n`, or at most 1, so walking is fastest.
    let shift_below_n = n.leading_zeros() - k.leading_zeros() + 1;
    let shift_to_zero = u64::BITS - k.leading_zeros();
    let first_shift = shift_below_n.min(shift_to_zero);

    let position = k.unbounded_shr(first_shift);
    let mut pair = FastestPair {
        position,
        here: Fastest::walk(n, position),
        next: Fastest::walk(n, position + 1),
    };
    let seeker = Seeker {
        start: n,
        teleport_time,
    };
    for shift in (0..first_shift).rev() {
        pair = seeker.double(pair, k >> shift);
        visit(shift, pair);
    }
    pair.here
}

/// Baekjoon 1697: the least time from `n` to `k`, when a walk to `x ± 1` and a teleport to `2x`
/// each take one second. The line is `0..=u64::MAX`. O(log k), with no search.
///
/// ```
/// assert_eq!(pathseek::shortest_time(5, 17), 4);
/// ```
#[must_use]
pub fn shortest_time(n: u64, k: u64) -> u64 {
    solve(n, k, 1, |_, _| {}).time
}

/// Baekjoon 12851: [`shortest_time`], and the number of fastest ways. From 1 to 2, a walk and a
/// teleport are different ways. O(log k).
///
/// ```
/// let count = pathseek::shortest_time_and_ways(5, 17);
/// assert_eq!((count.cost, count.paths), (4, 2));
/// ```
#[must_use]
pub fn shortest_time_and_ways(n: u64, k: u64) -> Count {
    let Fastest { time, ways, .. } = solve(n, k, 1, |_, _| {});
    Count {
        cost: time,
        paths: ways,
    }
}

/// Baekjoon 13549: [`shortest_time`] when a teleport takes no time. O(log k).
///
/// ```
/// assert_eq!(pathseek::shortest_time_free_teleport(5, 17), 2);
/// ```
#[must_use]
pub fn shortest_time_free_teleport(n: u64, k: u64) -> u64 {
    solve(n, k, 0, |_, _| {}).time
}
