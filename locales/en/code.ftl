### Sentences of the Code page. What the judge finds is in judge.ftl and source.ftl.

## The editor

code-run = Run and check
code-language = Programming language
code-keys = Ctrl+Enter runs · Esc leaves the editor
code-versions = Versions
code-versions-about = Whenever your program is replaced, the old one is kept here, in this browser.
code-starter = Go back to the starter code
code-plain-starter = Not met struct yet? Start without it
code-bring-back = Bring it back
code-replaced = Your program was replaced. The old one is under Versions.
code-too-long = A program can be up to { $kib } KiB, and this is longer.
code-not-source = { $name } is not a program’s source. Open a .cpp, .c or .py file.

## Running

code-tab-check = Result
code-tab-own = My own input
code-tab-hand = Paste output
code-tab-problem = Problem
code-intro = Write or paste your program, then press Run and check. Each test holds one case. It runs on this computer, and nothing is uploaded.
code-loading = Getting ready (slow only the first time)…
code-building = Compiling…
code-running = Testing…
code-stop = Stop
code-stopped = Stopped.
code-failed = Leitai itself failed. Run it again, or check it by hand.
code-unavailable-missing = Programs cannot run here: the compilers are in a folder “lab” beside this page, and { $detail } is missing or damaged. Ask your teacher for that folder, which comes in leitai.zip, and put it beside this page. Until then, use “Paste output”.
code-unavailable-browser = This browser cannot run the compilers ({ $detail }). Try a recent Chrome or Edge on a computer, or use “Paste output”.
code-stale = You have changed the program since this result. Run it again.

## The result

code-right = Well done! Your program passes every test.
code-right-own = Right, on this input.
code-right-hand = Every output that you pasted is right. That is a spot check: a full test may still find a mistake.
code-lucky = The answers are right this time, but only by luck.
code-checklist = What is checked
code-noted = Accepted, but a real judge would reject this:
code-also-noted = A real judge would reject this too:
code-exact = Be as strict as a real judge
code-finding = { $number } of { $count }
code-earlier = Previous thing found
code-later = Next thing found
code-probably = Probably: { $mistake }
code-tool-output = The original message
code-go-to = Go to line { $line }
code-hint = Give me a hint
code-next-hint = Another hint
code-example = Smallest input that shows it
code-expected = Right answer
code-nothing = (nothing)
code-try = Try it as my input
code-open-play = Open in Play

## The student's own input

code-run-own = Run on this input
code-wrote = The file { $name }
code-save-all = Too long to show: download { $name }
code-stderr = Its messages (stderr)
code-not-judged = The output was not checked, because this is not one valid input: { $cause }
code-not-a-sample = The output was not checked, because only the samples come with answers.
code-stale-input = You have changed the input since this result. Run it again.

## Pasting an output

code-hand-about = Run your program where you usually do, on a few small inputs, one at a time.
code-hand-library = First put one beside your program: .h for C and C++, .py for Python.
code-hand-run = Input { $number }: run your program on this
code-hand-live = Input { $number }: start your program, and paste all of this into it
code-hand-paste = Paste what it printed or wrote
code-hand-back = Back one
code-hand-again = Start again

## The model solution

code-tab-solution = Model solution
solution-about = Try it yourself first: you learn most from your own mistakes. When you are ready, step through a teacher’s program and watch the game move with it.
solution-show = Show it in { $language }
pasted-for = Output for
pasted-for-checks = Leitai’s checks, one at a time
pasted-for-input = the assignment’s input, or my own
paste-log = To find the first wrong step, print a line for each step
paste-needs-number = Everyone has an input of their own. Give your student number first.
code-intro-samples = Write or paste your program, then press Run and check. It is tried on the samples.
code-right-samples = The samples pass. Your teacher has more tests, so try some inputs of your own too.
code-saved-as-utf8 = { $name } was saved in UTF-8, because the program now has a character that { $encoding } lacks. An older editor may show its Chinese wrongly.
hint-line = The first suspect is line { $line }:
hint-other-lines = If that line is right, look at { $lines }.
hint-no-suspect = We found no line to suspect. Step through your code, and click the wrong value to see where it came from.
hint-confirming = Checking a small change with the judge…
hint-no-mend = No small change that we tried on that line mends it. Something may be missing near it, or two lines may have to change together. Step to it, and click its values.
hint-blank = blank
hint-fill = Fill in line { $line }, and this input comes out right:
hint-remove = Without this part of line { $line }, this input comes out right. Can you see why?
hint-move = Move this part of line { $line } next to line { $to }, and this input comes out right. Does it go before, or after?
hint-insert = Add one statement beside line { $line }, and this input comes out right:
code-example-test = The test that shows it
hint-other-line = line { $line }
