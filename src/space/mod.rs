//! What a move set declares about its states: their numbering, and which of them exist.
//!
//! [`Moves::space`](crate::Moves::space) returns all of it as one value. A numbering is a bound
//! and a function given in one call, so it cannot be half declared, and a wrapper passes on
//! everything with `self.inner.space()`.
//!
//! ```
//! use pathseek::space::{self, Space};
//! use pathseek::{Error, Moves, Search, Unit};
//!
//! /// A clock face whose hand moves five hours at a time.
//! struct Clock;
//!
//! impl Moves for Clock {
//!     type State = u8;
//!     type Weight = Unit;
//!
//!     fn moves(&self, &hour: &u8, mut emit: impl FnMut(u8, Unit)) {
//!         emit((hour + 4) % 12 + 1, Unit);
//!     }
//!
//!     fn space(&self) -> impl Space<u8> {
//!         space::numbered(13, |&hour: &u8| hour.into()).holding(|&hour| hour != 0)
//!     }
//! }
//!
//! let mut search = Search::new(Clock);
//! assert_eq!(search.start(12).goal(1).cost()?, Some(5));
//! assert!(matches!(search.start(0).goal(1).cost(), Err(Error::UnknownState)));
//! # Ok::<(), Error>(())
//! ```

mod facts;

use crate::weight::WorstWeight;
use facts::Declared;
pub(crate) use facts::{Hashed, Numbered, SpaceFacts};

/// A description of a move set's states of type `S`. Start from [`hashed`] or [`numbered`].
/// This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Space<S>: SpaceFacts<S> + Sized {
    /// Declares that only the states that pass `exists` exist. Any other start or goal is
    /// [`UnknownState`](crate::Error::UnknownState), and is never given to `moves` or to the
    /// numbering. Moves must lead only to states that exist; that is not checked.
    fn holding(self, exists: impl Fn(&S) -> bool) -> impl Space<S> {
        Declared {
            worst_weight: self.worst_weight(),
            exists,
            inner: self,
        }
    }

    /// Declares the result of checking every stored weight. If `valid` is false, every search
    /// fails with [`InvalidWeight`](crate::Error::InvalidWeight), even one that would have ended
    /// before it met the bad weight. Only [`bellman_ford`](crate::search::Query::bellman_ford) goes
    /// ahead, and checks each weight that it meets.
    fn with_valid_weights(self, valid: bool) -> impl Space<S> {
        self.with_worst_weight(if valid {
            WorstWeight::Valid
        } else {
            WorstWeight::Negative
        })
    }
}

impl<S, T: SpaceFacts<S>> Space<S> for T {}

/// States with no numbering, which a search keeps in a hash table. This is the default.
///
/// ```
/// use pathseek::space::{self, Space};
///
/// fn space_of<'a>(words: &'a [String], lengths: &[f64]) -> impl Space<String> + 'a {
///     let are_valid = lengths.iter().all(|&length| length >= 0.0);
///     space::hashed().holding(|word| words.contains(word)).with_valid_weights(are_valid)
/// }
/// ```
pub fn hashed<S>() -> impl Space<S> {
    Hashed
}

/// States that `index` numbers from 0 up to, but not including, `bound`. The numbering must be
/// one-to-one, and may have gaps. Give nearby states nearby numbers, so that the arrays stay in cache.
///
/// A start or goal numbered past the bound is [`UnknownState`](crate::Error::UnknownState), and
/// a move to such a state is [`IndexOutOfBounds`](crate::Error::IndexOutOfBounds).
///
/// Debug builds report two states with one number as [`IndexCollision`](crate::Error::IndexCollision).
/// `depths`, `level_sizes` and `parallel` keep no states, so they cannot. A start that
/// `filter_states` drops may share a number, unless a move set of your own wraps the filter.
///
/// # Memory
///
/// A search allocates zeroed memory for every number below the bound:
///
/// | answer | bytes a number |
/// |---|---|
/// | BFS or 0-1 BFS to a goal, and `level_sizes` | 1 |
/// | `depths` | 1, or 5 if a state is over 254 moves away |
/// | any other | 4 |
///
/// Where the system maps pages lazily, as Linux does, those that a search never touches take no
/// memory. On `wasm32` and on embedded targets, the whole array does.
pub fn numbered<S>(bound: usize, index: impl Fn(&S) -> usize) -> impl Space<S> {
    Numbered {
        inner: Hashed,
        bound,
        index,
    }
}
