use leitai::game;
use leitai::refusal::Refusal;
use serde_json::Value;

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn solve(game: &str, input: &str) -> Result<String, Refusal> {
    Ok(game::named(game)?.solve(input, "")?.answer)
}

#[test]
fn clean_and_typed_cases_give_their_answers() {
    let all = [cases("answers"), cases("typed")].concat();
    assert_eq!(all.len(), 48);
    for case in all {
        let answer = solve(case["game"].as_str().unwrap(), case["input"].as_str().unwrap());
        assert_eq!(answer.as_deref(), Ok(case["output"].as_str().unwrap()), "{}", case["about"]);
    }
}
