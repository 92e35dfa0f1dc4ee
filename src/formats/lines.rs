//! Numbered lines of bounded length, however they end.

use super::error::ReadErrorKind::{Encoding, TooLarge};
use super::error::{ReadError, ReadResult};
use crate::fallible::out_of_memory;
use std::io::{BufRead, ErrorKind};
use std::{borrow::ToOwned, collections::VecDeque, format, string::String, vec::Vec};

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

/// How many rows are looked at to guess the layout of an edge list.
pub(super) const SAMPLE_ROWS: usize = 64;

/// A line of text. Bytes that are not UTF-8 stand as U+FFFD, so that they do no harm
/// in a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a str,
}

impl Line<'_> {
    fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub(super) fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with(['#', '%']) || text.starts_with("//")
    }

    /// Whether this is a comment whose mark could also be the start of a name.
    pub(super) fn is_tight_comment(self) -> bool {
        let after_mark = self.text.trim_start().trim_start_matches(['#', '%', '/']);
        self.is_comment() && after_mark.starts_with(|c: char| !c.is_whitespace())
    }
}

/// A line that has been looked at, but not yet taken.
struct PeekedLine {
    number: u64,
    text: String,
}

impl PeekedLine {
    fn as_line(&self) -> Line<'_> {
        Line {
            number: self.number,
            text: &self.text,
        }
    }
}

/// What to do with a line that holds only white space.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blanks {
    Skip,
    /// Inside quotes, such a line is part of a field, and counts towards its limit.
    Keep,
}

/// Reads lines, and can look ahead.
pub(super) struct Lines<R> {
    reader: R,
    peeked: VecDeque<PeekedLine>,
    /// The text of the last line read or taken.
    current: String,
    /// The last line read, before it is decoded.
    bytes: Vec<u8>,
    /// The number of lines read, with the blank ones.
    count: u64,
    /// Whether the last line ended in CR, so that an LF which follows belongs to it.
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            peeked: VecDeque::new(),
            current: String::new(),
            bytes: Vec::new(),
            count: 0,
            after_carriage_return: false,
        }
    }

    /// The number of the last line read.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Takes the next line that is not blank.
    pub(super) fn next(&mut self) -> ReadResult<Option<Line<'_>>> {
        self.next_with(Blanks::Skip)
    }

    pub(super) fn next_with(&mut self, blanks: Blanks) -> ReadResult<Option<Line<'_>>> {
        let number = loop {
            match self.peeked.pop_front() {
                Some(line) if blanks == Blanks::Skip && line.as_line().is_blank() => {}
                Some(line) => {
                    self.current = line.text;
                    break line.number;
                }
                None => {
                    if !self.read_text(blanks)? {
                        return Ok(None);
                    }
                    break self.count;
                }
            }
        };
        Ok(Some(Line {
            number,
            text: &self.current,
        }))
    }

    /// The line that comes `offset` after the next, without taking it.
    pub(super) fn peek(&mut self, offset: usize) -> ReadResult<Option<Line<'_>>> {
        self.peek_with(offset, Blanks::Skip)
    }

    fn peek_with(&mut self, offset: usize, blanks: Blanks) -> ReadResult<Option<Line<'_>>> {
        while self.peeked.len() <= offset {
            if !self.read_text(blanks)? {
                return Ok(None);
            }
            self.peeked
                .try_reserve(1)
                .map_err(out_of_memory)
                .map_err(ReadError::building(self.count))?;
            let text = core::mem::take(&mut self.current);
            self.peeked.push_back(PeekedLine {
                number: self.count,
                text,
            });
        }
        Ok(Some(self.peeked[offset].as_line()))
    }

    /// The lines to come, without taking them: enough for `SAMPLE_ROWS` rows, or fewer long ones.
    /// A row with a quoted field may span several lines.
    pub(super) fn sample(&mut self) -> ReadResult<Vec<Line<'_>>> {
        let mut line_count = 0;
        let mut rows = 0;
        let mut bytes = 0;
        // Counting quotes is only a guess. The splitter alone can tell whether one is open, so blank
        // lines are kept from the first quote on.
        let mut seems_in_quotes = false;
        let mut blanks = Blanks::Skip;
        while rows < SAMPLE_ROWS && bytes <= MAX_LINE_BYTES {
            let Some(line) = self.peek_with(line_count, blanks)? else {
                break;
            };
            line_count += 1;
            if line.is_comment() && !seems_in_quotes {
                continue;
            }
            bytes += line.text.len() + 1;
            let quotes = line.text.matches('"').count();
            if quotes > 0 {
                blanks = Blanks::Keep;
            }
            if quotes % 2 == 1 {
                seems_in_quotes = !seems_in_quotes;
            }
            if !seems_in_quotes && !line.is_blank() {
                rows += 1;
            }
        }
        let lines = self.peeked.iter().take(line_count);
        Ok(lines.map(PeekedLine::as_line).collect())
    }

    /// Reads the next line into `current`, and says whether there was one.
    fn read_text(&mut self, blanks: Blanks) -> ReadResult<bool> {
        loop {
            if !self.read_bytes()? {
                return Ok(false);
            }
            if let Some(fault) = why_not_text(&self.bytes) {
                return Err(Encoding.at(self.count, format_args!("the file is {fault}")));
            }
            let decoded = String::from_utf8_lossy(&self.bytes);
            // Files joined end to end have a byte-order mark on a later line too.
            let text = decoded.trim_start_matches('\u{feff}');
            text.clone_into(&mut self.current);
            if blanks == Blanks::Keep || !self.current.trim_start().is_empty() {
                return Ok(true);
            }
        }
    }

    /// Reads up to the next LF, CRLF or CR into `bytes`, and says whether there was a line.
    fn read_bytes(&mut self) -> ReadResult<bool> {
        self.bytes.clear();
        let number = self.count + 1;
        loop {
            let chunk = match self.reader.fill_buf() {
                Ok([]) if self.bytes.is_empty() => return Ok(false),
                Ok([]) => break,
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(ReadError::io(number, error)),
            };
            let completes_crlf = self.after_carriage_return && chunk[0] == b'\n';
            self.after_carriage_return = false;
            if completes_crlf {
                self.reader.consume(1);
                continue;
            }
            let line_end = memchr::memchr2(b'\n', b'\r', chunk);
            let len = line_end.unwrap_or(chunk.len());
            if self.bytes.len() + len > MAX_LINE_BYTES {
                let message = format!("the line is past the limit of {MAX_LINE_BYTES} bytes");
                return Err(TooLarge.at(number, message));
            }
            self.bytes.extend_from_slice(&chunk[..len]);
            if line_end.is_some() {
                self.after_carriage_return = chunk[len] == b'\r';
                self.reader.consume(len + 1);
                break;
            }
            self.reader.consume(len);
        }
        self.count = number;
        Ok(true)
    }
}

/// What the file is and what to do about it, if `line` shows that it is not UTF-8 text.
fn why_not_text(line: &[u8]) -> Option<&'static str> {
    match line {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some("UTF-16: save it as UTF-8"),
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', ..] => Some("compressed: unpack it"),
        [b'P', b'K', 3, 4, ..] => Some("an archive or a workbook: unpack it, or save it as text"),
        _ if line.contains(&0) => Some("binary or UTF-16: save it as UTF-8 text"),
        _ => None,
    }
}
