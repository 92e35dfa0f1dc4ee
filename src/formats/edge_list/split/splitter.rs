//! Gathering lines into rows. The csv library splits at a delimiter, and undoes all quoting.

use super::row::Row;
use crate::formats::error::ReadErrorKind::{Syntax, TooLarge};
use crate::formats::error::ReadResult;
use crate::formats::lines::{Blanks, Line, MAX_LINE_BYTES};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::vec::Vec;

/// What separates fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delimiter {
    /// Any run of white space.
    WhiteSpace,
    /// One ASCII character.
    Mark(u8),
}

impl Delimiter {
    pub(crate) const TAB: Self = Self::Mark(b'\t');
    pub(crate) const COMMA: Self = Self::Mark(b',');

    pub(crate) fn from_byte(byte: u8) -> ReadResult<Self> {
        match byte {
            b' ' => Ok(Self::WhiteSpace),
            b'"' | b'\n' | b'\r' | 128.. => {
                let message = "the `delimiter` must be ASCII, and not a quote or a line break";
                Err(Syntax.at(1, message))
            }
            mark => Ok(Self::Mark(mark)),
        }
    }

    pub(crate) fn byte(self) -> u8 {
        match self {
            Self::WhiteSpace => b' ',
            Self::Mark(mark) => mark,
        }
    }

    /// `text` without the padding before its first field.
    fn skip_padding(self, text: &str) -> &str {
        // Most fields have no padding or one byte of it, which needs no decoding.
        match text.as_bytes() {
            [b'!'..=b'~', ..] => return text,
            [b' ' | b'\t', b'!'..=b'~', ..] if self == Self::WhiteSpace => return &text[1..],
            _ => {}
        }
        text.trim_start_matches(|character: char| {
            let is_mark = matches!(self, Self::Mark(mark) if char::from(mark) == character);
            (character.is_whitespace() && !is_mark) || character == '\u{feff}'
        })
    }
}

pub(crate) struct Splitter {
    delimiter: Delimiter,
    csv: Reader,
    row: Row,
    /// The library's output. Its first `filled` bytes are the field so far.
    unquoted: Vec<u8>,
    filled: usize,
    /// Whether the last line ended inside a quoted field.
    is_in_quotes: bool,
}

impl Splitter {
    pub(crate) fn new(delimiter: Delimiter) -> Self {
        // Between spaces, a tab ends a quoted field too. The library is never given a line break.
        let terminator = match delimiter {
            Delimiter::WhiteSpace => b'\t',
            Delimiter::Mark(_) => b'\n',
        };
        let csv = ReaderBuilder::new()
            .delimiter(delimiter.byte())
            .terminator(Terminator::Any(terminator))
            .build();
        Self {
            delimiter,
            csv,
            row: Row::default(),
            unquoted: Vec::new(),
            filled: 0,
            is_in_quotes: false,
        }
    }

    pub(crate) fn is_in_quotes(&self) -> bool {
        self.is_in_quotes
    }

    /// Whether the next line matters even if it is blank.
    pub(crate) fn blanks(&self) -> Blanks {
        if self.is_in_quotes {
            Blanks::Keep
        } else {
            Blanks::Skip
        }
    }

    /// Begins a row with `line`, or goes on with one whose quote is open. Gives the row if it ends
    /// here and is not empty.
    pub(crate) fn feed(&mut self, line: Line<'_>) -> ReadResult<Option<&Row>> {
        let mut rest = if self.is_in_quotes {
            self.resume_quoted_field(line)?
        } else {
            self.row.restart(line.number);
            self.csv.reset();
            Some(line.text)
        };
        self.row.last_line = line.number;
        while let Some(text) = rest {
            rest = self.take_field(text)?;
        }
        let has_row = !self.is_in_quotes && !self.row.is_empty();
        Ok(has_row.then_some(&self.row))
    }

    /// The row that `line` would be by itself, if it would be one.
    pub(crate) fn split_alone(&mut self, line: Line<'_>) -> Option<&Row> {
        self.is_in_quotes = false;
        self.feed(line).ok().flatten()
    }

    /// Refuses a file that ends inside quotes.
    pub(crate) fn finish(&self) -> ReadResult<()> {
        if self.is_in_quotes {
            let message = "a quote is never closed: close it, or remove it";
            return Err(Syntax.at(self.row.line, message));
        }
        Ok(())
    }

    /// Takes the first field of `text`. Like the functions that it calls, it gives the rest of the
    /// line, or `None` if no other field follows.
    fn take_field<'a>(&mut self, text: &'a str) -> ReadResult<Option<&'a str>> {
        let text = self.delimiter.skip_padding(text);
        self.filled = 0;
        if text.starts_with('"') {
            self.take_quoted_field(text, 1)
        } else if self.delimiter == Delimiter::WhiteSpace {
            self.take_word(text)
        } else {
            let (field, rest) = self.read_field(text);
            self.row.push(field.trim_end(), false)?;
            Ok(rest)
        }
    }

    fn take_word<'a>(&mut self, text: &'a str) -> ReadResult<Option<&'a str>> {
        self.row.has_remark = self.row.cells() >= 2 && text.starts_with('#');
        if text.is_empty() || self.row.has_remark {
            return Ok(None);
        }
        let (word, rest) = text.split_at(word_length(text));
        self.row.push(word, false)?;
        Ok(Some(rest).filter(|rest| !rest.is_empty()))
    }

    /// Puts back the line breaks before `line`, and goes on with the field.
    fn resume_quoted_field<'a>(&mut self, line: Line<'a>) -> ReadResult<Option<&'a str>> {
        self.is_in_quotes = false;
        let breaks = usize::try_from(line.number - self.row.last_line).unwrap_or(usize::MAX);
        self.unquoted.truncate(self.filled);
        self.filled = self.filled.saturating_add(breaks);
        self.check_field_size()?;
        self.unquoted.resize(self.filled, b'\n');
        self.take_quoted_field(line.text, 0)
    }

    /// `text` is inside the quotes from the byte `inside` on.
    fn take_quoted_field<'a>(
        &mut self,
        text: &'a str,
        inside: usize,
    ) -> ReadResult<Option<&'a str>> {
        let (raw, rest) = self.read_field(text);
        self.check_field_size()?;
        if has_text_after_closing_quote(&raw[inside..]) {
            let message = "text follows a closing quote: put the whole field in quotes and double \
                           those inside it, put `# ` before the row, or set `delimiter`";
            return Err(Syntax.at(self.row.line, message));
        }
        self.is_in_quotes = rest.is_none() && self.is_quote_open();
        if !self.is_in_quotes {
            let field = str::from_utf8(&self.unquoted[..self.filled]);
            let field = field.expect("text is still UTF-8 without its quotes");
            self.row.push(field.trim(), true)?;
        }
        Ok(rest)
    }

    /// Has the library read up to the next delimiter. Gives the text that it read, and the rest.
    fn read_field<'a>(&mut self, text: &'a str) -> (&'a str, Option<&'a str>) {
        // To the library, no input means the end of the file.
        if text.is_empty() {
            return (text, None);
        }
        let room = self.filled + text.len() + 1;
        if self.unquoted.len() < room {
            self.unquoted.resize(room, 0);
        }
        let output = &mut self.unquoted[self.filled..];
        let (outcome, read, written) = self.csv.read_field(text.as_bytes(), output);
        self.filled += written;
        match outcome {
            ReadFieldResult::Field { .. } => (&text[..read - 1], Some(&text[read..])),
            _ => (text, None),
        }
    }

    /// Asks the library, at the end of a line: a delimiter would end the field unless it is so.
    fn is_quote_open(&mut self) -> bool {
        let (outcome, _, _) = self.csv.read_field(&[self.delimiter.byte()], &mut [0; 2]);
        !matches!(outcome, ReadFieldResult::Field { .. })
    }

    fn check_field_size(&self) -> ReadResult<()> {
        if self.filled > MAX_LINE_BYTES {
            let message = "a quote is open past the limit of 1 MiB: close it";
            return Err(TooLarge.at(self.row.line, message));
        }
        Ok(())
    }
}

/// The number of bytes before the first white space.
fn word_length(text: &str) -> usize {
    // Plain ASCII is passed over with no decoding.
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    let rest = &text[plain..];
    plain + rest.find(char::is_whitespace).unwrap_or(rest.len())
}

/// Whether a field goes on after its closing quote, as `"b"x` does. The library forgives that, but
/// it is how a lost quote shows. `raw` begins inside the quotes.
fn has_text_after_closing_quote(raw: &str) -> bool {
    // A doubled quote closes and opens again at once, with nothing in between.
    let mut is_inside = true;
    for byte in raw.trim_end().bytes() {
        if byte == b'"' {
            is_inside = !is_inside;
        } else if !is_inside {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;
    use std::string::String;

    /// The fields of the last row, with a `/` between each two.
    fn split(text: &str, delimiter: Delimiter) -> ReadResult<String> {
        let mut splitter = Splitter::new(delimiter);
        let mut last = String::new();
        for line in lines_of(text) {
            if let Some(row) = splitter.feed(line)? {
                last = Vec::from_iter(row.fields()).join("/");
            }
        }
        splitter.finish()?;
        Ok(last)
    }

    #[test]
    fn fields_are_trimmed_and_unquoted() {
        let csv = |text| split(text, Delimiter::COMMA).unwrap();
        assert_eq!(csv(r#" a ,, "b,""c""" ,5",,"#), r#"a//b,"c"/5""#);
        assert_eq!(csv("\"a,\n\n\"\"b\",c"), "a,\n\n\"b/c");
        let words = split("a\t\"b c\"\td # remark", Delimiter::WhiteSpace);
        assert_eq!(words.unwrap(), "a/b c/d");
    }

    #[test]
    fn a_lost_quote_is_refused() {
        for text in ["\"a\"x,b", "a,\"b\nc,\"d\"", "a,\"b"] {
            assert_eq!(split(text, Delimiter::COMMA).unwrap_err().line(), 1);
        }
    }
}
