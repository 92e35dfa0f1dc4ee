//! Reading every row as an edge, by a layout.

use super::check::adjacency::{size_line_advice, weight_advice};
use super::check::comments::CommentCheck;
use super::check::ids;
use super::check::missing_ids::MissingIdCheck;
use super::check::sections::SectionCheck;
use super::check::stray_rows::StrayRowCheck;
use super::check::width;
use super::declared::direction::DirectionReader;
use super::declared::networkx;
use super::layout::{Layout, WeightSource};
use super::split::row::Row;
use super::split::splitter::{Delimiter, Splitter};
use crate::formats::builder::GraphFileBuilder;
use crate::formats::error::ReadErrorKind::{HeaderMismatch, Syntax, Weight};
use crate::formats::error::ReadResult;
use crate::formats::graph_file::GraphFile;
use crate::formats::lines::{Line, Lines};
use crate::formats::number::without_remark;
use crate::formats::weight_parser::WeightParser;
use crate::formats::weights::WeightKind;
use std::io::BufRead;

pub(super) fn read(mut lines: Lines<impl BufRead>, layout: &Layout) -> ReadResult<GraphFile> {
    let first_edge_line = layout.first_edge_line();
    let mut splitter = Splitter::new(layout.delimiter);
    let mut comments = CommentCheck::new(layout);
    let mut sections = SectionCheck::default();
    let mut edges = EdgeReader::new(layout);
    while let Some(line) = lines.next_with(splitter.blanks())? {
        if line.is_comment() && !splitter.is_in_quotes() {
            comments.check(line)?;
            sections.note(line, edges.builder.file().edge_count())?;
            continue;
        }
        if line.number < first_edge_line {
            continue;
        }
        let (line, attributes) = networkx::cut_if(layout.stated.has_attributes, line);
        if let Some(row) = splitter.feed(line)? {
            edges.add(row, attributes, line)?;
        }
    }
    splitter.finish()?;
    sections.finish(edges.builder.file())?;
    comments.finish(edges.builder.file())?;
    edges.finish(lines.count())
}

struct EdgeReader<'a> {
    layout: &'a Layout,
    builder: GraphFileBuilder,
    directions: DirectionReader,
    missing_ids: MissingIdCheck,
    stray_rows: StrayRowCheck<'a>,
}

impl<'a> EdgeReader<'a> {
    fn new(layout: &'a Layout) -> Self {
        // Semicolons come from the places where a point may separate thousands.
        let point_may_group_thousands = layout.delimiter == Delimiter::Mark(b';');
        Self {
            layout,
            builder: GraphFileBuilder::new(WeightParser::new(point_may_group_thousands)),
            directions: DirectionReader::new(layout.columns.direction),
            missing_ids: MissingIdCheck::default(),
            stray_rows: StrayRowCheck::new(layout),
        }
    }

    /// Adds the edge of a row that ends on `line`.
    fn add(&mut self, row: &Row, attributes: &str, line: Line<'_>) -> ReadResult<()> {
        let layout = self.layout;
        width::check(row, layout)?;
        let [from, to] = layout.columns.ends;
        let ends = [row.field(from), row.field(to)];
        let weight = match &layout.columns.weight {
            WeightSource::None => None,
            &WeightSource::Column(column) => Some(without_remark(row.field(column))),
            WeightSource::Attribute(key) => networkx::weight(attributes, key, row.line)?,
        };

        let known_nodes = self.builder.file().names().len();
        self.builder
            .add_edge(ends, weight, row.line)
            .map_err(|error| error.advise_on(Weight, weight_advice(layout)))?;
        // An id is checked only in the first row that has it.
        let new_nodes = self.builder.file().names().len() - known_nodes;
        if new_nodes > 0 {
            ids::check(row, layout)?;
            self.missing_ids.note(ends, row.line);
            let edge = self.builder.file().edge_count() - 1;
            self.stray_rows.note(ends, new_nodes, edge, line);
        }

        if self.directions.is_undirected(row)? {
            self.builder.mark_last_edge_undirected(row.line)?;
        }
        Ok(())
    }

    fn finish(mut self, last_line: u64) -> ReadResult<GraphFile> {
        let layout = self.layout;
        let file = self.builder.file();
        let edge_count = file.edge_count() as u64;
        let is_weighted = file.weight_kind() != WeightKind::Unweighted;
        if edge_count == 0 && !may_be_empty(layout) {
            return Err(Syntax.at(1, "the file has no edges"));
        }
        self.directions.finish(file)?;
        self.missing_ids.finish()?;
        self.stray_rows.finish(file)?;

        if let Some(size_line) = &layout.size_line {
            let advice = size_line_advice(layout);
            let outcome = size_line.sizes(edge_count).complete(&mut self.builder);
            outcome.map_err(|error| error.advise_on(HeaderMismatch, advice))?;
        }
        if let Some(sizes) = &layout.stated.sizes {
            sizes.complete(&mut self.builder)?;
        }
        let description = layout.describe(is_weighted);
        self.builder
            .finish(&description, layout.stated.is_undirected, last_line)
    }
}

/// Whether the file has a header or a count, to show that it is a graph even with no edges.
fn may_be_empty(layout: &Layout) -> bool {
    layout.top.header.is_some() || layout.size_line.is_some() || layout.stated.sizes.is_some()
}
