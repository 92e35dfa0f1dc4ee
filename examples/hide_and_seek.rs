//! Answers Baekjoon 1697, 12851, 13549 and 13913 as the judge expects.
//!
//! `hide_and_seek PROBLEM N K`, or `hide_and_seek PROBLEM` with `N K` on standard input. With
//! no arguments, it runs the search engines on the judge's sample.

mod support;

use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport};
use pathseek::{
    Count, shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};
use std::io::{Read, Write, stdin};
use std::process::ExitCode;
use support::{Outcome, Output};

const USAGE: &str = "usage: hide_and_seek 1697|12851|13549|13913 [N K], or N K on standard input";
const MAX_INPUT_BYTES: u64 = 1 << 20;

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let Some((problem, positions)) = args.split_first() else {
        return solve_sample_by_search(out);
    };
    let answer = match problem.as_str() {
        "1697" => print_time,
        "12851" => print_time_and_ways,
        "13549" => print_time_with_free_teleport,
        "13913" => print_time_and_route,
        _ => return Err(format!("unknown problem {problem:?}; {USAGE}").into()),
    };
    let (n, k) = read_positions(positions)?;
    answer(n, k, out)
}

/// `N` and `K`, from the arguments or else from standard input.
fn read_positions(args: &[String]) -> Outcome<(u64, u64)> {
    let mut input = args.join(" ");
    if args.is_empty() {
        stdin().take(MAX_INPUT_BYTES).read_to_string(&mut input)?;
    }
    let words: Vec<&str> = support::words(&input).collect();
    let [n, k] = words[..] else {
        return Err(format!("expected two positions, found {}; {USAGE}", words.len()).into());
    };
    Ok((support::number(n, "N")?, support::number(k, "K")?))
}

fn print_time(n: u64, k: u64, out: &mut Output) -> Outcome {
    writeln!(out, "{}", shortest_time(n, k))?;
    Ok(())
}

fn print_time_and_ways(n: u64, k: u64, out: &mut Output) -> Outcome {
    let count = shortest_time_and_ways(n, k);
    writeln!(out, "{}\n{}", count.cost, count.paths)?;
    Ok(())
}

fn print_time_with_free_teleport(n: u64, k: u64, out: &mut Output) -> Outcome {
    writeln!(out, "{}", shortest_time_free_teleport(n, k))?;
    Ok(())
}

fn print_time_and_route(n: u64, k: u64, out: &mut Output) -> Outcome {
    writeln!(out, "{}", shortest_time(n, k))?;
    write!(out, "{n}")?;
    for position in shortest_route(n, k).skip(1) {
        write!(out, " {position}")?;
    }
    writeln!(out)?;
    Ok(())
}

fn solve_sample_by_search(out: &mut Output) -> Outcome {
    let n = 5;
    let k = 17;
    writeln!(out, "from {n} to {k}")?;

    let time = Classic::default().solve(n, k)?;
    writeln!(out, "1697, by BFS: {time} s")?;

    let Count { cost, paths, .. } = CountWays::default().solve(n, k)?;
    writeln!(out, "12851, by counting: {cost} s, in {paths} ways")?;

    let time = FreeTeleport::default().solve(n, k)?;
    writeln!(out, "13549, by 0-1 BFS: {time} s")?;
    Ok(())
}
