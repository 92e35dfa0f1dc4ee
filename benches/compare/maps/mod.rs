//! Maps of square cells.

mod games;
mod moving_ai;

use crate::suite::Suite;

pub fn run(suite: &mut Suite) {
    moving_ai::run(suite);
    games::run(suite);
}
