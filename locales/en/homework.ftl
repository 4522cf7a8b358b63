### The Homework page.

## The assignment, one answer and test sets

assignment = The assignment
game = Problem
homework-private = Nothing here is uploaded. It stays on this computer.
rules-own = Rules: the problem’s own.
rules-from-playground = Use the rules that I set in the game
strict = Count other interpretations as wrong
mode-one = One answer
mode-steps = Step by step
mode-class = Mark a class
mode-tests = Test sets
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
hand-ins-cleared = The hand-ins were cleared.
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
roster-open = Open a list (.xlsx or CSV)
dealt-cases = Cases in each
homework-back = Back
assignment-opened = The assignment was opened.
marks-opened = The saved class was opened.

## Handing out

mode-out = Hand out
out-title = Title
out-note = Anything to tell the class, such as when it is due
out-sheet = See the sheet, and print it
out-sheet-about = The problem, your rules, the input, and what to hand in.
out-copy = Save the students’ copy
out-copy-about = It opens on that sheet, and has no model solutions and no class list. Put it in the shared folder beside “lab”, in place of index.html.
out-file = Save the assignment
out-file-about = For you to keep: the problem, rules, input or seed, and class list. Drop it here to mark on another computer.
out-honest = Any copy of Leitai can solve any input, even one dealt to a single student. An answer file cannot show who did the work. Only a program shows a student’s own.
out-has-class = Hand-ins for this problem are still under “Mark a class”, and are marked by whatever you set here. For a new assignment, save and clear them first.
out-too-large = This input is too long to go inside the students’ copy. Use a shorter one.
sheet-hand-in = What to hand in
sheet-program = Your program, in one file, in C, C++ or Python. Name it with your student number, like 15010101.cpp.
sheet-answer = Also what it prints for your input, as plain text, like 15010101.txt.
sheet-input = Your input
sheet-dealt = Everyone’s is different. Yours is the in.txt in the folder with your number, or you can look it up in the page that your teacher sent. (Class seed: { $seed })
sheet-cases = Your input has { $count } cases, one after another. Read to the end of the file, and print the answer to each.

## Marking a class

class-drop-programs = Drop the students’ programs here, as files, folders or the platform’s zip, with the class list.
class-drop-custom = Drop your tests here (1.in, 1.out and so on), with the students’ programs and the class list. Files, folders and zips all do.
class-kept = This browser keeps the hand-ins, the list and your marks for this problem. Erase them before you leave a shared computer.
class-erase = Erase it all
class-erased = The hand-ins, the list and the marks were erased.
class-unstored = This browser will not keep your marking. Press “Save to go on later” before you leave.
in-use-input = Answers are checked against this input, from: { $source }
in-use-seed = Each answer is checked against the student’s own input, from the class seed { $seed }.
in-use-programs = Programs run here in the browser, on Leitai’s own tests. They cannot touch your files.
in-use-tests = Tests in use: { $count }, from { $source }. Spaces at the end of a line do not count.
origin-sample = the problem’s sample, as you have given no input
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
marking-missing = Marking programs needs the folder “lab” beside this page, and { $detail } is not there.
marking-browser = This browser cannot run programs. Try a newer one. ({ $detail })
marking-broke = Leitai failed while running it, which is not the student’s fault. ({ $detail })
status-waiting = Waiting
status-asked = Student unknown
groups = What went wrong
group-topic = Goes wrong at: { $topic }
group-test = Wrong output on { $test }
group-shown = Showing only: { $name }.
group-all = Show everyone
owners-asked = Hand-ins whose student we cannot tell: { $count }. They come first; choose whose each is.
owner-ask = Whose is it?
owner-nobody = Nobody’s: leave it out
owner-number = Whose is it? Student number
owner-give = OK
rivals = Handed in { $count } times. This one counts:
attachments = (+{ $count })
column-comment = Comment
score-was = was { $score }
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

save-class = Save to go on later
slips = Feedback slips
slips-save = Save a file for each student
slips-waiting = Programs not yet marked, and so without a slip: { $count }
slip-score = { $score } / 100
slip-comment = From your teacher
slip-input = Try this input
slip-hint = Hint
slip-follow = Play this input in Leitai, print your program’s result after each step, and find the first that differs.
slip-link = To watch it, open this link, or paste it under Share in your Leitai:
review-make = Make a review lesson
review-title = Going over: { $title }
review-heading = Mistake { $number }: { $name }
review-count = { $count } of { $all } hand-ins went wrong here.
review-question = What should happen next?
review-example = Try it on your own program:
    { $input }
    It should print:
    { $expected }
