//! Searches that would exhaust memory end in an error, never in an abort. Each runs in a child
//! process under caps on memory and processor time.

use crate::common::assert_fails;
use pathseek::formats::{ReadErrorKind, read_graph};
use pathseek::graph::Graph;
use pathseek::grid::{CostGrid, Grid, JumpSearch};
use pathseek::hide_and_seek::Classic;
use pathseek::{Error, Moves, Search, from_fn, from_neighbors};
use std::io::{BufReader, Read};
use std::process::Command;

/// Runs the calling test again in a capped process, in which this runs `body`.
fn capped(mebibytes: u64, body: fn()) {
    if std::env::var_os("PATHSEEK_CAPPED").is_some() {
        return body();
    }
    let script = format!(
        "ulimit -v {} && ulimit -t 600 && exec \"$@\"",
        mebibytes << 10
    );
    let mut child = Command::new("sh");
    child
        .args(["-c", &script, "sh"])
        .arg(std::env::current_exe().unwrap());
    child.args([
        "--exact",
        "--include-ignored",
        std::thread::current().name().unwrap(),
    ]);
    let output = child.env("PATHSEEK_CAPPED", "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && report.contains("1 passed"),
        "{output:?}"
    );
}

/// Asserts that every way of searching `$moves` from `$start` for `$goal` fails with `$variant`.
macro_rules! assert_all_fail {
    ($moves:expr, $start:expr, $goal:expr, $variant:ident) => {{
        let search = || Search::new($moves.symmetric());
        assert_fails!(search().start($start).goal($goal).path(), $variant);
        assert_fails!(search().start($start).goal($goal).count_paths(), $variant);
        assert_fails!(
            search().start($start).goal($goal).bidirectional().path(),
            $variant
        );
        assert_fails!(
            search().start($start).goal($goal).heuristic(|_| 0).path(),
            $variant
        );
        assert_fails!(
            search()
                .start($start)
                .goal($goal)
                .paths_by_cost()
                .next()
                .unwrap(),
            $variant
        );
        assert_fails!(search().start($start).tree(), $variant);
    }};
}

#[test]
#[ignore = "stores 50 million states: run it with --release"]
fn an_endless_space_meets_the_default_limit() {
    capped(4096, || {
        assert_all_fail!(from_fn(|&x: &u64| [(x + 2, 1)]), 0, 1, StateLimit);
        let mut search = Search::new(from_fn(|&x: &u64| [(x + 2, 1)]));
        assert_fails!(
            search
                .start(0)
                .goal(1)
                .heuristic(|_| 0)
                .iterative_deepening()
                .cost(),
            StateLimit
        );
        drop(search);
        let error = pathseek::bfs(from_neighbors(|&x: &u64| [x + 2]), 0, |&x| x == 1).unwrap_err();
        assert!(matches!(
            error,
            Error::StateLimit {
                limit: 50_000_000,
                ..
            }
        ));
    });
}

#[test]
fn large_states_run_out_of_memory() {
    type Large = (u64, [u64; 512]);
    capped(300, || {
        let moves = from_fn(|&(x, bulk): &Large| [((x + 2, bulk), 1)]);
        let (start, goal) = ((0, [0; 512]), (1, [0; 512]));
        assert_all_fail!(moves, start, goal, OutOfMemory);
        let mut search = Search::new(moves.unweighted());
        assert_fails!(
            search
                .start(start)
                .goal(goal)
                .heuristic(|_| 0)
                .iterative_deepening()
                .cost(),
            OutOfMemory
        );
        let mut search = Search::new(moves.unweighted());
        assert_fails!(search.start(start).goal(goal).cost(), OutOfMemory);
        assert_eq!(
            search.start(start).goal((10, [0; 512])).cost().unwrap(),
            Some(5)
        );
    });
}

#[test]
fn a_huge_bound_runs_out_of_memory() {
    capped(1024, || {
        for bound in [1 << 44, usize::MAX] {
            let moves = from_fn(|&x: &u64| [(x + 1, 1)]).indexed(bound, |&x| x as usize);
            assert_all_fail!(moves, 0, 5, OutOfMemory);
            assert_fails!(
                pathseek::bfs(moves.unweighted(), 0, |&x| x == 5),
                OutOfMemory
            );
            let mut search = Search::new(moves);
            assert_eq!(
                search
                    .start(0)
                    .goal(5)
                    .heuristic(|_| 0)
                    .iterative_deepening()
                    .cost()
                    .unwrap(),
                Some(5)
            );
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
        assert_fails!(
            JumpSearch::new(&grid).unwrap().path((0, 0), (9, 0)),
            UnknownState
        );
    });
}

#[test]
fn a_quote_that_stays_open_is_refused_in_little_memory() {
    capped(256, || {
        for top in [
            "b,\"",
            "from,to,note\n1,2,\"",
            &("1 2\n".repeat(99) + "1 \""),
        ] {
            let mut rows = b"3,4,x\n".iter().cycle();
            let endless = Endless(|| *rows.next().unwrap());
            let error = read_graph(BufReader::new(top.as_bytes().chain(endless))).unwrap_err();
            let line = top.lines().count() as u64;
            assert_eq!(
                (error.kind(), error.line()),
                (ReadErrorKind::TooLarge, line),
                "{error}"
            );
        }
    });
}

struct Endless<F>(F);

impl<F: FnMut() -> u8> Read for Endless<F> {
    fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
        bytes.fill_with(&mut self.0);
        Ok(bytes.len())
    }
}

#[test]
fn rows_of_very_many_fields_are_refused_in_little_memory() {
    capped(512, || {
        let text = ("1,".repeat(499_999) + "1\n").repeat(64);
        let error = read_graph(text.as_bytes()).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ReadErrorKind::TooLarge, 1));
        assert!(
            error.to_string().contains("limit of 10000 fields"),
            "{error}"
        );
    });
}
