### What lessons, problems and reviews say. The lessons' own text is in `lessons.ftl`.

pass = pass
between-moves = {" "}

## Answers to a learner's move

right = Right.
wrong = That doesn't work.
hint = Try { $move }.
more-to-find = Yes. { $count } more to find.
weighing = Weighing that move...
nearly-best = { $move } is as good as the best, or nearly.
# $move $cost
loses = { $move } loses { $cost }.
reply-is-pass = Good. { $side } passes. Go on.
# $side $move
reply-is = Good. { $side } answers at { $move }. Go on.

## A mistake

cost =
    { $points ->
        [one] about a point
       *[other] about { $points } points
    }
# $side $move $cost
lost = { $side } { $move } lost { $cost }.
# $side $cost
pass-lost = { $side }'s pass lost { $cost }.
better = Better was { $move }.
# $move $rest
better-line = Better was { $move }, and then { $rest }.
better-by = Better by { $cost }.
# $number $headline
find-better = Move { $number }: { $headline } Find a better move.
move-of-the-game = That is the move of the game.

## The reason for a mistake. $other is the opponent, and $reply their best answer.

# $stone $other $liberty
left-in-atari = The group at { $stone } was left in atari: { $other } can take it at { $liberty }.
# $stone $other $reply
self-atari = It left { $stone } with one liberty: { $other } can capture at { $reply }.
missed-capture = The group at { $stone } could have been taken, and now it can get away.
ran-in-ladder = The group at { $stone } is caught in a ladder, so running only adds to it.
# $stone $other
broken-ladder = This ladder doesn't work: { $other } at { $stone } gets out.
could-have-lived = The group at { $stone } could have lived, and now it can be killed.
could-have-killed = The group at { $stone } could have been killed, and now it can live.
# $best $points $other
larger-point = The point at { $best } was worth about { $points } more, and now { $other } can take it.
# $stone $other $reply
can-be-caught = Now { $other } can trap the group at { $stone } by playing { $reply }.
could-have-caught = The group at { $stone } could have been trapped, and now it can get away.
# $one $two $other $reply
can-be-cut = Now { $other } can cut at { $reply }, between { $one } and { $two }.
# $one $two $other
could-have-cut = { $one } and { $two } could have been cut apart, and now { $other } can join them.
# $stone $other
left-a-fight = It leaves a fight in which the group at { $stone } is short of liberties, and { $other } can play there first.

## The grade of a move. $move is such as "Black D4".

# $side $point
move-by = { $side } { $point }
grade-best = { $move } is the best move, or as good.
grade-good = { $move } is a good move.
# $move $cost $best
grade-doubtful = { $move } seems to lose { $cost }, compared with { $best }. That has not been checked.
# $move $best
grade-unclear = { $move } is unclear: { $best } may be better, but the engine isn't sure.
# $move $cost $best
grade-mistake = { $move } loses { $cost }, compared with { $best }.

## The parts of a game

# $first $last
opening = Opening, { $first }-{ $last }
# $first $last
middle-game = Middle game, { $first }-{ $last }
# $first $last
endgame = Endgame, { $first }-{ $last }
# $black $white
both-losses = Black { $black }, White { $white }

# $point $usual $cost
left-sequence = { $point } left the known sequence, where professionals play { $usual }. { $cost }
left-cheaply = That cost little or nothing.
left-dearly = That cost { $cost }.
left-unclearly = That may have cost something.

## The kinds of mistake that a player keeps making

kind-atari = Leaving stones to be caught
kind-missed-capture = Missing a capture
kind-ladder = Misreading a ladder
kind-life = Letting a group die
kind-killing = Letting a group live
kind-cut = Missing a cut
kind-left-a-fight = Leaving a fight too soon
kind-small-move = Playing too small
kind-opening = Mistakes in the opening
kind-middle-game = Mistakes in the middle game
kind-endgame = Mistakes in the endgame

## Why a record can't be reviewed

no-moves = it has no moves to review
too-long = a review takes at most { $most } moves
not-go = it is not a game of Go
cancelled = the review was stopped
analyst-failed = the analyst has failed

## A review as a web page

page-title = Review
# $black $white
mean-losses = Points lost a move: Black { $black }, White { $white }.
reviewed-with = Reviewed with { $analyst }.
graph-label = The lead over the game
graph-black = Black +{ $points }
graph-white = White +{ $points }
move-heading = Move { $number }
figure-played = The move, and its best answer
figure-better = Better
