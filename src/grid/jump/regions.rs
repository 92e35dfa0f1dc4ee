//! Which cells can reach each other, kept true through edits.
//!
//! A diagonal step cuts no corner, so two straight ones can stand for it, and cells are joined
//! just where their sides touch. The map is halved again and again into patches, and each learns
//! its regions from the rims of its halves. An edit outdates one patch of each size, and their rims
//! add up to a few times the map's side.

use super::patch::{ENCLOSED, Id, Patch};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::grid::{Cell, Grid};
use alloc::vec::Vec;

/// A patch of more cells than this is halved.
const MOST_CELLS: usize = 4096;

#[derive(Clone)]
pub(super) struct Regions {
    /// The whole map first, and each patch before its halves.
    patches: Vec<Patch>,
}

impl Regions {
    pub(super) fn of(grid: &Grid) -> Result<Self, Fault> {
        let (mut patches, mut next) = (Vec::new(), 0);
        patches.try_push(Patch::new([0..grid.width(), 0..grid.height()]))?;
        while let Some(Patch { span, .. }) = patches.get(next) {
            if span[0].len() * span[1].len() > MOST_CELLS {
                let axis = usize::from(span[1].len() >= span[0].len());
                let middle = span[axis].start.midpoint(span[axis].end);
                let mut halves = [span.clone(), span.clone()];
                (halves[0][axis].end, halves[1][axis].start) = (middle, middle);
                patches[next].halves = Some((axis, patches.len()));
                patches.try_extend(halves.map(Patch::new))?;
            }
            next += 1;
        }
        let mut regions = Self { patches };
        regions.refresh(grid, 0).map(|()| regions)
    }

    /// Notes that `cell` has changed. The work is left to the next question, so edits share it.
    pub(super) fn outdate(&mut self, cell: Cell) {
        let mut next = Some(0);
        while let Some(place) = next {
            self.patches[place].is_current = false;
            next = self.half_with(place, cell);
        }
    }

    /// Whether a path leads from one open cell to the other. O(log cells) if nothing is outdated.
    pub(super) fn are_joined(&mut self, grid: &Grid, a: Cell, b: Cell) -> Result<bool, Fault> {
        self.refresh(grid, 0)
            .map(|()| self.region_of(0, a) == self.region_of(0, b))
    }

    fn half_with(&self, place: usize, cell: Cell) -> Option<usize> {
        let (axis, first) = self.patches[place].halves?;
        Some(first + usize::from([cell.0, cell.1][axis] >= self.patches[first].span[axis].end))
    }

    /// The region of an open cell, and the patch that numbers it: the smallest that encloses it,
    /// or else the one at `place`. Like `refresh`, it goes down at most 20 halvings.
    fn region_of(&self, place: usize, cell: Cell) -> (Id, usize) {
        let patch = &self.patches[place];
        let part = match self.half_with(place, cell).zip(patch.halves) {
            None => patch.run_at(cell),
            Some((half, (_, first))) => match self.region_of(half, cell) {
                enclosed @ (ENCLOSED.., _) => return enclosed,
                (region, _) if half == first => region,
                (region, _) => region + self.patches[first].exposed,
            },
        };
        (patch.regions[part as usize], place)
    }

    fn refresh(&mut self, grid: &Grid, place: usize) -> Result<(), Fault> {
        let Patch {
            is_current: false,
            halves,
            ..
        } = self.patches[place]
        else {
            return Ok(());
        };
        if let Some((axis, first)) = halves {
            self.refresh(grid, first)?;
            self.refresh(grid, first + 1)?;
            let (earlier, later) = self.patches.split_at_mut(first);
            earlier[place].join_halves(axis, [&later[0], &later[1]])
        } else {
            self.patches[place].join_runs(grid)
        }
    }
}
