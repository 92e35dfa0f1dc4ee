//! The forms in which serde stores a [`Grid`] and a [`CostGrid`].

use super::cell::Cell;
use super::costs::CostGrid;
use super::map::Grid;
use crate::stored::Version;
use alloc::{string::String, vec::Vec};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const OPEN: u8 = b'.';
const WALL: u8 = b'#';

/// A map as its rows: strings for a `Grid`, and lists of costs for a `CostGrid`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct StoredGrid<Row> {
    version: Version,
    /// This is stored because a map with no rows still has a width.
    width: u32,
    rows: Vec<Row>,
}

impl<Row> StoredGrid<Row> {
    /// The stored form of a map of the size of `grid`, with `value_of` each cell.
    fn of<T>(grid: &Grid, value_of: impl Fn(Cell) -> T) -> Self
    where
        Row: FromIterator<T>,
    {
        let row = |y| (0..grid.width()).map(|x| value_of((x, y))).collect();
        Self {
            version: Version,
            width: grid.width(),
            rows: (0..grid.height()).map(row).collect(),
        }
    }

    /// The number of rows, or an error if one of them does not have the width.
    fn checked_height<E: Error>(&self, row_len: impl Fn(&Row) -> usize) -> Result<u32, E> {
        let width = self.width;
        for (y, row) in self.rows.iter().enumerate() {
            if row_len(row) != width as usize {
                return Err(E::custom(format_args!(
                    "row {y} of the grid is not {width} cells wide"
                )));
            }
        }
        self.rows.len().try_into().map_err(E::custom)
    }
}

impl Serialize for Grid {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let mark = |cell| char::from(if self.is_open(cell) { OPEN } else { WALL });
        StoredGrid::<String>::of(self, mark).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = StoredGrid::<String>::deserialize(deserializer)?;
        let mut marks = map.rows.iter().flat_map(|row| row.bytes());
        if marks.any(|mark| mark != OPEN && mark != WALL) {
            return Err(Error::custom(
                "a cell of a grid is `.` if it is open, and `#` if not",
            ));
        }
        let height = map.checked_height(String::len)?;
        let is_open = |(x, y): Cell| map.rows[y as usize].as_bytes()[x as usize] == OPEN;
        Self::from_fn(map.width, height, is_open).map_err(Error::custom)
    }
}

impl Serialize for CostGrid {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        StoredGrid::<Vec<_>>::of(self.grid(), |cell| self.cost(cell)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CostGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = StoredGrid::<Vec<Option<u32>>>::deserialize(deserializer)?;
        let height = map.checked_height(Vec::len)?;
        let cost = |(x, y): Cell| map.rows[y as usize][x as usize];
        Self::from_fn(map.width, height, cost).map_err(Error::custom)
    }
}
