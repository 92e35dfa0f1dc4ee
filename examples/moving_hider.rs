//! Baekjoon 17071, as a `Moves` of one's own: after `t` seconds the hider is at `k + t(t+1)/2`.
//!
//! `moving_hider N K` prints the first time that they can meet, or -1.

mod support;

use pathseek::space::{self, Space};
use pathseek::{Moves, Search, Unit};
use std::io::Write;

const MAX: u32 = 500_000;

/// The seeker can always waste two seconds, so of the time only its parity is part of the state.
struct Seeker;

impl Moves for Seeker {
    type State = (u32, bool);
    type Weight = Unit;

    fn moves(&self, &(x, odd): &(u32, bool), mut emit: impl FnMut((u32, bool), Unit)) {
        for next in [x.wrapping_sub(1), x + 1, x * 2]
            .into_iter()
            .filter(|&next| next <= MAX)
        {
            emit((next, !odd), Unit);
        }
    }

    fn space(&self) -> impl Space<(u32, bool)> {
        space::numbered(2 * (MAX as usize + 1), |&(x, odd)| {
            2 * x as usize + usize::from(odd)
        })
    }
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let [n, k] = args else {
            return Err("usage: moving_hider N K".into());
        };
        let (n, k): (u32, u32) = (support::number(n, "N")?, support::number(k, "K")?);
        if n.max(k) > MAX {
            return Err(format!("positions run from 0 to {MAX}").into());
        }
        let mut search = Search::new(Seeker);
        let earliest = search.start((n, false)).tree()?;
        let mut hider = (0..)
            .map(|t| (t, k + t * (t + 1) / 2))
            .take_while(|&(_, x)| x <= MAX);
        let meeting = hider.find(|&(t, x)| {
            earliest
                .cost_to(&(x, t % 2 == 1))
                .is_some_and(|at| at <= t.into())
        });
        Ok(writeln!(
            out,
            "{}",
            meeting.map_or(-1, |(t, _)| i64::from(t))
        )?)
    })
}
