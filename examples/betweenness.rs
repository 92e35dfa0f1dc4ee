//! The ten most central nodes of an edge list or a DIMACS file (Brandes, 2001).
//!
//! `betweenness FILE [--undirected]` prints each one's id and score. A node's score is its share
//! of the shortest paths between two other nodes, summed over all pairs. With `--undirected`, a
//! pair counts once and not twice. Weights must be whole numbers.

mod support;

use pathseek::formats::read_graph;
use pathseek::{Search, graph::Graph};
use std::io::Write;

fn betweenness(graph: &Graph<u64>) -> pathseek::Result<Vec<f64>> {
    let (mut search, mut scores) = (Search::new(graph), vec![0.0; graph.node_count()]);
    // For each node, its share of the paths from the source to the nodes beyond it.
    let mut shares = scores.clone();
    for source in 0..graph.node_count() as u32 {
        let dag = search.start(source).shortest_path_dag()?;
        for (node, _) in dag.iter().rev() {
            let share = std::mem::take(&mut shares[*node as usize]);
            let each_path = (1.0 + share) / dag.count_to(node)? as f64;
            for parent in dag.parents(node) {
                shares[*parent as usize] += dag.count_to(parent)? as f64 * each_path;
            }
            scores[*node as usize] += if *node == source { 0.0 } else { share };
        }
    }
    Ok(scores)
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let (flags, args): (Vec<_>, Vec<_>) = args.iter().partition(|&arg| arg == "--undirected");
        let [path] = args[..] else { return Err("usage: betweenness FILE [--undirected]".into()) };
        let file = support::read(path, read_graph)?;
        let (graph, ways) = if flags.is_empty() {
            (file.to_graph(), 1.0)
        } else {
            (file.to_undirected_graph(), 2.0)
        };
        let mut ranked: Vec<_> = (0..).zip(betweenness(&graph?)?).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        for &(node, score) in ranked.iter().take(10) {
            let id = support::one_word(file.names().name(node).unwrap_or_default());
            writeln!(out, "{id} {:.3}", score / ways)?;
        }
        Ok(())
    })
}
