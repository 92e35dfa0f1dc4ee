//! IDA*: how little it stores, and how its threshold grows.

use pathseek::{Cost, Search, Unit, Weight, from_emit, from_fn, from_neighbors};

/// Far more expansions than a test here needs, and far fewer than a bad threshold would take.
const MAX_EXPANSIONS: u64 = 200_000;

#[test]
fn it_stores_only_its_path() {
    let mut search = Search::new(from_neighbors(|&x: &u64| [2 * x, 2 * x + 1]));
    let guided = search.start(1).goal(40_000).heuristic(|_| 0);
    let cost = guided.iterative_deepening().max_states(16).cost();
    assert_eq!(cost.unwrap(), Some(15));
}

#[test]
fn it_recovers_when_its_threshold_overshoots_into_a_wide_tree() {
    // A corridor of 1,000 steps, and then a binary tree.
    let moves = from_emit(|&(depth, turns): &(u32, u64), out| {
        let left = turns.wrapping_mul(2);
        out.push((depth + 1, left), Unit);
        if depth >= 1000 {
            out.push((depth + 1, left + 1), Unit);
        }
    });
    let cost = Search::new(moves)
        .start((0, 0))
        .goal((1008, 0b1010_1010))
        .heuristic(|_| 0)
        .iterative_deepening()
        .cancel_if(|progress| progress.settled > MAX_EXPANSIONS)
        .cost();
    assert_eq!(cost.unwrap(), Some(1008));
}

#[test]
fn its_threshold_grows_fast_whatever_the_weights_of_a_chain() {
    fn chain_cost<W: Weight>(weight: fn(u32) -> W) -> W::Cost {
        let cost = Search::new(from_fn(|&x: &u32| [(x + 1, weight(x))]))
            .start(0)
            .goal(10_000)
            .heuristic(|_| W::Cost::ZERO)
            .iterative_deepening()
            .cancel_if(|progress| progress.settled > MAX_EXPANSIONS)
            .cost();
        cost.unwrap().unwrap()
    }
    assert_eq!(chain_cost(|x| (x % 2, 1)), (5000, 10_000));
    assert_eq!(chain_cost(|x| (x % 2, x)), (5000, 49_995_000));
    assert_eq!(chain_cost(|x| (1, x)), (10_000, 49_995_000));
    assert_eq!(chain_cost(|x| (x / 5000, 1)), (5000, 10_000));
    assert_eq!(chain_cost(|x| x + 1), 50_005_000);
    assert_eq!(chain_cost(|x| 10_000 - x), 50_005_000);
    assert_eq!(chain_cost(|x| 1e6 + f64::from(x)), 1e10 + 49_995_000.0);
}
