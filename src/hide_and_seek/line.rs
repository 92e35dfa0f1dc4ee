//! The positions `0..=max`, the steps between them, and the linear DP over them.

use super::step::Step;
use crate::error::{Error, Result};
use crate::fallible::zeroed;
use crate::space::{self, Space};
use alloc::vec::Vec;

/// The positions `0..=max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct NumberLine {
    pub(super) max: u32,
}

impl NumberLine {
    /// The line of the Baekjoon problems.
    pub(super) const JUDGE: Self = Self { max: 100_000 };

    fn len(self) -> usize {
        (self.max as usize).saturating_add(1)
    }

    /// Refuses a position that is off the line.
    pub(super) fn check(self, position: u32) -> Result<()> {
        if position > self.max {
            return Err(Error::OutOfRange {
                position: position.into(),
                max: self.max.into(),
            });
        }
        Ok(())
    }

    pub(super) fn space(self) -> impl Space<u32> {
        space::numbered(self.len(), |&x: &u32| x as usize)
    }

    /// Emits each step from `x`, with its target.
    #[inline(always)]
    pub(super) fn steps_from(self, x: u32, mut emit: impl FnMut(u32, Step)) {
        if x > 0 {
            emit(x - 1, Step::WalkBack);
        }
        if x < self.max {
            emit(x + 1, Step::WalkForward);
        }
        if x <= self.max / 2 {
            emit(x * 2, Step::Teleport);
        }
    }

    /// Emits each step into `x`, with its source.
    #[inline(always)]
    pub(super) fn steps_into(self, x: u32, mut emit: impl FnMut(u32, Step)) {
        if x < self.max {
            emit(x + 1, Step::WalkBack);
        }
        if x > 0 {
            emit(x - 1, Step::WalkForward);
        }
        if x.is_multiple_of(2) {
            emit(x / 2, Step::Teleport);
        }
    }

    /// The least time from `n` to every position.
    ///
    /// Past `n`, a position is reached by a walk from the left, by a teleport from its half, or,
    /// if it is odd, by a teleport to its right-hand neighbour and a walk back.
    pub(super) fn times_from(self, n: u32, teleport_time: u64) -> Result<Vec<u64>> {
        self.check(n)?;
        let n = n as usize;
        let mut times = zeroed(self.len())?;
        for (x, time) in times[..n].iter_mut().enumerate() {
            *time = (n - x) as u64;
        }
        let mut time = 0;
        for x in n + 1..times.len() {
            time += 1;
            let half = x.div_ceil(2);
            let walk_back = x % 2;
            let lands_on_line = x + walk_back < times.len();
            if half < x && lands_on_line {
                time = time.min(times[half] + teleport_time + walk_back as u64);
            }
            times[x] = time;
        }
        Ok(times)
    }
}
