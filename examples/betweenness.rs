//! The ten most central nodes of an edge list or a DIMACS file (Brandes, 2001).
//!
//! `betweenness FILE [OPTIONS]` prints each one's id and score. A node's score is its share
//! of the shortest paths between two other nodes, summed over all pairs. With `--undirected`, a
//! pair counts once and not twice. Weights must be whole numbers.

mod support;

use pathseek::formats::WeightKind;
use pathseek::{Search, graph::Graph};
use std::io::Write;
use support::graph_file::{Input, arguments};

fn betweenness(graph: &Graph<u64>) -> pathseek::Result<Vec<f64>> {
    let (mut search, mut scores) = (Search::new(graph), vec![0.0; graph.node_count()]);
    // For each node, the paths to it from the source, and its share of those that go beyond it.
    // They are floats, because the counts of `count_to` outgrow a `u64` on a grid of 35 x 35.
    let (mut paths, mut shares) = (scores.clone(), scores.clone());
    for source in 0..graph.node_count() as u32 {
        let dag = search.start(source).shortest_path_dag()?;
        let parents = |node| dag.parents(&node).map(|&parent| parent as usize);
        for (&node, _) in dag.iter() {
            paths[node as usize] = parents(node)
                .map(|parent| paths[parent])
                .sum::<f64>()
                .max(1.0);
            shares[node as usize] = 0.0;
        }
        for (&node, _) in dag.iter().skip(1).rev() {
            let each_path = (1.0 + shares[node as usize]) / paths[node as usize];
            parents(node).for_each(|parent| shares[parent] += paths[parent] * each_path);
            scores[node as usize] += shares[node as usize];
        }
    }
    Ok(scores)
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let usage = "betweenness FILE [OPTIONS]";
        let Some(input) = Input::<0>::read(arguments(args), usage)? else {
            return Ok(());
        };
        let (file, graph) = match input.file.weight_kind() {
            WeightKind::Decimal => Err("rounding hides ties: scale the weights to whole numbers")?,
            _ => (&input.file, input.graph()?),
        };
        let (scores, ways) = (
            betweenness(&graph)?,
            if input.is_undirected { 2.0 } else { 1.0 },
        );
        if scores.iter().any(|score| !score.is_finite()) {
            return Err("there are too many shortest paths to count".into());
        }
        eprintln!("{}", input.layout());
        let mut ranked: Vec<_> = (0..).zip(scores).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        for &(node, score) in ranked.iter().take(10) {
            let id = support::one_word(file.names().name(node).unwrap_or_default());
            writeln!(out, "{id} {:.3}", score / ways)?;
        }
        Ok(())
    })
}
