//! The formula, the DP and every engine agree on hide and seek. The seeker starts at `n`, and the
//! hider is at `k`.

use crate::common::engines::cost_of;
use crate::common::{assert_fails, check, sorted};
use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport, Step};
use pathseek::{
    Count, Moves, Search, bfs, count_shortest_paths, dijkstra, from_emit, zero_one_bfs,
};
use pathseek::{
    shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};

/// The last position of the line in the original problems.
const FULL_LINE: u32 = 100_000;

/// The answers to the three problems.
#[derive(Debug, PartialEq)]
struct Solution {
    count: Count,
    free_teleport_time: u64,
}

fn position_after(step: Step, x: u64) -> Option<u64> {
    match step {
        Step::WalkBack => x.checked_sub(1),
        Step::WalkForward => x.checked_add(1),
        Step::Teleport => x.checked_mul(2),
    }
}

fn assert_route_is_fastest(n: u64, k: u64) {
    let mut positions = vec![n];
    let mut position = n;
    for (step, next) in shortest_route(n, k).steps() {
        assert_eq!(position_after(step, position), Some(next));
        position = next;
        positions.push(next);
    }
    assert_eq!(position, k);
    assert_eq!(positions.len() as u64 - 1, shortest_time(n, k));
    assert!(shortest_route(n, k).eq(positions));
}

/// Checks every solver and engine on the line `0..=max`, and returns what they agree on.
fn by_search(max: u32, n: u32, k: u32) -> Solution {
    let is_goal = |&x: &u32| x == k;
    let classic = Classic::up_to(max);
    let hashed = from_emit(|x: &u32, out| classic.moves(x, |to, _| out.push(to, 1)));

    let count = CountWays::up_to(max).solve(n, k).unwrap();
    let hashed_count = count_shortest_paths(&hashed, n, is_goal).unwrap();
    assert_eq!(hashed_count, Some(count));

    let bidirectional = Search::new(classic).start(n).goal(k).bidirectional().path();
    let times = [
        classic.solve(n, k).unwrap(),
        classic.times_from(n).unwrap()[k as usize],
        cost_of(bfs(classic, n, is_goal)).unwrap().unwrap(),
        cost_of(dijkstra(&hashed, n, is_goal)).unwrap().unwrap(),
        cost_of(bidirectional).unwrap().unwrap(),
    ];
    assert_eq!(times, [count.cost; 5], "{n} to {k} within {max}");

    let free = FreeTeleport::up_to(max);
    let free_teleport_time = free.solve(n, k).unwrap();
    let bidirectional = Search::new(free).start(n).goal(k).bidirectional().path();
    let times = [
        free.times_from(n).unwrap()[k as usize],
        cost_of(zero_one_bfs(free, n, is_goal)).unwrap().unwrap(),
        cost_of(bidirectional).unwrap().unwrap(),
    ];
    assert_eq!(times, [free_teleport_time; 3], "{n} to {k} within {max}");

    Solution {
        count,
        free_teleport_time,
    }
}

fn by_formula(n: u64, k: u64) -> Solution {
    let count = shortest_time_and_ways(n, k);
    assert_eq!(shortest_time(n, k), count.cost);
    Solution {
        count,
        free_teleport_time: shortest_time_free_teleport(n, k),
    }
}

#[test]
fn known_answers() {
    let table = include_str!("../fixtures/hide_and_seek.tsv");
    for row in table.lines().skip(1) {
        let parse = |field: &str| field.parse::<u64>().unwrap();
        let fields: Vec<_> = row.split('\t').map(parse).collect();
        let [n, k, cost, paths, free_teleport_time, free_teleport_paths] = fields[..] else {
            panic!("{row}")
        };
        let expected = Solution {
            count: Count { cost, paths },
            free_teleport_time,
        };
        assert_eq!(by_formula(n, k), expected, "{row}");
        if cost <= 100_000 {
            assert_route_is_fastest(n, k);
        }
        if n.max(k) <= FULL_LINE.into() {
            let n = n as u32;
            let k = k as u32;
            assert_eq!(by_search(FULL_LINE, n, k), expected, "{row}");
            let count = count_shortest_paths(FreeTeleport::default(), n, |&x| x == k);
            assert_eq!(count.unwrap().unwrap().paths, free_teleport_paths, "{row}");
        }
    }
}

#[test]
fn all_pairs_on_short_lines() {
    for max in (0..=17).chain([63, 64]) {
        for n in 0..=max {
            for k in 0..=max {
                let solution = by_search(max, n, k);
                // On the formula's longer line, an odd last position can be reached from its right.
                if k < max || max % 2 == 0 {
                    let expected = by_formula(n.into(), k.into());
                    assert_eq!(solution, expected, "{n} to {k} within {max}");
                }
                assert_route_is_fastest(n.into(), k.into());
            }
        }
    }
}

#[test]
fn samples_of_the_full_line() {
    fn property(n: u32, k: u32, shift: u8) {
        let n = (n % (FULL_LINE + 1)) >> (shift % 17);
        let k = k % (FULL_LINE + 1);
        assert_eq!(by_formula(n.into(), k.into()), by_search(FULL_LINE, n, k));
        let times = CountWays::default().times_from(n).unwrap();
        for (k, time) in (0..).zip(times).step_by(7) {
            assert_eq!(shortest_time(n.into(), k), time);
        }
    }
    check(12, property as fn(u32, u32, u8));
}

/// The times from `n` are right if they are the least that each position's predecessors allow.
#[test]
fn the_formula_keeps_bellmans_equation_on_all_of_u64() {
    fn property(n: u64, k: u64, shift: u8) {
        let n = n >> (shift % 64);
        let half = k.is_multiple_of(2).then_some(k / 2);
        let predecessors = [k.checked_sub(1), k.checked_add(1), half]
            .into_iter()
            .flatten();
        let mut counts: Vec<_> = predecessors.map(|x| shortest_time_and_ways(n, x)).collect();
        let least = counts.iter().map(|count| count.cost).min().unwrap();
        counts.retain(|count| count.cost == least);
        let cost = least + 1;
        let paths = counts.iter().map(|count| count.paths).sum();

        let expected = if n == k {
            Count { cost: 0, paths: 1 }
        } else {
            Count { cost, paths }
        };
        assert_eq!(shortest_time_and_ways(n, k), expected);
        if cost < 1000 {
            assert_route_is_fastest(n, k);
        }
    }
    check(20_000, property as fn(u64, u64, u8));
}

#[test]
fn a_route_is_lazy() {
    let first_two: Vec<_> = shortest_route(u64::MAX, 0).take(2).collect();
    assert_eq!(first_two, [u64::MAX, u64::MAX - 1]);
}

#[test]
fn labels_tell_walks_from_teleports() {
    let mut search = Search::new(Classic::default().labeled());
    let all = search.start(1).goal(2).shortest_paths().unwrap().unwrap();
    let first_steps = all.iter().map(|path| path.weights()[0].label().to_string());
    assert_eq!(sorted(first_steps), ["teleport", "walk forward"]);

    let path = search.start(5).goal(27_853).bidirectional().path();
    let mut position = 5;
    for &step in path.unwrap().unwrap().labels() {
        position = position_after(step, position).unwrap();
    }
    assert_eq!(position, 27_853);
}

#[test]
fn a_position_off_the_line_is_named() {
    let error = Classic::default().solve(100_001, 0).unwrap_err();
    assert!(error.to_string().contains("100001"), "{error}");
    assert!(error.to_string().contains("0..=100000"), "{error}");
    assert_fails!(CountWays::up_to(9).solve(0, 10), OutOfRange);
    assert_fails!(FreeTeleport::up_to(9).solve(10, 0), OutOfRange);
    assert_fails!(Classic::up_to(9).times_from(10), OutOfRange);
    assert_fails!(bfs(Classic::up_to(9), 10, |_| true), UnknownState);
}

#[test]
fn moves_stay_on_the_longest_line() {
    let mut targets = Vec::new();
    Classic::up_to(u32::MAX).moves(&u32::MAX, |to, _| targets.push(to));
    assert_eq!(targets, [u32::MAX - 1]);
}
