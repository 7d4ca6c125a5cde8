### The pages of the lessons, the problems and a review.

title = Learn Go
steps = { $count } steps
# $done $all
done-of-all = { $done } of { $all }
lessons = Lessons
due = { $count } due
problems = Problems
unreadable-problem = that problem can't be read
name-a-point = name a point
still-weighing = your move is still being weighed
already-solved = this one is solved; go on to the next
hint = Hint
skip = Skip
pass = Pass
try-again = Try again
finish = Finish
next = Next
does-not-fit = that doesn't fit this page
nothing-to-play = there is nothing to play on this page
choose-first = choose an entry first
no-such-entry = there is no such entry
only-so-many = there are only { $count } here
close = Close
next-lesson = Next lesson
contents = Contents
# $number $all
step-of = Step { $number } of { $all }
# $number $all $grade
graded-problem-of = Problem { $number } of { $all }, { $grade }
# $number $all
problem-of = Problem { $number } of { $all }
failed = Something has failed: { $cause }.
own-mistakes = Your own mistakes
practice = Practice
no-such-move = there is no such move
overview = Overview
previous-move = Previous move
next-move = Next move
# $number $all
mistake-of = Mistake { $number } of { $all }
# $number $all
move-of = Move { $number } of { $all }
review = Review
getting-ready = Getting ready...
looking = Looking at every move: { $percent }%.
unfinished-review = The review was not finished.
no-mistakes = No move was clearly a mistake. Try any point in place of a move.
mistakes-found = Open a mistake to find a better move, or try any point in place of a move.
mistakes-stored = Mistakes come back as problems, under Learn.
mistakes = Mistakes
# $number $side $point
mistake = Move { $number }: { $side } { $point }
points-lost = lost { $points }
next-mistake = Next mistake
still-reviewing = moves can be tried once the review is done
game-move-lost =
    { $points ->
        [0] The move of the game lost next to nothing.
        [one] The move of the game lost about a point.
       *[other] The move of the game lost about { $points } points.
    }
lost-a-move = Points lost a move
departures = Known sequences
own-game = If this game is yours
i-played = I played { $side }
more = More
deepen = Look deeper
takes-longer = takes longer
even = The game is about even here.
# $side $points
leads =
    { $points ->
        [one] { $side } leads here by about a point.
       *[other] { $side } leads here by about { $points } points.
    }
nets-declined = You won't be asked again. `ponnuki net list` shows the nets.
decline-not-stored = Your answer can't be kept: { $cause }.
net-installed = { $name } is installed.
# $name $megabytes $licence
net-offer = A stronger net reviews better: { $name }, { $megabytes } MB, licence { $licence }.
download = Download
# $name $cause
download-failed = { $name } was not downloaded: { $cause }.
# $name $percent $megabytes
downloading = Downloading { $name }: { $percent }% of { $megabytes } MB.
never-ask = Never ask
