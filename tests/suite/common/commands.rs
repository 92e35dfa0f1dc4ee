//! Running the examples as a user would.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The folder of the library and its examples, built in the profile of this test.
pub static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let profile = if cfg!(debug_assertions) {
        "dev"
    } else {
        "release"
    };
    let mut build = Command::new(env!("CARGO"));
    assert!(
        build
            .args([
                "build",
                "--quiet",
                "--lib",
                "--examples",
                "--profile",
                profile
            ])
            .status()
            .unwrap()
            .success()
    );
    std::env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .into()
});

pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn run_with_input(example: &str, args: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(BUILT.join("examples").join(example));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        succeeded: output.status.success(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// What the example prints, when it must succeed.
pub fn output_of(example: &str, args: &[&str]) -> String {
    let run = run_with_input(example, args, b"");
    assert!(run.succeeded, "{example} {args:?}: {}{}", run.out, run.err);
    run.out
}

/// The example's one-line complaint, when it must fail.
pub fn complaint_of(example: &str, args: &[&str]) -> String {
    let run = run_with_input(example, args, b"");
    assert!(
        !run.succeeded && run.out.is_empty(),
        "{example} {args:?}: {}",
        run.out
    );
    assert!(
        run.err.starts_with("error: ") && run.err.lines().count() == 1,
        "{}",
        run.err
    );
    run.err
}

/// Writes a scratch file, and returns its path.
pub fn scratch_file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}
