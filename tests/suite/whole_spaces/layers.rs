//! Random spaces whose levels have chosen sizes, and naive searches of them.

use crate::common::random::Random;
use pathseek::{Moves, Path, Reversible, Unit, Weight};
use std::collections::VecDeque;

/// Narrow and wide levels, with those on either side of the width at which threads take over.
pub const MIXED: [u32; 11] = [1, 40, 2500, 3000, 5, 1, 2047, 2048, 300, 2049, 7];

pub const NINE_PANCAKES: [u64; 11] = [
    1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804,
];

/// A move leads at most one layer on, so with unit weights the layers are the levels. Each move has a
/// random tag below 4, from which its weight is made.
pub struct Layers<W> {
    pub layers: Vec<Vec<u32>>,
    /// No move leads to this state.
    pub unreachable: u32,
    forwards: Vec<Vec<(u32, u32)>>,
    backwards: Vec<Vec<(u32, u32)>>,
    weight: fn(u32) -> W,
}

impl Layers<Unit> {
    pub fn unit(widths: &[u32], seed: u64) -> Self {
        Self::new(widths, seed, |_| Unit)
    }
}

impl<W: Weight> Layers<W> {
    pub fn new(widths: &[u32], seed: u64, weight: fn(u32) -> W) -> Self {
        let mut random = Random(seed);
        let bound = widths.iter().sum::<u32>() + 1;
        let mut states: Vec<u32> = (0..bound).collect();
        for index in 1..bound {
            states.swap(index as usize, random.below(index + 1) as usize);
        }
        let mut rest = states.iter().copied();
        let take_layer = |&width: &u32| rest.by_ref().take(width as usize).collect();
        let layers: Vec<Vec<u32>> = widths.iter().map(take_layer).collect();

        let mut forwards = vec![Vec::new(); bound as usize];
        let mut backwards = forwards.clone();
        let mut end = widths[0] as usize;
        for pair in layers.windows(2) {
            end += pair[1].len();
            for &state in &pair[1] {
                let parent = random.one_of(&pair[0]);
                let other_parent = random.one_of(&pair[0]);
                let any_so_far = random.one_of(&states[..end]);
                for (from, to) in [(parent, state), (other_parent, state), (state, any_so_far)] {
                    let tag = random.below(4);
                    forwards[from as usize].push((to, tag));
                    backwards[to as usize].push((from, tag));
                }
            }
        }
        Self {
            layers,
            unreachable: states[end],
            forwards,
            backwards,
            weight,
        }
    }

    pub fn start(&self) -> u32 {
        self.layers[0][0]
    }

    pub fn bound(&self) -> u32 {
        self.forwards.len() as u32
    }

    /// A state of the layer at `depth`.
    pub fn state_at(&self, depth: usize) -> u32 {
        self.layers[depth][self.layers[depth].len() / 2]
    }

    pub fn successors(&self, from: u32) -> impl Iterator<Item = (u32, W)> {
        let moves = self.forwards[from as usize].iter();
        moves.map(|&(to, tag)| (to, (self.weight)(tag)))
    }

    /// The least cost of each state, by relaxing moves until nothing changes. `step` prices a tag.
    pub fn naive_costs(&self, starts: &[u32], step: fn(u32) -> u64) -> Vec<Option<u64>> {
        let mut costs = vec![None; self.forwards.len()];
        let mut offers: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some((state, cost)) = offers.pop_front() {
            if costs[state as usize].is_none_or(|known| cost < known) {
                costs[state as usize] = Some(cost);
                let moves = self.forwards[state as usize].iter();
                offers.extend(moves.map(|&(to, tag)| (to, cost + step(tag))));
            }
        }
        costs
    }

    pub fn naive_depths(&self, starts: &[u32]) -> Vec<Option<u64>> {
        self.naive_costs(starts, |_| 1)
    }

    /// The number of shortest paths from the start to each state. No step may be zero.
    pub fn naive_counts(&self, step: fn(u32) -> u64) -> Vec<u64> {
        let costs = self.naive_costs(&[self.start()], step);
        let mut order: Vec<usize> = (0..costs.len()).collect();
        order.sort_by_key(|&state| costs[state]);
        let mut counts = vec![0; costs.len()];
        counts[self.start() as usize] = 1;
        for from in order {
            for &(to, tag) in &self.forwards[from] {
                if costs[from].map(|cost| cost + step(tag)) == costs[to as usize] {
                    counts[to as usize] += counts[from];
                }
            }
        }
        counts
    }

    /// Asserts that `path` goes from one of `starts` to `goal`, by moves that exist.
    #[track_caller]
    pub fn assert_leads(&self, path: &Path<u32, W>, starts: &[u32], goal: u32)
    where
        W: PartialEq,
    {
        assert!(starts.contains(&path.states()[0]));
        assert_eq!(path.states().last(), Some(&goal));
        for (ends, weight) in path.states().windows(2).zip(path.weights()) {
            let mut moves = self.successors(ends[0]);
            assert!(moves.any(|(to, other)| to == ends[1] && other == *weight));
        }
    }
}

impl<W: Weight> Moves for Layers<W> {
    type State = u32;
    type Weight = W;

    fn moves(&self, &from: &u32, mut emit: impl FnMut(u32, W)) {
        for (to, weight) in self.successors(from) {
            emit(to, weight);
        }
    }
}

impl<W: Weight> Reversible for Layers<W> {
    fn moves_into(&self, &to: &u32, mut emit: impl FnMut(u32, W)) {
        for &(from, tag) in &self.backwards[to as usize] {
            emit(from, (self.weight)(tag));
        }
    }
}

/// How many of `depths` are 0, 1, 2, ..
pub fn sizes_of(depths: &[Option<u64>]) -> Vec<u64> {
    let mut sizes = Vec::new();
    for &depth in depths.iter().flatten() {
        sizes.resize(sizes.len().max(depth as usize + 1), 0);
        sizes[depth as usize] += 1;
    }
    sizes
}

pub fn listed(depths: &pathseek::Depths) -> Vec<Option<u64>> {
    depths.iter().map(|depth| depth.map(u64::from)).collect()
}

/// Widths for a space whose wide levels lie on both sides of the greatest depth that a byte holds.
pub fn deep_widths() -> Vec<u32> {
    let mut widths = vec![2; 600];
    widths[0] = 1;
    widths[253..257].fill(2100);
    widths[520] = 2100;
    widths
}

/// The stacks that one flip makes of a stack of nine pancakes, at four bits a pancake.
pub fn flips(&stack: &u64) -> [u64; 8] {
    let mut stacks = [0; 8];
    let mut flipped = stack & 15;
    let mut count = 1;
    while count < 9 {
        flipped = flipped << 4 | (stack >> (4 * count) & 15);
        count += 1;
        stacks[count - 2] = stack >> (4 * count) << (4 * count) | flipped;
    }
    stacks
}

pub const SORTED_STACK: u64 = 0x8_7654_3210;
