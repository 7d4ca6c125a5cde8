### The browser board's own labels. After a change, write the page's copy of them again with
### `UPDATE=1 cargo test --workspace --test labels`.
### A label whose name starts with `point` is part of a point's name for a screen reader.

## Every screen

connection-was-lost = the connection was lost
too-large-to-send = that is too large to send; the limit is { $megabytes } MB
no-connection = there is no connection just now
pasted-text = that text
# $name $megabytes
upload-too-large = can't open { $name }: it is past the limit of { $megabytes } MB
upload-unreadable = can't open { $name }: it can't be read; is it a folder?
drop-hint = Drop a record to open it, or many to add them to the library
downloaded = Downloaded { $name }.
about-sgf = The whole record, for any Go program
about-svg = This position, as a drawing for print
about-png = This position, as a picture to share
text-and-csv = Text and CSV
about-text = The moves, to read and for a spreadsheet
about-xgo = The last position, as xgo saves it
no-numbers = No numbers
save-as = Save as
first-number = In a picture, number the moves from
edition =
    { $edition ->
        [acornsoft] Acornsoft edition
        [xgo] xgo edition
        [justgames] Just Games edition
       *[replica] replica edition
    }
club = Club
board = Board
new-game = New
program = Ponnuki
title = Ponnuki: { $subtitle }
main = Main
announcements = Announcements
notices = Notices
connection-lost = The connection is lost. Trying again…
sound = Sound
dark-theme = Dark theme
menu = Menu
language = Language
settings = Settings
close = Close
ok = OK

## The board

point-stone =
    { $stone ->
        [black] black
        [white] white
       *[empty] empty
    }

## A game

# $label $state
switched = { $label }: { $state }.
connect-gamepad = Connect a gamepad and press any of its buttons.
how-many-handicap-stones = How many handicap stones?
type-a-move = Type a move
type-hint = A point such as D4, or a word such as pass
cheer-1 = Cherry blossom, and not one petal in atari.
cheer-2 = The stones have been waiting all game to do that.
cheer-3 = Four thousand years of Go, and it has all led up to you.
cheer-4 = Even your dead stones are proud of you.
cheer-5 = Spring comes to every corner. The sides will take a little longer.
level-named = Level { $level }
moves-heading = Moves
save-a-copy = Save a copy
who-plays = Who plays
this-game = This game
other-editions = From the older editions
edition-controls = The edition's controls
no-moves-yet = The moves will be listed here.
# A pass, in the list of moves.
listed-pass = pass
passed = Passed
take-over = Take over
save-as-button = Save as…
the-count = The count
blacks-point = Black's point
whites-point = White's point
dead-stone = Dead stone
legend-neutral = Nobody's
counts-for-both = Counts for both
open-border = Open border
alive-in-seki = Alive in seki
key-to-the-board = Key to the board
point-territory =
    { $side ->
        [black] black's territory
       *[white] white's territory
    }
point-dead = dead
point-neutral = neutral
point-counts-for-both = counts for both
point-open-border = open border
point-in-seki = in seki
point-in-atari = in atari
point-last-move = last move
point-barred-by-ko = barred by ko
point-decided-the-game = decided the game
you-play = You play { $side }.
what-was-said = What was said
say-something = Say something
messages = Messages
you-are-watching = You are watching.
move-number = move { $number }
tap-again = Tap { $point } again to play.
seat-full-strength = full strength
seat-level = level { $level }
in-the-bowl = { $count } in the bowl
score = score { $points }
stone-to-set = Stone to set
the-game = The game
gamepad-found = A gamepad is here. Switch on Joystick to play with it.
thinking = Thinking
to-play = To play
winner = Winner
you = You
accepts = Accepts
prisoners =
    { $count ->
        [one] { $count } prisoner
       *[other] { $count } prisoners
    }
point-counted = counted
point-just-moved = just moved
# $step $steps
counting-step = Counting by hand · { $step } of { $steps }
stop = Stop
counting-by-hand = Counting by hand

## A study

analysed-with = Analysed with { $analyst }
# $side $points
leads-by = { $side } leads by { $points }
# $visits $chance
effort =
    { $visits ->
        [one] { $chance } to win · { $visits } visit
       *[other] { $chance } to win · { $visits } visits
    }
point-best = best move, lead { $lead }
# $number $lead
point-candidate = candidate { $number }, lead { $lead }
point-likely =
    { $side ->
        [black] likely black's
       *[white] likely white's
    }
analyse = Analyse
ownership = Ownership
analysis = Analysis
about-even = About even
analysing = Thinking…
comment-unsent = Kept in this browser, until the program is back.
comment-stranded-about = Its move or its study is gone. Copy it from here.
comment-stranded = A comment couldn't be saved
comment-on-this-move = Comment on this move
write-a-comment = Write a comment…
comment = Comment
graph-of-the-lead = Graph of the lead
game-information = Game information
point-shape =
    { $shape ->
        [circle] circle
        [square] square
        [triangle] triangle
       *[cross] cross
    }
point-label = label { $text }
point-variation = variation { $letter }
to-the-start = To the start
ten-moves-back = Ten moves back
move-slider = Move number
previous-move = Previous move
next-move = Next move
ten-moves-on = Ten moves on
to-the-end = To the end
variations = Variations
# $game $games
game-of = Game { $game } of { $games }
side-to-play = to play
file-warnings =
    { $count ->
        [one] { $count } warning about this file
       *[other] { $count } warnings about this file
    }
tree-too-large = This tree is too large to draw. The keys and buttons still walk it.
open-file = Open…
details = Details…
the-record = The record
about-the-game = About the game
play-a-move = Play a move
set-a-black-stone = Set a black stone
set-a-white-stone = Set a white stone
erase = Erase
triangle = Triangle
square = Square
circle = Circle
cross = Cross
letter = Letter
tool-number = Number
label = Label
what-a-click-does = What a click does
# It takes back an edit, not a move.
undo-edit = Undo
redo = Redo
move-numbers = Move numbers
switch-turn = Switch turn
move-line-up = Move line up
move-line-down = Move line down
make-main-line = Make main line
delete-from-here = Delete from here
renumber = Renumber…
edit = Edit
label-a-point = Label a point
a-short-word = A short word
delete-question = Delete this move and all that follows it?
renumber-this-move = Renumber this move
renumber-hint = Its number; leave it empty to count on as usual
the-tree-of-variations = The tree of variations

## Lessons, problems and reviews

the-download = The download
a-stronger-net = A stronger net
reviewed-with = Reviewed with { $analyst }
the-engines-work = The engine's work
load-problems = Load problems…

## The first screen, the library and the help

moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
won-by-resignation = { $side } won by resignation
won-on-time = { $side } won on time
# $side $points
won-by = { $side } won by { $points }
won = { $side } won
today = today, { $time }
date-locale = en-GB
a-tie = A tie
unfinished = Unfinished
back-to-the-board = Back to the board
farewell-text = You have left the board, and your game is kept. You can close this tab.
farewell-heading = Thank you for the game.
help-key-tab = to the board; there the arrows move the cursor, and Return uses the tool
help-key-undo = undo and redo
help-key-delete = delete from this move on
help-key-files = open and save
help-key-analysis = analysis on or off
help-pointing = Click a crossing to play there. On a touch screen, tap once to aim and again to play. To study a record, drop its file on this page, or paste its text.
how-to-play = How to play
keys-in-a-game = Keys in a game
keys-in-a-study = Keys in a study
keys-in-a-lesson = Keys in a lesson
home-board = The board for the new game
home-heading = A game of Go?
home-lede = Place stones, surround ground, and take what you enclose.
open-a-record = Open a record…
study-board = Study board
learn-offer = New to Go? Learn by playing
learn-hint = Short lessons, from the first stone on
continue-your-game = Continue your game
go-back-to-your-study = Go back to your study
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
delete-study-question = Delete “{ $title }” for good?
delete-study = Delete { $title }
search-the-library = Search the library
search-hint = Search by name, size or date
new-study-button = New study…
library-hint = Every game is kept as you play it. Drop files, folders or zip archives here to add others: SGF, GIB, NGF or UGF.
games = Games
no-games-yet = The games that you play will be here.
studies = Studies
no-studies-yet = The records that you open or edit will be here.
show-more = Show more
nothing-here-matches = Nothing here matches.
open-in-another-window = Open in another window
on-the-board = On the board
continue-game = Continue
study = Study
new-study = New study
untitled-study = Study on { $size }
new-study-size = The board: such as 9, 19 or 9x13
size-hint = 2 to 25, or 9x13
two-people = Two people
option-coach = A coach who warns of large mistakes
option-demonstration = Demonstration: set stones freely
option-place-handicap = Place the handicap by hand
option-series = A series between the two names
option-shared-regions = Count as Acornsoft Go does
option-column-i = Call a column I
opponent = Opponent
# It opens the options of a new game.
change-the-game = Size, opponent and more
more-options = Rules, handicap, clock and editions
# The opponent's rank, after the other terms of a game.
against = against { $rank }
clock-hint = None, or 10m+5x30s
edition-field = Edition
game = Game
edition-rules = The edition's
komi = Komi
rules-komi = The rules' own
another-size = Another size
the-other-person = The other person
the-count-begins = The count begins
as-in-the-edition = As in the edition

## A club's lobby

clock-byo-yomi-short = 10 min, then 5 × 30 s
clock-fischer = 3 min + 3 s a move
clock-byo-yomi-long = 30 min, then 5 × 60 s
rank-newcomer = 30k: new to Go
challenge-someone = Challenge { $name }
clock-slow = Slow: 3 days + 1 a move
no-clock = No clock
club-invitation-only = This club is by invitation. Ask a member for one, or open your personal link.
join = Join
club-join-hint = A name is all it takes. Already a member? Open your personal link.
your-name = Your name
your-rank = Your rank
rules = Rules
by-the-ladder = By the ladder
your-colour = Your colour
clock = Clock
rated = Rated
offer-a-game = Offer a game
offer = Offer
none = None
level = Level
play-the-computer = Play the computer
link = Link
replace-key-question = Replace your key? Other devices will need the new link.
your-account = Your account
contact-field = How to reach you, for the directory
personal-link-field = Your personal link, for another device or for ponnuki join
replace-my-key = Replace my key
invite-someone = Invite someone
watchers = { $count } watching
# $challenger $opponent
challenges-someone = { $challenger } challenges { $opponent }
unrated = unrated
you-take = you take { $side }
you-take-stones =
    { $count ->
        [one] you take { $count } stone on 19×19
       *[other] you take { $count } stones on 19×19
    }
you-give-stones =
    { $count ->
        [one] you give { $count } stone on 19×19
       *[other] you give { $count } stones on 19×19
    }
# $wins $games
member-record = won { $wins } of { $games }
member-here = here
your-move = Your move
no-games = None just now.
withdraw = Withdraw
accept-challenge = Accept
decline = Decline
challenges = Challenges
no-challenges = Nobody is waiting for a game.
challenge = Challenge
ladder = Ladder
open = Open
finished-games = Finished games
no-past-games = None yet.
directory-of-players = Directory of players
empty-directory = It is empty.
club-welcome = Welcome to { $club }
enter-without-that-key = Enter without that key
your-personal-link = Your personal link
personal-link-hint = Keep it safe. It is your only way in from another device, and whoever has it is you.
an-invitation = An invitation
invitation-hint = It lets one person join.
your-games = Your games
play = Play
games-in-play = Games in play
watch = Watch
