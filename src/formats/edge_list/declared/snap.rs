//! SNAP: a first line like `# Undirected graph: ring.txt`, and among the comments above the rows,
//! one like `# Nodes: 4039 Edges: 88234`.

use crate::formats::edge_list::stated::Stated;
use crate::formats::lines::Line;
use crate::formats::number::declared_count;
use crate::formats::sizes::{DeclaredCount, DeclaredSizes};

/// What the comments above the rows declare, which may be nothing.
pub(super) fn read(comments: &[Line<'_>]) -> Stated {
    Stated {
        is_undirected: comments.first().copied().is_some_and(says_undirected),
        sizes: comments.iter().copied().find_map(count_comment),
        ..Stated::default()
    }
}

/// `# Undirected graph` may go on with a colon or a bracket, but not as a sentence.
fn says_undirected(line: Line<'_>) -> bool {
    let text = line.after_comment_marks().trim().to_lowercase();
    let Some(rest) = text.strip_prefix("undirected graph") else {
        return false;
    };
    // A spreadsheet pads the line with delimiters.
    let rest = rest.trim_matches([' ', '\t', ',', ';', '.']);
    rest.is_empty() || rest.starts_with([':', '('])
}

/// The counts are lower bounds, since some files count an edge once and list it both ways.
fn count_comment(line: Line<'_>) -> Option<DeclaredSizes> {
    let text = line.after_comment_marks().trim().to_lowercase();
    if !text.starts_with("nodes:") && !text.starts_with("edges:") {
        return None;
    }
    let edges = count_after("edges:", &text)?;
    Some(DeclaredSizes {
        line: line.number,
        nodes: count_after("nodes:", &text).map(DeclaredCount::AtLeast),
        edges: Some(DeclaredCount::AtLeast(edges)),
    })
}

fn count_after(label: &str, text: &str) -> Option<u64> {
    let (_, rest) = text.split_once(label)?;
    let word = rest.split_whitespace().next()?;
    declared_count(&word.replace([',', ';'], ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;

    #[test]
    fn only_the_first_line_gives_the_direction() {
        let is_undirected = |text| read(&lines_of(text)).is_undirected;
        assert!(is_undirected("# Undirected graph: ring.txt"));
        assert!(is_undirected(
            "# Undirected graph (each pair is saved once)"
        ));
        assert!(!is_undirected("# Undirected graph made directed"));
        assert!(!is_undirected(
            "# Directed graph\n# Undirected graph: b.txt"
        ));
    }

    #[test]
    fn counts_begin_their_comment() {
        let sizes = |text| read(&lines_of(text)).sizes;
        let counts = sizes("# Roads\n# Nodes: 4,039 Edges: 88234").unwrap();
        assert_eq!(counts.nodes, Some(DeclaredCount::AtLeast(4039)));
        assert_eq!(counts.edges, Some(DeclaredCount::AtLeast(88234)));
        assert_eq!(sizes("# Removed edges: 500"), None);
    }
}
