//! Numbered lines of bounded length, however they end.

use super::error::refuse;
use super::{ReadError, Result};
use crate::fallible::out_of_memory;
use std::io::{BufRead, ErrorKind};
use std::{borrow::ToOwned, collections::VecDeque, string::String, vec::Vec};

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;
pub(super) const SAMPLE_ROWS: usize = 64;

/// A line that is not blank. Bytes that are not UTF-8 stand as U+FFFD, so that they do no harm
/// in a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a str,
}

impl Line<'_> {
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

pub(super) struct Lines<R> {
    reader: R,
    /// The lines that have been looked at but not taken.
    ahead: VecDeque<(u64, String)>,
    current: String,
    bytes: Vec<u8>,
    count: u64,
    /// The bytes in the blank lines that have been read since the last line of text.
    blank_bytes: usize,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            ahead: VecDeque::new(),
            current: String::new(),
            bytes: Vec::new(),
            count: 0,
            blank_bytes: 0,
            after_carriage_return: false,
        }
    }

    /// The number of the last line read.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Whether the last line of text is followed by more blank lines than a quoted field can hold.
    pub(super) fn has_long_gap(&self) -> bool {
        self.blank_bytes > MAX_LINE_BYTES
    }

    pub(super) fn next(&mut self) -> Result<Option<Line<'_>>> {
        self.next_unless_long_gap(false)
    }

    /// As `next`, but if `stops_at_gap`, it is also `None` at a [long gap](Self::has_long_gap).
    pub(super) fn next_unless_long_gap(&mut self, stops_at_gap: bool) -> Result<Option<Line<'_>>> {
        if let Some((number, text)) = self.ahead.pop_front() {
            self.current = text;
            return Ok(Some(Line {
                number,
                text: &self.current,
            }));
        }
        Ok(self.read_text(stops_at_gap)?.then_some(Line {
            number: self.count,
            text: &self.current,
        }))
    }

    /// The line that comes `offset` after the next, which stays to be taken.
    pub(super) fn peek(&mut self, offset: usize) -> Result<Option<Line<'_>>> {
        self.peek_unless_long_gap(offset, false)
    }

    fn peek_unless_long_gap(
        &mut self,
        offset: usize,
        stops_at_gap: bool,
    ) -> Result<Option<Line<'_>>> {
        while self.ahead.len() <= offset && self.read_text(stops_at_gap)? {
            let reserved = self.ahead.try_reserve(1).map_err(out_of_memory);
            reserved.map_err(ReadError::building(self.count))?;
            self.ahead
                .push_back((self.count, core::mem::take(&mut self.current)));
        }
        Ok(self.ahead.get(offset).map(|(number, text)| Line {
            number: *number,
            text,
        }))
    }

    /// The lines to come, which stay to be taken: enough for `SAMPLE_ROWS` rows, or fewer long ones.
    pub(super) fn sample(&mut self) -> Result<Vec<Line<'_>>> {
        let (mut count, mut rows, mut bytes, mut is_quoted) = (0, 0, 0, false);
        // Only the splitter can tell for sure whether a quote is open.
        let mut may_be_quoted = false;
        let mut last_number = 0;
        while rows < SAMPLE_ROWS && bytes <= MAX_LINE_BYTES {
            let Some(line) = self.peek_unless_long_gap(count, may_be_quoted)? else {
                break;
            };
            if may_be_quoted {
                bytes += (line.number - last_number) as usize;
            }
            last_number = line.number;
            if is_quoted || !line.is_comment() {
                may_be_quoted |= line.text.contains('"');
                is_quoted ^= line.text.matches('"').count() % 2 == 1;
                (rows, bytes) = (rows + usize::from(!is_quoted), bytes + line.text.len());
            }
            count += 1;
        }
        let lines = self.ahead.iter().map(|(number, text)| Line {
            number: *number,
            text,
        });
        Ok(lines.take(count).collect())
    }

    /// Reads the next line that is not blank into `current`, and says whether there was one.
    fn read_text(&mut self, stops_at_gap: bool) -> Result<bool> {
        while !(stops_at_gap && self.has_long_gap()) && self.read_bytes()? {
            if let Some(fault) = why_not_text(&self.bytes) {
                refuse!(Encoding, self.count, "the file is {fault}");
            }
            // Files joined end to end have a byte-order mark on a later line too.
            let text = String::from_utf8_lossy(&self.bytes);
            text.trim_start_matches('\u{feff}')
                .clone_into(&mut self.current);
            if !self.current.trim_start().is_empty() {
                self.blank_bytes = 0;
                return Ok(true);
            }
            self.blank_bytes = self.blank_bytes.saturating_add(self.bytes.len() + 1);
        }
        Ok(false)
    }

    /// Reads up to the next LF, CRLF or CR into `bytes`, and says whether there was a line.
    fn read_bytes(&mut self) -> Result<bool> {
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
            if core::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let len = end.unwrap_or(chunk.len());
            if self.bytes.len() + len > MAX_LINE_BYTES {
                refuse!(
                    TooLarge,
                    number,
                    "the line is past the limit of {MAX_LINE_BYTES} bytes"
                );
            }
            self.bytes.extend_from_slice(&chunk[..len]);
            self.after_carriage_return = chunk.get(len) == Some(&b'\r');
            self.reader.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.count = number;
        Ok(true)
    }
}

fn why_not_text(line: &[u8]) -> Option<&'static str> {
    match line {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some("UTF-16: save it as UTF-8"),
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', ..] => Some("compressed: unpack it"),
        [b'P', b'K', 3, 4, ..] => Some("an archive or a workbook: unpack it, or save it as text"),
        _ => line
            .contains(&0)
            .then_some("binary or UTF-16: save it as UTF-8 text"),
    }
}
