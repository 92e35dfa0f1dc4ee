//! The connected components of a map, kept true through edits.
//!
//! The map is halved again and again into a tree of patches. Invariant: a patch that is current
//! knows the components within its own rectangle, and the patches below it are current too.
//!
//! A patch learns its components from the borders of its two halves. An edit invalidates one patch
//! of each size, and their borders add up to a few times the map's side.
//!
//! A diagonal step cuts no corner, so two straight steps can replace it. Cells are therefore
//! connected just where their sides touch.

use super::patch::{Patch, PatchId, is_enclosed};
use super::rectangle::{Axis, Rectangle};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::grid::cell::Cell;
use crate::grid::map::Grid;
use alloc::vec::Vec;

/// A patch of more cells than this is halved. The tree is then at most 20 levels deep.
const MAX_LEAF_CELLS: usize = 4096;

/// The index of the patch that is the whole map.
const ROOT: usize = 0;

/// Says whether two cells are connected.
#[derive(Clone)]
pub(super) struct Connectivity {
    /// Each patch comes before its halves.
    tree: Vec<TreePatch>,
}

/// A patch, and its position in the tree.
#[derive(Clone)]
struct TreePatch {
    patch: Patch,
    /// A leaf has none.
    halves: Option<Halves>,
    is_current: bool,
}

impl TreePatch {
    fn new(area: Rectangle) -> Self {
        Self {
            patch: Patch::new(area),
            halves: None,
            is_current: false,
        }
    }
}

/// The axis on which a patch is cut, and the indices of its halves.
#[derive(Clone, Copy)]
struct Halves {
    axis: Axis,
    low: usize,
    high: usize,
}

/// A component, as the index of the patch that numbers it and its id there.
#[derive(PartialEq)]
struct ComponentName {
    patch: usize,
    id: PatchId,
}

impl Connectivity {
    pub(super) fn new(grid: &Grid) -> Result<Self, Fault> {
        let mut tree = Vec::new();
        tree.try_push(TreePatch::new(Rectangle {
            columns: 0..grid.width(),
            rows: 0..grid.height(),
        }))?;
        let mut index = ROOT;
        while index < tree.len() {
            let area = tree[index].patch.area().clone();
            if area.cell_count() > MAX_LEAF_CELLS {
                let axis = area.longer_axis();
                let low = tree.len();
                let high = low + 1;
                tree[index].halves = Some(Halves { axis, low, high });
                tree.try_extend(area.halves(axis).map(TreePatch::new))?;
            }
            index += 1;
        }
        let mut connectivity = Self { tree };
        connectivity.refresh(grid)?;
        Ok(connectivity)
    }

    /// Notes that `cell` has changed. The work is left to `refresh`, so that edits share it.
    pub(super) fn invalidate(&mut self, cell: Cell) {
        let mut index = ROOT;
        self.tree[index].is_current = false;
        while let Some(halves) = self.tree[index].halves {
            index = self.half_containing(halves, cell);
            self.tree[index].is_current = false;
        }
    }

    /// Recomputes the patches that edits have invalidated.
    pub(super) fn refresh(&mut self, grid: &Grid) -> Result<(), Fault> {
        self.refresh_subtree(grid, ROOT)
    }

    /// Whether a path joins two open cells, as of the last `refresh`. O(log cells).
    pub(super) fn are_connected(&self, a: Cell, b: Cell) -> bool {
        self.component_of(ROOT, a) == self.component_of(ROOT, b)
    }

    fn refresh_subtree(&mut self, grid: &Grid, index: usize) -> Result<(), Fault> {
        if self.tree[index].is_current {
            return Ok(());
        }
        if let Some(Halves { axis, low, high }) = self.tree[index].halves {
            self.refresh_subtree(grid, low)?;
            self.refresh_subtree(grid, high)?;
            let (earlier, halves) = self.tree.split_at_mut(low);
            let patch = &mut earlier[index].patch;
            patch.compute_from_halves(axis, &halves[0].patch, &halves[1].patch)?;
        } else {
            self.tree[index].patch.compute_from_cells(grid)?;
        }
        self.tree[index].is_current = true;
        Ok(())
    }

    /// The component of an open cell, as the smallest patch that encloses that component numbers
    /// it. If none below `index` does, the patch at `index` numbers it.
    fn component_of(&self, index: usize, cell: Cell) -> ComponentName {
        let patch = &self.tree[index].patch;
        let part = if let Some(halves) = self.tree[index].halves {
            let half = self.half_containing(halves, cell);
            let within_half = self.component_of(half, cell);
            if is_enclosed(within_half.id) {
                return within_half;
            }
            if half == halves.low {
                within_half.id
            } else {
                self.tree[halves.low].patch.border_component_count() + within_half.id
            }
        } else {
            patch.run_containing(cell)
        };
        ComponentName {
            patch: index,
            id: patch.component_of(part),
        }
    }

    fn half_containing(&self, halves: Halves, cell: Cell) -> usize {
        let middle = self.tree[halves.low].patch.area().range(halves.axis).end;
        if halves.axis.coordinate_of(cell) < middle {
            halves.low
        } else {
            halves.high
        }
    }
}
