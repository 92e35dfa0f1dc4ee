//! What an expert would write for one problem: safe loops over arrays, with 32-bit costs and no
//! limits or checks. They show what generality costs. Every state is below `bound`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::mem;

/// A state, and the index of its parent in the list of settled states.
#[derive(Clone, Copy)]
struct Node {
    state: u32,
    parent: u32,
}

impl Node {
    /// The start, which is settled first and is its own parent.
    fn root(state: u32) -> Self {
        Self { state, parent: 0 }
    }
}

/// Builds the path that ends at `index`, as the other sides do, and returns its number of moves.
fn build_path(settled: &[Node], mut index: u32) -> u64 {
    let mut path = vec![settled[index as usize].state];
    while index != 0 {
        index = settled[index as usize].parent;
        path.push(settled[index as usize].state);
    }
    path.reverse();
    black_box(path).len() as u64 - 1
}

/// The cost of a path by BFS. The queue is kept whole, so it also holds the parents.
#[inline(never)]
pub fn bfs_path<I: Iterator<Item = u32>>(
    bound: usize,
    start: u32,
    goal: u32,
    neighbors: impl Fn(&u32) -> I,
) -> u64 {
    let mut seen = vec![false; bound];
    seen[start as usize] = true;
    let mut queue = vec![Node::root(start)];
    let mut head = 0;
    loop {
        let state = queue[head as usize].state;
        if state == goal {
            return build_path(&queue, head);
        }
        for next in neighbors(&state) {
            let was_seen = mem::replace(&mut seen[next as usize], true);
            if !was_seen {
                queue.push(Node {
                    state: next,
                    parent: head,
                });
            }
        }
        head += 1;
    }
}

/// The states that state 0 reaches, in the order of a BFS.
#[inline(never)]
pub fn bfs_order<I: Iterator<Item = u32>>(bound: usize, neighbors: impl Fn(u32) -> I) -> Vec<u32> {
    let mut seen = vec![false; bound];
    seen[0] = true;
    let mut queue = vec![0];
    let mut head = 0;
    while let Some(&state) = queue.get(head) {
        for next in neighbors(state) {
            let was_seen = mem::replace(&mut seen[next as usize], true);
            if !was_seen {
                queue.push(next);
            }
        }
        head += 1;
    }
    queue
}

/// A state, and the number of shortest paths to it.
struct Counted {
    state: u32,
    paths: u64,
}

/// The number of shortest paths, by a BFS that goes level by level.
#[inline(never)]
pub fn count_paths<I: Iterator<Item = u32>>(
    bound: usize,
    start: u32,
    goal: u32,
    neighbors: impl Fn(&u32) -> I,
) -> u64 {
    // States are numbered from 1 as they are discovered, and 0 means not yet.
    let mut numbers = vec![0_u32; bound];
    let mut first_of_level = 1;
    numbers[start as usize] = first_of_level;
    let mut level = vec![Counted {
        state: start,
        paths: 1,
    }];
    let mut next_level = Vec::new();
    while numbers[goal as usize] == 0 {
        first_of_level += level.len() as u32;
        for Counted { state, paths } in level.drain(..) {
            for next in neighbors(&state) {
                let number = &mut numbers[next as usize];
                if *number == 0 {
                    *number = first_of_level + next_level.len() as u32;
                    next_level.push(Counted { state: next, paths });
                } else if *number >= first_of_level {
                    next_level[(*number - first_of_level) as usize].paths += paths;
                }
            }
        }
        mem::swap(&mut level, &mut next_level);
    }
    level[(numbers[goal as usize] - first_of_level) as usize].paths
}

/// The cost of a path by 0-1 BFS. The list of settled states is the front of the deque.
#[inline(never)]
pub fn zero_one_path<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    start: u32,
    goal: u32,
    moves: impl Fn(&u32) -> I,
) -> u64 {
    // A state's mark only rises, from 0 for unseen.
    const WAITING: u8 = 1;
    const SETTLED: u8 = 2;
    let mut marks = vec![0_u8; bound];
    marks[start as usize] = SETTLED;
    let mut settled = vec![Node::root(start)];
    let mut waiting = Vec::new();
    let mut head = 0;
    let mut cost = 0;
    loop {
        while let Some(&Node { state, .. }) = settled.get(head as usize) {
            if state == goal {
                build_path(&settled, head);
                return cost;
            }
            for (next, weight) in moves(&state) {
                let mark = if weight == 0 { SETTLED } else { WAITING };
                if marks[next as usize] >= mark {
                    continue;
                }
                marks[next as usize] = mark;
                let node = Node {
                    state: next,
                    parent: head,
                };
                if weight == 0 {
                    settled.push(node);
                } else {
                    waiting.push(node);
                }
            }
            head += 1;
        }
        for node in waiting.drain(..) {
            let old_mark = mem::replace(&mut marks[node.state as usize], SETTLED);
            if old_mark == WAITING {
                settled.push(node);
            }
        }
        cost += 1;
    }
}

/// The cost of a path by Dijkstra or A* on Dial's buckets. A move must raise the f-value by less
/// than the number of buckets.
#[inline(never)]
pub fn dial_path<I: Iterator<Item = (u32, u32)>>(
    bound: usize,
    start: u32,
    goal: u32,
    moves: impl Fn(&u32) -> I,
    estimate: impl Fn(&u32) -> u32,
) -> u64 {
    const BUCKETS: usize = 32;
    // Costs are stored with their bits inverted, so that freshly zeroed memory means infinity.
    let mut inverted_costs = vec![0_u32; bound];
    inverted_costs[start as usize] = !0;
    let mut f_value = estimate(&start);
    let mut buckets: [Vec<Node>; BUCKETS] = Default::default();
    buckets[f_value as usize % BUCKETS].push(Node::root(start));
    let mut settled = Vec::new();
    let mut batch = Vec::new();
    loop {
        mem::swap(&mut batch, &mut buckets[f_value as usize % BUCKETS]);
        if batch.is_empty() {
            f_value += 1;
        }
        for node in batch.drain(..) {
            let cost = !inverted_costs[node.state as usize];
            let is_stale = cost + estimate(&node.state) != f_value;
            if is_stale {
                continue;
            }
            let index = settled.len() as u32;
            settled.push(node);
            if node.state == goal {
                build_path(&settled, index);
                return cost.into();
            }
            for (next, weight) in moves(&node.state) {
                let next_cost = cost + weight;
                if next_cost < !inverted_costs[next as usize] {
                    inverted_costs[next as usize] = !next_cost;
                    let bucket = (next_cost + estimate(&next)) as usize % BUCKETS;
                    buckets[bucket].push(Node {
                        state: next,
                        parent: index,
                    });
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
    start: u32,
    goal: u32,
    moves: impl Fn(u32) -> I,
) -> Vec<u32> {
    let mut costs = vec![u32::MAX; bound];
    costs[start as usize] = 0;
    let mut parents = vec![0; bound];
    let mut settled = Vec::new();
    // An entry has the cost in its high half, and the state in its low half.
    let mut heap = BinaryHeap::from([Reverse(u64::from(start))]);
    while let Some(Reverse(entry)) = heap.pop() {
        let cost = (entry >> 32) as u32;
        let state = entry as u32;
        if cost != costs[state as usize] {
            continue;
        }
        let index = settled.len() as u32;
        let parent = parents[state as usize];
        settled.push(Node { state, parent });
        if state == goal {
            build_path(&settled, index);
            break;
        }
        for (next, weight) in moves(state) {
            let next_cost = cost + weight;
            if next_cost < costs[next as usize] {
                costs[next as usize] = next_cost;
                parents[next as usize] = index;
                heap.push(Reverse(u64::from(next_cost) << 32 | u64::from(next)));
            }
        }
    }
    black_box(settled);
    costs
}
