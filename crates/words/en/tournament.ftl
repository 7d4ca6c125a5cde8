### A club's tournaments. A refusal is a clause, which a board makes into a sentence.

## Refusals

no-such-tournament = this club has no tournament { $number }
too-many-tournaments = a club has at most { $most } unfinished tournaments
needs-name = a tournament needs a name
unknown-system = the systems are mcmahon, swiss and round_robin
rounds-limit = a tournament has 1 to { $most } rounds
floor-above-bar = the floor can't be above the bar
reduction-limit = a handicap is reduced by at most { $most } stones
system-stays = the system can't be changed once a round is paired
is-finished = this tournament is finished
too-many-players = this tournament takes at most { $most } players
visitor-needs-rank = no member has that name; to enter a visitor, give their rank
not-entered = that player has not entered
next-round-is = the next round is round { $round }
results-missing = that has to wait until every board of a round has its result
too-few-players = a round takes at least two players
all-rounds-played = every round has been played
only-repeats-left = these players can't all be paired without a repeated game
cannot-unpair = only the latest round can be taken back, and only before any game or result
nothing-to-start = no board of this round has two members who are waiting to play
no-such-board = that round has no such board
unknown-result = a result is black, white, jigo, black_by_default, white_by_default or both_lose
only-own-loss = the loser or an organiser enters the result of a game on a real board
two-players = a game takes two different members
unknown-real-result = the result of a game on a real board is black, white or jigo

## The club's log

log-created = created the tournament { $name }
# $number, $act
log-line = tournament { $number }: { $act }
log-edited = changed its format
log-entered = entered { $name }
log-withdrew = withdrew { $name }
log-paired = paired round { $round }
log-unpaired = took back round { $round }
log-started = started games
# $round, $board, $result
log-result = set the result of round { $round }, board { $board } to { $result }
log-finished = finished it
log-reopened = reopened it
log-deleted = deleted it
# $black, $white, $result
log-real-game = entered a game on a real board: { $black } – { $white }, { $result }

## The page

tournaments = Tournaments
none-yet = No tournaments yet. An organiser can begin one.
new-tournament = New tournament
all-tournaments = All tournaments
older = Older ones
create = Create
name = Name
rank = Rank
system = System
system-name = { $system ->
    [mcmahon] McMahon
    [swiss] Swiss
   *[round_robin] Round robin
}
rounds = Rounds
bar = Bar (McMahon)
floor = Floor (McMahon)
handicaps = Handicaps
all-even = None: even games
full-handicap = Full
reduced-handicap = { $stones ->
    [one] Less 1 stone
   *[other] Less { $stones } stones
}
komi = Komi in even games
usual-komi = That of the rules
place = Country and town
missed-round = A missed round scores
as-usual = As usual for the system
half-a-point = Half a point
nothing = Nothing
other-clock = Another clock, such as 45m+15s
more-choices = More choices
players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
entries-open = taking entries
finished = finished
round = Round { $round }
# $round, $rounds
round-of = round { $round } of { $rounds }
enter = Enter
sit-out = Withdraw me
pair-round = Pair round { $round }
start-games = Start the games here
start-question = Start the clocks of every board whose players are both members?
game-begun = Your tournament game has begun. Go to it?
start-game = Start
unpair = Take the round back
add-player = Add a player
add-player-hint = A member is paired at their ladder rank, unless you choose one. Anyone else needs a rank, and plays on a real board.
country = Country (two letters)
club = Club (four letters)
withdraw-player = Withdraw them
change-format = Format
export = EGF file
finish = Finish
reopen = Reopen
delete = Delete
delete-question = Delete this tournament? Its games stay in the club.
no-round-yet = No round has been paired yet.
board = Board { $number }
your-board = yours
bye = { $name } has the bye
no-komi = no komi
enter-result = Result
i-lost = I lost
lost-question = Enter this game as your loss?
result-name = { $result ->
    [black] Black won
    [white] White won
    [jigo] Jigo
    [black_by_default] Black won by default
    [white_by_default] White won by default
    [both_lose] Both lose
   *[none] No result yet
}
standings = Standings
nobody-yet = Nobody has entered yet.
withdrawn = withdrawn
criterion = { $criterion ->
    [mms] MMS
    [wins] Wins
    [sos] SOS
    [sosos] SOSOS
    [dc] DC
   *[sodos] SODOS
}
criterion-about = { $criterion ->
    [mms] McMahon score
    [wins] Points won
    [sos] Sum of the opponents' scores
    [sosos] Sum of the opponents' SOS
    [dc] Points won against those with the same score
   *[sodos] Sum of the defeated opponents' scores
}
real-game = Enter a game from a real board
real-game-hint = It counts on the ladder. The loser enters it, or an organiser.
winner = Result
game-entered = The game is on the ladder.
