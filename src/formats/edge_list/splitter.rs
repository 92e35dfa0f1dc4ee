//! Gathering lines into rows of fields.

use crate::formats::lines::{Line, MAX_LINE_BYTES};
use crate::formats::{Result, error::refuse, number::is_numeric};
use csv_core::{ReadFieldResult::InputEmpty, Reader, ReaderBuilder, Terminator};
use std::{iter::repeat_n, mem::replace, string::String, vec::Vec};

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
    #[inline]
    pub(super) fn field(&self, column: usize) -> &str {
        self.get(column).map_or("", String::as_str)
    }

    pub(super) fn has_numbers(&self, columns: [usize; 2]) -> bool {
        columns.iter().all(|&column| is_numeric(self.field(column)))
    }

    #[inline(always)]
    fn push(&mut self, field: &str) -> Result<()> {
        self.cells += 1;
        if self.cells > MAX_FIELDS && !field.is_empty() {
            refuse!(TooLarge, self.line, "the row is past the limit of {MAX_FIELDS} fields");
        } else if !field.is_empty() {
            while self.fields.len() < self.cells {
                self.fields.push(String::new());
            }
            self.fields[self.width..self.cells].iter_mut().for_each(String::clear);
            self.fields[self.cells - 1].push_str(field);
            self.width = self.cells;
        }
        Ok(())
    }
}

pub(super) struct Splitter {
    pub(super) row: Row,
    /// How many bytes of `field` are filled, if the last line ended inside quotes.
    pub(super) open: Option<usize>,
    field: Vec<u8>,
    delimiter: u8,
    csv: Reader,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        let also_ends = Terminator::Any(if delimiter == SPACES { b'\t' } else { b'\n' });
        let csv = ReaderBuilder::new().delimiter(delimiter).terminator(also_ends).build();
        Self { row: Row::default(), open: None, field: Vec::new(), delimiter, csv }
    }

    /// The row, once it has ended, unless all its fields are empty.
    pub(super) fn finished(&self) -> Option<&Row> {
        Some(&self.row).filter(|row| self.open.is_none() && !row.is_empty())
    }

    /// Begins a row with `line`, or adds to an open one.
    pub(super) fn feed(&mut self, line: Line<'_>) -> Result<()> {
        let Self { row, open, field, delimiter, csv } = self;
        let breaks = (line.number - replace(&mut row.last_line, line.number)) as usize;
        match open {
            None => (row.line, row.cells, row.width) = (line.number, 0, 0),
            Some(filled) if breaks.saturating_add(*filled) > MAX_LINE_BYTES => {
                refuse!(TooLarge, row.line, "a quote is open past the limit of 1 MiB: close it")
            }
            Some(filled) => {
                field.splice(*filled.., repeat_n(b'\n', breaks));
                *filled += breaks;
            }
        }
        field.resize(open.unwrap_or(0) + line.text.len() + 1, 0);
        let (by_spaces, mut rest) = (*delimiter == SPACES, line.text);
        let pads = |c: char| c.is_whitespace() && (by_spaces || c != char::from(*delimiter));
        loop {
            rest = rest.trim_start_matches(|c| open.is_none() && (pads(c) || c == '\u{feff}'));
            let (is_quoted, filled) = (open.is_some() || rest.starts_with('"'), open.take());
            if by_spaces && !is_quoted {
                if rest.is_empty() || (row.cells >= 2 && rest.starts_with('#')) {
                    return Ok(());
                }
                let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
                rest = &rest[word.len()..];
                row.push(word)?;
                continue;
            }
            // The library takes no input for the end of the file, so a delimiter ends each line.
            let (filled, out) = (filled.unwrap_or(0), &mut field[filled.unwrap_or(0)..]);
            let read = (!rest.is_empty()).then(|| csv.read_field(rest.as_bytes(), out));
            let (outcome, taken, written) = read.unwrap_or((InputEmpty, 0, 0));
            let is_last = outcome == InputEmpty;
            if is_last && csv.read_field(&[*delimiter], &mut out[written..]).0 == InputEmpty {
                *open = Some(filled + written);
                return Ok(());
            }
            let mut is_inside = filled > 0;
            let is_stray = |byte| {
                is_inside ^= byte == b'"';
                !is_inside && byte != b'"'
            };
            if is_quoted && rest[..taken - usize::from(!is_last)].trim_end().bytes().any(is_stray) {
                refuse!(
                    Syntax,
                    row.line,
                    "text follows a closing quote: mend it, or set `delimiter`"
                );
            }
            row.push(str::from_utf8(&field[..filled + written]).unwrap_or_default().trim())?;
            rest = &rest[taken..];
            if is_last {
                return Ok(());
            }
        }
    }
}
