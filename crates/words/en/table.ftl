### What the table says about a game. A $side is Black or White, and a $point is like D4.

heading =
    { $edition ->
        [acornsoft] Ponnuki: Acornsoft edition
        [xgo] Ponnuki: xgo edition
        [justgames] Ponnuki: Just Games edition
        [replica] Ponnuki: replica edition
       *[none] Ponnuki
    }

## The terms of a game, which are joined by commas

capture-go = capture Go
go-bang = Go-Bang
rules =
    { $name ->
        [chinese] Chinese
        [japanese] Japanese
        [korean] Korean
        [aga] AGA
        [new-zealand] New Zealand
        [tromp-taylor] Tromp-Taylor
       *[other] { $name }
    }
area-rules = area
territory-rules = territory
komi = komi { $points }
handicap = handicap { $stones }

## The rules in brief, for the help

how-to-play =
    { $game ->
        [gobang] Take turns to place a stone. The first to make five in a row, across, down or on a diagonal, wins. No stone is ever captured.
        [capture] Stones with no empty point beside them are captured, and the first to capture any wins.
       *[go] Surround more of the board than the other player. Stones with no empty point beside them are captured. When no move gains anything, pass, and the game is counted.
    }

## The line above the board

indicator-level = Lv{ $level }
indicator-named-level = Lv { $level }
indicator-manual = M
indicator-auto = A
indicator-ko = ko
indicator-atari = atari

## The status

handicap-left =
    { $count ->
        [one] Black has { $count } stone to place, while White passes.
       *[other] Black has { $count } stones to place, while White passes.
    }
choose-handicap = Select points to add or remove handicap stones, then start.
demonstration = Demonstration: set stones of either colour.
asks-to-undo = { $side } asks to take back a move.
accept-or-play-on = Accept, or play on.
has-asked-to-undo = { $side } has asked to take back a move.
finding-hint = Finding a move for { $side }...
thinking = { $side } is thinking...
your-move = { $side } to play: your move.
to-play = { $side } to play.
finding-dead-stones = Looking for dead stones...
# $side $points
leads =
    { $points ->
        [one] { $side } leads by { $points } point.
       *[other] { $side } leads by { $points } points.
    }
accept-too = Does { $side } accept too?
waiting-to-accept = Waiting for { $side } to accept.
accept-count = Accept the count, or play on.
mark-dead-stones = Mark the dead stones, then accept.

## Results

# $side $points
wins =
    { $points ->
        [one] { $side } wins by { $points } point.
       *[other] { $side } wins by { $points } points.
    }
tie = It is a tie.
wins-by-resignation = { $side } wins by resignation.
wins-on-time = { $side } wins on time.
wins-with-row = { $side } wins with five in a row.
wins-with-capture = { $side } wins with the first capture.
# $side $other
wins-with-no-move-left = { $side } wins: { $other } has no move left.
won-on-real-board = { $side } won this game on a real board.
board-full = The board is full.
draw = It is a draw.
nobody-gave-way = The same position has come up three times.
no-result = The game is void, with no result.

## Advice

# $side $other
passed-out = { $side } has passed; { $other } may play on until satisfied.
both-passed = Both have passed. Start the count when you are ready.
looks-finished = Every border is closed: the game looks finished. Count it?
prisoners-exchanged = Prisoners were exchanged to refill a bowl; the score stands.
# $sum $area
shared-regions = The totals add up to { $sum } on { $area } points: the game is unfinished. The marked regions count for both.
open-border =
    { $count ->
        [one] A border is still open, so { $count } marked point counts for nobody.
       *[other] A border is still open, so { $count } marked points count for nobody.
    }
mark-or-close = Mark any dead stones among them, or play on to close it.
close-border = Play on to close it.
all-alive = Every stone counts as alive: capture dead stones first.

## News

handicap-placed = Handicap: { $points }.
opens = { $side } opens.
stone-lifted = { $point } is empty.
# $side $point
stone-set = { $side } stone on { $point }.
passes = { $side } passes.
# $side $point
plays = { $side } plays { $point }.
# $side $point $count
plays-and-captures =
    { $count ->
        [one] { $side } plays { $point } and captures { $count } stone.
       *[other] { $side } plays { $point } and captures { $count } stones.
    }
# $side $point $count
plays-and-loses =
    { $count ->
        [one] { $side } plays { $point } and loses { $count } stone.
       *[other] { $side } plays { $point } and loses { $count } stones.
    }
atari = Atari.
undo-declined = The move stands.
taken-back =
    { $count ->
        [one] One move is taken back.
       *[other] { $count } moves are taken back.
    }
manual-mode = Manual mode: two people play.
auto-mode = The computer plays both sides.
computer-plays = The computer plays { $side }.
level-changed = Level { $level }.
sides-switched = The players have switched sides.
count-began = Play stops for the count.
marked-dead = Marked dead: { $points }.
marked-alive = Marked alive: { $points }.
none-marked = No stone is marked dead.
marks-stand = The marks stand.
winner-changed = That changes the winner.
accepts = { $side } accepts.
resumed = Play goes on.
resigns = { $side } resigns.
# $name $text
said = { $name }: { $text }

## A move in a list

# $side $point
move-at = { $side } { $point }
move-pass = { $side } pass

## The lines of a count

item-territory = Territory
item-stones = Stones
item-prisoners = Prisoners
item-dead-stones = Dead stones
item-shared = Shared
item-group-tax = Group tax
item-button = Button
item-handicap = Handicap
item-komi = Komi

## Counting by hand

dead-to-prisoners = The dead stones join the prisoners.
dead-lifted = The dead stones come off the board.
territory-filled = { $side }'s territory is filled with { $side }'s own stones.
neutral-filled = The neutral and seki points are filled.
# $side $count
prisoners-returned =
    { $count ->
        [one] { $side } lost { $count } stone, to be put into { $side }'s territory.
       *[other] { $side } lost { $count } stones, to be put into { $side }'s territory.
    }
# $side $count
prisoners-left-over = No room for { $count }: they count against { $side }.
# $side $points
sum = { $side } { $points }
# $side $points $extra, which has a sign
sum-with-extra = { $side } { $points } { $extra }
# $black $white
points-counted = The empty points that remain are counted: { $black }, { $white }.
# $black $white
stones-counted = The stones are counted: { $black }, { $white }.

## Ranks, series and the adaptive level

strength = { $rank }, no run of wins or losses
# $rank $count
strength-winning =
    { $count ->
        [one] { $rank }, { $count } win in a row
       *[other] { $rank }, { $count } wins in a row
    }
# $rank $count
strength-losing =
    { $count ->
        [one] { $rank }, { $count } loss in a row
       *[other] { $rank }, { $count } losses in a row
    }
numbered-player = Player { $number }
# $game $name
series-takes-black = Game { $game } of the series: { $name } takes Black.
# $game $name
series-keeps-black = Game { $game } of the series: { $name } keeps Black.
# $game $name $stones
series-takes-stones =
    { $stones ->
        [one] Game { $game } of the series: { $name } takes Black and { $stones } stone.
       *[other] Game { $game } of the series: { $name } takes Black and { $stones } stones.
    }
last-games = Your last games: { $games }.
beat = beat { $rank }
beat-with-stones = beat { $rank } with stones
lost-to = lost to { $rank }
lost-to-with-stones = lost to { $rank } with stones
best-win = Your best win: { $rank }.
