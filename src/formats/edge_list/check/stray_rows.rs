//! Rows of text that were read as edges: a footer, a second title, or a header that sorting has
//! moved down. Such a row is unlike the edges, and shares no node with any other.

use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::words::{SOURCES, TARGETS};
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use crate::formats::graph_file::GraphFile;
use crate::formats::lines::Line;
use crate::formats::number::is_numeric;
use std::vec::Vec;

/// More rows of one kind than this are no strays.
const MAX_STRAY_ROWS: usize = 16;

/// A title and a size line or a header make two rows.
const TOP_ROWS: usize = 2;

/// Each list has rows that added a node, up to one past the limit.
pub(crate) struct StrayRowCheck<'a> {
    layout: &'a Layout,
    /// Those with an id that is no number.
    with_words: Vec<SuspectRow>,
    /// Those with an id that is one.
    with_numbers: Vec<SuspectRow>,
    /// The first row like `from,to`.
    with_end_names: Option<SuspectRow>,
    /// The last row of two new words.
    last_with_words: Option<SuspectRow>,
}

#[derive(Clone, Copy)]
struct SuspectRow {
    edge: usize,
    line: u64,
    has_tab: bool,
}

impl<'a> StrayRowCheck<'a> {
    pub(crate) fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            with_words: Vec::new(),
            with_numbers: Vec::new(),
            with_end_names: None,
            last_with_words: None,
        }
    }

    /// Notes an edge that has added one or two nodes.
    pub(crate) fn note(&mut self, ends: [&str; 2], new_nodes: usize, edge: usize, line: Line<'_>) {
        let row = SuspectRow {
            edge,
            line: line.number,
            has_tab: line.text.contains('\t'),
        };
        let numbers = ends.into_iter().filter(|id| is_numeric(id)).count();
        if numbers < 2 && self.with_words.len() <= MAX_STRAY_ROWS {
            self.with_words.push(row);
        }
        if numbers > 0 && self.with_numbers.len() <= MAX_STRAY_ROWS {
            self.with_numbers.push(row);
        }
        if numbers == 0 && new_nodes == 2 {
            self.last_with_words = Some(row);
            if SOURCES.has(ends[0]) && TARGETS.has(ends[1]) {
                self.with_end_names.get_or_insert(row);
            }
        }
    }

    pub(crate) fn finish(&self, file: &GraphFile) -> ReadResult<()> {
        let stray = self
            .words_among_numbers(file)
            .or_else(|| self.numbers_above_names(file))
            .or_else(|| self.moved_header(file))
            .or_else(|| self.footer(file));
        match stray {
            Some(row) if !self.is_vouched_for(row) => {
                let message = "this row is unlike the edges, and shares no node with them: put \
                               `# ` before it and any title or, if it is an edge, set `header`";
                Err(Ambiguous.at(row.line, message))
            }
            _ => Ok(()),
        }
    }

    /// Whether the caller has said where the edges begin, so that every row from there on is one.
    fn is_vouched_for(&self, row: SuspectRow) -> bool {
        let Layout { stated, top, .. } = self.layout;
        // The first row may be the caller's header, with a title taken for it.
        let may_be_header = row.edge == 0 && top.header.is_some() && !top.is_header_known;
        stated.has_header_option && !may_be_header
    }

    /// The first of a few rows like `Total rows` or `Roads 2024`, where all other ids are numbers.
    fn words_among_numbers(&self, file: &GraphFile) -> Option<SuspectRow> {
        let rows = &self.with_words;
        let are_few = rows.len() <= MAX_STRAY_ROWS && rows.len() < file.edge_count();
        if !are_few {
            return None;
        }
        first_if_isolated(rows, file)
    }

    /// A top row like `Roads 2024` or `5 3`, where all the ids below are names.
    fn numbers_above_names(&self, file: &GraphFile) -> Option<SuspectRow> {
        let last = self.with_numbers.last()?;
        let is_above_edges = last.edge < TOP_ROWS && last.edge + 1 < file.edge_count();
        if !is_above_edges || self.layout.top.is_header_known {
            return None;
        }
        first_if_isolated(&self.with_numbers, file)
    }

    /// A row like `from,to` or `source,target,2024`, whose words appear nowhere else.
    fn moved_header(&self, file: &GraphFile) -> Option<SuspectRow> {
        first_if_isolated(self.with_end_names.as_slice(), file)
    }

    /// A last row like `The end`, which lacks the tabs of the edges or is one more than declared.
    fn footer(&self, file: &GraphFile) -> Option<SuspectRow> {
        let row = self.last_with_words?;
        let is_last = row.edge + 1 == file.edge_count();
        let lacks_tab = self.layout.has_tabs && !row.has_tab;
        let declared = self.layout.stated.sizes.and_then(|sizes| sizes.edges);
        let is_surplus = declared.is_some_and(|count| count.value() == row.edge as u64);
        let is_footer = is_last && (lacks_tab || is_surplus);
        if !is_footer {
            return None;
        }
        first_if_isolated(&[row], file)
    }
}

/// The first of `rows`, if the file has other edges and none of them shares a node with another.
fn first_if_isolated(rows: &[SuspectRow], file: &GraphFile) -> Option<SuspectRow> {
    let are_isolated = rows.iter().all(|row| file.is_isolated_edge(row.edge));
    let first = rows.first().copied();
    first.filter(|_| are_isolated && file.edge_count() > 1)
}

#[cfg(test)]
mod tests {
    use crate::formats::read_edge_list;
    use std::string::ToString;

    /// The line of the stray row, or `None` if the text is read.
    fn stray(text: &str) -> Option<u64> {
        let error = read_edge_list(text.as_bytes()).err()?;
        assert!(error.to_string().contains("unlike the edges"), "{error}");
        Some(error.line())
    }

    #[test]
    fn words_among_numbers_are_strays_unless_they_recur() {
        assert_eq!(stray("1 2\n2 3\nTotal rows"), Some(3));
        assert_eq!(stray("1 2\n2 3\ns t\ns 1"), None);
    }

    #[test]
    fn numbers_are_strays_only_above_the_names() {
        assert_eq!(stray("Road map\n3 2\na b\nb c"), Some(2));
        assert_eq!(stray("a b\nb c\n3 9"), None);
    }

    #[test]
    fn a_header_may_have_moved_or_have_a_number() {
        assert_eq!(stray(&("a b\n".repeat(20) + "from to")), Some(21));
        assert_eq!(stray("from,to,2024\na,b,5"), Some(1));
    }

    #[test]
    fn a_footer_needs_a_sign() {
        assert_eq!(stray("a\tb\nb\tc\nThe end"), Some(3));
        assert_eq!(stray("# Edges: 1\na b\nThe end"), Some(3));
        assert_eq!(stray("a b\nb c\nThe end"), None);
    }
}
