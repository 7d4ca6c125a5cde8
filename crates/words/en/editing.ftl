### Editing and analysing a study in the terminal. The words that a player types stay English.

heading = Editing
edit = Edit
analyse = Analyse
edit-help = edit the record
analyse-help = analysis on or off
analyse-once = show the best moves
save-help = save the record
introduction = The arrows move the cursor, and each of these keys acts there. Each is also a word to type, as in ":triangle D4" or ":label D4 text".
comment-button = Comment
comment-prompt = Comment:

## Each tool's line in the help, in at most 30 columns

try = play a move
pass = pass
black = set or lift a black stone
white = set or lift a white stone
triangle = a triangle
square = a square
circle = a circle
cross = a cross
letter = the next letter
label = a word on a point
erase = erase a mark or a stone
comment = write the comment
turn = switch the turn
main = make this the main line
delete = delete from this move on
undo = undo an edit
redo = redo it
step-back = previous move
step-on = next move
stop = stop editing

## The analysis

# $point $lead $chance $line. The lead has a sign, and the line is the moves that would follow.
candidate = { $point } { $lead } ({ $chance }%) { $line }
# $side $points $visits
verdict =
    { $visits ->
        [one] { $side } leads by { $points } after { $visits } visit.
       *[other] { $side } leads by { $points } after { $visits } visits.
    }
analysing = Analysing...
