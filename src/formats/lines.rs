//! Decoding a file into numbered lines of bounded length, however they end.

use super::error::ReadErrorKind::TooLarge;
use super::error::{ReadError, ReadResult};
use crate::fallible::out_of_memory;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::borrow::{Cow, ToOwned};
use std::io::{BufRead, BufReader, ErrorKind};
use std::{collections::VecDeque, format, string::String, vec::Vec};

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

/// A line of text. Bytes that are not UTF-8 stand as U+FFFD, so that they do no harm in a comment
/// or an unused column. [`check_is_text`] refuses them in whatever is used.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub(super) fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with(['#', '%']) || text.starts_with("//")
    }

    /// What follows the marks that begin a comment.
    pub(super) fn after_comment_marks(self) -> &'a str {
        self.text.trim_start().trim_start_matches(['#', '%', '/'])
    }
}

/// Refuses a part of a line if it had bytes that are not UTF-8.
pub(super) fn check_is_text(part: &str, line: u64) -> ReadResult<()> {
    if part.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ReadError::not_text(line));
    }
    Ok(())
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
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    peeked: VecDeque<PeekedLine>,
    /// The text of the last line read or taken.
    current: String,
    /// The last line read, before it is checked to be UTF-8.
    bytes: Vec<u8>,
    /// The number of lines read, with the blank ones.
    count: u64,
    /// Whether the last line ended in CR, so that an LF which follows belongs to it.
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(reader: R) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(reader);
        Self {
            reader: BufReader::new(decoder),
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

    pub(super) fn peek_with(
        &mut self,
        offset: usize,
        blanks: Blanks,
    ) -> ReadResult<Option<Line<'_>>> {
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

    /// The lines that have been peeked at and not yet taken.
    pub(super) fn peeked(&self) -> impl Iterator<Item = Line<'_>> {
        self.peeked.iter().map(PeekedLine::as_line)
    }

    /// Reads the next line into `current`, and says whether there was one.
    fn read_text(&mut self, blanks: Blanks) -> ReadResult<bool> {
        loop {
            if !self.read_bytes()? {
                return Ok(false);
            }
            // No text has a NUL, but UTF-16 without its mark does, and is valid UTF-8.
            if has_nul(&self.bytes) {
                return Err(ReadError::not_text(self.count));
            }
            let decoded = decode(&self.bytes);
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
            let line_end = find_line_end(chunk);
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

/// The index of the first LF or CR.
fn find_line_end(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 8;
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // With no early exit inside a block, its bytes are compared all at once.
    let is_clear = |block: &&[u8; BLOCK]| {
        block
            .iter()
            .fold(true, |clear, &byte| clear & (byte > b'\r'))
    };
    let (blocks, _) = bytes.as_chunks();
    let start = BLOCK * blocks.iter().take_while(is_clear).count();
    let offset = bytes[start..].iter().position(is_line_end)?;
    Some(start + offset)
}

/// As `String::from_utf8_lossy`, which is slower on valid text.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// With no early exit, many bytes are compared at once.
fn has_nul(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |found, &byte| found | (byte == 0))
}

/// The lines of `text`, for tests.
#[cfg(test)]
pub(super) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let numbered = (1..).zip(text.lines());
    numbered
        .map(|(number, text)| Line { number, text })
        .collect()
}
