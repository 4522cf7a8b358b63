### Stepping through a program line by line, in Code and in lessons.

lines-step = Step through my code
lines-close = Back to my code
lines-following = Running it line by line…
line-back = Previous line
line-next = Next line
lines-after = After line { $line }
lines-stopped = It stops at line { $line }
lines-calling = Line { $line } calls { $name }
lines-click = Click a line to run to it.
lines-of-step = ● Lines run in: { $counter }
lines-of-start = ● Lines run before the game starts
lines-of-end = ● Lines run after the last move shown
lines-of-loop = ● The lines that it keeps going round
lines-never = Line { $line } never runs on this input.
lines-variables = Variables
lines-in = In { $name }
lines-caller = { $name }, waiting at line { $line }
lines-globals = Global
lines-more-calls = … and { $count } more calls in between
lines-printed = Printed
lines-items = … { $count } in all
lines-covered = (hidden by the inner { $name })
lines-unset = means not set yet
lines-hidden = { $type ->
    [freed] points to memory that has been freed
    [none] cannot be shown
   *[other] { $type }: cannot be shown
}
lines-read-unset = Line { $line } uses { $name } before it has been given a value. It holds whatever was left in memory.
lines-go-there = Go there
lines-waiting = Fetching the variables…
lines-lost = The variables cannot be shown here, because the program does not run the same way each time.
lines-cut = The program was still running after { $count } lines. You can step only that far.
lines-stuck = After { $count } lines the program is still going round these: { $lines }. Is the loop getting any nearer to its end?
lines-busy = Of the { $count } lines that the program runs here, { $percent }% are these: { $lines }.
lines-no-steps = In this program we cannot tell which lines play which step, so the picture does not follow the lines. You can still step through them.
lines-several-loops = More than one loop goes through the game. The picture follows the one at line { $line }.
lines-unavailable = Programs cannot run here ({ $detail }). They need the folder “lab” from leitai.zip beside this page, and a recent browser.
lines-not-built = The program does not compile. Line { $line }: { $cause }
lines-unfollowed = This program cannot be stepped through: it runs no line, or one line takes too long or stops it outright.
lines-too-many = The program runs more than { $most } lines on this input. Make the input smaller.
lines-unset-found = Line { $line } uses { $name } before it has a value.
lines-failed = Leitai itself failed ({ $detail }). Try again.
lines-step-students = Step through it
suspects = Suspects:
suspect-line = Line { $line }
suspects-looking = Looking for suspect lines…
suspects-none = We found no line to suspect.

## Where a value came from, and why a line did or did not run.

origin-title = This line with its values
origin-invitation = Click any value to see where it came from.
origin-searching = Looking back through the run…
origin-fill-in = Show this line with its values
origin-back = Go back
origin-output = Output
origin-set = { $name } comes from line { $line }.
origin-printed = Line { $line } printed { $name }.
origin-never-set = We find no line that has given { $name } a value.
origin-input = read from the input
origin-prints = prints { $text }
origin-outcome = { $outcome ->
    [true] true
    [false] false
   *[over] no items left
}
origin-because = It ran because of line { $line }: { $outcome ->
    [true] { $condition } was true
    [false] { $condition } was false
    [over] { $condition } had no items left
   *[other] { $condition }
}
origin-because-called = It ran because { $name } was called
origin-allowed = Line { $asked } ran because of line { $line }.
origin-not-run = { $when ->
    [step] Line { $asked } does not run in this step, because of line { $line }.
   *[never] Line { $asked } never runs, because of line { $line }.
}
origin-not-called = { $when ->
    [step] Line { $asked } does not run in this step: line { $line } keeps { $name } from being called.
   *[never] Line { $asked } never runs: line { $line } keeps { $name } from being called.
}
origin-uncalled = That line never runs, because no line calls { $name }.
origin-next-time = Go to the next time it runs
origin-last-time = Go to the last time it ran
origin-unknown = We cannot trace that in this program.
origin-changed = { $name } was last changed at line { $line }. Click one of its parts below to follow that part.
origin-output-to-come = Output by the end
origin-not-in-game = That line does not run during this game.
origin-set-before-game = We find no line that has set { $name } in this game. It came with the call, or is from before the game.
