//! From lines to rows of fields.

pub(super) mod row;
pub(super) mod sample;
pub(super) mod splitter;
