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
folder-loop = it is a link to a folder that holds it
file-too-large = it is larger than { $megabytes } MB

## Fetching from online-go.com

# $number $all
fetching = Fetching game { $number } of { $all }.
looking-for-player = Looking for { $name } at online-go.com.
server-game = game { $number } of online-go.com
no-such-player = online-go.com has no player called “{ $name }”; capitals may matter
server-answers = online-go.com answers with status { $status }
server-not-understood = the answer of online-go.com is not what was expected
server-busy = online-go.com is too busy; fetch again later, and it goes on from here
server-wants-pause = online-go.com asks for a pause: { $seconds } s.
fetch-stopped = it was stopped; fetch again, and it goes on from here
fetch-failed = The fetch did not finish: { $cause }.
already-fetching = a fetch is under way
cannot-fetch = games can't be fetched from here
private-games =
    { $count ->
        [one] { $count } is private.
       *[other] { $count } are private.
    }
annulled-games =
    { $count ->
        [one] { $count } was annulled.
       *[other] { $count } were annulled.
    }
only-the-latest = The server lists only the latest { $count }.

## Reviewing in the background

reviewing =
    { $count ->
        [one] Reviewing the last game in the background.
       *[other] Reviewing in the background: { $count } games to go.
    }
reviews-done = The reviews are done.
reviews-stopped = The reviews were stopped.
reviews-failed = The reviews have stopped: { $cause }.

## Listing

title = Library
# $black $white
players = { $black } – { $white }
# $date $players
dated = { $date } { $players }
# $page $pages $games
page-of-games =
    { $games ->
        [0] No games.
        [one] { $games } game.
       *[other] Page { $page } of { $pages }; { $games } games.
    }
game-number = Game { $number }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
next-page = Next page
previous-page = Previous page
review-these = Review these
how-to-import = There are no games yet. Play one, or add yours with `ponnuki games import`.
how-to-filter = To narrow the list, type games and some words: a name, size:9, date:2024, result:won, #tag, is:mine or is:deleted.
filtered-by = Only games with: { $words }
how-to-tag = To tag it, type tag and some words.
tagged = Tags: { $tags }
is-deleted = It is deleted, and can be restored for 30 days.
study-it = Look through it
play-on = Put it on the board
guess-its-moves = Guess its moves
review-it = Review it
delete-it = Delete it
restore-it = Restore it
no-game-shown = open a game of the list first
is-on-the-board = that game is on the board; begin another first
too-many-tags = a game takes at most { $count } tags
# $count $length
too-many-names = give at most { $count } names, of up to { $length } letters each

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
not-searched = Nothing was searched for: { $cause }.
not-found-here = that game is not among those that were found
games-that-match =
    { $count ->
        [0] No game in the library matches.
        [one] { $count } game matches.
       *[other] { $count } games match.
    }
games-with-position =
    { $count ->
        [0] No game in the library reaches this position.
        [one] { $count } game reaches this position.
       *[other] { $count } games reach this position.
    }
games-with-shape =
    { $count ->
        [0] No game in the library has this shape.
        [one] { $count } game has this shape.
       *[other] { $count } games have this shape.
    }
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# $count $side
by-other-side = { $count } by { $side }
won = won { $percent }%
# $letter $side $point $figures
next-move = { $letter } { $side } { $point }: { $figures }
# $number $players $move
found-game = { $number }: { $players }, move { $move }
how-to-open = Type open and a game's number to see it, or page and a number for more.
how-to-choose-a-region = To search a part of the board, type region and two corners, as in region A1 G7, and then perhaps anywhere.
nothing-is-listed = switch the search on first
region-is = Region { $corners }.

## Openings

# $professional $own $group
opening-of-board = This position: { $professional } professional games, and { $own } of { $group }.
# $professional $own $group
opening-of-corner = This corner: { $professional } professional games, and { $own } of { $group }.
not-in-the-openings = The built-in openings end here.
professionals = pros
# $weakest $strongest
kyu-players = { $weakest }–{ $strongest } kyu
dan-players = dan players
# $group $percent
share-of = { $group } { $percent }%
loses-nothing = loses nothing
loses = loses { $points }
practice-title = Opening sequences
nothing-to-practise = no common sequence goes on from here
practice-prompt = { $side } to play. Go on as professionals most often do.
practice-done = That is the usual sequence.
practice-also = Professionals play this too. The commonest move is { $point }.

## Guessing the next move

guess-title = Guess the next move
guess-prompt = Where did { $side } play?
guess-for = Guess for { $side }
guessed-to-the-end = That was the whole game.
no-move-to-guess = the game is over
guess-same = Yes, { $point }.
guess-same-loses = It loses { $points } points against the engine's choice.
guess-other = The game went on at { $point }.
# $point $own $game
guess-other-loses = Your { $point } loses { $own } points, and the game's move { $game }.
# $same $all
guess-score = You have found { $same } of { $all }.
# $own $game
guess-losses = Your guesses lose { $own } points a move, and the game's moves { $game }.

## Pictures

figure = Figure { $number }
# $number $first $last
figure-of-moves = Figure { $number } (moves { $first }–{ $last })
# $black $white
both-players = Black: { $black }     White: { $white }
komi = komi { $komi }
