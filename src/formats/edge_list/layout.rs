//! Working out where the edges begin: what is a title, what is a header, and what is a row.

use super::columns::{Columns, lacks_an_end, named_ends, under_header};
use super::fields::{SPACES, check_width};
use super::{EdgeListOptions, Sample, delimiter};
use crate::formats::Result;
use crate::formats::error::refuse;
use crate::formats::number::{is_integer, is_numeric};
use std::string::String;
use std::vec::Vec;

/// How far down a header may stand.
const MAX_TITLE_LINES: usize = 16;

pub(super) const HOW_TO_SETTLE: &str = "begin the line with # if it is not an edge, add a header \
                                        such as `source,target` above it if it is, or set `header`";

pub(super) struct Layout {
    pub(super) delimiter: u8,
    pub(super) is_delimiter_guessed: bool,
    pub(super) columns: Columns,
    /// Whether the sample's ids are all whole numbers.
    pub(super) has_integer_ids: bool,
    /// How many lines of the sample come before the first edge.
    pub(super) skipped: usize,
    pub(super) header: Vec<String>,
    /// Words of the skipped lines, with those lines' numbers. If one turns out to be a node, its
    /// line may have been an edge.
    pub(super) suspects: Vec<(u64, String)>,
}

pub(super) fn detect(sample: &Sample, options: &EdgeListOptions) -> Result<Layout> {
    let delimiter =
        options.delimiter.or(sample.delimiter).unwrap_or_else(|| delimiter::detect(sample));
    let rows = split_rows(sample, delimiter);
    rows.iter()
        .zip(sample.iter())
        .try_for_each(|(row, line)| check_width(row.len(), line.number))?;
    let named = match options.header {
        Some(false) => None,
        _ => named_header(sample, &rows, options.header == Some(true))?,
    };
    if options.header.is_none()
        && named.is_none()
        && rows.first().is_some_and(|row| lacks_an_end(row))
    {
        refuse!(
            Ambiguous,
            sample.number(0),
            "this looks like a header that names a weight and only one end of an edge: add the \
             missing column, or set `header`"
        );
    }
    let (skipped, is_sure) = match (named, options.header) {
        (Some(header), _) => (header + 1, true),
        (None, Some(header)) => (usize::from(header).min(rows.len()), true),
        (None, None) => (guess_preamble(&rows), false),
    };
    let (above, edges) = rows.split_at(skipped);
    let first_width = edges.first().map_or(2, Vec::len);
    let header = above.last().filter(|header| is_sure || header.len() == first_width);
    let weight_name = options.weight_column.as_deref();
    let columns = match header {
        Some(header) if is_sure || weight_name.is_some() => {
            under_header(header, edges, weight_name, sample.number(skipped - 1))?
        }
        _ if weight_name.is_some() => refuse!(
            HeaderMismatch,
            sample.number(0),
            "`weight_column` is set, but the file has no header"
        ),
        _ => Columns::by_position(first_width),
    };
    if skipped == 0
        && options.delimiter.is_none()
        && !rows.is_empty()
        && delimiter::could_be_spaces(sample, delimiter)
    {
        refuse!(
            Ambiguous,
            sample.number(0),
            "the fields could be separated by spaces or by {:?}: add a header, or set `delimiter`",
            char::from(delimiter)
        );
    }
    // A header that has a word in place of the weight, and was known by its words, is no edge.
    let is_beyond_doubt = options.header.is_some() || (is_sure && columns.width > 2);
    let doubtful = above
        .iter()
        .enumerate()
        .filter(|&(index, row)| row.len() >= 2 && !(is_beyond_doubt && index + 1 == skipped));
    let doubtful = doubtful.filter(|(_, row)| !is_sure || row.len() == columns.width);
    let suspects = doubtful.flat_map(|(index, row)| {
        row[..2].iter().map(move |word| (sample.number(index), word.clone()))
    });
    let suspects = suspects.filter(|(_, word)| !is_numeric(word)).collect();
    Ok(Layout {
        delimiter,
        is_delimiter_guessed: options.delimiter.is_none(),
        columns,
        has_integer_ids: edges.iter().all(|row| has_integer_ends(row, columns.ends)),
        skipped,
        header: header.cloned().unwrap_or_default(),
        suspects,
    })
}

/// The fields of each line of the sample.
fn split_rows(sample: &Sample, delimiter: u8) -> Vec<Vec<String>> {
    let mut rows = sample.split(delimiter);
    let width = rows.last().map_or(2, Vec::len);
    if delimiter == SPACES {
        // Numbers split the same at tabs, but a header such as `From Node<tab>To Node` does not.
        for (row, by_tabs) in rows.iter_mut().zip(sample.split(b'\t')) {
            if row.len() > width
                && by_tabs.len() == width
                && !row.iter().any(|field| is_numeric(field))
            {
                *row = by_tabs;
            }
        }
    }
    rows
}

fn has_integer_ends(row: &[String], ends: [usize; 2]) -> bool {
    ends.iter().all(|&end| row.get(end).is_some_and(|id| is_integer(id)))
}

/// The place of the line whose words name the two ends of an edge.
fn named_header(sample: &Sample, rows: &[Vec<String>], is_promised: bool) -> Result<Option<usize>> {
    let mut candidates = rows.iter().take(MAX_TITLE_LINES).enumerate();
    let Some((index, (ends, is_sure))) =
        candidates.find_map(|(index, row)| Some((index, named_ends(row)?)))
    else {
        return Ok(None);
    };
    let (header, below) = (&rows[index], &rows[index + 1..]);
    let ids_are_integers = !below.is_empty() && below.iter().all(|row| has_integer_ends(row, ends));
    if header.len() == 2 && !ids_are_integers && !is_promised {
        let mut others = rows.iter().filter(|&row| row != header);
        if others.any(|row| row.len() == 2 && row.iter().any(|name| header.contains(name)))
            || (!is_sure && index > 0)
        {
            return Ok(None);
        }
        if !is_sure {
            refuse!(
                Ambiguous,
                sample.number(index),
                "this line could be a header or an edge: {HOW_TO_SETTLE}"
            );
        }
    }
    let could_be_edge = |row: &Vec<String>| match ids_are_integers {
        true => row.first().is_some_and(|first| is_integer(first)) && row.len() >= 2,
        false => {
            row.len() == header.len()
                && (row.len() == 2 || row[2..].iter().any(|field| is_numeric(field)))
        }
    };
    match rows[..index].iter().position(could_be_edge) {
        Some(_) if is_promised => Ok(Some(index)),
        Some(title) => refuse!(
            Ambiguous,
            sample.number(title),
            "this line, above the header on line {}, could be a title or an edge: {HOW_TO_SETTLE}",
            sample.number(index)
        ),
        None => Ok(Some(index)),
    }
}

/// How many lines come before the first edge, when no header is known by its words. They must
/// be words where every row below has numbers.
fn guess_preamble(rows: &[Vec<String>]) -> usize {
    let width = rows.last().map_or(0, Vec::len);
    let is_words = |row: &&Vec<String>| match &row[..] {
        [] => false,
        row if row.len() == width => !row.iter().any(|field| is_numeric(field)),
        row => !is_numeric(&row[0]),
    };
    let skipped = rows.iter().take(MAX_TITLE_LINES).take_while(is_words).count();
    let (above, edges) = rows.split_at(skipped);
    let Some(first_edge) = edges.first() else { return 0 };
    let of_full_width = above.iter().filter(|row| row.len() == width).count();
    let is_plausible = if edges.iter().all(|row| has_integer_ends(row, [0, 1])) {
        // More lines than a title and a header would be edges between names.
        of_full_width <= if width == 2 { 1 } else { 2 }
    } else {
        let has_weight = first_edge.len() == 3 && is_numeric(&first_edge[2]);
        has_weight
            && of_full_width == 1
            && above[skipped - 1].len() == 3
            && !above.iter().any(|row| row.len() > 3 && is_numeric(&row[2]))
    };
    if is_plausible { skipped } else { 0 }
}
