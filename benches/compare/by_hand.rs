//! The plain array loops that one would write for a single problem, with no checks. They show
//! what generality costs.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNSEEN: u32 = u32::MAX;

/// Stops at the first state that `is_goal` accepts, and returns its depth.
#[inline]
pub fn bfs<I: Iterator<Item = u32>>(
    bound: usize,
    start: u32,
    neighbors: impl Fn(u32) -> I,
    mut is_goal: impl FnMut(u32) -> bool,
) -> Option<u64> {
    let (mut depth, mut queue) = (vec![UNSEEN; bound], VecDeque::from([start]));
    depth[start as usize] = 0;
    if is_goal(start) {
        return Some(0);
    }
    while let Some(state) = queue.pop_front() {
        let next_depth = depth[state as usize] + 1;
        for next in neighbors(state) {
            if depth[next as usize] == UNSEEN {
                if is_goal(next) {
                    return Some(next_depth.into());
                }
                depth[next as usize] = next_depth;
                queue.push_back(next);
            }
        }
    }
    None
}

/// The depth of `goal`, and the number of ways to it.
#[inline]
pub fn count<I: Iterator<Item = u32>>(
    bound: usize,
    (start, goal): (u32, u32),
    neighbors: impl Fn(u32) -> I,
) -> (u64, u64) {
    let (mut depth, mut ways, mut queue) =
        (vec![UNSEEN; bound], vec![0_u64; bound], VecDeque::from([start]));
    (depth[start as usize], ways[start as usize]) = (0, 1);
    while let Some(state) =
        queue.pop_front().filter(|&state| depth[state as usize] < depth[goal as usize])
    {
        let next_depth = depth[state as usize] + 1;
        for next in neighbors(state) {
            if depth[next as usize] == UNSEEN {
                depth[next as usize] = next_depth;
                queue.push_back(next);
            }
            if depth[next as usize] == next_depth {
                ways[next as usize] += ways[state as usize];
            }
        }
    }
    (depth[goal as usize].into(), ways[goal as usize])
}

#[inline]
pub fn zero_one_bfs<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    (start, goal): (u32, u32),
    moves: impl Fn(u32) -> I,
) -> u64 {
    let (mut costs, mut deque) = (vec![UNSEEN; bound], VecDeque::from([start]));
    costs[start as usize] = 0;
    while let Some(state) = deque.pop_front().filter(|&state| state != goal) {
        for (next, weight) in moves(state) {
            let cost = costs[state as usize] + weight;
            if cost < costs[next as usize] {
                costs[next as usize] = cost;
                if weight == 0 { deque.push_front(next) } else { deque.push_back(next) }
            }
        }
    }
    costs[goal as usize].into()
}

/// Dijkstra or A* on a binary heap, with parents. It returns the costs, final up to `goal`.
#[inline]
pub fn best_first<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    (start, goal): (u32, u32),
    moves: impl Fn(u32) -> I,
    estimate: impl Fn(u32) -> u32,
) -> Vec<u32> {
    let (mut costs, mut parents) = (vec![UNSEEN; bound], vec![0; bound]);
    let entry =
        |state: u32, cost: u32| Reverse(u64::from(cost + estimate(state)) << 32 | u64::from(state));
    let mut heap = BinaryHeap::from([entry(start, 0)]);
    costs[start as usize] = 0;
    while let Some(top) = heap.pop().filter(|top| top.0 as u32 != goal) {
        let (state, cost) = (top.0 as u32, costs[top.0 as u32 as usize]);
        if top != entry(state, cost) {
            continue;
        }
        for (next, weight) in moves(state) {
            if cost + weight < costs[next as usize] {
                (costs[next as usize], parents[next as usize]) = (cost + weight, state);
                heap.push(entry(next, cost + weight));
            }
        }
    }
    std::hint::black_box(parents);
    costs
}
