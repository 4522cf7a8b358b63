### What the judge tells a student. The page and the command both use it.

## Verdicts

verdict-crash = Crashed
verdict-time-limit = Out of time
verdict-output-limit = Too much output
verdict-early-exit = Left before the game ended
verdict-build-failed = Does not compile
verdict-memory-limit = Out of memory

## The checklist

topic-input = Input
topic-output = Output
topic-choice = Choosing
topic-build = Compiling
topic-crash = Crash
topic-time = Time
topic-unset = No starting value
topic-chance = Changing answers
topic-overflow = Overflow
topic-files = Files
topic-unjudged = Not judged
rung-unknown = not checked yet
rung-passed = right
rung-sampled = no mistake seen
rung-noted = right, with a note
rung-failed = wrong

## Runs that give no answer

found-time = Your program did not finish in time.
found-flood = Your program prints without end.
found-memory = Your program asks for too much memory.
found-crash = Your program crashed.
found-no-output = Your program ends without printing anything.
found-no-answer = What your program prints is not in the form of an answer.
suspicion = Look at line { $line }. { $slip }
hint-several-1 = Print the answer once. When the game is over, leave the loop.
found-several-answers = Your program prints more than one answer.
found-other-answer = Your program’s answer is not the right one.
found-mixed-readings = Your program takes the problem one way in some cases, and another way in others.
hint-time-1 = Check each loop: does it get nearer to its end every time round, and does it stop when the input runs out?
hint-time-2 = If it is stuck on a small input, a loop never ends. If only large ones fail, it is just slow: look for work that is done again and again.
hint-memory-1 = Look for a huge array, or a list that grows in a loop that never ends.
hint-crash-1 = Look for an index out of range, a missing & in scanf, or a file that did not open.
hint-output-1 = Print once, at the end, and make it look exactly like the sample’s answer.
hint-silent-1 = It does answer other inputs. Follow this one by hand, to where the program prints or leaves.
hint-answer-1 = Play this input in Leitai, print your program’s result after each step, and find the first that differs.

## A right answer in the wrong form

format-spacing = The spaces or line breaks are not those of the sample.
format-case = The capital letters are not those of the sample.
format-order = The lines are in another order than the sample’s.
format-extra = Your program prints more than the answer, such as a prompt.
format-decimal = Whole numbers are printed with a decimal point, like 10.0.
format-other = The answer is not written as the sample’s is.

## A teacher's own problem

test-named = This is on { $test }.
found-line-differs = On { $test }, line { $line } of the output is “{ $got }”, but should be “{ $expected }”.
found-line-missing = On { $test }, the output stops before line { $line }, which should be “{ $expected }”.
found-line-extra = On { $test }, the output should end before line { $line }, but goes on with “{ $got }”.
hint-line-1 = Work this input out by hand, and find where your program first does something else. Every character counts, so print no prompts.
found-no-answer-file = On { $test }, the program does not write { $name }.
found-no-input-file = The input is in { $name }, but your program does not read that file.
found-other-input-file = The input file { $opened } cannot be found. This problem’s is { $name }.
hint-files = This problem uses files, not the keyboard and the screen. Check their names, capitals too. { $language ->
    [python] Use open() for each: input() and a plain print() do not reach them.
   *[other] See that each has its freopen, and that none is commented out.
}
