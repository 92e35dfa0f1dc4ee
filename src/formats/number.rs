//! Numbers as files spell them.

use super::error::ReadErrorKind::Syntax;
use super::error::{Quoted, ReadResult};
use core::num::IntErrorKind;
use std::format;

/// The value of a weight.
#[derive(Clone, Copy)]
pub(super) enum Number {
    /// It fits a `u64` or an `i64`.
    Integer(i128),
    Decimal(f64),
}

/// Whether `text` is digits, with a sign if any.
pub(super) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is written in digits, with a decimal point or comma or an exponent if any.
pub(super) fn is_numeric(text: &str) -> bool {
    if is_integer(text) {
        return true;
    }
    // Without a digit, `inf` and `nan` would pass.
    let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
    let has_outer_comma = text.starts_with(',') || text.ends_with(',');
    has_digit && !has_outer_comma && parse_decimal(text).is_some()
}

/// Parses a float whose decimal mark is a point or a comma.
pub(super) fn parse_decimal(text: &str) -> Option<f64> {
    if text.contains(',') {
        return text.replacen(',', ".", 1).parse().ok();
    }
    text.parse().ok()
}

/// Whether a spreadsheet wrote this in place of a value that it could not work out.
pub(super) fn is_cell_error(text: &str) -> bool {
    matches!(
        text,
        "#N/A" | "#DIV/0!" | "#NAME?" | "#NULL!" | "#NUM!" | "#REF!" | "#VALUE!"
    )
}

/// A weight without the ` # remark` that may follow it.
pub(super) fn without_remark(field: &str) -> &str {
    match field.bytes().position(|byte| byte == b'#') {
        Some(mark) if field[..mark].ends_with([' ', '\t']) => field[..mark].trim_end(),
        _ => field,
    }
}

/// The value of a whole number that is spelled like `12.0` or `1e+05`.
pub(super) fn whole_decimal(text: &str) -> Option<u64> {
    // The first character is left out, since a `+` there is only a sign.
    if !text.get(1..)?.contains(['.', '+']) {
        return None;
    }
    let value: f64 = text.parse().ok()?;
    (value.fract() == 0.0 && value >= 0.0).then_some(value as u64)
}

/// A count that a comment declares. One too large to hold is the largest, so that it is refused.
pub(super) fn declared_count(text: &str) -> Option<u64> {
    match text.parse::<u64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow && is_integer(text) => {
            Some(u64::MAX)
        }
        outcome => outcome.ok(),
    }
}

/// Parses a whole number that is not negative. An error calls it `what`.
pub(super) fn parse_count(text: &str, what: &str, line: u64) -> ReadResult<u64> {
    text.parse().map_err(|_| {
        let shown = Quoted(text);
        let message = format!("{what} is {shown}: give a whole number from 0 to 2^64 - 1");
        Syntax.at(line, message)
    })
}
