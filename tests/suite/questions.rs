//! Paid starts, parents, counts to every state, guided counts, closest paths and steppers, against
//! the oracle. The weights are often zero, and the estimates are seldom consistent.

use crate::common::oracle::{Case, NODES, Walk};
use crate::common::{assert_fails, check, on_both_stores, route_of};
use pathseek::{ExactWeight, Labeled, Path, Reversible, Search, Unit, ZeroOne};
use std::task::Poll;

trait Tested<W: ExactWeight<Cost = u64>>: Reversible<State = u32, Weight = Labeled<usize, W>> {}
impl<W: ExactWeight<Cost = u64>, M: Reversible<State = u32, Weight = Labeled<usize, W>>> Tested<W>
    for M
{
}

type Found<W> = Option<Path<u32, Labeled<usize, W>>>;

/// Puts the case's limit on a query.
macro_rules! limited {
    ($case:ident, $query:expr) => {
        $case
            .max_cost
            .into_iter()
            .fold($query, |query, max| query.max_cost(max))
    };
}

/// The case's starts, and a few more, each with a cost that it has paid.
fn paid_starts(case: &Case) -> Vec<(u32, u64)> {
    let starts = case
        .starts
        .iter()
        .copied()
        .chain(case.edges.iter().take(2).map(|edge| edge.1));
    starts
        .zip(
            case.candour
                .iter()
                .zip(0..)
                .map(|(candour, place)| (candour + place) % 7),
        )
        .collect()
}

fn paid_cost_to(case: &Case, goals: &[u32]) -> Option<u64> {
    let from = |(start, paid)| {
        Some(
            paid + Case {
                starts: vec![start],
                max_cost: None,
                ..case.clone()
            }
            .cost_to(goals)?,
        )
    };
    let least = paid_starts(case).into_iter().filter_map(from).min();
    least.filter(|&cost| case.max_cost.is_none_or(|max| cost <= max))
}

fn assert_paid_path<W: ExactWeight<Cost = u64>>(path: Found<W>, case: &Case, goals: &[u32]) {
    assert_eq!(path.as_ref().map(Path::cost), paid_cost_to(case, goals));
    let Some(path) = path else { return };
    let paid = |node| {
        paid_starts(case)
            .iter()
            .filter(|it| it.0 == node)
            .map(|it| it.1)
            .min()
    };
    let mut cost = paid(path.states()[0]).unwrap();
    for (ends, &id) in path.states().windows(2).zip(path.labels()) {
        let (from, to, weight) = case.edges[id];
        cost += weight;
        assert!([from, to] == ends && !goals.contains(&from));
        assert!(
            paid(to).is_none_or(|paid| cost < paid),
            "{:?} passes a start",
            path.states()
        );
    }
    assert!(cost == path.cost() && goals.contains(path.states().last().unwrap()));
}

fn paid<W: ExactWeight<Cost = u64>>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let (estimates, is_goal) = (case.estimates(), |node: &u32| case.goals.contains(node));
    let estimate = |&node: &u32| estimates[node as usize];
    macro_rules! query {
        () => {
            limited!(case, search.starts_at(paid_starts(case)))
        };
    }
    macro_rules! assert_solves {
        ($goals:expr, $($option:tt)*) => {
            assert_eq!(query!()$($option)*.cost().unwrap(), paid_cost_to(case, $goals));
            assert_paid_path(query!()$($option)*.path().unwrap(), case, $goals);
        };
    }
    assert_solves!(&case.goals, .goal_where(is_goal));
    assert_solves!(&case.goals, .goal_where(is_goal).heuristic(estimate));
    assert_solves!(&case.goals, .goal_where(is_goal).heuristic(estimate).iterative_deepening());
    assert_solves!(&case.goals[..1], .goal(case.goals[0]).bidirectional());

    let mut expected: Vec<_> = (0..NODES)
        .filter_map(|node| Some((paid_cost_to(case, &[node])?, node)))
        .collect();
    let reached = query!()
        .explore()
        .map(Result::unwrap)
        .map(|it| (it.cost, it.state));
    let mut reached: Vec<_> = reached.collect();
    assert!(reached.is_sorted_by_key(|it| it.0));
    reached.sort();
    expected.sort();
    assert_eq!(reached, expected);

    macro_rules! assert_is_the_tree {
        ($tree:ident) => {
            for node in 0..=NODES {
                let path = $tree.path_to(&node);
                let states = path.as_ref().map_or(&[][..], Path::states);
                assert_eq!($tree.start_of(&node), states.first());
                assert_eq!($tree.parent(&node), states.iter().nth_back(1));
                assert_eq!($tree.cost_to(&node), paid_cost_to(case, &[node]));
                assert_paid_path(path, case, &[node]);
            }
        };
    }
    let tree = query!().tree().unwrap();
    assert_is_the_tree!(tree);
    let owned = tree.into_owned();
    assert_is_the_tree!(owned);

    let start = case.starts[0];
    let tree = search.start(start).tree().unwrap();
    assert!(
        tree.iter()
            .all(|(node, _)| tree.start_of(node) == Some(&start))
    );
}

fn every_best_move<W: ExactWeight<Cost = u64>>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let costs: Vec<_> = (0..=NODES).map(|node| case.cost_to(&[node])).collect();
    let is_best = |&(from, to, weight): &(u32, u32, u64)| {
        let through = costs[from as usize].map(|cost| cost + weight);
        from != to
            && !case.starts.contains(&to)
            && through.is_some()
            && through == costs[to as usize]
    };
    let best = Case {
        edges: case.edges.iter().copied().filter(is_best).collect(),
        ..case.clone()
    };
    let closes_a_cycle = |&(from, to, _): &(u32, u32, u64)| {
        Case {
            starts: vec![to],
            max_cost: None,
            ..best.clone()
        }
        .cost_to(&[from])
        .is_some()
    };
    let dag = limited!(case, search.starts(case.starts.clone())).shortest_path_dag();
    if best.edges.iter().any(closes_a_cycle) {
        return assert_fails!(dag, ZeroCostCycle);
    }
    let (dag, mut listed) = (dag.unwrap(), Vec::new());
    for (&node, cost) in dag.iter() {
        assert!(
            dag.parents(&node).all(|parent| listed.contains(parent)) && !listed.contains(&node)
        );
        assert_eq!(Some(cost), costs[node as usize]);
        listed.push(node);
    }
    assert_eq!(listed.len(), costs.iter().flatten().count());
    for node in 0..=NODES {
        assert_eq!(dag.cost_to(&node), costs[node as usize]);
        assert_eq!(
            dag.count_to(&node).unwrap(),
            case.shortest_to(&[node]).len() as u64
        );
        let sources = best
            .edges
            .iter()
            .filter(|edge| edge.1 == node)
            .map(|edge| edge.0);
        assert_eq!(sorted(dag.parents(&node).copied()), sorted(sources));
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

fn route(walk: &Walk) -> (u32, Vec<usize>) {
    (walk.nodes[0], walk.edges.clone())
}

fn guided_counts<W: ExactWeight<Cost = u64>>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let (shortest, estimates) = (case.shortest_to(&case.goals), case.estimates());
    let least = shortest.first().map(|walk| walk.cost);
    // The goal test is put to each state that is about to be expanded.
    let is_goal = |&node: &u32| {
        let total = case.cost_to(&[node]).unwrap() + estimates[node as usize];
        assert!(
            least.is_none_or(|least| total <= least),
            "{node} is out of the way"
        );
        case.goals.contains(&node)
    };
    macro_rules! query {
        () => {
            limited!(case, search.starts(case.starts.clone()))
                .goal_where(is_goal)
                .heuristic(|&node| estimates[node as usize])
        };
    }
    let count = query!()
        .count_paths()
        .unwrap()
        .map(|count| (count.cost, count.paths));
    assert_eq!(count, least.zip(Some(shortest.len() as u64)));
    let all = query!().shortest_paths().unwrap();
    let listed = all
        .iter()
        .flat_map(|all| all.iter())
        .map(|path| route_of(&path));
    assert_eq!(sorted(listed), sorted(shortest.iter().map(route)));
}

/// Asserts that `path` is a shortest one to a goal, or else to a closest state.
fn assert_closest<W: ExactWeight<Cost = u64>>(path: Found<W>, case: &Case, estimates: &[u64]) {
    let rank = |node: u32| Some((estimates[node as usize], case.cost_to(&[node])?));
    let least = (0..NODES).filter_map(rank).min();
    let closest: Vec<_> = (0..NODES).filter(|&node| rank(node) == least).collect();
    let mut walks = case.shortest_to(&case.goals);
    if walks.is_empty() {
        walks.extend(closest.iter().flat_map(|&node| case.shortest_to(&[node])));
    }
    let path = path.unwrap();
    assert!(
        walks
            .iter()
            .any(|walk| (route(walk), walk.cost) == (route_of(&path), path.cost()))
    );
}

/// Admissible estimates that differ among the states from which no goal can be reached.
fn varied_estimates(case: &Case) -> Vec<u64> {
    let vary = |(estimate, node)| {
        if estimate > 200 {
            (estimate + node) % 5
        } else {
            estimate
        }
    };
    case.estimates().into_iter().zip(0..).map(vary).collect()
}

fn closest<W: ExactWeight<Cost = u64>>(search: &mut Search<impl Tested<W>>, case: &Case) {
    let estimates = varied_estimates(case);
    let query = limited!(case, search.starts(case.starts.clone()));
    let query = query.goal_where(|node| case.goals.contains(node));
    let path = query
        .heuristic(|&node| estimates[node as usize])
        .closest_path();
    assert_closest(path.unwrap(), case, &estimates);
}

fn stepped<W: ExactWeight<Cost = u64>>(search: &Search<impl Tested<W>>, case: &Case) {
    let (start, goal) = (case.starts[0], case.goals[0]);
    let case = Case {
        starts: vec![start],
        goals: vec![goal],
        max_cost: None,
        ..case.clone()
    };
    let estimates = varied_estimates(&case);
    let (mut search, mut paths) = (Search::new(search.moves()), Vec::new());
    let estimate = |&node: &u32| estimates[node as usize];
    for budget in [1, 2, 5, usize::MAX] {
        let mut abandoned = search.into_stepper(goal, start, |_| 0);
        _ = abandoned.step(budget % 4).unwrap();
        let mut stepper = abandoned.into_search().into_stepper(start, goal, estimate);
        let path = loop {
            match stepper.step(budget).unwrap() {
                Poll::Ready(path) => break path,
                Poll::Pending => assert_eq!(stepper.closest_path().unwrap().states()[0], start),
            }
        };
        assert_eq!(path.as_ref().map(Path::cost), case.cost_to(&[goal]));
        assert_closest(stepper.closest_path(), &case, &estimates);
        let Poll::Ready(again) = stepper.step(0).unwrap() else {
            panic!("the search has ended")
        };
        paths.extend([path, again].map(|path| path.as_ref().map(route_of)));
        search = stepper.into_search();
    }
    assert!(paths.iter().all(|path| *path == paths[0]));
    assert_eq!(
        search.start(start).goal(goal).cost().unwrap(),
        case.cost_to(&[goal])
    );
}

/// One search answers every question in turn, so each property also tests reuse.
macro_rules! properties {
    ($($name:ident: $change:expr, $weight:expr;)*) => {$(
        #[test]
        fn $name() {
            fn property(case: Case) {
                let case = case.reweighted($change);
                on_both_stores!(case.moves($weight), NODES as usize, |search| {
                    paid(search, &case);
                    every_best_move(search, &case);
                    guided_counts(search, &case);
                    closest(search, &case);
                    stepped(search, &case);
                });
            }
            check(800, property as fn(Case));
        }
    )*};
}

properties! {
    unit_weights: |_| 1, |_| Unit;
    zero_one_weights: |w| w % 2, |w| [ZeroOne::Zero, ZeroOne::One][w as usize];
    small_integers: |w| w, |w| w;
}
