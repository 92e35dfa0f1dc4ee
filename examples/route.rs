//! The shortest route between two nodes of a DIMACS file or an edge list.
//!
//! `route FILE FROM TO [--undirected]` prints the cost, or `unreachable`, and then the path. If
//! a negative cycle stands in the way, it prints `negative cycle`, and then that cycle's nodes.

mod support;

use pathseek::formats::{FileWeight, GraphFile, WeightKind, read_graph};
use pathseek::graph::Graph;
use pathseek::{Moves, Search, SignedWeight, Weight};
use std::fmt::Display;
use std::io::Write;
use support::{Outcome, one_word};

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let (flags, args): (Vec<_>, Vec<_>) = args.iter().partition(|&arg| arg == "--undirected");
        let [path, from, to] = args[..] else {
            return Err("usage: route FILE FROM TO [--undirected]".into());
        };
        let file = support::read(path, read_graph)?;
        let node = |id: &str| file.names().node(id).ok_or(format!("{path} has no node {id:?}"));
        let (ends, undirected) = ((node(from)?, node(to)?), !flags.is_empty());
        let is_signed = file.edges::<f64>()?.any(|(.., weight)| weight < 0.0);
        let (verdict, nodes) = match (file.weight_kind(), is_signed) {
            (WeightKind::Decimal, false) => route(graph::<f64>(&file, undirected)?, ends),
            (WeightKind::Decimal, true) => signed_route(graph::<f64>(&file, undirected)?, ends),
            (_, false) => route(graph::<u64>(&file, undirected)?, ends),
            (_, true) => signed_route(graph::<i64>(&file, undirected)?, ends),
        }?;
        writeln!(out, "{verdict}")?;
        let ids: Vec<_> =
            nodes.iter().filter_map(|&it| file.names().name(it)).map(one_word).collect();
        if !ids.is_empty() {
            writeln!(out, "{}", ids.join(" "))?;
        }
        Ok(())
    })
}

/// The first line to print, and the nodes of the second.
type Answer = (String, Vec<u32>);

fn graph<W: FileWeight>(file: &GraphFile, undirected: bool) -> Outcome<Graph<W>> {
    Ok(if undirected { file.to_undirected_graph() } else { file.to_graph() }?)
}

fn route(graph: Graph<impl Weight<Cost: Display>>, (from, to): (u32, u32)) -> Outcome<Answer> {
    Ok(match Search::new(graph).start(from).goal(to).path()? {
        Some(path) => (path.cost().to_string(), path.states().to_vec()),
        None => ("unreachable".into(), Vec::new()),
    })
}

fn signed_route(graph: Graph<impl SignedWeight>, (from, to): (u32, u32)) -> Outcome<Answer> {
    // Among the nodes that lead to the goal, any cycle that is found stands in the way.
    let mut backwards = Search::new((&graph).unweighted().reversed());
    let leading = backwards.start(to).tree()?;
    let mut search = Search::new((&graph).filter_states(|node| leading.cost_to(node).is_some()));
    let tree = search.start(from).bellman_ford()?;
    if let Some(cycle) = tree.negative_cycle() {
        return Ok(("negative cycle".into(), cycle.to_vec()));
    }
    Ok(match tree.cost_to(&to)?.zip(tree.path_to(&to)?) {
        Some((cost, nodes)) => (cost.to_string(), nodes),
        None => ("unreachable".into(), Vec::new()),
    })
}
