//! Unusual state types, and numberings that are wrong.

use crate::common::assert_fails;
use crate::common::spaces::numbered;
use pathseek::grid::{Cell, Grid};
use pathseek::{Error, Moves, Search, bfs, dijkstra, from_emit, from_fn, from_neighbors};

#[test]
fn states_may_own_memory_or_have_no_size() {
    let append = from_emit(|word: &String, out| {
        for letter in ['a', 'b'] {
            out.push(format!("{word}{letter}"), 1);
        }
    });
    let path = dijkstra(append, String::new(), |word| word == "bab");
    assert_eq!(path.unwrap().unwrap().into_states(), ["", "b", "ba", "bab"]);

    let negative = from_fn(|word: &String| [(format!("{word}a"), -1)]);
    assert_fails!(dijkstra(negative, String::new(), |_| false), InvalidWeight);

    let one_state = from_neighbors(|&(): &()| [()]);
    assert!(bfs(one_state, (), |_| false).unwrap().is_none());
}

#[test]
fn a_wrong_numbering_is_an_error() {
    let chain = from_neighbors(|&x: &u32| [x + 1]);

    let mut too_short = numbered(&chain, 5);
    let of_cost = too_short.start(0).goal_where(|_| false).cost().unwrap_err();
    let of_tree = too_short.start(0).tree().unwrap_err();
    for error in [of_cost, of_tree] {
        let Error::IndexOutOfBounds { index, bound, .. } = error else {
            panic!("{error}");
        };
        assert_eq!(index, 5);
        assert_eq!(bound, 5);
    }

    // Only a debug build looks for two states with one index.
    if cfg!(debug_assertions) {
        let mut colliding = Search::new(chain.indexed(5, |&x| x as usize % 3));
        assert_fails!(colliding.start(0).goal(4).cost(), IndexCollision);
        assert_fails!(colliding.start(0).tree(), IndexCollision);
    }
}

#[test]
fn a_tree_knows_nothing_of_a_state_that_only_shares_an_index() {
    let grid = Grid::from_text("..\n..", |_| true).unwrap();
    // The closure hides which cells the grid has.
    let moves = from_emit(|cell: &Cell, out| {
        grid.four_way()
            .moves(cell, |to, weight| out.push(to, weight));
    });
    let mut search = Search::new(moves.indexed(4, |&(x, y)| (2 * y + x) as usize));
    let tree = search.start((0, 0)).tree().unwrap();
    assert_eq!(tree.cost_to(&(0, 1)), Some(1));
    assert_eq!(tree.cost_to(&(2, 0)), None);
    assert_eq!(tree.cost_to(&(9, 9)), None);
}

#[test]
fn zero_one_bfs_keeps_a_dropped_start_apart_from_the_state_that_has_its_number() {
    use pathseek::{ZeroOne, from_fn, zero_one_bfs};

    const DROPPED: u32 = 9;
    let chain = from_fn(|&x: &u32| [(if x == DROPPED { 0 } else { x + 1 }, ZeroOne::One)]);
    for shared in 0..3 {
        let number = |&x: &u32| if x == DROPPED { shared } else { x as usize };
        let moves = (&chain).filter_states(|&x| x < 3).indexed(3, number);
        let path = zero_one_bfs(&moves, DROPPED, |&x| x == 2).unwrap();
        assert_eq!(path.unwrap().states(), [DROPPED, 0, 1, 2]);
    }
}
