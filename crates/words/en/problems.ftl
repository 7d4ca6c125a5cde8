### Problems: their tasks and answers, choosing them, collections, and sheets to print.

## A task. $side is Black or White, whichever the learner plays.

goal-capture = { $side } to capture the marked stones.
goal-rescue = { $side } to save the marked stones.
goal-kill = { $side } to kill the marked group.
goal-live = { $side } to live with the marked group.
goal-race = { $side } to win the capturing race against the marked stones.
goal-connect = { $side } to connect the marked stones to their friends.
goal-cut = { $side } to cut off the marked stones.
goal-ko-kill = { $side } to make the marked group fight a ko for its life.
goal-ko-live = { $side } to get a ko for the life of the marked group.
goal-endgame = { $side } to play the best endgame here.

## What comes of a move. $other is Black or White, whichever the learner plays against.

captured = Right: { $other } can't save them.
rescued = Right: { $other } can't take them now.
killed = Right: { $other } can't make two eyes.
lived = Right: { $other } can't kill you now.
race-won = Right: you win the race.
connected = Right: { $other } can't cut them off now.
ko-made = Right: it is a ko, and there is nothing better.
best-endgame = Right: no other way gains more.
not-captured = { $other } saves the stones.
not-rescued = { $other } can take the stones.
not-killed = { $other } lives.
not-lived = { $other } kills the group.
race-lost = { $other } saves the stones, so the race is not won.
not-connected = { $other } cuts the stones off.
not-best-endgame = Another move gains more.
only-ko = That leads to a ko, and there is a way without one.
in-seki = { $other } lives in seki.
loses-points =
    { $points ->
        [one] That loses about a point.
       *[other] That loses about { $points } points.
    }
barred = This problem rules that move out. Try another.

## A problem whose file has no solution, so that the program's solver judges the moves.

solver-judges = The file has no solution, so the solver judges your moves.
solver-reading = The solver is reading...
solver-proved = The solver has proved that.
solver-judged = That is the solver's judgement, not a proof.
solver-finds-nothing = The solver finds no move that changes anything here.

## The titles of the built-in sets, and the shapes in the last of them.

set-first-captures = First captures
set-capture-and-rescue = Capture and rescue
set-first-life = First life and death
set-life = Life and death
set-harder-life = Harder life and death
set-samples = Sample positions
from-real-games = From real games
three-in-a-row = Three in a row.
three-on-the-side = Three in a row, on the side.
bent-three = The bent three.
pyramid = The pyramid four.
bulky-five = The bulky five.
crossed-five = The crossed five.
flower-six = The flower six.
corner-six = Six points in the corner, with no outside liberty.
corner-five = Five on the second line, in the corner.
seven-on-the-side = Seven on the second line.

## Choosing problems. A rank is written as 12k or 3d.

kind-capturing = Capturing
kind-life-and-death = Life and death
kind-race = Capturing races
kind-tesuji = Tesuji
kind-connecting = Connecting and cutting
kind-ko = Ko
kind-endgame = Endgame
# $weakest $strongest
ranks = { $weakest } to { $strongest }
# $kind $ranks
kind-and-ranks = { $kind }, { $ranks }
for-you = Problems for you
solve-problems = Solve problems
lesson-problems = Problems on this
by-level = At your level
by-kind = By kind
by-rank = By rank
by-kind-or-rank = By kind or rank
unrated = Your first answers will find your level, so the problems soon get harder or easier.
# $rank $count
rated =
    { $count ->
        [one] Your rating is { $rank }, from one problem.
       *[other] Your rating is { $rank }, from { $count } problems.
    }
about-rank = about { $rank }
# $number $rank
numbered = Problem { $number }, { $rank }
rating-now = Your rating is { $rank }.
none-chosen = there is no problem of that kind and rank
# $text $kinds
no-such-kind = “{ $text }” is no kind of problem; the kinds are { $kinds }
no-such-ranks = “{ $text }” is no rank; write one as 12k or 1d, or several as 15k-10k

## Collections. $title is the name of a file or a folder.

# The title of a collection whose files have no name in common.
untitled = My problems
imported = { $title } is now among your problems.
# $title $count
imported-in-part = { $title } is now among your problems, but for { $count } with no solution.
# $problems $collections
imported-many = { $problems } problems in { $collections } collections are now among yours.
left-out = Left out: { $count }.
to-be-judged = For { $count } with no solution in the file, the solver will judge your moves.
none-found = no problem was found
none-because = no problem was found; { $cause }
# $problems $megabytes
too-many = at most { $problems } problems and { $megabytes } MB can be added at a time
# $number $cause
in-problem = problem { $number }: { $cause }
# $number $name $cause
in-named-problem = problem { $number } ({ $name }): { $cause }
no-right-line = every line in it is marked as wrong
nothing-to-solve = it has no solution, and too few stones for the solver to find a fight
# $moves $others
too-large = it has more than { $moves } moves, or more than { $others } nodes without one
is-a-game = it is a game, not a problem
plays-on-a-stone = its solution plays at { $point }, where there is a stone already
removed = { $title } has been removed.
no-such-collection = you have no collection called { $title }
load-folder = Load a folder…
reading-files = Reading the problems…
remove = Remove { $title }
ask-to-remove = Remove { $title }, and your progress in it?

## A sheet to print. $number counts the problems on it.

print-sheet = Print a sheet…
sheet-heading = Problems to print
sheet-problems = Problems
sheet-first = In a set or a collection, start at number
sheet-count = How many
make-sheet = Download the PDF
sheet-title = Go problems
sheet-size = a sheet has from 1 to { $most } problems
# $number $task
task = { $number }. { $task }
# $number $rank $task
ranked-task = { $number }. ({ $rank }) { $task }
answers = Answers: { $title }
# $number $move
answer = { $number }. { $move }
# $number $move $others
answer-and-others = { $number }. { $move }, or else { $others }
no-answer = { $number }. The file has no solution.
