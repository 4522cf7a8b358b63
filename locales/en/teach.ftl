### The teacher's desk.

desk = My desk
desk-empty = No assignments yet. Start a new one, or drop the students’ files here to mark them: a folder, or the platform’s zip, with the class list.
desk-mark-files = Mark files that I have
desk-lessons-about = “All lessons” has a ready lesson for each problem, and lets you write your own.
package-plain-about = The three problems and the lessons, with no assignment, keys or model solutions.
delete = Delete

## Assignments and classes

assignments = Assignments
assignment-new = New assignment
new-on-what = Which problem?
new-for-files = Which problem are these files for?
new-for-files-about = This starts a new assignment. For late work, open its assignment first, and drop the files there.
progress-no-hand-ins = Nothing handed in yet
progress-unmarked = Open it to mark
progress-of = { $count } of { $all } handed in
progress-open = { $count } still to mark
progress-done = Marked
classes = My classes
classes-about = Open a class for its gradebook and its list.
class-add = New class
class-assignments = Assignments: { $count }
class-empty = This class has no assignments yet.
class-delete = Delete this class

## The gradebook

gradebook = Gradebook
total = Total
average = Average
gradebook-unfinished = Some scores are not here yet. Open these to finish marking:
gradebook-legend = “?” is work that has no score yet. Missing work counts as 0 in a student’s total and average.
gradebook-xlsx = Save for Excel
gradebook-canvas = For Canvas
gradebook-moodle = For Moodle
gradebook-canvas-about = In Canvas, open Grades and choose Import. It is safest to make Canvas’s own gradebook export this class’s list first: with another list, a student who has no score here loses any grade that Canvas has for that assignment.
gradebook-moodle-about = In the assignment in Moodle, choose “Download grading worksheet”. Open that file here, and you get it back filled in, for “Upload grading worksheet”.
file-gradebook = gradebook { $title }

## The backup and the bin

backup = Backup
backup-never = No backup has been made from this browser.
backup-last = Last backup: { $time }
backup-save = Back up everything
backup-restore = Restore a backup
backup-about = Your work is only in this browser. Safari erases it after seven days unused. Firefox hides it if Leitai’s folder moves or its drive letter changes. Chrome and Edge show it to any page opened from this computer’s files.
backup-restored = The backup was restored. Anything newer in this browser was kept.
backup-nothing-new = This browser already has everything in that backup.
backup-failed = No backup was made, because the browser would not read what it has stored. Close Leitai’s other tabs, and try again.
file-backup = leitai-backup
bin = The bin
bin-open = The bin ({ $count }), and erasing everything
bin-about = What you delete stays here until you empty the bin.
bin-is-empty = The bin is empty.
binned-class = A class, with its hand-ins and marks
binned-assignment = An assignment
binned-batch = A class’s hand-ins and marks
binned-lesson = A lesson
binned-slide = A slide
bin-empty = Empty the bin
bin-empty-warning = Everything in the bin is erased for good.
erase-all = Erase everything from this browser
erase-all-warning = Every class, assignment, mark, lesson and program is erased for good. Do this before you leave a shared computer, and make a backup first.
erase-failed = The browser would not erase it. Close Leitai’s other tabs, and try again.
gradebook-moodle-fill = Open the worksheet, and fill it in
gradebook-moodle-left-out = It was saved, but these students were not found on the worksheet. Enter their scores in Moodle yourself: { $students }
class-from-files = Tell from the files
class-later = Choose later
roster-replace = No, replace this class’s list
