//! The side of a `Space` that the engines read.

use crate::weight::WorstWeight;

pub(crate) trait SpaceFacts<S> {
    /// `None` if the states have no numbering. Each impl's choice is known at compile time, so a
    /// search is compiled for arrays or for a hash table, and never asks which.
    fn bound(&self) -> Option<usize>;

    /// The state's number, whenever there is a bound.
    fn index(&self, state: &S) -> Option<usize>;

    /// Whether the state exists.
    fn holds(&self, state: &S) -> bool;

    fn worst_weight(&self) -> WorstWeight;

    /// How far apart two states are, if this is a map whose own heuristic cannot tell.
    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64>;

    fn with_distance(self, distance: Option<impl Fn(&S, &S) -> f64>) -> impl super::Space<S>
    where
        Self: Sized,
    {
        Measured {
            inner: self,
            distance,
        }
    }

    fn with_worst_weight(self, worst_weight: WorstWeight) -> impl super::Space<S>
    where
        Self: Sized,
    {
        Declared {
            inner: self,
            exists: |_: &S| true,
            worst_weight,
        }
    }
}

pub(crate) struct Hashed;

impl<S> SpaceFacts<S> for Hashed {
    #[inline(always)]
    fn bound(&self) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn index(&self, _: &S) -> Option<usize> {
        None
    }

    fn holds(&self, _: &S) -> bool {
        true
    }

    fn worst_weight(&self) -> WorstWeight {
        WorstWeight::Valid
    }

    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64> {
        None::<fn(&S, &S) -> f64>
    }
}

/// `inner`, with its numbering replaced.
pub(crate) struct Numbered<P, F> {
    pub(crate) inner: P,
    pub(crate) bound: usize,
    pub(crate) index: F,
}

impl<S, P: SpaceFacts<S>, F: Fn(&S) -> usize> SpaceFacts<S> for Numbered<P, F> {
    #[inline(always)]
    fn bound(&self) -> Option<usize> {
        Some(self.bound)
    }

    #[inline(always)]
    fn index(&self, state: &S) -> Option<usize> {
        Some((self.index)(state))
    }

    fn holds(&self, state: &S) -> bool {
        self.inner.holds(state) && (self.index)(state) < self.bound
    }

    fn worst_weight(&self) -> WorstWeight {
        self.inner.worst_weight()
    }

    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64> {
        self.inner.distance()
    }
}

/// `inner`, with more said about its states and weights.
pub(super) struct Declared<P, E> {
    pub(super) inner: P,
    pub(super) exists: E,
    pub(super) worst_weight: WorstWeight,
}

impl<S, P: SpaceFacts<S>, E: Fn(&S) -> bool> SpaceFacts<S> for Declared<P, E> {
    #[inline(always)]
    fn bound(&self) -> Option<usize> {
        self.inner.bound()
    }

    #[inline(always)]
    fn index(&self, state: &S) -> Option<usize> {
        self.inner.index(state)
    }

    fn holds(&self, state: &S) -> bool {
        // The numbering may panic on a state that does not exist, so it is asked second.
        (self.exists)(state) && self.inner.holds(state)
    }

    fn worst_weight(&self) -> WorstWeight {
        self.worst_weight
    }

    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64> {
        self.inner.distance()
    }
}

/// `inner`, with a distance between its states.
struct Measured<P, D> {
    inner: P,
    distance: Option<D>,
}

impl<S, P: SpaceFacts<S>, D: Fn(&S, &S) -> f64> SpaceFacts<S> for Measured<P, D> {
    #[inline(always)]
    fn bound(&self) -> Option<usize> {
        self.inner.bound()
    }

    #[inline(always)]
    fn index(&self, state: &S) -> Option<usize> {
        self.inner.index(state)
    }

    fn holds(&self, state: &S) -> bool {
        self.inner.holds(state)
    }

    fn worst_weight(&self) -> WorstWeight {
        self.inner.worst_weight()
    }

    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64> {
        self.distance.as_ref()
    }
}
