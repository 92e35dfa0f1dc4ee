//! What a file says of itself. Each dialect has a file, and `preamble` asks them in turn.

mod banner;
pub(super) mod direction;
mod konect;
pub(super) mod matrix_market;
pub(super) mod networkx;
pub(super) mod preamble;
mod snap;
