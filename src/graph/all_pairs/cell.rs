//! The numbers in which a table holds its costs.

/// One entry of a table: a cost of type `C`, or the mark that there is no path.
pub(super) trait TableCell<C>: Send + Sync + bytemuck::Pod {
    const NO_PATH: Self;

    /// The cell that holds `cost`, or `None` if this type is too narrow for it.
    fn from_cost(cost: C) -> Option<Self>;

    /// The cost that it holds, or `None` if there is no path.
    fn cost(self) -> Option<C>;
}

macro_rules! impl_integer_cell {
    ($cell:ty, holds: $cost:ty) => {
        impl TableCell<$cost> for $cell {
            const NO_PATH: Self = Self::MAX;

            #[inline]
            fn from_cost(cost: $cost) -> Option<Self> {
                Self::try_from(cost).ok().filter(|&cell| cell != Self::MAX)
            }

            #[inline]
            fn cost(self) -> Option<$cost> {
                (self != Self::MAX).then_some(self as $cost)
            }
        }
    };
}
impl_integer_cell!(u32, holds: u64);
impl_integer_cell!(u64, holds: u64);
impl_integer_cell!(u128, holds: u64);
impl_integer_cell!(i32, holds: i64);
impl_integer_cell!(i64, holds: i64);
impl_integer_cell!(i128, holds: i64);

impl TableCell<f64> for f64 {
    const NO_PATH: Self = Self::INFINITY;

    #[inline]
    fn from_cost(cost: f64) -> Option<Self> {
        Some(cost)
    }

    #[inline]
    fn cost(self) -> Option<f64> {
        (self != Self::INFINITY).then_some(self)
    }
}
