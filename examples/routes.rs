//! Many routes on one DIMACS file or edge list, by a contraction hierarchy.
//!
//! `routes FILE [--cache PATH] [--undirected]` reads a pair `FROM TO` from each line of standard
//! input, and prints a line with its cost and its path, or `unreachable`. A tab or a comma sets
//! apart two ids that hold spaces.

mod support;

use indicatif::ProgressBar;
use pathseek::Error;
use pathseek::formats::{FileWeight, GraphFile, WeightKind, read_graph};
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Write};
use support::{Outcome, Output, one_word};

const USAGE: &str = "usage: routes FILE [--cache PATH] [--undirected]";

#[derive(Default)]
struct Options<'a> {
    cache: Option<&'a str>,
    undirected: bool,
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let (mut path, mut options, mut args) = (None, Options::default(), args.iter());
        while let Some(arg) = args.next() {
            match arg.as_str() {
                "--cache" => {
                    options.cache =
                        Some(args.next().filter(|it| !it.starts_with("--")).ok_or(USAGE)?);
                }
                "--undirected" => options.undirected = true,
                _ if path.is_none() && !arg.starts_with("--") => path = Some(arg),
                _ => return Err(USAGE.into()),
            }
        }
        let file = support::read(path.ok_or(USAGE)?, read_graph)?;
        match file.weight_kind() {
            WeightKind::Decimal => serve::<f64>(&file, options, out),
            _ if file.edges::<u32>().is_ok() => serve::<u32>(&file, options, out),
            _ => serve::<u64>(&file, options, out),
        }
    })
}

fn serve<W: HierarchyWeight<Cost: Display> + FileWeight>(
    file: &GraphFile,
    options: Options,
    out: &mut Output,
) -> Outcome {
    let graph = if options.undirected { file.to_undirected_graph::<W>() } else { file.to_graph() }?;
    let hierarchy = match options.cache {
        Some(cache) => load_or_build(&graph, cache).map_err(|error| format!("{cache}: {error}"))?,
        None => build(&graph)?,
    };
    let mut router = hierarchy.router();
    for (line, number) in io::stdin().lines().zip(1..) {
        let pair = line.map_err(Into::into).and_then(|line| pair_in(&line, file));
        let Some([from, to]) = pair.map_err(|error| format!("line {number}: {error}"))? else {
            continue;
        };
        match router.path(from, to)? {
            None => writeln!(out, "unreachable")?,
            Some(path) => {
                let ids = path.states().iter().filter_map(|&node| file.names().name(node));
                writeln!(
                    out,
                    "{}: {}",
                    path.cost(),
                    ids.map(one_word).collect::<Vec<_>>().join(" ")
                )?;
            }
        }
        // Whoever asks may wait for this answer before sending more.
        out.flush()?;
    }
    Ok(())
}

/// The two nodes that a line names, or `None` if it is blank.
fn pair_in(line: &str, file: &GraphFile) -> Outcome<Option<[u32; 2]>> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let mark = ['\t', ','].into_iter().find(|&mark| line.contains(mark)).unwrap_or(' ');
    let ids: Vec<_> = line.split(mark).map(str::trim).filter(|id| !id.is_empty()).collect();
    let node = |id| file.names().node(id).ok_or(format!("the graph has no node {id:?}"));
    match ids[..] {
        [] => Ok(None),
        [from, to] => Ok(Some([node(from)?, node(to)?])),
        _ => Err(format!("found {} ids: give two, FROM and TO", ids.len()).into()),
    }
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
        Ok(Err(error)) => eprintln!("{cache} is being built again: {error}"),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error.into()),
    }
    let hierarchy = build(graph)?;
    // Under another name first, so that nobody reads half a cache.
    let draft = format!("{cache}.{}.tmp", std::process::id());
    let written = fs::write(&draft, hierarchy.to_bytes()).and_then(|()| fs::rename(&draft, cache));
    written.inspect_err(|_| _ = fs::remove_file(&draft))?;
    Ok(hierarchy)
}
