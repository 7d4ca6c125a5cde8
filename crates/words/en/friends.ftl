### Games between two friends, by link or in a meeting. Most are clauses.

## By link

link-cut-short = this link is cut short; it ends in # and a key
unknown-link = this link leads to no game here; ask for a new one
waiting-for-players = waiting for the players to return
about-links = the first link and the code are for your friend, and the second link for watchers
own-link = your own seat, for a browser: { $link }
waiting-for-friend = waiting for your friend; Ctrl-C stops
cannot-open-table = can't open a table at that club
cannot-join = can't join; check the link, and that its game is running

## In a meeting

# $other $command
waiting-here = waiting for { $other } to run `{ $command }` here
# $other $command $port
waiting-elsewhere = waiting for { $other } to run `{ $command }` (port { $port })
only-dialling = the port is in use here, so we only dial; -p gives both sides another
# $address $reason
call-refused = { $address }: { $reason }
# $caller $wanted
turned-away = turned away { $caller }, who asked for { $wanted }
another-meeting = this port has another meeting
not-waiting-for-you = whoever is waiting there isn't waiting for you
not-a-meeting = this port is for a meeting
both-calling = the other side is calling too
unreadable-save = the saved game can't be read: { $cause }
cannot-begin = the game can't begin: { $cause }
met-in-browser = you have met, and the board is at that link; Ctrl-C stops it
unknown-login = your login name is unknown; set USER
not-a-person = it is a login name, or one with a host such as bo@192.168.1.5
