//! The shortest route between two nodes of a DIMACS file or an edge list.
//!
//! `route FILE FROM TO [--undirected]` prints the cost, or `unreachable`, and then the path.

mod support;

use pathseek::Search;
use pathseek::formats::{FileWeight, GraphFile, WeightKind, read_graph};
use std::fmt::Display;
use std::io::Write;
use support::{Outcome, Output, one_word};

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let (flags, args): (Vec<_>, Vec<_>) = args.iter().partition(|&arg| arg == "--undirected");
        let [path, from, to] = args[..] else {
            return Err("usage: route FILE FROM TO [--undirected]".into());
        };
        let file = support::read(path, read_graph)?;
        let node = |id: &str| file.names().node(id).ok_or(format!("{path} has no node {id:?}"));
        let (ends, undirected) = ((node(from)?, node(to)?), !flags.is_empty());
        match file.weight_kind() {
            WeightKind::Decimal => route::<f64>(&file, ends, undirected, out),
            _ => route::<u64>(&file, ends, undirected, out),
        }
    })
}

fn route<W: FileWeight<Cost: Display>>(
    file: &GraphFile,
    (from, to): (u32, u32),
    undirected: bool,
    out: &mut Output,
) -> Outcome {
    let graph = if undirected { file.to_undirected_graph::<W>() } else { file.to_graph() }?;
    let Some(path) = Search::new(graph).start(from).goal(to).path()? else {
        return Ok(writeln!(out, "unreachable")?);
    };
    let ids: Vec<_> =
        path.states().iter().filter_map(|&node| file.names().name(node)).map(one_word).collect();
    Ok(writeln!(out, "{}\n{}", path.cost(), ids.join(" "))?)
}
