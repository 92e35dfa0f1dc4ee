//! The system allocator, with a meter for one thread's use of it. The benchmarks share this file.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub allocations: usize,
    /// The bytes held at the end, and the most held at once, beyond those held at the beginning.
    pub held: isize,
    pub peak: isize,
    refused: usize,
}

thread_local!(static USAGE: Cell<Option<Usage>> = const { Cell::new(None) });

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    measure_refusing(0, work)
}

/// As `measure`, but the allocation numbered `refused`, counting from 1, fails.
pub fn measure_refusing<T>(refused: usize, work: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.set(Some(Usage {
        refused,
        ..Usage::default()
    }));
    let result = work();
    (result, USAGE.take().unwrap())
}

/// Notes a change of size, and says whether it may go ahead.
fn note(old_size: usize, new_size: usize) -> bool {
    let Some(mut usage) = USAGE.get() else {
        return true;
    };
    usage.allocations += usize::from(new_size > 0);
    usage.held += new_size as isize - old_size as isize;
    usage.peak = usage.peak.max(usage.held);
    USAGE.set(Some(usage));
    usage.allocations != usage.refused
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: every call goes to `System` unchanged or reports failure, and `note` does not allocate.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if note(0, layout.size()) {
            unsafe { System.alloc(layout) }
        } else {
            null_mut()
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if note(0, layout.size()) {
            unsafe { System.alloc_zeroed(layout) }
        } else {
            null_mut()
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if note(layout.size(), new_size) {
            unsafe { System.realloc(block, layout, new_size) }
        } else {
            null_mut()
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
