//! Every answer, option and store against the oracle, for each kind of frontier.

use crate::common::oracle::{Case, NODES, Walk};
use crate::common::{check, on_both_stores};
use pathseek::{ExactWeight, Labeled, Path, Reversible, Search, Unit, Weight, ZeroOne};
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::time::Duration;

const CASES: u64 = 1500;

/// A weight type under test, and how the oracle's integers map onto it.
trait Scale: Weight<Cost: Debug> {
    fn weight(units: u64) -> Self;
    fn cost(units: u64) -> Self::Cost;
}

macro_rules! scales {
    ($($weight:ty: |$n:ident| $to_weight:expr, $to_cost:expr;)*) => {$(
        impl Scale for $weight {
            fn weight($n: u64) -> Self {
                $to_weight
            }

            fn cost($n: u64) -> Self::Cost {
                $to_cost
            }
        }
    )*};
}

scales! {
    Unit: |_n| Unit, _n;
    ZeroOne: |n| [ZeroOne::Zero, ZeroOne::One][n as usize], n;
    i64: |n| n as i64, n;
    f32: |n| n as f32 / 8.0, n as f64 / 8.0;
    Duration: |n| Duration::from_millis(400 * n), Duration::from_millis(400 * n);
    (u8, u32): |n| (0, n as u32), (0, n);
}

trait Tested<W: Scale>: Reversible<State = u32, Weight = Labeled<usize, W>> {}
impl<W: Scale, M: Reversible<State = u32, Weight = Labeled<usize, W>>> Tested<W> for M {}

/// A query from the case's starts, under its limit.
macro_rules! query {
    ($search:ident, $case:ident $(, $goal:ident($argument:expr))?) => {{
        let query = $search.starts($case.starts.iter().copied())$(.$goal($argument))?;
        match $case.max_cost {
            Some(max) => query.max_cost(W::cost(max)),
            None => query,
        }
    }};
}

/// The one of `walks` that `path` is.
fn walk_of<'a, W: Scale>(path: &Path<u32, Labeled<usize, W>>, walks: &'a [Walk]) -> &'a Walk {
    let is_it = |walk: &&Walk| walk.nodes == path.states() && path.labels().eq(&walk.edges);
    let walk = walks
        .iter()
        .find(is_it)
        .unwrap_or_else(|| panic!("{:?} is not among {walks:?}", path.states()));
    assert_eq!(path.cost(), W::cost(walk.cost));
    walk
}

fn assert_shortest<W: Scale>(path: Option<Path<u32, Labeled<usize, W>>>, shortest: &[Walk]) {
    assert_eq!(
        path.map(|path| walk_of(&path, shortest).cost),
        shortest.first().map(|walk| walk.cost)
    );
}

fn one_path<W: Scale>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let (shortest, estimates) = (case.shortest_to(&case.goals), case.estimates());
    let cost = case.cost_to(&case.goals).map(W::cost);
    let is_goal = |node: &u32| case.goals.contains(node);
    let estimate = |&node: &u32| W::cost(estimates[node as usize]);
    macro_rules! assert_solves {
        ($($option:tt)*) => {
            assert_eq!(query!(search, case, goal_where(is_goal))$($option)*.cost().unwrap(), cost);
            let path = query!(search, case, goal_where(is_goal))$($option)*.path();
            assert_shortest(path.unwrap(), &shortest);
        };
    }
    assert_solves!();
    assert_solves!(.max_states(NODES as usize).cancel_if(|_| false));
    assert_solves!(.heuristic(estimate));
    assert_solves!(.heuristic(estimate).iterative_deepening());

    let goal = case.goals[0];
    let two_way_cost = query!(search, case, goal(goal))
        .bidirectional()
        .cost()
        .unwrap();
    assert_eq!(two_way_cost, case.cost_to(&[goal]).map(W::cost));
    let two_way_path = query!(search, case, goal(goal))
        .bidirectional()
        .path()
        .unwrap();
    assert_shortest(two_way_path, &case.shortest_to(&[goal]));
}

/// A tight `max_states` may stop a search, but never changes its answer.
fn state_limits<W: Scale>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let (goal, zero) = (case.goals[0], |_: &u32| W::cost(0));
    for limit in 0..NODES as usize {
        let answers = [
            query!(search, case, goal(goal)).max_states(limit).cost(),
            query!(search, case, goal(goal))
                .max_states(limit)
                .bidirectional()
                .cost(),
            query!(search, case, goal(goal))
                .max_states(limit)
                .heuristic(zero)
                .iterative_deepening()
                .cost(),
        ];
        for answer in answers
            .into_iter()
            .filter(|a| !matches!(a, Err(pathseek::Error::StateLimit { .. })))
        {
            assert_eq!(answer.unwrap(), case.cost_to(&[goal]).map(W::cost));
        }
    }
}

fn every_state<W: Scale>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let cost_to = |node| case.cost_to(&[node]).map(W::cost);
    let reachable = (0..NODES).filter_map(cost_to).count();
    macro_rules! assert_is_the_tree {
        ($tree:ident) => {
            assert_eq!(
                ($tree.len(), $tree.iter().count(), $tree.is_empty()),
                (reachable, reachable, false)
            );
            assert!(
                $tree
                    .iter()
                    .all(|(&node, cost)| cost_to(node) == Some(cost))
            );
            for node in 0..=NODES {
                assert_eq!($tree.cost_to(&node), cost_to(node));
                assert_shortest($tree.path_to(&node), &case.shortest_to(&[node]));
            }
        };
    }
    let tree = query!(search, case).tree().unwrap();
    assert_is_the_tree!(tree);
    let owned = tree.into_owned();

    let (mut explore, mut seen, mut radius) =
        (query!(search, case).explore(), BTreeSet::new(), W::cost(0));
    while let Some(reached) = explore.next().transpose().unwrap() {
        assert!(seen.insert(reached.state) && reached.cost >= radius);
        radius = reached.cost;
        assert_eq!(Some(reached.cost), cost_to(reached.state));
        for node in 0..NODES {
            let path = explore.path_to(&node);
            if path.is_some() || seen.contains(&node) {
                assert_shortest(path, &case.shortest_to(&[node]));
            }
        }
    }
    assert_eq!(seen.len(), reachable);
    assert_is_the_tree!(owned);
}

fn paths_by_cost<W: Scale>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let walks = case.walks_to(&case.goals);
    let paths = query!(search, case, goal_where(|node| case.goals.contains(node))).paths_by_cost();
    let mut found: Vec<_> = paths
        .map(|path| walk_of(&path.unwrap(), &walks).clone())
        .collect();
    assert!(found.is_sorted_by_key(|walk| walk.cost));
    found.sort();
    assert_eq!(found, walks);
}

fn all_shortest<W: Scale + ExactWeight>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let (shortest, is_goal) = (case.shortest_to(&case.goals), |node: &u32| {
        case.goals.contains(node)
    });
    let expected = shortest
        .first()
        .map(|walk| (W::cost(walk.cost), shortest.len() as u64));
    let count = query!(search, case, goal_where(is_goal))
        .count_paths()
        .unwrap();
    assert_eq!(count.map(|count| (count.cost, count.paths)), expected);

    let all = query!(search, case, goal_where(is_goal))
        .shortest_paths()
        .unwrap();
    assert_eq!(
        all.as_ref().map(|all| (all.cost(), all.count().unwrap())),
        expected
    );
    let Some(all) = all else { return };
    for modulus in [1, 2, 3, u64::MAX] {
        assert_eq!(
            all.count_mod(modulus).unwrap(),
            shortest.len() as u64 % modulus
        );
    }
    assert_eq!(
        all.count_as::<num_bigint::BigUint>().unwrap(),
        shortest.len().into()
    );
    let mut listed: Vec<_> = all
        .iter()
        .map(|path| walk_of(&path, &shortest).clone())
        .collect();
    listed.sort();
    assert_eq!(listed, shortest);

    let mut states: Vec<_> = all.states().collect();
    states.sort();
    assert!(
        states.into_iter().eq(shortest
            .iter()
            .flat_map(|walk| &walk.nodes)
            .collect::<BTreeSet<_>>())
    );
    let graph = all.to_petgraph();
    let arcs = graph
        .raw_edges()
        .iter()
        .map(|e| (*e.weight.label(), graph[e.source()], graph[e.target()]));
    let mut arcs: Vec<_> = arcs.collect();
    arcs.sort();
    let used = shortest
        .iter()
        .flat_map(|walk| &walk.edges)
        .map(|&id| (id, case.edges[id].0, case.edges[id].1));
    assert!(arcs.into_iter().eq(used.collect::<BTreeSet<_>>()));
}

/// One search answers every question in turn, so each property also tests reuse.
macro_rules! properties {
    ($($name:ident: $weight:ty, $change:expr, [$($extra:ident)?];)*) => {$(
        #[test]
        fn $name() {
            fn property(case: Case) {
                let case = case.reweighted($change);
                on_both_stores!(case.moves(<$weight>::weight), NODES as usize, |search| {
                    one_path(search, &case);
                    state_limits(search, &case);
                    every_state(search, &case);
                    paths_by_cost(search, &case);
                    $($extra(search, &case);)?
                });
            }
            check(CASES, property as fn(Case));
        }
    )*};
}

properties! {
    unit_weights: Unit, |_| 1, [all_shortest];
    zero_one_weights: ZeroOne, |w| w % 2, [all_shortest];
    small_integers: i64, |w| w, [all_shortest];
    integers_of_every_size: i64, |w| (w << (w % 12 * 4)) + w % 3 * 2047, [all_shortest];
    floats: f32, |w| w, [];
    durations: Duration, |w| w, [all_shortest];
    pairs: (u8, u32), |w| w, [all_shortest];
}
