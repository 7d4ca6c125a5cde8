### What a club says. A refusal is a clause, which a board makes into a sentence.

## Joining

already-a-member = you are { $name } already
name-length = a name is 1 to { $most } characters, with a letter or a digit
name-characters = a name has no control characters, or hidden ones
computers-name = that is the computer's name
name-taken = that name is taken; if it is yours, sign in with your key
name-looks-taken = that name looks too much like a member's
invitation-needed = this club is by invitation; ask a member for one
invitation-used = that invitation has been used, or has run out; ask for another
too-many-members = a club has at most { $most } members
too-many-enrolments = at most { $most } an hour may join from one address

## Members

not-a-member = join the club first
members-only = only members may do that in this club
not-an-organiser = only an organiser may do that
no-such-member = no member has that name
no-longer-a-member = you are no longer a member of this club
muted = an organiser has muted you
unknown-key = that key is no member's; it may have been replaced
key-replaced = your key has been replaced
contact-too-long = that is at most { $most } characters
too-many-invitations = you have { $most } invitations waiting
too-many-sockets = a member has at most { $most } pages open

## Addresses

address-has-its-share = those who joined from one address have all the places that they may take
address-has-too-many-sockets = at most { $most } pages may be open from one address
address-stored-too-much = those who joined from one address may store { $megabytes } MB a day

## Organisers

club-name-length = a club's name is 1 to { $most } characters
no-such-invitation = no such invitation is waiting
game-not-in-play = game { $number } is not in play
cannot-annul = this club has no game { $number }, or has annulled it already

## Challenges

unknown-level = the levels are 1, 2, the ranks from 30k to 1k and from 1d to 9d, and max
term-too-long = each of the terms is at most { $most } characters
rated-needs-clock = a rated game needs a clock, so that leaving it loses it
rated-needs-go = only Go is rated
own-challenge = you can't play yourself
too-many-own-challenges = you have { $most } challenges waiting; withdraw one first
too-many-challenges = { $most } challenges are waiting; take one of those
challenge-gone = that challenge has been taken or withdrawn
challenge-not-yours = that challenge is not yours
challenge-for-another = that challenge is for someone else
challenger-left = { $name } has left the lobby

## Games

club-full =
    { $most ->
        [one] the club is full: it runs one game at a time
       *[other] the club is full: it runs { $most } games at once
    }
too-many-own-games = a member has at most { $most } games at once
too-many-own-computer-games =
    { $most ->
        [one] finish your game with the computer first
       *[other] finish one of your { $most } games with the computer first
    }
too-many-computer-games = the computer is playing { $most } games; try later
too-many-open-games = the club has all the games open that it can take
too-many-watchers = a game has at most { $most } watchers
watchers-must-be-members = only members may watch in this club
no-game-named = this is a club; open it in a browser, or use a game's link
no-game-in-play = you have no game in play; find one in the lobby
no-such-game = this club has no game { $number }
room-closed = the game is being opened again
not-abandoned = that game is rated, has a clock running, or has not waited long enough for the other player
no-guests = this club has no tables for guests

## Why the club has ended a game

ended-by-organiser = An organiser has ended the game.
annulled-by-organiser = An organiser has annulled the game.
player-has-left = { $name } is no longer a member.
closed-as-abandoned = The game was abandoned.

## Ratings, shown when a rated game ends

# $name $rank $points
new-rating = { $name } is now { $rank } ({ $points }).
too-short = It was too short to change the ladder.

## The club's machine

disk-full = the club's disk is full
nearly-full = the club has used nearly all of the disk that it may
database-failed = the club's database has failed
no-randomness = the club's machine can't make a key just now
closing = the club is closing
no-engine = the club has no engine for that

## Pages

page-members-only = Only members may have this. Send `Authorization: Bearer KEY`.
page-no-such-game = This club has no such game.

## The directory of players

directory-too-large = a directory of players is at most { $megabytes } MB
directory-not-text = it is not text
# $line $most
directory-long-line = line { $line } is over { $most } characters; a directory has one player a line

## The owner's commands

no-data-folder = there is no data folder; give --data
no-club-in = there is no club in { $folder }; name its folder with --data
see-players = no member has that name; see `ponnuki players`
backup-over-database = that is the database itself
