### The Homework page.

## The assignment, one answer and test sets

assignment = The assignment
game = Problem
homework-private = Nothing here is uploaded. It stays on this computer.
rules-own = Rules: the problem’s own.
rules-change = Change the rules
rules-file = Load a rules file
strict = Count other interpretations as wrong
mode-class = Mark
mode-tests = Test data for an online judge
check = Check
not-checked = Changed, and not checked yet.
input-not-in-use = This input is not in use yet. Press “Use this input”.
output-text = What the program printed
which-case = Case
with-reading = With that interpretation
another-interpretation = Another interpretation
copy-input = Copy this input
replay-parting = See the first difference, in step { $step }
replay-small = Watch the small input
replay-right = Watch the right run
replay-step = Watch step { $step }
class-drop = Drop it all here: the students’ answers or programs, as files, folders or the platform’s zip, with in.txt and the class list.
class-files = Add files or a zip
class-folder = Add a folder
class-clear = Clear the hand-ins
marked-on-old-input = These marks are for the input above, and not for the one that you have just typed.
hand-ins-cleared = The hand-ins are now in the bin, with their marks.
roster = Class list
roster-count = Class list ({ $count })
roster-text = Student numbers and names: type them, or paste cells from Excel
roster-replaced = The class list was replaced.
dealt = Each student has an input of their own
dealt-help = Each input is made from this seed and the student’s number, so marking needs the same seed. To download them, give the class list.
class-seed = Class seed
deal-download = Download everyone’s inputs
deal-look-up = Your student number
save-marks = Save as CSV
show-more = Show more ({ $count } left)
format = For
format-plain = Any judge (1.in, 1.out, …)
format-hydro = Hydro
format-luogu = Luogu
tests-about = Test data for the rules chosen here, made to catch the mistakes that students often make.
tests-fair = Leave out games that nobody wins, or that depend on an interpretation
tests-untried = This format follows the judge’s own documentation, and has not been tried on a live judge.
tests-download = Download the set
header-download = Download { $name }
game-custom = A problem of my own
input-use = Use this input
roster-open = Open a list (Excel or CSV)
dealt-cases = Cases per student
homework-back = Back
assignment-opened = The assignment was opened.
marks-opened = The saved class was opened.

## Handing out

mode-out = Hand out
out-title = Title
out-note = Anything to tell the class
out-sheet = See the sheet, and print it
out-sheet-about = The problem, and what to hand in. Share on that page gives a link for students.
out-honest = Any copy of Leitai can work out the answer to any input. Only a program shows a student’s own work.
out-has-class = This assignment has hand-ins, and changing its problem, input or rules marks them again. For next week’s, start a new assignment at the desk.
out-too-large = This input is too long to go inside the students’ package. Use a shorter one.
sheet-hand-in = What to hand in
sheet-program = Your program, in one file, in C, C++ or Python, named with your student number, like 15010101.cpp. “Hand in” saves it under that name.
sheet-answer = If your teacher asks for the output too, put it under Code → Paste output. “Hand in” then saves that as well, like 15010101.txt.
sheet-input = Your input
sheet-dealt = Everyone’s is different. Open the page that your teacher sent, and give your student number to see yours. (Class seed: { $seed })
sheet-cases = Your input has { $count } cases, one after another. Read to the end of the file, and print the answer to each.

## Marking a class

class-drop-programs = Drop the students’ programs here, as files, folders or the platform’s zip, with the class list.
class-drop-custom = Drop your tests here (1.in, 1.out and so on), with the students’ programs and the class list. Files, folders and zips all do.
in-use-input = Answers are checked against this input, from: { $source }
in-use-seed = Each answer is checked against the student’s own input, from the class seed { $seed }.
in-use-programs = Programs run here in the browser, and cannot touch your files. The score is for Leitai’s own tests that a program passes.
in-use-tests = Tests in use: { $count }, from { $source }.
in-use-plain-tests = Spaces at the end of a line do not count.
in-use-input-file = Programs must read { $name }.
in-use-output-file = They must write { $name }.
file-name-required = Require files of this name, as CSP does
file-name-example = seat, for seat.in and seat.out
file-name-refused = Write only the name, such as seat, with no folder.
pack-refused = Nobody is marked. { $cause }
origin-sample = the problem’s sample
origin-typed = what you typed, or your link
input-found = { $file } has another input. It is not in use.
input-use-that = Use that
tests-wanted = There are no tests yet. Drop them here: 1.in with 1.out or 1.ans, and so on.
tests-replaced = The tests were replaced.
test-refused = Nobody is marked, because the test { $file } cannot be used. { $cause }
doubt-programs = No program is right. Check the problem and the rules: are they what the class had?
doubt-tests = No program is right. Check that these tests, and their answers, are for this problem.
prefers = Where a student handed in both, mark
prefers-answers = the answer file
prefers-programs = the program
marking-progress = Programs marked: { $done } of { $count }
marking-resume = Go on marking
marking-again = Mark again
marking-missing = Marking programs needs the folder “lab” beside this page, and { $detail } is missing or damaged.
marking-browser = This browser cannot run programs. Try a newer one. ({ $detail })
marking-broke = Leitai failed while running it, which is not the student’s fault. ({ $detail })
status-waiting = Waiting
groups = What went wrong
group-shown = Showing only: { $name }.
group-all = Show everyone
owners-asked = Hand-ins whose student we cannot tell: { $count }. They come first; choose whose each is.
owner-ask = Whose is it?
owner-nobody = Nobody’s: leave it out
owner-number = Whose is it? Student number
owner-give = OK
rivals = Handed in { $count } times. This one counts:
attachments = (+{ $count })
in-use-sample = You have given no input, so answers are checked against the problem’s sample.
rungs-legend = The small marks under a result are, from the left: { $topics }
answer-only = There is no program, so the answer file is marked.
score-old = You gave { $score } before this result came.
score-keep = Keep mine
score-drop = Use Leitai’s
score-was = Leitai: { $score }
left-out = Files that are not marked ({ $count })
left-out-undo = Put it in the table
student-files = Files handed in ({ $count })
student-earlier = Previous student
student-later = Next student
student-leave-out = Leave this hand-in out
student-stop-stepping = Stop stepping
file-counts = Marked
file-mark = Mark this one

## Handing back

slips = Feedback slips
slips-save = Save a file for each student
slips-waiting = Programs not yet marked, and so without a slip: { $count }
slip-score = { $score } / 100
slip-comment = From your teacher
slip-input = Try this input
slip-hint = Hint
slip-paste = To watch the replay, paste this under Share in your Leitai:
slip-score-about = The score is for the tests that your program passes.
marks-open = Saved, but not every row is settled. Rows with no student, no score or an old score: { $count }.
review-none = No mistake could be named, so there is nothing to make a lesson of.
file-marks = marks { $title }
file-slips = slips { $title }
slip-link = Watch the replay
review-make = Make a review lesson
review-title = Going over: { $title }
review-heading = Mistake { $number }: { $name }
review-count = { $count } of { $all } hand-ins went wrong here.
review-question = What should happen next?
review-look = Open your program under Code and press “Run and check”. It points to the line.
review-example = Try it on your own program:
    { $input }
    It should print:
    { $expected }

## The assignment and its classes

mode-back = Hand back
mode-back-next = Hand back
due = Due
late = Late
fold-dealing = A different input for each student
fold-rules = Rules
class = The class
class-which = Which class
class-new = A new class
class-another = Another class
class-name = Name of the class
class-numbered = Class { $number }
class-unnamed = A class with no name
roster-skipped = Rows of the class list that were not taken as students: { $count }. Correct any that should be.
contest-split = These are several problems, so each now has an assignment of its own.
contest-problems = This contest’s problems
package-about = One zip for the class. It opens on this assignment, and has no answers, hidden tests or class list. Students unzip it and open index.html.

## A drop that may belong elsewhere

drop-other-class = Is this another class?
drop-other-class-about = These do not look like the students of { $class }. Nothing has been added yet.
drop-other-week = Is this another assignment?
drop-other-week-about = These do not look like more work for “{ $title }”. Nothing has been added yet. If their assignment is already on your desk, close this and drop them there.
drop-to-other = Another class, on this assignment
drop-to-known = Mark them as { $class }
drop-to-other-about = They are marked in the same way, in a table of their own.
drop-start-new = Start a new assignment
drop-start-new-about = “{ $title }” stays as it is.
drop-merge-about = They are added to { $class }. A list or tests among them replace the old ones.

## The teacher's own problem

own-tests = Tests, which students do not get
own-for-students = What students read
own-statement = The statement, in Markdown, with formulas between $ signs
own-sample-input = Sample input { $number }
own-sample-output = Sample output { $number }
own-sample-add = Add a sample
own-sample-remove = Remove this sample
own-time-ms = Time (ms)
own-memory-mib = Memory (MiB)

## Copies, earlier marks and what is left to do

copies = Programs that are alike
copies-pairs = Pairs of programs that are alike: { $count }
copies-flag = Like another student’s
copies-pair = { $first } and { $second }: { $percent }%
copies-about = The marked lines match, apart from names, comments and layout. It does not show who copied, or that anyone did, so ask them. No score has been changed.
mark-earlier = Your mark for the earlier file: { $mark }
mark-earlier-use = Use it here too
back-nothing = There is nothing to hand back yet. Drop the students’ files under Mark.
back-open = Hand-ins that still need you, under Mark: { $count }.
slips-about = One for each student, to print or to send: their score, what went wrong, and your comment.
slips-outdated = These slips show no score, since the result changed after you gave one. Settle it under Mark: { $students }
review-about = The class’s commonest mistakes, for the projector. It names nobody.
gradebook-about = All of this class’s assignments, with totals. It saves for Excel, Canvas and Moodle.
drop-merge = No, they belong here
rules-come-back = Set the rules here, then press Teach to use them in the assignment.
slips-show-tests = Show each student a test that they failed, with its answer. Wait until every class has handed in.
reseated = The class’s seats have changed since this was marked, so it keeps the list that it had.
reseated-use-new = Use today’s list
class-whose = Move these hand-ins to another class
hand-ins-moved = The hand-ins now belong to that class.
out-last-hint = Allow the last hint, which shows the student’s wrong line with a blank in it
row-suspects = Suspect: line { $lines }
slips-searching = Still looking for suspect lines, which the slips will name. Programs left: { $count }
