//! 0-1 BFS, Dijkstra's algorithm (1959) and A* (Hart, Nilsson and Raphael, 1968): one loop, on
//! different frontiers.
//!
//! Invariant: `costs` holds the cheapest route found to each node, and a node whose moves have
//! not been followed at that cost has a ticket for it. A* reopens a settled node by that same rule.

use super::guide::{Guide, Outlook, outlook};
use super::record::Record;
use super::{Problem, Sweep};
use crate::error::Result;
use crate::frontier::{Frontier, GuidedFrontier, Ticket};
use crate::moves::Moves;
use crate::space::Space;
use crate::store::{Lookup, Node};
use crate::table::Table;
use crate::weight::{Cost, Internal, Weight, checked_cost};
use alloc::vec::Vec;
use core::hash::Hash;

pub(super) struct BestFirst<W: Weight> {
    pub(super) costs: Vec<W::Cost>,
    blind: Frontier<W>,
    guided: GuidedFrontier<W::Cost>,
}

impl<W: Weight> BestFirst<W> {
    pub(super) fn new() -> Self {
        Self { costs: Vec::new(), blind: Frontier::new(), guided: GuidedFrontier::new() }
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, informed: bool) -> Result<Option<Ticket<W::Cost>>> {
        let is_live = |ticket: Ticket<W::Cost>| ticket.cost == self.costs[ticket.node as usize];
        loop {
            let ticket = if informed { self.guided.pop(is_live)? } else { self.blind.pop() };
            if ticket.is_none_or(is_live) {
                return Ok(ticket);
            }
        }
    }
}

impl<S: Clone + Eq + Hash, W: Weight> Sweep<S, W> {
    pub(super) fn open_best_first<G: Guide<S, W::Cost>>(
        &mut self,
        first: Node,
        cost: W::Cost,
        guide: &mut G,
    ) -> Result<()> {
        if G::INFORMED {
            self.best_first.guided.reset()?;
        } else {
            self.best_first.blind.reset()?;
        }
        self.best_first.costs.try_refill(self.store.len(), cost)?;
        let mut open = first..self.store.len() as Node;
        open.try_for_each(|node| self.enqueue(Ticket { node, cost }, guide))
    }

    #[inline(always)]
    pub(super) fn expand_best_first<M: Moves<State = S, Weight = W>, G: Guide<S, W::Cost>>(
        &mut self,
        problem: &Problem<'_, M, impl Space<S>>,
        from: Ticket<W::Cost>,
        record: &mut impl Record<W>,
        guide: &mut G,
        mut reached: impl FnMut(&[S], Ticket<W::Cost>),
    ) -> Result<()> {
        let max_cost = self.max_cost;
        self.for_each_move(
            problem.moves,
            from.node,
            #[inline(always)]
            |sweep, to, weight| {
                let step = checked_cost(&weight)?;
                let Some(cost) = from.cost.add_within(step, max_cost, Internal) else {
                    sweep.dropped |= !step.is_impassable();
                    return Ok(());
                };
                if W::Cost::KEYS.is_none() && step.is_impassable() {
                    return Ok(());
                }
                let node = match sweep.store.discover(&problem.space, to)? {
                    Lookup::New(node) => {
                        sweep.best_first.costs.try_push_towards(cost, sweep.store.capacity())?;
                        record.discovered(from.node, weight, sweep.store.capacity())?;
                        node
                    }
                    Lookup::Known(node) => {
                        let best = sweep.best_first.costs.of_node(node)?;
                        // A* would reopen a whole region for a gain that is only rounding.
                        let improves = match G::INFORMED {
                            true => cost.is_clearly_below(*best, Internal),
                            false => cost < *best,
                        };
                        if !improves {
                            return match cost == *best {
                                true => record.tied(node, from.node, weight),
                                false => Ok(()),
                            };
                        }
                        *best = cost;
                        record.improved(node, from.node, weight)?;
                        node
                    }
                };
                reached(sweep.store.states(), Ticket { node, cost });
                sweep.enqueue(Ticket { node, cost }, guide)
            },
        )
    }

    #[inline(always)]
    fn enqueue<G: Guide<S, W::Cost>>(
        &mut self,
        ticket: Ticket<W::Cost>,
        guide: &mut G,
    ) -> Result<()> {
        if !G::INFORMED {
            return self.best_first.blind.push(ticket);
        }
        let estimate = guide.estimate(self.store.state(ticket.node));
        match outlook(ticket.cost, estimate, self.max_cost)? {
            Outlook::Total(total) => self.best_first.guided.push(ticket, total)?,
            Outlook::TooDear => self.dropped = true,
            Outlook::DeadEnd => {}
        }
        Ok(())
    }
}
