//! A query for one pair: a climb from each end, and the best place for them to meet.
//!
//! Some shortest path only goes up and then only down. It turns on the slopes, where both climbs
//! pass, or else it crosses the summit or the core between an entry of each.

use super::Network;
use super::climb::Climb;
use super::core_search::CoreSearch;
use super::length::Length;
use super::links::{NONE, Place, Way};
use crate::error::Fault;
use crate::fallible::TryPush;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(super) struct Meeting<L> {
    pub(super) length: L,
    /// Where the path leaves the forward search and joins the backward one. They differ only if it
    /// crosses the summit.
    ends: [Place; 2],
}

impl<L: Length> Meeting<L> {
    #[inline(always)]
    pub(super) fn consider(&mut self, length: L, ends: [Place; 2]) {
        if length < self.length {
            *self = Self { length, ends };
        }
    }
}

/// A network, and the memory of the searches on it.
pub(super) struct Searches<'h, L: Length> {
    pub(super) network: &'h Network<L>,
    pub(super) climbs: [Climb<L>; 2],
    pub(super) core: CoreSearch<L>,
    /// For a row of a table: its length to each place of the summit.
    pub(super) over_summit: Vec<L>,
}

impl<'h, L: Length> Searches<'h, L> {
    pub(super) fn new(network: &'h Network<L>) -> Self {
        let climbs = [Way::Forward, Way::Backward].map(Climb::new);
        Self {
            network,
            climbs,
            core: CoreSearch::new(),
            over_summit: Vec::new(),
        }
    }

    pub(super) fn meet(&mut self, start: Place, goal: Place) -> Result<Option<Meeting<L>>, Fault> {
        let Self {
            network,
            climbs,
            core,
            ..
        } = self;
        let [forward, backward] = climbs;
        forward.run(network, start)?;
        backward.run(network, goal)?;
        let mut best = Meeting {
            length: L::UNREACHED,
            ends: [NONE; 2],
        };
        for &place in forward.slopes.iter().chain(&forward.entries) {
            best.consider(
                forward.length_at(place).plus(backward.length_at(place)),
                [place; 2],
            );
        }
        if network.links.core_len > 0 {
            core.meet(&network.links, climbs, &mut best)?;
        } else {
            for &from in &forward.entries {
                let (row, first) = (network.summit.row(from), forward.length_at(from));
                let rest = |&to: &Place| row[to as usize].plus(backward.length_at(to));
                let least = backward.entries.iter().map(rest).fold(L::UNREACHED, L::min);
                if first.plus(least) < best.length
                    && let Some(&to) = backward.entries.iter().find(|to| rest(to) == least)
                {
                    best.consider(first.plus(least), [from, to]);
                }
            }
        }
        Ok(Some(best).filter(|best| best.length < L::UNREACHED))
    }

    /// Fills `route` with the places that links join, on the path of the latest meeting.
    pub(super) fn trace(&self, meeting: Meeting<L>, route: &mut Vec<Place>) -> Result<(), Fault> {
        let Network { links, summit } = self.network;
        route.clear();
        route.try_extend(self.climbs[0].back_from(meeting.ends[0]))?;
        route.reverse();
        summit.extend_route(links, meeting.ends, route)?;
        route.try_extend(self.climbs[1].back_from(meeting.ends[1]).skip(1))
    }
}
