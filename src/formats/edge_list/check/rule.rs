//! The line of dashes that PowerShell, Markdown and SQL shells draw under a header.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::table::TableTop;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;

/// Refuses a rule as the second row. To skip it would be unsafe, since a table that is drawn for
/// the eye may cut its fields short.
pub(crate) fn check(top: &TableTop) -> ReadResult<()> {
    let mut rows = top.header.iter().chain(&top.edges);
    if let (Some(first), Some(second)) = (rows.next(), rows.next())
        && is_rule(second)
        && !is_rule(first)
    {
        let message = "this looks like a rule under a header: put `# ` before it or, if it is an \
                       edge, quote its first field";
        return Err(Ambiguous.at(second.line, message));
    }
    Ok(())
}

/// As `---- --` and `|:--|--:|` are.
fn is_rule(row: &Row) -> bool {
    let mut marks = row.fields().flat_map(str::chars);
    !row.is_quoted(0) && marks.all(|mark| "-=:+".contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_bare_marks_under_words_are_a_rule() {
        let is_refused = |text| check(&TableTop::without_header(text)).is_err();
        assert!(is_refused("from,to\n----,--\na,b") && is_refused(",a,b\n,:--,--:"));
        assert!(!is_refused("from,to\n\"-\",--") && !is_refused("-,--\n--,---"));
        assert!(!is_refused("from,to\n-1,-2"));
    }
}
