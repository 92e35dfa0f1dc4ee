//! Writes random graphs in many layouts. It knows nothing of the reader.

use crate::common::random::Random;
use std::collections::BTreeSet;

/// The ids of the ends, and the weight.
pub type NamedEdge = (String, String, f64);

/// A graph by the ids of its nodes.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedGraph {
    pub nodes: BTreeSet<String>,
    /// In the order of the rows. With no weights, each weighs 1.
    pub edges: Vec<NamedEdge>,
    pub is_undirected: bool,
}

/// What stands above the edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Top {
    Nothing,
    KnownHeader,
    UnknownHeader,
    CommentedHeader,
    /// pandas' `0,1,2`.
    NumberedHeader,
    SizeLine,
    MatrixMarket,
    Konect,
    Snap,
    /// Nothing, but each row ends in networkx's attributes.
    Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ids {
    FromZero,
    FromOne,
    Sparse,
    Letters,
    Names,
    Awkward,
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Weights {
    None,
    Whole,
    Signed,
    DecimalPoint,
    DecimalComma,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    From,
    To,
    Weight,
    RowNumber,
    Note,
}

#[derive(Debug)]
pub struct Style {
    pub top: Top,
    pub separator: &'static str,
    pub title: Option<&'static str>,
    pub footer: Option<&'static str>,
    ids: Ids,
    weights: Weights,
    parts: Vec<Part>,
    quotes_all: bool,
    has_comments: bool,
    line_end: &'static str,
    is_utf16: bool,
}

impl Style {
    pub fn has_notes(&self) -> bool {
        self.parts.contains(&Part::Note)
    }
}

pub struct WrittenFile {
    pub graph: NamedGraph,
    pub style: Style,
    pub text: String,
}

impl WrittenFile {
    pub fn bytes(&self) -> Vec<u8> {
        if !self.style.is_utf16 {
            return self.text.clone().into();
        }
        let units = [0xFEFF].into_iter().chain(self.text.encode_utf16());
        units.flat_map(u16::to_le_bytes).collect()
    }
}

const LETTERS: [&str; 12] = ["a", "b", "c", "e", "n", "p", "s", "t", "u", "v", "w", "x"];
const NAMES: [&str; 12] = [
    "ann", "bob", "cy", "Oslo", "Bergen", "東京", "n1", "n2", "graph", "start", "end", "O'Hare",
];
const AWKWARD: [&str; 16] = [
    "New York",
    "Smith, J.",
    "Lee, K.",
    "#rust",
    "%tax",
    "Pier #1",
    "Gate 2",
    "a;b",
    "x|y",
    "the \"Hub\"",
    "2001 10",
    "007",
    "from",
    "to",
    "any{}",
    "(0,1)",
];
const TITLES: [&str; 8] = [
    "Roads",
    "Road map",
    "Roads of Rome",
    "Roads, 2024",
    "Roads 2024",
    "Export; final",
    "The roads that we counted",
    "Test case 7",
];
const KNOWN_NAMES: [[&str; 3]; 7] = [
    ["source", "target", "weight"],
    ["From", "To", "Length (km)"],
    ["u", "v", "w"],
    ["node1", "node2", "cost"],
    ["FromNodeId", "ToNodeId", "distance"],
    ["start", "end", "minutes"],
    ["Origin City", "Destination City", "fare"],
];
const UNKNOWN_NAMES: [[&str; 3]; 4] = [
    ["person", "friend", "score"],
    ["Von", "Nach", "Entfernung"],
    ["起点", "终点", "距离"],
    ["left", "right", "km"],
];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn one_in(random: &mut Random, odds: u32) -> bool {
    random.below(odds) == 0
}

pub fn write_file(random: &mut Random) -> WrittenFile {
    let style = choose_style(random);
    let graph = choose_graph(random, &style);

    let mut lines: Vec<String> = style.title.into_iter().map(String::from).collect();
    lines.extend(top_lines(random, &style, &graph));
    for (number, edge) in graph.edges.iter().enumerate() {
        lines.push(edge_line(random, &style, number, edge));
        if style.has_comments && one_in(random, 4) {
            lines.push(pick(random, &["", "# note", "% checked by hand", "// a, b"]).into());
        }
    }
    lines.extend(style.footer.map(String::from));
    let text = lines.join(style.line_end) + pick(random, &["", style.line_end]);
    WrittenFile { graph, style, text }
}

fn choose_style(random: &mut Random) -> Style {
    use {Ids::*, Top::*};
    let top = match random.below(4) {
        0 => Nothing,
        1 => KnownHeader,
        2 => pick(
            random,
            &[
                UnknownHeader,
                UnknownHeader,
                CommentedHeader,
                NumberedHeader,
            ],
        ),
        _ => pick(
            random,
            &[SizeLine, SizeLine, MatrixMarket, Konect, Snap, Attributes],
        ),
    };
    let ids = match top {
        MatrixMarket | Konect => FromOne,
        _ => pick(
            random,
            &[FromZero, FromOne, Sparse, Letters, Names, Awkward, Mixed],
        ),
    };
    let weights = match random.below(7) {
        0..3 => Weights::None,
        3 => Weights::Whole,
        4 => Weights::Signed,
        5 if top != Attributes => Weights::DecimalComma,
        _ => Weights::DecimalPoint,
    };
    let has_banner = matches!(top, MatrixMarket | Konect | Snap);
    let has_title = !has_banner && one_in(random, 5);
    Style {
        top,
        separator: pick(
            random,
            &[" ", " ", "  ", "\t", "\t", ",", ",", ", ", ";", "|"],
        ),
        title: has_title.then(|| pick(random, &TITLES)),
        footer: one_in(random, 30).then(|| pick(random, &["End", "The end", "End of file"])),
        ids,
        weights,
        parts: choose_parts(random, top, weights),
        quotes_all: !has_banner && top != Attributes && one_in(random, 8),
        has_comments: one_in(random, 5),
        line_end: pick(random, &["\n", "\n", "\r\n", "\r"]),
        is_utf16: one_in(random, 20),
    }
}

/// Only a header with known names can say that the columns are others than the usual.
fn choose_parts(random: &mut Random, top: Top, weights: Weights) -> Vec<Part> {
    let mut parts = vec![Part::From, Part::To];
    if weights != Weights::None && top != Top::Attributes {
        parts.push(Part::Weight);
    }
    if !matches!(top, Top::KnownHeader | Top::CommentedHeader) {
        return parts;
    }
    if one_in(random, 4) {
        let turn = random.below(parts.len() as u32);
        parts.rotate_left(turn as usize);
    }
    if one_in(random, 4) {
        parts.insert(0, Part::RowNumber);
    }
    if one_in(random, 4) {
        parts.push(Part::Note);
    }
    parts
}

fn choose_graph(random: &mut Random, style: &Style) -> NamedGraph {
    let node_count = 2 + random.below(11);
    let offset = random.below(16) as usize;
    let id = |node: u32| match style.ids {
        Ids::FromZero => node.to_string(),
        Ids::FromOne => (node + 1).to_string(),
        Ids::Sparse => (node * 37 + 10).to_string(),
        Ids::Letters => LETTERS[(node as usize + offset) % LETTERS.len()].into(),
        Ids::Awkward => AWKWARD[(node as usize + offset) % AWKWARD.len()].into(),
        Ids::Mixed if node.is_multiple_of(2) => node.to_string(),
        Ids::Names | Ids::Mixed => NAMES[(node as usize + offset) % NAMES.len()].into(),
    };
    let most_edges = pick(random, &[3, 10, 10, 20, 20, 100]);
    let mut graph = NamedGraph {
        nodes: BTreeSet::new(),
        edges: Vec::new(),
        is_undirected: false,
    };
    for _ in 0..=random.below(most_edges) {
        let from = id(random.below(node_count));
        let to = id(random.below(node_count));
        let weight = match style.weights {
            Weights::None => 1.0,
            Weights::Whole => f64::from(random.below(20)),
            Weights::Signed => f64::from(random.below(2000)) - 1000.0,
            Weights::DecimalPoint | Weights::DecimalComma => f64::from(random.below(99)) / 4.0,
        };
        graph.nodes.extend([from.clone(), to.clone()]);
        graph.edges.push((from, to, weight));
    }
    let has_banner = matches!(style.top, Top::MatrixMarket | Top::Konect | Top::Snap);
    if style.ids == Ids::FromOne && (has_banner || style.top == Top::SizeLine) {
        graph.nodes.extend((0..node_count).map(id));
    }
    graph.is_undirected = has_banner && one_in(random, 2);
    graph
}

fn top_lines(random: &mut Random, style: &Style, graph: &NamedGraph) -> Vec<String> {
    let (nodes, edges) = (graph.nodes.len(), graph.edges.len());
    let by_direction = |undirected, directed| {
        if graph.is_undirected {
            undirected
        } else {
            directed
        }
    };
    let is_weighted = style.weights != Weights::None;
    let by_weights = |weighted, unweighted| if is_weighted { weighted } else { unweighted };
    match style.top {
        Top::Nothing | Top::Attributes => Vec::new(),
        Top::KnownHeader => vec![header_line(style, pick(random, &KNOWN_NAMES))],
        Top::UnknownHeader => vec![header_line(style, pick(random, &UNKNOWN_NAMES))],
        Top::NumberedHeader => vec![header_line(style, ["0", "1", "2"])],
        Top::CommentedHeader => {
            let mark = pick(random, &["#", "# "]);
            vec![mark.to_owned() + &header_line(style, pick(random, &KNOWN_NAMES))]
        }
        Top::SizeLine => vec![format!("{nodes}{}{edges}", style.separator)],
        Top::MatrixMarket => {
            let entries = by_weights("real", "pattern");
            let symmetry = by_direction("symmetric", "general");
            vec![
                format!("%%MatrixMarket matrix coordinate {entries} {symmetry}"),
                "% sym unweighted".into(),
                format!("{nodes} {nodes} {edges}"),
            ]
        }
        Top::Konect => vec![
            format!(
                "% {} {}",
                by_direction("sym", "asym"),
                by_weights("signed", "unweighted")
            ),
            format!("% {edges} {nodes} {nodes}"),
        ],
        Top::Snap => vec![
            format!(
                "# {} graph: roads.txt",
                by_direction("Undirected", "Directed")
            ),
            format!("# Nodes: {nodes} Edges: {edges}"),
        ],
    }
}

fn header_line(style: &Style, [from, to, weight]: [&str; 3]) -> String {
    let name = |part: &Part| match part {
        Part::From => from,
        Part::To => to,
        Part::Weight => weight,
        Part::RowNumber => "id",
        Part::Note => "note",
    };
    let names = style.parts.iter().map(|part| quoted(style, name(part)));
    names.collect::<Vec<_>>().join(style.separator)
}

fn edge_line(
    random: &mut Random,
    style: &Style,
    number: usize,
    (from, to, weight): &NamedEdge,
) -> String {
    let mut fields = Vec::new();
    for part in &style.parts {
        let field = match part {
            Part::From => from.clone(),
            Part::To => to.clone(),
            Part::Weight if style.weights == Weights::DecimalComma => {
                weight.to_string().replace('.', ",")
            }
            Part::Weight => weight.to_string(),
            Part::RowNumber => number.to_string(),
            Part::Note => pick(random, &["flat", "walk;bike", "steep, icy", "a|b"]).into(),
        };
        fields.push(quoted(style, &field));
    }
    match (style.top, style.weights) {
        (Top::Attributes, Weights::None) => fields.push("{}".into()),
        (Top::Attributes, _) => fields.push(format!("{{'weight': {weight}}}")),
        _ => {}
    }
    fields.join(style.separator)
}

/// Quotes a field only where CSV must, so `#rust` stays bare.
fn quoted(style: &Style, field: &str) -> String {
    let needs_quotes = field.contains(&style.separator[..1]) || field.contains('"');
    if style.quotes_all || needs_quotes {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field.into()
    }
}
