//! Many costs, kept as the lengths in which they were summed.

use super::length::{ByWidth, PathLength};
use super::weight::HierarchyWeight;
use crate::{Error, Result};
use alloc::vec::Vec;

/// Lengths of which each is `UNREACHED`, or fits the cost type.
#[derive(Clone)]
pub(super) struct CostList<W: HierarchyWeight>(ByWidth<Vec<W::Narrow>, Vec<W::Wide>>);

impl<W: HierarchyWeight> CostList<W> {
    pub(super) fn new(lengths: ByWidth<Vec<W::Narrow>, Vec<W::Wide>>) -> Result<Self> {
        let has_overflow = match &lengths {
            ByWidth::Narrow(lengths) => lengths.iter().any(overflows_cost),
            ByWidth::Wide(lengths) => lengths.iter().any(overflows_cost),
        };
        if has_overflow {
            return Err(Error::CostOverflow);
        }
        Ok(Self(lengths))
    }

    /// It is `None` if there is no path, or if `index` is past the end.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<W::Cost> {
        match &self.0 {
            ByWidth::Narrow(lengths) => cost_of::<W, _>(*lengths.get(index)?),
            ByWidth::Wide(lengths) => cost_of::<W, _>(*lengths.get(index)?),
        }
    }
}

#[inline]
fn overflows_cost<L: PathLength>(&length: &L) -> bool {
    length < L::UNREACHED && length.to_raw().is_none()
}

#[inline]
fn cost_of<W: HierarchyWeight, L: PathLength>(length: L) -> Option<W::Cost> {
    if length == L::UNREACHED {
        return None;
    }
    length.to_raw().map(W::cost_from_raw)
}
