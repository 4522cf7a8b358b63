use leitai::refusal::Refusal;
use leitai::{duel, iq, zombies};
use serde_json::Value;

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn solve(game: &str, input: &str) -> Result<String, Refusal> {
    Ok(match game {
        "duel" => {
            let rules = duel::Rules::default();
            let cases = duel::read(input, &rules)?.value;
            cases.iter().map(|case| duel::solve(case, &rules).unwrap().to_string()).collect()
        }
        "iq" => {
            let rules = iq::Rules::default();
            iq::solve(&iq::read(input, &rules)?.value, &rules).to_string()
        }
        _ => zombies::read(input)?.value.solve().to_string(),
    })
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
