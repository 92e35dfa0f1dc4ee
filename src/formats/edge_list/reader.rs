//! Reading the rows by a layout, and refusing any that do not fit it.

use super::splitter::{Row, SPACES, Splitter};
use super::{attributes, layout::Layout};
use crate::formats::error::Quoted;
use crate::formats::error::ReadErrorKind::{Ambiguous, HeaderMismatch, Syntax};
use crate::formats::lines::{Line, Lines};
use crate::formats::number::{is_cell_error, is_numeric, without_remark};
use crate::formats::weight_parser::WeightParser;
use crate::formats::{
    GraphFile, ReadError, WeightKind, builder::GraphFileBuilder, error::ReadResult,
};
use std::{io::BufRead, string::ToString};

pub(super) fn read(mut lines: Lines<impl BufRead>, layout: Layout) -> ReadResult<GraphFile> {
    // Semicolons come from the places where a point may separate thousands.
    let mut builder = GraphFileBuilder::new(WeightParser::new(layout.delimiter == b';'));
    let (mut splitter, mut odd_direction) = (Splitter::new(layout.delimiter), None);
    while let Some(line) = lines.next_with(splitter.blanks())? {
        if splitter.open.is_none() && (line.is_comment() || line.number <= layout.skipped) {
            check_comment(line, &mut splitter, &layout)?;
            continue;
        }
        let cut = if layout.has_attributes {
            attributes::cut(line)
        } else {
            None
        };
        let (line, dict) = cut.unwrap_or((line, ""));
        let Some(row) = splitter.feed(line)? else {
            continue;
        };
        check_width(row, &layout)?;
        let weight = match &layout.weight_key {
            Some(key) => attributes::weight(dict, key, row.line)?,
            None => layout
                .weight
                .map(|column| without_remark(row.field(column))),
        };
        let (ends, known) = (
            layout.ends.map(|end| row.field(end)),
            builder.file().names().len(),
        );
        builder
            .add_edge(ends, weight, row.line)
            .map_err(ReadError::or_set_layout)?;
        if builder.file().names().len() > known {
            ends.into_iter()
                .try_for_each(|id| check_id(id, row, line, &layout))?;
        }
        match layout.direction.map_or("", |column| row.field(column)) {
            word if word.eq_ignore_ascii_case("undirected") => {
                builder.mark_last_edge_undirected(row.line)?
            }
            word if word.is_empty() || word.eq_ignore_ascii_case("directed") => {}
            _ => _ = odd_direction.get_or_insert(row.line),
        }
    }
    if splitter.open.is_some() {
        return Err(Syntax.at(
            splitter.row.line,
            "a quote is never closed: close it, or remove it",
        ));
    } else if let Some(line) = odd_direction.filter(|_| builder.file().has_undirected_edges()) {
        return Err(Ambiguous.at(
            line,
            "the type is neither `Directed` nor `Undirected`: write one",
        ));
    } else if let Some(sizes) = &layout.sizes {
        sizes
            .complete(&mut builder)
            .map_err(ReadError::or_set_layout)?;
    }
    let description = layout.describe(builder.file().weight_kind() != WeightKind::Unweighted);
    let file = builder.finish(&description, layout.is_undirected, lines.count())?;
    layout
        .doubts
        .into_iter()
        .find(|(_, is_so)| is_so(&file))
        .map_or(Ok(file), |it| Err(it.0))
}

fn check_width(row: &Row, layout: &Layout) -> ReadResult<()> {
    let hint = "mend the row, put # before it, or set `header`, `delimiter` or `columns`";
    let (found, may_be_short) = (row.len(), layout.delimiter != SPACES && row.len() > 1);
    if let Some(width) = layout
        .width
        .filter(|&it| found > it || row.cells < it && !may_be_short)
    {
        let shown = Quoted(&row.join(" ")).to_string();
        return Err(Syntax.at(
            row.line,
            format_args!("expected {width} fields but found {found} in {shown}: {hint}"),
        ));
    }
    match layout
        .ends
        .into_iter()
        .chain(layout.weight)
        .find(|&it| row.field(it).is_empty())
    {
        Some(column) => Err(Syntax.at(row.line, format_args!("column {column} is empty: {hint}"))),
        None => Ok(()),
    }
}

fn check_id(id: &str, row: &Row, line: Line<'_>, layout: &Layout) -> ReadResult<()> {
    // Digits with a separator among them are a row split at the wrong character, not a name.
    let mut parts = id.split([' ', ';']).filter(|part| !part.is_empty());
    let is_split_wrongly = match layout.delimiter {
        SPACES => id.trim_matches([',', ';']) != id,
        _ => id.contains('\t') || id.contains([' ', ';']) && parts.all(is_numeric),
    };
    let (shown, matrix) = (
        Quoted(id),
        layout.sizes.as_ref().filter(|_| layout.is_matrix),
    );
    if is_split_wrongly && layout.is_delimiter_guessed && !line.text.contains('"') {
        return Err(Ambiguous.at(
            row.line,
            format_args!("{shown} mixes separators: quote it, or set `delimiter`"),
        ));
    } else if layout.header[..] == row[..] {
        return Err(Ambiguous.at(row.line, "this line repeats the header: remove it"));
    } else if matrix.is_some_and(|sizes| id == "0" || !sizes.holds(id)) {
        return Err(HeaderMismatch.at(
            row.line,
            format_args!("{shown} is outside the matrix, which counts from 1"),
        ));
    }
    Ok(())
}

/// Refuses a row that only looks like a comment because of how its first field begins.
fn check_comment(line: Line<'_>, splitter: &mut Splitter, layout: &Layout) -> ReadResult<()> {
    let outcome = if line.is_tight_comment() {
        splitter.feed(line)
    } else {
        return Ok(());
    };
    let Ok(Some(row)) = outcome else {
        splitter.open = None;
        return Ok(());
    };
    let is_telling = layout.weight.is_some() || row.field(layout.ends[1]).starts_with(['#', '%']);
    if is_cell_error(row.field(0)) || is_telling && layout.fits(row) {
        let hint = "put a space after the mark, or quote the field";
        return Err(Ambiguous.at(
            line.number,
            format_args!("this could be a comment or an edge: {hint}"),
        ));
    }
    Ok(())
}
