//! The arcs and shortcuts of a finished hierarchy.
//!
//! Nodes are renumbered by *place*: 0 is the most important, which was contracted last. A *link* is
//! an arc or a shortcut. It is kept at its lower end, or at both if they are in the core.

use super::length::Length;
use crate::error::Fault;
use crate::fallible::out_of_memory;
use crate::{Error, Result};
use alloc::vec::Vec;
use core::ops::Range;

pub(super) type Place = u32;
pub(super) type LinkId = u32;

/// In place of a node or a place.
pub(super) const NONE: u32 = u32::MAX;

/// Along the arcs, from a start, or against them, from a goal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Forward,
    Backward,
}

impl Way {
    pub(super) fn opposite(self) -> Self {
        if self == Self::Forward {
            Self::Backward
        } else {
            Self::Forward
        }
    }
}

/// How many lists each node has. If every arc has a twin that runs back, one serves both ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lists {
    Shared = 1,
    Separate = 2,
}

impl Lists {
    #[inline(always)]
    pub(super) fn index(self, owner: u32, way: Way) -> usize {
        owner as usize * self as usize + (way as usize & (self as usize - 1))
    }

    pub(super) fn ways(self) -> &'static [Way] {
        &[Way::Forward, Way::Backward][..self as usize]
    }
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Link<L> {
    pub(super) other: Place,
    pub(super) length: L,
}

/// What a link stands for.
#[derive(Clone, Copy)]
struct Parts {
    /// The place that it is a shortcut over, which is lower than both of its ends. `NONE` for an arc.
    via: Place,
    /// The links that join the via to the lower end and to the higher, counted from its first.
    halves: [u16; 2],
}

#[derive(Clone)]
pub(super) struct Links<L: Length> {
    pub(super) lists: Lists,
    /// The places below this number were not contracted.
    pub(super) core_len: Place,
    /// Where each list begins, and the last ends. A list is in order of `other`.
    offsets: Vec<u32>,
    links: Vec<Link<L>>,
    /// Apart from the links, since only paths need them.
    parts: Vec<Parts>,
}

impl<L: Length> Links<L> {
    pub(super) const BYTES_PER_LINK: usize = size_of::<Link<L>>() + size_of::<Parts>();

    /// With room for all that `push` and `end_list` will add. `join_halves` finishes it.
    pub(super) fn with_room(
        lists: Lists,
        core_len: Place,
        place_count: usize,
        link_count: usize,
    ) -> Result<Self, Fault> {
        let (mut offsets, mut links, mut parts) = (Vec::new(), Vec::new(), Vec::new());
        offsets
            .try_reserve_exact(place_count * lists as usize + 1)
            .map_err(out_of_memory)?;
        links.try_reserve_exact(link_count).map_err(out_of_memory)?;
        parts.try_reserve_exact(link_count).map_err(out_of_memory)?;
        offsets.push(0);
        Ok(Self {
            lists,
            core_len,
            offsets,
            links,
            parts,
        })
    }

    #[inline]
    pub(super) fn push(&mut self, link: Link<L>, via: Place) {
        self.links.push(link);
        self.parts.push(Parts {
            via,
            halves: [0; 2],
        });
    }

    #[inline]
    pub(super) fn end_list(&mut self) {
        self.offsets.push(self.links.len() as u32);
    }

    pub(super) fn place_count(&self) -> usize {
        (self.offsets.len() - 1) / self.lists as usize
    }

    /// How many of the links are not shortcuts.
    pub(super) fn arc_count(&self) -> usize {
        self.parts.iter().filter(|parts| parts.via == NONE).count()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.offsets[..]) + self.links.len() * Self::BYTES_PER_LINK
    }

    #[inline(always)]
    fn span(&self, place: Place, way: Way) -> Range<usize> {
        let list = self.lists.index(place, way);
        self.offsets[list] as usize..self.offsets[list + 1] as usize
    }

    /// The links by which a search that goes `way` leaves `place`.
    #[inline(always)]
    pub(super) fn at(&self, place: Place, way: Way) -> &[Link<L>] {
        &self.links[self.span(place, way)]
    }

    /// Those links, each with its via.
    pub(super) fn with_vias(
        &self,
        place: Place,
        way: Way,
    ) -> impl ExactSizeIterator<Item = (Link<L>, Place)> {
        self.span(place, way)
            .map(|link| (self.links[link], self.parts[link].via))
    }

    #[inline(always)]
    pub(super) fn length_of(&self, link: LinkId) -> L {
        self.links[link as usize].length
    }

    #[inline(always)]
    fn first_at(&self, place: Place) -> LinkId {
        self.offsets[self.lists.index(place, Way::Forward)]
    }

    /// A shortcut's via, and its halves at the lower end and at the higher. `None` for an arc.
    #[inline(always)]
    pub(super) fn halves_of(&self, link: LinkId) -> Option<(Place, [LinkId; 2])> {
        let Parts { via, halves } = self.parts[link as usize];
        (via != NONE).then(|| {
            (
                via,
                halves.map(|half| self.first_at(via) + LinkId::from(half)),
            )
        })
    }

    /// The link that leads from one place to the other.
    #[inline(always)]
    pub(super) fn between(&self, from: Place, to: Place) -> Option<LinkId> {
        let way = if from > to {
            Way::Forward
        } else {
            Way::Backward
        };
        self.find(from.max(to), way, from.min(to))
    }

    #[inline(always)]
    fn find(&self, place: Place, way: Way, other: Place) -> Option<LinkId> {
        let span = self.span(place, way);
        let index = self.links[span.clone()]
            .binary_search_by_key(&other, |link| link.other)
            .ok()?;
        Some((span.start + index) as LinkId)
    }

    /// Whether each link of the core is listed at both of its ends.
    pub(super) fn is_core_whole(&self) -> bool {
        let has_twins = |place, way: Way| {
            let twin_of = |link: &Link<L>| self.find(link.other, way.opposite(), place);
            self.at(place, way)
                .iter()
                .all(|link| twin_of(link).is_some())
        };
        (0..self.core_len).all(|place| self.lists.ways().iter().all(|&way| has_twins(place, way)))
    }

    /// Gives each shortcut its halves, and their length.
    pub(super) fn join_halves(mut self) -> Result<Self> {
        for place in (0..self.place_count() as Place).rev() {
            for &way in self.lists.ways() {
                for link in self.span(place, way) {
                    let (other, via) = (self.links[link].other, self.parts[link].via);
                    if via == NONE {
                        continue;
                    }
                    let first = self.first_at(via);
                    let half = |way, end| u16::try_from(self.find(via, way, end)? - first).ok();
                    let halves = half(way.opposite(), place).zip(half(way, other));
                    let Some((own, others)) = halves else {
                        return Err(Error::Damaged {
                            reason: "half of a shortcut is missing",
                        });
                    };
                    self.parts[link].halves = if place > other {
                        [own, others]
                    } else {
                        [others, own]
                    };
                    let [a, b] =
                        [own, others].map(|half| self.length_of(first + LinkId::from(half)));
                    self.links[link].length = a.plus(b).min(L::UNREACHED);
                }
            }
        }
        Ok(self)
    }
}
