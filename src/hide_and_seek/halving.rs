//! Hide and seek on `0..=u64::MAX` in O(log k) steps. `docs/hide-and-seek.md` has the proof.
//!
//! A fastest route's last teleport can land within one step of its target. So the answers for
//! `k >> shift` and the position after it follow from those for the same pair at `shift + 1`.

use crate::Count;

/// The fastest ways to one position.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub(super) time: u64,
    /// Meaningful only when a teleport takes time.
    ways: u64,
    /// Where one fastest route makes its last teleport from, if it makes any.
    pub(super) teleports_from: Option<u64>,
}

impl Best {
    #[inline(always)]
    fn walk(n: u64, x: u64) -> Self {
        Self {
            time: n.abs_diff(x),
            ways: 1,
            teleports_from: None,
        }
    }

    /// Weighs the routes that reach `half` in the `best` ways, and then take `extra` seconds.
    #[inline(always)]
    fn or_teleport(self, half: u64, best: Self, extra: u64) -> Self {
        let time = best.time + extra;
        let kept = |ways, is_fastest| if is_fastest { ways } else { 0 };
        Self {
            time: time.min(self.time),
            ways: kept(self.ways, self.time <= time) + kept(best.ways, time <= self.time),
            teleports_from: if time < self.time {
                Some(half)
            } else {
                self.teleports_from
            },
        }
    }
}

/// The fastest ways from `n` to `k`. `visit` is given each `shift` that matters, downwards, with
/// the fastest ways to `k >> shift` and to the position after it.
#[inline(always)]
pub(super) fn solve(
    n: u64,
    k: u64,
    teleport_time: u64,
    mut visit: impl FnMut(u32, [Best; 2]),
) -> Best {
    if k <= n {
        return Best::walk(n, k);
    }
    // At this shift both positions are at most `n`, or at most 1, so walking is fastest.
    let top = (n.leading_zeros() - k.leading_zeros() + 1).min(u64::BITS - k.leading_zeros());
    let mut half = k.unbounded_shr(top);
    let mut pair = [Best::walk(n, half), Best::walk(n, half + 1)];
    for shift in (0..top).rev() {
        let low = k >> shift;
        let even = |half, best| match Best::walk(n, 2 * half) {
            walk if half == 0 => walk,
            walk => walk.or_teleport(half, best, teleport_time),
        };
        let mut odd = Best::walk(n, 2 * half + 1);
        if half > 0 {
            odd = odd.or_teleport(half, pair[0], teleport_time + 1);
        }
        // The line ends at `u64::MAX`, so nothing lands to the right of that.
        let has_right = half < u64::MAX / 2;
        if half > 0 && has_right {
            odd = odd.or_teleport(half + 1, pair[1], teleport_time + 1);
        }
        pair = match low % 2 {
            0 => [even(half, pair[0]), odd],
            _ if has_right => [odd, even(half + 1, pair[1])],
            _ => [odd; 2],
        };
        visit(shift, pair);
        half = low;
    }
    pair[0]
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
    let Best { time, ways, .. } = solve(n, k, 1, |_, _| {});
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
