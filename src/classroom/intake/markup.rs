//! Reads the tables that school systems export as `.xls`: a web page, or Excel 2003's XML.

use super::file::Flaw;
use super::sheets::{MOST_COLUMNS, Sheets};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Whether the text is a web page or XML, perhaps packed as a mail is. Some pages begin with a title.
pub fn is_markup(text: &str) -> bool {
    let start = regex!(concat!(
        r"(?i)^\x{feff}?\s*",
        r"(<(!|\?xml|html|head|meta|style|script|body|div|workbook)|MIME-Version:|.*<table[\s>])"
    ));
    start.is_match(text)
}

/// The cells of its tables, as a workbook's are given. With none, it is an `.xls` that cannot be read.
pub fn read_markup(text: &str) -> Result<String, Flaw> {
    if text.trim_start().starts_with("MIME-Version:") {
        return Err(Flaw::OldSheet);
    }
    let mut emitter = DefaultEmitter::default();
    // In a page, what is in `<script>` and `<style>` is no markup.
    emitter.naively_switch_states(!text.contains("<Workbook"));
    let mut grid = Grid::default();
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => grid.open(&tag)?,
            Token::EndTag(tag) if matches!(local_name(&tag.name), b"td" | b"th" | b"cell") => {
                grid.end_cell()?
            }
            // In XML, a sheet's options follow its cells.
            Token::String(text)
                if grid.cell.is_none()
                    && matches!(&text[..], b"SheetHidden" | b"SheetVeryHidden") =>
            {
                grid.sheets.drop_sheet()
            }
            Token::String(text) => grid.add_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    grid.end_cell()?;
    Some(grid.sheets.text).filter(|text| !text.is_empty()).ok_or(Flaw::OldSheet)
}

/// A name without its XML prefix, such as `ss:`.
fn local_name(name: &[u8]) -> &[u8] {
    name.rsplit(|&byte| byte == b':').next().unwrap_or(name)
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<usize> {
    let (_, value) = tag.attributes.iter().find(|(key, _)| local_name(key) == name.as_bytes())?;
    String::from_utf8_lossy(value).trim().parse::<u16>().ok().map(usize::from)
}

/// Places each cell in its row and column.
#[derive(Default)]
struct Grid {
    sheets: Sheets,
    /// How many rows have begun. A page's tables are one sheet, since headings may have their own.
    rows: usize,
    next_column: usize,
    /// For each column, the last row that a merged cell above reaches.
    merged_until: Vec<usize>,
    /// The column and text of the cell that is being read.
    cell: Option<(usize, String)>,
}

impl Grid {
    fn open(&mut self, tag: &StartTag<()>) -> Result<(), Flaw> {
        match local_name(&tag.name) {
            b"worksheet" => {
                self.sheets.start_sheet();
                (self.rows, self.merged_until) = (0, Vec::new());
            }
            b"tr" | b"row" => {
                self.end_cell()?;
                (self.rows, self.next_column) = (self.rows + 1, 0);
            }
            b"td" | b"th" | b"cell" => {
                self.end_cell()?;
                self.start_cell(tag);
            }
            // A cell's note follows its text.
            b"comment" => self.end_cell()?,
            b"br" | b"p" | b"div" => self.add_text(" "),
            _ => {}
        }
        Ok(())
    }

    fn start_cell(&mut self, tag: &StartTag<()>) {
        let span = |in_page, in_xml| {
            attribute(tag, in_page)
                .or(attribute(tag, in_xml).map(|more| more + 1))
                .unwrap_or(1)
                .max(1)
        };
        self.rows = self.rows.max(1);
        self.merged_until.resize(MOST_COLUMNS, 0);
        let mut column = attribute(tag, "index").map_or(self.next_column, |n| n.saturating_sub(1));
        while self.merged_until.get(column).is_some_and(|&until| until >= self.rows) {
            column += 1;
        }
        let width = span("colspan", "mergeacross");
        for until in self.merged_until.iter_mut().skip(column).take(width) {
            *until = self.rows + span("rowspan", "mergedown") - 1;
        }
        self.next_column = (column + width).min(MOST_COLUMNS);
        self.cell = Some((column, String::new()));
    }

    fn add_text(&mut self, text: &str) {
        if let Some((_, cell)) = &mut self.cell {
            *cell += text;
        }
    }

    fn end_cell(&mut self) -> Result<(), Flaw> {
        let Some((column, text)) = self.cell.take() else { return Ok(()) };
        let words: Vec<_> = text.split_whitespace().collect();
        self.sheets.add_cell(self.rows.saturating_sub(1), column, &words.join(" "))
    }
}
