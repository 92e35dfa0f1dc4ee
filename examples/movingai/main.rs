//! Solves every scenario of a Moving AI benchmark, and checks it against the published length.
//!
//! `movingai MAP SCEN [--astar] [--open MARKS] [--svg FILE]` uses jump point search, or plain A*
//! with `--astar`. `--open .ES` says which marks of the map are open, and makes the others walls.
//! `--svg` draws the last scenario, with the cells that A* explores.

#[path = "../support/mod.rs"]
mod support;
mod svg;

use indicatif::ProgressIterator;
use pathseek::Search;
use pathseek::formats::{Scenario, read_map, read_map_with, read_scenarios};
use pathseek::grid::{Grid, JumpSearch};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

const USAGE: &str = "usage: movingai MAP SCEN [--astar] [--open MARKS] [--svg FILE]";

/// The published lengths are rounded.
const TOLERANCE: f64 = 0.01;

struct Arguments<'a> {
    map_file: &'a str,
    scenario_file: &'a str,
    use_astar: bool,
    open_marks: Option<&'a str>,
    svg_file: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    fn parse(args: &'a [String]) -> Outcome<Self> {
        let mut files = Vec::new();
        let mut use_astar = false;
        let mut open_marks = None;
        let mut svg_file = None;
        let mut args = args.iter().map(String::as_str);
        while let Some(arg) = args.next() {
            match arg {
                "--astar" => use_astar = true,
                "--open" => open_marks = Some(args.next().ok_or(USAGE)?),
                "--svg" => svg_file = Some(args.next().ok_or(USAGE)?),
                file => files.push(file),
            }
        }
        let [map_file, scenario_file] = files[..] else {
            return Err(USAGE.into());
        };
        Ok(Self {
            map_file,
            scenario_file,
            use_astar,
            open_marks,
            svg_file,
        })
    }
}

fn main() -> ExitCode {
    let mut wrong = 0;
    let exit = support::run(|args, out| {
        wrong = run(args, out)?;
        Ok(())
    });
    if wrong > 0 { ExitCode::FAILURE } else { exit }
}

/// Returns the number of wrong answers.
fn run(args: &[String], out: &mut Output) -> Outcome<usize> {
    let args = Arguments::parse(args)?;
    let grid = read_grid(args.map_file, args.open_marks)?;
    let scenarios = support::read(args.scenario_file, read_scenarios)?;
    check_sizes(&grid, &scenarios)?;

    let moves = grid.eight_way();
    let mut astar = Search::new(moves);
    let mut jump_search = JumpSearch::new(&grid)?;
    let mut wrong = 0;
    for (number, scenario) in (1..).zip(scenarios.iter().progress()) {
        let Scenario { start, goal, .. } = *scenario;
        let found = if args.use_astar {
            let heuristic = moves.heuristic(goal);
            astar.start(start).goal(goal).heuristic(heuristic).cost()
        } else {
            jump_search.cost(start, goal)
        };
        let expected = scenario.length;
        if let Some(mismatch) = describe_mismatch(found, expected) {
            wrong += 1;
            writeln!(
                out,
                "scenario {number}: expected {expected}, but {mismatch}"
            )?;
        }
    }
    writeln!(out, "{} scenarios, {wrong} wrong", scenarios.len())?;

    if let Some(file) = args.svg_file {
        let last = scenarios.last().ok_or("there is no scenario to draw")?;
        support::write(file, &svg::draw(&grid, last.start, last.goal)?)?;
    }
    Ok(wrong)
}

fn read_grid(path: &str, open_marks: Option<&str>) -> Outcome<Grid> {
    let grid = support::read(path, |text| match open_marks {
        Some(marks) => read_map_with(text, |mark| marks.contains(mark)),
        None => read_map(text),
    });
    // The library's advice names a function, for which this program has a flag.
    let with_flag = |message: String| message.replace("`read_map_with`", "--open MARKS");
    grid.map_err(|error| with_flag(error.to_string()).into())
}

/// What was found, unless it is the expected length.
fn describe_mismatch(found: pathseek::Result<Option<f64>>, expected: f64) -> Option<String> {
    match found {
        Ok(Some(cost)) if (cost - expected).abs() <= TOLERANCE => None,
        Ok(Some(cost)) => Some(format!("found {cost:.3}")),
        Ok(None) => Some("found no path".to_owned()),
        Err(error) => Some(error.to_string()),
    }
}

/// Refuses scenarios that were made for a map of another size.
fn check_sizes(grid: &Grid, scenarios: &[Scenario]) -> Outcome {
    let size = (grid.width(), grid.height());
    for scenario in scenarios {
        let stated = (scenario.width, scenario.height);
        let is_stated = stated != (0, 0);
        if is_stated && stated != size {
            return Err(
                format!("the map's size is {size:?}, but a scenario is for {stated:?}").into(),
            );
        }
    }
    Ok(())
}
