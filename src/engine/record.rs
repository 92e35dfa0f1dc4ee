//! What a sweep notes about the moves that it follows: nothing, or each state's parent.
//! `counting` and `all_paths` hold the records that count.

use crate::error::Result;
use crate::path::Path;
use crate::store::Node;
use crate::table::Table;
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;

/// Each hook is told of a move from `from` of this `weight`.
pub(crate) trait Record<W> {
    /// Starts afresh, with nodes below `roots` stored and reached by no move.
    fn reset(&mut self, roots: usize) -> Result<()>;

    /// The move leads to the next new node. The store has room for `capacity` nodes.
    fn discovered(&mut self, from: Node, weight: W, capacity: usize) -> Result<()>;

    /// The move is the cheapest way to `node` so far.
    fn improved(&mut self, node: Node, from: Node, weight: W) -> Result<()>;

    /// The move is as cheap as the best way to `node` so far.
    #[inline(always)]
    fn tied(&mut self, _node: Node, _from: Node, _weight: W) -> Result<()> {
        Ok(())
    }
}

pub(crate) struct Nothing;

impl<W> Record<W> for Nothing {
    fn reset(&mut self, _: usize) -> Result<()> {
        Ok(())
    }

    #[inline(always)]
    fn discovered(&mut self, _: Node, _: W, _: usize) -> Result<()> {
        Ok(())
    }

    #[inline(always)]
    fn improved(&mut self, _: Node, _: Node, _: W) -> Result<()> {
        Ok(())
    }
}

/// The last move of the best way to each node past the roots.
#[derive(Clone)]
pub(crate) struct Parents<W> {
    roots: Node,
    links: Vec<(Node, W)>,
}

impl<W> Default for Parents<W> {
    fn default() -> Self {
        Self { roots: 0, links: Vec::new() }
    }
}

impl<W> Record<W> for Parents<W> {
    fn reset(&mut self, roots: usize) -> Result<()> {
        self.roots = roots as Node;
        self.links.clear();
        Ok(())
    }

    #[inline(always)]
    fn discovered(&mut self, from: Node, weight: W, capacity: usize) -> Result<()> {
        self.links.try_push_towards((from, weight), capacity)
    }

    #[inline(always)]
    fn improved(&mut self, node: Node, from: Node, weight: W) -> Result<()> {
        *self.links.of_node(node - self.roots)? = (from, weight);
        Ok(())
    }
}

impl<W: Weight> Parents<W> {
    /// False only for a node that was stored just as memory ran out.
    pub(crate) fn covers(&self, node: Node) -> bool {
        (node as usize) < self.roots as usize + self.links.len()
    }

    /// The moves from `node` back to its root, each as its source and weight.
    pub(crate) fn back_from(&self, node: Node) -> impl Iterator<Item = &(Node, W)> + Clone {
        let link_to = |node: Node| Some(&self.links[node.checked_sub(self.roots)? as usize]);
        core::iter::successors(link_to(node), move |link| link_to(link.0))
    }

    pub(crate) fn path_to<S: Clone>(&self, node: Node, states: &[S]) -> Path<S, W> {
        let links = self.back_from(node);
        let len = links.clone().count();
        let (mut route, mut weights) = (Vec::with_capacity(len + 1), Vec::with_capacity(len));
        route.push(states[node as usize].clone());
        for (from, weight) in links {
            route.push(states[*from as usize].clone());
            weights.push(weight.clone());
        }
        route.reverse();
        weights.reverse();
        // Summed anew, because A* may have lowered an ancestor's cost since it reached `node`.
        // The search has already made this sum or a larger one, so every step of it fits.
        let costs = weights.iter().filter_map(W::to_cost);
        let cost = costs.fold(W::Cost::ZERO, |sum, cost| sum.checked_add(cost).unwrap_or(sum));
        Path::new(route, weights, cost)
    }
}
