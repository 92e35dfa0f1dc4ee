//! Adapters in every order, with starts and goals that a filter drops.

use crate::common::check;
use crate::common::engines::{assert_all_equal, by_every_engine, query_from};
use crate::common::oracle::{Case, NODES};
use pathseek::space::Space;
use pathseek::{Count, ExactWeight, Moves, Reversible, Search, Unit, Weight};
use pathseek::{from_emit, from_fn, from_neighbors};

const BOUND: usize = NODES as usize;

/// Checks `moves` against the oracle. `order` names its adapters, for a failure's message.
fn assert_matches_oracle<M>(moves: M, case: &Case, order: &str)
where
    M: Reversible<State = u32, Weight: ExactWeight<Cost = u64>>,
{
    let mut search = Search::new(moves);
    for goal in 0..NODES {
        let cost = case.cost_to(&[goal]);
        let paths = case.shortest_paths_to(&[goal]).len() as u64;
        let count = cost.map(|cost| Count { cost, paths });

        let query = query_from(&mut search, &case.starts, None).goal(goal);
        assert_eq!(query.count_paths().unwrap(), count, "{order}, to {goal}");
        let query = query_from(&mut search, &case.starts, None).goal(goal);
        assert_eq!(query.cost().unwrap(), cost, "{order}, to {goal}");
        let query = query_from(&mut search, &case.starts, None).goal(goal);
        let bidirectional = query.bidirectional().cost();
        assert_eq!(bidirectional.unwrap(), cost, "{order}, to {goal}");
    }
}

/// Calls `assert_matches_oracle` on `$moves` under every order of some adapters.
///
/// Each order has its own type, so only a macro can list them. At each level it either applies the
/// next adapter, or skips it for now. The adapters are method calls, each in brackets.
macro_rules! assert_in_every_order {
    ($case:expr, $moves:expr, $($adapter:tt),+) => {
        assert_in_every_order!($case, $moves; skipped() left($($adapter)+))
    };
    // Every adapter is applied.
    ($case:expr, $moves:expr; skipped() left()) => {
        assert_matches_oracle($moves, $case, stringify!($moves))
    };
    // Every adapter that was left has been skipped, so this branch is no order.
    ($case:expr, $moves:expr; skipped($($skipped:tt)+) left()) => {};
    ($case:expr, $moves:expr; skipped($($skipped:tt)*) left([$($next:tt)*] $($rest:tt)*)) => {
        assert_in_every_order!($case, $moves.$($next)*; skipped() left($($skipped)* $($rest)*));
        assert_in_every_order!($case, $moves; skipped($($skipped)* [$($next)*]) left($($rest)*));
    };
}

/// Whether the filter keeps a node. The case's percentages serve as a random choice.
fn is_kept(case: &Case, node: u32) -> bool {
    case.estimate_percents[node as usize] != 0
}

#[test]
fn the_order_of_adapters_changes_no_answer() {
    fn property(mut case: Case, offset: u8) {
        case.edges.truncate(8);
        let case = case.undirected().without_limit();
        let moves = from_emit(|&from: &u32, out| {
            for (to, weight) in case.successors(from) {
                out.push(to, weight);
            }
        });
        let keep = |&node: &u32| is_kept(&case, node);
        // A dropped state takes some other state's index.
        let index = |&node: &u32| {
            let offset = if keep(&node) { 0 } else { usize::from(offset) };
            (node as usize + offset) % BOUND
        };

        let filtered = case.keeping_edges(|(_, to, _)| keep(to));
        assert_in_every_order!(
            &filtered,
            moves,
            [filter_states(keep)],
            [indexed(BOUND, index)],
            [symmetric()]
        );
        let unweighted = filtered.reweighted(|_| 1);
        assert_in_every_order!(
            &unweighted,
            moves,
            [filter_states(keep)],
            [indexed(BOUND, index)],
            [symmetric()],
            [unweighted()]
        );
    }
    check(150, property as fn(Case, u8));
}

#[test]
fn incoming_moves_and_a_reversal_combine_with_a_filter_in_any_order() {
    fn property(case: Case) {
        let case = case.without_limit();
        let moves = from_fn(|&from: &u32| case.successors(from));
        let incoming = |&to: &u32| case.predecessors(to);
        let keep = |&node: &u32| is_kept(&case, node);
        let index = |&node: &u32| if keep(&node) { node as usize } else { 0 };

        let forwards = case.keeping_edges(|(_, to, _)| keep(to));
        assert_in_every_order!(
            &forwards,
            moves,
            [filter_states(keep)],
            [with_moves_into(incoming)]
        );

        let moves = moves.filter_states(keep).with_moves_into(incoming);
        let backwards = forwards.keeping_edges(|(from, _, _)| keep(from)).reversed();
        assert_in_every_order!(&backwards, moves, [reversed()], [indexed(BOUND, index)]);
    }
    check(300, property as fn(Case));
}

#[test]
fn a_filter_drops_moves_into_states_from_either_end() {
    fn assert_with<W: Weight<Cost = u64> + Copy>(weight: W) {
        let line = from_fn(move |&x: &i32| [(x - 1, weight), (x + 1, weight)]);
        let mut search = Search::new(line.symmetric().filter_states(|x| (0..10).contains(x)));
        for (starts, goal, cost) in [
            ([-1, -1], 9, Some(10)),
            ([0, 10], 8, Some(2)),
            ([0, 0], 10, None),
            ([-2, 11], 5, None),
        ] {
            assert_eq!(search.starts(starts).goal(goal).cost().unwrap(), cost);
            let bidirectional = search.starts(starts).goal(goal).bidirectional();
            assert_eq!(bidirectional.cost().unwrap(), cost);
        }
    }
    assert_with(Unit);
    assert_with(1);
}

#[test]
fn a_dropped_goal_is_unreachable_in_either_order_of_adapters() {
    let line = from_neighbors(|&x: &i32| [x - 1, x + 1]);
    let keep = |x: &i32| (0..3).contains(x);
    let mut filter_first = Search::new(line.filter_states(keep).symmetric());
    assert_all_equal(by_every_engine(&mut filter_first, &[0], 3), None);
    let mut filter_last = Search::new(line.symmetric().filter_states(keep));
    assert_all_equal(by_every_engine(&mut filter_last, &[0], 3), None);
}

#[test]
fn a_dropped_start_does_not_borrow_another_states_index() {
    const LEAPS: [(i32, i32); 8] = [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-1, -2),
        (-2, -1),
        (-2, 1),
        (-1, 2),
    ];
    /// This square is off the board, and has the index of (0, 1).
    const OFF_BOARD: (i32, i32) = (8, 0);

    fn assert_with<W: ExactWeight<Cost = u64> + Copy>(weight: W) {
        let leaps = |&(x, y): &(i32, i32)| LEAPS.map(|(dx, dy)| ((x + dx, y + dy), weight));
        let is_on_board = |(x, y): &(i32, i32)| (0..8).contains(x) && (0..8).contains(y);
        let index = |&(x, y): &(i32, i32)| (8 * y + x) as usize;
        let knight = from_fn(leaps).filter_states(is_on_board);
        let mut hashed = Search::new(knight.symmetric());
        let mut numbered = Search::new(knight.indexed(64, index).symmetric());

        for (starts, goal) in [([OFF_BOARD; 2], (0, 1)), ([(0, 1), OFF_BOARD], (6, 1))] {
            let expected = hashed.starts(starts).goal(goal).count_paths();
            let expected = expected.unwrap().unwrap();
            let count = numbered.starts(starts).goal(goal).count_paths();
            assert_eq!(count.unwrap(), Some(expected));
            let answers = by_every_engine(&mut numbered, &starts, goal);
            assert_all_equal(answers, Some(expected.cost));
        }
        let to_off_board = numbered.start((0, 1)).goal(OFF_BOARD).bidirectional();
        assert_eq!(to_off_board.cost().unwrap(), None);
    }
    assert_with(Unit);
    assert_with(3);
}

/// A wrapper that adds a move each way between states 1 and 5.
struct Portal<M>(M);

impl<M: Moves<State = u32, Weight = Unit>> Moves for Portal<M> {
    type State = u32;
    type Weight = Unit;

    fn moves(&self, from: &u32, mut emit: impl FnMut(u32, Unit)) {
        match from {
            1 => emit(5, Unit),
            5 => emit(1, Unit),
            _ => {}
        }
        self.0.moves(from, emit);
    }

    fn space(&self) -> impl Space<u32> {
        self.0.space()
    }
}

#[test]
fn a_wrapper_may_add_moves_into_a_dropped_state() {
    let line = from_neighbors(|&x: &u32| [x + 1, x.wrapping_sub(1)]).filter_states(|&x| x < 3);
    let mut search = Search::new(Portal(line.indexed(8, |&x| x as usize)).symmetric());
    assert_all_equal(by_every_engine(&mut search, &[0], 5), Some(2));
    assert_all_equal(by_every_engine(&mut search, &[5], 0), Some(2));
    let tree = search.start(5).tree().unwrap();
    assert_eq!(tree.len(), 4);
    assert_eq!(tree.cost_to(&5), Some(0));
}
