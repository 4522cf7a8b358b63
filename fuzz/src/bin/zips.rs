//! A class's download: any bytes as a zip or a workbook, and any lines as its files' names.
#![no_main]

use leitai::classroom::{ClassFile, Sorter, Unpacker, add_files};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut unpacker = Unpacker::default();
    let _ = unpacker.add("all.zip", "", Ok(bytes));
    let _ = unpacker.add("list.xls", "", Ok(bytes));
    let (mut files, text) = (unpacker.finish(), String::from_utf8_lossy(bytes));
    let named = text.lines().take(20).map(|path| ClassFile::new(path, "", Ok("1".into())));
    add_files(&mut files, named.collect());
    let class = Sorter::default().sort(&files);
    let mut owned: Vec<_> = class.entries.iter().flat_map(|entry| &entry.files).collect();
    owned.sort();
    assert!(owned.windows(2).all(|pair| pair[0] != pair[1]), "a file is in two rows");
});
