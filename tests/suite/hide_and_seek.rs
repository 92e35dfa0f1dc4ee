//! The formula, the DP and every engine agree on hide and seek.

use crate::common::{assert_fails, check};
use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport, Step};
use pathseek::{
    Count, Moves, Search, bfs, count_shortest_paths, dijkstra, from_emit, zero_one_bfs,
};
use pathseek::{
    shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};

fn after(step: Step, x: u64) -> Option<u64> {
    match step {
        Step::WalkBack => x.checked_sub(1),
        Step::WalkForward => x.checked_add(1),
        Step::Teleport => x.checked_mul(2),
    }
}

fn assert_route_is_fastest(n: u64, k: u64) {
    let steps: Vec<_> = shortest_route(n, k).steps().collect();
    assert_eq!(steps.len() as u64, shortest_time(n, k));
    let end = steps
        .iter()
        .try_fold(n, |x, &(step, to)| after(step, x).filter(|&x| x == to));
    assert_eq!(end, Some(k));
    assert!(shortest_route(n, k).eq([n].into_iter().chain(steps.iter().map(|step| step.1))));
}

/// Checks every way of solving on the line `0..=max`, and returns what they agree on.
fn solve_every_way(max: u32, n: u32, k: u32) -> (Count, u64) {
    let (classic, free) = (Classic::up_to(max), FreeTeleport::up_to(max));
    let (count, free_time) = (
        CountWays::up_to(max).solve(n, k).unwrap(),
        free.solve(n, k).unwrap(),
    );
    let hashed = from_emit(|x: &u32, out| classic.moves(x, |to, _| out.push(to, 1)));
    assert_eq!(
        count_shortest_paths(&hashed, n, |&x| x == k).unwrap(),
        Some(count)
    );
    let times = [
        classic.solve(n, k).unwrap(),
        classic.times_from(n).unwrap()[k as usize],
        bfs(classic, n, |&x| x == k).unwrap().unwrap().cost(),
        dijkstra(&hashed, n, |&x| x == k).unwrap().unwrap().cost(),
        Search::new(classic)
            .start(n)
            .goal(k)
            .bidirectional()
            .path()
            .unwrap()
            .unwrap()
            .cost(),
    ];
    assert_eq!(times, [count.cost; 5], "{n} to {k} within {max}");
    let free_times = [
        free.times_from(n).unwrap()[k as usize],
        zero_one_bfs(free, n, |&x| x == k).unwrap().unwrap().cost(),
        Search::new(free)
            .start(n)
            .goal(k)
            .bidirectional()
            .path()
            .unwrap()
            .unwrap()
            .cost(),
    ];
    assert_eq!(free_times, [free_time; 3], "{n} to {k} within {max}");
    (count, free_time)
}

fn by_formula(n: u64, k: u64) -> (Count, u64) {
    assert_eq!(shortest_time(n, k), shortest_time_and_ways(n, k).cost);
    (
        shortest_time_and_ways(n, k),
        shortest_time_free_teleport(n, k),
    )
}

#[test]
fn known_answers() {
    for row in include_str!("../fixtures/hide_and_seek.tsv")
        .lines()
        .skip(1)
    {
        let row: Vec<u64> = row
            .split('\t')
            .map(|field| field.parse().unwrap())
            .collect();
        let [n, k, cost, paths, free_time, free_ways] = row[..] else {
            panic!("{row:?}")
        };
        let expected = (Count { cost, paths }, free_time);
        assert_eq!(by_formula(n, k), expected, "{row:?}");
        if cost <= 100_000 {
            assert_route_is_fastest(n, k);
        }
        if n.max(k) <= 100_000 {
            assert_eq!(
                solve_every_way(100_000, n as u32, k as u32),
                expected,
                "{row:?}"
            );
            let free = count_shortest_paths(FreeTeleport::default(), n as u32, |&x| x == k as u32);
            assert_eq!(free.unwrap().unwrap().paths, free_ways, "{row:?}");
        }
    }
}

#[test]
fn all_pairs_on_small_lines() {
    for max in (0..=17).chain([63, 64]) {
        for (n, k) in (0..=max).flat_map(|n| (0..=max).map(move |k| (n, k))) {
            let solved = solve_every_way(max, n, k);
            // On the formula's longer line, an odd last position can be reached from its right.
            if k < max || max % 2 == 0 {
                assert_eq!(
                    by_formula(n.into(), k.into()),
                    solved,
                    "{n} to {k} within {max}"
                );
            }
            assert_route_is_fastest(n.into(), k.into());
        }
    }
}

#[test]
fn samples_of_the_full_line() {
    fn property(n: u32, k: u32, shift: u8) {
        let (n, k) = ((n % 100_001) >> (shift % 17), k % 100_001);
        assert_eq!(
            by_formula(n.into(), k.into()),
            solve_every_way(100_000, n, k)
        );
        let times = CountWays::default().times_from(n).unwrap();
        assert!(
            (0..)
                .zip(times)
                .step_by(7)
                .all(|(k, time)| shortest_time(n.into(), k) == time)
        );
    }
    check(12, property as fn(u32, u32, u8));
}

/// The times from `n` are right if they are the least that each position's neighbours allow.
#[test]
fn the_formula_keeps_bellmans_equation_on_all_of_u64() {
    fn property(n: u64, k: u64, shift: u8) {
        let n = n >> (shift % 64);
        let half = k.is_multiple_of(2).then_some(k / 2);
        let before: Vec<_> = [k.checked_sub(1), k.checked_add(1), half]
            .into_iter()
            .flatten()
            .map(|x| shortest_time_and_ways(n, x))
            .collect();
        let cost = before.iter().map(|count| count.cost).min().unwrap() + 1;
        let paths = before
            .iter()
            .filter(|count| count.cost == cost - 1)
            .map(|count| count.paths)
            .sum();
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
    assert!(
        shortest_route(u64::MAX, 0)
            .take(2)
            .eq([u64::MAX, u64::MAX - 1])
    );
}

#[test]
fn labels_tell_walks_from_teleports() {
    let mut search = Search::new(Classic::default().labeled());
    let all = search.start(1).goal(2).shortest_paths().unwrap().unwrap();
    let mut told: Vec<_> = all
        .iter()
        .map(|path| path.weights()[0].label().to_string())
        .collect();
    told.sort();
    assert_eq!(told, ["teleport", "walk forward"]);

    let path = search
        .start(5)
        .goal(27_853)
        .bidirectional()
        .path()
        .unwrap()
        .unwrap();
    assert_eq!(
        path.labels().try_fold(5, |x, &step| after(step, x)),
        Some(27_853)
    );
}

#[test]
fn a_position_off_the_line_is_named() {
    let message = Classic::default()
        .solve(100_001, 0)
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("100001") && message.contains("0..=100000"),
        "{message}"
    );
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
