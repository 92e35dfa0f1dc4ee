//! DIMACS graphs, and the PACE dialect of them.

use super::error::{Quoted, refuse};
use super::graph_file::Builder;
use super::lines::{Line, Lines};
use super::number::{is_integer, parse_count};
use super::{GraphFile, Result, names::MAX_NODES, sizes::Sizes};
use std::{io::BufRead, string::String};

/// Those of DIMACS and of the PACE challenges.
const UNDIRECTED_PROBLEMS: &str = "edge edges col tw td tdp tww vc cep ds ocr";

/// How many comments with no space after their `c` may come before the `p` line.
const MOST_PACE_COMMENTS: usize = 1000;

struct Header {
    sizes: Sizes,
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
        let words = line
            .text
            .split(move |c| separates(c) || (has_commas && c == ','));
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
        Self {
            keyword,
            rest: core::array::from_fn(|_| words.next().unwrap_or("")),
        }
    }
}

/// Whether the lines to come are DIMACS. An edge list may have nodes named `a`, `c` or `p`, but
/// its rows have three fields where these have four.
pub(super) fn is_next_in(lines: &mut Lines<impl BufRead>) -> Result<bool> {
    let (mut offset, mut could_be_rows) = (0, 0);
    while let Some(line) = lines
        .peek(offset)?
        .filter(|_| could_be_rows < MOST_PACE_COMMENTS)
    {
        let Words {
            keyword,
            rest: [first, second, third, fourth],
        } = Words::of(line);
        match keyword {
            b'c' => {}
            b'p' => return Ok(!is_integer(first) && is_integer(second) && is_integer(third)),
            b'a' if could_be_rows == 0 && fourth.is_empty() => {
                return Ok(is_integer(first) && is_integer(second) && !third.is_empty());
            }
            _ if is_pace_comment(line) => could_be_rows += 1,
            0 if first.trim_matches(',').is_empty() => {}
            _ => break,
        }
        offset += 1;
    }
    Ok(false)
}

/// Whether these words are the `p` line of an undirected graph.
pub(super) fn declares_undirected(words: &[String]) -> bool {
    matches!(words, [p, kind, nodes, ..] if p == "p" && is_undirected(kind) && is_integer(nodes))
}

fn is_undirected(problem: &str) -> bool {
    UNDIRECTED_PROBLEMS
        .split(' ')
        .any(|name| problem.eq_ignore_ascii_case(name))
}

/// PACE needs no space after the `c`.
fn is_pace_comment(line: Line<'_>) -> bool {
    line.text.starts_with(['c', 'C'])
}

pub(super) fn read(mut lines: Lines<impl BufRead>) -> Result<GraphFile> {
    let (mut builder, mut header) = (Builder::default(), None::<Header>);
    while let Some(line) = lines.next()? {
        let (Words { keyword, rest }, number) = (Words::of(line), line.number);
        let undirected = header.as_ref().is_some_and(|header| header.undirected);
        let (ends, weight) = match (keyword, rest) {
            (b'c', _) | (0, ["", ..]) => continue,
            _ if is_pace_comment(line) => continue,
            (b'p', _) if header.is_some() || builder.file().edge_count() > 0 => {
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
                let expected = if undirected {
                    "FROM TO"
                } else {
                    "a FROM TO WEIGHT"
                };
                refuse!(
                    Syntax,
                    number,
                    "expected `{expected}` but found {}: begin the line with `c ` if it is a \
                     comment",
                    Quoted(line.text)
                )
            }
        };
        let ends = [
            node_id(ends[0], header.as_ref(), number)?,
            node_id(ends[1], header.as_ref(), number)?,
        ];
        builder.add_edge(ends, weight, number)?;
        let arcs = header
            .as_ref()
            .map_or(u64::MAX, |header| header.sizes.edges[0]);
        if builder.file().edge_count() as u64 > arcs {
            refuse!(
                HeaderMismatch,
                number,
                "the `p` line declares only {arcs} arcs"
            );
        }
    }
    match &header {
        Some(header) => header.sizes.complete(&mut builder)?,
        None if builder.file().edge_count() == 0 => {
            refuse!(
                Syntax,
                lines.count(),
                "the file has no `p` line and no arcs"
            )
        }
        None => {}
    }
    builder.finish(
        "DIMACS",
        header.is_some_and(|header| header.undirected),
        lines.count(),
    )
}

/// The id without a sign or leading zeros, since DIMACS ids are numbers.
fn node_id<'a>(text: &'a str, header: Option<&Header>, line: u64) -> Result<&'a str> {
    let id = parse_count(text, "a node id", line)?;
    if let Some(nodes) = header
        .map(|header| header.sizes.nodes)
        .filter(|&nodes| id > nodes)
    {
        refuse!(
            HeaderMismatch,
            line,
            "node {id} is past the {nodes} nodes that the `p` line declares"
        );
    }
    Ok(if id == 0 {
        "0"
    } else {
        text.trim_start_matches(['+', '0'])
    })
}

impl Header {
    fn read([problem, nodes, second, third]: [&str; 4], line: u64) -> Result<Self> {
        let is = |name: &str| problem.eq_ignore_ascii_case(name);
        let undirected = is_undirected(problem);
        if !undirected && !is("sp") {
            let problem = Quoted(problem);
            refuse!(
                Syntax,
                line,
                "the problem is {problem}: expected sp {UNDIRECTED_PROBLEMS}"
            );
        }
        // `ocr` counts the nodes of each of its two sides.
        let (more_nodes, arcs) = match third {
            _ if is("ocr") => (parse_count(second, "the node count", line)?, third),
            "" => (0, second),
            _ => refuse!(
                Syntax,
                line,
                "expected `p sp NODES ARCS`, and nothing after it"
            ),
        };
        let nodes = parse_count(nodes, "the node count", line)?.saturating_add(more_nodes);
        let arcs = parse_count(arcs, "the arc count", line)?;
        if nodes > MAX_NODES as u64 || arcs > u32::MAX.into() {
            refuse!(
                TooLarge,
                line,
                "the limits are {MAX_NODES} nodes and {} arcs",
                u32::MAX
            );
        }
        Ok(Self {
            sizes: Sizes {
                line,
                nodes,
                edges: [arcs].into(),
            },
            undirected,
        })
    }
}
