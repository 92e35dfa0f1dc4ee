//! Creeps that follow one flow field to the base, while towers are built in their way.

use crate::level::{self, BASE, CREEP_STARTS};
use pathseek::Result;
use pathseek::grid::{Cell, CostGrid, FlowField, OwnedEightWay};

pub struct Creep {
    /// The cells that it has been on.
    pub trail: Vec<Cell>,
}

impl Creep {
    pub fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }
}

pub type Field = FlowField<OwnedEightWay<CostGrid>>;

pub struct Game {
    /// It owns the map.
    pub field: Field,
    pub creeps: Vec<Creep>,
    pub towers: Vec<Cell>,
}

impl Game {
    pub fn new() -> Result<Self> {
        let moves = level::load()?.into_eight_way();
        let creeps = CREEP_STARTS.map(|start| Creep { trail: vec![start] });
        Ok(Self {
            field: FlowField::new(moves, [BASE])?,
            creeps: creeps.into(),
            towers: Vec::new(),
        })
    }

    pub fn map(&self) -> &CostGrid {
        self.field.grid()
    }

    /// Moves each creep by one cell, and says whether any moved.
    pub fn play_frame(&mut self) -> bool {
        let mut has_moved = false;
        for creep in &mut self.creeps {
            if let Some(next) = self.field.next(creep.cell()) {
                creep.trail.push(next);
                has_moved = true;
            }
        }
        has_moved
    }

    /// Whether every creep could still get to the base with a tower on `site`.
    pub fn may_build(&self, site: Cell) -> Result<bool> {
        let is_occupied = site == BASE || self.creeps.iter().any(|creep| creep.cell() == site);
        if is_occupied {
            return Ok(false);
        }
        // The walls take one bit a cell, so a copy to try it on is cheap.
        let mut walls = self.map().grid().clone();
        walls.set_open(site, false)?;
        for creep in &self.creeps {
            if !walls.eight_way().is_reachable(creep.cell(), BASE)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Builds a tower. The field repairs the routes that went through it.
    pub fn build(&mut self, site: Cell) -> Result<()> {
        self.field.set_cost(site, None)?;
        self.towers.push(site);
        Ok(())
    }
}
