//! A game that owns its map, and swaps two doors while its units walk.
//!
//! The creeps all follow one flow field to the base. The scout plans with a budget for each frame,
//! and the builder is sent to a wall. `tower_defence [SVG_FILE]` also draws their trails.

mod game;
mod level;
mod picture;
#[path = "../support/mod.rs"]
mod support;

use game::Game;
use level::{BASE, CLICKED_WALL};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

const FRAME_OF_SWAP: u32 = 16;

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
    let mut frames = 0;
    let mut thinking_frames = 0;
    while game.play_frame()? {
        frames += 1;
        if game.is_scout_thinking {
            thinking_frames += 1;
        }
        if frames == FRAME_OF_SWAP {
            game = game.swap_doors()?;
        }
    }
    if let Some(file) = svg_file {
        support::write(file, &picture::draw(&game))?;
    }

    let creeps = &game.units.creeps;
    let arrived = creeps.iter().filter(|creep| creep.cell() == BASE).count();
    let builder = game.units.builder.cell();
    let scout = game.units.scout.cell();
    writeln!(out, "{arrived} of {} creeps reached the base", creeps.len())?;
    writeln!(
        out,
        "the builder stands at {builder:?}, sent to {CLICKED_WALL:?}"
    )?;
    writeln!(
        out,
        "the scout stands at {scout:?}, and thought for {thinking_frames} frames"
    )?;
    Ok(())
}
