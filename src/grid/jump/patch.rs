//! The regions within one rectangle of the map.
//!
//! A patch joins its *parts* into regions. For the smallest patches those are the runs of open
//! cells in each row, and for any other the regions on the rims of its two halves.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::grid::{Cell, Grid};
use alloc::vec::Vec;
use core::ops::Range;

/// A part or a region, numbered within its patch.
pub(super) type Id = u32;

/// On a rim, in place of a region.
const WALL: Id = Id::MAX;

/// Set in a region that touches no rim, and so is a whole region of the map.
pub(super) const ENCLOSED: Id = 1 << 31;

/// Until it `is_current`, its `rims` hold parts, and its `regions` are a union-find forest in which
/// each part follows itself or an earlier one.
#[derive(Clone, Default)]
pub(super) struct Patch {
    /// Its columns and its rows.
    pub(super) span: [Range<u32>; 2],
    /// The axis that is cut, and the place of the first half. The second follows it.
    pub(super) halves: Option<(usize, usize)>,
    pub(super) is_current: bool,
    /// If it has no halves, its runs, with cells counted row by row from its first.
    runs: Vec<Range<u16>>,
    /// The region of each part. Those on a rim are numbered below `exposed`.
    pub(super) regions: Vec<Id>,
    pub(super) exposed: Id,
    /// For both ends of each axis, the region of each cell there. The map's own edge has none.
    rims: [[Vec<Id>; 2]; 2],
}

impl Patch {
    pub(super) fn new(span: [Range<u32>; 2]) -> Self {
        Self {
            span,
            ..Self::default()
        }
    }

    /// The part that holds an open cell, in a patch with no halves.
    pub(super) fn run_at(&self, cell: Cell) -> Id {
        let offset = self.offset_of(cell);
        self.runs.partition_point(|run| run.end <= offset) as Id
    }

    fn offset_of(&self, (x, y): Cell) -> u16 {
        let [columns, rows] = &self.span;
        ((y - rows.start) * columns.len() as u32 + (x - columns.start)) as u16
    }

    pub(super) fn join_runs(&mut self, grid: &Grid) -> Result<(), Fault> {
        self.clear();
        let (width, mut above) = (self.span[0].len() as u16, 0);
        for y in self.span[1].clone() {
            for run in grid.open.runs(self.span[0].clone(), y) {
                let [start, end] = [run.start, run.end].map(|x| self.offset_of((x, y)));
                let newest = self.runs.len() as Id;
                self.runs.try_push(start..end)?;
                self.regions.try_push(newest)?;
                while self.runs[above].end + width <= start {
                    above += 1;
                }
                let touching = self.runs[above..]
                    .iter()
                    .take_while(|it| it.start + width < end);
                (above..above + touching.count()).for_each(|run| self.join(run as Id, newest));
            }
        }
        for (axis, side) in [grid.width(), grid.height()].into_iter().enumerate() {
            let Range { start, end } = self.span[axis];
            let lines = [(start > 0).then_some(start), (end < side).then(|| end - 1)];
            for (rim, line) in (0..2).filter_map(|rim| Some((rim, lines[rim]?))) {
                for along in self.span[1 - axis].clone() {
                    let cell = if axis == 0 {
                        (line, along)
                    } else {
                        (along, line)
                    };
                    let part = if grid.open.get(cell) {
                        self.run_at(cell)
                    } else {
                        WALL
                    };
                    self.rims[axis][rim].try_push(part)?;
                }
            }
        }
        self.number_regions();
        Ok(())
    }

    pub(super) fn join_halves(&mut self, axis: usize, halves: [&Self; 2]) -> Result<(), Fault> {
        self.clear();
        self.regions
            .try_extend(0..halves[0].exposed + halves[1].exposed)?;
        let parts_on = |half: usize, axis: usize, end: usize| {
            let first_part = half as Id * halves[0].exposed;
            halves[half].rims[axis][end]
                .iter()
                .map(move |id| id.saturating_add(first_part))
        };
        for (a, b) in parts_on(0, axis, 1).zip(parts_on(1, axis, 0)) {
            if a != WALL && b != WALL {
                self.join(a, b);
            }
        }
        for end in 0..2 {
            self.rims[axis][end].try_extend(parts_on(end, axis, end))?;
            let both = (0..2).flat_map(|half| parts_on(half, 1 - axis, end));
            self.rims[1 - axis][end].try_extend(both)?;
        }
        self.number_regions();
        Ok(())
    }

    fn clear(&mut self) {
        self.runs.clear();
        self.regions.clear();
        self.rims.as_flattened_mut().iter_mut().for_each(Vec::clear);
    }

    fn join(&mut self, a: Id, b: Id) {
        let leaders = &mut self.regions;
        let [a, b] = [a, b].map(|mut part| {
            while leaders[part as usize] != part {
                leaders[part as usize] = leaders[leaders[part as usize] as usize];
                part = leaders[part as usize];
            }
            part
        });
        leaders[a.max(b) as usize] = a.min(b);
    }

    /// Turns the forest into regions. Each is taken for enclosed, and named after its first part,
    /// until it is met on a rim.
    fn number_regions(&mut self) {
        let Self {
            regions,
            rims,
            exposed,
            ..
        } = self;
        let leader_in = |region: Id| (region & !ENCLOSED) as usize;
        for part in 0..regions.len() {
            regions[part] = regions[regions[part] as usize] | ENCLOSED;
        }
        *exposed = 0;
        for id in rims
            .as_flattened_mut()
            .iter_mut()
            .flatten()
            .filter(|id| **id != WALL)
        {
            let leader = match regions[*id as usize] {
                region @ ENCLOSED.. => leader_in(region),
                _ => *id as usize,
            };
            if regions[leader] >= ENCLOSED {
                regions[leader] = *exposed;
                *exposed += 1;
            }
            *id = regions[leader];
        }
        for part in 0..regions.len() {
            if regions[part] >= ENCLOSED {
                regions[part] = regions[leader_in(regions[part])];
            }
        }
        self.is_current = true;
    }
}
