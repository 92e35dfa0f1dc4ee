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
    Dl,
    Dot,
    Gdf,
    Gml,
    Json,
    NetworkxAdjacency,
    Pajek,
    Xml,
}

impl OtherFormat {
    fn name(self) -> &'static str {
        match self {
            Self::Dl => "an adjacency list or matrix in UCINET's DL",
            Self::Dot => "DOT",
            Self::Gdf => "GDF",
            Self::Gml => "GML",
            Self::Json => "JSON or a Python literal",
            Self::NetworkxAdjacency => "an adjacency list of networkx",
            Self::Pajek => "Pajek",
            Self::Xml => "XML, such as GraphML or GEXF",
        }
    }

    /// The function of networkx that reads it, if there is one.
    fn reader(self) -> Option<&'static str> {
        match self {
            Self::Dl | Self::Gdf => None,
            Self::Dot => Some("`nx_pydot.read_dot`"),
            Self::Gml => Some("`read_gml`"),
            Self::Json => Some("`node_link_graph` or `from_edgelist`"),
            Self::NetworkxAdjacency => Some("`read_adjlist` or `read_multiline_adjlist`"),
            Self::Pajek => Some("`read_pajek`"),
            Self::Xml => Some("`read_graphml` or `read_gexf`"),
        }
    }
}

pub(crate) fn check(sample: &[Line<'_>]) -> ReadResult<()> {
    let Some((format, line)) = recognize(sample) else {
        return Ok(());
    };
    let name = format.name();
    let converter = match format.reader() {
        Some(reader) => format!("networkx does with {reader} and then `write_edgelist`"),
        None => "Gephi does when it exports the table of edges".into(),
    };
    let message =
        format!("this is {name}, which is not read: convert it to an edge list, as {converter}");
    Err(Syntax.at(line, message))
}

/// The format, and the line that shows it.
fn recognize(sample: &[Line<'_>]) -> Option<(OtherFormat, u64)> {
    let lines: Vec<Line<'_>> = content(sample).take(MAX_LEADING_LINES).collect();
    let first = lines.first()?;
    if has_stamp_of_networkx(sample) {
        return Some((OtherFormat::NetworkxAdjacency, sample[1].number));
    }
    if first.text.to_lowercase().starts_with("nodedef>") {
        return Some((OtherFormat::Gdf, first.number));
    }
    if opens_lists_of_dl(&lines) {
        return Some((OtherFormat::Dl, first.number));
    }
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

/// networkx begins its adjacency lists, and no edge list, with three comments: the command, the
/// time like `# GMT Tue Dec 1 05:00:00 2026`, and the graph's name.
fn has_stamp_of_networkx(sample: &[Line<'_>]) -> bool {
    let [command, time, name, ..] = sample else {
        return false;
    };
    let is_time = time.text.starts_with("# GMT ") && time.text.split_whitespace().count() == 7;
    command.is_comment() && is_time && name.is_comment()
}

/// As `dl n=3` does over `format = nodelist1`. The rows of its `edgelist1` are edges.
fn opens_lists_of_dl(lines: &[Line<'_>]) -> bool {
    let texts: Vec<String> = lines.iter().map(|line| line.text.to_lowercase()).collect();
    let has_keyword = texts[0].split_whitespace().next() == Some("dl");
    let has_data = texts.iter().any(|text| text.trim() == "data:");
    has_keyword && has_data && !texts.iter().any(|text| text.contains("edgelist"))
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
            ("nodedef>name VARCHAR,label VARCHAR", Gdf),
            ("DL n=3\nformat = nodelist1\ndata:", Dl),
            (
                "#a.py\n# GMT Tue Dec  1 05:00:00 2026\n# \n0 1 2",
                NetworkxAdjacency,
            ),
        ] {
            assert_eq!(format_of(text), Some(format), "{text}");
        }
    }

    #[test]
    fn ids_with_brackets_open_no_format() {
        for text in [
            "graph tree {}",
            "graph [a]",
            "dl ul",
            "DL n=3\nformat = edgelist1\ndata:",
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
