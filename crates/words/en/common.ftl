### Words that every part of the program uses.

verbatim = { $text }
between-items = {", "}
between-sentences = {" "}
# Makes a sentence of a refusal or another clause. The board capitalises it.
sentence = { $clause }.

black = Black
white = White
stones =
    { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
