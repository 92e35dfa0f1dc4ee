//! The numbers in which a table holds its costs.

/// Holds some costs of type `C`, or that there is no path.
pub(super) trait Cell<C>: Send + Sync + bytemuck::Pod {
    const NO_PATH: Self;

    fn of(cost: C) -> Option<Self>;
    fn cost(self) -> Option<C>;
}

macro_rules! integer_cells {
    ($($cost:ty: $($cell:ty)*;)*) => {$($(
        impl Cell<$cost> for $cell {
            const NO_PATH: Self = Self::MAX;

            #[inline(always)]
            fn of(cost: $cost) -> Option<Self> {
                Self::try_from(cost).ok().filter(|&cell| cell != Self::MAX)
            }

            #[inline(always)]
            fn cost(self) -> Option<$cost> {
                (self != Self::MAX).then_some(self as $cost)
            }
        }
    )*)*};
}
integer_cells! {
    u64: u32 u64 u128;
    i64: i32 i64 i128;
}

impl Cell<f64> for f64 {
    const NO_PATH: Self = Self::INFINITY;

    #[inline(always)]
    fn of(cost: f64) -> Option<Self> {
        Some(cost)
    }

    #[inline(always)]
    fn cost(self) -> Option<f64> {
        (self != Self::INFINITY).then_some(self)
    }
}
