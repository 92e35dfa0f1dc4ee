//! The forms in which serde stores answers and labels. `docs/stored-data.md` describes them.
//!
//! Each form is a struct of its own, so that private fields can change while stored data cannot.

use crate::weight::{SUM_ROUNDING, checked_cost, is_about_at_most, is_valid_cost};
use crate::{Cost, Count, Error, Labeled, Path, Weight};
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::marker::PhantomData;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Comes first in a form that may gain a later version.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Self, Self::Error> {
        let unknown = "this crate reads version 1 of the format: for a later one, update pathseek";
        (version == Self.into()).then_some(Self).ok_or(unknown)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path", deny_unknown_fields)]
struct StoredPath<States, Weights, C> {
    version: Version,
    states: States,
    weights: Weights,
    cost: C,
}

impl<S: Serialize, W: Weight<Cost: Serialize> + Serialize> Serialize for Path<S, W> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        StoredPath {
            version: Version,
            states: self.states(),
            weights: self.weights(),
            cost: self.cost(),
        }
        .serialize(serializer)
    }
}

/// The cost may be more than the sum of the weights, since a start may have an initial cost.
impl<'de, S, W> Deserialize<'de> for Path<S, W>
where
    S: Deserialize<'de>,
    W: Weight<Cost: Deserialize<'de>> + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPath {
            states,
            weights,
            cost,
            ..
        } = deserializer.deserialize_struct(
            "Path",
            PATH_FIELDS,
            PathVisitor::<S, W>(PhantomData),
        )?;
        if states.len() != weights.len() + 1 {
            return Err(D::Error::custom(WRONG_LENGTHS));
        }
        let sum = sum_of(&weights).map_err(D::Error::custom)?;
        let is_finite = is_valid_cost(cost) && !cost.is_impassable();
        if !is_finite || !is_about_at_most(sum, cost, SUM_ROUNDING) {
            return Err(D::Error::custom(
                "a path's cost is finite, and at least its weights' sum",
            ));
        }
        Ok(Self::new(states, weights, cost))
    }
}

fn sum_of<W: Weight>(weights: &[W]) -> Result<W::Cost, Error> {
    let mut sum = W::Cost::ZERO;
    for weight in weights {
        sum = sum
            .checked_add(checked_cost(weight)?)
            .ok_or(Error::CostOverflow)?;
    }
    Ok(sum)
}

const PATH_FIELDS: &[&str] = &["version", "states", "weights", "cost"];
const WRONG_LENGTHS: &str = "a path has one more state than it has weights";

/// The most states in a stored path whose state type has no size, and so has only one value.
const MAX_EMPTY_STATES: usize = 1 << 16;

/// Reads a [`StoredPath`] without trusting its lengths.
///
/// In a compact format a [`Unit`](crate::Unit) takes no bytes, so the end of the input does not
/// stop a list of them. The number of states does.
struct PathVisitor<S, W>(PhantomData<(S, W)>);

impl<'de, S, W> Visitor<'de> for PathVisitor<S, W>
where
    S: Deserialize<'de>,
    W: Weight<Cost: Deserialize<'de>> + Deserialize<'de>,
{
    type Value = StoredPath<Vec<S>, Vec<W>, W::Cost>;

    fn expecting(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("struct Path")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let missing = |index| A::Error::invalid_length(index, &"a path's four fields");
        let version = fields.next_element()?.ok_or_else(|| missing(0))?;
        let max_states = if size_of::<S>() == 0 {
            MAX_EMPTY_STATES
        } else {
            usize::MAX
        };
        let states = BoundedList::new(max_states, "a path has too many states that hold nothing");
        let states: Vec<S> = fields
            .next_element_seed(states)?
            .ok_or_else(|| missing(1))?;
        let weights = BoundedList::new(states.len().saturating_sub(1), WRONG_LENGTHS);
        let weights = fields
            .next_element_seed(weights)?
            .ok_or_else(|| missing(2))?;
        let cost = fields.next_element()?.ok_or_else(|| missing(3))?;
        Ok(StoredPath {
            version,
            states,
            weights,
            cost,
        })
    }

    /// A format that names its fields spends at least a byte on each item.
    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        StoredPath::deserialize(MapAccessDeserializer::new(fields))
    }
}

/// Reads a list, and refuses it as soon as it has more than `max_len` items.
struct BoundedList<T> {
    max_len: usize,
    complaint: &'static str,
    items: Vec<T>,
}

impl<T> BoundedList<T> {
    fn new(max_len: usize, complaint: &'static str) -> Self {
        Self {
            max_len,
            complaint,
            items: Vec::new(),
        }
    }
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for BoundedList<T> {
    type Value = Vec<T>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<T>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedList<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = list.next_element()? {
            if self.items.len() == self.max_len {
                return Err(A::Error::custom(self.complaint));
            }
            self.items.push(item);
        }
        Ok(self.items)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Count", deny_unknown_fields)]
struct StoredCount<C> {
    cost: C,
    paths: u64,
}

impl<C: Serialize> Serialize for Count<C> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        StoredCount {
            cost: &self.cost,
            paths: self.paths,
        }
        .serialize(serializer)
    }
}

impl<'de, C: Deserialize<'de>> Deserialize<'de> for Count<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredCount::deserialize(deserializer)? {
            StoredCount { paths: 0, .. } => Err(D::Error::custom("a count has at least one path")),
            StoredCount { cost, paths } => Ok(Self { cost, paths }),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Labeled", deny_unknown_fields)]
struct StoredLabeled<L, W> {
    label: L,
    weight: W,
}

impl<L: Serialize, W: Serialize> Serialize for Labeled<L, W> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        StoredLabeled {
            label: self.label(),
            weight: self.weight(),
        }
        .serialize(serializer)
    }
}

impl<'de, L: Deserialize<'de>, W: Deserialize<'de>> Deserialize<'de> for Labeled<L, W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredLabeled { label, weight } = StoredLabeled::deserialize(deserializer)?;
        Ok(Self::new(label, weight))
    }
}
