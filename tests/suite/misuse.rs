//! What must not compile does not, and the compiler says what to write in its place.

use crate::common::commands::{BUILT, scratch_file};
use serde_json::Value;
use std::process::Command;

const BEFORE_EACH: &str = "use pathseek::*; \
    let whole = from_fn(|&x: &u8| [(x / 2, 3)]); \
    let float = from_fn(|&x: &u8| [(x / 2, Labeled::new('a', (1, 0.5)))]); \
    let mut search = Search::new(whole.symmetric()); \
    let query = search.start(9);";

/// Compiles `source` against the library, and returns the diagnostics as lines of JSON.
fn compile(file_name: &str, source: &str) -> String {
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    let library = BUILT.join("libpathseek.rlib");
    let output = Command::new(rustc)
        .arg(scratch_file(file_name, source))
        .args(["--edition=2024", "--crate-type=lib", "--error-format=json"])
        .args(["--out-dir", env!("CARGO_TARGET_TMPDIR"), "-Awarnings"])
        .arg("-L")
        .arg(BUILT.join("deps"))
        .arg(format!("--extern=pathseek={}", library.display()))
        .output()
        .unwrap();
    String::from_utf8(output.stderr).unwrap()
}

fn is_on_line(error: &Value, line: usize) -> bool {
    let mut spans = error["spans"].as_array().unwrap().iter();
    spans.any(|span| span["is_primary"] == true && span["line_start"] == line)
}

/// Whether the error's message, or one of its notes, holds `text`.
fn mentions(error: &Value, text: &str) -> bool {
    let notes = error["children"].as_array().unwrap();
    let mut parts = notes.iter().chain([error]);
    parts.any(|part| part["message"].as_str().unwrap().contains(text))
}

#[test]
fn each_misuse_is_refused_with_its_remedy() {
    let rows = include_str!("../fixtures/misuse.tsv").lines().skip(1);
    let cases: Vec<_> = rows.map(|row| row.split_once('\t').unwrap()).collect();

    // Each case is a function on a line of its own.
    let mut source = String::new();
    for (line, (statement, _)) in (1..).zip(&cases) {
        let body = format!("{BEFORE_EACH} {statement}; Ok(())");
        source += &format!("fn f{line}() -> pathseek::Result<()> {{ {body} }}\n");
    }
    let output = compile("misuse.rs", &source);

    // A stand-in's result must not draw an error of its own.
    assert!(!output.contains("unit type"), "{output}");
    assert!(!output.contains("annotations needed"), "{output}");

    let parse = |line| serde_json::from_str(line).unwrap();
    let errors: Vec<Value> = output.lines().map(parse).collect();
    for (line, (statement, remedy)) in (1..).zip(cases) {
        let Some(error) = errors.iter().find(|error| is_on_line(error, line)) else {
            panic!("{statement} compiles");
        };
        let rendered = error["rendered"].as_str().unwrap();
        assert!(mentions(error, remedy), "{rendered}");
    }
}

/// These fail only as the program is built, and so only if it has no other error.
#[test]
fn timed_moves_serve_no_answer_that_counts_or_ranks() {
    let answers = [
        ("1", "goal(1).count_paths()"),
        ("1", "goal(1).shortest_paths()"),
        ("1", "shortest_path_dag()"),
        ("1", "goal(1).paths_by_cost()"),
        ("1", "explore_walks(2)"),
        ("1", "bellman_ford()"),
        ("1", "goal(1).heuristic(|_| 0).closest_path()"),
        ("1", "goal(1).heuristic(|_| 0).iterative_deepening().cost()"),
        ("(1, 1)", "goal(1).pareto_paths()"),
        ("(1, 1)", "goal(1).path_within(1)"),
        ("Unit", "level_sizes()"),
    ];
    let mut source = "use pathseek::*;".to_owned();
    for (index, (weight, answer)) in answers.iter().enumerate() {
        let moves = format!("from_timed_fn(|&x: &u8, _| [(x, {weight})])");
        source += &format!("pub fn f{index}() {{ Search::new({moves}).start(0).{answer}; }}\n");
    }
    let output = compile("timed_misuse.rs", &source);
    let errors = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let is_refusal =
        |error: &Value| error["level"] == "error" && mentions(error, "weights that never change");
    let refusals = errors.filter(is_refusal).count();
    assert_eq!(refusals, answers.len(), "{output}");
}
