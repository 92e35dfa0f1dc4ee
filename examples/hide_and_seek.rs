//! Answers Baekjoon 1697, 12851, 13549 and 13913 as the judge expects.
//!
//! `hide_and_seek PROBLEM N K`, or `hide_and_seek PROBLEM` with `N K` on standard input. With
//! no arguments, it runs the search engines on the judge's sample.

mod support;

use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport};
use pathseek::{
    shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};
use std::io::{Read, Write, stdin};
use std::process::ExitCode;

const USAGE: &str = "usage: hide_and_seek 1697|12851|13549|13913 [N K], or N K on standard input";
const MAX_INPUT_BYTES: u64 = 1 << 20;

fn main() -> ExitCode {
    support::run(|args, out| {
        let Some((problem, positions)) = args.split_first() else {
            let (n, k) = (5, 17);
            let count = CountWays::default().solve(n, k)?;
            writeln!(out, "from {n} to {k}")?;
            writeln!(out, "1697, by BFS: {} s", Classic::default().solve(n, k)?)?;
            writeln!(
                out,
                "12851, by counting: {} s, in {} ways",
                count.cost, count.paths
            )?;
            writeln!(
                out,
                "13549, by 0-1 BFS: {} s",
                FreeTeleport::default().solve(n, k)?
            )?;
            return Ok(());
        };
        if !["1697", "12851", "13549", "13913"].contains(&problem.as_str()) {
            return Err(format!("unknown problem {problem:?}; {USAGE}").into());
        }
        let mut input = positions.join(" ");
        if positions.is_empty() {
            stdin().take(MAX_INPUT_BYTES).read_to_string(&mut input)?;
        }
        let words: Vec<_> = input
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect();
        let [n, k] = words[..] else {
            return Err(format!("expected two positions, found {}; {USAGE}", words.len()).into());
        };
        let (n, k) = (support::number(n, "N")?, support::number(k, "K")?);

        match problem.as_str() {
            "1697" => writeln!(out, "{}", shortest_time(n, k))?,
            "13549" => writeln!(out, "{}", shortest_time_free_teleport(n, k))?,
            "12851" => {
                let count = shortest_time_and_ways(n, k);
                writeln!(out, "{}\n{}", count.cost, count.paths)?;
            }
            _ => {
                write!(out, "{}\n{n}", shortest_time(n, k))?;
                shortest_route(n, k)
                    .skip(1)
                    .try_for_each(|x| write!(out, " {x}"))?;
                writeln!(out)?;
            }
        }
        Ok(())
    })
}
