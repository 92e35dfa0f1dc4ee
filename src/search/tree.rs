//! The shortest paths to every reachable state.

use super::dispatch;
use super::goal::NoGoal;
use super::query::Query;
use super::reusable::Search;
use super::setup::Prepared;
use super::strategy::Blind;
use crate::debug::debug_by_name;
use crate::engine::cancel::Cancel;
use crate::engine::parents::Parents;
use crate::engine::run::whole_search;
use crate::error::Result;
use crate::moves::{CostOf, Searchable};
use crate::node::Node;
use crate::path::Path;
use crate::store::{Costs, HashIndex};
use crate::weight::Weight;
use alloc::vec::Vec;
use core::hash::Hash;

impl<'s, M: Searchable, K: Cancel<CostOf<M>>, const INITIAL_COSTS: bool>
    Query<'s, M, NoGoal, Blind, K, INITIAL_COSTS>
{
    /// Settles every state that can be reached within [`max_cost`](Self::max_cost).
    ///
    /// ```
    /// use pathseek::{Search, from_fn};
    ///
    /// let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]));
    /// let tree = search.start(1).max_cost(8).tree()?;
    /// assert_eq!((tree.len(), tree.is_empty()), (4, false));
    /// assert_eq!((tree.cost_to(&4), tree.cost_to(&5)), (Some(8), None));
    /// assert_eq!(tree.path_to(&4).unwrap().states(), [1, 2, 4]);
    /// assert_eq!(tree.iter().map(|(_, cost)| cost).max(), Some(8));
    ///
    /// // An owned tree has the same methods, and outlives the search.
    /// let owned: pathseek::OwnedTree<u32, i32> = tree.into_owned();
    /// drop(search);
    /// assert_eq!((owned.start_of(&4), owned.parent(&4)), (Some(&1), Some(&2)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [every query](Query#errors). It is
    /// [`CostOverflow`](crate::Error::CostOverflow) only if some state's cheapest route may be
    /// one that overflows.
    pub fn tree(mut self) -> Result<Tree<'s, M>> {
        self.setup.begin(None)?;
        {
            let Prepared {
                mut problem,
                space,
                memory,
            } = self.setup.prepare();
            dispatch::settle::<INITIAL_COSTS, _>(
                &mut problem,
                &space,
                &mut memory.forward,
                whole_search(),
            )?;
        }
        let search = self.setup.search;
        if search.starts.len() > 1 {
            let explored = &mut search.memory.forward.explored;
            explored
                .parents
                .find_starts(explored.tables.states.distinct())?;
        }
        Ok(Tree { search })
    }
}

/// A shortest path from the starts to each reachable state, held in a [`Search`]'s
/// memory.
///
/// A lookup takes O(1) time, or O(log depth) for [`Unit`](crate::Unit) weights, plus the length
/// of the path if one is asked for.
#[must_use]
pub struct Tree<'s, M: Searchable> {
    search: &'s mut Search<M>,
}
debug_by_name!([M: Searchable] Tree<'_, M>);

impl<M: Searchable> Tree<'_, M> {
    /// The least cost to `state`, or `None` if it was not reached.
    #[must_use]
    pub fn cost_to(&self, state: &M::State) -> Option<CostOf<M>> {
        self.search.cost_to(state)
    }

    /// A shortest path to `state`, or `None` if it was not reached.
    #[must_use]
    pub fn path_to(&self, state: &M::State) -> Option<Path<M::State, M::Weight>> {
        self.search
            .node_of(state)
            .map(|node| self.search.explored().path_to(node))
    }

    /// The state before `state` on its path. It is `None` for a start, and for a state that was not
    /// reached. O(1).
    #[must_use]
    pub fn parent(&self, state: &M::State) -> Option<&M::State> {
        let parent = self
            .search
            .explored()
            .parents
            .parent(self.search.node_of(state)?)?;
        Some(self.search.explored().state(parent))
    }

    /// The start of the path to `state`, which is a nearest one, or `None` if it was not reached.
    /// O(1).
    ///
    /// ```
    /// use pathseek::{Search, graph::Graph};
    ///
    /// let mut search = Search::new(Graph::undirected(4, [(0, 1, 9), (1, 2, 2), (2, 3, 2)])?);
    /// let served = search.starts([0, 3]).tree()?;
    /// assert_eq!((served.start_of(&1), served.parent(&1)), (Some(&3), Some(&2)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    #[must_use]
    pub fn start_of(&self, state: &M::State) -> Option<&M::State> {
        let start = self
            .search
            .explored()
            .parents
            .start_of(self.search.node_of(state)?);
        Some(self.search.explored().state(start))
    }

    /// The number of states reached, the starts included.
    #[must_use]
    pub fn len(&self) -> usize {
        self.search.explored().tables.states.distinct()
    }

    /// Whether no state was reached, which happens only if no start is within `max_cost`.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each state reached and its cost, in order of discovery.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&M::State, CostOf<M>)> {
        let explored = self.search.explored();
        let states = explored.tables.states.as_slice().iter().enumerate();
        states.map(|(node, state)| (state, explored.costs.of(node as Node)))
    }

    /// Moves the tree out of the search, so that it borrows nothing. O(states).
    pub fn into_owned(self) -> OwnedTree<M::State, M::Weight> {
        let explored = &mut self.search.memory.forward.explored;
        let states = explored
            .tables
            .take_states(&self.search.moves.declared_space());
        OwnedTree {
            index: HashIndex::of(&states).ok(),
            states,
            costs: core::mem::replace(&mut explored.costs, Costs::new()),
            parents: core::mem::replace(&mut explored.parents, Parents::new()),
        }
    }
}

/// A [`Tree`] that borrows neither its search nor its move set.
#[derive(Clone)]
#[must_use]
pub struct OwnedTree<S, W: Weight> {
    states: Vec<S>,
    /// If there was no memory for this, lookups scan `states`: slow, but not an abort.
    index: Option<HashIndex>,
    costs: Costs<W::Cost>,
    parents: Parents<W>,
}
debug_by_name!([S, W: Weight] OwnedTree<S, W>);

impl<S: Clone + Eq + Hash, W: Weight> OwnedTree<S, W> {
    fn node_of(&self, state: &S) -> Option<Node> {
        match &self.index {
            Some(index) => index.find(state, &self.states),
            None => Some(self.states.iter().position(|other| other == state)? as Node),
        }
    }

    /// As [`Tree::cost_to`].
    #[must_use]
    pub fn cost_to(&self, state: &S) -> Option<W::Cost> {
        self.node_of(state).map(|node| self.costs.of(node))
    }

    /// As [`Tree::path_to`].
    #[must_use]
    pub fn path_to(&self, state: &S) -> Option<Path<S, W>> {
        self.node_of(state)
            .map(|node| self.parents.path_to(node, &self.states))
    }

    /// As [`Tree::parent`].
    #[must_use]
    pub fn parent(&self, state: &S) -> Option<&S> {
        self.parents
            .parent(self.node_of(state)?)
            .map(|parent| &self.states[parent as usize])
    }

    /// As [`Tree::start_of`].
    #[must_use]
    pub fn start_of(&self, state: &S) -> Option<&S> {
        self.node_of(state)
            .map(|node| &self.states[self.parents.start_of(node) as usize])
    }

    /// As [`Tree::len`].
    #[must_use]
    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// As [`Tree::is_empty`].
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// As [`Tree::iter`].
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&S, W::Cost)> {
        let states = self.states.iter().enumerate();
        states.map(|(node, state)| (state, self.costs.of(node as Node)))
    }
}
