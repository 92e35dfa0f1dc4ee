//! Refusing a file that would be read as another graph than it holds.

pub(super) mod adjacency;
pub(super) mod commented_header;
pub(super) mod comments;
pub(super) mod first_edge;
pub(super) mod ids;
pub(super) mod missing_ids;
pub(super) mod other_formats;
pub(super) mod row_numbers;
pub(super) mod rule;
pub(super) mod sections;
pub(super) mod skipped_rows;
pub(super) mod stray_rows;
pub(super) mod width;
