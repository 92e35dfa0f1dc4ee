//! Parsing the weights of one file, which must agree on a decimal mark.

use super::error::ReadErrorKind::{Ambiguous, Weight};
use super::error::{Quoted, ReadResult};
use super::lines::check_is_text;
use super::number::{Number, is_integer, parse_decimal};
use std::format;

/// Parses weights, and remembers what they show about the file's decimal mark.
#[derive(Default)]
pub(super) struct WeightParser {
    /// Whether `1.234` might be a thousand and more, as `1,234` always might.
    point_may_group_thousands: bool,
    /// The `.` or `,` of the weights so far.
    mark: Option<char>,
    /// The first line on which the mark could be a thousands separator.
    first_ambiguous_line: Option<u64>,
    /// Whether some weight has shown that the mark is decimal, which settles all the others.
    mark_is_decimal: bool,
}

impl WeightParser {
    pub(super) fn new(point_may_group_thousands: bool) -> Self {
        Self {
            point_may_group_thousands,
            ..Self::default()
        }
    }

    pub(super) fn parse(&mut self, text: &str, line: u64) -> ReadResult<Number> {
        if let Ok(unsigned) = text.parse::<u64>() {
            return Ok(Number::Integer(unsigned.into()));
        }
        if let Ok(signed) = text.parse::<i64>() {
            return Ok(Number::Integer(signed.into()));
        }
        let shown = Quoted(text);
        if is_integer(text) {
            let message =
                format!("the weight {shown} does not fit 64 bits: scale the weights down");
            return Err(Weight.at(line, message));
        }
        let Some(value) = parse_decimal(text).filter(|value| value.is_finite()) else {
            check_is_text(text, line)?;
            let message =
                format!("the weight {shown} is not a finite number: write it like 12 or 0.5");
            return Err(Weight.at(line, message));
        };
        self.record_mark(text, line)?;
        // Adding zero turns -0.0 into 0.0.
        Ok(Number::Decimal(value + 0.0))
    }

    /// Refuses the file if no weight has settled what its mark means.
    pub(super) fn finish(&self) -> ReadResult<()> {
        if let Some(line) = self.first_ambiguous_line
            && !self.mark_is_decimal
        {
            let message = "the mark in this weight could be a decimal mark or a thousands \
                           separator: write it like 1.2340 or 1234";
            return Err(Ambiguous.at(line, message));
        }
        Ok(())
    }

    /// Checks the mark in `text`, if it has one, against the earlier ones.
    fn record_mark(&mut self, text: &str, line: u64) -> ReadResult<()> {
        let Some(mark) = text.chars().find(|c| matches!(c, '.' | ',')) else {
            return Ok(());
        };
        if self.mark.is_some_and(|earlier| earlier != mark) {
            let shown = Quoted(text);
            let message = format!(
                "the weight {shown} and an earlier one mix `.` and `,`: use one decimal mark, and \
                 no thousands separator"
            );
            return Err(Ambiguous.at(line, message));
        }
        self.mark = Some(mark);
        let may_group_thousands = mark == ',' || self.point_may_group_thousands;
        if may_group_thousands && looks_like_thousands(text, mark) {
            self.first_ambiguous_line.get_or_insert(line);
        } else {
            self.mark_is_decimal = true;
        }
        Ok(())
    }
}

/// Whether `mark` stands where a thousands separator would: in `12,345`, but not in `0,345`.
fn looks_like_thousands(text: &str, mark: char) -> bool {
    let digits = text.trim_start_matches(['+', '-']);
    let Some((before, after)) = digits.split_once(mark) else {
        return false;
    };
    (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}
