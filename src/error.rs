//! The ways in which a search can fail.

/// A result whose error is this crate's [`Error`] unless another is named.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a question has no answer. "No path exists" is an answer, `Ok(None)`, and never an error.
///
/// Each message names the cause and the way out. A [`Search`](crate::Search) is usable again after
/// any of these.
///
/// ```
/// use pathseek::{Error, Search, from_neighbors};
///
/// let mut evens = Search::new(from_neighbors(|&x: &u64| [x + 2]));
/// let error = evens.start(0).goal(1).max_states(1000).cost().unwrap_err();
/// assert!(matches!(error, Error::StateLimit { limit: 1000, .. }));
/// assert!(error.to_string().contains("raise `max_states`"));
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A hide-and-seek position, or the end of a graph's edge, is past the largest one allowed.
    #[error(
        "position {position} is outside the range 0..={max}: use one inside it, or a larger range"
    )]
    #[non_exhaustive]
    OutOfRange {
        /// The value that was given.
        position: u64,
        /// The largest value allowed.
        max: u64,
    },

    /// A start or goal is not a state of the move set, or a cell to edit is off its map.
    #[error(
        "a start, a goal or a cell to edit is not a state of this move set: check for a missing \
         node, a wall, a cell off the map, or an index past the bound"
    )]
    UnknownState,

    /// A move led to a state whose number is not below the numbering's bound.
    #[error(
        "a move led to a state numbered {index}, but the numbering's bound is {bound}: raise the \
         bound, or drop such moves with `filter_states`"
    )]
    #[non_exhaustive]
    IndexOutOfBounds {
        /// The state's number.
        index: usize,
        /// The bound that every number must be below.
        bound: usize,
    },

    /// Two different states have the same number. Only builds with debug assertions look for this.
    #[error("two different states are both numbered {index}: make the numbering one-to-one")]
    #[non_exhaustive]
    IndexCollision {
        /// The shared number.
        index: usize,
    },

    /// A weight is NaN or `-inf`, or is negative where only zero or more will do.
    #[error(
        "a move's weight is negative or NaN: make every weight zero or more or, for negative ones \
         that are finite, use `bellman_ford` or `AllPairs::signed`"
    )]
    InvalidWeight,

    /// A move that was reported once could not be found again, or not from its other end.
    #[error(
        "a move is missing from `moves` or from `moves_into`: emit the same moves in the same order on \
         every call, and use `symmetric` only if every move has a twin of the same weight"
    )]
    InconsistentMoves,

    /// The answer may lie along a route whose cost does not fit the cost type.
    #[error(
        "a route's cost overflowed its type: scale the weights down, or set `max_cost` if the \
         search takes one"
    )]
    CostOverflow,

    /// The number of shortest paths does not fit the type asked for.
    #[error(
        "the number of shortest paths does not fit its type: use `shortest_paths` with \
         `count_mod`, or `count_as` with a wider type"
    )]
    CountOverflow,

    /// Zero-cost cycles on the shortest paths allow too many routes to tell apart, or keep
    /// [`shortest_path_dag`](crate::search::Query::shortest_path_dag) from ordering the states.
    #[error(
        "zero-cost cycles on the shortest paths allow too many routes to count or to order: merge \
         the states that they join, or give those moves a positive weight"
    )]
    ZeroCostCycle,

    /// The search would have had to store more states than it may.
    #[error(
        "the search gave up at its limit of {limit} stored states: raise `max_states`, or narrow \
         the search with `filter_states` or, if it takes one, `max_cost`"
    )]
    #[non_exhaustive]
    StateLimit {
        /// The limit that was in force.
        limit: usize,
    },

    /// The callback given to [`cancel_if`](crate::search::Query::cancel_if), or to
    /// [`with_progress`](crate::graph::Hierarchy::with_progress), returned `true`.
    #[error(
        "the callback of `cancel_if` or `with_progress` cancelled the work: allow it more time"
    )]
    Cancelled,

    /// One of the crate's tables could not grow.
    ///
    /// This does not cover your states' own allocations, the states that a [`Path`](crate::Path)
    /// holds, or `to_bytes`. Those use the standard allocator, which aborts. A system that
    /// overcommits memory may end the process before any allocation fails, so set
    /// [`max_states`](crate::search::Query::max_states) as well.
    #[error(
        "a table could not grow for lack of memory: lower a search's `max_states`, or use smaller \
         states, a smaller bound or a smaller graph"
    )]
    OutOfMemory,

    /// An option or argument makes no sense, such as a modulus of 0 or a NaN limit.
    #[error("{reason}")]
    #[non_exhaustive]
    InvalidArgument {
        /// What is wrong, and what to give instead.
        reason: &'static str,
    },

    /// The closure of [`from_try_fn`](crate::from_try_fn) failed. This error's `source` is the one
    /// that it returned.
    #[cfg(target_has_atomic = "ptr")]
    #[error("the closure of `from_try_fn` failed to list a state's moves")]
    #[non_exhaustive]
    MovesFailed {
        #[doc(hidden)]
        #[source]
        cause: cause::Cause,
    },

    /// A file could not be read. This error has the message and the `source` of the
    /// [`ReadError`](crate::formats::ReadError) that it was made from.
    #[cfg(feature = "std")]
    #[error(transparent)]
    #[non_exhaustive]
    ReadFailed {
        #[doc(hidden)]
        cause: cause::Cause,
    },

    /// The rows of a grid's text differ in length.
    #[error(
        "line {line} of the grid has {found} cells, but the first row has {expected}: pad the \
         rows to one length"
    )]
    #[non_exhaustive]
    RaggedGrid {
        /// The line of the text, counted from 1.
        line: usize,
        /// The length of that row.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },

    /// The bytes do not begin as a saved [`Hierarchy`](crate::graph::Hierarchy) does.
    #[error("these bytes are not a saved hierarchy: give what `to_bytes` returned")]
    NotAHierarchy,

    /// A saved hierarchy ends too soon.
    #[error("the saved hierarchy is cut short after {len} bytes: copy it again, or build it anew")]
    #[non_exhaustive]
    CutShort {
        /// The number of bytes that were given.
        len: usize,
    },

    /// A saved hierarchy has a wrong checksum, or contents that make no sense.
    #[error("the saved hierarchy is damaged, for {reason}: copy it again, or build it anew")]
    #[non_exhaustive]
    Damaged {
        /// What is wrong with it.
        reason: &'static str,
    },

    /// A hierarchy was saved by a later version of this crate.
    #[error(
        "the hierarchy was saved in version {version} of the format, which is later than this \
         crate: update pathseek, or build it anew"
    )]
    #[non_exhaustive]
    LaterVersion {
        /// The version of its format.
        version: u32,
    },

    /// A hierarchy was saved with another weight type than was asked for.
    #[error("the saved hierarchy has {saved} weights: open it as a `Hierarchy<{saved}>`")]
    #[non_exhaustive]
    OtherWeightType {
        /// The name of the type that it has.
        saved: &'static str,
    },

    /// A cycle whose weights sum below zero lies on the way, so no path is the shortest.
    #[error(
        "a negative cycle lies on the way, so no path is the shortest: find one with \
         `bellman_ford` and `negative_cycle`, and raise a weight on it"
    )]
    NegativeCycle,
}

/// The errors that a query holds, or a move meets. An [`Error`] may own memory, and a value that
/// unwinding would have to drop slows the loop over moves by a tenth or more.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    OutOfMemory,
    InvalidWeight,
    NanEstimate,
    InvalidLimit,
    InvalidInitialCost,
    InvalidBudget,
    InvalidFactor,
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        let reason = match fault {
            Fault::OutOfMemory => return Self::OutOfMemory,
            Fault::InvalidWeight => return Self::InvalidWeight,
            Fault::NanEstimate => {
                "the heuristic returned NaN: return a lower bound on the remaining cost"
            }
            Fault::InvalidLimit => "`max_cost` is negative or NaN: give a limit of zero or more",
            Fault::InvalidBudget => "the budget is negative or NaN: give one of zero or more",
            Fault::InvalidFactor => {
                "the factor is below 1, infinite or NaN: give a finite factor of 1 or more"
            }
            Fault::InvalidInitialCost => {
                "a start's initial cost is negative or NaN: give one of zero or more"
            }
        };
        Self::InvalidArgument { reason }
    }
}

#[cfg(target_has_atomic = "ptr")]
mod cause {
    use alloc::{boxed::Box, sync::Arc};
    use core::fmt;
    use core::panic::{RefUnwindSafe, UnwindSafe};

    type Failure = dyn core::error::Error + Send + Sync;

    /// A bare `Arc` is an error itself, so `source` would give it and not the caller's error.
    #[derive(Clone, Debug)]
    pub struct Cause(Arc<Failure>);

    impl core::ops::Deref for Cause {
        type Target = Failure;

        fn deref(&self) -> &Failure {
            &*self.0
        }
    }

    impl fmt::Display for Cause {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }

    // `Error` has these traits, and the crate never changes a cause.
    impl UnwindSafe for Cause {}
    impl RefUnwindSafe for Cause {}

    impl super::Error {
        #[cold]
        pub(crate) fn moves_failed(cause: Box<Failure>) -> Self {
            Self::MovesFailed {
                cause: Cause(cause.into()),
            }
        }

        #[cfg(feature = "std")]
        #[cold]
        pub(crate) fn read_failed(cause: Box<Failure>) -> Self {
            Self::ReadFailed {
                cause: Cause(cause.into()),
            }
        }
    }
}
