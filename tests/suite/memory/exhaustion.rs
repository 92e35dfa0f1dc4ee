//! Work that would exhaust memory ends in an error, never in an abort. Each test runs in a child
//! process under caps on memory and processor time.

use crate::common::{assert_all_fail, assert_fails};
use pathseek::formats::{ReadErrorKind, read_graph};
use pathseek::graph::Graph;
use pathseek::grid::{CostGrid, Grid, JumpSearch};
use pathseek::hide_and_seek::Classic;
use pathseek::{Error, Moves, Result, Search, Weight, bfs, from_fn, from_neighbors};
use std::io::{self, BufReader, Read};
use std::process::Command;

/// Runs the calling test again in a capped process, in which this runs `body`.
fn capped(mebibytes: u64, body: fn()) {
    const IS_CHILD: &str = "PATHSEEK_CAPPED";
    if std::env::var_os(IS_CHILD).is_some() {
        body();
        return;
    }
    let kibibytes = mebibytes * 1024;
    let script = format!("ulimit -v {kibibytes} && ulimit -t 600 && exec \"$@\"");
    // The test harness names each thread after its test.
    let thread = std::thread::current();
    let output = Command::new("sh")
        .args(["-c", &script, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", "--include-ignored", thread.name().unwrap()])
        .env(IS_CHILD, "1")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{output:?}");
}

/// How each engine that stores its states ends. Each one frees its memory before the next begins.
fn by_each_storing_engine<M>(moves: M, start: M::State, goal: M::State) -> Vec<Result<()>>
where
    M: Moves<State: Copy, Weight = i32> + Copy,
{
    let search = || Search::new(moves.symmetric());
    let plain = search().start(start).goal(goal).path().map(drop);
    let count = search().start(start).goal(goal).count_paths().map(drop);
    let bidirectional = search().start(start).goal(goal).bidirectional().path();
    let a_star = search().start(start).goal(goal).heuristic(|_| 0).path();
    let first_by_cost = search().start(start).goal(goal).paths_by_cost().next();
    let tree = search().start(start).tree().map(drop);
    vec![
        plain,
        count,
        bidirectional.map(drop),
        a_star.map(drop),
        first_by_cost.unwrap().map(drop),
        tree,
    ]
}

fn by_ida_star<M>(moves: M, start: M::State, goal: M::State) -> Result<Option<u64>>
where
    M: Moves<Weight: Weight<Cost = u64>>,
{
    let mut search = Search::new(moves);
    let guided = search.start(start).goal(goal).heuristic(|_| 0);
    guided.iterative_deepening().cost()
}

/// From 0 or 1, endless chains lead through the even or the odd numbers. There are many, so that
/// their states are looked up in batches and the test is quicker.
fn many_chains(&x: &u64) -> impl Iterator<Item = u64> + use<> {
    const CHAINS: u64 = 64;
    let first = if x < 2 { 1 } else { CHAINS };
    (first..=CHAINS).map(move |step| x + 2 * step)
}

#[test]
#[ignore = "stores 50 million states: run it with --release"]
fn an_infinite_space_meets_the_default_limit() {
    capped(4096, || {
        let moves = from_fn(|x| many_chains(x).map(|next| (next, 1)));
        assert_all_fail!(by_each_storing_engine(moves, 0, 1), StateLimit);
    });
}

#[test]
#[ignore = "stores 50 million states: run it with --release"]
fn ida_star_and_bfs_meet_the_default_limit() {
    capped(4096, || {
        let even_numbers = from_fn(|&x: &u64| [(x + 2, 1)]);
        assert_fails!(by_ida_star(even_numbers, 0, 1), StateLimit);

        let error = bfs(from_neighbors(many_chains), 0, |&x| x == 1).unwrap_err();
        let Error::StateLimit { limit, .. } = error else {
            panic!("{error}");
        };
        assert_eq!(limit, 50_000_000);
    });
}

#[test]
fn large_states_run_out_of_memory() {
    capped(300, || {
        let state = |x: u64| (x, [0_u64; 512]);
        let moves = from_fn(|&(x, _): &(u64, [u64; 512])| [(state(x + 2), 1)]);
        let start = state(0);
        let unreachable = state(1);
        assert_all_fail!(
            by_each_storing_engine(moves, start, unreachable),
            OutOfMemory
        );
        assert_fails!(
            by_ida_star(moves.unweighted(), start, unreachable),
            OutOfMemory
        );

        let mut search = Search::new(moves.unweighted());
        assert_fails!(search.start(start).goal(unreachable).cost(), OutOfMemory);
        assert_eq!(search.start(start).goal(state(10)).cost().unwrap(), Some(5));
    });
}

#[test]
fn a_huge_bound_runs_out_of_memory() {
    capped(1024, || {
        for bound in [1 << 44, usize::MAX] {
            let moves = from_fn(|&x: &u64| [(x + 1, 1)]).indexed(bound, |&x| x as usize);
            assert_all_fail!(by_each_storing_engine(moves, 0, 5), OutOfMemory);
            assert_fails!(bfs(moves.unweighted(), 0, |&x| x == 5), OutOfMemory);
            assert_eq!(by_ida_star(moves, 0, 5).unwrap(), Some(5));
        }
        assert_fails!(Classic::up_to(u32::MAX).times_from(0), OutOfMemory);
        assert_fails!(Graph::<u32>::directed(u32::MAX as usize, []), OutOfMemory);
        assert_fails!(CostGrid::from_fn(40_000, 40_000, |_| None), OutOfMemory);
    });
}

#[test]
fn a_wide_map_with_no_rows_takes_no_memory() {
    capped(256, || {
        let grid = Grid::from_fn(i32::MAX as u32, 0, |_| true).unwrap();
        let mut jumps = JumpSearch::new(&grid).unwrap();
        assert_fails!(jumps.path((0, 0), (9, 0)), UnknownState);
    });
}

/// A reader that gives the bytes of an infinite iterator.
struct Endless<I>(I);

impl<I: Iterator<Item = u8>> Read for Endless<I> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        bytes.fill_with(|| self.0.next().unwrap());
        Ok(bytes.len())
    }
}

#[test]
fn a_quote_that_stays_open_is_refused_in_little_memory() {
    capped(256, || {
        let on_line_100 = "1 2\n".repeat(99) + "1 \"";
        for head in ["b,\"", "from,to,note\n1,2,\"", &on_line_100] {
            let rows = Endless(b"3,4,x\n".iter().copied().cycle());
            let error = read_graph(BufReader::new(head.as_bytes().chain(rows))).unwrap_err();
            assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");
            assert_eq!(error.line(), head.lines().count() as u64, "{error}");
        }
    });
}

#[test]
fn rows_of_very_many_fields_are_refused_in_little_memory() {
    capped(512, || {
        let row = "1,".repeat(499_999) + "1\n";
        let error = read_graph(row.repeat(64).as_bytes()).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::TooLarge);
        assert_eq!(error.line(), 1);
        let message = error.to_string();
        assert!(message.contains("limit of 10000 fields"), "{message}");
    });
}
