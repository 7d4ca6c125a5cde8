### Why a command or an option is refused. Each is a clause, with no capital or full stop.

## Commands

not-your-turn = it is not your turn
thinking = the computer is thinking
auto-mode = the computer is playing both sides; switch to manual first
watching = watchers can't do that
not-at-one-board = that is only for people at one board
rated = a rated game has no hints
stale = the game has moved on since that was sent
count-changed = the count has changed since you saw it
no-rematch = a rematch is for two boards, once their game is over
not-started = the game hasn't started
already-started = the game has already started
counting = the game is being counted; accept the count or play on
not-counting = the game is not being counted
over = the game is over
not-over = this game can be reviewed once it is over
not-demonstrating = that is for demonstration mode
demonstrating = that doesn't fit demonstration mode
nothing-to-undo = there is no move to take back
no-move-yet = no move has been played
awaiting-answer = the other player hasn't answered yet
no-stone = there is no stone there to mark
all-alive = under these rules every stone on the board is alive; play on to capture it
only-in-go = this game has no passes, handicaps or count
handicap-range =
    { $most ->
        [one] a handicap on this board is { $most } stone
       *[other] a handicap on this board is 1 to { $most } stones
    }
stones-left = Black has handicap stones left to place
level = a level is a short name such as 1, 2 or max
message-length = a message is 1 to { $most } characters
no-offer = there is no unfinished game on offer

## Illegal moves

off-board = that point is off the board
occupied = there is already a stone there
suicide = that stone would have no liberties
ko = that retakes the ko; play elsewhere first
cycle = that would go round the same cycle again; play elsewhere or pass
superko = that repeats the position after move { $number }

## Options for a new game

option-edition = the editions are acornsoft, xgo, justgames and replica
option-xgo-size = xgo's boards are square, with 7 to 19 lines; without the edition, any of 2 to 25 do
option-go-bang-size = Go-Bang needs a board with room for five in a row
option-handicap =
    { $most ->
        [one] a handicap on this board is at most { $most } stone
       *[other] a handicap on this board is at most { $most } stones
    }
option-ending = the endings are two-passes, three-passes, on-request and both-passed
option-mode = the modes are computer, manual and auto
option-colour = a colour is black or white
option-series-names = a series is of Go, between two people with different names
option-game = the games are go, capture and gobang
option-size = a board has 2 to 25 lines a side, written like 19 or 9x13
option-rules = the rule sets are chinese, japanese, korean, aga, new-zealand and tromp-taylor
option-komi = komi is a whole or half number of points from -1000 to 1000, such as 6.5
option-clock = a clock is written 10m (absolute), 5m+10s (Fischer; "5m+10s max 8m" caps it), 10m+5x30s (byo-yomi) or 10m+25/5m (Canadian), and gives some time for the first move
rank = a rank is 30k to 1k, 1d to 9d or 1p to 9p
option-level = the levels are 1, 2, the ranks from 30k to 1k and from 1d to 9d, and max
