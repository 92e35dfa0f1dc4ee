//! How a router holds its hierarchy.

#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use core::ops::Deref;

/// A borrowed value, or a share in one, which needs no lifetime.
pub(super) enum Handle<'h, T> {
    Borrowed(&'h T),
    #[cfg(target_has_atomic = "ptr")]
    Shared(Arc<T>),
}

impl<T> Deref for Handle<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(value) => value,
            #[cfg(target_has_atomic = "ptr")]
            Self::Shared(value) => value,
        }
    }
}
