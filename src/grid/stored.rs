//! The forms in which serde stores a [`Grid`] and a [`CostGrid`].

use super::{Cell, CostGrid, Grid};
use crate::stored::Version;
use alloc::{string::String, vec::Vec};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const OPEN: u8 = b'.';
const WALL: u8 = b'#';

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct StoredGrid<Row> {
    version: Version,
    /// A map with no rows still has one.
    width: u32,
    rows: Vec<Row>,
}

impl<Row> StoredGrid<Row> {
    fn of<T>(grid: &Grid, cell: impl Fn(Cell) -> T) -> Self
    where
        Row: FromIterator<T>,
    {
        let row = |y| (0..grid.width()).map(|x| cell((x, y))).collect();
        Self {
            version: Version,
            width: grid.width(),
            rows: (0..grid.height()).map(row).collect(),
        }
    }

    /// The height, once each row is known to have the width.
    fn height<E: Error>(&self, len: impl Fn(&Row) -> usize) -> Result<u32, E> {
        let width = self.width;
        match self.rows.iter().position(|row| len(row) != width as usize) {
            Some(y) => Err(E::custom(format_args!(
                "row {y} of the grid is not {width} cells wide"
            ))),
            None => self.rows.len().try_into().map_err(E::custom),
        }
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
        if map
            .rows
            .iter()
            .flat_map(|row| row.bytes())
            .any(|mark| mark != OPEN && mark != WALL)
        {
            return Err(Error::custom(
                "a cell of a grid is `.` if it is open, and `#` if not",
            ));
        }
        let is_open = |(x, y): Cell| map.rows[y as usize].as_bytes()[x as usize] == OPEN;
        Self::from_fn(map.width, map.height(String::len)?, is_open).map_err(Error::custom)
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
        let cost = |(x, y): Cell| map.rows[y as usize][x as usize];
        Self::from_fn(map.width, map.height(Vec::len)?, cost).map_err(Error::custom)
    }
}
