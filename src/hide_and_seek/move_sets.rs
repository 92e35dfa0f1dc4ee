//! The three problems as move sets, solved by the generic engines.

use super::line::NumberLine;
use super::step::Step;
use crate::space::Space;
use crate::{Count, Error, Labeled, Moves, Result, Reversible, Search, Unit, Weight, ZeroOne};
use alloc::vec::Vec;

/// A hide-and-seek move set whose moves are labeled with their [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct LabeledSteps<W> {
    line: NumberLine,
    walk: W,
    teleport: W,
}

impl<W: Weight> LabeledSteps<W> {
    #[inline]
    fn weight_of(&self, step: Step) -> W {
        match step {
            Step::WalkBack | Step::WalkForward => self.walk.clone(),
            Step::Teleport => self.teleport.clone(),
        }
    }
}

impl<W: Weight> Moves for LabeledSteps<W> {
    type State = u32;
    type Weight = Labeled<Step, W>;

    #[inline(always)]
    fn moves(&self, &from: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        self.line.steps_from(
            from,
            #[inline(always)]
            |to, step| emit(to, Labeled::new(step, self.weight_of(step))),
        );
    }

    fn space(&self) -> impl Space<u32> {
        self.line.space()
    }
}

impl<W: Weight> Reversible for LabeledSteps<W> {
    #[inline(always)]
    fn moves_into(&self, &to: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        self.line.steps_into(
            to,
            #[inline(always)]
            |from, step| emit(from, Labeled::new(step, self.weight_of(step))),
        );
    }
}

/// Declares the move set of one problem. The problems differ only in their weights.
macro_rules! move_set {
    ($(#[$doc:meta])* $name:ident: $weight:ty, walk $walk:expr, teleport $teleport:expr) => {
        $(#[$doc])*
        ///
        /// The positions are the judge's `0..=100_000` by default. They are numbered, and the
        /// move set is [`Reversible`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[must_use]
        pub struct $name(NumberLine);

        impl Default for $name {
            fn default() -> Self {
                Self(NumberLine::JUDGE)
            }
        }

        impl $name {
            /// The problem on the positions `0..=max`.
            pub const fn up_to(max: u32) -> Self {
                Self(NumberLine { max })
            }

            /// The same moves, each labeled as a walk or a teleport.
            #[inline]
            pub const fn labeled(&self) -> LabeledSteps<$weight> {
                LabeledSteps { line: self.0, walk: $walk, teleport: $teleport }
            }

            /// The least time from `n` to every position, by one sweep of dynamic programming.
            /// O(max) time and memory.
            ///
            /// # Errors
            ///
            /// [`Error::OutOfRange`] if `n` is off the line, or [`Error::OutOfMemory`].
            pub fn times_from(&self, n: u32) -> Result<Vec<u64>> {
                let teleport_time = $teleport.to_cost().ok_or(Error::InvalidWeight)?;
                self.0.times_from(n, teleport_time)
            }
        }

        impl Moves for $name {
            type State = u32;
            type Weight = $weight;

            #[inline(always)]
            fn moves(&self, from: &u32, mut emit: impl FnMut(u32, $weight)) {
                self.labeled().moves(
                    from,
                    #[inline(always)]
                    |to, labeled| emit(to, *labeled.weight()),
                );
            }

            fn space(&self) -> impl Space<u32> {
                self.0.space()
            }
        }

        impl Reversible for $name {
            #[inline(always)]
            fn moves_into(&self, to: &u32, mut emit: impl FnMut(u32, $weight)) {
                self.labeled().moves_into(
                    to,
                    #[inline(always)]
                    |from, labeled| emit(from, *labeled.weight()),
                );
            }
        }
    };
}

move_set! {
    /// Baekjoon 1697: every move takes one second.
    Classic: Unit, walk Unit, teleport Unit
}

move_set! {
    /// Baekjoon 12851: every move takes one second, and the fastest ways are counted.
    CountWays: Unit, walk Unit, teleport Unit
}

move_set! {
    /// Baekjoon 13549: a walk takes one second, and a teleport no time.
    FreeTeleport: ZeroOne, walk ZeroOne::One, teleport ZeroOne::Zero
}

/// Walking joins any two positions, so a search between two always has an answer.
fn always_found<T>(answer: Option<T>) -> Result<T> {
    answer.ok_or(Error::UnknownState)
}

impl Classic {
    /// The least time from `n` to `k`, by BFS. O(max) time and memory.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] if `n` or `k` is off the line. On a line too long to search,
    /// [`Error::OutOfMemory`] or [`Error::StateLimit`].
    pub fn solve(&self, n: u32, k: u32) -> Result<u64> {
        self.0.check(n)?;
        self.0.check(k)?;
        always_found(Search::new(*self).start(n).goal(k).cost()?)
    }
}

impl CountWays {
    /// The least time from `n` to `k` and the number of fastest ways, by the counting engine.
    /// O(max) time and memory.
    ///
    /// # Errors
    ///
    /// Those of [`Classic::solve`].
    pub fn solve(&self, n: u32, k: u32) -> Result<Count> {
        self.0.check(n)?;
        self.0.check(k)?;
        always_found(Search::new(*self).start(n).goal(k).count_paths()?)
    }
}

impl FreeTeleport {
    /// The least time from `n` to `k`, by 0-1 BFS. O(max) time and memory.
    ///
    /// # Errors
    ///
    /// Those of [`Classic::solve`].
    pub fn solve(&self, n: u32, k: u32) -> Result<u64> {
        self.0.check(n)?;
        self.0.check(k)?;
        always_found(Search::new(*self).start(n).goal(k).cost()?)
    }
}
