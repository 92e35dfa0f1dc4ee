//! Random cases whose weights, estimates and limits are extremes of each cost type, against the
//! oracle in exact arithmetic. Every engine must be right, or report an overflow that can happen.

use crate::common::engines::by_every_engine_within;
use crate::common::oracle::{Case, NODES};
use crate::common::spaces::numbered;
use crate::common::{Edges, check};
use num_bigint::BigUint;
use pathseek::{Cost, Error, Result, Weight};
use std::fmt::Debug;
use std::time::Duration;

#[test]
fn integers() {
    check_every_engine::<u64>();
}

#[test]
fn floats() {
    check_every_engine::<f64>();
}

#[test]
fn durations() {
    check_every_engine::<Duration>();
}

#[test]
fn pairs_of_integers() {
    check_every_engine::<(u64, u64)>();
}

#[test]
fn a_float_then_an_integer() {
    check_every_engine::<(f64, u64)>();
}

#[test]
fn an_integer_then_a_float() {
    check_every_engine::<(u64, f64)>();
}

fn check_every_engine<C: Extreme>() {
    check(1000, assert_every_engine::<C> as fn(Case, u64));
}

/// Runs every engine with no limit, and then with each cost that it got as the limit.
fn assert_every_engine<C: Extreme>(case: Case, seed: u64) {
    let problem = ExtremeCase::<C>::new(case, seed);
    let starts = &problem.case.starts;
    let goal = problem.case.goals[0];
    let paths = problem.paths_from(starts);
    let may_overflow = problem.may_overflow();
    let estimates: Vec<C> = (0..NODES).map(|node| problem.estimate(node)).collect();
    let estimate = |&node: &u32| estimates[node as usize];
    let moves = problem.moves();
    let mut search = numbered(&moves, NODES);

    let mut checked_answers = |limit: Option<C>| {
        let answers = by_every_engine_within(&mut search, (starts, goal), &estimate, limit);
        for answer in &answers {
            assert!(
                is_acceptable(answer, limit, &paths, may_overflow),
                "{answers:?} within {limit:?}, {:?}, {estimates:?}",
                problem.weights
            );
        }
        answers
    };

    let mut limits = Vec::new();
    for answer in checked_answers(None) {
        if let Ok(Some(cost)) = answer {
            limits.push(cost);
        }
    }
    limits.dedup();
    for limit in limits {
        let answers = checked_answers(Some(limit));
        // A single exact number that overflows is over any limit, so it casts no doubt.
        if !C::is_pair() && !C::rounds() {
            assert!(answers.iter().all(Result::is_ok), "{answers:?}");
        }
    }
}

/// Whether an engine may give this answer, when `paths` are all the paths, cheapest first.
fn is_acceptable<C: Extreme>(
    answer: &Result<Option<C>>,
    limit: Option<C>,
    paths: &[ExactPath],
    may_overflow: bool,
) -> bool {
    match *answer {
        Ok(Some(cost)) => {
            let is_over_limit = C::is_pair() && limit.is_some_and(|limit| cost > limit);
            !is_over_limit && is_least(cost, paths)
        }
        Ok(None) => {
            // A pair's limit has no tolerance for an engine that rounds another way.
            let may_round_over_limit = limit.is_some() && C::is_pair() && C::rounds();
            paths.is_empty() || may_round_over_limit
        }
        Err(Error::CostOverflow) => may_overflow,
        Err(_) => false,
    }
}

/// Whether `cost` is the least, but for rounding. After a part that rounds, it need only be the
/// cost of some path.
fn is_least<C: Extreme>(cost: C, paths: &[ExactPath]) -> bool {
    let cost = cost.exact();
    let rounds = C::rounding_parts();
    let part_agrees = |path: &ExactPath, part: usize| {
        if rounds[part] {
            is_near(&cost[part], &path.cost[part])
        } else {
            cost[part] == path.cost[part]
        }
    };
    let agrees = |path: &ExactPath, parts: usize| (0..parts).all(|part| part_agrees(path, part));

    let decisive_parts = match rounds.iter().position(|&rounds| rounds) {
        Some(first_rounding) => first_rounding + 1,
        None => cost.len(),
    };
    let is_some_paths_cost = paths.iter().any(|path| agrees(path, cost.len()));
    is_some_paths_cost && agrees(&paths[0], decisive_parts)
}

/// Whether the two differ by at most a billionth.
fn is_near(a: &BigUint, b: &BigUint) -> bool {
    let difference = a.max(b) - a.min(b);
    difference * 1_000_000_000_u32 <= *a
}

/// Each part of a cost, as a whole number of its type's smallest steps.
type ExactCost = Vec<BigUint>;

/// A path of the oracle. Paths sort by cost first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ExactPath {
    cost: ExactCost,
    edges: Vec<usize>,
}

/// A case with one goal, whose weights are drawn from a few extremes.
struct ExtremeCase<C> {
    case: Case,
    /// For each edge of the case, the weight that replaces its own.
    weights: Vec<C>,
}

impl<C: Extreme> ExtremeCase<C> {
    fn new(mut case: Case, seed: u64) -> Self {
        case.max_cost = None;
        case.goals.truncate(1);

        // Each 16 bits of the hash pick one extreme, so a case has at most four.
        let hash = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let extremes = C::extremes();
        let mut weights = Vec::new();
        for (index, &(_, _, weight)) in case.edges.iter().enumerate() {
            let quarter = (index as u64 + weight) % 4;
            let pick = (hash >> (16 * quarter)) as u16;
            weights.push(extremes[usize::from(pick) % extremes.len()]);
        }
        Self { case, weights }
    }

    fn moves(&self) -> Edges<C> {
        let mut edges = Vec::new();
        for (&(from, to, _), &weight) in self.case.edges.iter().zip(&self.weights) {
            edges.push((from, to, weight));
        }
        Edges(edges)
    }

    fn exact_sum(&self, edges: impl IntoIterator<Item = usize>) -> ExactCost {
        let mut sum = C::ZERO.exact();
        for edge in edges {
            for (part, addend) in sum.iter_mut().zip(self.weights[edge].exact()) {
                *part += addend;
            }
        }
        sum
    }

    /// The sum as the cost type makes it, from the last edge back. `None` if it overflows.
    fn rounded_sum(&self, edges: &[usize]) -> Option<C> {
        let mut sum = C::ZERO;
        for &edge in edges.iter().rev() {
            sum = sum.checked_add(self.weights[edge])?;
        }
        Some(sum)
    }

    /// Every path from `starts` to the goal, cheapest first.
    fn paths_from(&self, starts: &[u32]) -> Vec<ExactPath> {
        let mut case = self.case.clone();
        case.starts = starts.to_vec();
        let mut paths = Vec::new();
        for path in case.paths_to(&case.goals) {
            paths.push(ExactPath {
                cost: self.exact_sum(path.edges.iter().copied()),
                edges: path.edges,
            });
        }
        paths.sort();
        paths
    }

    /// Zero, the greatest extreme that is admissible, or the remaining cost as its type sums it.
    fn estimate(&self, node: u32) -> C {
        let paths = self.paths_from(&[node]);
        let shortest = paths.first();
        let is_admissible = |value: &C| shortest.is_none_or(|path| value.exact() <= path.cost);
        let greatest = C::extremes().into_iter().rfind(is_admissible).unwrap();
        match self.case.estimate_percents[node as usize] {
            0 => C::ZERO,
            100 => greatest,
            _ => {
                let remaining = shortest.and_then(|path| self.rounded_sum(&path.edges));
                remaining.unwrap_or(greatest)
            }
        }
    }

    /// Whether some sum that an engine may make exceeds the largest cost in some part.
    fn may_overflow(&self) -> bool {
        let all_weights = self.exact_sum(0..self.weights.len());
        let largest = C::extremes().last().unwrap().exact();
        // Both sides of a bidirectional search may take a move, and halves of the largest float
        // round.
        let mut parts = all_weights.iter().zip(largest);
        parts.any(|(sum, largest)| sum * 2_u32 > largest)
    }
}

/// A cost type, with its hard values and its exact arithmetic.
trait Extreme: Cost + Weight<Cost = Self> + Debug {
    /// For each part, whether its sums round.
    fn rounding_parts() -> Vec<bool>;

    /// Values that are hard on the type. The last is its largest.
    fn extremes() -> Vec<Self>;

    fn exact(self) -> ExactCost;

    fn is_pair() -> bool {
        Self::rounding_parts().len() > 1
    }

    fn rounds() -> bool {
        Self::rounding_parts().contains(&true)
    }
}

impl Extreme for u64 {
    fn rounding_parts() -> Vec<bool> {
        vec![false]
    }

    fn extremes() -> Vec<Self> {
        vec![
            0,
            1,
            2,
            (1 << 31) - 1,
            1 << 32,
            (1 << 63) - 1,
            1 << 63,
            u64::MAX - 1,
            u64::MAX,
        ]
    }

    fn exact(self) -> ExactCost {
        vec![self.into()]
    }
}

impl Extreme for Duration {
    fn rounding_parts() -> Vec<bool> {
        vec![false]
    }

    fn extremes() -> Vec<Self> {
        vec![
            Duration::ZERO,
            Duration::from_nanos(1),
            Duration::from_nanos(999_999_999),
            Duration::from_secs(1 << 63),
            Duration::from_secs(u64::MAX),
            Duration::MAX,
        ]
    }

    fn exact(self) -> ExactCost {
        vec![self.as_nanos().into()]
    }
}

impl Extreme for f64 {
    fn rounding_parts() -> Vec<bool> {
        vec![true]
    }

    fn extremes() -> Vec<Self> {
        let tiny = [0.0, 5e-324, 2e-320, f64::MIN_POSITIVE, 1e-17];
        let everyday = [0.1, 0.2, 0.3, 0.7, 1.0];
        let huge = [2e15, f64::MAX / 2.0, f64::MAX];
        [&tiny[..], &everyday, &huge].concat()
    }

    fn exact(self) -> ExactCost {
        let exponent = self.to_bits() >> 52;
        let fraction = self.to_bits() % (1 << 52);
        let is_subnormal = exponent == 0;
        if is_subnormal {
            vec![fraction.into()]
        } else {
            vec![BigUint::from(fraction + (1 << 52)) << (exponent - 1)]
        }
    }
}

impl<A: Extreme, B: Extreme> Extreme for (A, B) {
    fn rounding_parts() -> Vec<bool> {
        [A::rounding_parts(), B::rounding_parts()].concat()
    }

    fn extremes() -> Vec<Self> {
        let mut pairs = Vec::new();
        for first in A::extremes() {
            for second in B::extremes() {
                pairs.push((first, second));
            }
        }
        pairs
    }

    fn exact(self) -> ExactCost {
        [self.0.exact(), self.1.exact()].concat()
    }
}
