### The library: importing, listing and searching games, openings, and guessing moves.

## Importing

added =
    { $count ->
        [0] No game was added.
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
known =
    { $count ->
        [one] { $count } was there already.
       *[other] { $count } were there already.
    }
left-out = { $count } could not be read.
# $name $cause
fault = { $name }: { $cause }
# $number $cause
in-game = game { $number }: { $cause }
not-go = it is a game of five in a row, not of Go
no-stones = it has no stones
game-too-long = more than { $count } stones come and go in it
game-too-large = the game is larger than { $megabytes } MB
archive-too-many = the archive has more than { $count } files
archive-too-large = the archive unpacks to more than { $megabytes } MB, so the rest of it was left out
archive-has-password = it needs a password; unpack the archive first
archive-unreadable = the archive is damaged, or packed in a rare way ({ $cause }); try to unpack it first

## Listing

too-many-words = a search takes at most { $count } words
bad-dates = “{ $text }” is no date; write 2024, 2024-03, or 2020..2024
bad-size = “{ $text }” is no board; write 19, or 9x13
bad-result = “{ $text }” is no result; write black, white, won, lost or none
bad-kind = “is:{ $text }” means nothing; write is:mine or is:deleted
bad-tag = a tag has from 1 to { $count } letters

## Searching

# $text $size
bad-region = “{ $text }” is no region of a { $size } board; give two opposite corners, as in A1:G7
anywhere-needs-no-edge = only a region that touches no edge can be looked for anywhere
anywhere-needs-a-stone = a shape to look for anywhere needs a stone

## Openings

practice-prompt = { $side } to play. Go on as professionals most often do.
practice-done = That is the usual sequence.
practice-also = Professionals play this too. The commonest move is { $point }.

## Pictures

figure = Figure { $number }
# $number $first $last
figure-of-moves = Figure { $number } (moves { $first }–{ $last })
# $black $white
both-players = Black: { $black }     White: { $white }
komi = komi { $komi }
