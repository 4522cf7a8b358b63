### Sentences for what the core reports of the zombie grid. The page and the command both use them.

## Refused input

error-no-board = no numbers to make a board of
error-size-limit = over the limit on N, which is { $limit }
error-size-zero = N must be at least 1
error-empty-cell = an empty cell
error-negative = a count cannot be negative
error-count-limit = { $text } is over the limit of { $limit } zombies in a cell
error-row-count =
    { $found ->
        [one] 1 row
       *[other] { $found } rows
    } where { $needed ->
        [one] 1 is
       *[other] { $needed } are
    } needed
error-row-lost-to-title = this does not begin with a number, so it was skipped as a title; the table is then one short of its { $needed } rows
error-two-readings = this reads two ways: as a { $separated }×{ $separated } board if commas separate numbers, and as another { $grouped }×{ $grouped } board if they mark thousands. Separate numbers with spaces, and leave out thousands marks
error-pick-taken = { $pick } is already taken

## How an input was read

note-thousands = Commas were read as thousands marks.
note-labels = { $n }×{ $n }, labels skipped.
note-bare = { $n }×{ $n }, with no line for N.
note-large-board = N is { $n }; the problem stops at 1000.
note-large-count = A cell holds { $max }; the problem stops at 1000.
