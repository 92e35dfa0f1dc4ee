//! The body of the saved form, version 1, as `docs/stored-data.md` describes it.
//!
//! It holds only what contraction decided: the order of the nodes, the arcs and the shortcuts. The
//! width of the lengths, the shortcuts' lengths and the summit are worked out on loading.

use super::envelope::{self, Fields};
use super::length::{Bits, HierarchyWeight, Length, Width, in_width};
use super::links::{Link, Links, Lists, NONE, Place};
use super::{Hierarchy, Network, Ranking};
use crate::fallible::{out_of_memory, try_filled};
use crate::graph::Graph;
use crate::{Error, Result};
use alloc::vec::Vec;

/// A weight type is saved as its index here.
const WEIGHT_TYPES: [&str; 3] = ["u32", "u64", "f64"];

/// A sum of hashes, so that the order of the arcs does not count. It is saved, and cannot change.
pub(super) fn fingerprint<W: HierarchyWeight>(graph: &Graph<W>) -> u64 {
    let arcs = graph
        .arcs()
        .filter_map(|(from, to, weight)| Some((from, to, weight.bits()?)));
    let holes = graph.holes.iter().map(|&hole| (hole, NONE, 0));
    let hash = |(from, to, bits): (u32, u32, Bits)| {
        let record = u128::from(from) | u128::from(to) << 32 | u128::from(bits) << 64;
        envelope::hash(&record.to_le_bytes())
    };
    arcs.chain(holes)
        .map(hash)
        .fold(graph.node_count() as u64, u64::wrapping_add)
}

impl<W: HierarchyWeight> Hierarchy<W> {
    /// The saved form, which every later version of this crate opens, on any machine. O(size).
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        in_width!(&self.network, |network| self.save(&network.links))
    }

    fn save<L: Length>(&self, links: &Links<L>) -> Vec<u8> {
        let [mut degrees, mut ends, mut weights] = [const { Vec::new() }; 3];
        for place in 0..links.place_count() as Place {
            for &way in links.lists.ways() {
                degrees.extend((links.at(place, way).len() as u32).to_le_bytes());
                for (link, via) in links.with_vias(place, way) {
                    ends.extend([link.other, via].map(u32::to_le_bytes).as_flattened());
                    if via == NONE {
                        let bits = link.length.bits().unwrap_or_default();
                        weights.extend(&bits.to_le_bytes()[..size_of::<W>()]);
                    }
                }
            }
        }
        let Ranking { places, nodes } = &self.ranking;
        let weight_type = WEIGHT_TYPES
            .iter()
            .take_while(|&&name| name != W::NAME)
            .count();
        let counts = [
            weight_type,
            links.lists as usize,
            places.len(),
            nodes.len(),
            links.core_len as usize,
            ends.len() / 8,
        ];
        let counts = counts.map(|count| (count as u32).to_le_bytes());
        let places: Vec<_> = places.iter().map(|place| place.to_le_bytes()).collect();
        let (counts, fingerprint) = (counts.as_flattened(), self.fingerprint.to_le_bytes());
        envelope::seal(&[
            counts,
            &fingerprint,
            places.as_flattened(),
            &degrees,
            &ends,
            &weights,
        ])
    }

    /// Opens what [`to_bytes`](Self::to_bytes) gave, in a small share of the time of building.
    /// Whatever the bytes, its memory is in proportion to their number.
    ///
    /// # Errors
    ///
    /// [`Error::NotAHierarchy`], [`Error::CutShort`], [`Error::Damaged`], [`Error::LaterVersion`],
    /// [`Error::OtherWeightType`] or [`Error::OutOfMemory`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut fields = envelope::open(bytes)?;
        match WEIGHT_TYPES.get(fields.u32()? as usize) {
            None => return damaged("its weight type is unknown"),
            Some(&saved) if saved != W::NAME => return Err(Error::OtherWeightType { saved }),
            Some(_) => {}
        }
        let body = Body::read(fields)?;
        let weights = body.weights::<W>()?;
        let ranking = body.ranking()?;
        let network = match W::Narrow::holds(weights.clone()) {
            true => Width::Narrow(Network::new::<W>(body.links(weights)?)?),
            false => Width::Wide(Network::new::<W>(body.links(weights)?)?),
        };
        Ok(Self {
            ranking,
            network,
            fingerprint: body.fingerprint,
        })
    }
}

fn damaged<T>(reason: &'static str) -> Result<T> {
    Err(Error::Damaged { reason })
}

/// The parts of a body after its weight type. No count in it is more than its bytes.
struct Body<'a> {
    lists: Lists,
    place_count: Place,
    core_len: Place,
    fingerprint: u64,
    places: &'a [[u8; 4]],
    degrees: &'a [[u8; 4]],
    ends: &'a [[u8; 8]],
    weights: &'a [u8],
}

impl<'a> Body<'a> {
    fn read(mut fields: Fields<'a>) -> Result<Self> {
        let lists = match fields.u32()? {
            1 => Lists::Shared,
            2 => Lists::Separate,
            _ => return damaged("a node has neither one list nor two"),
        };
        let (node_count, place_count) = (fields.u32()?, fields.u32()?);
        let (core_len, link_count) = (fields.u32()?, fields.u32()?);
        if core_len > place_count {
            return damaged("its core is larger than its graph");
        }
        Ok(Self {
            lists,
            place_count,
            core_len,
            fingerprint: fields.u64()?,
            places: fields.array(node_count as usize)?,
            degrees: fields.array((place_count as usize).saturating_mul(lists as usize))?,
            ends: fields.array(link_count as usize)?,
            weights: fields.0,
        })
    }

    fn weights<W: HierarchyWeight>(&self) -> Result<impl Iterator<Item = Bits> + Clone> {
        let weights = self.weights.chunks_exact(size_of::<W>());
        let is_whole = weights.remainder().is_empty();
        let weights = weights.map(|weight| {
            let mut bits = [0; 8];
            bits[..size_of::<W>()].copy_from_slice(weight);
            Bits::from_le_bytes(bits)
        });
        match is_whole
            && weights
                .clone()
                .all(|bits| W::weight_of(bits).bits() == Some(bits))
        {
            true => Ok(weights),
            false => damaged("a weight is cut short, negative or not finite"),
        }
    }

    fn ranking(&self) -> Result<Ranking> {
        let mut places = Vec::new();
        places
            .try_reserve_exact(self.places.len())
            .map_err(out_of_memory)?;
        places.extend(self.places.iter().map(|&place| Place::from_le_bytes(place)));
        let mut nodes = try_filled(self.place_count as usize, NONE)?;
        for (&place, node) in places.iter().zip(0..).filter(|(place, _)| **place != NONE) {
            match nodes.get_mut(place as usize) {
                Some(free @ &mut NONE) => *free = node,
                _ => return damaged("a node's place is taken, or past the last"),
            }
        }
        match nodes.contains(&NONE) {
            true => damaged("a place has no node"),
            false => Ok(Ranking { places, nodes }),
        }
    }

    /// Checks all that the searches rely on to end: links lead up, and vias lie below.
    fn links<L: Length>(&self, mut weights: impl Iterator<Item = Bits>) -> Result<Links<L>> {
        let Self {
            lists,
            place_count,
            core_len,
            mut ends,
            ..
        } = *self;
        let mut links = Links::with_room(lists, core_len, place_count as usize, ends.len())?;
        for (degrees, place) in self.degrees.chunks(lists as usize).zip(0..) {
            let first_lower = core_len.max(place + 1);
            for &degree in degrees {
                let Some(list) = ends.split_off(..u32::from_le_bytes(degree) as usize) else {
                    return damaged("its lists hold more links than it has");
                };
                let mut allowed = 0..first_lower;
                for link in list.iter().map(|&link| u64::from_le_bytes(link)) {
                    let (other, via) = (link as Place, (link >> 32) as Place);
                    if other == place || !allowed.contains(&other) {
                        return damaged("a link is out of order, or does not lead up");
                    }
                    allowed.start = other + 1;
                    let weight = match via {
                        NONE => weights.next(),
                        _ => (first_lower..place_count).contains(&via).then_some(0),
                    };
                    let Some(weight) = weight else {
                        return damaged("a link has neither a weight nor a via below its ends");
                    };
                    links.push(
                        Link {
                            other,
                            length: L::of(weight).min(L::UNREACHED),
                        },
                        via,
                    );
                }
                links.end_list();
            }
        }
        if !ends.is_empty() || weights.next().is_some() {
            return damaged("links or weights are left over");
        }
        match links.is_core_whole() {
            true => Ok(links),
            false => damaged("a link of its core is listed at only one end"),
        }
    }
}
