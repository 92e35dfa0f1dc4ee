//! networkx: each row ends in a Python dict of attributes, as in `0 1 {'weight': 2}`.

use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{Quoted, ReadResult};
use crate::formats::lines::Line;
use crate::formats::number::is_numeric;
use std::format;

pub(crate) const DEFAULT_KEY: &str = "weight";

/// The line without its dict, and what is between the braces.
pub(super) fn cut(line: Line<'_>) -> Option<(Line<'_>, &str)> {
    let text = line.text.trim_end().strip_suffix('}')?;
    let mut braces = text.match_indices('{').map(|(index, _)| index);
    let brace = braces.find(|&brace| opens_dict(&text[..brace], &text[brace + 1..]))?;
    let row = Line {
        text: &text[..brace],
        ..line
    };
    Some((row, &text[brace + 1..]))
}

/// As [`cut`] if the file `has_attributes`. A line with no dict stays whole.
#[inline]
pub(crate) fn cut_if(has_attributes: bool, line: Line<'_>) -> (Line<'_>, &str) {
    let parts = if has_attributes { cut(line) } else { None };
    parts.unwrap_or((line, ""))
}

/// Whether the brace between these texts opens a dict. That of a name like `any{}` or `{a}` does
/// not.
fn opens_dict(before: &str, after: &str) -> bool {
    let begins_field = !before.is_empty() && !before.ends_with(char::is_alphanumeric);
    let next_mark = after.chars().find(|mark| matches!(mark, ':' | '{' | '}'));
    let has_key = after.starts_with('\'') || next_mark == Some(':');
    begins_field && (has_key || after.is_empty())
}

/// The value of `key`. The default key may be absent, if no other attribute is a number.
pub(crate) fn weight<'a>(dict: &'a str, key: &str, line: u64) -> ReadResult<Option<&'a str>> {
    let mut has_other_number = false;
    let mut rest = dict;
    while !rest.is_empty() {
        let (entry, later) = split_once_outside_brackets(rest, b',').unwrap_or((rest, ""));
        rest = later;
        let Some((name, value)) = split_once_outside_brackets(entry, b':') else {
            continue;
        };
        if plain(name).eq_ignore_ascii_case(key) {
            return Ok(Some(plain(value)));
        }
        has_other_number |= is_numeric(plain(value));
    }
    if key == DEFAULT_KEY && !has_other_number {
        return Ok(None);
    }
    let (key, dict) = (Quoted(key), Quoted(dict));
    let message = format!("{dict} has no {key}: to name the key after 0,1, set `columns`");
    Err(Ambiguous.at(line, message))
}

/// Splits Python's text at the first `separator` that is in no string and no brackets.
fn split_once_outside_brackets(text: &str, separator: u8) -> Option<(&str, &str)> {
    let mut depth = 0;
    let mut quote = None;
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            _ if quote == Some(byte) => quote = None,
            _ if quote.is_some() => {}
            b'\'' | b'"' => quote = Some(byte),
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' => depth -= 1,
            _ if byte == separator && depth == 0 => {
                return Some((&text[..index], &text[index + 1..]));
            }
            _ => {}
        }
    }
    None
}

/// A key or a value without its quotes, and numpy's `np.float64(2.5)` as `2.5`.
fn plain(literal: &str) -> &str {
    let literal = literal.trim();
    let call = literal.strip_prefix("np.");
    let argument = call.and_then(|call| call.split(['(', ')']).nth(1));
    // Python 2 wrote `u'weight'`.
    let text = argument.or(literal.strip_prefix("u'")).unwrap_or(literal);
    text.trim_matches([' ', '\'', '"'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dict(text: &str) -> Option<&str> {
        cut(Line { number: 1, text }).map(|(_, dict)| dict)
    }

    #[test]
    fn braces_in_a_name_open_no_dict() {
        assert_eq!(dict("a {b} {}"), Some(""));
        assert_eq!(dict("a b {1: {'weight': 2}}"), Some("1: {'weight': 2}"));
        assert_eq!(dict("main any{}"), None);
        assert_eq!(dict("{a} {b}"), None);
    }

    #[test]
    fn the_weight_is_an_outer_entry() {
        let weight = |dict| weight(dict, DEFAULT_KEY, 1);
        let nested = "1: {'weight': 9}, 'to': 'a, b: c', 'weight': np.int64(2)";
        assert_eq!(weight(nested).unwrap(), Some("2"));
        assert_eq!(weight("'colour': 'red'").unwrap(), None);
        assert!(weight("0: 2.5").is_err());
    }
}
