### What the solver has found, on the command line and beside a study.

# $side $point
kills = { $side } kills at { $point }.
# $side $point
lives = { $side } lives at { $point }.
# $side $point
seki = { $side } lives in seki at { $point }.
# $side $point
ko = The best that { $side } can get is a ko, starting at { $point }.
# $side $point
captures = { $side } wins stones at { $point }.
# $side $point
saves = { $side } saves stones at { $point }.
# $side $point
gains = { $side } does best at { $point }. It gains points, but decides no stones.
settled = No move for { $side } seems to change anything here.
# $points is a list such as "B2, C1".
others = Also good: { $points }.
proved = This is proved, as long as the stones around the fight hold.
judged = This is the net's judgement, not a proof.
# $moves is a list of points, which the two sides play in turn.
line = Best play: { $moves }.
# The heading of the panel.
heading = Life and death
# The button that turns the solver on and off.
switch = Solve
reading = Reading…
# For a screen reader, about a stone whose fate the answer decides.
at-stake = at stake
