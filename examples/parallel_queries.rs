//! Answers a batch of queries over one shared graph, with one `Search` for each thread.
//!
//! `parallel_queries [QUERIES]`

mod support;

use pathseek::{Search, graph::Graph};
use rayon::prelude::*;
use std::io::Write;
use std::time::Instant;

const SIDE: u32 = 300;
const NODES: u32 = SIDE * SIDE;

fn scatter(n: u32) -> u32 {
    n.wrapping_mul(0x9E37_79B9) >> 8
}

fn answer(graph: &Graph, queries: &[(u32, u32)]) -> pathseek::Result<Vec<Option<u64>>> {
    let mut search = Search::new(graph);
    queries
        .iter()
        .map(|&(from, to)| search.start(from).goal(to).cost())
        .collect()
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let count: u16 = args
            .first()
            .map_or(Ok(1000), |count| support::number(count, "QUERIES"))?;
        let streets = (0..NODES).flat_map(|n| {
            [1, SIDE].map(|step| (n, (n + step) % NODES, 1 + scatter(n * step) % 99))
        });
        let graph = Graph::undirected(NODES as usize, streets)?;
        let queries: Vec<_> = (0..count.into())
            .map(|n| (scatter(n) % NODES, scatter(!n) % NODES))
            .collect();

        let began = Instant::now();
        let alone = answer(&graph, &queries)?;
        let alone_time = began.elapsed();

        let threads = rayon::current_num_threads();
        let shares = queries.par_chunks(queries.len().div_ceil(threads).max(1));
        let together: Vec<_> = shares
            .map(|share| answer(&graph, share))
            .collect::<Result<_, _>>()?;
        let together_time = began.elapsed() - alone_time;

        if together.concat() != alone {
            return Err("the threads' answers differ from one thread's".into());
        }
        writeln!(
            out,
            "{count} queries, the same answers on 1 thread and on {threads}"
        )?;
        let speed_up = alone_time.div_duration_f64(together_time);
        Ok(writeln!(
            out,
            "{alone_time:.2?} against {together_time:.2?}: {speed_up:.2}x"
        )?)
    })
}
