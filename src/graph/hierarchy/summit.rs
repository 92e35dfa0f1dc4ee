//! The lengths between all pairs of the highest places, so that a query need climb no further.

use super::length::Length;
use super::links::{Links, Lists, Place, Way};
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled};
use alloc::vec::Vec;

/// The summit stops growing at this many steps for each byte of the links, so that loading takes
/// linear time however dense they are.
const MOST_STEPS_PER_BYTE: u64 = 32;

#[derive(Clone)]
pub(super) struct Summit<L> {
    /// It covers the places below this number: none, if there is a core.
    pub(super) len: usize,
    /// Row by row, from a place to each other.
    lengths: Vec<L>,
}

impl<L: Length> Summit<L> {
    /// Adds one place after another. A shortest path between the new place and a higher one ends
    /// with a link of the new place's own, and the rest of it is already known.
    pub(super) fn of(links: &Links<L>, room: usize) -> Result<Self, Fault> {
        let cells = room / size_of::<L>();
        let most = if links.core_len > 0 {
            0
        } else {
            cells.isqrt().min(links.place_count())
        };
        let mut steps_left = links.bytes() as u64 * MOST_STEPS_PER_BYTE;
        let is_affordable = |&place: &Place| {
            let degree = links.at(place, Way::Forward).len() + links.at(place, Way::Backward).len();
            steps_left = steps_left.saturating_sub(degree as u64 * u64::from(place));
            steps_left > 0
        };
        let len = (0..most as Place).take_while(is_affordable).count();
        // The backward square is the forward one turned over, so that both are read by rows.
        let backward_len = if links.lists == Lists::Shared { 0 } else { len };
        let square = |side: usize| try_filled(side * side, L::UNREACHED);
        let mut squares = [square(len)?, square(backward_len)?];
        for place in 0..len {
            for &way in links.lists.ways() {
                let (above, row) = squares[way as usize].split_at_mut(place * len);
                for link in links.at(place as Place, way) {
                    lower_row(
                        &mut row[..place],
                        link.length,
                        &above[link.other as usize * len..],
                    );
                }
                row[place] = L::ZERO;
                let turned = links.lists.index(0, way.opposite());
                for other in 0..place {
                    squares[turned][other * len + place] =
                        squares[way as usize][place * len + other];
                }
            }
        }
        let [lengths, _] = squares;
        Ok(Self { len, lengths })
    }

    #[inline(always)]
    pub(super) fn row(&self, from: Place) -> &[L] {
        &self.lengths[from as usize * self.len..][..self.len]
    }

    /// The length from `near` to `far` for a search that goes `way`.
    #[inline(always)]
    pub(super) fn length(&self, near: Place, far: Place, way: Way) -> L {
        let (from, to) = if way == Way::Forward {
            (near, far)
        } else {
            (far, near)
        };
        self.lengths[from as usize * self.len + to as usize]
    }

    /// Adds to `route` the places after `from` on a shortest path to `to`, which must exist. It
    /// retraces `of`: the lower end takes its best link, until the two ends meet.
    pub(super) fn extend_route(
        &self,
        links: &Links<L>,
        [mut from, mut to]: [Place; 2],
        route: &mut Vec<Place>,
    ) -> Result<(), Fault> {
        // The places that `to` has left wait behind those of `from`, in order.
        let mut gap = route.len();
        while from != to {
            let way = if from > to {
                Way::Forward
            } else {
                Way::Backward
            };
            let rest = |other| self.length(other, from.min(to), way);
            let choices = links.at(from.max(to), way).iter();
            let Some(best) = choices.min_by_key(|link| link.length.plus(rest(link.other))) else {
                break;
            };
            route.try_push(if way == Way::Forward { best.other } else { to })?;
            route[gap..].rotate_right(1);
            match way {
                Way::Forward => (from, gap) = (best.other, gap + 1),
                Way::Backward => to = best.other,
            }
        }
        Ok(())
    }
}

/// Lowers each of `row` to `first` plus the same of `rest`.
#[inline(always)]
pub(super) fn lower_row<L: Length>(row: &mut [L], first: L, rest: &[L]) {
    row.iter_mut()
        .zip(rest)
        .for_each(|(least, &rest)| *least = first.plus(rest).min(*least));
}
