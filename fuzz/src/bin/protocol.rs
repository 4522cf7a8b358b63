#![no_main]

use leitai::zombies::{self, Billy, BoardKind, Reply};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut referee = Billy::new(zombies::generate(BoardKind::Uniform, 7, 1).unwrap());
    for line in text.lines() {
        if let Ok(Reply::End { margin, target }) = referee.reply_to(line) {
            assert!(margin <= target, "nobody beats Billy");
        }
    }
});
