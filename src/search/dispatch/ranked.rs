//! For the answers that come one at a time and in order: paths, trade-offs and walks.

use crate::engine::cancel::Cancel;
use crate::engine::explored::Explored;
use crate::engine::pareto::ParetoSearch;
use crate::engine::problem::Problem;
use crate::engine::walks::Walks;
use crate::engine::yen::Yen;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::Entry;
use crate::path::Path;
use crate::search::memory::Workspace;
use crate::space::Space;
use crate::store::{HashedStore, NoCosts, NumberedStore, Tables};
use crate::weight::Cost;

/// The next of the loopless paths.
pub(in crate::search) fn next_path<X: Expand, P: Space<X::State>>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    workspace: &mut Workspace<X::State, X::Weight>,
    yen: &mut Yen<X::Weight>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Path<X::State, X::Weight>>> {
    let dijkstra = &mut workspace.dijkstra;
    let Explored { tables, costs, .. } = &mut workspace.explored;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, &mut costs.by_node, space)?;
        yen.next_path(dijkstra, problem, store, is_goal)
    } else {
        let store = &mut HashedStore::new(tables, &mut costs.by_node);
        yen.next_path(dijkstra, problem, store, is_goal)
    }
}

/// The next path that no other beats in both parts of its cost.
pub(in crate::search) fn next_trade_off<A, B, X, P, H>(
    problem: &mut Problem<X, impl Cancel<(A, B)>>,
    space: &P,
    tables: &mut Tables<X::State, (A, B)>,
    search: &mut ParetoSearch<A, B, X::Weight, H>,
    is_goal: impl FnMut(&X::State) -> bool,
) -> Result<Option<Path<X::State, X::Weight>>>
where
    A: Cost,
    B: Cost,
    X: Expand<Cost = (A, B)>,
    P: Space<X::State>,
    H: FnMut(&X::State) -> Result<(A, B), Fault>,
{
    let costs = &mut NoCosts;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, costs, space)?;
        search.next_path(problem, store, is_goal)
    } else {
        let store = &mut HashedStore::new(tables, costs);
        search.next_path(problem, store, is_goal)
    }
}

/// The end and the cost of the next walk.
#[inline]
pub(in crate::search) fn next_walk<X: Expand, P: Space<X::State>>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    space: &P,
    explored: &mut Explored<X::State, X::Weight>,
    walks: &mut Walks<X::Cost>,
) -> Result<Option<Entry<X::Cost>>> {
    let Explored { tables, costs, .. } = explored;
    if P::IS_NUMBERED {
        let store = &mut NumberedStore::new(tables, &mut costs.by_node, space)?;
        walks.next_walk(problem, store)
    } else {
        let store = &mut HashedStore::new(tables, &mut costs.by_node);
        walks.next_walk(problem, store)
    }
}
