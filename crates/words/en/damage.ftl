### The details of why a record can't be read. The English ones choose no variants: see records/src/error/details.rs.

## A file of another kind. Each follows `other-file` in record.ftl.

archive = a zip archive or a workbook; unpack it, or save it as csv
workbook = an Excel workbook; save it as csv
gzip = compressed with gzip; unpack it first
picture = a picture, not a game record
ugz = an encrypted UGZ file; save it as UGF or SGF in PandaNet's viewer

## What there is too much of. Each is the `$unit` of `too-large`, after a number in the thousands.

games = games
nodes = nodes
nodes-in-line = nodes in one line of play
nested-variations = nested variations

## What a file lacks. Each follows `incomplete`.

no-size = gives no size
encrypted = is encrypted; save it as SGF in PandaNet's viewer
no-heading = needs a heading with the columns { $columns }
dividers = needs a # before its rows and one after, but has { $found }
numbers-before = needs 2 numbers before the first # (size, player to move), but has { $found }
numbers-after = needs 4 numbers after the last # (prisoners, cursor), but has { $found }
player-to-move = gives { $number } as the player to move: it is 0 for Black, 1 for White
# $found $size
rows = has { $found } rows, but its size is { $size }

## What is wrong with a line. Each follows `bad-line`. An `$item` is a word of the file, such as `komi`.

bad-number = "{ $text }" is not from 0 to 65535
bad-mark = "{ $text }" is not @, O or .
# $found $size
row-length = the row has { $found } points, not { $size }
bad-row-number = "{ $text }" is no row number
row-twice = row { $number } comes twice
# $missing $next
row-missing = row { $missing } is missing before row { $next }
bad-colour = "{ $text }" is not Black or White
no-colour = "{ $item }" needs Black or White
bad-point = "{ $text }": a point is a column letter (never I) and a row number, such as D4
# $text $size
off-board = "{ $text }": that point is off the { $size } board
item-twice = "{ $item }" is given twice; a file holds one game
# $text $item
bad-value = "{ $text }" can't be the { $item }
unknown-item = "{ $item }" is no item of a game
