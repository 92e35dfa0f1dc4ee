//! The `.scen` files of the Moving AI grid benchmarks.

use super::error::ReadErrorKind::{Syntax, Weight};
use super::error::{Quoted, ReadError, ReadResult};
use super::lines::Lines;
use super::number::{Number, parse_count, parse_decimal};
use super::weight_parser::WeightParser;
use crate::fallible::TryPush;
use crate::grid::Cell;
use std::{format, io::BufRead, string::String, vec::Vec};

/// One query of a `.scen` file, with its published answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The group of scenarios of about this length.
    pub bucket: u32,
    /// The map's name, as the file's author had it.
    pub map: String,
    /// The map's width, or 0 if the file does not give it.
    pub width: u32,
    /// The map's height, or 0 if the file does not give it.
    pub height: u32,
    /// Where the path begins.
    pub start: Cell,
    /// Where the path ends.
    pub goal: Cell,
    /// The cost of a shortest [eight-way](crate::grid::Grid::eight_way) path, rounded.
    pub length: f64,
}

/// How many numbers follow the map's name in a row.
const NUMBERS_WITH_SIZES: usize = 7;
const NUMBERS_WITHOUT_SIZES: usize = 5;

/// How many fields a row has. The bucket and the map's name come before those numbers.
const FIELDS_WITH_SIZES: usize = 2 + NUMBERS_WITH_SIZES;
const FIELDS_WITHOUT_SIZES: usize = 2 + NUMBERS_WITHOUT_SIZES;

/// Reads a `.scen` file: an optional `version 1` line, and then one [`Scenario`] a line, with its nine
/// values in the order of that type's fields.
///
/// ```
/// let text = "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n";
/// let scenario = &pathseek::formats::read_scenarios(text.as_bytes())?[0];
/// assert_eq!((scenario.start, scenario.goal, scenario.length), ((1, 11), (1, 12), 1.0));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
///
/// A file of `version 0`, or with no version line, may leave the map's width and height out of every
/// line. Only tabs can set apart a map name that ends in a number, or that holds one in a line with
/// no sizes.
///
/// # Errors
///
/// Another version, a line with too few or too many fields, or a cell off the line's own map size.
pub fn read_scenarios(reader: impl BufRead) -> ReadResult<Vec<Scenario>> {
    let mut lines = Lines::new(reader);
    let mut scenarios = Vec::<Scenario>::new();
    let mut lengths = WeightParser::default();
    let mut version = None;
    while let Some(line) = lines.next()? {
        let needs_sizes = version == Some(1);
        let words = split_words(line.text, needs_sizes);
        if line.is_comment() || words.is_empty() {
            continue;
        }
        if let [keyword, number] = words[..]
            && keyword.eq_ignore_ascii_case("version")
        {
            version = Some(parse_version(number, line.number)?);
            continue;
        }
        // The first row decides, so that one which is cut short cannot pass for whole.
        let has_sizes = match scenarios.first() {
            Some(first) => first.width > 0,
            None => needs_sizes || ScenarioFields::new(&words, false).is_none(),
        };
        let Some(fields) = ScenarioFields::new(&words, has_sizes) else {
            return Err(wrong_field_count(words.len(), has_sizes, line.number));
        };
        let scenario = fields.parse(&mut lengths, line.number)?;
        scenarios
            .try_push(scenario)
            .map_err(ReadError::building(line.number))?;
    }
    if scenarios.is_empty() && version.is_none() {
        let message = "the file has no `version` line and no scenarios";
        return Err(Syntax.at(lines.count(), message));
    }
    lengths.finish()?;
    Ok(scenarios)
}

fn parse_version(text: &str, line: u64) -> ReadResult<u8> {
    match parse_decimal(text.trim_end_matches(',')) {
        Some(0.0) => Ok(0),
        Some(1.0) => Ok(1),
        _ => {
            let shown = Quoted(text);
            let message = format!("the version is {shown}: only versions 0 and 1 are read");
            Err(Syntax.at(line, message))
        }
    }
}

fn wrong_field_count(found: usize, has_sizes: bool, line: u64) -> ReadError {
    let sizes = if has_sizes { "width, height, " } else { "" };
    let message = format!(
        "found {found} fields: expected bucket, map, {sizes}start x and y, goal x and y, and \
         length. Except in `version 1`, all rows or none may leave out width and height"
    );
    Syntax.at(line, message)
}

/// A row's words. Where tabs mark out a whole row, its map name is one word, whatever it holds.
fn split_words(row: &str, needs_sizes: bool) -> Vec<&str> {
    const NAME_FIELD: usize = 1;
    let fewest_fields = if needs_sizes {
        FIELDS_WITH_SIZES
    } else {
        FIELDS_WITHOUT_SIZES
    };
    // A comma may be a decimal mark, so commas separate fields only if there are enough of them.
    let splits_at_commas = row.matches(',').count() + 1 >= fewest_fields;
    let is_separator =
        |c: char| c.is_whitespace() || matches!(c, ';' | '"') || (splits_at_commas && c == ',');

    let tab_fields = row.trim_matches(is_separator).split('\t');
    let tab_fields: Vec<&str> = tab_fields
        .map(|field| field.trim_matches(is_separator))
        .collect();
    let is_whole_row = tab_fields.len() == FIELDS_WITH_SIZES || tab_fields.len() == fewest_fields;
    let is_one_word =
        |(index, field): (usize, &&str)| index == NAME_FIELD || !field.contains(is_separator);
    if is_whole_row && tab_fields.iter().enumerate().all(is_one_word) {
        return tab_fields;
    }
    row.split(is_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

/// The words of one row, sorted into its fields.
struct ScenarioFields<'a> {
    bucket: &'a str,
    map_name: &'a [&'a str],
    /// The width and the height, or nothing.
    sizes: &'a [&'a str],
    start: [&'a str; 2],
    goal: [&'a str; 2],
    length: &'a str,
}

impl<'a> ScenarioFields<'a> {
    /// The fields, if `words` has the right number of them. They are counted from the end, since
    /// the map's name may be several words.
    fn new(words: &'a [&'a str], has_sizes: bool) -> Option<Self> {
        let number_count = if has_sizes {
            NUMBERS_WITH_SIZES
        } else {
            NUMBERS_WITHOUT_SIZES
        };
        let (bucket, rest) = words.split_first()?;
        let (map_name, numbers) = rest.split_at(rest.len().checked_sub(number_count)?);
        if !is_map_name(map_name, has_sizes) {
            return None;
        }
        let (sizes, &[start_x, start_y, goal_x, goal_y, length]) = numbers.split_last_chunk()?;
        Some(Self {
            bucket,
            map_name,
            sizes,
            start: [start_x, start_y],
            goal: [goal_x, goal_y],
            length,
        })
    }

    fn parse(&self, lengths: &mut WeightParser, line: u64) -> ReadResult<Scenario> {
        let mut width = None;
        let mut height = None;
        if let [width_text, height_text] = self.sizes {
            width = Some(parse_below(width_text, u32::MAX, "the width", line)?);
            height = Some(parse_below(height_text, u32::MAX, "the height", line)?);
        }
        let x_bound = width.unwrap_or(u32::MAX);
        let y_bound = height.unwrap_or(u32::MAX);
        Ok(Scenario {
            bucket: parse_below(self.bucket, u32::MAX, "the bucket", line)?,
            map: self.map_name.join(" "),
            width: width.unwrap_or(0),
            height: height.unwrap_or(0),
            start: (
                parse_below(self.start[0], x_bound, "the start's x", line)?,
                parse_below(self.start[1], y_bound, "the start's y", line)?,
            ),
            goal: (
                parse_below(self.goal[0], x_bound, "the goal's x", line)?,
                parse_below(self.goal[1], y_bound, "the goal's y", line)?,
            ),
            length: parse_length(self.length, lengths, line)?,
        })
    }
}

/// Whether these words can be a map's name. They cannot if the numbers after the first word could
/// be a field too many, a size, or another row that has run into this one.
fn is_map_name(words: &[&str], has_sizes: bool) -> bool {
    let Some((_, later_words)) = words.split_first() else {
        return false;
    };
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let ends_in_number = later_words.last().is_some_and(is_number);
    let numbers = later_words.iter().copied().filter(is_number).count();
    let most_numbers = if has_sizes {
        NUMBERS_WITHOUT_SIZES - 1
    } else {
        0
    };
    !ends_in_number && numbers <= most_numbers
}

/// Parses a whole number that is less than `bound`. An error calls it `what`.
fn parse_below(text: &str, bound: u32, what: &str, line: u64) -> ReadResult<u32> {
    let value = parse_count(text, what, line)?;
    if value >= u64::from(bound) {
        let message = format!("{what} is {value}: it must be below {bound}");
        return Err(Syntax.at(line, message));
    }
    Ok(value as u32)
}

fn parse_length(text: &str, lengths: &mut WeightParser, line: u64) -> ReadResult<f64> {
    let length = match lengths.parse(text, line)? {
        Number::Integer(length) => length as f64,
        Number::Decimal(length) => length,
    };
    if length < 0.0 {
        return Err(Weight.at(line, "the length is negative: give one of zero or more"));
    }
    Ok(length)
}
