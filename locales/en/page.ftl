### Sentences of the page alone.

## The frame

app-name = Leitai
route-lessons = Lessons
route-homework = Homework
sections = Games and pages
stage = Stage
side-panel = Side panel
panel-fold = Fold the panel away
panel-unfold = Open the panel
notice = Notice
tab-why = Why
tab-input = Input
tab-rules = Rules
tab-explore = Explore
share = Share
present = Present
present-leave = Stop presenting
theme = Light or dark
language = Language
close = Close
open = Open
copy = Copy
save = Save
print = Print
reveal = Reveal
undo = Undo
licences = Licences
yes = yes
no = no
labelled = { $label }: { $value }
list-separator = ,{" "}
clause-separator = ;{" "}
copied = Copied.
not-copied = The browser would not copy it. Select the text and copy it by hand.
saving = Saving { $name }. If it is not among your downloads, this browser is blocking them.
not-saved = The browser would not save { $name }. Allow downloads, or open this page in a tab of its own.
copy-instead = Copy its text
no-wasm = This browser cannot run Leitai, which needs WebAssembly. Use Chrome 109, Firefox 115, Safari 16.4 or later, and check that WebAssembly is not switched off.
trap-recovered = Leitai’s engine stopped and has been restarted. Your game is as you left it.
trap-again = Leitai’s engine stopped again. The address still holds your game: keep a copy of it, then open the page without it.
job-working = Working
job-cancel = Cancel
job-again = Cancelled. Run it again
job-failed = The computation could not be finished.
job-blocked = This browser does not let the page work in the background. It can do the work here instead, and will stand still until it is done.
job-here = Work it out here

## The timeline and the keys

timeline = Timeline
to-start = To the start
step-back = One step back
play = Play
pause = Pause
step-forward = One step forward
to-end = To the end
scrub = Position
speed = Speed
mark-before = Previous notable step
mark-next = Next notable step
position-step = Step { $at } / { $length }
position-slide = Question { $at } / { $length }
log = Log
keys = Keys
keys-escape = Esc leaves a text box, so that the keys work again.
key-space = Space
key-play = Play or pause
key-faster = Faster
key-slower = Slower
key-fold = Fold or open the side panel
key-reveal = Reveal or hide the answer

## Input and answers

input-text = Input, typed or pasted
input-too-large = Too large to show here. Type or paste another.
input-run = Run
input-open = Open a file
input-refitted = The input was changed to fit these rules.
input-replaced = Now showing an example. Undo brings your game back.
input-not-run = Not in use yet. Press Run to use it.
input-waiting = What you typed under Input has not been run.
draft-discard = Discard my changes
draft-replaced = What you had typed is gone. Undo brings it back.
still-using = { $error }. Still using { $value }.
press-enter = Press Enter
not-in-range = { $label } must be a whole number from { $min } to { $max }
settings-conflict = { $label } cannot be { $value } while { $other } is { $otherValue }
drop-here = Drop to open
first-file-only = Only the first file was opened. Homework takes many at once.
folder-unread = The folder could not be read. Choose it with the button instead.
file-damaged = the file is damaged
not-stored = The browser would not store this large input, so a reload would lose it. Keep it with Share, “Game as a file”.
examples = Examples
example-sample = The problem’s sample
new-game = New game
seed = Seed
answer = Answer
answer-case = Answer (case { $case } of { $cases } highlighted)
answer-save = Save the answer
hidden = This would give the answer away.
student-number = Student number

## Links

share-link = Link to what is on screen
share-copy = Copy the link
share-embed = This game alone, for embedding
share-address = The class’s address for this page
share-local = This link works only on this computer. Set the class’s address, or have students paste the link under Share in their own copy.
share-qr = QR code of the link
share-no-qr = This link is too long for a QR code.
share-too-large = This input is too large for a link. It survives a reload here; to hand it on, save the game as a file.
save-picture = Stage as PNG
save-log = Log as CSV
save-game = Game as a file
save-offline = Save an offline copy
open-link = Open a link from any copy of Leitai
not-a-link = That is not a Leitai link, which has “#/” in it.
link-refused = This link could not be opened:
link-damaged = it is damaged or cut short
link-no-route = there is no page “{ $text }”
link-not-stored = its large input is not stored in this browser. Ask for the game as a file

## Rules

readings = Readings
variant = Variant
sample-holds = The problem’s sample comes out
sample-fails = The problem’s sample does not come out
rules-save = Save rules
rules-open = Open rules
rules-reset = Reset rules
rules-opened = The rules were opened.
rules-elsewhere = open a rules file in its own game, or in Homework
differs = Changed from the problem
reset = Reset
compare = Compare and predict
compare-with = Run another reading beside this one
compare-none = None
compare-linked = The rules in the link
same-rules = the same rules
run-right = By the problem’s rules
run-these-rules = By the changed rules
compared-differs = See the first difference, in step { $step }
compared-same = The two runs never differ.
compare-stop = Stop comparing
ghost = Ghost
your-program = Your program
compared-log-same = Every step that it printed is right.

## Predicting

predict-first = Predict each step before it plays
predict-stop = Stop predicting
predict-done = That was the last step.
predict-next = Next question
prediction = Your prediction
commit = Commit
committed = Committed: { $guess }
outcome-answer = Answer: { $answer }
outcome-right = { $guess } is right.
outcome-among = { $guess } is right. Answer: { $answer }
outcome-wrong = Not { $guess }. Answer: { $answer }
choice-yes = Yes
choice-no = No
choice-none = None
ask-none = Nothing: an open question

## Lessons

lessons-intro = Each takes about fifteen minutes, and runs on a clicker: a question, the class’s prediction, the reveal, the reason.
lessons-all = All lessons
lesson-start = Start
lesson-back = Back
lesson-next = Next
lesson-why = Why?
lesson-finish = Finish
lesson-copy = Copy into my lesson
lesson-mine = My lesson
lesson-mine-help = Set up any moment of a game, then choose Share and “Add this moment to my lesson”. The lesson is kept in this browser; save it as a file or a link to take it elsewhere.
lesson-title = Title
lesson-untitled = A lesson
lesson-save = Save as a file
lesson-share = Share as a link
lesson-open = Open a lesson file
lesson-add = Add this moment to my lesson
lesson-add-button = Add
lesson-added = Added. It is under Lessons, in “My lesson”.
lesson-copied = The questions were added to your lesson.
lesson-not-stored = The browser would not store your lesson. Save it as a file before you leave.
lesson-damaged = question { $slide } of the lesson is damaged
lesson-unknown = there is no lesson “{ $text }”
lesson-empty = the lesson has no questions
lesson-full = A lesson can have up to { $limit } questions.
not-a-lesson = not a Leitai lesson
worksheet = Worksheet
answer-key = Answer key
slide-heading = Question { $number } · { $game }
slide-ask = Leitai marks
slide-question = Question
slide-reason = Reason
slide-note = Teacher’s note
slide-open = Open in the playground
slide-up = Move earlier
slide-down = Move later
slide-remove = Remove
slide-removed = The question was removed.

## Homework

assignment = The assignment
game = Game
homework-private = Nothing here leaves this browser.
rules-own = Rules: the problem’s own.
rules-from-playground = Use the playground’s rules
strict = Strict: another reading is wrong
mode-one = One answer
mode-steps = Step by step
mode-class = A class
mode-tests = Test sets
check = Check
not-checked = Changed, and not checked yet.
input-not-in-use = Not run yet: marking still uses the input before this.
output-text = What the program printed
which-case = Case
with-reading = With that reading
copy-input = Copy this input
replay-parting = Watch where it parts, at step { $step }
replay-small = Watch the small input
replay-right = Watch the right run
replay-step = Watch step { $step }
class-drop = Drop in.txt and the hand-ins here, named like 15010101.txt: files, a folder or a zip.
class-files = Choose files or a zip
class-folder = Choose a folder
class-clear = Clear the hand-ins
marked-on-old-input = These marks are for the last input that was run, not for the new one.
hand-ins-cleared = The hand-ins were cleared.
hand-ins-replaced = Some hand-ins were replaced by new files of the same name.
no-hand-ins = This game is marked by playing, so it has no answers to hand in. Choose the game that these files are for.
roster = Class list and personal inputs
roster-count = Class list ({ $count }) and personal inputs
roster-text = Student numbers, one a line, with names if you like
roster-replaced = The class list was replaced.
dealt = Each student has an input of their own
dealt-help = Inputs follow from this seed and the student’s number. Keep the seed: marking needs it.
class-seed = Class seed
deal-download = Download everyone’s inputs
deal-look-up = Look up one student’s input by number
save-marks = Save as CSV
show-more = Show more ({ $count } left)
format = For
format-plain = Any judge (1.in, 1.out, …)
format-hydro = Hydro
format-luogu = Luogu
tests-about = A seeded set of cases under the rules chosen here, built to catch every known mistake that it can.
tests-fair = Leave out cases that are undecided or depend on a reading
tests-untried = This format follows the judge’s own documentation, and has not been tried on a live judge.
tests-download = Download the set
header-download = Download { $name }
judge-about = The leitai command runs real programs over such a set. It is no sandbox: they run with all your rights.

## The problem

part-story = Story
part-rules = Rules
part-functions = The functions you call
part-input = Input
part-output = Output
part-sample = Sample
part-limits = Limits
open-points = Spoiler: what the problem does not say
part-forced = Worked out from the sample
part-assumed = Our own choice
