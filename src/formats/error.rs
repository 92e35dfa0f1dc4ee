//! Why a file could not be read.

use core::fmt::{self, Display, Write};
use std::boxed::Box;
use std::io;
use std::string::{String, ToString};

pub(super) type ReadResult<T> = Result<T, ReadError>;

/// Why a file could not be read. Its message names the line, the cause and the way out.
///
/// It converts into an [`Error`](crate::Error), so that one `?` serves reading and searching.
///
/// ```
/// use pathseek::formats::{ReadErrorKind, read_graph};
///
/// let error = read_graph("a b 5\nb c far".as_bytes()).unwrap_err();
/// assert_eq!((error.line(), error.kind()), (2, ReadErrorKind::Weight));
///
/// fn cost(text: &str) -> pathseek::Result<Option<u64>> {
///     let graph = read_graph(text.as_bytes())?.to_graph::<u32>()?;
///     pathseek::Search::new(&graph).start(0).goal(1).cost()
/// }
/// assert_eq!(cost("a b 5")?, Some(5));
/// assert_eq!(cost("a b 5\nb c far").unwrap_err().to_string(), error.to_string());
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ReadError {
    line: u64,
    kind: ReadErrorKind,
    message: String,
    source: Option<io::Error>,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The reader failed. The error's `source` says how.
    Io,
    /// The file is not text in UTF-8, or in UTF-16 with a byte-order mark.
    Encoding,
    /// A line is not what the format allows there.
    Syntax,
    /// A weight is not a finite number, or does not fit the type asked for.
    Weight,
    /// The file could be read in more than one way.
    Ambiguous,
    /// The file's contents disagree with its header.
    HeaderMismatch,
    /// A line, a graph or a map is past its limit.
    TooLarge,
    /// A table could not grow.
    OutOfMemory,
}

impl ReadError {
    /// The line at fault, counted from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The kind of fault.
    #[must_use]
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    pub(super) fn io(line: u64, source: io::Error) -> Self {
        let error = ReadErrorKind::Io.at(line, "reading failed");
        Self {
            source: Some(source),
            ..error
        }
    }

    pub(super) fn not_text(line: u64) -> Self {
        let message = "this is not UTF-8 text: decompress the file, or save it as UTF-8";
        ReadErrorKind::Encoding.at(line, message)
    }

    /// Adds a sentence of advice to the message, if there is one and the error is of this kind.
    pub(super) fn advise_on(mut self, kind: ReadErrorKind, advice: Option<&str>) -> Self {
        if let Some(advice) = advice
            && self.kind == kind
        {
            self.message += ". ";
            self.message += advice;
        }
        self
    }

    /// Converts the error of a table or a graph that could not be built, for `map_err`.
    pub(super) fn building<E: Into<crate::Error>>(line: u64) -> impl Fn(E) -> Self {
        move |error| match error.into() {
            crate::Error::OutOfMemory => {
                ReadErrorKind::OutOfMemory.at(line, "the file's contents do not fit in memory")
            }
            other => ReadErrorKind::TooLarge.at(line, other),
        }
    }
}

impl From<ReadError> for crate::Error {
    fn from(error: ReadError) -> Self {
        Self::read_failed(Box::new(error))
    }
}

impl ReadErrorKind {
    /// An error of this kind. Line 0, which is the end of an empty file, is reported as line 1.
    #[cold]
    pub(super) fn at(self, line: u64, message: impl Display) -> ReadError {
        ReadError {
            line: line.max(1),
            kind: self,
            message: message.to_string(),
            source: None,
        }
    }
}

/// Text from the file, as a message shows it: short, and with no control characters.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_CHARS: usize = 60;
        let mut chars = self.0.chars();
        f.write_char('`')?;
        for character in chars.by_ref().take(MAX_CHARS) {
            if character.is_control() {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        let is_cut_short = chars.next().is_some();
        if is_cut_short {
            f.write_char('…')?;
        }
        f.write_char('`')
    }
}
