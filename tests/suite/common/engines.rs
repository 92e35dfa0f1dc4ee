//! One question, put to every engine.

use super::{Edges, on_both_stores};
use pathseek::graph::Graph;
use pathseek::{Cost, CostOf, Result, Reversible, Search, Weight};

/// The cost by every engine and answer that gives one.
pub fn by_every_engine<M: Reversible>(
    search: &mut Search<M>,
    starts: &[M::State],
    goal: M::State,
) -> Vec<Result<Option<CostOf<M>>>> {
    by_every_engine_within(search, (starts, goal), &|_| Cost::ZERO, None)
}

/// The same, with an `estimate` for the engines that take one, and perhaps a `max_cost`.
pub fn by_every_engine_within<M: Reversible>(
    search: &mut Search<M>,
    (starts, goal): (&[M::State], M::State),
    estimate: &dyn Fn(&M::State) -> CostOf<M>,
    limit: Option<CostOf<M>>,
) -> Vec<Result<Option<CostOf<M>>>> {
    let mut costs = Vec::new();
    macro_rules! query {
        () => {
            limit
                .into_iter()
                .fold(search.starts(starts.to_vec()), |query, it| {
                    query.max_cost(it)
                })
        };
    }
    macro_rules! ask {
        ($($option:tt)*) => {
            costs.push(query!().goal(goal.clone())$($option)*.cost());
            let path = query!().goal(goal.clone())$($option)*.path();
            costs.push(path.map(|path| path.map(|path| path.cost())));
        };
    }
    ask!();
    ask!(.bidirectional());
    ask!(.heuristic(estimate));
    ask!(.heuristic(estimate).iterative_deepening());
    let first = query!().goal(goal.clone()).paths_by_cost().next();
    costs.push(first.transpose().map(|path| path.map(|path| path.cost())));
    costs.push(query!().tree().map(|tree| tree.cost_to(&goal)));
    let mut explore = query!().explore();
    let reached = explore.find(|reached| !reached.as_ref().is_ok_and(|r| r.state != goal));
    costs.push(
        reached
            .transpose()
            .map(|reached| reached.map(|reached| reached.cost)),
    );
    costs
}

/// `by_every_engine`, on hashed and numbered states and on a `Graph`.
pub fn costs<W: Weight>(
    moves: &Edges<W>,
    starts: &[u32],
    goal: u32,
) -> Vec<Result<Option<W::Cost>>> {
    let mut costs = Vec::new();
    on_both_stores!(moves, 40, |search| costs
        .extend(by_every_engine(search, starts, goal)));
    costs.extend(by_every_engine(
        &mut Search::new(Graph::directed(40, moves.0.clone()).unwrap()),
        starts,
        goal,
    ));
    costs
}
