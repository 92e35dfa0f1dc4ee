//! A file's weights, before a type is chosen for them.

use super::Result;
use super::error::refuse;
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

trait FromFile: Sized {
    const REFUSES: &[Oddity];

    /// Takes a number that has none of those.
    fn of(number: Number) -> Self;
}

macro_rules! file_weights {
    ($($weight:ty: $($oddity:ident)*;)*) => {$(
        impl FileWeight for $weight {}

        impl FromFile for $weight {
            const REFUSES: &[Oddity] = &[$(Oddity::$oddity),*];

            fn of(number: Number) -> Self {
                match number {
                    Number::Integer(value) => value as Self,
                    Number::Decimal(value) => value as Self,
                }
            }
        }
    )*};
}
file_weights! {
    u32: Decimal Negative OverU32;
    u64: Decimal Negative;
    i64: Decimal OverI64;
    f64: ;
}

impl FileWeight for Unit {}

impl FromFile for Unit {
    const REFUSES: &[Oddity] = &[];

    fn of(_: Number) -> Self {
        Unit
    }
}

/// What keeps a weight out of some type.
#[derive(Clone, Copy)]
enum Oddity {
    Decimal,
    Negative,
    OverU32,
    OverI64,
}

impl Oddity {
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

/// The weights, by edge. It is empty if the file has none.
#[derive(Clone, Debug, Default)]
pub(super) struct Weights {
    /// Each is of the first of `u64`, `i64` and `f64` that can hold them all.
    bits: Vec<u64>,
    /// The line of the first weight with each oddity.
    first_lines: [Option<u64>; 4],
}

impl Weights {
    fn has(&self, oddity: Oddity) -> bool {
        self.first_lines[oddity as usize].is_some()
    }

    fn are_floats(&self) -> bool {
        self.has(Oddity::Decimal) || self.has(Oddity::Negative) && self.has(Oddity::OverI64)
    }

    fn decoder(&self) -> fn(u64) -> Number {
        match self.are_floats() {
            true => |bits| Number::Decimal(f64::from_bits(bits)),
            false if self.has(Oddity::Negative) => |bits| Number::Integer((bits as i64).into()),
            false => |bits| Number::Integer(bits.into()),
        }
    }

    pub(super) fn push(&mut self, weight: Number, line: u64) -> core::result::Result<(), Fault> {
        let (were_floats, decode) = (self.are_floats(), self.decoder());
        let oddities: &[Oddity] = match weight {
            Number::Decimal(_) => &[Oddity::Decimal],
            Number::Integer(..0) => &[Oddity::Negative],
            Number::Integer(value) if value > i64::MAX.into() => {
                &[Oddity::OverU32, Oddity::OverI64]
            }
            Number::Integer(value) if value > u32::MAX.into() => &[Oddity::OverU32],
            Number::Integer(_) => &[],
        };
        oddities
            .iter()
            .for_each(|&it| _ = self.first_lines[it as usize].get_or_insert(line));
        if !self.are_floats() {
            return self.bits.try_push(u64::of(weight));
        }
        if !were_floats {
            self.bits
                .iter_mut()
                .for_each(|bits| *bits = f64::of(decode(*bits)).to_bits());
        }
        self.bits.try_push(f64::of(weight).to_bits())
    }

    pub(super) fn kind(&self) -> WeightKind {
        match self.has(Oddity::Decimal) {
            true => WeightKind::Decimal,
            false if self.bits.is_empty() => WeightKind::Unweighted,
            false => WeightKind::Integer,
        }
    }

    /// Gives the weight of each edge, by its place in the file.
    pub(super) fn read_as<W: FileWeight>(&self) -> Result<impl Fn(usize) -> W> {
        for &oddity in W::REFUSES {
            if let Some(line) = self.first_lines[oddity as usize] {
                refuse!(Weight, line, "{}", oddity.message());
            }
        }
        let decode = self.decoder();
        Ok(move |edge| W::of(decode(self.bits.get(edge).copied().unwrap_or(1))))
    }
}
