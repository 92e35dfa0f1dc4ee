//! The column of weights, if there is one.

use super::ends::first_data_column;
use super::refusal::ask_for_columns;
use crate::formats::edge_list::table::TableTop;
use crate::formats::edge_list::words::{NOT_WEIGHTS, ROW_IDS, WEIGHTS, WordList, is_amount, role};
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use std::vec::Vec;

/// Columns of 0 and 1 that are no weights, and that no format gives a meaning.
const DIRECTION_FLAGS: WordList = WordList("directed undirected oneway bidirectional");

/// The column `weight`; or else the one named like a weight; or else a last one after the ends.
pub(crate) fn guess(top: &TableTop, ends: [usize; 2]) -> ReadResult<Option<usize>> {
    let columns = first_data_column(top)..top.width();
    let others: Vec<usize> = columns.filter(|column| !ends.contains(column)).collect();
    let others_that = |test: fn(&TableTop, usize) -> bool| {
        let passing = others.iter().copied().filter(|&column| test(top, column));
        passing.collect::<Vec<usize>>()
    };
    let unclear = || ask_for_columns(top, Ambiguous, "it is unclear which is the weight, if any");

    match others_that(is_named_weight)[..] {
        [] => {}
        [column] => return Ok(Some(column)),
        _ => return Err(unclear()),
    }
    match others_that(is_named_like_weight)[..] {
        [] => {}
        [column] if !has_unix_times(top, column) => return Ok(Some(column)),
        _ => return Err(unclear()),
    }
    let is_lone_third = |column| others == [column] && column > ends[1];
    let has_no_other_use = |column| {
        let is_flag = DIRECTION_FLAGS.has_word_of(top.name(column));
        !is_flag && !is_named_otherwise(top, column) && !has_unix_times(top, column)
    };
    match others_that(could_be_weight)[..] {
        [] => Ok(None),
        [column] if is_lone_third(column) && has_no_other_use(column) => Ok(Some(column)),
        _ => Err(unclear()),
    }
}

fn is_named_weight(top: &TableTop, column: usize) -> bool {
    top.name(column).eq_ignore_ascii_case("weight")
}

/// As `Length (km)` is, but not `cost_per_year`.
fn is_named_like_weight(top: &TableTop, column: usize) -> bool {
    WEIGHTS.has_word_of(top.name(column)) && !is_named_otherwise(top, column)
}

/// Whether the name is that of an id, a label, a date or the direction, like `created_at`.
fn is_named_otherwise(top: &TableTop, column: usize) -> bool {
    let name = top.name(column);
    name.eq_ignore_ascii_case("directed")
        || NOT_WEIGHTS.has_word_of(name)
        || ROW_IDS.has(&role(name))
}

/// Whether to ignore the column might lose the weights, as it might for `lanes` over `2`.
fn could_be_weight(top: &TableTop, column: usize) -> bool {
    let holds_weight = |field: &str| is_amount(field) || field.contains("'weight':");
    let is_ruled_out = is_named_otherwise(top, column) && !WEIGHTS.has_word_of(top.name(column));
    top.header.is_none() || (!is_ruled_out && top.values(column).any(holds_weight))
}

/// Whether every value is like `1082040961`. With no header, a few such could be large weights,
/// unless they are close together.
fn has_unix_times(top: &TableTop, column: usize) -> bool {
    const MANY_ROWS: usize = 8;
    const SECONDS_IN_A_YEAR: f64 = 365.0 * 86_400.0;
    let times: Option<Vec<f64>> = top.values(column).map(unix_time).collect();
    let Some([first, later @ ..]) = times.as_deref() else {
        return false;
    };
    let is_near_first = |time: &f64| (time - first).abs() < SECONDS_IN_A_YEAR;
    let are_close = !later.is_empty() && later.iter().all(is_near_first);
    top.header.is_some() || top.edges.len() >= MANY_ROWS || are_close
}

/// The seconds since 1970, if this could count them, or the milliseconds, to a day from 2002 to
/// 2033.
fn unix_time(text: &str) -> Option<f64> {
    let time: f64 = text.parse().ok()?;
    let is_recent = |seconds: &f64| {
        let is_round = seconds % 1e6 == 0.0;
        (1.01e9..2e9).contains(seconds) && !is_round
    };
    [time, time / 1e3].into_iter().find(is_recent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weight(text: &str) -> ReadResult<Option<usize>> {
        guess(&TableTop::with_header(text), [0, 1])
    }

    #[test]
    fn the_name_weight_comes_before_its_like() {
        assert_eq!(weight("a,b,km,Weight\n1,2,3,4").unwrap(), Some(3));
        assert_eq!(weight("a,b,lanes,Length (km)\n1,2,3,4").unwrap(), Some(3));
        assert!(weight("a,b,km,minutes\n1,2,3,4").is_err());
    }

    #[test]
    fn an_unknown_name_is_the_weight_only_as_a_lone_third_column() {
        assert_eq!(weight("a,b,score\n1,2,3").unwrap(), Some(2));
        assert!(weight("a,b,oneway\n1,2,0").is_err());
        assert!(weight("a,b,lanes,note\n1,2,3,x").is_err());
    }

    #[test]
    fn ids_dates_and_words_are_no_weights() {
        assert_eq!(
            weight("a,b,osmid,created_at,note\n1,2,3,4,x").unwrap(),
            None
        );
        assert!(weight("a,b,cost_per_year\n1,2,3").is_err());
    }

    #[test]
    fn time_stamps_are_no_weights() {
        let has_times = |text| has_unix_times(&TableTop::without_header(text), 2);
        assert!(has_times("1,2,1082040961\n2,3,1082041961000"));
        assert!(!has_times("1,2,1082040961\n2,3,1582040961"));
        assert!(!has_times("1,2,1082040961"));
    }
}
