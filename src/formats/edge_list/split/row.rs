//! A row of trimmed and unquoted fields.

use crate::formats::error::ReadErrorKind::TooLarge;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::number::is_numeric;
use core::ops::Range;
use std::{format, string::String, vec::Vec};

const MAX_FIELDS: usize = 10_000;

/// Empty cells at the end of a row are no fields, since spreadsheets pad rows with them.
#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(crate) line: u64,
    /// This is past `line` if a quoted field holds a line break.
    pub(crate) last_line: u64,
    /// Whether a ` # remark` was cut off, which happens only between spaces.
    pub(crate) has_remark: bool,
    /// All the fields, end to end.
    text: String,
    fields: Vec<RowField>,
    cells: usize,
}

#[derive(Clone, Default)]
struct RowField {
    span: Range<usize>,
    is_quoted: bool,
}

impl Row {
    /// The number of fields, up to the last that is not empty.
    pub(crate) fn len(&self) -> usize {
        self.fields.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    /// The number of fields, with the empty ones at the end.
    pub(crate) fn cells(&self) -> usize {
        self.cells
    }

    /// The field in a column, which is empty if the row is too short.
    #[inline]
    pub(crate) fn field(&self, column: usize) -> &str {
        match self.fields.get(column) {
            Some(field) => &self.text[field.span.clone()],
            None => "",
        }
    }

    pub(crate) fn fields(&self) -> impl DoubleEndedIterator<Item = &str> {
        (0..self.len()).map(|column| self.field(column))
    }

    pub(crate) fn is_filled(&self, column: usize) -> bool {
        self.fields
            .get(column)
            .is_some_and(|field| !field.span.is_empty())
    }

    pub(crate) fn is_quoted(&self, column: usize) -> bool {
        self.fields.get(column).is_some_and(|field| field.is_quoted)
    }

    pub(crate) fn has_numbers(&self, columns: [usize; 2]) -> bool {
        columns.iter().all(|&column| is_numeric(self.field(column)))
    }

    pub(crate) fn has_same_fields(&self, other: &Self) -> bool {
        self.fields().eq(other.fields())
    }

    pub(crate) fn columns_where(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        let columns = 0..self.len();
        columns.filter(|&column| test(self.field(column))).collect()
    }

    /// Moves every field one column to the right.
    pub(crate) fn prepend_empty_field(&mut self) {
        self.fields.insert(0, RowField::default());
        self.cells += 1;
    }

    /// Empties the row, to begin another on `line` in the same memory.
    pub(super) fn restart(&mut self, line: u64) {
        self.line = line;
        self.has_remark = false;
        self.text.clear();
        self.fields.clear();
        self.cells = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, field: &str, is_quoted: bool) -> ReadResult<()> {
        let column = self.cells;
        self.cells += 1;
        if field.is_empty() {
            return Ok(());
        }
        if column >= MAX_FIELDS {
            return Err(too_many_fields(self.line));
        }
        // The empty cells before this one have turned out to be fields.
        while self.fields.len() < column {
            self.fields.push(RowField::default());
        }
        let start = self.text.len();
        self.text.push_str(field);
        let span = start..self.text.len();
        self.fields.push(RowField { span, is_quoted });
        Ok(())
    }
}

#[cold]
fn too_many_fields(line: u64) -> ReadError {
    TooLarge.at(
        line,
        format!("this is past the limit of {MAX_FIELDS} fields"),
    )
}
