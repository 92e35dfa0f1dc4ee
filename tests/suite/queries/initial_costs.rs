//! `starts_at`, which gives each start an initial cost, and the start that a tree gives each state.

use crate::common::engines::within;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::numbered;
use crate::common::{EdgeMoves, EdgePath, assert_fails, edges, sorted};
use pathseek::search::{Blind, NoGoal, Query, Uncancelled};
use pathseek::{Moves, Path, Search, Weight, from_fn, from_neighbors};

/// The case's starts and a few more, each with an initial cost.
fn starts_with_costs(case: &Case) -> Vec<(u32, u64)> {
    let more = case.edges.iter().take(2).map(|&(_, to, _)| to);
    let mut starts = Vec::new();
    for (index, start) in case.starts.iter().copied().chain(more).enumerate() {
        let initial_cost = (case.estimate_percents[index] + index as u64) % 7;
        starts.push((start, initial_cost));
    }
    starts
}

/// The least initial cost that `node` is given, if it is a start.
fn initial_cost_of(case: &Case, node: u32) -> Option<u64> {
    let starts = starts_with_costs(case).into_iter();
    let listings = starts.filter(|&(start, _)| start == node);
    listings.map(|(_, initial_cost)| initial_cost).min()
}

/// The oracle's cost, from the best of the starts.
fn expected_cost(case: &Case, goals: &[u32]) -> Option<u64> {
    let cost_from = |(start, initial_cost): (u32, u64)| {
        let rest = case.starting_at(start).cost_to(goals)?;
        Some(initial_cost + rest)
    };
    let least = starts_with_costs(case)
        .into_iter()
        .filter_map(cost_from)
        .min();
    least.filter(|&cost| case.is_within_limit(cost))
}

fn query<'s, W: Weight<Cost = u64>, M: EdgeMoves<W>>(
    search: &'s mut Search<M>,
    case: &Case,
) -> Query<'s, M, NoGoal, Blind, Uncancelled, true> {
    within(case.max_cost, search.starts_at(starts_with_costs(case)))
}

/// Asserts that `path` is a shortest one, and passes through a start only where that is cheaper.
fn assert_is_shortest<W: Weight<Cost = u64>>(
    path: Option<EdgePath<W>>,
    case: &Case,
    goals: &[u32],
) {
    assert_eq!(path.as_ref().map(Path::cost), expected_cost(case, goals));
    let Some(path) = path else { return };
    let nodes = path.states();
    let mut cost = initial_cost_of(case, nodes[0]).unwrap();
    for (step, &index) in nodes.windows(2).zip(path.labels()) {
        let (from, to, weight) = case.edges[index];
        cost += weight;
        assert_eq!(step, [from, to]);
        assert!(!goals.contains(&from));
        if let Some(initial_cost) = initial_cost_of(case, to) {
            assert!(cost < initial_cost, "{nodes:?} passes a start");
        }
    }
    assert_eq!(cost, path.cost());
    assert!(goals.contains(nodes.last().unwrap()));
}

pub fn assert_matches_oracle<W: Weight<Cost = u64>>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    assert_paths(search, case);
    assert_explore(search, case);
    assert_trees(search, case);
}

fn assert_paths<W: Weight<Cost = u64>>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let goals = &case.goals;
    let cost = expected_cost(case, goals);
    let estimates = case.estimates();
    let is_goal = |node: &u32| goals.contains(node);
    let estimate = |&node: &u32| estimates[node as usize];

    let plain = query(search, case).goal_where(is_goal);
    assert_eq!(plain.cost().unwrap(), cost);
    let plain = query(search, case).goal_where(is_goal);
    assert_is_shortest(plain.path().unwrap(), case, goals);

    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_eq!(guided.cost().unwrap(), cost);
    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_is_shortest(guided.path().unwrap(), case, goals);

    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_eq!(guided.iterative_deepening().cost().unwrap(), cost);
    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_is_shortest(guided.iterative_deepening().path().unwrap(), case, goals);

    let goal = goals[0];
    let bidirectional = query(search, case).goal(goal).bidirectional();
    assert_eq!(bidirectional.cost().unwrap(), expected_cost(case, &[goal]));
    let bidirectional = query(search, case).goal(goal).bidirectional();
    assert_is_shortest(bidirectional.path().unwrap(), case, &[goal]);
}

fn assert_explore<W: Weight<Cost = u64>>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let mut expected = Vec::new();
    for node in 0..NODES {
        if let Some(cost) = expected_cost(case, &[node]) {
            expected.push((node, cost));
        }
    }
    let mut found = Vec::new();
    for reached in query(search, case).explore() {
        let reached = reached.unwrap();
        found.push((reached.state, reached.cost));
    }
    assert!(found.is_sorted_by_key(|&(_, cost)| cost));
    assert_eq!(sorted(found), expected);
}

fn assert_trees<W: Weight<Cost = u64>>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let tree = query(search, case).tree().unwrap();
    for node in 0..=NODES {
        let path = tree.path_to(&node);
        let nodes = path.as_ref().map_or(&[][..], Path::states);
        assert_eq!(tree.start_of(&node), nodes.first());
        assert_eq!(tree.parent(&node), nodes.iter().nth_back(1));
        assert_eq!(tree.cost_to(&node), expected_cost(case, &[node]));
        assert_is_shortest(path, case, &[node]);
    }

    let owned = tree.into_owned();
    for node in 0..=NODES {
        let path = owned.path_to(&node);
        let nodes = path.as_ref().map_or(&[][..], Path::states);
        assert_eq!(owned.start_of(&node), nodes.first());
        assert_eq!(owned.parent(&node), nodes.iter().nth_back(1));
        assert_eq!(owned.cost_to(&node), expected_cost(case, &[node]));
        assert_is_shortest(path, case, &[node]);
    }

    let start = case.starts[0];
    let from_one_start = search.start(start).tree().unwrap();
    for (node, _) in from_one_start.iter() {
        assert_eq!(from_one_start.start_of(node), Some(&start));
    }
}

#[test]
fn an_initial_cost_is_checked_as_a_weight_is() {
    let mut search = Search::new(edges::<f64>("0>2:1.0 1>2:5.0"));
    for invalid in [-1.0, f64::NAN] {
        let query = search.starts_at([(1, 0.0), (0, invalid)]);
        assert_fails!(query.goal(2).cost(), InvalidArgument);
    }
    let query = search.starts_at([(0, f64::INFINITY), (1, -0.0)]);
    assert_eq!(query.goal(2).cost().unwrap(), Some(5.0));
    let query = search.starts_at([(0, f64::INFINITY)]);
    assert_eq!(query.tree().unwrap().len(), 0);
    assert_eq!(search.start(0).goal(2).path().unwrap().unwrap().cost(), 1.0);

    let chain = from_neighbors(|&x: &u32| [x + 1]);
    let mut search = numbered(&chain, 5000);
    let near_max = [(0, u64::MAX - 2)];
    let cost = search.starts_at(near_max).goal(2).cost();
    assert_eq!(cost.unwrap(), Some(u64::MAX));
    assert_fails!(search.starts_at(near_max).goal(3).cost(), CostOverflow);
    assert_fails!(search.starts_at([(5000, 1)]).goal(3).cost(), UnknownState);
}

/// Walking back to the start for each state would take quadratic time.
#[test]
fn start_of_is_fast_on_a_long_chain() {
    const LAST: u32 = 200_000;
    let chain = from_neighbors(|&x: &u32| [x.saturating_sub(1), LAST.min(x + 1)]);
    let mut search = numbered(&chain, LAST + 1);
    let tree = search.starts_at([(0, 0), (LAST, 1)]).tree().unwrap();
    for x in 0..=LAST {
        let nearer_end = if x <= LAST / 2 { 0 } else { LAST };
        assert_eq!(tree.start_of(&x), Some(&nearer_end));
    }
}

#[test]
fn a_bidirectional_search_sees_an_overflow_from_a_filtered_out_start() {
    let moves = edges::<u64>("0>1:MAX 2>3:9 2>4:9").filter_states(|&node| node != 0);
    let mut search = Search::new(moves);
    let query = search.starts_at([(0, 1), (2, 2)]).goal(1);
    assert_fails!(query.bidirectional().cost(), CostOverflow);
}

#[test]
fn a_start_that_is_reached_more_cheaply_is_not_searched_from() {
    // Searching from each of these starts would take quadratic work.
    let mut search = Search::new(from_fn(|&x: &u64| [(x + 1, 1)]));
    let cost = search
        .starts_at((0..1000).map(|x| (x, 2 * x)))
        .goal(1000)
        .heuristic(|_| 0)
        .iterative_deepening()
        .cancel_if(|progress| progress.settled > 10_000)
        .cost();
    assert_eq!(cost.unwrap(), Some(1000));

    // A start that the filter drops is expanded once, however often it is listed.
    let moves = from_fn(|_: &u32| [(0, 1)])
        .filter_states(|&x| x < 2)
        .indexed(2, |&x| x as usize % 2);
    let mut expanded = Vec::new();
    let record = |&x: &u32| {
        expanded.push(x);
        false
    };
    let mut search = Search::new(moves);
    let query = search.starts_at([(2, 3), (2, 2), (2, 1)]);
    assert_eq!(query.goal_where(record).cost().unwrap(), None);
    assert_eq!(expanded, [2, 0]);

    // The f-values round to one value, though it is cheaper to reach 1 than to start there.
    let mut expansions_of_1 = 0;
    let count = |&x: &u32| {
        expansions_of_1 += u32::from(x == 1);
        false
    };
    let mut search = Search::new(edges::<f64>("0>1:0"));
    let query = search.starts_at([(0, 1.0), (1, 5.0)]).goal_where(count);
    let path = query.heuristic(|_| 1e300).closest_path();
    assert_eq!(path.unwrap().unwrap().cost(), 1.0);
    assert!(expansions_of_1 <= 1);
}
