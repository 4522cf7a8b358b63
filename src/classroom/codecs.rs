//! What reading a class's files needs from its platform. The page already has an inflater and the
//! tables of every encoding, so the core brings neither.

use crate::base::refusal::{Cause, Refusal};
use crate::base::text;

/// Turns packed bytes into plain ones, and bytes into text.
pub trait Codecs {
    /// Unpacks raw DEFLATE, stopping after `size` bytes. The caller checks the result.
    fn inflate(&self, packed: &[u8], size: usize) -> Option<Vec<u8>>;

    /// Nothing unless every byte is valid in the encoding, which is a WHATWG label.
    fn decode(&self, encoding: &str, bytes: &[u8]) -> Option<String>;

    /// A file's text, in whichever encoding it is.
    fn text(&self, bytes: &[u8]) -> Result<String, Refusal> {
        let text = text::encodings(bytes)?.iter().find_map(|label| self.decode(label, bytes));
        text.ok_or(Cause::Encoding.into())
    }
}

/// The codecs of any program that is not a page.
#[cfg(not(target_arch = "wasm32"))]
pub struct NativeCodecs;

#[cfg(not(target_arch = "wasm32"))]
impl Codecs for NativeCodecs {
    fn inflate(&self, packed: &[u8], size: usize) -> Option<Vec<u8>> {
        use std::io::Read;
        let mut plain = Vec::new();
        flate2::read::DeflateDecoder::new(packed).take(size as u64).read_to_end(&mut plain).ok()?;
        Some(plain)
    }

    fn decode(&self, encoding: &str, bytes: &[u8]) -> Option<String> {
        encoding_rs::Encoding::for_label(encoding.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(bytes)
            .map(String::from)
    }
}
