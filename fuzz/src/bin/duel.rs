#![no_main]

use leitai::duel;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = leitai::text::decode(bytes.to_vec());
    let rules = duel::Rules::default();
    if let Ok(read) = duel::read(&String::from_utf8_lossy(bytes), &rules) {
        let clean: String = read.value.iter().map(ToString::to_string).collect();
        assert_eq!(duel::read(&clean, &rules).unwrap().value, read.value);
    }
});
