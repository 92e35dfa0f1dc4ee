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
use support::graph_file::{Input, arguments};
use support::{Outcome, Output, one_word};

const USAGE: &str = "routes FILE [--cache PATH] [OPTIONS]";
const NOT_A_PAIR: &str = "give two ids, FROM and TO, and quote one that holds a space or a comma";

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let mut args = arguments(args);
        let cache: Option<String> = args.opt_value_from_str("--cache")?;
        if cache.as_ref().is_some_and(|path| path.starts_with("--")) {
            return Err("--cache takes a path".into());
        }
        let Some(input) = Input::read(args, USAGE)? else {
            return Ok(());
        };
        match input.file.weight_kind() {
            WeightKind::Decimal => serve::<f64>(&input, cache, out),
            _ if input.file.edges::<u32>().is_ok() => serve::<u32>(&input, cache, out),
            _ => serve::<u64>(&input, cache, out),
        }
    })
}

fn serve<W: HierarchyWeight + FileWeight>(
    input: &Input<0>,
    cache: Option<String>,
    out: &mut Output,
) -> Outcome {
    let (file, graph) = (&input.file, input.graph::<W>()?);
    let hierarchy = match &cache {
        Some(cache) => load_or_build(&graph, cache).map_err(|error| format!("{cache}: {error}"))?,
        None => build(&graph)?,
    };
    eprintln!("{}", input.layout());
    let (mut router, mut failures) = (hierarchy.router(), 0);
    for (line, number) in io::stdin().lock().split(b'\n').zip(1..) {
        let line = line?;
        let line = line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&line)
            .trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            continue;
        }
        let answer = answer(line, file, &mut router).unwrap_or_else(|error| {
            eprintln!("line {number}: {error}");
            failures += 1;
            "failed".into()
        });
        writeln!(out, "{answer}")?;
        // Whoever asks may wait for this answer before sending more.
        out.flush()?;
    }
    if failures == 0 {
        Ok(())
    } else {
        Err(format!("{failures} of the pairs failed").into())
    }
}

fn answer<W: HierarchyWeight>(
    line: &[u8],
    file: &GraphFile,
    router: &mut Router<W>,
) -> Outcome<String> {
    let row = EdgeListOptions::new().header(false).read(line).ok();
    let row = row
        .filter(|row| row.weight_kind() == WeightKind::Unweighted)
        .ok_or(NOT_A_PAIR)?;
    let (from, to, Unit) = row.edges()?.next().ok_or(NOT_A_PAIR)?;
    let [from, to] = [from, to].map(|end| {
        let id = row.names().name(end).unwrap_or_default();
        file.names()
            .node(id)
            .ok_or(format!("the graph has no node {id:?}"))
    });
    let Some(path) = router.path(from?, to?)? else {
        return Ok("unreachable".into());
    };
    let ids = path
        .states()
        .iter()
        .filter_map(|&node| file.names().name(node));
    Ok(format!(
        "{}: {}",
        path.cost(),
        ids.map(one_word).collect::<Vec<_>>().join(" ")
    ))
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
    match fs::read(cache).map(|bytes| Hierarchy::from_bytes(&bytes)) {
        Ok(Ok(hierarchy)) if hierarchy.is_made_from(graph) => return Ok(hierarchy),
        Ok(Ok(_) | Err(Error::OtherWeightType { .. })) => {
            eprintln!("{cache} was made from a different graph: building it again");
        }
        Ok(Err(Error::NotAHierarchy)) => {
            return Err("this file is not a cache, and is left as it is: give another path".into());
        }
        Ok(Err(Error::LaterVersion { version, .. })) => {
            let advice = "update pathseek, or give another path";
            return Err(format!(
                "this cache is of the later version {version}, and is left as it is: {advice}"
            )
            .into());
        }
        Ok(Err(error)) => eprintln!("{cache}: {error}\nbuilding it again"),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error.into()),
    }
    let hierarchy = build(graph)?;
    // In place, so that the file keeps its links, owner and mode. Half a cache fails its checks.
    if let Err(error) = fs::write(cache, hierarchy.to_bytes()) {
        eprintln!("{cache} could not be written, so the next run will build again: {error}");
    }
    Ok(hierarchy)
}
