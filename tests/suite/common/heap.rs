//! The system allocator, wrapped to measure one thread's use of it. The benchmarks share this file.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

/// What some work asked of the allocator. Bytes that were held before it began do not count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub allocations: usize,
    /// The bytes held at the end.
    pub held: isize,
    /// The most bytes held at once.
    pub peak: isize,
    /// The allocation that is made to fail, counting from 1.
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
    let usage = USAGE.take().unwrap();
    (result, usage)
}

/// Records that a block changes its size, and says whether it may.
fn record(old_size: usize, new_size: usize) -> bool {
    let Some(mut usage) = USAGE.get() else {
        return true;
    };
    if new_size > 0 {
        usage.allocations += 1;
    }
    usage.held += new_size as isize - old_size as isize;
    usage.peak = usage.peak.max(usage.held);
    USAGE.set(Some(usage));
    usage.allocations != usage.refused
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call goes to `System` unchanged or reports failure, and `record` does not allocate.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let is_allowed = record(0, layout.size());
        if !is_allowed {
            return null_mut();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let is_allowed = record(0, layout.size());
        if !is_allowed {
            return null_mut();
        }
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let is_allowed = record(layout.size(), new_size);
        if !is_allowed {
            return null_mut();
        }
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        record(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
