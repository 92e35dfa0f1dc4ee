//! What the iterators of answers share: they end for good at the first error, or a panic.

use crate::error::{Error, Result};

/// An engine that gives its answers one at a time.
pub(super) struct Lazy<T> {
    /// It is `None` once the answers have ended.
    engine: Option<T>,
    /// Why the query could not begin, which is its only item.
    refusal: Option<Error>,
    /// It stays set if a callback panics.
    is_running: bool,
}

impl<T> Lazy<T> {
    pub(super) fn new(engine: Result<T>) -> Self {
        let (engine, refusal) = match engine {
            Ok(engine) => (Some(engine), None),
            Err(error) => (None, Some(error)),
        };
        Self {
            engine,
            refusal,
            is_running: false,
        }
    }

    /// The next item, which `advance` gets from the engine.
    #[inline]
    pub(super) fn next<A>(
        &mut self,
        advance: impl FnOnce(&mut T) -> Result<Option<A>>,
    ) -> Option<Result<A>> {
        if self.is_running {
            return None;
        }
        let Some(engine) = &mut self.engine else {
            return self.refusal.take().map(Err);
        };
        self.is_running = true;
        let item = advance(engine).transpose();
        self.is_running = false;
        if !matches!(item, Some(Ok(_))) {
            self.engine = None;
        }
        item
    }
}
