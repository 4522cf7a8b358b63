//! Decoding and tokenising what people type, with positions.

mod characters;
mod encoding;
mod lines;
mod read;
mod titles;
mod words;

pub use characters::{fold, folded, is_invisible, snippet};
pub use encoding::{decode, encode};
pub use lines::{Line, Lines};
pub use read::{INPUT_LIMIT, MIB, Note, Read, check_size};
pub use titles::skip_titles;
pub use words::{Commas, Word, Words, number_in};

pub(crate) use characters::{
    caseless, is_separator, shortened, without_accents, without_leading_zeros,
};
pub(crate) use encoding::{chinese_encoding, decode_as};
pub(crate) use words::has_fraction;
