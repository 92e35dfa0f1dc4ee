//! Runs independent tasks: on rayon's pool with the feature `rayon`, and otherwise one by one.

/// A set of independent tasks, and the function that runs each.
#[cfg_attr(
    not(feature = "rayon"),
    expect(dead_code, reason = "only other threads need some of the fields")
)]
pub(super) struct ParallelMap<Tasks, NewScratch, RunTask> {
    pub(super) tasks: Tasks,
    /// About how many steps of a tight loop the tasks take in all. It sets the number of threads.
    pub(super) total_steps: usize,
    /// Makes the scratch memory of each extra thread.
    pub(super) new_scratch: NewScratch,
    pub(super) run_task: RunTask,
}

impl<Tasks, NewScratch, RunTask, Scratch, E> ParallelMap<Tasks, NewScratch, RunTask>
where
    Tasks: Iterator<Item: Send> + Send,
    NewScratch: Fn() -> Scratch + Sync,
    RunTask: Fn(&mut Scratch, Tasks::Item) -> Result<(), E> + Sync,
    E: Send,
{
    /// Runs every task, or stops at the first failure.
    ///
    /// The calling thread runs its share in `scratch`. Before each of its own tasks, it calls
    /// `report` with the number of tasks that all threads have started.
    pub(super) fn run(
        self,
        scratch: &mut Scratch,
        mut report: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(feature = "rayon")]
        if self.total_steps >= threads::STEPS_WORTH_A_THREAD {
            return threads::run(self, scratch, &mut report);
        }
        for (started, task) in self.tasks.enumerate() {
            report(started)?;
            (self.run_task)(scratch, task)?;
        }
        Ok(())
    }
}

#[cfg(feature = "rayon")]
mod threads {
    use super::ParallelMap;
    use core::iter::Enumerate;
    use std::sync::{Mutex, MutexGuard, PoisonError};

    /// Waking a thread takes about as long as this many steps of a tight loop.
    pub(super) const STEPS_WORTH_A_THREAD: usize = 1 << 18;

    /// Runs `map` on this thread, and on as many of the pool's as its work is worth.
    pub(super) fn run<Tasks, NewScratch, RunTask, Scratch, E>(
        map: ParallelMap<Tasks, NewScratch, RunTask>,
        scratch: &mut Scratch,
        report: &mut dyn FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E>
    where
        Tasks: Iterator<Item: Send> + Send,
        NewScratch: Fn() -> Scratch + Sync,
        RunTask: Fn(&mut Scratch, Tasks::Item) -> Result<(), E> + Sync,
        E: Send,
    {
        let useful_threads = 1 + map.total_steps / STEPS_WORTH_A_THREAD;
        let thread_count = rayon::current_num_threads().min(useful_threads);
        let shared = SharedTasks::new(map.tasks);

        rayon::in_place_scope(|scope| {
            for _ in 1..thread_count {
                scope.spawn(|_| {
                    let mut scratch = (map.new_scratch)();
                    shared.work_through(|_, task| (map.run_task)(&mut scratch, task));
                });
            }
            shared.work_through(|started, task| {
                report(started)?;
                (map.run_task)(scratch, task)
            });
        });
        shared.into_result()
    }

    /// The tasks that no thread has started. The first failure replaces them, which stops every
    /// thread.
    struct SharedTasks<Tasks, E>(Mutex<Result<Enumerate<Tasks>, E>>);

    impl<Tasks: Iterator, E> SharedTasks<Tasks, E> {
        fn new(tasks: Tasks) -> Self {
            Self(Mutex::new(Ok(tasks.enumerate())))
        }

        /// Takes tasks and runs them, each with its index, until none is left or one has failed.
        fn work_through(&self, mut run_task: impl FnMut(usize, Tasks::Item) -> Result<(), E>) {
            while let Some((index, task)) = self.take_next() {
                if let Err(error) = run_task(index, task) {
                    self.fail(error);
                }
            }
        }

        fn take_next(&self) -> Option<(usize, Tasks::Item)> {
            match &mut *self.lock() {
                Ok(tasks) => tasks.next(),
                Err(_) => None,
            }
        }

        fn fail(&self, error: E) {
            let mut state = self.lock();
            if state.is_ok() {
                *state = Err(error);
            }
        }

        fn into_result(self) -> Result<(), E> {
            let state = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
            state.map(drop)
        }

        /// Poison is ignored, because rayon passes a thread's panic on to the caller anyway.
        fn lock(&self) -> MutexGuard<'_, Result<Enumerate<Tasks>, E>> {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)
        }
    }
}
