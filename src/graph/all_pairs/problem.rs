//! A graph made ready for a table, and the choice of a method to fill it.

use super::cells::Cell;
use super::{PairCost, bit_bfs, floyd_warshall, searches};
use crate::error::Fault;
use crate::fallible::try_filled;
use crate::graph::{Adjacency, BuildProgress};
use crate::{Cost, Error, Moves, Result, Search, Weight, from_emit};
use alloc::vec::Vec;

/// Floats keep 53 bits. A potential that is over 2^24 times a weight would leave it too few, and
/// one near the end of the type could make a length overflow.
const MOST_DEPTH_OVER_WEIGHT: f64 = (1 << 24) as f64;
const MOST_DEPTH: f64 = 1e290;

/// Dijkstra spends as long on a node as on this many arcs.
pub(super) const ARCS_PER_NODE: usize = 24;

/// Floyd-Warshall lowers this many bytes of a row in the time that Dijkstra spends on an arc.
const ROW_BYTES_PER_ARC: usize = 128;

pub(super) struct Problem<C> {
    /// With no loops, unless they are negative.
    pub(super) arcs: Adjacency<C>,
    potentials: Vec<C>,
    /// How far below zero the least potential is.
    pub(super) depth: f64,
    /// The [`Weight::ROUNDING`] of the graph's own weights.
    pub(super) weight_rounding: f64,
}

impl<C: PairCost> Problem<C> {
    pub(super) fn new(arcs: Adjacency<C>, weight_rounding: f64, meter: &mut Meter) -> Result<Self> {
        let mut potentials = try_filled(arcs.node_count(), C::default())?;
        if arcs.arcs.iter().any(|arc| arc.1 < C::default()) {
            let mut search = Search::new(moves_of(&arcs, |_, _, weight| weight));
            let query = search.starts(0..arcs.node_count() as u32);
            let query = query.cancel_if(|_| meter.poll(0).is_err());
            let tree = query.bellman_ford_with_rounding(weight_rounding)?;
            if tree.negative_cycle().is_some() {
                return Err(Error::NegativeCycle);
            }
            tree.iter()
                .for_each(|(&node, cost)| potentials[node as usize] = C::of_signed(cost));
        }
        let depth = potentials
            .iter()
            .fold(0.0, |depth, it| f64::max(depth, -it.to_float()));
        Ok(Self {
            arcs,
            potentials,
            depth,
            weight_rounding,
        })
    }

    pub(super) fn node_count(&self) -> usize {
        self.potentials.len()
    }

    /// About how many steps it takes to search from every node.
    pub(super) fn search_steps(&self) -> usize {
        let nodes = self.node_count();
        nodes
            .saturating_mul(ARCS_PER_NODE)
            .saturating_add(self.arcs.arcs.len())
            .saturating_mul(nodes)
    }

    #[inline(always)]
    pub(super) fn length(&self, from: u32, to: u32, weight: C) -> C::Length {
        weight.length([from, to].map(|end| self.potentials[end as usize]))
    }

    /// The cell for a path of this length.
    #[inline(always)]
    pub(super) fn cell<L: Cell<C>>(&self, ends: [usize; 2], length: C::Length) -> Result<L, Stop> {
        let Some(cost) = C::of_length(length, ends.map(|end| self.potentials[end])) else {
            return Err(Error::CostOverflow.into());
        };
        L::of(cost).ok_or(Stop::TooNarrow)
    }

    /// Writes every cell, row by row. There must be a node.
    pub(super) fn fill<L: Cell<C>>(&self, cells: &mut [L], meter: &mut Meter) -> Result<(), Stop> {
        let mut weights = self.arcs.arcs.iter().map(|arc| arc.1);
        let first = weights.clone().next().unwrap_or_default();
        if self.depth == 0.0 && weights.all(|weight| weight == first) {
            return bit_bfs::fill(self, first, cells, meter);
        }
        if C::ROUNDS && self.potentials_swamp_weights() {
            return searches::fill_by_bellman_ford(self, cells, meter);
        }
        // Floyd-Warshall sums in floats, which must be exact if the costs are integers.
        let is_dense = |lane_bytes| {
            cells.len().saturating_mul(self.node_count() * lane_bytes) / ROW_BYTES_PER_ARC
                < self.search_steps()
        };
        let is_below = |longest: f64| self.bound_on_lengths() < longest;
        if !C::ROUNDS && is_dense(size_of::<f32>()) && is_below((1 << f32::MANTISSA_DIGITS).into())
        {
            return floyd_warshall::fill::<f32, C, L>(self, cells, meter);
        }
        let longest = if C::ROUNDS {
            f64::MAX / 2.0
        } else {
            (1_u64 << f64::MANTISSA_DIGITS) as f64
        };
        if is_dense(size_of::<f64>()) && is_below(longest) {
            return floyd_warshall::fill::<f64, C, L>(self, cells, meter);
        }
        searches::fill_by_dijkstra(self, cells, meter)
    }

    fn potentials_swamp_weights(&self) -> bool {
        let mut sizes = self.arcs.arcs.iter().map(|arc| arc.1.to_float().abs());
        self.depth > MOST_DEPTH
            || sizes.any(|size| size > 0.0 && self.depth > size * MOST_DEPTH_OVER_WEIGHT)
    }

    /// A path leaves each node at most once.
    fn bound_on_lengths(&self) -> f64 {
        let longest_from = |from| {
            let lengths = self
                .arcs
                .at(from)
                .iter()
                .map(|&(to, it)| self.length(from, to, it));
            C::length_to_float(lengths.fold(Cost::ZERO, |a, b| if a < b { b } else { a }))
        };
        (0..self.node_count() as u32).map(longest_from).sum()
    }
}

/// `arcs` as a numbered move set, with the weights that `reweigh` gives them.
pub(super) fn moves_of<C: Copy, W: Weight>(
    arcs: &Adjacency<C>,
    reweigh: impl Fn(u32, u32, C) -> W,
) -> impl Moves<State = u32, Weight = W> {
    from_emit(move |&from: &u32, out| {
        arcs.emit(from, |to, weight| out.push(to, reweigh(from, to, weight)));
    })
    .indexed(arcs.node_count(), |&node| node as usize)
}

/// Why a table was not filled.
pub(super) enum Stop {
    /// A cost fits its type, but not a cell.
    TooNarrow,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault.into())
    }
}

/// Asks the caller's callback whether to go on.
pub(super) struct Meter<'a> {
    cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool,
    progress: BuildProgress,
    /// Kept, because another thread's `TooNarrow` may overtake the error and begin the work again.
    is_cancelled: bool,
}

impl<'a> Meter<'a> {
    pub(super) fn new(total: usize, cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool) -> Self {
        Self {
            cancel_if,
            progress: BuildProgress { done: 0, total },
            is_cancelled: false,
        }
    }

    /// A table that is begun again in a wider cell shows no progress until it has caught up.
    pub(super) fn poll(&mut self, done: usize) -> Result<()> {
        self.progress.done = self.progress.done.max(done);
        self.is_cancelled = self.is_cancelled || (self.cancel_if)(self.progress);
        if self.is_cancelled {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }
}
