//! What a long build tells its caller.

/// How far a build has come, as the callback of
/// [`Hierarchy::with_progress`](super::Hierarchy::with_progress) or
/// [`AllPairs::with_progress`](super::AllPairs::with_progress) sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildProgress {
    /// The nodes that have been dealt with. It never falls.
    pub done: usize,
    /// The nodes in all.
    pub total: usize,
}
