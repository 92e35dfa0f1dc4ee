//! The delimiter: the mark that splits the first rows best, or else white space.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::sample::{self, content, later_half};
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::edge_list::words::named_ends;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::lines::Line;
use crate::formats::number::{is_integer, is_numeric};
use std::{format, vec::Vec};

pub(crate) const MARKS: [u8; 4] = [b'|', b',', b';', b'\t'];

pub(crate) fn guess(lines: &[Line<'_>]) -> ReadResult<Delimiter> {
    let mut trials = Vec::new();
    for mark in MARKS {
        if content(lines).any(|line| line.text.contains(char::from(mark))) {
            trials.push(Trial::new(lines, Delimiter::Mark(mark)));
        }
    }
    trials.retain(Trial::splits_most_rows);
    trials.sort_by_cached_key(|trial| (trial.fit(), trial.numbers(), trial.likeness));
    let Some(best) = trials.pop() else {
        return Ok(Delimiter::WhiteSpace);
    };

    let spaced = Trial::new(lines, Delimiter::WhiteSpace);
    if is_spaced_table(&spaced, &best) {
        return Ok(Delimiter::WhiteSpace);
    }
    if could_be_spaced_weights(&spaced, &best) {
        return Err(best.ambiguous_with(&spaced));
    }
    let mut rivals = trials.iter().chain([&spaced]);
    if let Some(rival) = rivals.find(|rival| rival.explains_quotes_of(&best)) {
        return Err(best.ambiguous_with(rival));
    }
    match trials.iter().find(|rival| !best.beats(rival)) {
        Some(rival) => Err(best.ambiguous_with(rival)),
        None => Ok(best.delimiter),
    }
}

/// How much a mark is like a delimiter, and unlike a part of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// A space always follows it, as in `Smith, J.`.
    Punctuation,
    Bare,
    Tab,
}

impl Likeness {
    fn of(delimiter: Delimiter, lines: &[Line<'_>]) -> Self {
        let mark = char::from(delimiter.byte());
        let mut texts_after = content(lines).flat_map(|line| line.text.split(mark).skip(1));
        if delimiter == Delimiter::TAB {
            Self::Tab
        } else if texts_after.all(|text| text.starts_with(' ')) {
            Self::Punctuation
        } else {
            Self::Bare
        }
    }
}

/// How well a delimiter fits. The earlier field counts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DelimiterFit {
    has_header: bool,
    even_lines: u64,
}

/// The first rows, as one delimiter splits them.
struct Trial {
    delimiter: Delimiter,
    likeness: Likeness,
    rows: Vec<Row>,
    /// Whether some row could not be split, and is left out.
    has_broken_row: bool,
    /// Whether a row names the ends, or a comment does that is as wide as the rows.
    has_header: bool,
}

impl Trial {
    fn new(lines: &[Line<'_>], delimiter: Delimiter) -> Self {
        let outcomes = sample::rows(lines, delimiter);
        let has_broken_row = outcomes.iter().any(Result::is_err);
        let rows: Vec<Row> = outcomes.into_iter().flatten().collect();

        let mut comments = Vec::new();
        if let Some(last) = rows.last() {
            comments = sample::comment_rows(lines, last.line, delimiter);
            comments.retain(|comment| comment.len() == last.len());
        }
        let names_ends = |row: &Row| !named_ends(row).is_empty();
        Self {
            delimiter,
            likeness: Likeness::of(delimiter, lines),
            has_broken_row,
            has_header: rows.iter().chain(&comments).any(names_ends),
            rows,
        }
    }

    /// Whether half of the later rows are split. A comma in a title alone is no delimiter.
    fn splits_most_rows(&self) -> bool {
        let rows = later_half(&self.rows);
        let split_rows = rows.iter().filter(|row| row.len() > 1).count();
        2 * split_rows >= rows.len()
    }

    fn fit(&self) -> DelimiterFit {
        DelimiterFit {
            has_header: self.has_header,
            even_lines: self.even_lines(0),
        }
    }

    /// The line of the first row that is split, and so is no title.
    fn first_split_line(&self) -> u64 {
        let row = self.rows.iter().find(|row| row.len() > 1);
        row.map_or(0, |row| row.line)
    }

    /// How many lines, from `first_line` on, are in well split rows of the commonest width.
    fn even_lines(&self, first_line: u64) -> u64 {
        let is_counted = |row: &&Row| row.line >= first_line && row.len() > 1 && !is_torn(row);
        let rows: Vec<&Row> = self.rows.iter().filter(is_counted).collect();
        let mut most_lines = 0;
        for model in &rows {
            let is_as_wide = |row: &&Row| row.len() == model.len() || row.cells() == model.cells();
            let alike = rows.iter().copied().filter(is_as_wide);
            let lines: u64 = alike.map(|row| row.last_line + 1 - row.line).sum();
            most_lines = most_lines.max(lines);
        }
        most_lines
    }

    /// How many fields are numbers. Rows of two fields do not count, since any mark before a
    /// number makes one of `Ann;Main St, 5`.
    fn numbers(&self) -> usize {
        let rows = self.rows.iter().filter(|row| row.len() > 2);
        let fields = rows.flat_map(Row::fields);
        fields.filter(|field| is_numeric(field)).count()
    }

    /// Whether this fits better, or else is ahead in numbers or likeness and behind in neither.
    /// So `|` beats the comma in `Smith, J.|Lee`, but nothing wins in `a,b|c`.
    fn beats(&self, rival: &Self) -> bool {
        let is_ahead = self.numbers() > rival.numbers() || self.likeness > rival.likeness;
        let is_behind = self.numbers() < rival.numbers() || self.likeness < rival.likeness;
        self.fit() > rival.fit() || (is_ahead && !is_behind)
    }

    /// Whether the delimiter falls inside quotes or brackets, as the comma does in
    /// `Rome "Paris, TX"` and in `(0,1) (0,2)`.
    fn breaks_quotes_or_brackets(&self) -> bool {
        let opens_quote = |field: &str| field.contains(" \"") && field.matches('"').count() == 1;
        let is_cut = |row: &Row| opens_quote(row.field(0)) || splits_brackets(row);
        self.has_broken_row || self.rows.iter().any(is_cut)
    }

    /// Whether this fits as well, and makes whole fields of quotes that `other` leaves inside one,
    /// as the semicolon does in `a;b "Lee"`. Between tabs, such quotes are usual.
    fn explains_quotes_of(&self, other: &Self) -> bool {
        let fits_as_well = !self.has_broken_row && self.fit() >= other.fit();
        let is_unexplained = other.delimiter != Delimiter::TAB && other.has_bare_quotes();
        fits_as_well && is_unexplained && !self.has_bare_quotes()
    }

    fn has_bare_quotes(&self) -> bool {
        self.rows.iter().any(|row| {
            let columns = row.columns_where(|field| field.contains('"'));
            columns.into_iter().any(|column| !row.is_quoted(column))
        })
    }

    fn ambiguous_with(&self, rival: &Self) -> ReadError {
        let [one, other] = [self, rival].map(|trial| char::from(trial.delimiter.byte()));
        let message = format!("{one:?} or {other:?} could separate these fields: set `delimiter`");
        Ambiguous.at(self.first_split_line(), message)
    }
}

/// Whether a row shows that it was split in the wrong place.
fn is_torn(row: &Row) -> bool {
    // As `a,<tab>b` is at the tab.
    let leaves_delimiter = row.field(0).ends_with([',', ';']);
    // As `a,b<tab># remark` is at the tab.
    let splits_off_remark = row.field(1).starts_with("# ");
    leaves_delimiter || splits_off_remark || splits_decimal_comma(row) || splits_brackets(row)
}

/// Whether the first two fields are like `(0` and `1) a`.
fn splits_brackets(row: &Row) -> bool {
    let (first, second) = (row.field(0), row.field(1));
    let is_split = |[open, close]: [char; 2]| {
        first.contains(open) && !first.contains(close) && second.contains(close)
    };
    !row.is_quoted(0) && [['(', ')'], ['[', ']']].into_iter().any(is_split)
}

/// Whether the last two fields are like `a;b;0` and `5`.
fn splits_decimal_comma(row: &Row) -> bool {
    let mut fields = row.fields().rev();
    let (Some(fraction), Some(before)) = (fields.next(), fields.next()) else {
        return false;
    };
    let Some((_, whole)) = before.rsplit_once([';', '\t', '|']) else {
        return false;
    };
    is_integer(whole.trim()) && is_integer(fraction)
}

/// Whether white space separates the fields although a mark splits most rows. It must split them
/// as evenly, and something more must speak for it.
fn is_spaced_table(spaced: &Trial, marked: &Trial) -> bool {
    let first_line = marked.first_split_line();
    let spaced_lines = spaced.even_lines(first_line);
    let marked_lines = marked.even_lines(first_line);
    if spaced.has_broken_row || spaced_lines == 0 || spaced_lines < marked_lines {
        return false;
    }
    let mut later_fields = later_half(&spaced.rows).iter().flat_map(Row::fields);
    // As in `1 2 0,5`.
    if later_fields.all(is_numeric) {
        return true;
    }
    let is_wholly_even = spaced.even_lines(0) == spaced.rows.len() as u64;
    // As below `from to note`.
    if is_wholly_even && spaced.has_header && !marked.has_header {
        return true;
    }
    match marked.delimiter {
        // As where some rows have spaces in place of tabs.
        Delimiter::TAB => spaced_lines > marked_lines && (is_wholly_even || !marked.has_broken_row),
        // As in `a "Doe, A"`.
        _ => marked.breaks_quotes_or_brackets(),
    }
}

/// Whether rows of two fields could also be weighted edges between spaces, as `a b 0,5` and
/// `Hub<tab>Gate 1` could.
fn could_be_spaced_weights(spaced: &Trial, marked: &Trial) -> bool {
    let is_weighted_edge =
        |row: &Row| row.len() == 3 && is_numeric(row.field(2)) && !row.field(1).contains(',');
    // A title may have a comma too, but hardly a tab.
    let spaced_rows = match marked.delimiter {
        Delimiter::COMMA if !marked.has_header => later_half(&spaced.rows),
        _ => &spaced.rows,
    };
    let has_two_columns = later_half(&marked.rows).iter().all(|row| row.len() == 2);
    let is_spaced_too = !spaced.has_broken_row && !spaced_rows.is_empty();
    has_two_columns && is_spaced_too && spaced_rows.iter().all(is_weighted_edge)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_row;
    use crate::formats::lines::lines_of;

    /// The delimiter, or `None` if the text is refused.
    fn mark(text: &str) -> Option<char> {
        let delimiter = guess(&lines_of(text)).ok()?;
        Some(delimiter.byte().into())
    }

    #[test]
    fn a_mark_must_split_most_rows() {
        assert_eq!(mark("Roads, 2024\na b\nb c"), Some(' '));
    }

    #[test]
    fn a_header_counts_first_and_then_even_rows() {
        assert_eq!(mark("a,b\nc,d\nfrom;to\nx,y;z"), Some(';'));
        assert_eq!(mark("a,b\nwalk;bike,c"), Some(','));
    }

    #[test]
    fn numbers_or_likeness_break_a_tie() {
        assert_eq!(mark("1,2,5,walk;bike"), Some(','));
        assert_eq!(mark("Smith, J.|Lee"), Some('|'));
        assert_eq!(mark("Smith,J\tLee"), Some('\t'));
        assert_eq!(mark("a,b|c"), None);
        assert_eq!(mark("1, 2, 5, walk;bike"), None);
    }

    #[test]
    fn torn_rows_do_not_count() {
        assert!(is_torn(&csv_row("a;b;0,5")));
        assert!(is_torn(&csv_row("(0,1);a")));
        assert!(!is_torn(&csv_row("a;b,5")));
        assert_eq!(mark("a,\tb"), Some(','));
        assert_eq!(mark("a,b,5\t# near"), Some(','));
    }

    #[test]
    fn white_space_may_win_over_a_mark() {
        assert_eq!(mark("1 2 0,5"), Some(' '));
        assert_eq!(mark("a \"Doe, A\""), Some(' '));
        assert_eq!(mark("a\tb 5\nb\tc\t6"), Some(' '));
        assert_eq!(mark("(0,1) (0,2)"), Some(' '));
        assert_eq!(mark("# from to note\na b x|y"), Some(' '));
        assert_eq!(mark("New York,Boston"), Some(','));
    }

    #[test]
    fn two_columns_that_could_be_three_are_refused() {
        assert_eq!(mark("a b 0,5"), None);
        assert_eq!(mark("Roads, 2024\na b 0,5"), None);
        assert_eq!(mark("Hub\tGate 1"), None);
        assert_eq!(mark("from\tto\nHub\tGate 1"), Some('\t'));
    }

    #[test]
    fn quotes_inside_a_field_may_show_another_delimiter() {
        assert_eq!(mark("a;b \"Lee\""), None);
        assert_eq!(mark("a;b \"Lee\"\nb;c"), Some(';'));
        assert_eq!(mark("a\tb \"Lee\""), Some('\t'));
    }
}
