//! KONECT: a first line like `% sym posweighted`, perhaps a second line `% EDGES NODES NODES`, and
//! then rows of two ends, perhaps a weight or a multiplicity, and perhaps a time.

use super::banner;
use crate::formats::edge_list::split::sample::content;
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::words::WordList;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use crate::formats::lines::Line;
use crate::formats::number::declared_count;
use crate::formats::sizes::{DeclaredCount, DeclaredSizes};
use std::{format, vec::Vec};

const SHAPES: WordList = WordList("sym asym bip");

/// The kinds whose third column is a weight.
const WEIGHTED: WordList =
    WordList("posweighted multiposweighted weighted multiweighted signed multisigned");

/// The kinds whose third column says how often an edge occurs, which is no length.
const UNWEIGHTED: WordList = WordList("unweighted positive");

pub(super) fn is_banner(line: Line<'_>) -> bool {
    let is_kind = |word: &str| WEIGHTED.has(word) || UNWEIGHTED.has(word) || word == "dynamic";
    matches!(&banner::words(line)[..], [shape, kind] if SHAPES.has(shape) && is_kind(kind))
}

/// What the comments above `rows` declare, if the first is a banner.
pub(super) fn read(comments: &[Line<'_>], rows: &[Line<'_>]) -> ReadResult<Option<Stated>> {
    let (Some(&first), Some(last)) = (comments.first(), comments.last()) else {
        return Ok(None);
    };
    let words = banner::words(first);
    let (shape, kind) = match &words[..] {
        [shape, kind] if SHAPES.has(shape) => (shape, kind),
        _ => return Ok(None),
    };
    if let Some(cause) = why_unreadable(shape, kind) {
        let message = format!("{cause}: remove this line if that is not so");
        return Err(Ambiguous.at(first.number, message));
    }
    // KONECT leaves out weights that are all 1.
    let is_weighted = WEIGHTED.has(kind) && content(rows).any(has_third_field);
    Ok(Some(Stated {
        preamble_end: last.number,
        sizes: comments.get(1).copied().and_then(count_line),
        is_undirected: shape == "sym",
        ..Stated::bare_rows(if is_weighted { 3 } else { 2 })
    }))
}

fn why_unreadable(shape: &str, kind: &str) -> Option<&'static str> {
    if shape == "bip" {
        Some("each column numbers its own nodes")
    } else if kind == "dynamic" {
        Some("rows remove edges")
    } else if !WEIGHTED.has(kind) && !UNWEIGHTED.has(kind) {
        Some("this seems to declare a KONECT file of an unknown kind")
    } else {
        None
    }
}

fn has_third_field(row: Line<'_>) -> bool {
    let is_gap = |character: char| character.is_whitespace() || ",;|".contains(character);
    let mut fields = row.text.split(is_gap).filter(|field| !field.is_empty());
    fields.nth(2).is_some()
}

/// Reads `% EDGES NODES NODES`, or `% EDGES`.
fn count_line(line: Line<'_>) -> Option<DeclaredSizes> {
    let words = banner::words(line);
    let numbers: Option<Vec<u64>> = words.iter().map(|word| declared_count(word)).collect();
    let (edges, nodes) = match numbers?[..] {
        [edges] => (edges, None),
        [edges, sources, targets] => (edges, Some(sources.max(targets))),
        _ => return None,
    };
    Some(DeclaredSizes {
        line: line.number,
        nodes: nodes.map(DeclaredCount::AtLeast),
        edges: Some(DeclaredCount::Exactly(edges)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;

    fn stated(comments: &str, rows: &str) -> Stated {
        read(&lines_of(comments), &lines_of(rows)).unwrap().unwrap()
    }

    #[test]
    fn a_multiplicity_is_no_weight() {
        assert!(stated("% sym posweighted", "1 2 5").weight().is_some());
        assert!(stated("% sym posweighted", "1 2").weight().is_none());
        assert!(stated("% sym positive", "1 2 5").weight().is_none());
    }

    #[test]
    fn only_the_second_line_has_sizes() {
        let sizes = stated("% asym unweighted\n% 5 6 6", "").sizes.unwrap();
        assert_eq!(sizes.edges, Some(DeclaredCount::Exactly(5)));
        assert_eq!(sizes.nodes, Some(DeclaredCount::AtLeast(6)));
        assert_eq!(stated("% asym unweighted\n%\n% 5 6 6", "").sizes, None);
    }
}
