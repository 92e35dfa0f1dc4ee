//! The units, and how each kind finds its way.

use crate::level::{self, BASE, CLICKED_WALL, SCOUTED};
use pathseek::grid::{Cell, CostGrid, OwnedEightWay};
use pathseek::{Moves, OwnedTree, Path, Result, Search, Stepper};
use std::task::Poll;

const EXPANSIONS_PER_FRAME: usize = 100;

type Board = OwnedEightWay<CostGrid>;
type Heuristic = Box<dyn Fn(&Cell) -> f64>;

/// A unit on the map.
pub struct Walker {
    /// The cells that it has been on.
    pub trail: Vec<Cell>,
    /// The cells that it means to go to, the next one last.
    ahead: Vec<Cell>,
}

impl Walker {
    fn new(cell: Cell) -> Self {
        Self {
            trail: vec![cell],
            ahead: Vec::new(),
        }
    }

    pub fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    /// Drops its plan, and takes `path` if there is one.
    fn follow(&mut self, path: Option<Path<Cell, f64>>) {
        self.ahead.clear();
        if let Some(path) = path {
            self.ahead.extend(path.states()[1..].iter().rev());
        }
    }

    /// Goes to its next cell, and says whether it had one.
    fn advance(&mut self) -> bool {
        let Some(next) = self.ahead.pop() else {
            return false;
        };
        self.trail.push(next);
        true
    }
}

pub struct Units {
    pub creeps: Vec<Walker>,
    pub builder: Walker,
    pub scout: Walker,
}

pub struct Game {
    /// It owns the map.
    search: Search<Board>,
    /// Each cell's parent is its next step towards the base.
    pub flow_field: OwnedTree<Cell, f64>,
    pub units: Units,
    /// It owns a copy of the map, so that nothing can change under a plan that is half made.
    scouts_plan: Stepper<Board, Heuristic>,
    pub is_scout_thinking: bool,
}

impl Game {
    pub fn new() -> Result<Self> {
        let map = level::load()?;
        let even_rows = (0..map.grid().height()).step_by(2);
        let units = Units {
            creeps: even_rows.map(|y| Walker::new((0, y))).collect(),
            builder: Walker::new((24, 15)),
            scout: Walker::new((3, 15)),
        };
        let search = Search::new(map.into_eight_way());
        let scouts_search = search.clone();
        Self::plan(search, scouts_search, units)
    }

    pub fn map(&self) -> &CostGrid {
        self.search.moves().grid()
    }

    /// Edits both copies of the map, and plans again.
    pub fn swap_doors(self) -> Result<Self> {
        let mut search = self.search;
        let mut scouts_search = self.scouts_plan.into_search();
        level::swap_doors(search.moves_mut().grid_mut())?;
        level::swap_doors(scouts_search.moves_mut().grid_mut())?;
        Self::plan(search, scouts_search, self.units)
    }

    /// Plans for every unit, from where it stands.
    fn plan(
        mut search: Search<Board>,
        scouts_search: Search<Board>,
        mut units: Units,
    ) -> Result<Self> {
        let flow_field = Search::new(search.moves().reversed())
            .start(BASE)
            .tree()?
            .into_owned();

        let to_wall = search.moves().heuristic(CLICKED_WALL);
        let builders_path = search
            .start(units.builder.cell())
            .goal(CLICKED_WALL)
            .heuristic(to_wall)
            .closest_path()?;
        units.builder.follow(builders_path);

        // The scout stands still until its plan is ready.
        units.scout.follow(None);
        let to_scouted: Heuristic = Box::new(search.moves().heuristic(SCOUTED));
        let scouts_plan = scouts_search.into_stepper(units.scout.cell(), SCOUTED, to_scouted);
        Ok(Self {
            search,
            flow_field,
            units,
            scouts_plan,
            is_scout_thinking: true,
        })
    }

    /// Moves each unit by one cell, and says whether any moved or is still thinking.
    pub fn play_frame(&mut self) -> Result<bool> {
        if self.is_scout_thinking {
            self.let_scout_think()?;
        }
        let mut is_busy = self.is_scout_thinking;
        for creep in &mut self.units.creeps {
            if let Some(&next) = self.flow_field.parent(&creep.cell()) {
                creep.trail.push(next);
                is_busy = true;
            }
        }
        is_busy |= self.units.builder.advance();
        is_busy |= self.units.scout.advance();
        Ok(is_busy)
    }

    /// Gives the scout's search one frame's budget.
    fn let_scout_think(&mut self) -> Result<()> {
        if let Poll::Ready(path) = self.scouts_plan.step(EXPANSIONS_PER_FRAME)? {
            self.is_scout_thinking = false;
            self.units.scout.follow(path);
        }
        Ok(())
    }
}
