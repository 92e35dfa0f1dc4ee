//! Many routes on one DIMACS file or edge list, by a contraction hierarchy.
//!
//! `routes FILE [--cache PATH] [OPTIONS]` reads a pair `FROM TO` from each line of standard
//! input, written as a row of an edge list. For each it prints one line: the cost and the path,
//! `unreachable`, or `failed` with the cause on standard error.

mod support;

use indicatif::ProgressBar;
use pathseek::formats::{EdgeListOptions, FileWeight, GraphFile, WeightKind};
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight, Router};
use pathseek::{Error, Unit};
use std::fs;
use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;
use support::graph_file::{Input, arguments, join_ids};
use support::{Outcome, Output};

const USAGE: &str = "routes FILE [--cache PATH] [OPTIONS]";
const NOT_A_PAIR: &str = "give two ids, FROM and TO, and quote one that holds a space or a comma";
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

    let mut router = hierarchy.router();
    let mut failures = 0;
    for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
        let line = line.trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            continue;
        }
        match answer(line, &input.file, &mut router) {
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
        return Err(format!("{failures} of the pairs failed").into());
    }
    Ok(())
}

fn answer<W: HierarchyWeight>(
    line: &[u8],
    file: &GraphFile,
    router: &mut Router<W>,
) -> Outcome<String> {
    let (from, to) = parse_pair(line, file)?;
    let Some(path) = router.path(from, to)? else {
        return Ok("unreachable".into());
    };
    let ids = join_ids(file, path.states());
    Ok(format!("{}: {ids}", path.cost()))
}

/// The two nodes of `file` that a line names. It is read as an edge list of one row.
fn parse_pair(line: &[u8], file: &GraphFile) -> Outcome<(u32, u32)> {
    let options = EdgeListOptions::new().header(false);
    let row = options.read(line).map_err(|_| NOT_A_PAIR)?;
    if row.weight_kind() != WeightKind::Unweighted {
        return Err(NOT_A_PAIR.into());
    }
    let (from, to, Unit) = row.edges()?.next().ok_or(NOT_A_PAIR)?;
    let node_in_file = |node_in_row| {
        let id = row.names().name(node_in_row).unwrap_or_default();
        let node = file.names().node(id);
        node.ok_or(format!("the graph has no node {id:?}"))
    };
    Ok((node_in_file(from)?, node_in_file(to)?))
}

fn build<W: HierarchyWeight>(graph: &Graph<W>) -> pathseek::Result<Hierarchy<W>> {
    let bar = ProgressBar::new(graph.node_count() as u64);
    let built = Hierarchy::with_progress(graph, |progress| {
        bar.set_position(progress.done as u64);
        false
    });
    bar.finish_and_clear();
    built
}

fn load_or_build<W: HierarchyWeight>(graph: &Graph<W>, cache: &str) -> Outcome<Hierarchy<W>> {
    if let Some(hierarchy) = load(graph, cache)? {
        return Ok(hierarchy);
    }
    let hierarchy = build(graph)?;
    // In place, so that the file keeps its links, owner and mode. Half a cache fails its checks.
    if let Err(error) = fs::write(cache, hierarchy.to_bytes()) {
        eprintln!("{cache} could not be written, so the next run will build again: {error}");
    }
    Ok(hierarchy)
}

/// The cached hierarchy of `graph`, or `None` if one should be built and saved. A file that must
/// not be overwritten is an error.
fn load<W: HierarchyWeight>(graph: &Graph<W>, cache: &str) -> Outcome<Option<Hierarchy<W>>> {
    let bytes = match fs::read(cache) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    match Hierarchy::from_bytes(&bytes) {
        Ok(hierarchy) if hierarchy.is_made_from(graph) => Ok(Some(hierarchy)),
        Ok(_) | Err(Error::OtherWeightType { .. }) => {
            eprintln!("{cache} was made from a different graph: building it again");
            Ok(None)
        }
        Err(Error::NotAHierarchy) => {
            Err("this file is not a cache, and is left as it is: give another path".into())
        }
        Err(Error::LaterVersion { version, .. }) => {
            let message = format!(
                "this cache is of the later version {version}, and is left as it is: update \
                 pathseek, or give another path"
            );
            Err(message.into())
        }
        Err(error) => {
            eprintln!("{cache}: {error}\nbuilding it again");
            Ok(None)
        }
    }
}
