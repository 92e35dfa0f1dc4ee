//! The cost or the path between two lists of ends, for a router of either kind.

use super::ends::{End, Ends, cost_at, fill_ends};
use super::hop::{Hop, ShortcutGraph};
use super::length::PathLength;
use super::node_order::{NodeOrder, NodeRank};
use super::route_search::RouteSearch;
use super::unpack_breadth_first::BreadthFirstUnpacker;
use super::unpack_depth_first::DepthFirstUnpacker;
use super::weight::HierarchyWeight;
use crate::fallible::{TryPush, try_with_capacity};
use crate::weight::Cost;
use crate::{Error, Path, Result, Weight};
use alloc::vec::Vec;

/// A query's ends, and the scratch memory that its path needs.
#[derive(Default)]
pub(super) struct RouteQuery {
    starts: Vec<End>,
    goals: Vec<End>,
    /// The nodes that the search found, from start to goal, with shortcuts between them.
    route: Vec<NodeRank>,
    /// The hops of the route, and then the arcs that they unpack to.
    hops: Vec<Hop>,
    breadth_first: BreadthFirstUnpacker,
    depth_first: DepthFirstUnpacker,
}

impl RouteQuery {
    /// Checks the ends of the next query, and keeps them.
    #[inline]
    pub(super) fn set_ends<W: HierarchyWeight>(
        &mut self,
        order: &NodeOrder,
        starts: &[(u32, W::Cost)],
        goals: &[(u32, W::Cost)],
    ) -> Result<()> {
        fill_ends::<W>(&mut self.starts, order, starts)?;
        fill_ends::<W>(&mut self.goals, order, goals)
    }

    fn ends(&self) -> Ends<'_> {
        Ends {
            starts: &self.starts,
            goals: &self.goals,
        }
    }

    /// The cost of the best route, with those of its ends.
    pub(super) fn cost<W: HierarchyWeight, L: PathLength, S: RouteSearch<L>>(
        &self,
        search: &mut S,
        graph: &S::Graph,
    ) -> Result<Option<W::Cost>> {
        let Some(best) = self.ends().best_route::<W, L, S>(search, graph)? else {
            return Ok(None);
        };
        match best.cost {
            Some(cost) => Ok(Some(cost)),
            None => Err(Error::CostOverflow),
        }
    }

    /// The best path, in the caller's nodes, and with the weights that `weight_of` gives its arcs.
    pub(super) fn path<W, L, S, PathWeight>(
        &mut self,
        search: &mut S,
        graph: &S::Graph,
        order: &NodeOrder,
        weight_of: impl Fn(Hop) -> PathWeight,
    ) -> Result<Option<Path<u32, PathWeight>>>
    where
        W: HierarchyWeight,
        L: PathLength,
        S: RouteSearch<L, Graph: ShortcutGraph>,
        PathWeight: Weight<Cost = W::Cost>,
    {
        let Some(best) = self.ends().best_route::<W, L, S>(search, graph)? else {
            return Ok(None);
        };
        let meeting = best.meeting;
        search.trace_route(graph, meeting, &mut self.route)?;
        self.unpack(graph, order.nodes.len())?;

        let start = self.route[0];
        let goal = self.route[self.route.len() - 1];
        let node_of = |rank: NodeRank| order.nodes[rank as usize];
        let mut states = try_with_capacity(self.hops.len() + 1)?;
        states.push(node_of(start));
        states.extend(self.hops.iter().map(|arc| node_of(arc.to)));
        let mut weights = try_with_capacity(self.hops.len())?;
        weights.extend(self.hops.iter().copied().map(weight_of));

        let start_cost = cost_at::<W>(&self.starts, start);
        let goal_cost = cost_at::<W>(&self.goals, goal);
        let cost = checked_sum(start_cost, &weights, goal_cost).ok_or(Error::CostOverflow)?;
        Ok(Some(Path::new(states, weights, cost)))
    }

    /// Fills `hops` with the arcs along `route`, less any loops.
    fn unpack(&mut self, graph: &impl ShortcutGraph, rank_count: usize) -> Result<()> {
        self.hops.clear();
        for pair in self.route.windows(2) {
            // Only a saved form that `to_bytes` did not write can lack this edge.
            let Some(hop) = graph.hop_between(pair[0], pair[1]) else {
                return Err(Error::InconsistentMoves);
            };
            self.hops.try_push(hop)?;
        }
        let is_unpacked = self
            .breadth_first
            .unpack(graph, rank_count, &mut self.hops)?;
        if !is_unpacked {
            self.depth_first.unpack(graph, rank_count, &mut self.hops)?;
        }
        Ok(())
    }
}

/// The sum in the order of the path, or `None` if it does not fit.
fn checked_sum<W: Weight>(
    start_cost: W::Cost,
    weights: &[W],
    goal_cost: W::Cost,
) -> Option<W::Cost> {
    let mut sum = start_cost;
    for weight in weights {
        sum = sum.checked_add(weight.to_cost()?)?;
    }
    sum.checked_add(goal_cost)
}
