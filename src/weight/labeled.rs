//! A weight with a name for its move.

use super::definition::{Steps, Weight, WorstWeight};

/// A weight with a name for its move, which [`Path::labels`](crate::Path::labels) gives back.
///
/// It is accepted wherever `W` is. The label is no part of the state and costs nothing.
///
/// ```
/// let ferry = pathseek::Labeled::new("ferry", 45);
/// assert_eq!((ferry.label(), ferry.weight()), (&"ferry", &45));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Labeled<L, W> {
    label: L,
    weight: W,
}

impl<L, W> Labeled<L, W> {
    /// Names a move of this weight.
    pub const fn new(label: L, weight: W) -> Self {
        Self { label, weight }
    }

    /// The move's name.
    pub const fn label(&self) -> &L {
        &self.label
    }

    /// The move's weight.
    pub const fn weight(&self) -> &W {
        &self.weight
    }
}

impl<L: Clone, W: Weight> Weight for Labeled<L, W> {
    type Cost = W::Cost;
    const ALWAYS_VALID: bool = W::ALWAYS_VALID;
    const STEPS: Steps<W::Cost> = W::STEPS;
    const ROUNDING: f64 = W::ROUNDING;
    const WHY_INVALID: fn(&Self) -> WorstWeight = |labeled| W::WHY_INVALID(&labeled.weight);

    #[inline]
    fn to_cost(&self) -> Option<W::Cost> {
        self.weight.to_cost()
    }
}
