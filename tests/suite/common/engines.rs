//! One query, put to every engine.

use super::edge_list::{EdgeMoves, Edges};
use super::spaces::{hashed, numbered};
use pathseek::graph::Graph;
use pathseek::moves::Searchable;
use pathseek::search::Query;
use pathseek::{Cost, CostOf, Count, Path, Result, Reversible, Search, Weight};
use std::fmt::Debug;

/// The nodes of a graph that is written out in a test are below this.
const MAX_NODES: u32 = 40;

/// What each engine gave for the cost.
pub type Answers<C> = Vec<Result<Option<C>>>;

/// Sets `max_cost`, if there is a limit.
pub fn within<'s, M: Searchable, G, E, K, const INITIAL_COSTS: bool>(
    limit: Option<CostOf<M>>,
    query: Query<'s, M, G, E, K, INITIAL_COSTS>,
) -> Query<'s, M, G, E, K, INITIAL_COSTS> {
    match limit {
        Some(limit) => query.max_cost(limit),
        None => query,
    }
}

/// A query from `starts`, under a `max_cost` if there is a limit.
pub fn query_from<'s, M: Searchable>(
    search: &'s mut Search<M>,
    starts: &[M::State],
    limit: Option<CostOf<M>>,
) -> Query<'s, M> {
    within(limit, search.starts(starts.iter().cloned()))
}

/// Turns the answer of `path` into that of `cost`.
pub fn cost_of<S, W: Weight>(path: Result<Option<Path<S, W>>>) -> Result<Option<W::Cost>> {
    Ok(path?.map(|path| path.cost()))
}

/// The cost by every engine, and by every kind of answer that gives one.
pub fn by_every_engine<M: Reversible>(
    search: &mut Search<M>,
    starts: &[M::State],
    goal: M::State,
) -> Answers<CostOf<M>> {
    by_every_engine_within(search, (starts, goal), &|_| Cost::ZERO, None)
}

/// The same, with an `estimate` for the engines that take one, and perhaps a `max_cost`.
pub fn by_every_engine_within<M: Reversible>(
    search: &mut Search<M>,
    (starts, goal): (&[M::State], M::State),
    estimate: &dyn Fn(&M::State) -> CostOf<M>,
    limit: Option<CostOf<M>>,
) -> Answers<CostOf<M>> {
    let mut answers = Vec::new();

    let plain = query_from(search, starts, limit).goal(goal.clone());
    answers.push(plain.cost());
    let plain = query_from(search, starts, limit).goal(goal.clone());
    answers.push(cost_of(plain.path()));

    let query = query_from(search, starts, limit).goal(goal.clone());
    answers.push(query.bidirectional().cost());
    let query = query_from(search, starts, limit).goal(goal.clone());
    answers.push(cost_of(query.bidirectional().path()));

    let query = query_from(search, starts, limit).goal(goal.clone());
    answers.push(query.heuristic(estimate).cost());
    let query = query_from(search, starts, limit).goal(goal.clone());
    answers.push(cost_of(query.heuristic(estimate).path()));

    let query = query_from(search, starts, limit).goal(goal.clone());
    let ida_star = query.heuristic(estimate).iterative_deepening();
    answers.push(ida_star.cost());
    let query = query_from(search, starts, limit).goal(goal.clone());
    let ida_star = query.heuristic(estimate).iterative_deepening();
    answers.push(cost_of(ida_star.path()));

    let query = query_from(search, starts, limit).goal(goal.clone());
    answers.push(cost_of(query.paths_by_cost().next().transpose()));

    let tree = query_from(search, starts, limit).tree();
    answers.push(tree.map(|tree| tree.cost_to(&goal)));

    answers.push(cost_by_exploring(query_from(search, starts, limit), &goal));
    answers
}

fn cost_by_exploring<M: Searchable>(
    query: Query<'_, M>,
    goal: &M::State,
) -> Result<Option<CostOf<M>>> {
    for reached in query.explore() {
        let reached = reached?;
        if reached.state == *goal {
            return Ok(Some(reached.cost));
        }
    }
    Ok(None)
}

/// [`by_every_engine`] on hashed states, on numbered states and on a `Graph`.
pub fn by_every_engine_and_store<W: Weight>(
    moves: &Edges<W>,
    starts: &[u32],
    goal: u32,
) -> Answers<W::Cost> {
    let graph = Graph::directed(MAX_NODES as usize, moves.0.clone()).unwrap();
    let mut answers = by_every_engine(&mut hashed(moves), starts, goal);
    answers.extend(by_every_engine(
        &mut numbered(moves, MAX_NODES),
        starts,
        goal,
    ));
    answers.extend(by_every_engine(&mut Search::new(graph), starts, goal));
    answers
}

#[track_caller]
pub fn assert_all_equal<C: PartialEq + Debug>(answers: Answers<C>, expected: Option<C>) {
    for answer in answers {
        assert_eq!(answer.unwrap(), expected);
    }
}

/// Asserts that every engine and store gives `expected` from node 0 to `goal`.
#[track_caller]
pub fn assert_cost<W: Weight<Cost: Debug>>(moves: Edges<W>, goal: u32, expected: Option<W::Cost>) {
    assert_all_equal(by_every_engine_and_store(&moves, &[0], goal), expected);
}

/// Asserts the cost by every engine, and the number of shortest paths by every way to count them.
#[track_caller]
pub fn assert_count(moves: Edges<u64>, start: u32, goal: u32, expected: Count) {
    let answers = by_every_engine_and_store(&moves, &[start], goal);
    assert_all_equal(answers, Some(expected.cost));
    assert_count_on(hashed(&moves), start, goal, expected);
    assert_count_on(numbered(&moves, MAX_NODES), start, goal, expected);
}

#[track_caller]
fn assert_count_on(
    mut search: Search<impl EdgeMoves<u64>>,
    start: u32,
    goal: u32,
    expected: Count,
) {
    let count = search.start(start).goal(goal).count_paths();
    assert_eq!(count.unwrap(), Some(expected));

    let all = search.start(start).goal(goal).shortest_paths();
    let all = all.unwrap().unwrap();
    assert_eq!(all.count().unwrap(), expected.paths);
    assert_eq!(all.iter().count() as u64, expected.paths);

    let query = search.start(start).goal(goal).max_cost(expected.cost);
    let listed: Result<Vec<_>> = query.paths_by_cost().collect();
    assert_eq!(listed.unwrap().len() as u64, expected.paths);
}
