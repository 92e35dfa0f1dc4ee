//! Where a row has the parts of its edge: in the stated columns, and in guessed ones for the rest.

use super::refusal::ask_for_columns;
use super::{ends, weight};
use crate::formats::edge_list::declared::direction::DirectionColumn;
use crate::formats::edge_list::declared::networkx::DEFAULT_KEY;
use crate::formats::edge_list::layout::{EdgeColumns, WeightSource};
use crate::formats::edge_list::options::Column;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::table::TableTop;
use crate::formats::edge_list::words::columns_named;
use crate::formats::error::ReadErrorKind::{Ambiguous, HeaderMismatch, Syntax};
use crate::formats::error::{Quoted, ReadResult};
use std::format;

pub(crate) fn guess(
    top: &TableTop,
    stated: &Stated,
    delimiter: Delimiter,
) -> ReadResult<EdgeColumns> {
    let ends = match stated.columns.as_deref() {
        Some([from, to] | [from, to, _]) => [place_of(from, top)?, place_of(to, top)?],
        Some(_) => return Err(ask_for_columns(top, Syntax, "give two or three columns")),
        None => ends::guess(top, stated)?,
    };
    let weight = weight_source(top, stated, ends)?;
    let is_weight = |column| weight == WeightSource::Column(column);
    if ends[0] == ends[1] || ends.into_iter().any(is_weight) {
        return Err(ask_for_columns(
            top,
            Syntax,
            "one column cannot serve twice",
        ));
    }
    let is_taken = |column| ends.contains(&column) || is_weight(column);
    let header = top.header.as_ref();
    Ok(EdgeColumns {
        ends,
        direction: header.and_then(|header| DirectionColumn::find(header, is_taken)),
        weight,
        width: row_width(top, stated, delimiter),
        has_numeric_ids: ends.iter().all(|&end| top.has_numbers(end)),
    })
}

fn place_of(column: &Column, top: &TableTop) -> ReadResult<usize> {
    let name = match column {
        Column::Place(place) => return Ok(*place),
        Column::Name(name) => name,
    };
    let header = top.header.as_ref();
    let places = header.map(|header| columns_named(name, header));
    match &places.unwrap_or_default()[..] {
        &[place] => Ok(place),
        places => {
            let cause = format!("{} columns are named {}", places.len(), Quoted(name));
            Err(ask_for_columns(top, HeaderMismatch, &cause))
        }
    }
}

fn weight_source(top: &TableTop, stated: &Stated, ends: [usize; 2]) -> ReadResult<WeightSource> {
    let has_attributes = stated.has_attributes;
    match stated.weight() {
        Some(Column::Name(key)) if has_attributes => Ok(WeightSource::Attribute(key.clone())),
        None if stated.columns.is_some() => Ok(WeightSource::None),
        _ if has_attributes && top.width() <= 2 => Ok(WeightSource::Attribute(DEFAULT_KEY.into())),
        Some(column) => place_of(column, top).map(WeightSource::Column),
        None if has_attributes => {
            let cause = "a third field precedes the attributes. If ids hold spaces or commas, \
                         write the file with tabs";
            Err(ask_for_columns(top, Ambiguous, cause))
        }
        None => {
            let column = weight::guess(top, ends)?;
            Ok(column.map_or(WeightSource::None, WeightSource::Column))
        }
    }
}

/// How many fields each row must have. With ends that are stated by place, any number will do, as
/// in `x y` and `y z more words`, unless a header names them all.
fn row_width(top: &TableTop, stated: &Stated, delimiter: Delimiter) -> Option<usize> {
    if stated.width.is_some() {
        return stated.width;
    }
    let width = top.width();
    let first_edge_is_named = top.edges.first().is_none_or(|row| row.len() <= width);
    let has_every_name = top.header.is_some() && first_edge_is_named;
    // A tab that was taken for white space hides an empty cell, so later columns would shift.
    let may_shift = delimiter == Delimiter::WhiteSpace && stated.delimiter.is_none();
    let must_stay_even = may_shift && !top.edges.is_empty() && top.has_edges_of_width(width);
    let is_fixed = stated.end_places().is_none() || has_every_name || must_stay_even;
    is_fixed.then_some(width.max(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_may_differ_in_width_only_if_the_ends_are_stated_by_place() {
        let by_place = Stated::bare_rows(2);
        let ragged = TableTop::without_header("x,y\ny,z,more");
        let even = TableTop::without_header("x,y,1\ny,z,2");
        assert_eq!(
            row_width(&ragged, &Stated::default(), Delimiter::COMMA),
            Some(2)
        );
        assert_eq!(row_width(&ragged, &by_place, Delimiter::WhiteSpace), None);
        assert_eq!(row_width(&even, &by_place, Delimiter::COMMA), None);
        assert_eq!(row_width(&even, &by_place, Delimiter::WhiteSpace), Some(3));
    }
}
