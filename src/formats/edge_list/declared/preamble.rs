//! Reading the declarations above a file's rows.

use super::banner::is_banner;
use super::{konect, matrix_market, networkx, snap};
use crate::formats::dimacs::leading_problem_line;
use crate::formats::edge_list::split::sample::content;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::edge_list::stated::Stated;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use crate::formats::lines::Line;
use std::vec::Vec;

/// What the first lines of a file declare.
pub(crate) fn read(sample: &[Line<'_>]) -> ReadResult<Stated> {
    let mut lines: Vec<Line<'_>> = sample.to_vec();
    let separator = separator_line(sample);
    if let Some((number, _)) = separator {
        lines.retain(|line| line.number != number);
    }

    let mut stated = read_dialect(&lines)?;
    if let Some((number, mark)) = separator {
        stated.delimiter = Some(Delimiter::from_byte(mark)?);
        stated.preamble_end = stated.preamble_end.max(number);
    }
    let first_row = content(&lines).find(|line| line.number > stated.preamble_end);
    stated.has_attributes = first_row.and_then(networkx::cut).is_some();
    Ok(stated)
}

/// The lines below the declarations, without networkx's attributes.
pub(crate) fn body<'a>(sample: &[Line<'a>], stated: &Stated) -> Vec<Line<'a>> {
    let lines = sample
        .iter()
        .filter(|line| line.number > stated.preamble_end);
    let without_attributes = |&line| networkx::cut_if(stated.has_attributes, line).0;
    lines.map(without_attributes).collect()
}

/// The number and the mark of a spreadsheet's `sep=;`, which comes before any row.
fn separator_line(lines: &[Line<'_>]) -> Option<(u64, u8)> {
    let line = content(lines).next()?;
    let (&mark, keyword) = line.text.as_bytes().split_last()?;
    let is_separator_line = keyword.eq_ignore_ascii_case(b"sep=");
    is_separator_line.then_some((line.number, mark))
}

/// A file has one dialect, so the later comments of a Matrix Market file declare nothing.
fn read_dialect(lines: &[Line<'_>]) -> ReadResult<Stated> {
    let comment_count = lines.iter().take_while(|&&line| is_banner(line)).count();
    let (comments, rows) = lines.split_at(comment_count);
    if let Some(stated) = matrix_market::read(comments)? {
        return Ok(stated);
    }
    if let Some(stated) = konect::read(comments, rows)? {
        return Ok(stated);
    }
    check_no_late_banner(comments)?;
    if let Some(problem) = leading_problem_line(lines) {
        return Ok(Stated {
            preamble_end: problem.line,
            has_size_line: Some(false),
            sizes: Some(problem.sizes()),
            is_undirected: problem.is_undirected,
            ..Stated::default()
        });
    }
    Ok(snap::read(comments))
}

/// Refuses `% sym unweighted` or `%%MatrixMarket` below another comment. It declares nothing
/// there, but to skip it could make an undirected graph directed.
fn check_no_late_banner(comments: &[Line<'_>]) -> ReadResult<()> {
    for &line in comments {
        let is_banner = matrix_market::is_banner(line) || konect::is_banner(line);
        let is_only_quoted = line.text.starts_with('#') || line.after_comment_marks().contains('%');
        if is_banner && !is_only_quoted {
            let message = "this declares a format only as the first line: move it up, or remove it";
            return Err(Ambiguous.at(line.number, message));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;

    #[test]
    fn a_separator_line_comes_before_any_row() {
        assert_eq!(separator_line(&lines_of("# a\nSEP=:")), Some((2, b':')));
        assert_eq!(separator_line(&lines_of("a b\nsep=:")), None);
    }

    #[test]
    fn a_late_banner_is_refused_unless_it_is_quoted() {
        let check = |text| check_no_late_banner(&lines_of(text));
        assert_eq!(check("% a\n% sym unweighted").unwrap_err().line(), 2);
        assert!(check("% a\n% %%MatrixMarket matrix array real general").is_ok());
        assert!(check("% a\n% sym links").is_ok());
    }
}
