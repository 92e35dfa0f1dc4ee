//! What the words of a header say.

use super::split::row::Row;
use crate::formats::number::is_numeric;
use std::{string::String, vec::Vec};

/// Words in lower case, with a space between each two.
#[derive(Clone, Copy)]
pub(super) struct WordList(pub(super) &'static str);

pub(super) const SOURCES: WordList = WordList("source src origin orig from");
pub(super) const TARGETS: WordList = WordList("target tgt dst dest destination to");
pub(super) const WEIGHTS: WordList = WordList(
    "weight w cost dist distance length len time traveltime duration price fare toll value km \
     miles meters metres minutes seconds",
);
pub(super) const NOT_WEIGHTS: WordList =
    WordList("id osmid key index label type timestamp stamp date year at");
pub(super) const ROW_IDS: WordList = WordList("id index idx key no nr row edge link fid");

/// Words that say nothing of a column's role, as in `FromNodeId`.
const FILLERS: WordList = WordList("node vertex id name city station stop airport");

pub(super) const MISSING_VALUES: WordList =
    WordList(r"n/a #n/a na <na> nan null none \N inf infinity - ?");

/// Pairs of roles that name the ends. A header with two of them is ambiguous.
const END_PAIRS: [[WordList; 2]; 3] = [
    [
        WordList("source src"),
        WordList("target tgt dst dest destination"),
    ],
    [WordList("from"), WordList("to")],
    [WordList("u"), WordList("v")],
];

/// Pairs that count only where there is no other, since `start` and `end` may be times. The roles
/// `1` and `2` are those of `node1` and `node2`.
const LESSER_END_PAIRS: [[WordList; 2]; 4] = [
    [SOURCES, TARGETS],
    [WordList("start"), WordList("end")],
    [WordList("tail"), WordList("head")],
    [WordList("1"), WordList("2")],
];

impl WordList {
    pub(super) fn words(self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ')
    }

    /// Whether `word` is listed, in any letter case.
    pub(super) fn has(self, word: &str) -> bool {
        self.words().any(|listed| listed.eq_ignore_ascii_case(word))
    }

    /// Whether any word of `name` is listed, as `km` is in `Length (km)`.
    pub(super) fn has_word_of(self, name: &str) -> bool {
        let mut words = name.split(|character: char| !character.is_alphanumeric());
        words.any(|word| self.has(word))
    }
}

/// A column's name in lower case, without punctuation or filler words: `From Node ID` is `from`.
pub(super) fn role(name: &str) -> String {
    let mut letters = name.to_lowercase();
    letters.retain(char::is_alphanumeric);
    let mut role = letters.as_str();
    while let Some(shorter) = without_filler(role) {
        role = shorter;
    }
    role.into()
}

fn without_filler(name: &str) -> Option<&str> {
    let mut fillers = FILLERS.words();
    fillers.find_map(|filler| name.strip_prefix(filler).or(name.strip_suffix(filler)))
}

/// Whether a field holds an amount, like `$5`, or marks a missing one, like `N/A`.
pub(super) fn is_amount(field: &str) -> bool {
    let begins_amount = |first: char| first.is_numeric() || "+-.$€£?".contains(first);
    field.starts_with(begins_amount) || MISSING_VALUES.has(field)
}

/// The columns that `row` calls `name`: in its letter case, or failing that in any.
pub(super) fn columns_named(name: &str, row: &Row) -> Vec<usize> {
    let exact = row.columns_where(|field| field == name);
    if !exact.is_empty() {
        return exact;
    }
    let name = name.trim().to_lowercase();
    row.columns_where(|field| field.to_lowercase() == name)
}

/// The pairs of columns that `row` names as the ends: `km,to,from` gives `[2, 1]`. A row with a
/// number or a dict names none.
pub(super) fn named_ends(row: &Row) -> Vec<[usize; 2]> {
    let is_value = |field: &str| is_numeric(field) || field.starts_with('{');
    if row.fields().any(is_value) {
        return Vec::new();
    }
    let roles: Vec<String> = row.fields().map(role).collect();
    let column_of = |list: WordList| roles.iter().position(|role| list.has(role));
    let columns_of = |[from, to]: [WordList; 2]| Some([column_of(from)?, column_of(to)?]);

    let mut pairs: Vec<_> = END_PAIRS.into_iter().filter_map(columns_of).collect();
    if pairs.is_empty() {
        pairs.extend(LESSER_END_PAIRS.into_iter().find_map(columns_of));
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_row;

    #[test]
    fn a_role_has_no_fillers() {
        assert_eq!(role("From Node ID"), "from");
        assert_eq!(role("node_2"), "2");
        assert_eq!(role("id"), "");
    }

    #[test]
    fn amounts_are_no_names() {
        assert!(["$5", "5 km", "N/A", "-"].into_iter().all(is_amount));
        assert!(!is_amount("km"));
    }

    #[test]
    fn a_name_in_its_own_letter_case_comes_first() {
        let row = csv_row("a,A,b");
        assert_eq!(columns_named("A", &row), [1]);
        assert_eq!(columns_named("B", &row), [2]);
    }

    #[test]
    fn lesser_pairs_count_only_alone() {
        let ends = |text| named_ends(&csv_row(text));
        assert_eq!(ends("km,to,from"), [[2, 1]]);
        assert_eq!(ends("start,end"), [[0, 1]]);
        assert_eq!(ends("start,end,u,v"), [[2, 3]]);
        assert_eq!(ends("u,v,from,to").len(), 2);
        assert!(ends("from,to,5").is_empty());
    }
}
