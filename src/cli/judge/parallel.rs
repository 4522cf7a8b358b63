//! Work on a list, shared among threads.

use crate::failure::Failure;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results are in the order of `items`. Each thread makes its own `tool`, which therefore need
/// not be `Send`. After a failure no further item is begun.
pub fn map<Item: Sync, Tool, Done: Send>(
    items: &[Item],
    threads: usize,
    tool: impl Fn() -> Result<Tool, Failure> + Sync,
    work: impl Fn(&Tool, &Item) -> Result<Done, Failure> + Sync,
) -> Result<Vec<Done>, Failure> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let (tool, mut done) = (tool()?, Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return Ok(done) };
            let result = work(&tool, item);
            done.push((index, result.inspect_err(|_| next.store(items.len(), Ordering::Relaxed))?));
        }
    };
    let shares: Result<Vec<Vec<_>>, Failure> = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads.min(items.len())).map(|_| scope.spawn(take_turns)).collect();
        let first_share = take_turns();
        let others = others.into_iter().map(|thread| thread.join().expect("no work panics"));
        [first_share].into_iter().chain(others).collect()
    });
    let mut done: Vec<_> = shares?.into_iter().flatten().collect();
    done.sort_by_key(|&(index, _)| index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
