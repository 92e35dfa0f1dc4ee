//! What an expert would write for one problem: safe loops over arrays, with 32-bit costs and no
//! limits or checks. They show what generality costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::mem::{replace, take};

/// The states taken so far, each with its parent's place here. The start is its own parent.
type Trail = Vec<(u32, u32)>;

/// Builds the path that ends at `place`, as the other sides do, and returns its number of moves.
fn build_path(trail: &Trail, mut place: u32) -> u64 {
    let mut path = vec![trail[place as usize].0];
    while place != 0 {
        place = trail[place as usize].1;
        path.push(trail[place as usize].0);
    }
    path.reverse();
    black_box(path).len() as u64 - 1
}

/// The trail is the queue.
#[inline(never)]
pub fn bfs_path<I: Iterator<Item = u32>>(
    bound: usize,
    (start, goal): (u32, u32),
    neighbors: impl Fn(&u32) -> I,
) -> u64 {
    let (mut seen, mut trail, mut place) = (vec![false; bound], vec![(start, 0)], 0);
    seen[start as usize] = true;
    while trail[place as usize].0 != goal {
        for next in neighbors(&{ trail[place as usize].0 }) {
            if !replace(&mut seen[next as usize], true) {
                trail.push((next, place));
            }
        }
        place += 1;
    }
    build_path(&trail, place)
}

/// How many states can be reached.
#[inline(never)]
pub fn bfs_reach<I: Iterator<Item = u32>>(bound: usize, neighbors: impl Fn(u32) -> I) -> u64 {
    let (mut seen, mut queue, mut head) = (vec![false; bound], vec![0], 0);
    seen[0] = true;
    while let Some(&state) = queue.get(head) {
        for next in neighbors(state) {
            if !replace(&mut seen[next as usize], true) {
                queue.push(next);
            }
        }
        head += 1;
    }
    queue.len() as u64
}

/// The number of shortest paths. A state's slot is its place in the order of discovery, plus one.
#[inline(never)]
pub fn count<I: Iterator<Item = u32>>(
    bound: usize,
    (start, goal): (u32, u32),
    neighbors: impl Fn(&u32) -> I,
) -> u64 {
    let (mut slots, mut first) = (vec![0_u32; bound], 1);
    let (mut level, mut next) = (vec![(start, 1_u64)], Vec::new());
    slots[start as usize] = first;
    while slots[goal as usize] == 0 {
        first += level.len() as u32;
        for (state, paths) in level.drain(..) {
            for to in neighbors(&state) {
                let slot = &mut slots[to as usize];
                if *slot == 0 {
                    *slot = first + next.len() as u32;
                    next.push((to, paths));
                } else if *slot >= first {
                    next[(*slot - first) as usize].1 += paths;
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
    }
    level[(slots[goal as usize] - first) as usize].1
}

/// The trail is the front of the deque, and a byte a state says whether it waits or is taken.
#[inline(never)]
pub fn zero_one_path<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    (start, goal): (u32, u32),
    moves: impl Fn(&u32) -> I,
) -> u64 {
    const WAITING: u8 = 1;
    const TAKEN: u8 = 2;
    let (mut marks, mut trail, mut back) = (vec![0_u8; bound], vec![(start, 0)], Trail::new());
    let (mut place, mut cost) = (0, 0);
    marks[start as usize] = TAKEN;
    loop {
        while let Some(&(state, _)) = trail.get(place as usize) {
            if state == goal {
                build_path(&trail, place);
                return cost;
            }
            for (to, weight) in moves(&state) {
                let mark = if weight == 0 { TAKEN } else { WAITING };
                if marks[to as usize] < mark {
                    marks[to as usize] = mark;
                    if weight == 0 {
                        trail.push((to, place))
                    } else {
                        back.push((to, place))
                    }
                }
            }
            place += 1;
        }
        trail.extend(
            back.drain(..)
                .filter(|entry| replace(&mut marks[entry.0 as usize], TAKEN) == WAITING),
        );
        cost += 1;
    }
}

/// Dijkstra or A* on Dial's buckets, for totals that rise by less than 32 a move. Costs are stored
/// inverted, so that fresh zeros are the dearest.
#[inline(never)]
pub fn dial_path<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    (start, goal): (u32, u32),
    moves: impl Fn(&u32) -> I,
    estimate: impl Fn(&u32) -> u32,
) -> u64 {
    let (mut inverted, mut trail) = (vec![0_u32; bound], Trail::new());
    let (mut buckets, mut total): ([Trail; 32], _) = (Default::default(), estimate(&start));
    inverted[start as usize] = !0;
    buckets[total as usize % 32].push((start, 0));
    let mut ties = Trail::new();
    loop {
        ties = replace(&mut buckets[total as usize % 32], take(&mut ties));
        total += u32::from(ties.is_empty());
        for (state, parent) in ties.drain(..) {
            let (cost, place) = (!inverted[state as usize], trail.len() as u32);
            if cost + estimate(&state) != total {
                continue;
            }
            trail.push((state, parent));
            if state == goal {
                build_path(&trail, place);
                return cost.into();
            }
            for (to, weight) in moves(&state) {
                if !(cost + weight) > inverted[to as usize] {
                    inverted[to as usize] = !(cost + weight);
                    buckets[(cost + weight + estimate(&to)) as usize % 32].push((to, place));
                }
            }
        }
    }
}

/// Dijkstra on a binary heap, for weights of any size. It builds the path to `goal`, if it meets
/// that, and returns the costs, which are final up to there.
#[inline(never)]
pub fn heap_dijkstra<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    (start, goal): (u32, u32),
    moves: impl Fn(u32) -> I,
) -> Vec<u32> {
    let (mut costs, mut parents) = (vec![u32::MAX; bound], vec![0; bound]);
    let (mut heap, mut trail) = (BinaryHeap::from([Reverse(u64::from(start))]), Trail::new());
    costs[start as usize] = 0;
    while let Some(Reverse(packed)) = heap.pop() {
        let (cost, state, place) = ((packed >> 32) as u32, packed as u32, trail.len() as u32);
        if cost != costs[state as usize] {
            continue;
        }
        trail.push((state, parents[state as usize]));
        if state == goal {
            build_path(&trail, place);
            break;
        }
        for (to, weight) in moves(state) {
            if cost + weight < costs[to as usize] {
                (costs[to as usize], parents[to as usize]) = (cost + weight, place);
                heap.push(Reverse(u64::from(cost + weight) << 32 | u64::from(to)));
            }
        }
    }
    black_box(trail);
    costs
}
