//! Copies, held to programs that were written apart and to disguises of them. The disguises have a
//! tokenizer of their own.

use leitai::classroom::{ComparedProgram, Likeness, Passage, find_copies};
use leitai::game::GAMES;
use leitai::judge::source::Language;
use leitai::random::Random;
use regex_lite::{Captures, Regex};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The words that a disguise must keep. It renames all others, a library's too.
const RESERVED: &str = "and as auto bool break case char class const continue def default del delete do \
    double elif else enum except false False float for from global goto if import in inline int is lambda \
    long namespace new None nonlocal not operator or pass raise return short signed sizeof static struct \
    switch template true True try typedef unsigned using void while with";

fn read(path: &Path) -> Option<ComparedProgram> {
    let language = Language::of_file(path.to_str()?)?;
    Some(ComparedProgram { language, text: String::from_utf8_lossy(&fs::read(path).ok()?).into() })
}

/// Every program for `game` in `tests/programs/`.
fn class_of(game: &str) -> Vec<ComparedProgram> {
    let entries = WalkDir::new(format!("{ROOT}/tests/programs")).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let paths = paths
        .filter(|path| path.parent().unwrap().ends_with(game) || path.file_stem().unwrap() == game);
    paths.filter_map(|path| read(&path)).collect()
}

fn classes() -> [(&'static str, Vec<ComparedProgram>); 3] {
    ["duel", "iq", "zombies"].map(|game| (game, class_of(game)))
}

/// With new names, comments, strings and layout, and one more statement for every 20 lines.
fn disguised(program: &ComparedProgram, random: &mut Random) -> ComparedProgram {
    static PIECES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let code = r#"(?<quoted>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\d[\w.]*|(?<word>[A-Za-z_]\w*)|(?<mark>[,;(){}])"#;
        [r"(?<comment>//.*|/\*(?s:.*?)\*/)|#.*", "(?<comment>#.*)"]
            .map(|comments| Regex::new(&format!("{comments}|{code}")).unwrap())
    });
    let is_python = program.language == Language::Python;
    let mut lines: Vec<String> = program.text.lines().map(String::from).collect();
    for _ in 0..lines.len().div_ceil(20) {
        let at = random.below(lines.len() as u32) as usize;
        let (line, value) = (lines[at].clone(), random.below(1000));
        let indent = &line[..line.len() - line.trim_start().len()];
        let added =
            if is_python { format!("spare = {value}") } else { format!("int spare = {value};") };
        lines.insert(at, format!("{indent}{added}"));
    }
    let (text, mut names) = (lines.join("\n"), BTreeMap::new());
    let text = PIECES[usize::from(is_python)].replace_all(&text, |found: &Captures| {
        let piece = found[0].to_owned();
        if found.name("comment").is_some() {
            String::new()
        } else if found.name("quoted").is_some() {
            "\"reworded\"".into()
        } else if found.name("word").is_some() && !RESERVED.split(' ').any(|word| word == piece) {
            names.entry(piece).or_insert_with(|| format!("v{}", random.below(1 << 30))).clone()
        } else if found.name("mark").is_some() && is_python {
            piece + random.choose(&["", " "])
        } else if found.name("mark").is_some() {
            piece + random.choose(&["", " ", "\n\t", " /* if (mine) */ ", " // 自己写的\n"])
        } else {
            piece
        }
    });
    let heading =
        if is_python { "'''My own work'''\n# for i in x\n" } else { "#include <math.h>\n" };
    ComparedProgram { text: format!("{heading}{text}"), ..*program }
}

fn pairs(game: &str, programs: &[ComparedProgram]) -> BTreeSet<(usize, usize)> {
    find_copies(game, programs).iter().map(|found| (found.first, found.second)).collect()
}

fn pairs_among(ring: &[usize]) -> BTreeSet<(usize, usize)> {
    let all = ring.iter().flat_map(|&first| ring.iter().map(move |&second| (first, second)));
    all.filter(|(first, second)| first < second).collect()
}

/// With only two, nothing is set aside as the class's.
#[test]
fn programs_that_were_written_apart_are_not_flagged_in_a_class_of_any_size() {
    let mut random = Random::new(6, 0);
    for (game, class) in classes() {
        assert!(class.len() >= 16);
        for game in [game, "custom"] {
            assert_eq!(find_copies(game, &class), [], "{game}");
            for size in 3..class.len() {
                let mut some = class.clone();
                while some.len() > size {
                    some.remove(random.below(some.len() as u32) as usize);
                }
                assert_eq!(find_copies(game, &some), [], "{size} of {game}");
            }
            for (first, second) in pairs_among(&Vec::from_iter(0..class.len())) {
                let two = [class[first].clone(), class[second].clone()];
                assert_eq!(find_copies(game, &two), [], "{}\n{}", two[0].text, two[1].text);
            }
        }
    }
}

#[test]
fn a_disguised_copy_of_any_program_is_found_in_its_class_and_in_a_class_of_three() {
    let mut random = Random::new(1, 0);
    for (game, class) in classes() {
        for (index, original) in class.iter().enumerate() {
            let copy = disguised(original, &mut random);
            let three = [class[(index + 1) % class.len()].clone(), original.clone(), copy.clone()];
            assert_eq!(pairs(game, &three), [(1, 2)].into(), "{}", copy.text);
            let whole = [&class[..], &three[2..]].concat();
            assert_eq!(pairs(game, &whole), [(index, class.len())].into(), "{}", copy.text);
        }
    }
}

#[test]
fn a_ring_is_found_even_if_nobody_else_uses_its_language() {
    let mut random = Random::new(2, 0);
    let (python, others): (Vec<_>, Vec<_>) =
        class_of("duel").into_iter().partition(|program| program.language == Language::Python);
    for (size, in_python) in (3..=5).zip(&python[3..]) {
        for original in [in_python, &others[0]] {
            let mut class: Vec<_> = (0..size).map(|_| disguised(original, &mut random)).collect();
            class.extend_from_slice(&others[1..]);
            assert_eq!(pairs("duel", &class), pairs_among(&Vec::from_iter(0..size)));
        }
    }
}

#[test]
fn five_hundred_programs_fall_into_their_rings_with_the_most_alike_first() {
    let (originals, mut random) = (class_of("duel"), Random::new(3, 0));
    let class = originals.iter().cycle().take(500).map(|program| disguised(program, &mut random));
    let found = find_copies("duel", &class.collect::<Vec<_>>());
    assert!(found.is_sorted_by(|a, b| a.share >= b.share));
    let ring = |first: usize| pairs_among(&Vec::from_iter((first..500).step_by(originals.len())));
    let expected: BTreeSet<_> = (0..originals.len()).flat_map(ring).collect();
    let found: BTreeSet<_> = found.iter().map(|pair| (pair.first, pair.second)).collect();
    assert_eq!(found.symmetric_difference(&expected).next(), None);
}

#[test]
fn a_starter_is_nobodys_copy() {
    let mut flagged_without_it = 0;
    for game in GAMES.iter().map(|game| game.name()) {
        for file in
            ["starter.c", "starter.cpp", "starter.py", "starter.plain.c", "starter.plain.cpp"]
        {
            let Some(starter) = read(&Path::new(ROOT).join("www/games").join(game).join(file))
            else {
                continue;
            };
            let copy = disguised(&starter, &mut Random::new(4, 0));
            let class = [starter.clone(), starter, copy.clone(), copy];
            assert_eq!(find_copies(game, &class), [], "{game} {file}");
            flagged_without_it += find_copies("custom", &class).len();
        }
    }
    assert!(flagged_without_it > 0);
}

#[test]
fn what_most_of_the_class_shares_is_set_aside_and_a_copy_beside_it_is_found() {
    let is_compiled = |program: &ComparedProgram| program.language != Language::Python;
    let given: String =
        class_of("iq").into_iter().filter(is_compiled).take(3).map(|p| p.text).collect();
    let mut class: Vec<_> = class_of("duel").into_iter().filter(is_compiled).take(12).collect();
    class.push(disguised(&class[4], &mut Random::new(5, 0)));
    class[2..].iter_mut().for_each(|program| program.text.insert_str(0, &given));
    assert_eq!(pairs("custom", &class), [(4, 12)].into());
    assert_eq!(pairs("custom", &class[2..4]), [(0, 1)].into());
}

#[test]
fn a_program_that_anyone_would_write_alike_is_not_flagged() {
    let sum = "#include <stdio.h>\nint main() {\n int n, a[100], sum = 0;\n scanf(\"%d\", &n);\n \
        for (int i = 0; i < n; i++) { scanf(\"%d\", &a[i]); sum += a[i]; }\n printf(\"%d\", sum);\n return 0;\n}";
    for (language, text) in [
        (Language::C, ""),
        (Language::C, sum),
        (
            Language::Cpp,
            "using namespace std; int main() { int a, b; cin >> a >> b; cout << a + b << endl; }",
        ),
        (
            Language::Python,
            "a, b = map(int, input().split())\nwhile b:\n a, b = b, a % b\nprint(a)",
        ),
    ] {
        let program = ComparedProgram { language, text: text.into() };
        assert_eq!(find_copies("custom", &[program.clone(), program]), [], "{text}");
    }
}

#[test]
fn passages_give_the_lines_of_functions_that_changed_places() {
    let sieve = "def sieve(n):\n s = [True] * (n + 1)\n for i in range(2, n):\n  if s[i]:\n   \
        s[i * i::i] = [False] * len(s[i * i::i])\n return s\n";
    let power = "def power(a, b, m):\n if b == 0: return 1\n h = power(a, b // 2, m) ** 2\n \
        return h * a % m if b % 2 else h % m\n";
    let class = [format!("{sieve}{power}"), format!("# Mine\n\n{power}\n\n{sieve}")]
        .map(|text| ComparedProgram { language: Language::Python, text });
    let passages = vec![
        Passage { first: (1, 6), second: (9, 14) },
        Passage { first: (7, 10), second: (3, 6) },
    ];
    assert_eq!(
        find_copies("custom", &class),
        [Likeness { first: 0, second: 1, share: 1.0, passages }]
    );
}
