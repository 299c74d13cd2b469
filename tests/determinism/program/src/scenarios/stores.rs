//! Items put in and taken out of a store, by handles that may be stale.

use surefoot::Store;

use crate::log::Log;
use crate::random::Random;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let mut store = Store::<i32, 6>::new();
    let mut handles = [None; 8];
    for _ in 0..100 {
        let handle = &mut handles[random.range(0..=7) as usize];
        match random.range(0..=9) {
            0 => store.retain(|item| *item % 3 != 0),
            1..=3 => log.observe(handle.and_then(|handle| store.remove(handle))),
            4 => *handle = store.handle_at(random.range(0..=6) as usize),
            _ => {
                *handle = store.insert(random.extreme()).ok();
                log.event("a full store", handle.is_none());
            }
        }
        for handle in handles.into_iter().flatten() {
            log.observe(store.get(handle).copied());
            log.event("a stale handle", store.get(handle).is_none());
        }
        store.items().iter().for_each(|&item| log.observe(item));
        log.end_tick();
    }
}
