### The grades of a review, and what a player keeps getting wrong.

best = best move
good = good move
doubtful = doubtful move
unclear = unclear move
mistake = mistake
blunder = large mistake
habits =
    { $games ->
        [one] What went wrong most often in your last reviewed game comes first.
       *[other] What you keep getting wrong, over your last { $games } reviewed games, comes first.
    }
# $kind $times $points
habit = { $kind }: { $times } times, about { $points } points
lesson = Lesson: { $title }
problems = Problems for it
