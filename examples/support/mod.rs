//! What every example needs in order to be a well-behaved command.

#![allow(dead_code, reason = "each example uses a part")]

#[cfg(feature = "std")]
pub mod graph_file;
pub mod svg;

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

/// A result whose error is only ever printed.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;
/// Buffered standard output.
pub type Output = BufWriter<StdoutLock<'static>>;

/// Runs `program` on the arguments, and turns its error into one line and a failing exit.
pub fn run(program: impl FnOnce(&[String], &mut Output) -> Outcome) -> ExitCode {
    let args: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into())
        .collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = program(&args, &mut out);
    let flushed: Outcome = out.flush().map_err(Into::into);
    match flushed.and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", with_causes(&*error));
            ExitCode::FAILURE
        }
    }
}

/// An error's message, followed by those of its causes.
fn with_causes(error: &dyn Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {}", with_causes(cause)),
        None => error.to_string(),
    }
}

/// Parses a whole number. An error calls it `what`.
pub fn number<T: TryFrom<u64>>(text: &str, what: &str) -> Outcome<T> {
    if let Ok(value) = text.parse::<u64>()
        && let Ok(value) = T::try_from(value)
    {
        return Ok(value);
    }
    Err(format!("{what} is {text:?}: expected a whole number, not negative or too large").into())
}

/// Reads the file at `path` with `reader`, and names the file in any error.
pub fn read<T, E: Error>(
    path: &str,
    reader: impl FnOnce(BufReader<File>) -> Result<T, E>,
) -> Outcome<T> {
    let file = File::open(path).map_err(|error| format!("{path}: {error}"))?;
    match reader(BufReader::new(file)) {
        Ok(contents) => Ok(contents),
        Err(error) => Err(format!("{path}: {}", with_causes(&error)).into()),
    }
}

/// Writes the file at `path`, and names the file in any error.
pub fn write(path: &str, contents: &str) -> Outcome {
    std::fs::write(path, contents).map_err(|error| format!("{path}: {error}"))?;
    Ok(())
}

/// The words of `text`, without the byte-order mark that some editors put first.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').split_whitespace()
}

/// Quotes an id that would pass for two, and keeps control characters from the terminal.
pub fn one_word(id: &str) -> String {
    let needs_quotes = id.contains(|c: char| c.is_whitespace() || c.is_control() || c == '"');
    if needs_quotes {
        format!("\"{}\"", id.escape_debug())
    } else {
        id.to_owned()
    }
}
