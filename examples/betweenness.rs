//! The ten most central nodes of an edge list or a DIMACS file (Brandes, 2001).
//!
//! `betweenness FILE [OPTIONS]` prints each one's id and score. A node's score is its share
//! of the shortest paths between two other nodes, summed over all pairs. With `--undirected`, a
//! pair counts once and not twice. Weights must be whole numbers.

mod support;

use pathseek::formats::WeightKind;
use pathseek::{Search, graph::Graph};
use std::io::Write;
use std::process::ExitCode;
use support::graph_file::{Input, arguments};
use support::{Outcome, Output};

const USAGE: &str = "betweenness FILE [OPTIONS]";

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let Some(input) = Input::<0>::read(arguments(args), USAGE)? else {
        return Ok(());
    };
    if input.file.weight_kind() == WeightKind::Decimal {
        return Err("rounding hides ties: scale the weights to whole numbers".into());
    }
    let scores = betweenness(&input.graph()?)?;
    if scores.iter().any(|score| !score.is_finite()) {
        return Err("there are too many shortest paths to count".into());
    }
    eprintln!("{}", input.layout());

    let counts_per_pair = if input.is_undirected { 2.0 } else { 1.0 };
    let mut ranking: Vec<(&str, f64)> = input.file.names().iter().zip(scores).collect();
    ranking.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    for &(id, score) in ranking.iter().take(10) {
        let id = support::one_word(id);
        writeln!(out, "{id} {:.3}", score / counts_per_pair)?;
    }
    Ok(())
}

/// Each node's score, over all ordered pairs.
fn betweenness(graph: &Graph<u64>) -> pathseek::Result<Vec<f64>> {
    let mut search = Search::new(graph);
    let mut scores = vec![0.0; graph.node_count()];
    // The number of shortest paths from the source to each node. These are floats, because the
    // counts of `count_to` outgrow a `u64` on a grid of 35 x 35.
    let mut paths = vec![0.0; graph.node_count()];
    // Each node's share of the shortest paths from the source that go beyond it.
    let mut dependencies = vec![0.0; graph.node_count()];

    for source in 0..graph.node_count() as u32 {
        let dag = search.start(source).shortest_path_dag()?;
        let parents = |node| dag.parents(&node).map(|&parent| parent as usize);
        for (&node, _) in dag.iter() {
            let through_parents: f64 = parents(node).map(|parent| paths[parent]).sum();
            // The source has no parent, and one path.
            paths[node as usize] = through_parents.max(1.0);
            dependencies[node as usize] = 0.0;
        }
        for (&node, _) in dag.iter().skip(1).rev() {
            let per_path = (1.0 + dependencies[node as usize]) / paths[node as usize];
            for parent in parents(node) {
                dependencies[parent] += paths[parent] * per_path;
            }
            scores[node as usize] += dependencies[node as usize];
        }
    }
    Ok(scores)
}
