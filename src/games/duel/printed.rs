//! Finds the answer among whatever else a program printed.

use super::case::Answer;
use crate::base::text::folded;

/// Finds an answer wherever the text gives both heroes a cell and a life. A fraction is rounded
/// down, so that a program that keeps an attack's fraction never gets the right life.
pub fn find_answers(text: &str) -> Vec<Answer> {
    find_each(text, number).into_iter().map(Answer).collect()
}

/// The same answers, with each figure as it was printed.
pub fn find_figures(text: &str) -> Vec<[[String; 2]; 2]> {
    find_each(text, |word| number(word).map(|_| word.trim_end_matches('.').into()))
}

fn find_each<Figure>(text: &str, read: fn(&str) -> Option<Figure>) -> Vec<[[Figure; 2]; 2]> {
    let text: String = folded(text).collect();
    let (mut answers, mut heroes) = (Vec::new(), [None, None]);
    for line in text.lines() {
        let is_letter = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
        let mut starts: Vec<usize> = line.match_indices(['X', 'Z']).map(|(at, _)| at).collect();
        starts.retain(|&at| !is_letter(at + 1) && !is_letter(at.wrapping_sub(1)));
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(line.len());
            let words = line[start..end].split(|c: char| !c.is_ascii_digit() && !"-.".contains(c));
            if let Ok(figures) = words.filter_map(read).collect::<Vec<_>>().try_into() {
                heroes[usize::from(line[start..].starts_with('Z'))] = Some(figures);
            }
            if let [Some(x), Some(z)] = heroes {
                answers.push([x, z]);
                heroes = [None, None];
            }
        }
    }
    answers
}

fn number(word: &str) -> Option<i64> {
    let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
    let is_lower = whole.starts_with('-') && decimals.contains(|c| ('1'..='9').contains(&c));
    Some(whole.parse::<i64>().ok()?.saturating_sub(is_lower.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_after_prompts_among_labels_and_beside_an_echo() {
        for text in [
            "请输入X的信息：请输入Z的信息：X 11 10\nZ 4 -5\n按任意键退出",
            "Next: Z 位置 4 生命 -5; x 位置 11 生命 10.",
            "X 7 50 40 100\nZ 10 50 40 100\nX 11 10.6\nZ 4 -4.2",
        ] {
            assert_eq!(find_answers(text), [Answer([[11, 10], [4, -5]])], "{text}");
        }
        assert_eq!(find_answers("11 10\n4 -5\nX 11 10"), []);
    }
}
