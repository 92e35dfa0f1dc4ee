//! What a check of a stored graph's weights found.

use super::{Weight, checked_cost};

/// The worst of some weights. The variants are in order, so that of two sets is their `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorstWeight {
    #[default]
    Valid,
    /// Only Bellman-Ford takes it.
    Negative,
    /// NaN or `-inf`, which no engine takes.
    NotANumber,
}

impl WorstWeight {
    pub(crate) fn of<W: Weight>(weight: &W) -> Self {
        if checked_cost(weight).is_ok() {
            Self::Valid
        } else {
            W::WHY_INVALID(weight)
        }
    }

    pub(super) fn of_invalid_float(weight: f64) -> Self {
        if weight.is_finite() {
            Self::Negative
        } else {
            Self::NotANumber
        }
    }
}
