//! What a Linux target's `core` expects of the C library, which this program does not link.
//!
//! Volatile accesses keep the compiler from turning these loops into calls to themselves. The
//! callers' duties are those of the C functions.

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    unsafe { memmove(to, from, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    let copy = |at| unsafe { to.add(at).write_volatile(from.add(at).read()) };
    if to.cast_const() < from {
        (0..length).for_each(copy);
    } else {
        (0..length).rev().for_each(copy);
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut u8, byte: i32, length: usize) -> *mut u8 {
    (0..length).for_each(|at| unsafe { to.add(at).write_volatile(byte as u8) });
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    let read = |bytes: *const u8, at| i32::from(unsafe { bytes.add(at).read_volatile() });
    let mut differences = (0..length).map(|at| read(left, at) - read(right, at));
    differences.find(|&difference| difference != 0).unwrap_or(0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn bcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    unsafe { memcmp(left, right, length) }
}

// Code that was built to unwind names these two. A panic here exits, so they never run.

#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    super::exit(1)
}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Resume() -> ! {
    super::exit(1)
}
