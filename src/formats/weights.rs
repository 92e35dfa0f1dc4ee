//! A file's weights, before a type is chosen for them.

use super::error::{ReadErrorKind, ReadResult};
use super::number::Number;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::{Unit, Weight};
use std::vec::Vec;

/// What a file's weights are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeightKind {
    /// It has none, so each edge weighs 1.
    Unweighted,
    /// All are written as whole numbers.
    Integer,
    /// Some are written with a fraction or an exponent.
    Decimal,
}

/// A type that a file's weights can be read as: `u32`, `u64`, `i64`, `f64`, or [`Unit`] to ignore
/// them. Only the last three take negative weights. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "a file's weights cannot be read as `{Self}`",
    note = "use `u32`, `u64`, `i64`, `f64` or `Unit`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait FileWeight: Weight + FromFile {}

/// The conversion of a file's numbers to one weight type.
trait FromFile: Sized {
    /// The kinds of number that the type cannot hold.
    const MISFITS: &[Misfit];

    /// Converts a number that is none of those.
    fn from_number(number: Number) -> Self;
}

macro_rules! impl_file_weight {
    ($weight:ty, $misfits:expr) => {
        impl FileWeight for $weight {}

        impl FromFile for $weight {
            const MISFITS: &[Misfit] = &$misfits;

            fn from_number(number: Number) -> Self {
                match number {
                    Number::Integer(value) => value as Self,
                    Number::Decimal(value) => value as Self,
                }
            }
        }
    };
}

impl_file_weight!(u32, [Misfit::Decimal, Misfit::Negative, Misfit::OverU32]);
impl_file_weight!(u64, [Misfit::Decimal, Misfit::Negative]);
impl_file_weight!(i64, [Misfit::Decimal, Misfit::OverI64]);
impl_file_weight!(f64, []);

impl FileWeight for Unit {}

impl FromFile for Unit {
    const MISFITS: &[Misfit] = &[];

    fn from_number(_: Number) -> Self {
        Unit
    }
}

/// What keeps a weight out of some type.
#[derive(Clone, Copy)]
enum Misfit {
    Decimal,
    Negative,
    OverU32,
    OverI64,
}

impl Misfit {
    fn all_of(number: Number) -> &'static [Self] {
        match number {
            Number::Decimal(_) => &[Self::Decimal],
            Number::Integer(..0) => &[Self::Negative],
            Number::Integer(value) if value > i64::MAX.into() => &[Self::OverU32, Self::OverI64],
            Number::Integer(value) if value > u32::MAX.into() => &[Self::OverU32],
            Number::Integer(_) => &[],
        }
    }

    fn message(self) -> &'static str {
        match self {
            Self::Decimal => {
                "the weight is not written as a whole number: read the weights as `f64`"
            }
            Self::Negative => {
                "the weight is negative: read the weights as `f64`, or as `i64` if all fit, and \
                 search with `bellman_ford`"
            }
            Self::OverU32 => "the weight does not fit a `u32`: read the weights as `u64`",
            Self::OverI64 => {
                "the weight does not fit an `i64`: read the weights as `f64`, or as `u64` \
                 if none is negative"
            }
        }
    }
}

/// The type whose bits a stored weight has.
#[derive(Clone, Copy, PartialEq)]
enum StoredAs {
    U64,
    I64,
    F64,
}

impl StoredAs {
    #[inline]
    fn encode(self, number: Number) -> u64 {
        match self {
            Self::U64 | Self::I64 => u64::from_number(number),
            Self::F64 => f64::from_number(number).to_bits(),
        }
    }

    #[inline]
    fn decode(self, bits: u64) -> Number {
        match self {
            Self::U64 => Number::Integer(bits.into()),
            Self::I64 => Number::Integer((bits as i64).into()),
            Self::F64 => Number::Decimal(f64::from_bits(bits)),
        }
    }
}

/// The weights, by edge. It is empty if the file has none.
#[derive(Clone, Debug, Default)]
pub(super) struct WeightColumn {
    /// All are of the type that `stored_as` gives.
    bits: Vec<u64>,
    /// For each [`Misfit`], the line of the first weight that is one.
    first_lines: [Option<u64>; 4],
}

impl WeightColumn {
    pub(super) fn push(&mut self, weight: Number, line: u64) -> Result<(), Fault> {
        let old_type = self.stored_as();
        for &misfit in Misfit::all_of(weight) {
            self.first_lines[misfit as usize].get_or_insert(line);
        }
        let new_type = self.stored_as();
        // The type changes at most twice.
        if new_type != old_type {
            for bits in &mut self.bits {
                *bits = new_type.encode(old_type.decode(*bits));
            }
        }
        self.bits.try_push(new_type.encode(weight))
    }

    pub(super) fn kind(&self) -> WeightKind {
        if self.has(Misfit::Decimal) {
            WeightKind::Decimal
        } else if self.bits.is_empty() {
            WeightKind::Unweighted
        } else {
            WeightKind::Integer
        }
    }

    /// A function from an edge's index to its weight, if every weight fits `W`.
    pub(super) fn read_as<W: FileWeight>(&self) -> ReadResult<impl Fn(usize) -> W> {
        for &misfit in W::MISFITS {
            if let Some(line) = self.first_lines[misfit as usize] {
                return Err(ReadErrorKind::Weight.at(line, misfit.message()));
            }
        }
        let stored_as = self.stored_as();
        Ok(move |edge: usize| {
            let number = match self.bits.get(edge) {
                Some(&bits) => stored_as.decode(bits),
                None => Number::Integer(1),
            };
            W::from_number(number)
        })
    }

    fn has(&self, misfit: Misfit) -> bool {
        self.first_lines[misfit as usize].is_some()
    }

    /// The first of `u64`, `i64` and `f64` that can hold all the weights.
    fn stored_as(&self) -> StoredAs {
        let has_negative = self.has(Misfit::Negative);
        let fits_no_integer_type = has_negative && self.has(Misfit::OverI64);
        if self.has(Misfit::Decimal) || fits_no_integer_type {
            StoredAs::F64
        } else if has_negative {
            StoredAs::I64
        } else {
            StoredAs::U64
        }
    }
}
