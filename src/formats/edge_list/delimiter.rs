//! Working out what separates the fields.

use super::Sample;
use super::fields::SPACES;
use crate::formats::number::is_numeric;
use std::string::String;
use std::vec::Vec;

/// Decided by the later half of the sample, which is past any title and header.
pub(super) fn detect(sample: &Sample) -> u8 {
    let later_rows = |delimiter| sample.split(delimiter).split_off(sample.len() / 2);
    let by_spaces = later_rows(SPACES);
    let is_plain = |field: &String| is_numeric(field) && !field.ends_with(',');
    if by_spaces.iter().all(|row| row.len() >= 2 && row.iter().all(is_plain)) {
        return SPACES;
    }
    let is_even = |rows: &[Vec<String>]| rows.iter().all(|row| row.len() == rows[0].len());
    let fits = |&delimiter: &u8| {
        let rows = later_rows(delimiter);
        let only_pads = delimiter == b'\t'
            && (rows.iter().flatten().any(|field| field.ends_with([',', ';']))
                || (is_even(&by_spaces) && !is_even(&rows)));
        !only_pads && 2 * rows.iter().filter(|row| row.len() >= 2).count() >= rows.len()
    };
    b"\t;,|".iter().copied().find(fits).unwrap_or(SPACES)
}

/// Whether rows that `delimiter` splits in two are also two names and a weight between spaces,
/// as `a b 0,5` is.
pub(super) fn could_be_spaces(sample: &Sample, delimiter: u8) -> bool {
    if delimiter == SPACES {
        return false;
    }
    let by_spaces = sample.split(SPACES);
    let is_weighted = |row: &[String]| match row {
        [from, to, weight] => is_numeric(weight) && !from.contains(',') && !to.contains(','),
        _ => false,
    };
    let mut rows = sample.split(delimiter).into_iter().zip(by_spaces);
    rows.all(|(row, by_spaces)| row.len() <= 2 && is_weighted(&by_spaces))
}
