//! How much may be handed in.

use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{self, MIB};
use crate::problem::OUTPUT_LIMIT;

pub const FILES_LIMIT: usize = 5000;
pub const TOTAL_LIMIT: usize = 128 * MIB;

/// Refuses a batch of hand-ins by their sizes alone. An oversized one is never read, so it spoils
/// nothing else.
pub fn check_batch(sizes: &[u64]) -> Result<(), Refusal> {
    if sizes.len() > FILES_LIMIT {
        return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) }.into());
    }
    let read = sizes.iter().filter(|&&size| size <= OUTPUT_LIMIT as u64);
    text::check_size(read.sum(), TOTAL_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_is_refused_by_what_would_be_read() {
        let full = OUTPUT_LIMIT as u64;
        assert_eq!([check_batch(&[full; 128]), check_batch(&[full + 1; 200])], [Ok(()), Ok(())]);
        assert_eq!(check_batch(&[full; 129]), Err(Cause::TooLarge { mib: 128 }.into()));
        assert_eq!(check_batch(&[0; 5001]), Err(Cause::TooManyFiles { limit: 5000 }.into()));
    }
}
