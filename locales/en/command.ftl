### Sentences of the command alone.

## Help

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-with-choices = { $help }: { $choices }
help-with-default = { $help } (default: { $default })
help-leitai = Solve, mark and judge Leitai’s contest problems.
help-solve = Print a problem’s answer
help-check = Mark outputs, and name the mistake behind each wrong one
help-judge = Run programs over a test set, in a sandbox
help-tests = Write a seeded test set
help-deal = Write an input of their own for each student
help-header = Print the header that C and C++ solutions of an interactive game include
help-lang = The language, if not the system’s
help-help = Print this help
help-version = Print the version
help-game = The game
help-file = The input; standard input if left out
help-id = Also write the answer to NUMBER.txt
help-trace = Print every step before the answer
help-rules = A rules file saved from the page
help-input = The input that students had; with --dealt, the class seed
help-outputs = Hand-ins: files, folders or zips
help-json = Print JSON
help-csv = Also write the table as CSV
help-strict = Mark another interpretation as wrong
help-roster = The class list: CSV, .xlsx, .xls, or a student a line
help-page = Where the page is, for replay links
help-dealt = Each student was dealt an input, and INPUT is the class seed
help-steps = Outputs have a line per step; find the first wrong one
help-case = With --steps, which case of the input
help-each = Judge every program in this folder or zip
help-source = A C, C++ or Python file to build and judge
help-exact = Fail whatever a real judge would reject, such as a prompt or a Windows header
help-memory-limit = MiB of memory for a case, on Linux (default: the tests’ own, or 256)
help-build = With --each, builds {"{"}exe{"}"} from {"{"}src{"}"}
help-program = The program and its arguments; with --each it may use {"{"}src{"}"} and {"{"}exe{"}"}
help-time-limit = Milliseconds of CPU for a case (default: the tests’ own, or 2000)
help-output-limit = KiB of output for a case; twice the right answer always fits (default: 1024)
help-seed = The seed of the test set
help-count = Cases in the set, from 1 to 100; more if it takes more to catch every mistake. An interactive game’s number is fixed
help-any-reading = Allow cases that nobody wins, or that depend on an interpretation
help-format = The judge that the set is for
help-save = Save the header in this folder instead of printing it
help-out = A new folder, or a new file ending in .zip
help-class-seed = Any text; keep it, because marking needs it
help-latest = Of a student’s hand-ins, mark only the latest
help-cases = Cases in each dealt input, if not 1; give the same number when marking
help-tests-folder = For the game “custom”: a folder or zip of tests, in pairs or as Hydro, Luogu, LemonLime or Kattis has them
help-problem = Which problem to judge, if the tests are of several
help-files = Programs must read NAME.in and write NAME.out, as in CSP
help-no-sandbox = Run programs with all your rights. Only for code that you have read

## Usage errors

usage-hint = “leitai --help” and “leitai COMMAND --help” show the usage.
usage-no-command = name a command: solve, check, judge, tests, deal or header
usage-unknown = “{ $arg }” is not expected here
usage-missing = missing: { $arg }
usage-conflict = { $arg } cannot be used with { $other }
usage-no-value = { $arg } needs a value
usage-bad-value = “{ $value }” will not do for { $arg }
placeholder-without-each = {"{"}src{"}"} and {"{"}exe{"}"} only work with --each; to judge one program, write its own name
run-lacks-source = the command after -- never runs the student’s file; write {"{"}src{"}"} where the file goes, as in: python3 {"{"}src{"}"}. After --build, write {"{"}exe{"}"}
build-lacks-source = --build does not say where the student’s file goes; add {"{"}src{"}"}, as in: g++ {"{"}src{"}"} -o {"{"}exe{"}"}
build-lacks-executable = nothing makes {"{"}exe{"}"}; tell --build to, as in: g++ {"{"}src{"}"} -o {"{"}exe{"}"}
sources-are-not-programs = none of these files can run as it is, and none is C, C++ or Python; add --build to compile them, or an interpreter, as in: -- node {"{"}src{"}"}
no-such-program = there is no such program; check the spelling, and that it is installed
no-such-script = there is no such file; check the spelling, and which folder you are in
not-a-program = this file cannot run as it is; compile it, make it executable, or put its interpreter before it
game-has-no-rules = { $game } has no rules that can be changed here; leave out --rules
interactive-plain-only = { $game } is interactive, so its set comes only as --format plain

## Flags that do nothing

unused-without = { $flag } has no effect without { $other }.
unused-with = { $flag } has no effect with { $other }.
unused-for-game = { $flag } has no effect for { $game }.
unused-in-table = { $flag } has no effect here, because the table has no replay links. To get them, mark one file at a time or add --json.

## Files

standard-input = standard input
io-not-found = not found
io-denied = permission denied
io-folder = this is a folder
io-other = cannot be used ({ $reason })
cannot-print = cannot print ({ $reason })
interrupted = interrupted
noted = Note: { $note }
wrote = Wrote { $file }.
wrote-files = Wrote { $count } files to { $path }.
out-taken = { $path } already holds something; name a new or empty place
would-replace-input = { $path } is one of the files being read, and saving there would destroy it; choose another name
would-replace-other = { $path } is already there, and is not a table that this command wrote, or has gained a column; choose another name
header-edited = this differs from the header that would be saved, so it was left alone; move it away first if you want a fresh one
no-files = { $folder } has no files to mark
skipped-table = Skipped { $file }: it is a table of marks, not a hand-in.
empty-roster = The class list { $file } has nobody on it.
missing-student = Nothing from { $number }.
list-found = Using { $file } as the class list.
list-skipped = Skipped { $file }: it is a class list, and --roster names another.
rival-hand-ins = { $number } handed in more than once. { $counted } counts, and not { $others }.
owner-perhaps = Whose is { $file }? Perhaps { $students }. Put the right number in its name, and no other.
owner-unknown = Whose is { $file }? Put the student’s number in its name and no other, or give a class list that has it.
attachments-left = Other files, not marked ({ $count }): { $files }
dealt-several = Each input holds several cases, so a program must read to the end of the file. Tell the class.
tests-need-custom = { $flag } is for a problem of your own; write “{ $game }” as the game
several-problems = the tests are for several problems ({ $names }); choose one with --problem
no-own-tests = no tests found; each needs two files, such as 1.in and 1.out

## Judging

score = Score: { $points } / 100
judged-probably = Probably: { $mistake }
judged-hint = Hint: { $hint }
no-compiler = { $language ->
        [c] No working C compiler
        [cpp] No working C++ compiler
       *[python] No working Python 3
    } was found (tried: { $names }). Install one, and put it on PATH, to judge the files in that language.
some-not-judged = files that could not be judged here, each with its cause above: { $count }
no-sandbox = this system has no sandbox (it takes Linux 5.13 with Landlock), so students’ programs could read the answers and change your files. Mark the class in the page, which has its own; or, if you have read every program, add --no-sandbox
unsandboxed = This system has no sandbox, so the program runs with all your rights.
build-too-slow = The build was stopped after { $seconds } seconds.
crashed-without-file = Every run crashed, and there is no file “{ $file }”. If the command needs it, check the spelling, and which folder you are in.
judge-line = at “{ $line }”
replay-link = Replay: { $link }

## Copies

copies-found = These programs are much alike. That proves nothing and changes no score: read each pair side by side.
copies-other = Resembles
copies-share = In common
copies-longest = Longest passage (lines)
