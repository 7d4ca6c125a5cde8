### What line mode says. The words that a player types, such as pass, are always English.

refused = Refused: { $reason }.
confirm = { $question } Type yes or no.
cancelled = Nothing was changed.

## A game

# $edition $terms
heading = { $edition }. { $terms }.
terms = { $terms }.
# $side $name
player = { $side }: { $name }.
other-player = the other player
greeting = Type a point such as D4, or pass, undo, resign, board, help or quit.
type-resume = { $offer } Type resume to go on with it.
type-review = Type review to see the moves that mattered.
type-marks = Type a point to mark its stones, accept, or continue to play on.
type-yes-or-no = Type yes to agree, or no.
type-undo = Type undo, or continue to play on.
type-rematch = Type rematch to agree.
# $side $time
clock = { $side } { $time }.
result = Result: { $result }
# $black $white
prisoners = Black (X) has taken { $black }, and White (O) { $white }.
# $side $bowl $lid
bowl = { $side }: { $bowl } in the bowl, { $lid } in the lid.

## A count

# $side $items
score = { $side }: { $items }.
# $label $points
item = { $label } { $points }
total = total { $points }
dead = Dead: { $points }.
open = Open: { $points }.
# $points $count
and-more = { $points } and { $count } more

## A study

# $game $games $terms
study-heading = Game { $game } of { $games }. { $terms }.
study-greeting = Type next, back, end, move 50, board, play (from here), help or quit.
variations = Variations: { $moves }.
chosen-variation = { $move } (next)

## A lesson, a problem or a review

reviewing = Looking at every move...
title = { $title }.
marked = Marked: { $points }.
# $number $label $note
entry = { $number }. { $label } ({ $note })
# $number $label
bare-entry = { $number }. { $label }
type-download = { $offer } Type yes to download it, or no never to be asked.
type-one-of = Type { $words } or quit.
a-point = a point
a-number = a number

## Refusals

only-in-a-game = that is for a game; play on from here first
no-count = this game has no count
name-a-number = name a number, as in: handicap 4
give-a-message = give a message, as in: say good game

## Help

# $usage $help
help-line = { $usage }: { $help }
with-text = { $word } TEXT
with-file = { $word } [FILE]
help-point = D4: play there, or mark a group
help-level = level 2: choose a level
help-variation = D4: follow the variation that plays there
help-move = move 50: go to a move
help-play = D4: play there
help-entry = 3: open an entry
help-goto = goto 5: go to a step, problem or move
help-board = board: show the board
