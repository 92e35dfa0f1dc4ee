//! pathseek beside `pathfinding`, `petgraph`, `fast_paths` and hand-written loops.
//!
//! `cargo bench` runs every workload under criterion. `cargo bench -- --table [FILTER]` prints
//! them as tables, from which `docs/performance.md` quotes. `--chart FILE` also draws the README's
//! chart.
//!
//! Every workload returns a checksum of its answers, which must match that of the other sides, or
//! of a reference. So choose an input whose answer only a correct search can give.

mod all_pairs;
mod by_hand;
mod chart;
mod cube;
mod goal_directed;
mod graphs;
mod growth;
#[path = "../../tests/suite/common/heap.rs"]
mod heap;
mod hide_and_seek;
mod hierarchies;
mod implicit;
mod inputs;
mod maps;
mod puzzles;
mod queries;
mod rankings;
mod report;
mod suite;
mod terrain;
mod trade_offs;
mod whole_spaces;

use suite::Suite;

fn main() {
    // With the feature `rayon`, only the rows that say so may use a second thread.
    #[cfg(feature = "rayon")]
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build_global()
        .unwrap();
    let mut suite = Suite::from_args();
    hide_and_seek::run(&mut suite);
    implicit::run(&mut suite);
    graphs::run(&mut suite);
    maps::run(&mut suite);
    goal_directed::run(&mut suite);
    queries::run(&mut suite);
    rankings::run(&mut suite);
    trade_offs::run(&mut suite);
    growth::run(&mut suite);
    hierarchies::run(&mut suite);
    all_pairs::run(&mut suite);
    whole_spaces::run(&mut suite);
    suite.finish();
}
