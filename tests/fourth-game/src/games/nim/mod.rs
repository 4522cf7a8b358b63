//! Nim with one heap. It exists to prove that a new game needs only its own folders.

use crate::base::message::{LogLine, Message};
use crate::base::random::Random;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::{Bounded, Settings, Visitor};
use crate::base::text::{Lines, Read, Words, folded, number_in};
use crate::games::shared::{BatchGame, BatchGameOf, Game};
use crate::problem::{BatchRules, RuleChange};

/// Nim, as shared code sees it.
pub const GAME: &dyn Game = BatchGameOf::<Rules>::GAME;

/// Players take stones in turn, and whoever takes the last wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// A turn takes from 1 to this many.
    pub most: i32,
    /// A known mistake: every turn takes as many as it may.
    pub greedy: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Rules { most: 3, greedy: false }
    }
}

impl Settings for Rules {
    const GAME: &str = "nim";

    fn visit(&mut self, visitor: &mut Visitor) {
        visitor("most", &mut Bounded(&mut self.most, 1, 9));
        visitor("greedy", &mut self.greedy);
    }
}

/// The number of stones in the heap, from 1 to 99.
pub fn read(text: &str) -> Result<i32, Refusal> {
    number_in("n", text, 1, 99).map(|heap| heap as i32)
}

/// The takes of best play, both players' in turn. From a lost position it takes 1.
pub fn takes(mut heap: i32, rules: &Rules) -> Vec<i32> {
    let mut takes = Vec::new();
    while heap > 0 {
        let best = (heap % (rules.most + 1)).max(1);
        let take = if rules.greedy { heap.min(rules.most) } else { best };
        takes.push(take);
        heap -= take;
    }
    takes
}

impl BatchRules for Rules {
    type Case = i32;
    type Answer = String;

    const SAMPLE: &str = "10\n";
    const MISTAKES: &[RuleChange<Rules>] =
        &[RuleChange { id: "always-takes-most", forms: &[|r| r.greedy = true] }];

    fn read(&self, text: &str) -> Result<Read<Vec<i32>>, Refusal> {
        Ok(Read { value: vec![read(text)?], notes: Vec::new() })
    }

    fn write(heap: &i32) -> String {
        format!("{heap}\n")
    }

    fn read_answers(text: &str) -> Result<Read<Vec<String>>, Refusal> {
        let words = Lines::new(text).flat_map(Words::new);
        let words: Vec<String> = words.map(|word| folded(word.text).collect()).collect();
        let (winner, takes) = words.split_last().ok_or(Cause::Empty)?;
        Ok(Read { value: vec![format!("{}\n{winner}\n", takes.join(" "))], notes: Vec::new() })
    }

    fn solve(&self, &heap: &i32) -> Option<String> {
        let takes: Vec<String> = takes(heap, self).iter().map(i32::to_string).collect();
        let winner = if takes.len() % 2 == 1 { "FIRST" } else { "SECOND" };
        Some(format!("{}\n{winner}\n", takes.join(" ")))
    }

    fn parts_at(&self, other: &Rules, &heap: &i32) -> Option<usize> {
        takes(heap, self).iter().zip(takes(heap, other)).position(|(&a, b)| a != b).map(|i| i + 1)
    }

    fn small_cases(&self) -> Vec<i32> {
        (1..=20).collect()
    }

    fn random_case(&self, _: &[&Rules], _: bool, random: &mut Random) -> i32 {
        random.between(1, 99)
    }
}

impl BatchGame for Rules {
    const SAMPLE_ANSWER: &str = "2 1 3 1 3\nFIRST\n";

    fn steps(&self, &heap: &i32) -> impl Iterator<Item = LogLine> + use<> {
        let line =
            |(step, take)| Message::new("nim-take").number("step", step).number("take", take);
        (1..).zip(takes(heap, self)).map(line).map(LogLine::from)
    }
}
