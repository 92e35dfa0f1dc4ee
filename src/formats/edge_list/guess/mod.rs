//! Guessing what is not stated, from the first rows. Where two answers fit, the file is refused.

pub(super) mod columns;
pub(super) mod delimiter;
pub(super) mod ends;
pub(super) mod header;
mod refusal;
pub(super) mod sizes;
pub(super) mod weight;
