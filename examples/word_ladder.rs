//! Turns one word into another, a letter at a time. The states are `String`s.
//!
//! `word_ladder [WORD_FILE FROM TO]`

mod support;

use pathseek::{dijkstra, from_emit};
use std::collections::{BTreeSet, HashSet};
use std::io::{Write, read_to_string};

const WORDS: &str = "bold card care cold cord core gold ward warm wore word worm";

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let (text, from, to) = match args {
            [] => (WORDS.to_owned(), "cold", "warm"),
            [file, from, to] => (
                support::read(file, read_to_string)?,
                from.as_str(),
                to.as_str(),
            ),
            _ => return Err("usage: word_ladder [WORD_FILE FROM TO]".into()),
        };
        let words: HashSet<&str> = text
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect();
        let alphabet: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();

        let changes = from_emit(|word: &String, out| {
            for (place, old) in word.char_indices() {
                for new in alphabet.iter().filter(|&&new| new != old) {
                    let next =
                        format!("{}{new}{}", &word[..place], &word[place + old.len_utf8()..]);
                    if words.contains(next.as_str()) {
                        out.push(next, 1);
                    }
                }
            }
        });
        Ok(
            match dijkstra(&changes, from.to_owned(), |word| word == to)? {
                Some(path) => writeln!(out, "{}\n{}", path.cost(), path.states().join(" ")),
                None => writeln!(out, "no ladder"),
            }?,
        )
    })
}
