//! The choices between two routes that rounding made, in a search under `max_cost`.
//!
//! In a pair such as `(f64, u64)`, the last bits of the first part decide before the second part
//! does. An engine that adds in another order may keep the other route, and report a cost that no
//! route here is within. A search that has made such a call cannot trust that nothing is.

use crate::weight::{Cost, CostArithmetic};

#[derive(Clone)]
pub(crate) struct CloseCalls<C> {
    max_cost: C,
    pub(crate) any: bool,
}

impl<C: Cost> CloseCalls<C> {
    pub(crate) fn under(max_cost: C) -> Self {
        Self { max_cost, any: false }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn compare(&mut self, a: C, b: C) {
        if C::HAS_CLOSE_CALLS {
            self.any |= a.is_close_call(b, self.max_cost);
        }
    }
}
