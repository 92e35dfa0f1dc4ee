//! One fastest route, position by position.

use super::halving::solve;
use super::step::Step;
use core::cmp::Ordering;
use core::iter::FusedIterator;

const MAX_TELEPORTS: usize = u64::BITS as usize;

/// Baekjoon 13913: the positions of one route that takes [`shortest_time`](super::shortest_time),
/// from `n` to `k` inclusive. It takes O(log k) to make, and O(1) for each position.
///
/// ```
/// assert!(pathseek::shortest_route(5, 17).eq([5, 4, 8, 16, 17]));
/// ```
pub fn shortest_route(n: u64, k: u64) -> Route {
    // For each shift, the last teleports on the way to `k >> shift` and to the position after it.
    let mut last_teleports = [[None; 2]; MAX_TELEPORTS + 1];
    solve(n, k, 1, |shift, pair| {
        last_teleports[shift as usize] =
            [pair.here.last_teleport_from, pair.next.last_teleport_from];
    });

    // Each teleport that is traced back from `k` halves the position, and so adds one to the shift.
    let mut stops = [k; MAX_TELEPORTS + 1];
    let mut teleports = 0;
    loop {
        let index_in_pair = stops[teleports] - k.unbounded_shr(teleports as u32);
        let Some(half) = last_teleports[teleports][index_in_pair as usize] else {
            break;
        };
        teleports += 1;
        stops[teleports] = half;
    }
    Route {
        next: Some(n),
        stops,
        teleports_left: teleports,
    }
}

/// The iterator that [`shortest_route`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Route {
    /// The position to give next, or `None` at the end.
    next: Option<u64>,
    /// The hider's position, then the positions to teleport from, last first.
    stops: [u64; MAX_TELEPORTS + 1],
    teleports_left: usize,
}

impl Route {
    /// The rest of the route as moves, each with the position that it leads to.
    ///
    /// ```
    /// use pathseek::hide_and_seek::Step::{Teleport, WalkBack};
    ///
    /// assert!(pathseek::shortest_route(5, 9).steps().eq([(Teleport, 10), (WalkBack, 9)]));
    /// ```
    pub fn steps(mut self) -> impl Iterator<Item = (Step, u64)> + Clone {
        core::iter::from_fn(move || self.step())
    }

    /// Walks towards the next stop, or teleports from it. At the hider, it ends the route.
    fn step(&mut self) -> Option<(Step, u64)> {
        let x = self.next.take()?;
        let stop = self.stops[self.teleports_left];
        let (step, to) = match x.cmp(&stop) {
            Ordering::Less => (Step::WalkForward, x + 1),
            Ordering::Greater => (Step::WalkBack, x - 1),
            Ordering::Equal if self.teleports_left == 0 => return None,
            Ordering::Equal => {
                self.teleports_left -= 1;
                (Step::Teleport, x * 2)
            }
        };
        self.next = Some(to);
        Some((step, to))
    }
}

impl Iterator for Route {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let position = self.next;
        self.step();
        position
    }
}

impl FusedIterator for Route {}
