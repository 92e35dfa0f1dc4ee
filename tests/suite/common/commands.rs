//! Running the examples as a user would.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The folder of the library and its examples, built in the profile of this test.
pub static BUILT: LazyLock<PathBuf> = LazyLock::new(build_examples);

fn build_examples() -> PathBuf {
    let profile = if cfg!(debug_assertions) {
        "dev"
    } else {
        "release"
    };
    // With this test's own features, Cargo need not build the library again.
    let rayon = cfg!(feature = "rayon").then_some("--features=rayon");
    let serde = cfg!(feature = "serde").then_some("--features=serde");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--lib", "--examples"])
        .args(["--profile", profile])
        .args(rayon.into_iter().chain(serde))
        .status()
        .unwrap();
    assert!(status.success());

    // This program is in the `deps` folder of that profile.
    let test_program = std::env::current_exe().unwrap();
    test_program.ancestors().nth(2).unwrap().into()
}

/// How an example ended, and what it printed.
pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn run_with_input(example: &str, args: &[&str], input: &[u8]) -> Run {
    let mut child = Command::new(BUILT.join("examples").join(example))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// What the example prints, when it must succeed.
pub fn output_of(example: &str, args: &[&str]) -> String {
    let run = run_with_input(example, args, b"");
    assert!(run.succeeded, "{example} {args:?}: {}{}", run.out, run.err);
    run.out
}

/// The example's one-line error message, when it must fail.
pub fn complaint_of(example: &str, args: &[&str]) -> String {
    let run = run_with_input(example, args, b"");
    assert!(!run.succeeded, "{example} {args:?}: {}", run.out);
    assert_eq!(run.out, "", "{example} {args:?}");
    assert!(run.err.starts_with("error: "), "{}", run.err);
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    run.err
}

/// Writes a scratch file, and returns its path.
pub fn scratch_file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}
