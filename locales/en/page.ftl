### Sentences of the page alone.

## The frame

app-name = Leitai
route-lessons = Lessons
route-homework = Homework
sections = Games and pages
stage = Stage
side-panel = Side panel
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
yes = yes
no = no
labelled = { $label }: { $value }
list-separator = ,{" "}
copied = Copied.
not-copied = The browser would not copy it. Select the text and copy it by hand.
no-wasm = This browser cannot run Leitai, which needs WebAssembly. Use Chrome 109, Firefox 115, Safari 16.4 or later, and check that WebAssembly is not switched off.
trap-recovered = Leitai’s engine stopped and has been restarted. Your game is as you left it.
trap-again = Leitai’s engine stopped again. The address still holds your game: keep a copy of it, then open the page without it.
job-working = Working
job-cancel = Cancel
job-again = Cancelled. Run it again
job-failed = The computation could not be finished.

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
key-reveal = Reveal or hide the answer

## Input and answers

input-text = Input, typed or pasted
input-too-large = Too large to show here. Type or paste another.
input-run = Run
input-open = Open a file
input-refitted = The input was changed to fit the new rules. The browser’s Back button undoes this.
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
answer-save = Save the answer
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

the-problem = The problem
standing-stated = stated
standing-forced = forced
standing-assumed = assumed
standings = Stated: the problem says so. Forced: no other reading that we found gives its sample. Assumed: the problem is silent, and we chose.
readings = Readings
variant = Variant
sample-holds = The problem’s sample comes out
sample-fails = The problem’s sample does not come out
rules-save = Save rules
rules-open = Open rules
rules-reset = Reset rules
rules-opened = The rules were opened.
rules-elsewhere = open a rules file in its own game, or in Homework
compare = Compare and predict
compare-with = Run another reading beside this one
compare-none = None
compare-linked = The rules in the link
same-rules = the same rules
ghost = Ghost
ghost-rules = The ghost’s rules: { $rules }
ghost-parts = They part at step { $step }
ghost-same = They never part.
ghost-remove = Stop comparing

## Predicting

predict-first = Predict each step before it plays
predict-stop = Stop predicting
predict-done = That was the last step.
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
lesson-not-stored = The browser would not store your lesson. Save it as a file before you leave.
lesson-damaged = question { $slide } of the lesson is damaged
lesson-unknown = there is no lesson “{ $text }”
lesson-empty = the lesson has no questions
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
slide-restore = Undo the removal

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
roster = Class list and personal inputs
roster-count = Class list ({ $count }) and personal inputs
roster-text = Student numbers, one a line, with names if you like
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
header-download = Download lib1859.h
judge-about = The leitai command runs real programs over such a set. It is no sandbox: they run with all your rights.
