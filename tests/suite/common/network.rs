//! Random graphs that are too large for the oracle.

use quickcheck::{Arbitrary, Gen};

/// Edges whose weights have up to a random number of bits, to reach every level of the queue.
#[derive(Clone, Debug)]
pub struct Network(pub Vec<(u32, u32, u64)>);

impl Network {
    pub const NODES: u32 = 300;
}

impl Arbitrary for Network {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut random = || u64::arbitrary(g).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 8;
        let weight_bits = 1 + random() % 55;
        let edge_count = 300 + random() % 1200;
        let mut edges = Vec::new();
        for _ in 0..edge_count {
            let from = random() as u32 % Self::NODES;
            let to = random() as u32 % Self::NODES;
            let weight = random() % (1 << weight_bits);
            edges.push((from, to, weight));
        }
        Self(edges)
    }
}
