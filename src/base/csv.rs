//! CSV that Excel opens as written, on Chinese Windows too.

/// Without this mark Excel reads the file in the system's code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One line, with its line end. No cell can become a formula.
pub fn row(cells: &[String]) -> String {
    cells.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n"
}

fn cell(text: &str) -> String {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        // Excel drops leading zeros and shows long numbers as 2.02E+11. A tab after keeps them text.
        let mangled = digits.len() > 11 || (digits.len() > 1 && digits.starts_with('0'));
        return if mangled && digits == text { format!("\"{text}\t\"") } else { text.into() };
    }
    // So does one with a letter E, which Excel takes for a power of ten.
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if text.split_once(['E', 'e']).is_some_and(|(left, right)| is_digits(left) && is_digits(right))
    {
        return format!("\"{text}\t\"");
    }
    let first = crate::base::text::folded(text.trim_start()).next();
    let formula = first.is_some_and(|c| "=+-@".contains(c)) || text.starts_with(['\t', '\r', '\n']);
    let guard = if formula { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_csv_cell_is_a_formula() {
        let cells =
            ["=1+1", " @x", "＝A1", "-5", "-5+1", "a,\"b\"", "007", "15010101"].map(String::from);
        assert_eq!(row(&cells), "'=1+1,' @x,'＝A1,-5,'-5+1,\"a,\"\"b\"\"\",\"007\t\",15010101\r\n");
        assert_eq!(row(&["2023E101".into(), "E101".into()]), "\"2023E101\t\",E101\r\n");
    }
}
