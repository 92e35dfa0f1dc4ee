//! One half of a query: the search that only goes up, from a start or from a goal.
//!
//! Links lead to higher places, so taking places from the lowest up settles each one, with no order
//! of lengths to keep. The climb ends at its *entries*: the places that it reaches in the summit or
//! the core.

use super::Network;
use super::length::Length;
use super::links::{NONE, Place, Way};
use super::summit::Summit;
use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory, try_filled};
use alloc::{collections::BinaryHeap, vec::Vec};

/// It is quicker to try this many entries than to prune them.
const FEW_ENTRIES: usize = 12;

#[derive(Clone, Copy)]
struct Label<L> {
    length: L,
    parent: Place,
}

pub(super) struct Climb<L> {
    way: Way,
    /// By place. It is made by the first climb.
    labels: Vec<Label<L>>,
    /// The places that have a label, below the entries and from them up.
    pub(super) slopes: Vec<Place>,
    pub(super) entries: Vec<Place>,
    queue: BinaryHeap<Place>,
}

impl<L: Length> Climb<L> {
    const BLANK: Label<L> = Label {
        length: L::UNREACHED,
        parent: NONE,
    };

    pub(super) fn new(way: Way) -> Self {
        let (labels, slopes, entries, queue) = Default::default();
        Self {
            way,
            labels,
            slopes,
            entries,
            queue,
        }
    }

    pub(super) fn way(&self) -> Way {
        self.way
    }

    #[inline(always)]
    pub(super) fn length_at(&self, place: Place) -> L {
        self.labels[place as usize].length
    }

    /// `place`, and then each place before it, back to the origin.
    pub(super) fn back_from(&self, place: Place) -> impl Iterator<Item = Place> {
        let parent_of = |&place: &Place| Some(self.labels[place as usize].parent);
        core::iter::successors(Some(place), move |place| {
            parent_of(place).filter(|&it| it != NONE)
        })
    }

    pub(super) fn run(&mut self, network: &Network<L>, origin: Place) -> Result<(), Fault> {
        if self.labels.is_empty() {
            self.labels = try_filled(network.links.place_count(), Self::BLANK)?;
        }
        for place in self.slopes.drain(..).chain(self.entries.drain(..)) {
            self.labels[place as usize].length = L::UNREACHED;
        }
        self.queue.clear();
        let top_len = network.top_len();
        self.reach(origin, L::ZERO, NONE, top_len)?;
        while let Some(place) = self.queue.pop() {
            let length = self.length_at(place);
            for link in network.links.at(place, self.way) {
                self.reach(link.other, length.plus(link.length), place, top_len)?;
            }
        }
        if network.summit.len > 0 {
            self.prune_entries(&network.summit);
        }
        Ok(())
    }

    /// Forgets each entry that a nearer one reaches as soon over the summit, which is most of them.
    fn prune_entries(&mut self, summit: &Summit<L>) {
        let Self {
            way,
            labels,
            entries,
            ..
        } = self;
        let mut kept = 0;
        while entries.len() - kept > FEW_ENTRIES {
            let length_of = |&index: &usize| labels[entries[index] as usize].length;
            let nearest = (kept..entries.len()).min_by_key(length_of).unwrap_or(kept);
            entries.swap(kept, nearest);
            let nearer = entries[kept];
            kept += 1;
            let (first, mut len) = (labels[nearer as usize].length, kept);
            for index in kept..entries.len() {
                let entry = entries[index];
                let over = first.plus(summit.length(nearer, entry, *way));
                let is_needed = labels[entry as usize].length < over;
                entries.swap(len, index);
                len += usize::from(is_needed);
            }
            entries
                .drain(len..)
                .for_each(|entry| labels[entry as usize].length = L::UNREACHED);
        }
    }

    /// Labels `place` if that makes it nearer, and says whether it did.
    #[inline(always)]
    pub(super) fn reach(
        &mut self,
        place: Place,
        length: L,
        parent: Place,
        top_len: Place,
    ) -> Result<bool, Fault> {
        let label = &mut self.labels[place as usize];
        let is_nearer = length < label.length;
        if label.length == L::UNREACHED && is_nearer {
            if place < top_len {
                self.entries.try_push(place)?;
            } else {
                self.slopes.try_push(place)?;
                self.queue.try_reserve(1).map_err(out_of_memory)?;
                self.queue.push(place);
            }
        }
        label.length = label.length.min(length);
        label.parent = core::hint::select_unpredictable(is_nearer, parent, label.parent);
        Ok(is_nearer)
    }
}
