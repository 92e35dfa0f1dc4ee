//! Running a property, and asserting on errors.

use quickcheck::{Gen, QuickCheck, Testable};

/// Runs a property on the same inputs every time.
pub fn check(cases: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(40, 0x5EED))
        .tests(cases)
        .quickcheck(property);
}

/// The items in order, for a comparison that must ignore the order in which they came.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// Asserts that a result is the error `$variant`.
macro_rules! assert_fails {
    ($result:expr, $variant:ident) => {
        match $result {
            Err(pathseek::Error::$variant { .. }) => {}
            Err(other) => panic!("expected {}, got {other:?}", stringify!($variant)),
            Ok(_) => panic!("expected {}, got an answer", stringify!($variant)),
        }
    };
}
pub(crate) use assert_fails;

/// Asserts that each of some results is the error `$variant`.
macro_rules! assert_all_fail {
    ($results:expr, $variant:ident) => {
        for result in $results {
            $crate::common::assert_fails!(result, $variant);
        }
    };
}
pub(crate) use assert_all_fail;
