//! Everything that the reader needs to know of a file.

use super::splitter::Row;
use crate::formats::{
    GraphFile, ReadError, error::Quoted, number::is_numeric, sizes::DeclaredSizes,
};
use std::{boxed::Box, format, string::String, vec::Vec};

#[derive(Default)]
pub(super) struct Layout {
    pub(super) delimiter: u8,
    pub(super) is_delimiter_guessed: bool,
    /// How many lines are above the edges.
    pub(super) skipped: u64,
    pub(super) sizes: Option<DeclaredSizes>,
    pub(super) header: Vec<String>,
    /// The fields in a row, unless any number will do.
    pub(super) width: Option<usize>,
    pub(super) ends: [usize; 2],
    pub(super) has_numeric_ids: bool,
    pub(super) weight: Option<usize>,
    /// Whether rows end in networkx's attributes, and which of those is the weight.
    pub(super) has_attributes: bool,
    pub(super) weight_key: Option<String>,
    /// Gephi's column that may say `Undirected`.
    pub(super) direction: Option<usize>,
    pub(super) is_undirected: bool,
    pub(super) is_matrix: bool,
    /// Refusals that only the whole file can call for.
    pub(super) doubts: Vec<(ReadError, Box<Condition>)>,
}

type Condition = dyn Fn(&GraphFile) -> bool;

impl Layout {
    pub(super) fn refuse_if(&mut self, why: ReadError, is: impl Fn(&GraphFile) -> bool + 'static) {
        self.doubts.push((why, Box::new(is)));
    }

    /// Whether a row that is to be skipped has the shape of an edge.
    pub(super) fn fits(&self, row: &Row) -> bool {
        self.width
            .is_none_or(|width| (row.len()..=row.cells).contains(&width))
            && (!self.has_numeric_ids || row.has_numbers(self.ends))
            && self
                .weight
                .is_none_or(|column| is_numeric(row.field(column)))
    }

    pub(super) fn describe(&self, is_weighted: bool) -> String {
        let column = |place: usize| match self.header.get(place) {
            Some(name) => format!("column {place} ({})", Quoted(name)),
            None => format!("column {place}"),
        };
        let weight = match (self.weight, &self.weight_key) {
            (Some(place), _) => format!("weights in {}", column(place)),
            (_, Some(key)) if is_weighted => format!("weights in the attribute {}", Quoted(key)),
            _ => "no weights".into(),
        };
        let kind = if self.is_matrix {
            "Matrix Market"
        } else {
            "an edge list"
        };
        let sizes = if self.sizes.is_some() {
            "with a size line, "
        } else {
            ""
        };
        let (line, mark) = (self.skipped + 1, char::from(self.delimiter));
        let [from, to] = self.ends.map(column);
        format!("{kind}, {sizes}split at {mark:?} from line {line}: {from} to {to}, {weight}")
    }
}
