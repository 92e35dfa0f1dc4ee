//! Splitting a line into fields.

use crate::formats::Result;
use crate::formats::error::refuse;
use crate::formats::lines::Line;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

/// As a delimiter, this stands for any run of white space.
pub(super) const SPACES: u8 = b' ';

/// The most fields in a row, not counting empty ones at its end.
pub(super) const MAX_FIELDS: usize = 10_000;

pub(super) fn check_width(fields: usize, line: u64) -> Result<()> {
    if fields > MAX_FIELDS {
        refuse!(
            TooLarge,
            line,
            "the row has more than the limit of {MAX_FIELDS} fields: write one edge to a line"
        );
    }
    Ok(())
}

/// The fields of the last line split: trimmed, unquoted, and without empty ones at the end.
pub(super) struct Fields {
    pub(super) delimiter: u8,
    text: String,
    ends: Vec<usize>,
    /// Built at the first quote, since most files have none.
    unquoter: Option<Box<Reader>>,
    unquoted: Vec<u8>,
}

impl Fields {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            text: String::new(),
            ends: Vec::new(),
            unquoter: None,
            unquoted: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Empty past the last field.
    pub(super) fn get(&self, column: usize) -> &str {
        let start = column.checked_sub(1).and_then(|before| self.ends.get(before)).unwrap_or(&0);
        self.ends.get(column).map_or("", |&end| &self.text[*start..end])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.get(column))
    }

    /// Stops at the first field past `MAX_FIELDS` that is not empty.
    pub(super) fn split(&mut self, line: Line<'_>) -> Result<()> {
        self.text.clear();
        self.ends.clear();
        let (delimiter, by_spaces) = (char::from(self.delimiter), self.delimiter == SPACES);
        let separates = |c: char| c == delimiter || (by_spaces && c.is_whitespace());
        let mut rest = line.text;
        loop {
            rest = rest
                .trim_start_matches(|c: char| c.is_whitespace() && (by_spaces || c != delimiter));
            let is_remark = by_spaces && self.len() >= 2 && rest.starts_with('#');
            if rest.is_empty() || is_remark {
                break;
            }
            if rest.starts_with('"') {
                rest = self.take_quoted(rest, line.number)?;
            } else {
                let (field, after) = rest.split_once(separates).unwrap_or((rest, ""));
                let remark = if self.len() >= 2 { field.find(" #") } else { None };
                self.text.push_str(field[..remark.unwrap_or(field.len())].trim_end());
                rest = after;
            }
            self.ends.push(self.text.len());
            if self.len() > MAX_FIELDS && !self.get(self.len() - 1).is_empty() {
                break;
            }
        }
        while self.len() > 0 && self.get(self.len() - 1).is_empty() {
            self.ends.pop();
        }
        Ok(())
    }

    /// Appends the quoted field that `rest` begins with, and returns what follows its delimiter.
    fn take_quoted<'a>(&mut self, rest: &'a str, line: u64) -> Result<&'a str> {
        let delimiter = self.delimiter;
        let also_ends = if delimiter == SPACES { b'\t' } else { b'\n' };
        let reader = self.unquoter.get_or_insert_with(|| {
            Box::new(
                ReaderBuilder::new()
                    .delimiter(delimiter)
                    .terminator(Terminator::Any(also_ends))
                    .build(),
            )
        });
        reader.reset();
        if self.unquoted.len() <= rest.len() {
            self.unquoted.resize(rest.len() + 1, 0);
        }
        let (mut outcome, taken, written) = reader.read_field(rest.as_bytes(), &mut self.unquoted);
        let mut raw = &rest[..taken];
        if outcome == ReadFieldResult::InputEmpty {
            outcome = reader.read_field(&[delimiter], &mut self.unquoted[written..]).0;
        } else {
            raw = &raw[..taken - 1];
        }
        if !matches!(outcome, ReadFieldResult::Field { .. }) || !raw.trim_end().ends_with('"') {
            refuse!(
                Syntax,
                line,
                "a quoted field does not end with its quote: close it on the same line, and write \
                 a quote inside it as two"
            );
        }
        self.text.push_str(String::from_utf8_lossy(&self.unquoted[..written]).trim());
        Ok(&rest[taken..])
    }
}
