//! DIMACS graphs, and the PACE dialect of them.

use super::builder::GraphFileBuilder;
use super::error::ReadErrorKind::{HeaderMismatch, Syntax, TooLarge};
use super::error::{Quoted, ReadResult};
use super::graph_file::GraphFile;
use super::lines::{Line, Lines};
use super::names::MAX_NODES;
use super::number::{is_integer, parse_count};
use super::sizes::{DeclaredCount, DeclaredSizes};
use std::{format, io::BufRead, string::ToString};

/// The problems of DIMACS and of the PACE challenges whose graphs are undirected.
const UNDIRECTED_PROBLEMS: &str = "edge edges col tw td tdp tww vc cep ds ocr";

/// How many comments with no space after their `c` may come before the `p` line.
const MAX_PACE_COMMENTS: usize = 1000;

const MAX_ARCS: u64 = u32::MAX as u64;

/// Reads a whole file.
pub(super) fn read_lines(mut lines: Lines<impl BufRead>) -> ReadResult<GraphFile> {
    let mut builder = GraphFileBuilder::default();
    let mut problem: Option<ProblemLine> = None;
    while let Some(line) = lines.next()? {
        let words = DimacsWords::new(line);
        if words.keyword == Some(b'c') || words.is_empty() || is_pace_comment(line) {
            continue;
        }
        if let Some(source) = words.source() {
            node_id(source, problem.as_ref(), line.number)?;
        } else if words.keyword != Some(b'p') {
            read_arc(line, &words, problem.as_ref(), &mut builder)?;
        } else if problem.is_none() && builder.file().edge_count() == 0 {
            problem = Some(ProblemLine::parse(words.arguments, line.number)?);
        } else {
            let message = "a `p` line must come once, before the arcs";
            return Err(Syntax.at(line.number, message));
        }
    }
    if let Some(problem) = &problem {
        problem.check_first_id(builder.file())?;
        problem.sizes().complete(&mut builder)?;
    } else if builder.file().edge_count() == 0 {
        return Err(Syntax.at(lines.count(), "the file has no `p` line and no arcs"));
    }
    let is_undirected = problem.is_some_and(|problem| problem.is_undirected);
    builder.finish("DIMACS", is_undirected, lines.count())
}

/// Whether the lines to come are DIMACS. An edge list may have nodes named `a`, `c` or `p`, but its
/// rows have three fields where these have four.
pub(super) fn is_dimacs(lines: &mut Lines<impl BufRead>) -> ReadResult<bool> {
    let mut offset = 0;
    // Each of these could also be a row of an edge list, so only a `p` line can then decide.
    let mut pace_comments = 0;
    while let Some(line) = lines.peek(offset)? {
        if pace_comments == MAX_PACE_COMMENTS {
            break;
        }
        let words = DimacsWords::new(line);
        let [first, second, third, fourth] = words.arguments;
        match words.keyword {
            Some(b'c') => {}
            Some(b'p') => return Ok(words.has_problem_and_sizes()),
            Some(b'a') if pace_comments == 0 && fourth.is_empty() => {
                return Ok(is_integer(first) && is_integer(second) && !third.is_empty());
            }
            _ if is_pace_comment(line) => pace_comments += 1,
            // A spreadsheet saves an empty row as commas.
            None if first.trim_matches(',').is_empty() => {}
            _ => break,
        }
        offset += 1;
    }
    Ok(false)
}

/// The `p` line, if that is the first of `lines` that is no comment.
pub(super) fn leading_problem_line(lines: &[Line<'_>]) -> Option<ProblemLine> {
    let is_comment = |line: Line<'_>| line.is_blank() || line.is_comment() || is_pace_comment(line);
    let line = *lines.iter().find(|&&line| !is_comment(line))?;
    let words = DimacsWords::new(line);
    if words.keyword != Some(b'p') {
        return None;
    }
    ProblemLine::parse(words.arguments, line.number).ok()
}

fn is_undirected_problem(problem: &str) -> bool {
    UNDIRECTED_PROBLEMS
        .split(' ')
        .any(|name| problem.eq_ignore_ascii_case(name))
}

/// PACE needs no space after the `c`.
fn is_pace_comment(line: Line<'_>) -> bool {
    line.text.starts_with(['c', 'C'])
}

/// Adds the edge of a line that is neither a comment nor the `p` line.
fn read_arc(
    line: Line<'_>,
    words: &DimacsWords<'_>,
    problem: Option<&ProblemLine>,
    builder: &mut GraphFileBuilder,
) -> ReadResult<()> {
    let is_undirected = problem.is_some_and(|problem| problem.is_undirected);
    let [from, to, weight, extra] = words.arguments;
    let weight = (!weight.is_empty()).then_some(weight);
    let is_arc = if is_undirected {
        matches!(words.keyword, None | Some(b'e'))
    } else {
        words.keyword == Some(b'a') && weight.is_some()
    };
    if !is_arc || !extra.is_empty() {
        let expected = if is_undirected {
            "FROM TO"
        } else {
            "a FROM TO WEIGHT"
        };
        let found = Quoted(line.text);
        let message = format!(
            "expected `{expected}` but found {found}: begin the line with `c ` if it is a comment"
        );
        return Err(Syntax.at(line.number, message));
    }

    let from = node_id(from, problem, line.number)?;
    let to = node_id(to, problem, line.number)?;
    builder.add_edge([from, to], weight, line.number)?;
    if let Some(problem) = problem
        && builder.file().edge_count() as u64 > problem.arcs
    {
        let message = format!("the `p` line declares only {} arcs", problem.arcs);
        return Err(HeaderMismatch.at(line.number, message));
    }
    Ok(())
}

/// The id without a sign or leading zeros, since DIMACS ids are numbers.
fn node_id<'a>(text: &'a str, problem: Option<&ProblemLine>, line: u64) -> ReadResult<&'a str> {
    let id = parse_count(text, "a node id", line)?;
    if let Some(&ProblemLine { nodes, .. }) = problem
        && id > nodes
    {
        let message = format!("node {id} is past the {nodes} nodes that the `p` line declares");
        return Err(HeaderMismatch.at(line, message));
    }
    if id == 0 {
        return Ok("0");
    }
    Ok(text.trim_start_matches(['+', '0']))
}

/// A line's first words.
struct DimacsWords<'a> {
    /// The first word in lower case, if it is one letter. Any kind of comment has `c`.
    keyword: Option<u8>,
    /// The words after the keyword. Those that are missing are empty.
    arguments: [&'a str; 4],
}

impl<'a> DimacsWords<'a> {
    fn new(line: Line<'a>) -> Self {
        let splits_at_commas = has_comma_after_keyword(line.text);
        let is_separator =
            |c: char| c.is_whitespace() || matches!(c, ';' | '"') || (splits_at_commas && c == ',');
        let mut words = line
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .take_while(|word| !word.starts_with('#'))
            .peekable();
        let letter =
            words.next_if(|word| word.len() == 1 && word.as_bytes()[0].is_ascii_alphabetic());
        let keyword = if line.is_comment() {
            Some(b'c')
        } else {
            letter.map(|word| word.as_bytes()[0].to_ascii_lowercase())
        };
        let mut arguments = [""; 4];
        for (argument, word) in arguments.iter_mut().zip(words) {
            *argument = word;
        }
        Self { keyword, arguments }
    }

    fn is_empty(&self) -> bool {
        self.keyword.is_none() && self.arguments[0].is_empty()
    }

    /// Whether the arguments begin like `sp 3 2`.
    fn has_problem_and_sizes(&self) -> bool {
        let [problem, nodes, arcs, _] = self.arguments;
        !is_integer(problem) && is_integer(nodes) && is_integer(arcs)
    }

    /// The node of a line like `n 1`, which proposes a start and adds nothing to the graph.
    fn source(&self) -> Option<&'a str> {
        let [node, extra, ..] = self.arguments;
        (self.keyword == Some(b'n') && extra.is_empty()).then_some(node)
    }
}

/// Whether a line begins like `a,` or `"a",`. In any other line, a comma is a decimal mark.
fn has_comma_after_keyword(text: &str) -> bool {
    let unquoted = text.trim_start().trim_matches('"');
    let Some(after_keyword) = unquoted.get(1..) else {
        return false;
    };
    after_keyword.trim_start_matches('"').starts_with(',')
}

/// What the `p` line declares.
pub(super) struct ProblemLine {
    pub(super) line: u64,
    nodes: u64,
    arcs: u64,
    pub(super) is_undirected: bool,
}

impl ProblemLine {
    fn parse([problem, first, second, third]: [&str; 4], line: u64) -> ReadResult<Self> {
        let is_undirected = is_undirected_problem(problem);
        if !is_undirected && !problem.eq_ignore_ascii_case("sp") {
            let shown = Quoted(problem);
            let message = format!("the problem is {shown}: expected sp {UNDIRECTED_PROBLEMS}");
            return Err(Syntax.at(line, message));
        }
        let nodes;
        let arcs;
        if problem.eq_ignore_ascii_case("ocr") {
            // This problem counts the nodes of each of its two sides.
            let second_side = parse_count(second, "the node count", line)?;
            let first_side = parse_count(first, "the node count", line)?;
            nodes = first_side.saturating_add(second_side);
            arcs = parse_count(third, "the arc count", line)?;
        } else if third.is_empty() {
            nodes = parse_count(first, "the node count", line)?;
            arcs = parse_count(second, "the arc count", line)?;
        } else {
            return Err(Syntax.at(line, "expected `p sp NODES ARCS`, and nothing after it"));
        }
        if nodes > MAX_NODES as u64 || arcs > MAX_ARCS {
            let message = format!("the limits are {MAX_NODES} nodes and {MAX_ARCS} arcs");
            return Err(TooLarge.at(line, message));
        }
        Ok(Self {
            line,
            nodes,
            arcs,
            is_undirected,
        })
    }

    /// Refuses ids that run from 0 to the node count, which is one too many.
    fn check_first_id(&self, file: &GraphFile) -> ReadResult<()> {
        let is_node = |id: u64| file.names().node(&id.to_string()).is_some();
        if is_node(0) && is_node(self.nodes) {
            let message = format!(
                "this declares {0} nodes, but the ids run from 0 to {0}: raise the count",
                self.nodes
            );
            return Err(HeaderMismatch.at(self.line, message));
        }
        Ok(())
    }

    pub(super) fn sizes(&self) -> DeclaredSizes {
        DeclaredSizes {
            line: self.line,
            nodes: Some(DeclaredCount::Exactly(self.nodes)),
            edges: Some(DeclaredCount::Exactly(self.arcs)),
        }
    }
}
