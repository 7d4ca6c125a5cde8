### What a room says when it opens, saves or loads something, or records a result.

cannot-open-text = can't open that text: { $cause }
# $name $cause
cannot-open = can't open { $name }: { $cause }
damaged-upload = it was damaged on the way
only-for-own-board = that is only for a board of your own
no-page = no lesson or review is open
# $size $moves $played
unfinished-game =
    { $moves ->
        [one] You have an unfinished game: { $size }, { $moves } move, last played { $played }.
       *[other] You have an unfinished game: { $size }, { $moves } moves, last played { $played }.
    }
# $count $cause
earlier-unstored =
    { $count ->
        [one] An earlier game or study waits to be stored: { $cause }. Saving also saves a copy.
       *[other] { $count } earlier games or studies wait to be stored: { $cause }. Saving also saves a copy.
    }
close-page-first = close this page first, to go back to the game
close-study-first = this is the viewer; play on from here, or go back to the game
new-game = A new game.
game-goes-on = Game { $number } goes on.
coach-on = The coach is on, and will warn you of a large mistake.
coach-off = The coach is off.
replace-file = { $name } is there already. Replace it?
file-exists = { $name } is there already, and has been left as it is
no-study = no record is open in the viewer
warning = Warning: { $warning }
game-ended = This game ended { $result }.
no-folder = this board has no folder for files
# $name $cause
cannot-load = can't load { $name }: { $cause }
loaded = Loaded { $name }.
# $first $second
two-files = { $first } and { $second }
saved = Saved { $names }.
unknown-input = this release doesn't know that message
empty-study = the study has no game
# $side $strength
rank-is-now = { $side } is now { $strength }.
# $side $cause
rank-not-changed = { $side }'s rank can't be changed: { $cause }.
series-not-stored = The series can't be stored: { $cause }.
result-not-stored = This result can't be stored: { $cause }.
count-disputed = The computer judges the dead stones otherwise, and by its count the result is another. So this game doesn't move your level.
handicap-not-counted = With a handicap of your own choosing, this game doesn't move your level.
next-game = Your next game is against { $rank }.
# $rank $stones
next-game-with-stones =
    { $stones ->
        [one] Your next game is against { $rank }, with { $stones } stone.
       *[other] Your next game is against { $rank }, with { $stones } stones.
    }
# $name $cause
cannot-save = can't save { $name }: { $cause }
engine-panicked = the engine has met a fault of its own
no-data-folder = there is no data folder; set PONNUKI_HOME
study-deleted = that study has been deleted
