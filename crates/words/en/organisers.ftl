### What organisers do. Each line of the log follows the name of whoever did it.

became-organiser = became an organiser, by a link
left = left the club
removed = removed { $name }
muted = muted { $name }
unmuted = let { $name } chat again
appointed = made { $name } an organiser
dismissed = made { $name } an ordinary member
# $old $new
renamed = renamed { $old } to { $new }
replaced-key = replaced the key of { $name }
made-organiser-link = made a link for an organiser
withdrew-invitation = withdrew the invitation { $id }
withdrew-all-invitations = withdrew every invitation
# $game $winner
gave-game = ended game { $game } as a win for { $winner }
ended-game = ended game { $game } with no result
annulled = annulled game { $game }
# $name $joining $guests
changed-settings = changed the settings: { $name }, { $joining }, { $guests }
by-invitation = by invitation
open-to-all = open to all
with-guests = with tables for guests
without-guests = without tables for guests
command-line = the command line

## The command line

# $inviter $day
invitation-until = from { $inviter }, until { $day }
organiser-link-until = for an organiser, until { $day }
no-answer = the program that serves the club has not answered
link-unknown = put that after the club's link, which `ponnuki serve` prints
how-to-become-one = this club has no organiser; `ponnuki serve organiser` prints a link that makes one
