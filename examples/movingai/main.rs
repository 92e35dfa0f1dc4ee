//! Solves every scenario of a Moving AI benchmark, and checks it against the published length.
//!
//! `movingai MAP SCEN [--astar] [--svg FILE]` uses jump point search, or plain A* with `--astar`.
//! `--svg` draws the last scenario, with the cells that A* explores.

#[path = "../support/mod.rs"]
mod support;
mod svg;

use indicatif::ProgressIterator;
use pathseek::Search;
use pathseek::formats::{Scenario, read_map, read_scenarios};
use pathseek::grid::{Grid, JumpSearch};
use std::io::Write;
use std::process::ExitCode;

const USAGE: &str = "usage: movingai MAP SCEN [--astar] [--svg FILE]";
const TOLERANCE: f64 = 0.01;

fn main() -> ExitCode {
    let mut wrong = 0;
    let exit = support::run(|args, out| {
        let (mut files, mut use_astar, mut picture) = (Vec::new(), false, None);
        let mut args = args.iter();
        while let Some(arg) = args.next() {
            match arg.as_str() {
                "--astar" => use_astar = true,
                "--svg" => picture = Some(args.next().ok_or(USAGE)?),
                file => files.push(file),
            }
        }
        let [map_file, scenario_file] = files[..] else {
            return Err(USAGE.into());
        };
        let grid = support::read(map_file, read_map)?;
        let scenarios = support::read(scenario_file, read_scenarios)?;
        check_sizes(&grid, &scenarios)?;

        let moves = grid.eight_way();
        let (mut astar, mut jumps) = (Search::new(moves), JumpSearch::new(&grid)?);
        for (
            number,
            &Scenario {
                start,
                goal,
                length,
                ..
            },
        ) in (1..).zip(scenarios.iter().progress())
        {
            let found = match use_astar {
                true => astar
                    .start(start)
                    .goal(goal)
                    .heuristic(moves.heuristic(goal))
                    .cost(),
                false => jumps.cost(start, goal),
            };
            let found = match found {
                Ok(Some(cost)) if (cost - length).abs() <= TOLERANCE => continue,
                Ok(Some(cost)) => format!("found {cost:.3}"),
                Ok(None) => "found no path".to_owned(),
                Err(error) => error.to_string(),
            };
            wrong += 1;
            writeln!(out, "scenario {number}: expected {length}, but {found}")?;
        }
        writeln!(out, "{} scenarios, {wrong} wrong", scenarios.len())?;

        if let Some(file) = picture {
            let last = scenarios.last().ok_or("there is no scenario to draw")?;
            let drawing = svg::draw(&grid, last.start, last.goal)?;
            std::fs::write(file, drawing).map_err(|error| format!("{file}: {error}"))?;
        }
        Ok(())
    });
    if wrong > 0 { ExitCode::FAILURE } else { exit }
}

fn check_sizes(grid: &Grid, scenarios: &[Scenario]) -> Result<(), String> {
    let size = (grid.width(), grid.height());
    let mut stated = scenarios
        .iter()
        .map(|s| (s.width, s.height))
        .filter(|&it| it != (0, 0));
    match stated.find(|&other| other != size) {
        Some(other) => Err(format!(
            "the map's size is {size:?}, but a scenario is for {other:?}"
        )),
        None => Ok(()),
    }
}
