#![no_main]

use leitai::iq;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rules = iq::Rules::default();
    if let Ok(read) = iq::read(text, &rules) {
        assert_eq!(iq::read(&iq::spell(&read.value), &rules).unwrap().value, read.value);
        let answer = iq::solve(&read.value, &rules);
        assert_eq!(iq::read_answer(&answer.to_string()).unwrap().value, answer);
    }
});
