//! The samples that a Markdown statement shows in fenced blocks.

use super::samples::{SAMPLE_WORD, Sample};
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

/// A heading or a line that says only such things as "Sample Input 1", "【样例 1 输出】" or "输入 #1".
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(
        r"(?i)^({SAMPLE_WORD}|input|output|[输輸][入出]|and|[\s\d#*_:：.()（）【】\[\]/-])+$"
    ))
    .expect("the pattern is sound")
});
static SAYS_SAMPLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("(?i){SAMPLE_WORD}")).expect("the pattern is sound"));

/// One side of a sample.
struct Block {
    is_input: bool,
    /// The number in Hydro's `input1`, or else empty.
    number: String,
    text: String,
    /// With the labels just above it.
    lines: Range<usize>,
}

/// The text without its samples, and the samples.
pub fn take_samples(markdown: &str) -> (String, Vec<Sample>) {
    let lines: Vec<_> = markdown.lines().collect();
    let (mut is_taken, mut samples) = (vec![false; lines.len()], Vec::new());
    let mut inputs = Vec::<Block>::new();
    for block in blocks(&lines) {
        if block.is_input {
            inputs.push(block);
        } else if let Some(at) = inputs.iter().rposition(|input| input.number == block.number) {
            let input = inputs.remove(at);
            is_taken[input.lines].fill(true);
            is_taken[block.lines].fill(true);
            samples.push(Sample { input: input.text, output: block.text });
        }
    }
    let kept: Vec<_> =
        lines.iter().zip(is_taken).filter(|(_, is)| !is).map(|(line, _)| *line).collect();
    (kept.join("\n").trim_start_matches('\n').trim_end().into(), samples)
}

/// A block is a sample's if it is tagged as Hydro does it, or labelled under a word for "sample".
/// "Input" alone may head the input's format.
fn blocks(lines: &[&str]) -> Vec<Block> {
    let mut blocks = Vec::new();
    // The rank of the heading that began the samples. A label that is no heading has the rank 0.
    let mut samples_rank = None;
    let (mut at, mut labels_start, mut label) = (0, 0, "");
    while let Some(&line) = lines.get(at) {
        if let Some(opening) = regex!(r"^ {0,3}(`{3,}|~{3,})\s*([^`]*)$").captures(line) {
            let inside =
                lines[at + 1..].iter().take_while(|line| !line.trim().starts_with(&opening[1]));
            let text: String = inside.clone().flat_map(|&line| [line, "\n"]).collect();
            at = lines.len().min(at + inside.count() + 2);
            let tag = regex!(r"^(?:in|out)put(\d+)\s*$").captures(&opening[2]);
            let number = tag.as_ref().map_or("", |tag| &tag[1]).into();
            let labelled = || samples_rank.and(is_input(&opening[2]).or(is_input(label)));
            if let Some(is_input) = tag.and_then(|tag| is_input(&tag[0])).or_else(labelled) {
                blocks.push(Block { is_input, number, text, lines: labels_start..at });
            }
            (labels_start, label) = (at, "");
            continue;
        }
        let rank = line.len() - line.trim_start_matches('#').len();
        if rank > 0 && samples_rank.is_some_and(|outer| outer == 0 || rank <= outer) {
            samples_rank = None;
        }
        if SAYS_SAMPLE.is_match(line) && (rank > 0 || LABEL.is_match(line)) {
            samples_rank = samples_rank.or(Some(rank));
        }
        at += 1;
        if LABEL.is_match(line) && samples_rank.is_some() {
            label = if line.trim().is_empty() { label } else { line };
        } else if !line.trim().is_empty() {
            (labels_start, label) = (at, "");
        }
    }
    blocks
}

/// `None` if the label names both sides, or neither.
fn is_input(label: &str) -> Option<bool> {
    let says_input = regex!(r"(?i)input|[输輸]入").is_match(label);
    (says_input != regex!(r"(?i)output|[输輸]出").is_match(label)).then_some(says_input)
}
