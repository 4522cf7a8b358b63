### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }
in-file = { $file }: { $cause }
error-too-large = over the limit of { $mib } MiB
error-too-many-files = over the limit of { $limit } hand-ins
error-too-many-bots = there are { $found } bots, and the arena takes at most { $limit }: split the class into heats
error-binary = not a text file
error-encoding = not UTF-8, UTF-16, GBK or Big5 text
error-empty = empty
error-unopened = damaged, locked or encrypted
error-not-number = “{ $text }” is not a number
error-not-whole = { $text } is not a whole number
error-rounded = { $text } may have been rounded, as Excel does to long numbers; write it out in full
error-out-of-range = { $name } must be { $min } to { $max }, not “{ $text }”
error-row-length =
    { $found ->
        [one] 1 number
       *[other] { $found } numbers
    } where { $needed ->
        [one] 1 is
       *[other] { $needed } are
    } needed
error-overflow = under these rules the numbers overflow
error-not-rules = not a Leitai rules file, which begins “leitai-rules 1” and then names its game
error-newer-version = version “{ $text }” needs a newer Leitai
error-other-game = these rules are for another game ({ $text })
error-unknown-setting = there is no setting “{ $text }”
error-bad-choice = { $name } cannot be “{ $text }”; it can be { $choices }
error-level-fixes = “{ $name }” cannot be changed in this level
error-not-score = a score is a number from 0 to 100 with at most two decimals, not “{ $text }”
error-step-line = not a step; write one like “X 8 100 Z 12 100” for the duel, or “IQ 1 ATTACK1 0” for the IQ game
error-student-twice = { $text } is listed twice; if there are several classes, give one at a time
error-no-student-number = no student number
error-not-moodle-worksheet = Moodle takes grades only on its own worksheet. In this assignment on Moodle, choose “Download grading worksheet”, and drop that file here as the class list
error-moodle-scale = this Moodle assignment is graded on a scale. Set its grade type to “Point”, download the grading worksheet again, and drop it here as the class list
bad-student-number = “{ $text }” is not a student number, which has digits and perhaps letters

## How an input was read

note-title = Line { $line } was skipped as a title: “{ $text }”.
note-skipped-row = Line { $line } of the class list was not taken as a student: “{ $text }”.
note-more-titles = Further title lines skipped: { $count }.

## What happened

case-number = Case { $case }

## Marking

verdict-accepted = Right
verdict-other-reading = Another reading
verdict-wrong = Wrong
verdict-no-fouls = No fouls
verdict-fouled = Fouled
verdict-unreadable = Unreadable
status-missing = Missing
status-duplicate = Duplicate
status-unlisted = Not on the list
status-owner-unknown = Student unknown
column-student = Student
column-name = Name
column-file = File
column-status = Hand-in
column-verdict = Verdict
column-score = Score
column-explanation = Explanation
column-comment = Comment
column-failing-input = Failing input
column-mistake = Mistake
column-students = Students
difference-differs = The answer to case { $case } is wrong.
difference-stops-short = The output stops before case { $case }.
difference-goes-on = The output has an answer for case { $case }, but the input has no such case.
expected = Expected
got = Your output
with-mistake = With this mistake
small-input = A small input that shows it
probe = To tell them apart, run the program on this input
parts-at = The first difference is in step { $step }.
fits =
    { $count ->
        [one] Your program probably goes wrong here.
       *[other] Your program probably goes wrong in one of these { $count } ways.
    }
fits-none = We cannot tell yet where it goes wrong. Print the result of every step, and we will check them one by one.
unexplained = No known mistake
group-topic = Goes wrong at: { $topic }
group-test = Wrong output on { $test }
group-build = Does not compile
group-crash = Crashes
group-time = Does not finish in time
group-unset = Uses a variable with no starting value
group-chance = Answers differently from run to run
group-overflow = A number grows too big for its type
group-files = Does not use the required files
or = {" or "}
other-reading-of = The problem leaves this open, and your program reads it differently: { $point }.
uncaught = No case in this set can catch: { $mistake }.
no-fair-case = Under these rules, every case that we found has no winner or depends on an interpretation.
steps-right = Right up to step { $step } of { $length }.
steps-wrong = Step { $step } (line { $line }) is the first wrong one: “{ $got }” should be “{ $expected }”.
steps-beyond = Line { $line } goes on after step { $step }, the last.

## A class's files

flaw-damaged = The file is damaged. Ask for it again.
flaw-encrypted = The file has a password. Ask for one without.
flaw-cut-short = The zip is incomplete. Download it again.
flaw-other-archive = Only ordinary zips can be opened here. Unpack this one first.
flaw-too-deep = There are too many zips inside one another. Unpack them first.
flaw-document = This is a Word, PDF or RTF document. Save it as plain text.
flaw-old-sheet = This .xls file cannot be read. Save it as .xlsx or CSV.
flaw-picture = This is a picture, not text.
flaw-too-large = The file is too large.
flaw-binary = This is not a text file.
flaw-encoding = The text is not in UTF-8, UTF-16, GBK or Big5.
verdict-not-judged = Not marked
list-refused = The class list { $file } was not used: { $cause }
number-taken = { $name } was left out: another list gives the number { $number } to someone else. Give one class at a time.
no-answer-file = None of these files is an answer.
only-program = There is a program, but no answer file. “leitai judge” marks programs.
no-program-file = None of these files is a C, C++ or Python program for this problem.
program-is-split = The program is in several files, and Leitai can mark only one file.
perhaps-handed-in = { $file } may be theirs.
no-dealt-input = Without the student’s number, we cannot tell which input this answers.
doubt = { $wrong } of { $marked } answers are wrong.
doubt-input = Check the input ({ $source }) and the rules: are they what the class had?
doubt-seed = Check the class seed ({ $seed }) and the rules: are they the ones that made the inputs?
doubt-better-input = With the input in { $file }, most would be right.
doubt-better-cases = If the number of cases in each input is { $cases }, most are right.
test-without-answer = { $file } has no answer file, so it is not used.
pack-settings = Scores, limits and the comparing of answers follow the { $judge } settings that came with the tests.
pack-needs-checker = This problem has a checker of its own ({ $file }), which Leitai does not run. Comparing with the answer files could fail right programs, so mark this one on its own judge.
pack-other-kind = By { $file }, this problem is interactive, or is handed in as something other than one whole program. Leitai cannot judge it.
pack-bad-setting = Leitai cannot follow the setting “{ $setting }” in { $file }.
pack-lacks-file = { $file } names the test { $name }, which is not there.
pack-unreadable = { $file } cannot be read. Check its indentation and its punctuation.
pack-old-lemon = { $file } is in Lemon’s old format. Open it in LemonLime and save it again.
too-many-for-hydro = Hydro usually takes no more than 100 files and 60 seconds of time limits, which is { $most } cases. This set has { $count }.
