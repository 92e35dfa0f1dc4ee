//! The states of one level, in pieces that threads have filled.

use super::history::Origin;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;
use core::ops::Range;

/// Some states of a level, and the origins of the newest. A search for a path has them for all.
pub(super) struct Piece<S> {
    pub(super) states: Vec<S>,
    pub(super) origins: Vec<Origin>,
}

impl<S> Piece<S> {
    pub(super) fn new() -> Self {
        Self {
            states: Vec::new(),
            origins: Vec::new(),
        }
    }
}

/// The level's order is that of its pieces, one after another.
pub(super) struct Level<S> {
    pieces: Vec<Piece<S>>,
    /// The pieces from this index on are empty. A narrow level has one, and spends no time on more.
    piece_count: usize,
}

impl<S> Level<S> {
    pub(super) fn new() -> Self {
        Self {
            pieces: Vec::new(),
            piece_count: 0,
        }
    }

    /// Empties the level, and gives it so many pieces.
    #[inline]
    pub(super) fn reset(&mut self, piece_count: usize) -> Result<(), Fault> {
        for piece in self.pieces_mut() {
            piece.states.clear();
            piece.origins.clear();
        }
        while self.pieces.len() < piece_count {
            self.pieces.try_push(Piece::new())?;
        }
        self.piece_count = piece_count;
        Ok(())
    }

    #[inline]
    pub(super) fn pieces(&self) -> &[Piece<S>] {
        &self.pieces[..self.piece_count]
    }

    #[inline]
    pub(super) fn pieces_mut(&mut self) -> &mut [Piece<S>] {
        &mut self.pieces[..self.piece_count]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.pieces().iter().map(|piece| piece.states.len()).sum()
    }

    pub(super) fn forget_origins(&mut self) {
        for piece in self.pieces_mut() {
            piece.origins.clear();
        }
    }

    /// The number of states that a later node than `parent` discovered. Their origins must be there.
    pub(super) fn count_from_after(&self, parent: Node) -> usize {
        let count_in = |origins: &[Origin]| {
            origins.len() - origins.partition_point(|origin| origin.parent <= parent)
        };
        self.pieces()
            .iter()
            .map(|piece| count_in(&piece.origins))
            .sum()
    }

    /// The states at these indices, as slices of the pieces.
    pub(super) fn slices(&self, indices: Range<usize>) -> impl Iterator<Item = &[S]> {
        let mut first = 0;
        self.pieces().iter().map(move |piece| {
            let len = piece.states.len();
            let start = indices.start.saturating_sub(first).min(len);
            let end = indices.end.saturating_sub(first).min(len);
            first += len;
            &piece.states[start..end]
        })
    }
}
