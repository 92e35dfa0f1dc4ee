//! The first lines of an edge list, from which its layout is worked out.

use super::fields::{Fields, MAX_FIELDS};
use crate::fallible::TryPush;
use crate::formats::error::refuse;
use crate::formats::lines::{Line, Lines};
use crate::formats::{ReadError, Result};
use std::io::BufRead;
use std::string::String;
use std::vec::Vec;

const SAMPLE_LINES: usize = 64;

pub(super) fn is_delimiter(byte: u8) -> bool {
    byte.is_ascii() && byte != b'"'
}

/// Whether a line is a spreadsheet's empty row.
pub(super) fn is_empty_row(line: Line<'_>) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

/// The first lines that are not comments, and what the comments among them declare.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) lines: Vec<(u64, String)>,
    tight_comments: Vec<(u64, String)>,
    /// From a spreadsheet's `sep=;` line.
    pub(super) delimiter: Option<u8>,
    /// From a SNAP comment such as `# Nodes: 3 Edges: 5`: its line, and the number of edges.
    pub(super) declared_edges: Option<(u64, u64)>,
}

impl Sample {
    pub(super) fn take(lines: &mut Lines<impl BufRead>) -> Result<Self> {
        let mut sample = Self::default();
        while sample.len() < SAMPLE_LINES {
            let Some(line) = lines.next()? else { break };
            let lower = line.text.to_lowercase();
            match lower.as_bytes() {
                _ if lower.starts_with("%%matrixmarket") => refuse!(
                    Syntax,
                    line.number,
                    "this is a Matrix Market file, whose size line would pass for an edge: remove \
                     this line and that one"
                ),
                &[b's', b'e', b'p', b'=', delimiter] if is_delimiter(delimiter) => {
                    sample.delimiter = Some(delimiter)
                }
                _ if is_empty_row(line) => {}
                _ if !line.is_comment() => sample.lines.push((line.number, line.text.into())),
                _ if sample.lines.is_empty() => {
                    let declared = declared_edges(&lower).map(|edges| (line.number, edges));
                    sample.declared_edges = sample.declared_edges.or(declared);
                }
                _ => {}
            }
            if line.is_tight_comment() {
                sample
                    .tight_comments
                    .try_push((line.number, line.text.into()))
                    .map_err(ReadError::building(line.number))?;
            }
        }
        Ok(sample)
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn number(&self, index: usize) -> u64 {
        self.lines.get(index).map_or(1, |line| line.0)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines.iter().map(|(number, text)| Line { number: *number, text })
    }

    pub(super) fn tight_comments(&self) -> impl Iterator<Item = Line<'_>> {
        self.tight_comments.iter().map(|(number, text)| Line { number: *number, text })
    }

    /// Each line's fields, up to one too many, or none if it cannot be split.
    pub(super) fn split(&self, delimiter: u8) -> Vec<Vec<String>> {
        let mut fields = Fields::new(delimiter);
        let split = |line| match fields.split(line) {
            Ok(()) => fields.iter().take(MAX_FIELDS + 1).map(String::from).collect(),
            Err(_) => Vec::new(),
        };
        self.iter().map(split).collect()
    }
}

fn declared_edges(comment: &str) -> Option<u64> {
    let count = comment.split_once("edges:")?.1.split_whitespace().next()?;
    count.replace(',', "").parse().ok()
}
