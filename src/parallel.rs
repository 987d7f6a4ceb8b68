//! Work on all cores, for the parts of the program that treat many files alike.

use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

/// Items differ much in their cost, so a thread takes only a few at a time.
const MOST_AT_A_TIME: usize = 8;
/// So many cheap items are not worth waking other threads for.
const FEW: usize = 200;

/// What a function gives for each item, in their order.
pub fn map<'a, I: Sync, T: Send>(items: &'a [I], work: impl Fn(&'a I) -> T + Sync) -> Vec<T> {
    let results: Vec<Mutex<Option<T>>> = items.iter().map(|_| Mutex::default()).collect();
    for_each_index(items.len(), &|index| {
        let result = work(&items[index]);
        *results[index].lock().expect("workers do not panic") = Some(result);
    });
    let taken = |result: Mutex<Option<T>>| result.into_inner().expect("workers do not panic");
    results.into_iter().filter_map(taken).collect()
}

/// [`map`], for items that each take only microseconds.
pub fn map_cheap<'a, I: Sync, T: Send>(items: &'a [I], work: impl Fn(&'a I) -> T + Sync) -> Vec<T> {
    if items.len() <= FEW {
        items.iter().map(work).collect()
    } else {
        map(items, work)
    }
}

/// It is not generic, so that rayon's machinery is compiled once rather than for every caller.
fn for_each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let indices = (0..count).into_par_iter();
    indices.with_max_len(MOST_AT_A_TIME).for_each(work);
}

/// What a cell holds, once it has been worked out. That is done outside the cell, because a thread
/// that waits for others may be handed a job that needs it.
pub fn kept<T>(cell: &OnceLock<T>, work_out: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = work_out();
        cell.get_or_init(|| value)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        for count in [0, 1, 1000] {
            let items: Vec<usize> = (0..count).collect();
            assert_eq!(super::map(&items, |&item| item), items);
            assert_eq!(super::map_cheap(&items, |&item| item), items);
        }
    }
}
