//! Tells encodings apart by their bytes. The tables stay with the caller: the page has
//! `TextDecoder`, the command `encoding_rs`.

use crate::base::refusal::{Cause, Refusal};

/// How much of a file the guess looks at.
pub const SNIFFED: usize = 1 << 16;

/// WHATWG labels to try in order, each strictly. If none decodes, the cause is [`Cause::Encoding`].
pub fn encodings(bytes: &[u8]) -> Result<&'static [&'static str], Refusal> {
    let head = &bytes[..bytes.len().min(SNIFFED)];
    if let Some(labels) = utf16(head) {
        return Ok(labels);
    }
    let control = |&byte: &u8| byte < 9 || ((14..32).contains(&byte) && !matches!(byte, 26 | 27));
    if head.iter().any(control) {
        return Err(Cause::Binary.into());
    }
    Ok(if looks_like_big5(head) { &["utf-8", "big5", "gbk"] } else { &["utf-8", "gbk", "big5"] })
}

fn utf16(head: &[u8]) -> Option<&'static [&'static str]> {
    // Without a byte-order mark, UTF-16 shows as ASCII with a zero byte on one side.
    let ascii = |low: usize| {
        let is_text = |unit: &&[u8]| unit[1 - low] == 0 && matches!(unit[low], 9..=13 | 32..=126);
        head.chunks_exact(2).filter(is_text).count()
    };
    let has_null = || head.chunks_exact(2).any(|unit| unit == [0, 0]);
    match head {
        _ if !head.contains(&0) && !matches!(head, [0xfe | 0xff, ..]) => None,
        _ if has_null() => None,
        [0xff, 0xfe, ..] => Some(&["utf-16le"]),
        [0xfe, 0xff, ..] => Some(&["utf-16be"]),
        _ if ascii(0) * 6 > head.len() => Some(&["utf-16le"]),
        _ if ascii(1) * 6 > head.len() => Some(&["utf-16be"]),
        _ => None,
    }
}

/// Most GBK text is valid Big5 and the reverse, so weigh where each keeps its common characters.
/// Full-width digits, letters and punctuation count most, because they carry the data.
fn looks_like_big5(head: &[u8]) -> bool {
    let mut lead_for_big5 = 0;
    let mut bytes = head.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let pair = (lead, bytes.next().unwrap_or(0));
        lead_for_big5 += match pair {
            (0xa2, 0xaf..=0xb8 | 0xcf..=0xfe) | (0xa3, 0x40..=0x43) | (0xa1, 0x40..=0x7e) => 4,
            (0xa4..=0xc6, _) => 1,
            _ => 0,
        };
        lead_for_big5 -= match pair {
            (0xa3, 0xa1..) | (0xa1, 0xa1..=0xa3) => 4,
            (0xb0..=0xd7, 0xa1..) => 1,
            _ => 0,
        };
    }
    lead_for_big5 > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_are_told_apart() {
        let decode = |bytes: &[u8]| {
            encodings(bytes).unwrap().iter().find_map(|label| {
                let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
                encoding
                    .decode_without_bom_handling_and_without_replacement(bytes)
                    .map(String::from)
            })
        };
        for (encoding, text) in [
            (encoding_rs::GBK, "４０\nＸ　７，５０"),
            (encoding_rs::BIG5, "４０\nＸ　７，５０"),
            (encoding_rs::BIG5, "４０"),
            (encoding_rs::GBK, "第三题 输入样例\n40"),
            (encoding_rs::BIG5, "第三題 測資範例\n40"),
            (encoding_rs::UTF_8, "第三题\n40"),
        ] {
            assert_eq!(
                decode(&encoding.encode(text).0).as_deref(),
                Some(text),
                "{}",
                encoding.name()
            );
        }
        for text in ["\u{feff}４０", "题\n40 X 7"] {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(
                    decode(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()).unwrap(),
                    text
                );
            }
        }
        assert_eq!(encodings(b"PK\x03\x04\x14\0\0\0").unwrap_err().cause, Cause::Binary);
    }
}
