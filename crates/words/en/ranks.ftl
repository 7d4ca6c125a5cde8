### The rank that a player's moves suggest. A $rank is written as 12k or 1d.

# $side $rank $ranks
played-like =
    { $ranks ->
        [one] { $side } played at about { $rank }, give or take a rank.
       *[other] { $side } played at about { $rank }, give or take { $ranks } ranks.
    }
# $rank $ranks
you-played-like =
    { $ranks ->
        [one] You played at about { $rank }, give or take a rank.
       *[other] You played at about { $rank }, give or take { $ranks } ranks.
    }
# $games $rank $ranks
you-play-like =
    { $games ->
        [one] Judged by one game, you play at about { $rank }, give or take { $ranks }.
       *[other] Judged by your last { $games } games, you play at about { $rank }, give or take { $ranks }.
    }
# $ranks is a list of the next message.
over-time = Your rank over time: { $ranks }.
# $rank $date
on-date = { $rank } on { $date }
