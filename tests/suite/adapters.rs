//! Adapters in every order, with starts and goals that a filter drops.

use crate::common::check;
use crate::common::engines::by_every_engine;
use crate::common::oracle::{Case, NODES};
use pathseek::{ExactWeight, Moves, Reversible, Search, Unit, from_emit, from_fn, from_neighbors};

fn assert_answers<M>(moves: M, case: &Case, order: &str)
where
    M: Reversible<State = u32, Weight: ExactWeight<Cost = u64>>,
{
    let (mut search, starts) = (Search::new(moves), || case.starts.iter().copied());
    for goal in 0..NODES {
        let shortest = case.shortest_to(&[goal]);
        let expected = shortest
            .first()
            .map(|walk| (walk.cost, shortest.len() as u64));
        let count = search.starts(starts()).goal(goal).count_paths().unwrap();
        assert_eq!(
            count.map(|count| (count.cost, count.paths)),
            expected,
            "{order}, to {goal}"
        );
        let one_way = search.starts(starts()).goal(goal).cost().unwrap();
        let two_way = search
            .starts(starts())
            .goal(goal)
            .bidirectional()
            .cost()
            .unwrap();
        assert_eq!(
            [one_way, two_way],
            [case.cost_to(&[goal]); 2],
            "{order}, to {goal}"
        );
    }
}

/// Calls `assert_answers` on `$moves` under every order of the adapters in the second list.
macro_rules! in_every_order {
    ($case:ident, $moves:expr, [] []) => {
        assert_answers($moves, &$case, stringify!($moves))
    };
    ($case:ident, $moves:expr, [$($passed:tt)+] []) => {};
    ($case:ident, $moves:expr, [$($passed:tt)*] [($($next:tt)*) $($rest:tt)*]) => {
        in_every_order!($case, $moves.$($next)*, [] [$($passed)* $($rest)*]);
        in_every_order!($case, $moves, [$($passed)* ($($next)*)] [$($rest)*]);
    };
}

#[test]
fn the_order_of_adapters_changes_no_answer() {
    fn property(case: Case, salt: u8) {
        let back = case
            .edges
            .iter()
            .take(8)
            .map(|&(from, to, weight)| (to, from, weight));
        let edges: Vec<_> = case.edges.iter().copied().take(8).chain(back).collect();
        let moves = from_emit(|&from: &u32, out| {
            edges
                .iter()
                .filter(|edge| edge.0 == from)
                .for_each(|edge| out.push(edge.1, edge.2));
        });
        let keep = |&node: &u32| case.candour[node as usize] != 0;
        // A dropped state takes some other state's number.
        let dropped_number = |node| (node + u32::from(salt)) % NODES;
        let number = |&node: &u32| if keep(&node) { node } else { dropped_number(node) } as usize;

        let kept = edges.iter().copied().filter(|edge| keep(&edge.1)).collect();
        let (weighted, bound) = (
            Case {
                edges: kept,
                max_cost: None,
                ..case.clone()
            },
            NODES as usize,
        );
        in_every_order!(
            weighted,
            moves,
            [][(filter_states(keep))(indexed(bound, number))(symmetric())]
        );
        let unit = weighted.reweighted(|_| 1);
        in_every_order!(
            unit,
            moves,
            [][(filter_states(keep))(indexed(bound, number))(symmetric())(unweighted())]
        );
    }
    check(150, property as fn(Case, u8));
}

#[test]
fn a_closure_of_incoming_moves_and_a_reversal_go_with_a_filter_in_any_order() {
    fn property(case: Case) {
        let edges = &case.edges;
        let moves = from_fn(|&from: &u32| {
            edges
                .iter()
                .filter(move |it| it.0 == from)
                .map(|it| (it.1, it.2))
        });
        let into = |&to: &u32| {
            edges
                .iter()
                .filter(move |it| it.1 == to)
                .map(|it| (it.0, it.2))
        };
        let keep = |&node: &u32| case.candour[node as usize] != 0;
        let number = |&node: &u32| if keep(&node) { node as usize } else { 0 };

        let kept = edges.iter().copied().filter(|edge| keep(&edge.1)).collect();
        let (forwards, bound) = (
            Case {
                edges: kept,
                max_cost: None,
                ..case.clone()
            },
            NODES as usize,
        );
        in_every_order!(
            forwards,
            moves,
            [][(filter_states(keep))(with_moves_into(into))]
        );
        let moves = moves.filter_states(keep).with_moves_into(into);
        let kept = forwards.edges.iter().filter(|edge| keep(&edge.0));
        let backwards = Case {
            edges: kept.map(|&(a, b, w)| (b, a, w)).collect(),
            ..forwards
        };
        in_every_order!(backwards, moves, [][(reversed())(indexed(bound, number))]);
    }
    check(300, property as fn(Case));
}

#[test]
fn a_dropped_goal_is_out_of_reach_in_either_order_of_adapters() {
    let (line, keep) = (from_neighbors(|&x: &i32| [x - 1, x + 1]), |x: &i32| {
        (0..3).contains(x)
    });
    let mut found = by_every_engine(
        &mut Search::new(line.filter_states(keep).symmetric()),
        &[0],
        3,
    );
    found.extend(by_every_engine(
        &mut Search::new(line.symmetric().filter_states(keep)),
        &[0],
        3,
    ));
    assert!(found.into_iter().all(|cost| cost.unwrap().is_none()));
}

#[test]
fn a_dropped_start_does_not_borrow_another_states_number() {
    fn check<W: pathseek::ExactWeight<Cost = u64> + Copy>(weight: W) {
        let leaps = [
            (1, 2),
            (2, 1),
            (2, -1),
            (1, -2),
            (-1, -2),
            (-2, -1),
            (-2, 1),
            (-1, 2),
        ];
        let knight = from_fn(|&(x, y): &(i32, i32)| leaps.map(|(a, b)| ((x + a, y + b), weight)));
        let knight = knight.filter_states(|&(x, y)| (0..8).contains(&x) && (0..8).contains(&y));
        let mut hashed = Search::new(knight.symmetric());
        let mut numbered = Search::new(
            knight
                .indexed(64, |&(x, y)| (8 * y + x) as usize)
                .symmetric(),
        );
        for (starts, goal) in [([(8, 0); 2], (0, 1)), ([(0, 1), (8, 0)], (6, 1))] {
            let count = hashed
                .starts(starts)
                .goal(goal)
                .count_paths()
                .unwrap()
                .unwrap();
            assert_eq!(
                numbered.starts(starts).goal(goal).count_paths().unwrap(),
                Some(count)
            );
            let mut found = by_every_engine(&mut numbered, &starts, goal).into_iter();
            assert!(found.all(|cost| cost.unwrap() == Some(count.cost)));
        }
        assert_eq!(
            numbered
                .start((0, 1))
                .goal((8, 0))
                .bidirectional()
                .cost()
                .unwrap(),
            None
        );
    }
    check(Unit);
    check(3);
}

#[test]
fn a_wrapper_may_add_moves_into_a_dropped_state() {
    struct Portal<M>(M);
    impl<M: Moves<State = u32, Weight = Unit>> Moves for Portal<M> {
        type State = u32;
        type Weight = Unit;
        fn moves(&self, from: &u32, mut emit: impl FnMut(u32, Unit)) {
            [1, 5].contains(from).then(|| emit(6 - from, Unit));
            self.0.moves(from, emit);
        }
        fn space(&self) -> impl pathseek::space::Space<u32> {
            self.0.space()
        }
    }
    let line = from_neighbors(|&x: &u32| [x + 1, x.wrapping_sub(1)]).filter_states(|&x| x < 3);
    let mut search = Search::new(Portal(line.indexed(8, |&x| x as usize)).symmetric());
    for (start, goal) in [(0, 5), (5, 0)] {
        let mut found = by_every_engine(&mut search, &[start], goal).into_iter();
        assert!(found.all(|cost| cost.unwrap() == Some(2)));
    }
    let tree = search.start(5).tree().unwrap();
    assert_eq!((tree.len(), tree.cost_to(&5)), (4, Some(0)));
}
