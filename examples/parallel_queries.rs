//! Answers a batch of queries over one shared graph, with one `Search` for each thread.
//!
//! `parallel_queries [QUERIES]`

mod support;

use pathseek::{Search, graph::Graph};
use std::io::Write;
use std::process::ExitCode;
use std::thread;
use std::time::Instant;
use support::{Outcome, Output};

const SIDE: u32 = 300;
const NODES: u32 = SIDE * SIDE;

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let count: u16 = match args.first() {
        Some(count) => support::number(count, "QUERIES")?,
        None => 1000,
    };
    let graph = street_grid()?;
    let queries: Vec<(u32, u32)> = (0..u32::from(count))
        .map(|query| (scramble(query) % NODES, scramble(!query) % NODES))
        .collect();

    let began = Instant::now();
    let serial = answer(&graph, &queries)?;
    let serial_time = began.elapsed();

    let began = Instant::now();
    let threads = thread::available_parallelism()?.get();
    let parallel = answer_on_threads(&graph, &queries, threads)?;
    let parallel_time = began.elapsed();

    if parallel != serial {
        return Err("the threads' answers differ from one thread's".into());
    }
    let speed_up = serial_time.div_duration_f64(parallel_time);
    writeln!(
        out,
        "{count} queries, the same answers on 1 thread and on {threads}"
    )?;
    writeln!(
        out,
        "{serial_time:.2?} against {parallel_time:.2?}: {speed_up:.2}x"
    )?;
    Ok(())
}

/// The cost of each query. They share one `Search`, and so reuse its memory.
fn answer(graph: &Graph, queries: &[(u32, u32)]) -> pathseek::Result<Vec<Option<u64>>> {
    let mut search = Search::new(graph);
    let mut costs = Vec::new();
    for &(from, to) in queries {
        costs.push(search.start(from).goal(to).cost()?);
    }
    Ok(costs)
}

/// The same as `answer`, with an equal share of the queries on each thread.
fn answer_on_threads(
    graph: &Graph,
    queries: &[(u32, u32)],
    threads: usize,
) -> pathseek::Result<Vec<Option<u64>>> {
    let shares = queries.chunks(queries.len().div_ceil(threads).max(1));
    thread::scope(|scope| {
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(move || answer(graph, share)))
            .collect();
        let mut costs = Vec::new();
        for worker in workers {
            costs.extend(worker.join().expect("a search does not panic")?);
        }
        Ok(costs)
    })
}

/// A square grid that wraps at its edges, with weights from 1 to 99.
fn street_grid() -> pathseek::Result<Graph> {
    let mut streets = Vec::new();
    for from in 0..NODES {
        for step in [1, SIDE] {
            let to = (from + step) % NODES;
            let weight = 1 + scramble(from * step) % 99;
            streets.push((from, to, weight));
        }
    }
    Graph::undirected(NODES as usize, streets)
}

/// A number that looks random, and is the same in every run.
fn scramble(seed: u32) -> u32 {
    seed.wrapping_mul(0x9E37_79B9) >> 8
}
