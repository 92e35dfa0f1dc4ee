//! A game whose map changes while its units walk.
//!
//! The creeps all follow one flow field to the base, which repairs itself as towers are built. Then
//! a wide ram, a scout and a builder each find a path of their own. `tower_defence [SVG_FILE]` also
//! draws them all.

mod errands;
mod game;
mod level;
mod picture;
#[path = "../support/mod.rs"]
mod support;

use errands::Routes;
use game::Game;
use level::{BASE, BUILDER, RAM_SIZE, TOWER_ORDERS};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let svg_file = match args {
        [] => None,
        [file] if !file.starts_with('-') => Some(file),
        _ => return Err("usage: tower_defence [SVG_FILE]".into()),
    };
    let mut game = Game::new()?;
    let first_field = game.field.clone();
    let mut refused_sites = Vec::new();
    let mut frame = 0;
    while game.play_frame() {
        frame += 1;
        let Some(&(_, site)) = TOWER_ORDERS.iter().find(|&&(due, _)| due == frame) else {
            continue;
        };
        if game.may_build(site)? {
            game.build(site)?;
        } else {
            refused_sites.push(site);
        }
    }
    let routes = errands::plan(game.map())?;
    if let Some(file) = svg_file {
        support::write(file, &picture::draw(&game, &first_field, &routes))?;
    }

    let towers = &game.towers;
    writeln!(
        out,
        "towers stand at {towers:?}, but not at {refused_sites:?}"
    )?;
    let creeps = &game.creeps;
    let arrived = creeps.iter().filter(|creep| creep.cell() == BASE).count();
    writeln!(out, "{arrived} of {} creeps reached the base", creeps.len())?;
    report(&routes, out)
}

fn report(routes: &Routes, out: &mut Output) -> Outcome {
    let ram_steps = routes.ram.len() - 1;
    writeln!(
        out,
        "the ram, {RAM_SIZE} cells wide, takes {ram_steps} steps"
    )?;

    let end = routes.builder[routes.builder.len() - 1];
    writeln!(
        out,
        "the builder stops at {end:?}, sent to {:?}",
        BUILDER.goal
    )?;

    let frames = routes.scout.frames_of_thought;
    let steps = routes.scout.grid_path.len() - 1;
    let lines = routes.scout.waypoints.len() - 1;
    writeln!(
        out,
        "the scout thinks for {frames} frames, and smooths {steps} steps into {lines} lines"
    )?;
    Ok(())
}
