### What is wrong with a game record. Each is a clause, with no capital or full stop.

## Why a file can't be read

empty = the file is empty
unknown-format = this is no game record: it isn't SGF, GIB, NGF, UGF, an xgo save, or our txt or csv
other-file = this is { $kind }
# $limit $unit
too-large = the file is past the limit of { $limit } { $unit }
size = the board's size is "{ $size }", but a board has 2 to 25 lines a side
other-game = this records another game than Go (GM[{ $game }])
# $format $line $problem
bad-line = line { $line } of this { $format } file: { $problem }
# $format $problem
incomplete = this { $format } file { $problem }

## Why a record can't be written

read-only = { $format } files are read but not written; save as SGF
not-square = an xgo save holds only a square board

## Warnings about a file that could be read

truncated = the file is cut short; what came before the cut was kept
unescaped-bracket = line { $line }: a ] is not escaped, and was kept as text
# $line $text
skipped = line { $line }: skipped "{ $text }", which doesn't belong there
missing-semicolon = line { $line }: a node's ; is missing
# $declared $used
wrong-encoding = the file says that it is in { $declared }, but was read as { $used }
damaged-text = some text is not valid { $encoding }, and was replaced by �
# $number $reason
game-left-out = game { $number } was left out: { $reason }
unreadable-komi = the komi "{ $komi }" is no number, and was ignored
unknown-rules = the rules "{ $rules }" are not known, and were ignored
komi-implied = Fox writes a komi of 0 for an even game, so the usual { $komi } was taken
handicap-implied = the record doesn't place its { $stones } handicap stones, so they are on the usual points
handicap-not-placed = a handicap of { $stones } has no usual points on this board, so no stones were placed
# $number $side $point $reason
illegal-move = move { $number } ({ $side } { $point }) is illegal, and shown as played: { $reason }
move-off-board = move { $number } is not on the board, and was taken as a pass
setup-off-board = a set-up stone after move { $number } is not on the board, and was left out
more-warnings =
    { $count ->
        [one] { $count } more warning is not shown
       *[other] { $count } more warnings are not shown
    }
