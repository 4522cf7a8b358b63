### Writing a bot, on the arena's Code page.

bot-fight = Fight
code-fighting = Fighting…
bot-name = Bot’s name
bot-name-example = such as Iron Wall
bot-unnamed = Your bot
bot-tab-ladder = Ladder
bot-tab-spar = Play your bot
bot-tab-rules = Rules
bot-unavailable-missing = Bots cannot fight here: the compilers are in a folder “lab” beside this page, and { $detail } is missing or damaged. Ask your teacher for that folder, which comes in leitai.zip, and put it beside this page. You can still write your bot and hand it in.
bot-unavailable-browser = This browser cannot run the compilers ({ $detail }). Try a recent Chrome or Edge on a computer. You can still write your bot and hand it in.
bot-stale = You have changed your bot since it fought. This is how the old one did.
bot-not-built = Your bot cannot enter the ring yet.
bot-codes = A gesture is a number: NONE 0, IQ 1, attacks 2–4, defences 5–7.
bot-unfollowed = This game cannot be stepped through: choose never ran, or it did not choose as it did in the match.

## The ladder

bot-intro = Press Fight, and your bot meets each of these opponents in { $games } games. Win more than you lose to climb a rung. The starter already plays: see what beats it, and change a rule. Nothing is uploaded.
bot-climbed = { $climbed ->
        [0] Not on the ladder yet. First, beat { $next }.
       *[other] Up { $climbed } of { $rungs } rungs. Next, beat { $next }.
    }
bot-at-top = At the top! You have beaten everyone who can be beaten.
bot-tally = { $won } won, { $drawn } drawn, { $lost } lost
bot-tally-short = { $won }W { $drawn }D { $lost }L
bot-best-play = Nobody beats best play on average, so coming out about level is a fine result.
bot-swept = You won every game against { $opponent }.
bot-draws = { $drawn } of these games went { $turns } turns without a hit, and a draw climbs no rung. Watch what { $opponent } does again and again. A stronger attack breaks a weaker defence, so look for a safe turn to save up with IQ.
bot-no-habit = No one habit lost these games. Watch one that { $opponent } won, and look at the turns before the hit.
bot-watch = Watch game { $number }, turn { $turn }
bot-games = The match’s games
bot-game = Game { $number }
bot-game-won = Game { $number }: won
bot-game-drawn = Game { $number }: drawn
bot-game-lost = Game { $number }: lost
bot-game-fouled = Game { $number }: lost by a foul

## Playing it by hand

spar-intro = Step into the ring yourself. You know how your bot thinks: can you beat it? If you can, so can a classmate’s bot.
spar-start = Start a match
spar-you = Human
spar-score = You { $you } : { $bot } your bot{ $drawn ->
        [0] { "" }
       *[other] , with { $drawn } drawn
    }
spar-choose = Choose a gesture, or press 1 to 7. Your bot cannot see it.
spar-won = You win this game.
spar-lost = Your bot wins this game.
spar-drawn = This game is drawn.
spar-next = Next game
spar-over = That was the last game.
spar-again = New match
spar-again-edited = Play the changed bot
bot-how-to-mix = To mix, draw lots: rand() % 2 in C, or random.random() < 0.5 in Python.
bot-way = Stuck? See one game that beats { $opponent }
bot-way-how = Your bot needs a rule for each turn marked ★. Put it first, and test all four arguments, so that it applies only there.
bot-odd-line = Look at line { $line } too. { $cause }
bot-hand-in-untried = This version has not fought yet. A bot that cannot start loses every game, so try it first.
bot-hand-in-not-built = This bot cannot start, so it would lose every game.
bot-hand-in-fouls = This bot fouled on the ladder, and each foul loses a game.
bot-hand-in-see = See why
