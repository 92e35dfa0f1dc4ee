//! Which cells can reach each other.
//!
//! A diagonal step cuts no corner, so two straight ones can stand for it, and cells are joined
//! just where their sides touch. Each *run* of open cells in a row is joined to those above it.

use super::{Cell, Grid, Shape};
use crate::Result;
use crate::fallible::TryPush;
use alloc::vec::Vec;

/// The cells numbered `start..end`.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    /// This run or an earlier one of its region. Once all are joined, it is the region's first.
    leader: u32,
}

#[derive(Clone)]
pub(super) struct Regions {
    shape: Shape,
    runs: Vec<Run>,
}

impl Regions {
    pub(super) fn of(grid: &Grid) -> Result<Self> {
        let mut regions = Self { shape: grid.shape, runs: Vec::new() };
        let (width, mut above) = (grid.width(), 0);
        for y in 0..grid.height() {
            for columns in grid.open.runs_in_row(y) {
                let (start, end) = (y * width + columns.start, y * width + columns.end);
                let newest = regions.runs.len();
                regions.runs.try_push(Run { start, end, leader: newest as u32 })?;
                while regions.runs[above].end + width <= start {
                    above += 1;
                }
                let touching = regions.runs[above..].iter().take_while(|it| it.start + width < end);
                (above..above + touching.count()).for_each(|run| regions.join(run, newest));
            }
        }
        for run in 0..regions.runs.len() {
            regions.skip_leader(run);
        }
        Ok(regions)
    }

    /// Whether a path leads from one open cell to the other. O(log cells).
    pub(super) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        let region = |cell| {
            let index = self.shape.index(cell) as u32;
            self.runs[self.runs.partition_point(|run| run.end <= index)].leader
        };
        region(a) == region(b)
    }

    fn join(&mut self, a: usize, b: usize) {
        let [a, b] = [a, b].map(|mut run| {
            while self.runs[run].leader as usize != run {
                run = self.skip_leader(run);
            }
            run
        });
        self.runs[a.max(b)].leader = a.min(b) as u32;
    }

    /// Makes `run` follow its leader's leader, and returns that.
    fn skip_leader(&mut self, run: usize) -> usize {
        self.runs[run].leader = self.runs[self.runs[run].leader as usize].leader;
        self.runs[run].leader as usize
    }
}
