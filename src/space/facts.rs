//! The side of a `Space` that the searches read, and the types that say each part of it.

use crate::weight::WorstWeight;

/// What a search knows about a move set's states.
pub(crate) trait SpaceFacts<S> {
    /// It is a constant, so a search is compiled for arrays or for a hash table, and not for both.
    const IS_NUMBERED: bool;

    /// Every state's number is below this. With no numbering, it is `usize::MAX`.
    fn bound(&self) -> usize;

    /// The state's number. With no numbering, it is `usize::MAX`, which is below no bound.
    fn number(&self, state: &S) -> usize;

    /// Whether the state exists.
    fn holds(&self, state: &S) -> bool;

    /// What a check of the stored weights found.
    fn worst_weight(&self) -> WorstWeight;

    /// How far apart two states are, if this is a map whose own heuristic cannot tell.
    fn distance(&self) -> Option<impl Fn(&S, &S) -> f64>;

    fn with_worst_weight(self, worst_weight: WorstWeight) -> impl SpaceFacts<S>
    where
        Self: Sized,
    {
        Declared {
            inner: self,
            exists: |_: &S| true,
            worst_weight,
        }
    }

    fn with_distance(self, distance: Option<impl Fn(&S, &S) -> f64>) -> impl SpaceFacts<S>
    where
        Self: Sized,
    {
        WithDistance {
            inner: self,
            distance,
        }
    }
}

/// States about which nothing is declared.
pub(crate) struct Hashed;

impl<S> SpaceFacts<S> for Hashed {
    const IS_NUMBERED: bool = false;

    #[inline]
    fn bound(&self) -> usize {
        usize::MAX
    }

    #[inline]
    fn number(&self, _: &S) -> usize {
        usize::MAX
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
    const IS_NUMBERED: bool = true;

    #[inline]
    fn bound(&self) -> usize {
        self.bound
    }

    #[inline]
    fn number(&self, state: &S) -> usize {
        (self.index)(state)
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
    const IS_NUMBERED: bool = P::IS_NUMBERED;

    #[inline]
    fn bound(&self) -> usize {
        self.inner.bound()
    }

    #[inline]
    fn number(&self, state: &S) -> usize {
        self.inner.number(state)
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
struct WithDistance<P, D> {
    inner: P,
    distance: Option<D>,
}

impl<S, P: SpaceFacts<S>, D: Fn(&S, &S) -> f64> SpaceFacts<S> for WithDistance<P, D> {
    const IS_NUMBERED: bool = P::IS_NUMBERED;

    #[inline]
    fn bound(&self) -> usize {
        self.inner.bound()
    }

    #[inline]
    fn number(&self, state: &S) -> usize {
        self.inner.number(state)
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
