### What a club's page says, beside the labels in `page.ftl`.

## Forms

go = Go
by-the-rules = By the rules
copy = Copy

## A table for a guest

play-a-friend = Play a friend by link
friends-name = Your friend's name
open-a-table = Open a table
link-for-your-friend = The link for your friend
host-hint = Send them this. They need nothing else, and the clock waits until you are both there.
guest-host-hint = Send them this. They need nothing else. Keep the table's own address too, since it is your way back.
go-to-the-table = Go to the table

## One's account

organiser-join-hint = This link makes you an organiser. Already a member? Open your personal link first, and then this one.
you-organise = You are now an organiser.
another-member = another member
# $name $own
switch-question = This is the personal link of { $name }. Switching signs { $own } out of this browser, who then needs their own link to come back.
stay-as = Stay as { $name }
switch-to = Switch to { $name }
sign-out = Sign out
sign-out-question = Sign out of this browser? You will need your personal link to come back.
leave = Leave the club
leave-question = Leave the club for good? You lose your unfinished games, and your link stops working.

## Lists

previous-page = Previous
next-page = Next
find-a-member = Find a member
no-members-found = No members.
only-mine = Only mine
# $side $time
time-left = { $side } has { $time }
# $hours $minutes
hours-and-minutes = { $hours } h { $minutes } min
# $days $hours
days-and-hours =
    { $days ->
        [one] { $days } day { $hours } h
       *[other] { $days } days { $hours } h
    }
declined = { $name } has declined your challenge.
close-as-abandoned = Close as abandoned
close-question = The other player has not come back. Close the game with no result?
annulled = Annulled
organiser = organiser
muted = muted

## The organisers' tab

organise = Organise
members = Members
manage = Manage
manage-someone = Manage { $name }
name = Name
rename = Rename
mute = Mute
unmute = Unmute
appoint = Make an organiser
appoint-question = Make { $name } an organiser? They can then do all that you can.
dismiss = Make an ordinary member
dismiss-question = Make { $name } an ordinary member?
replace-their-key = Replace their key
replace-their-key-question = Replace the key of { $name }? Their old link stops working.
link-for = The new link for { $name }
link-for-hint = Give it only to them. It is shown just this once.
remove = Remove
remove-question = Remove { $name } from the club? They lose their unfinished games, and their link stops working.
end = End
end-question = How does the game end?
no-result = No result
wins = { $name } wins
annul = Annul
annul-question = Annul the game? It then has no result, and what it did to the ladder is taken back.
invitations = Invitations
withdraw-all = Withdraw all
withdraw-all-question = Withdraw every invitation?
settings = Settings
club-name = The club's name
invite-only = By invitation, and seen only by members
allow-guests = Allow tables for guests
settings-saved = The settings are saved.
log = What organisers have done

## At a game

look-back = Look back
back-to-the-game = Back to the game
# $move $moves
looking-at = Move { $move } of { $moves }
