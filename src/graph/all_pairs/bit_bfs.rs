//! BFS from 64 starts at once, a bit for each (Then and others, 2014).
//!
//! The starts that reach a node in the same level share one pass over its arcs. Only the nodes of a
//! level are visited, so it never does more than the 64 searches would.

use super::PairCost;
use super::cells::Cell;
use super::problem::{Meter, Problem, Stop};
use crate::fallible::TryPush;
use crate::graph::Adjacency;
use crate::graph::spread::Tasks;
use crate::{Cost, Error};
use alloc::vec::Vec;
use core::mem::take;

/// A set of the starts in one batch.
type Starts = u64;
const BATCH: usize = Starts::BITS as usize;

/// Fills the table of a graph whose arcs all have this `weight`, which is zero or more.
pub(super) fn fill<C: PairCost, L: Cell<C>>(
    problem: &Problem<C>,
    weight: C,
    cells: &mut [L],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let arcs = problem.arcs.filter_map(|_, _, _| Ok(Some(())))?;
    let (nodes, step) = (problem.node_count(), weight.length([C::default(); 2]));
    let work = |levels: &mut Levels, (rows, first): (&mut [L], usize)| {
        rows.fill(L::NO_PATH);
        levels.start(nodes, first, rows.len() / nodes)?;
        let mut length = Some(C::Length::ZERO);
        while !levels.level.is_empty() {
            let cell = problem.cell([first; 2], length.ok_or(Error::CostOverflow)?)?;
            for &(node, mut starts) in &levels.level {
                while starts != 0 {
                    rows[starts.trailing_zeros() as usize * nodes + node as usize] = cell;
                    starts &= starts - 1;
                }
            }
            levels.advance(&arcs)?;
            length = length.and_then(|length| length.checked_add(step));
        }
        Ok(())
    };
    let items = cells
        .chunks_mut(nodes.saturating_mul(BATCH))
        .zip((0..).step_by(BATCH));
    let steps = problem.search_steps() / BATCH;
    let tasks = Tasks {
        items,
        steps,
        new_scratch: Levels::default,
        work,
    };
    tasks.run(&mut Levels::default(), |batches| {
        Ok(meter.poll(batches * BATCH)?)
    })
}

#[derive(Default)]
struct Levels {
    /// The nodes of this level, each with the starts that first reach it there.
    level: Vec<(u32, Starts)>,
    /// By node: the starts that have reached it, and those that have an arc to it from this level.
    seen: Vec<Starts>,
    arriving: Vec<Starts>,
    /// The nodes that have any arriving, and one spare place.
    touched: Vec<u32>,
}

impl Levels {
    fn start(&mut self, nodes: usize, first: usize, count: usize) -> Result<(), Stop> {
        self.seen.try_refill(nodes, 0)?;
        self.arriving.try_refill(nodes, 0)?;
        self.touched.try_refill(nodes + 1, 0)?;
        self.level.clear();
        for bit in 0..count {
            self.seen[first + bit] = 1 << bit;
            self.level.try_push(((first + bit) as u32, 1 << bit))?;
        }
        Ok(())
    }

    fn advance(&mut self, arcs: &Adjacency<()>) -> Result<(), Stop> {
        let (arriving, touched, mut count) = (&mut self.arriving[..], &mut self.touched[..], 0);
        for (node, starts) in self.level.drain(..) {
            for &(to, ()) in arcs.at(node) {
                // A branch on whether it is new would often be mispredicted.
                touched[count] = to;
                count += usize::from(arriving[to as usize] == 0);
                arriving[to as usize] |= starts;
            }
        }
        for &node in &touched[..count] {
            let new = take(&mut arriving[node as usize]) & !self.seen[node as usize];
            if new != 0 {
                self.seen[node as usize] |= new;
                self.level.try_push((node, new))?;
            }
        }
        Ok(())
    }
}
