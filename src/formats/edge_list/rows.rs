//! Taking the rows, and refusing any that a layout would misread.

use super::fields::{Fields, SPACES, check_width};
use super::layout::{HOW_TO_SETTLE, Layout};
use crate::fallible::TryPush;
use crate::formats::error::{Quoted, refuse};
use crate::formats::graph_file::Builder;
use crate::formats::lines::Line;
use crate::formats::number::{WeightParser, is_numeric};
use crate::formats::{GraphFile, ReadError, Result};
use std::vec::Vec;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

pub(super) struct Rows {
    layout: Layout,
    fields: Fields,
    builder: Builder,
    /// The ids spelled like `12.0`, as their lines and values.
    whole_decimals: Vec<(u64, u64)>,
}

impl Rows {
    pub(super) fn new(layout: Layout) -> Self {
        // Semicolons come from the places where a point may separate thousands.
        let builder = Builder::new(WeightParser::new(layout.delimiter == b';'));
        Self { fields: Fields::new(layout.delimiter), layout, builder, whole_decimals: Vec::new() }
    }

    pub(super) fn add(&mut self, line: Line<'_>) -> Result<()> {
        if line.is_comment() {
            return self.check_comment(line);
        }
        self.fields.split(line)?;
        check_width(self.fields.len(), line.number)?;
        self.check_row(line)?;
        let columns = self.layout.columns;
        let ends = columns.ends.map(|end| self.fields.get(end));
        for id in ends.into_iter().filter(|id| id.contains('.')) {
            if let Some(value) =
                id.parse::<f64>().ok().filter(|value| value.fract() == 0.0 && *value >= 0.0)
            {
                self.whole_decimals
                    .try_push((line.number, value as u64))
                    .map_err(ReadError::building(line.number))?;
            }
        }
        self.builder.add_edge(
            ends,
            columns.weight.map(|column| self.fields.get(column)),
            line.number,
        )
    }

    pub(super) fn finish(self, lines: u64) -> Result<GraphFile> {
        let file = self.builder.finish(false, lines)?;
        let is_node = |name: &str| file.names().node(name).is_some();
        if let Some((line, word)) = self.layout.suspects.iter().find(|(_, word)| is_node(word)) {
            refuse!(
                Ambiguous,
                *line,
                "this line looks like a header or a title, but {} is also a node: mend it, or \
                 {HOW_TO_SETTLE}",
                Quoted(word)
            );
        }
        if let Some((line, id)) =
            self.whole_decimals.iter().find(|(_, id)| is_node(&std::format!("{id}")))
        {
            refuse!(
                Ambiguous,
                *line,
                "the id {id} is written with a decimal point here and without one elsewhere: \
                 spell each id one way"
            );
        }
        Ok(file)
    }

    /// Refuses a row that only looks like a comment because of how its first field begins.
    fn check_comment(&mut self, line: Line<'_>) -> Result<()> {
        let (fields, columns) = (&mut self.fields, self.layout.columns);
        if !line.is_tight_comment() || fields.split(line).is_err() || fields.len() != columns.width
        {
            return Ok(());
        }
        let (first, to) = (fields.get(0), fields.get(columns.ends[1]));
        let could_be_row = match columns.weight.map(|column| fields.get(column)) {
            _ if SPREADSHEET_ERRORS.contains(&first) => true,
            _ if self.layout.has_integer_ids => false,
            Some(weight) => is_numeric(weight),
            None => to.starts_with(['#', '%']),
        };
        if could_be_row {
            refuse!(
                Ambiguous,
                line.number,
                "{} could be a comment or an edge: put a space after the mark if it is a comment, \
                 or mend or quote its first field",
                Quoted(line.text)
            );
        }
        Ok(())
    }

    fn check_row(&self, line: Line<'_>) -> Result<()> {
        let Self { fields, layout, .. } = self;
        let (columns, found, shown) = (layout.columns, fields.len(), Quoted(line.text));
        let by_spaces = layout.delimiter == SPACES;
        let mut needed = columns.ends.into_iter().chain(columns.weight);
        if found > columns.width
            || (by_spaces && found < columns.width)
            || needed.any(|column| fields.get(column).is_empty())
        {
            let (width, filled) =
                (columns.width, fields.iter().filter(|field| !field.is_empty()).count());
            refuse!(
                Syntax,
                line.number,
                "expected {width} fields but found {filled} in {shown}: mend the row, name the \
                 columns in a header, or begin the line with # if it is not an edge"
            );
        }
        if !layout.header.is_empty() && fields.iter().eq(&layout.header) {
            refuse!(Ambiguous, line.number, "this line repeats the header: remove it");
        }
        let mut ends = columns.ends.into_iter().map(|end| fields.get(end));
        if let Some(error) = ends.clone().find(|id| SPREADSHEET_ERRORS.contains(id)) {
            refuse!(Syntax, line.number, "an id is the spreadsheet error {error}: mend that cell");
        }
        // Digits with a separator among them are a row split at the wrong character, not a name.
        let is_misread = |id: &str| match by_spaces {
            true => id.ends_with([',', ';']),
            false => {
                id.contains([' ', '\t', ';'])
                    && id.split([' ', '\t', ';']).all(|part| part.is_empty() || is_numeric(part))
            }
        };
        let may_guess = layout.is_delimiter_guessed && !line.text.contains('"');
        if may_guess && ends.any(is_misread) {
            refuse!(
                Ambiguous,
                line.number,
                "{shown} mixes separators: use one throughout, quote the names, or set `delimiter`"
            );
        }
        Ok(())
    }
}
