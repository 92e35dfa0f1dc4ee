//! Runs tasks that do not depend on each other: with the feature `rayon`, on many threads.

#![cfg_attr(
    not(feature = "rayon"),
    expect(dead_code, reason = "one thread needs no helpers")
)]

/// Waking a thread takes about as long as this many steps of a tight loop.
const STEPS_WORTH_A_THREAD: usize = 1 << 18;

/// Tasks, and what is done with each.
pub(super) struct Tasks<I, N, F> {
    pub(super) items: I,
    /// About how many steps they take in all, beyond making one scratch memory.
    pub(super) steps: usize,
    /// Makes the scratch memory of a thread that helps.
    pub(super) new_scratch: N,
    pub(super) work: F,
}

impl<I, S, E, N, F> Tasks<I, N, F>
where
    I: Iterator<Item: Send> + Send,
    E: Send,
    N: Fn() -> S + Sync,
    F: Fn(&mut S, I::Item) -> Result<(), E> + Sync,
{
    /// Runs them all, or until one fails. The calling thread takes its share, in `scratch`. Before
    /// each of its own it tells `poll` how many have been begun.
    pub(super) fn run(
        self,
        scratch: &mut S,
        mut poll: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(feature = "rayon")]
        if self.steps >= STEPS_WORTH_A_THREAD {
            return self.run_with_helpers(scratch, poll);
        }
        let mut items = self.items.enumerate();
        items.try_for_each(|(begun, item)| poll(begun).and_then(|()| (self.work)(scratch, item)))
    }

    #[cfg(feature = "rayon")]
    fn run_with_helpers(
        self,
        scratch: &mut S,
        mut poll: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        use std::sync::{Mutex, PoisonError};

        let Self {
            items,
            steps,
            new_scratch,
            work,
        } = self;
        // The first failure takes the place of the tasks that are left.
        let left = Mutex::new(Ok(items.enumerate()));
        let lock = || left.lock().unwrap_or_else(PoisonError::into_inner);
        let take_share = |scratch: &mut S, poll: &mut dyn FnMut(usize) -> Result<(), E>| {
            let mut share = core::iter::from_fn(|| lock().as_mut().ok()?.next());
            let run = |(begun, item)| poll(begun).and_then(|()| work(scratch, item));
            if let Err(error) = share.try_for_each(run)
                && let left @ Ok(_) = &mut *lock()
            {
                *left = Err(error);
            }
        };
        rayon::in_place_scope(|scope| {
            for _ in 1..rayon::current_num_threads().min(1 + steps / STEPS_WORTH_A_THREAD) {
                scope.spawn(|_| take_share(&mut new_scratch(), &mut |_| Ok(())));
            }
            take_share(scratch, &mut poll);
        });
        left.into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .map(drop)
    }
}
