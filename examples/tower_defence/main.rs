//! A game that owns its map, and swaps two doors while its units walk.
//!
//! The creeps all follow one flow field to the base. The scout plans with a budget for each frame,
//! and the builder is sent to a wall. `tower_defence [SVG_FILE]` also draws their trails.

mod picture;
#[path = "../support/mod.rs"]
mod support;

use pathseek::grid::{Cell, CostGrid, OwnedEightWay};
use pathseek::{Moves, OwnedTree, Path, Result, Search, Stepper};
use std::io::Write;
use std::process::ExitCode;
use std::task::Poll;

const LEVEL: &str = "
..........~~~~......#...................
...........~~.......#.....#######.......
....###.............#.....#######...##..
....###.....==============#######...##..
....###.....=.......#....=#######.......
............=.......#....=..............
=============..~~...#....=========......
...............~~~..#......~~....=......
........####....~~..#.....~~~~...=......
........####........#......~~....=====..
....................#...##..............
..~~~...............#...##......###.....
.~~~~~......##......#...........###.....
..~~~.......##..........................
....................#.....#########.....
....................#...................";

const ROAD: u32 = 1;
const GRASS: u32 = 2;
const MARSH: u32 = 6;

const BASE: Cell = (37, 9);
const NORTH_DOOR: Cell = (20, 3);
const SOUTH_DOOR: Cell = (20, 13);
const SCOUTED: Cell = (39, 0);
const CLICKED_WALL: Cell = (29, 3);

const FRAME_OF_SWAP: u32 = 16;
const EXPANSIONS_A_FRAME: usize = 100;

type Board = OwnedEightWay<CostGrid>;
type Heuristic = Box<dyn Fn(&Cell) -> f64>;

/// The cells that a unit has been on, and those that it means to go to, the next one last.
struct Walker {
    trail: Vec<Cell>,
    ahead: Vec<Cell>,
}

impl Walker {
    fn new(cell: Cell) -> Self {
        Self {
            trail: vec![cell],
            ahead: Vec::new(),
        }
    }

    fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    fn follow(&mut self, path: Option<Path<Cell, f64>>) {
        self.ahead = path
            .iter()
            .flat_map(|path| path.states()[1..].iter().rev().copied())
            .collect();
    }
}

struct Game {
    /// It owns the map.
    search: Search<Board>,
    field: OwnedTree<Cell, f64>,
    creeps: Vec<Walker>,
    builder: Walker,
    scout: Walker,
    /// It owns a copy of the map, so that nothing can change under a plan that is half made.
    scouts_plan: Stepper<Board, Heuristic>,
    is_scout_thinking: bool,
}

impl Game {
    fn new() -> Result<Self> {
        let mut map = CostGrid::from_text(LEVEL, |c| match c {
            '=' => Some(ROAD),
            '.' => Some(GRASS),
            '~' => Some(MARSH),
            _ => None,
        })?;
        map.set_cost(SOUTH_DOOR, None)?;
        let creeps = (0..map.grid().height())
            .step_by(2)
            .map(|y| Walker::new((0, y)))
            .collect();
        let search = Search::new(map.into_eight_way());
        Self::plan(
            [search.clone(), search],
            creeps,
            Walker::new((24, 15)),
            Walker::new((3, 15)),
        )
    }

    /// Plans for every unit, from where it stands.
    fn plan(
        [mut search, scouts_search]: [Search<Board>; 2],
        creeps: Vec<Walker>,
        mut builder: Walker,
        mut scout: Walker,
    ) -> Result<Self> {
        let field = Search::new(search.moves().reversed())
            .start(BASE)
            .tree()?
            .into_owned();

        let to_wall = search.moves().heuristic(CLICKED_WALL);
        let query = search
            .start(builder.cell())
            .goal(CLICKED_WALL)
            .heuristic(to_wall);
        builder.follow(query.closest_path()?);

        scout.follow(None);
        let estimate: Heuristic = Box::new(search.moves().heuristic(SCOUTED));
        let scouts_plan = scouts_search.into_stepper(scout.cell(), SCOUTED, estimate);
        Ok(Self {
            search,
            field,
            creeps,
            builder,
            scout,
            scouts_plan,
            is_scout_thinking: true,
        })
    }

    fn swap_doors(self) -> Result<Self> {
        let mut searches = [self.search, self.scouts_plan.into_search()];
        for search in &mut searches {
            let map = search.moves_mut().grid_mut();
            map.set_cost(NORTH_DOOR, None)?;
            map.set_cost(SOUTH_DOOR, Some(GRASS))?;
        }
        Self::plan(searches, self.creeps, self.builder, self.scout)
    }

    /// Moves each unit by one cell, and says whether any has more to do.
    fn play_frame(&mut self) -> Result<bool> {
        for creep in &mut self.creeps {
            creep.ahead.extend(self.field.parent(&creep.cell()));
        }
        if self.is_scout_thinking
            && let Poll::Ready(path) = self.scouts_plan.step(EXPANSIONS_A_FRAME)?
        {
            self.is_scout_thinking = false;
            self.scout.follow(path);
        }
        let mut is_busy = self.is_scout_thinking;
        for unit in self
            .creeps
            .iter_mut()
            .chain([&mut self.builder, &mut self.scout])
        {
            is_busy |= !unit.ahead.is_empty();
            unit.trail.extend(unit.ahead.pop());
        }
        Ok(is_busy)
    }
}

fn main() -> ExitCode {
    support::run(|args, out| {
        if args.len() > 1 || args.iter().any(|arg| arg.starts_with('-')) {
            return Err("usage: tower_defence [SVG_FILE]".into());
        }
        let (mut game, mut frames, mut frames_of_thought) = (Game::new()?, 0, 0);
        while game.play_frame()? {
            frames += 1;
            frames_of_thought += u32::from(game.is_scout_thinking);
            if frames == FRAME_OF_SWAP {
                game = game.swap_doors()?;
            }
        }
        if let Some(file) = args.first() {
            std::fs::write(file, picture::draw(&game))
                .map_err(|error| format!("{file}: {error}"))?;
        }
        let arrived = game
            .creeps
            .iter()
            .filter(|creep| creep.cell() == BASE)
            .count();
        writeln!(
            out,
            "{arrived} of {} creeps reached the base",
            game.creeps.len()
        )?;
        writeln!(
            out,
            "the builder stands at {:?}, sent to {CLICKED_WALL:?}",
            game.builder.cell()
        )?;
        let scout = game.scout.cell();
        writeln!(
            out,
            "the scout stands at {scout:?}, and thought for {frames_of_thought} frames"
        )?;
        Ok(())
    })
}
