//! Rows of text in aligned columns.

use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub fn print(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.iter().try_for_each(|row| {
        let pad =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
        writeln!(out, "{}", row.iter().zip(&widths).map(pad).collect::<String>().trim_end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_under_wide_characters_and_short_rows() {
        let rows = [&["王芳", "1", "x"][..], &["Li", "100"], &["", "", "y"]];
        let rows = rows.map(|row| row.iter().map(ToString::to_string).collect());
        let mut out = Vec::new();
        print(&mut out, &rows).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "王芳  1    x\nLi    100\n           y\n");
    }
}
