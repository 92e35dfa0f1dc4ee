//! The side of a `Space` that the stores read.

use crate::weight::Internal;

pub trait Layout<S> {
    /// `None` if the states have no numbering. Each impl's choice is known at compile time, so a
    /// search is compiled for one store only.
    #[doc(hidden)]
    fn bound(&self, _: Internal) -> Option<usize>;

    /// The state's number, whenever there is a bound.
    #[doc(hidden)]
    fn index(&self, state: &S, _: Internal) -> Option<usize>;

    #[doc(hidden)]
    fn holds(&self, state: &S, _: Internal) -> bool;

    #[doc(hidden)]
    fn weights_valid(&self, _: Internal) -> bool;
}

pub(super) struct Hashed;

impl<S> Layout<S> for Hashed {
    #[inline(always)]
    fn bound(&self, _: Internal) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn index(&self, _: &S, _: Internal) -> Option<usize> {
        None
    }

    fn holds(&self, _: &S, _: Internal) -> bool {
        true
    }

    fn weights_valid(&self, _: Internal) -> bool {
        true
    }
}

/// `inner`, with its numbering replaced.
pub(crate) struct Numbered<P, F> {
    pub(crate) inner: P,
    pub(crate) bound: usize,
    pub(crate) index: F,
}

impl<S, P: Layout<S>, F: Fn(&S) -> usize> Layout<S> for Numbered<P, F> {
    #[inline(always)]
    fn bound(&self, _: Internal) -> Option<usize> {
        Some(self.bound)
    }

    #[inline(always)]
    fn index(&self, state: &S, _: Internal) -> Option<usize> {
        Some((self.index)(state))
    }

    fn holds(&self, state: &S, _: Internal) -> bool {
        self.inner.holds(state, Internal) && (self.index)(state) < self.bound
    }

    fn weights_valid(&self, _: Internal) -> bool {
        self.inner.weights_valid(Internal)
    }
}

/// `inner`, with more said about its states and weights.
pub(super) struct Declared<P, F> {
    pub(super) inner: P,
    pub(super) exists: F,
    pub(super) weights_valid: bool,
}

impl<S, P: Layout<S>, F: Fn(&S) -> bool> Layout<S> for Declared<P, F> {
    #[inline(always)]
    fn bound(&self, _: Internal) -> Option<usize> {
        self.inner.bound(Internal)
    }

    #[inline(always)]
    fn index(&self, state: &S, _: Internal) -> Option<usize> {
        self.inner.index(state, Internal)
    }

    fn holds(&self, state: &S, _: Internal) -> bool {
        // The numbering may panic on a state that does not exist, so it is asked second.
        (self.exists)(state) && self.inner.holds(state, Internal)
    }

    fn weights_valid(&self, _: Internal) -> bool {
        self.weights_valid
    }
}
