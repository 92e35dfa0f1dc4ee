//! Numbers as files spell them.

use super::Result;
use super::error::{Quoted, refuse};

#[derive(Clone, Copy)]
pub(super) enum Number {
    /// It fits a `u64` or an `i64`.
    Integer(i128),
    Decimal(f64),
}

pub(super) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is written in digits, with a decimal point or comma or an exponent if any.
pub(super) fn is_numeric(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
        && text.trim_matches(',') == text
        && text.replacen(',', ".", 1).parse::<f64>().is_ok()
}

/// Whether a spreadsheet wrote this in place of a value that it could not work out.
pub(super) fn is_cell_error(text: &str) -> bool {
    [
        "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
    ]
    .contains(&text)
}

/// A weight without the ` # remark` that may follow it.
pub(super) fn without_remark(field: &str) -> &str {
    field
        .split_once('#')
        .filter(|it| it.0.ends_with(' '))
        .map_or(field, |it| it.0.trim_end())
}

/// Whether this could be the seconds or the milliseconds from 1970 to a day from 2002 to 2033.
pub(super) fn is_unix_time(text: &str) -> bool {
    let is_it = |time: f64| (1.01e9..2e9).contains(&time) && time % 1e6 != 0.0;
    text.parse()
        .is_ok_and(|time: f64| is_it(time) || is_it(time / 1e3))
}

/// The value of a whole number that is spelled like `12.0` or `1e+05`.
pub(super) fn whole_decimal(text: &str) -> Option<u64> {
    let value: f64 = text
        .get(1..)?
        .contains(['.', '+'])
        .then(|| text.parse().ok())??;
    (value.fract() == 0.0 && value >= 0.0).then_some(value as u64)
}

pub(super) fn parse_count(text: &str, what: &str, line: u64) -> Result<u64> {
    match text.parse() {
        Ok(count) => Ok(count),
        Err(_) => refuse!(
            Syntax,
            line,
            "{what} is {}: give a whole number from 0 to 2^64 - 1",
            Quoted(text)
        ),
    }
}

/// Reads the weights of one file, which must agree on a decimal mark.
#[derive(Default)]
pub(super) struct WeightParser {
    mark: Option<char>,
    /// Whether `1.234` might be a thousand and more, as `1,234` always might.
    doubts_points: bool,
    /// The first weight in doubt, which stays so until another shows that the mark is decimal.
    doubtful_line: Option<u64>,
    mark_is_decimal: bool,
}

impl WeightParser {
    pub(super) fn new(doubts_points: bool) -> Self {
        Self {
            doubts_points,
            ..Self::default()
        }
    }

    pub(super) fn parse(&mut self, text: &str, line: u64) -> Result<Number> {
        let unsigned = text.parse::<u64>().map(i128::from);
        if let Ok(integer) = unsigned.or_else(|_| text.parse::<i64>().map(i128::from)) {
            return Ok(Number::Integer(integer));
        }
        let shown = Quoted(text);
        let value = match text.replacen(',', ".", 1).parse::<f64>() {
            Ok(_) if is_integer(text) => refuse!(
                Weight,
                line,
                "the weight {shown} does not fit 64 bits: scale the weights down"
            ),
            // Adding zero turns -0.0 into 0.0.
            Ok(value) if value.is_finite() => value + 0.0,
            _ => refuse!(
                Weight,
                line,
                "the weight {shown} is not a finite number: write it like 12 or 0.5"
            ),
        };
        if let Some(mark) = text.chars().find(|c| matches!(c, '.' | ',')) {
            if *self.mark.get_or_insert(mark) != mark {
                refuse!(
                    Ambiguous,
                    line,
                    "the weight {shown} and an earlier one mix `.` and `,`: use one decimal mark, \
                     and no thousands separator"
                );
            }
            let digits = text.trim_start_matches(['+', '-']);
            let could_be_thousands = digits.split_once(mark).is_some_and(|(whole, part)| {
                part.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0')
            });
            if could_be_thousands && (mark == ',' || self.doubts_points) {
                self.doubtful_line.get_or_insert(line);
            } else {
                self.mark_is_decimal = true;
            }
        }
        Ok(Number::Decimal(value))
    }

    pub(super) fn finish(&self) -> Result<()> {
        match self.doubtful_line {
            Some(line) if !self.mark_is_decimal => refuse!(
                Ambiguous,
                line,
                "the mark in this weight could be a decimal mark or a thousands separator: write \
                 it like 1.2340 or 1234"
            ),
            _ => Ok(()),
        }
    }
}
