## The table

standings-rank = Rank
standings-bot = Bot
standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
standings-points = Points
standings-fouls = { $count ->
        [one] 1 foul
       *[other] { $count } fouls
    }

## The show

show-label = The show
show-end = Finish
show-run-on = Run on
show-run-on-key = Run on through the final, or stop
show-counts = { $bots } bots · { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    } · { $games } games
show-points-are = Every pair has played. A game won is a point, and a game lost takes one away.
show-table-heading = The table
show-tally = { $won } won, { $drawn } drawn, { $lost } lost
round-quarter-final = Quarter-final
round-semi-final = Semi-final
round-final = Final
show-next-match = Up next: { $round }
show-game = Game { $game }
show-game-won = Game { $game }: { $name } won
show-game-drawn = Game { $game }: drawn
show-rank = No. { $rank } in the table
show-versus = VS
show-drawn = and { $count } drawn
show-final-rules = { $games } games. Whoever wins more of them is the champion.
show-level-higher = The match is level, so the higher in the table takes it.
show-level-listed = Level, and on points too, so the order of the table decides.
show-goes-on = { $name } goes on!
show-takes-final = { $name } wins the final!
show-champion-is = And the cup goes to…
show-also-first = And first in the table too.
show-first-was = It won the knockout from No. { $rank } in the table. The most points went to { $first }.

## Who beats whom

beats-heading = Who beats whom
beats-how = Each row is a bot, and each column an opponent, in the order of the table. A larger mark is a wider lead.
beats-top = The top { $count }. Read along a bot’s row.
beats-all = All { $count } bots, the best at the top. Read along a row.
beats-won = It won the match
beats-lost = It lost the match
beats-figures = A number is its games won less its games lost.
beats-upsets = A square below the diagonal is an upset: a bot beat one above it.
beats-row = Bot
beats-column = Opponent
beats-watch = Watch the match
circle-heading = Round in a circle
circle-beats = wins { $won } : { $lost }
circle-moral = As in rock, paper, scissors, which is best depends on the opponent.

## The champion can be beaten

show-challenger = Challenger
show-challenge = The challenge
beatable-heading = Can the champion be beaten?
beatable-class = In this arena
beatable-by = { $count ->
        [0] Nobody won a match against { $name }.
        [one] One bot beat { $name }.
       *[other] { $count } bots beat { $name }.
    }
beatable-studied = A challenger studied its games, and then played it
beatable-clear = The challenger knew what was coming.
beatable-narrow = The challenger came out ahead, but by so little that it may be luck. The champion mixes its gestures well.
beatable-held = Even so, the challenger did not win. The champion mixes its gestures well.
beatable-watch = Watch the challenge
mix-heading = Any fixed rule can be beaten
mix-why = So best play is a mix: it draws lots, with about these chances.
mix-energies = With { $mine } energy against { $theirs }
mix-moral = Even an opponent who knows these chances cannot beat it in the long run.

## Certificates

certificate = Certificate
certificate-bot = wrote the bot “{ $name }”, which earned the title
certificate-record = No. { $rank } of { $count } in the table · { $won } games won, { $drawn } drawn, { $lost } lost
certificate-teacher = Teacher
certificates-none = No student’s bot reached the knockout, so there are no certificates.
award-champion = Champion
award-final = Runner-up
award-semi-final = Semi-finalist
award-quarter-final = Quarter-finalist
award-table = First in the table
show-highlight = { $round } highlight
certificates-no-list = With no class list, these may show student numbers. Add the list under Mark, and they will have the names.
