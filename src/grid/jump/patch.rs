//! The connected components within one rectangle of the map.
//!
//! A patch unites its *parts* into components. The parts of a leaf are the runs of open cells in
//! each row. The parts of any other patch are the border components of its low half, and then those
//! of its high half.
//!
//! Invariant: once a patch is computed, the components that touch a border are numbered from 0 with
//! no gaps, and every other one is marked as enclosed.

use super::rectangle::{Axis, Rectangle};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::grid::cell::Cell;
use crate::grid::map::Grid;
use alloc::vec::Vec;
use core::ops::Range;

/// A part or a component, numbered within its patch.
pub(super) type PatchId = u32;

/// What a border holds for a cell that is a wall.
const WALL: PatchId = PatchId::MAX;

/// This bit is set in the id of an enclosed component. The other bits are its first part.
const ENCLOSED: PatchId = 1 << 31;

/// Whether a component touches no border, and so is a whole component of the map.
pub(super) fn is_enclosed(component: PatchId) -> bool {
    component & ENCLOSED != 0
}

/// The first part of an enclosed component.
fn root_of(enclosed: PatchId) -> usize {
    (enclosed & !ENCLOSED) as usize
}

/// The component of each cell along the two ends of one axis. The map's own edge has no border.
#[derive(Clone, Default)]
struct Borders {
    low: Vec<PatchId>,
    high: Vec<PatchId>,
}

/// A rectangle of the map, and its components.
///
/// While it is being computed, its `borders` hold parts. Its `components` are then a union-find
/// forest, in which each part's parent is itself or an earlier part.
#[derive(Clone, Default)]
pub(super) struct Patch {
    area: Rectangle,
    /// The runs of a leaf, as ranges of `Rectangle::index`.
    runs: Vec<Range<u16>>,
    /// The component of each part.
    components: Vec<PatchId>,
    border_component_count: PatchId,
    /// The borders of each axis.
    borders: [Borders; 2],
}

impl Patch {
    pub(super) fn new(area: Rectangle) -> Self {
        Self {
            area,
            ..Self::default()
        }
    }

    pub(super) fn area(&self) -> &Rectangle {
        &self.area
    }

    pub(super) fn border_component_count(&self) -> PatchId {
        self.border_component_count
    }

    pub(super) fn component_of(&self, part: PatchId) -> PatchId {
        self.components[part as usize]
    }

    /// The part of a leaf that holds an open cell.
    pub(super) fn run_containing(&self, cell: Cell) -> PatchId {
        let index = self.area.index(cell) as u16;
        self.runs.partition_point(|run| run.end <= index) as PatchId
    }

    /// Finds the components of a leaf.
    pub(super) fn compute_from_cells(&mut self, grid: &Grid) -> Result<(), Fault> {
        self.clear();
        self.unite_runs(grid)?;
        self.read_borders(grid, Axis::X, grid.width())?;
        self.read_borders(grid, Axis::Y, grid.height())?;
        self.number_components();
        Ok(())
    }

    /// Finds the components of a patch that is cut on `axis` into `low` and `high`.
    pub(super) fn compute_from_halves(
        &mut self,
        axis: Axis,
        low: &Self,
        high: &Self,
    ) -> Result<(), Fault> {
        self.clear();
        let first_high_part = low.border_component_count;
        let part_count = first_high_part + high.border_component_count;
        self.components.try_extend(0..part_count)?;
        // The sum saturates, so a wall stays a wall.
        let high_part = |component: &PatchId| component.saturating_add(first_high_part);

        let low_ends = &low.borders[axis as usize];
        let high_ends = &high.borders[axis as usize];
        for (&before_cut, after_cut) in low_ends.high.iter().zip(&high_ends.low) {
            if before_cut != WALL && *after_cut != WALL {
                self.unite(before_cut, high_part(after_cut));
            }
        }

        // Each end of the cut axis belongs to one half.
        let ends = &mut self.borders[axis as usize];
        ends.low.try_extend(low_ends.low.iter().copied())?;
        ends.high.try_extend(high_ends.high.iter().map(high_part))?;

        // Each end of the other axis runs along both halves.
        let other = axis.other() as usize;
        let low_sides = &low.borders[other];
        let high_sides = &high.borders[other];
        let sides = &mut self.borders[other];
        sides.low.try_extend(low_sides.low.iter().copied())?;
        sides.low.try_extend(high_sides.low.iter().map(high_part))?;
        sides.high.try_extend(low_sides.high.iter().copied())?;
        sides
            .high
            .try_extend(high_sides.high.iter().map(high_part))?;

        self.number_components();
        Ok(())
    }

    fn clear(&mut self) {
        self.runs.clear();
        self.components.clear();
        for borders in &mut self.borders {
            borders.low.clear();
            borders.high.clear();
        }
    }

    /// Makes a part of each run, and unites it with the runs that it touches in the row above.
    fn unite_runs(&mut self, grid: &Grid) -> Result<(), Fault> {
        let width = self.area.columns.len() as u16;
        // No earlier run than this can touch a run that is still to come.
        let mut first_above = 0;
        for y in self.area.rows.clone() {
            let mut columns = self.area.columns.clone();
            while let Some(run) = grid.open.first_run(columns.clone(), y) {
                columns.start = run.end;
                let start = self.area.index((run.start, y)) as u16;
                let end = self.area.index((run.end, y)) as u16;
                let part = self.runs.len() as PatchId;
                self.runs.try_push(start..end)?;
                self.components.try_push(part)?;

                // Adding `width` moves a run down one row. The new run itself ends both loops.
                while self.runs[first_above].end + width <= start {
                    first_above += 1;
                }
                let mut above = first_above;
                while self.runs[above].start + width < end {
                    self.unite(above as PatchId, part);
                    above += 1;
                }
            }
        }
        Ok(())
    }

    /// Fills a leaf's two borders on `axis`, along which the map has `map_size` cells.
    fn read_borders(&mut self, grid: &Grid, axis: Axis, map_size: u32) -> Result<(), Fault> {
        let Range { start, end } = self.area.range(axis);
        if start > 0 {
            for along in self.area.range(axis.other()) {
                let part = self.part_at(grid, axis.cell_at(start, along));
                self.borders[axis as usize].low.try_push(part)?;
            }
        }
        if end < map_size {
            for along in self.area.range(axis.other()) {
                let part = self.part_at(grid, axis.cell_at(end - 1, along));
                self.borders[axis as usize].high.try_push(part)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn part_at(&self, grid: &Grid, cell: Cell) -> PatchId {
        if grid.open.is_open(cell) {
            self.run_containing(cell)
        } else {
            WALL
        }
    }

    /// Unites two sets. The earlier root stays a root.
    fn unite(&mut self, a: PatchId, b: PatchId) {
        let a = self.find_root(a);
        let b = self.find_root(b);
        self.components[a.max(b) as usize] = a.min(b);
    }

    /// Finds the root of a part's set, with path halving.
    fn find_root(&mut self, mut part: PatchId) -> PatchId {
        let parents = &mut self.components;
        while parents[part as usize] != part {
            let grandparent = parents[parents[part as usize] as usize];
            parents[part as usize] = grandparent;
            part = grandparent;
        }
        part
    }

    /// Turns the union-find forest, and the parts on the borders, into components.
    fn number_components(&mut self) {
        let components = self.components.as_mut_slice();

        // Every component starts as enclosed. A parent comes first, so it already names the root.
        for part in 0..components.len() {
            let parent = components[part] as usize;
            components[part] = components[parent] | ENCLOSED;
        }

        let mut count = 0;
        for borders in &mut self.borders {
            number_border(&mut borders.low, components, &mut count);
            number_border(&mut borders.high, components, &mut count);
        }
        self.border_component_count = count;

        // Only the roots were numbered, so the other parts now copy them.
        for part in 0..components.len() {
            if is_enclosed(components[part]) {
                components[part] = components[root_of(components[part])];
            }
        }
    }
}

/// Replaces each part on `border` by its component. A component that is met for the first time
/// takes the number `count`, which is stored at its root.
fn number_border(border: &mut [PatchId], components: &mut [PatchId], count: &mut PatchId) {
    for id in border {
        if *id == WALL {
            continue;
        }
        let part = *id as usize;
        let root = if is_enclosed(components[part]) {
            root_of(components[part])
        } else {
            part
        };
        if is_enclosed(components[root]) {
            components[root] = *count;
            *count += 1;
        }
        *id = components[root];
    }
}
