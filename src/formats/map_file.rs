//! The `.map` files of the Moving AI grid benchmarks.

use super::error::ReadErrorKind::{HeaderMismatch, Syntax, TooLarge};
use super::error::{Quoted, ReadError, ReadResult};
use super::lines::{Line, Lines, MAX_LINE_BYTES, check_is_text};
use super::number::parse_count;
use crate::fallible::TryPush;
use crate::grid::Grid;
use std::{format, io::BufRead, string::ToString, vec::Vec};

const MAX_CELLS: u64 = i32::MAX as u64;

/// Reads a `.map` file. `.`, `G` and `S` (swamp) are open. `@`, `O`, `T` and `W` (water) are
/// walls, as they are to a unit on land.
///
/// The file has `type octile`, `height H` and `width W` in any order, then `map`, and then exactly `H`
/// rows of `W` cells.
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
pub fn read_map(reader: impl BufRead) -> ReadResult<Grid> {
    read_marks(reader, is_open_terrain)
}

/// Reads a `.map` file with marks of its own. `is_open` gets each mark as the file spells it, and
/// says whether that cell is open.
///
/// ```
/// let warehouse = "type octile\nheight 1\nwidth 4\nmap\n.ES@\n".as_bytes();
/// let grid = pathseek::formats::read_map_with(warehouse, |mark| ".ES".contains(mark))?;
/// assert!(grid.is_open((1, 0)) && !grid.is_open((3, 0)));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
///
/// # Errors
///
/// A bad header, or rows that disagree with the declared size.
pub fn read_map_with(
    reader: impl BufRead,
    mut is_open: impl FnMut(char) -> bool,
) -> ReadResult<Grid> {
    read_marks(reader, |mark| Some(is_open(mark)))
}

/// Whether a mark of the format is open, or `None` if the format has no such mark.
fn is_open_terrain(mark: char) -> Option<bool> {
    match mark.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(true),
        '@' | 'O' | 'T' | 'W' => Some(false),
        _ => None,
    }
}

fn read_marks(
    reader: impl BufRead,
    mut is_open: impl FnMut(char) -> Option<bool>,
) -> ReadResult<Grid> {
    let mut lines = Lines::new(reader);
    let MapSize { width, height } = read_header(&mut lines)?;
    let mut open = Vec::new();
    let mut rows = 0;
    while let Some(line) = lines.next()? {
        if line.is_comment() && (rows == height || !could_be_row(line, width)) {
            continue;
        }
        if rows == height {
            let message = format!("there are more rows than the declared height of {height}");
            return Err(HeaderMismatch.at(line.number, message));
        }
        read_row(line, width, &mut is_open, &mut open)?;
        rows += 1;
    }
    if rows < height {
        let message = format!("the height is {height}, but the file ends after {rows} rows");
        return Err(HeaderMismatch.at(lines.count(), message));
    }
    let mut cells = open.into_iter();
    Grid::from_fn(width, height, |_| cells.next() == Some(true))
        .map_err(ReadError::building(lines.count()))
}

/// Whether a line that begins like a comment could be a row that is drawn with `#` for walls.
fn could_be_row(line: Line<'_>, width: u32) -> bool {
    let marks = line.text.trim();
    let is_whole_row = !marks.contains(' ') && marks.chars().count() == width as usize;
    is_whole_row || !line.text.contains(' ')
}

/// The size that a header declares.
struct MapSize {
    width: u32,
    height: u32,
}

impl MapSize {
    fn checked(width: u64, height: u64, line: u64) -> ReadResult<Self> {
        let cells = width.max(1).saturating_mul(height.max(1));
        if width > MAX_LINE_BYTES as u64 || cells > MAX_CELLS {
            let message = format!(
                "{width} x {height} is past the limits of {MAX_LINE_BYTES} columns and \
                 {MAX_CELLS} cells"
            );
            return Err(TooLarge.at(line, message));
        }
        Ok(Self {
            width: width as u32,
            height: height as u32,
        })
    }
}

/// Reads up to and including the `map` line.
fn read_header(lines: &mut Lines<impl BufRead>) -> ReadResult<MapSize> {
    let mut width = None;
    let mut height = None;
    while let Some(line) = lines.next()? {
        if line.is_comment() {
            continue;
        }
        let text = line.text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        match (words.as_slice(), width, height) {
            (["type", "octile"], _, _) => {}
            (["width", value], None, _) => {
                width = Some(parse_count(value, "the width", line.number)?);
            }
            (["height", value], _, None) => {
                height = Some(parse_count(value, "the height", line.number)?);
            }
            (["map"], Some(width), Some(height)) => {
                return MapSize::checked(width, height, line.number);
            }
            _ => {
                check_is_text(line.text, line.number)?;
                let found = Quoted(line.text);
                let message = format!(
                    "found {found}: expected `type octile`, `height H` and `width W`, once each, \
                     and then `map`"
                );
                return Err(Syntax.at(line.number, message));
            }
        }
    }
    Err(Syntax.at(lines.count(), "the file ends before its `map` line"))
}

/// Appends to `open` whether each cell of the row is open.
fn read_row(
    line: Line<'_>,
    width: u32,
    mut is_open: impl FnMut(char) -> Option<bool>,
    open: &mut Vec<bool>,
) -> ReadResult<()> {
    check_is_text(line.text, line.number)?;
    let mut cells = 0;
    for mark in line.text.trim().chars() {
        cells += 1;
        let Some(is_cell_open) = is_open(mark) else {
            return Err(unknown_mark(mark, cells, line.number));
        };
        open.try_push(is_cell_open)
            .map_err(ReadError::building(line.number))?;
    }
    if cells != width as usize {
        let message = format!("the row has {cells} cells, but the width is {width}");
        return Err(HeaderMismatch.at(line.number, message));
    }
    Ok(())
}

#[cold]
fn unknown_mark(mark: char, column: usize, line: u64) -> ReadError {
    let mark = mark.to_string();
    let found = Quoted(&mark);
    let message = format!(
        "cell {column} is {found}, which is none of `.GS@OTW`: say which marks are open with \
         `read_map_with`"
    );
    Syntax.at(line, message)
}
