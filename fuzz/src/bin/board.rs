#![no_main]

use leitai::zombies;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The title keeps the text off the fast path, which must agree wherever it answers.
    let tolerant = zombies::read(&format!("title\n{text}")).ok().map(|read| read.value);
    if let Some(board) = zombies::read_clean(text.as_bytes()) {
        assert_eq!(tolerant, Some(board));
    }
});
