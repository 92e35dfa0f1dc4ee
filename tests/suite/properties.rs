//! Every basic answer, option and store against the oracle, for each kind of weight.

use crate::common::engines::query_from;
use crate::common::oracle::{Case, NODES, SimplePath};
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, EdgePath, check, sorted};
use num_bigint::BigUint;
use pathseek::search::Query;
use pathseek::{Count, Error, ExactWeight, Search, Unit, Weight, ZeroOne};
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::time::Duration;

#[test]
fn unit_weights() {
    check_cases(|case| assert_exact_answers::<Unit>(&case.reweighted(|_| 1)));
}

#[test]
fn zero_one_weights() {
    check_cases(|case| assert_exact_answers::<ZeroOne>(&case.reweighted(|weight| weight % 2)));
}

#[test]
fn small_integers() {
    check_cases(|case| assert_exact_answers::<i64>(&case));
}

#[test]
fn integers_of_every_size() {
    fn widen(weight: u64) -> u64 {
        (weight << (weight % 12 * 4)) + weight % 3 * 2047
    }
    check_cases(|case| assert_exact_answers::<i64>(&case.reweighted(widen)));
}

#[test]
fn floats() {
    check_cases(|case| {
        let moves = case.moves(f32::weight);
        assert_answers(&mut hashed(&moves), &case);
        assert_answers(&mut numbered(&moves, NODES), &case);
    });
}

#[test]
fn durations() {
    check_cases(|case| assert_exact_answers::<Duration>(&case));
}

#[test]
fn pairs() {
    check_cases(|case| assert_exact_answers::<(u8, u32)>(&case));
}

fn check_cases(property: fn(Case)) {
    check(1500, property);
}

/// Checks every answer on both stores, with the counts that only exact weights allow.
fn assert_exact_answers<W: FromUnits + ExactWeight>(case: &Case) {
    let moves = case.moves(W::weight);

    let mut search = hashed(&moves);
    assert_answers(&mut search, case);
    assert_all_shortest_paths(&mut search, case);

    let mut search = numbered(&moves, NODES);
    assert_answers(&mut search, case);
    assert_all_shortest_paths(&mut search, case);
}

/// One search answers every query in turn, so this also tests reuse.
fn assert_answers<W: FromUnits>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    assert_shortest_path(search, case);
    assert_bidirectional_path(search, case);
    assert_max_states_changes_no_answer(search, case);
    assert_tree_and_explore(search, case);
    assert_paths_by_cost(search, case);
}

/// A weight type under test, and how the oracle's integers map onto it.
trait FromUnits: Weight<Cost: Debug> {
    fn weight(units: u64) -> Self;
    fn cost(units: u64) -> Self::Cost;
}

impl FromUnits for Unit {
    fn weight(_: u64) -> Self {
        Unit
    }

    fn cost(units: u64) -> u64 {
        units
    }
}

impl FromUnits for ZeroOne {
    fn weight(units: u64) -> Self {
        [ZeroOne::Zero, ZeroOne::One][units as usize]
    }

    fn cost(units: u64) -> u64 {
        units
    }
}

impl FromUnits for i64 {
    fn weight(units: u64) -> Self {
        units as i64
    }

    fn cost(units: u64) -> u64 {
        units
    }
}

/// Eighths add up with no rounding.
impl FromUnits for f32 {
    fn weight(units: u64) -> Self {
        units as f32 / 8.0
    }

    fn cost(units: u64) -> f64 {
        units as f64 / 8.0
    }
}

impl FromUnits for Duration {
    fn weight(units: u64) -> Self {
        Duration::from_millis(400 * units)
    }

    fn cost(units: u64) -> Duration {
        Self::weight(units)
    }
}

impl FromUnits for (u8, u32) {
    fn weight(units: u64) -> Self {
        (0, units as u32)
    }

    fn cost(units: u64) -> (u64, u64) {
        (0, units)
    }
}

/// A query from the case's starts, under its limit.
fn query<'s, W: FromUnits, M: EdgeMoves<W>>(
    search: &'s mut Search<M>,
    case: &Case,
) -> Query<'s, M> {
    query_from(search, &case.starts, case.max_cost.map(W::cost))
}

/// The oracle's version of `path`, which must be among `candidates` and have the same cost.
fn find_among<W: FromUnits>(path: &EdgePath<W>, candidates: &[SimplePath]) -> SimplePath {
    let is_same =
        |other: &&SimplePath| other.nodes == path.states() && path.labels().eq(&other.edges);
    let Some(found) = candidates.iter().find(is_same) else {
        panic!("{:?} is not among {candidates:?}", path.states());
    };
    assert_eq!(path.cost(), W::cost(found.cost));
    found.clone()
}

/// Asserts that `path` is one of `shortest`, or is missing because there are none.
fn assert_is_one_of<W: FromUnits>(path: Option<EdgePath<W>>, shortest: &[SimplePath]) {
    let cost = path.map(|path| find_among(&path, shortest).cost);
    assert_eq!(cost, shortest.first().map(|path| path.cost));
}

fn assert_shortest_path<W: FromUnits>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let shortest = case.shortest_paths_to(&case.goals);
    let cost = case.cost_to(&case.goals).map(W::cost);
    let estimates = case.estimates();
    let is_goal = |node: &u32| case.goals.contains(node);
    let estimate = |&node: &u32| W::cost(estimates[node as usize]);
    let never = |_| false;

    let plain = query(search, case).goal_where(is_goal);
    assert_eq!(plain.cost().unwrap(), cost);
    let plain = query(search, case).goal_where(is_goal);
    assert_is_one_of(plain.path().unwrap(), &shortest);

    let limited = query(search, case)
        .max_states(NODES as usize)
        .cancel_if(never);
    assert_eq!(limited.goal_where(is_goal).cost().unwrap(), cost);
    let limited = query(search, case)
        .max_states(NODES as usize)
        .cancel_if(never);
    assert_is_one_of(limited.goal_where(is_goal).path().unwrap(), &shortest);

    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_eq!(guided.cost().unwrap(), cost);
    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_is_one_of(guided.path().unwrap(), &shortest);

    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_eq!(guided.iterative_deepening().cost().unwrap(), cost);
    let guided = query(search, case).goal_where(is_goal).heuristic(estimate);
    assert_is_one_of(guided.iterative_deepening().path().unwrap(), &shortest);
}

fn assert_bidirectional_path<W: FromUnits>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let goal = case.goals[0];
    let cost = query(search, case).goal(goal).bidirectional().cost();
    assert_eq!(cost.unwrap(), case.cost_to(&[goal]).map(W::cost));
    let path = query(search, case).goal(goal).bidirectional().path();
    assert_is_one_of(path.unwrap(), &case.shortest_paths_to(&[goal]));
}

/// A tight `max_states` may stop a search, but never changes its answer.
fn assert_max_states_changes_no_answer<W: FromUnits>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    let goal = case.goals[0];
    let expected = case.cost_to(&[goal]).map(W::cost);
    for limit in 0..NODES as usize {
        let limited = query(search, case).goal(goal).max_states(limit);
        let plain = limited.cost();
        let limited = query(search, case).goal(goal).max_states(limit);
        let bidirectional = limited.bidirectional().cost();
        let limited = query(search, case).goal(goal).max_states(limit);
        let ida_star = limited
            .heuristic(|_| W::cost(0))
            .iterative_deepening()
            .cost();

        for answer in [plain, bidirectional, ida_star] {
            if !matches!(answer, Err(Error::StateLimit { .. })) {
                assert_eq!(answer.unwrap(), expected);
            }
        }
    }
}

fn assert_tree_and_explore<W: FromUnits>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let cost_to = |node| case.cost_to(&[node]).map(W::cost);
    let reachable = (0..NODES).filter_map(cost_to).count();

    let tree = query(search, case).tree().unwrap();
    assert_eq!(tree.len(), reachable);
    assert_eq!(tree.iter().count(), reachable);
    assert!(!tree.is_empty());
    for (&node, cost) in tree.iter() {
        assert_eq!(Some(cost), cost_to(node));
    }
    for node in 0..=NODES {
        assert_eq!(tree.cost_to(&node), cost_to(node));
        assert_is_one_of(tree.path_to(&node), &case.shortest_paths_to(&[node]));
    }

    // An owned tree must outlast the next query.
    let owned = tree.into_owned();
    assert_explore(search, case, reachable);

    assert_eq!(owned.len(), reachable);
    assert_eq!(owned.iter().count(), reachable);
    assert!(!owned.is_empty());
    for (&node, cost) in owned.iter() {
        assert_eq!(Some(cost), cost_to(node));
    }
    for node in 0..=NODES {
        assert_eq!(owned.cost_to(&node), cost_to(node));
        assert_is_one_of(owned.path_to(&node), &case.shortest_paths_to(&[node]));
    }
}

fn assert_explore<W: FromUnits>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
    reachable: usize,
) {
    let mut explore = query(search, case).explore();
    let mut seen = BTreeSet::new();
    let mut radius = W::cost(0);
    while let Some(reached) = explore.next() {
        let reached = reached.unwrap();
        let is_new = seen.insert(reached.state);
        assert!(is_new);
        assert!(reached.cost >= radius);
        radius = reached.cost;
        assert_eq!(
            Some(reached.cost),
            case.cost_to(&[reached.state]).map(W::cost)
        );

        // Each state so far has a path, and any other path that is given is final too.
        for node in 0..NODES {
            let path = explore.path_to(&node);
            if path.is_some() || seen.contains(&node) {
                assert_is_one_of(path, &case.shortest_paths_to(&[node]));
            }
        }
    }
    assert_eq!(seen.len(), reachable);
}

fn assert_paths_by_cost<W: FromUnits>(search: &mut Search<impl EdgeMoves<W>>, case: &Case) {
    let expected = case.paths_to(&case.goals);
    let is_goal = |node: &u32| case.goals.contains(node);
    let mut found = Vec::new();
    for path in query(search, case).goal_where(is_goal).paths_by_cost() {
        found.push(find_among(&path.unwrap(), &expected));
    }
    assert!(found.is_sorted_by_key(|path| path.cost));
    assert_eq!(sorted(found), expected);
}

fn assert_all_shortest_paths<W: FromUnits + ExactWeight>(
    search: &mut Search<impl EdgeMoves<W>>,
    case: &Case,
) {
    let shortest = case.shortest_paths_to(&case.goals);
    let paths = shortest.len() as u64;
    let cost = shortest.first().map(|path| W::cost(path.cost));
    let is_goal = |node: &u32| case.goals.contains(node);

    let count = query(search, case).goal_where(is_goal).count_paths();
    assert_eq!(count.unwrap(), cost.map(|cost| Count { cost, paths }));

    let all = query(search, case).goal_where(is_goal).shortest_paths();
    let all = all.unwrap();
    assert_eq!(all.as_ref().map(|all| all.cost()), cost);
    let Some(all) = all else { return };

    assert_eq!(all.count().unwrap(), paths);
    for modulus in [1, 2, 3, u64::MAX] {
        assert_eq!(all.count_mod(modulus).unwrap(), paths % modulus);
    }
    assert_eq!(all.count_as::<BigUint>().unwrap(), paths.into());

    let listed = all.iter().map(|path| find_among(&path, &shortest));
    assert_eq!(sorted(listed), shortest);

    let used_nodes: BTreeSet<_> = shortest.iter().flat_map(|path| &path.nodes).collect();
    assert_eq!(sorted(all.states()), sorted(used_nodes));

    let mut used_edges = BTreeSet::new();
    for &index in shortest.iter().flat_map(|path| &path.edges) {
        let (from, to, _) = case.edges[index];
        used_edges.insert((index, from, to));
    }
    let graph = all.to_petgraph();
    let mut exported = Vec::new();
    for edge in graph.raw_edges() {
        let index = *edge.weight.label();
        exported.push((index, graph[edge.source()], graph[edge.target()]));
    }
    assert_eq!(sorted(exported), sorted(used_edges));
}
