//! The fast path, for a file exactly in our format. Anything else is left to the tolerant reader,
//! so this one never reports an error.

use super::board::{Board, SIZE_LIMIT};

/// The longest row of our format: 4000 counts of five digits, their spaces and a line end.
const LONGEST_LINE: usize = 6 * SIZE_LIMIT + 2;
/// Numbers are read eight bytes at a time, so this much must follow the last one.
const SLACK: usize = 8;
const BUFFER: usize = 1 << 17;

/// Reads a stream in pieces, so that the text of a large board is never held whole.
pub fn read_clean(mut source: impl std::io::Read) -> Option<Board> {
    let mut buffer = vec![0; BUFFER + SLACK + 1];
    let (mut start, mut end, mut finished) = (0, 0, false);
    let (mut cells, mut n, mut rows) = (Vec::new(), 0, 0);
    let mut line = [0; SIZE_LIMIT];
    loop {
        if !finished && end - start < LONGEST_LINE {
            buffer.copy_within(start..end, 0);
            (start, end) = (0, end - start);
            while !finished && end < BUFFER {
                let read = source.read(&mut buffer[end..BUFFER]).ok()?;
                (end, finished) = (end + read, read == 0);
            }
            // A last line may lack its end. The zeros stop a number from running on.
            buffer[end..].fill(0);
            if finished && end > 0 && buffer[end - 1] != b'\n' {
                buffer[end] = b'\n';
                end += 1;
            }
        }
        let text = &buffer[start..];
        if n == 0 {
            start += row(text, &mut line[..1])?;
            n = line[0].into();
            Board::check_size(n).ok()?;
        } else if rows < n {
            // Memory for all the cells is reserved only once a first row bears N out.
            cells.reserve_exact(if rows == 1 { n * n - n } else { 0 });
            start += row(text, &mut line[..n])?;
            cells.extend_from_slice(&line[..n]);
            rows += 1;
        } else {
            let blank = buffer[start..end].iter().all(|byte| matches!(byte, b'\r' | b'\n'));
            return (finished && blank).then(|| Board::new(n, cells).ok())?;
        }
    }
}

/// Fills `cells` from one line, and returns the line's length with its end.
fn row(text: &[u8], cells: &mut [u16]) -> Option<usize> {
    let (mut at, mut cells) = (0, cells.iter_mut());
    while let Some(cell) = cells.next() {
        let bytes = u64::from_le_bytes(*text.get(at..)?.first_chunk()?);
        let ends = not_digits(bytes);
        let (first, second) =
            (ends.trailing_zeros() / 8, (ends & ends.wrapping_sub(1)).trailing_zeros() / 8);
        let is_space = |place: u32| (bytes >> (8 * place)) as u8 == b' ';
        *cell = number(bytes, first)?;
        // Finding where a number ends is the slow part, and eight bytes often hold two.
        let mut end = first;
        if second < 8
            && second > first + 1
            && is_space(first)
            && let Some(cell) = cells.next()
        {
            *cell = number(bytes >> (8 * first + 8), second - first - 1)?;
            end = second;
        }
        at += end as usize + 1;
        if !is_space(end) {
            break;
        }
    }
    at = at.checked_sub(1).filter(|_| cells.len() == 0)?;
    match text[at..] {
        [b'\n', ..] => Some(at + 1),
        [b'\r' | b' ', b'\n', ..] => Some(at + 2),
        [b' ', b'\r', b'\n', ..] => Some(at + 3),
        _ => None,
    }
}

const EACH: u64 = 0x0101_0101_0101_0101;

/// The top bit of each byte that is not a digit.
fn not_digits(bytes: u64) -> u64 {
    let values = bytes ^ (EACH * b'0' as u64);
    (((values & (EACH * 0x7f)) + EACH * 0x76) | values) & (EACH * 0x80)
}

/// The count in the first `digits` bytes. No branch depends on the length, which a processor could
/// not predict.
fn number(bytes: u64, digits: u32) -> Option<u16> {
    if !(1..=5).contains(&digits) {
        return None;
    }
    // Push the digits to the top, then add up neighbours: pairs, fours, all eight.
    let mut sum = (bytes & (EACH * 0x0f)) << (64 - 8 * digits);
    sum = (sum.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    sum = (sum.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    sum = sum.wrapping_mul(10_000 << 32 | 1) >> 32;
    u16::try_from(sum).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anything_unusual_is_left_to_the_tolerant_reader() {
        assert_eq!(read_clean(&b"2\n1 22\n65535 0"[..]), Board::new(2, vec![1, 22, 65535, 0]).ok());
        for text in
            ["2\n1\n3 4", "2\n1 2 3\n3 4", "2\n1  2\n3 4", "1\n65536", "1\n100000", "1\n1\n1"]
        {
            assert_eq!(read_clean(text.as_bytes()), None, "{text:?}");
        }
    }
}
