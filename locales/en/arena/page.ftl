route-arena = Arena

## Why a bot lost

foul-at-line = Line { $line }: { $cause }
foul-unaffordable = { $gesture } costs { $cost }, but the bot had only { $energy } energy. Check mine before you return it.
foul-not-a-gesture = choose returned { $text }, which is not a gesture.
foul-not-built = The bot could not start. { $cause }
foul-crash = The bot crashed. { $cause }
foul-not-judged = Leitai cannot run this, so it is not the bot's fault. { $cause }
foul-exited = The bot ended its own program instead of returning a gesture.
foul-time-limit = The bot ran out of time: it has { $callMs } ms a turn, and { $matchMs } ms a match. Look for a loop that never ends.
foul-memory-limit = The bot used more than { $memoryMib } MB of memory.
foul-output-limit = The bot printed without stopping. It only needs to return its gesture.
weakness = { $habit } { $cost } { $advice }
weakness-yours = With { $mine } energy against { $theirs }, you { $often ->
        [always] always play { $gesture }.
        [once] played { $gesture }.
       *[sometimes] played { $gesture } { $times } of { $chances } times.
    }
weakness-theirs = With { $mine } energy against { $theirs }, { $name } { $often ->
        [always] always plays { $gesture }.
        [once] played { $gesture }.
       *[sometimes] played { $gesture } { $times } of { $chances } times.
    }
weakness-killed = { $opponent } hits with { $answer } just then.
weakness-blocked = { $opponent } blocks with { $answer }, and the energy is wasted.
weakness-fell-behind = { $opponent } plays { $answer } just then, and comes out ahead.
weakness-try = Try { $better } there.
weakness-mix-in = Try { $better } there, at least some of the time.
foul-no-gesture = choose ended without a gesture. Every way through it must return one.
bot-gesture-in-c = In C and C++ a gesture has no quotes: return IQ;
bot-gesture-in-python = In Python a gesture is in capitals and in quotes: return "IQ"
bot-hint-input = A bot reads nothing: all that it may know is in the four arguments.
bot-hint-no-return = End choose with a gesture for when no rule fits, such as return IQ;
bot-hint-name = Python says: { $error }. Check its spelling. A gesture needs quotes, as in "IQ", and random needs import random.
bot-hint-values = Python says: { $error }. Remember that their_last is "NONE" in turn 1, and step to this line to see its values.
