verbatim = { $text }
between-items = {", "}
between-sentences = {" "}
sentence = { $clause }.

black = 흑
white = 백
stones = 돌 { $count }개
