//! The directions of jumps, and sets of them.

use crate::grid::direction::Offset;

/// The direction of a straight jump. Its value is an index in a table, or a bit in a set.
#[derive(Clone, Copy)]
pub(super) enum Cardinal {
    Up,
    Left,
    Right,
    Down,
}

impl Cardinal {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    #[inline]
    pub(super) fn offset(self) -> Offset {
        match self {
            Self::Up => Offset::UP,
            Self::Left => Offset::LEFT,
            Self::Right => Offset::RIGHT,
            Self::Down => Offset::DOWN,
        }
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    /// The two directions at right angles to this one.
    #[inline]
    pub(super) fn sides(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }
}

/// The direction of a diagonal jump, as its two straight components.
#[derive(Clone, Copy)]
pub(super) struct Diagonal {
    pub(super) horizontal: Cardinal,
    pub(super) vertical: Cardinal,
}

impl Diagonal {
    pub(super) const UP_LEFT: Self = Self::new(Cardinal::Left, Cardinal::Up);
    pub(super) const UP_RIGHT: Self = Self::new(Cardinal::Right, Cardinal::Up);
    pub(super) const DOWN_LEFT: Self = Self::new(Cardinal::Left, Cardinal::Down);
    pub(super) const DOWN_RIGHT: Self = Self::new(Cardinal::Right, Cardinal::Down);

    const fn new(horizontal: Cardinal, vertical: Cardinal) -> Self {
        Self {
            horizontal,
            vertical,
        }
    }

    #[inline]
    pub(super) fn offset(self) -> Offset {
        self.horizontal.offset().plus(self.vertical.offset())
    }
}

/// A set of straight directions. It contains a diagonal if it contains both of its components.
///
/// It is wider than it needs to be, so that a `JumpPoint` has no padding for copies to preserve.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DirectionSet(u32);

impl DirectionSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    #[inline]
    pub(super) fn with(self, direction: Cardinal) -> Self {
        Self(self.0 | (1 << direction as u32))
    }

    #[inline]
    pub(super) fn without(self, direction: Cardinal) -> Self {
        Self(self.0 & !(1 << direction as u32))
    }

    #[inline]
    pub(super) fn complement(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }

    #[inline]
    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(super) fn contains(self, direction: Cardinal) -> bool {
        self.0 & (1 << direction as u32) != 0
    }

    #[inline]
    pub(super) fn contains_diagonal(self, diagonal: Diagonal) -> bool {
        self.contains(diagonal.horizontal) && self.contains(diagonal.vertical)
    }

    /// The set's direction, if it has exactly one.
    #[inline]
    pub(super) fn single(self) -> Option<Cardinal> {
        match self.0 {
            0b0001 => Some(Cardinal::Up),
            0b0010 => Some(Cardinal::Left),
            0b0100 => Some(Cardinal::Right),
            0b1000 => Some(Cardinal::Down),
            _ => None,
        }
    }
}
