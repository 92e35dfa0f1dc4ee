//! Gathering a file's edges as they are read.

use super::error::ReadErrorKind::{Ambiguous, Syntax};
use super::error::{ReadError, ReadResult};
use super::graph_file::GraphFile;
use super::lines::check_is_text;
use super::number::{is_cell_error, whole_decimal};
use super::weight_parser::WeightParser;
use super::weights::WeightKind;
use crate::fallible::TryPush;
use std::{format, string::ToString, vec::Vec};

/// Builds a [`GraphFile`]. Either all of its edges have weights, or none.
#[derive(Default)]
pub(super) struct GraphFileBuilder {
    file: GraphFile,
    parser: WeightParser,
    decimal_ids: Vec<DecimalId>,
}

/// An id that is spelled like `12.0`. The file must not also spell it `12`.
struct DecimalId {
    line: u64,
    value: u64,
}

impl GraphFileBuilder {
    pub(super) fn new(parser: WeightParser) -> Self {
        Self {
            parser,
            ..Self::default()
        }
    }

    /// What has been read so far.
    pub(super) fn file(&self) -> &GraphFile {
        &self.file
    }

    /// The number of the node with this id, which is added if it is new.
    pub(super) fn add_node(&mut self, name: &str, line: u64) -> ReadResult<u32> {
        let names = &mut self.file.names;
        let known = names.len();
        let node = names.intern(name).map_err(ReadError::building(line))?;
        if names.len() > known {
            self.check_new_name(name, line)?;
        }
        Ok(node)
    }

    pub(super) fn add_edge(
        &mut self,
        [from, to]: [&str; 2],
        weight: Option<&str>,
        line: u64,
    ) -> ReadResult<()> {
        let is_weighted = self.file.weight_kind() != WeightKind::Unweighted;
        if is_weighted != weight.is_some() && self.file.edge_count() > 0 {
            let message = "only some edges have a weight: give one to all, or to none";
            return Err(Syntax.at(line, message));
        }
        let from = self.add_node(from, line)?;
        let to = self.add_node(to, line)?;
        let GraphFile { ends, weights, .. } = &mut self.file;
        ends.try_push((from, to))
            .map_err(ReadError::building(line))?;
        if let Some(text) = weight {
            let weight = self.parser.parse(text, line)?;
            weights
                .push(weight, line)
                .map_err(ReadError::building(line))?;
        }
        Ok(())
    }

    pub(super) fn mark_last_edge_undirected(&mut self, line: u64) -> ReadResult<()> {
        let last_edge = self.file.edge_count() - 1;
        self.file
            .undirected_edges
            .try_push(last_edge)
            .map_err(ReadError::building(line))
    }

    /// Makes the checks that need the whole file, and gives the nodes their final numbers.
    pub(super) fn finish(
        self,
        format: &str,
        is_declared_undirected: bool,
        last_line: u64,
    ) -> ReadResult<GraphFile> {
        self.parser.finish()?;
        self.check_decimal_ids()?;

        let mut file = self.file;
        let edges = file.edge_count();
        let marked = file.undirected_edges.len();
        let all_are_marked = marked > 0 && marked == edges;
        file.is_undirected = is_declared_undirected || all_are_marked;
        file.layout = if file.is_undirected {
            format!("{format}; undirected")
        } else if marked == 0 {
            format!("{format}; directed")
        } else {
            format!("{format}; {marked} of {edges} edges undirected")
        };
        file.last_line = last_line;

        let renumbered = file
            .names
            .sort_if_numeric()
            .map_err(ReadError::building(last_line))?;
        if let Some(renumbered) = renumbered {
            for (from, to) in &mut file.ends {
                *from = renumbered[*from as usize];
                *to = renumbered[*to as usize];
            }
        }
        Ok(file)
    }

    /// Refuses an id that is a sign of damage, and notes one that is spelled as a decimal.
    fn check_new_name(&mut self, name: &str, line: u64) -> ReadResult<()> {
        check_is_text(name, line)?;
        if is_cell_error(name) {
            let message = format!("an id is the spreadsheet error {name}: mend that cell");
            return Err(Syntax.at(line, message));
        }
        if let Some(value) = whole_decimal(name) {
            self.decimal_ids
                .try_push(DecimalId { line, value })
                .map_err(ReadError::building(line))?;
        }
        Ok(())
    }

    fn check_decimal_ids(&self) -> ReadResult<()> {
        for &DecimalId { line, value } in &self.decimal_ids {
            if self.file.names.node(&value.to_string()).is_some() {
                let message =
                    format!("the id {value} is spelled in two ways: spell each id one way");
                return Err(Ambiguous.at(line, message));
            }
        }
        Ok(())
    }
}
