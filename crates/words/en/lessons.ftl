### What the lessons say. Their boards and moves are in `crates/coach/lessons`, and
### `docs/guide.md` shows each step beside its board. The learner is Black.
###
### LESSON-N sets the task of step N. After it come the replies: -praise and -also to right moves,
### -wrong to likely wrong ones, -otherwise to any other, and -later to a slip after the first move.
### A sentence that several steps share stands at the first. Keep points such as D4 as they are.

choose = Choose a lettered point: { $points }.

## The object of the game

object-title = The object of the game

object-1 = Black and White take turns to put a stone where two lines cross. A stone never moves afterwards. You are Black: play anywhere.
object-1-praise = That is a move. Edges and corners are crossings too.
object-1-otherwise = Put a stone on any crossing.

object-2 = The winner is whoever controls more of the board. Empty points that only your stones surround are your territory. Close the gap in your wall.
object-2-praise = The 14 points on the left are now yours.
object-2-wrong = That closes it, but further back: White walks in and takes ground from you.
object-2-otherwise = White comes in through the gap.

object-3 = The edge of the board is a wall for free. Select each point of Black's territory.
object-3-praise = Four points. Most of a game is a contest over where the walls will stand.
object-3-otherwise = That is not an empty point behind Black's wall.

## Liberties

liberties-title = Liberties

liberties-1 = A stone breathes through the empty points next to it along the lines. They are its liberties. Select each liberty of this stone.
liberties-1-praise = In the centre a stone has four liberties.
liberties-1-wrong-1 = No line leads there. Diagonals never count.
liberties-1-wrong-2 = That is the stone itself. Its liberties are the empty points next to it.
liberties-1-otherwise = A liberty is an empty point right next to the stone.

liberties-2 = Now select the liberties of a stone on the edge.
liberties-2-praise = On the edge it has only three.
liberties-2-wrong = Diagonals never count.

liberties-3 = And in the corner?
liberties-3-praise = Just two. Lone stones are weakest in the corner.

liberties-4 = Stones of one colour that touch along a line form a group, and share their liberties. Select each liberty of this group.
liberties-4-praise = Four. Each white stone next to it has taken one away.
liberties-4-wrong = A white stone stands there, so that liberty is gone.
liberties-4-otherwise = A liberty is an empty point right next to either stone.

liberties-5 = Stones that touch only diagonally are not connected. Join the marked stones into one group.
liberties-5-praise = Three stones, one group.
liberties-5-otherwise = White takes the point between them, and they stay two groups.

## Capture

capture-title = Capture
capture-offer = Play capture Go

capture-1 = A stone with one liberty left is in atari. Fill that liberty, and the stone is captured.
capture-1-praise = It comes off the board as your prisoner. Under some rules each prisoner is worth a point. The shape that is left is called a ponnuki.
capture-1-wrong = White adds a stone, and has two liberties. Play on the last liberty itself.
capture-1-otherwise = White adds a stone, and has three liberties again.

capture-2 = A group is captured whole, when its last liberty is filled. Capture these three stones.
capture-2-praise = Three prisoners with one move.
capture-2-otherwise = White adds a stone on the last liberty, and is out of atari.

capture-3 = Now your own stone is in atari. Save it.
capture-3-praise = The two stones have three liberties between them.
capture-3-wrong = That stone doesn't touch yours along a line, so it adds no liberty.
capture-3-otherwise = White captures it.

capture-4 = Running doesn't always help. Save the marked stone in another way.
capture-4-praise = Capturing an attacker gives you its point as a liberty. You know enough for capture Go, in which the first capture wins.
capture-4-wrong = You still had only one liberty. Try again, and look for a white stone that is in atari.
capture-4-otherwise = White captures it. Try again, and look for a white stone that is in atari.

## Connect and cut

connection-title = Connect and cut

connection-1 = One large group is harder to capture than two small ones. White is about to part your stones. Connect them.
connection-1-praise = Now it is White's stones that are apart.
connection-1-otherwise = White cuts through, and you have two groups to look after.

connection-2 = The marked groups touch only diagonally. Cut them apart.
connection-2-praise = White must now defend two groups, with one move at a time.
connection-2-otherwise = White connects.

connection-3 = A cut can threaten two things at once. Put both marked stones in atari with one move, and then take the one that White leaves.
connection-3-praise = That is a double atari.
connection-3-wrong = That is atari on one stone only, and White connects the two.
connection-3-otherwise = White connects. Look for the liberty that the two stones share.
connection-3-later = One of the marked stones is still in atari, and you could have taken it.

## Suicide, and its exception

suicide-title = Suicide, and its exception

suicide-1 = You may not play a stone that would have no liberties. Try to play in the middle of White's stones.
suicide-1-praise = The move is refused: it would be suicide.
suicide-1-otherwise = That move is allowed. Try D4.

suicide-2 = There is one exception: a move that captures. Captured stones come off first, and that gives yours a liberty. Capture the marked group.
suicide-2-praise = A1 was White's last liberty, so the move is legal.
suicide-2-otherwise = Look for the group's last liberty. It is on the inside.

## Ko

ko-title = Ko

ko-1 = Capture the marked stone.
ko-1-praise = But now your stone is in atari. If White took it back at once, the game could go round for ever. This shape is a ko.

ko-2 = So there is a rule: you may not retake a ko at once. Here White has just taken it. Try to take it back.
ko-2-praise = Refused. You must play somewhere else first.

ko-3 = A move that White must answer is a ko threat. Put the marked stones in atari. When White has answered, retake the ko.
ko-3-praise = Now it is White who needs a threat.
ko-3-wrong = White simply takes that stone. Give atari from the other side.
ko-3-otherwise = That doesn't put the marked stones in atari, so White ends the ko by filling it.
ko-3-later = White has answered your threat, so that was the moment to retake the ko.

ko-4 = You have taken the ko, and White has played elsewhere. End the ko.
ko-4-praise = With the point filled, there is nothing left to retake.
ko-4-otherwise = White has played elsewhere once, and so may take it back.

## Two eyes

eyes-title = Two eyes

eyes-1 = An empty point that one group surrounds is an eye. One eye doesn't save a group. Capture this one.
eyes-1-praise = The eye was its last liberty.
eyes-1-otherwise = The group has one liberty left: its eye.

eyes-2 = This group has two eyes. Try to play in either.
eyes-2-praise = It is suicide, because the group still has its other eye. You can never fill both, so a group with two eyes can't be captured. It is alive.
eyes-2-otherwise = Try A1 or C1.

eyes-3 = Your group has one eye. Give it a second.
eyes-3-praise = A1 and C1 are two eyes.
eyes-3-wrong-1 = That fills the very point that could have been your eye.
eyes-3-wrong-2 = That fills your only eye.
eyes-3-otherwise = White takes the room for your second eye.

## Living and dead shapes

shapes-title = Living and dead shapes

shapes-1 = With three points in a row, whoever plays the middle first wins. Live.
shapes-1-praise = One stone in the middle makes an eye on each side.
shapes-1-wrong = That leaves two points side by side, which make only one eye.
shapes-1-otherwise = White takes the middle, and you can't make two eyes.

shapes-2 = Now it is White's group. Kill it.
shapes-2-praise = White can take your stone, but is left with one eye. A group that can't make two eyes is dead.
shapes-2-wrong = White takes the middle, captures your stone and has two eyes.
shapes-2-otherwise = White takes the middle, and lives.

shapes-3 = A bent three has a middle too. Kill the group.
shapes-3-praise = The vital point is the one that touches both the others.
shapes-3-otherwise = White takes the corner point, and has two eyes.

shapes-4 = Four in a row are alive, if you answer. White has just played inside. Live.
shapes-4-praise = There are two middle points, and White can't have both.
shapes-4-otherwise = You are left with room for only one eye. Take the other middle point.

shapes-5 = These five points have one vital point. Find it, and kill the group.
shapes-5-praise = It is the point that touches most of the others. This shape is the bulky five.
shapes-5-otherwise = White has room for two eyes. Look for the point that touches most of the others.

## False eyes

false-eyes-title = False eyes

false-eyes-1 = An eye is false if one of the stones around it can be captured apart from the rest. Select the false eye.
false-eyes-1-praise = The two stones on its right are in atari. White must fill C1 or lose them, so the group has one eye, and is dead.
false-eyes-1-wrong = That eye is real: all the stones around it are one group.
false-eyes-1-otherwise = Select one of White's two eyes.

false-eyes-2 = The corners of an eye hold it together. Make one of White's eyes false.
false-eyes-2-praise = On the edge, one enemy stone at a corner is enough to make an eye false.
false-eyes-2-otherwise = White connects at D2, and both eyes are real.

false-eyes-3 = Keep both of your own eyes real.
false-eyes-3-praise = All your stones are now one group.
false-eyes-3-wrong = That connects, but fills the eye.
false-eyes-3-otherwise = White takes D2, and the eye at E1 is false.

## Ladders

ladders-title = Ladders

ladders-1 = A stone with two liberties can often be chased to the edge with atari after atari. That is a ladder. Keep White to one liberty until the end.
ladders-1-praise = At the edge White has nowhere left to turn.
ladders-1-wrong = From that side White gets three liberties. Drive White along your own stones.
ladders-1-otherwise = White gets out. Give atari, so that White has only one way to run.
ladders-1-later = White gets out. Play in front of White's newest stone.

ladders-2 = A ladder fails if it runs into one of White's stones. Follow this one with your eye, and select the stone that breaks it.
ladders-2-praise = That is a ladder breaker. Read a ladder to its end before you start it.
ladders-2-wrong = The ladder runs down and to the right, and never comes near that stone.
ladders-2-otherwise = Select one of the two white stones on the second line.

ladders-3 = Your stone is caught in a ladder. Make any move that doesn't add to the loss.
ladders-3-praise = Let it go. Each move in a lost ladder gives away another stone.
ladders-3-wrong = One prisoner has become eight.

## Nets

nets-title = Nets

nets-1 = White's stone at F6 breaks the ladder. Capture the marked stone without touching it: stand in front of both its ways out.
nets-1-praise = That is a net. Whichever way White pushes, you block with atari.
nets-1-wrong = That starts the ladder, and it runs into F6.
nets-1-otherwise = White walks out. Look for the point that is diagonally in front of the stone.
nets-1-later = White gets out. Block the way that White has pushed.

nets-2 = Catch these two stones in a net.
nets-2-praise = A net needs no help from the rest of the board, so it is safer than a ladder.
nets-2-otherwise = White gets out. Stand diagonally in front of the leading stone.

## Snapback

snapback-title = Snapback

snapback-1 = Sometimes you give one stone to take more. Play where White can capture you, and then look again.
snapback-1-praise = That is a snapback. It is no ko, because you take more than one stone.
snapback-1-wrong = White connects. Play on the point that White needs.
snapback-1-otherwise = White connects. Your stone belongs on that point, even though it can be taken.
snapback-1-later = White's stones have one liberty left after taking yours. Play there again.

snapback-2 = Find the snapback on the edge.
snapback-2-praise = Taking your stone cost White a liberty.
snapback-2-wrong = White captures and connects with one move.

## Capturing races

races-title = Capturing races

races-1 = Two groups without eyes surround each other. Each has two liberties, so whoever starts wins. Capture the marked stones.
races-1-praise = Count both sides' liberties before a race. With more you can wait, and with fewer you have lost it.
races-1-wrong = That fills one of your own liberties.
races-1-otherwise = White starts first, and wins the race.

races-2 = Here one liberty belongs to both groups. Win the race.
races-2-praise = Fill the outside liberties first, and shared ones last.
races-2-wrong = That liberty was yours too: you have put yourself in atari.
races-2-otherwise = White wins the race.

## Seki

seki-title = Seki

seki-1 = Neither the marked group nor the three white stones inside it have an eye. Select the liberties that they share.
seki-1-praise = Whoever fills one puts their own stones in atari.
seki-1-otherwise = Select an empty point that touches both groups.

seki-2 = So neither side should play there. Make a move that keeps your group on the board, or pass.
seki-2-praise = Both groups stay on the board to the end. This standoff is seki, and the shared points count for nobody.
seki-2-wrong-1 = You filled your own liberty, and White takes the whole group.

seki-3 = White has been careless, and filled a shared liberty. Punish it.
seki-3-praise = Four prisoners, and four points in a row to live in.
seki-3-otherwise = You were in atari too, and White captures first.

## The end, and the count

ending-title = The end, and the count

ending-1 = A game is over when every border is closed. One is still open. Close it.
ending-1-praise = Now every empty point lies behind one side's wall.
ending-1-otherwise = White comes in along the edge.

ending-2 = When no move gains anything, pass. Two passes in a row end the game.
ending-2-praise = White passes too, and play stops for the count.
ending-2-wrong = That point was yours already, so the move gains nothing.
ending-2-otherwise = A stone there can't make two eyes, so it gains nothing. Pass.

ending-3 = Stones that can't escape capture are dead. They needn't be captured: the players just take them off. Select the dead stones of both sides.
ending-3-praise = With those gone, each side counts its stones and its territory: Black 25, White 24. White then adds komi, some points for having moved second. Japanese rules count territory and prisoners instead, and nearly always give the same winner.
ending-3-otherwise = Look for a lone stone inside the other side's territory.

ending-4 = If the players disagree, they play on and find out. White says that the marked stone is alive. Capture it.
ending-4-praise = That settles it. Under the usual rules here, playing on inside your own territory costs nothing.
ending-4-otherwise = Fill the stone's two liberties.
ending-4-later = The stone has one liberty left. Fill that too.

## Handicaps

handicap-title = Handicaps

handicap-1 = Players of different strength get a fair game with a handicap: the weaker takes Black and starts with some stones on the dots. Here are two of four. Select the places of the other two.
handicap-1-praise = White moves first after a handicap. On 19×19 each stone makes up for one rank. On a small board it is worth much more.
handicap-1-wrong = The centre comes fifth. The corners come first.
handicap-1-otherwise = Select the dots in the two empty corners.

handicap-2 = Handicap stones are there to fight with. Play between White's two stones, so that they can't help each other.
handicap-2-praise = White has two weak stones, and yours support one another.
handicap-2-otherwise = White plays between its stones, and now it is yours that are apart.

## Five pieces of advice

advice-title = Five pieces of advice

advice-1 = First: two liberties are a danger. Strengthen the marked stone before White attacks it.
advice-1-praise = With three liberties it can't be caught in a ladder.
advice-1-otherwise = White gives atari. Add a stone that touches yours.

advice-2 = Second: small groups can be given up. Two of yours are in atari. Choose well.
advice-2-praise = White may have the stone in the corner. Four were worth more.
advice-2-wrong = You saved one stone, and lost four.
advice-2-otherwise = White takes four stones.

advice-3 = Third: connect. White threatens to cut.
advice-3-praise = One strong group, and White's stone on D2 is alone.
advice-3-otherwise = White cuts.

advice-4 = Fourth: cut. Keep White's groups apart.
advice-4-praise = Groups that are cut apart each need two eyes of their own.

advice-5 = Fifth: make territory. Captures are only a means to it. Finish the wall that encloses more.
advice-5-praise = Nine points. The edges did half of the work.
advice-5-wrong = That makes two points, and White breaks into the nine in the corner.
advice-5-otherwise = White breaks into the corner.

## The opening

opening-title = The opening
opening-offer = Play a 9×9 game

opening-1 = Territory is cheapest in the corners, so a game begins there, on the third or fourth line. Take a corner.
opening-1-praise = The third line makes territory, and the fourth faces the centre.
opening-1-wrong = In the centre you must build all four walls yourself.
opening-1-otherwise = Play on the third or fourth line from two edges.

opening-2 = When the corners are taken, the sides come next. Spread out along one, on the third or fourth line.
opening-2-praise = Corners, then sides, then the centre. Sketch with a few stones, and build solid walls only when you are attacked.
opening-2-otherwise = Play near the middle of a side, on the third or fourth line.

opening-3 = On 9×9 everything is close, and the centre is good too. Make a first move on the third line or higher.
opening-3-praise = You are ready for a game. The computer will follow your results, and a coach will warn you of large mistakes.
opening-3-otherwise = Count at least three lines in from every edge.
