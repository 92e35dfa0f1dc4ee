//! Turns a route of links into a path of the graph's own arcs.
//!
//! Where weights are zero, a route may come back to a node. A link to a node that has been visited
//! is skipped, and the walk goes on from that first visit. So the path repeats no node, and no link
//! is unpacked twice, whatever a saved hierarchy holds.

use super::length::{Bits, HierarchyWeight, Length};
use super::links::{LinkId, Links, NONE, Place};
use crate::fallible::{TryPush, out_of_memory, resize_zeroed};
use crate::weight::Cost;
use crate::{Error, Path, Result};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Visit {
    place: Place,
    /// The index of the visit before it, and the weight of the arc from there.
    previous: u32,
    weight: Bits,
}

#[derive(Default)]
pub(super) struct Unpacker {
    /// The places that links join, from the start to the goal.
    pub(super) route: Vec<Place>,
    /// The second halves of the shortcuts in hand, each with the place that it leads to.
    waiting: Vec<(LinkId, Place)>,
    visits: Vec<Visit>,
    /// For each place, the index of its visit. One that points elsewhere is left from another path.
    visit_of: Vec<u32>,
}

impl Unpacker {
    /// The path along `route`. `nodes` has the node at each place.
    pub(super) fn unpack<L: Length, W: HierarchyWeight>(
        &mut self,
        links: &Links<L>,
        nodes: &[u32],
    ) -> Result<Path<u32, W>> {
        let Self {
            route,
            waiting,
            visits,
            visit_of,
        } = self;
        resize_zeroed(visit_of, nodes.len())?;
        waiting.clear();
        for ends in route.windows(2).rev() {
            let link = links
                .between(ends[0], ends[1])
                .ok_or(Error::InconsistentMoves)?;
            waiting.try_push((link, ends[1]))?;
        }
        let (mut here, mut from) = (0, route[0]);
        visits.clear();
        visits.try_push(Visit {
            place: from,
            previous: NONE,
            weight: 0,
        })?;
        visit_of[from as usize] = here;
        while let Some((mut link, mut to)) = waiting.pop() {
            while visits
                .get(visit_of[to as usize] as usize)
                .is_none_or(|visit| visit.place != to)
            {
                let Some((via, halves)) = links.halves_of(link) else {
                    visit_of[to as usize] = visits.len() as u32;
                    let weight = links.length_of(link).bits().unwrap_or_default();
                    visits.try_push(Visit {
                        place: to,
                        previous: here,
                        weight,
                    })?;
                    break;
                };
                waiting.try_push((halves[usize::from(from > to)], to))?;
                (link, to) = (halves[usize::from(from < to)], via);
            }
            (here, from) = (visit_of[to as usize], to);
        }
        self.path_to(here, nodes)
    }

    fn path_to<W: HierarchyWeight>(&self, mut end: u32, nodes: &[u32]) -> Result<Path<u32, W>> {
        let (mut states, mut weights) = (Vec::new(), Vec::new());
        states
            .try_reserve_exact(self.visits.len())
            .map_err(out_of_memory)?;
        weights
            .try_reserve_exact(self.visits.len())
            .map_err(out_of_memory)?;
        while let Some(visit) = self.visits.get(end as usize) {
            states.push(nodes[visit.place as usize]);
            weights.push(W::weight_of(visit.weight));
            end = visit.previous;
        }
        weights.pop();
        states.reverse();
        weights.reverse();
        let add = |sum: W::Cost, weight: &W| sum.checked_add(weight.to_cost()?);
        let cost = weights
            .iter()
            .try_fold(Cost::ZERO, add)
            .ok_or(Error::CostOverflow)?;
        Ok(Path::new(states, weights, cost))
    }
}
