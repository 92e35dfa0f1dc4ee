//! What a header's words say about its columns.

use crate::formats::Result;
use crate::formats::error::{Quoted, refuse};
use crate::formats::number::is_numeric;
use std::string::String;
use std::vec::Vec;

const SOURCES: &[&str] = &["source", "src", "from", "origin", "orig"];
const TARGETS: &[&str] = &["target", "tgt", "dst", "dest", "destination", "to"];
/// Pairs that are as likely to be the names of two nodes.
const WEAK_PAIRS: &[[&str; 2]] = &[["start", "end"], ["tail", "head"], ["u", "v"], ["1", "2"]];
/// Words that say nothing of a column's role, as in `FromNodeId`.
const FILLERS: &[&str] = &["node", "vertex", "id", "name", "city", "station", "stop", "airport"];
const WEIGHTS: &[&str] = &[
    "weight", "w", "cost", "dist", "distance", "length", "len", "time", "duration", "price",
    "fare", "value", "km", "miles", "meters", "metres", "minutes", "seconds",
];
const NOT_WEIGHTS: &[&str] =
    &["", "key", "index", "label", "type", "timestamp", "date", "year", "edge"];

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) weight: Option<usize>,
    pub(super) width: usize,
}

impl Columns {
    /// Two ends, and a weight if there is room for one.
    pub(super) fn by_position(width: usize) -> Self {
        Self { ends: [0, 1], weight: (width >= 3).then_some(2), width: width.clamp(2, 3) }
    }
}

/// A column's name in lower case, without punctuation or filler words.
fn role(name: &str) -> String {
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let mut rest = letters.as_str();
    while let Some(shorter) =
        FILLERS.iter().find_map(|word| rest.strip_prefix(word).or(rest.strip_suffix(word)))
    {
        rest = shorter;
    }
    rest.into()
}

/// The columns that `row` names as the two ends, and whether those names are sure signs of a
/// header.
pub(super) fn named_ends(row: &[String]) -> Option<([usize; 2], bool)> {
    if row.iter().any(|field| is_numeric(field)) {
        return None;
    }
    let roles: Vec<_> = row.iter().map(|name| role(name)).collect();
    let find = |words: &[&str]| roles.iter().position(|role| words.contains(&role.as_str()));
    let sure = find(SOURCES).zip(find(TARGETS)).map(|ends| (ends.into(), true));
    sure.or_else(|| {
        WEAK_PAIRS.iter().find_map(|&[from, to]| Some(([find(&[from])?, find(&[to])?], false)))
    })
}

/// Whether `row` names one end and a weight, and nothing else.
pub(super) fn lacks_an_end(row: &[String]) -> bool {
    let names = |words: &[&str]| row.iter().any(|name| words.contains(&role(name).as_str()));
    row.len() == 2 && (names(SOURCES) || names(TARGETS)) && names(WEIGHTS)
}

/// The columns of `rows` under `header`, which is on `line`.
pub(super) fn under_header(
    header: &[String],
    rows: &[Vec<String>],
    weight_name: Option<&str>,
    line: u64,
) -> Result<Columns> {
    let ends = named_ends(header).map_or([0, 1], |(ends, _)| ends);
    let others = || (0..header.len()).filter(|column| !ends.contains(column));
    let matching =
        |test: &dyn Fn(&str) -> bool| others().filter(|&c| test(&header[c])).collect::<Vec<_>>();
    let mut weights =
        matching(&|name| name.to_lowercase() == weight_name.unwrap_or("weight").to_lowercase());
    if let (Some(name), []) = (weight_name, &weights[..]) {
        refuse!(HeaderMismatch, line, "the header has no column {}", Quoted(name));
    }
    if weights.is_empty() {
        weights = matching(&|name| {
            name.to_lowercase()
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| WEIGHTS.contains(&word))
        });
    }
    if weights.is_empty() {
        let has_digits =
            |field: &String| field.starts_with(|c: char| c.is_numeric() || "+-.$€£".contains(c));
        weights = matching(&|name| !NOT_WEIGHTS.contains(&role(name).as_str()));
        weights.retain(|&column| rows.iter().any(|row| row.get(column).is_some_and(has_digits)));
    }
    if let [first, second, ..] = weights[..] {
        let (first, second) = (Quoted(&header[first]), Quoted(&header[second]));
        refuse!(
            Ambiguous,
            line,
            "both {first} and {second} could be the weight: name one of them `weight`, or set \
             `weight_column`"
        );
    }
    Ok(Columns { ends, weight: weights.pop(), width: header.len().max(2) })
}
