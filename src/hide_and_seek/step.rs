//! The three kinds of move.

/// One move of the seeker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// From `x` to `x - 1`.
    WalkBack,
    /// From `x` to `x + 1`.
    WalkForward,
    /// From `x` to `2x`.
    Teleport,
}

/// Writes `walk back`, `walk forward` or `teleport`.
impl core::fmt::Display for Step {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(match self {
            Self::WalkBack => "walk back",
            Self::WalkForward => "walk forward",
            Self::Teleport => "teleport",
        })
    }
}
