//! The words of a comment that may declare something.

use crate::formats::lines::Line;
use std::{string::String, vec::Vec};

/// Whether a line is a comment, or one that a spreadsheet has put in quotes.
pub(super) fn is_banner(line: Line<'_>) -> bool {
    line.is_comment() || line.text.starts_with("\"%")
}

/// The words in lower case, without the marks, quotes and delimiters around them.
pub(super) fn words(line: Line<'_>) -> Vec<String> {
    let is_gap = |character: char| !character.is_alphanumeric() && character != '-';
    let words = line.text.split(is_gap).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
