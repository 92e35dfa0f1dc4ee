//! Dijkstra among the nodes that were not contracted. It goes on from where the climbs ended.

use super::climb::Climb;
use super::length::Length;
use super::links::{Links, Place};
use super::meeting::Meeting;
use crate::error::Fault;
use crate::queue::Heap;

pub(super) struct CoreSearch<L> {
    queues: [Heap<L, Place>; 2],
}

impl<L: Length> CoreSearch<L> {
    pub(super) fn new() -> Self {
        Self {
            queues: [Heap::new(), Heap::new()],
        }
    }

    /// Searches from both sides, until no route can be shorter than `best`.
    pub(super) fn meet(
        &mut self,
        links: &Links<L>,
        [forward, backward]: &mut [Climb<L>; 2],
        best: &mut Meeting<L>,
    ) -> Result<(), Fault> {
        self.seed(forward)?;
        self.seed(backward)?;
        while let [Some((&a, _)), Some((&b, _))] = self.queues.each_ref().map(Heap::least)
            && a.plus(b) < best.length
        {
            let (climb, other) = match self.queues[0].len() <= self.queues[1].len() {
                true => (&mut *forward, &*backward),
                false => (&mut *backward, &*forward),
            };
            self.settle_next(links, climb, |place, length| {
                best.consider(length.plus(other.length_at(place)), [place; 2]);
            })?;
        }
        Ok(())
    }

    /// Takes `climb` on to all of the core that it can reach.
    pub(super) fn spread(&mut self, links: &Links<L>, climb: &mut Climb<L>) -> Result<(), Fault> {
        self.seed(climb)?;
        while self.queues[climb.way() as usize].len() > 0 {
            self.settle_next(links, climb, |_, _| {})?;
        }
        Ok(())
    }

    fn seed(&mut self, climb: &Climb<L>) -> Result<(), Fault> {
        let queue = &mut self.queues[climb.way() as usize];
        queue.clear();
        climb
            .entries
            .iter()
            .try_for_each(|&place| queue.push(climb.length_at(place), place))
    }

    #[inline(always)]
    fn settle_next(
        &mut self,
        links: &Links<L>,
        climb: &mut Climb<L>,
        mut on_nearer: impl FnMut(Place, L),
    ) -> Result<(), Fault> {
        let queue = &mut self.queues[climb.way() as usize];
        if let Some((length, place)) = queue.pop()
            && length == climb.length_at(place)
        {
            for link in links.at(place, climb.way()) {
                let length = length.plus(link.length);
                if climb.reach(link.other, length, place, links.core_len)? {
                    queue.push(length, link.other)?;
                    on_nearer(link.other, length);
                }
            }
        }
        Ok(())
    }
}
