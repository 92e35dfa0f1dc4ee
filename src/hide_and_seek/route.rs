//! One fastest route, position by position.

use super::Step;
use super::halving::solve;
use core::iter::FusedIterator;

const MAX_TELEPORTS: usize = u64::BITS as usize;

/// Baekjoon 13913: the positions of one route that takes [`shortest_time`](super::shortest_time),
/// from `n` to `k` inclusive. It takes O(log k) to make, and O(1) for each position.
///
/// ```
/// assert!(pathseek::shortest_route(5, 17).eq([5, 4, 8, 16, 17]));
/// ```
pub fn shortest_route(n: u64, k: u64) -> Route {
    let mut last_teleports = [[None; 2]; MAX_TELEPORTS + 1];
    solve(n, k, 1, |shift, pair| {
        last_teleports[shift as usize] = pair.map(|best| best.teleports_from);
    });
    let mut route = Route {
        next: Some(n),
        stops: [k; MAX_TELEPORTS + 1],
        teleports_left: 0,
    };
    let mut stop = k;
    while let Some(half) = {
        let shift = route.teleports_left;
        last_teleports[shift][usize::from(stop != k.unbounded_shr(shift as u32))]
    } {
        stop = half;
        route.teleports_left += 1;
        route.stops[route.teleports_left] = stop;
    }
    route
}

/// The iterator that [`shortest_route`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Route {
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

    fn step(&mut self) -> Option<(Step, u64)> {
        let (x, stop) = (self.next.take()?, self.stops[self.teleports_left]);
        let (step, to) = match x.cmp(&stop) {
            core::cmp::Ordering::Less => (Step::WalkForward, x + 1),
            core::cmp::Ordering::Greater => (Step::WalkBack, x - 1),
            core::cmp::Ordering::Equal => {
                self.teleports_left = self.teleports_left.checked_sub(1)?;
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
