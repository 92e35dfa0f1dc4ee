//! The error for columns that the caller must choose.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::table::TableTop;
use crate::formats::error::{Quoted, ReadError, ReadErrorKind};
use std::{format, string::String, vec::Vec};

const MAX_LISTED_COLUMNS: usize = 50;

/// An error that gives `cause`, lists the columns, and asks for the option.
pub(super) fn ask_for_columns(top: &TableTop, kind: ReadErrorKind, cause: &str) -> ReadError {
    let first_row = top.first_row();
    let fields = first_row.into_iter().flat_map(Row::fields);
    let numbered = fields.take(MAX_LISTED_COLUMNS).enumerate();
    let listed: Vec<String> = numbered
        .map(|(column, field)| format!("{column} {}", Quoted(field)))
        .collect();
    let listed = listed.join(", ");
    let advice = match top.header {
        Some(_) => "set `columns`",
        None => "set `header` if those are names, and `columns`",
    };
    let line = first_row.map_or(1, |row| row.line);
    kind.at(line, format!("{cause}. The columns are {listed}: {advice}"))
}
