//! The weights that a hierarchy takes, and how they convert to and from raw bits.

use super::length::{FloatLength, PathLength, RawValue};
use crate::graph::static_graph::Graph;
use crate::{Labeled, Weight};
use core::fmt::{Debug, Display};

/// A weight that a [`Hierarchy`](super::Hierarchy) takes: `u32`, `u64` or `f64`, alone or
/// [`Labeled`] with a `u32` id. This trait is sealed.
///
/// ```
/// use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
///
/// fn cost_across<W: HierarchyWeight>(weight: W) -> pathseek::Result<Option<W::Cost>> {
///     let hierarchy = Hierarchy::new(&Graph::directed(2, [(0, 1, weight)])?)?;
///     hierarchy.router().cost(0, 1)
/// }
///
/// assert_eq!((cost_across(4_u32)?, cost_across(0.5)?), (Some(4), Some(0.5)));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "a hierarchy cannot have `{Self}` weights",
    note = "use `u32`, `u64` or `f64`, or one of them in a `Labeled<u32, _>`; a bare literal needs \
            its type, as in `5_u32`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait HierarchyWeight:
    Weight<Cost: Debug + Display + Send + Sync> + Copy + Debug + Send + Sync + RawWeight + 'static
{
}
impl HierarchyWeight for u32 {}
impl HierarchyWeight for u64 {}
impl HierarchyWeight for f64 {}
impl HierarchyWeight for Labeled<u32, u32> {}
impl HierarchyWeight for Labeled<u32, u64> {}
impl HierarchyWeight for Labeled<u32, f64> {}

/// The private half of [`HierarchyWeight`].
pub(super) trait RawWeight: Weight {
    /// The length that is as wide as the weight.
    type Narrow: PathLength;
    /// The length for a graph whose weights do not sum within `Narrow`.
    type Wide: PathLength;

    const TYPE_NAME: &'static str;
    const HAS_ID: bool = false;
    /// The size of the weight without its id.
    const NUMBER_BYTES: usize = size_of::<Self>();

    /// The raw form of a valid weight, or `None` if it is no move.
    fn to_raw(self) -> Option<RawValue>;
    /// A type that has no id ignores `id`.
    fn from_raw(raw: RawValue, id: u32) -> Self;
    fn cost_from_raw(raw: RawValue) -> Self::Cost;
    /// The raw form of a valid cost, or `None` if it is infinite.
    fn cost_to_raw(cost: Self::Cost) -> Option<RawValue>;

    /// It is 0 for a type that has no id.
    #[inline]
    fn id(self) -> u32 {
        0
    }
}

macro_rules! impl_integer_weight {
    ($weight:ty, wide: $wide:ty) => {
        impl RawWeight for $weight {
            type Narrow = Self;
            type Wide = $wide;

            const TYPE_NAME: &'static str = stringify!($weight);

            #[inline]
            fn to_raw(self) -> Option<RawValue> {
                Some(self.into())
            }

            #[inline]
            fn from_raw(raw: RawValue, _: u32) -> Self {
                raw as Self
            }

            #[inline]
            fn cost_from_raw(raw: RawValue) -> u64 {
                raw
            }

            #[inline]
            fn cost_to_raw(cost: u64) -> Option<RawValue> {
                Some(cost)
            }
        }
    };
}
impl_integer_weight!(u32, wide: u64);
impl_integer_weight!(u64, wide: u128);

impl RawWeight for f64 {
    type Narrow = FloatLength;
    type Wide = FloatLength;

    const TYPE_NAME: &'static str = "f64";

    #[inline]
    fn to_raw(self) -> Option<RawValue> {
        if !(0.0..=Self::MAX).contains(&self) {
            return None;
        }
        // Adding zero turns -0.0, whose bits are out of order, into 0.0.
        Some((self + 0.0).to_bits())
    }

    #[inline]
    fn from_raw(raw: RawValue, _: u32) -> Self {
        Self::from_bits(raw)
    }

    #[inline]
    fn cost_from_raw(raw: RawValue) -> Self {
        Self::from_bits(raw)
    }

    #[inline]
    fn cost_to_raw(cost: Self) -> Option<RawValue> {
        cost.to_raw()
    }
}

macro_rules! impl_labeled_weight {
    ($weight:ty) => {
        impl RawWeight for Labeled<u32, $weight> {
            type Narrow = <$weight as RawWeight>::Narrow;
            type Wide = <$weight as RawWeight>::Wide;

            const TYPE_NAME: &'static str = concat!("Labeled<u32, ", stringify!($weight), ">");
            const HAS_ID: bool = true;
            const NUMBER_BYTES: usize = size_of::<$weight>();

            #[inline]
            fn to_raw(self) -> Option<RawValue> {
                RawWeight::to_raw(*self.weight())
            }

            #[inline]
            fn from_raw(raw: RawValue, id: u32) -> Self {
                Self::new(id, RawWeight::from_raw(raw, id))
            }

            #[inline]
            fn cost_from_raw(raw: RawValue) -> Self::Cost {
                <$weight>::cost_from_raw(raw)
            }

            #[inline]
            fn cost_to_raw(cost: Self::Cost) -> Option<RawValue> {
                <$weight>::cost_to_raw(cost)
            }

            #[inline]
            fn id(self) -> u32 {
                *self.label()
            }
        }
    };
}
impl_labeled_weight!(u32);
impl_labeled_weight!(u64);
impl_labeled_weight!(f64);

/// An arc of a graph, with its weight in raw form.
#[derive(Clone, Copy)]
pub(super) struct RawArc {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) weight: RawValue,
    pub(super) id: u32,
}

/// The arcs of `graph`, without those that are no move.
pub(super) fn raw_arcs<W: HierarchyWeight>(graph: &Graph<W>) -> impl Iterator<Item = RawArc> {
    graph.arcs().filter_map(|(from, to, weight)| {
        Some(RawArc {
            from,
            to,
            weight: weight.to_raw()?,
            id: weight.id(),
        })
    })
}
