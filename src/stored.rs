//! The forms in which serde stores answers and labels. `docs/stored-data.md` describes them.
//!
//! Each form is a struct of its own, so that private fields can change while stored data cannot.

use crate::weight::{CostArithmetic, checked_cost};
use crate::{Cost, Count, Error, Labeled, Path, Weight};
use alloc::vec::Vec;
use serde::de::Error as _;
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
        let (states, weights, cost) = (self.states(), self.weights(), self.cost());
        StoredPath { version: Version, states, weights, cost }.serialize(serializer)
    }
}

/// The cost may be more than the sum of the weights, since a start may have paid something.
impl<'de, S, W> Deserialize<'de> for Path<S, W>
where
    S: Deserialize<'de>,
    W: Weight<Cost: Deserialize<'de>> + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPath::<Vec<S>, Vec<W>, W::Cost> { states, weights, cost, .. } =
            StoredPath::deserialize(deserializer)?;
        if states.len() != weights.len() + 1 {
            return Err(D::Error::custom("a path has one more state than it has weights"));
        }
        let add = |sum: W::Cost, it| sum.checked_add(checked_cost(it)?).ok_or(Error::CostOverflow);
        let sum = weights.iter().try_fold(Cost::ZERO, add).map_err(D::Error::custom)?;
        if !cost.is_valid() || cost.is_impassable() || !sum.is_within(cost.loosened()) {
            return Err(D::Error::custom("a path's cost is finite, and at least its weights' sum"));
        }
        Ok(Self::new(states, weights, cost))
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
        StoredCount { cost: &self.cost, paths: self.paths }.serialize(serializer)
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
        StoredLabeled { label: self.label(), weight: self.weight() }.serialize(serializer)
    }
}

impl<'de, L: Deserialize<'de>, W: Deserialize<'de>> Deserialize<'de> for Labeled<L, W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredLabeled::deserialize(deserializer).map(|it| Self::new(it.label, it.weight))
    }
}
