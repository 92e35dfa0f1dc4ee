//! Random numbers that are the same on every run.

/// A linear congruential generator, made from its seed.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: u32) -> u32 {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(1);
        (self.0 >> 33) as u32 % bound
    }

    pub fn one_of(&mut self, choices: &[u32]) -> u32 {
        let index = self.below(choices.len() as u32);
        choices[index as usize]
    }
}
