//! The states of one level, in pieces that threads have filled.

use super::history::Origin;
use super::spare_room::SpareRoom;
use crate::error::Fault;
use crate::fallible::TryPush;
use alloc::vec::Vec;
use core::ops::Range;

/// Some states of a level.
pub(super) struct Piece<S> {
    pub(super) states: Vec<S>,
    /// In order. A search for a path has one for each state. Any other has only those of the last
    /// block, and only if that block may pass `max_states`.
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
    spare_room: SpareRoom,
}

impl<S> Level<S> {
    pub(super) fn new() -> Self {
        Self {
            pieces: Vec::new(),
            piece_count: 0,
            spare_room: SpareRoom::new(),
        }
    }

    /// Empties the level, and gives it so many pieces.
    #[inline]
    pub(super) fn reset(&mut self, piece_count: usize) -> Result<(), Fault> {
        if self.piece_count > 1 {
            self.free_excess_room();
        }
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

    /// It may drop the level's states.
    fn free_excess_room(&mut self) {
        let vectors = self.pieces.iter().map(|piece| &piece.states);
        let is_excessive = self.spare_room.note_and_judge(vectors);
        if is_excessive {
            self.pieces.fill_with(Piece::new);
        }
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

    /// The number of states that a later move than `last` discovered. Their origins must be there.
    pub(super) fn count_after(&self, last: Origin) -> usize {
        let count_in =
            |origins: &[Origin]| origins.len() - origins.partition_point(|&origin| origin <= last);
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
