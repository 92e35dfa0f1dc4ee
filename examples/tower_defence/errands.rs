//! Three units that each have a goal of their own, and so search for a path.

use crate::level::{BUILDER, Errand, RAM, RAM_SIZE, SCOUT};
use pathseek::grid::{Cell, CostGrid};
use pathseek::{Path, Result, Search};
use std::task::Poll;

const EXPANSIONS_PER_FRAME: usize = 100;

/// The cells of each unit's route. A unit that has none stays at its start.
pub struct Routes {
    /// The top left cells of the ram.
    pub ram: Vec<Cell>,
    pub builder: Vec<Cell>,
    pub scout: Scouting,
}

pub struct Scouting {
    pub grid_path: Vec<Cell>,
    pub waypoints: Vec<Cell>,
    pub frames_of_thought: u32,
}

pub fn plan(map: &CostGrid) -> Result<Routes> {
    Ok(Routes {
        ram: plan_for_ram(map)?,
        builder: plan_for_builder(map)?,
        scout: plan_for_scout(map)?,
    })
}

/// The ram is wider than a cell, so it has a map of its own.
fn plan_for_ram(map: &CostGrid) -> Result<Vec<Cell>> {
    let moves = map.for_unit_size(RAM_SIZE)?.into_eight_way();
    let estimate = moves.heuristic(RAM.goal);
    let mut search = Search::new(moves);
    let query = search.start(RAM.start).goal(RAM.goal);
    let path = query.heuristic(estimate).path()?;
    Ok(cells_of(path, &RAM))
}

/// The builder is sent into a rock, and gets as near as it can.
fn plan_for_builder(map: &CostGrid) -> Result<Vec<Cell>> {
    let moves = map.eight_way();
    let estimate = moves.heuristic(BUILDER.goal);
    let mut search = Search::new(moves);
    let query = search.start(BUILDER.start).goal(BUILDER.goal);
    let path = query.heuristic(estimate).closest_path()?;
    Ok(cells_of(path, &BUILDER))
}

/// The scout searches within a budget for each frame, and then walks in straight lines.
fn plan_for_scout(map: &CostGrid) -> Result<Scouting> {
    let moves = map.eight_way();
    let estimate = moves.heuristic(SCOUT.goal);
    let mut stepper = Search::new(moves).into_stepper(SCOUT.start, SCOUT.goal, estimate);
    let mut frames_of_thought = 0;
    let path = loop {
        frames_of_thought += 1;
        if let Poll::Ready(path) = stepper.step(EXPANSIONS_PER_FRAME)? {
            break path;
        }
    };
    let grid_path = cells_of(path, &SCOUT);
    let waypoints = map.smooth(&grid_path)?;
    Ok(Scouting {
        grid_path,
        waypoints,
        frames_of_thought,
    })
}

fn cells_of(path: Option<Path<Cell, f64>>, errand: &Errand) -> Vec<Cell> {
    match path {
        Some(path) => path.states().to_vec(),
        None => vec![errand.start],
    }
}
