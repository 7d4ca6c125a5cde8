verbatim = { $text }
between-items = {", "}
between-sentences = {" "}
sentence = { $clause }.

black = Negro
white = Blanco
stones =
    { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }
