//! What a file says of itself, taken as options where the caller has set none.

use super::{Column, EdgeListOptions, Layout, Line, ReadResult, Vec, attributes};
use crate::formats::ReadErrorKind::{Ambiguous, HeaderMismatch, Syntax};

const MATRICES: &str = "expected a real `coordinate` matrix, `general` or `symmetric`";
const IF_NOT: &str = "remove this line if that is not so";

pub(super) fn read(
    top: &[Line],
    options: &mut EdgeListOptions,
    layout: &mut Layout,
) -> ReadResult<()> {
    let rows = || top.iter().filter(|line| !line.is_comment());
    layout.has_attributes = rows()
        .next()
        .is_some_and(|&line| attributes::cut(line).is_some());
    let has_third = rows().any(|row| row.text.split_whitespace().count() != 2);
    for line in top {
        let (text, at) = (line.text.to_lowercase(), line.number);
        let words = text.split(|c: char| !c.is_alphanumeric() && !"*-".contains(c));
        let count = text
            .split_once("edges:")
            .and_then(|it| it.1.split_whitespace().next());
        let count = count.filter(|_| line.is_comment() && layout.doubts.is_empty());
        if let Some(least) = count.and_then(|count| count.replace(',', "").parse().ok()) {
            let error = HeaderMismatch.at(at, "the file has fewer edges than this: is it cut?");
            layout.refuse_if(error, move |file| file.edge_count() < least);
        } else if let &[b's', b'e', b'p', b'=', mark] = text.as_bytes() {
            (options.delimiter, layout.skipped) = (options.delimiter.or(Some(mark)), at);
        }
        let (shape, values, is_matrix) = match Vec::from_iter(words.filter(|it| !it.is_empty()))[..]
        {
            ["*vertices", ..] => {
                return Err(Syntax.at(at, "this is Pajek: save it as an edge list"));
            }
            _ if !line.is_comment() && !text.starts_with("\"%") => break,
            ["matrixmarket", _, _, "complex", _] => return Err(Syntax.at(at, MATRICES)),
            ["matrixmarket", _, "coordinate", values, "general"] => ("asym", values, true),
            ["matrixmarket", _, "coordinate", values, "symmetric"] => ("sym", values, true),
            ["matrixmarket", ..] => return Err(Syntax.at(at, MATRICES)),
            ["bip", _] => {
                return Err(Ambiguous.at(
                    at,
                    format_args!("each column numbers its own nodes: {IF_NOT}"),
                ));
            }
            ["sym" | "asym", "dynamic"] => {
                return Err(Ambiguous.at(at, format_args!("rows remove edges: {IF_NOT}")));
            }
            [shape @ ("sym" | "asym"), values] => (shape, values, false),
            _ => continue,
        };
        (layout.is_matrix, layout.is_undirected, layout.skipped) = (is_matrix, shape == "sym", at);
        // KONECT leaves out weights that are all 1.
        let count = if has_third && !["pattern", "unweighted"].contains(&values) {
            3
        } else {
            2
        };
        options
            .columns
            .get_or_insert((0..count).map(Column::Place).collect());
        options.header.get_or_insert(false);
        options.size_line.get_or_insert(is_matrix);
    }
    Ok(())
}
