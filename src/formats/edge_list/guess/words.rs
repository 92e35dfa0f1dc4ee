//! What the words of a header say.

use crate::formats::{Column, number::is_numeric};
use std::{borrow::ToOwned, iter::successors, string::String, vec::Vec};

pub(super) const SOURCES: &str = "source src origin orig from";
pub(super) const TARGETS: &str = "target tgt dst dest destination to";
/// Words that say nothing of a column's role, as in `FromNodeId`.
const FILLERS: &str = "node vertex id name city station stop airport";
pub(super) const WEIGHTS: &str = "weight w cost dist distance length len time traveltime duration \
                                  price fare toll value km miles meters metres minutes seconds";
pub(super) const NOT_WEIGHTS: &str = "id osmid key index label type timestamp stamp date year at";
pub(super) const ROWS: &str = "id index idx key no nr row edge link fid";

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

pub(super) fn has_word(list: &str, name: &str) -> bool {
    name.split(|c: char| !c.is_alphanumeric())
        .any(|word| is_in(list, word))
}

/// A column's name in lower case, without punctuation or filler words.
pub(super) fn role(name: &str) -> String {
    let letters: String = name
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect();
    let shorter = successors(Some(letters.as_str()), |rest| {
        FILLERS
            .split(' ')
            .find_map(|word| rest.strip_prefix(word).or(rest.strip_suffix(word)))
    });
    shorter.last().unwrap_or_default().into()
}

/// Whether a field holds an amount, or marks a missing one, and so is no column's name.
pub(super) fn is_value(field: &str) -> bool {
    field.starts_with(|c: char| c.is_numeric() || "+-.$€£?".contains(c))
        || is_in("n/a #n/a na nan null none inf infinity", field)
}

/// Where `header` has the name of `column`: in its letter case, or failing that in any.
pub(super) fn places_of(column: &Column, header: &[String]) -> Vec<usize> {
    let Column::Name(name) = column else {
        return Vec::new();
    };
    let fold = if header.contains(name) {
        str::to_owned
    } else {
        str::to_lowercase
    };
    (0..header.len())
        .filter(|&at| fold(&header[at]) == fold(name).trim())
        .collect()
}

/// The pairs of columns that `row` names as the ends.
pub(super) fn named_ends(row: &[String]) -> Vec<[usize; 2]> {
    let is_words = !row.iter().any(|field| is_numeric(field));
    let roles: Vec<_> = row
        .iter()
        .filter(|_| is_words)
        .map(|name| role(name))
        .collect();
    let find = |list| roles.iter().position(|role| is_in(list, role));
    let pair = |(from, to)| Some([find(from)?, find(to)?]);
    let rivals = [
        ("source src", "target tgt dst dest destination"),
        ("from", "to"),
        ("u", "v"),
    ];
    // These count only alone, since `start` and `end` may be times.
    let others = [
        (SOURCES, TARGETS),
        ("start", "end"),
        ("tail", "head"),
        ("1", "2"),
    ];
    let pairs: Vec<_> = rivals.into_iter().filter_map(pair).collect();
    if pairs.is_empty() {
        others.into_iter().find_map(pair).into_iter().collect()
    } else {
        pairs
    }
}
