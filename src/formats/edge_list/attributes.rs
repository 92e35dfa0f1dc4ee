//! The Python dict with which networkx ends a row: `0 1 {'weight': 2}`.

use crate::formats::error::{Quoted, ReadErrorKind::Ambiguous};
use crate::formats::{error::ReadResult, lines::Line, number::is_numeric};

/// The line without its dict, and what is between the braces. A name like `any{}` has none.
pub(super) fn cut(line: Line<'_>) -> Option<(Line<'_>, &str)> {
    let text = line.text.trim_end().strip_suffix('}')?;
    let brace = text.find("{'").or(text.strip_suffix('{').map(str::len))?;
    let (text, dict) = (&text[..brace], &text[brace + 1..]);
    (!text.ends_with(char::is_alphanumeric)).then_some((Line { text, ..line }, dict))
}

/// The value of `key`. With no other number in the dict, `weight` may be absent.
pub(super) fn weight<'a>(dict: &'a str, key: &str, line: u64) -> ReadResult<Option<&'a str>> {
    let found = entries(dict).find(|entry| entry.0.eq_ignore_ascii_case(key));
    if found.is_none() && (key != "weight" || entries(dict).any(|entry| is_numeric(entry.1))) {
        let (key, dict) = (Quoted(key), Quoted(dict));
        return Err(Ambiguous.at(
            line,
            format_args!("{dict} has no {key}: to name the key after 0,1, set `columns`"),
        ));
    }
    Ok(found.map(|entry| entry.1))
}

/// The keys and the values, with numpy's `np.float64(2.5)` as `2.5`.
fn entries(dict: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    let ends_entry = move |c| {
        match c {
            _ if core::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '\'' | '"' => quote = Some(c),
            _ => depth += i32::from("{[(".contains(c)) - i32::from(")]}".contains(c)),
        }
        c == ',' && depth == 0 && quote.is_none()
    };
    dict.split(ends_entry).filter_map(|entry| {
        let (key, value) = entry.trim().strip_prefix('\'')?.split_once("':")?;
        let wrapped = value
            .trim()
            .strip_prefix("np.")
            .and_then(|it| it.split(['(', ')']).nth(1));
        Some((key, wrapped.unwrap_or(value).trim_matches([' ', '\''])))
    })
}
