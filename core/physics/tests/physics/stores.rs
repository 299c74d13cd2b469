//! Stores and their handles.

use fastrand::Rng;
use surefoot::{Full, Store};

#[test]
fn a_store_behaves_like_a_list_and_no_handle_ever_names_another_item() {
    let rng = &mut Rng::with_seed(8);
    let (mut store, mut list, mut ever) = (Store::<u32, 8>::new(), Vec::new(), Vec::new());
    for item in 0..3000 {
        match rng.u8(..8) {
            0 => {
                let divisor = rng.u32(2..5);
                store.retain(|item| *item % divisor != 0);
                list.retain(|item| item % divisor != 0);
            }
            1..3 if !list.is_empty() => {
                let index = rng.usize(..list.len());
                assert_eq!(
                    store.remove(store.handle_at(index).unwrap()),
                    Some(list.remove(index))
                );
            }
            _ if list.len() == 8 => assert_eq!(store.insert(item), Err(Full(item))),
            _ => {
                ever.push((store.insert(item).unwrap(), item));
                list.push(item);
            }
        }
        assert_eq!(store.items(), list);
        for (handle, item) in ever.iter().rev().take(40) {
            assert_eq!(store.get(*handle), list.contains(item).then_some(item));
        }
    }
}

#[test]
fn an_item_can_be_changed_through_its_handle() {
    let mut store = Store::<u32, 2>::new();
    let [_, second] = [1, 2].map(|item| store.insert(item).unwrap());
    *store.get_mut(second).unwrap() = 7;
    assert_eq!(store.items(), [1, 7]);
}
