//! The search between two lists of ends, each of which has a cost of its own.
//!
//! A length has room for any path, but an end's cost may not fit in it. So a search starts each end
//! at its cost less the least cost in its list, and any route that it finds is the best. If it
//! finds none though there is one, the costs lie too far apart. Then the longer list is split, and
//! each half is searched by itself.

use super::length::{PathLength, RawValue};
use super::meeting_point::MeetingPoint;
use super::node_order::{NodeOrder, NodeRank};
use super::route_search::{RouteSearch, SearchOrigin};
use super::weight::HierarchyWeight;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::weight::Cost;
use crate::{Error, Result};
use alloc::vec::Vec;

/// A start or a goal.
#[derive(Clone, Copy)]
pub(super) struct End {
    rank: NodeRank,
    cost: RawValue,
}

/// Checks the caller's `ends`, and makes them the contents of `list`. One whose cost is infinite
/// is left out.
#[inline]
pub(super) fn fill_ends<W: HierarchyWeight>(
    list: &mut Vec<End>,
    order: &NodeOrder,
    ends: &[(u32, W::Cost)],
) -> Result<()> {
    list.clear();
    for &(node, cost) in ends {
        let rank = order.rank_of(node)?;
        let is_valid = cost >= W::Cost::ZERO;
        if !is_valid {
            let reason = "the cost of a start or a goal is negative or NaN: give zero or more";
            return Err(Error::InvalidArgument { reason });
        }
        if let Some(cost) = W::cost_to_raw(cost) {
            list.try_push(End { rank, cost })?;
        }
    }
    Ok(())
}

/// The least cost with which `rank` is among `ends`.
pub(super) fn cost_at<W: HierarchyWeight>(ends: &[End], rank: NodeRank) -> W::Cost {
    let costs = ends
        .iter()
        .filter(|end| end.rank == rank)
        .map(|end| end.cost);
    W::cost_from_raw(costs.min().unwrap_or_default())
}

/// The best route between some ends.
pub(super) struct BestRoute<'a, L, C> {
    /// Those from which one search finds it.
    ends: Ends<'a>,
    pub(super) meeting: MeetingPoint<L>,
    /// With the costs of its ends. It is `None` if it does not fit its type.
    pub(super) cost: Option<C>,
}

impl<L, C: Cost> BestRoute<'_, L, C> {
    fn beats(&self, other: &Self) -> bool {
        match (self.cost, other.cost) {
            (Some(cost), Some(other_cost)) => cost < other_cost,
            (cost, _) => cost.is_some(),
        }
    }
}

/// The starts and the goals of a query, or some of them.
#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    pub(super) starts: &'a [End],
    pub(super) goals: &'a [End],
}

impl<'a> Ends<'a> {
    /// Finds the best route, if there is one, and leaves `search` ready to trace it.
    pub(super) fn best_route<W: HierarchyWeight, L: PathLength, S: RouteSearch<L>>(
        self,
        search: &mut S,
        graph: &S::Graph,
    ) -> Result<Option<BestRoute<'a, L, W::Cost>>, Fault> {
        let found = self.search_at_once::<W, L, S>(search, graph)?;
        if found.is_some() || self.has_uniform_costs() {
            return Ok(found);
        }

        // Either there is no route, or the ends' costs hid it. A search without them tells which.
        let without_cost = |end: &End| SearchOrigin::at(end.rank);
        let starts = self.starts.iter().map(without_cost);
        let goals = self.goals.iter().map(without_cost);
        if search.run(graph, starts, goals)?.is_none() {
            return Ok(None);
        }

        let [first_half, second_half] = self.halves();
        let Some(first) = first_half.best_route::<W, L, S>(search, graph)? else {
            return second_half.best_route::<W, L, S>(search, graph);
        };
        match second_half.best_route::<W, L, S>(search, graph)? {
            Some(second) if second.beats(&first) => Ok(Some(second)),
            // The search now holds the second half, so it must find the first route again.
            _ => first.ends.search_at_once::<W, L, S>(search, graph),
        }
    }

    /// One search from all the ends. It misses a route whose length does not fit.
    #[inline]
    fn search_at_once<W: HierarchyWeight, L: PathLength, S: RouteSearch<L>>(
        self,
        search: &mut S,
        graph: &S::Graph,
    ) -> Result<Option<BestRoute<'a, L, W::Cost>>, Fault> {
        let start_base = least_cost(self.starts);
        let goal_base = least_cost(self.goals);
        let starts = origins(self.starts, start_base);
        let goals = origins(self.goals, goal_base);
        let Some(meeting) = search.run(graph, starts, goals)? else {
            return Ok(None);
        };
        Ok(Some(BestRoute {
            ends: self,
            meeting,
            cost: total_cost::<W, L>(start_base, meeting.length, goal_base),
        }))
    }

    /// Whether all the starts cost the same, and so do all the goals.
    fn has_uniform_costs(self) -> bool {
        let is_uniform = |ends: &[End]| ends.iter().all(|end| end.cost == ends[0].cost);
        is_uniform(self.starts) && is_uniform(self.goals)
    }

    /// Splits the longer list in two.
    fn halves(self) -> [Self; 2] {
        if self.starts.len() >= self.goals.len() {
            let (first, second) = self.starts.split_at(self.starts.len() / 2);
            [first, second].map(|starts| Self { starts, ..self })
        } else {
            let (first, second) = self.goals.split_at(self.goals.len() / 2);
            [first, second].map(|goals| Self { goals, ..self })
        }
    }
}

#[inline]
fn least_cost(ends: &[End]) -> RawValue {
    ends.iter().map(|end| end.cost).min().unwrap_or_default()
}

/// The origins whose distances are the costs of `ends`, counted from `base`.
#[inline]
fn origins<L: PathLength>(ends: &[End], base: RawValue) -> impl Iterator<Item = SearchOrigin<L>> {
    ends.iter().map(move |end| SearchOrigin {
        rank: end.rank,
        distance: L::excess(end.cost, base),
    })
}

/// The sum of the three, or `None` if it does not fit.
#[inline]
fn total_cost<W: HierarchyWeight, L: PathLength>(
    start_base: RawValue,
    length: L,
    goal_base: RawValue,
) -> Option<W::Cost> {
    let length = W::cost_from_raw(length.to_raw()?);
    let up_to_goal = W::cost_from_raw(start_base).checked_add(length)?;
    up_to_goal.checked_add(W::cost_from_raw(goal_base))
}
