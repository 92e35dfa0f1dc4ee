//! The maps and scenarios of the Moving AI grid benchmarks.

use super::error::{Quoted, refuse};
use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::number::{Number, WeightParser, parse_count};
use super::{ReadError, Result};
use crate::fallible::TryPush;
use crate::grid::{Cell, Grid};
use std::io::BufRead;
use std::string::String;
use std::vec::Vec;

/// Reads a `.map` file. `.`, `G` and `S` (swamp) are open. `@`, `O`, `T` and `W` (water) are
/// walls, as they are to a unit on land.
///
/// ```
/// let grid = pathseek::formats::read_map("type octile\nheight 1\nwidth 2\nmap\n.@\n".as_bytes())?;
/// assert!(grid.is_open((0, 0)) && !grid.is_open((1, 0)));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
///
/// # Errors
///
/// A bad header, an unknown character, or rows that disagree with the declared size.
pub fn read_map(reader: impl BufRead) -> Result<Grid> {
    let mut lines = Lines::new(reader);
    let (width, height) = read_map_header(&mut lines)?;
    let (mut open, mut rows) = (Vec::new(), 0);
    while let Some(line) = lines.next()? {
        // A row drawn with `#` for walls must be refused, and not skipped.
        if line.is_comment() && (rows == height || line.text.contains(' ')) {
            continue;
        }
        if rows == height {
            refuse!(
                HeaderMismatch,
                line.number,
                "there are more rows than the declared height of {height}"
            );
        }
        read_row(line, width, &mut open)?;
        rows += 1;
    }
    if rows < height {
        refuse!(
            HeaderMismatch,
            lines.count(),
            "the height is {height}, but the file ends after {rows} rows"
        );
    }
    let mut cells = open.into_iter();
    Grid::from_fn(width, height, |_| cells.next() == Some(true))
        .map_err(ReadError::building(lines.count()))
}

fn read_map_header(lines: &mut Lines<impl BufRead>) -> Result<(u32, u32)> {
    let (mut width, mut height) = (None, None);
    while let Some(line) = lines.next()? {
        let (text, number) = (line.text.to_lowercase(), line.number);
        match (
            &text.split_whitespace().collect::<Vec<_>>()[..],
            width,
            height,
        ) {
            _ if line.is_comment() => {}
            (["type", "octile"], ..) => {}
            (["width", value], None, _) => width = Some(parse_count(value, "the width", number)?),
            (["height", value], _, None) => {
                height = Some(parse_count(value, "the height", number)?)
            }
            (["map"], Some(width), Some(height)) => {
                let cells = width.max(1).saturating_mul(height.max(1));
                if width > MAX_LINE_BYTES as u64 || cells > i32::MAX as u64 {
                    refuse!(
                        TooLarge,
                        number,
                        "{width} x {height} is past the limits of {MAX_LINE_BYTES} columns and {} \
                         cells",
                        i32::MAX
                    );
                }
                return Ok((width as u32, height as u32));
            }
            _ => refuse!(
                Syntax,
                number,
                "found {}: expected `type octile`, `height H` and `width W`, once each, and then \
                 `map`",
                Quoted(line.text)
            ),
        }
    }
    refuse!(Syntax, lines.count(), "the file ends before its `map` line")
}

fn read_row(line: Line<'_>, width: u32, open: &mut Vec<bool>) -> Result<()> {
    let row = line.text.trim();
    for (place, terrain) in row.char_indices() {
        let is_open = match terrain.to_ascii_uppercase() {
            '.' | 'G' | 'S' => true,
            '@' | 'O' | 'T' | 'W' => false,
            _ => refuse!(
                Syntax,
                line.number,
                "cell {} is {}: expected one of `.GS@OTW`",
                place + 1,
                Quoted(terrain.encode_utf8(&mut [0; 4]))
            ),
        };
        open.try_push(is_open)
            .map_err(ReadError::building(line.number))?;
    }
    if row.len() != width as usize {
        refuse!(
            HeaderMismatch,
            line.number,
            "the row has {} cells, but the width is {width}",
            row.len()
        );
    }
    Ok(())
}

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
    /// The cost of a shortest [eight-way](Grid::eight_way) path, rounded.
    pub length: f64,
}

/// How many numbers follow the map's name in a scenario's row.
const WITH_SIZES: usize = 7;
const WITHOUT_SIZES: usize = 5;

/// Reads a `.scen` file: an optional `version 1` line, and then one scenario a line, in nine
/// fields. A file with no version line may leave the map's width and height out of every line.
///
/// # Errors
///
/// Another version, a line with too few or too many fields, or a cell off the line's own map size.
pub fn read_scenarios(reader: impl BufRead) -> Result<Vec<Scenario>> {
    let (mut lines, mut scenarios) = (Lines::new(reader), Vec::<Scenario>::new());
    let (mut lengths, mut has_version) = (WeightParser::default(), false);
    while let Some(line) = lines.next()? {
        let words = words_of(line.text, has_version);
        match words[..] {
            _ if line.is_comment() || words.is_empty() => {}
            [keyword, version] if keyword.eq_ignore_ascii_case("version") => {
                if version.trim_end_matches(',').replace(',', ".").parse() != Ok(1.0) {
                    refuse!(
                        Syntax,
                        line.number,
                        "the version is {}: only version 1 is read",
                        Quoted(version)
                    );
                }
                has_version = true;
            }
            _ => {
                // The first row decides, so that one which is cut short cannot pass for whole.
                let has_sizes = match scenarios.first() {
                    Some(first) => first.width > 0,
                    None => has_version || split_name(&words, WITHOUT_SIZES).is_none(),
                };
                let scenario = read_scenario(&words, has_sizes, &mut lengths, line.number)?;
                scenarios
                    .try_push(scenario)
                    .map_err(ReadError::building(line.number))?;
            }
        }
    }
    if scenarios.is_empty() && !has_version {
        refuse!(
            Syntax,
            lines.count(),
            "the file has no `version` line and no scenarios"
        );
    }
    lengths.finish().map(|()| scenarios)
}

/// A row's words. Where tabs mark out a whole row, its map name is one word, whatever it holds.
fn words_of(row: &str, has_version: bool) -> Vec<&str> {
    // Commas separate fields only where nothing else could.
    let by_commas = row.matches(',').count() >= if has_version { 8 } else { 6 };
    let separates =
        |c: char| c.is_whitespace() || matches!(c, ';' | '"') || (by_commas && c == ',');
    let fields = row
        .trim_matches(separates)
        .split('\t')
        .map(|it| it.trim_matches(separates));
    let mut others = fields.clone().take(1).chain(fields.clone().skip(2));
    let is_whole = matches!((fields.clone().count(), has_version), (9, _) | (7, false));
    if is_whole && !others.any(|field| field.contains(separates)) {
        fields.collect()
    } else {
        row.split(separates)
            .filter(|word| !word.is_empty())
            .collect()
    }
}

/// A row's map name, and the `count` words after it. A name may be several words, unless numbers
/// among them could be a field too many, a size, or another row that has run into this one.
fn split_name<'a>(words: &'a [&str], count: usize) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let (name, rest) = words[1..].split_at((words.len() - 1).checked_sub(count)?);
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let later = name.get(1..)?;
    let most_numbers = if count == WITH_SIZES {
        WITHOUT_SIZES - 1
    } else {
        0
    };
    let is_name = !later.last().is_some_and(is_number)
        && later.iter().copied().filter(is_number).count() <= most_numbers;
    is_name.then_some((name, rest))
}

fn read_scenario(
    words: &[&str],
    has_sizes: bool,
    lengths: &mut WeightParser,
    line: u64,
) -> Result<Scenario> {
    let Some((map, &[ref sizes @ .., x0, y0, x1, y1, length])) =
        split_name(words, if has_sizes { WITH_SIZES } else { WITHOUT_SIZES })
    else {
        let sizes = if has_sizes { "width, height, " } else { "" };
        refuse!(
            Syntax,
            line,
            "found {} fields: expected bucket, map, {sizes}start x and y, goal x and y, and \
             length. With no `version` line, all rows or none may leave out width and height",
            words.len()
        )
    };
    let below = |text, what, bound: u32| match parse_count(text, what, line)? {
        value if value < bound.into() => Ok(value as u32),
        value => refuse!(Syntax, line, "{what} is {value}: it must be below {bound}"),
    };
    let size = |place, what| {
        sizes
            .get(place)
            .map(|text: &&str| below(text, what, u32::MAX))
            .transpose()
    };
    let (width, height) = (size(0, "the width")?, size(1, "the height")?);
    let [columns, rows] = [width, height].map(|size| size.unwrap_or(u32::MAX));
    Ok(Scenario {
        bucket: below(words[0], "the bucket", u32::MAX)?,
        map: map.join(" "),
        width: width.unwrap_or(0),
        height: height.unwrap_or(0),
        start: (
            below(x0, "the start's x", columns)?,
            below(y0, "the start's y", rows)?,
        ),
        goal: (
            below(x1, "the goal's x", columns)?,
            below(y1, "the goal's y", rows)?,
        ),
        length: match lengths.parse(length, line)? {
            Number::Integer(length @ 0..) => length as f64,
            Number::Decimal(length @ 0.0..) => length,
            _ => refuse!(
                Weight,
                line,
                "the length is negative: give one of zero or more"
            ),
        },
    })
}
