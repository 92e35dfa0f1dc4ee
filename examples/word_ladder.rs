//! Turns one word into another, a letter at a time. The states are `String`s.
//!
//! `word_ladder [WORD_FILE FROM TO]`

mod support;

use pathseek::{dijkstra, from_emit};
use std::collections::{BTreeSet, HashSet};
use std::io::{Write, read_to_string};
use std::process::ExitCode;
use support::{Outcome, Output};

const WORDS: &str = "bold card care cold cord core gold ward warm wore word worm";

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    match args {
        [] => print_ladder(WORDS, "cold", "warm", out),
        [file, from, to] => {
            let text = support::read(file, read_to_string)?;
            print_ladder(&text, from, to, out)
        }
        _ => Err("usage: word_ladder [WORD_FILE FROM TO]".into()),
    }
}

fn print_ladder(text: &str, from: &str, to: &str, out: &mut Output) -> Outcome {
    let words: HashSet<&str> = support::words(text).collect();
    let alphabet: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();

    let changes = from_emit(|word: &String, successors| {
        for (index, old) in word.char_indices() {
            let before = &word[..index];
            let after = &word[index + old.len_utf8()..];
            for &new in &alphabet {
                let next = format!("{before}{new}{after}");
                if new != old && words.contains(next.as_str()) {
                    successors.push(next, 1);
                }
            }
        }
    });
    match dijkstra(&changes, from.to_owned(), |word| word == to)? {
        Some(path) => writeln!(out, "{}\n{}", path.cost(), path.states().join(" "))?,
        None => writeln!(out, "no ladder")?,
    }
    Ok(())
}
