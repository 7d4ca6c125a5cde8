### A club's teaching boards, and the problems that are set for it.

## Refusals, which are clauses

too-long = that is at most { $most } characters
game-not-over = a game opens on a teaching board once it is over
no-such-board = this club has no such teaching board
not-your-board = you have no such teaching board
too-many-boards = you or the club have as many teaching boards as there is room for; delete one first
board-full = a teaching board holds at most { $megabytes } MB
class-full = a teaching board takes at most { $most } people
only-teacher = only the teacher may do that
nobody-so-named = nobody of that name is here
not-a-class = that is for a teaching board
needs-title = the problems need a title
title-taken = some problems have been set under that title already
too-many-assignments = a club has at most { $most } assignments; take one back first
assignment-size = an assignment has 1 to { $most } problems
no-such-problems = that set has no such problems
no-such-assignment = those problems are no longer set
organisers-add-problems = in a club, an organiser adds problems by setting them
too-many-uploads = the club is taking too many files just now; try again in a moment

## The club's log

log-deleted-board = deleted teaching board { $number }
log-assigned = set the problems { $title }
log-unassigned = took back assignment { $number }

## The lobby's tab

study = Study
lessons-and-problems = Lessons and problems
teaching-boards = Teaching boards
no-boards = None yet. Open one on a finished game, a file or an empty board, and everyone there follows you.
teach-file = Teach from a file…
teach-empty = Empty board
teach-game = Teach
join-board = Join
delete = Delete
delete-board-question = Delete this teaching board?
older = Older ones
assignments = Problems for the club
no-assignments = None have been set.
set-problems = Set problems
assign = Set them
title = Title
from-set = From
# $title, $count
set-name = { $title } ({ $count })
from-file = A file of mine…
file = File
first-problem = First problem
how-many = How many
solve = Solve
# $solved, $all
solved-of = { $solved } of { $all } solved
results = Results
take-back = Take back
take-back-question = Take these problems back?
member = Member
solved-by = Solved by
more-members = More members
mark-name = { $mark ->
    [solved] solved
    [solved_later] solved at a later try
    [missed] missed
   *[untried] not tried
}

## A teaching board

class-heading = The class
you-teach = { $count ->
    [0] You are teaching. Nobody else is here yet.
    [one] You are teaching one person.
   *[other] You are teaching { $count } people.
}
you-follow = You are following { $teacher }.
teacher-away = { $teacher } is not here. Look round as you like.
you-play = You have the stones, and everyone sees what you do.
you-wander = You are trying things on your own.
has-stones = { $name } has the stones.
follow = Back to the teacher
call-back = Call everyone back
stones-to = Hand the stones to:
link-hint = Whoever may see the club can join with it.
hand-over = Hand the stones to { $name }
pupil-wandering = { $name } (wandering)
visitor = A visitor
