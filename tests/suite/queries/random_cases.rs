//! Initial costs, counts, closest paths and steppers on random cases, against the oracle. The
//! weights are often zero, and the estimates are seldom consistent.

use super::{closest_paths, counting, initial_costs, steppers};
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, check};
use pathseek::{ExactWeight, Search, Unit, ZeroOne};

#[test]
fn unit_weights() {
    fn property(case: Case) {
        assert_on_both_stores(&case.reweighted(|_| 1), |_| Unit);
    }
    check(800, property as fn(Case));
}

#[test]
fn zero_one_weights() {
    fn property(case: Case) {
        let to_weight = |weight| [ZeroOne::Zero, ZeroOne::One][weight as usize];
        assert_on_both_stores(&case.reweighted(|weight| weight % 2), to_weight);
    }
    check(800, property as fn(Case));
}

#[test]
fn small_integers() {
    fn property(case: Case) {
        assert_on_both_stores(&case, |weight| weight);
    }
    check(800, property as fn(Case));
}

fn assert_on_both_stores<W: ExactWeight<Cost = u64>>(case: &Case, to_weight: fn(u64) -> W) {
    let moves = case.moves(to_weight);
    assert_answers(hashed(&moves), case);
    assert_answers(numbered(&moves, NODES), case);
}

/// One search answers every query in turn, so this also tests reuse.
fn assert_answers<W: ExactWeight<Cost = u64>>(mut search: Search<impl EdgeMoves<W>>, case: &Case) {
    initial_costs::assert_matches_oracle(&mut search, case);
    counting::assert_dag_matches_oracle(&mut search, case);
    counting::assert_guided_counts_match_oracle(&mut search, case);
    closest_paths::assert_matches_oracle(&mut search, case);
    steppers::assert_matches_oracle(search.moves(), case);
}
