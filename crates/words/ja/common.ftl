verbatim = { $text }
between-items = {"、"}
between-sentences = {""}
sentence = { $clause }。

black = 黒
white = 白
stones = { $count }子
