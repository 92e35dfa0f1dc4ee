//! Formats that are not read. The message names the format, and says how to convert it.

use crate::formats::edge_list::split::sample::content;
use crate::formats::error::ReadErrorKind::Syntax;
use crate::formats::error::ReadResult;
use crate::formats::lines::Line;
use std::{format, string::String, vec::Vec};

/// How many lines may come before the `graph` of DOT or GML, or the vertices of Pajek.
const MAX_LEADING_LINES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
enum OtherFormat {
    Dot,
    Gml,
    Json,
    Pajek,
    Xml,
}

impl OtherFormat {
    fn name(self) -> &'static str {
        match self {
            Self::Dot => "DOT",
            Self::Gml => "GML",
            Self::Json => "JSON or a Python literal",
            Self::Pajek => "Pajek",
            Self::Xml => "XML, such as GraphML or GEXF",
        }
    }

    /// The function of networkx that reads it.
    fn reader(self) -> &'static str {
        match self {
            Self::Dot => "`nx_pydot.read_dot`",
            Self::Gml => "`read_gml`",
            Self::Json => "`node_link_graph` or `from_edgelist`",
            Self::Pajek => "`read_pajek`",
            Self::Xml => "`read_graphml` or `read_gexf`",
        }
    }
}

pub(crate) fn check(sample: &[Line<'_>]) -> ReadResult<()> {
    let Some((format, line)) = recognize(sample) else {
        return Ok(());
    };
    let (name, reader) = (format.name(), format.reader());
    let message = format!(
        "this is {name}, which is not read: convert it to an edge list, as networkx does with \
         {reader} and then `write_edgelist`"
    );
    Err(Syntax.at(line, message))
}

/// The format, and the line that shows it.
fn recognize(sample: &[Line<'_>]) -> Option<(OtherFormat, u64)> {
    let lines: Vec<Line<'_>> = content(sample).take(MAX_LEADING_LINES).collect();
    let first = lines.first()?;
    if opens_xml(first.text.trim()) {
        return Some((OtherFormat::Xml, first.number));
    }
    if opens_json(first.text.trim()) {
        return Some((OtherFormat::Json, first.number));
    }
    for (index, line) in lines.iter().enumerate() {
        let text = with_next_bracket(line.text, lines.get(index + 1));
        if opens_dot(&text) {
            return Some((OtherFormat::Dot, line.number));
        }
        if opens_gml(&text) {
            return Some((OtherFormat::Gml, line.number));
        }
        if text.starts_with("*vertices") {
            return Some((OtherFormat::Pajek, line.number));
        }
    }
    None
}

/// The line in lower case, with the next if that is only an opening bracket.
fn with_next_bracket(text: &str, next: Option<&Line<'_>>) -> String {
    let next = next.map_or("", |line| line.text.trim());
    let bracket = if matches!(next, "{" | "[") { next } else { "" };
    text.trim().to_lowercase() + bracket
}

/// As `<?xml` and `<graphml>` do, but not `<NUMBER OF NODES>` or an id like `<http://a>`.
fn opens_xml(text: &str) -> bool {
    let openings = [
        "<?xml",
        "<!--",
        "<!DOCTYPE",
        "<graphml",
        "<gexf",
        "<graph ",
        "<graph>",
        "<osm",
    ];
    openings.iter().any(|opening| text.starts_with(opening))
}

/// As `{"nodes":`, `[[1, 2],` and `(1, 2)` do, but not ids like `[a] [b]` or `(0,1) (0,2)`.
fn opens_json(text: &str) -> bool {
    let inside = text.trim_start_matches(['{', '[', '(', ' ']);
    let brackets = &text[..text.len() - inside.len()];
    if brackets.is_empty() {
        return false;
    }
    let opens_object = brackets.contains('{') && inside.contains(':');
    let opens_string = inside.starts_with(['"', '\'']);
    let opens_list_of_rows = brackets.starts_with('[') && brackets.trim().len() > 1;
    let row = inside.trim_end_matches(',').strip_suffix([']', ')']);
    let is_one_row = row.is_some_and(|row| !row.contains([']', ')']));
    let has_items = inside.contains(',') && (opens_list_of_rows || is_one_row);
    inside.is_empty() || (opens_object && opens_string) || has_items
}

/// As `digraph G {` does, but not networkx's row `graph tree {'weight': 2}` or `graph tree {}`.
fn opens_dot(text: &str) -> bool {
    let Some((head, body)) = text.split_once('{') else {
        return false;
    };
    let mut words = head.split_whitespace().skip_while(|&word| word == "strict");
    match words.next() {
        Some("digraph") => !body.starts_with('\''),
        Some("graph") => !body.starts_with(['\'', '}']),
        _ => false,
    }
}

/// As `graph [` does, but not the edge `graph [a]`.
fn opens_gml(text: &str) -> bool {
    let after_keyword = text.strip_prefix("graph").map(str::trim_start);
    let body = after_keyword.and_then(|rest| rest.strip_prefix('['));
    body.is_some_and(|body| body.is_empty() || body.starts_with([' ', '\t']) || body.contains('['))
}

#[cfg(test)]
mod tests {
    use super::OtherFormat::*;
    use super::*;
    use crate::formats::lines::lines_of;

    fn format_of(text: &str) -> Option<OtherFormat> {
        recognize(&lines_of(text)).map(|(format, _)| format)
    }

    #[test]
    fn each_format_is_known_by_its_opening() {
        for (text, format) in [
            ("/* roads */\nstrict graph G\n{", Dot),
            ("digraph{a->b}", Dot),
            ("Creator \"x\"\ngraph\n[", Gml),
            ("{\n\"nodes\": []", Json),
            ("{\"from\": 1, \"to\": 2}", Json),
            ("[[1, 2], [2, 3]]", Json),
            ("(1, 2)\n(2, 3)", Json),
            ("*Network x\n*Vertices 3", Pajek),
            ("<graphml>", Xml),
        ] {
            assert_eq!(format_of(text), Some(format), "{text}");
        }
    }

    #[test]
    fn ids_with_brackets_open_no_format() {
        for text in [
            "graph tree {}",
            "graph [a]",
            "[a] [b]",
            "[[a]] [[b]]",
            "(0,1) (0,2)",
            "{a},{b}",
            "<http://a> <http://b>",
        ] {
            assert_eq!(format_of(text), None, "{text}");
        }
    }
}
