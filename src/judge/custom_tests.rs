//! The tests of a teacher's own problem. The judge knows each by its index, since it may be huge.

use super::comparison::difference;
use super::finding::{Finding, Replay};
use super::options::Options;
use super::output::start_of;
use super::run::{Diagnostic, INPUT_NAME, Request, Run, WrittenFile};
use super::source::{Language, Traits};
use super::test_plan::{
    Judgeable, Ladder, MissingRun, Outcome, RungCases, Runs, TestPlan, Tests, share_passed,
};
use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::Named;
use crate::base::verdict::Verdict;
use crate::problem::{CustomProblem, CustomTest, Marking};
use regex_lite::Regex;

/// A longer input is named, and not shown.
const LONGEST_SHOWN: usize = 2000;

impl Judgeable for CustomProblem {
    /// A user's own input can be judged only if it is one of the tests.
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal> {
        let as_on_linux = |text: &str| text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let tests =
            self.tests.iter().map(|CustomTest { name, input, output, limits }| CustomTest {
                name: name.clone(),
                input: as_on_linux(input),
                output: as_on_linux(output),
                limits: *limits,
            });
        let mut tests: Vec<_> = tests.collect();
        let mut marking = self.marking.clone();
        if let Some(input) = &options.input {
            tests.retain(|test| test.input.trim_end() == input.trim_end());
            marking.scoring = None;
        }
        if tests.is_empty() {
            return Err(Cause::Empty.into());
        }
        let indices = (0..tests.len()).map(|index| index.to_string()).collect();
        let tests = CustomTests { tests, indices, marking };
        Ok(TestPlan { tests: Box::new(tests), ladder: Box::new(NoRungs) })
    }
}

struct CustomTests {
    tests: Vec<CustomTest>,
    indices: Vec<String>,
    marking: Marking,
}

impl CustomTests {
    fn test(&self, index: &str) -> &CustomTest {
        &self.tests[index.parse::<usize>().expect("the judge asks only about the tests")]
    }

    /// The text that the run gave as its answer, or else the file that it should have written.
    fn output_of<'a>(&'a self, run: &'a Run) -> Result<&'a str, &'a str> {
        if let Some(required) = &self.marking.file_names.output {
            let file = run.files.iter().find(|file| file.name == *required);
            return file.map(|file| &*file.text).ok_or(required);
        }
        let written: Vec<_> =
            run.files.iter().filter(|file| !file.text.trim().is_empty()).collect();
        let is_named_as_answer = |file: &&&WrittenFile| {
            regex!(r"(?i)\.(out|ans)$|^out(put)?\.txt$").is_match(&file.name)
        };
        Ok(match (written.iter().find(is_named_as_answer), &written[..]) {
            (Some(file), _) => &file.text,
            (None, [only]) if run.printed.trim().is_empty() => &only.text,
            _ => &run.printed,
        })
    }

    /// Where the output is wrong, if it is; and whether it is right only without its prompts.
    fn compare(
        &self,
        output: &str,
        test: &CustomTest,
        program: &Traits,
    ) -> (Option<Message>, bool) {
        let differs = |output: &str| difference(&self.marking.comparison, output, &test.output);
        let Some(whole) = differs(output.trim_start_matches('\u{feff}')) else {
            return (None, false);
        };
        let prompts =
            (!program.prompts.is_empty()).then(|| Regex::new(&program.prompts.join("|")).ok());
        match prompts.flatten().map(|prompts| differs(&prompts.replace_all(output, ""))) {
            Some(None) => (None, true),
            _ => (Some(whole), false),
        }
    }
}

impl Tests for CustomTests {
    fn inputs(&self) -> &[String] {
        &self.indices
    }

    fn request(&self, index: &str) -> Request {
        let (test, required) = (self.test(index), self.marking.file_names.input.as_ref());
        let paths = if required.is_some() { "LEITAI_EXACT_PATHS" } else { "LEITAI_ANY_INPUT" };
        Request {
            input_file: required.map_or(INPUT_NAME, |name| name).into(),
            has_stdin: required.is_none(),
            limits: test.limits,
            environment: vec![(paths.into(), 1)],
            ..Request::new(&test.input, false)
        }
    }

    fn outcome(&self, index: &str, run: Run, program: &Traits) -> Outcome {
        let (test, output) = (self.test(index), self.output_of(&run));
        let (difference, has_prompts) = match output {
            Ok(output) => self.compare(output, test, program),
            Err(name) => (Some(Message::new("found-no-answer-file").quote("name", name)), false),
        };
        let has_answered = run.only_waited_for_a_key() && difference.is_none();
        let compared = if difference.is_none() { Verdict::Accepted } else { Verdict::Wrong };
        // A program that forgets its files finds nothing on standard input, and may crash of that.
        let is_starved = run.fault.as_ref().is_some_and(|fault| fault.code == "end-of-input")
            && program.files_read.is_empty()
            && output.unwrap_or_default().is_empty();
        let unread = (self.marking.file_names.input.as_ref())
            .filter(|_| difference.is_some() && (program.opens_no_file || is_starved))
            .map(|name| Message::new("found-no-input-file").quote("name", name));
        let stopped = (run.end.verdict())
            .filter(|&verdict| !has_answered && (verdict != Verdict::Crash || unread.is_none()));
        let detail = (unread.or(difference.filter(|_| stopped.is_none())))
            .unwrap_or(Message::new("test-named"))
            .text("language", program.language.map_or("", Language::name));
        Outcome {
            verdict: stopped.unwrap_or(compared),
            answer: stopped.is_none().then(String::new),
            shown: start_of(output.unwrap_or_default()),
            format_error: has_prompts.then_some("extra"),
            fault: run.fault.clone(),
            detail: vec![detail.quote("test", &test.name)],
        }
    }

    fn answer_bytes(&self, index: &str) -> usize {
        self.test(index).output.len()
    }

    fn is_input_file(&self, name: &str) -> bool {
        match &self.marking.file_names.input {
            Some(required) => name == required,
            None => name.ends_with(".in") || [INPUT_NAME, "input.txt"].contains(&name),
        }
    }

    fn wrong_file(&self, opened: &Diagnostic) -> Finding {
        let Some(required) = &self.marking.file_names.input else {
            return Finding::about_source("input", opened);
        };
        let what = Message::new("found-other-input-file").quote("opened", &opened.text);
        Finding { line: opened.line, ..Finding::new("files", what.quote("name", required)) }
    }

    fn solved(&self, index: &str) -> Option<(String, String)> {
        let CustomTest { input, output, .. } = self.test(index);
        (input.len() <= LONGEST_SHOWN).then(|| (input.clone(), start_of(output)))
    }

    /// A custom problem has no page to replay on, so this only names the test.
    fn replay(&self, index: &str, _: &Outcome) -> Replay {
        vec![("test", self.test(index).name.clone())]
    }

    fn score(&self, passed: &[bool]) -> u32 {
        let scoring =
            self.marking.scoring.as_ref().filter(|scoring| scoring.points(&|_| true) > 0.0);
        let Some(scoring) = scoring else { return share_passed(passed) };
        let share = scoring.points(&|test| passed[test]) / scoring.points(&|_| true);
        // 100 is for a program that passes everything, even a test that is worth no points.
        ((100.0 * share + 1e-6) as u32).min(if passed.contains(&false) { 99 } else { 100 })
    }
}

/// The ladder of a custom problem, which can only say where an output differs.
struct NoRungs;

impl Ladder for NoRungs {
    fn rungs(&self) -> &[RungCases] {
        &[]
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun> {
        Ok(Finding::new("output", runs.of(input)?.detail[0].clone()).hints("line", 1))
    }
}
