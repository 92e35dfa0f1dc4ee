//! The columns of an edge's ends: those that the header names, or else the first two.

use super::refusal::ask_for_columns;
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::table::TableTop;
use crate::formats::edge_list::words::{ROW_IDS, SOURCES, TARGETS, WEIGHTS};
use crate::formats::edge_list::words::{WordList, named_ends, role};
use crate::formats::error::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::error::ReadResult;
use crate::formats::number::{is_integer, is_numeric};
use std::{format, string::String};

const UNCLEAR: &str = "it is unclear which are the ends";

pub(crate) fn guess(top: &TableTop, stated: &Stated) -> ReadResult<[usize; 2]> {
    let named = top.header.as_ref().map(named_ends).unwrap_or_default();
    match named[..] {
        [] => first_two(top, stated),
        [ends] => Ok(ends),
        _ => Err(ask_for_columns(top, Ambiguous, UNCLEAR)),
    }
}

/// The first two columns, if nothing speaks against them.
fn first_two(top: &TableTop, stated: &Stated) -> ReadResult<[usize; 2]> {
    let first = first_data_column(top);
    let names = [0, 1, 2].map(|offset| top.name(first + offset));
    if top.width() > first + 3 && !is_stated_weight(names[2], stated) {
        let cause = with_caveat("no ends are named", top);
        return Err(ask_for_columns(top, Syntax, &cause));
    }
    let is_doubtful = has_weight_before_end(names)
        || has_end_in_third_place(names)
        || are_reversed(names[0], names[1])
        || has_numbered_pair_last(names)
        || has_fractions_before_ids(top, first)
        || has_interactions_of_sif(top);
    if is_doubtful {
        return Err(ask_for_columns(top, Ambiguous, &with_caveat(UNCLEAR, top)));
    }
    Ok([first, first + 1])
}

/// Warns where `columns` could keep just one neighbour of each node.
fn with_caveat(cause: &str, top: &TableTop) -> String {
    let names = [0, 1, 2].map(|column| top.name(column));
    let could_list_neighbours = top.header.is_none() || has_numbered_pair_last(names);
    if !could_list_neighbours || !top.has_distinct_first_fields() {
        return cause.into();
    }
    format!(
        "{cause}. If this is an adjacency list or a matrix, no option reads it: write one edge in \
         each row"
    )
}

/// This is 1 where pandas or R has written row numbers first, under no name, as in `,a,b`.
pub(super) fn first_data_column(top: &TableTop) -> usize {
    let is_nameless = matches!(top.name(0), "" | "Unnamed: 0");
    usize::from(top.header.is_some() && top.width() > 2 && is_nameless)
}

/// Whether the options show that the third column is the weight, as `header(true)` does for
/// `a,b,km,note`. The two before it are then the ends, however wide the table is.
fn is_stated_weight(third: &str, stated: &Stated) -> bool {
    let is_named = stated.names().any(|name| name == third);
    let has_option = stated.has_header.is_some() || stated.weight().is_some();
    is_named || (has_option && WEIGHTS.has_word_of(third))
}

/// As in `a,km,b`. In `v,w` the letter is a node's.
fn has_weight_before_end([first, second, third]: [&str; 3]) -> bool {
    let is_letter_of_node = |name: &str| {
        let is_in_pair = first.eq_ignore_ascii_case("v") || third.is_empty();
        name.len() == 1 && (is_in_pair || WEIGHTS.has_word_of(third))
    };
    let is_weight = |name| WEIGHTS.has(name) && !is_letter_of_node(name);
    is_weight(first) || is_weight(second)
}

/// As in `id,parent,child` and `kind,a,to`, but not in `id,parent,km`.
fn has_end_in_third_place([first, _, third]: [&str; 3]) -> bool {
    let could_be_end = !third.is_empty() && !WEIGHTS.has_word_of(third);
    could_be_end && (ROW_IDS.has(first) || TARGETS.has_word_of(third))
}

/// As in `road,v1,v2` and `node,next1,next2`, but not in `c0,c1,c2`.
fn has_numbered_pair_last([first, second, third]: [&str; 3]) -> bool {
    let stem = second.strip_suffix('1');
    stem.is_some_and(|stem| {
        third.strip_suffix('2') == Some(stem) && first.strip_suffix('0') != Some(stem)
    })
}

/// As in Cytoscape's `1 pp 2`, whose target would pass for a weight.
fn has_interactions_of_sif(top: &TableTop) -> bool {
    const INTERACTIONS: WordList = WordList("pp pd pr rc cr gl pm mp");
    top.header.is_none()
        && top.has_numbers(0)
        && top.has_numbers(2)
        && top.values(1).all(|field| INTERACTIONS.has(field))
}

/// As in `ToZone,FromZone`: the names differ only in a word for the target and one for the source.
fn are_reversed(first: &str, second: &str) -> bool {
    let (first, second) = (role(first), role(second));
    let target_rest = without_word(&first, TARGETS);
    target_rest.is_some() && target_rest == without_word(&second, SOURCES)
}

/// The rest of `role`, without the longest listed word that begins or ends it.
fn without_word(role: &str, list: WordList) -> Option<&str> {
    let strip = |word| role.strip_prefix(word).or(role.strip_suffix(word));
    list.words().filter_map(strip).min_by_key(|rest| rest.len())
}

/// As in `1,0.5,2`: one of the first two columns has fractions, and the other two have none.
fn has_fractions_before_ids(top: &TableTop, first: usize) -> bool {
    let is_whole = |offset| top.values(first + offset).all(is_integer);
    let is_fractional = |offset| top.values(first + offset).all(is_numeric) && !is_whole(offset);
    let has_one_fractional = (is_fractional(0) && is_whole(1)) || (is_whole(0) && is_fractional(1));
    has_one_fractional && is_whole(2) && !WEIGHTS.has_word_of(top.name(first + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(text: &str) -> Option<[usize; 2]> {
        guess(&TableTop::with_header(text), &Stated::default()).ok()
    }

    #[test]
    fn named_ends_may_be_anywhere() {
        assert_eq!(ends("km,to,note,from"), Some([3, 1]));
        assert_eq!(ends("u,v,from,to"), None);
    }

    #[test]
    fn row_numbers_are_no_end() {
        assert_eq!(ends(",a,b"), Some([1, 2]));
    }

    #[test]
    fn a_wide_table_needs_a_stated_weight() {
        let top = TableTop::with_header("a,b,km,note");
        let mut stated = Stated::default();
        assert!(guess(&top, &stated).is_err());
        stated.has_header = Some(true);
        assert_eq!(guess(&top, &stated).unwrap(), [0, 1]);
    }

    #[test]
    fn a_weight_is_no_end() {
        assert!(has_weight_before_end(["a", "km", "b"]));
        assert!(has_weight_before_end(["nach", "w", "von"]));
        assert!(!has_weight_before_end(["v", "w", "c"]));
    }

    #[test]
    fn a_row_id_is_no_end() {
        assert!(has_end_in_third_place(["id", "parent", "child"]));
        assert!(!has_end_in_third_place(["id", "parent", "km"]));
    }

    #[test]
    fn the_target_may_come_first() {
        assert!(are_reversed("ToZone", "FromZone"));
        assert!(are_reversed("zone_destination", "zone_origin"));
        assert!(!are_reversed("town", "fromage"));
    }

    #[test]
    fn fractions_are_no_ids_beside_whole_numbers() {
        let has_fractions = |text| has_fractions_before_ids(&TableTop::without_header(text), 0);
        assert!(has_fractions("1,0.5,2"));
        assert!(!has_fractions("1,2,0.5"));
        assert!(!has_fractions("1.1,1.2,2"));
    }

    #[test]
    fn a_numbered_pair_belongs_together() {
        assert!(has_numbered_pair_last(["road", "v1", "v2"]));
        assert!(!has_numbered_pair_last(["c0", "c1", "c2"]));
        assert!(!has_numbered_pair_last(["V1", "V2", "V3"]));
    }

    #[test]
    fn an_interaction_is_no_end() {
        let is_sif = |text| has_interactions_of_sif(&TableTop::without_header(text));
        assert!(is_sif("1,pp,2\n2,pd,3"));
        assert!(!is_sif("1,pp,2\n2,tea,3"));
    }
}
