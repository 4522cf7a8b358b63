### The arena as an assignment.

part-write-bot = Write a bot
part-tournament = Tournament
part-tournament-short = Cup
home-arena = Write a bot of your own, and see whose is the best in the class.
home-tournament = Hold a tournament

## Before the matches

tournament-drop = Drop the class’s bots here: files, a folder or the platform’s zip, with the class list if you have one.
tournament-for-students = Are you a student? Start here:
tournament-no-bots = There are no bots yet. Drop a source file in C, C++ or Python for each student.
tournament-one-bot = One bot has nobody to fight. Drop another, or add one of Leitai’s players below.
tournament-doubts = Hand-ins with no bot that we can run, or whose student we cannot tell: { $count }.
tournament-doubts-see = See them under Mark
tournament-size = { $bots } bots, { $count ->
        [one] one match
       *[other] { $count } matches
    }
lineup = The bots and their names ({ $count })
lineup-about = The class will see these names. Type over any that you would rather not show.
lineup-students = Show the students’ names instead
lineup-house = Add Leitai’s own players. They take places in the table, but get no marks.
bot-numbered = Bot { $number }
bot-rename = Name of bot { $number }

## Playing

tournament-play = Start the tournament
tournament-resume = Play the other matches
tournament-show = Start the show
tournament-skip = Skip the show
tournament-preparing = Getting the bots ready…
tournament-progress = Matches played: { $done } of { $count }
tournament-broke = Leitai failed in the match between { $first } and { $second }, which is not their fault, and no marks were given. Try again. If it fails again, leave one of them out under Mark. ({ $detail })

## Afterwards

tournament-draw = Play again with new luck
tournament-drawn = The bots have new random numbers. Play the matches again for a new table.
tournament-certificates = Certificates
tournament-match = { $first } against { $second }
tournament-fouls = Fouls
tournament-score = The score runs from 100 for first in the table to 60 for last, times the share of its games in which the bot did not foul. The knockout does not count.
tournament-unplayed = The bots get their marks once every match has been played, under Tournament.
tournament-forgotten = These marks are kept, but the matches behind them are not in this browser. Play them again under Tournament, and the same table comes back.
placing-rank = { $name }: place { $rank } of { $all }, with { $points } points.
placing-games = Games: { $won } won, { $drawn } drawn, { $lost } lost.
placing-fouls = It fouled in { $count ->
        [one] one game
       *[other] { $count } games
    }.
placing-defeat = What beat you
tournament-changed = These bots have not all played yet, so the marks are still those of the last tournament. Playing may move everyone’s place and mark, and outdate printed slips and certificates. Instead you can type a late student’s score yourself, or Undo to get the last table back.
tournament-nobody = None of these bots could play a turn, so there is no show. The fouls below say why.
