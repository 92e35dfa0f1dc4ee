//! Known graphs, written in many layouts, are read rightly or refused.

use super::writer::{NamedEdge, NamedGraph, Top, WrittenFile, write_file};
use crate::common::random::Random;
use pathseek::formats::{ReadError, read_graph};
use std::collections::BTreeMap;

/// The ways in which a file can be, byte for byte, a usual way to write another graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Twin {
    /// `0,1,2` is an edge if 0 or 1 is a node further down, or between spaces if 2 is one.
    NumberedHeaderAsEdge,
    /// A title, a header or a footer has the shape of an edge, and the ids are names too.
    WordsAsEdge,
    /// A first edge is words where a title or a header would be, and they appear nowhere else.
    FirstEdgeAsHeader,
    /// Each of the few rows splits at another separator as well.
    OtherSeparator,
    /// No edge is outside a comment.
    AllEdgesAsComments,
}

#[derive(Debug, Default)]
struct Tally {
    right: u32,
    refused: u32,
    twins: BTreeMap<Twin, u32>,
}

fn read(file: &WrittenFile) -> Result<NamedGraph, ReadError> {
    let read = read_graph(&file.bytes()[..])?;
    let name = |node| read.names().name(node).unwrap().to_owned();
    let edges = read.edges::<f64>()?;
    Ok(NamedGraph {
        nodes: read.names().iter().map(String::from).collect(),
        edges: edges
            .map(|(from, to, weight)| (name(from), name(to), weight))
            .collect(),
        is_undirected: read.layout().ends_with("; undirected"),
    })
}

fn is_number(id: &str) -> bool {
    id.parse::<u64>().is_ok()
}

/// The edges that were read above and below the written ones, if those were all read rightly.
fn extra_edges<'a>(written: &NamedGraph, read: &'a NamedGraph) -> Option<Vec<[&'a str; 2]>> {
    let count = written.edges.len();
    let first = read
        .edges
        .windows(count)
        .rposition(|edges| edges == written.edges)?;
    let extra = read.edges[..first]
        .iter()
        .chain(&read.edges[first + count..]);
    Some(extra.map(|(from, to, _)| [&from[..], &to[..]]).collect())
}

/// Whether a first row of words in a delimited table shows itself by appearing nowhere else, while
/// other names recur.
fn is_telltale_header(file: &WrittenFile, read: &NamedGraph) -> bool {
    let (from, to, _) = &read.edges[0];
    let is_new_word = |id: &String| !is_number(id) && !file.graph.nodes.contains(id);
    let names_recur = file.graph.nodes.len() < 2 * file.graph.edges.len();
    let is_delimited = !file.style.separator.starts_with(' ');
    is_delimited && is_new_word(from) && is_new_word(to) && names_recur
}

/// Why nothing tells `read` from the graph that was written, if that is so.
fn twin(file: &WrittenFile, read: &NamedGraph) -> Option<Twin> {
    let WrittenFile { graph, style, .. } = file;
    let is_node = |id: &str| graph.nodes.contains(id);
    let has_names = !graph.nodes.iter().all(|id| is_number(id));

    if let Some(extra) = extra_edges(graph, read) {
        let counts_on = style.separator.starts_with(' ') && is_node("2");
        let could_be_edge = is_node("0") || is_node("1") || counts_on;
        if style.top == Top::NumberedHeader && extra == [["0", "1"]] {
            return could_be_edge.then_some(Twin::NumberedHeaderAsEdge);
        }
        let is_among_its_like = has_names || extra.iter().flatten().any(|id| is_node(id));
        let is_twin = !extra.is_empty() && is_among_its_like && !is_telltale_header(file, read);
        return is_twin.then_some(Twin::WordsAsEdge);
    }

    // A header like `end,start` turns the edges round, and may be an edge if it has a node.
    let extra_count = read.edges.len().saturating_sub(graph.edges.len());
    if style.top == Top::KnownHeader && extra_count > 0 {
        let has_node = |(from, to, _): &NamedEdge| is_node(from) || is_node(to);
        return read.edges[..extra_count]
            .iter()
            .any(has_node)
            .then_some(Twin::WordsAsEdge);
    }

    let is_lone_word = |id: &String| !is_number(id) && !read.nodes.contains(id);
    let is_lone = |(from, to, _): &NamedEdge| is_lone_word(from) && is_lone_word(to);
    if let Some(skipped) = graph.edges.strip_suffix(&read.edges[..])
        && skipped.len() <= 2
        && skipped.iter().all(is_lone)
    {
        return Some(Twin::FirstEdgeAsHeader);
    }

    let is_comment = |(from, ..): &NamedEdge| from.starts_with(['#', '%']);
    if graph.edges.iter().all(is_comment) {
        return Some(Twin::AllEdgesAsComments);
    }
    let has_other_separator = |id: &str| id.contains([',', ';', '|', ' ']);
    let is_twofold = |(from, to, _): &NamedEdge| {
        style.has_notes() || has_other_separator(from) || has_other_separator(to)
    };
    let mut rows = graph.edges.iter().filter(|edge| !is_comment(edge));
    let is_twin = style.top != Top::KnownHeader && rows.all(is_twofold);
    is_twin.then_some(Twin::OtherSeparator)
}

fn tally(files: u32) -> Tally {
    let mut random = Random(0x5EED);
    let mut tally = Tally::default();
    let mut misreads = Vec::new();
    for _ in 0..files {
        let file = write_file(&mut random);
        match read(&file) {
            Ok(graph) if graph == file.graph => tally.right += 1,
            Ok(graph) => match twin(&file, &graph) {
                Some(twin) => *tally.twins.entry(twin).or_default() += 1,
                None => misreads.push(file.text),
            },
            Err(_) => tally.refused += 1,
        }
    }
    assert!(misreads.is_empty(), "{misreads:#?}");
    // To refuse every file would be safe too.
    assert!(tally.right > files / 3 * 2, "{tally:?}");
    tally
}

#[test]
fn each_layout_is_read_rightly_or_refused() {
    tally(3000);
}

#[test]
#[ignore = "slow in a debug build"]
fn each_of_many_layouts_is_read_rightly_or_refused() {
    println!("{:?}", tally(100_000));
}
