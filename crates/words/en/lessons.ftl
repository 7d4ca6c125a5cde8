### What the lessons say. Their boards and moves are in `crates/coach/lessons`, and
### `docs/guide.md` shows each step beside its board. The learner is Black.
###
### LESSON-N sets the task of step N. After it come the replies: -praise and -also to right moves,
### -wrong to likely wrong ones, -otherwise to any other, and -later to a slip after the first move.
### A sentence that several steps share stands at the first. Keep points such as D4 as they are.
### Use the Go terms of your language for hane, tesuji, joseki, sente, the names of shapes and the like.

choose = Choose a lettered point: { $points }.
stage-second = Lessons from 20 to 15 kyu
stage-third = Lessons from 15 to 9 kyu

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
ladders-1-later = That ends the ladder. Play in front of White's newest stone, so that each move is atari.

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
advice-1-praise = With more than two liberties it can't be caught in a ladder.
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

## Corners first

corners-title = Corners first

corners-1 = A territory needs two walls in a corner, three on a side and four in the centre. So the same stones make most in a corner. Where is the largest move?
corners-1-praise = An empty corner comes before almost anything else.
corners-1-wrong-1 = That adds little to a stone that was in no danger, and White takes a corner.
corners-1-wrong-2 = That is too deep in the corner to surround anything, and White takes the other.

corners-2 = The marked stone is on a 3-4 point: three lines from one edge, and four from the other. It holds only half of its corner. Add a stone that encloses the corner.
corners-2-praise = The knight's move is the usual enclosure. Two stones hold the corner, and give you a base to extend from.
corners-2-also = The large knight's move encloses more, a little less firmly.
corners-2-wrong-1 = Two stones side by side enclose very little.
corners-2-wrong-2 = That is so deep in the corner that it encloses next to nothing.

corners-3 = White would like to enclose the corner of the marked stone. To prevent that is as large as an enclosure of your own. Approach it.
corners-3-praise = You approach from the open side, just where White wanted to enclose.
corners-3-wrong-1 = That is too deep. White covers it, and you have little room to live.
corners-3-wrong-2 = The second line is too low. White covers it, and takes the outside.

corners-4 = After the corners come the sides, and the centre comes last. Play where there is most room left.
corners-4-praise = The lower side was the widest gap, and both of you wanted it.
corners-4-wrong-1 = That side was nearly yours already. White takes the open one.
corners-4-wrong-2 = The centre is hard to surround, and White takes the open side.

## Making a base

extensions-title = Making a base

extensions-1 = A lone stone on the side needs room for two eyes: a base. White has come close to the marked stone. Extend the other way.
extensions-1-praise = The two-space extension on the third line is hard to cut, and has room for eyes.
extensions-1-also = That goes one further, and approaches the corner as well. It is thinner, but as good here.
extensions-1-wrong-1 = That is too short. White takes the room that you needed.
extensions-1-wrong-2 = On the second line you get little room, and White takes the rest.

extensions-2 = The taller your wall, the further you can extend. From one stone leave two spaces, and from two stones three. Extend from the marked wall.
extensions-2-praise = If White invades that gap, your wall helps you to attack.
extensions-2-wrong-1 = That is much too close. Three stones in a clump still have no base.
extensions-2-wrong-2 = That is too close and too low. It makes little use of the wall.

extensions-3 = Urgent moves come before large ones. There is a gap at the top, but White has just covered your marked stone, which has no base yet.
extensions-3-praise = Now your stones have some room for eyes, and White gains much less by attacking them.
extensions-3-wrong-1 = That can wait. White takes your base, and the stone is in great trouble.
extensions-3-wrong-2 = That makes no room, and White takes the side.

extensions-4 = Your opponent's base matters as much as your own. The marked stone has not extended yet. Keep it from settling.
extensions-4-praise = White can't slide into your corner now, and has little room on the other side.
extensions-4-wrong-1 = That is less urgent. White comes into your corner, and makes a base.
extensions-4-wrong-2 = Touching a weak stone from above helps it to settle.

## Ways to connect

good-shape-title = Ways to connect

good-shape-1 = Good shape gets the most from each stone. Three stones in a row have eight liberties. Select each liberty of the three that are bent.
good-shape-1-praise = Only seven. This is the empty triangle: it is short of liberties and of eyes, so avoid it unless you have a reason.
good-shape-1-otherwise = A liberty is an empty point right next to one of the marked stones.

good-shape-2 = White threatens to cut at E4. Guard that point without filling it, so that a stone that cuts there has one liberty.
good-shape-2-praise = That is a tiger's mouth. It connects, and it is already most of an eye.
good-shape-2-also = The solid connection is as safe. A tiger's mouth, at F4 or E3, would do more for your eyes.
good-shape-2-otherwise = White cuts, and the cutting stone has more than one liberty.

good-shape-3 = Two pairs of stones with a gap between them are a bamboo joint. White has pushed in. Stay connected.
good-shape-3-praise = There are two ways to connect, and White can take only one. So a bamboo joint needs no move until White pushes.
good-shape-3-otherwise = White pushes through, and your pairs are apart.

good-shape-4 = A one-point jump is the usual way to run. White peeps at the gap, and threatens to push through. Keep your stones together.
good-shape-4-praise = Answer a peep by connecting, unless you have read that the cut does no harm.
good-shape-4-otherwise = White pushes through the gap.

## Tesuji that capture

tesuji-title = Tesuji that capture

tesuji-1 = A tesuji is the skilful move in a close fight. The simplest: drive a stone towards the edge, where it can't turn. Capture the marked stone.
tesuji-1-praise = A stone on the second line can't escape along the first.
tesuji-1-wrong = That drives White away from the edge, and into safety.
tesuji-1-otherwise = White saves the stone.
tesuji-1-later = White gets out. Keep it to one liberty.

tesuji-2 = It is not enough to have a way to connect, if the stones have no liberty afterwards. Capture the marked stones.
tesuji-2-praise = If White connects, the whole chain is in atari. This is called connect and die.
tesuji-2-otherwise = White links up with the stones on the right. Give atari first.

tesuji-3 = Here a simple atari is too slow. First throw in a stone, so that White loses a liberty by taking it.
tesuji-3-praise = The stone that you gave up took away the liberty that White needed. That is a throw-in.
tesuji-3-otherwise = White gets home. The throw-in belongs at the point where White would connect.

tesuji-4 = White has jumped out, and seems to be free. But the three marked stones are short of liberties. Capture them.
tesuji-4-praise = This is the crane's nest: wedge in, give up that stone, and keep giving atari.
tesuji-4-otherwise = White gets out. Look at the gap in White's jump.
tesuji-4-later = White gets out. Don't save the wedge: give atari from the outside.

## The dead shapes

dead-shapes-title = The dead shapes

dead-shapes-1 = A few eye spaces can be brought down to one eye. Learn them by sight. The square four is dead even if White moves first, as here. Show it.
dead-shapes-1-praise = Any move in a square four leaves a bent three, and you take its middle.
dead-shapes-1-otherwise = White has two eyes. Three points are left: play in their middle.

dead-shapes-2 = The pyramid four has a vital point. Whoever takes it decides the group's fate. Kill.
dead-shapes-2-praise = White would have made three eyes there. Your opponent's vital point is yours too.
dead-shapes-2-otherwise = White takes the centre of the shape, and lives.

dead-shapes-3 = Of the shapes with five points, only two can be killed: the bulky five, and this cross. It is yours, so live.
dead-shapes-3-praise = The centre is the vital point here too.
dead-shapes-3-otherwise = White takes the centre, and you have one eye.

dead-shapes-4 = The flower six is the largest dead shape. Find its vital point.
dead-shapes-4-praise = Every dead shape has a point that touches most of the others. With any more room, a solid group lives.
dead-shapes-4-otherwise = White lives. Look for the point that touches four others.

dead-shapes-5 = Six points in a rectangle on the side are alive, since they have two vital points. White has taken one. Live.
dead-shapes-5-praise = White can't have both middle points. So don't spend a move on this shape until White plays inside.
dead-shapes-5-otherwise = You no longer have two sure eyes. Take the other middle point.

## Counting liberties

counting-liberties-title = Counting liberties

counting-liberties-1 = Before you play in a race, count. Select each liberty of White's marked stones.
counting-liberties-1-praise = Three, and your three stones beside them have three too. With equal numbers, the one who starts wins.

counting-liberties-2 = Now win that race. With each move, take a liberty from White and none from yourself.
counting-liberties-2-praise = You won by one move, as the count said.
counting-liberties-2-otherwise = Now White wins the race. Take a liberty from the marked stones.

counting-liberties-3 = Your stone at E2 has two liberties, and White's marked stones have three. Filling would be too slow. Gain liberties first.
counting-liberties-3-praise = A move that gains two liberties does more than a move that takes one away.
counting-liberties-3-otherwise = White wins the race. Look for a move that gives your stone more liberties.

counting-liberties-4 = With two shared liberties, a race can end in seki. You have one liberty on the outside and White has two, so you can't win. Save the marked stones.
counting-liberties-4-praise = Neither side can fill a shared liberty, so it is seki.
counting-liberties-4-wrong-1 = That liberty was yours too, and White wins the race.
counting-liberties-4-wrong-2 = That fills your own outside liberty.
counting-liberties-4-otherwise = White wins the race. Fill one of White's outside liberties.

## Defending a weak group

defence-title = Defending a weak group

defence-1 = A group is weak if it has no base and no way out. The marked stone has no room on either side, so take it to the centre.
defence-1-praise = The one-point jump is fast and hard to cut. It also keeps White's two groups apart.
defence-1-wrong-1 = There is no room for two eyes down there, and you are no nearer the centre.
defence-1-wrong-2 = Bumping into White gains no room, and makes White stronger.

defence-2 = White has approached your corner from both sides, and the next move would shut it in. Don't let it.
defence-2-praise = You are out, and White's two stones are apart. Now each of them has to take care.
defence-2-also = Leaning on a stone gets you out too. To touch is a good way to defend, since both sides get stronger.
defence-2-wrong-1 = You may live in the corner, but White joins up on the outside, and that is worth more.
defence-2-wrong-2 = That is too deep to help, and White closes the way out.

defence-3 = White is about to close the last way out for the marked stones. There is a gap at the top too. Which comes first?
defence-3-praise = Keep your head out. A group that is shut in must find two eyes where it stands.
defence-3-wrong-1 = White shuts the group in, and it has no room for two eyes.
defence-3-wrong-2 = That is not enough for two eyes, and White shuts the group in.

defence-4 = Not every stone is worth saving. The marked one cuts nothing, and stands against a strong wall.
defence-4-praise = One stone is a small loss, and White needs another move to take it. Running would have made a weak group for White to chase.
defence-4-wrong-1 = Now two stones are in trouble, and they are worth no more than the one was.
defence-4-wrong-2 = That adds a stone to a fight that you can't win, next to White's strength.

## Under the star point

three-three-title = Under the star point

three-three-1 = A stone on the star point, 4-4, doesn't own the corner: White can live under it, at 3-3. In return you get a wall. Block White's way to your other stones.
three-three-1-praise = White must crawl up the left side, and the lower side is becoming yours.
three-three-1-wrong-1 = That blocks nothing, and White can grow both ways.
three-three-1-wrong-2 = You can't take the corner back from below. That stone is cut off.

three-three-2 = White crawls. Stay ahead, and keep White low.
three-three-2-praise = A move that bends round the opponent's stone is a hane. At the head of two stones it is very strong: White has to go down to the second line.
three-three-2-also = Extending is as good. It leaves no cutting point, and lets White have a little more.
three-three-2-wrong-1 = Now it is White who bends round the head of your two stones, and your wall is gone.
three-three-2-wrong-2 = That stone is cut off, and White comes out.

three-three-3 = White hanes underneath, and your stone at C5 has two liberties. Keep White on the second line.
three-three-3-praise = You extend, and stay a step ahead. White's stones on the second line make little, and yours face the whole board.
three-three-3-also = The double hane is a fighting move, and at least as good. It offers a stone, to take the corner or the side.
three-three-3-wrong-1 = That is too slow. White gives atari, and gets out.
three-three-3-wrong-2 = That stone can't live in there, and White gets out.

three-three-4 = White turns to the other side, to widen the corner.
three-three-4-praise = You block, and White gets no further. Next White will connect at C2.
three-three-4-wrong-1 = That gives way. White crawls into the side that your wall was meant to make.
three-three-4-wrong-2 = That side could wait. White crawls into the territory that your wall was meant to make.

three-three-5 = White has connected, and lives. Your wall has a cutting point, and one more move finishes the sequence.
three-three-5-praise = The tiger's mouth guards the cut. White has a small corner, and you have the outside.
three-three-5-wrong-1 = That stays on the second line, and leaves White the cut at E3.
three-three-5-wrong-2 = That takes a few points, but White cuts, and your wall is in pieces.

## Sente and gote

sente-title = Sente and gote

sente-1 = A move that must be answered is sente: whoever plays it keeps the turn. White has played a hane on the lower edge, and connected. Does that need an answer?
sente-1-praise = It does: White could cut at C2. So White has gained in sente, and you have ended in gote.
sente-1-wrong = White cuts, and your stone at C1 is caught. That costs far more than you gained.

sente-2 = You have a hane on each edge. One leaves White a cutting point, and the other doesn't. Play them in the order that gets you both.
sente-2-praise = Play your sente moves first, and then take the largest gote. The other order would have cost four points.
sente-2-wrong = That was gote, so White gets the lower edge, in sente. The order has cost you four points.
sente-2-later = Hane and connect on the lower edge. When White has answered, hane at the top.

sente-3 = Again White has played a hane and connected, this time at the top. Don't answer out of habit: look for a threat first.
sente-3-praise = Your wall had no cutting point, so White's move was gote, and the last hane is yours.
sente-3-wrong = There was nothing to defend. You have filled a point of your own, and White takes the last hane.

sente-4 = Both hanes are gote for you now. But on the lower edge White's hane would be sente, so White would get it for free. To prevent that is called reverse sente.
sente-4-praise = You connect next, and White takes the top. That is a point better than the other way round.
sente-4-wrong = White gets the lower edge, and you must defend as well. That is a point worse.

## Estimating the score

score-title = Estimating the score

score-1 = Count a territory in rectangles, and then add or take away the odd points. One of these four has twelve points. Select the marked stone in its wall.
score-1-praise = Two rows of four, three more above them, and one at G4: twelve.
score-1-wrong-1 = The upper left is three rows of four, less two: ten.
score-1-wrong-2 = The upper right is three rows of three, and one more: ten.
score-1-wrong-3 = The lower left is three rows of three, and two more: eleven.
score-1-otherwise = Select one of the marked stones.

score-2 = A dead stone counts twice: as a prisoner, and for the point under it. Your stones at H8 and B2 are dead. Leave komi aside, and select the marked stone of the side that leads.
score-2-praise = White has 19 empty points and two for each dead stone: 23, to your 22.
score-2-wrong = You have 10 and 12, which is 22. Count White's again, with two for each dead stone.

score-3 = In a game the borders are still open. Imagine that each runs straight to the edge. White gets 6.5 points of komi. Select the marked stone of the side that leads.
score-3-praise = You have about 30 points and White about 27, but komi puts White ahead.
score-3-wrong = You lead on the board, but by less than the komi.

score-4 = You count in order to choose a plan. Behind, you must take risks. Here you are ahead, so make sure that nothing can go wrong.
score-4-praise = With the cutting points guarded, your lead is safe.
score-4-wrong-1 = That stone can't live, and White cuts into your territory.
score-4-wrong-2 = That corner was safe. Your weakness is where your stones touch only diagonally, and White cuts there.

## Playing with a handicap

handicap-play-title = Playing with a handicap

handicap-play-1 = With a handicap you start out stronger everywhere. So don't just defend: attack. White has approached between two of your stones. Keep that stone from making a base.
handicap-play-1-praise = That is a pincer. White has no room to extend, and your stone at K4 backs it up.
handicap-play-1-also = This diagonal touch, the kick, is good too. It keeps White out of the corner, and leaves two white stones to attack.
handicap-play-1-wrong-1 = That is too timid. It guards a few points, and White settles in comfort.
handicap-play-1-wrong-2 = Playing underneath only makes White's stone stronger.

handicap-play-2 = White's plan is to shut your stones in, one by one, and then to worry you about their eyes. Come out between White's stones.
handicap-play-2-praise = You lean on one white group to get out, and keep it apart from the other.
handicap-play-2-wrong-1 = You may live, but White joins up around you, and the handicap stone has lost its use.
handicap-play-2-wrong-2 = That looks only for eyes, and White joins up around you.

handicap-play-3 = A stronger player will touch your stones, to start a fight. Don't back away: answer a touch with a hane.
handicap-play-3-praise = The hane takes a liberty from White's stone, and keeps it out of the corner.
handicap-play-3-wrong-1 = That is too far away. White hanes first, and takes the corner.
handicap-play-3-wrong-2 = That keeps away from the fight, and White takes the corner.

handicap-play-4 = Don't answer every move out of respect. Ask what it threatens. White has played on the second line, beside a corner that is safe. Which of your stones need a move?
handicap-play-4-praise = Your lower side is out in the open, and White's two weak groups stay apart.
handicap-play-4-wrong-1 = That saves a few points, and White shuts in your stones on the lower side.
handicap-play-4-wrong-2 = The corner needed no move, and White shuts in your stones on the lower side.

## An approach to the star point

star-approach-title = An approach to the star point

star-approach-1 = A joseki is a sequence in a corner that is fair to both sides. Learn the reason for each move. White approaches, and could come from the other side next.
star-approach-1-praise = You extend on the open side, with a knight's move. Your corner can't be shut in now.
star-approach-1-also = The kick is joseki too. It guards the corner, but makes White's stone stronger.
star-approach-1-wrong-1 = That is too slow. It covers little of the side, and White slides into the corner.
star-approach-1-wrong-2 = That is too low, and White approaches from the other side.

star-approach-2 = White slides under your stone, to make room for eyes. One point now decides who has the corner.
star-approach-2-praise = The 3-3 point keeps the corner, and with it your eyes. White will extend along the side, and both groups are settled.
star-approach-2-wrong-1 = That blocks nothing, and White walks on into the corner.
star-approach-2-wrong-2 = White takes the corner, and with it your base.

star-approach-3 = This time you have attached on top, to build a wall, and White has answered with a hane. Your stone at F4 needs help.
star-approach-3-praise = Attach and extend. You get a strong shape, and so does White: use it where you don't hope to attack.
star-approach-3-wrong-1 = That stone is on its own, and White comes between your other two.
star-approach-3-wrong-2 = That leaves your stone at F4 short of liberties, and starts a fight where White is stronger.

star-approach-4 = White pushes towards the corner.
star-approach-4-praise = You block, and keep the corner and your base.
star-approach-4-wrong-1 = That connects, but White takes the corner, and your wall has no base.
star-approach-4-wrong-2 = White takes the corner, and your base with it.

## An approach to the 3-4 point

three-four-title = An approach to the 3-4 point

three-four-1 = A stone on the 3-4 point is close to the corner, and easy to press down. White makes the low approach. Answer so that you can't be shut in.
three-four-1-praise = You head for the centre, and can extend up the side or attack later.
three-four-1-also = The kick is joseki too. It takes the corner, but makes White's stone stronger.
three-four-1-wrong-1 = That guards a small corner, and White can still press you down.
three-four-1-wrong-2 = That is too deep. It makes few points, and White can still press you down.

three-four-2 = The high approach aims at the outside, and leaves the corner open. Take as much of the corner as you can.
three-four-2-praise = Attaching underneath is the simplest way. White hanes, to stop you on the side.
three-four-2-wrong-1 = Bumping into White makes it stronger, and White takes the side.
three-four-2-wrong-2 = That takes very little, and leaves White free on both sides.

three-four-3 = White's hane leaves your stone at E3 with two liberties. Keep it linked with the corner.
three-four-3-praise = You draw back, and the corner is yours. White has a cutting point, and connects.
three-four-3-wrong-1 = That goes the wrong way, and White cuts you off from the corner.
three-four-3-wrong-2 = That cut is too early. White gives atari, and breaks into your corner.

three-four-4 = White's wall is solid now, and would like to press on your corner. One more move settles your side.
three-four-4-praise = You have the corner and a way out, and White has a wall to extend from. That is a fair exchange.
three-four-4-wrong-1 = That is slow. It makes no territory, and White can still take the side.
three-four-4-wrong-2 = The corner was safe already. Now White takes the side.

## Vital points of shape

vital-points-title = Vital points of shape

vital-points-1 = When stones push side by side, the point at their head is vital. A hane there takes a liberty, and bends their way. White has just pushed.
vital-points-1-praise = That is the hane at the head. White has to turn down to the second line.
vital-points-1-also = Jumping ahead stops White too, and leaves no cutting point.
vital-points-1-wrong-1 = That doesn't stand in White's way, so White can push on along the side.
vital-points-1-wrong-2 = That makes an empty triangle, and does nothing to stop White.

vital-points-2 = The same is true of your own stones. White has pushed alongside the marked pair, and whoever plays at the head first is ahead.
vital-points-2-praise = You hane before White can. Now it is White's two stones that are short of liberties.
vital-points-2-wrong-1 = That is an empty triangle, and White hanes at its head.
vital-points-2-wrong-2 = That leaves the head of your two stones to White.

vital-points-3 = To capture one stone in the centre makes a ponnuki, which is strong in every direction. White has just given atari to the marked stone.
vital-points-3-praise = You extend, and White's three stones stay apart. A stone that cuts is worth far more than one point.
vital-points-3-wrong-1 = Your atari comes too late. White captures, and has a ponnuki.
vital-points-3-wrong-2 = White captures, and has a ponnuki. All of White's stones are strong now.

## Killing from the outside

corner-shapes-title = Killing from the outside

corner-shapes-1 = Before you look for a vital point, make the eye space smaller. On the second line, six stones die and eight live. With seven, it depends on who starts. Kill.
corner-shapes-1-praise = A hane at each end leaves three points in a row, and you take their middle.
corner-shapes-1-otherwise = White has room for two eyes. Begin with a hane, under the end of the row.

corner-shapes-2 = These four stones are the L group. It is dead even if White moves first, as here. Show it: make its space smaller from the outside, and take its vital point.
corner-shapes-2-praise = Know the L group by sight: it isn't worth a move to either side.
corner-shapes-2-otherwise = White is no longer simply dead. The simplest way begins with the hane at A3.

corner-shapes-3 = With one more stone, the L group lives if it moves first. This one is yours. Make two eyes.
corner-shapes-3-praise = To live, widen your space or take its vital point. Read both ways.
corner-shapes-3-otherwise = You no longer have two sure eyes.

corner-shapes-4 = A throw-in makes the space smaller too, because the point where it is taken is a false eye. Kill.
corner-shapes-4-praise = Two things kill a group: making its space smaller, and taking the vital point of what is left.
corner-shapes-4-otherwise = White has room for two eyes. Try the throw-in at E1.

## Eyes in a race

race-eyes-title = Eyes in a race

race-eyes-1 = When only one side of a race has an eye, all the shared liberties count for that side. Capture the marked stones.
race-eyes-1-praise = White must fill every shared liberty before your eye, and runs out of liberties first. One eye beats no eye.
race-eyes-1-otherwise = That doesn't win the race. Make an eye first.

race-eyes-2 = Now it is White who is about to make an eye. Save the marked stones.
race-eyes-2-praise = Without an eye, White can't use the shared liberties against you.
race-eyes-2-otherwise = White wins the race. Play where White would make an eye.

race-eyes-3 = A large eye takes long to fill, since you capture the stones inside and White must begin again. This square four is worth five liberties, and White's marked stones have five. Win the race.
race-eyes-3-praise = Your eye had four points, and was worth five moves. A larger dead shape is worth more still.
race-eyes-3-otherwise = White wins the race. It is five against five, so you have no move to spare.

## Attacking for profit

attack-title = Attacking for profit

attack-1 = You attack in order to gain something while White runs, and seldom to kill. First take away the base: White's new stone would like to slide into your corner.
attack-1-praise = The kick keeps White out of the corner. With your stone at J3, White has little room on the other side.
attack-1-wrong-1 = From underneath you only make White's stone stronger.
attack-1-wrong-2 = Touching a weak stone from the side helps it to settle.

attack-2 = White's two stones are heavy now: too large to give up, and without eyes. Take territory on the other side, while you keep an eye on them.
attack-2-praise = That takes the side, keeps your own group strong, and still aims at White.
attack-2-also = That takes the side too. One line higher, it would press White a little more.
attack-2-wrong-1 = That stone is weak itself, and gives White something to push against.
attack-2-wrong-2 = That is small, and leaves White free to come out over your corner.

attack-3 = The marked stone has no base, and wants to jump out. Stand in its way, at a distance.
attack-3-praise = That is a cap. White must struggle for life, while you build the outside.
attack-3-wrong-1 = Attacking from below drives White out, where it wanted to go.
attack-3-wrong-2 = Bumping into a weak stone helps it, and leaves its way out open.

attack-4 = The marked stones have no eyes, and one way out. Close it.
attack-4-praise = White is shut in. Even if White should live, you would have the whole outside.
attack-4-wrong-1 = That takes eyes which White didn't have, and White breaks out.
attack-4-wrong-2 = That can wait. White breaks out, and your stones are the ones that are split.

## Invading

invading-title = Invading

invading-1 = Invade where there is room to live or a way out, and where your own stones nearby are strong. Compare the gaps between White's stones.
invading-1-praise = A gap of three spaces has room. You split White into two weak stones, between your strong ones.
invading-1-wrong-1 = A gap of two spaces is too narrow, and White is strong there.
invading-1-wrong-2 = That gap is too narrow, and on the second line you have no way out.

invading-2 = White has extended on both sides of the star point, and one more move would make the corner territory. Go in now.
invading-2-praise = The 3-3 point has most room for eyes, since you can grow along either side.
invading-2-wrong = That is too deep. White takes the 3-3 point, and you have no room.

invading-3 = White blocks. Make room on the side that is left open.
invading-3-praise = You need all the room that you can get. Widen first, and make eyes afterwards.
invading-3-wrong-1 = White blocks the other side too, and you are short of room.
invading-3-wrong-2 = That stone is cut off from the corner, among White's stones.

invading-4 = White has shut you in, and the invasion is worth nothing unless it lives. Finish it.
invading-4-praise = You have two eyes, in what was White's corner. White has a wall in return, so don't invade while you have weak stones nearby.

## Reducing a framework

reducing-title = Reducing a framework

reducing-1 = A framework is a large area that is not yet territory. Where an invasion would be shut in, reduce it from above instead, and keep a way home.
reducing-1-praise = White keeps the lower side, but it can't grow, and your stone is in no danger.
reducing-1-wrong-1 = That is too deep, among White's strong stones. White can attack it from above.
reducing-1-wrong-2 = There is no room to live down there, and no way home.

reducing-2 = You have gone one line deeper, and White attacks from above, to cut off your way home. Your stone has done its work. Bring it out.
reducing-2-praise = You head for your own stones, lightly. Now White's capping stone is the one that is alone.
reducing-2-wrong-1 = That goes further in, and makes your stones heavy.
reducing-2-wrong-2 = That starts a second weak group, where there is no room for it.

reducing-3 = Now it is your framework. White reduces it with a shoulder hit, diagonally above your stone at K3. Push against White's stone.
reducing-3-praise = You push up on the side that you want to keep, and White's stone must run.
reducing-3-also = Crawling is the other usual answer. It keeps the territory along the edge, and White gets the outside.
reducing-3-wrong-1 = That gives way. White presses you down, and has a strong shape in your framework.
reducing-3-wrong-2 = That backs away, and lets White settle in your framework.

## Fighting a ko

ko-fights-title = Fighting a ko

ko-fights-1 = White has taken a ko, and can end it by capturing your five marked stones. Find a threat that is worth more than they are.
ko-fights-1-praise = White had to answer, or lose the whole corner. Now you have retaken the ko, and White needs a threat.
ko-fights-1-wrong-1 = That threatens one stone. White lets it go, and takes five.
ko-fights-1-wrong-2 = That is no threat: the corner lives even if you play there again.

ko-fights-2 = You have taken the ko, and White makes a threat. Set what it threatens against what the ko is worth, and decide.
ko-fights-2-praise = White gets one stone, and you have saved five. Ignore a threat that is smaller than the ko.
ko-fights-2-wrong = You save one stone, and White retakes the ko with five at stake.

ko-fights-3 = It is the same ko, with another threat. Decide again.
ko-fights-3-praise = The group on the right was worth more than the ko. Before you start a ko, count the threats that are large enough, on both sides.
ko-fights-3-wrong = You save five stones, and lose a larger group on the right.

ko-fights-4 = When you can't kill outright, a ko is much better than nothing: if you lose it, you still get two moves elsewhere. Make a ko for the life of this group.
ko-fights-4-praise = You took the ko first, so White must find the first threat. A bent four is alive elsewhere, but in the corner it can be a ko.
ko-fights-4-otherwise = White takes the vital point, and lives.
ko-fights-4-later = White's stone in the corner is in atari. Taking it starts the ko.

## The size of a move

endgame-title = The size of a move

endgame-1 = To size up a move, compare the result if you play there with the result if White does. A prisoner counts as a point, and so does the point under it. Which is larger?
endgame-1-praise = Saving three stones is worth six points, and taking two is worth four. What you deny White counts as much as what you gain.
endgame-1-wrong = You have taken two stones, for four points, and White has taken three, for six.

endgame-2 = The higher a border is open, the more it is worth. One of these is open on the second line, and the other only on the first.
endgame-2-praise = The hane on the second line comes before the one on the first. It takes more, and leaves you more to do afterwards.
endgame-2-wrong-1 = That is worth only two points, and the second line is worth several times as much.
endgame-2-wrong-2 = That is the right place, but too modest. White blocks, and loses nothing.

endgame-3 = Your stone on E2 reaches under White's wall. From there you can slide a long way along the first line, and still not be cut off. Go as far as you can.
endgame-3-praise = That is the monkey jump. White can stop it, but not before it has taken away most of the edge.
endgame-3-wrong = White blocks at once, and keeps the corner.

endgame-4 = Now it is White who has a stone under your wall, and the monkey jump to come. Compare that with the hane at the top.
endgame-4-praise = A block on the second line looks dull, but it is often the largest move of the endgame.
endgame-4-wrong = That is worth two points, and White's monkey jump takes much more.
