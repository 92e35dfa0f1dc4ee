//! Baekjoon 17071, as a `Moves` of one's own: after `t` seconds the hider is at `k + t(t+1)/2`.
//!
//! `moving_hider N K` prints the first time that they can meet, or -1.

mod support;

use pathseek::space::{self, Space};
use pathseek::{Moves, Search, Unit};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

const MAX: u32 = 500_000;

/// The seeker can always waste two seconds, so of the time only its parity is part of the state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Seeker {
    position: u32,
    is_time_odd: bool,
}

struct SeekerMoves;

impl Moves for SeekerMoves {
    type State = Seeker;
    type Weight = Unit;

    fn moves(&self, from: &Seeker, mut emit: impl FnMut(Seeker, Unit)) {
        let x = from.position;
        let is_time_odd = !from.is_time_odd;
        // A step back from 0 wraps, and is then off the line.
        for position in [x.wrapping_sub(1), x + 1, x * 2] {
            if position <= MAX {
                let to = Seeker {
                    position,
                    is_time_odd,
                };
                emit(to, Unit);
            }
        }
    }

    fn space(&self) -> impl Space<Seeker> {
        space::numbered(2 * (MAX as usize + 1), |seeker: &Seeker| {
            2 * seeker.position as usize + usize::from(seeker.is_time_odd)
        })
    }
}

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let [n, k] = args else {
        return Err("usage: moving_hider N K".into());
    };
    let n: u32 = support::number(n, "N")?;
    let k: u32 = support::number(k, "K")?;
    if n.max(k) > MAX {
        return Err(format!("positions run from 0 to {MAX}").into());
    }
    match first_meeting(n, k)? {
        Some(time) => writeln!(out, "{time}")?,
        None => writeln!(out, "-1")?,
    }
    Ok(())
}

/// The first time at which the seeker can be where the hider is.
fn first_meeting(n: u32, k: u32) -> pathseek::Result<Option<u32>> {
    let mut search = Search::new(SeekerMoves);
    let start = Seeker {
        position: n,
        is_time_odd: false,
    };
    let earliest = search.start(start).tree()?;

    let mut time = 0;
    let mut hider = k;
    while hider <= MAX {
        let meeting = Seeker {
            position: hider,
            is_time_odd: time % 2 == 1,
        };
        let arrival = earliest.cost_to(&meeting);
        if arrival.is_some_and(|arrival| arrival <= u64::from(time)) {
            return Ok(Some(time));
        }
        time += 1;
        hider += time;
    }
    Ok(None)
}
