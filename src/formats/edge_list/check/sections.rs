//! Formats in which a `#` line is no comment, but says what the rows below it mean.

use crate::fallible::{TryPush, zeroed};
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::graph_file::GraphFile;
use crate::formats::lines::Line;
use crate::formats::weights::WeightKind;
use std::{string::String, vec::Vec};

#[derive(Default)]
pub(crate) struct SectionCheck {
    /// The comments of one word, like `# a`, if the file begins with one.
    headings: Vec<Heading>,
    /// The first `#` that stands alone below some edges.
    divider: Option<Divider>,
}

struct Heading {
    word: String,
    edges_above: usize,
}

#[derive(Clone, Copy)]
struct Divider {
    line: u64,
    edges_above: usize,
}

impl SectionCheck {
    pub(crate) fn note(&mut self, comment: Line<'_>, edges_above: usize) -> ReadResult<()> {
        let line = comment.number;
        let text = comment.text.trim();
        if text == "#" && edges_above > 0 {
            self.divider.get_or_insert(Divider { line, edges_above });
        }
        if let Some(word) = text.strip_prefix("# ")
            && !word.contains(char::is_whitespace)
            && (line == 1 || !self.headings.is_empty())
        {
            let word = word.into();
            self.headings
                .try_push(Heading { word, edges_above })
                .map_err(ReadError::building(line))?;
        }
        Ok(())
    }

    pub(crate) fn finish(&self, file: &GraphFile) -> ReadResult<()> {
        if is_lgl(&self.headings, file) {
            let message = "this looks like LGL, an adjacency list, which is not read: convert it, \
                           as igraph does with `Read_Lgl` and then `write_ncol`. If the rows are \
                           edges, remove this line";
            return Err(Ambiguous.at(1, message));
        }
        if let Some(divider) = self.divider
            && is_tgf(divider, file)?
        {
            let message = "this looks like TGF, which lists its nodes above this line: remove \
                           those rows or, if they are edges, remove this line";
            return Err(Ambiguous.at(divider.line, message));
        }
        Ok(())
    }
}

/// LGL has `# a` over `b 5` for an edge from `a` to `b`. So several headings have rows, and some
/// heading is in a row too. `# a` over `a b` only sorts an edge list.
fn is_lgl(headings: &[Heading], file: &GraphFile) -> bool {
    let node = |heading: &Heading| file.names().node(&heading.word);
    let first_source = |heading: &Heading| Some(file.ends.get(heading.edges_above)?.0);
    let is_among_rows = |heading: &Heading| (1..file.edge_count()).contains(&heading.edges_above);
    let is_other_node = |heading: &Heading| {
        let node = node(heading);
        node.is_some() && node != first_source(heading)
    };
    file.weight_kind() == WeightKind::Unweighted
        && headings.iter().any(is_among_rows)
        && headings.iter().any(is_other_node)
}

/// TGF has `1 Oslo` and `2 Moss` over `#` over `1 2`. So each row above the divider begins with
/// another id, and the rows below have only those.
fn is_tgf(divider: Divider, file: &GraphFile) -> ReadResult<bool> {
    let (above, below) = file.ends.split_at(divider.edges_above);
    let node_count = file.names().len();
    let mut listings: Vec<u8> = zeroed(node_count).map_err(ReadError::building(divider.line))?;
    for &(node, _) in above {
        if listings[node as usize] > 0 {
            return Ok(false);
        }
        listings[node as usize] += 1;
    }
    let mut ends = below.iter().flat_map(|&(from, to)| [from, to]);
    Ok(!below.is_empty() && ends.all(|node| listings[node as usize] > 0))
}

#[cfg(test)]
mod tests {
    use crate::formats::read_edge_list;
    use std::string::ToString;

    fn is_refused_as(format: &str, text: &str) -> bool {
        let Err(error) = read_edge_list(text.as_bytes()) else {
            return false;
        };
        assert!(error.to_string().contains(format), "{error}");
        true
    }

    #[test]
    fn the_headings_of_lgl_are_nodes() {
        assert!(is_refused_as("LGL", "# a\nb 1\nc 2\n# b\nc 3"));
        assert!(!is_refused_as("LGL", "# roads\n1 2\n# rails\n2 3"));
        assert!(!is_refused_as("LGL", "# 1\n1 2\n1 3\n# 2\n2 3"));
        assert!(!is_refused_as("LGL", "# 3\n1 2\n2 3"));
    }

    #[test]
    fn the_edges_of_tgf_join_the_nodes_above() {
        assert!(is_refused_as("TGF", "1 Oslo\n2 Moss\n#\n1 2"));
        assert!(!is_refused_as("TGF", "1 2\n2 3\n#\n1 3"));
        assert!(!is_refused_as("TGF", "1 2\n1 3\n2 3\n#\n2 1"));
        assert!(!is_refused_as("TGF", "#\n1 2\n#"));
    }
}
