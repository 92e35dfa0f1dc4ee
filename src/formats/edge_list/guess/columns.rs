//! Which columns are the ends and the weight.

use super::words::{NOT_WEIGHTS, ROWS, TARGETS, WEIGHTS, has_word, is_in, is_value, role};
use super::{Ambiguous, Column, EdgeListOptions, Layout, ReadResult, Row, SPACES, Syntax, words};
use crate::formats::{ReadErrorKind, error::Quoted, number::is_unix_time};
use std::{format, vec::Vec};

/// The header, which is empty if there is none, and the first edges.
pub(super) struct Table<'a> {
    pub(super) header: &'a Row,
    pub(super) edges: &'a [Row],
}

impl Table<'_> {
    pub(super) fn set_columns(
        &self,
        options: &EdgeListOptions,
        layout: &mut Layout,
    ) -> ReadResult<()> {
        let (columns, edges, width) = (options.columns.as_deref(), self.edges, self.top().len());
        let weight = columns
            .and_then(|it| it.get(2))
            .or(options.weight_column.as_ref());
        let ends = match columns {
            Some([from, to] | [from, to, _]) => [self.place(from)?, self.place(to)?],
            Some(_) => return self.refuse(Syntax, "give two or three columns"),
            None => self.ends(weight, options.header.is_some())?,
        };
        match (weight, layout.has_attributes) {
            (None, _) if columns.is_some() => {}
            (Some(Column::Name(key)), true) => layout.weight_key = Some(key.clone()),
            (_, true) if width <= 2 => layout.weight_key = Some("weight".into()),
            (Some(column), _) => layout.weight = Some(self.place(column)?),
            (None, true) => return self.refuse(Ambiguous, "a third field precedes the attributes"),
            (None, _) => layout.weight = self.weight(ends)?,
        }
        if ends[0] == ends[1] || layout.weight.is_some_and(|weight| ends.contains(&weight)) {
            return self.refuse(Syntax, "one column cannot serve twice");
        }
        let has_every_name = edges
            .first()
            .is_none_or(|row| row.len() <= self.header.len());
        let is_by_place = matches!(columns, Some([Column::Place(_), Column::Place(_), ..]));
        // A tab that was taken for white space hides an empty cell, so later columns would shift.
        let may_shift = layout.delimiter == SPACES && layout.is_delimiter_guessed;
        let must_be_even = may_shift && edges.iter().all(|row| row.len() == width);
        layout.width = (has_every_name || !is_by_place || must_be_even).then_some(width.max(2));
        layout.direction = self.header.iter().position(|name| is_in("type", name));
        layout.has_numeric_ids = !edges.is_empty() && edges.iter().all(|row| row.has_numbers(ends));
        (layout.ends, layout.header) = (ends, self.header.to_vec());
        Ok(())
    }

    /// The header, or else the first edge.
    fn top(&self) -> &Row {
        self.edges
            .first()
            .filter(|_| self.header.is_empty())
            .unwrap_or(self.header)
    }

    fn refuse<T>(&self, kind: ReadErrorKind, cause: &str) -> ReadResult<T> {
        let listed = self
            .top()
            .iter()
            .enumerate()
            .map(|(at, it)| format!("{at} {}", Quoted(it)));
        let listed = listed.take(50).collect::<Vec<_>>().join(", ");
        let hint = if self.header.is_empty() {
            "`header` if those are names, and "
        } else {
            ""
        };
        let message = format!("{cause}. The columns are {listed}: set {hint}`columns`");
        Err(kind.at(self.top().line, message))
    }

    fn place(&self, column: &Column) -> ReadResult<usize> {
        let (name, count) = match (column, &words::places_of(column, self.header)[..]) {
            (&Column::Place(place), _) | (_, &[place]) => return Ok(place),
            (Column::Name(name), places) => (Quoted(name), places.len()),
        };
        self.refuse(
            ReadErrorKind::HeaderMismatch,
            &format!("{count} columns are named {name}"),
        )
    }

    /// Where pandas and R write row numbers first, under no name, this is 1.
    fn first(&self) -> usize {
        usize::from(self.header.len() > 2 && ["", "Unnamed: 0"].contains(&self.header.field(0)))
    }

    fn ends(&self, weight: Option<&Column>, is_header_stated: bool) -> ReadResult<[usize; 2]> {
        let [from, to, third] = [0, 1, 2].map(|at| self.header.field(self.first() + at));
        let is_weighed = has_word(WEIGHTS, third) || weight == Some(&third.into());
        let is_vouched = is_weighed && (is_header_stated || weight.is_some());
        let is_too_wide = self.top().len() > self.first() + 3 && !is_vouched;
        let is_out_of_order = [from, to]
            .iter()
            .any(|name| name.len() > 1 && is_in(WEIGHTS, name))
            || (!third.is_empty() && (is_in(ROWS, from) || has_word(TARGETS, third)));
        match words::named_ends(self.header)[..] {
            [ends] => Ok(ends),
            [] if is_too_wide => self.refuse(Syntax, "no ends are named"),
            [] if is_weighed || !is_out_of_order => Ok([self.first(), self.first() + 1]),
            _ => self.refuse(Ambiguous, "it is unclear which are the ends"),
        }
    }

    fn weight(&self, ends: [usize; 2]) -> ReadResult<Option<usize>> {
        let others = (self.first()..self.top().len()).filter(|at| !ends.contains(at));
        let says = |words, at| has_word(words, self.header.field(at));
        let is_aside = |at| says(NOT_WEIGHTS, at) || is_in(ROWS, &role(self.header.field(at)));
        let values = |at| self.edges.iter().map(move |row| row.field(at));
        let could_be = |at| values(at).any(is_value) && (says(WEIGHTS, at) || !is_aside(at));
        let those = |test: &dyn Fn(&usize) -> bool| Vec::from_iter(others.clone().filter(test));
        let named = those(&|&at| is_in("weight", self.header.field(at)));
        let worded = those(&|&at| says(WEIGHTS, at) && !is_aside(at));
        let is_usual = |at| others.clone().count() == 1 && ends[1] < at && !is_aside(at);
        // With no header, it takes a few rows to tell time stamps from large weights.
        let is_sample = self.edges.len() > if self.header.is_empty() { 7 } else { 0 };
        let are_times = |at| is_sample && values(at).all(is_unix_time);
        match (
            &named[..],
            &worded[..],
            &those(&|&at| self.header.is_empty() || could_be(at))[..],
        ) {
            (&[at], ..) => Ok(Some(at)),
            ([], &[at], _) if !are_times(at) => Ok(Some(at)),
            ([], [], &[at]) if !are_times(at) && is_usual(at) => Ok(Some(at)),
            ([], [], []) => Ok(None),
            _ => self.refuse(Ambiguous, "it is unclear which is the weight, if any"),
        }
    }
}
