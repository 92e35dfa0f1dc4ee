//! What must not compile does not, and the compiler says what to write in its place.

use crate::common::commands::{BUILT, scratch_file};
use serde_json::Value;
use std::process::Command;

const BEFORE_EACH: &str = "use pathseek::*; \
    let whole = from_fn(|&x: &u8| [(x / 2, 3)]); \
    let float = from_fn(|&x: &u8| [(x / 2, Labeled::new('a', (1, 0.5)))]); \
    let mut search = Search::new(whole.symmetric()); \
    let query = search.start(9);";

#[test]
fn each_misuse_is_refused_with_its_remedy() {
    let rows = include_str!("../fixtures/misuse.tsv").lines().skip(1);
    let cases: Vec<_> = rows.map(|row| row.split_once('\t').unwrap()).collect();
    let function = |(line, (statement, _))| {
        format!("fn f{line}() -> pathseek::Result<()> {{ {BEFORE_EACH} {statement}; Ok(()) }}\n")
    };
    let source = scratch_file(
        "misuse.rs",
        &String::from_iter((1..).zip(cases.clone()).map(function)),
    );
    let mut rustc = Command::new(std::env::var("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        &source,
        "--edition=2024",
        "--crate-type=lib",
        "--error-format=json",
    ]);
    rustc
        .args(["--out-dir", env!("CARGO_TARGET_TMPDIR"), "-Awarnings", "-L"])
        .arg(BUILT.join("deps"));
    rustc.arg(format!(
        "--extern=pathseek={}",
        BUILT.join("libpathseek.rlib").display()
    ));
    let output = String::from_utf8(rustc.output().unwrap().stderr).unwrap();
    let errors: Vec<Value> = output
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    // A stand-in's result must not draw an error of its own.
    assert!(
        !output.contains("unit type") && !output.contains("annotations needed"),
        "{output}"
    );
    for (line, (statement, remedy)) in (1..).zip(cases) {
        let first = errors.iter().find(|error| {
            error["spans"]
                .as_array()
                .unwrap()
                .iter()
                .any(|span| span["is_primary"] == true && span["line_start"] == line)
        });
        let error = first.unwrap_or_else(|| panic!("{statement} compiles"));
        let parts = error["children"].as_array().unwrap().iter().chain([error]);
        let mut said = parts.map(|part| part["message"].as_str().unwrap());
        assert!(
            said.any(|it| it.contains(remedy)),
            "{}",
            error["rendered"].as_str().unwrap()
        );
    }
}
