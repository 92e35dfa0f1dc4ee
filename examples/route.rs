//! The shortest route between two nodes of a DIMACS file or an edge list.
//!
//! `route FILE FROM TO [OPTIONS]` prints the cost, or `unreachable`, and then the path. If
//! a negative cycle stands in the way, it prints `negative cycle`, and then that cycle's nodes.
//! `--help` lists the options.

mod support;

use pathseek::formats::WeightKind;
use pathseek::graph::Graph;
use pathseek::{Moves, Search, SignedWeight, Weight};
use std::fmt::Display;
use std::io::Write;
use support::graph_file::{Input, arguments};
use support::{Outcome, one_word};

const USAGE: &str = "route FILE FROM TO [OPTIONS]";

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let Some(input) = Input::read(arguments(args), USAGE)? else {
            return Ok(());
        };
        let (file, layout, [from, to]) = (&input.file, input.layout(), &input.words);
        let node = |id| {
            file.names()
                .node(id)
                .ok_or(format!("no node {id:?} in the file, {layout}"))
        };
        let ends = (node(from)?, node(to)?);
        eprintln!("{layout}");
        let is_signed = file.edges::<f64>()?.any(|(.., weight)| weight < 0.0);
        let (verdict, nodes) = match (file.weight_kind(), is_signed) {
            (WeightKind::Decimal, false) => route(input.graph::<f64>()?, ends),
            (WeightKind::Decimal, true) => signed_route(input.graph::<f64>()?, ends),
            (_, false) => route(input.graph::<u64>()?, ends),
            (_, true) => signed_route(input.graph::<i64>()?, ends),
        }?;
        writeln!(out, "{verdict}")?;
        let ids: Vec<_> = nodes
            .iter()
            .filter_map(|&it| file.names().name(it))
            .map(one_word)
            .collect();
        if !ids.is_empty() {
            writeln!(out, "{}", ids.join(" "))?;
        }
        Ok(())
    })
}

/// The first line to print, and the nodes of the second.
type Answer = (String, Vec<u32>);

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
