//! Weights, estimates and limits at the edges of each cost type, against exact arithmetic.

use crate::common::engines::by_every_engine_within;
use crate::common::oracle::{Case, NODES};
use crate::common::{Edges, check};
use num_bigint::BigUint;
use pathseek::{Cost, Error, Moves, Result, Search, Weight};
use std::fmt::Debug;
use std::time::Duration;

/// Each part of a cost, as a whole number of its type's smallest steps.
type Exact = Vec<BigUint>;

trait Extreme: Cost + Weight<Cost = Self> + Debug {
    /// For each part, whether its sums round.
    fn rounding() -> Vec<bool>;

    /// Values that are hard on the type. The last is its largest.
    fn extremes() -> Vec<Self>;

    fn exact(self) -> Exact;
}

macro_rules! extremes {
    ($($cost:ty, $rounds:expr, $values:expr, |$value:ident| $exact:expr;)*) => {$(
        impl Extreme for $cost {
            fn rounding() -> Vec<bool> {
                vec![$rounds]
            }

            fn extremes() -> Vec<Self> {
                $values.into()
            }

            fn exact(self) -> Exact {
                let $value = self;
                vec![$exact]
            }
        }
    )*};
}

const WHOLE: [u64; 9] = [
    0,
    1,
    2,
    (1 << 31) - 1,
    1 << 32,
    (1 << 63) - 1,
    1 << 63,
    !1,
    u64::MAX,
];
const FLOATS: [f64; 13] = {
    let (least, most) = (f64::MIN_POSITIVE, f64::MAX);
    [
        0.0,
        5e-324,
        2e-320,
        least,
        1e-17,
        0.1,
        0.2,
        0.3,
        0.7,
        1.0,
        2e15,
        most / 2.0,
        most,
    ]
};
const TIMES: [Duration; 6] = {
    let (nanos, secs) = (Duration::from_nanos, Duration::from_secs);
    [
        nanos(0),
        nanos(1),
        nanos(999_999_999),
        secs(1 << 63),
        secs(u64::MAX),
        Duration::MAX,
    ]
};

extremes! {
    u64, false, WHOLE, |cost| cost.into();
    Duration, false, TIMES, |cost| cost.as_nanos().into();
    f64, true, FLOATS, |cost| {
        let (exponent, fraction) = (cost.to_bits() >> 52, cost.to_bits() % (1 << 52));
        BigUint::from(fraction | exponent.min(1) << 52) << exponent.saturating_sub(1)
    };
}

impl<A: Extreme, B: Extreme> Extreme for (A, B) {
    fn rounding() -> Vec<bool> {
        [A::rounding(), B::rounding()].concat()
    }

    fn extremes() -> Vec<Self> {
        let with = |a| B::extremes().into_iter().map(move |b| (a, b));
        A::extremes().into_iter().flat_map(with).collect()
    }

    fn exact(self) -> Exact {
        [self.0.exact(), self.1.exact()].concat()
    }
}

fn is_near(a: &BigUint, b: &BigUint) -> bool {
    (a.max(b) - a.min(b)) * 1_000_000_000_u32 <= *a
}

/// A case with one goal, whose weights are drawn from a few extremes.
struct Problem<C> {
    case: Case,
    weights: Vec<C>,
}

impl<C: Extreme> Problem<C> {
    fn new(mut case: Case, seed: u64) -> Self {
        (case.max_cost, case.goals) = (None, vec![case.goals[0]]);
        let (all, seed) = (
            C::extremes(),
            seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15),
        );
        let weight = |(id, edge): (usize, &(_, _, u64))| {
            all[(seed >> ((id as u64 + edge.2) % 4 * 16)) as u16 as usize % all.len()]
        };
        Self {
            weights: case.edges.iter().enumerate().map(weight).collect(),
            case,
        }
    }

    fn sum(&self, edges: &[usize]) -> Exact {
        let add = |sum: Exact, &id: &usize| {
            sum.into_iter()
                .zip(self.weights[id].exact())
                .map(|(a, b)| a + b)
                .collect()
        };
        edges.iter().fold(C::ZERO.exact(), add)
    }

    /// Every path from `starts`, cheapest first, as its cost and its edges.
    fn paths(&self, starts: &[u32]) -> Vec<(Exact, Vec<usize>)> {
        let walks = Case {
            starts: starts.into(),
            ..self.case.clone()
        }
        .walks_to(&self.case.goals);
        let mut paths: Vec<_> = walks
            .into_iter()
            .map(|it| (self.sum(&it.edges), it.edges))
            .collect();
        paths.sort();
        paths
    }

    /// Zero, the greatest extreme that is admissible, or the remaining cost as its type sums it.
    fn estimate(&self, node: u32) -> C {
        let rest = self.paths(&[node]).into_iter().next();
        let is_admissible = |it: &C| rest.as_ref().is_none_or(|rest| it.exact() <= rest.0);
        let extreme = C::extremes().into_iter().rfind(is_admissible).unwrap();
        let add = |sum: C, &id: &usize| sum.checked_add(self.weights[id]);
        match self.case.candour[node as usize] {
            0 => C::ZERO,
            100 => extreme,
            _ => rest
                .and_then(|rest| rest.1.iter().rev().try_fold(C::ZERO, add))
                .unwrap_or(extreme),
        }
    }

    /// Whether any sum of different weights passes the largest cost in some part.
    fn may_overflow(&self) -> bool {
        let everything = self.sum(&(0..self.weights.len()).collect::<Vec<_>>());
        // Both sides of a two-way search may take a move, and halves of the largest float round.
        let largest = C::extremes().pop().unwrap().exact();
        everything
            .iter()
            .zip(largest)
            .any(|(sum, largest)| sum * 2_u32 > largest)
    }

    /// Whether `cost` is the least, but for rounding. After a part that rounds, it need only be
    /// the cost of some path.
    fn is_least(cost: C, paths: &[(Exact, Vec<usize>)]) -> bool {
        let (cost, rounding) = (cost.exact(), C::rounding());
        let agree = |other: &Exact, parts| {
            (0..parts).all(|i| cost[i] == other[i] || rounding[i] && is_near(&cost[i], &other[i]))
        };
        let decisive = rounding
            .iter()
            .position(|&rounds| rounds)
            .map_or(cost.len(), |i| i + 1);
        paths.iter().any(|path| agree(&path.0, cost.len())) && agree(&paths[0].0, decisive)
    }
}

fn every_engine_is_right_or_says_overflow<C: Extreme>(case: Case, seed: u64) {
    let problem = Problem::<C>::new(case, seed);
    let Problem {
        case:
            Case {
                edges,
                starts,
                goals,
                ..
            },
        weights,
    } = &problem;
    let moves = Edges(
        edges
            .iter()
            .zip(weights)
            .map(|(edge, &w)| (edge.0, edge.1, w))
            .collect(),
    );
    let mut search = Search::new(moves.indexed(NODES as usize, |&node| node as usize));
    let estimates: Vec<_> = (0..NODES).map(|node| problem.estimate(node)).collect();
    let estimate = |&node: &u32| estimates[node as usize];
    let (paths, may_overflow) = (problem.paths(starts), problem.may_overflow());
    let (is_pair, rounds) = (C::rounding().len() > 1, C::rounding().contains(&true));

    let mut answers = |limit: Option<C>| {
        let answers = by_every_engine_within(&mut search, (starts, goals[0]), &estimate, limit);
        let is_right = |answer: &Result<Option<C>>| match *answer {
            Ok(Some(cost)) if is_pair && limit.is_some_and(|limit| cost > limit) => false,
            Ok(Some(cost)) => Problem::is_least(cost, &paths),
            // A pair's limit has no room for an engine that rounds another way.
            Ok(None) => paths.is_empty() || limit.is_some() && is_pair && rounds,
            Err(Error::CostOverflow) => may_overflow,
            Err(_) => false,
        };
        assert!(
            answers.iter().all(is_right),
            "{answers:?} within {limit:?}, {weights:?}, {estimates:?}"
        );
        answers
    };
    let mut limits: Vec<_> = answers(None).into_iter().flatten().flatten().collect();
    limits.dedup();
    for limit in limits {
        let answers = answers(Some(limit));
        // One number that overflows is over any limit, so it casts no doubt.
        assert!(
            C::rounding() != [false] || answers.iter().all(Result::is_ok),
            "{answers:?}"
        );
    }
}

macro_rules! properties {
    ($($name:ident: $cost:ty,)*) => {$(
        #[test]
        fn $name() {
            check(1000, every_engine_is_right_or_says_overflow::<$cost> as fn(Case, u64));
        }
    )*};
}

properties! {
    integers: u64,
    floats: f64,
    durations: Duration,
    pairs_of_integers: (u64, u64),
    a_float_then_an_integer: (f64, u64),
    an_integer_then_a_float: (u64, f64),
}
