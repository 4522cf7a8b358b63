//! The one source of chance. Links hold seeds, so this stream must never change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32 (XSH RR 64/32), seeded as the reference `pcg32_srandom(seed, stream)`.
pub struct Random(Pcg32);

impl Random {
    /// Two streams of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Random(Pcg32::new(seed, stream))
    }

    /// `⌊draw × bound / 2³²⌋`, from exactly one draw.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// From `min` to `max`, both included.
    pub fn between(&mut self, min: i32, max: i32) -> i32 {
        min + self.below((max - min + 1) as u32) as i32
    }

    /// One of `items`, which must not be empty, from exactly one draw.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// Fisher–Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// 64-bit FNV-1a: turns text into a seed or a storage key.
pub fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_reference_programs() {
        // The first draws of pcg32-demo, whose seed is 42 and stream 54.
        let mut random = Random::new(42, 54);
        assert_eq!([(); 3].map(|()| random.below(1 << 16)), [0xa15c, 0x7b47, 0xba1d]);
    }

    #[test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(hash(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
