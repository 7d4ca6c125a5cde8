### Why a typed line isn't understood. Each is a clause. The typed words are always English.

too-long = a line has at most { $most } bytes
name-a-level = name a level, as in: level 2
takes-a-number = { $word } takes a number
unknown = "{ $text }" is no point or command; help lists them
# $point $corner
off-board = { $point } is off the board, which runs from A1 to { $corner }
# $point $corner
off-board-without-i = { $point } is off the board, which runs from A1 to { $corner }, with no column I
name-two-corners = name two opposite corners, as in: region A1 G7
name-a-point = name a point, as in: black D4
