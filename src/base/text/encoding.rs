//! Bytes as text, in the encodings that a class uses: UTF-8, UTF-16, GBK and Big5.

use super::characters::folded;
use crate::base::refusal::{Cause, Refusal};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8};

/// How many bytes tell whether a file is text, and in which encoding.
const SAMPLE: usize = 1 << 16;

/// A file's text, without any byte-order mark, and the encoding that it was in.
pub fn decode(bytes: Vec<u8>) -> Result<(String, &'static Encoding), Refusal> {
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        let text = decode_as(encoding, &bytes[mark..]).ok_or(Cause::Encoding)?;
        return refuse_binary(text.as_bytes()).map(|()| (text, encoding));
    }
    refuse_binary(&bytes)?;
    String::from_utf8(bytes).map(|text| (text, UTF_8)).or_else(|error| {
        let encoding = chinese_encoding(error.as_bytes());
        Ok((decode_as(encoding, error.as_bytes()).ok_or(Cause::Encoding)?, encoding))
    })
}

/// Text in the encoding of that name, or in UTF-8 if there is none. Nothing if it lacks a character.
/// A file is saved as it came, since an older Chinese editor reads nothing else.
pub fn encode(text: &str, encoding: &str, has_bom: bool) -> Option<Vec<u8>> {
    let encoding = Encoding::for_label(encoding.as_bytes()).unwrap_or(UTF_8);
    // encoding_rs only reads UTF-16, which `decode` knows by its mark alone.
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
    };
    match encoding.name() {
        "UTF-16LE" => Some(utf16(u16::to_le_bytes)),
        "UTF-16BE" => Some(utf16(u16::to_be_bytes)),
        "UTF-8" if has_bom => Some(format!("\u{feff}{text}").into()),
        _ => {
            let (bytes, _, lacks_some) = encoding.encode(text);
            (!lacks_some).then(|| bytes.into())
        }
    }
}

/// Nothing unless every byte is valid in the encoding.
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// Text has no control characters but spacing, a console's escapes and the end-of-file mark of DOS.
fn refuse_binary(bytes: &[u8]) -> Result<(), Refusal> {
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if bytes.iter().take(SAMPLE).any(is_control) { Err(Cause::Binary.into()) } else { Ok(()) }
}

/// GBK or Big5, for bytes that are not UTF-8.
pub fn chinese_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if guess == GBK || guess == BIG5 {
        return guess;
    }
    // chardetng takes a few characters, such as `第3题` or `ＩＱ`, for Cyrillic or Korean. The valid
    // reading with more full-width letters and digits is then the right one, and GBK wins a tie.
    let [gbk, big5] = [GBK, BIG5].map(|encoding| {
        decode_as(encoding, bytes).map(|text| folded(&text).filter(char::is_ascii).count())
    });
    if big5 > gbk { BIG5 } else { GBK }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_are_told_apart() {
        for (encoding, text) in [
            (GBK, "４０\nＸ　７，５０"),
            (BIG5, "４０\nＸ　７，５０"),
            (BIG5, "４０"),
            (GBK, "第3题\n８"),
            (GBK, "第三题 输入样例\n40"),
            (BIG5, "第三題 測資範例\n40"),
            (UTF_8, "第三题\n40"),
        ] {
            assert_eq!(decode(encoding.encode(text).0.into()), Ok((text.into(), encoding)));
        }
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = "\u{feff}４０".encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(decode(bytes).unwrap().0, "４０");
        }
    }

    #[test]
    fn a_file_is_written_back_byte_for_byte_and_no_character_is_dropped() {
        // The second byte of 功 is a backslash, and Big5 has 十 twice.
        for (text, name, bytes) in [
            ("// 内力", "GBK", b"// \xc4\xda\xc1\xa6"),
            ("// 十功", "Big5", b"// \xa4\x51\xa5\x5c"),
        ] {
            assert_eq!(decode(bytes.into()).unwrap().1.name(), name);
            assert_eq!(encode(text, name, false).unwrap(), bytes);
        }
        for bytes in [&b"\xef\xbb\xbfint"[..], b"\xff\xfei\0", b"\xfe\xff\0i"] {
            let (text, encoding) = decode(bytes.into()).unwrap();
            assert_eq!(encode(&text, encoding.name(), true).unwrap(), bytes);
        }
        assert_eq!(encode("伤害", "Big5", false), None);
        assert_eq!(encode("🙂", "GBK", false), None);
    }

    #[test]
    fn what_is_not_text_in_one_of_them_is_refused() {
        assert_eq!(decode(b"PK\x03\x04\x14\0\0\0".into()), Err(Cause::Binary.into()));
        assert_eq!(decode(b"Jos\xe9\n".into()), Err(Cause::Encoding.into()));
    }
}
