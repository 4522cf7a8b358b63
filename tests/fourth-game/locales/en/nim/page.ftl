### Sentences of the page for Nim.

route-nim = Nim
nim-brief = Whoever takes the last stone wins.
nim-picture = Stones left: { $stones }.
log-nim-turn = Turn
log-nim-take = Stones taken
ask-take = How many stones does best play take next?
setting-most = Most stones in a turn
setting-greedy = { mistake-always-takes-most }
