### The terminal board's own labels. A $key is the name of a key, such as Y.

too-small = The window is too small.
viewer = Viewer
with-analyst = With { $name }
room-closed = the game has stopped; what was played is stored

## The lines under the board

choose-entry = Choose with Up, Down and Return.
key-resumes = { $key } resumes your unfinished game.
yes-or-no = { $question } (Y/N)
how-many-stones = How many handicap stones? (1 to 9)
prompt = >
chat-prompt = Message:
unbound-key = that key does nothing here; { $key } lists the keys
cursor-is-off = the keyboard cursor is off; { $key } switches it on
small-y = A small y moves the cursor. Press Shift and Y to { $word }.
last-move = The last move: { $move }.
no-joystick = A joystick or gamepad works on the browser board: ponnuki web
on = on
off = off
keyboard-switch = Keyboard cursor: { $state }.
thinking-switch = The computer's thinking: { $state }.
running-count-switch = Running count: { $state }.
bowls-switch = Bowls: { $state }.
cheer =
    { $number ->
       *[0] A ponnuki is worth thirty points. This one is on the house.
        [1] Four stones, one diamond, and no regrets.
        [2] Somewhere a ladder has just worked out for you.
        [3] May all your groups have two eyes.
        [4] Every stone on this board thinks that you are doing fine.
    }

## Buttons

yes = Yes
no = No
send = Send
done = Done
cancel = Cancel
or-type-on = { $label } (or type on)
stop-watching = Stop watching
play = Play
mark = Mark
watch = Watch
variation = Variation

## The panel beside the board

# $key $page $pages
more = { $key } for more ({ $page } of { $pages })
rated = rated
save-elsewhere = To save them on another disk, type { $key }save and a file's path.
you = you
prisoners = prisoners { $count }
bowl = bowl { $count }
accepts = accepts
# $offer $key
press-to-resume = { $offer } Press { $key } to resume it.
# $number $move
listed-move = Move { $number }: { $move }
# $number $move $count
listed-capture = Move { $number }: { $move }, took { $count }
so-far = So far
total = Total
territory = territory
dead = dead
tip-play = To play a point, use the arrows and Return, or click it.
tip-play-or-type = To play a point, use the arrows and Return, or click it, or type it, like d4 and Return. Commands are capitals.
tip-lessons = New to Go? { $key } opens the lessons.
tip-start = Press { $key } to start the game.
tip-mark = Select a stone to mark its chain dead, or alive again.
# $black $white are keys
tip-demonstration = { $black } or a left click sets a black stone, { $white } or a right click a white one. The same again lifts it.
# $game $games $terms
game-of-many = Game { $game } of { $games }: { $terms }
# $name $count
name-and-taken = { $name } ({ $count } taken)
warning = Warning: { $text }
long-labels = Labels at &: { $labels }
variations = { $count } variations:

## The help and the opening screen

page-scrolls = Up and Down scroll.
page-closes = Press any key for the board.
help-study = A click follows the variation that plays there, and the wheel steps. Type a move's number to go to it, ":save FILE" to save the record, or ":load FILE" for another.
help-arrows = The arrows move the cursor, or click a point. Letters work in either case.
help-arrows-and-letters = The arrows and { $letters } move the cursor; Return, Space or a click selects. Or type a point, like d4, or a word, like undo. Commands are capitals.

## What `ponnuki doctor` says about the terminal

unicode = Unicode
ascii = ASCII (the locale is not UTF-8)
colour = colour
no-colour = no colour
no-terminal = none here, so line mode; { $abilities }
# $width $height $abilities
large-terminal = { $width }x{ $height }, { $abilities }
# $width $height $abilities
small-terminal = { $width }x{ $height } (19x19 needs 80x24), { $abilities }
