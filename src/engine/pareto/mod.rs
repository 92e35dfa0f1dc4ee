//! Paths whose costs are pairs, and that no other path beats in both parts.

mod labels;
mod limits;
mod search;

pub(crate) use limits::PartLimits;
pub(crate) use search::ParetoSearch;
