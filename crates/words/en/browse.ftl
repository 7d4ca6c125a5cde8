### The browser's labels for the library, and for the search beside a study.

import-games = Import games…
import-heading = Import games
files = Files
about-files = Records in any format, or zip archives of them
folder = A folder
about-folder = With all the folders inside it
server = From online-go.com
about-server = A player's finished games; the next time, only the new ones
player-name = The player's name
this-is-me = This is me
fetch = Fetch
working = The library's work
stop = Stop
what-was-left-out = What was left out

filter = Filter
any = Any
show = Show
all-games = All games
my-games = My games
deleted-games = Deleted games
board-size = Board
result = Result
i-won = I won
i-lost = I lost
no-winner = No winner
tag = Tag
from = From
until = Until
# $page $pages
page-of = Page { $page } of { $pages }

my-names = My names…
your-names = Your names
names-hint = The names that you play under elsewhere, parted by commas. Those games then count as yours.
more-for = More for { $players }
edit-tags = Tags…
tags-hint = Tags, parted by spaces
deleted = Deleted { $players }.
restore = Restore

search = Search
in-the-library = In the library
openings = Openings
region = Region
anywhere = Anywhere
pick-corners = Choose two opposite corners on the board, or drag from one to the other.
practise = Practise these sequences
guess-moves = Guess the moves
about-pdf = The whole game as numbered figures, to print
about-gif = The whole game as an animation
