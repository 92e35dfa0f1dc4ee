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
use std::process::ExitCode;
use support::graph_file::{Input, arguments, join_ids};
use support::{Outcome, Output};

const USAGE: &str = "route FILE FROM TO [OPTIONS]";

enum Answer {
    /// The cost is text, since its type depends on the file.
    Path {
        cost: String,
        nodes: Vec<u32>,
    },
    NegativeCycle(Vec<u32>),
    Unreachable,
}

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let Some(input) = Input::read(arguments(args), USAGE)? else {
        return Ok(());
    };
    let file = &input.file;
    let layout = input.layout();
    let find_node = |id| {
        let node = file.names().node(id);
        node.ok_or(format!("no node {id:?} in the file, {layout}"))
    };
    let [from, to] = &input.words;
    let from = find_node(from)?;
    let to = find_node(to)?;
    eprintln!("{layout}");

    let is_decimal = file.weight_kind() == WeightKind::Decimal;
    let has_negative = file.edges::<f64>()?.any(|(_, _, weight)| weight < 0.0);
    let answer = if is_decimal && has_negative {
        signed_route(&input.graph::<f64>()?, from, to)?
    } else if has_negative {
        signed_route(&input.graph::<i64>()?, from, to)?
    } else if is_decimal {
        route(&input.graph::<f64>()?, from, to)?
    } else {
        route(&input.graph::<u64>()?, from, to)?
    };

    match answer {
        Answer::Path { cost, nodes } => writeln!(out, "{cost}\n{}", join_ids(file, &nodes))?,
        Answer::NegativeCycle(nodes) => {
            writeln!(out, "negative cycle\n{}", join_ids(file, &nodes))?
        }
        Answer::Unreachable => writeln!(out, "unreachable")?,
    }
    Ok(())
}

fn route(graph: &Graph<impl Weight<Cost: Display>>, from: u32, to: u32) -> Outcome<Answer> {
    let Some(path) = Search::new(graph).start(from).goal(to).path()? else {
        return Ok(Answer::Unreachable);
    };
    Ok(Answer::Path {
        cost: path.cost().to_string(),
        nodes: path.states().to_vec(),
    })
}

fn signed_route(graph: &Graph<impl SignedWeight>, from: u32, to: u32) -> Outcome<Answer> {
    // Among the nodes that lead to the goal, any cycle that is found stands in the way.
    let mut backward_search = Search::new(graph.unweighted().reversed());
    let backward_tree = backward_search.start(to).tree()?;
    let leads_to_goal = |node: &u32| backward_tree.cost_to(node).is_some();

    let mut search = Search::new(graph.filter_states(leads_to_goal));
    let tree = search.start(from).bellman_ford()?;
    if let Some(cycle) = tree.negative_cycle() {
        return Ok(Answer::NegativeCycle(cycle.to_vec()));
    }
    let (Some(cost), Some(nodes)) = (tree.cost_to(&to)?, tree.path_to(&to)?) else {
        return Ok(Answer::Unreachable);
    };
    Ok(Answer::Path {
        cost: cost.to_string(),
        nodes,
    })
}
