//! Gathering lines into rows of fields.

use crate::formats::lines::{Blanks, Line, MAX_LINE_BYTES};
use crate::formats::{ReadError, ReadErrorKind, error::ReadResult, number::is_numeric};
use csv_core::{ReadFieldResult::InputEmpty, Reader, ReaderBuilder, Terminator};
use std::{borrow::ToOwned, mem::replace, string::String, vec::Vec};

/// As a delimiter, this stands for any run of white space.
pub(super) const SPACES: u8 = b' ';
const MAX_FIELDS: usize = 10_000;

/// Trimmed and unquoted fields.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) last_line: u64,
    /// How many fields there are, and how many up to the last that is not empty.
    pub(super) cells: usize,
    width: usize,
    fields: Vec<String>,
}

impl core::ops::Deref for Row {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.fields[..self.width]
    }
}

impl Row {
    pub(super) fn field(&self, column: usize) -> &str {
        self.get(column).map_or("", String::as_str)
    }

    pub(super) fn has_numbers(&self, columns: [usize; 2]) -> bool {
        columns.iter().all(|&column| is_numeric(self.field(column)))
    }

    fn quote_past_limit(&self) -> ReadError {
        ReadErrorKind::TooLarge.at(
            self.line,
            "a quote is open past the limit of 1 MiB: close it",
        )
    }

    #[inline(always)]
    fn push(&mut self, field: &str) -> ReadResult<()> {
        match self.fields.get_mut(self.cells) {
            Some(spare) => field.clone_into(spare),
            None if self.cells < MAX_FIELDS => self.fields.push(field.into()),
            None if field.is_empty() => {}
            None => {
                return Err(ReadErrorKind::TooLarge.at(
                    self.line,
                    format_args!("this is past the limit of {MAX_FIELDS} fields"),
                ));
            }
        }
        self.cells += 1;
        self.width = if field.is_empty() {
            self.width
        } else {
            self.cells
        };
        Ok(())
    }
}

pub(super) struct Splitter {
    pub(super) row: Row,
    /// How many bytes of `field` are filled, if the last line ended inside quotes.
    pub(super) open: Option<usize>,
    text: String,
    field: Vec<u8>,
    mark: char,
    csv: Reader,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        // A tab may follow a quoted field as a space may. No text holds the byte 0xFF.
        let also_ends = Terminator::Any(if delimiter == SPACES { b'\t' } else { 0xFF });
        let csv = ReaderBuilder::new()
            .delimiter(delimiter)
            .terminator(also_ends)
            .build();
        let (row, text, field) = Default::default();
        Self {
            row,
            open: None,
            text,
            field,
            mark: delimiter.into(),
            csv,
        }
    }

    /// Whether the next line matters even if it is blank.
    pub(super) fn blanks(&self) -> Blanks {
        if self.open.is_some() {
            Blanks::Keep
        } else {
            Blanks::Skip
        }
    }

    /// Begins a row with `line`, or adds to an open one. Gives it if it ends here and is not empty.
    pub(super) fn feed(&mut self, line: Line<'_>) -> ReadResult<Option<&Row>> {
        let Self {
            row,
            open,
            text,
            field,
            mark,
            csv,
        } = self;
        let breaks = (line.number - replace(&mut row.last_line, line.number)) as usize;
        let mut filled = open.map_or(0, |bytes| breaks.saturating_add(bytes));
        field.truncate(open.unwrap_or(0));
        if open.take().is_none() {
            (row.line, row.cells, row.width) = (line.number, 0, 0);
            csv.reset();
        } else if filled > MAX_LINE_BYTES {
            return Err(row.quote_past_limit());
        }
        // This puts back the line breaks inside a quote, and makes room after them.
        field.resize(filled + line.text.len() + 1, b'\n');
        // With a delimiter after it, the last field ends as the others do.
        line.text.clone_into(text);
        text.push(*mark);
        let (by_spaces, mut rest) = (*mark == ' ', text.as_str());
        let pads = |c: char| c.is_whitespace() && (by_spaces || c != *mark) || c == '\u{feff}';
        loop {
            rest = rest.trim_start_matches(|c| filled == 0 && pads(c));
            let is_quoted = filled > 0 || rest.starts_with('"');
            let is_word = by_spaces && !is_quoted;
            if rest.is_empty() || is_word && row.cells >= 2 && rest.starts_with('#') {
                return Ok(Some(&*row).filter(|row| !row.is_empty()));
            } else if is_word {
                let (word, after) = rest.split_once(char::is_whitespace).unwrap_or_default();
                row.push(word)?;
                rest = after;
                continue;
            }
            let (outcome, taken, written) = csv.read_field(rest.as_bytes(), &mut field[filled..]);
            if filled + written > MAX_LINE_BYTES {
                return Err(row.quote_past_limit());
            } else if outcome == InputEmpty {
                *open = Some(filled + written - 1);
                return Ok(None);
            }
            // The library forgives text after a closing quote, which is how a lost quote shows.
            let raw = || {
                rest[usize::from(filled == 0)..taken - 1]
                    .trim_end()
                    .as_bytes()
            };
            let outside = || raw().split(|&byte| byte == b'"').skip(1).step_by(2);
            if is_quoted && outside().any(|piece| !piece.is_empty()) {
                let hint = "mend the row, put # before it, or set `delimiter`";
                return Err(ReadErrorKind::Syntax.at(
                    row.line,
                    format_args!("text follows a closing quote: {hint}"),
                ));
            }
            let unquoted = || {
                str::from_utf8(&field[..filled + written])
                    .unwrap_or_default()
                    .trim()
            };
            row.push(if is_quoted {
                unquoted()
            } else {
                rest[..taken - 1].trim_end()
            })?;
            (rest, filled) = (&rest[taken..], 0);
        }
    }
}
