//! Many routes on one DIMACS file or edge list, by a contraction hierarchy.
//!
//! `routes FILE [--cache PATH] [OPTIONS]` reads lines from standard input, with their fields
//! written as in a row of an edge list, and prints one line for each:
//!
//! | line | prints |
//! |---|---|
//! | `FROM TO` | the cost and the path, or `unreachable` |
//! | `set FROM TO WEIGHT` | `ok`, once that road is open and has the weight |
//! | `close FROM TO` | `ok`, once that road is closed |
//!
//! A line that fails prints `failed`, with the cause on standard error, and changes nothing. The
//! first edit builds a customizable hierarchy, which answers from then on. A new weight must fit
//! the type that the file's weights were given: `u32`, `u64` or `f64`. Edits change neither the
//! file nor the cache.

mod cache;
mod live_roads;
mod progress;
mod request;
#[path = "../support/mod.rs"]
mod support;

use cache::load_or_build;
use live_roads::LiveRoads;
use pathseek::formats::{FileWeight, GraphFile, WeightKind};
use pathseek::graph::HierarchyWeight;
use pathseek::{Path, Weight};
use progress::build;
use request::{Request, parse_request};
use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use support::graph_file::{Input, arguments, join_ids};
use support::{Outcome, Output};

const USAGE: &str = "routes FILE [--cache PATH] [OPTIONS]";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let mut args = arguments(args);
    let cache: Option<String> = args.opt_value_from_str("--cache")?;
    let cache = cache.as_deref();
    if cache.is_some_and(|path| path.starts_with("--")) {
        return Err("--cache takes a path".into());
    }
    let Some(input) = Input::read(args, USAGE)? else {
        return Ok(());
    };
    if input.file.weight_kind() == WeightKind::Decimal {
        serve::<f64>(&input, cache, out)
    } else if input.file.edges::<u32>().is_ok() {
        serve::<u32>(&input, cache, out)
    } else {
        serve::<u64>(&input, cache, out)
    }
}

/// Answers each line of standard input.
fn serve<W: HierarchyWeight + FileWeight>(
    input: &Input<0>,
    cache: Option<&str>,
    out: &mut Output,
) -> Outcome {
    let graph = input.graph::<W>()?;
    let hierarchy = match cache {
        Some(cache) => load_or_build(&graph, cache).map_err(|error| format!("{cache}: {error}"))?,
        None => build(&graph)?,
    };
    eprintln!("{}", input.layout());

    let file = &input.file;
    let mut router = hierarchy.router();
    // A graph that is refused takes seconds to say so, so the first edit's failure is kept too.
    let mut live: Option<Outcome<LiveRoads<W>>> = None;
    let mut answer = |line: &[u8]| -> Outcome<String> {
        match (parse_request(line, file)?, &mut live) {
            (Request::Route(from, to), Some(Ok(live))) => {
                Ok(describe(live.router().path(from, to)?, file))
            }
            (Request::Route(from, to), _) => Ok(describe(router.path(from, to)?, file)),
            (Request::Edit(edit), live) => {
                let built = live.get_or_insert_with(|| LiveRoads::new(&graph, file));
                let live = built.as_mut().map_err(|error| error.to_string())?;
                live.apply(edit)?;
                Ok("ok".into())
            }
        }
    };

    let mut failures = 0;
    for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
        let line = line.trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            continue;
        }
        match answer(line) {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(error) => {
                eprintln!("line {number}: {error}");
                failures += 1;
                writeln!(out, "failed")?;
            }
        }
        // Whoever asks may wait for this answer before sending more.
        out.flush()?;
    }
    if failures > 0 {
        return Err(format!("{failures} of the lines failed").into());
    }
    Ok(())
}

fn describe<W: Weight<Cost: Display>>(path: Option<Path<u32, W>>, file: &GraphFile) -> String {
    match path {
        Some(path) => format!("{}: {}", path.cost(), join_ids(file, path.states())),
        None => "unreachable".into(),
    }
}
