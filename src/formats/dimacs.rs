//! DIMACS graphs, and the PACE dialect of them.

use super::error::{Quoted, refuse};
use super::graph_file::Builder;
use super::lines::{Line, Lines};
use super::names::MAX_NODES;
use super::number::{is_integer, parse_count};
use super::{GraphFile, Result};
use std::io::BufRead;
use std::string::ToString;

/// Declared nodes that no arc touches are kept while the declared count is at most this many
/// plus `NODES_PER_ARC` for each arc read, so that a header alone cannot claim much memory.
const FREE_NODES: u64 = 1 << 16;
const NODES_PER_ARC: u64 = 8;

/// How many lines, comments apart, are searched for a sign of the format.
const LINES_SNIFFED: usize = 8;

struct Header {
    line: u64,
    nodes: u64,
    arcs: u64,
    undirected: bool,
}

/// A line's first words. The keyword is in lower case, and is 0 if the line has none.
struct Words<'a> {
    keyword: u8,
    rest: [&'a str; 4],
}

impl<'a> Words<'a> {
    fn of(line: Line<'a>) -> Self {
        let separates = |c: char| c.is_whitespace() || matches!(c, ';' | '"');
        let has_commas = line
            .text
            .trim_start()
            .trim_matches('"')
            .get(1..)
            .is_some_and(|rest| rest.trim_start_matches('"').starts_with(','));
        let words = line.text.split(move |c| separates(c) || (has_commas && c == ','));
        let mut words = words
            .filter(|word| !word.is_empty())
            .take_while(|word| !word.starts_with('#'))
            .peekable();
        let keyword =
            words.next_if(|word| word.len() == 1 && word.as_bytes()[0].is_ascii_alphabetic());
        let keyword = match keyword {
            _ if line.is_comment() => b'c',
            Some(word) => word.as_bytes()[0].to_ascii_lowercase(),
            None => 0,
        };
        Self { keyword, rest: core::array::from_fn(|_| words.next().unwrap_or("")) }
    }
}

/// Whether the lines to come are DIMACS. An edge list may have nodes named `a`, `c` or `p`, but
/// its rows have three fields where these have four.
pub(super) fn is_next_in(lines: &mut Lines<impl BufRead>) -> Result<bool> {
    let (mut offset, mut sniffed) = (0, 0);
    while let Some(line) = lines.peek(offset)?.filter(|_| sniffed < LINES_SNIFFED) {
        match Words::of(line) {
            Words { keyword: b'c', .. } => {}
            Words { keyword: b'p', rest: [_, nodes, arcs, ""] }
                if is_integer(nodes) && is_integer(arcs) =>
            {
                return Ok(true);
            }
            Words { keyword: b'a', rest: [from, to, weight, ""] }
                if is_integer(from) && is_integer(to) && !weight.is_empty() =>
            {
                return Ok(true);
            }
            _ => sniffed += 1,
        }
        offset += 1;
    }
    Ok(false)
}

pub(super) fn read(mut lines: Lines<impl BufRead>) -> Result<GraphFile> {
    let (mut builder, mut header) = (Builder::default(), None::<Header>);
    let mut weighted = None;
    while let Some(line) = lines.next()? {
        let (Words { keyword, rest }, number) = (Words::of(line), line.number);
        let undirected = header.as_ref().is_some_and(|header| header.undirected);
        let (ends, weight) = match (keyword, rest) {
            (b'c', _) | (0, ["", ..]) => continue,
            (b'p', _) if header.is_some() || weighted.is_some() => {
                refuse!(Syntax, number, "a `p` line must come once, before the arcs")
            }
            (b'p', _) => {
                header = Some(Header::read(rest, number)?);
                continue;
            }
            (b'a', [from, to, weight, ""]) if !weight.is_empty() && !undirected => {
                ([from, to], Some(weight))
            }
            (0 | b'e', [from, to, weight, ""]) if undirected => {
                ([from, to], Some(weight).filter(|w| !w.is_empty()))
            }
            _ => {
                let expected = if undirected { "FROM TO" } else { "a FROM TO WEIGHT" };
                refuse!(
                    Syntax,
                    number,
                    "expected `{expected}` but found {}: begin the line with `c ` if it is a \
                     comment",
                    Quoted(line.text)
                )
            }
        };
        if *weighted.get_or_insert(weight.is_some()) != weight.is_some() {
            refuse!(
                Syntax,
                number,
                "some edges have a weight and some have none: give one to all, or to none"
            );
        }
        let ends = [
            node_id(ends[0], header.as_ref(), number)?,
            node_id(ends[1], header.as_ref(), number)?,
        ];
        builder.add_edge(ends, weight, number)?;
        if let Some(header) = &header {
            header.check_not_exceeded(builder.file(), number)?;
        }
    }
    match &header {
        Some(header) => header.complete(&mut builder)?,
        None if weighted.is_none() => {
            refuse!(Syntax, lines.count(), "the file has no `p` line and no arcs")
        }
        None => {}
    }
    builder.finish(header.is_some_and(|header| header.undirected), lines.count())
}

/// The id without a sign or leading zeros, since DIMACS ids are numbers.
fn node_id<'a>(text: &'a str, header: Option<&Header>, line: u64) -> Result<&'a str> {
    let id = parse_count(text, "a node id", line)?;
    if let Some(Header { nodes, .. }) = header.filter(|header| id > header.nodes) {
        refuse!(
            HeaderMismatch,
            line,
            "node {id} is past the {nodes} nodes that the `p` line declares"
        );
    }
    Ok(if id == 0 { "0" } else { text.trim_start_matches(['+', '0']) })
}

impl Header {
    fn read(words: [&str; 4], line: u64) -> Result<Self> {
        let [problem, nodes, arcs, ""] = words else {
            refuse!(Syntax, line, "expected `p sp NODES ARCS`, and nothing after it");
        };
        let is = |name: &&str| problem.eq_ignore_ascii_case(name);
        let undirected = ["tw", "td", "edge", "edges", "col", "cep", "ds"].iter().any(is);
        if !undirected && !is(&"sp") {
            refuse!(
                Syntax,
                line,
                "the problem is {}: expected `sp`, or `tw` or `edge` for an undirected graph",
                Quoted(problem)
            );
        }
        let (nodes, arcs) = (
            parse_count(nodes, "the node count", line)?,
            parse_count(arcs, "the arc count", line)?,
        );
        if nodes > MAX_NODES as u64 || arcs > u32::MAX.into() {
            refuse!(
                TooLarge,
                line,
                "{nodes} nodes and {arcs} arcs are past the limits of {MAX_NODES} and {}",
                u32::MAX
            );
        }
        Ok(Self { line, nodes, arcs, undirected })
    }

    fn check_not_exceeded(&self, file: &GraphFile, line: u64) -> Result<()> {
        if file.edge_count() as u64 > self.arcs {
            refuse!(
                HeaderMismatch,
                line,
                "there are more arcs than the {} that the `p` line declares",
                self.arcs
            );
        }
        Ok(())
    }

    /// Checks the totals, and adds the nodes that no arc touches.
    fn complete(&self, builder: &mut Builder) -> Result<()> {
        let Self { line, nodes, arcs, .. } = *self;
        let (found, names) = (builder.file().edge_count(), builder.file().names());
        if found as u64 != arcs {
            refuse!(
                HeaderMismatch,
                line,
                "the `p` line declares {arcs} arcs, but the file has {found}: it may be cut short"
            );
        }
        let counts_from_zero = names.node("0").is_some();
        if counts_from_zero && names.node(&nodes.to_string()).is_some() {
            refuse!(
                HeaderMismatch,
                line,
                "the `p` line declares {nodes} nodes, but the ids run from 0 to {nodes}"
            );
        }
        if (names.len() as u64) < nodes && nodes <= FREE_NODES + NODES_PER_ARC * arcs {
            let first = u64::from(!counts_from_zero);
            for id in first..first + nodes {
                builder.add_node(&id.to_string(), line)?;
            }
        }
        Ok(())
    }
}
