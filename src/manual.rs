//! Runs the manual's code as doctests.

#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
#[doc = include_str!("../docs/questions.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/grids.md")]
#[doc = include_str!("../docs/graphs.md")]
#[doc = include_str!("../docs/roads.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/guarantees.md")]
#[doc = include_str!("../docs/hide-and-seek.md")]
#[doc = include_str!("../docs/stored-data.md")]
#[doc = include_str!("../docs/switching.md")]
struct Pages;
